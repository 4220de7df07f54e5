"""Bringing raw attribute values into the one form that the rest of the package relies on."""

import html
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from nlg_refexp.english import cells
from nlg_refexp.english.wording.values import currency_of
from nlg_refexp.english.words import ENGLISH, singular
from nlg_refexp.errors import RefexpError
from nlg_refexp.schema import limits
from nlg_refexp.schema.base import Item, Scalar, Value, as_value, visible
from nlg_refexp.schema.domain import SHARED_OWNER, Attribute, Domain

_ONE_VALUE_ROLES = ("head", "name", "owner", "money", "count", "currency", "flag")
_CACHED_VALUES = 20_000  # per column
_PROPER_ADJECTIVES = {word.lower(): word for word in ENGLISH["proper_adjectives"]}
_WORD = re.compile(r"[^\W\d_]{2,}")
_LIST_MARK = re.compile(r"[|;]|,(?!\d)|(?<=[^\W\d]{2}) ?/ ?")
_DAY_NUMBER = re.compile(r"[3-6]\d{4}(\.\d+)?")
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{2,5});")


class _Priced(NamedTuple):
    """An amount that names its own currency, in a domain where each item has one."""

    amount: int | float
    mark: str


def tidy(value: Scalar) -> Scalar | None:
    """Without stray spaces or a needless ".0"; None for an empty cell or a word for "unknown"."""
    if not isinstance(value, str):
        return cells.tidy_number(value)
    # Web shops export "Black &amp; White".
    text = visible(_ENTITY.sub(lambda entity: html.unescape(entity[0]), value) if "&" in value else value)
    return None if text.lower() in cells.UNKNOWN else text


def _word_case(match: re.Match[str]) -> str:
    word, lower = match[0], match[0].lower()
    is_plain = word.istitle() or (word.isupper() and (len(word) > 3 or lower in ENGLISH["short_words"]))
    return _PROPER_ADJECTIVES.get(lower) or (lower if is_plain else word)


def _common_case(attribute: Attribute, text: str) -> str:
    """Lower case, except for initialisms and words such as "iPhone" and "Italian"."""
    if listed := attribute.canonical.get(text.casefold()):
        return listed if listed.casefold() == text.casefold() else text.lower()  # a synonym stays as it is
    return text if attribute.proper else _WORD.sub(_word_case, text)


def head_noun(attribute: Attribute, text: str) -> str:
    """One of what a category names; of a path such as "Home > Lamps", its last part."""
    text = _common_case(attribute, text.rpartition(" > ")[2])
    return text if attribute.proper or text.casefold() in attribute.canonical else singular(text)


def _is_in(mark: str, currency: str) -> bool:
    """A bare "$" fits any dollar or peso, and "¥" the yuan."""
    return cells.currency(mark) == currency or currency in ENGLISH["shared_symbols"].get(mark, ())


def _money(attribute: Attribute, value: Scalar, own_currency: bool) -> Scalar | _Priced:
    if not isinstance(value, str):
        return value
    text = cells.settled(value, attribute.decimal_mark)
    price = cells.price(text or value)
    if price is None:
        raise RefexpError(f"{value!r:.60} is not an amount of money; leave it empty if it is unknown")
    if text is None:
        cells.refuse_if_doubtful(value)
    if price.per not in (None, attribute.per):
        raise RefexpError(f"{value!r} is a price {price.per}, unlike the rest; set the attribute's `per`")
    if price.mark and own_currency:
        return _Priced(price.amount, price.mark)
    if price.mark and not _is_in(price.mark, attribute.currency):
        raise RefexpError(
            f"{value!r} is not in {attribute.currency}; set the attribute's currency, or add a currency column"
        )
    return price.amount


def with_units(domain: Domain, item: Mapping[str, Any]) -> dict[str, Any]:
    """A cleaned item whose prices name their currency and period again, so that inferring from it finds them."""
    written = dict(item)
    for name in domain.with_role("money"):
        attribute, amount = domain.attributes[name], item.get(name)
        if isinstance(amount, int | float) and (attribute.currency != "USD" or attribute.per):
            period = f" {attribute.per}" if attribute.per in cells.PERIODS.values() else ""
            written[name] = f"{cells.settled(str(amount), '.')} {currency_of(domain, name, written)}{period}"
    return written


def _count(attribute: Attribute, value: Scalar) -> int:
    count = cells.number(cells.settled(value, attribute.decimal_mark) or "") if isinstance(value, str) else value
    if not isinstance(count, int) or count < 0:
        raise RefexpError(f"{value!r:.60} is not a whole number of items")
    return count


