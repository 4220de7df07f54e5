"""Bringing raw attribute values into the one form that the rest of the package relies on."""

import re
from collections.abc import Mapping
from typing import Any

from nlg_refexp.catalog import cells
from nlg_refexp.english.words import singular
from nlg_refexp.errors import RefexpError
from nlg_refexp.schema.base import Item, Scalar, Value, as_value
from nlg_refexp.schema.domain import SHARED_OWNER, Attribute, Domain

_ONE_VALUE_ROLES = ("head", "name", "owner", "money", "count", "currency", "flag")
_CACHED_VALUES = 50_000


def tidy(value: Scalar) -> Scalar | None:
    """Without stray spaces or a needless ".0"; None for an empty cell or a word for "unknown"."""
    if not isinstance(value, str):
        return cells.tidy_number(value)
    text = " ".join(value.split())
    return None if text.lower() in cells.UNKNOWN else text


def _common_case(attribute: Attribute, text: str) -> str:
    """Lower case, except for initialisms and words such as "iPhone"."""
    if listed := attribute.canonical.get(text.casefold()):
        return listed if listed.casefold() == text.casefold() else text.lower()  # a synonym stays as it is
    if attribute.proper:
        return text
    return re.sub(
        r"[^\W\d_]{2,}",
        lambda word: word[0].lower() if word[0].istitle() or (word[0].isupper() and len(word[0]) > 3) else word[0],
        text,
    )


def _money(attribute: Attribute, value: Scalar, own_currency: bool) -> Scalar:
    if not isinstance(value, str):
        return value
    price = cells.price(value)
    if price is None:
        raise RefexpError(f"{value!r:.60} is not an amount of money; leave it empty if it is unknown")
    cells.refuse_if_doubtful(value)
    # A bare "$" fits any dollar or peso.
    written = cells.currency(price.mark)
    fits = written in (None, attribute.currency) or (price.mark == "$" and attribute.currency[-1] in "DN")
    if not fits and not own_currency:
        raise RefexpError(
            f"{value!r} is not in {attribute.currency}; set the attribute's currency, or add a currency column"
        )
    if price.per not in (None, attribute.per):
        raise RefexpError(f"{value!r} is a price {price.per}, unlike the rest; set the attribute's `per`")
    return price.amount


def _count(value: Scalar) -> int:
    count = cells.number(value) if isinstance(value, str) else value
    if not isinstance(count, int) or count < 0:
        raise RefexpError(f"{value!r:.60} is not a whole number of items")
    return count


def _scalar(attribute: Attribute, value: Scalar, own_currency: bool) -> Scalar:
    text = str(value)
    match attribute.role:
        case "money":
            return _money(attribute, value, own_currency)
        case "count":
            return _count(value)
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
        case "name":
            return text
        case "time":
            return cells.clock(text) or cells.iso_date(text) or text
        case "head":
            known = text.casefold() in attribute.canonical
            return _common_case(attribute, text) if known else singular(_common_case(attribute, text))
    number = None if re.match(r"0\d|[1-9]\d{0,2}\.\d{3}$", text) else cells.number(text)
    if number is not None:
        return number
    return text if attribute.role == "measure" else _common_case(attribute, text)


class Cleaner:
    """Cleans items of one domain, remembering the values that it has seen."""

    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self._own_currency = "currency" in domain.by_role
        self._seen: dict[tuple[str, str], tuple[str, Value | None]] = {}

    def _value(self, attribute: Attribute, value: Value) -> Value | None:
        if attribute.say == "never" and attribute.role != "currency":
            return value if isinstance(value, tuple) else tidy(value)
        if isinstance(value, str) and attribute.role == "modifier" and not attribute.proper:
            if tidy(value) is None:
                return None
            value = tuple(re.split(r"[|;]|,(?!\d)|(?<=[^\W\d]{2}) ?/ ?", value))
        tidied = (tidy(part) for part in (value if isinstance(value, tuple) else (value,)))
        parts = tuple(
            dict.fromkeys(_scalar(attribute, part, self._own_currency) for part in tidied if part is not None)
        )
        if len(parts) > 1 and attribute.role in _ONE_VALUE_ROLES:
            raise RefexpError("takes one value, not a list")
        return parts if len(parts) > 1 else parts[0] if parts else None

    def _cell(self, column: str, raw: Any) -> tuple[str, Value | None]:
        name = self._domain.attribute_name(str(column))
        try:
            value = as_value(raw)
            return name, None if value is None else self._value(self._domain.attributes[name], value)
        except ValueError as error:
            raise RefexpError(f"{column}: {error}") from None

    def changes(self, raw: Mapping[str, Any]) -> dict[str, Value | None]:
        """Attributes by their names in the domain, with None for one that is unknown."""
        cleaned: dict[str, Value | None] = {}
        for column, cell in raw.items():
            if type(cell) is not str:
                name, value = self._cell(column, cell)
            elif known := self._seen.get((column, cell)):
                name, value = known
            else:
                if len(self._seen) > _CACHED_VALUES:
                    self._seen.clear()
                name, value = self._seen[column, cell] = self._cell(column, cell)
            if cleaned.get(name) is None:
                cleaned[name] = value
            elif value is not None:
                raise RefexpError(f"two columns give the attribute {name!r}")
        return cleaned

    def item(self, raw: Mapping[str, Any]) -> Item:
        return {name: value for name, value in self.changes(raw).items() if value is not None}
