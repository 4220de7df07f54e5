"""Sets of a conversation's entities. All bit operations are here."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Any

from pydantic_core import core_schema


class EntitySet:
    """An immutable set of entities, each known by its place in the order in which they came up.

    It is one integer with a bit for each, so an intersection is one step however long the dialogue has run.

    >>> some = EntitySet.at([0, 2, 5])
    >>> list(some - EntitySet.at([2])), len(some), EntitySet.at([5]) <= some
    ([5, 0], 3, True)
    """

    __slots__ = ("_bits",)

    def __init__(self, bits: int = 0) -> None:
        self._bits = bits

    @staticmethod
    def at(places: Iterable[int]) -> "EntitySet":
        bits = 0
        for place in places:
            bits |= 1 << place
        return EntitySet(bits)

    def __and__(self, other: "EntitySet") -> "EntitySet":
        bits = self._bits & other._bits
        if bits == self._bits:
            return self
        return EntitySet(bits) if bits else NO_ENTITIES

    def __or__(self, other: "EntitySet") -> "EntitySet":
        bits = self._bits | other._bits
        if bits == self._bits:
            return self
        return other if bits == other._bits else EntitySet(bits)

    def __sub__(self, other: "EntitySet") -> "EntitySet":
        common = self._bits & other._bits
        return EntitySet(self._bits ^ common) if common else self

    def union(self, *others: "EntitySet") -> "EntitySet":
        bits = self._bits
        for other in others:
            bits |= other._bits
        return EntitySet(bits)

    def intersection(self, others: "Iterable[EntitySet]") -> "EntitySet":
        """Once nothing is left, no more of the `others` are asked for."""
        bits = self._bits
        for other in others if bits else ():
            bits &= other._bits
            if not bits:
                return NO_ENTITIES
        return self if bits == self._bits else EntitySet(bits)

    def overlaps(self, other: "EntitySet") -> bool:
        return self._bits & other._bits != 0

    def __le__(self, other: "EntitySet") -> bool:
        return self._bits & other._bits == self._bits

    def __eq__(self, other: object) -> bool:
        return isinstance(other, EntitySet) and self._bits == other._bits

    def __hash__(self) -> int:
        return hash(self._bits)

    def __bool__(self) -> bool:
        return self._bits != 0

    def __len__(self) -> int:
        return self._bits.bit_count()

    def __iter__(self) -> Iterator[int]:
        """The places, the newest first."""
        bits = self._bits
        while bits:
            place = bits.bit_length() - 1
            bits ^= 1 << place
            yield place

    def __repr__(self) -> str:
        return f"EntitySet.at({sorted(self)})"

    def packed(self, kept: "Renumbering") -> int:
        """The set as a number, with a bit for each entity that is `kept`."""
        if kept.moves_none:
            return self._bits & kept.members._bits
        return EntitySet.at(kept.places[place] for place in self & kept.members)._bits

    @staticmethod
    def unpacked(number: int, kept: "Renumbering") -> "EntitySet":
        return EntitySet(EntitySet(number).packed(kept))

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> core_schema.CoreSchema:
        """In a snapshot a set is a number. The context of validation and of serialization is a `Renumbering`."""
        return core_schema.with_info_after_validator_function(
            lambda number, info: cls.unpacked(number, info.context),
            core_schema.int_schema(ge=0),
            serialization=core_schema.plain_serializer_function_ser_schema(
                lambda members, info: members.packed(info.context), info_arg=True
            ),
        )


NO_ENTITIES = EntitySet()


class LabelledSets:
    """For each label, the entities that have it. It changes in place, so that entering an entity makes no new sets."""

    __slots__ = ("_bits",)

    def __init__(self) -> None:
        self._bits: dict[Hashable, int] = {}

    def add(self, entities: EntitySet, labels: Iterable[Hashable]) -> None:
        bits, added = self._bits, entities._bits
        for label in labels:
            bits[label] = bits.get(label, 0) | added

    def remove(self, entities: EntitySet, labels: Iterable[Hashable]) -> None:
        for label in labels:
            self._bits[label] &= ~entities._bits

    def labels(self) -> Iterable[Hashable]:
        return self._bits.keys()

    def with_any(self, labels: Iterable[Hashable]) -> EntitySet:
        found = 0
        for label in labels:
            found |= self._bits.get(label, 0)
        return EntitySet(found)

    def with_all(self, labels: Iterable[Hashable], among: EntitySet) -> EntitySet:
        found = among._bits
        for label in labels:
            found &= self._bits.get(label, 0)
        return EntitySet(found) if found else NO_ENTITIES


class Renumbering:
    """The new place of each entity that goes into a snapshot, or comes out of one."""

    def __init__(self, places: dict[int, int]) -> None:
        self.places = places
        self.members = EntitySet.at(places)
        self.moves_none = list(places) == list(places.values())
