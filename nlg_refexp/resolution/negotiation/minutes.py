"""A negotiator's utterance as it would be labelled: its mentions, acts, goal and constraint changes."""

from collections.abc import Iterable, Sequence
from typing import Any

from nlg_refexp.discourse.entity import Entity, set_of
from nlg_refexp.discourse.questions import Postponed
from nlg_refexp.discourse.sets import NO_ENTITIES
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.bargaining.prompts import ends_in_a_question
from nlg_refexp.english.reading.bargaining.words import wording
from nlg_refexp.english.reading.reader import Reading
from nlg_refexp.resolution.negotiation.answering import Answering
from nlg_refexp.resolution.negotiation.implying import implied_constraints
from nlg_refexp.resolution.negotiation.moves import COMMITMENT, GUESS, QUESTION, REJECTION, Moves
from nlg_refexp.resolution.recording import mention_of, with_the_unnamed
from nlg_refexp.resolution.results import Reference, Resolution
from nlg_refexp.schema.dialogue import Mention, Utterance
from nlg_refexp.schema.domain import Move


class Minutes:
    def __init__(self, state: DiscourseState, reading: Reading, resolution: Resolution) -> None:
        self._state, self._reading, self._resolution = state, reading, resolution

    def _acts(self, moves: Moves) -> tuple[str, ...]:
        return tuple(self._state.domain.act_for[move] for move in moves)

    def _implicit(self, items: Iterable[str], moves: Moves) -> Mention:
        return Mention(items=tuple(items), says=(), form="implicit", acts=self._acts(moves))

    def _moved(self, mentions: Sequence[Mention], move: Move) -> list[Entity]:
        state = self._state
        return [state.entities[item] for each in mentions if move in state.moves_of(each.acts) for item in each.items]

    def _safe_moves(self, reference: Reference) -> Moves:
        """Nothing is agreed while we must ask."""
        if reference.moves == QUESTION and any("offer" in each.moves for each in self._resolution.references):
            return ()  # the question is the proposal
        if "commit" not in reference.moves or (reference.items and not self._resolution.ambiguous):
            return reference.moves
        return GUESS if reference.items else QUESTION

    def _replaced(self, mentions: Sequence[Mention]) -> list[Mention]:
        """Agreeing to a table "instead" gives up the table that was agreed before."""
        state, head = self._state, self._state.domain.by_role.get("head", "")
        agreement, provisional = state.agreement, self._moved(mentions, "provisional")
        accepted = [each for each in self._moved(mentions, "commit") if each not in provisional]
        if wording("substituting").search(self._reading.opening) and not self._moved(mentions, "reject"):
            agreement.note_substitutes(set_of([*accepted, *self._moved(mentions, "offer")]) - agreement.committed)
        if not accepted:
            return []
        was_prompted = wording("substituting").search(self._reading.prompt_text.line())
        substitutes = agreement.substitutes | state.salience.previous if was_prompted else agreement.substitutes
        kinds = {each.values.get(head) for each in accepted if each.is_in(substitutes - agreement.agreed)}
        named = state.entities.set_of(item for each in mentions for item in each.items)
        agreed = state.entities.members(agreement.committed - named) if kinds else ()
        given_up = [each.id for each in agreed if each.values.get(head) in kinds]
        return [self._implicit(given_up, REJECTION)] if given_up else []

    def _mentions(self, answered: Postponed | None, *, guess: bool) -> list[Mention]:
        state, resolution = self._state, self._resolution
        references = [each for each in resolution.references if each.items or (guess and each.best_guess)]
        pieces = answered.pieces if answered else None
        named = [mention_of(each, self._acts(self._safe_moves(each)), pieces) for each in references]
        mentions = list(with_the_unnamed(named, resolution, state, answered))
        if not state.questions.put_to(state.turns.speaker):
            mentions = [each for each in mentions if each in named or each.acts == self._acts(REJECTION)]
            answers = Answering(state, self._reading, resolution).moves()
            mentions[:0] = [self._implicit(state.entities.ids(items), moves) for items, moves in answers if items]
        return [*self._replaced(mentions), *mentions]

    def _own_acts(self, mentions: Sequence[Mention]) -> tuple[str, ...]:
        """Those that all its mentions share. A question that is about none of them is the utterance's own."""
        text, acts = self._reading.text, {each.acts for each in mentions}
        if ends_in_a_question(text):
            last_stop = max((place for place, word in enumerate(text.words[:-1]) if word in ".!"), default=-1)
            is_about_items = any(found.start > last_stop for found in self._reading.expressions)
            seeks_more = self._resolution.requests and not self._moved(mentions[-1:], "offer")
            if not mentions or (last_stop >= 0 and not is_about_items) or seeks_more:
                return self._acts(QUESTION)
        if not mentions and (moves := self._reading.moves) in (COMMITMENT, REJECTION):
            is_idle = not any(
                self._state.agreement.answered(frozenset(moves)).values()
            )  # else a replay would act on it
            return self._acts(moves) if is_idle else ()
        return acts.pop() if len(acts) == 1 else ()

    def _goes_without_saying(self, mentions: Sequence[Mention]) -> bool:
        """A bare "ok" needs no mention, where it falls on just what any bare commitment would."""
        if len(mentions) != 1 or mentions[0].form != "implicit" or not self._moved(mentions, "commit"):
            return False
        answered = NO_ENTITIES.union(*self._state.agreement.answered(frozenset(COMMITMENT)).values())
        return not mentions[0].pieces and answered == self._state.entities.set_of(mentions[0].items)

    def _goal(self, mentions: Sequence[Mention]) -> str | None:
        """That of the first item that is named."""
        state = self._state
        ranked = sorted(mentions, key=lambda each: (each.form == "implicit", each.form == "pronoun" and not each.acts))
        return state.goal_served(state.entities[item] for each in ranked for item in each.items)

    def _recorded(self, mentions: list[Mention], acts: tuple[str, ...], *, keeps_goal: bool) -> list[Mention]:
        if keeps_goal and self._goes_without_saying(mentions) and acts == mentions[0].acts:
            return []
        return [each.model_copy(update={"acts": ()}) if each.acts == acts else each for each in mentions]

    def _note_refusals(self, mentions: Sequence[Mention]) -> None:
        resolution, state = self._resolution, self._state
        doubted = (item for each in resolution.references if each.is_doubted for item in each.items)
        state.agreement.note_doubted(state.entities.set_of(doubted))
        refused = self._moved([each for each in mentions if not each.pieces], "reject")
        resolution.rejected = tuple(dict.fromkeys([*resolution.rejected, *(entity.id for entity in refused)]))

    def fields(
        self, utterance: Utterance, worded: dict[str, Any], answered: Postponed | None, *, guess: bool
    ) -> dict[str, Any]:
        """All that the utterance leaves out. `worded` holds the goal and constraints that its words alone gave."""
        state, mentions = self._state, self._mentions(answered, guess=guess)
        acts = self._own_acts(mentions)
        recorded = self._recorded(mentions, acts, keeps_goal="goal" not in worded)
        fields = worded | {"acts": acts, "mentions": tuple(recorded)}
        if not (utterance.goal or state.agreement.goal_is_given) and (goal := self._goal(recorded)):
            fields["goal"] = goal
        accepted = self._moved(mentions, "commit")
        proposed = [each for each in self._moved(mentions, "offer") if each not in accepted]
        if utterance.constraints is None and (implied := implied_constraints(proposed, state)):
            fields["constraints"] = implied | worded.get("constraints", {})
        self._note_refusals(mentions)
        return fields
