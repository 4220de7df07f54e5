"""What a negotiator's "it" and "they" stand for: sooner what is proposed than what is already settled or refused."""

from collections.abc import Iterator, Sequence

from nlg_refexp.discourse.entity import Entity, set_of
from nlg_refexp.discourse.sets import EntitySet
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.bargaining.forces import TAKING, Cue
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.meaning.constraints import Is
from nlg_refexp.resolution import filters
from nlg_refexp.resolution.attention import Attention
from nlg_refexp.resolution.negotiation.standing import Positions, has_moved_on, narrowed

REACH = 4  # utterances that a pronoun looks back over


def _last_utterance(entity: Entity) -> int | None:
    return entity.history.last.utterance if entity.history.last else None


def _was_subject(entity: Entity) -> bool:
    return entity.history.last is not None and entity.history.last.role == "subject"


class Antecedents:
    def __init__(self, state: DiscourseState, attention: Attention, positions: Positions) -> None:
        self._state, self._attention, self._positions = state, attention, positions

    def _in_mind(self, cue: Cue) -> Iterator[EntitySet]:
        """Where a pronoun looks for its item, the nearest first."""
        state, attention = self._state, self._attention
        if cue.follows_landmark and cue.force in TAKING and attention.latest <= self._positions.agreed:
            yield attention.named - attention.latest - attention.refused
        elif cue.force != "landmark":  # "it" is not the rug in "the rug matches it"
            yield attention.latest if cue.force == "refusing" else attention.latest - attention.refused
            yield attention.named - attention.refused
        if not has_moved_on(state):
            yield attention.salient - attention.named
            recent = attention.few(attention.heard_of - attention.named)
            for age in range(1, REACH + 1):
                yield set_of([each for each in recent if _last_utterance(each) == state.turns.index - age])

    def _one(self, found: Expression, cue: Cue, entities: list[Entity]) -> list[Entity]:
        positions = self._positions
        tells_of_it = any(isinstance(limit.restriction, Is) for limit in found.stated)  # as only its owner can
        entities = narrowed(entities, positions.is_live, *([positions.is_own] if tells_of_it else []))
        is_settled = cue.force == "landmark"
        entities = narrowed(entities, lambda each: positions.is_agreed(each) == is_settled)
        entities = positions.among(entities, positions.pending) or entities
        is_one_of_several_offers = cue.force in TAKING and len(set(map(_last_utterance, entities))) > 1
        best = entities if is_one_of_several_offers else narrowed(entities, positions.is_just_named, _was_subject)
        return best if len(best) == 1 else []

    def _several(self, found: Expression, pool: Sequence[Entity], lots: list[Entity]) -> list[Entity]:
        """All that were put forward together, or else the one lot among them."""
        positions = self._positions
        group, lots = (
            narrowed(pool, positions.is_live, positions.is_just_named),
            narrowed(lots, positions.is_just_named),
        )
        if len(group) > 1 and not found.stated and (not lots or set_of(group) <= positions.chosen):
            return group
        return lots if len(lots) == 1 and (found.stated or len(group) == 1) else []

    def of(self, found: Expression, cue: Cue) -> list[Entity]:
        """Nothing, where these preferences don't settle it."""
        for members in self._in_mind(cue):
            pool = self._attention.group(members)
            agreeing = filters.agreeing(found.phrase, pool, self._state.domain)
            if found.phrase.plural and (agreeing or len(pool) > 1):
                return self._several(found, pool, agreeing)
            if agreeing:
                return self._one(found, cue, agreeing)
        return []
