"""Rows under a header, as CSV files and workbooks have them."""

import csv
import io
import re
from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice, zip_longest
from typing import Any

from nlg_refexp.catalog.cell_values import as_cell
from nlg_refexp.catalog.conventions import conventions
from nlg_refexp.catalog.table import Note, Table, is_blank, text_of
from nlg_refexp.catalog.workbooks import visible_sheets
from nlg_refexp.english import cells
from nlg_refexp.errors import RefexpError, located
from nlg_refexp.schema import limits
from nlg_refexp.schema.base import visible
from nlg_refexp.schema.domain import words_of

_ROWS_ABOVE_HEADER = 30
_ROWS_AT_ONCE = 500
_SHARED_CELLS = 20_000  # per column
_NO_HEADER = "no header row; the first row must name the columns, as in `name,color,price`"


def _is_no_price(cell: str) -> bool:
    return bool(re.fullmatch(conventions("tables")["no_price"], words_of(cell)))


def _known_names(row: Sequence[str]) -> int:
    names = [words_of(cell) for cell in row if not _is_no_price(cell)]
    return sum(1 for name in names if re.fullmatch(conventions("tables")["header_words"], name))


def _amounts(row: Sequence[str]) -> int:
    return sum(1 for cell in row if (cells.price(cell) and cell.lower() != "free") or _is_no_price(cell))


def _is_surely_header(filled: int, width: int, known: int, amounts: int) -> bool:
    return (known > max(amounts, 1) and filled > 2) or known == filled == width > 1


def _header_index(rows: Sequence[Sequence[str]]) -> int | None:
    """Rows above the header are titles. It holds names and no amounts, and is not much narrower than the rest."""
    filled = [[cell[: limits.NAME_CHARACTERS] for cell in row if cell] for row in rows]
    width = max(map(len, filled), default=0)
    narrowest = max(width / 2, min(width, 2))
    scores: dict[int, tuple[bool, bool]] = {}
    for index, names in enumerate(filled):
        known, amounts = _known_names(names), _amounts(names)
        is_item = amounts > 0 and len(names) > narrowest
        if is_item and any(len(filled[above]) >= len(names) for above in scores):
            break  # however much a row below looks like a header, to take it would lose this one
        if _is_surely_header(len(names), width, known, amounts):
            return index
        if len(names) >= narrowest and not amounts and (known or any(map(_amounts, filled[index + 1 :]))):
            scores[index] = (known > 0, len(names) == width)
    return max(scores, key=scores.__getitem__, default=None)


def _notes_above(rows: Sequence[Sequence[str]], counted_in: str) -> list[Note]:
    """A title goes without saying, but a row of several cells might have been an item."""
    numbers = [number for number, row in enumerate(rows, 1) if sum(map(bool, row)) > 2]
    return [Note("skipped", f"{counted_in} {number}", "it stands above the header") for number in numbers]


def _names(header: Sequence[str]) -> list[str]:
    """The columns' names. One that a shop's export repeats is read only the first time."""
    names, seen = [], set()
    for name in map(visible, header):
        words = words_of(name)
        if name and words in seen and not re.fullmatch(conventions("tables")["repeated_columns"], words):
            raise RefexpError(f"two columns are called {words!r:.60}")
        names.append("" if words in seen else name)
        seen.update([words] if name else [])
    return names


def _columns(rows: Iterator[Sequence[Any]], width: int) -> list[list[Any]]:
    """Equal cells of a column become one object."""
    columns: list[list[Any]] = [[] for _ in range(width)]
    shared: list[dict[Any, Any]] = [{} for _ in range(width)]
    while chunk := list(islice(rows, _ROWS_AT_ONCE)):
        parts = zip_longest(*chunk, fillvalue="")
        for column, seen in zip(columns, shared, strict=True):
            part = next(parts, None) or [""] * len(chunk)
            column += map(seen.setdefault, part, part) if len(seen) < _SHARED_CELLS else map(seen.get, part, part)
    return columns


