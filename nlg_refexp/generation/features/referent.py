"""The item or set about to be referred to, as a decision may see it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

from nlg_refexp.discourse.entities import EntitySet
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.schema.dialogue import GrammaticalRole, Relation

Kind = Literal["flag", "number", "symbol", "set"]
FAR = 99  # distances stop here, which also stands for "never"
UNKNOWN = -1  # any other number that there is no value for


class Referent:
    """It is built from a mention's items, role, relation and acts, and so can't see what was said."""

    __slots__ = (
        "_sharing",
        "acts",
        "bits",
        "distractors",
        "entities",
        "first",
        "keys",
        "moves",
        "relation",
        "role",
        "state",
    )

    def __init__(
        self,
        state: DiscourseState,
        items: Sequence[str],
        *,
        role: GrammaticalRole | None = None,
        relation: Relation | None = None,
        acts: tuple[str, ...] = (),
        alongside: EntitySet = 0,
    ) -> None:
        self.state = state
        self.entities = [state.entities[item] for item in items]
        self.first = self.entities[0]
        self.bits, self.keys = self.first.bit, self.first.keys  # for a set, the values that all share
        for entity in self.entities[1:]:
            self.bits |= entity.bit
            self.keys = {name: keys for name, keys in self.keys.items() if entity.keys.get(name) == keys}
        self.role = role
        self.relation = relation or ("subset" if self.first.parent and not self.first.mention_count else None)
        self.acts = acts or state.acts
        self.moves = state.domain.moves(acts) if acts else state.moves
        self.distractors = (state.distractors(self.bits) | alongside) & ~self.bits
        self._sharing: dict[str, EntitySet] = {}

    def sharing(self, attribute: str) -> EntitySet:
        """The other entities that saying `attribute` would not rule out: all, if the referent has no value."""
        found = self._sharing.get(attribute)
        if found is None:
            keys = self.keys.get(attribute)
            found = self.state.entities.answering_to(attribute, keys) & ~self.bits if keys else -1
            self._sharing[attribute] = found
        return found

    def rivals(self, says: Iterable[str]) -> EntitySet:
        """The distractors of which `says` is just as true."""
        remaining = self.distractors
        for attribute in says:
            remaining &= self.sharing(attribute)
        return remaining

    def is_known(self, attribute: str) -> bool:
        return self.state.entities.known.get(attribute, 0) & self.bits == self.bits

    def is_in(self, entities: EntitySet) -> bool:
        return entities & self.bits == self.bits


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
    return "self" if speaker == referent.state.speaker else "other"
