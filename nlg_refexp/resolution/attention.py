"""The items that a speaker may have in mind, as an utterance is resolved phrase by phrase."""

from collections.abc import Iterator, Sequence
from itertools import islice

from nlg_refexp.discourse.entity import Entity, set_of
from nlg_refexp.discourse.sets import NO_ENTITIES, EntitySet
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.resolution.outcomes import MOST_CANDIDATES, Group

RANKED = 8  # the most recent of the items that fit
_MOST_ASKED = 200  # of a question's candidates; an answer that fits none of those is looked up in the catalogue


class Attention:
    def __init__(self, state: DiscourseState) -> None:
        self._state, self._entities = state, state.entities
        self.choices = state.questions.put_to(state.turns.speaker)  # of a question that this utterance answers
        self.asked = self._entities.set_of(self.choices[:_MOST_ASKED]) if self.choices else NO_ENTITIES
        self.latest = NO_ENTITIES  # found by the phrase before
        self.named = NO_ENTITIES  # found by any earlier phrase of the utterance
        self.refused = NO_ENTITIES
        salience = state.salience
        is_fresh = salience.is_fresh(state.turns) or salience.salient.overlaps(state.display.members)
        self.salient = (salience.salient - state.agreement.rejected or salience.salient) if is_fresh else NO_ENTITIES

    def note(self, group: Group, *, is_refused: bool) -> None:
        self.latest = set_of(group)
        self.named |= self.latest
        if is_refused:
            self.refused |= self.latest

    @property
    def in_hand(self) -> EntitySet:
        """What a pronoun would be taken for."""
        return self.latest or self.salient

    @property
    def heard_of(self) -> EntitySet:
        return self._entities.introduced | self.named | self.asked

    @property
    def listed(self) -> EntitySet:
        return self._entities.set_of(self._state.series.items[: MOST_CANDIDATES + 1])

    def _circles(self) -> Iterator[EntitySet]:
        """Ever wider sets of items that the speaker may have in mind."""
        state = self._state
        near = self.in_hand | self.named | state.salience.salient
        yield from (self.asked, near, near | state.display.members)
        if near.overlaps(listed := self.listed):
            yield near | listed
        yield near | state.display.members | state.in_focus | state.agreement.live

    def nearest(self, fit: EntitySet, at_least: int) -> EntitySet:
        return next((fit & circle for circle in self._circles() if len(fit & circle) >= at_least), fit)

    def few(self, fit: EntitySet, limit: int = RANKED) -> list[Entity]:
        """All of a small set; of a large one, those in mind and the most recent."""
        members = self._entities.members
        if len(fit) <= limit:
            return list(members(fit))[::-1]
        recent = (entity for entity in islice(reversed(self._entities.recent), 2 * limit) if entity.is_in(fit))
        in_mind = islice(members(fit & self.in_hand), limit)
        return list(islice(dict.fromkeys([*in_mind, *recent, *islice(members(fit), limit)]), limit))

    def in_order(self, entities: Sequence[Entity]) -> Group:
        """As they were listed, as far as they were."""
        if len(entities) < 2:
            return tuple(entities)
        places = {item: place for place, item in enumerate(self._state.series.items[:MOST_CANDIDATES])}
        return tuple(sorted(entities, key=lambda entity: (places.get(entity.id, len(places)), entity.place)))

    def group(self, members: EntitySet) -> Group:
        """One more than MOST_CANDIDATES at most, so that a set that was cut short can be told."""
        return self.in_order(self.few(members, MOST_CANDIDATES + 1))

    def sets(self, fit: EntitySet) -> list[EntitySet]:
        """The sets that a plural could stand for."""
        found = dict.fromkeys(
            fit & each for each in (self.named, self.in_hand, self._state.display.members, self.listed)
        )
        return [members for members in found if len(members) > 1]

    def series(self, *, by_sight: bool) -> Iterator[tuple[Sequence[str], bool]]:
        """The rows in which items may be counted, each with whether it is known in full."""
        display, series = self._state.display, self._state.series
        yield self.choices, True
        if by_sight and len(display.order) > 1:
            yield display.order, display.is_whole
        yield series.items, series.is_whole
        yield display.order, display.is_whole
