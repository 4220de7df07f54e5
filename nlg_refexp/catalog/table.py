"""A catalogue as its source has it, held by column so that equal cells are read only once."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import compress
from typing import Any, Literal, NamedTuple

from nlg_refexp.errors import RefexpError
from nlg_refexp.schema import limits
from nlg_refexp.schema.domain import words_of


class Note(NamedTuple):
    """Something in the source that was not taken as it stood."""

    kind: Literal["skipped", "merged", "unread", "doubtful", "lapsed"]
    place: str
    reason: str

    def __str__(self) -> str:
        return f"{self.place}: {self.reason}"


def is_blank(cell: Any) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


def text_of(cell: Any) -> str:
    """A cell as text. A workbook holds the id 101 as 101.0."""
    if isinstance(cell, str):
        return cell.strip()
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    return "" if cell is None else str(cell).strip()


@dataclass
class Table:
    columns: dict[str, list[Any]]  # all of one length; every cell is hashable
    numbers: Sequence[int]  # each row's place in the source
    counted_in: str = "line"  # what those numbers count
    ids: list[str] | None = None
    id_column: str = ""
    id_source: str = "the keys"  # for a person to read
    noun: str | None = None  # what the source calls its items
    platform: str | None = None
    priced_on: date | None = None  # if a sale in it has dates
    meanings: dict[str, str] = field(default_factory=dict)  # the usual name for a column; "" if it is withheld
    options: set[str] = field(default_factory=set)  # columns that a shop shows its customers to choose by
    made: set[str] = field(default_factory=set)  # columns that the source doesn't have by that name
    held_back: dict[str, frozenset[str]] = field(default_factory=dict)  # unknown states that are taken as off sale
    notes: list[Note] = field(default_factory=list)

    @classmethod
    def of(cls, records: Iterable[Mapping[str, Any]]) -> "Table":
        columns: dict[str, list[Any]] = {}
        count = 0
        for count, record in enumerate(records, 1):
            for name, cell in record.items():
                if name not in columns and len(columns) > 10 * limits.ATTRIBUTES:
                    raise RefexpError(f"more than the limit of {limits.ATTRIBUTES} attributes")
                cells = columns.setdefault(name, [])
                if len(cells) < count - 1:
                    cells += [None] * (count - 1 - len(cells))
                cells.append(cell)
        for cells in columns.values():
            cells += [None] * (count - len(cells))
        return cls(columns, range(1, count + 1), "entry")

    def __len__(self) -> int:
        return len(self.numbers)

    def place(self, row: int) -> str:
        where = [f"{self.counted_in} {self.numbers[row]}"] if self.counted_in else []
        return ", ".join(where + ([f"item {self.ids[row]!r:.80}"] if self.ids else []))

    def words(self, column: str) -> str:
        """What a column is taken to hold."""
        return self.meanings[column] if column in self.meanings else words_of(column[: limits.NAME_CHARACTERS])

    def named(self, pattern: str) -> list[str]:
        """The columns whose own names, in lower-case words, fit a pattern."""
        return [name for name in self.columns if re.fullmatch(pattern, words_of(name[: limits.NAME_CHARACTERS]))]

    def holding(self, pattern: str) -> list[str]:
        """The columns whose meanings fit a pattern."""
        return [name for name in self.columns if re.fullmatch(pattern, self.words(name))]

    def is_empty(self, column: str) -> bool:
        return all(map(is_blank, self.columns[column]))

    def texts(self, pattern: str) -> list[str]:
        """The cells of the first column of such a name, or empty ones if there is none."""
        found = self.named(pattern)
        if not found:
            return [""] * len(self)
        return [cell.strip() if type(cell) is str else text_of(cell) for cell in self.columns[found[0]]]

    def make(self, name: str) -> list[Any]:
        """The cells of a column of our own making, which is added if need be."""
        if name not in self.columns:
            self.columns[name] = [None] * len(self)
            self.made.add(name)
        return self.columns[name]

    def drop(self, reasons: Mapping[int, str], kind: Literal["skipped", "merged"] = "skipped") -> None:
        """Leave out some rows, and note why."""
        if not reasons:
            return
        self.notes += [Note(kind, self.place(row), reason) for row, reason in sorted(reasons.items())]
        is_kept = [row not in reasons for row in range(len(self))]
        self.columns = {name: list(compress(cells, is_kept)) for name, cells in self.columns.items()}
        self.numbers = list(compress(self.numbers, is_kept))
        self.ids = self.ids and list(compress(self.ids, is_kept))
