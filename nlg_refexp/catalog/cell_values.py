"""Giving one cell the type that its attribute's role calls for."""

import html
import re
from collections.abc import Callable, Mapping
from datetime import date, time, timedelta
from decimal import Decimal
from enum import Enum
from functools import lru_cache
from numbers import Integral, Real
from typing import Any, NamedTuple
from uuid import UUID

from nlg_refexp.english import cells
from nlg_refexp.english.words import ENGLISH, is_category, singular
from nlg_refexp.errors import RefexpError
from nlg_refexp.meaning.values import Clock, Measure, Money, Scalar, written
from nlg_refexp.schema import limits
from nlg_refexp.schema.base import Cell, as_cells, visible
from nlg_refexp.schema.domain import SHARED_OWNER, Attribute

_ONE_VALUE_ROLES = ("head", "name", "owner", "money", "count", "currency", "flag")
_PROPER_ADJECTIVES = {word.lower(): word for word in ENGLISH["proper_adjectives"]}
_INITIALISMS = frozenset(ENGLISH["initialisms"])
_WORD = re.compile(r"[^\W\d_]{2,}")
_LIST_MARK = re.compile(r"[|;]|,(?!\d)|(?<=[^\W\d]{2}) ?/ ?")
_DAY_NUMBER = re.compile(r"[3-6]\d{4}(\.\d+)?")
_NOTHING = cells.UNKNOWN - {"not available"}  # in a status column, that is news
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{2,5});")
_BOLD = re.compile(r"\*\*(\w[^*]*)\*\*")
_FULL_STOP = re.compile(r"(?<=[a-z]{3})\.$")
_TAG = re.compile(
    r"</?(?:(br|p|div|li|ul|ol|h\d|td|tr)|a|b|i|u|s|em|strong|span|small|sup|sub|font|img)\b[^<>]*>", re.I
)

NESTED = object()  # stands for a cell that holds a mapping, or anything else that is no value


class NoValue(RefexpError):
    """A cell that holds words in place of its value, such as "Call for price"."""


class UnsayableValue(RefexpError):
    """A cell that is too long or too deep to be said."""


class Amount(NamedTuple):
    """A price as its cell has it. What "$" stands for, or no mark at all, depends on the rest of the item."""

    amount: int | float
    mark: str
    period: str | None
    most: int | float | None = None


def tidy(value: Cell) -> Cell | None:
    """Without stray spaces or a needless ".0"; None for an empty cell or a word for "unknown"."""
    if not isinstance(value, str):
        return cells.tidy_number(value)
    if "&" in value:  # web shops export "Black &amp; White"
        value = _ENTITY.sub(lambda entity: html.unescape(entity[0]), value)
    if "<" in value:
        value = _TAG.sub(lambda tag: " " if tag[1] else "", value)
    if "**" in value:
        value = _BOLD.sub(r"\1", value)
    text = visible(value)
    return None if text.lower() in cells.UNKNOWN else text


def _word_case(match: re.Match[str]) -> str:
    word, lower = match[0], match[0].lower()
    if word in _INITIALISMS:
        return word
    is_plain = word.istitle() or (word.isupper() and (len(word) > 3 or lower in ENGLISH["short_words"]))
    return _PROPER_ADJECTIVES.get(lower) or (lower if is_plain else word)


@lru_cache(maxsize=32_768)
def _run_case(run: str) -> str:
    """For what stands between two spaces, which recurs in far more cells than a whole text does."""
    return _WORD.sub(_word_case, run)


def _common_case(attribute: Attribute, text: str) -> str:
    """Lower case, except for initialisms and words such as "iPhone" and "Italian"."""
    if listed := attribute.canonical.get(text.casefold()):
        return listed if listed.casefold() == text.casefold() else text.lower()  # a synonym stays as it is
    return text if attribute.proper else " ".join(map(_run_case, text.split(" ")))


