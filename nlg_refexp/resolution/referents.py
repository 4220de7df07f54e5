"""What one phrase refers to: match its constraints, apply its pick, and choose among what is left."""

from collections.abc import Sequence
from dataclasses import replace

from nlg_refexp.catalog import Catalog
from nlg_refexp.discourse.entities import lot_size
from nlg_refexp.discourse.entity import Entity, set_of
from nlg_refexp.discourse.sets import NO_ENTITIES, EntitySet
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.lexicon import Lexicon
from nlg_refexp.meaning.constraints import AnyOf, Constraint, Is, attributes_of
from nlg_refexp.meaning.phrase import (
    Beside,
    Extreme,
    Ordinal,
    Other,
    OwnedBy,
    Phrase,
    Pick,
    Place,
    RelativeTo,
    Restriction,
    Variant,
)
from nlg_refexp.meaning.values import Money
from nlg_refexp.resolution import grounding, picking
from nlg_refexp.resolution.attention import Attention
from nlg_refexp.resolution.choosing import Chooser
from nlg_refexp.resolution.outcomes import MOST_CANDIDATES, Outcome, one_of, unmatched
from nlg_refexp.resolution.quantities import with_pieces
from nlg_refexp.resolution.unheard import Unheard


def _strict(constraint: Constraint) -> Constraint:
    """The narrowest reading: "blue" and not "light blue", "hotel" and not "guesthouse"."""
    if isinstance(constraint, AnyOf) and constraint.options:
        return _strict(constraint.options[0])
    return replace(constraint, strictly=True) if isinstance(constraint, Is) else constraint


def _per_piece(constraints: list[Constraint], pieces: int) -> list[Constraint]:
    """In "the four chairs for $300", the price may be that of all four."""
    return [
        replace(each, value=replace(each.value, amount=each.value.amount / pieces))
        if isinstance(each, Is) and isinstance(each.value, Money)
        else each
        for each in constraints
    ]


