"""Catalogue files: CSV as spreadsheets save it, YAML and JSON."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from nlg_refexp.catalog.inference import conventions
from nlg_refexp.errors import RefexpError, located
from nlg_refexp.schema import limits
from nlg_refexp.schema.base import visible
from nlg_refexp.schema.domain import words_of
from nlg_refexp.storage import documents, files

_ROWS_ABOVE_HEADER = 30
_TOTAL = re.compile(r"(grand |sub ?)?totals?:?", re.IGNORECASE)


class Row(NamedTuple):
    id: str
    cells: Mapping[str, Any]
    line: int | None = None

    @property
    def place(self) -> str:
        return f"line {self.line}, item {self.id!r:.80}" if self.line else f"item {self.id!r:.80}"


@lru_cache(maxsize=256)
def _id_column(columns: tuple[Any, ...]) -> Any:
    """`id`, or failing that a column such as `sku`."""
    names = {column: words_of(str(column)[: limits.NAME_CHARACTERS]) for column in columns}
    patterns = conventions()["id_columns"]
    return next((column for p in patterns for column, words in names.items() if re.fullmatch(p, words)), None)


def _id(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    item = str(value).strip() if isinstance(value, str | int | float) and value == value else ""
    if not item:
        raise RefexpError("an item has no id")
    return item


def _reader(lines: Iterable[str], separator: str) -> Any:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)


def _header(lines: Iterable[str]) -> tuple[str, int]:
    """The separator, and the index of the line with the id column. Lines above it are titles."""
    found = []
    for index, line in enumerate(islice(lines, _ROWS_ABOVE_HEADER)):
        line = line[: limits.ATTRIBUTES * limits.NAME_CHARACTERS]
        separator = max(",;\t|", key=re.sub(r'"[^"]*"', "", line).count)
        names = tuple(filter(None, (name.strip('" \n') for name in line.split(separator))))
        if len(names) > 1 and _id_column(names):
            if len(names) > 2 or "id" in map(words_of, names):
                return separator, index
            found.append((separator, index))  # perhaps a title, such as "Store ID,12"
    if not found:
        raise RefexpError("no header row with an `id` column and at least one other")
    return found[0]


def _csv_rows(text: str) -> Iterator[Row]:
    if not text.strip():
        raise RefexpError("the file is empty")
    lines = io.StringIO(text, newline=None)
    separator, titles = _header(lines)
    lines.seek(0)
    reader = _reader(islice(lines, titles, None), separator)
    try:
        header = [visible(name) for name in next(reader)]
        names = Counter(words_of(name) for name in header if name)
        if twice := [name for name, count in names.items() if count > 1]:
            raise RefexpError(f"two columns are called {twice[0]!r:.60}")
        id_column = _id_column(tuple(header))
        # An unnamed first column only numbers the rows.
        unnamed = [place for place, name in enumerate(header) if place and not name]
        width = max((place for place, name in enumerate(header, 1) if name), default=0)
        for row in reader:
            if not "".join(row).strip() or row == header:
                continue
            if len(row) > width and "".join(row[width:]).strip():
                raise RefexpError(f"more cells than the header has; put quotes round a value with {separator!r}")
            if unnamed and any(row[place].strip() for place in unnamed[: len(row)] if place < len(row)):
                raise RefexpError("a column with values has no name in the header")
            cells = dict(zip(header, row, strict=False))
            cells.pop("", None)
            item = _id(visible(cells.pop(id_column, "")))
            if not any(map(str.strip, cells.values())):
                raise RefexpError(f"{item!r:.60} has no attributes; remove the row if it is a note")
            if _TOTAL.fullmatch(item):
                raise RefexpError(f"{item!r} looks like a row of totals; remove it")
            yield Row(item, cells, reader.line_num + titles)
    except (csv.Error, RefexpError) as error:
        hint = "; check the quotes on this line and above it" if isinstance(error, csv.Error) else ""
        raise RefexpError(f"line {reader.line_num + titles}: {error}{hint}") from None


def _unwrapped(data: Mapping[Any, Any]) -> Any:
    """The items in {"products": [...], "count": 2} or {"items": {...}}."""
    lists = [value for value in data.values() if isinstance(value, list) and all(isinstance(v, Mapping) for v in value)]
    if len(filled := [value for value in lists if value] or lists) == 1:
        return filled[0]
    inner = data.get("items") if len(data) == 1 else None
    return inner if isinstance(inner, Mapping) and all(isinstance(v, Mapping) for v in inner.values()) else data


def rows_of(data: Any) -> Iterator[Row]:
    """Rows from a mapping of id to attributes, or a list of mappings that each hold an id."""
    if isinstance(data, Mapping):
        data = _unwrapped(data)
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
                column = "id" if "id" in cells else _id_column(tuple(cells))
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
