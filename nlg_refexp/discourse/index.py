"""A conversation's entities by their values, for the matcher."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial

from nlg_refexp.discourse.entity import Entity
from nlg_refexp.discourse.sets import NO_ENTITIES, EntitySet
from nlg_refexp.meaning.constraints import ORDERS, Compare
from nlg_refexp.meaning.keys import Key, keys_for
from nlg_refexp.meaning.values import Value
from nlg_refexp.schema.domain import Domain

WordsOf = Callable[[Value], frozenset[str]]  # the words that `HasWords` looks for in a value
LabelsOf = Callable[[Entity], Iterable[Hashable]]


class _Lookup:
    """Entities by the labels that each has. It catches up with new entities when it is asked."""

    def __init__(self, entities: Sequence[Entity], labels_of: LabelsOf) -> None:
        self._entities, self._labels_of = entities, labels_of
        self._labels: list[Iterable[Hashable]] = []  # by place
        self._holders: dict[Hashable, EntitySet] = {}

    def _enter(self, entity: Entity) -> Iterable[Hashable]:
        labels, holders = self._labels_of(entity), self._holders
        for label in labels:
            holders[label] = holders[label] | entity.alone if label in holders else entity.alone
        return labels

    def refresh(self, entity: Entity) -> None:
        if entity.place < len(self._labels):
            for label in self._labels[entity.place]:
                self._holders[label] -= entity.alone
            self._labels[entity.place] = self._enter(entity)

    def holders(self) -> dict[Hashable, EntitySet]:
        if len(self._labels) < len(self._entities):
            self._labels += map(self._enter, self._entities[len(self._labels) :])
        return self._holders


class EntityIndex:
    """An entity also answers to a value that has changed since the listener heard it."""

    def __init__(self, domain: Domain, entities: Sequence[Entity], words_of: WordsOf) -> None:
        self.keys = keys_for(domain)
        self._entities, self._words_of = entities, words_of
        self._lookups: dict[tuple[str, str], _Lookup] = {}

    def refresh(self, entity: Entity) -> None:
        """Call it when an entity's values have changed."""
        for lookup in self._lookups.values():
            lookup.refresh(entity)

    def _keys_of(self, attribute: str, entity: Entity) -> frozenset[Key]:
        value, answers_to = entity.values.get(attribute), self.keys[attribute].answers_to
        keys = frozenset() if value is None else answers_to(value)
        return keys | answers_to(entity.outdated[attribute]) if attribute in entity.outdated else keys

    def _labels(self, by: str, attribute: str, entity: Entity) -> Iterable[Hashable]:
        value = entity.values.get(attribute)
        if value is None:
            return ()
        return self._words_of(value) if by == "word" else (value if by == "value" else True,)

    def _by(self, by: str, attribute: str) -> dict[Hashable, EntitySet]:
        lookup = self._lookups.get((by, attribute))
        if lookup is None:
            labels_of = partial(self._keys_of, attribute) if by == "key" else partial(self._labels, by, attribute)
            lookup = self._lookups[by, attribute] = _Lookup(self._entities, labels_of)
        return lookup.holders()

    def answering_to(self, attribute: str, *keys: Key) -> EntitySet:
        holders, found = self._by("key", attribute), NO_ENTITIES
        for key in keys:
            found = holders.get(key, NO_ENTITIES) | found
        return found

    def within(self, bound: Compare) -> EntitySet:
        keys, holds = self.keys[bound.attribute], ORDERS[bound.order]
        scale = keys.scale_of(bound.bound)
        if scale is None:
            return NO_ENTITIES
        limit, found = keys.magnitude(bound.bound, scale), NO_ENTITIES
        for value, holders in self._by("value", bound.attribute).items():
            magnitude = keys.magnitude(value, scale)  # type: ignore[arg-type]
            if magnitude is not None and holds(magnitude, limit):
                found |= holders
        return found

    def with_words(self, attribute: str, words: str) -> EntitySet:
        holders, found = self._by("word", attribute), self.with_any(attribute)
        for word in self._words_of(words):
            found &= holders.get(word, NO_ENTITIES)
        return found

    def with_any(self, attribute: str) -> EntitySet:
        return self._by("presence", attribute).get(True, NO_ENTITIES)
