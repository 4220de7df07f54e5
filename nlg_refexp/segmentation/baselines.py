"""Carroll's baselines, and Passonneau and Litman's two one-line algorithms."""

import math
import random
import re
from collections import deque

from nlg_refexp.segmentation.structure import Segmentation
from nlg_refexp.segmentation.text import Text
from nlg_refexp.segmentation.words import lexicon, without_hesitations

_SHORTEST_PAUSE = 0.25  # seconds
_WRITTEN_PAUSE = r"(?:\.\s?\.\s?\.|…|[\[({](?:pause|silence|\d*\.\d+)[\])}])"
_OPENS_WITH_PAUSE = re.compile(rf"\s*{_WRITTEN_PAUSE}", re.IGNORECASE)
_ENDS_WITH_PAUSE = re.compile(rf"{_WRITTEN_PAUSE}$", re.IGNORECASE)


def _guessed_count(size: int) -> int:
    """A baseline is not told how many boundaries there are."""
    return max(math.isqrt(size) - 1, 0)


def no_boundaries(text: Text) -> Segmentation:
    return Segmentation(text.size)


def bisection(text: Text) -> Segmentation:
    levels: dict[int, list[int]] = {}
    spans = deque([(0, text.size, 0)])
    while spans:
        start, end, depth = spans.popleft()
        if end - start > 1:
            middle = (start + end) // 2
            levels.setdefault(depth, []).append(middle)
            spans += [(start, middle, depth + 1), (middle, end, depth + 1)]
    return Segmentation(text.size, tuple(map(tuple, levels.values())), _guessed_count(text.size).bit_length())


def random_boundaries(text: Text, seed: int) -> Segmentation:
    order = list(range(1, text.size))
    random.Random(f"{seed} {text.fingerprint}").shuffle(order)
    return Segmentation.ranked(text.size, order, _guessed_count(text.size))


def cue_boundaries(text: Text) -> Segmentation:
    """Before each utterance that starts with a cue word."""
    starts = lexicon().starts
    return Segmentation.flat(
        text.size,
        [gap for gap in range(1, text.size) if "cue" in starts.at_start(without_hesitations(text.words[gap]))],
    )


def pause_boundaries(text: Text) -> Segmentation:
    """At each pause, whether the times show it or the transcriber wrote it: `...`, `[1.2]`, `{pause}`."""
    return Segmentation.flat(
        text.size,
        [
            gap
            for gap in range(1, text.size)
            if text.silences[gap] >= _SHORTEST_PAUSE
            or _OPENS_WITH_PAUSE.match(text.utterances[gap].text)
            or _ENDS_WITH_PAUSE.search(text.utterances[gap - 1].text.rstrip()[-20:])
        ],
    )
