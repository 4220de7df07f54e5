"""Replaying a dialogue: at each mention, what we would have said."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from nlg_refexp.corpus.scenario import Scenario
from nlg_refexp.discourse.sets import EntitySet
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.generation.description import Description, describe
from nlg_refexp.generation.planning import Frame
from nlg_refexp.generation.selection.choice import Selector
from nlg_refexp.schema.dialogue import Mention, Utterance
from nlg_refexp.schema.domain import Domain

_IDS_SHOWN = 6
_SEGMENTS_SHOWN = 4


class Comparison(NamedTuple):
    """A human's mention, and ours."""

    domain: Domain
    dialogue: str
    utterance: int
    number: int
    human: Mention
    ours: Description

    @property
    def matches(self) -> bool | None:
        """None where the human's attributes are not labelled."""
        if self.human.says is None:
            return None
        return self.ours.chosen.says - self.domain.unscored == frozenset(self.human.says) - self.domain.unscored

    @property
    def human_summary(self) -> str:
        says = "unlabelled" if self.human.says is None else ", ".join(self.domain.in_order(self.human.says))
        return "; ".join(filter(None, [self.human.form, says]))

    @property
    def chosen_summary(self) -> str:
        return "; ".join(filter(None, [self.ours.chosen.form, ", ".join(self.domain.in_order(self.ours.chosen.says))]))

    def as_json(self) -> dict[str, Any]:
        ours = self.ours
        return {
            "dialogue": self.dialogue,
            "utterance": self.utterance,
            "mention": self.number,
            "items": self.human.items,
            "chosen": {"says": self.domain.in_order(ours.chosen.says), "form": ours.chosen.form},
            "says": ours.says,
            "form": ours.form,
            "text": ours.text,
            "rule": ours.rule,
            "added": ours.added,
            "ambiguous": ours.ambiguous,
        }


class StateSummary(NamedTuple):
    stack: str
    agreement: str
    centers: str


class ReplayedTurn(NamedTuple):
    """An utterance, with the state as it stood afterwards."""

    utterance: Utterance
    comparisons: list[Comparison]
    state: StateSummary | None


def _few(state: DiscourseState, entities: EntitySet) -> str:
    ids = [entity.id for entity in islice(state.entities.members(entities), _IDS_SHOWN)][::-1]
    return ", ".join(["...", *ids] if len(entities) > len(ids) else ids)


def summarize(state: DiscourseState) -> StateSummary:
    segments = [f"{s.goal or 'segment'} ({_few(state, s.space)})" for s in state.stack.segments[-_SEGMENTS_SHOWN:]]
    goal = state.agreement[state.goal]
    items = goal.proposed or (goal.committed if goal.status == "commitment" else goal.considered)
    agreement = [goal.status + (f" ({_few(state, items)})" if items else "")]
    agreement += [f"{name} {presence}" for name, presence in goal.constraints.items()]
    centers = state.centers
    return StateSummary(
        " > ".join(["...", *segments] if len(state.stack.segments) > len(segments) else segments),
        ", ".join(agreement),
        f"Cb {centers.backward or 'none'}, Cp {centers.preferred}, {centers.transition or 'start'}"
        if state.salience.previous
        else "",
    )


def frame_for(scenario: Scenario, *, pronouns: bool) -> Frame:
    return Frame(allows_pronoun=pronouns, namesakes=scenario.catalog.namesakes)


def replay(
    scenario: Scenario, selector: Selector, state: DiscourseState, *, pronouns: bool = True, with_state: bool = True
) -> Iterator[ReplayedTurn]:
    frame = frame_for(scenario, pronouns=pronouns)
    for index, utterance in enumerate(scenario.utterances):
        comparisons = [
            Comparison(
                scenario.domain, scenario.id, index, step.number, step.mention, describe(step.referent, selector, frame)
            )
            for step in scenario.steps_in(index, state)
        ]
        yield ReplayedTurn(utterance, comparisons, summarize(state) if with_state else None)
