"""Bringing a row's cells into the typed values that the rest of the package relies on."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from typing import Any

from nlg_refexp.catalog.cell_values import Amount, as_it_stands, typed, typed_if_possible, typed_in_table
from nlg_refexp.catalog.prices import currency_in_name
from nlg_refexp.english import cells
from nlg_refexp.errors import RefexpError
from nlg_refexp.meaning.values import Item, Money, Value
from nlg_refexp.schema import limits
from nlg_refexp.schema.domain import Attribute, Domain, words_of

_CACHED_VALUES = 20_000  # per column
_TYPED_ROLES = ("head", "money", "time", "measure", "flag")  # those whose stored values are read again
_MATCHED_ROLES = ("time", "measure", "flag")
_NOTHING_BEFORE: Item = {}

Reader = Callable[[Any], Any]


def can_stand_for(mark: str, currency: str | None) -> bool:
    """A bare "$" fits any dollar or peso, and "¥" the yuan."""
    return cells.currency(mark) == currency or currency in cells.SHARED_SYMBOLS.get(mark, ())


@lru_cache(maxsize=256)
def _currency_of(mark: str, usual: str | None) -> str | None:
    return usual if not mark or can_stand_for(mark, usual) else cells.currency(mark)


def _money(price: Amount, usual_currency: str | None, usual_period: str | None) -> Money:
    return Money(price.amount, _currency_of(price.mark, usual_currency), price.period or usual_period, price.most)


def _price_in_table(read: Reader, usual: Money, cell: Any) -> Any:
    if type(cell) is str and (plain := cells.PLAIN_PRICE.fullmatch(cell)):  # most prices, at a fraction of the cost
        return Money(cells.tidy_number(float(plain[2])), _currency_of(plain[1], usual.currency), usual.period)
    price = read(cell)
    return _money(price, usual.currency, usual.period) if type(price) is Amount else price


def _usual_terms(domain: Domain, currency: str | None) -> dict[str, Money]:
    """Each amount's currency and period, for a cell with none. A caller's `currency` yields only to a column's name."""
    amounts = {name: domain.attributes[name] for name in domain.with_role("money")}
    is_final = currency and not any(currency_in_name(words_of(name)) for name in amounts)
    return {
        name: Money(0, currency if is_final else attribute.currency or currency, cells.period(attribute.per))
        for name, attribute in amounts.items()
    }


