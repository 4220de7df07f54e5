"""Going through the phrases of someone who has items of their own, and who decides together with us."""

from dataclasses import replace
from functools import partial

from nlg_refexp.catalog import Catalog
from nlg_refexp.discourse.entities import lot_size
from nlg_refexp.discourse.entity import set_of
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.bargaining.forces import TAKING, Force
from nlg_refexp.english.reading.bargaining.prompts import kinds_in
from nlg_refexp.english.reading.expression import Expression, Stance
from nlg_refexp.english.reading.reader import Reading
from nlg_refexp.resolution.intake import Intake, Standpoint
from nlg_refexp.resolution.negotiation.framing import SPEAKERS, Framing, is_denied, is_plain
from nlg_refexp.resolution.negotiation.inventory import Inventory
from nlg_refexp.resolution.negotiation.moves import COMMITMENT, GUESS, HINT, ORDER, PLEDGE, PROPOSAL, Bargaining, Moves
from nlg_refexp.resolution.negotiation.nicknames import Nicknames
from nlg_refexp.resolution.negotiation.presenting import Presenting
from nlg_refexp.resolution.negotiation.recalling import Recall
from nlg_refexp.resolution.negotiation.standing import has_moved_on
from nlg_refexp.resolution.outcomes import Finding, Outcome
from nlg_refexp.resolution.referents import Finder
from nlg_refexp.resolution.results import Reference, Resolution
from nlg_refexp.schema.domain import Move

_POSTPONED: dict[Move | None, Force] = {"commit": "undertaking", "offer": "proposing"}


