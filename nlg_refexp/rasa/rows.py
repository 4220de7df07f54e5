"""Items that an action brings from its own database."""

import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from nlg_refexp.catalog import Catalog
from nlg_refexp.catalog.cell_values import NESTED, as_cell
from nlg_refexp.catalog.inference import infer_domain
from nlg_refexp.catalog.tables import rows_of
from nlg_refexp.errors import located
from nlg_refexp.meaning.values import Item
from nlg_refexp.rasa.events import texts_of
from nlg_refexp.schema.domain import Domain
from nlg_refexp.storage import documents

Rows = dict[str, dict[str, Any]]


def _plain(value: object) -> object:
    cell = as_cell(value)
    return None if cell is NESTED else cell


def ids_in(items: Any, rows: Rows) -> list[str]:
    """The ids of one item or several, each an id or a row. The rows are put in `rows`."""
    if isinstance(items, str):
        return texts_of(items)
    ids = []
    for item in items if isinstance(items, Iterable) and not hasattr(items, "keys") else [items]:
        if hasattr(item, "keys"):  # a driver's row need not be a Mapping
            [row] = rows_of([{name: _plain(value) for name, value in dict(item).items()}])
            rows[item := row.id] = dict(row.cells)
        ids += texts_of(item)
    return list(dict.fromkeys(ids))


def speakable(domain: Domain, values: Item) -> Item:
    """What is never said, such as a margin, is not written into events either."""
    currency = domain.by_role.get("currency")
    return {name: value for name, value in values.items() if name in domain.sayable or name == currency}


def cleaned(catalog: Catalog, item: str, row: Mapping[str, Any]) -> Item:
    domain = catalog.domain
    with located(f"item {item!r}"):
        return speakable(domain, catalog.cleaner.item({c: value for c, value in row.items() if domain.find(c)}))


def widened(domain: Domain, rows: Rows, currency: str | None) -> str | None:
    """An inferred domain, as JSON, with the columns of `rows` that it lacks. None if it lacks none."""
    given = [{column: value for column, value in row.items() if value is not None} for row in rows.values()]
    if all(domain.find(column) for row in given for column in row):
        return None
    wider = infer_domain(given, domain if domain.attributes else None, currency=currency)
    return json.dumps(wider.as_data(), separators=(",", ":"))


@lru_cache(maxsize=64)
def empty_catalog(domain: str) -> Catalog:
    return Catalog((), documents.validate(Domain, documents.parse_json(domain)))