def head_noun(attribute: Attribute, cell: Cell) -> str:
    """One of what a category names; of a path such as "Home > Lamps", its last part."""
    text = str(cell).rpartition(" > ")[2]
    text = _common_case(attribute, _FULL_STOP.sub("", text) if "." in text else text)
    if text.endswith(" item") and is_category(text.removesuffix(" item")):  # as format 1 stored "footwear"
        return text.removesuffix(" item")
    return text if attribute.proper or text.casefold() in attribute.canonical else singular(text)


def _amount(attribute: Attribute, cell: Cell) -> Amount:
    if not isinstance(cell, str):
        return Amount(cell, "", None)
    text = cells.settled(cell, attribute.decimal_mark)
    price = cells.price(text or cell)
    if price is None:
        if cells.is_on_request(cell):
            raise NoValue(f"{cell!r:.60} is not an amount of money")
        raise RefexpError(f"{cell!r:.60} is not an amount of money; leave it empty if it is unknown")
    if text is None:
        cells.refuse_if_doubtful(cell)
    return Amount(price.amount, price.mark, cells.period(price.per), price.most)


def _count(attribute: Attribute, cell: Cell) -> int:
    count = cells.number(cells.settled(cell, attribute.decimal_mark) or "") if isinstance(cell, str) else cell
    if not isinstance(count, int) or count < 0:
        raise RefexpError(f"{cell!r:.60} is not a whole number of items")
    return count


def _currency(attribute: Attribute, cell: Cell) -> str:
    if code := cells.currency(str(cell)):
        return code
    raise RefexpError(f"{cell!r:.60} is not a currency; use a code such as EUR")


def _flag(attribute: Attribute, cell: Cell) -> bool:
    if answer := cells.FLAGS.get(str(cell).lower()):
        return bool(answer == "yes")
    raise RefexpError(f"{cell!r:.60} is neither yes nor no")


def _owner(attribute: Attribute, cell: Cell) -> str:
    return SHARED_OWNER if str(cell).lower() == SHARED_OWNER else str(cell)


def _time(attribute: Attribute, cell: Cell) -> Scalar:
    text = str(cell)
    if _DAY_NUMBER.fullmatch(text):
        raise RefexpError(f"{text} looks like a spreadsheet's day number; write the date as in 2027-03-04")
    return cells.clock(text, attribute.hours) or cells.calendar_date(text) or text


def _number(attribute: Attribute, cell: Cell) -> int | float | None:
    """A code such as 007, and a number that is in doubt, stay as they were typed."""
    if not isinstance(cell, str):
        return cell
    is_code = cell[0] == "0" and cell[1:2].isdigit()
    return None if is_code else cells.number(cells.settled(cell, attribute.decimal_mark) or "")


def _measure(attribute: Attribute, cell: Cell) -> Scalar:
    if (number := _number(attribute, cell)) is not None:
        return number
    text = str(cell)
    return cells.measure(text) or cells.clock(text, attribute.hours) or cells.calendar_date(text) or text


def _modifier(attribute: Attribute, cell: Cell) -> Scalar:
    number = _number(attribute, cell)
    return _common_case(attribute, str(cell)) if number is None else number


_BY_ROLE: dict[str, Callable[[Attribute, Cell], Scalar | Amount]] = {
    "head": head_noun,
    "name": lambda attribute, cell: str(cell),
    "modifier": _modifier,
    "position": _modifier,
    "time": _time,
    "measure": _measure,
    "flag": _flag,
    "owner": _owner,
    "money": _amount,
    "count": _count,
    "currency": _currency,
}


def typed_part(attribute: Attribute, cell: Cell) -> Scalar | Amount:
    if len(str(cell)) > limits.VALUE_CHARACTERS:
        raise UnsayableValue(f"over the limit of {limits.VALUE_CHARACTERS:,} characters for a value that is said")
    return _BY_ROLE[attribute.role](attribute, cell)


def _number_cell(raw: Any) -> int | float | None:
    """A NumPy float32 prints as 9.99, though as a float it is 9.98999977."""
    if isinstance(raw, Integral):
        return int(raw)
    number = float(str(raw)) if type(raw).__module__ == "numpy" else float(raw)
    return None if number != number else number


