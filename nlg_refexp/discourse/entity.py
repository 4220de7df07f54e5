"""One item as it stands in a conversation."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from nlg_refexp.discourse.sets import EntitySet
from nlg_refexp.meaning.values import Item, Value
from nlg_refexp.schema.dialogue import Form, GrammaticalRole


class PastMention(NamedTuple):
    """`says` is None where the attributes were not labelled."""

    utterance: int
    turn: int
    speaker: str | None
    says: frozenset[str] | None
    form: Form | None
    role: GrammaticalRole | None


@dataclass(slots=True)
class History:
    """How an entity has been mentioned so far."""

    count: int = 0
    first_turn: int = -1
    last: PastMention | None = None
    last_description: PastMention | None = None
    said_in_last_turn: frozenset[str] = frozenset()  # in the last turn that mentioned it
    times_said: dict[str, int] = field(default_factory=dict)

    def note(self, mention: PastMention, *, is_description: bool) -> None:
        says = mention.says or frozenset()
        if self.last is None:
            self.first_turn = mention.turn
        same_turn = self.last is not None and self.last.turn == mention.turn
        self.said_in_last_turn = self.said_in_last_turn | says if same_turn else says
        self.last = mention
        self.count += 1
        if is_description:
            self.last_description = mention
        for attribute in says:
            self.times_said[attribute] = self.times_said.get(attribute, 0) + 1


class Entity:
    """Only `Entities` changes it."""

    __slots__ = ("alone", "display", "history", "id", "known", "outdated", "own", "parent", "parts", "place", "values")

    def __init__(self, item: str, place: int, values: Item) -> None:
        self.id = item
        self.place = place
        self.alone = EntitySet.at((place,))
        self.own = values  # may be the catalogue's dict, so it is replaced and never changed
        self.display: Item = {}
        self.values = values  # its own, and those that hold while it is on display
        self.known: set[str] = set()  # the attributes whose values the listener has
        self.outdated: dict[str, Value] = {}  # what the listener was told before a change
        self.parent: Entity | None = None  # the lot that this is a subset of
        self.parts: tuple[Entity, ...] = ()  # subsets made from it, which follow its corrections
        self.history = History()

    def is_in(self, entities: EntitySet) -> bool:
        return self.alone <= entities

    def __repr__(self) -> str:
        return f"<Entity {self.id}>"


def set_of(entities: Sequence[Entity]) -> EntitySet:
    return entities[0].alone if len(entities) == 1 else EntitySet.at(entity.place for entity in entities)
