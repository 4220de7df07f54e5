"""The items that have come up, what is mutually known of each, and an index of their values."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from nlg_refexp.errors import RefexpError, unknown
from nlg_refexp.schema import limits
from nlg_refexp.schema.base import Item, Scalar, Value
from nlg_refexp.schema.dialogue import Form, GrammaticalRole
from nlg_refexp.schema.domain import Domain

EntitySet = int


class Reference(NamedTuple):
    """One mention of an entity. `says` is None where the attributes were not labelled."""

    utterance: int
    turn: int
    speaker: str | None
    says: frozenset[str] | None
    form: Form | None
    text: str | None
    role: GrammaticalRole | None


class Entity:
    __slots__ = (
        "bit",
        "display",
        "first_turn",
        "id",
        "keys",
        "known",
        "last_description",
        "mention_count",
        "outdated",
        "own",
        "parent",
        "parts",
        "references",
        "said_in_last_turn",
        "times_said",
        "values",
    )

    def __init__(self, item: str, bit: EntitySet, values: Item) -> None:
        self.id = item
        self.bit = bit
        self.own = values  # may be the catalogue's dict, so it is replaced and never changed
        self.display: Item = {}
        self.values: Item = {}  # its own values and those that hold while it is on display
        self.keys: dict[str, tuple[Scalar, ...]] = {}
        self.known: set[str] = set()
        self.outdated: dict[str, Value] = {}  # what the listener was told before a change
        self.parent: Entity | None = None  # the lot that this is a subset of
        self.parts: tuple[Entity, ...] = ()  # subsets made from it, which follow its corrections
        self.references: list[Reference] = []
        self.mention_count = 0
        self.first_turn = -1
        self.last_description: Reference | None = None
        self.said_in_last_turn: frozenset[str] = frozenset()  # in the last turn that mentioned it
        self.times_said: dict[str, int] = {}

    def __repr__(self) -> str:
        return f"<Entity {self.id}>"


_VALUES_REMEMBERED = 50_000
_Indexed = tuple[tuple[Scalar, ...], list[tuple[str, Scalar]]]


@lru_cache(maxsize=64)
def _indexed_values(domain: Domain) -> dict[tuple[str, Value], _Indexed]:
    """Shared by all conversations in a domain."""
    return {}


def _keys_and_claims(domain: Domain, name: str, value: Value) -> _Indexed:
    if name not in domain.sayable:
        return (), []
    attribute = domain.attributes[name]
    return attribute.keys(value), [(name, key) for key in attribute.answers_to(value)]


class Entities:
    """Entities are made from the catalogue's items on first use."""

    def __init__(self, domain: Domain, items: Mapping[str, Item]) -> None:
        self.domain = domain
        self.items = items
        self._indexed = _indexed_values(domain)
        self.by_id: dict[str, Entity] = {}
        self._by_bit: list[Entity] = []
        self._answering_to: defaultdict[tuple[str, Scalar], EntitySet] = defaultdict(int)
        self.known: defaultdict[str, EntitySet] = defaultdict(int)  # by attribute
        self.mentioned: EntitySet = 0
        self.introduced: EntitySet = 0  # mentioned or shown
        self.displayed: EntitySet = 0
        self.display_order: tuple[Entity, ...] = ()
        self.changed: dict[Entity, None] = {}  # added or updated in this conversation
        self.recent: dict[Entity, None] = {}  # mentioned or shown, the latest last
        self.new_values: list[tuple[str, Value]] = []  # that the catalogue may lack, until a reader takes them

    def __getitem__(self, item: str) -> Entity:
        entity = self.by_id.get(item)
        if entity is None:
            values = self.items.get(item)
            if values is None:
                raise unknown("item", item, self.items)
            entity = self.add(item, values)
        return entity

    def add(self, item: str, values: Item) -> Entity:
        if len(self._by_bit) >= limits.ITEMS_IN_CONVERSATION:
            raise RefexpError(f"a conversation may bring up {limits.ITEMS_IN_CONVERSATION:,} items at most")
        entity = self.by_id[item] = Entity(item, 1 << len(self._by_bit), values)
        self._by_bit.append(entity)
        if item not in self.items:
            self.changed[entity] = None
            self.new_values += [pair for pair in values.items() if pair[0] in self.domain.sayable]
        self._enter(entity)
        return entity

    def members(self, entities: EntitySet) -> Iterator[Entity]:
        """The entities of a set, the newest first."""
        while entities:
            entity = self._by_bit[entities.bit_length() - 1]
            entities ^= entity.bit
            yield entity

    def ids(self, entities: EntitySet) -> list[str]:
        """The ids in a set, in the order in which they came up."""
        return [entity.id for entity in self.members(entities)][::-1]

    def answering_to(self, attribute: str, keys: tuple[Scalar, ...]) -> EntitySet:
        """The entities of which all `keys` are true, or were when the listener last heard."""
        found = -1
        for key in keys:
            found &= self._answering_to.get((attribute, key), 0)
        return found

    def _index(self, entity: Entity, attribute: str, value: Value | None, present: bool) -> None:
        if value is not None:
            index = self._answering_to
            for key in self.domain.attributes[attribute].answers_to(value):
                index[attribute, key] = (
                    index[attribute, key] | entity.bit if present else index[attribute, key] & ~entity.bit
                )

    def _enter(self, entity: Entity) -> None:
        """`_refresh` for a new entity, which most descriptions need."""
        index, bit, known = self._answering_to, entity.bit, self._indexed
        entity.values = entity.own
        for pair in entity.own.items():
            found = known.get(pair)
            if found is None:
                if len(known) > _VALUES_REMEMBERED:
                    known.clear()
                found = known[pair] = _keys_and_claims(self.domain, *pair)
            if found[0]:
                entity.keys[pair[0]] = found[0]
                for claim in found[1]:
                    index[claim] |= bit

    def _refresh(self, entity: Entity) -> None:
        old, new = entity.values, entity.own | entity.display if entity.display else entity.own
        entity.values = new
        for attribute in self.domain.sayable:
            value = new.get(attribute)
            if value == old.get(attribute):
                continue
            self._index(entity, attribute, old.get(attribute), present=False)
            self._index(entity, attribute, entity.outdated.get(attribute), present=True)
            self._index(entity, attribute, value, present=True)
            if value is None:
                del entity.keys[attribute]
            else:
                self.new_values.append((attribute, value))
                entity.keys[attribute] = self.domain.attributes[attribute].keys(value)
            if attribute in entity.known:
                entity.known.remove(attribute)
                self.known[attribute] &= ~entity.bit

    def learn(self, entity: Entity, attribute: str) -> None:
        """The listener now has the attribute's current value."""
        if attribute in entity.keys and attribute not in entity.known:
            entity.known.add(attribute)
            self.known[attribute] |= entity.bit
            if attribute in entity.outdated:
                self._index(entity, attribute, entity.outdated.pop(attribute), present=False)
                self._index(entity, attribute, entity.values[attribute], present=True)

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

    def show(self, display: Mapping[str, Item], *, afresh: bool = True) -> None:
        """Both parties now see exactly these items. Seen `afresh`, all that is true of them is known."""
        shown = tuple(self[item] for item in display)
        for entity in self.display_order:
            if entity.display and entity.id not in display:
                entity.display = {}
                self._refresh(entity)
        self.display_order, self.displayed = shown, 0
        for entity in shown:
            if entity.display != display[entity.id]:
                entity.display = display[entity.id]
                self._refresh(entity)
            self.displayed |= entity.bit
            self.touch(entity)
            for attribute in entity.keys if afresh else entity.display:
                self.learn(entity, attribute)
        self.introduced |= self.displayed

    def touch(self, entity: Entity) -> None:
        self.recent.pop(entity, None)
        self.recent[entity] = None

    def part_of(self, lot: Entity, count: int) -> Entity:
        item = f"{lot.id}#{count}"
        if item not in self.by_id:
            part = self.add(item, lot.own | {self.domain.by_role["count"]: count})
            part.parent = lot
            lot.parts += (part,)
        return self.by_id[item]

    def parent_of(self, entity: Entity) -> Entity | None:
        """The larger, already introduced lot that `entity` is part of."""
        count = self.domain.by_role.get("count")
        if entity.parent or count not in entity.keys:
            return entity.parent
        lots = self.introduced & ~entity.bit
        for attribute, keys in entity.keys.items():
            if attribute != count:
                lots &= self.answering_to(attribute, keys)
        size = entity.keys[count]
        return next((lot for lot in self.members(lots) if lot.keys.get(count, size) > size), None)

    def record(self, entity: Entity, reference: Reference, *, is_description: bool) -> None:
        says = reference.says or frozenset()
        if not entity.mention_count:
            entity.first_turn = reference.turn
            self.mentioned |= entity.bit
            self.introduced |= entity.bit
            for attribute in entity.parent.known if entity.parent else ():
                self.learn(entity, attribute)
        same_turn = entity.references and entity.references[-1].turn == reference.turn
        entity.said_in_last_turn = entity.said_in_last_turn | says if same_turn else says
        entity.references.append(reference)
        entity.mention_count += 1
        self.touch(entity)
        if is_description:
            entity.last_description = reference
        for attribute in says:
            entity.times_said[attribute] = entity.times_said.get(attribute, 0) + 1
            self.learn(entity, attribute)
