"""Intentional influences (Jordan): the task situation, the agreement state and competing proposals."""

from collections.abc import Callable, Iterator
from itertools import islice

from nlg_refexp.discourse.agreement import ActionState, Moves
from nlg_refexp.generation.features.referent import FAR, Feature, Kind, Referent, per_attribute, who
from nlg_refexp.schema.domain import Domain

_INFLUENCES = (("directive", "action-directive"), ("option", "open-option"), ("question", "info-request"))


def _influence(moves: Moves) -> str:
    for move, influence in _INFLUENCES:
        if move in moves:
            return influence
    return "na"


def _commitment(moves: Moves) -> str:
    return "commit" if "commit" in moves else "offer" if "offer" in moves else "na"


def _of_last_state(name: str, kind: Kind, absent: object, read: Callable[[ActionState, Referent], object]) -> Feature:
    def compute(referent: Referent) -> object:
        last = referent.state.agreement.last_state
        return absent if last is None else read(last, referent)

    return Feature(name, kind, compute)


def _contrast(attribute: str, referent: Referent) -> bool:
    """Whether the items under consideration for the goal, this one among them, differ in the attribute."""
    state = referent.state
    others = state.agreement[state.goal_of(referent.first)].considered - referent.members
    if attribute in referent.values:
        return bool(others - referent.sharing(attribute))
    entities = (*referent.entities, *islice(state.entities.members(others), 8))
    claims = state.entities.index.keys[attribute].claims
    return len({claims(entity.values[attribute]) for entity in entities if attribute in entity.values}) > 1


def features(domain: Domain) -> Iterator[Feature]:
    yield Feature("goal", "symbol", lambda r: r.state.goal or "none")
    yield from per_attribute("{}", "flag", domain.constraints, lambda c, r: c in r.state.turns.constraints)
    yield from per_attribute(
        "{}-presence", "symbol", domain.constraints, lambda c, r: r.state.turns.constraints.get(c, "na")
    )
    yield Feature("influence-on-listener", "symbol", lambda r: _influence(r.moves))
    yield Feature("commit-speaker", "symbol", lambda r: _commitment(r.moves))
    yield Feature("solution-size", "symbol", lambda r: r.state.solution(r.moves))
    yield _of_last_state("prev-influence-on-listener", "symbol", "na", lambda last, r: _influence(last.moves))
    yield _of_last_state("prev-commit-speaker", "symbol", "na", lambda last, r: _commitment(last.moves))
    yield _of_last_state("prev-solution-size", "symbol", "na", lambda last, r: last.solution)
    yield _of_last_state(
        "distance-of-last-state-in-utterances",
        "number",
        FAR,
        lambda last, r: min(r.state.turns.index - last.utterance, FAR),
    )
    yield _of_last_state(
        "distance-of-last-state-in-turns", "number", FAR, lambda last, r: min(r.state.turns.turn - last.turn, FAR)
    )
    yield _of_last_state(
        "ref-made-in-prev-action-state", "flag", False, lambda last, r: bool(last.mentioned & r.members)
    )
    yield _of_last_state("speaker-of-last-state", "symbol", "none", lambda last, r: who(last.speaker, r))
    comparable = [name for name in domain.with_role("modifier", "money", "measure", "time") if name in domain.sayable]
    yield from per_attribute("{}-contrast", "flag", comparable, _contrast)
