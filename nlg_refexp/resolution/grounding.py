"""Turning what depends on the dialogue into plain constraints: "mine", "cheaper than that", "the same in blue"."""

from collections.abc import Sequence

from nlg_refexp.discourse.entity import Entity
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.lexicon import Lexicon
from nlg_refexp.meaning.constraints import ORDERS, AnyOf, Compare, Constraint, Is, Not, Order, any_of, attributes_of
from nlg_refexp.meaning.phrase import OwnedBy, RelativeTo
from nlg_refexp.meaning.values import Value, parts_of
from nlg_refexp.schema.domain import SHARED_OWNER, Domain

_FREE_TO_VARY = ("money", "count", "position", "owner")  # a variant may differ in these too


def ownership(owned: OwnedBy, state: DiscourseState) -> list[Constraint]:
    """Nothing where it can't be checked. "Our sofa" is whichever was agreed on, whoever owns it."""
    attribute = state.domain.by_role.get("owner")
    name = {"speaker": state.turns.speaker, "listener": state.turns.addressee}.get(owned.party)
    return [AnyOf((Is(attribute, name), Is(attribute, SHARED_OWNER)))] if attribute and name else []


def relative(
    relation: RelativeTo, anchors: Sequence[Entity], state: DiscourseState, lexicon: Lexicon
) -> Constraint | None:
    """Against several items, "cheaper" is cheaper than them all. None if their values are unknown."""
    name, order = relation.attribute, relation.order
    values = [anchor.values[name] for anchor in anchors if name in anchor.values]
    if not values:
        return None
    if order == "=" or order == "!=":
        same = any_of([Is(name, value) for value in values])
        return same if order == "=" else Not(same)
    return _beyond(name, order, values, state, lexicon)


def _beyond_on_ladder(name: str, order: Order, values: list[Value], ladder: dict[str, int]) -> Constraint | None:
    held = [ladder[part] for value in values for part in map(str, parts_of(value)) if part in ladder]
    if not held:
        return None
    limit = min(held) if order in ("<", "<=") else max(held)
    return AnyOf(tuple(Is(name, value, strictly=True) for value, rung in ladder.items() if ORDERS[order](rung, limit)))


def _beyond(name: str, order: Order, values: list[Value], state: DiscourseState, lexicon: Lexicon) -> Constraint | None:
    if ladder := lexicon.ladder(name):
        return _beyond_on_ladder(name, order, values, ladder)
    tightest = min if order in ("<", "<=") else max
    keys = state.entities.index.keys[name]
    scale = keys.scale_of(values[0])
    sizes = {value: size for value in values if scale and (size := keys.magnitude(value, scale)) is not None}
    bound = tightest(sizes, key=sizes.__getitem__) if len(sizes) == len(set(values)) else None
    return None if bound is None or isinstance(bound, tuple) else Compare(name, order, bound)


def likeness(original: Entity, changes: Sequence[Constraint], domain: Domain) -> list[list[Constraint]]:
    """What a variant must share with the original, from the most to the least: all else, then its name or its kind."""
    changed = {name for change in changes for name in attributes_of(change)}
    kept = [name for name in domain.sayable if name in original.values and name not in changed]
    alike = {
        name: Is(name, original.values[name], strictly=True)
        for name in kept
        if domain.attributes[name].role not in _FREE_TO_VARY
    }
    prominent = [name for name in alike if domain.attributes[name].say != "needed"]
    essential = [name for name in alike if domain.attributes[name].role in ("name", "head")]
    return [[alike[name] for name in names] for names in (list(alike), prominent, essential)]
