"""Replaying a dialogue: at each mention, what we would have said."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from nlg_refexp.description import Description
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.planning import Frame, describe
from nlg_refexp.scenario import Scenario, Step
from nlg_refexp.selection.choice import Selector


class Replayed(NamedTuple):
    """Valid until the next one is drawn, since the state moves on in place."""

    scenario: Scenario
    step: Step
    description: Description

    def as_json(self) -> dict[str, Any]:
        ours, human, domain = self.description, self.step.mention, self.scenario.domain
        return {
            "dialogue": self.scenario.id,
            "utterance": self.step.utterance,
            "mention": self.step.number,
            "items": human.items,
            "chosen": {"says": domain.in_order(ours.chosen.says), "form": ours.chosen.form},
            "says": ours.says,
            "form": ours.form,
            "text": ours.text,
            "rule": ours.rule,
            "added": ours.added,
            "ambiguous": ours.ambiguous,
        }


def replay(
    scenario: Scenario, selector: Selector, state: DiscourseState, *, pronouns: bool = True
) -> Iterator[Replayed]:
    frame = Frame(allows_pronoun=pronouns, variants=scenario.catalog.variant_attributes)
    for step in scenario.steps(state):
        yield Replayed(scenario, step, describe(step.referent, selector, frame))


def _few(state: DiscourseState, entities: int) -> str:
    ids = [entity.id for entity, _ in zip(state.entities.members(entities), range(6), strict=False)][::-1]
    return ", ".join(["..."] * (entities.bit_count() > len(ids)) + ids)


def stack_summary(state: DiscourseState) -> str:
    """The segments from the bottom up, each with its focus space."""
    return " > ".join(f"{s.goal or 'segment'} ({_few(state, s.space)})" for s in state.stack.segments)


def agreement_summary(state: DiscourseState) -> str:
    goal = state.agreement[state.goal]
    items = goal.proposed or (goal.committed if goal.status == "commitment" else goal.considered)
    parts = [goal.status + (f" ({_few(state, items)})" if items else "")]
    return ", ".join(parts + [f"{name} {presence}" for name, presence in goal.constraints.items()])
