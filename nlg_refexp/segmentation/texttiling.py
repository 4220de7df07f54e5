"""Hearst's TextTiling: boundaries at the deep valleys of lexical cohesion between pseudo-sentences."""

import numpy as np

from nlg_refexp.segmentation.cohesion import Blocks, depths, window_means
from nlg_refexp.segmentation.structure import Segmentation, spaced
from nlg_refexp.segmentation.text import Floats, Occurrences, Text

_SEQUENCE_WORDS = 20
_BLOCK = 6  # pseudo-sentences, as are the next two
_HIATUS = 6  # the longest stretch without its word that a chain survives
_SPACING = 2


def _block_scores(found: Occurrences) -> Floats:
    return Blocks(found, found.counts.astype(float), _BLOCK).cosines(_BLOCK)


def _chain_scores(found: Occurrences) -> Floats:
    """How many lexical chains cross each gap."""
    linked = (np.diff(found.terms) == 0) & (np.diff(found.units) <= _HIATUS)
    opened = np.bincount(found.units[:-1][linked] + 1, minlength=found.size + 1)
    closed = np.bincount(found.units[1:][linked] + 1, minlength=found.size + 1)
    return np.asarray((opened - closed).cumsum()[:-1], float)


def texttiling(text: Text, *, chains: bool = False) -> Segmentation:
    """Valleys deeper than the mean less half a deviation are boundaries; depth ranks them for the tree."""
    ends = text.word_counts.cumsum()
    # A text of a few short lines still gets a dozen pseudo-sentences.
    words = min(_SEQUENCE_WORDS, max(int(ends[-1]) // (2 * _BLOCK), 1))
    size = int(ends[-1]) // words
    if size < 4:
        return Segmentation(text.size)
    terms, places = text.content_words
    found = Occurrences.tally(terms, np.minimum(places // words, size - 1), size)
    curve = window_means((_chain_scores if chains else _block_scores)(found)[1:], 1, 2).round(7)
    valleys = np.flatnonzero((curve[1:-1] < curve[:-2]) & (curve[1:-1] <= curve[2:])) + 1
    if not len(valleys):
        return Segmentation(text.size)
    # The middle of a level floor is a better guess than its edge.
    changes = np.append(np.flatnonzero(np.diff(curve)), len(curve) - 1)
    valleys = (valleys + changes[np.searchsorted(changes, valleys)]) // 2
    depth = depths(curve)
    cutoff = depth[valleys].mean() - depth[valleys].std() / 2 - 1e-9
    order = np.array(spaced(valleys[np.argsort(-depth[valleys], kind="stable")].tolist(), _SPACING))
    midpoints = (ends[:-2] + ends[1:-1]) / 2
    gaps = (np.searchsorted(midpoints, (order + 1) * words) + 1).tolist()
    kept = len(set(gaps[: int((depth[order] >= cutoff).sum())]))
    return Segmentation.ranked(text.size, list(dict.fromkeys(gaps)), kept)
