"""What an utterance does for agreement, and for which goal, where its words make that plain."""

from typing import Any

from nlg_refexp.discourse.questions import Postponed
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.bargaining.words import entry, wording
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.reader import Reading
from nlg_refexp.meaning.constraints import AnyOf, Is
from nlg_refexp.resolution.results import Resolution
from nlg_refexp.schema.dialogue import Presence, Utterance
from nlg_refexp.schema.domain import Domain

_REACH = 8  # words


def _goal(reading: Reading, domain: Domain) -> str | None:
    """The goal that the first kind of thing named serves."""
    head = domain.by_role.get("head")
    for found in reading.expressions:
        for constraint in found.phrase.constraints:
            kind = constraint.options[0] if isinstance(constraint, AnyOf) and constraint.options else constraint
            if isinstance(kind, Is) and kind.attribute == head and (goal := domain.goal_of(kind.value)):
                return goal
    return None


def _asks_for_one(reading: Reading, found: Expression) -> bool:
    """As "any blue chairs?" does, where "blue chairs 75" may only name some."""
    return bool(wording("constraints", "seeking").search(reading.text.line(found.start - _REACH, found.start + 1)))


def _constraints(reading: Reading, domain: Domain) -> dict[str, Presence]:
    """A price or a color that is asked for is a limit. Other changes have their own words."""
    changed: dict[str, Presence] = {}
    for presence in ("implicit", "explicit"):
        names = [
            n for n in entry("constraints", presence) if wording("constraints", presence, n).search(reading.opening)
        ]
        changed |= dict.fromkeys(names, presence)
    return {name: presence for name, presence in (_limits(reading) | changed).items() if name in domain.constraints}


def _limits(reading: Reading) -> dict[str, Presence]:
    changed: dict[str, Presence] = {}
    for found in reading.expressions:
        for limit in found.limits if found.stance == "wanted" else ():
            if limit.is_a("budget") and not found.text:
                is_a_budget = wording("constraints", "budget").search(reading.opening)
                changed |= {f"{name}-upper-limit": "explicit" for name in limit.attributes if is_a_budget}
            elif not limit.is_a("denied") and (not isinstance(limit.restriction, Is) or _asks_for_one(reading, found)):
                changed |= {f"{name}-limit": "explicit" for name in limit.attributes}
    return changed


def inferred(reading: Reading, utterance: Utterance, state: DiscourseState) -> dict[str, Any]:
    """The fields of an utterance that were not given, and that its words supply."""
    domain, fields = state.domain, dict[str, Any]()
    if not utterance.acts and (moves := reading.moves):
        fields["acts"] = tuple(domain.act_for[move] for move in moves)
    if domain.goals and not (utterance.goal or state.agreement.goal_is_given) and (goal := _goal(reading, domain)):
        fields["goal"] = goal
    if domain.constraints and utterance.constraints is None and (changed := _constraints(reading, domain)):
        fields["constraints"] = changed
    return fields


def answers_an_offer(resolution: Resolution, state: DiscourseState, *, is_inferred: bool) -> bool:
    """Whether the moves of an utterance that names no item fall on what was last put forward."""
    last, turns = state.agreement.last_state, state.turns
    if resolution.references or resolution.requests or resolution.status == "unmatched":
        return False
    if not is_inferred or turns.moves.isdisjoint(("commit", "reject")):
        return not resolution.ambiguous
    if last is None or last.speaker == turns.speaker or turns.turn - last.turn > 1:
        return False
    if "commit" not in turns.moves:
        return True
    # To a list of offers, or to mere news, "ok" is no order.
    is_one_offer = len(last.mentioned) == 1 or "confirm" in last.moves
    return is_one_offer and not last.moves <= {"option", "question", "reject"}


def postponed(resolution: Resolution, answered: Postponed | None) -> Postponed | None:
    """The order or refusal that waits until we know which item is meant. `answered` is the one that waited before."""
    if not resolution.ambiguous:
        return None
    for reference in resolution.references:
        if reference.status != "resolved" and (reference.move in ("commit", "reject") or "offer" in reference.moves):
            return Postponed(reference.move or "offer", reference.pieces or (answered.pieces if answered else None))
    return None if resolution.references else answered
