"""Giving each row its id, and merging the rows that repeat one item."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from typing import Any

from nlg_refexp.catalog.availability import is_stock, unavailable_values
from nlg_refexp.catalog.cell_values import tidy
from nlg_refexp.catalog.conventions import conventions
from nlg_refexp.catalog.inference import domain_for
from nlg_refexp.catalog.table import Table, is_blank, text_of
from nlg_refexp.english.cells import UNITS, UNKNOWN, currency, measure, price
from nlg_refexp.english.names import unmarked
from nlg_refexp.errors import RefexpError
from nlg_refexp.schema import limits
from nlg_refexp.schema.base import visible
from nlg_refexp.schema.domain import Domain, words_of

_LONGEST_ID = 60  # characters, of one that we derive
_SLUG_WORD = re.compile(r"[\w+]+")
_TOTAL = re.compile(r"\s*(grand |sub[ -]?)?totals?( (stock|value|items|cost|price))?:?", re.IGNORECASE)


@lru_cache(maxsize=256)
def id_columns(columns: tuple[str, ...]) -> list[str]:
    """Those that could hold the ids, the likeliest first."""
    data = conventions("tables")
    names = {column: words_of(column[: limits.NAME_CHARACTERS]) for column in columns}
    found = [column for p in data["id_columns"] for column, words in names.items() if re.fullmatch(p, words)]
    return sorted(dict.fromkeys(found), key=_is_foreign)


def _is_foreign(column: str) -> bool:
    return bool(re.fullmatch(conventions("tables")["foreign_ids"], words_of(column)))


def id_text(cell: Any) -> str:
    if isinstance(cell, str):
        return visible(cell)
    return text_of(cell) if isinstance(cell, int | float) else ""


def slug(parts: Iterable[Any]) -> str:
    """
    >>> slug(["Crème brûlée", "Large", None])
    'creme-brulee-large'
    """
    texts = [" ".join(map(text_of, part)) if isinstance(part, tuple) else text_of(part) for part in parts]
    text = str(tidy(" ".join(texts)[: limits.VALUE_CHARACTERS]) or "")
    whole = "-".join(_SLUG_WORD.findall(unmarked(text.casefold().replace("’", "'"))))
    if len(whole) <= _LONGEST_ID:
        return whole
    return f"{whole[: _LONGEST_ID - 9].rstrip('-')}-{hashlib.sha256(whole.encode()).hexdigest()[:8]}"


def _repeats(keys: Sequence[Hashable]) -> list[list[int]]:
    """The groups of rows that share a key."""
    if len(set(keys)) == len(keys):
        return []
    rows = defaultdict(list)
    for row, key in enumerate(keys):
        rows[key].append(row)
    return [group for group in rows.values() if len(group) > 1]


def _filled(cells: Sequence[Any], rows: Iterable[int]) -> list[Any]:
    """The distinct values that some rows have in a column."""
    return list(
        {text_of(cells[row]).casefold(): cells[row] for row in reversed([*rows]) if not is_blank(cells[row])}.values()
    )


def _own_columns(table: Table) -> list[str]:
    """Those that are about an item, and not about where it is listed."""
    listings = table.named(conventions("tables")["listings"]) + table.named(conventions("tables")["row_numbers"])
    return [column for column in table.columns if column not in listings]


def _clash(table: Table, groups: list[list[int]], ignored: str = "") -> tuple[list[int], str] | None:
    """The first group of rows that can't be one item, and a column in which they differ."""
    columns = [column for column in _own_columns(table) if column != ignored] if groups else []
    clashes = ((rows, column) for rows in groups for column in columns if len(_filled(table.columns[column], rows)) > 1)
    return next(clashes, None)


def _merge(table: Table, groups: list[list[int]]) -> None:
    categories = table.named(conventions("tables")["listings"])
    for column, cells in table.columns.items():
        for rows in groups:
            values = _filled(cells, rows)
            if len(values) > 1 and column in categories:
                parts = {part for value in values for part in (value if isinstance(value, tuple) else [value])}
                cells[rows[0]] = tuple(sorted(parts, key=text_of))
            elif values and is_blank(cells[rows[0]]):
                cells[rows[0]] = values[0]
    repeats = {row: "it repeats an item above" for rows in groups for row in rows[1:]}
    table.drop(repeats, "merged")


def _is_total(row: list[str]) -> bool:
    label, *others = [text for text in row if text] or [""]
    return bool(_TOTAL.fullmatch(label)) and all(price(text) or measure(text) for text in others)


def drop_totals(table: Table) -> None:
    """A spreadsheet's row of totals holds its label and numbers, and nothing else."""
    if table.counted_in == "entry" or not table.columns:
        return
    columns = list(table.columns.values())
    suspects = [row for row, cell in enumerate(columns[0]) if not cell or _TOTAL.match(str(cell))]
    totals = [row for row in suspects if _is_total([text_of(cells[row]) for cells in columns])]
    table.drop(dict.fromkeys(totals, "it is a row of totals"))


def _rows_with_nothing_in(table: Table, columns: Iterable[str]) -> list[int]:
    rows: Iterable[int] = range(len(table))
    for cells in map(table.columns.__getitem__, columns):
        rows = [row for row in rows if not cells[row] and cells[row] != 0]
    return list(rows)