class Finder:
    """Resolves the phrases of one utterance, in order."""

    def __init__(
        self, state: DiscourseState, catalog: Catalog, lexicon: Lexicon, attention: Attention, chooser: Chooser
    ) -> None:
        self._state, self._entities, self.lexicon = state, state.entities, lexicon
        self._catalog, self.attention, self.chooser = catalog, attention, chooser
        self._unheard = Unheard(state, catalog, attention)
        self.excluded: list[Entity] = []  # by the exceptions read so far

    def _inner(self, phrase: Phrase) -> Outcome:
        return self.find(Expression(0, 0, "", phrase=phrase))

    def _anchors(self, relation: RelativeTo) -> Sequence[Entity]:
        if relation.anchor is None:
            return self.attention.few(self.attention.in_hand or self._state.salience.last_mentioned, MOST_CANDIDATES)
        anchor = self._inner(relation.anchor)
        is_unclear_pronoun = anchor.status == "ambiguous" and relation.anchor.is_bare
        return anchor.candidates if is_unclear_pronoun else anchor.best if anchor.status == "resolved" else ()

    def ground(self, restriction: Restriction) -> list[Constraint] | None:
        """None if it is relative to something that can't be found."""
        if isinstance(restriction, OwnedBy):
            return grounding.ownership(restriction, self._state)
        if isinstance(restriction, RelativeTo):
            constraint = grounding.relative(restriction, self._anchors(restriction), self._state, self.lexicon)
            return None if constraint is None else [constraint]
        return [restriction]

    def exceptions(self, phrase: Phrase) -> EntitySet | None:
        """The items that a phrase rules out, or None if one of them is unclear."""
        outcomes = [self._inner(exception) for exception in phrase.excluded]
        if any(outcome.status != "resolved" for outcome in outcomes):
            return None
        found = [entity for outcome in outcomes for entity in outcome.best]
        self.excluded += found
        return set_of(found)

    def likeness(self, pick: Variant, changes: Sequence[Constraint]) -> list[list[Constraint]] | None:
        original = self._inner(pick.original)
        options = original.best if original.status == "resolved" else original.candidates
        if not options:
            return None
        shared = [grounding.likeness(entity, changes, self._state.domain) for entity in options]
        return [
            [each for each in tiers[0] if all(each in other for other in tiers)] for tiers in zip(*shared, strict=True)
        ]

    def find(self, found: Expression) -> Outcome:
        phrase = found.phrase
        grounded = [self.ground(restriction) for restriction in phrase.constraints]
        ruled_out = self.exceptions(phrase) if phrase.excluded else NO_ENTITIES
        if found.has_unknown_noun or ruled_out is None or None in grounded:
            return Outcome("unmatched", unread=phrase.unread)
        outcome = self._find(found, [each for constraints in grounded for each in constraints or ()], ruled_out)
        if phrase.unread:  # what fits the rest is only a guess
            return Outcome("unmatched", outcome.best, probability=outcome.probability, unread=phrase.unread)
        if len(outcome.best) > MOST_CANDIDATES:
            return Outcome("ambiguous", outcome.best, outcome.best)
        return with_pieces(found, outcome, self._state, self._catalog)

    def _find(self, found: Expression, constraints: list[Constraint], ruled_out: EntitySet) -> Outcome:
        pick, attention = found.phrase.pick, self.attention
        if isinstance(pick, Variant):
            return self._variant(found, pick, constraints)
        positions = self._positions(constraints) if isinstance(pick, (Place, Beside)) else []
        if positions:
            constraints = [each for each in constraints if each not in positions]
        constraints = self._without_loose_kind(found, constraints)
        fit = self._fitting(found.phrase, constraints, attention.heard_of - ruled_out)
        if not fit and (by_time := self.by_time(pick)):
            found, pick = replace(found, phrase=replace(found.phrase, pick=by_time)), by_time
        if isinstance(pick, (Ordinal, Place)):
            placed = self._entities.matching(positions, fit) if positions else NO_ENTITIES
            return picking.by_place(found.phrase, pick, fit, placed, self._state, attention)
        if isinstance(pick, Beside):
            return self._beside(pick, fit)
        if isinstance(pick, Other):
            fit = self._others(found, fit)
        elif new := self._brought_up(found, constraints, fit):
            return new
        return self._among(found, constraints, fit) if fit else unmatched()

    def _fitting(self, phrase: Phrase, constraints: list[Constraint], among: EntitySet) -> EntitySet:
        fit, pieces = self._entities.matching(constraints, among), phrase.part or phrase.quantity
        return self._entities.matching(_per_piece(constraints, pieces), among) if pieces and not fit else fit

    def _beside(self, pick: Beside, fit: EntitySet) -> Outcome:
        landmark = self._inner(pick.landmark)
        is_found = landmark.status == "resolved" and len(landmark.best) == 1
        return picking.beside(landmark.best[0], pick.side, fit, self._state) if is_found else unmatched()

    def by_time(self, pick: Pick | None) -> Extreme | None:
        """Where none has been offered, "the last train" is the latest."""
        if not isinstance(pick, Ordinal):
            return None
        times = self.lexicon.measured_in("clock", "moment")
        starts = [name for name in times if name not in self.lexicon.topics.by_concept["end"]]
        if not starts:
            return None
        return (
            Extreme(starts[0], "less", pick.index) if pick.index >= 0 else Extreme(starts[0], "more", -1 - pick.index)
        )

    def _without_loose_kind(self, found: Expression, constraints: list[Constraint]) -> list[Constraint]:
        """A whole name stands over a loose word for its kind: "an attraction called The Junction"."""
        if not any(limit.is_whole_name for limit in found.limits):
            return constraints
        loose = [limit.restriction for limit in found.limits if limit.is_broad]
        return [each for each in constraints if each not in loose]

    def _positions(self, constraints: list[Constraint]) -> list[Constraint]:
        positions = self._state.domain.with_role("position")
        return [each for each in constraints if not set(attributes_of(each)).isdisjoint(positions)]

    def _others(self, found: Expression, fit: EntitySet) -> EntitySet:
        attention, salient = self.attention, self._state.salience.salient
        just_named = attention.latest or (salient if len(salient) == 1 else NO_ENTITIES)
        return attention.nearest(fit - (attention.named | just_named if found.phrase.plural else just_named), 1)

    def _is_another_lot(self, found: Expression, fit: EntitySet) -> bool:
        """Whether a phrase gives a number that fits no lot or set that has come up."""
        phrase = found.phrase
        if not phrase.quantity or phrase.is_bare or "count" not in self._state.domain.by_role:
            return False
        return not self.chooser.counted(found, fit) and len(fit) != phrase.quantity

    def _brought_up(self, found: Expression, constraints: list[Constraint], fit: EntitySet) -> Outcome | None:
        """An item that hasn't come up, if the phrase presents one or fits none that has."""
        phrase, pick = found.phrase, found.phrase.pick
        has_rival = bool(fit) and not (found.stance == "presented" and found.is_indefinite)
        if not (constraints or isinstance(pick, Extreme)) or (has_rival and not self._is_another_lot(found, fit)):
            return None
        new = self._unheard.fitting(phrase, constraints)
        counted = self.chooser.counted(found, new)
        if not new or (has_rival and not counted):
            return None
        if isinstance(pick, Extreme):
            outcome = self._extreme(found, pick, self._unheard.extremes(phrase, pick, constraints) or new)
        else:
            outcome = self._unheard.outcome(found, counted or new)
        return outcome if found.stance == "presented" else self._unheard.against_offers(found, outcome)

    def _extreme(self, found: Expression, pick: Extreme, fit: EntitySet) -> Outcome:
        phrase = found.phrase
        rivals = self.attention.group(fit)
        if phrase.plural and not phrase.quantity and len(rivals) > 2 and "count" not in self._state.domain.by_role:
            return replace(
                picking.extremes(pick, 1, rivals, self._state, self.lexicon), status="ambiguous", candidates=rivals
            )
        count = 1 if self.chooser.counted(found, fit) else phrase.quantity or 1
        return picking.extremes(pick, count, rivals, self._state, self.lexicon)

    def _most_exact(self, found: Expression, constraints: list[Constraint], fit: EntitySet) -> EntitySet:
        """Those that the words fit in their narrowest sense, where that is a reason to prefer them."""
        attention, phrase = self.attention, found.phrase
        if fit.overlaps(attention.asked):  # asked "blue or light blue?", someone who says "blue" means just that
            return self._entities.matching(map(_strict, constraints), fit & attention.asked) or fit & attention.asked
        exact = self._entities.matching(map(_strict, constraints), fit)
        if phrase.head == "name":
            return exact if exact and len(constraints) > 1 and not phrase.plural else fit
        return self._of_own_kind(found, fit)

    def _of_own_kind(self, found: Expression, fit: EntitySet) -> EntitySet:
        attention, phrase = self.attention, found.phrase
        nouns = [each.restriction for each in found.limits if each.head and isinstance(each.restriction, AnyOf)]
        fit = self._entities.matching(map(self._as_kind, nouns), fit) or fit
        of_that_kind = self._entities.matching(map(_strict, nouns), fit)
        if phrase.plural:
            return of_that_kind if len(of_that_kind) == phrase.quantity else fit
        in_view = attention.in_hand | self._state.display.members  # else "the hotel" may be the latest guesthouse
        return of_that_kind if of_that_kind.overlaps(in_view) or (of_that_kind and len(phrase.constraints) > 1) else fit

    def _as_kind(self, noun: AnyOf) -> Constraint:
        """A noun names a kind sooner than a part: "the shelf" is no bookcase with a shelf."""
        head = self._state.domain.by_role.get("head")
        return AnyOf(tuple(each for each in noun.options if attributes_of(each) == (head,)))

    def _without_refused(self, found: Expression, fit: EntitySet) -> EntitySet:
        phrase = found.phrase
        if found.is_refusal or phrase.plural or phrase.part or (phrase.is_bare and found.stance == "mentioned"):
            return fit
        fit = fit - self.attention.refused or fit
        agreement = self._state.agreement
        has_others = (fit - agreement.rejected).overlaps(agreement.live | self.attention.salient)
        return fit - agreement.rejected if has_others and not phrase.pick else fit

    def _some_of(self, found: Expression, part: int, constraints: list[Constraint], fit: EntitySet) -> Outcome:
        """To say "one of the slots" implies that there are several, unless it is an order: "one of the candles"."""
        if len(fit) == 1 and found.move is None and found.stance == "mentioned":
            fit |= self._unheard.fitting(found.phrase, constraints)
        group = self.attention.group(self.attention.nearest(fit, part + 1))
        return Outcome("resolved", group) if len(group) in (1, part) else Outcome("ambiguous", group[:part], group)

    def _among(self, found: Expression, constraints: list[Constraint], fit: EntitySet) -> Outcome:
        attention, phrase = self.attention, found.phrase
        if len(fit) > 1:
            fit = self._without_refused(found, self._most_exact(found, constraints, fit))
        if isinstance(phrase.pick, Extreme):
            fewest = max(phrase.quantity or 0, phrase.pick.rank + 1, 2)
            return self._extreme(found, phrase.pick, attention.nearest(self.chooser.counted(found, fit) or fit, fewest))
        if phrase.excluded or (found.is_indefinite and found.stance != "presented"):
            listed = fit & attention.listed if phrase.excluded else NO_ENTITIES
            group = attention.group(attention.nearest(fit, 1) | listed)
            return Outcome("resolved", group) if phrase.determiner == "all" else one_of(group)
        if phrase.part and self._is_of_several(phrase, fit):
            return self._some_of(found, phrase.part, constraints, fit)
        return self.chooser.choose(found, self._large_enough(phrase.part or 1, fit))

    def _large_enough(self, pieces: int, fit: EntitySet) -> EntitySet:
        """The lots that "two of yours" could come from, if there are any."""
        entities = self.attention.few(fit, MOST_CANDIDATES) if pieces > 1 else ()
        return set_of([each for each in entities if lot_size(self._state.domain, each.values) >= pieces]) or fit

    def _is_of_several(self, phrase: Phrase, fit: EntitySet) -> bool:
        """Whether a part is some of several items, and not pieces of one: "two of this chair", "two of them"."""
        if phrase.plural is False or (phrase.is_bare and phrase.head != "noun"):
            return False
        return not any(lot_size(self._state.domain, entity.values) > 1 for entity in self.attention.few(fit))

    def _variant(self, found: Expression, pick: Variant, changes: list[Constraint]) -> Outcome:
        """The item that is most like the original, among those that have what is asked for."""
        if pick.original.determiner in ("this", "that"):  # "that one in blue" may simply point at it
            if fit := self._entities.matching(changes, self.attention.in_hand | self._state.display.members):
                return self.chooser.choose(found, fit)
        for alike in self.likeness(pick, changes) or ():
            constraints = [*alike, *changes]
            fit = self._entities.matching(constraints, self.attention.heard_of) or self._unheard.fitting(
                found.phrase, constraints
            )
            if fit:
                outcome = one_of(self.attention.group(self.attention.nearest(fit, 1)))
                return (
                    outcome
                    if alike or fit <= self.attention.heard_of
                    else replace(outcome, status="ambiguous", candidates=outcome.candidates or outcome.best)
                )
        return unmatched()
