"""Deciding, once an utterance is complete, whether it opened or closed an embedded segment."""

from collections import deque
from typing import Literal, NamedTuple

from nlg_refexp.cues import markers
from nlg_refexp.discourse.centering import Centers, Realized, classify, follow, rank_forward
from nlg_refexp.schema.cues import Cues

CueShift = Literal["stay", "push", "pop"]
Reason = Literal["cue phrase", "redundant utterance", "reverse wh-cleft", "rough shift + continue", "rough shift"]

_MOST_SUSPENDED = 31  # with the open one, as many segments as the focus stack holds
_UTTERANCES_REMEMBERED = 24
_FEWEST_REPEATED_WORDS = 3
_REPEATED_SHARE = 0.75


class _Suspended(NamedTuple):
    segment: int
    centers: Centers  # of its last utterance before the interruption


class _Said(NamedTuple):
    segment: int
    content: frozenset[str]
    centers: Centers


class CueStack:
    """Call `shift` once for each completed utterance. Nothing that it has answered is ever revised.

    >>> stack = CueStack()
    >>> stack.shift("The sofa is blue.", [("sofa", "subject")])
    'stay'
    >>> stack.shift("Does the lamp work?", [("lamp", "subject")]), stack.reason
    ('push', 'rough shift')
    >>> stack.shift("The sofa will do.", [("sofa", "subject")]), stack.reason
    ('pop', 'rough shift + continue')
    """

    def __init__(self, cues: Cues | None = None) -> None:
        self.centers = Centers()  # of the latest utterance that had any
        self.reason: Reason | None = None  # for the latest answer, unless it was "stay"
        self.closed = 0  # how many segments the latest answer closed: a pop may close several
        self._phrases = markers.cue_phrases(cues)
        self._segment = self._opened = 0
        self._suspended: deque[_Suspended] = deque(maxlen=_MOST_SUSPENDED)
        self._said: deque[_Said] = deque(maxlen=_UTTERANCES_REMEMBERED)

    @property
    def depth(self) -> int:
        return len(self._suspended)

    def shift(self, text: str, mentions: Realized) -> CueShift:
        return self.shift_by_centers(text, follow(self.centers, rank_forward(mentions)) if mentions else Centers())

    def shift_by_centers(self, text: str, centers: Centers) -> CueShift:
        """For a caller that has the utterance's centers already; they are empty if it mentions nothing."""
        self.reason, self.closed = None, 0
        words = markers.words_of(text)
        # Forbes and Miltsakaki put the greeting and the goodbye beside the other segments, and never inside one.
        if markers.only_acknowledges(words) or markers.only_greets(words):
            return "stay"
        content = markers.content_of(words)
        centers = self._keeping_backward(centers)
        shift = self._decide(words, content, centers)
        self._said.append(_Said(self._segment, content, centers))
        if centers.forward:
            self.centers = centers
        return shift

    def _keeping_backward(self, centers: Centers) -> Centers:
        """Forbes and Miltsakaki mark no rough shift while the previous Cb is still mentioned: they keep that Cb."""
        kept = self.centers.backward
        if centers.transition != "rough-shift" or kept not in centers.forward:
            return centers
        return Centers(centers.forward, kept, classify(kept, kept, centers.preferred))

    def _decide(self, words: markers.Words, content: frozenset[str], centers: Centers) -> CueShift:
        rough = centers.transition == "rough-shift"
        cue = self._phrases.kind_of(words)
        if cue == "push":
            return self._push("cue phrase")
        if rough and (levels := self._levels_to_continue(centers)):
            return self._pop(levels, "rough shift + continue")
        if (original := self._repeated(content, centers)) is not None:
            segments = [suspended.segment for suspended in reversed(self._suspended)]
            if original.segment in segments:
                return self._pop(segments.index(original.segment) + 1, "redundant utterance")
            if original.segment == self._segment:
                return "stay"  # what lay between was embedded, but its push is seen only now, with its pop
        if cue == "pop" or (rough and cue == "pop_on_rough_shift"):
            return self._pop(1, "cue phrase")
        if markers.is_reverse_cleft(words):
            return self._pop(1, "reverse wh-cleft")
        return self._push("rough shift") if rough else "stay"

    def _levels_to_continue(self, centers: Centers) -> int:
        """How many segments must be left out for this utterance to be a Continue; 0 if it never is."""
        preferred = centers.preferred
        for levels, (_, before) in enumerate(reversed(self._suspended), 1):
            if preferred in before.forward and follow(before, centers.forward).transition == "continue":
                return levels
        return 0

    def _repeated(self, content: frozenset[str], centers: Centers) -> _Said | None:
        """The earlier utterance that makes this one informationally redundant."""
        if len(content) < _FEWEST_REPEATED_WORDS:
            return None
        needed = max(_FEWEST_REPEATED_WORDS, _REPEATED_SHARE * len(content))
        for said in reversed(self._said):
            if len(content & said.content) >= needed and set(centers.forward).issubset(said.centers.forward):
                return said
        return None

    def _push(self, reason: Reason) -> CueShift:
        self._suspended.append(_Suspended(self._segment, self.centers))
        self._segment = self._opened = self._opened + 1
        self.reason = reason
        return "push"

    def _pop(self, levels: int, reason: Reason) -> CueShift:
        if not self._suspended:
            return "stay"
        for _ in range(levels):
            self._segment = self._suspended.pop().segment
        self.reason, self.closed = reason, levels
        return "pop"
