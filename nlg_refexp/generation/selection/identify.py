"""The identifiability check: add attributes until the listener can tell the item from its distractors."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from nlg_refexp.discourse.sets import EntitySet
from nlg_refexp.generation.features import Referent

Survivors = Callable[[str], EntitySet]


def _for_listener(referent: Referent, attribute: str) -> EntitySet:
    """What the attribute leaves in doubt. A colour that nobody has been told of picks nothing out."""
    sharing = referent.sharing(attribute)
    if referent.is_known(attribute):
        return sharing
    return sharing | (referent.distractors - referent.state.entities.known_for(attribute))


def _left_by(says: Collection[str], remaining: EntitySet, survivors: Survivors) -> EntitySet:
    return remaining.intersection(map(survivors, says))


def _additions(remaining: EntitySet, candidates: Sequence[str], survivors: Survivors) -> list[str]:
    """The most preferred attribute that is enough alone; or else, in order of preference, those that are needed."""
    unavoidable = _left_by(candidates, remaining, survivors)
    if unavoidable == remaining:
        return []
    for attribute in candidates:
        if remaining & survivors(attribute) == unavoidable:
            return [attribute]
    needed = list(candidates)
    for attribute in reversed(candidates):
        if _left_by([other for other in needed if other != attribute], remaining, survivors) == unavoidable:
            needed.remove(attribute)
    return needed


def _judges(referent: Referent) -> tuple[Survivors, ...]:
    if referent.is_introduced:
        return partial(_for_listener, referent), referent.sharing
    return (referent.sharing,)  # a new item has only to differ from the others


def doubts(referent: Referent, says: Collection[str]) -> EntitySet:
    """The distractors that the listener could still take `says` for."""
    return _left_by(says, referent.distractors, _judges(referent)[0])


def additions(referent: Referent, says: Collection[str], barred: Collection[str] = ()) -> list[str]:
    """What `says` lacks to single out the referent, as far as anything can."""
    added: list[str] = []
    for survivors in _judges(referent) if referent.distractors else ():
        remaining = _left_by([*says, *added], referent.distractors, survivors)
        if not remaining:
            break
        candidates = [
            attribute
            for attribute in referent.state.domain.sayable
            if attribute in referent.values and not (attribute in says or attribute in added or attribute in barred)
        ]
        candidates.sort(key=referent.is_known, reverse=True)  # what the listener has been told of it comes first
        added += _additions(remaining, candidates, survivors)
    return added
