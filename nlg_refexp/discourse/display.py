"""What both parties can see."""

from collections.abc import Mapping
from dataclasses import dataclass

from nlg_refexp.discourse.entities import Entities
from nlg_refexp.discourse.entity import set_of
from nlg_refexp.discourse.sets import NO_ENTITIES, EntitySet
from nlg_refexp.meaning.values import Item


@dataclass(slots=True)
class Display:
    order: tuple[str, ...] = ()
    members: EntitySet = NO_ENTITIES
    previous: EntitySet = NO_ENTITIES  # before the last change
    since: int = -1  # the utterance that last changed it
    last_set: int = -1  # the utterance that last set it, even to the same items
    is_whole: bool = True  # false if a snapshot kept only some of it

    def show(self, shows: Mapping[str, Item], entities: Entities, utterance: int) -> bool:
        """Both parties now see exactly these items, and know all about them. Returns whether they are new."""
        shown = [entities[item] for item in shows]
        for entity in entities.members(self.members):
            if entity.id not in shows:
                entities.place_on_display(entity, {})
        for entity in shown:
            entities.place_on_display(entity, shows[entity.id])
            entities.introduce(entity)
            entities.learn(entity, entity.values)
        members = set_of(shown)
        has_changed = members != self.members
        if has_changed:
            self.previous, self.since = self.members, utterance
        self.order, self.members, self.last_set, self.is_whole = tuple(shows), members, utterance, True
        return has_changed
