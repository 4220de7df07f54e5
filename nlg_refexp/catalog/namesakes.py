"""Items that go by one name, such as the sizes of a shoe."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from nlg_refexp.catalog.store import ItemStore
from nlg_refexp.meaning.values import Item
from nlg_refexp.schema.domain import Domain

_NAMES_REMEMBERED = 1024


class Namesakes(NamedTuple):
    items: Sequence[Item] = ()
    varying: frozenset[str] = frozenset()  # the attributes in which they differ


NO_NAMESAKES = Namesakes()


def _shared_names(folded: Sequence[str | None]) -> dict[str | None, list[int]]:
    """The rows of each name that several have."""
    counts = Counter(folded)
    rows = defaultdict(list)
    for row, name in enumerate(folded):
        if counts[name] > 1:
            rows[name].append(row)
    return dict(rows)


def _compared(items: list[Item]) -> Namesakes:
    first = items[0]
    varying = {name for item in items for name in first.keys() | item.keys() if first.get(name) != item.get(name)}
    return Namesakes(items, frozenset(varying))


def namesake_finder(domain: Domain, items: ItemStore) -> Callable[[str], Namesakes]:
    attribute = domain.by_role["name"]
    fold, names = domain.attributes[attribute].folded, items.column(attribute)
    rows = _shared_names(list(names.with_values(name and fold(str(name)) for name in names.values).by_row()))

    @lru_cache(maxsize=_NAMES_REMEMBERED)
    def namesakes(name: str) -> Namesakes:
        shared = rows.get(fold(name))
        return _compared(list(map(items.at, shared))) if shared else NO_NAMESAKES

    return namesakes
