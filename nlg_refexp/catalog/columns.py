"""What a catalogue's columns hold, judged from a sample of their values."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from nlg_refexp.catalog.cell_values import tidy
from nlg_refexp.english import cells
from nlg_refexp.errors import RefexpError
from nlg_refexp.schema import limits
from nlg_refexp.schema.domain import words_of

_SAMPLED_VALUES = 500  # distinct values per column; any later one that doesn't fit gets its own error
_SAMPLED_CHARACTERS = 300
_ADDRESS = re.compile(
    r"://|\bwww\.|\w@[\w-]+\.\w|^/\w|\.(com|net|org|io)/|\.(jpe?g|png|gif|webp|avif|svg|pdf|html?)$", re.IGNORECASE
)
_CODE = re.compile(r"(?=.*\d\d)(?=.*[a-z])\w[\w./#-]{3,}|[\da-f-]{16,}|0\d+|\d{8,}|\d+(-\d+){2,}", re.IGNORECASE)
_SIZE = re.compile(r"one size|x{0,3}[sl]|m|[2-5]xl|(?:eu|uk|us) ?\d[\d.]*|\d[\d.,/]* ?[a-z\"%]{0,6}", re.IGNORECASE)
_TITLED = re.compile(r" [A-Z\d]")


def kinds_of(values: list[str]) -> frozenset[str]:
    """What a column's values could all be taken for."""
    if not values:
        return frozenset(["number", "text"])
    if any(map(_ADDRESS.search, values)):
        return frozenset(["address"])
    if all(value.lower() in cells.FLAGS for value in values):
        return frozenset(["flag", "number"] if all(value.isdigit() for value in values) else ["flag"])
    code = ["code"] if all(map(_CODE.fullmatch, values)) else []
    for kind, fits in (("clock", cells.clock), ("date", cells.calendar_date), ("number", cells.number)):
        if all(fits(value) is not None for value in values):
            return frozenset([kind, *code] if kind == "number" else [kind])
    # Most is enough for a price, so that one mistyped amount is reported and doesn't hide the column.
    if 2 * sum(cells.price(value) is not None for value in values) >= len(values):
        return frozenset(["money", *code])
    if all(map(_SIZE.fullmatch, values)):
        return frozenset(["size"])
    if code or sum(value.count(" ") for value in values) > 5 * len(values):
        return frozenset(code or ["prose"])
    return frozenset(["text", "titled"] if 2 * sum(1 for v in values if _TITLED.search(v)) >= len(values) else ["text"])


def _texts(cell: Any) -> Iterable[str]:
    for part in cell if isinstance(cell, list | tuple) else (cell,):
        if isinstance(part, str) or (isinstance(part, int | float) and abs(part) < 1e18):
            value = tidy(str(part)[:_SAMPLED_CHARACTERS] if isinstance(part, str | bool) else part)
            if value is not None:
                yield str(value)


def sample(items: Iterable[Mapping[str, Any]]) -> dict[str, list[str]]:
    """Distinct values under the first spelling of each column's name."""
    by_spelling: defaultdict[Any, dict[Any, Any]] = defaultdict(dict)
    for item in items:
        for column, cell in item.items():
            if len(seen := by_spelling[column]) < _SAMPLED_VALUES:
                seen[cell if type(cell) is str else repr(cell)] = cell
        if len(by_spelling) > 10 * limits.ATTRIBUTES:
            break
    columns: dict[str, dict[str, None]] = {}
    first_spellings: dict[str, str] = {}
    for column, seen in by_spelling.items():
        if len(name := str(column)) > limits.NAME_CHARACTERS:
            raise RefexpError(f"the name {name!r:.40}... is over the limit of {limits.NAME_CHARACTERS} characters")
        values = columns.setdefault(first_spellings.setdefault(words_of(name), name), {})
        values.update((text, None) for cell in seen.values() for text in _texts(cell))
        if len(columns) > limits.ATTRIBUTES:
            raise RefexpError(f"more than the limit of {limits.ATTRIBUTES} attributes")
    return {name: list(values) for name, values in columns.items()}