def _usable_ids(table: Table) -> tuple[str, list[str]] | None:
    """The first column that tells the items apart. Failing that, the likeliest, whose fault is then reported."""
    faulty = None
    for column in id_columns(tuple(table.columns)):
        ids = list(map(id_text, table.columns[column]))
        groups = _repeats(ids)
        if not any(ids) or (_is_foreign(column) and (groups or "" in ids)):
            continue
        if words_of(column) == "id" or ("" not in ids and not _clash(table, groups, column)):
            return column, ids
        faulty = faulty or (column, ids)
    return faulty


def take_ids(table: Table, ids: list[str]) -> None:
    """Rows with one id are merged if they are one item, and are an error if not."""
    if "" in ids:
        raise RefexpError(f"{table.place(ids.index(''))}: an item has no id")
    table.ids = ids
    groups = _repeats(ids)
    if clash := _clash(table, groups):
        rows, column = clash
        first = f"{table.counted_in} {table.numbers[rows[0]]}" if table.counted_in else "another item"
        raise RefexpError(f"{table.place(rows[-1])}: duplicate id; {first} has it too, with another {column}")
    _merge(table, groups)


def _is_lasting(table: Table, column: str) -> bool:
    changes = is_stock(column, is_withheld=True) or unavailable_values(column)
    return not changes and not re.fullmatch(conventions("tables")["changing"], table.words(column))


def _identifying(table: Table, given: Domain | None) -> list[list[str]]:
    """Columns to derive ids from, in the order in which they are called on. None is withheld, since ids are stored."""
    domain = domain_for(table)
    withheld = {words_of(name) for name, a in given.attributes.items() if a.say == "never"} if given else set()
    said = [name for name in domain.sayable if name in table.columns and words_of(name) not in withheld]
    roles = {name: domain.attributes[name].role for name in said if _is_lasting(table, name)}
    lasting = [name for name, role in roles.items() if role not in ("money", "count")]
    first = [name for name in lasting if domain.attributes[name].say == "first"]
    return [[domain.by_role["name"]], first, lasting] if domain.by_role.get("name") in said else [lasting]


def _derived_ids(table: Table, given: Domain | None) -> list[str]:
    """From an item's name and, where that is shared, from what sets it apart. Order and prices play no part."""
    base, *further = stages = _identifying(table, given)
    cells = table.columns

    def made_of(columns: list[str], row: int) -> str:
        return slug(cells[column][row] for column in columns)

    ids = [made_of(base, row) or made_of(stages[-1], row) or "item" for row in range(len(table))]
    for columns in further:
        for rows in _repeats(ids):
            varying = [column for column in columns if len({cells[column][row] for row in rows}) > 1]
            for row in rows:
                ids[row] = slug([ids[row], *(cells[column][row] for column in varying)])
    own = sorted(_own_columns(table), key=lambda column: (not _is_lasting(table, column), words_of(column)))
    for rows in _repeats(ids):  # nothing that may be said tells these apart
        ordered = sorted(rows, key=lambda row: [text_of(cells[column][row]) for column in own])
        for number, row in enumerate(ordered, 1):
            ids[row] += f"~{number}"
    return ids


def _is_row_of_units(table: Table) -> bool:
    """Whether the first row only continues the header, as in ",(cm),(kg),EUR"."""
    first, *others = (text_of(cells[0]).lower() for cells in table.columns.values())
    filled = [text.strip("()[]") for text in others if text]
    return not first and bool(filled) and all(text in UNITS or text in UNKNOWN or currency(text) for text in filled)


def _drop_notes(table: Table) -> None:
    """A heading fills only the first column, and a row of units only those that hold numbers."""
    others = list(table.columns)[1:]
    rows = _rows_with_nothing_in(table, others) if len(others) > 1 else []
    if table.holding(conventions("tables")["names"]):
        amounts = [column for column in table.columns if not _is_lasting(table, column)]
        rows += _rows_with_nothing_in(table, [column for column in table.columns if column not in amounts])
    if _is_row_of_units(table):
        rows.append(0)
    table.drop(dict.fromkeys(rows, "it is a heading or a note"))


def _derive_ids(table: Table, given: Domain | None) -> None:
    if table.counted_in != "entry":
        _drop_notes(table)
    has_names = table.holding(conventions("tables")["names"])
    columns = [table.columns[column] for column in (_own_columns(table) if has_names else table.columns)]
    _merge(table, _repeats(list(zip(*columns, strict=True))))
    table.ids, table.id_source = _derived_ids(table, given), "the items' names and looks, since no column holds any"


def _take_column(table: Table, column: str, ids: list[str], given: Domain | None) -> None:
    """Shops leave some SKUs blank, and those items get derived ids. A blank `id` is a fault."""
    table.id_column, table.id_source = column, f"the column {column}"
    del table.columns[column]
    if table.counted_in != "entry":
        for row in _rows_with_nothing_in(table, table.columns):
            raise RefexpError(f"{table.place(row)}: {ids[row]!r:.60} has no attributes; remove the row if it is a note")
    if "" in ids and words_of(column) != "id":
        ids = [own or derived for own, derived in zip(ids, _derived_ids(table, given), strict=True)]
    take_ids(table, ids)


def identify(table: Table, given: Domain | None) -> None:
    """Take the ids from their column or, with none, derive them."""
    if table.ids is not None:
        take_ids(table, table.ids)
    elif not table.columns or not len(table):
        table.drop(dict.fromkeys(range(len(table)), "it is empty"))
        table.ids = []
    elif found := _usable_ids(table):
        _take_column(table, *found, given)
    else:
        _derive_ids(table, given)
