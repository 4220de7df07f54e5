"""Which of the items on the table a negotiator means. What is proposed or agreed outweighs what was only named."""

from collections.abc import Sequence
from dataclasses import replace

from nlg_refexp.catalog import Catalog
from nlg_refexp.discourse.entity import Entity, set_of
from nlg_refexp.discourse.sets import NO_ENTITIES, EntitySet
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.bargaining.forces import TAKING, Cue
from nlg_refexp.english.reading.bargaining.words import wording
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.meaning.constraints import Constraint, Is
from nlg_refexp.meaning.values import Money
from nlg_refexp.resolution import filters
from nlg_refexp.resolution.negotiation.antecedents import Antecedents
from nlg_refexp.resolution.negotiation.inventory import Inventory
from nlg_refexp.resolution.negotiation.standing import Positions, kind_of, narrowed
from nlg_refexp.resolution.outcomes import MOST_CANDIDATES, Outcome, one_of
from nlg_refexp.resolution.quantities import with_pieces
from nlg_refexp.resolution.referents import Finder

_REACH_OF_ONE = 8  # turns


def _resolved(group: Sequence[Entity]) -> Outcome | None:
    return Outcome("resolved", tuple(group)) if group else None


def _amount(price: Is) -> float | None:
    return price.value.amount if isinstance(price.value, Money) else None