def _table(header: Sequence[str], rows: Iterator[Sequence[Any]], numbers: Sequence[int], counted_in: str) -> Table:
    """`numbers` is filled as `rows` is read."""
    names = _names(header)
    columns = _columns(rows, len(names))
    table = Table({name: column for name, column in zip(names, columns, strict=True) if name}, numbers, counted_in)
    for name, column in zip(header[1:], columns[1:], strict=True):  # an unnamed first column only numbers the rows
        row = None if visible(name) else next((row for row, cell in enumerate(column) if not is_blank(cell)), None)
        if row is not None:
            raise RefexpError(f"{table.place(row)}: a column with values has no name in the header")
    return table


@contextmanager
def _long_cells() -> Iterator[None]:
    """The csv module refuses a cell of over 128 KiB, which a product's web page can be."""
    before = csv.field_size_limit(limits.FILE_BYTES)
    try:
        yield
    finally:
        csv.field_size_limit(before)


def _separator(line: str) -> str:
    return max(",;\t|", key=re.sub(r'"[^"]*"', "", line).count)


def _top_cells(line: str) -> list[str]:
    return [cell.strip('" \n') for cell in re.sub(r'"[^"]*"', _unsplit, line).split(_separator(line))]


def _unsplit(quoted: re.Match[str]) -> str:
    return re.sub("[,;\t|]", "", quoted[0])


def _csv_rows(reader: Any, header: list[str], numbers: "array[int]", above: int) -> Iterator[list[str]]:
    width = max((place for place, name in enumerate(header, 1) if name.strip()), default=0)
    for row in reader:
        if not "".join(row).strip() or row == header:
            continue
        if len(row) > width and "".join(row[width:]).strip():
            raise RefexpError(
                f"line {reader.line_num + above}: more cells than the header has; "
                f"put quotes round a value with {reader.dialect.delimiter!r}"
            )
        numbers.append(reader.line_num + above)
        yield row


def csv_table(data: bytes) -> Table:
    """`data` is UTF-8."""
    lines = io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig")
    top = [line[: limits.ATTRIBUTES * limits.NAME_CHARACTERS] for line in islice(lines, _ROWS_ABOVE_HEADER)]
    if not "".join(top).strip():
        raise RefexpError("the file is empty")
    top_rows = [_top_cells(line) for line in top]
    above = _header_index(top_rows)
    if above is None:
        raise RefexpError(_NO_HEADER)
    lines.seek(0)
    reader = csv.reader(
        islice(lines, above, None), delimiter=_separator(top[above]), skipinitialspace=True, strict=True
    )
    numbers = array("L")
    try:
        with _long_cells():
            header = next(reader)
            with located(f"line {above + 1}"):
                _names(header)
            table = _table(header, _csv_rows(reader, header, numbers, above), numbers, "line")
    except csv.Error as error:
        line = reader.line_num + above
        raise RefexpError(f"line {line}: {error}; check the quotes on this line and above it") from None
    table.notes += _notes_above(top_rows[:above], "line")
    return table


def workbook_table(data: bytes, suffix: str) -> Table:
    """The first visible sheet that has a header, and any others with the same header."""
    header: list[str] = []
    rows, numbers, notes = [], [], []
    for name, sheet in visible_sheets(data, suffix):
        top = [list(map(text_of, row)) for row in sheet[:_ROWS_ABOVE_HEADER]]
        above = _header_index(top)
        if above is None or top[above] != (header or top[above]) or (not header and len(top[above]) < 2):
            notes += [Note("skipped", f"sheet {name!r}", "it doesn't have the catalogue's header")] if sheet else []
            continue
        header = top[above]
        notes += _notes_above(top[:above], "row")
        for number, row in enumerate(sheet[above + 1 :], above + 2):
            if row != sheet[above] and not all(map(is_blank, row)):
                rows.append(list(map(as_cell, row)))
                numbers.append(number)
    if not header:
        raise RefexpError(_NO_HEADER)
    table = _table(header, iter(rows), numbers, "row")
    table.notes += notes
    return table
