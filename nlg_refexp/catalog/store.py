"""A catalogue's typed items, held by column. Work on a value is done once, however many items have it."""

import gc
from array import array
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import count, repeat
from typing import Any, NamedTuple

from nlg_refexp.meaning.values import Item, Value


@contextmanager
def building() -> Iterator[None]:
    """All that is built here is kept, so the garbage collector would go over it again and again for nothing."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class Coded(NamedTuple):
    """A column in which each row has a code: its value's place in `values`. None stands for an unknown value.

    Two codes may have equal values, as when the cells were "Red" and "red".

    >>> Coded.of(["red", None, "red"])
    Coded(values=['red', None], codes=array('B', [0, 1, 0]))
    """

    values: list[Any]
    codes: "array[int]"

    @classmethod
    def of(cls, cells: Iterable[Hashable]) -> "Coded":
        code_of: defaultdict[Hashable, int] = defaultdict(count().__next__)
        codes = list(map(code_of.__getitem__, cells))
        return cls(list(code_of), array("B" if len(code_of) <= 256 else "I", codes))

    def with_values(self, values: Iterable[Any]) -> "Coded":
        """The same rows, with a new value for each code."""
        return Coded(list(values), self.codes)

    def by_row(self) -> Iterator[Any]:
        return map(self.values.__getitem__, self.codes)

    def is_empty(self) -> bool:
        return all(value is None for value in self.values)


def combinations(columns: Mapping[str, Coded], names: Iterable[str], size: int) -> Coded:
    """A column of `size` rows whose values are items cut down to these attributes."""
    chosen = {name: columns[name] for name in names if name in columns}
    combined = Coded.of(zip(*(column.codes for column in chosen.values()), strict=True) if chosen else repeat((), size))
    return combined.with_values(
        {
            name: value
            for (name, column), code in zip(chosen.items(), codes, strict=True)
            if (value := column.values[code]) is not None
        }
        for codes in combined.values
    )


class ItemStore(Mapping[str, Item]):
    """Items by id. Each is put together when it is asked for."""

    def __init__(self, ids: Sequence[str], columns: Mapping[str, Coded]) -> None:
        self.ids = ids
        self.columns = {name: column for name, column in columns.items() if not column.is_empty()}
        self._named_columns = [(name, *column) for name, column in self.columns.items()]

    @cached_property
    def row_of(self) -> dict[str, int]:
        return dict(zip(self.ids, count()))

    def column(self, attribute: str) -> Coded:
        return self.columns.get(attribute) or Coded([None], array("B", bytes(len(self))))

    def at(self, row: int) -> Item:
        return {name: value for name, values, codes in self._named_columns if (value := values[codes[row]]) is not None}

    def value(self, item: str, attribute: str) -> Value | None:
        """One value, without putting the item together. None for an item that is not here."""
        row, column = self.row_of.get(item), self.columns.get(attribute)
        return None if row is None or column is None else column.values[column.codes[row]]

    def __getitem__(self, item: str) -> Item:
        return self.at(self.row_of[item])

    def __contains__(self, item: object) -> bool:
        return item in self.row_of

    def __iter__(self) -> Iterator[str]:
        return iter(self.ids)

    def __len__(self) -> int:
        return len(self.ids)