class Recall:
    """Its methods give None where these preferences don't settle it."""

    def __init__(self, state: DiscourseState, catalog: Catalog, finder: Finder, inventory: Inventory) -> None:
        self._state, self._catalog, self._finder, self._inventory = state, catalog, finder, inventory
        self._attention, self._positions = finder.attention, Positions(state, finder.attention)

    def _cost(self, entity: Entity, pieces: int | None = None) -> float:
        price = entity.values.get(self._finder.lexicon.price or "")
        return price.amount * (pieces or self._positions.size(entity)) if isinstance(price, Money) else -1

    def _split(self, found: Expression) -> tuple[list[Constraint], Is | None]:
        """Its other constraints, and its price."""
        constraints = [each for part in found.phrase.constraints for each in self._finder.ground(part) or ()]
        prices = [each for each in constraints if isinstance(each, Is) and isinstance(each.value, Money)]
        price = prices[0] if len(prices) == 1 else None
        return [each for each in constraints if each is not price], price

    def _nicknamed(self, found: Expression) -> EntitySet:
        """The items that every word unknown to the catalogue has been used of."""
        pacts, words = self._state.agreement.pacts, " ".join(found.phrase.unread).lower().split()
        fit = self._attention.heard_of.intersection(pacts.get(word, NO_ENTITIES) for word in words)
        return fit.union(*(set_of(lot.parts) for lot in self._attention.few(fit) if lot.parts)) if words else fit

    def fitting(self, found: Expression, *, at_any_price: bool = False) -> list[Entity]:
        """The items that have come up and that the words are true of. A price may be that of all the pieces."""
        entities, (constraints, price) = self._state.entities, self._split(found)
        fit = entities.matching(constraints, self._nicknamed(found))
        group = list(self._attention.group(fit)) if len(fit) <= MOST_CANDIDATES else []
        if price is None or at_any_price:
            return group
        exact, pieces = entities.matching([price], fit), found.phrase.part or found.phrase.quantity
        priced = [each for each in group if each.is_in(exact) or self._cost(each, pieces) == _amount(price)]
        return priced or (group if any(limit.is_a("total") for limit in found.limits) else [])

    def _has_open_rival(self, entity: Entity) -> bool:
        state, last, kind = self._state, entity.history.last, kind_of(entity, self._state)
        if last is None or kind is None or state.turns.turn - last.turn > _REACH_OF_ONE:
            return False
        alike = state.entities.matching([Is(state.domain.by_role["head"], kind)], self._attention.heard_of)
        return len(alike) > 1 and not alike.overlaps(self._positions.agreed)

    def _of_kind_in_hand(self, found: Expression, entities: list[Entity]) -> list[Entity]:
        """As "yours" and "the blue one" are. But "one" sets an item against others of its kind, if there are any."""
        if found.phrase.head not in ("one", "none"):
            return entities
        kind = self._inventory.kind_in_hand()
        if found.phrase.head == "one" and not self._attention.latest:
            entities = narrowed(entities, self._has_open_rival)
        return narrowed(entities, lambda each: kind.items() <= each.values.items())

    def _lot_or_part(self, entities: list[Entity]) -> list[Entity]:
        """Once part of a lot is proposed or agreed, "the blue chairs" are that part."""
        positions = self._positions
        chosen_parts = (each for each in positions.among(entities, positions.chosen) if each.parent)
        parts = narrowed(chosen_parts, positions.is_just_named)
        split = {part.parent for part in parts}
        whole = [each for each in entities if not each.parent and (each.is_in(positions.pending) or each not in split)]
        return [*whole, *(part for part in parts if part.parent not in whole)] or entities

    def _by_wording(self, found: Expression, cue: Cue, entities: list[Entity]) -> list[Entity]:
        positions, named = self._positions, self._attention.named
        if found.phrase.head != "noun":  # "my table, since yours is dearer" names two
            entities = narrowed(entities, lambda each: not each.is_in(named))
        if found.stated and cue.force != "asking":  # only its owner can tell us more of it
            entities = narrowed(entities, positions.is_own, positions.is_just_named)
        if cue.force in ("undertaking", "directing") and wording("paying").search(cue.sentence):  # each buys their own
            entities = narrowed(entities, lambda each: positions.is_own(each) == (cue.force == "undertaking"))
        if found.phrase.determiner in ("this", "that"):
            entities = narrowed(entities, positions.is_just_named)
        sums_up = cue.listed > 1 and cue.force in ("bare", "remark") and named.overlaps(positions.agreed)
        return (
            narrowed(entities, positions.is_agreed) if sums_up or cue.force in ("landmark", "recapping") else entities
        )

    def _preferred(self, found: Expression, cue: Cue, entities: list[Entity]) -> list[Entity]:
        """An item that was only named last is taken for a remark, but never for a proposal."""
        if len(entities) < 2:
            return entities
        positions = self._positions
        entities = narrowed(entities, lambda each: not each.is_in(positions.rejected | self._attention.refused))
        entities = self._by_wording(found, cue, self._of_kind_in_hand(found, entities))
        rivals = positions.among(entities, positions.just_named | positions.pending | positions.agreed)
        if len(rivals) == 1 and (rivals[0].is_in(positions.chosen) or cue.force not in TAKING):
            return rivals
        answered = positions.among(rivals, positions.just_named)
        return answered if len(answered) == 1 and answered[0].is_in(positions.chosen) else entities

    def _together(self, found: Expression, number: int) -> list[Entity]:
        """Read "all 4 chairs", of two lots."""
        positions, (_, price) = self._positions, self._split(found)
        lots = list(filter(positions.is_live, self.fitting(found, at_any_price=True)))
        just_proposed = (positions.chosen - positions.agreed) & self._state.salience.last_mentioned
        circles = (just_proposed, positions.pending, positions.agreed, positions.chosen)
        groups = [*(positions.among(lots, circle) for circle in circles), [each for each in lots if not each.parent]]
        for group in groups:
            is_priced_so = price is None or _amount(price) == sum(map(self._cost, group))
            counts_twice = any(each.parent in group for each in group)
            if sum(map(positions.size, group)) == number and is_priced_so and not counts_twice:
                return group
        return []

    def _counted(self, found: Expression, cue: Cue, entities: list[Entity], number: int) -> Outcome | None:
        """A lot of that size, several lots, or part of one."""
        positions, is_part = self._positions, found.phrase.part is not None
        entities = self._of_kind_in_hand(found, entities)
        exact = [each for each in entities if positions.size(each) == number and (each.parent or not is_part)]
        in_play = positions.among(exact, positions.chosen)
        together = [] if in_play or is_part or found.phrase.head != "noun" else self._together(found, number)
        if together and (not exact or set_of(together) <= positions.chosen):
            return _resolved(together)
        return self._pieces(
            found, self._preferred(found, cue, in_play or exact or self._lots(entities, number)), number
        )

    def _lots(self, entities: list[Entity], at_least: int) -> list[Entity]:
        lots = dict.fromkeys(each.parent or each for each in entities)
        return [lot for lot in lots if self._positions.size(lot) >= at_least]

    def _pieces(self, found: Expression, group: list[Entity], number: int) -> Outcome | None:
        if len(group) != 1:
            return None
        counted = replace(found, phrase=replace(found.phrase, quantity=number))
        return with_pieces(counted, Outcome("resolved", tuple(group)), self._state, self._catalog)

    def _both(self) -> Outcome | None:
        """The two items that the last two turns have put forward, if there are just two."""
        turn, open_items = self._state.turns.turn, self._state.agreement.live - self._positions.agreed
        recent = [
            each for each in self._attention.few(open_items) if each.history.last and each.history.last.turn >= turn - 2
        ]
        return (
            _resolved(recent) if len(recent) == 2 and all(self._positions.size(each) == 1 for each in recent) else None
        )

    def _by_number(self, found: Expression, cue: Cue, number: int) -> Outcome | None:
        positions, phrase = self._positions, found.phrase
        if phrase.determiner == "all" and phrase.is_bare and len(positions.pending) == number:  # "I'll take both"
            return _resolved(self._attention.group(positions.pending))
        if phrase.determiner == "all" and number == 2 and not found.limits:
            return self._both()
        entities = positions.among(self.fitting(found), positions.just_named) if phrase.is_bare else self.fitting(found)
        agreed = positions.among(entities, positions.agreed)
        if found.is_refusal and len(agreed) == 1 and number < positions.size(agreed[0]):  # "put two chairs back"
            return Outcome("resolved", tuple(agreed), pieces=number)
        return self._counted(found, cue, entities, number)

    def _by_description(self, found: Expression, cue: Cue) -> Outcome | None:
        positions, phrase, entities = self._positions, found.phrase, self.fitting(found)
        if len(entities) < 2:
            return _resolved(entities)
        if phrase.plural and all(positions.size(each) == 1 for each in entities):
            return None
        agreeing = filters.agreeing(phrase, entities, self._state.domain) or entities
        pending = positions.among(agreeing, positions.pending)
        if phrase.head == "none" and cue.assents and len(pending) > 1:  # "ok, yours"
            return one_of(pending)
        group = self._preferred(found, cue, self._lot_or_part(agreeing))
        agreed = positions.among(group, positions.agreed)
        if phrase.plural and len(agreed) > 1:  # "the chairs", of two lots
            return _resolved(agreed)
        return _resolved(group) if len(group) == 1 else None

    def enlarged(self, found: Expression) -> Outcome | None:
        """Read "one more chair" and "2 more of yours", where part of a lot is agreed."""
        parts = [each for each in self._positions.among(self.fitting(found), self._positions.agreed) if each.parent]
        more = found.phrase.part or found.phrase.quantity or (None if found.phrase.plural else 1)
        if len(parts) != 1 or more is None:
            return None
        whole = replace(found, phrase=replace(found.phrase, part=None))
        return self._pieces(whole, [parts[0].parent or parts[0]], self._positions.size(parts[0]) + more)

    def recalled(self, found: Expression, cue: Cue) -> Outcome | None:
        phrase = found.phrase
        if number := phrase.part or phrase.quantity or (1 if found.is_indefinite and phrase.plural is False else None):
            return self._by_number(found, cue, number)
        if phrase.determiner == "all":
            return None
        if phrase.is_bare:
            return _resolved(Antecedents(self._state, self._attention, self._positions).of(found, cue))
        return self._by_description(found, cue)
