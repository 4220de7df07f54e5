"""Galley, McKeown, Fosler-Lussier and Jing's segmenter: a decision tree over five kinds of evidence."""

from collections.abc import Mapping
from typing import get_args

import numpy as np

from nlg_refexp.schema.segmentation import GalleyFeature, GalleyModel
from nlg_refexp.segmentation.cohesion import block_cosines, speaker_change
from nlg_refexp.segmentation.structure import Segmentation, spaced
from nlg_refexp.segmentation.text import Floats, Text
from nlg_refexp.segmentation.words import without_hesitations

FEATURES: tuple[GalleyFeature, ...] = get_args(GalleyFeature)
_NEAR, _FAR = 5.0, 30.0  # the paper's windows, in seconds
_WORDS_A_SECOND = 2.5  # stands in for missing times
_OPENING_WORDS = 3
_WIDEST = 50  # utterances


def opening_words(words: list[str]) -> set[str]:
    return set(without_hesitations(words)[:_OPENING_WORDS])


def _clock(text: Text) -> Floats:
    if text.timed:
        return np.asarray(np.maximum.accumulate(np.nan_to_num(text.starts, nan=np.nanmin(text.starts))))
    durations = (text.word_counts + 1) / _WORDS_A_SECOND
    return np.asarray(durations.cumsum() - durations)


def features(text: Text, cue_words: Mapping[str, float]) -> dict[GalleyFeature, Floats]:
    clock = _clock(text)

    def total(values: Floats, before: float, after: float) -> Floats:
        sums = np.concatenate([[0], values.cumsum()])
        starts, ends = np.searchsorted(clock, clock - before), np.searchsorted(clock, clock + after, "right")
        return np.asarray(sums[ends] - sums[starts])

    def utterances(seconds: float) -> int:
        return int(np.clip(round(seconds * text.size / max(clock[-1] - clock[0], 1)), 1, _WIDEST))

    cues = np.array([len(opening_words(words) & cue_words.keys()) for words in text.words], float)
    return {
        # A cue that opens the utterance itself counts double, or its neighbours would score the same.
        "cue": total(cues, _NEAR, _NEAR) + cues,
        "silence": total(text.silences, _FAR, 0),
        "overlap": total(np.fmax(-text.lags, 0), 0, _FAR),
        "activity": speaker_change(text, utterances(_NEAR)),
        "cohesion": block_cosines(text.stems, utterances(_FAR)),
    }


def apply_rules(values: dict[GalleyFeature, Floats], model: GalleyModel) -> Segmentation:
    size = len(values["cue"])
    confidence = np.zeros(size)
    for rule in model.rules:
        holds = np.ones(size, bool)
        for name, bound in rule.above.items():
            holds &= values[name] > bound
        for name, bound in rule.at_most.items():
            holds &= values[name] <= bound
        confidence[holds] = np.maximum(confidence[holds], rule.confidence)
    confidence[0] = 0
    ranking = np.lexsort((values["cohesion"], -confidence))[: np.count_nonzero(confidence)]
    order = spaced(ranking.tolist(), min(model.spacing, size))
    return Segmentation.ranked(size, order, len(order))


def galley(text: Text, model: GalleyModel) -> Segmentation:
    return apply_rules(features(text, model.cue_words), model)
