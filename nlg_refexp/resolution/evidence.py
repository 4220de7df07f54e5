"""The preferences that choose among catalogue items, as evidence for `ranking`."""

from functools import lru_cache
from math import log1p

from nlg_refexp.discourse.entity import Entity
from nlg_refexp.discourse.sets import EntitySet
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.names import words_of_name
from nlg_refexp.english.reading.data import CLASSES, SYNONYMS
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.reader import Reading
from nlg_refexp.meaning.values import Value

PREFERENCES = ("recency", "role", "repetition", "parallelism", "verb", "selection", "stack", "display", "words")
Evidence = dict[str, float]

_UNMENTIONED_DISTANCE = 3.0


@lru_cache(maxsize=4096)
def _telling_words(value: Value) -> frozenset[str]:
    return frozenset(word for word in words_of_name(value) if len(word) > 2 and word not in CLASSES)


@lru_cache(maxsize=1024)
def _cues(kind: Value | None) -> frozenset[str]:
    """Words that talk of such a thing is apt to hold: "table" for a restaurant, "nights" for a hotel."""
    families = [family for family in SYNONYMS["families"] if str(kind).casefold() in family["kinds"]]
    return frozenset(cue for family in families for cue in family.get("cues", ()))


@lru_cache(maxsize=1)
def _stems_of_prompt(prompt: str) -> frozenset[str]:
    """Each candidate for a phrase is compared with the same one."""
    return words_of_name(prompt)


def shared_words(state: DiscourseState, reading: Reading, entity: Entity) -> Evidence:
    """What the utterance, and the one that it answers, share with the item."""
    roles, text = state.domain.by_role, reading.text
    name = _telling_words(entity.values.get(roles.get("name", ""), ""))
    cues = _cues(entity.values.get(roles.get("head", "")))
    if not (name or cues):
        return {}
    prompt = _stems_of_prompt(state.questions.prompt)
    holds = {
        "words:name": not name.isdisjoint(text.stems),
        "words:name-in-prompt": not name.isdisjoint(prompt),
        "words:cue": not cues.isdisjoint(text.words),
        "words:cue-in-prompt": not cues.isdisjoint(prompt),
    }
    return {name: 1 for name, is_so in holds.items() if is_so}


class Context:
    """What bears on one choice. `found` is None where no words name the item: "How much?"."""

    def __init__(self, state: DiscourseState, reading: Reading, found: Expression | None, in_hand: EntitySet) -> None:
        self._state, self._reading, self._found, self._in_hand = state, reading, found, in_hand
        self._form = found.phrase.form if found else "implicit"
        self._goal = state.agreement[state.goal]
        asked = (state.domain.find(act.partition(".")[2] or "?") for act in state.turns.acts)
        self._topics = [*filter(None, asked), *reading.topics]
        self._head = state.domain.by_role.get("head", "")
        latest = next(state.entities.members(in_hand), None)
        self._kind = latest.values.get(self._head) if latest else None

    def _of_history(self, entity: Entity, evidence: Evidence) -> None:
        state, last = self._state, entity.history.last
        if last is None:
            is_shown = entity.is_in(state.display.members)
            evidence["recency:distance"] = since(state, state.display.since) if is_shown else _UNMENTIONED_DISTANCE
            return
        evidence["recency:distance"] = since(state, last.utterance)
        evidence["repetition:mentions"] = log1p(entity.history.count)
        holds = {
            "recency:latest": entity.is_in(state.salience.last_mentioned),
            f"role:{last.role or 'other'}": True,
            "role:backward-center": entity.id == state.centers.backward,
            "role:preferred-center": entity.id == state.centers.preferred,
            "parallelism:same-role": self._found is not None and last.role == self._found.role,
            "parallelism:same-speaker": last.speaker == state.turns.speaker,
        }
        evidence.update((name, 1) for name, is_so in holds.items() if is_so)
        if entity.is_in(state.in_focus):
            evidence["stack:top" if entity.is_in(state.stack.top.space) else "stack:accessible"] = 1

    def _of_standing(self, entity: Entity, evidence: Evidence) -> None:
        agreement = self._state.agreement
        if entity.is_in(agreement.rejected):
            evidence["verb:rejected"] = 1
        elif entity.is_in(agreement.live):
            is_latest = entity.is_in(self._goal.latest)
            standing = "agreed" if entity.is_in(self._goal.committed) else "proposed" if is_latest else "offered"
            for move in sorted(self._state.turns.moves) or ("none",):
                evidence[f"verb:{move}+{standing}"] = 1

    def _of_display(self, entity: Entity, evidence: Evidence) -> None:
        state, display = self._state, self._state.display
        if entity.is_in(display.members):
            evidence["display:shown"] = 1
            if len(display.order) == 1:
                evidence["display:alone"] = 1
            elif display.order[:1] == (entity.id,):
                evidence["display:first"] = 1
            if display.since >= state.salience.since:
                evidence["display:newer-than-mention"] = 1
        elif display.members:
            evidence["display:replaced" if entity.is_in(display.previous) else "display:absent"] = 1
            if entity.is_in(state.salience.last_mentioned):
                evidence[f"display:gone-since-mention+{'+'.join(sorted(state.turns.moves)) or 'none'}"] = 1

    def of_item(self, entity: Entity) -> Evidence:
        evidence = shared_words(self._state, self._reading, entity)
        if entity.is_in(self._in_hand):
            name = "recency:sole-center" if entity.alone == self._in_hand else "recency:salient"
            evidence[name] = evidence[f"{name}+{self._form}"] = 1
        self._of_history(entity, evidence)
        self._of_standing(entity, evidence)
        self._of_display(entity, evidence)
        if self._kind and entity.values.get(self._head) == self._kind:
            evidence["selection:same-kind"] = 1
        if any(topic in entity.values for topic in self._topics):  # only what has a price is asked the price of
            evidence["selection:has-value"] = 1
        return evidence

    def of_set(self, members: EntitySet) -> Evidence:
        state = self._state
        number = "implicit" if not self._found else "plural" if self._found.phrase.plural else "singular"
        evidence: Evidence = {"selection:set": 1, f"selection:set+{number}": 1}
        if self._reading.is_about_several:
            evidence["selection:set+several"] = 1
        for act in state.turns.acts:
            evidence[f"verb:set+{act.partition('.')[0]}"] = 1
        if members == self._in_hand:
            evidence["recency:sole-center"] = evidence["recency:set"] = 1
        if members == state.display.members:
            evidence["display:shown"] = evidence["display:set"] = 1
        return evidence


def since(state: DiscourseState, utterance: int) -> float:
    return log1p(min(max(state.turns.index - utterance, 0), 10_000))
