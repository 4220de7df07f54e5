"""Items that go by one name, such as the sizes of a shoe."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from nlg_refexp.meaning.values import Item
from nlg_refexp.schema.domain import Domain


class Namesakes(NamedTuple):
    items: Sequence[Item] = ()
    varying: frozenset[str] = frozenset()  # the attributes in which they differ


NO_NAMESAKES = Namesakes()


def namesakes_by_name(domain: Domain, items: Iterable[Item]) -> dict[str, Namesakes]:
    """For each folded name that several items have."""
    name = domain.by_role["name"]
    key = domain.attributes[name].folded
    firsts: dict[str, Item] = {}
    others: defaultdict[str, list[Item]] = defaultdict(list)
    varying: defaultdict[str, set[str]] = defaultdict(set)
    for item in items:
        if name in item and (first := firsts.setdefault(folded := key(str(item[name])), item)) is not item:
            others[folded].append(item)
            varying[folded].update(a for a in first.keys() | item.keys() if first.get(a) != item.get(a))
    return {folded: Namesakes([firsts[folded], *rest], frozenset(varying[folded])) for folded, rest in others.items()}
