"""From a source's table to typed items in a domain."""

from collections import Counter
from collections.abc import Collection
from datetime import date
from typing import Any

from nlg_refexp.catalog import date_columns, derived, exports, price_columns
from nlg_refexp.catalog.availability import note_unknown_states
from nlg_refexp.catalog.cell_values import NoValue, UnsayableValue
from nlg_refexp.catalog.cleaning import Cleaner
from nlg_refexp.catalog.ids import drop_totals, identify
from nlg_refexp.catalog.inference import domain_for
from nlg_refexp.catalog.store import Coded, ItemStore, combinations
from nlg_refexp.catalog.table import Note, Table, is_blank
from nlg_refexp.english.cells import DoubtfulNumber
from nlg_refexp.errors import RefexpError, located, unknown
from nlg_refexp.schema import limits
from nlg_refexp.schema.domain import Domain, words_of


def _fit_limit(table: Table) -> None:
    """An export with too many columns can spare those that are empty, and those that its platform keeps for itself."""
    if len(table.columns) > limits.ATTRIBUTES:
        spare = [name for name in table.columns if table.is_empty(name)]
        spare += [name for name in table.named("meta .+|.+ metafields .+") if name not in spare]
        for name in spare:
            del table.columns[name]


def prepare(table: Table, domain: Domain | None) -> None:
    """Make each row one whole item, with its id. Items that came by id are taken as they stand."""
    is_keyed = table.ids is not None
    if not is_keyed:
        drop_totals(table)
        exports.reshape(table)
    price_columns.pair_was_and_now(table)
    _fit_limit(table)
    identify(table, domain)
    date_columns.read_dates(table, domain)
    if not is_keyed and len(table):
        derived.add_nouns(table, domain)
        price_columns.end_sales(table, date.today())
    if domain is None or domain.inferred or domain.with_role("money"):
        price_columns.add_whole_prices(table)
    price_columns.add_periods(table)


def settled_domain(table: Table, given: Domain | None, currency: str | None, allowed: Collection[str]) -> Domain:
    """A domain file need not list the columns that we make: a new option is inferred, and the rest are left out."""
    for name in allowed:
        if words_of(name) not in map(words_of, table.columns):
            raise unknown("column", name, table.columns)
    if given is None or given.inferred:
        return domain_for(table, given, currency=currency, allowed=allowed)
    spare = (table.made - table.options) | set(table.named("(variant )?sku") if table.platform else ())
    for name in list(table.columns):
        if name in spare and not given.find(name):
            del table.columns[name]
        elif name not in table.options and len(table):
            with located(table.place(0)):
                given.attribute_name(name)
    return domain_for(table, given, currency=currency, allowed=allowed) if len(table) else given


def _report(table: Table, column: str, faults: dict[Any, ValueError], *, is_price: bool) -> None:
    """Odd cells are noted. If most of a column is odd, it has been misunderstood, and that is an error."""
    cells, excused = table.columns[column], (NoValue,) if is_price else (NoValue, UnsayableValue)
    rows = [row for row, cell in enumerate(cells) if cell in faults]
    unread = [row for row in rows if not isinstance(faults[cells[row]], excused)]
    filled = sum(count for cell, count in Counter(cells).items() if not is_blank(cell))
    fatal = unread if 2 * len(unread) > filled else [r for r in rows if isinstance(faults[cells[r]], DoubtfulNumber)]
    if fatal:
        raise RefexpError(f"{table.place(fatal[0])}: {column}: {faults[cells[fatal[0]]]}")
    table.notes += [Note("unread", f"{table.place(row)}: {column}", str(faults[cells[row]])) for row in rows]


def _cleaned(table: Table, column: str, name: str, cleaner: Cleaner) -> Coded:
    cells, read = Coded.of(table.columns[column]), cleaner.table_reader(name)
    values: list[Any] = []
    faults: dict[Any, ValueError] = {}
    for cell in cells.values:
        try:
            values.append(read(cell))
        except ValueError as error:
            values.append(None)
            faults[cell] = error.with_traceback(None)
    if faults:
        _report(table, column, faults, is_price=cleaner.domain.attributes[name].role == "money")
    return cells.with_values(values)


def _merged(table: Table, name: str, first: Coded, second: Coded) -> Coded:
    """Two spellings of one attribute's column."""
    pairs = combinations({"first": first, "second": second}, ["first", "second"], len(table))
    for row, pair in enumerate(pairs.by_row()):
        if len(pair) > 1:
            raise RefexpError(f"{table.place(row)}: two columns give the attribute {name!r}")
    return pairs.with_values(next(iter(pair.values()), None) for pair in pairs.values)


def _by_attribute(table: Table, cleaner: Cleaner) -> dict[str, Coded]:
    """Each attribute's values. The table's own cells are let go, a column at a time."""
    found: dict[str, Coded] = {}
    for column in list(table.columns):
        name = cleaner.domain.attribute_name(column)
        values = _cleaned(table, column, name, cleaner)
        del table.columns[column]
        found[name] = _merged(table, name, found[name], values) if name in found else values
    return found


def _completed(table: Table, columns: dict[str, Coded], cleaner: Cleaner) -> dict[str, Coded]:
    """The columns whose values depend on other cells of their row."""
    parts = combinations(columns, cleaner.interdependent, len(table))
    faults = parts.with_values(map(cleaner.complete, parts.values))
    for row, found in enumerate(faults.by_row() if any(faults.values) else ()):
        table.notes += [Note("unread", table.place(row), fault) for fault in found]
    return {name: parts.with_values(part.get(name) for part in parts.values) for name in cleaner.interdependent}


def typed_items(table: Table, cleaner: Cleaner) -> ItemStore:
    """The items by id. This uses the table up, and adds to its notes."""
    if not len(table):
        return ItemStore([], {})
    note_unknown_states(table, cleaner.domain)
    price_columns.note_unused_prices(table, cleaner.domain)
    columns = _by_attribute(table, cleaner)
    if cleaner.interdependent:
        columns |= _completed(table, columns, cleaner)
    return ItemStore(table.ids or [], columns)