class Cleaner:
    """Cleans items of one domain, remembering the values that it has seen."""

    def __init__(self, domain: Domain, currency: str | None = None) -> None:
        self.domain = domain
        self._currency = domain.by_role.get("currency", "")
        attributes = domain.attributes
        self._usual = _usual_terms(domain, currency)
        self._derived = {name: a.first_of for name, a in attributes.items() if a.first_of}
        needed = {self._currency, *(source for sources in self._derived.values() for source in sources)}
        self._unread = {name for name, a in attributes.items() if a.say == "never" and name not in needed}
        self._columns: dict[str, tuple[str, Reader, dict[str, Any]]] = {}  # each one's attribute and cleaned texts

    def _reader(self, name: str, read_said: Callable[[Attribute, Any], Any]) -> Reader:
        attribute = self.domain.attributes[name]
        if name not in self._unread:
            return partial(read_said, attribute)
        return partial(typed_if_possible, attribute) if attribute.role in _MATCHED_ROLES else as_it_stands

    def table_reader(self, name: str) -> Reader:
        """What gives a catalogue's cell its value, as far as the cell alone decides. It may raise ValueError."""
        read = self._reader(name, typed_in_table)
        if name not in self._usual or name in self._unread or self._currency:
            return read
        return partial(_price_in_table, read, self._usual[name])

    @cached_property
    def interdependent(self) -> list[str]:
        """The attributes that `complete` reads and sets. With none, the values of `table_reader` don't need it."""
        if not (self._currency or self._derived):
            return []
        sources = [source for sources in self._derived.values() for source in sources]
        return [name for name in dict.fromkeys([*self._usual, self._currency, *sources, *self._derived]) if name]

    def _column(self, column: str) -> tuple[str, Reader, dict[str, Any]]:
        if len(self._columns) > 10 * limits.ATTRIBUTES:
            self._columns.clear()
        name = self.domain.attribute_name(str(column))
        return self._columns.setdefault(column, (name, self._reader(name, typed), {}))

    def _value(self, column: str, cell: Any) -> tuple[str, Any]:
        name, read, seen = self._columns.get(column) or self._column(column)
        is_text = type(cell) is str
        if is_text and cell in seen:
            return name, seen[cell]
        try:
            value = read(cell)
        except ValueError as error:
            raise RefexpError(f"{column}: {error}") from None
        if is_text and len(seen) < _CACHED_VALUES:
            seen[cell] = value
        return name, value

    def _price(self, cleaned: dict[str, Any], before: Item) -> list[str]:
        """An amount with no currency or period of its own takes the row's, the old price's, or else its column's.

        One that contradicts the row's currency is taken out, and the faults are returned.
        """
        stated, faults = cleaned.get(self._currency), []
        for name, usual in self._usual.items():
            price, old = cleaned.get(name), before.get(name)
            like = old if isinstance(old, Money) else usual
            if not isinstance(price, Amount):
                if stated and name not in cleaned and isinstance(old, Money):
                    cleaned[name] = replace(old, currency=stated)
            elif stated and price.mark and not can_stand_for(price.mark, stated):
                faults.append(f"{name}: in {price.mark.upper()}, but the item's currency is {stated}")
                del cleaned[name]
            else:
                cleaned[name] = _money(price, stated or like.currency, like.period)
                if self._currency and price.mark and name not in self._unread:
                    cleaned.setdefault(self._currency, cleaned[name].currency)
        return faults

    def _derive(self, cleaned: dict[str, Any], *, whole: bool) -> None:
        """Apply `first_of`. Some systems write a sale price of 0 for none, so 0 counts only in the last place."""
        for name, sources in self._derived.items():
            if (name in cleaned and name not in sources) or (not whole and cleaned.keys().isdisjoint(sources)):
                continue
            for source in sources:
                if _is_filled(cleaned.get(source)) or (source == sources[-1] and source in cleaned):
                    cleaned[name] = _in_terms_of(cleaned[source], cleaned.get(sources[-1]))
                    break
                if not whole and source not in cleaned and name not in cleaned:
                    raise RefexpError(f"{name!r} depends on {' and '.join(map(repr, sources))}; give both")

    def complete(self, values: dict[str, Any]) -> list[str]:
        """Make a whole item of the values of its cells. Returns what was wrong with any that it took out."""
        faults = self._price(values, _NOTHING_BEFORE)
        if self._derived:
            self._derive(values, whole=True)
        return faults

    def _cleaned(self, raw: Mapping[str, Any], before: Item, *, whole: bool) -> dict[str, Any]:
        cleaned: dict[str, Any] = {}
        for column, cell in raw.items():
            name, value = self._value(column, cell)
            if value is None:
                if not whole:
                    cleaned.setdefault(name, None)
            elif cleaned.get(name) is not None:
                raise RefexpError(f"two columns give the attribute {name!r}")
            else:
                cleaned[name] = value
        if faults := self._price(cleaned, before):
            raise RefexpError(faults[0])
        if self._derived:
            self._derive(cleaned, whole=whole)
        return cleaned

    def item(self, raw: Mapping[str, Any]) -> Item:
        return self._cleaned(raw, {}, whole=True)

    def changes(self, raw: Mapping[str, Any], before: Item) -> dict[str, Value | None]:
        """Changes to an item, by the attributes' names in the domain, with None for a value that is now unknown."""
        return self._cleaned(raw, before, whole=False)

    def revived(self, stored: Mapping[str, Any], before: Item) -> dict[str, Value | None]:
        """Values that were clean when they were stored. The domain may have changed since, so nothing is a fault."""
        revived: dict[str, Any] = {}
        for name, cell in stored.items():
            if name not in self.domain.attributes:
                continue
            try:
                is_typed = self.domain.attributes[name].role in _TYPED_ROLES
                revived[name] = self._value(name, cell)[1] if is_typed else as_it_stands(cell)
            except RefexpError:
                continue
        self._price(revived, before)
        return revived


def _is_filled(value: Value | None) -> bool:
    return bool(value.amount if isinstance(value, Money) else value)


def _in_terms_of(value: Any, usual: Any) -> Any:
    """A bare sale price is in the currency and for the period of the price that it replaces."""
    if value is usual or not (isinstance(value, Money) and isinstance(usual, Money)):
        return value
    return _money(Amount(value.amount, "", value.period, value.most), value.currency or usual.currency, usual.period)
