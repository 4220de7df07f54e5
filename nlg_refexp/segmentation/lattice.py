"""A semi-Markov model: every way to cut a text has a score, and from those comes each gap's probability.

A segment scores by its length, by the burstiness of its words and by the evidence at the gap that opens it.
Everything is measured in typical segments, so one design serves chats of ten lines and meetings of a thousand.
"""

from typing import NamedTuple, get_args

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from nlg_refexp.schema.segmentation import GapEvidence, SegmentScale, SpanEvidence
from nlg_refexp.segmentation.cohesion import Blocks, burstiness, speaker_change, window_means
from nlg_refexp.segmentation.text import Floats, Ints, Occurrences, Text
from nlg_refexp.segmentation.texttiling import texttiling

SPAN_EVIDENCE: tuple[SpanEvidence, ...] = get_args(SpanEvidence)
GAP_EVIDENCE: tuple[GapEvidence, ...] = get_args(GapEvidence)
IMPOSSIBLE = -1e9  # finite, so that padding makes no NaN
_STEPS_PER_SEGMENT = 12
_LONGEST_SEGMENT = 6  # typical ones
_PRIOR_SEGMENTS = 5
_ROUNDS = 4
_SETTLED = 0.15
_CONCENTRATION = 10  # typical segments' worth of terms


class Lattice(NamedTuple):
    """Steps are runs of utterances between candidate gaps. Cell [j, d] is the segment of steps j-d to j."""

    cuts: Ints
    starts: Ints  # the first step of each cell, negative where there is no such segment
    spans: dict[SpanEvidence, Floats]
    gaps: dict[GapEvidence, Floats]

    def scores(self, scale: SegmentScale) -> Floats:
        opening, scores = np.zeros(len(self.starts)), np.where(self.starts < 0, IMPOSSIBLE, 0)
        for gap_name, values in self.gaps.items():
            opening += scale.weights.get(gap_name, 0) * values
        for span_name, values in self.spans.items():
            scores += scale.weights.get(span_name, 0) * values
        scores += opening[np.maximum(self.starts, 0)]
        return scores


def typical_length(scale: SegmentScale, size: int) -> float:
    return float(np.exp(np.interp(np.log(size), np.log(scale.text_sizes), np.log(scale.segment_lengths))))


def _centred(values: Floats) -> Floats:
    return values - float(values.mean())


def _candidates(promise: Floats, stride: int) -> Ints:
    """The ends of the text, and the most promising gap of every `stride`."""
    size = len(promise)
    rows = np.append(promise[1:], np.full(-(size - 1) % stride, -np.inf)).reshape(-1, stride)
    return np.concatenate([[0], 1 + rows.argmax(axis=1) + stride * np.arange(len(rows)), [size]])


