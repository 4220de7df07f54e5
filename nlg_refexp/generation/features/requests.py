"""Intentional influences in any domain: what the listener has asked, and how the items on offer compare."""

from collections.abc import Iterator
from itertools import islice

from nlg_refexp.discourse.entity import Entity
from nlg_refexp.discourse.requests import RunningRequest, Wish
from nlg_refexp.generation.features.referent import Feature, Referent
from nlg_refexp.meaning.constraints import Constraint, attributes_of
from nlg_refexp.schema.domain import Domain

# A rule may name these under `also`.
ATTRIBUTE_SETS = ("asked-about", "breaks-request", "asked-for", "sets-apart", "differs", "requested")

_NO_NAMES: frozenset[str] = frozenset()
_NO_REQUEST, _NO_WISH = RunningRequest(), Wish()
_ITEMS_COMPARED = 12
_MOST_TO_SET_APART = 2  # attributes
_COMPARABLE = ("modifier", "time", "measure", "flag", "money")


def _request(referent: Referent) -> RunningRequest:
    turns = referent.state.turns
    return _NO_REQUEST if turns.partner == turns.speaker else referent.state.requests.of(turns.partner)


def _just_made(referent: Referent) -> RunningRequest:
    """The request, if the turn that this one answers added to it."""
    request = _request(referent)
    return request if request.turn == referent.state.turns.turn - 1 else _NO_REQUEST


def _breaks(constraint: Constraint, referent: Referent) -> bool:
    """An unknown value breaks nothing."""
    name, entities = attributes_of(constraint)[0], referent.state.entities
    known = (entity for entity in referent.entities if name in entity.values)
    return not all(entities.meets_now(entity, (constraint,)) for entity in known)


def _wish(referent: Referent) -> Wish:
    """The latest for the referent's kind: the color wanted of a sofa says nothing of a rug."""
    for wish in reversed(_request(referent).wishes):
        if wish.kind is None or not _breaks(wish.kind, referent):
            return wish
    return _NO_WISH


def _broken(referent: Referent) -> frozenset[str]:
    constraints = _wish(referent).constraints
    return frozenset([attributes_of(each)[0] for each in constraints if _breaks(each, referent)])


def _offered_together(referent: Referent) -> list[Entity]:
    """The referent, and the other items that its utterance has brought up so far or is known to be bringing up."""
    state = referent.state
    others = (state.salience.current | (referent.alongside - state.entities.introduced)) - referent.members
    if not others:
        return referent.entities[:_ITEMS_COMPARED]
    # In one order whichever of them is being described, so that all of a list get the same answer.
    return list(islice(state.entities.members(others | referent.members), _ITEMS_COMPARED))


def _claims(name: str, group: list[Entity], referent: Referent) -> list[object]:
    claims = referent.state.entities.index.keys[name].claims
    return [claims(entity.values[name]) if name in entity.values else None for entity in group]


def _differing_in(group: list[Entity], referent: Referent) -> frozenset[str]:
    if len(group) < 2:
        return _NO_NAMES
    names = referent.state.domain.sayable
    return frozenset(name for name in names if len(set(_claims(name, group, referent)) - {None}) > 1)


def _sets_apart(referent: Referent) -> frozenset[str]:
    """The few attributes to compare the items by, where a first mention would leave only names to choose between."""
    group = _offered_together(referent)
    differing = _differing_in(group, referent)
    domain = referent.state.domain
    if not differing or domain.by_role.get("name") not in differing or domain.by_role.get("head") in differing:
        return _NO_NAMES
    specs, wanted = domain.attributes, _wish(referent).attributes
    names = [name for name in domain.sayable if name in differing and specs[name].role in _COMPARABLE]
    if any(specs[name].say != "needed" and specs[name].role in ("money", "time") for name in names):
        return _NO_NAMES  # these are said beside a name anyway
    names.sort(key=lambda name: (name not in wanted, specs[name].say == "needed", specs[name].proper))
    chosen: list[str] = []
    descriptions: list[tuple[object, ...]] = [()] * len(group)
    for name in names:
        longer = [(*said, claim) for said, claim in zip(descriptions, _claims(name, group, referent), strict=True)]
        if len(set(longer)) > len(set(descriptions)):
            chosen.append(name)
            descriptions = longer
    return frozenset(chosen[:_MOST_TO_SET_APART])


def features(domain: Domain) -> Iterator[Feature]:
    yield Feature("asked-for", "set", lambda r: _just_made(r).asked_for)
    yield Feature("asked-about", "set", lambda r: _just_made(r).asked_about)
    yield Feature("requested", "set", lambda r: _wish(r).attributes)
    yield Feature("breaks-request", "set", _broken)
    yield Feature("differs", "set", lambda r: _differing_in(_offered_together(r), r))
    yield Feature("sets-apart", "set", _sets_apart)
    yield Feature("asked-for-count", "number", lambda r: len(_just_made(r).asked_for))
    yield Feature("asked-about-count", "number", lambda r: len(_just_made(r).asked_about))
