"""Items of the catalogue that have not come up. One of them never beats an item that was offered."""

from collections.abc import Sequence
from dataclasses import replace

from nlg_refexp.catalog import Catalog
from nlg_refexp.discourse.entities import lot_size
from nlg_refexp.discourse.entity import Entity
from nlg_refexp.discourse.sets import NO_ENTITIES, EntitySet
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.names import name_word
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.meaning.constraints import Constraint, Is
from nlg_refexp.meaning.phrase import Extreme, Phrase
from nlg_refexp.resolution.attention import Attention
from nlg_refexp.resolution.outcomes import MOST_CANDIDATES, Outcome, one_of

_SHORTEST_TELLING_WORD = 3  # letters


class Unheard:
    def __init__(self, state: DiscourseState, catalog: Catalog, attention: Attention) -> None:
        self._state, self._entities, self._catalog, self._attention = state, state.entities, catalog, attention

    def _lookup(self, constraints: Sequence[Constraint]) -> EntitySet:
        """One more than MOST_CANDIDATES at most. Those that can be had come before those that can't."""
        entities, catalog, heard_of = self._entities, self._catalog, self._attention.heard_of
        if catalog:
            rows = catalog.matching(constraints)
            taken = len(entities.matching(constraints, heard_of))
            entities.set_of(
                catalog.index.ids(rows & catalog.available_rows or rows, min(taken, 1000) + MOST_CANDIDATES + 1)
            )
        fit = entities.matching(constraints, entities.everything - heard_of)
        if len(fit) < 2:
            return fit
        on_sale = [
            entity.id for entity in self._attention.few(fit, MOST_CANDIDATES + 1) if catalog.is_available(entity.values)
        ]
        return entities.set_of(on_sale) or fit

    def _kind_in_hand(self, phrase: Phrase) -> list[Constraint]:
        head = self._state.domain.by_role.get("head", "")
        latest = next(self._entities.members(self._attention.in_hand), None)
        return (
            [Is(head, latest.values[head])]
            if latest and head in latest.values and phrase.head in ("one", "none")
            else []
        )

    def fitting(self, phrase: Phrase, constraints: Sequence[Constraint]) -> EntitySet:
        """A phrase such as "a blue one" is of the kind last mentioned, if there is such a thing."""
        kind = self._kind_in_hand(phrase)
        return (self._lookup([*constraints, *kind]) if kind else NO_ENTITIES) or self._lookup(constraints)

    def extremes(self, phrase: Phrase, pick: Extreme, constraints: Sequence[Constraint]) -> EntitySet:
        """The few that come first in the whole catalogue: those picked, and one more to show a tie."""
        rows = self._catalog.matching(constraints) & self._catalog.available_rows
        count = (phrase.quantity or 1) + pick.rank + 1
        return self._entities.set_of(self._catalog.in_order(rows, pick, count) or ())

    def outcome(self, found: Expression, fit: EntitySet) -> Outcome:
        phrase, group = found.phrase, self._attention.group(fit)
        lots = [entity for entity in group if lot_size(self._state.domain, entity.values) != 1]
        if not lots:
            is_presented_whole = found.stance == "presented" and phrase.quantity == len(group)
            is_every = phrase.determiner == "all" and phrase.quantity in (None, len(group)) and phrase.part is None
            return Outcome("resolved", group) if is_presented_whole or is_every else one_of(group)
        agreeing = lots if phrase.plural else [entity for entity in group if entity not in lots]
        return one_of(agreeing if agreeing and phrase.plural is not None else group)

    def _could_be_meant(self, found: Expression, offered: Entity) -> bool:
        """Whether a word of the phrase stands in the name of an item on offer, if only as part of a word."""
        name = str(offered.values.get(self._state.domain.by_role.get("name", ""), "")).casefold()
        words = [name_word(word) for limit in found.limits for word in limit.text.split()]
        return bool(words) and all(len(word) >= _SHORTEST_TELLING_WORD and word in name for word in words)

    def against_offers(self, found: Expression, outcome: Outcome) -> Outcome:
        """Ask, where the words could be a loose way of naming something that the user has in mind."""
        attention, phrase = self._attention, found.phrase
        if outcome.status != "resolved":
            return outcome
        offered = attention.few(attention.in_hand | attention.listed | self._state.salience.salient, MOST_CANDIDATES)
        rivals = tuple(entity for entity in offered if self._could_be_meant(found, entity))
        head = self._state.domain.by_role.get("head")
        has_own_noun = (phrase.head == "name" and not found.ends_in_one) or (
            phrase.head == "noun" and all(head in entity.values for entity in offered)
        )
        if rivals or (offered and not has_own_noun and not attention.choices):
            return replace(
                outcome, status="ambiguous", best=rivals[:1] or outcome.best, candidates=(*rivals, *outcome.best)
            )
        return outcome
