"""Which of a catalogue's amounts is the price, and in what currency and for what period."""

import re
from collections.abc import Iterable, Mapping
from statistics import median

from nlg_refexp.catalog.conventions import NEVER, Spec, conventions
from nlg_refexp.english import cells
from nlg_refexp.schema.domain import Domain


def _distinct_currencies(marks: Iterable[str]) -> list[str]:
    """A bare "$" takes its meaning from the rest."""
    known = {mark: code for mark in marks if (code := cells.currency(mark))}
    codes = set(known.values())
    return list(
        dict.fromkeys(code for mark, code in known.items() if codes.isdisjoint(cells.SHARED_SYMBOLS.get(mark, ())))
    )


def currency_in_name(words: str) -> str | None:
    """
    >>> [currency_in_name(words) for words in ("price in rupees", "price canadian dollars", "price per cup")]
    ['INR', 'CAD', None]
    """
    name = re.sub(r"\bper \w+", "", words)
    for phrase, code in cells.CURRENCY_NAMES.items():
        if re.search(rf"\b{phrase}", name):
            return code
    marks = [word for word in name.split() if word not in cells.WORDS_THAT_ARE_CODES]
    return next(iter(_distinct_currencies(marks)), None)


def _period_in_name(words: str) -> str | None:
    if unit := re.search(r"\bper ((?:\d+ )?\w+)", words):
        return None if unit[1] in ("item", "unit") else cells.PERIODS.get(unit[1], unit[0])
    # A day ticket or a year pass is not priced by the day or the year.
    named = [] if words.endswith(("ticket price", "pass price")) else map(cells.PERIODS.get, words.split())
    return next(filter(None, named), None)


class Amounts:
    """Settles the columns of money among `specs`. One is the price: what the customer pays today."""

    def __init__(
        self, specs: dict[str, Spec], words: Mapping[str, str], values: Mapping[str, list[str]], base: Domain | None
    ) -> None:
        self._specs, self._words, self._values, self._base = specs, words, values, base
        self._columns = [column for column, spec in specs.items() if spec.get("role") == "money"]
        self._own = next((column for column, spec in specs.items() if spec.get("role") == "currency"), None)
        self._in_cells = {column: self._currencies_in(column) for column in self._columns}
        amounts = [base.attributes[name] for name in base.with_role("money")] if base else []
        self._known_price = next((amount for amount in amounts if amount.after is None), None)

    def _currencies_in(self, column: str) -> list[str]:
        return _distinct_currencies(price.mark for price in map(cells.price, self._values[column]) if price)

    def _is(self, kind: str, column: str) -> bool:
        return bool(re.fullmatch(conventions()[kind], self._words[column]))

    def _candidates(self) -> list[str]:
        """The likeliest price first. Beside a price, even an empty one, a cost is what the shop paid."""
        prices = [column for column in self._columns if "after" not in self._specs[column]]
        return sorted(
            prices,
            key=lambda column: (
                self._is("costs", column),
                not self._values[column],
                (self._specs[column]["per"] or "").startswith("per "),
            ),
        )

    def _typical_amount(self, column: str, *, needs_currency: bool) -> float:
        prices = filter(None, map(cells.price, self._values.get(column, [])[:100]))
        return median([price.amount for price in prices if price.mark or not needs_currency] or [0])

    def _is_what_the_shop_paid(self, column: str) -> bool:
        """Whether a cost is no price, though no other column is known to be one."""
        if not self._is("costs", column):
            return False
        others = [other for other in self._words if other not in self._columns]
        cost = self._typical_amount(column, needs_currency=False)
        return any(
            self._is("signs_of_resale", other) or self._typical_amount(other, needs_currency=True) > cost
            for other in others
        )

    def _usual_currency(self, main: str | None, given: str | None) -> str | None:
        """That of a bare number, where nothing in the file leaves a doubt."""
        if named := main and currency_in_name(self._words[main]):
            return named
        if given or self._known_price:
            return given or (self._known_price and self._known_price.currency) or None
        stated = {cells.currency(text) for text in self._values[self._own]} if self._own else set()
        found = stated or set(self._in_cells[main] if main else ())
        return found.pop() if len(found) == 1 else None

    def _apply_sale(self, main: str, sale: str) -> None:
        specs, first_of = self._specs, {"first_of": (sale, main)}
        specs[sale] |= {"say": "never", "per": specs[sale]["per"] or specs[main]["per"]}
        if self._is("list_prices", main) and "price" not in self._words.values():  # its name would be untrue
            specs["price"], specs[main] = specs[main] | first_of, specs[main] | NEVER
        else:
            specs[main] |= first_of

    def _sale_beside(self, main: str, prices: list[str]) -> str | None:
        sales = (column for column in prices if column != main and self._is("sale_prices", column))
        return next((sale for sale in sales if self._specs[sale]["currency"] == self._specs[main]["currency"]), None)

    def _show_currencies(self) -> None:
        """A price is a bare number in plain data, so items in several currencies get a column for it."""
        are_mixed = any(len(self._in_cells[column]) > 1 for column in self._columns if "role" in self._specs[column])
        if are_mixed and self._own is None and not (self._base and "currency" in self._base.by_role):
            self._specs["item currency" if "currency" in self._words.values() else "currency"] = {"role": "currency"}

    def settle(self, currency: str | None) -> None:
        """Fees keep their names, and any amount but those and the price is never said."""
        specs = self._specs
        for column in self._columns:
            specs[column]["per"] = _period_in_name(self._words[column])
        prices = self._candidates()
        main = None if self._known_price or not prices or self._is_what_the_shop_paid(prices[0]) else prices[0]
        usual = self._usual_currency(main, currency)
        for column in self._columns:
            specs[column]["currency"] = currency_in_name(self._words[column]) or usual
        sale = self._sale_beside(main, prices) if main else None
        for column in prices:
            if column not in (main, sale):
                specs[column] = NEVER
        if main and sale:
            self._apply_sale(main, sale)
        self._show_currencies()
