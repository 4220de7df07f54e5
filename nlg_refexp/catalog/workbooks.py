"""A workbook's sheets as rows of cells, with the currency or unit that a cell's format shows."""

import io
import re
import sys
from decimal import Decimal
from functools import lru_cache
from typing import Any

from nlg_refexp.english import cells
from nlg_refexp.errors import RefexpError

Rows = list[list[Any]]

# In a format's code: quoted text, an escaped character, [$€-407], other brackets, padding, or any one character.
_FORMAT_PART = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|(.)')
_DIGITS = re.compile(r"(?:[#0?][#0?,. ]*)?[#0?]\.?|General")


@lru_cache(maxsize=1024)
def _template(code: str) -> str | None:
    """How a format for money or a measure shows a number; None for any other format.

    >>> [_template(code) for code in ('"£"#,##0.00', '#,##0 [$€-407];[Red]-0', '0.0" kg"', '0.00', '"No. "0')]
    ['£{}', '{} €', '{} kg', None, None]
    """
    shown = "".join(map("".join, _FORMAT_PART.findall(code[:255]))).partition(";")[0]
    template = _DIGITS.sub("{}", shown, count=1).partition(",")[0].strip()  # 0,"k" shows thousands; the cell is whole
    example = template.replace("{}", "7")
    price = cells.price(example)
    is_money = price and price.mark and price.amount == 7
    return template if "{}" in template and (is_money or cells.measure(example)) else None


def _as_shown(cell: Any, code: str) -> Any:
    if type(cell) not in (int, float) or not abs(cell) < 1e15:
        return cell
    number = Decimal(f"{cell:.15g}")  # all that a spreadsheet keeps
    if re.fullmatch(r"[#0,.]+\\? ?%", code.partition(";")[0]):
        return f"{(number * 100).normalize():f}%"
    if (template := _template(code)) is None:
        return cell
    if abs(number) >= 1 and len(f"{number:f}".partition(".")[2]) > 6:  # what a formula left, as in 250 / 3
        number = round(number, 2)
    digits = f"{number:f}0" if number.as_tuple().exponent == -3 else f"{number:f}"  # 1.125 would be in doubt
    return template.replace("{}", digits)


def _fill_merged(rows: Rows, merges: list[tuple[tuple[int, int], tuple[int, int]]]) -> None:
    """A cell that is merged down several rows holds for each of them."""
    for (top, column), (bottom, _) in merges:
        for row in rows[top + 1 : bottom + 1]:
            row[column : column + 1] = rows[top][column : column + 1]


def _read_sheets(data: bytes, *, has_merges: bool) -> dict[str, tuple[Rows, list[Any] | None]]:
    """The cells and the merged ranges of each sheet that is not hidden."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    # The release for Python 3.10 has no such option, and reads merged ranges wherever it can.
    options = {"load_merged_cells": has_merges} if sys.version_info >= (3, 11) else {}
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        return {
            sheet.name: (sheet.to_python(skip_empty_area=False), sheet.merged_cell_ranges if has_merges else None)
            for sheet in (book.get_sheet_by_name(name, **options) for name in names)
        }
    except BaseException as error:
        # A panic in the library's Rust, as on a date out of range, is no Exception, and its class can't be imported.
        if not isinstance(error, CalamineError | OverflowError) and type(error).__name__ != "PanicException":
            raise
        raise RefexpError(f"not a workbook that can be read: {error!s:.200}") from None


def visible_sheets(data: bytes, suffix: str) -> list[tuple[str, Rows]]:
    from nlg_refexp.storage.sheet_layouts import SheetLayout, sheet_layouts

    layouts = sheet_layouts(data)
    sheets = _read_sheets(data, has_merges=suffix != ".ods")  # calamine reads none from that format
    for name, (rows, merges) in sheets.items():
        layout = layouts.get(name, SheetLayout())
        for (row, column), code in layout.formats.items():
            if 0 <= row < len(rows) and 0 <= column < len(rows[row]):
                rows[row][column] = _as_shown(rows[row][column], code)
        _fill_merged(rows, merges or layout.merges)
    return [(name, rows) for name, (rows, _) in sheets.items()]
