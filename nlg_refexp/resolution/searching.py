"""The catalogue's items that fit a request."""

from typing import NamedTuple

from nlg_refexp.catalog import Catalog
from nlg_refexp.discourse.entity import set_of
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.lexicon import Lexicon
from nlg_refexp.meaning.constraints import Is
from nlg_refexp.resolution.results import Request


class Found(NamedTuple):
    items: list[str]  # the first few
    total: int  # of all


def search(request: Request, state: DiscourseState, catalog: Catalog, lexicon: Lexicon, limit: int) -> Found:
    """Those that can be had, as they stand in this conversation: in the catalogue's order, unless the request has one."""
    constraints = [*request.constraints, *filter(None, [request.broad_kind])]
    entities, index = state.entities, catalog.index
    changed = [entity for entity in entities.changed if entity.parent is None and entity.id not in request.without]
    fitting = entities.members(entities.matching(constraints, set_of(changed)))
    # An item also answers to a value that the user was told, but a search goes by what is so now.
    own = [
        entity.id
        for entity in fitting
        if catalog.is_available(entity.values) and entities.meets_now(entity, constraints)
    ][::-1]
    rows = catalog.matching(constraints) & catalog.available_rows
    if changed or request.without:
        rows -= index.rows([*request.without, *(entity.id for entity in changed)])
    order = request.order
    if order is None:
        return Found([*index.ids(rows, limit), *own][:limit], len(rows) + len(own))
    ladder = lexicon.ladder(order.attribute)
    if ladder:
        rungs = sorted(ladder, key=ladder.__getitem__, reverse=order.direction == "more")
        ranked = [
            item
            for rung in rungs
            for item in index.ids(rows & catalog.matching([Is(order.attribute, rung, strictly=True)]), limit)
        ]
    else:
        ranked = catalog.in_order(rows, order, limit + order.rank) or index.ids(rows, limit)
    if own and not ladder:
        keys = entities.index.keys[order.attribute]
        values = {
            item: value for item in (*ranked, *own) if (value := entities[item].values.get(order.attribute)) is not None
        }
        sizes = {
            item: keys.magnitude(value, scale) or 0 for item, value in values.items() if (scale := keys.scale_of(value))
        }
        ranked, own = (
            sorted(sizes, key=sizes.__getitem__, reverse=order.direction == "more"),
            [item for item in own if item not in sizes],
        )
    return Found(
        [*ranked, *own][order.rank :][:limit],
        len(rows) + len(set(own) | set(ranked).intersection(e.id for e in changed)),
    )
