"""Galley, McKeown, Fosler-Lussier and Jing's segmenter: a decision tree over five kinds of evidence."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any, get_args

import numpy as np

from nlg_refexp.schema.segmentation import GalleyFeature, GalleyModel, GalleyRule
from nlg_refexp.segmentation.cohesion import block_cosines, speaker_change
from nlg_refexp.segmentation.measures import pk
from nlg_refexp.segmentation.structure import Segmentation, spaced
from nlg_refexp.segmentation.text import Floats, Text
from nlg_refexp.segmentation.words import stem, without_fillers

FEATURES: tuple[GalleyFeature, ...] = get_args(GalleyFeature)
_NEAR, _FAR = 5.0, 30.0  # the paper's windows, in seconds
_WORDS_A_SECOND = 2.5  # stands in for missing times
_OPENING_WORDS = 3
_CUE_WORDS = 20
_CHI_SQUARED = 6.63  # p < .01
_LEAVES = 24
_WIDEST = 50  # utterances


def _opening(words: list[str]) -> set[str]:
    return set(without_fillers(words)[:_OPENING_WORDS])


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

    cues = np.array([len(_opening(words) & cue_words.keys()) for words in text.words], float)
    return {
        # A cue that opens the utterance itself counts double, or its neighbours would score the same.
        "cue": total(cues, _NEAR, _NEAR) + cues,
        "silence": total(text.silences, _FAR, 0),
        "overlap": total(np.fmax(-text.lags, 0), 0, _FAR),
        "activity": speaker_change(text, utterances(_NEAR)),
        "cohesion": block_cosines(text.stems, utterances(_FAR)),
    }


def _segment(values: dict[GalleyFeature, Floats], model: GalleyModel) -> Segmentation:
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
    return _segment(features(text, model.cue_words), model)


def _choose_cue_words(examples: Sequence[tuple[Text, Segmentation]]) -> dict[str, float]:
    """The words that most favour a boundary, with its probability after each. Topic words are no cues."""
    anywhere: Counter[str] = Counter()
    opening: Counter[str] = Counter()
    spread: Counter[str] = Counter()
    for text, reference in examples:
        openings = [_opening(words) for words in text.words]
        anywhere.update(word for words in openings[1:] for word in words)
        opening.update(word for gap in reference.boundaries() for word in openings[gap])
        spread.update(set().union(*text.words))
    gaps = sum(text.size - 1 for text, _ in examples)
    boundaries = sum(len(reference.boundaries()) for _, reference in examples)
    strength = {}
    for word, hits in opening.items():
        excess = hits * gaps - anywhere[word] * boundaries
        if excess > 0 and hits > 1 and (not stem(word) or 2 * spread[word] > len(examples)):
            margins = anywhere[word] * (gaps - anywhere[word]) * boundaries * (gaps - boundaries)
            strength[word] = gaps * excess**2 / margins
    best = sorted(strength, key=lambda word: (-strength[word], word))[:_CUE_WORDS]
    return {word: round(opening[word] / anywhere[word], 3) for word in best if strength[word] > _CHI_SQUARED}


def _leaves(tree: Any, node: int, rule: GalleyRule) -> Iterator[GalleyRule]:
    if tree.children_left[node] < 0:
        yield rule.model_copy(update={"confidence": round(float(tree.value[node, 0, 0]), 4)})
        return
    bound = {FEATURES[tree.feature[node]]: round(float(tree.threshold[node]), 4)}
    yield from _leaves(tree, tree.children_left[node], rule.model_copy(update={"at_most": rule.at_most | bound}))
    yield from _leaves(tree, tree.children_right[node], rule.model_copy(update={"above": rule.above | bound}))


def train_galley(examples: Sequence[tuple[Text, Segmentation]], seed: int) -> GalleyModel:
    """Grow the tree, then keep as many of its surest leaves as gives the lowest Pk on the training texts."""
    from sklearn.tree import DecisionTreeRegressor  # on 0 and 1 its splits are Gini's, and one class is no error

    cue_words = _choose_cue_words(examples)
    values = [features(text, cue_words) for text, _ in examples]
    rows = np.concatenate([np.column_stack([each[name] for name in FEATURES])[1:] for each in values])
    labels = np.concatenate([np.isin(range(1, found.size), found.boundaries()) for _, found in examples])
    tree = DecisionTreeRegressor(max_leaf_nodes=_LEAVES, min_samples_leaf=10, random_state=seed)
    leaves = _leaves(tree.fit(rows, labels).tree_, 0, GalleyRule(confidence=0))
    rules = sorted((rule for rule in leaves if rule.confidence), key=lambda rule: -rule.confidence)
    spacing = len(labels) // (int(labels.sum()) + len(examples)) // 3
    models = [
        GalleyModel(cue_words=cue_words, rules=tuple(rules[:count]), spacing=spacing)
        for count in range(min(len(rules), _LEAVES // 2) + 1)
    ]
    sample = list(zip(values, examples, strict=True))[:: len(examples) // 200 + 1]
    return min(
        models,
        key=lambda model: fmean(
            pk(reference.lengths(), _segment(each, model).lengths()) for each, (_, reference) in sample
        ),
    )
