"""Reading a catalogue from any of its sources."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from nlg_refexp.catalog import grids
from nlg_refexp.catalog.ids import id_columns, id_text
from nlg_refexp.catalog.records import records_table
from nlg_refexp.catalog.table import Table
from nlg_refexp.errors import RefexpError, located
from nlg_refexp.schema.domain import Domain
from nlg_refexp.storage import documents, files

_FEED_NAMESPACE = "{http://base.google.com/ns/1.0}"


class Row(NamedTuple):
    id: str
    cells: Mapping[str, Any]


def rows_of(records: list[Mapping[str, Any]]) -> Iterator[Row]:
    """Rows that are taken as they stand. Each holds its id."""
    for cells in records:
        column = next(iter(id_columns(tuple(map(str, cells)))), "")
        if not (item := id_text(cells.get(column))):
            raise RefexpError("an item has no id")
        yield Row(item, {name: cell for name, cell in cells.items() if name != column})


def _feed_items(data: bytes) -> list[dict[str, str]]:
    """The items of a Google Merchant feed, in RSS or Atom."""
    from xml.etree import ElementTree

    if b"<!ENTITY" in data:
        raise RefexpError("XML entities are not allowed")
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise RefexpError(f"not valid XML: {error}") from None
    items = [element for element in root.iter() if element.find(f"{_FEED_NAMESPACE}id") is not None]
    if not items:
        raise RefexpError("the only XML that is read as a catalogue is a Google Merchant feed")
    return [{part.tag.rpartition("}")[2]: part.text or "" for part in reversed(item)} for item in items]


def _json_lines(path: Path) -> Iterator[Any]:
    for number, line in files.read_lines(path):
        with located(f"{path}, line {number}"):
            yield from [documents.parse_json(line)] if line.strip() else []


def read_table(path: Path, domain: Domain | None) -> Table:
    suffix = path.suffix.lower()
    if suffix in (".yaml", ".yml", ".json", ".jsonl"):
        records = list(_json_lines(path)) if suffix == ".jsonl" else documents.read_document(path)
        with located(path):
            return records_table(records, domain)
    if suffix in (".csv", ".tsv", ".txt"):
        data = files.read_utf8(path)
        with located(path):
            return grids.csv_table(data)
    if suffix in (".xlsx", ".xlsm", ".xls", ".ods", ".xml"):
        data = files.read_bytes(path)
        with located(path):
            return records_table(_feed_items(data), domain) if suffix == ".xml" else grids.workbook_table(data, suffix)
    raise RefexpError(f"{path}: a catalogue is a CSV, Excel, YAML or JSON file, or a Google Merchant feed")
