"""The items that a conversation may be about."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import nullcontext
from functools import cached_property
from os import PathLike as OsPath
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from nlg_refexp.catalog.availability import Stock
from nlg_refexp.catalog.cleaning import Cleaner
from nlg_refexp.catalog.domains import load_domain
from nlg_refexp.catalog.inference import infer_domain
from nlg_refexp.catalog.queries import from_plain
from nlg_refexp.catalog.tables import Row, read_rows, rows_of
from nlg_refexp.errors import RefexpError, located
from nlg_refexp.meaning.constraints import Compare, Constraint
from nlg_refexp.meaning.matching import matching
from nlg_refexp.meaning.values import Item, Value, plain_item
from nlg_refexp.schema.domain import Domain
from nlg_refexp.storage.files import PathLike

if TYPE_CHECKING:
    from nlg_refexp.catalog.index import CatalogIndex, Rows

Derived = TypeVar("Derived")
CatalogSource = PathLike | Mapping[Any, Mapping[str, Any]] | Iterable[Mapping[str, Any]]


class Catalog(Mapping[str, dict[str, Any]]):
    """Cleaned items by id, with their domain. It never changes, so any number of conversations can share it.

    >>> shoes = Catalog([{"id": "s1", "Type": "Boots", "Colour": " Black ", "Price": "$1,200.50"}])
    >>> shoes["s1"]
    {'Type': 'boots', 'Colour': 'black', 'Price': 1200.5}
    >>> shoes.find([{"attribute": "price", "op": "<", "value": 1500}])
    ['s1']
    """

    def __init__(self, source: CatalogSource = (), domain: Domain | PathLike | None = None) -> None:
        path = Path(source) if isinstance(source, str | OsPath) else None
        rows = read_rows(path) if path else list(rows_of(source))
        given = None if domain is None else load_domain(domain)
        self.typed: dict[str, Item] = {}  # the items with their values typed, as the rest of the package uses them
        self._derived: dict[Callable[[Catalog], Any], Any] = {}
        with located(path) if path else nullcontext():
            if given is None or given.inferred:
                given = infer_domain((row.cells for row in rows), given)
            self.domain = given
            self.cleaner = Cleaner(given)
            for row in rows:
                try:
                    if row.id in self.typed:
                        raise RefexpError("duplicate id")
                    self.typed[row.id] = self.cleaner.item(row.cells)
                except RefexpError as error:
                    raise RefexpError(f"{row.place}: {error}") from None
            if given.inferred and "currency" in given.by_role and "money" in given.by_role:
                self._check_currencies(rows)

    def _check_currencies(self, rows: list[Row]) -> None:
        """Among prices in several currencies, a bare number could be in any."""
        currency, price = self.domain.by_role["currency"], self.domain.by_role["money"]
        if len({item.get(currency) for item in self.typed.values()} - {None}) > 1:
            for row in rows:
                if getattr(self.typed[row.id].get(price), "amount", 0) and currency not in self.typed[row.id]:
                    raise RefexpError(f"{row.place}: {price}: give its currency, since the other items' differ")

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
        return Stock(self.domain)

    def stock(self, values: Item) -> int | None:
        """How many pieces of an item with these typed values can be sold; None if that is unknown or has no limit."""
        return self._stock.pieces(values)

    def is_available(self, values: Item) -> bool:
        """Whether an item with these typed values may be offered: it is not out of stock, hidden or a draft."""
        return self._stock.pieces(values) != 0

    @cached_property
    def available_rows(self) -> "Rows":
        unavailable = [item for item, values in self.typed.items() if not self.is_available(values)]
        return self.index.everything - self.index.rows(unavailable)

    def _checked(self, constraint: Constraint) -> Constraint:
        """A bound that nothing can be compared with is a mistake, and not a search with no results."""
        if isinstance(constraint, Compare) and not self.index.can_compare(constraint):
            raise RefexpError(f"{constraint.attribute} has no values that can be compared with {constraint.bound}")
        return constraint

    def matching(self, constraints: Iterable[Constraint]) -> "Rows":
        return matching(constraints, self.index, self.index.everything)

    @cached_property
    def index(self) -> "CatalogIndex":
        from nlg_refexp.catalog.index import CatalogIndex  # NumPy is slow to import, and describing doesn't need it

        return CatalogIndex(self.domain, self.typed)

    def values_of(self, attribute: str) -> list[Value]:
        """The distinct values that items have, in the catalogue's order."""
        return [
            value for value in dict.fromkeys(item.get(attribute) for item in self.typed.values()) if value is not None
        ]

    def derived(self, build: "Callable[[Catalog], Derived]") -> Derived:
        """What `build` makes of this catalogue. It is made once, and shared by all its conversations."""
        if build not in self._derived:
            self._derived[build] = build(self)
        found: Derived = self._derived[build]
        return found

    @cached_property
    def _varying_by_name(self) -> dict[str, set[str]]:
        name = self.domain.by_role["name"]
        key = self.domain.attributes[name].folded
        firsts: dict[str, Item] = {}
        varying: defaultdict[str, set[str]] = defaultdict(set)
        for item in self.typed.values():
            if name in item and (first := firsts.setdefault(folded := key(str(item[name])), item)) is not item:
                varying[folded].update(a for a in first.keys() | item.keys() if first.get(a) != item.get(a))
        return dict(varying)

    def variant_attributes(self, name: str) -> frozenset[str]:
        """The attributes in which the items called `name` differ, such as the sizes of one shoe."""
        key = self.domain.attributes[self.domain.by_role["name"]].folded(name)
        return frozenset(self._varying_by_name.get(key, ()))