class NegotiatorsIntake(Intake):
    """Whatever the state of the bargain doesn't settle is taken in as anyone's words are."""

    def __init__(
        self, reading: Reading, state: DiscourseState, finder: Finder, standpoint: Standpoint, catalog: Catalog
    ) -> None:
        super().__init__(reading, state, finder, standpoint)
        asked = partial(kinds_in, reading.prompt, finder.lexicon)
        self._inventory = Inventory(state, catalog, finder.attention, asked, may_add=standpoint.has_inventory)
        self._presenting = Presenting(state, reading, finder, self._inventory)
        self._recall = Recall(state, catalog, finder, self._inventory)
        self._framing = Framing(state, reading, finder, self._recall)
        self._bargaining, self._nicknames = Bargaining(state, reading), Nicknames(state, reading)
        self._moves: dict[int, Moves] = {}  # by where each phrase starts

    def take(self, found: Expression) -> None:
        found = self._framing.reread(found)
        pick = self._framing.as_a_pick(found)
        is_taken = pick and self._framing.cue(found).force in TAKING
        if self._framing.is_idle(found) or (not is_taken and self._goes_on_with_their_item(found)):
            return
        found = pick or found
        if self._framing.only_asks_for_things(found):
            self._request(found)
        elif not (is_plain(found) and self._takes_plain(found)):
            super().take(found)
        self._inventory.note_kind(found)

    def _goes_on_with_their_item(self, found: Expression) -> bool:
        latest = self.findings[-1] if self.findings else None
        finding = self._presenting.continued(found, latest) if found.is_indefinite else None
        if finding and finding is not latest:
            self._settle(*finding)
        return finding is not None

    def _is_presented(self, found: Expression) -> bool:
        """We bring up an item of our own by proposing it too: "How about a red sofa?"."""
        is_ours = self._is_offering and self._framing.cue(found).force in TAKING and not self._recall.fitting(found)
        return found.is_indefinite and not is_denied(found) and (found.stance == "presented" or is_ours)

    def _takes_plain(self, found: Expression) -> bool:
        framing = self._framing
        if framing.is_only_a_topic(found) or framing.heads_a_list(found):
            return True
        if self._may_introduce and (own := self._as_their_own(found)):
            if own.outcome.status == "resolved":
                self._nicknames.note_presented(found, own.outcome.best)
            if own.outcome.best:
                self._settle(*own)
            return True
        outcome = self._recall.recalled(found, framing.cue(found)) if framing.may_recall(found) else None
        if framing.asks_for_more(found):
            outcome = self._recall.enlarged(found) or outcome
        if outcome := outcome or self._presenting.completed(found):
            self._settle(found, outcome)
        return outcome is not None

    def _as_their_own(self, found: Expression) -> Finding | None:
        """If the phrase tells us of an item of the speaker's."""
        presenting = self._presenting
        if self._framing.cue(found).force == "presenting" and (outcome := presenting.recounted(found)):
            return Finding(replace(found, phrase=replace(found.phrase, part=None)), outcome)
        if self._framing.presents(found):
            return Finding(replace(found, stance="presented"), presenting.presented(found))
        if SPEAKERS in found.phrase.constraints and not found.is_indefinite:
            outcome = presenting.told_of(found, self._recall.fitting(found))
            return Finding(found, outcome) if outcome else None
        outcome = presenting.asked_about(found) if found.phrase.determiner == "pronoun" else None
        return Finding(replace(found, stance="presented"), outcome) if outcome else None

    def _settle(self, found: Expression, outcome: Outcome) -> None:
        """Any unknown words of the phrase have been found to be nicknames."""
        if outcome.status == "resolved":
            self.settled.append(outcome.best)
        self._note(replace(found, phrase=replace(found.phrase, unread=())) if found.phrase.unread else found, outcome)

    def _is_a_leap(self, found: Expression, outcome: Outcome) -> bool:
        """Whether to ask before taking it: "it" of something refused, or "the chair" of a lot that has been split."""
        state, phrase = self._state, found.phrase
        if self._framing.cue(found).force not in TAKING or self._attention.choices:
            return False
        if phrase.is_bare:
            is_refused = set_of(outcome.best).overlaps(state.agreement.rejected - state.salience.previous)
            return is_refused or (has_moved_on(state) and not self._attention.named)
        is_split = any(each.parts and lot_size(state.domain, each.values) > 1 for each in outcome.best)
        return is_split and phrase.plural is False and phrase.head == "noun"

    def _note(self, found: Expression, outcome: Outcome) -> None:
        if not outcome.best:
            super()._note(found, outcome)
        elif self._is_heard_of(outcome) or found.limits or found.stance == "presented":
            if outcome.status == "resolved" and self._is_a_leap(found, outcome):
                outcome = replace(outcome, status="ambiguous", candidates=outcome.best)
            super()._note(self._with_move(found, outcome), outcome)

    def _with_move(self, found: Expression, outcome: Outcome) -> Expression:
        cue = self._framing.cue(found)
        if outcome.status == "resolved" and len(outcome.best) == 1 and cue.force != "asking":
            self._presenting.take_predicate(outcome.best[0], found)
        if self._attention.choices and cue.force in ("bare", "remark"):  # it says which item an earlier move was about
            cue = cue._replace(force=_POSTPONED.get(found.move, "remark"))
        moves = self._moves[found.start] = self._bargaining.moves(found, outcome.best, cue)
        if found.is_refusal:
            return found
        return replace(
            found, stance=self._stance(found, moves), move=moves[-1] if moves and moves not in (GUESS, HINT) else None
        )

    def _stance(self, found: Expression, moves: Moves) -> Stance:
        if found.stance == "presented":
            return "presented"
        is_chosen = moves in (PROPOSAL, PLEDGE, COMMITMENT, ORDER)
        return "chosen" if is_chosen or (found.stance == "chosen" and self._attention.choices) else "mentioned"

    def without_doubtful_asides(self) -> list[Finding]:
        """Beside an item that is clear, it needs no question which "the sofa" it is said to go with."""

        def is_doubtful_aside(found: Expression, outcome: Outcome) -> bool:
            return outcome.status != "resolved" and not outcome.unread and self._framing.cue(found).force == "landmark"

        if all(outcome.status != "resolved" for _, outcome in self.findings):
            return self.findings
        return [each for each in self.findings if not is_doubtful_aside(*each)]

    def _completed(self, reference: Reference, finding: Finding) -> Reference:
        found, outcome = finding
        is_whole = all(lot_size(self._state.domain, each.values) == reference.pieces for each in outcome.best)
        return reference._replace(
            moves=self._moves.get(found.start, ()),
            is_subset=reference.is_subset and is_whole,
            is_doubted=self._framing.is_doubted(found),
        )

    def complete(self, resolution: Resolution, findings: list[Finding]) -> None:
        """Add what only a negotiation has."""
        resolution.references = tuple(map(self._completed, resolution.references, findings))
        resolution.corrections = self._inventory.corrections
        others = [each for each in findings if not self._framing.cue(each.expression).is_yardstick]
        if len(others) < len(findings) and not self._attention.choices:
            spoken_of = {entity.id for _, outcome in others for entity in outcome.best}
            resolution.items = tuple(item for item in resolution.items if item in spoken_of)
        if len(findings) == 1 and findings[0].outcome.status == "resolved":
            self._nicknames.note_remarks(findings[0].outcome.best)
