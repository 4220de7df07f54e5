"""What the speaker is doing, what is on display, and where the referent stands in the negotiation."""

from collections.abc import Iterator

from nlg_refexp.generation.features.referent import FAR, UNKNOWN, Feature, Referent, per_attribute
from nlg_refexp.meaning.values import Measure
from nlg_refexp.schema.domain import Domain


def _with_stems(acts: tuple[str, ...]) -> frozenset[str]:
    """`ask.price` is also an `ask`."""
    return frozenset([*acts, *(act.partition(".")[0] for act in acts)])


def _standing(referent: Referent) -> str:
    state = referent.state
    goal = state.agreement[state.goal_of(referent.first)]
    if referent.members.overlaps(state.agreement.rejected):
        return "rejected"
    if referent.members.overlaps(goal.committed):
        return "agreed"
    if referent.members.overlaps(goal.proposed):
        return "proposed"
    return "offered" if referent.members.overlaps(goal.offered) else "none"


def _since(utterance: int, referent: Referent) -> int:
    return FAR if utterance < 0 else min(referent.state.turns.index - utterance, FAR)


def _last_form(referent: Referent) -> str:
    last = referent.first.history.last
    return (last.form if last else None) or "none"


def _number(attribute: str, referent: Referent) -> float:
    value = referent.values.get(attribute)
    if isinstance(value, Measure):
        return value.amount
    return value if isinstance(value, int | float) else UNKNOWN


def features(domain: Domain) -> Iterator[Feature]:
    yield Feature("acts", "set", lambda r: _with_stems(r.acts))
    yield Feature("first-act", "symbol", lambda r: r.acts[0].partition(".")[0] if r.acts else "none")
    yield Feature("last-act", "symbol", lambda r: r.acts[-1] if r.acts else "none")
    yield Feature("act-sequence", "symbol", lambda r: "+".join(act.partition(".")[0] for act in r.acts) or "none")
    yield Feature("act-count", "number", lambda r: len(r.acts))
    yield Feature("previous-acts", "set", lambda r: _with_stems(r.state.turns.previous_acts))
    yield Feature("grammatical-role", "symbol", lambda r: r.role or "none")
    yield Feature("inference", "symbol", lambda r: r.relation or "none")
    yield Feature("set-size", "number", lambda r: len(r.entities))
    yield Feature("earlier-mentions-in-utterance", "number", lambda r: r.state.mentions_so_far)
    yield Feature("introduced", "flag", lambda r: r.is_introduced)
    yield Feature("in-focus", "flag", lambda r: r.is_in(r.state.in_focus))
    yield Feature("sole-center", "flag", lambda r: r.state.is_sole_center(r.members))
    yield Feature("last-mentioned", "flag", lambda r: r.is_in(r.state.salience.last_mentioned))
    yield Feature("last-form", "symbol", _last_form)
    yield Feature("standing", "symbol", _standing)
    yield Feature("agreement-state", "symbol", lambda r: r.state.agreement[r.state.goal].status)
    yield Feature("on-display", "flag", lambda r: r.is_in(r.state.display.members))
    yield Feature("on-previous-display", "flag", lambda r: r.is_in(r.state.display.previous))
    yield Feature("display-size", "number", lambda r: len(r.state.display.order))
    yield Feature("utterances-since-shown", "number", lambda r: _since(r.state.display.last_set, r))
    yield Feature("display-age", "number", lambda r: _since(r.state.display.since, r))
    specs = domain.attributes
    measures = [name for name in domain.sayable if specs[name].numeric and specs[name].role not in ("money", "count")]
    yield from per_attribute("{}-number", "number", measures, _number)
    yield from per_attribute(
        "{}-times-said", "number", domain.sayable, lambda a, r: r.first.history.times_said.get(a, 0)
    )
