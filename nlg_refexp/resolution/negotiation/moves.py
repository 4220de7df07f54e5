"""Between two owners, what a phrase does for agreement depends on its wording and on who has proposed what."""

from collections.abc import Iterable

from nlg_refexp.discourse.entities import lot_size
from nlg_refexp.discourse.entity import Entity, set_of
from nlg_refexp.discourse.sets import EntitySet
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.bargaining.forces import TAKING, Cue, is_question
from nlg_refexp.english.reading.bargaining.prompts import is_a_proposal
from nlg_refexp.english.reading.bargaining.replies import Assent, assent_in, gist_of, is_reserved
from nlg_refexp.english.reading.bargaining.words import wording
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.reader import Reading
from nlg_refexp.resolution.negotiation import guessing
from nlg_refexp.resolution.negotiation.standing import is_speakers, kind_of
from nlg_refexp.resolution.outcomes import Group
from nlg_refexp.schema.domain import Move

Moves = tuple[Move, ...]

OPTION: Moves = ("option",)
PROPOSAL: Moves = ("directive", "offer")
HINT: Moves = (
    "directive",
    "offer",
    "provisional",
)  # a proposal that is only implied, and that no yes turns into a deal
COMMITMENT: Moves = ("commit",)
PLEDGE: Moves = ("commit", "provisional", "offer")  # it is agreed only once the other accepts it
GUESS: Moves = ("commit", "provisional")  # what seems to be a yes, and agrees nothing until the speaker is plainer
ORDER: Moves = ("directive", "commit")  # "yes, buy it"
QUESTION: Moves = ("question",)
REJECTION: Moves = ("reject",)


def proposed_to_speaker(state: DiscourseState, reading: Reading) -> EntitySet:
    """What the others have proposed. A sentence of ours that was given no acts may be a proposal by its words."""
    backed, last = state.agreement.backed_against(state.turns.speaker), state.agreement.last_state
    is_unlabelled = last is None or last.utterance < state.turns.index - 1 or last.moves == {"option"}
    return backed | state.salience.previous if is_unlabelled and is_a_proposal(reading.prompt_text) else backed


def _lots(group: Group) -> EntitySet:
    return set_of([entity.parent or entity for entity in group])


def _repeats_in_full(found: Expression, cue: Cue) -> bool:
    """As "a red sofa for 300?" does, whereas "the red one?" suggests it."""
    return found.is_indefinite or len(found.limits) > 2 or bool(wording("costing").search(cue.sentence))


