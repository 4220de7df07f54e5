"""The preferences that choose among catalogue items, as evidence for `ranking`."""

from functools import cache
from math import log1p

from nlg_refexp.discourse.entities import Entity, EntitySet
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.storage.documents import read_document
from nlg_refexp.storage.resources import LANGUAGE

PREFERENCES = ("recency", "role", "repetition", "parallelism", "verb", "selection", "stack", "display")
Evidence = dict[str, float]


@cache
def untrained_weights() -> dict[str, float]:
    weights: dict[str, float] = read_document(LANGUAGE / "preferences.yaml")
    return weights


class Context:
    """What bears on one choice. `expression` is None where no words name the item: "How much?"."""

    def __init__(
        self, state: DiscourseState, expression: Expression | None, attention: EntitySet, about_several: bool
    ) -> None:
        self.state = state
        self.expression = expression
        self.attention = attention  # what a pronoun would be taken for here
        self.about_several = about_several
        self.form = expression.form if expression else "implicit"
        self.goal = state.agreement[state.goal]
        self.topics = [name for act in state.acts if (name := state.domain.find(act.partition(".")[2] or "?"))]
        self.head = state.domain.by_role.get("head", "")
        latest = next(state.entities.members(attention), None)
        self.kind = latest.keys.get(self.head) if latest else None

    def _of_history(self, entity: Entity, evidence: Evidence) -> None:
        state, last = self.state, entity.references[-1]
        evidence["recency:distance"] = log1p(state.index - last.utterance)
        if entity.bit & state.last_mentioned:
            evidence["recency:latest"] = 1
        evidence[f"role:{last.role or 'other'}"] = 1
        if entity.id == state.centers.backward:
            evidence["role:backward-center"] = 1
        if entity.id == state.centers.preferred:
            evidence["role:preferred-center"] = 1
        evidence["repetition:mentions"] = log1p(entity.mention_count)
        if self.expression and last.role == self.expression.role:
            evidence["parallelism:same-role"] = 1
        if last.speaker == state.speaker:
            evidence["parallelism:same-speaker"] = 1
        if entity.bit & state.in_focus:
            evidence["stack:top" if entity.bit & state.stack.top.space else "stack:accessible"] = 1

    def of_item(self, entity: Entity) -> Evidence:
        state, bit, evidence = self.state, entity.bit, Evidence()
        if bit & self.attention:
            name = "recency:sole-center" if bit == self.attention else "recency:salient"
            evidence[name] = evidence[f"{name}+{self.form}"] = 1
        if entity.references:
            self._of_history(entity, evidence)
        else:
            evidence["recency:distance"] = (
                log1p(state.index - state.display_since) if bit & state.entities.displayed else 3
            )
        if bit & state.agreement.rejected:
            evidence["verb:rejected"] = 1
        elif bit & state.agreement.live:
            standing = "agreed" if bit & self.goal.committed else "proposed" if bit & self.goal.latest else "offered"
            for move in sorted(state.moves) or ("none",):
                evidence[f"verb:{move}+{standing}"] = 1
        if self.kind and entity.keys.get(self.head) == self.kind:
            evidence["selection:same-kind"] = 1
        if any(topic in entity.keys for topic in self.topics):  # only what has a price is asked the price of
            evidence["selection:has-value"] = 1
        if bit & state.entities.displayed:
            evidence["display:shown"] = 1
            if bit == state.entities.displayed:
                evidence["display:alone"] = 1
            elif entity is state.entities.display_order[0]:
                evidence["display:first"] = 1
            if state.display_since >= state.salient_since:
                evidence["display:newer-than-mention"] = 1
        elif state.entities.displayed:
            evidence["display:replaced" if bit & state.previous_display else "display:absent"] = 1
            if bit & state.last_mentioned:
                evidence[f"display:gone-since-mention+{'+'.join(sorted(state.moves)) or 'none'}"] = 1
        return evidence

    def of_set(self, members: EntitySet) -> Evidence:
        state = self.state
        number = "implicit" if not self.expression else "plural" if self.expression.plural else "singular"
        evidence: Evidence = {"selection:set": 1, f"selection:set+{number}": 1}
        if self.about_several:
            evidence["selection:set+several"] = 1
        for act in state.acts:
            evidence[f"verb:set+{act.partition('.')[0]}"] = 1
        if members == self.attention:
            evidence["recency:sole-center"] = evidence["recency:set"] = 1
        if members == state.entities.displayed:
            evidence["display:shown"] = evidence["display:set"] = 1
        return evidence
