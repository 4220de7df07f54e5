"""What the wording on the two sides of a gap says about a boundary there, as named features."""

import re
from bisect import bisect_right
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from nlg_refexp.schema.segmentation import CueWeights, GapPart
from nlg_refexp.segmentation.words import asks, content_stems, lexicon, split_words, without_hesitations

# The features of a gap, grouped by what they describe: "this" is the utterance after the gap, "last" the one
# before it, "earlier" and "next" their outer neighbours, and "link" how this utterance ties to the past.
Gap = dict[GapPart, list[str]]

_BANDS = (0, 1, 2, 4, 8, 16)
_WORDS_READ = 40
_REMEMBERED = 8
_TAIL = 400  # characters
_SENTENCE_END = re.compile(r"[.?!]\s+")


def band(count: int) -> int:
    """The count, rounded down to one of the bands."""
    return _BANDS[bisect_right(_BANDS, count) - 1]


def wording(text: str, words: list[str]) -> list[str]:
    """Classes of cue in capitals, then words and pairs of words, with ^ for the start and $ for the end."""
    words = without_hesitations(words)
    features = [f"WORDS {band(len(words))}"]
    if asks(text):
        features.append("ENDS ASKING" if asks(text.rstrip()[-1]) else "ASKS")
    features += [f"STARTS {name}" for name in lexicon().starts.at_start(words)]
    features += [f"HAS {name}" for name in lexicon().phrases.anywhere(words)]
    if len(sentences := _SENTENCE_END.split(text.strip()[-_TAIL:])) > 1:
        # In chat, a turn often finishes one topic and opens the next in its last sentence.
        final = split_words(sentences[-1])
        features += [f"THEN {name}" for name in lexicon().starts.at_start(final)]
        features += [f"^^ {' '.join(final[:count])}" for count in (1, 2) if len(final) >= count]
    if len(words) > _WORDS_READ:
        words = words[: _WORDS_READ // 2] + words[-_WORDS_READ // 2 :]
    features += dict.fromkeys([*words, *map(" ".join, pairwise(["^", *words, "$"]))])
    return features


def mood(features: list[str]) -> str:
    return "QUESTION" if "ENDS ASKING" in features[:2] else "STATEMENT"


def is_class(feature: str) -> bool:
    return feature[0].isupper()


def is_general(feature: str) -> bool:
    """Whether a feature is free of content words, which are of little use outside their own domain."""
    return is_class(feature) or not content_stems(feature.lstrip("^").split())


class CueHistory:
    """The last few utterances: all that is needed to describe the next gap without looking ahead."""

    def __init__(self) -> None:
        self._stems: deque[set[str]] = deque(maxlen=_REMEMBERED)
        self._earlier: list[str] = []
        self._last: list[str] = []
        self._opener: str | None = None
        self._speaker: str | None = None

    def add(self, speaker: str | None, text: str, words: list[str]) -> Gap:
        this, stems = wording(text, words), set(content_stems(words))
        if not self._stems:
            self._opener = speaker
        link = [f"NEW {band(len(stems.difference(*self._stems)))}"]
        for back, earlier in zip(("LAST", "EARLIER"), self._stems, strict=False):
            link.append(f"SHARES WITH {back} {min(len(stems & earlier), 3)}")
        tied = "TIED" if self._stems and stems & self._stems[0] else "UNTIED"
        link.append(f"{tied} {mood(self._last)} {mood(this)}")
        if speaker is not None:
            turn = "SAME SPEAKER" if speaker == self._speaker else "NEW SPEAKER"
            role = "OPENER" if speaker == self._opener else "NOT OPENER"
            link += [turn, role]
            if mood(self._last) == "QUESTION" and speaker != self._speaker:
                link.append("ANSWERS")
        gap: Gap = {"earlier": self._earlier, "last": self._last, "this": this, "link": link}
        self._stems.appendleft(stems)
        self._earlier, self._last, self._speaker = self._last, this, speaker
        return gap


def with_next(gaps: Iterable[Gap]) -> Iterator[Gap]:
    end: Gap = {"this": ["END"]}
    for gap, following in pairwise(chain(gaps, [end])):
        yield {**gap, "next": following["this"]}


def score(weights: CueWeights, gap: Gap) -> float:
    return sum(sum(filter(None, map(weights[part].get, features))) for part, features in gap.items() if part in weights)
