"""Choosing among the items that fit a phrase, by agreement and then by learned preferences."""

from collections.abc import Callable, Sequence
from itertools import islice

from nlg_refexp.discourse.entity import Entity, set_of
from nlg_refexp.discourse.sets import NO_ENTITIES, EntitySet
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.reader import Reading
from nlg_refexp.meaning.constraints import Constraint, Is
from nlg_refexp.resolution import filters
from nlg_refexp.resolution.attention import Attention
from nlg_refexp.resolution.evidence import Context, Evidence
from nlg_refexp.resolution.outcomes import Group, Outcome, unmatched
from nlg_refexp.resolution.ranking import Weights, rank

Observer = Callable[[dict[Group, Evidence]], None]

_WORTH_ASKING = 0.15  # of the best candidate's probability


class Chooser:
    def __init__(
        self, state: DiscourseState, reading: Reading, attention: Attention, weights: Weights, observer: Observer | None
    ) -> None:
        self._state, self._reading, self._attention = state, reading, attention
        self._weights, self._observer = weights, observer

    def _rank(
        self, found: Expression | None, singles: Sequence[Entity], sets: Sequence[EntitySet]
    ) -> list[tuple[Group, float]]:
        entities = self._state.entities
        context = Context(self._state, self._reading, found, self._attention.in_hand)
        candidates: dict[Group, Evidence] = {(entity,): context.of_item(entity) for entity in singles}
        for members in sets:
            candidates[self._attention.group(members)] = context.of_set(members)
        constraints = [each for each in found.phrase.constraints if isinstance(each, Constraint)] if found else []
        if constraints:  # for a guess when nothing fits them all
            holders = [entities.matching([each], entities.everything) for each in constraints]
            for group, evidence in candidates.items():
                evidence["selection:true-claims"] = len([members for members in holders if group[0].is_in(members)])
        if self._observer:
            self._observer(candidates)
        return rank(candidates, self._weights)

    def _by_preference(self, found: Expression | None, singles: Sequence[Entity], sets: Sequence[EntitySet]) -> Outcome:
        attention = self._attention
        if len(singles) + len(sets) < 2:
            return Outcome("resolved", tuple(singles) or attention.group(sets[0])) if singles or sets else unmatched()
        ranked = self._rank(found, singles, sets)
        best, probability = ranked[0]
        in_mind = [entity for entity in singles if entity.is_in(attention.in_hand)]
        if len(in_mind) > 1 and len(best) == 1:  # two that were just mentioned both fit, whatever the weights say
            return Outcome("ambiguous", best, attention.in_order(in_mind), probability)
        if (
            found
            and len(best) == 1
            and len(twins := self._named_alongside(best[0], singles, is_bare=found.phrase.is_bare)) > 1
        ):
            return Outcome("ambiguous", best, attention.in_order(twins), probability)
        likely = [entity for group, share in ranked if share >= _WORTH_ASKING * probability for entity in group]
        return Outcome("resolved", best, attention.in_order(list(dict.fromkeys(likely))), probability)

    def _named_alongside(self, entity: Entity, rivals: Sequence[Entity], *, is_bare: bool) -> list[Entity]:
        """Those that are on offer as it is, or were last named in the same breath, and that nothing has set apart."""
        state, last = self._state, entity.history.last
        if last is None or state.display.members or entity.is_in(self._attention.in_hand | state.agreement.committed):
            return []
        on_offer = [rival for rival in rivals if rival.is_in(state.agreement.live)]
        if entity in on_offer and len(on_offer) > 1 and not is_bare:
            return on_offer
        return [
            rival
            for rival in rivals
            if rival.history.last
            and (rival.history.last.utterance, rival.history.count) == (last.utterance, entity.history.count)
            and not rival.is_in(state.agreement.rejected)
        ]

    def guess(self, found: Expression | None = None) -> Outcome:
        """What the utterance is most likely about, with no filter."""
        everything = self._state.entities.introduced
        return self._by_preference(found, self._attention.few(everything), self._attention.sets(everything))

    def _single(self, found: Expression, entities: Sequence[Entity]) -> Outcome:
        if len(entities) > 1 and not found.phrase.is_bare:
            # A speaker has only to rule out the distractors, so an item with no rival among its own is the one meant.
            fit = set_of(entities)
            unrivalled = [entity for entity in entities if not self._state.distractors(entity.alone).overlaps(fit)]
            if len(unrivalled) == 1:
                return Outcome("resolved", tuple(unrivalled))
        return self._by_preference(found, entities, ())

    def _whole_set(self, found: Expression, fit: EntitySet, lots: Sequence[Entity]) -> Outcome:
        """By "the sofas" people mean those just named together, or else all that are still in play."""
        attention, number = self._attention, found.phrase.quantity
        near = fit & (attention.asked or attention.in_hand)
        group = attention.group(
            near if len(near) > 1 and not number else attention.nearest(fit, number or min(len(fit), 2))
        )
        if number is None or len(group) == number or (lots and len(group) == 1):
            return Outcome("resolved", group)
        return unmatched() if len(group) < number else self._latest_of(group, number)

    def _latest_of(self, group: Group, number: int) -> Outcome:
        """Of more items than the phrase counts, those named last."""
        attention = self._attention
        latest = list(islice((entity for entity in reversed(self._state.entities.recent) if entity in group), number))
        if len(latest) < number or any(entity.is_in(attention.in_hand) for entity in group if entity not in latest):
            return Outcome("ambiguous", group[:number], group)
        return Outcome("resolved", attention.in_order(latest), group, probability=number / len(group))

    def _of_bare_plural(self, found: Expression, fit: EntitySet, lots: list[Entity]) -> Outcome | None:
        phrase, attention = found.phrase, self._attention
        sets = [members for members in attention.sets(fit) if phrase.quantity in (None, len(members))]
        may_be_one = phrase.determiner == "pronoun" and "name" in self._state.domain.by_role  # a venue is "they"
        if may_be_one and len(attention.latest) == 1:
            return Outcome("resolved", attention.group(attention.latest))  # "the hotel ... and do they ...?"
        if found.is_possessive and attention.in_hand and attention.in_hand not in sets:
            return self._by_preference(found, attention.few(fit), ())  # "their phone number", of one place
        if sets or lots:
            return self._by_preference(found, [] if phrase.determiner == "all" and sets else lots, sets)
        return self._by_preference(found, attention.few(fit), ()) if may_be_one else None

    def _several(self, found: Expression, fit: EntitySet, lots: list[Entity]) -> Outcome:
        """A plural: one lot, or a set of items."""
        phrase, display = found.phrase, self._state.display
        is_every = phrase.determiner == "all"
        if phrase.quantity is None and not is_every and len(display.order) == 1:
            # Of the one model on display, people say "I like them" and "how high are these chairs?".
            if display.members <= fit & self._attention.in_hand:
                return Outcome("resolved", self._attention.group(display.members))
        if phrase.is_bare and phrase.head != "noun" and (outcome := self._of_bare_plural(found, fit, lots)):
            return outcome
        are_all_lots = phrase.quantity is None or len(lots) == len(fit)
        if lots and not is_every and not phrase.in_lots and are_all_lots:
            return self._single(found, lots)
        return self._whole_set(found, fit, lots)

    def counted(self, found: Expression, fit: EntitySet) -> EntitySet:
        """The lots of the size that the phrase gives: "the four chairs"."""
        count, phrase = self._state.domain.by_role.get("count"), found.phrase
        if not count or phrase.quantity is None:
            return NO_ENTITIES
        if phrase.determiner == "all" and phrase.quantity == 2 and len(fit) > 1:
            fit &= self._attention.salient  # "both" are sooner two items, unless just one is in hand
            if len(fit) > 1:
                return NO_ENTITIES
        return self._state.entities.matching([Is(count, phrase.quantity)], fit)

    def _center(self, found: Expression, agreeing: Sequence[Entity]) -> Outcome | None:
        """A pronoun, where there is only one thing that it could be taken for."""
        state, phrase, latest = self._state, found.phrase, self._attention.latest
        if (
            phrase.is_bare
            and phrase.head != "noun"
            and len(latest) == 1
            and not latest.overlaps(self._attention.refused)
        ):
            named = self._attention.group(latest)
            if named[0] in agreeing:
                return Outcome("resolved", named)
        if (
            not phrase.is_bare
            or phrase.quantity
            or self._attention.latest
            or not state.is_sole_center(state.salience.salient)
        ):
            return None
        centers = self._attention.group(state.salience.salient)
        agrees = centers[0] in agreeing if len(centers) == 1 else bool(centers and phrase.plural)
        return Outcome("resolved", centers) if agrees else None

    def choose(self, found: Expression, fit: EntitySet) -> Outcome:
        phrase, counted = found.phrase, self.counted(found, fit)
        entities = self._attention.few(counted or fit)
        if len(entities) == 1 and not (phrase.is_bare or phrase.plural or phrase.gender):
            return Outcome("resolved", tuple(entities))
        agreeing = filters.agreeing(phrase, entities, self._state.domain)
        if center := self._center(found, agreeing):
            return center
        if phrase.plural and not counted:
            return self._several(found, fit, agreeing)
        # People do say "the chair" of a lot of four, and "it" too, but never "she".
        return self._single(found, agreeing or ([] if phrase.gender else entities))
