"""Bringing a row's cells into the typed values that the rest of the package relies on."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from nlg_refexp.catalog.cell_values import Amount, as_it_stands, typed
from nlg_refexp.english import cells
from nlg_refexp.english.words import ENGLISH
from nlg_refexp.errors import RefexpError
from nlg_refexp.meaning.values import Item, Money, Value
from nlg_refexp.schema import limits
from nlg_refexp.schema.domain import Domain

_CACHED_VALUES = 20_000  # per column
_TYPED_ROLES = ("money", "time", "measure", "flag")  # those whose values JSON can't hold as they are


def can_stand_for(mark: str, currency: str | None) -> bool:
    """A bare "$" fits any dollar or peso, and "¥" the yuan."""
    return cells.currency(mark) == currency or currency in ENGLISH["shared_symbols"].get(mark, ())


@lru_cache(maxsize=_CACHED_VALUES)
def _money(price: Amount, usual_currency: str | None, usual_period: str | None) -> Money:
    is_usual = not price.mark or can_stand_for(price.mark, usual_currency)
    return Money(price.amount, usual_currency if is_usual else cells.currency(price.mark), price.period or usual_period)


class Cleaner:
    """Cleans items of one domain, remembering the values that it has seen."""

    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self._currency = domain.by_role.get("currency", "")
        attributes = domain.attributes
        self._usual = {
            name: Money(0, attributes[name].currency, cells.period(attributes[name].per))
            for name in domain.with_role("money")
        }
        self._derived = {name: a.first_of for name, a in attributes.items() if a.first_of}
        needed = {self._currency, *(source for sources in self._derived.values() for source in sources)}
        self._unread = {name for name, a in attributes.items() if a.say == "never" and name not in needed}
        self._columns: dict[str, tuple[str, dict[str, Any]]] = {}  # each one's attribute, and its cleaned texts

    def _column(self, column: str) -> tuple[str, dict[str, Any]]:
        if len(self._columns) > 10 * limits.ATTRIBUTES:
            self._columns.clear()
        return self._columns.setdefault(column, (self._domain.attribute_name(str(column)), {}))

    def _value(self, column: str, cell: Any) -> tuple[str, Any]:
        name, seen = self._columns.get(column) or self._column(column)
        is_text = type(cell) is str
        if is_text and cell in seen:
            return name, seen[cell]
        try:
            value = as_it_stands(cell) if name in self._unread else typed(self._domain.attributes[name], cell)
        except ValueError as error:
            raise RefexpError(f"{column}: {error}") from None
        if is_text and len(seen) < _CACHED_VALUES:
            seen[cell] = value
        return name, value

    def _price(self, cleaned: dict[str, Any], before: Item) -> None:
        """An amount with no currency or period of its own takes the row's, the old price's, or else its column's."""
        stated = cleaned.get(self._currency)
        for name, usual in self._usual.items():
            price, old = cleaned.get(name), before.get(name)
            like = old if isinstance(old, Money) else usual
            if isinstance(price, Amount):
                if stated and price.mark and not can_stand_for(price.mark, stated):
                    raise RefexpError(f"{name}: in {price.mark.upper()}, but the item's currency is {stated}")
                cleaned[name] = _money(price, stated or like.currency, like.period)
                if self._currency and price.mark and name not in self._unread:
                    cleaned.setdefault(self._currency, cleaned[name].currency)
            elif stated and name not in cleaned and isinstance(old, Money):
                cleaned[name] = replace(old, currency=stated)

    def _derive(self, cleaned: dict[str, Any], *, whole: bool) -> None:
        """Apply `first_of`. Some systems write a sale price of 0 for none, so 0 counts only in the last place."""
        for name, sources in self._derived.items():
            if (name in cleaned and name not in sources) or (not whole and cleaned.keys().isdisjoint(sources)):
                continue
            for source in sources:
                if _is_filled(cleaned.get(source)) or (source == sources[-1] and source in cleaned):
                    cleaned[name] = cleaned[source]
                    break
                if not whole and source not in cleaned and name not in cleaned:
                    raise RefexpError(f"{name!r} depends on {' and '.join(map(repr, sources))}; give both")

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
        self._price(cleaned, before)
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
            if name not in self._domain.attributes:
                continue
            try:
                is_typed = self._domain.attributes[name].role in _TYPED_ROLES
                revived[name] = self._value(name, cell)[1] if is_typed else as_it_stands(cell)
            except RefexpError:
                continue
        self._price(revived, before)
        return revived


def _is_filled(value: Value | None) -> bool:
    return bool(value.amount if isinstance(value, Money) else value)