class Bargaining:
    """Gives each phrase of one utterance its moves. Nothing is agreed on one party's word alone."""

    def __init__(self, state: DiscourseState, reading: Reading) -> None:
        self._state, self._first_word = state, reading.text.word(0)
        self._agreed, self._backed = state.agreement.agreed, proposed_to_speaker(state, reading)
        self._own_pledges = (state.agreement.pledged & state.agreement.backed) - self._backed
        last = state.agreement.last_state
        self._own_last = last.moves if last and last.turn == state.turns.turn else frozenset()
        self._goes_on = self._first_word in ("and", "plus") and "commit" in self._own_last
        self._favoured = guessing.favoured_in(state)
        self._surveys = bool(wording("surveying").search(reading.opening))
        self._made: set[Moves] = set()  # by the earlier phrases of this utterance
        self._sums_up = False  # whether it has listed an item that is already agreed

    def _is_the_listeners(self, group: Group) -> bool:
        return not any(is_speakers(entity, self._state) for entity in group)

    def _were_just_put(self, group: Group) -> bool:
        """Whether the other has spoken of them in the turn that this one answers."""
        turns, mentions = self._state.turns, [entity.history.last for entity in group]
        return all(last and last.speaker != turns.speaker and last.turn == turns.turn - 1 for last in mentions)

    def _was_pressed(self, group: Group) -> bool:
        """Whether the other has just come back to these of their own accord, as one does who wants them."""
        last = self._state.agreement.last_state
        was_asked = last is not None and "question" in last.moves and last.turn >= self._state.turns.turn - 2
        is_old = all(each.history.first_turn < self._state.turns.turn - 1 for each in group)
        is_refused = set_of(group).overlaps(self._state.agreement.rejected)
        return is_old and not (was_asked or is_refused) and self._were_just_put(group)

    def _was_urged(self, group: Group) -> bool:
        """Whether the other has just proposed these, or hinted as much."""
        return set_of(group) <= self._backed | self._favoured and self._were_just_put(group)

    def _is_accepted(self, group: Group, cue: Cue) -> bool:
        """A yes accepts what the other has proposed, or has just offered of their own."""
        is_offered = self._is_the_listeners(group) and self._were_just_put(group)
        return set_of(group) <= self._backed | self._agreed or (cue.assents and is_offered)

    def _has_a_rival(self, group: Group) -> bool:
        """Whether the other has proposed something else in its place. Lots may be combined, and so are no rivals."""

        def kinds(entities: Iterable[Entity]) -> set[object]:
            return {kind_of(each, self._state) for each in entities if lot_size(self._state.domain, each.values) == 1}

        return bool(kinds(group) & kinds(self._state.entities.members(self._backed - self._agreed - set_of(group))))

    def _is_recommended(self, entity: Entity, cue: Cue) -> bool:
        """An item is as good as proposed by praising it as it is presented, or by refusing its rival."""
        state = self._state
        if cue.force != "presenting" or cue.listed > 1 or self._first_word == "or":
            return False
        goal = state.agreement[state.goal_served((entity,))]
        has_refused = "reject" in self._own_last or REJECTION in self._made
        if has_refused and (goal.status != "open" or goal.goal == state.goal):
            return True
        goes_on = "offer" in self._own_last and self._first_word == "and"
        return goes_on or bool(wording("recommending").search(cue.sentence))

    def _of_undertaking(self, group: Group, cue: Cue) -> Moves:
        """To offer an item is to let the other take it. One's own needs the other's yes."""
        is_refused = _lots(group).overlaps(self._state.agreement.rejected)
        is_free = self._is_the_listeners(group) and not is_refused
        if is_free or _lots(group) <= self._backed or self._is_accepted(group, cue):
            return COMMITMENT
        is_share = PROPOSAL in self._made or self._own_last == set(PROPOSAL)  # "buy yours, and I'll buy mine"
        return PROPOSAL if is_refused or is_share or (self._has_a_rival(group) and not cue.assents) else PLEDGE

    def _of_taking(self, group: Group, cue: Cue) -> Moves:
        if cue.force == "undertaking":
            return self._of_undertaking(group, cue)
        if set_of(group) <= self._backed | self._agreed or (cue.force == "directing" and self._is_accepted(group, cue)):
            return ORDER
        is_wanted = self._was_urged(group) or (self._is_the_listeners(group) and self._was_pressed(group))
        return PLEDGE if is_wanted and not self._has_a_rival(group) else PROPOSAL

    def _bare_commitment(self, found: Expression, group: Group, cue: Cue) -> Moves:
        if found.phrase.part and cue.listed == 1 and _lots(group) <= self._backed:  # "just one"
            return COMMITMENT
        is_settling = self._goes_on or cue.assents or self._is_in_a_summary(cue)
        if (is_settling or wording("settling").search(cue.sentence)) and self._is_accepted(group, cue):
            return COMMITMENT
        is_discussed = self._is_the_listeners(group) or all(entity.history.count > 1 for entity in group)
        return PLEDGE if self._goes_on and is_discussed and not self._has_a_rival(group) else ()

    def _is_an_echo(self, found: Expression, group: Group, cue: Cue) -> bool:
        is_repeated = found.is_indefinite and not found.is_fragment and self._were_just_put(group)
        return is_repeated and not wording("settling").search(cue.sentence)

    def _only_takes_note(self, found: Expression, group: Group, cue: Cue) -> bool:
        """As "OK, red sofa 300" does, of a sofa that has just been offered and that nobody has proposed."""
        if set_of(group).overlaps(self._backed | self._favoured | self._state.agreement.committed):
            return False
        is_news = self._were_just_put(group) and all(entity.history.count == 1 for entity in group)
        is_echo = _repeats_in_full(found, cue) or bool(wording("acknowledging").search(cue.sentence))
        is_picked = wording("settling").search(cue.sentence) or (cue.listed > 1 and not cue.assents)
        return is_news and is_echo and not is_picked

    def _is_in_a_summary(self, cue: Cue) -> bool:
        return self._sums_up and cue.listed > 1

    def _of_bare(self, found: Expression, group: Group, cue: Cue) -> Moves:
        """With no verb, a phrase may echo an item, pick it, or go on with the speaker's last move."""
        if is_question(cue.sentence):
            return QUESTION if self._were_just_put(group) and _repeats_in_full(found, cue) else PROPOSAL
        is_echo = self._is_an_echo(found, group, cue)
        is_old = set_of(group) <= self._state.agreement.backed
        if self._only_takes_note(found, group, cue):
            return ()
        if commitment := self._bare_commitment(found, group, cue):
            return commitment
        if cue.listed > 1 and (self._sums_up or (is_old and not is_echo and cue.listed > 2)):
            return PLEDGE
        return () if is_echo or is_old or self._was_urged(group) else PROPOSAL

    def _of_praise(self, group: Group, cue: Cue) -> Moves:
        if set_of(group) <= self._backed:
            if not wording("reservation").search(wording("unreserved").sub("", cue.sentence)):
                return COMMITMENT
            return QUESTION if is_reserved(gist_of(cue.sentence)) else GUESS
        if not wording("delighted").search(cue.sentence):
            return ()
        return PLEDGE if self._is_the_listeners(group) and not self._has_a_rival(group) else HINT

    def _of_talk(self, found: Expression, group: Group, cue: Cue) -> Moves:
        """Of an item that has come up before, and is not yet agreed."""
        is_proposed = set_of(group) <= self._backed
        if cue.force == "bare":
            return self._of_bare(found, group, cue)
        if cue.force == "praising":
            return self._of_praise(group, cue)
        if cue.force == "recapping" and wording("summing_up").search(cue.sentence) and not is_question(cue.sentence):
            return COMMITMENT if is_proposed else PLEDGE
        if cue.force in ("suggesting", "taking"):
            return GUESS if cue.force == "taking" and self._was_urged(group) else PROPOSAL
        return ()

    def _of_reply(self, found: Expression, group: Group, cue: Cue) -> Moves:
        """Any other words about what the other has just spoken for, if they hold nothing against it."""
        last, assent = self._state.agreement.last_state, assent_in(cue.sentence)
        is_aside = cue.force in ("landmark", "asking", "supposing") or found.stated or is_reserved(cue.sentence)
        if is_aside or last is None or "question" in last.moves or not self._were_just_put(group):
            return ()
        return self._of_assent(group, cue, assent)

    def _of_assent(self, group: Group, cue: Cue, assent: Assent | None) -> Moves:
        if assent == "sure" and set_of(group) <= self._backed:
            return COMMITMENT
        if assent and cue.assents and (self._was_urged(group) or self._was_pressed(group)):
            return PLEDGE if assent == "sure" else GUESS
        return GUESS if self._was_urged(group) and not wording("reckoning").search(cue.sentence) else ()

    def _of_leaning(self, found: Expression, group: Group, cue: Cue) -> Moves:
        """Whoever brings up an open item again, and neither describes nor faults it, most likely wants it."""
        state, agreement = self._state, self._state.agreement
        if found.stated:
            return ()
        if cue.force == "asking":
            return HINT if guessing.sounds_out(group, cue, state) else ()
        is_plain = PROPOSAL not in self._made and guessing.is_plain_remark(found, group, cue, state)
        is_settled = guessing.has_stood(group, self._favoured | self._backed, state) or self._is_in_a_summary(cue)
        if is_plain and is_settled and guessing.takes_for_granted(cue):
            return GUESS
        if set_of(group).overlaps(agreement.backed | agreement.committed):
            return ()
        is_wanted = cue.force in ("urging", "favouring") or (is_plain and guessing.may_be_wanted(group, cue, state))
        return HINT if is_wanted else ()

    def _of_new(self, found: Expression, group: Group, cue: Cue) -> Moves:
        if cue.listed == 1 and wording("own_purchase").search(cue.sentence):  # "I have a chair that I can buy"
            return PROPOSAL
        if cue.force == "bare" and is_question(cue.sentence) and not found.is_indefinite:  # "And my lamp?"
            return PROPOSAL
        return HINT if self._is_recommended(group[0], cue) else OPTION

    def _of_mention(self, found: Expression, group: Group, cue: Cue) -> Moves:
        is_new = any(not entity.history.count and not entity.parent for entity in group)
        if is_new and not self._is_the_listeners(group) and cue.force not in TAKING:
            return self._of_new(found, group, cue)
        if set_of(group) <= self._agreed | self._own_pledges:
            return QUESTION if is_question(cue.sentence) else ()
        if (
            moves := self._of_talk(found, group, cue)
            or self._of_reply(found, group, cue)
            or self._of_leaning(found, group, cue)
        ):
            return moves
        return QUESTION if is_question(cue.sentence) else ()

    def _tempered(self, moves: Moves, group: Group, cue: Cue) -> Moves:
        """By words that we don't know, or that only lay the options out."""
        if not cue.is_sure and not set_of(group) <= self._agreed:
            moves = GUESS if "commit" in moves else HINT if moves == PROPOSAL else moves
        is_implied = moves == HINT or (moves == PROPOSAL and cue.force == "bare")
        return () if self._surveys and is_implied else moves

    def moves(self, found: Expression, group: Group, cue: Cue) -> Moves:
        if found.is_refusal:
            moves = REJECTION
        elif cue.force in ("undertaking", "proposing", "directing"):
            moves = self._of_taking(group, cue)
        else:
            moves = self._of_mention(found, group, cue)
        if moves == PROPOSAL and (self._is_in_a_summary(cue) or set_of(group) <= self._state.agreement.committed):
            moves = PLEDGE  # the speaker counts it among the things that are settled
        moves = self._tempered(moves, group, cue)
        self._made.add(moves)
        self._sums_up = self._sums_up or (cue.listed > 1 and set_of(group) <= self._state.agreement.committed)
        return moves