def _new_words(found: Occurrences, memory: int) -> Floats:
    """The share of terms just after each gap that start a lexical chain."""
    starts = np.ones(len(found.terms), bool)
    starts[1:] = (np.diff(found.terms) != 0) | (np.diff(found.units) > memory)
    chains = np.bincount(found.units, starts & ~np.append(starts[1:], True)[: len(starts)], found.size)
    terms = np.bincount(found.units, minlength=found.size).astype(float)
    width = max(1, memory // 6)
    share = window_means(chains.astype(float), 0, width) / (window_means(terms, 0, width) + 2)
    return 0.3 * _centred(share) / (float(share.std()) + 1e-6)


def build(text: Text, cues: Floats, typical: float) -> Lattice:
    stride = min(max(1, int(typical / _STEPS_PER_SEGMENT)), text.size)
    cues = np.append(0, _centred(cues[1:]))
    silence = _centred(np.log1p(text.silences))
    cuts = _candidates(cues + silence, stride)
    found, places = text.stems.pooled(cuts), cuts[:-1]
    steps = min(max(1, round(typical / stride)), 2 * _STEPS_PER_SEGMENT)
    reach = min(found.size, _LONGEST_SEGMENT * steps + 8)

    ends = np.arange(1, found.size + 1)[:, None]
    starts = sliding_window_view(np.arange(1 - reach, found.size), reach)[:, ::-1]
    length = np.log((cuts[ends] - cuts[np.maximum(starts, 0)]) / typical)
    first, last = np.zeros(starts.shape), np.zeros(starts.shape)  # nearly all zero, and so never paged in
    opening = np.arange(min(reach, found.size - 1))
    first[opening, opening], last[-1, opening] = length[opening, opening], length[-1, opening]
    terms = max(len(found.terms) / text.size * typical, 10)
    bursts = burstiness(found, reach, _CONCENTRATION * terms)
    bursts *= 30 / terms
    spans: dict[SpanEvidence, Floats] = {
        "segment": np.broadcast_to(1.0, starts.shape),
        "length": length,
        "length-squared": length**2,
        "first-length": first,
        "last-length": last,
        "burstiness": bursts,
    }

    votes = np.zeros(text.size)
    for chains in (False, True):
        votes[texttiling(text, chains=chains).boundaries()] += 1
    blocks = Blocks(found, found.rarity(), max(3, steps))
    near = max(1, round(typical / 8))
    gaps: dict[GapEvidence, Floats] = {
        "cues": cues[places],
        "cues-nearby": window_means(cues, near // 2 + 1, near // 2 + 2)[places],
        "cohesion": _centred(np.sqrt(np.abs(blocks.cosines(max(2, steps // 2))))),
        "wide-cohesion": _centred(np.sqrt(np.abs(blocks.cosines(max(3, steps))))),
        "texttiling": votes[places],
        "new-words": _new_words(found, steps),
        "speaker-change": _centred(speaker_change(text, 2 * near + 1)[places]),
        "silence": silence[places],
        "silence-before": window_means(silence, near + 1, 0)[places],
        "silence-after": window_means(np.append(silence[1:], 0), 0, near + 1)[places],
    }
    for values in gaps.values():
        values[0] = 0
    return Lattice(cuts, starts, spans, gaps)


def marginals(scores: Floats, sizes: Ints) -> tuple[Floats, Floats]:
    """Forward-backward over a batch of padded lattices: each one's log partition, and each cell's probability."""
    count, steps, reach = scores.shape
    each, by_start = np.arange(count), scores[:, :, ::-1]
    forward = np.full((count, steps + reach), -np.inf)
    forward[:, reach - 1] = 0
    for step in range(steps):
        forward[:, step + reach] = np.logaddexp.reduce(forward[:, step : step + reach] + by_start[:, step], 1)
    cells = sliding_window_view(forward, reach, 1)[:, :steps] + by_start
    cells -= forward[:, reach:, None]
    np.exp(cells, out=cells)
    boundaries = np.zeros(forward.shape)
    boundaries[each, sizes + reach - 1] = 1
    for step in reversed(range(steps)):
        cells[:, step] *= boundaries[:, step + reach, None]
        boundaries[:, step : step + reach] += cells[:, step]
    return forward[each, sizes + reach - 1], cells[:, :, ::-1]


def _probabilities(lattice: Lattice, scale: SegmentScale) -> Floats:
    cells = marginals(lattice.scores(scale)[None], np.array([len(lattice.starts)]))[1][0]
    probabilities = np.zeros(lattice.cuts[-1])
    probabilities[lattice.cuts[1:-1]] = cells.sum(axis=1)[:-1]
    return probabilities


def boundary_probabilities(text: Text, cues: Floats, scale: SegmentScale) -> tuple[Floats, float]:
    """Each gap's probability, and the typical length of a segment in this text.

    That length starts as the training corpus's. A text with many segments has evidence of its own, and moves it.
    """
    prior = typical = typical_length(scale, text.size)
    for _ in range(_ROUNDS):
        used, probabilities = typical, _probabilities(build(text, cues, typical), scale)
        trust = text.size / (text.size + _PRIOR_SEGMENTS * prior)
        typical = prior ** (1 - trust) * (text.size / (1 + float(probabilities.sum()))) ** trust
        if abs(np.log(typical / used)) < _SETTLED:
            break
    return probabilities, used
