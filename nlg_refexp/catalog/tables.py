"""Catalogue files: CSV as spreadsheets save it, YAML and JSON."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from nlg_refexp import documents, files
from nlg_refexp.catalog.cleaning import tidy
from nlg_refexp.catalog.inference import conventions
from nlg_refexp.errors import RefexpError, located
from nlg_refexp.schema.domain import words_of

_ROWS_ABOVE_HEADER = 30


class Row(NamedTuple):
    id: str
    cells: Mapping[str, Any]
    line: int | None = None

    @property
    def place(self) -> str:
        return f"line {self.line}, item {self.id!r}" if self.line else f"item {self.id!r}"


def _id_column(columns: Iterable[Any]) -> Any:
    """`id`, or failing that a column such as `sku`."""
    names = [column for column in columns if re.fullmatch(conventions()["id_columns"], words_of(str(column)))]
    return min(names, key=lambda name: (words_of(name) != "id", "id" not in name.lower()), default=None)


def _id(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if not isinstance(value, str | int | float) or not str(value).strip():
        raise RefexpError("an item has no id")
    return str(value).strip()


def _reader(text: str, separator: str) -> Any:
    return csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=True)


def _header(text: str) -> tuple[str, int]:
    """The separator, and the index of the line with the id column. Lines above it are titles."""
    for index, line in enumerate(islice(io.StringIO(text, newline=None), _ROWS_ABOVE_HEADER)):
        for separator in ",;\t|":
            names = [name.strip('" \n') for name in line.split(separator)]
            if sum(map(bool, names)) > 1 and _id_column(names):
                return separator, index
    raise RefexpError("no header row with an `id` column and at least one other")


def _csv_rows(text: str) -> Iterator[Row]:
    separator, titles = _header(text)
    reader = _reader("".join(islice(io.StringIO(text, newline=None), titles, None)), separator)
    try:
        header = [" ".join(name.split()) for name in next(reader)]
        names = [words_of(name) for name in header if name]
        if len(set(names)) < len(names):
            twice = next(name for name in names if names.count(name) > 1)
            raise RefexpError(f"two columns are called {twice!r}")
        id_column = _id_column(header)
        for row in reader:
            if not "".join(row).strip() or row == header:
                continue
            cells = dict(zip(header, row, strict=False))
            unnamed = [cell for name, cell in zip(header, row, strict=False) if not name] if "" in cells else []
            if "".join(row[len(header) :]).strip():
                raise RefexpError(f"more cells than the header has; put quotes round a value with {separator!r}")
            if "".join(unnamed[header[0] == "" :]).strip():  # an unnamed first column only numbers the rows
                raise RefexpError("a column with values has no name in the header")
            cells.pop("", None)
            item = _id(cells.pop(id_column, None))
            if all(tidy(cell) is None for cell in cells.values()):
                raise RefexpError(f"{item!r:.60} has no attributes; remove the row if it is a note")
            yield Row(item, cells, reader.line_num + titles)
    except (csv.Error, RefexpError) as error:
        raise RefexpError(f"line {reader.line_num + titles}: {error}") from None


def rows_of(data: Any) -> Iterator[Row]:
    """Rows from a mapping of id to attributes, or a list of mappings that each hold an id."""
    if isinstance(data, Mapping) and len(data) == 1:
        [(key, inner)] = data.items()
        by_id = key == "items" and isinstance(inner, Mapping) and all(isinstance(v, Mapping) for v in inner.values())
        if by_id or isinstance(inner, list):
            data = inner
    if isinstance(data, Mapping):
        for item, cells in data.items():
            if not isinstance(cells, Mapping):
                raise RefexpError(f"item {item!r:.60}: expected a mapping of attributes")
            yield Row(_id(item), {k: v for k, v in cells.items() if k != "id"} if "id" in cells else cells)
    elif isinstance(data, Iterable) and not isinstance(data, str | bytes):
        for number, cells in enumerate(data, 1):
            with located(f"entry {number}"):
                if not isinstance(cells, Mapping):
                    raise RefexpError("expected a mapping of attributes")
                column = "id" if "id" in cells else _id_column(cells)
                item = _id(cells.get(column))
            yield Row(item, {k: v for k, v in cells.items() if k != column})
    else:
        raise RefexpError("a catalogue is a list of items, or a mapping from id to attributes")


def read_rows(path: Path) -> list[Row]:
    suffix = path.suffix.lower()
    if suffix in (".yaml", ".yml", ".json"):
        rows = rows_of(documents.read_document(path))
    elif suffix in (".csv", ".tsv", ".txt"):
        rows = _csv_rows(files.read_text(path))
    else:
        raise RefexpError(f"{path}: a catalogue is a CSV, YAML or JSON file")
    with located(path):
        found = list(rows)
        if not found:
            raise RefexpError("the catalogue has no items")
        return found
