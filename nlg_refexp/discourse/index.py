"""A conversation's entities by their values, for the matcher."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial

from nlg_refexp.discourse.entity import Entity
from nlg_refexp.discourse.sets import NO_ENTITIES, EntitySet, LabelledSets
from nlg_refexp.meaning.constraints import ORDERS, Compare
from nlg_refexp.meaning.keys import Key, ValueKeys, keys_for
from nlg_refexp.meaning.values import Value
from nlg_refexp.schema.domain import Attribute, Domain

WordsOf = Callable[[Attribute, Value], frozenset[str]]  # the words that `HasWords` looks for in a value
LabelsOf = Callable[[Entity], Iterable[Hashable]]


class _Lookup:
    """Entities by the labels that each has. It catches up with new entities when it is asked."""

    def __init__(self, entities: Sequence[Entity], labels_of: LabelsOf) -> None:
        self._entities, self._labels_of = entities, labels_of
        self._labels: list[Iterable[Hashable]] = []  # by place
        self._holders = LabelledSets()

    def refresh(self, entity: Entity) -> None:
        if entity.place < len(self._labels):
            self._holders.remove(entity.alone, self._labels[entity.place])
            self._labels[entity.place] = self._labels_of(entity)
            self._holders.add(entity.alone, self._labels[entity.place])

    def holders(self) -> LabelledSets:
        while len(self._labels) < len(self._entities):
            entity = self._entities[len(self._labels)]
            labels = self._labels_of(entity)
            self._labels.append(labels)
            self._holders.add(entity.alone, labels)
        return self._holders


# These are no methods of the index, or each conversation would be a cycle that only the garbage collector could free.
def _keys_of(keys: ValueKeys, attribute: str, entity: Entity) -> frozenset[Key]:
    value = entity.values.get(attribute)
    current = frozenset() if value is None else keys.answers_to(value)
    return current | keys.answers_to(entity.outdated[attribute]) if attribute in entity.outdated else current


def _labels(words_of: Callable[[Value], frozenset[str]], by: str, attribute: str, entity: Entity) -> Iterable[Hashable]:
    value = entity.values.get(attribute)
    if value is None:
        return ()
    return words_of(value) if by == "word" else (value if by == "value" else True,)


class EntityIndex:
    """An entity also answers to a value that has changed since the listener heard it."""

    def __init__(self, domain: Domain, entities: Sequence[Entity], words_of: WordsOf) -> None:
        self.keys = keys_for(domain)
        self._attributes, self._entities, self._words_of = domain.attributes, entities, words_of
        self._lookups: dict[tuple[str, str] | LabelsOf, _Lookup] = {}

    def refresh(self, entity: Entity) -> None:
        """Call it when an entity's values have changed."""
        for lookup in self._lookups.values():
            lookup.refresh(entity)

    def _by(self, by: str, attribute: str) -> LabelledSets:
        lookup = self._lookups.get((by, attribute))
        if lookup is None:
            labels_of = (
                partial(_keys_of, self.keys[attribute], attribute)
                if by == "key"
                else partial(_labels, partial(self._words_of, self._attributes[attribute]), by, attribute)
            )
            lookup = self._lookups[by, attribute] = _Lookup(self._entities, labels_of)
        return lookup.holders()

    def answering_to(self, attribute: str, *keys: Key) -> EntitySet:
        return self._by("key", attribute).with_any(keys)

    def within(self, bound: Compare) -> EntitySet:
        keys, holds = self.keys[bound.attribute], ORDERS[bound.order]
        scale = keys.scale_of(bound.bound)
        if scale is None:
            return NO_ENTITIES
        limit, holders = keys.magnitude(bound.bound, scale), self._by("value", bound.attribute)
        magnitudes = {value: keys.magnitude(value, scale) for value in holders.labels()}  # type: ignore[arg-type]
        return holders.with_any(value for value, size in magnitudes.items() if size is not None and holds(size, limit))

    def with_words(self, attribute: str, words: str) -> EntitySet:
        wanted = self._words_of(self._attributes[attribute], words)
        return self._by("word", attribute).with_all(wanted, self.with_any(attribute))

    def with_labels(self, labels_of: LabelsOf, labels: Iterable[Hashable], among: EntitySet) -> EntitySet:
        """Those to which `labels_of` gives all these labels."""
        lookup = self._lookups.get(labels_of)
        if lookup is None:
            lookup = self._lookups[labels_of] = _Lookup(self._entities, labels_of)
        return lookup.holders().with_all(labels, among)

    def with_any(self, attribute: str) -> EntitySet:
        return self._by("presence", attribute).with_any((True,))
