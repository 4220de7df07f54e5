"""The partner's own items, which we know only from their words: "I have a blue sofa for 250"."""

from collections.abc import Iterable
from itertools import count

from nlg_refexp.catalog import Catalog
from nlg_refexp.discourse.entity import Entity, set_of
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.terms import Limit
from nlg_refexp.meaning.constraints import AnyOf, Is
from nlg_refexp.meaning.phrase import OwnedBy
from nlg_refexp.meaning.values import Item, parts_of, plain, written_item
from nlg_refexp.resolution.attention import Attention

_MOST_COMPARED = 200  # of the speaker's items, the latest


def _exact(limit: Limit) -> Is | None:
    restriction = limit.restriction
    if isinstance(restriction, AnyOf) and limit.head and restriction.options:
        restriction = restriction.options[0]  # a noun in its own sense
    return restriction if isinstance(restriction, Is) and not limit.is_a("budget") else None


class Inventory:
    """Makes and corrects the entities of one utterance's speaker."""

    def __init__(self, state: DiscourseState, catalog: Catalog, attention: Attention) -> None:
        self._state, self._entities, self._catalog, self._attention = state, state.entities, catalog, attention
        self._roles = state.domain.by_role
        self.corrections: dict[str, Item] = {}

    def values_in(self, limits: Iterable[Limit]) -> Item | None:
        """None if they say more than exact values, as "under $200" does."""
        worded = [limit for limit in limits if limit.restriction and not isinstance(limit.restriction, OwnedBy)]
        exact = [each for limit in worded if (each := _exact(limit))]
        if len(exact) < len(worded):
            return None
        return self._catalog.cleaner.item(written_item({each.attribute: each.value for each in exact}))

    def is_theirs(self, entity: Entity) -> bool:
        """Whether the speaker is our only source for it."""
        is_own = entity.id not in self._catalog and entity.parent is None
        return is_own and entity.values.get(self._roles["owner"]) == self._state.turns.speaker

    def _kind_in_hand(self) -> Item:
        """For "a yellow one" and "mine is red": the kind last mentioned, or the one that the goal calls for."""
        head = self._roles.get("head", "")
        latest = next(self._entities.members(self._attention.in_hand), None)
        kinds = self._state.domain.goals.get(self._state.goal or "", ())
        if latest and head in latest.values and (not kinds or latest.values[head] in kinds or self._attention.latest):
            return {head: latest.values[head]}
        return {head: kinds[0]} if len(kinds) == 1 else {}

    def described(self, found: Expression) -> Item | None:
        """What a phrase itself says of an item, with the kind that it leaves to be understood."""
        phrase, values = found.phrase, self.values_in(found.limits)
        if values is None or phrase.pick or phrase.part or phrase.excluded or found.has_unknown_noun:
            return None
        if phrase.head in ("one", "none"):
            values = self._kind_in_hand() | values
        if phrase.quantity and "count" in self._roles and phrase.determiner != "all":
            values[self._roles["count"]] = phrase.quantity
        return values

    def compatible(self, values: Item) -> list[Entity]:
        """Their items of which nothing known goes against `values`."""
        theirs = [entity for entity in list(self._entities.changed)[-_MOST_COMPARED:] if self.is_theirs(entity)]
        fitting = set_of(theirs)
        for name, value in values.items():
            unknown = set_of([entity for entity in theirs if name not in entity.values])
            fitting &= self._entities.matching([Is(name, value)], fitting) | unknown
        return [entity for entity in theirs if entity.is_in(fitting)]

    def _new_id(self, speaker: str, values: Item) -> str:
        naming = [name for role in ("modifier", "name", "head") for name in self._state.domain.with_role(role)]
        words = [str(plain(part)) for name in naming if name in values for part in parts_of(values[name])]
        stem = "-".join(" ".join([speaker, *words]).lower().split())
        ids = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        return next(item for item in ids if item not in self._catalog and item not in self._entities.by_id)

    def add(self, values: Item, *, is_singular: bool) -> Entity | None:
        """Nothing is made of words that don't say what kind of thing it is."""
        speaker, roles = self._state.turns.speaker, self._roles
        if speaker is None or not any(roles.get(role) in values for role in ("head", "name")):
            return None
        implied: Item = {roles["count"]: 1} if is_singular and "count" in roles else {}
        return self._entities.add(self._new_id(speaker, values), implied | values | {roles["owner"]: speaker})

    def revise(self, entity: Entity, values: Item) -> None:
        """Add to what is known of one of their items, or correct it."""
        if changes := {name: value for name, value in values.items() if entity.values.get(name) != value}:
            self._entities.update(entity, changes)
            self.corrections.setdefault(entity.id, {}).update(changes)
