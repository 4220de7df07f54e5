"""Where the items stand in a negotiation, as an utterance begins."""

from collections.abc import Callable, Iterable

from nlg_refexp.discourse.entities import lot_size
from nlg_refexp.discourse.entity import Entity
from nlg_refexp.discourse.sets import NO_ENTITIES, EntitySet
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.meaning.values import Value
from nlg_refexp.resolution.attention import Attention


def has_moved_on(state: DiscourseState) -> bool:
    """Whether the talk has turned to a kind of thing, or to words that we could not read, since the last item."""
    return state.salience.has_rival and not state.salience.rival_keeps_kind


def kind_of(entity: Entity, state: DiscourseState) -> Value | None:
    return entity.values.get(state.domain.by_role.get("head", ""))


def is_speakers(entity: Entity, state: DiscourseState) -> bool:
    return entity.values.get(state.domain.by_role["owner"]) == state.turns.speaker


def narrowed(entities: Iterable[Entity], *tests: Callable[[Entity], object]) -> list[Entity]:
    """Apply each test in turn, unless it would leave nothing."""
    left = list(entities)
    for test in tests if len(left) > 1 else ():
        left = [entity for entity in left if test(entity)] or left
    return left


class Positions:
    """What is on the table."""

    def __init__(self, state: DiscourseState, attention: Attention) -> None:
        self._state, self._attention, agreement = state, attention, state.agreement
        self.agreed, self.rejected = agreement.committed, agreement.rejected
        self.chosen = agreement.backed | self.agreed  # proposed by anyone, or agreed
        self.pending = NO_ENTITIES.union(*(goal.proposed for goal in agreement.goals))  # each goal's latest proposal

    @staticmethod
    def among(entities: Iterable[Entity], members: EntitySet) -> list[Entity]:
        return [entity for entity in entities if entity.is_in(members)]

    @property
    def just_named(self) -> EntitySet:
        return self._attention.named | self._state.salience.last_mentioned

    def size(self, entity: Entity) -> int:
        return lot_size(self._state.domain, entity.values)

    def is_just_named(self, entity: Entity) -> bool:
        return entity.is_in(self.just_named)

    def is_own(self, entity: Entity) -> bool:
        return is_speakers(entity, self._state)

    def is_live(self, entity: Entity) -> bool:
        return not entity.is_in(self.rejected)

    def is_agreed(self, entity: Entity) -> bool:
        return entity.is_in(self.agreed)
