"""What the order of the turns suggests, where the words make no move that we know. None of it agrees anything."""

from nlg_refexp.discourse.entity import set_of
from nlg_refexp.discourse.sets import NO_ENTITIES, EntitySet
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.bargaining.forces import Cue, is_question
from nlg_refexp.english.reading.bargaining.replies import gist_of, is_reserved, is_sounding_out
from nlg_refexp.english.reading.bargaining.words import wording
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.resolution.negotiation.standing import is_speakers
from nlg_refexp.resolution.outcomes import Group


def favoured_in(state: DiscourseState) -> EntitySet:
    """Each goal's latest proposal, even if it was only a hint."""
    return NO_ENTITIES.union(*(goal.proposed for goal in state.agreement.goals))


def _is_sum(line: str) -> bool:
    return bool(wording("reckoning").search(line))


def is_plain_remark(found: Expression, group: Group, cue: Cue, state: DiscourseState) -> bool:
    """Whether it neither describes the items nor faults them. An owner's "it" most often tells more of one."""
    if cue.force not in ("remark", "praising") or wording("describing").search(cue.sentence):
        return False
    is_own_pronoun = found.phrase.is_bare and any(is_speakers(each, state) for each in group)
    return not (is_own_pronoun or is_reserved(gist_of(cue.sentence)))


def takes_for_granted(cue: Cue) -> bool:
    return not (_is_sum(cue.sentence) or is_reserved(cue.sentence))


def has_stood(group: Group, proposed: EntitySet, state: DiscourseState) -> bool:
    """Whether these were proposed before this turn."""
    mentions = [entity.history.last for entity in group]
    return set_of(group) <= proposed and all(last and last.turn < state.turns.turn for last in mentions)


def may_be_wanted(group: Group, cue: Cue, state: DiscourseState) -> bool:
    """One item is not being picked by a sum, nor before the other party has given any options for its goal."""
    agreement = state.agreement
    is_early = agreement[state.goal_served(group)].contributors == (state.turns.speaker,)
    is_idle = cue.listed == 1 and (is_early or _is_sum(cue.sentence))
    return not (is_idle or set_of(group).overlaps(agreement.rejected))


def sounds_out(group: Group, cue: Cue, state: DiscourseState) -> bool:
    return is_sounding_out(cue.sentence) and not set_of(group).overlaps(favoured_in(state))


def _raises_no_doubt(line: str) -> bool:
    has_content = bool(wording("pieces", "FILLER").sub("", line).strip())
    return has_content and not (is_reserved(line) or is_question(line) or _is_sum(line))


def let_pass(line: str, named: EntitySet, pending: EntitySet, state: DiscourseState) -> EntitySet:
    """What the other has just proposed or hinted at, if this reply has no doubt, question or rival for it."""
    agreement, members, last_turn = state.agreement, state.entities.members, state.turns.turn - 1
    put = (pending | (favoured_in(state) - agreement.backed)) - agreement.committed
    is_reply = bool(state.salience.previous) and state.salience.since_turn == last_turn
    if not (put and is_reply and _raises_no_doubt(line)) or named.overlaps(put):
        return NO_ENTITIES
    waiting = [each for each in members(put) if each.history.last and each.history.last.turn == last_turn]
    contested = {state.goal_served((each,)) for each in members(named - agreement.committed)}
    return NO_ENTITIES if any(state.goal_served((each,)) in contested for each in waiting) else set_of(waiting)
