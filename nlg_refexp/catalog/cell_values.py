"""Giving one cell the type that its attribute's role calls for."""

import html
import re
from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple

from nlg_refexp.english import cells
from nlg_refexp.english.words import ENGLISH, singular
from nlg_refexp.errors import RefexpError
from nlg_refexp.meaning.values import Clock, Measure, Money, Scalar, written
from nlg_refexp.schema import limits
from nlg_refexp.schema.base import Cell, as_cells, visible
from nlg_refexp.schema.domain import SHARED_OWNER, Attribute

_ONE_VALUE_ROLES = ("head", "name", "owner", "money", "count", "currency", "flag")
_PROPER_ADJECTIVES = {word.lower(): word for word in ENGLISH["proper_adjectives"]}
_WORD = re.compile(r"[^\W\d_]{2,}")
_LIST_MARK = re.compile(r"[|;]|,(?!\d)|(?<=[^\W\d]{2}) ?/ ?")
_DAY_NUMBER = re.compile(r"[3-6]\d{4}(\.\d+)?")
_NOTHING = cells.UNKNOWN - {"not available"}  # in a status column, that is news
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{2,5});")


class Amount(NamedTuple):
    """A price as its cell has it. What "$" stands for, or no mark at all, depends on the rest of the item."""

    amount: int | float
    mark: str
    period: str | None


def tidy(value: Cell) -> Cell | None:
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


def head_noun(attribute: Attribute, cell: Cell) -> str:
    """One of what a category names; of a path such as "Home > Lamps", its last part."""
    text = _common_case(attribute, str(cell).rpartition(" > ")[2])
    return text if attribute.proper or text.casefold() in attribute.canonical else singular(text)


def _amount(attribute: Attribute, cell: Cell) -> Amount:
    if not isinstance(cell, str):
        return Amount(cell, "", None)
    text = cells.settled(cell, attribute.decimal_mark)
    price = cells.price(text or cell)
    if price is None:
        raise RefexpError(f"{cell!r:.60} is not an amount of money; leave it empty if it is unknown")
    if text is None:
        cells.refuse_if_doubtful(cell)
    return Amount(price.amount, price.mark, cells.period(price.per))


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
        raise RefexpError(f"longer than the limit of {limits.VALUE_CHARACTERS:,} characters for a value that is said")
    return _BY_ROLE[attribute.role](attribute, cell)


def _as_cell(raw: Any) -> Any:
    if isinstance(raw, list | tuple):
        return [_as_cell(part) if not isinstance(part, list | tuple) else part for part in raw]
    return written(raw) if isinstance(raw, Money | Measure | Clock | date) else raw


def _parts(attribute: Attribute, raw: Any) -> list[Cell]:
    value = raw if type(raw) is str else as_cells(_as_cell(raw))
    if isinstance(value, str) and attribute.role == "modifier" and not attribute.proper:
        text = str(tidy(value) or "")
        is_one = len(text) > limits.VALUE_CHARACTERS or text.casefold() in attribute.canonical
        value = text if is_one else tuple(_LIST_MARK.split(text))
    listed = value if isinstance(value, tuple) else () if value is None else (value,)
    return [part for part in map(tidy, listed) if part is not None]


def typed(attribute: Attribute, raw: Any) -> Any:
    """A value, an `Amount`, or None for a cell that says nothing."""
    parts = tuple(dict.fromkeys(typed_part(attribute, part) for part in _parts(attribute, raw)))
    if len(parts) > 1 and attribute.role in _ONE_VALUE_ROLES:
        raise RefexpError("takes one value, not a list")
    return parts if len(parts) > 1 else next(iter(parts), None)


def as_it_stands(raw: Any) -> Any:
    """The cell of a column that is never said. Nothing in it is a fault."""
    if type(raw) is str:
        text = raw.strip()
        return None if len(text) < 20 and text.lower() in _NOTHING else text
    try:
        return as_cells(_as_cell(raw))
    except ValueError:
        return None
