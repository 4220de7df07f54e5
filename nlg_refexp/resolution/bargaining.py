"""Between two owners, what a phrase does for agreement depends on who has proposed what."""

from dataclasses import replace

from nlg_refexp.discourse.entity import set_of
from nlg_refexp.discourse.sets import EntitySet
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.data import FRAMES, pattern
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.reader import Reading
from nlg_refexp.resolution.outcomes import Finding
from nlg_refexp.schema.domain import Move

_WORDS = {name: pattern(text) for name, text in FRAMES["bargaining"].items()}


def _answers_the_other(items: EntitySet, state: DiscourseState) -> bool:
    """Whether the other speaker has proposed these, or the lot that they are part of."""
    agreement, last = state.agreement, state.agreement.last_state
    lots = set_of([entity.parent or entity for entity in state.entities.members(items)])
    endorsed = agreement.committed.union(*(goal.proposed for goal in agreement.goals))
    is_own_proposal = last is not None and last.speaker == state.turns.speaker and "offer" in last.moves
    return endorsed.overlaps(items | lots) and not (is_own_proposal and last and last.mentioned.overlaps(items))


def _of_commitment(found: Expression, items: EntitySet, reading: Reading, state: DiscourseState) -> Move:
    """To be the first to say "buy the rug" only proposes it, but "I'll buy the rug" commits."""
    if reading.text.word(len(reading.text.words) - 1) == "?" and reading.sentences == 1:
        return "question" if items <= state.agreement.committed else "offer"
    is_for_themselves = _WORDS["for_oneself"].search(reading.text.line(0, found.start))
    return "commit" if is_for_themselves or _assents(reading) or _answers_the_other(items, state) else "offer"


def _assents(reading: Reading) -> bool:
    return bool(_WORDS["assent"].search(reading.opening)) and not reading.is_question


def _is_under_discussion(items: EntitySet, state: DiscourseState) -> bool:
    put_forward = (goal.proposed | goal.latest for goal in state.agreement.goals)
    return items <= state.entities.mentioned and state.salience.last_mentioned.union(*put_forward).overlaps(items)


def _move(finding: Finding, reading: Reading, state: DiscourseState) -> Move | None:
    found, items = finding.expression, set_of(finding.outcome.best)
    if found.move == "commit":
        return _of_commitment(found, items, reading, state)
    if found.move in ("reject", "question"):
        return found.move
    if items <= state.agreement.committed:
        return None
    if _assents(reading) and _is_under_discussion(items, state) and not found.stated:
        return "commit"
    if found.move == "offer" or _WORDS["urging"].search(reading.text.line(found.start, found.end + 8)):
        is_seconded = _answers_the_other(items, state) and not reading.is_question and found.move == "offer"
        return "commit" if is_seconded else "offer"
    return None if items <= state.entities.mentioned and found.is_verbless else found.move


def with_moves_bargained(findings: list[Finding], reading: Reading, state: DiscourseState) -> list[Finding]:
    return [
        Finding(replace(each.expression, move=_move(each, reading, state)), each.outcome) if each.outcome.best else each
        for each in findings
    ]
