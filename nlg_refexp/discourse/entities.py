"""The items that have come up, and what is mutually known of each."""

from collections.abc import Iterable, Iterator, Mapping

from nlg_refexp.discourse.entity import Entity, History, PastMention, set_of
from nlg_refexp.discourse.index import EntityIndex, WordsOf
from nlg_refexp.discourse.sets import NO_ENTITIES, EntitySet, LabelledSets
from nlg_refexp.errors import RefexpError, unknown
from nlg_refexp.meaning.constraints import Constraint, Is
from nlg_refexp.meaning.matching import matching
from nlg_refexp.meaning.values import Item, Value
from nlg_refexp.schema import limits
from nlg_refexp.schema.domain import Domain


def lot_size(domain: Domain, values: Item) -> int:
    """How many pieces come together."""
    size = values.get(domain.by_role.get("count", ""), 1)
    return size if isinstance(size, int) else 1


class Entities:
    """Entities are made from the catalogue's items on first use."""

    def __init__(self, domain: Domain, items: Mapping[str, Item], words_of: WordsOf) -> None:
        self.domain = domain
        self.items = items
        self._words_of = words_of
        self.by_id: dict[str, Entity] = {}
        self._by_place: list[Entity] = []
        self.index = EntityIndex(domain, self._by_place, words_of)
        self._sayable = frozenset(domain.sayable)
        self._known = LabelledSets()  # by attribute
        self.everything = NO_ENTITIES
        self.mentioned = NO_ENTITIES
        self.introduced = NO_ENTITIES  # mentioned or shown
        self.changed: dict[Entity, None] = {}  # added or updated in this conversation
        self.recent: dict[Entity, None] = {}  # mentioned or shown, the latest last
        self._new_values: dict[tuple[str, Value], None] = {}

    def __getitem__(self, item: str) -> Entity:
        entity = self.by_id.get(item)
        if entity is None:
            values = self.items.get(item)
            if values is None:
                raise unknown("item", item, self.items)
            entity = self.add(item, values)
        return entity

    def add(self, item: str, values: Item) -> Entity:
        if len(self._by_place) >= limits.ITEMS_IN_CONVERSATION:
            raise RefexpError(f"a conversation may bring up {limits.ITEMS_IN_CONVERSATION:,} items at most")
        entity = self.by_id[item] = Entity(item, len(self._by_place), values)
        self._by_place.append(entity)
        self.everything |= entity.alone
        if item not in self.items:
            self.changed[entity] = None
            self._new_values.update(dict.fromkeys(values.items()))
        return entity

    def members(self, entities: EntitySet) -> Iterator[Entity]:
        """The entities of a set, the newest first."""
        return map(self._by_place.__getitem__, entities)

    def ids(self, entities: EntitySet) -> list[str]:
        """The ids in a set, in the order in which they came up."""
        return [entity.id for entity in self.members(entities)][::-1]

    def set_of(self, items: Iterable[str]) -> EntitySet:
        return set_of([self[item] for item in items])

    def matching(self, constraints: Iterable[Constraint], among: EntitySet) -> EntitySet:
        return matching(constraints, self.index, among)

    def meets_now(self, entity: Entity, constraints: Iterable[Constraint]) -> bool:
        """Whether its current values meet the constraints, whatever the listener was told before."""
        if not entity.outdated:
            return bool(self.matching(constraints, entity.alone))
        alone = Entities(self.domain, {}, self._words_of)
        return bool(alone.matching(constraints, alone.add(entity.id, entity.values).alone))

    def known_for(self, attribute: str) -> EntitySet:
        """The entities whose current value of `attribute` the listener has."""
        return self._known.with_any((attribute,))

    def take_new_values(self) -> list[tuple[str, Value]]:
        """The values that the catalogue may lack, and that have come up since the last call."""
        values, self._new_values = list(self._new_values), {}
        return values

    def _refresh(self, entity: Entity) -> None:
        old, new = entity.values, entity.own | entity.display if entity.display else entity.own
        entity.values = new
        for attribute in old.keys() | new.keys():
            if new.get(attribute) == old.get(attribute):
                continue
            if attribute in new:
                self._new_values[attribute, new[attribute]] = None
            if attribute in entity.known:
                entity.known.remove(attribute)
                self._known.remove(entity.alone, (attribute,))
        self.index.refresh(entity)

    def learn(self, entity: Entity, attributes: Iterable[str]) -> None:
        """The listener now has these attributes' current values."""
        news = self._sayable.intersection(attributes, entity.values) - entity.known
        if not news:
            return
        entity.known |= news
        self._known.add(entity.alone, news)
        if not news.isdisjoint(entity.outdated):
            entity.outdated = {name: value for name, value in entity.outdated.items() if name not in news}
            self.index.refresh(entity)

    def update(self, entity: Entity, changes: Mapping[str, Value | None]) -> None:
        for attribute, value in changes.items():
            if attribute in entity.known and attribute in entity.own and entity.own[attribute] != value:
                entity.outdated.setdefault(attribute, entity.own[attribute])
        entity.own = {name: value for name, value in {**entity.own, **changes}.items() if value is not None}
        self.changed[entity] = None
        self._refresh(entity)
        count = self.domain.by_role.get("count")
        for part in entity.parts:
            self.update(part, {name: value for name, value in changes.items() if name != count})

    def place_on_display(self, entity: Entity, values: Item) -> None:
        """Give it the values that hold only while it is shown. With none, it has only its own."""
        if entity.display != values:
            entity.display = values
            self._refresh(entity)

    def introduce(self, entity: Entity) -> None:
        """It has just been mentioned or shown."""
        if entity in self.recent:
            del self.recent[entity]
        else:
            self.introduced |= entity.alone
        self.recent[entity] = None

    def part_of(self, lot: Entity, count: int) -> Entity:
        item = f"{lot.id}#{count}"
        if item not in self.by_id:
            self.link(self.add(item, lot.own | {self.domain.by_role["count"]: count}), lot)
        return self.by_id[item]

    def link(self, part: Entity, lot: Entity) -> None:
        """A part that the catalogue doesn't list follows its lot's corrections."""
        part.parent = lot
        if part.id not in self.items and part not in lot.parts:
            lot.parts += (part,)

    def relatives_of(self, entity: Entity) -> EntitySet:
        """The lot that it is part of, and that lot's other parts."""
        lot = entity.parent or entity
        return set_of([lot, *lot.parts]) - entity.alone if lot.parts or entity.parent else NO_ENTITIES

    def parent_of(self, entity: Entity) -> Entity | None:
        """The larger, already introduced lot that `entity` is part of."""
        domain, count = self.domain, self.domain.by_role.get("count")
        if entity.parent or count not in entity.values:
            return entity.parent
        alike = [Is(name, entity.values[name]) for name in domain.sayable if name != count and name in entity.values]
        lots = self.members(self.matching(alike, self.introduced - entity.alone))
        size = lot_size(domain, entity.values)
        return next((lot for lot in lots if count in lot.values and lot_size(domain, lot.values) > size), None)

    def record(self, entity: Entity, mention: PastMention, *, is_description: bool, is_subset: bool) -> None:
        if not entity.history.count:
            self.mentioned |= entity.alone
            if is_subset:
                entity.parent = self.parent_of(entity)
            if entity.parent:
                self.learn(entity, entity.parent.known)
        entity.history.note(mention, is_description=is_description)
        self.introduce(entity)
        if mention.says:
            self.learn(entity, mention.says)

    def recall(self, entity: Entity, history: History) -> None:
        """Give an entity the history that a snapshot has for it."""
        entity.history = history
        if history.count:
            self.mentioned |= entity.alone
