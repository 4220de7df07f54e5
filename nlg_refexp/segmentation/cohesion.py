"""Lexical cohesion within spans of a text and across its gaps, in time linear in its length."""

from collections.abc import Iterator

import numpy as np

from nlg_refexp.segmentation.text import Floats, Ints, Occurrences, Text

_SPEAKERS = 32  # beyond this many, speakers share a column


def _repeats(found: Occurrences, reach: int) -> Iterator[tuple[int, Ints]]:
    """For n = 1, 2, ...: the entries whose term's nth occurrence before them is less than `reach` units back."""
    keys = found.terms * (found.size + reach) + found.units
    earlier = np.arange(len(keys)) - np.searchsorted(keys, keys - reach, "right")
    later, back = np.flatnonzero(earlier), 1
    while len(later):
        yield back, later
        back += 1
        later = later[earlier[later] >= back]


def _span_sums(pairs: Floats) -> Floats:
    """From a value for unit u and the unit d before it, the sum over all pairs in the span of d+1 units to u."""
    sums = pairs.cumsum(axis=1)
    for back in range(1, sums.shape[1]):
        sums[1:, back] += sums[:-1, back - 1]
    return sums


class Blocks:
    """Cosines between the blocks of up to `widest` units on the two sides of each gap."""

    def __init__(self, found: Occurrences, weights: Floats, widest: int) -> None:
        reach = max(1, min(2 * widest, found.size))
        pairs = np.zeros((found.size, reach))
        pairs[:, 0] = np.bincount(found.units, weights**2, found.size)
        for back, later in _repeats(found, reach):
            units = found.units[later]
            products = 2 * weights[later] * weights[later - back]
            np.add.at(pairs.ravel(), units * (reach + 1) - found.units[later - back], products)
        self._squared_norms = _span_sums(pairs)

    def cosines(self, width: int) -> Floats:
        norms = self._squared_norms
        gaps = np.arange(1, len(norms))
        left, right = np.minimum(width, gaps), np.minimum(width, len(norms) - gaps)
        before, after = norms[gaps - 1, left - 1], norms[gaps + right - 1, right - 1]
        shared = (norms[gaps + right - 1, left + right - 1] - before - after) / 2
        cosines = np.zeros(len(norms))
        # Rounding keeps the noise of the subtraction from making valleys in a level curve.
        cosines[1:] = (shared / np.sqrt(np.maximum(before * after, 1e-12))).round(9)
        cosines[:1] = cosines[1:2].sum()
        return cosines


def burstiness(found: Occurrences, reach: int, concentration: float) -> Floats:
    """For the span of d+1 units to unit u: how much likelier its terms are if it has a distribution of its own.

    That is the log ratio of a Dirichlet-multinomial, centred on the whole text's frequencies, to those
    frequencies themselves.
    """
    prior = concentration * np.bincount(found.terms)[found.terms] / max(len(found.terms), 1)
    pairs = np.zeros((found.size, reach))
    for back, later in _repeats(found, reach):
        gains = np.log1p(1 / (prior[later] + back - 1))
        np.add.at(pairs.ravel(), found.units[later] * (reach + 1) - found.units[later - back], gains)
    totals = np.concatenate([[0], np.bincount(found.units, minlength=found.size).cumsum()])
    ends = np.arange(1, found.size + 1)[:, None]
    terms = totals[ends] - totals[np.maximum(ends - 1 - np.arange(reach), 0)]
    costs = np.concatenate([[0], np.log1p(np.arange(terms.max(initial=0)) / concentration).cumsum()])
    ratios: Floats = _span_sums(pairs) - costs[terms]
    return ratios


def window_means(values: Floats, before: int, after: int) -> Floats:
    """The mean of `values[i - before : i + after]` for each i, as far as the values go."""
    sums = np.concatenate([[0], values.cumsum()])
    places = np.arange(len(values))
    starts, ends = np.maximum(places - before, 0), np.minimum(places + after, len(values))
    means: Floats = (sums[ends] - sums[starts]) / np.maximum(ends - starts, 1)
    return means


def depths(curve: Floats) -> Floats:
    """Hearst's depth scores: how far each point lies below the peaks reached by climbing left and right."""

    def peaks(values: Floats) -> Floats:
        tops = np.concatenate([[True], values[1:] > values[:-1]])
        return values[np.maximum.accumulate(np.where(tops, np.arange(len(values)), 0))]

    return peaks(curve) + peaks(curve[::-1])[::-1] - 2 * curve


def block_cosines(found: Occurrences, width: int) -> Floats:
    """Cohesion across each gap, with rare terms counting for more."""
    return Blocks(found, found.rarity(), width).cosines(width)


def speaker_change(text: Text, width: int) -> Floats:
    """How differently the talk is shared among the speakers on the two sides of each gap."""
    gaps, columns = np.arange(text.size), text.turns % _SPEAKERS
    shares = np.zeros((text.size + 1, columns.max(initial=0) + 1))
    shares[gaps + 1, columns] = np.sqrt(text.word_counts + 0.1)
    totals = shares.cumsum(axis=0)
    before = totals[gaps] - totals[np.maximum(gaps - width, 0)]
    after = totals[np.minimum(gaps + width, text.size)] - totals[gaps]
    before[:1] = after[:1]
    norms = np.sqrt((before**2).sum(axis=1) * (after**2).sum(axis=1))
    change: Floats = (1 - (before * after).sum(axis=1) / norms).round(9)
    return change
