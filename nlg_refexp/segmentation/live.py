"""Focus shifts for a live conversation, from the past alone, in constant time and memory, without NumPy.

Each class mirrors the stack that its shifts build: it never pops the last space, and never goes deeper than DEPTH.
"""

from collections import deque

from nlg_refexp.discourse.focus import Shift
from nlg_refexp.schema.segmentation import CoherenceModel, SegmentationModel
from nlg_refexp.segmentation.coherence import DiscourseUnit, attachment, relation_between, shift_of
from nlg_refexp.segmentation.cues import CueHistory, score
from nlg_refexp.segmentation.shipped import coherence_model, genre_model
from nlg_refexp.segmentation.words import content_stems, split_words

__all__ = ["DEPTH", "LiveCoherence", "LiveSegmenter", "Shift"]

DEPTH = 4
_SPACE_MEMORY = 8  # utterances


class LiveSegmenter:
    """The model says whether a segment opens. Cue phrases and shared words say where it goes on the stack.

    >>> live = LiveSegmenter()
    >>> [live.shift(*turn) for turn in [("A", "I need a sofa."), ("B", "By the way, is it raining?"),
    ...                                 ("A", "No."), ("B", "Anyway, the sofa.")]]
    ['stay', 'push', 'stay', 'pop']
    """

    def __init__(self, model: SegmentationModel | None = None) -> None:
        self._model = (model or genre_model("conversation")).live
        self._history = CueHistory()
        self._spaces: list[deque[set[str]]] = [deque(maxlen=_SPACE_MEMORY)]

    def shift(self, speaker: str | None, text: str) -> Shift:
        """Call once for each completed utterance."""
        words = split_words(text)
        gap, stems = self._history.add(speaker, text, words), set(content_stems(words))
        opens = bool(words) and score(self._model.cues, gap) > self._model.threshold
        shift = self._choose(gap["this"], stems, opens) if self._spaces[-1] else "stay"
        if shift in ("pop", "sibling"):
            self._spaces.pop()
        if shift in ("push", "sibling"):
            self._spaces.append(deque(maxlen=_SPACE_MEMORY))
        self._spaces[-1].append(stems)
        return shift

    def _choose(self, wording: list[str], stems: set[str], opens: bool) -> Shift:
        *below, top = (sum(any(stem in said for said in space) for stem in stems) for space in self._spaces[-2:])
        if "HAS digression" in wording:
            return "push" if len(self._spaces) < DEPTH else "sibling"
        if below and ("HAS return" in wording or (below[0] > top and (opens or not top))):
            return "pop"
        if not opens:
            return "stay"
        # A new segment that keeps to the words of the old one is a part of it.
        return "push" if top and len(self._spaces) < DEPTH else "sibling"


class LiveCoherence:
    """An utterance attaches to the last one of the top space or, which pops, of the space below.

    A subordinating relation then pushes, and a coordinating one opens a sibling.
    """

    def __init__(self, model: CoherenceModel | None = None) -> None:
        self._model = model or coherence_model()
        self._frontier: list[DiscourseUnit] = []  # the last utterance of each open space

    def shift(self, speaker: str | None, text: str) -> Shift:
        """Call once for each completed utterance."""
        frontier = self._frontier
        unit = DiscourseUnit.read(frontier[-1].position + 1 if frontier else 0, speaker, text)
        shift = self._choose(unit) if frontier else "stay"
        if shift == "pop":
            frontier.pop()
        if frontier and shift != "push":
            frontier.pop()  # this utterance becomes the last of its space
        frontier.append(unit)
        return shift

    def _choose(self, unit: DiscourseUnit) -> Shift:
        top = self._frontier[-1]
        if len(self._frontier) > 1:
            # Both are weighed as if just said. Otherwise a space could never be regained after a long aside.
            below = self._frontier[-2]._replace(position=top.position)
            if "HAS return" in unit.wording or attachment([below, top], unit, self._model) is below:
                return "pop"
        shift = shift_of(relation_between(top, unit, self._model))
        return "sibling" if shift == "push" and len(self._frontier) == DEPTH else shift
