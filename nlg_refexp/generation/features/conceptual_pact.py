"""Conceptual pacts (Brennan and Clark): how, when and by whom the referent was last described."""

from collections.abc import Iterator

from nlg_refexp.generation.features.referent import FAR, Feature, Referent, per_attribute, who
from nlg_refexp.schema.domain import Domain


def _distance(referent: Referent) -> int:
    last = referent.first.history.last
    return min(referent.state.turns.index - last.utterance, FAR) if last else FAR


def _distance_in_turns(referent: Referent) -> int:
    last = referent.first.history.last
    return min(referent.state.turns.turn - last.turn, FAR) if last else FAR


def _last_speaker(referent: Referent) -> str:
    last = referent.first.history.last
    return who(last.speaker, referent) if last else "none"


def _in_last_expression(attribute: str, referent: Referent) -> bool:
    last = referent.first.history.last_description
    return last is not None and attribute in (last.says or ())


def _initial_in_last_turn(referent: Referent) -> bool:
    history = referent.first.history
    return history.last is not None and history.last.turn == history.first_turn


def features(domain: Domain) -> Iterator[Feature]:
    yield Feature("distance-last-ref", "number", _distance)
    yield Feature("distance-last-ref-in-turns", "number", _distance_in_turns)
    yield Feature("number-prev-mentions", "number", lambda r: r.first.history.count)
    yield Feature("speaker-of-last-ref", "symbol", _last_speaker)
    yield from per_attribute("{}-in-last-exp", "flag", domain.sayable, _in_last_expression)
    # The last turn that mentioned it: one description may be spread over several utterances.
    yield from per_attribute(
        "{}-in-last-turn", "flag", domain.sayable, lambda a, r: a in r.first.history.said_in_last_turn
    )
    yield Feature("initial-in-last-turn", "flag", _initial_in_last_turn)
