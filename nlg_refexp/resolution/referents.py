"""What one expression refers to: the filters narrow the items down, and the preferences choose among the rest."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal

from nlg_refexp.discourse.entities import Entity, EntitySet
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.lexicon import MOST_CANDIDATES
from nlg_refexp.english.reading.reader import Reader
from nlg_refexp.english.reading.tokens import READING
from nlg_refexp.english.wording.phrase import lot_size
from nlg_refexp.resolution import filters
from nlg_refexp.resolution.evidence import Context, Evidence
from nlg_refexp.resolution.ranking import Weights, binding_allows, rank

Status = Literal["resolved", "ambiguous", "unmatched", "none"]
Group = tuple[Entity, ...]
Observer = Callable[[dict[Group, Evidence]], None]

_RANKED = 8  # the most recent of the items that fit
_SURE = 0.85
_WORTH_ASKING = 0.15  # of the best candidate's probability


@dataclass(slots=True)
class Outcome:
    status: Status
    best: Group = ()
    candidates: Group = ()


def bits_of(entities: Sequence[Entity]) -> EntitySet:
    return sum(entity.bit for entity in entities)


class Finder:
    """Resolves the expressions of one utterance, in order."""

    def __init__(
        self, state: DiscourseState, reader: Reader, weights: Weights, about_several: bool, observer: Observer | None
    ) -> None:
        self.state, self.entities = state, state.entities
        self._reader, self._weights = reader, weights
        self._about_several, self._observer = about_several, observer
        question = state.question
        is_open = question and question.is_open and question.speaker != state.speaker
        self.asked = [self.entities[item] for item in question.candidates] if question and is_open else []
        self._said: list[tuple[Expression, Group]] = []
        self._latest: EntitySet = 0  # found earlier in this utterance
        self._named: EntitySet = 0

    def note(self, expression: Expression, group: Group) -> None:
        self._said.append((expression, group))
        self._latest = bits_of(group)
        self._named |= self._latest

    @property
    def _attention(self) -> EntitySet:
        state = self.state
        fresh = state.salience_is_fresh or state.salient & self.entities.displayed
        salient = state.salient & ~state.agreement.rejected or state.salient
        return self._latest or (salient if fresh else 0)

    @property
    def _listed(self) -> EntitySet:
        return bits_of([self.entities[item] for item in self.state.listing[: MOST_CANDIDATES + 1]])

    def _circles(self) -> Iterator[EntitySet]:
        """Ever wider sets of items that the speaker may have in mind."""
        state = self.state
        near = self._attention | self._named | state.salient
        yield from (bits_of(self.asked), near, near | self.entities.displayed)
        yield near | self.entities.displayed | state.in_focus | state.agreement.live
        yield -1

    def _nearest(self, fit: EntitySet, at_least: int) -> EntitySet:
        return next((fit & circle for circle in self._circles() if (fit & circle).bit_count() >= at_least), fit)

    def _few(self, fit: EntitySet, limit: int = _RANKED) -> list[Entity]:
        """All of a small set; of a large one, those in mind and the most recent."""
        if fit.bit_count() <= limit:
            return list(self.entities.members(fit))[::-1]
        recent = (e for e in islice(reversed(self.entities.recent), 2 * limit) if e.bit & fit)
        in_mind = islice(self.entities.members(fit & self._attention), limit)
        return list(islice(dict.fromkeys([*in_mind, *recent, *islice(self.entities.members(fit), limit)]), limit))

    def in_order(self, entities: Sequence[Entity]) -> Group:
        """As they were listed, as far as they were."""
        places = {item: place for place, item in enumerate(self.state.listing[:MOST_CANDIDATES])}
        return tuple(sorted(entities, key=lambda entity: (places.get(entity.id, len(places)), entity.bit)))

    def _group(self, members: EntitySet) -> Group:
        """One more than MOST_CANDIDATES at most, so that `find` can tell a set that was cut short."""
        return self.in_order(self._few(members, MOST_CANDIDATES + 1))

    def _one_of(self, entities: Sequence[Entity]) -> Outcome:
        if len(entities) > 1:
            return Outcome("ambiguous", (entities[0],), self.in_order(entities))
        return Outcome("resolved", tuple(entities)) if entities else Outcome("unmatched")

    def _rank(
        self, expression: Expression | None, singles: Sequence[Entity], sets: Sequence[EntitySet]
    ) -> list[tuple[Group, float]]:
        context = Context(self.state, expression, self._attention, self._about_several)
        candidates: dict[Group, Evidence] = {(entity,): context.of_item(entity) for entity in singles}
        for members in sets:
            candidates[self._group(members)] = context.of_set(members)
        if expression and expression.claims:  # for a guess when nothing fits it all
            claims = [filters.holders(options, self.state) for options in expression.claims]
            for group, evidence in candidates.items():
                evidence["selection:true-claims"] = sum(bool(group[0].bit & found) for found in claims)
        if self._observer:
            self._observer(candidates)
        return rank(candidates, self._weights)

    def _sets(self, fit: EntitySet) -> list[EntitySet]:
        found = dict.fromkeys(
            fit & each for each in (self._named, self._attention, self.entities.displayed, self._listed)
        )
        return [members for members in found if members.bit_count() > 1]

    def _choose(self, expression: Expression | None, singles: Sequence[Entity], sets: Sequence[EntitySet]) -> Outcome:
        if len(singles) + len(sets) == 1:
            return Outcome("resolved", tuple(singles) or self._group(sets[0]))
        ranked = self._rank(expression, singles, sets)
        if not ranked:
            return Outcome("unmatched")
        best, probability = ranked[0]
        attention = self._attention
        in_mind = [entity for entity in singles if entity.bit & attention]
        if bits_of(best) == attention or (len(in_mind) < 2 and (best == tuple(in_mind) or probability >= _SURE)):
            return Outcome("resolved", best)
        if len(best) > 1 and probability >= _SURE:
            return Outcome("resolved", best)
        likely = [entity for group, share in ranked if share >= _WORTH_ASKING * probability for entity in group]
        return Outcome("ambiguous", best, self.in_order(list(dict.fromkeys(in_mind if len(in_mind) > 1 else likely))))

    def guess(self, expression: Expression | None = None) -> Outcome:
        """What the utterance is most likely about, with no filter."""
        everything = self.entities.introduced
        return self._choose(expression, self._few(everything), self._sets(everything))

    def alternatives(self, refused: EntitySet) -> Outcome:
        """ "not the red one": what is left of the series that it belongs to."""
        for series in (bits_of(self.asked), self.entities.displayed, self._listed):
            if series & refused and series & ~refused:
                return self._one_of(self._few(series & ~refused, MOST_CANDIDATES))
        return Outcome("none")

    def _by_place(self, expression: Expression, fit: EntitySet) -> Outcome:
        display = self.entities.display_order
        listing = [self.entities[item] for item in self.state.listing]
        for series in (
            self.asked,
            display if expression.place is not None and len(display) > 1 else (),
            listing,
            display,
        ):
            members = [entity for entity in series if entity.bit & fit]
            if members:
                if expression.number and expression.plural and expression.ordinal in (0, -1):  # "the first two"
                    count = expression.number
                    return Outcome("resolved", tuple(members[:count] if expression.ordinal == 0 else members[-count:]))
                # "the sofa on the left" is on the left of everything, and "the second sofa" is second among sofas.
                found = [e for e in filters.at_place(expression, series, self.state) if e.bit & fit]
                return self._one_of(
                    found if found and expression.ordinal is None else filters.at_place(expression, members, self.state)
                )
        only = self._attention & fit  # with no series, "the last one" is the one just mentioned
        return self._one_of(self._few(only)) if expression.ordinal in (0, -1) else Outcome("unmatched")

    def _next_to(self, expression: Expression, fit: EntitySet) -> Outcome:
        anchor = self.find(expression.beside or expression)
        series = [entity.id for entity in self.entities.display_order] or list(self.state.listing)
        if anchor.status != "resolved" or anchor.best[0].id not in series:
            return Outcome("unmatched")
        place = series.index(anchor.best[0].id) + (-1 if expression.place == 0 else 1)
        return self._one_of([e for item in series[place:][:1] if place >= 0 and (e := self.entities[item]).bit & fit])

    def _new(self, expression: Expression, claims: Sequence[filters.Options]) -> EntitySet:
        """Catalogue items that have not come up. "A blue one" is of the kind last mentioned."""
        head = self.state.domain.by_role.get("head")
        latest = next(self.entities.members(self._attention), None)
        if latest and head in latest.keys and not expression.has_noun and claims:
            if found := filters.in_catalog([*claims, ((head, latest.keys[head][0]),)], self.state, self._reader):
                return found
        return filters.in_catalog(claims, self.state, self._reader)

    def _counted(self, expression: Expression, fit: EntitySet) -> EntitySet:
        count = self.state.domain.by_role.get("count")
        if not count or expression.number is None or (expression.every and expression.number == 2):
            return 0
        return fit & self.entities.answering_to(count, (expression.number,))

    def _several(self, expression: Expression, fit: EntitySet, lots: list[Entity]) -> Outcome:
        """A plural: one lot, or a set of items."""
        number = expression.number
        is_lot = any(filters.is_plural(lot, self.state) for lot in lots) and not (
            expression.counts_lots or expression.lot_size
        )
        if expression.part and expression.has_noun and not is_lot:  # "one of the red chairs"
            return Outcome("resolved", self._group(fit))
        if number is None and not expression.every and self.entities.displayed.bit_count() == 1:
            # Of the one model on display, people say "I like them" and "how high are these chairs?".
            if self.entities.displayed & fit & self._attention:
                return Outcome("resolved", self.entities.display_order)
        if expression.is_bare and not expression.has_noun:
            sets = [members for members in self._sets(fit) if number in (None, members.bit_count())]
            if sets or lots:
                return self._choose(expression, [] if expression.every and sets else lots, sets)
        if (
            lots
            and not expression.every
            and expression.lot_size is None
            and (number is None or len(lots) == fit.bit_count())
        ):
            return self._among(expression, lots)
        members = self._nearest(fit, number or 2) if number else self._nearest_whole(fit)
        group = self._group(members)
        if number is None or len(group) == number or (lots and len(group) == 1):
            return Outcome("resolved", group)
        return Outcome("ambiguous", group[:number], group) if len(group) > number else Outcome("unmatched")

    def _nearest_whole(self, fit: EntitySet) -> EntitySet:
        """ "the sofas" are those just named together, or else all that are still in play."""
        near = fit & (bits_of(self.asked) or self._attention)
        return near if near.bit_count() > 1 else self._nearest(fit, fit.bit_count() if fit.bit_count() < 3 else 2)

    def _among(self, expression: Expression, entities: Sequence[Entity]) -> Outcome:
        if len(entities) > 1 and not expression.is_bare:
            # A speaker has only to rule out the distractors, so an item with no rival among its own is the one meant.
            fit = bits_of(entities)
            unrivalled = [entity for entity in entities if not self.state.distractors(entity.bit) & fit]
            if len(unrivalled) == 1:
                return Outcome("resolved", tuple(unrivalled))
        return self._choose(expression, entities, ())

    def _part(self, expression: Expression, outcome: Outcome) -> Outcome:
        """ "two of the four chairs", or "one of the red chairs"."""
        part, group = expression.part or 1, outcome.best
        if outcome.status != "resolved":
            return outcome
        if len(group) > 1 or expression.lot_size or expression.counts_lots:
            return outcome if part >= len(group) else Outcome("ambiguous", group[:part], group)
        lot, count = group[0], self.state.domain.by_role.get("count")
        if count is None or not 0 < part < lot_size(self.state.domain, lot.values):
            return outcome
        claims: list[filters.Options] = [
            ((name, key),) for name, keys in lot.keys.items() if name != count for key in keys
        ]
        claims.append(((count, part),))
        same = filters.in_catalog(claims, self.state, self._reader) | filters.fitting(claims, self.state, -1)
        return Outcome("resolved", (next(self.entities.members(same), None) or self.entities.part_of(lot, part),))

    def find(self, expression: Expression) -> Outcome:
        outcome = Outcome("unmatched") if expression.is_unknown else self._find(expression)
        if len(outcome.best) > MOST_CANDIDATES:
            return Outcome("ambiguous", outcome.best, outcome.best)
        # "The Ocean suite": a word that we passed over may be the very one that picks the item out.
        if (
            expression.has_unknown_word
            and outcome.status == "resolved"
            and len(expression.claims) <= expression.has_noun
        ):
            if expression.form != "demonstrative" and replace(expression, claims=[]).is_bare:
                return Outcome("ambiguous", outcome.best, outcome.best)
        return outcome if expression.part is None else self._part(expression, outcome)

    def _find(self, expression: Expression) -> Outcome:
        state = self.state
        claims = filters.claims_of(expression, state, self._reader)
        asked = bits_of(self.asked)
        fit = filters.fitting(claims, state, self.entities.introduced | self._named | asked)
        for options in expression.denied:
            fit &= ~filters.holders(options, state)
        if expression.beside:
            return self._next_to(expression, fit)
        if (expression.ordinal is not None and not expression.comparative) or expression.place is not None:
            return self._by_place(expression, fit)
        is_other_lot = expression.number and not expression.is_bare and not self._counted(expression, fit)
        is_elsewhere = expression.introduces or not fit or (is_other_lot and fit.bit_count() != expression.number)
        if is_elsewhere and not expression.denied and (asked or not expression.is_fragment):
            new = self._new(expression, claims) & ~self._named
            if (counted := self._counted(expression, new)) or expression.introduces or not (expression.number and fit):
                fit = counted or new or fit
        elif fit & asked:
            fit = filters.exactly(claims, self._few(fit & asked, MOST_CANDIDATES)) or fit & asked
        if expression.other and expression.form != "indefinite":
            just_named = self._latest or (state.salient if state.salient.bit_count() == 1 else 0)
            if expression.plural:
                just_named = self._named | just_named
            fit = self._nearest(fit & ~just_named, 1)
        if not fit:
            return Outcome("unmatched")
        if expression.comparative:
            rivals = self._few(self._nearest(fit, 2), MOST_CANDIDATES + 1)
            too_many = len(rivals) > MOST_CANDIDATES
            return self._one_of(rivals if too_many else filters.extremes(expression, rivals, state))
        return self._by_number(expression, self._counted(expression, fit), fit)

    def _by_number(self, expression: Expression, counted: EntitySet, fit: EntitySet) -> Outcome:
        state = self.state
        is_new = not fit & (self.entities.introduced | self._named)
        entities = self._few(counted or fit, MOST_CANDIDATES + 1 if is_new else _RANKED)
        if expression.form == "pronoun":
            # "The rug matches it": the subject of the verb that the pronoun is the object of.
            subjects = (g for said, g in self._said if said.role == "subject" and expression.start - said.end in (1, 2))
            mates = [entity for group in subjects for entity in group] if expression.role == "object" else []
            reflexive = expression.word.endswith(("self", "selves"))
            if expression.word not in ("its", "their", "his"):
                entities = [e for e in entities if binding_allows(e, mates, reflexive=reflexive)]
        agreeing = list(filters.agreeing(expression, entities, state))
        if (
            expression.is_bare
            and expression.number is None
            and not self._latest
            and state.is_sole_center(state.salient)
        ):
            centers = self._group(state.salient)
            if (centers[0] in agreeing) if len(centers) == 1 else (centers and expression.plural):
                return Outcome("resolved", centers)
        if expression.plural and not counted:
            return self._several(expression, fit, agreeing)
        # People do say "the chair" of a lot of four, and "it" too, but never "she".
        entities = agreeing or ([] if expression.word in READING["personal"] else entities)
        if is_new:
            exact = [
                e
                for e in entities
                if e.keys.get(state.domain.by_role.get("count", ""), (1,)) == (expression.number or 1,)
            ]
            return self._one_of(exact if len(exact) == 1 and expression.number else entities)
        return self._among(expression, entities)
