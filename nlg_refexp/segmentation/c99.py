"""HC99 and HCWM: Choi's divisive clustering of a ranked similarity matrix, keeping the order of the splits."""

from bisect import bisect
from itertools import pairwise, zip_longest
from typing import Any

import numpy as np

from nlg_refexp.segmentation.cohesion import block_cosines
from nlg_refexp.segmentation.structure import Segmentation
from nlg_refexp.segmentation.text import Floats, Text

_MASK = 5  # each way, which makes Choi's 11 × 11
_SMOOTHING = np.array([1, 2, 4, 8, 4, 2, 1])
_DEVIATIONS = 1.2
_DIMENSIONS = 50
_CONTEXT = 2  # lines each way in the pseudo-documents from which the latent space is learned
# The matrix is quadratic, so a longer text is first cut into stretches at its weakest points.
_LONGEST = 1500
_STRETCH = 400


def _latent(counts: Any) -> Floats:
    """Latent semantic indexing of the text itself, so it serves any language and needs no download."""
    from scipy import sparse
    from sklearn.utils.extmath import randomized_svd

    size = counts.shape[0]
    spread = np.asarray((counts > 0).sum(axis=0)).ravel()
    weighted = counts.log1p() @ sparse.diags(np.log((size + 1) / spread))
    offsets = [offset for offset in range(-_CONTEXT, _CONTEXT + 1) if abs(offset) < size]
    contexts = sparse.diags([1.0] * len(offsets), offsets, (size, size)) @ weighted
    dimensions = min(_DIMENSIONS, max(size // 3, 2), *contexts.shape)
    axes = randomized_svd(contexts, dimensions, n_iter=2, random_state=0)[2]
    return np.asarray(weighted @ axes.T)


def _cosines(counts: Any, latent: bool) -> Floats:
    if latent:
        vectors = _latent(counts)
        products = vectors @ vectors.T
    else:
        products = (counts @ counts.T).toarray()
    norms = np.sqrt(np.maximum(products.diagonal(), 1e-12))
    cosines: Floats = (products / norms / norms[:, None]).round(5)
    return cosines


def _ranks(similarities: Floats) -> Floats:
    """Each cell as the share of its neighbours that are lower."""
    size = len(similarities)
    cells = similarities.astype(np.float32)
    padded = np.pad(cells, _MASK, constant_values=np.inf)
    lower = np.zeros((size, size), np.uint8)
    for row, column in np.ndindex(2 * _MASK + 1, 2 * _MASK + 1):
        lower += padded[row : row + size, column : column + size] < cells
    places = np.arange(size)
    extent = np.minimum(places, _MASK) + np.minimum(places[::-1], _MASK) + 1
    shares: Floats = lower / (np.outer(extent, extent) - 1)
    return shares


def _divide(ranks: Floats) -> tuple[list[int], int]:
    """The splits in the order that most raises the density inside segments, and how many are worth making."""
    size = len(ranks)
    sums = np.pad(ranks.cumsum(axis=0).cumsum(axis=1), (1, 0))
    corners = sums.diagonal()
    gains, areas = np.full(size + 1, -np.inf), np.zeros(size + 1)

    def consider(start: int, end: int) -> None:
        inner = slice(start + 1, end)
        gaps = np.arange(start + 1, end)
        gains[inner] = -2 * (sums[end, inner] - corners[inner] - sums[start, end] + sums[start, inner])
        areas[inner] = -2 * (gaps - start) * (end - gaps)

    consider(0, size)
    inside, area = sums[size, size], float(size * size)
    cuts, order, densities = [0, size], [], [inside / area]
    # Beyond this the segments are single lines, whose density is that of the diagonal and says nothing.
    for _ in range(size // 2):
        gap = int(((inside + gains) / (area + areas)).argmax())
        inside, area = inside + gains[gap], area + areas[gap]
        order.append(gap)
        densities.append(inside / area)
        gains[gap], areas[gap] = -np.inf, 0
        place = bisect(cuts, gap)
        consider(cuts[place - 1], gap)
        consider(gap, cuts[place])
        cuts.insert(place, gap)
    rises = np.diff(densities)
    if rises.max() <= 1e-9:
        return [], 0
    window = slice(len(_SMOOTHING) // 2, len(_SMOOTHING) // 2 + len(rises))
    smooth = np.convolve(rises, _SMOOTHING)[window] / np.convolve(np.ones(len(rises)), _SMOOTHING)[window]
    unusual = np.flatnonzero(smooth > smooth.mean() + _DEVIATIONS * smooth.std())
    return order, int(unusual[-1] if len(unusual) else rises.argmax()) + 1


def _stretches(text: Text) -> list[int]:
    cuts = [0]
    if text.size > _LONGEST:
        cohesion = block_cosines(text.stems, 10)
        while text.size - cuts[-1] > 2 * _STRETCH:
            start = cuts[-1] + _STRETCH // 2
            cuts.append(start + int(cohesion[start : start + _STRETCH].argmin()))
    return [*cuts, text.size]


def _interleaved(orders: list[list[int]]) -> list[int]:
    return [gap for gaps in zip_longest(*orders) for gap in gaps if gap is not None]


def c99(text: Text, *, latent: bool = False) -> Segmentation:
    from scipy import sparse  # slow to import, and the other segmenters do without it

    found = text.stems
    shape = (text.size, int(found.terms.max(initial=0)) + 1)
    counts = sparse.csr_array((found.counts.astype(float), (found.units, found.terms)), shape)
    cuts = _stretches(text)
    strong, weak = [], []
    for start, end in pairwise(cuts):
        rows = counts[start:end]
        if rows.nnz:
            used, columns = np.unique(rows.indices, return_inverse=True)
            rows = sparse.csr_array((rows.data, columns, rows.indptr), (end - start, len(used)))
            order, kept = _divide(_ranks(_cosines(rows, latent)))
            strong.append([start + gap for gap in order[:kept]])
            weak.append([start + gap for gap in order[kept:]])
    flat = cuts[1:-1] + _interleaved(strong)
    return Segmentation.ranked(text.size, flat + _interleaved(weak), len(flat))
