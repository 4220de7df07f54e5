"""Telling when a score flatters a system, because it has seen the test data."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set

from nlg_refexp.corpus.conllu import Document
from nlg_refexp.corpus.marks import mark_of, opening_mark
from nlg_refexp.evaluation.scores import Row
from nlg_refexp.schema.dialogue import Dialogue
from nlg_refexp.schema.model import Model


def is_seen(marks: Set[str], source: Dialogue | Document) -> bool:
    return mark_of(source) in marks or opening_mark(source) in marks


def not_fair(learner: str, seen: int, tested: int, kind: str = "dialogues") -> str:
    return f"Not a fair test: the training data of {learner} holds {seen} of these {tested} {kind}."


def seen_in(trained_on: str, tested: Sequence[Dialogue | Document]) -> int:
    marks = set(trained_on.split())
    return len([source for source in tested if is_seen(marks, source)]) if marks else 0


def unfair(learner: str, trained_on: str, tested: Sequence[Dialogue | Document]) -> Iterator[str]:
    """A warning, if any of `tested` has a mark in `trained_on`."""
    if seen := seen_in(trained_on, tested):
        kind = "dialogues" if isinstance(tested[0], Dialogue) else "documents"
        yield not_fair(learner, seen, len(tested), kind)


def unfair_to_test(name: str, model: Model, tested: Sequence[Dialogue]) -> Iterator[str]:
    """A model from before `trained_on` was kept has only the size of its training data to go by."""
    yield from unfair(name, model.trained_on, tested)
    mentions = [m for each in tested for utterance in each.utterances for m in utterance.mentions if m.says is not None]
    size = model.training.get("dialogues"), model.training.get("mentions")
    if not model.trained_on and size == (len(tested), len(mentions)):
        yield f"Probably not a fair test: the training data of {name} had just as many dialogues and mentions."


def repeats(dialogues: Sequence[Dialogue], groups: Sequence[int]) -> Iterator[str]:
    """A warning, if cross-validation could learn from a copy of a dialogue that it tests."""
    worded = {
        (opening_mark(dialogue) or mark_of(dialogue), group)
        for dialogue, group in zip(dialogues, groups, strict=True)
        if any(utterance.text for utterance in dialogue.utterances)
    }
    if copies := sum(count for count in Counter(mark for mark, _ in worded).values() if count > 1):
        yield f"{copies} dialogues have a copy under another id, so a fold may learn what it tests."


class Overlap:
    """Counts the dialogues of a stream that a model has learned from."""

    def __init__(self, model: Model | None) -> None:
        self._marks = set(model.trained_on.split()) if model else set()
        self._seen = self._tested = 0

    def note(self, dialogue: Dialogue) -> None:
        self._tested += 1
        if self._marks and is_seen(self._marks, dialogue):
            self._seen += 1

    def rows(self) -> list[Row]:
        return [{"table": "warnings", "text": not_fair("the model", self._seen, self._tested)}] if self._seen else []


def as_rows(warnings: Sequence[str], signature: str) -> list[Row]:
    return [{"table": "warnings", "text": text, "signature": signature} for text in warnings]
