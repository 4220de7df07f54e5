"""Learning the cue words and the decision tree of Galley et al.'s segmenter."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

import numpy as np
from sklearn.tree import DecisionTreeRegressor

from nlg_refexp.schema.segmentation import GalleyModel, GalleyRule
from nlg_refexp.segmentation.galley import FEATURES, apply_rules, features, opening_words
from nlg_refexp.segmentation.measures import pk
from nlg_refexp.segmentation.structure import Segmentation
from nlg_refexp.segmentation.text import Text
from nlg_refexp.segmentation.words import stem

_CUE_WORDS = 20
_CHI_SQUARED = 6.63  # p < .01
_LEAVES = 24


def _association(hits: int, uses: int, boundaries: int, gaps: int) -> float:
    """Chi-squared for a word of which `hits` of the `uses` follow a boundary; 0 unless it favours one."""
    excess = hits * gaps - uses * boundaries
    if excess <= 0:
        return 0.0
    return gaps * excess**2 / (uses * (gaps - uses) * boundaries * (gaps - boundaries))


def _choose_cue_words(examples: Sequence[tuple[Text, Segmentation]]) -> dict[str, float]:
    """The words that most favour a boundary, with its probability after each. Topic words are no cues."""
    uses: Counter[str] = Counter()
    hits: Counter[str] = Counter()
    texts_with: Counter[str] = Counter()
    gaps = boundaries = 0
    for text, reference in examples:
        openings = [opening_words(words) for words in text.words]
        uses.update(word for words in openings[1:] for word in words)
        hits.update(word for gap in reference.boundaries() for word in openings[gap])
        texts_with.update(set().union(*text.words))
        gaps += text.size - 1
        boundaries += len(reference.boundaries())
    strength = {}
    for word, count in hits.items():
        is_general = not stem(word) or texts_with[word] > len(examples) / 2
        if count > 1 and is_general:
            strength[word] = _association(count, uses[word], boundaries, gaps)
    best = sorted(strength, key=lambda word: (-strength[word], word))[:_CUE_WORDS]
    return {word: round(hits[word] / uses[word], 3) for word in best if strength[word] > _CHI_SQUARED}


def _leaves(tree: Any, node: int, rule: GalleyRule) -> Iterator[GalleyRule]:
    if tree.children_left[node] < 0:
        yield rule.model_copy(update={"confidence": round(float(tree.value[node, 0, 0]), 4)})
        return
    bound = {FEATURES[tree.feature[node]]: round(float(tree.threshold[node]), 4)}
    yield from _leaves(tree, tree.children_left[node], rule.model_copy(update={"at_most": rule.at_most | bound}))
    yield from _leaves(tree, tree.children_right[node], rule.model_copy(update={"above": rule.above | bound}))


def train_galley(examples: Sequence[tuple[Text, Segmentation]], seed: int) -> GalleyModel:
    """Grow the tree, then keep as many of its surest leaves as gives the lowest Pk on the training texts."""
    cue_words = _choose_cue_words(examples)
    values = [features(text, cue_words) for text, _ in examples]
    rows = np.concatenate([np.column_stack([each[name] for name in FEATURES])[1:] for each in values])
    labels = np.concatenate([np.isin(range(1, found.size), found.boundaries()) for _, found in examples])
    # On labels of 0 and 1 a regressor's splits are Gini's, and a single class is no error.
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
            pk(reference.lengths(), apply_rules(each, model).lengths()) for each, (_, reference) in sample
        ),
    )
