"""Learning a segmenter from dialogues that have `segments`."""

import math
import random
from collections.abc import Sequence
from itertools import islice, pairwise
from typing import NamedTuple

import numpy as np
from scipy import optimize, sparse

from nlg_refexp.learning.galley import train_galley
from nlg_refexp.learning.linear import FeatureMatrix, fit
from nlg_refexp.schema.dialogue import Dialogue
from nlg_refexp.schema.segmentation import LiveModel, SegmentationModel, SegmentScale
from nlg_refexp.segmentation import lattice
from nlg_refexp.segmentation.cues import is_class
from nlg_refexp.segmentation.lattice import GAP_EVIDENCE, IMPOSSIBLE, SPAN_EVIDENCE, Lattice
from nlg_refexp.segmentation.structure import Segmentation
from nlg_refexp.segmentation.text import Floats, Ints, Text

Example = tuple[Text, Segmentation]

_FREEDOMS = (0.03, 0.1, 0.3, 1.0)  # inverse penalties on the cue weights, chosen among by held-out likelihood
_INNER_FOLDS = 4
_CUES, _LIVE_CUES = 4000, 400
# So few weights need no more of a large corpus than this.
_STEPS, _STEPS_OF_ONE_TEXT = 8000, 1000
_EVIDENCE = (*SPAN_EVIDENCE, *GAP_EVIDENCE)
_PENALTIES = np.array([0.05 if name in ("segment", "length", "length-squared") else 3 for name in _EVIDENCE])


def examples_of(dialogues: Sequence[Dialogue]) -> list[Example]:
    return [
        (Text(dialogue.utterances), Segmentation.from_tree(dialogue.segments))
        for dialogue in dialogues
        if dialogue.segments
    ]


def _held_out(rows: sparse.csr_matrix, labels: Floats, freedom: float) -> Floats:
    """The log odds of each gap, from weights that were learned on other stretches of the corpus."""
    odds = np.zeros(len(labels))
    folds = np.arange(len(labels)) * _INNER_FOLDS // len(labels)
    for fold in np.unique(folds):
        coefficients, intercept = fit(rows[folds != fold], labels[folds != fold], freedom)
        odds[folds == fold] = rows[folds == fold] @ coefficients + intercept
    return odds


def _live_model(table: FeatureMatrix, labels: Floats, freedom: float) -> LiveModel:
    """The threshold opens as many segments as people did."""
    rows = table.rows.copy()
    looks_ahead = np.array([part == "next" for part, _ in table.names], bool)
    rows.data[looks_ahead[rows.indices]] = 0
    coefficients = fit(rows, labels, freedom)[0]
    weights = table.weights(coefficients, _LIVE_CUES)
    kept = np.array([name in weights.get(part, ()) for part, name in table.names])
    threshold = np.quantile(rows @ np.where(kept, coefficients, 0), 1 - labels.mean())
    return LiveModel(threshold=round(float(threshold), 2), cues=weights)


def _lengths(sizes: Floats, lengths: Floats) -> SegmentScale:
    """A power law from the size of a text to the length of its segments: longer meetings have longer topics."""
    x, y = np.log(sizes), np.log(lengths)
    spread = x - x.mean()
    slope = np.clip(spread @ (y - y.mean()) / (spread @ spread + 0.5), 0, 1)
    shortest, longest = np.exp(y.mean() + slope * np.array([spread.min(), spread.max()])).clip(1).round(2)
    return SegmentScale(text_sizes=(sizes.min(), sizes.max()), segment_lengths=(shortest, longest), weights={})


class _Batch(NamedTuple):
    evidence: Floats  # text, step, reach, kind
    blocked: Floats
    sizes: Ints


