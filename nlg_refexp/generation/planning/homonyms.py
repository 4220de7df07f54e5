"""The check on the words themselves: different values may be worded alike."""

from collections.abc import Collection
from typing import NamedTuple

from nlg_refexp.discourse.sets import NO_ENTITIES, EntitySet
from nlg_refexp.english.wording.homonyms import homonyms_for
from nlg_refexp.generation.features import Referent
from nlg_refexp.generation.planning.frame import NOTHING

_CAN_BE_SPELLED_OUT = ("modifier", "measure", "time", "position")


class Remedy(NamedTuple):
    spelled_out: frozenset[str] = NOTHING
    added: tuple[str, ...] = ()
    left: EntitySet = NO_ENTITIES  # the distractors that the words still fit


NONE_NEEDED = Remedy()


def sound_alikes(referent: Referent, says: Collection[str]) -> EntitySet:
    """The distractors that the words for `says` fit, though their values are not those meant."""
    if not referent.distractors:
        return NO_ENTITIES
    entities, homonyms = referent.state.entities, homonyms_for(referent.state.domain)
    words = homonyms.words_for(referent.values, says)
    suspects = entities.index.with_labels(homonyms.vocabulary, words, referent.distractors)
    if not suspects or not (suspects := suspects - referent.rivals(homonyms.attributes.intersection(says))):
        return NO_ENTITIES
    suspects &= referent.rivals(set(says) - homonyms.attributes)
    others = entities.members(suspects)
    return EntitySet.at(other.place for other in others if homonyms.also_fit(referent.values, says, other.values))


def remedy(referent: Referent, says: set[str], barred: Collection[str]) -> Remedy:
    """Name the attribute ("orange-flavored"), or else say more, or else give a long title in full."""
    alikes = sound_alikes(referent, says)
    if not alikes:
        return NONE_NEEDED
    domain = referent.state.domain
    details = [name for name in says if domain.attributes[name].role in _CAN_BE_SPELLED_OUT]
    spelled_out = {name for name in details if alikes - referent.sharing(name)}
    alikes &= referent.rivals(spelled_out)
    added: list[str] = []
    unsaid = [name for name in referent.values if name not in says and name not in barred]
    for name in sorted(unsaid, key=lambda name: not referent.is_known(name)):
        if alikes and (left := alikes & sound_alikes(referent, {*says, *added, name})) != alikes:
            added.append(name)
            alikes = left
    title = domain.by_role.get("name", "")
    if alikes and title in says:
        spelled_out.add(title)
        alikes = _with_same_title(referent, {*says, *added}, alikes)
    return Remedy(frozenset(spelled_out), tuple(added), alikes)


def _with_same_title(referent: Referent, says: set[str], alikes: EntitySet) -> EntitySet:
    """Those that the words still fit once the name is given in full."""
    entities, homonyms = referent.state.entities, homonyms_for(referent.state.domain)
    others = entities.members(alikes)
    return EntitySet.at(
        other.place for other in others if not homonyms.name_settles(referent.values, says, other.values)
    )
