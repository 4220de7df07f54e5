"""The items that a conversation may be about."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import nullcontext
from functools import cached_property
from os import PathLike as OsPath
from pathlib import Path
from typing import Any

from nlg_refexp.catalog.cleaning import Cleaner
from nlg_refexp.catalog.domains import load_domain
from nlg_refexp.catalog.inference import infer_domain
from nlg_refexp.catalog.tables import Row, read_rows, rows_of
from nlg_refexp.errors import RefexpError, located
from nlg_refexp.schema.base import Item, Scalar
from nlg_refexp.schema.domain import Domain
from nlg_refexp.storage.files import PathLike

CatalogSource = PathLike | Mapping[Any, Mapping[str, Any]] | Iterable[Mapping[str, Any]]


class Catalog(Mapping[str, Item]):
    """Cleaned items by id, with their domain. It never changes, so any number of conversations can share it.

    >>> shoes = Catalog([{"id": "s1", "Type": "Boots", "Colour": " Black ", "Price": "$1,200.50"}])
    >>> shoes["s1"]
    {'Type': 'boots', 'Colour': 'black', 'Price': 1200.5}
    """

    def __init__(self, source: CatalogSource = (), domain: Domain | PathLike | None = None) -> None:
        path = Path(source) if isinstance(source, str | OsPath) else None
        rows = read_rows(path) if path else list(rows_of(source))
        given = None if domain is None else load_domain(domain)
        self._items: dict[str, Item] = {}
        self.lexicon: Any = None  # the reader keeps its index of the items here
        with located(path) if path else nullcontext():
            if given is None or given.inferred:
                given = infer_domain((row.cells for row in rows), given)
            self.domain = given
            self.cleaner = Cleaner(given)
            for row in rows:
                try:
                    if row.id in self._items:
                        raise RefexpError("duplicate id")
                    self._items[row.id] = self.cleaner.item(row.cells)
                except RefexpError as error:
                    raise RefexpError(f"{row.place}: {error}") from None
            if given.inferred and "currency" in given.by_role and "money" in given.by_role:
                self._check_currencies(rows)

    def _check_currencies(self, rows: list[Row]) -> None:
        """Among prices in several currencies, a bare number could be in any."""
        currency, price = self.domain.by_role["currency"], self.domain.by_role["money"]
        if len({item.get(currency) for item in self._items.values()} - {None}) > 1:
            for row in rows:
                if self._items[row.id].get(price) and currency not in self._items[row.id]:
                    raise RefexpError(f"{row.place}: {price}: give its currency, since the other items' differ")

    def __getitem__(self, item: str) -> Item:
        return self._items[item]

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __repr__(self) -> str:
        return f"<Catalog of {len(self)} items in the domain {self.domain.name!r}>"

    @cached_property
    def _varying_by_name(self) -> dict[Scalar, set[str]]:
        name = self.domain.by_role["name"]
        key = self.domain.attributes[name].key
        firsts: dict[Scalar, Item] = {}
        varying: defaultdict[Scalar, set[str]] = defaultdict(set)
        for item in self._items.values():
            if name in item and (first := firsts.setdefault(folded := key(str(item[name])), item)) is not item:
                varying[folded].update(a for a in first.keys() | item.keys() if first.get(a) != item.get(a))
        return dict(varying)

    def variant_attributes(self, name: str) -> frozenset[str]:
        """The attributes in which the items called `name` differ, such as the sizes of one shoe."""
        key = self.domain.attributes[self.domain.by_role["name"]].key(name)
        return frozenset(self._varying_by_name.get(key, ()))
