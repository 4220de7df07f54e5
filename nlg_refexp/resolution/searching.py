"""The catalogue's items that fit a request."""

from typing import TYPE_CHECKING, NamedTuple

from nlg_refexp.catalog import Catalog
from nlg_refexp.discourse.entity import Entity, set_of
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.lexicon import Lexicon
from nlg_refexp.meaning.constraints import Constraint, Is
from nlg_refexp.meaning.phrase import Extreme
from nlg_refexp.resolution.picking import sizes_of
from nlg_refexp.resolution.results import Request

if TYPE_CHECKING:
    from nlg_refexp.catalog.index import Rows


class Found(NamedTuple):
    items: list[str]  # the first few
    total: int  # of all


def _own_fitting(
    constraints: list[Constraint], changed: list[Entity], state: DiscourseState, catalog: Catalog
) -> list[str]:
    """An item also answers to a value that the user was told, but a search goes by what is so now."""
    entities = state.entities
    fitting = entities.members(entities.matching(constraints, set_of(changed)))
    found = [each.id for each in fitting if catalog.is_available(each.values) and entities.meets_now(each, constraints)]
    return found[::-1]


def _first_in_order(rows: "Rows", order: Extreme, catalog: Catalog, lexicon: Lexicon, limit: int) -> list[str]:
    ladder = lexicon.ladder(order.attribute)
    if not ladder:
        return catalog.in_order(rows, order, limit) or catalog.index.ids(rows, limit)
    rungs = sorted(ladder, key=ladder.__getitem__, reverse=order.direction == "more")
    on_rungs = (rows & catalog.matching([Is(order.attribute, rung, strictly=True)]) for rung in rungs)
    return [item for each in on_rungs for item in catalog.index.ids(each, limit)]


def _sorted(items: list[str], order: Extreme, state: DiscourseState, lexicon: Lexicon) -> list[str]:
    """Those that can't be compared come last."""
    name = order.attribute
    values = {item: state.entities[item].values[name] for item in items if name in state.entities[item].values}
    sizes = zip(values, sizes_of(name, list(values.values()), state, lexicon), strict=True)
    known = {item: size for item, size in sizes if size is not None}
    ranked = sorted(known, key=known.__getitem__, reverse=order.direction == "more")
    return [*ranked, *(item for item in items if item not in known)]


def search(request: Request, state: DiscourseState, catalog: Catalog, lexicon: Lexicon, limit: int) -> Found:
    """Those that can be had, as they stand in this conversation: in the request's order, or else the catalogue's."""
    constraints, order = [*request.constraints, *filter(None, [request.broad_kind])], request.order
    changed = [each for each in state.entities.changed if each.parent is None and each.id not in request.without]
    rows = catalog.matching(constraints) & catalog.available_rows
    if request.excluded is not None:
        rows -= request.excluded
        changed = [each for each in changed if not catalog.index.rows([each.id]) & request.excluded]
    own = _own_fitting(constraints, changed, state, catalog)
    if changed or request.without:
        rows -= catalog.index.rows([*request.without, *(entity.id for entity in changed)])
    if order is None:
        return Found([*catalog.index.ids(rows, limit), *own][:limit], len(rows) + len(own))
    items = _first_in_order(rows, order, catalog, lexicon, limit + order.rank)
    if own:
        items = _sorted([*items, *own], order, state, lexicon)
    return Found(items[order.rank :][:limit], len(rows) + len(own))
