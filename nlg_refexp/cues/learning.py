"""Adding cue phrases: run the stack over labelled dialogues, and take phrases from the boundaries that it misses."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, NamedTuple

from nlg_refexp.cues import markers
from nlg_refexp.cues.stack import CueShift, CueStack
from nlg_refexp.schema.cues import Cues
from nlg_refexp.schema.dialogue import Dialogue

_LONGEST_CUE = 4


class _Case(NamedTuple):
    phrases: frozenset[markers.Words]
    labelled: CueShift
    found: CueShift
    rough: bool


def _leaves(segments: list[Any], path: tuple[int, ...] = ()) -> Iterator[tuple[tuple[int, ...], int]]:
    for index, segment in enumerate(segments):
        if isinstance(segment, list):
            yield from _leaves(segment, (*path, index))
        else:
            yield (*path, index), segment


def _shifts_of_segments(segments: list[Any]) -> dict[int, CueShift]:
    """Going deeper is a push, and so is leaving the opening part of a nested segment. Leaving the segment is a pop."""
    shifts: dict[int, CueShift] = {}
    start = 0
    before: tuple[int, ...] = ()
    for path, length in _leaves(segments):
        if before:
            if path[: len(before) - 1] != before[:-1]:
                shifts[start] = "pop"
            elif len(path) > len(before) or (len(before) > 1 and before[-1] == 0):
                shifts[start] = "push"
        before, start = path, start + length
    return shifts


def _shifts_of_goals(dialogue: Dialogue) -> dict[int, CueShift]:
    """A goal is embedded if the talk later returns to the one that it interrupted."""
    shifts: dict[int, CueShift] = {}
    left_at: dict[str, int] = {}  # the goals that could be returned to, oldest first
    current = None
    for index, utterance in enumerate(dialogue.utterances):
        goal = utterance.goal
        if goal is None or goal == current:
            continue
        if goal in left_at:
            shifts.setdefault(left_at[goal], "push")
            shifts[index] = "pop"
            while left_at.popitem()[0] != goal:
                pass
        elif current is not None:
            left_at[current] = index
        current = goal
    return shifts


def labelled_shifts(dialogue: Dialogue) -> dict[int, CueShift]:
    """The utterances at which embedded segments open and close. Linear boundaries are not among them."""
    return _shifts_of_segments(dialogue.segments or []) or _shifts_of_goals(dialogue)


def _cases(dialogue: Dialogue, cues: Cues | None) -> Iterator[_Case]:
    labels = labelled_shifts(dialogue)
    if not labels and not any(utterance.goal for utterance in dialogue.utterances):
        return  # nothing here says where a phrase is not a cue, either
    stack = CueStack(cues)
    for index, utterance in enumerate(dialogue.utterances):
        mentions = [(item, mention.role) for mention in utterance.mentions for item in mention.items]
        found = stack.shift(utterance.text, mentions)
        words = markers.words_of(utterance.text)
        if not markers.only_acknowledges(words):
            # The name of an item or a number would tie a cue to one dialogue.
            named = {str(value).lower() for item, _ in mentions for value in dialogue.items[str(item)].values()}
            phrases = frozenset(
                phrase
                for phrase in markers.openings(words, _LONGEST_CUE)
                if named.isdisjoint(phrase) and not any(map(str.isdigit, phrase))
            )
            rough = bool(mentions) and stack.centers.transition == "rough-shift"
            yield _Case(phrases, labels.get(index, "stay"), found, rough)


def _uses(cases: list[_Case]) -> dict[markers.Words, list[int]]:
    """The indexes of the cases that each phrase opens."""
    uses = defaultdict(list)
    for index, case in enumerate(cases):
        for phrase in case.phrases:
            uses[phrase].append(index)
    return uses


def _trials(cases: list[_Case], uses: list[int]) -> Iterator[tuple[str, list[int], set[int]]]:
    """For each kind of cue that a phrase could be: the cases in which it would fire, and those where it is right."""
    on_rough_shift = [index for index in uses if cases[index].rough]
    for kind, shift, fired in (
        ("push", "push", uses),
        ("pop", "pop", uses),
        ("pop_on_rough_shift", "pop", on_rough_shift),
    ):
        yield kind, fired, {index for index in fired if cases[index].labelled == shift}


def learn_cues(
    dialogues: Iterable[Dialogue], *, known: Cues | None = None, min_count: int = 2, min_precision: float = 0.7
) -> Cues:
    """`known`, plus phrases that retrieve the embedded boundaries that it and the built-in cues miss.

    A phrase must retrieve `min_count` missed boundaries, and be right in `min_precision` of all its uses.
    """
    cases = list(chain.from_iterable(_cases(dialogue, known) for dialogue in dialogues))
    uses = _uses(cases)
    missed = {index for index, case in enumerate(cases) if case.labelled not in ("stay", case.found)}
    counts = Counter(phrase for index in missed for phrase in cases[index].phrases)
    learned = {kind: list(phrases) for kind, phrases in known or Cues()}
    listed = markers.cue_phrases(known)
    for phrase in sorted(counts, key=lambda phrase: (-counts[phrase], len(phrase), phrase)):
        if counts[phrase] < min_count or listed.kind_of(phrase):
            continue
        for kind, fired, right in _trials(cases, uses[phrase]):
            if len(right & missed) >= min_count and len(right) >= min_precision * len(fired):
                learned[kind].append(" ".join(phrase).replace(" '", "'"))
                missed -= right
                break
    return Cues.model_validate(learned)
