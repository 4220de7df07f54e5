"""What a catalogue's columns hold, judged from a sample of their values."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any

from nlg_refexp.catalog.cell_values import NESTED, tidy
from nlg_refexp.english import cells

_SAMPLED_VALUES = 500  # distinct values per column; any later one that doesn't fit is an odd cell
_SAMPLED_CHARACTERS = 300
_ADDRESS = re.compile(
    r"://|\bwww\.|\w@[\w-]+\.\w|^/\w|\.(com|net|org|io)/|\.(jpe?g|png|gif|webp|avif|svg|pdf|html?)$", re.IGNORECASE
)
_CODE = re.compile(
    r"(?=.*\d\d)(?=.*[a-z])\w[\w./#-]{3,}|[\da-f-]{16,}|0\d+|\d{8,}|\d+(-\d+){2,}|[+(0][\d ()-]{8,}"
    r"|(aisle|shelf|warehouse|bin|rack|bay|stockroom)\b.*|\W*-?\d+\.\d{3,}[,; ]+-?\d+\.\d{3,}\W*",
    re.IGNORECASE,
)
_SIZE = re.compile(
    r"one size|x{0,3}[sl]|m|[2-5]xl|(?:eu|uk|us|w) ?\d[\d.]*|\d[\d.,/]* ?[a-z\"%]{0,6}|\d+-\d+ ?[a-z]{0,6}",
    re.IGNORECASE,
)
_DIMENSIONS = re.compile(r"\d[\d./-]*( ?(cm|mm|in|\"))?( ?[x×] ?\d[\d./-]* ?(cm|mm|m|in|ft|\")?){1,2}", re.IGNORECASE)
_LEVEL = re.compile(r"[$€£¥]{1,4}|(very )?(cheap|(in)?expensive|high|low)|moderate|medium|mid.*|budget|premium|luxury")
_GRADE = re.compile(
    r"((extra|x)[ -]?)?(small|large)|medium|regular|standard|mini|big|jumbo|giant|deluxe", re.IGNORECASE
)
_MONTH = f"({'|'.join(month[:3] for month in cells.MONTHS)})[a-z]*"
_DAY = rf"\d{{1,4}}[-/.]\d\d?[-/.]\d{{2,4}}|\d\d?\w{{0,2}}[ -]{_MONTH}([ -]\d+)?|{_MONTH} \d\d?\w{{0,2}}(, \d+)?"
_TYPED_DATE = re.compile(rf"(\w+,? )?({_DAY})( .{{4,8}})?", re.IGNORECASE)  # it is said as it is typed
_TITLED = re.compile(r" [A-Z\d]")
_LETTER = re.compile(r"[^\W\d_]")


def _most(values: list[str], fits: Callable[[str], object]) -> bool:
    """Whether at least two in three fit, so that an odd cell doesn't hide its column."""
    misses = (value for value in values if (found := fits(value)) is None or found is False)
    return next(islice(misses, len(values) // 3, None), None) is None


def _is_date(value: str) -> bool:
    return bool(cells.calendar_date(value) or _TYPED_DATE.fullmatch(value))


def _is_flag(values: list[str]) -> bool:
    others = [value for value in values if value.lower() not in cells.FLAGS]
    return not others or (3 * len(others) <= len(values) and all(map(_LETTER.match, values)))


def _text_kinds(values: list[str]) -> Iterator[str]:
    if all(map(_SIZE.fullmatch, values)):
        yield "size"
    elif _most(values, _DIMENSIONS.fullmatch):
        yield "dimensions"
    elif all(map(_CODE.fullmatch, values)):
        yield "code"
    elif sum(value.count(" ") for value in values) > 5 * len(values):
        yield "prose"
    else:
        yield "text"
        if 2 * sum(1 for value in values if _TITLED.search(value)) >= len(values):
            yield "titled"
        if _most(values, lambda value: value[0].isdigit()):
            yield "counted"
        if all(map(_GRADE.fullmatch, values)):
            yield "graded"
        if any(map(_SIZE.fullmatch, values)):
            yield "some sizes"
        if _most(values, lambda value: _LEVEL.fullmatch(value.lower())):
            yield "level"


def _kinds(values: list[str]) -> Iterable[str]:
    if _most(values, _ADDRESS.search):
        return ["address"]
    if _is_flag(values):
        return ["flag", "number"] if all(value.isdigit() for value in values) else ["flag"]
    for kind, fits in (("clock", cells.clock), ("date", _is_date)):
        if _most(values, fits):
            return [kind]
    if _most(values, cells.number):
        return ["number", "code"] if all(map(_CODE.fullmatch, values)) else ["number"]
    if _most(values, cells.measure):
        return ["measure", "size"]
    if 2 * sum(cells.price(value) is not None for value in values) >= len(values):
        return ["money", *_text_kinds(values)]
    return _text_kinds(values)


def kinds_of(values: list[str], *, is_nested: bool = False) -> frozenset[str]:
    """What a column's values could be taken for."""
    if not values:
        return frozenset(["nested"] if is_nested else ["number", "text", "empty"])
    return frozenset(_kinds(values))


def _texts(cell: Any) -> Iterator[str]:
    for part in cell if isinstance(cell, tuple) else (cell,):
        if isinstance(part, str) or (isinstance(part, int | float) and abs(part) < 1e18):
            value = tidy(part[:_SAMPLED_CHARACTERS] if isinstance(part, str) else part)
            if value is not None:
                yield str(value)


class Sample:
    """Some of the distinct values in one or more spellings of a column."""

    def __init__(self, columns: Iterable[list[Any]]) -> None:
        seen = [cell for column in columns for cell in islice(dict.fromkeys(column), _SAMPLED_VALUES)]
        self.values = list(dict.fromkeys(text for cell in seen for text in _texts(cell)))
        self.kinds = kinds_of(self.values, is_nested=NESTED in seen)
