"""Intentional influences in any domain: what the listener has asked, and how the items on offer compare."""

from collections.abc import Iterator
from functools import lru_cache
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


def _differ(name: str | None, group: list[Entity], referent: Referent) -> bool:
    """Values that are written alike are alike, which spares working out what each claims."""
    if name is None or len({entity.values.get(name) for entity in group} - {None}) < 2:
        return False
    return len(set(_claims(name, group, referent)) - {None}) > 1


def _differing(referent: Referent) -> frozenset[str]:
    group = _offered_together(referent)
    names = referent.state.domain.sayable if len(group) > 1 else ()
    return frozenset(name for name in names if _differ(name, group, referent))


@lru_cache(maxsize=64)
def _comparable(domain: Domain) -> tuple[list[str], list[str]]:
    """The attributes that are said beside a name anyway, and the others, the most telling first."""
    specs = {name: domain.attributes[name] for name in domain.sayable if domain.attributes[name].role in _COMPARABLE}
    said = [name for name, spec in specs.items() if spec.say != "needed" and spec.role in ("money", "time")]
    others = [name for name in specs if name not in said]
    return said, sorted(others, key=lambda name: (specs[name].say == "needed", specs[name].proper))


def _telling_apart(names: list[str], group: list[Entity], referent: Referent) -> Iterator[str]:
    """Each of the attributes that parts some items which those before it leave alike."""
    descriptions: list[tuple[object, ...]] = [()] * len(group)
    for name in names:
        if _differ(name, group, referent):
            longer = [(*said, claim) for said, claim in zip(descriptions, _claims(name, group, referent), strict=True)]
            if len(set(longer)) > len(set(descriptions)):
                descriptions = longer
                yield name


def _sets_apart(referent: Referent) -> frozenset[str]:
    """The few attributes to compare the items by, where a first mention would leave only names to choose between."""
    domain = referent.state.domain
    name, head = domain.by_role.get("name"), domain.by_role.get("head")
    if name is None or len(group := _offered_together(referent)) < 2:
        return _NO_NAMES
    said_anyway, others = _comparable(domain)
    if any(_differ(each, group, referent) for each in (*said_anyway, head)) or not _differ(name, group, referent):
        return _NO_NAMES
    wanted = _wish(referent).attributes
    preferred = sorted(others, key=lambda other: other not in wanted)
    return frozenset(islice(_telling_apart(preferred, group, referent), _MOST_TO_SET_APART))


def features(domain: Domain) -> Iterator[Feature]:
    yield Feature("asked-for", "set", lambda r: _just_made(r).asked_for)
    yield Feature("asked-about", "set", lambda r: _just_made(r).asked_about)
    yield Feature("requested", "set", lambda r: _wish(r).attributes)
    yield Feature("breaks-request", "set", _broken)
    yield Feature("differs", "set", _differing)
    yield Feature("sets-apart", "set", _sets_apart)
    yield Feature("asked-for-count", "number", lambda r: len(_just_made(r).asked_for))
    yield Feature("asked-about-count", "number", lambda r: len(_just_made(r).asked_about))
