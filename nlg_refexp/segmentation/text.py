"""A dialogue as the segmenters see it: words, speakers and times, and never its labels."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nlg_refexp.schema.dialogue import Utterance
from nlg_refexp.segmentation.cues import CueHistory, Gap, with_next
from nlg_refexp.segmentation.words import fingerprint, split_words, stem

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]


class Occurrences(NamedTuple):
    """Which term occurs in which unit and how often, sorted by term and then by unit."""

    terms: Ints
    units: Ints
    counts: Ints
    size: int

    @classmethod
    def tally(cls, terms: Ints, units: Ints, size: int) -> "Occurrences":
        keys, counts = np.unique(terms * size + units, return_counts=True)
        return cls(keys // max(size, 1), keys % max(size, 1), counts, size)

    def pooled(self, cuts: Ints) -> "Occurrences":
        """With the units between each two `cuts` as one. A count is then a number of the old units."""
        return self.tally(self.terms, np.searchsorted(cuts, self.units, "right") - 1, len(cuts) - 1)

    def rarity(self) -> Floats:
        """The inverse document frequency of each entry's term, which also mutes any language's stop words."""
        return np.log((self.size + 1) / np.bincount(self.terms)[self.terms])


def _numbered(terms: Iterable[str | None]) -> Ints:
    numbers: dict[str | None, int] = {}
    return np.array([numbers.setdefault(term, len(numbers)) for term in terms], np.int64)


def _seconds(times: list[float | None]) -> Floats:
    return np.array(times, float).clip(-1e15, 1e15)


class Text:
    """Arrays about gaps have an entry for each utterance, which stands for the gap before it."""

    def __init__(self, utterances: Sequence[Utterance]) -> None:
        self.utterances = utterances
        self.size = len(utterances)

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(utterance.text for utterance in self.utterances)

    @cached_property
    def words(self) -> list[list[str]]:
        return [split_words(utterance.text) for utterance in self.utterances]

    @cached_property
    def word_counts(self) -> Ints:
        return np.array([len(words) for words in self.words], np.int64)

    @cached_property
    def content_words(self) -> tuple[Ints, Ints]:
        """For each content word, the number of its stem and its place among all the words."""
        terms = _numbered(chain([""], map(stem, chain.from_iterable(self.words))))[1:]
        places = np.flatnonzero(terms)
        return terms[places], places

    @cached_property
    def stems(self) -> Occurrences:
        terms, places = self.content_words
        return Occurrences.tally(terms, np.searchsorted(self.word_counts.cumsum(), places, "right"), self.size)

    @cached_property
    def turns(self) -> Ints:
        """The number of each utterance's speaker."""
        return _numbered(utterance.speaker for utterance in self.utterances)

    @cached_property
    def starts(self) -> Floats:
        return _seconds([utterance.start for utterance in self.utterances])

    @cached_property
    def lags(self) -> Floats:
        """Seconds from the end of all earlier speech to each start: negative in an overlap, NaN if unknown."""
        ends = _seconds([None, *(utterance.end for utterance in self.utterances)])[:-1]
        return np.where(np.isnan(ends), np.nan, self.starts - np.fmax.accumulate(ends))

    @cached_property
    def silences(self) -> Floats:
        return np.fmax(self.lags, 0)

    @cached_property
    def timed(self) -> bool:
        return self.size > 0 and bool(np.count_nonzero(np.isfinite(self.lags)) >= self.size / 2)

    def gaps(self) -> Iterator[Gap]:
        history = CueHistory()
        return with_next(
            history.add(utterance.speaker, utterance.text, words)
            for utterance, words in zip(self.utterances, self.words, strict=True)
        )