def _scalar(attribute: Attribute, value: Scalar, own_currency: bool) -> Scalar | _Priced:
    text = str(value)
    if len(text) > limits.VALUE_CHARACTERS:
        raise RefexpError(f"longer than the limit of {limits.VALUE_CHARACTERS:,} characters for a value that is said")
    match attribute.role:
        case "name":
            return text
        case "money":
            return _money(attribute, value, own_currency)
        case "count":
            return _count(attribute, value)
        case "currency":
            if code := cells.currency(text):
                return code
            raise RefexpError(f"{text!r:.60} is not a currency; use a code such as EUR")
        case "flag":
            if answer := cells.FLAGS.get(text.lower()):
                return answer
            raise RefexpError(f"{text!r:.60} is neither yes nor no")
        case "owner":
            return SHARED_OWNER if text.lower() == SHARED_OWNER else text
        case "time":
            if _DAY_NUMBER.fullmatch(text):
                raise RefexpError(f"{text} looks like a spreadsheet's day number; write the date as in 2027-03-04")
            return cells.clock(text, attribute.hours) or cells.iso_date(text) or text
        case "head":
            return head_noun(attribute, text)
    if not isinstance(value, str):
        return value
    # A code such as 007, and a number that is in doubt, are said as they were typed.
    is_code = text[0] == "0" and text[1:2].isdigit()
    number = None if is_code else cells.number(cells.settled(text, attribute.decimal_mark) or "")
    if number is not None:
        return number
    return text if attribute.role == "measure" else _common_case(attribute, text)


class Cleaner:
    """Cleans items of one domain, remembering the values that it has seen."""

    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self._currency = domain.by_role.get("currency")
        self._money = domain.with_role("money")
        self._derived = {name: a.first_of for name, a in domain.attributes.items() if a.first_of}
        needed = {self._currency, *(source for sources in self._derived.values() for source in sources)}
        self._unread = {name for name, a in domain.attributes.items() if a.say == "never" and name not in needed}
        self._columns: dict[str, tuple[str, dict[str, Any]]] = {}  # each one's attribute, and its cleaned texts

    def _value(self, name: str, raw: Any) -> Any:
        if name in self._unread:  # so nothing in it is a fault
            if type(raw) is str:
                return None if len(text := raw.strip()) < 20 and text.lower() in cells.UNKNOWN else text
            try:
                return as_value(raw)
            except ValueError:
                return None
        attribute = self._domain.attributes[name]
        value = raw if type(raw) is str else as_value(raw)
        if value is None or (not isinstance(value, tuple) and (value := tidy(value)) is None):
            return None
        if isinstance(value, str) and attribute.role == "modifier" and not attribute.proper:
            if len(value) <= limits.VALUE_CHARACTERS and value.casefold() not in attribute.canonical:
                value = tuple(_LIST_MARK.split(value))
        if not isinstance(value, tuple):
            return _scalar(attribute, value, bool(self._currency))
        tidied = (part for part in map(tidy, value) if part is not None)
        parts = tuple(dict.fromkeys(_scalar(attribute, part, bool(self._currency)) for part in tidied))
        if len(parts) > 1 and attribute.role in _ONE_VALUE_ROLES:
            raise RefexpError("takes one value, not a list")
        return parts if len(parts) > 1 else parts[0] if parts else None

    def _column(self, column: str) -> tuple[str, dict[str, Any]]:
        if len(self._columns) > 10 * limits.ATTRIBUTES:
            self._columns.clear()
        return self._columns.setdefault(column, (self._domain.attribute_name(str(column)), {}))

    def _take_currency(self, cleaned: dict[str, Any], column: str) -> None:
        for name in self._money:
            if type(price := cleaned.get(name)) is _Priced:
                cleaned[name], usual = price.amount, self._domain.attributes[name].currency
                if cleaned.get(column) is None:
                    cleaned[column] = usual if _is_in(price.mark, usual) else cells.currency(price.mark)
                elif not _is_in(price.mark, cleaned[column]):
                    raise RefexpError(f"{name}: in {price.mark.upper()}, but the item's currency is {cleaned[column]}")

    def _derive(self, cleaned: dict[str, Any], *, whole: bool) -> None:
        """Apply `first_of`. Some systems write a sale price of 0 for none, so 0 counts only in the last place."""
        for name, sources in self._derived.items():
            if (name in cleaned and name not in sources) or (not whole and cleaned.keys().isdisjoint(sources)):
                continue
            for source in sources:
                if cleaned.get(source) or (source == sources[-1] and source in cleaned):
                    cleaned[name] = cleaned[source]
                    break
                if not whole and source not in cleaned and name not in cleaned:
                    raise RefexpError(f"{name!r} depends on {' and '.join(map(repr, sources))}; give both")

    def _cleaned(self, raw: Mapping[str, Any], *, whole: bool) -> dict[str, Any]:
        cleaned: dict[str, Any] = {}
        columns = self._columns
        for column, cell in raw.items():
            name, seen = columns.get(column) or self._column(column)
            value = seen.get(cell, seen) if type(cell) is str else seen
            if value is seen:
                try:
                    value = self._value(name, cell)
                except ValueError as error:
                    raise RefexpError(f"{column}: {error}") from None
                if len(seen) < _CACHED_VALUES and type(cell) is str:
                    seen[cell] = value
            if value is None:
                if not whole:
                    cleaned.setdefault(name, None)
            elif name in cleaned and cleaned[name] is not None:
                raise RefexpError(f"two columns give the attribute {name!r}")
            else:
                cleaned[name] = value
        if self._currency:
            self._take_currency(cleaned, self._currency)
        if self._derived:
            self._derive(cleaned, whole=whole)
        return cleaned

    def changes(self, raw: Mapping[str, Any]) -> dict[str, Value | None]:
        """Attributes by their names in the domain, with None for one that is unknown."""
        return self._cleaned(raw, whole=False)

    def item(self, raw: Mapping[str, Any]) -> Item:
        return self._cleaned(raw, whole=True)
