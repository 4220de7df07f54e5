"""The moves that a negotiator makes without naming an item: "OK", "too much", "scratch that", "how much?"."""

from collections.abc import Iterator

from nlg_refexp.discourse.entities import lot_size
from nlg_refexp.discourse.entity import Entity, set_of
from nlg_refexp.discourse.sets import NO_ENTITIES, EntitySet
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.bargaining.prompts import ends_in_a_question, is_a_proposal
from nlg_refexp.english.reading.bargaining.replies import Assent, assent_in, is_reserved
from nlg_refexp.english.reading.bargaining.words import wording
from nlg_refexp.english.reading.reader import Reading
from nlg_refexp.english.words import number_word
from nlg_refexp.resolution.negotiation.guessing import favoured_in, let_pass
from nlg_refexp.resolution.negotiation.moves import (
    COMMITMENT,
    GUESS,
    ORDER,
    PLEDGE,
    PROPOSAL,
    QUESTION,
    REJECTION,
    Moves,
    proposed_to_speaker,
)
from nlg_refexp.resolution.negotiation.standing import has_moved_on, is_speakers, kind_of
from nlg_refexp.resolution.results import Resolution
from nlg_refexp.schema.domain import Move

_LONGEST = 60  # words of an utterance that are searched for an answer


def _says(kind: str, line: str) -> bool:
    return bool(wording("answers", kind).match(line))


