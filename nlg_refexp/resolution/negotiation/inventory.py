"""The partner's own items, which we know only from their words: "I have a blue sofa for 250"."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import count

from nlg_refexp.catalog import Catalog
from nlg_refexp.discourse.entity import Entity, set_of
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.cells import tidy_number
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.terms import Limit
from nlg_refexp.meaning.constraints import AnyOf, Is, any_of
from nlg_refexp.meaning.phrase import OwnedBy
from nlg_refexp.meaning.values import Item, Money, Value, parts_of, plain, written_item
from nlg_refexp.resolution.attention import Attention
from nlg_refexp.resolution.outcomes import MOST_CANDIDATES
from nlg_refexp.schema.domain import SHARED_OWNER

_MOST_COMPARED = 200  # of the speaker's items, the latest


def _exact(limit: Limit) -> Is | None:
    restriction = limit.restriction
    if isinstance(restriction, AnyOf) and limit.head and restriction.options:
        restriction = restriction.options[0]  # a noun in its own sense
    return restriction if isinstance(restriction, Is) and not limit.is_a("budget") else None


class Inventory:
    """Makes and corrects the entities of one utterance's speaker."""

    def __init__(
        self,
        state: DiscourseState,
        catalog: Catalog,
        attention: Attention,
        asked: Callable[[], Sequence[Value]],
        *,
        may_add: bool,
    ) -> None:
        """`asked` finds the kinds of thing that the other speaker has just named."""
        self._state, self._entities, self._catalog, self._attention = state, state.entities, catalog, attention
        self._roles, self.asked, self._may_add = state.domain.by_role, asked, may_add
        self._kind: Item = {}  # the last that this utterance has named
        self.corrections: dict[str, Item] = {}

    def values_in(self, limits: Iterable[Limit], of: Entity | None = None, pieces: int | None = None) -> Item | None:
        """None if they say more than exact values, as "under $200" does. In "380, not 350" the denial adds nothing."""
        worded = [limit for limit in limits if limit.restriction and not isinstance(limit.restriction, OwnedBy)]
        worded = [limit for limit in worded if not limit.is_a("denied") and limit.text != "not"]
        exact = [each for limit in worded if (each := _exact(limit))]
        if len(exact) < len(worded):
            return None
        values = self._catalog.cleaner.item(written_item({each.attribute: each.value for each in exact}))
        is_total = any(limit.is_a("total") for limit in worded)
        return self._per_piece(values, of.values if of else {}, pieces) if is_total else values

    def _per_piece(self, values: Item, known: Item, pieces: int | None) -> Item:
        """A total gives the price of a piece, where that is not yet known and the size of the lot is."""
        money, values = self._roles["money"], dict(values)
        total, size = values.pop(money), pieces or (known | values).get(self._roles.get("count", ""))
        if isinstance(total, Money) and isinstance(size, int) and money not in known:
            values[money] = replace(total, amount=tidy_number(round(total.amount / size, 2)))
        return values

    def is_theirs(self, entity: Entity) -> bool:
        """Whether the speaker is our only source for it."""
        is_own = self._may_add and entity.id not in self._catalog and entity.parent is None
        return is_own and entity.values.get(self._roles["owner"]) == self._state.turns.speaker

    def note_kind(self, found: Expression) -> None:
        head = self._roles.get("head", "")
        nouns = [exact for limit in found.limits if limit.head and (exact := _exact(limit))]
        self._kind = next(({head: noun.value} for noun in nouns if noun.attribute == head), self._kind)

    def _kinds_in_hand(self) -> Sequence[Value]:
        """The likeliest last."""
        attention, state, head = self._attention, self._state, self._roles.get("head", "")
        named = [each.values[head] for each in attention.group(attention.in_hand) if head in each.values]
        if self._kind or attention.latest:
            return list(self._kind.values()) or named
        if not state.salience.previous and (asked := self.asked()):
            return asked
        needed = state.domain.goals.get(state.goal or "", ())
        return [kind for kind in named if kind in needed or not needed] or (needed if len(needed) == 1 else ())

    def kind_in_hand(self) -> Item:
        """For "a yellow one" and "mine is red": the kind last named or asked about, or the one that the goal needs."""
        kinds = self._kinds_in_hand()
        return {self._roles["head"]: kinds[-1]} if kinds else {}

    def described(self, found: Expression) -> Item | None:
        """What a phrase itself says of an item, with the kind that it leaves to be understood."""
        phrase, values = found.phrase, self.values_in(found.limits, pieces=found.phrase.quantity)
        if values is None or phrase.pick or phrase.part or phrase.excluded or found.has_unknown_noun:
            return None
        if phrase.head in ("one", "none"):
            values = self.kind_in_hand() | values
        if phrase.quantity and "count" in self._roles and phrase.determiner != "all":
            values[self._roles["count"]] = phrase.quantity
        return values

    def listed(self, values: Item) -> list[Entity]:
        """The speaker's items in the catalogue that have these values now."""
        owner, catalog, speaker = self._roles["owner"], self._catalog, self._state.turns.speaker
        if not catalog or not values or speaker is None:
            return []
        wanted = [Is(name, value) for name, value in values.items()]
        mine = any_of([Is(owner, speaker), Is(owner, SHARED_OWNER)])
        self._entities.set_of(catalog.index.ids(catalog.matching([*wanted, mine]), MOST_CANDIDATES + 1))
        fit = self._attention.group(self._entities.matching([*wanted, mine], self._entities.everything))
        return [entity for entity in fit if entity.id in catalog and not entity.parent]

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
        if speaker is None or not self._may_add or not any(roles.get(role) in values for role in ("head", "name")):
            return None
        implied: Item = {roles["count"]: 1} if is_singular and "count" in roles else {}
        return self._entities.add(self._new_id(speaker, values), implied | values | {roles["owner"]: speaker})

    def revise(self, entity: Entity, values: Item) -> None:
        """Add to what is known of one of their items, or correct it."""
        if changes := {name: value for name, value in values.items() if entity.values.get(name) != value}:
            self._entities.update(entity, changes)
            self.corrections.setdefault(entity.id, {}).update(changes)
