"""How many pieces a phrase means: "two of the four chairs", "three candles", "one of the red ones"."""

from dataclasses import replace

from nlg_refexp.catalog import Catalog
from nlg_refexp.discourse.entities import lot_size
from nlg_refexp.discourse.entity import Entity
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.meaning.constraints import Is
from nlg_refexp.resolution.outcomes import Outcome


def _part_of(lot: Entity, pieces: int, state: DiscourseState, catalog: Catalog) -> Entity:
    """A part that the catalogue lists, or else one made for the purpose."""
    domain, entities = state.domain, state.entities
    values = lot.values | {domain.by_role["count"]: pieces}
    alike = [Is(name, values[name], strictly=True) for name in domain.sayable if name in values]
    if catalog:
        entities.set_of(catalog.index.ids(catalog.matching(alike), 1))
    return next(entities.members(entities.matching(alike, entities.everything)), None) or entities.part_of(lot, pieces)


def with_pieces(found: Expression, outcome: Outcome, state: DiscourseState, catalog: Catalog) -> Outcome:
    phrase, group = found.phrase, outcome.best
    wanted = phrase.part or phrase.quantity
    if found.pieces_of_each:
        return replace(outcome, pieces=found.pieces_of_each)
    if wanted is None:
        return outcome
    if outcome.status != "resolved" or not group:  # "0 caps" are none
        return replace(outcome, pieces=phrase.part or (phrase.quantity if found.is_indefinite else None))
    if len(group) > 1:
        return (
            outcome
            if wanted == len(group)
            else Outcome("ambiguous", group[:wanted], group, is_too_many=wanted > len(group))
        )
    return _pieces_of_one(outcome, wanted, phrase.in_lots, state, catalog)


def _pieces_of_one(outcome: Outcome, wanted: int, in_lots: bool, state: DiscourseState, catalog: Catalog) -> Outcome:
    group = outcome.best
    item = group[0].parent if group[0].parent and wanted > lot_size(state.domain, group[0].values) else group[0]
    size = lot_size(state.domain, item.values)
    is_in_lots = state.domain.by_role.get("count") in item.values
    if not is_in_lots:
        return replace(outcome, pieces=wanted)
    if wanted > size:
        return Outcome("unmatched", (item,), pieces=wanted, is_too_many=True)
    if wanted == size or in_lots:
        return replace(outcome, best=(item,))
    return replace(outcome, best=(_part_of(item.parent or item, wanted, state, catalog),), pieces=wanted)
