"""The items that a conversation may be about."""

import logging
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import nullcontext
from functools import cached_property
from os import PathLike as OsPath
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from nlg_refexp.catalog import loading
from nlg_refexp.catalog.availability import Stock
from nlg_refexp.catalog.cleaning import Cleaner
from nlg_refexp.catalog.domains import load_domain
from nlg_refexp.catalog.namesakes import Namesakes, namesake_finder
from nlg_refexp.catalog.queries import from_plain
from nlg_refexp.catalog.records import records_table
from nlg_refexp.catalog.store import building, combinations
from nlg_refexp.catalog.table import Note
from nlg_refexp.catalog.tables import read_table
from nlg_refexp.english import cells
from nlg_refexp.errors import RefexpError, located, unknown
from nlg_refexp.meaning.constraints import Compare, Constraint
from nlg_refexp.meaning.matching import matching
from nlg_refexp.meaning.phrase import Extreme
from nlg_refexp.meaning.values import Item, Value, plain_item
from nlg_refexp.schema.domain import Domain
from nlg_refexp.storage.files import PathLike

if TYPE_CHECKING:
    from nlg_refexp.catalog.index import CatalogIndex, Rows

logger = logging.getLogger(__name__)

Derived = TypeVar("Derived")
CatalogSource = PathLike | Mapping[Any, Mapping[str, Any]] | Iterable[Mapping[str, Any]]


def currency_code(currency: str | None) -> str | None:
    """The code for what a caller gave as a `currency`: "EUR", "eur" or "€"."""
    code = cells.currency(currency.strip()) if isinstance(currency, str) else None
    if currency is not None and code is None:
        raise RefexpError(f"{currency!r:.60} is not a currency; use a code such as EUR")
    return code