class Answering:
    def __init__(self, state: DiscourseState, reading: Reading, resolution: Resolution) -> None:
        self._state, self._reading, self._resolution = state, reading, resolution
        self._named = state.entities.set_of(item for each in resolution.references for item in each.best_guess)
        self._moved = state.entities.set_of(item for each in resolution.references if each.moves for item in each.items)
        self._pending = self._just_proposed()
        self._line = self._without_echo(reading.text.line(0, _LONGEST))

    def _kind(self, entity: Entity) -> object:
        return kind_of(entity, self._state)

    def _just_proposed(self) -> EntitySet:
        """What the other's last turn proposed, less any item whose place a later proposal took."""
        state, turns = self._state, self._state.turns
        if has_moved_on(state):
            return NO_ENTITIES
        proposed = state.entities.members(proposed_to_speaker(state, self._reading) - state.agreement.agreed)
        recent = [each for each in proposed if each.history.last and each.history.last.turn >= turns.turn - 1]
        latest = state.agreement.pledged.union(*(goal.proposed for goal in state.agreement.goals))
        kinds = {self._kind(each) for each in recent if each.is_in(latest)}
        return set_of([each for each in recent if each.is_in(latest) or self._kind(each) not in kinds])

    def _answers_a_question(self) -> bool:
        """As "yes" does after "Let's get the sofa. Do you have a table?"."""
        last, reading = self._state.agreement.last_state, self._reading
        is_latest = last is not None and last.utterance == self._state.turns.index - 1
        was_asked = last is not None and "question" in last.moves and last.turn >= self._state.turns.turn - 1
        is_prompted = (
            not is_latest and not is_a_proposal(reading.prompt_text) and ends_in_a_question(reading.prompt_text)
        )
        if was_asked and last and "offer" in last.moves:
            return _says("to_a_question", self._line)
        return was_asked or is_prompted

    def _stands_by_yes(self, rest: str) -> bool:
        """Whether all that follows a yes is understood, and is about something else."""
        resolution = self._resolution
        if resolution.unread or (resolution.references and resolution.ambiguous):
            return False
        refused = self._state.entities.set_of(resolution.rejected)
        if refused and refused == self._named and refused <= self._pending:  # "ok, but not the table"
            return rest.startswith(("but", "except", "just not"))
        if wording("reservation").search(rest) or self._named.overlaps(self._pending):
            return False
        if not self._named:
            return _says("moving_on", rest)
        is_beside_it = rest.startswith("and") or not self._names_a_rival()
        return is_beside_it and all(each.moves for each in resolution.references)

    def _accepts(self) -> bool:
        if _says("done", self._line) or _says("yielding", self._line):
            return True
        assent = wording("answers", "only_assent").match(self._line)
        if assent is None:
            return False
        yes, rest = assent[0].strip(), self._line[assent.end() :].strip()
        if yes.endswith(" and"):
            rest = f"and {rest}"
        is_set_off = not rest or not yes[-1].isalpha() or yes.endswith((" and", " now"))
        is_partial = rest.startswith(("but", "except"))
        return (is_set_off or is_partial) and self._stands_by_yes(rest)

    def _seems_meant(self) -> EntitySet:
        """What a yes is likely to be for, if nothing was proposed in words that we know."""
        state, turns = self._state, self._state.turns
        named = state.entities.members(state.salience.previous - state.agreement.committed - state.agreement.rejected)
        is_reply = state.salience.since_turn == turns.turn - 1 and not self._resolution.references
        hinted = favoured_in(state)
        return set_of([each for each in named if is_reply and (each.history.count > 1 or each.is_in(hinted))])

    def _let_pass(self) -> EntitySet:
        if self._reading.corrects or self._resolution.rejected:
            return NO_ENTITIES
        return let_pass(self._line, self._named, self._pending, self._state)

    def _makes(self, move: Move) -> bool:
        return any(move in each.moves for each in self._resolution.references)

    def _takes_own_share(self) -> bool:
        """As "OK, I'll buy my chairs" does, after "Let's get your chairs and my table"."""
        state, references = self._state, self._resolution.references
        is_plain = bool(references) and all(each.moves == COMMITMENT for each in references)
        is_shared = all(
            is_speakers(each, state) == each.is_in(self._named) for each in state.entities.members(self._pending)
        )
        is_partial = is_reserved(self._line) or wording("narrowing").search(self._line)
        return is_plain and is_shared and self._named <= self._pending and not is_partial

    def _sets_terms(self) -> bool:
        """As "Yes, but then let's swap the rug for a lamp" does. The yes holds if the other accepts them."""
        assent = wording("answers", "only_assent").match(self._line)
        is_yes_but = assent is not None and self._line[assent.end() :].startswith(("but then", "but only if"))
        return is_yes_but and self._makes("offer") and not self._names_a_rival()

    def _without_echo(self, line: str) -> str:
        """In "OK, two it is", the number only repeats what was proposed."""
        sizes = [lot_size(self._state.domain, each.values) for each in self._state.entities.members(self._pending)]
        echo = wording("echoed_number").search(line)
        is_repeated = echo is not None and len(sizes) == 1 and echo[1] in (str(sizes[0]), number_word(sizes[0]))
        return line[: echo.start()] if echo and is_repeated else line

    def _names_a_rival(self) -> bool:
        members = self._state.entities.members
        return not set(map(self._kind, members(self._named))).isdisjoint(map(self._kind, members(self._pending)))

    def _is_plain_yes(self, assent: Assent | None) -> bool:
        if self._resolution.unread or self._resolution.references:
            return bool(assent) and not self._resolution.unread and self._takes_own_share()
        return assent == "sure"

    def _answer_to_a_hint(self, assent: Assent | None) -> tuple[EntitySet, Moves] | None:
        meant = self._let_pass() or (self._seems_meant() if assent == "sure" else NO_ENTITIES)
        is_resolute = assent == "sure" and wording("resolute").search(self._line) and not self._resolution.references
        return (meant, PLEDGE if is_resolute else GUESS) if meant else None

    def _acceptance(self) -> tuple[EntitySet, Moves] | None:
        turns = self._state.turns
        assent = assent_in(self._line, {name.lower() for name in (turns.partner, turns.listener) if name})
        if not self._pending:
            return self._answer_to_a_hint(assent)
        if self._accepts() or self._is_plain_yes(assent):
            return self._pending - self._named, COMMITMENT
        if self._sets_terms():
            return self._pending, PLEDGE
        meant = self._pending if assent and not self._names_a_rival() else self._let_pass()
        return (meant, GUESS) if meant else None

    def _last_put(self) -> EntitySet:
        """What "too much" and "how much?" are about."""
        state, last = self._state, self._state.salience.last_mentioned
        return (
            last if len(last) == 1 and state.salience.is_fresh(state.turns) and not has_moved_on(state) else NO_ENTITIES
        )

    def _agrees_to_drop(self) -> bool:
        """As "sure" does after "Can we drop the sofa?"."""
        agreement, turns = self._state.agreement, self._state.turns
        last = agreement.last_state
        is_answer = last is not None and last.utterance == turns.index - 1 and last.speaker != turns.speaker
        is_asked = is_answer and last is not None and bool(agreement.doubted) and agreement.doubted <= last.mentioned
        return is_asked and bool(wording("answers", "only_assent").fullmatch(self._line))

    def _taken_back(self) -> EntitySet:
        """What "scratch that" undoes: the speaker's own last move, or else a commitment that has just been made."""
        state, last = self._state, self._state.agreement.last_state
        if last and (last.turn == state.turns.turn or "commit" in last.moves):
            return last.mentioned or state.salience.last_mentioned
        return self._pending

    def _objected_to(self) -> EntitySet:
        if self._named.overlaps(self._pending) or self._reading.corrects:
            return NO_ENTITIES
        if _says("objection", self._line) and not self._resolution.rejected:
            return self._pending or self._last_put()
        if not _says("denial", self._line) or self._answers_a_question():
            return NO_ENTITIES
        return self._pending & self._state.salience.last_mentioned or self._pending

    def _refused(self) -> EntitySet:
        agreement = self._state.agreement
        if _says("starting_over", self._line):
            return agreement.committed | agreement.backed
        if self._agrees_to_drop():
            return agreement.doubted
        return self._taken_back() if not self._named and _says("retraction", self._line) else self._objected_to()

    def moves(self) -> Iterator[tuple[EntitySet, Moves]]:
        if refused := self._refused():
            yield refused - (self._moved if _says("starting_over", self._line) else self._named), REJECTION
            if self._agrees_to_drop():
                yield self._pending - refused, COMMITMENT
        elif (accepted := self._acceptance()) and not self._answers_a_question():
            yield accepted
        elif _says("order", self._line):
            yield (
                (self._pending, ORDER) if self._pending else (self._last_put() - self._state.agreement.agreed, PROPOSAL)
            )
        elif _says("finishing", self._line):
            pledged = self._state.agreement.pledged & proposed_to_speaker(self._state, self._reading)
            yield pledged - self._named, COMMITMENT
        elif not self._resolution.references and _says("about_the_last", self._line):
            yield self._last_put(), QUESTION
