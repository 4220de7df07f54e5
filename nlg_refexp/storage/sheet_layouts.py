"""What calamine does not tell of a zipped workbook: how far each sheet reaches, and its cells' number formats."""

import io
import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from xml.parsers import expat
from zipfile import BadZipFile, ZipFile

from nlg_refexp.errors import RefexpError
from nlg_refexp.schema import limits

Position = tuple[int, int]  # a row and a column, from 0
_Attributes = dict[str, str]
_BUILT_IN_FORMATS = {"9": "0%", "10": "0.00%"}  # the built-in currency formats name no currency
_FILE_FAULTS = (BadZipFile, zlib.error, expat.ExpatError, EOFError, OSError, LookupError, RuntimeError, ValueError)


@dataclass
class SheetLayout:
    height: int = 0
    width: int = 0
    formats: dict[Position, str] = field(default_factory=dict)  # Excel's codes, for those that show more than digits
    merges: list[tuple[Position, Position]] = field(default_factory=list)

    def reach(self, height: int, width: int) -> None:
        """Checked first, because calamine takes memory for every empty cell up to the last filled one."""
        if height > self.height or width > self.width:
            self.height, self.width = max(height, self.height), max(width, self.width)
            check_cells(self.height * self.width)


def check_cells(count: int) -> None:
    if count > limits.WORKBOOK_CELLS:
        raise RefexpError(
            f"more than the limit of {limits.WORKBOOK_CELLS:,} cells; delete any that stand far from the table"
        )


def _refuse_entity(*_: object) -> None:
    raise RefexpError("XML entities are not allowed")


def _scan(book: ZipFile, part: str, visit: Callable[[str, _Attributes], None]) -> None:
    """Stream the elements of one part, named without their prefixes."""
    names = {name.lower().replace("\\", "/"): name for name in book.namelist()}
    parser = expat.ParserCreate()
    parser.StartElementHandler = lambda tag, attributes: visit(tag.rpartition(":")[2], attributes)
    parser.EntityDeclHandler = _refuse_entity
    if part.lower() in names:
        with book.open(names[part.lower()]) as file:
            parser.ParseFile(file)


def _elements(book: ZipFile, part: str, *tags: str) -> list[tuple[str, _Attributes]]:
    found: list[tuple[str, _Attributes]] = []
    _scan(book, part, lambda tag, attributes: found.append((tag, attributes)) if tag in tags else None)
    return found


@cache
def _column_number(letters: str) -> int:
    """
    >>> [_column_number(letters) for letters in ("A", "Z", "AA")]
    [1, 26, 27]
    """
    if not re.fullmatch("[A-Za-z]{1,3}", letters):
        raise ValueError(f"no column is called {letters!r:.20}")
    return sum((int(letter, 36) - 9) * 26**place for place, letter in enumerate(reversed(letters)))


def _formats_by_style(book: ZipFile) -> dict[str, str]:
    codes = dict(_BUILT_IN_FORMATS)
    styles: list[str] = []
    for tag, attributes in _elements(book, "xl/styles.xml", "numFmt", "cellXfs", "xf", "dxfs"):
        if tag == "dxfs":  # the formats of conditional styles follow
            break
        if tag == "numFmt":
            codes[attributes["numFmtId"]] = attributes["formatCode"]
        elif tag == "cellXfs":  # those before it were named styles, which no cell points to
            styles.clear()
        else:
            styles.append(codes.get(attributes.get("numFmtId", ""), ""))
    return {str(style): code for style, code in enumerate(styles) if code.strip("#0,.")}


class _ExcelScanner:
    def __init__(self, formats: dict[str, str]) -> None:
        self.layout = SheetLayout()
        self._formats = formats
        self._row = self._column = 0
        self._style = ""

    def visit(self, tag: str, attributes: _Attributes) -> None:
        if tag == "c":
            self._style = attributes.get("s", "0")
            if address := attributes.get("r"):
                letters = address.rstrip("0123456789")
                self._row, self._column = int(address[len(letters) :]), _column_number(letters)
            else:
                self._column += 1
        elif tag in ("v", "is"):
            self.layout.reach(self._row, self._column)
            if self._style in self._formats:
                self.layout.formats[self._row - 1, self._column - 1] = self._formats[self._style]
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0


def _excel_layouts(book: ZipFile) -> dict[str, SheetLayout]:
    links = _elements(book, "xl/_rels/workbook.xml.rels", "Relationship")
    parts = {link["Id"]: "xl/" + link["Target"].removeprefix("/").removeprefix("xl/") for _, link in links}
    formats, layouts = _formats_by_style(book), {}
    for _, sheet in _elements(book, "xl/workbook.xml", "sheet"):
        if sheet.get("state", "visible") == "visible":
            link = next((value for name, value in sheet.items() if name.endswith(":id")), "")
            scanner = _ExcelScanner(formats)
            _scan(book, parts[link], scanner.visit)
            layouts[sheet["name"]] = scanner.layout
    return layouts


class _OpenDocumentScanner:
    def __init__(self) -> None:
        self.layouts: dict[str, SheetLayout] = {}
        self._layout = SheetLayout()
        self._rows = self._columns = range(0)  # one element may stand for a run of equal ones

    def visit(self, tag: str, attributes: _Attributes) -> None:
        if tag == "table":
            self._layout = self.layouts.setdefault(attributes.get("table:name", ""), SheetLayout())
            self._rows = range(0)
        elif tag == "table-row":
            count = int(attributes.get("table:number-rows-repeated", 1))
            self._rows, self._columns = range(self._rows.stop, self._rows.stop + count), range(0)
        elif tag in ("table-cell", "covered-table-cell"):
            count = int(attributes.get("table:number-columns-repeated", 1))
            self._columns = range(self._columns.stop, self._columns.stop + count)
            if "office:value-type" in attributes:
                self._note_cell(attributes)

    def _note_cell(self, attributes: _Attributes) -> None:
        self._layout.reach(self._rows.stop, self._columns.stop)
        top, left = self._rows.start, self._columns.start
        if (height := int(attributes.get("table:number-rows-spanned", 1))) > 1:
            self._layout.merges.append(((top, left), (top + height - 1, left)))
        is_percentage = attributes["office:value-type"] == "percentage"
        if is_percentage or "office:currency" in attributes:
            code = "0%" if is_percentage else f'0 "{attributes["office:currency"]}"'
            self._layout.formats.update({(row, column): code for row in self._rows for column in self._columns})


def sheet_layouts(data: bytes) -> dict[str, SheetLayout]:
    """By sheet name. The old .xls format is no zip file, and gives none."""
    if not data.startswith(b"PK"):
        return {}
    try:
        with ZipFile(io.BytesIO(data)) as book:
            if sum(part.file_size for part in book.infolist()) > limits.WORKBOOK_BYTES:
                raise RefexpError(f"larger, once unzipped, than the limit of {limits.WORKBOOK_BYTES >> 20} MiB")
            scanner = _OpenDocumentScanner()
            _scan(book, "content.xml", scanner.visit)
            layouts = scanner.layouts or _excel_layouts(book)
    except RefexpError:
        raise
    except _FILE_FAULTS as error:
        raise RefexpError(f"not a workbook that can be read: {error!s:.200}") from None
    check_cells(sum(layout.height * layout.width for layout in layouts.values()))
    return layouts
