"""Between two owners, what a phrase does for agreement depends on who has proposed what."""

from dataclasses import replace

from nlg_refexp.discourse.entity import set_of
from nlg_refexp.discourse.sets import NO_ENTITIES
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.data import FRAMES, pattern
from nlg_refexp.english.reading.reader import Reading
from nlg_refexp.resolution.outcomes import Finding
from nlg_refexp.schema.domain import Move

_WORDS = {name: pattern(text) for name, text in FRAMES["bargaining"].items()}
_LONGEST = 200  # words that a pattern looks at


def _of_commitment(finding: Finding, reading: Reading, state: DiscourseState) -> Move:
    """To be the first to say "buy the rug" only proposes it, but "I'll buy the rug" commits."""
    items, line = finding.outcome.best, reading.text.line(0, _LONGEST)
    endorsed = state.agreement.committed | NO_ENTITIES.union(*(goal.proposed for goal in state.agreement.goals))
    lots = set_of([entity.parent or entity for entity in items])
    if reading.text.word(len(reading.text.words) - 1) == "?" and reading.sentences == 1:
        return "question" if lots <= endorsed else "offer"
    if endorsed.overlaps(lots | set_of(items)) or _WORDS["assent"].search(line):
        return "commit"
    return "commit" if _WORDS["for_oneself"].search(reading.text.line(0, finding.expression.start)) else "offer"


def _move(finding: Finding, reading: Reading, state: DiscourseState) -> Move | None:
    found, items, line = finding.expression, set_of(finding.outcome.best), reading.text.line(0, _LONGEST)
    if found.move == "commit":
        return _of_commitment(finding, reading, state)
    if found.move not in (None, "option") or items <= state.agreement.committed:
        return None if found.move == "option" else found.move
    is_known = items <= state.entities.mentioned
    if is_known and _WORDS["assent"].search(line) and not reading.is_question:
        was_put_forward = any(items.overlaps(goal.proposed | goal.latest) for goal in state.agreement.goals)
        return "commit" if was_put_forward and not found.stated else None
    if _WORDS["urging"].search(reading.text.line(found.start, found.end + 8)) and not reading.is_question:
        return "offer"
    return None if is_known and found.is_a("verbless") else found.move


def with_moves_bargained(findings: list[Finding], reading: Reading, state: DiscourseState) -> list[Finding]:
    return [
        Finding(replace(each.expression, move=_move(each, reading, state)), each.outcome) if each.outcome.best else each
        for each in findings
    ]
