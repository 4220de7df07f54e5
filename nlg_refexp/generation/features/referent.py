"""The item or set about to be referred to, as a decision may see it."""

from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from functools import partial
from typing import Any, Literal, NamedTuple

from nlg_refexp.discourse.entity import Entity, set_of
from nlg_refexp.discourse.sets import NO_ENTITIES, EntitySet
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.errors import unknown
from nlg_refexp.meaning.matching import having
from nlg_refexp.meaning.values import Item
from nlg_refexp.schema.dialogue import GrammaticalRole, Relation

Kind = Literal["flag", "number", "symbol", "set"]
FAR = 99  # distances stop here, which also stands for "never"
UNKNOWN = -1  # any other number that there is no value for


class Referent:
    """It is built from a mention's items, role, relation and acts, and so can't see what was said."""

    __slots__ = (
        "_others",
        "_sharing",
        "acts",
        "alongside",
        "distractors",
        "entities",
        "first",
        "is_introduced",
        "members",
        "moves",
        "relation",
        "role",
        "state",
        "values",
    )

    def __init__(
        self,
        state: DiscourseState,
        items: Sequence[str | Entity],
        *,
        role: GrammaticalRole | None = None,
        relation: Relation | None = None,
        acts: tuple[str, ...] = (),
        alongside: EntitySet = NO_ENTITIES,
    ) -> None:
        self.state = state
        self.entities = [state.entities[item] if isinstance(item, str) else item for item in items]
        self.first = self.entities[0]
        self.members = set_of(self.entities)
        own = self.first.values
        self.values = {name: own[name] for name in state.domain.sayable if name in own}
        if len(self.entities) > 1:
            self.values = self._shared_values()
        self.is_introduced = self.members <= state.entities.introduced
        self.role = role
        self.relation = relation or ("subset" if self.first.parent and not self.first.history.count else None)
        self.acts = acts or state.turns.acts
        self.moves = state.moves_of(acts) if acts else state.turns.moves
        self.alongside = alongside
        self.distractors = state.distractors(self.members, alongside)
        self._others = state.entities.everything - self.members
        self._sharing: dict[str, EntitySet] = {}

    def _shared_values(self) -> Item:
        """The first member's values that all the others have too."""
        values, keys = self.values, self.state.entities.index.keys
        for other in self.entities[1:]:
            values = {
                name: value
                for name, value in values.items()
                if name in other.values and keys[name].claims(other.values[name]) == keys[name].claims(value)
            }
        return values

    @property
    def available(self) -> Set[str]:
        """The attributes that it, or any of its members, has a value for."""
        if len(self.entities) == 1:
            return self.values.keys()
        return {name for entity in self.entities for name in entity.values}.intersection(self.state.domain.sayable)

    def sharing(self, attribute: str) -> EntitySet:
        """The other entities that saying `attribute` would not rule out: all, if the referent has no value."""
        found = self._sharing.get(attribute)
        if found is None:
            found = self._others
            if attribute in self.values and found:
                found = having(attribute, self.values[attribute], self.state.entities.index, found)
            self._sharing[attribute] = found
        return found

    def rivals(self, says: Iterable[str]) -> EntitySet:
        """The distractors of which `says` is just as true."""
        return self.distractors.intersection(map(self.sharing, says))

    def _check_name(self, attribute: str) -> None:
        """A misspelt name in a researcher's feature would otherwise be false of every item."""
        if attribute not in self.state.domain.attributes:
            raise unknown("attribute", attribute, self.state.domain.attributes)

    def is_known(self, attribute: str) -> bool:
        if attribute not in self.values:
            self._check_name(attribute)
        if len(self.entities) == 1:
            return attribute in self.first.known
        return self.members <= self.state.entities.known_for(attribute)

    def is_in(self, entities: EntitySet) -> bool:
        return self.members <= entities


class Feature(NamedTuple):
    name: str
    kind: Kind
    compute: Callable[[Any], Any]


def feature_name(pattern: str, attribute: str) -> str:
    return pattern.format("_".join(attribute.split()))


def per_attribute(
    pattern: str, kind: Kind, attributes: Iterable[str], compute: Callable[[str, Any], Any]
) -> Iterator[Feature]:
    for attribute in attributes:
        yield Feature(feature_name(pattern, attribute), kind, partial(compute, attribute))


def who(speaker: str | None, referent: Referent) -> str:
    return "self" if speaker == referent.state.turns.speaker else "other"