class Catalog(Mapping[str, dict[str, Any]]):
    """Cleaned items by id, with their domain. It never changes, so any number of conversations can share it.

    >>> shoes = Catalog([{"id": "s1", "Type": "Boots", "Colour": " Black ", "Price": "$1,200.50"}])
    >>> shoes["s1"]
    {'Type': 'boots', 'Colour': 'black', 'Price': 1200.5}
    >>> shoes.find([{"attribute": "price", "op": "<", "value": 1500}])
    ['s1']

    `currency` is that of prices that name none. `allow` names withheld columns that may be said after all.
    `notes` lists the rows that were skipped or merged, and the cells that could not be read or are in doubt.
    """

    @building()
    def __init__(
        self,
        source: CatalogSource = (),
        domain: Domain | PathLike | None = None,
        *,
        currency: str | None = None,
        allow: str | Collection[str] = (),
    ) -> None:
        path = Path(source) if isinstance(source, str | OsPath) else None
        given = None if domain is None else load_domain(domain)
        self.currency = currency_code(currency)
        table = read_table(path, given) if path else records_table(source, given)
        with located(path) if path else nullcontext():
            loading.prepare(table, given)
            if path and not len(table):
                raise RefexpError("the catalogue has no items")
            allowed = [allow] if isinstance(allow, str) else allow
            self.domain = loading.settled_domain(table, given, self.currency, allowed)
            self.cleaner = Cleaner(self.domain, self.currency)
            self.typed = loading.typed_items(table, self.cleaner)  # as the rest of the package uses the items
        self.platform = table.platform  # whose export it is
        self.priced_on = table.priced_on  # the day for which its sales were settled, if any has dates
        self.id_source = table.id_source
        self._held_back = table.held_back
        self.notes: list[Note] = table.notes
        self._derived: dict[Callable[[Catalog], Any], Any] = {}
        self._warn(path)

    def _warn(self, path: Path | None) -> None:
        if unread := [note for note in self.notes if note.kind == "unread"]:
            others = f" ({len(unread) - 1:,} more cells are unknown too)" if len(unread) > 1 else ""
            logger.warning("%sA cell is taken as unknown: %s%s", f"{path}: " if path else "", unread[0], others)
        if doubts := [note for note in self.notes if note.kind == "doubtful"]:
            others = f" ({len(doubts) - 1:,} more in `notes`)" if len(doubts) > 1 else ""
            logger.warning("%s%s%s", f"{path}: " if path else "", doubts[0], others)

    def __getitem__(self, item: str) -> dict[str, Any]:
        return plain_item(self.typed[item])

    def __contains__(self, item: object) -> bool:
        return item in self.typed

    def __iter__(self) -> Iterator[str]:
        return iter(self.typed)

    def __len__(self) -> int:
        return len(self.typed)

    def __repr__(self) -> str:
        return f"<Catalog of {len(self)} items in the domain {self.domain.name!r}>"

    def find(self, constraints: Iterable[Mapping[str, Any] | Constraint], *, available: bool = False) -> list[str]:
        """The ids that meet all the constraints, in the catalogue's order. An unknown value meets none.

        A constraint is `{"attribute": ..., "op": ..., "value": ...}`, where `op` is `=`, `!=`, `<`, `<=`, `>`, `>=`,
        `in` (any of a list) or `has` (words of a name). Money may also have a `currency`.
        With `available`, items that are out of stock, hidden or drafts are left out.
        """
        rows = self.matching(map(self._checked, from_plain(self.domain, constraints)))
        return self.index.ids(rows & self.available_rows if available else rows)

    @cached_property
    def _stock(self) -> Stock:
        return Stock(self.domain, self._held_back)

    def _values(self, item: str) -> Item:
        if not isinstance(item, str) or item not in self.typed:
            raise unknown("item", str(item), self.typed)
        return self.typed[item]

    def stock(self, item: str | Item) -> int | None:
        """How many pieces can be sold, by an item's id or its values; None if that is unknown or has no limit."""
        return self._stock.pieces(item if isinstance(item, dict) else self._values(item))

    def is_available(self, item: str | Item) -> bool:
        """Whether an item may be offered: it is not out of stock, hidden or a draft."""
        return self.stock(item) != 0

    @cached_property
    def available_rows(self) -> "Rows":
        return self.rows_where(self.is_available, self._stock.attributes)

    def rows_where(self, test: Callable[[Item], bool], attributes: Iterable[str]) -> "Rows":
        """The rows that pass a test which looks only at these attributes."""
        parts = combinations(self.typed.columns, attributes, len(self))
        return self.index.rows_where(parts.with_values(map(test, parts.values)))

    def _checked(self, constraint: Constraint) -> Constraint:
        """A bound that nothing can be compared with is a mistake, and not a search with no results."""
        if isinstance(constraint, Compare) and not self.index.can_compare(constraint):
            raise RefexpError(f"{constraint.attribute} has no values that can be compared with {constraint.bound}")
        return constraint

    def matching(self, constraints: Iterable[Constraint]) -> "Rows":
        return matching(constraints, self.index, self.index.everything)

    def in_order(self, rows: "Rows", order: Extreme, limit: int) -> list[str] | None:
        """The first few of some rows, such as the cheapest. None if their values can't be compared."""
        index = self.index
        first = index.ids(rows & index.with_any(order.attribute), 1)
        scale = index.keys[order.attribute].scale_of(self.typed[first[0]][order.attribute]) if first else None
        return scale and index.ids_in_order(rows, order.attribute, scale, limit, descending=order.direction == "more")

    @cached_property
    def index(self) -> "CatalogIndex":
        from nlg_refexp.catalog.index import CatalogIndex  # NumPy is slow to import, and describing doesn't need it

        return CatalogIndex(self.domain, self.typed)

    def values_of(self, attribute: str) -> list[Value]:
        """The distinct values that items have, in the catalogue's order."""
        return [value for value in dict.fromkeys(self.typed.column(attribute).values) if value is not None]

    def derived(self, build: "Callable[[Catalog], Derived]") -> Derived:
        """What `build` makes of this catalogue. It is made once, and shared by all its conversations."""
        if build not in self._derived:
            with building():
                self._derived[build] = build(self)
        found: Derived = self._derived[build]
        return found

    @cached_property
    def _namesakes(self) -> Callable[[str], Namesakes]:
        return namesake_finder(self.domain, self.typed)

    def namesakes(self, name: str) -> Namesakes:
        """The items called `name`, if there are several."""
        return self._namesakes(name)