def _object_cell(raw: Any) -> Any:
    match raw:
        case Money() | Measure() | Clock():
            return written(raw)
        case date() if raw == raw:  # pandas's NaT is a date that equals nothing
            return written(raw)
        case time():
            return written(Clock(raw.hour * 60 + raw.minute))
        case timedelta():
            hours, minutes = divmod(round(raw.total_seconds() / 60), 60)
            return f"{hours} h {minutes} min".removeprefix("0 h ").removesuffix(" 0 min")
        case UUID():
            return str(raw)
        case _ if type(raw).__module__.startswith(("numpy", "pandas")):
            return None if str(raw) in ("NaT", "<NA>") else as_cell(raw.tolist()) if _is_listable(raw) else str(raw)
    return NESTED


def _is_listable(raw: Any) -> bool:
    return hasattr(raw, "tolist") and raw.dtype.kind != "M"  # a NumPy date would become a number


def as_cell(raw: Any) -> Any:
    """Any program's value as a file would hold it: text, a number, a tuple of those, None or `NESTED`."""
    if raw is None or type(raw) in (str, int):
        return raw
    match raw:
        case bool():
            return "yes" if raw else "no"
        case Enum():
            return as_cell(raw.value)
        case str():
            return str(raw)
        case Real() | Decimal():
            return _number_cell(raw)
        case list() | tuple() | set() | frozenset():
            if any(isinstance(part, list | tuple | Mapping) for part in raw):
                return NESTED
            parts = tuple(map(as_cell, raw if isinstance(raw, list | tuple) else sorted(raw, key=str)))
            return NESTED if NESTED in parts else parts
    return _object_cell(raw)


def _cells(raw: Any) -> Any:
    cell = as_cell(raw)
    if cell is NESTED:
        raise UnsayableValue("a value is text, a number or a list of those, not a mapping or a list of lists")
    return as_cells(cell)


def _parts(attribute: Attribute, value: Any) -> list[Cell]:
    if isinstance(value, str) and attribute.role == "modifier" and not attribute.proper:
        text = str(tidy(value) or "")
        is_one = len(text) > limits.VALUE_CHARACTERS or text.casefold() in attribute.canonical
        value = text if is_one else tuple(_LIST_MARK.split(text))
    listed = value if isinstance(value, tuple) else () if value is None else (value,)
    return [part for part in map(tidy, listed) if part is not None]


def typed(attribute: Attribute, raw: Any) -> Any:
    """A value, an `Amount`, or None for a cell that says nothing."""
    if type(raw) is str and (attribute.role != "modifier" or attribute.proper):  # text that is never a list
        cell = tidy(raw)
        return None if cell is None else typed_part(attribute, cell)
    found = _parts(attribute, raw if type(raw) is str else _cells(raw))
    parts = tuple(dict.fromkeys(typed_part(attribute, part) for part in found))
    if len(parts) > 1 and attribute.role == "head":  # listed under two categories, it is a thing of either kind
        return parts[0]
    if len(parts) > 1 and attribute.role in _ONE_VALUE_ROLES:
        raise RefexpError("takes one value, not a list")
    return parts if len(parts) > 1 else next(iter(parts), None)


def typed_in_table(attribute: Attribute, raw: Any) -> Any:
    """Among a catalogue's numbers, a word such as "unrated" would not fit the wording."""
    value = typed(attribute, raw)
    if attribute.numeric and isinstance(value, str) and not re.search(r"\d", value) and value not in attribute.words:
        raise NoValue(f"{value!r:.60} is not a number, a time or a date")
    return value


def as_it_stands(raw: Any) -> Any:
    """The cell of a column that is never said. Nothing in it is a fault."""
    if type(raw) is str:
        text = raw.strip()
        return None if len(text) < 20 and text.lower() in _NOTHING else text
    try:
        return _cells(raw)
    except ValueError:
        return None


def typed_if_possible(attribute: Attribute, raw: Any) -> Any:
    """The cell of a column that is never said, but whose numbers or dates the user's words may match."""
    try:
        value = typed(attribute, raw)
    except ValueError:
        value = None
    return as_it_stands(raw) if value is None else value