def _evidence(found: Lattice, boundaries: list[int]) -> tuple[Floats, Floats, Floats]:
    """Every cell's evidence, which cells are blocked, and the total evidence of the human's segments."""
    cuts, reach = found.cuts, found.starts.shape[1]
    nearest = np.searchsorted((cuts[:-1] + cuts[1:]) / 2, boundaries)
    nodes = [0]
    for start, end in pairwise(sorted({0, *nearest.tolist(), len(cuts) - 1})):
        pieces = math.ceil((end - start) / reach)  # one, unless the segment is longer than any in the lattice
        nodes += [start + (end - start) * piece // pieces for piece in range(1, pieces + 1)]
    nodes = [node for node in nodes if node <= _STEPS_OF_ONE_TEXT]
    starts = found.starts[: nodes[-1]]
    cells = np.stack(
        [found.spans[name][: nodes[-1]] for name in SPAN_EVIDENCE]
        + [found.gaps[name][np.maximum(starts, 0)] for name in GAP_EVIDENCE],
        axis=-1,
    )
    observed = cells[np.array(nodes[1:]) - 1, np.diff(nodes) - 1].sum(axis=0)
    return cells, np.where(starts < 0, IMPOSSIBLE, 0), observed


def _batch(tables: list[tuple[Floats, Floats]]) -> _Batch:
    steps, reach = np.max([blocked.shape for _, blocked in tables], axis=0)
    evidence = np.zeros((len(tables), steps, reach, len(_EVIDENCE)))
    batch = _Batch(evidence, np.full(evidence.shape[:3], IMPOSSIBLE), np.array([len(t[0]) for t in tables]))
    for index, (cells, blocked) in enumerate(tables):
        place = (index, slice(blocked.shape[0]), slice(blocked.shape[1]))
        batch.evidence[place], batch.blocked[place] = cells, blocked
    return batch


def _train_scale(texts: Sequence[Text], cues: Sequence[Floats], boundaries: Sequence[list[int]]) -> SegmentScale:
    """Weights under which the humans' segmentations are likeliest."""
    sizes = np.array([text.size for text in texts], float)
    scale = _lengths(sizes, sizes / [len(each) + 1 for each in boundaries])
    observed, steps = np.zeros(len(_EVIDENCE)), 0
    by_size: dict[int, list[tuple[Floats, Floats]]] = {}
    for text, odds, gold in zip(texts, cues, boundaries, strict=True):
        found = lattice.build(text, odds, lattice.typical_length(scale, text.size))
        cells, blocked, total = _evidence(found, gold)
        by_size.setdefault(len(cells).bit_length(), []).append((cells, blocked))
        observed += total
        if (steps := steps + len(cells)) > _STEPS:
            break
    batches = [_batch(tables) for tables in by_size.values()]

    def loss(weights: Floats) -> tuple[float, Floats]:
        value, gradient = (_PENALTIES * weights / 2 - observed) @ weights, _PENALTIES * weights - observed
        for evidence, blocked, batch_sizes in batches:
            flat = evidence.reshape(-1, len(weights))
            totals, cells = lattice.marginals((flat @ weights).reshape(blocked.shape) + blocked, batch_sizes)
            value += totals.sum()
            gradient += cells.ravel() @ flat
        return float(value), gradient

    # Left free, the two length weights can fit as well in a way that forbids any segment longer than those seen.
    bounds = [(None, 0 if name in ("length", "length-squared") else None) for name in _EVIDENCE]
    best = optimize.minimize(loss, np.zeros(len(_EVIDENCE)), jac=True, bounds=bounds, tol=1e-6).x
    weights = {name: weight for name, weight in zip(_EVIDENCE, best.round(3).tolist(), strict=True) if weight}
    return scale.model_copy(update={"weights": weights})


def _train_scales(examples: Sequence[Example], odds: Floats) -> tuple[SegmentScale, ...]:
    """A scale for all boundaries and, if most references are nested, one for the top level. `odds` are the gaps'."""
    texts, references = [text for text, _ in examples], [reference for _, reference in examples]
    ends = np.cumsum([text.size - 1 for text in texts])
    cues = [np.append(0, own) for own in np.split(odds, ends[:-1])]
    fine = _train_scale(texts, cues, [reference.boundaries() for reference in references])
    nested = [reference for reference in references if len(reference.levels) > 1]
    if len(nested) <= len(references) / 2:
        return (fine,)
    return fine, _train_scale(texts, cues, [reference.boundaries(1) for reference in references])


def train_on(examples: Sequence[Example], *, seed: int, portable: bool = False) -> SegmentationModel | None:
    """A `portable` model weighs only classes of cue and no single words, so that it serves other domains."""
    examples = [example for example in examples if example[0].size > 1]
    if not examples:
        return None
    random.Random(seed).shuffle(examples)
    texts = [text for text, _ in examples]
    gaps = (gap for text in texts for gap in islice(text.gaps(), 1, None))
    table = FeatureMatrix(gaps, is_class if portable else None)
    labels = np.concatenate([np.isin(range(1, each.size), each.boundaries()) for _, each in examples], dtype=float)
    trials = {freedom: _held_out(table.rows, labels, freedom) for freedom in _FREEDOMS}
    freedom = min(trials, key=lambda each: np.logaddexp(0, trials[each] * (1 - 2 * labels)).sum())

    # The lattice learns how far to trust the cues from held-out odds, as it will meet only new texts.
    scales = _train_scales(examples, trials[freedom])
    cue_kind = "classes" if portable else "words"
    return SegmentationModel(
        training={"dialogues": len(texts), "boundaries": int(labels.sum()), "seed": seed, "cues": cue_kind},
        fingerprints=" ".join(sorted({text.fingerprint for text in texts})),
        scales=scales,
        galley=train_galley(examples, seed),
        live=_live_model(table, labels, freedom),
        cues=table.weights(fit(table.rows, labels, freedom)[0], _CUES),
    )


def train_segmentation(dialogues: Sequence[Dialogue], *, seed: int) -> SegmentationModel | None:
    """None if no dialogue of two or more utterances has `segments`."""
    return train_on(examples_of(dialogues), seed=seed)
