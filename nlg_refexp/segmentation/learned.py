"""The default segmenter: cue weights and the lattice give probabilities, and their peaks become boundaries."""

import heapq

import numpy as np

from nlg_refexp.schema.segmentation import SegmentationModel
from nlg_refexp.segmentation.cohesion import window_means
from nlg_refexp.segmentation.cues import score
from nlg_refexp.segmentation.lattice import boundary_probabilities
from nlg_refexp.segmentation.structure import Segmentation
from nlg_refexp.segmentation.text import Floats, Text

_RADIUS = 0.4  # of a typical segment
_OWN_SHARE = 1.2  # a gap's own probability counts a little more than its neighbours'
_FLAT, _TREE = 0.43, 0.15  # the strength that a boundary needs


def probabilities(text: Text, model: SegmentationModel) -> tuple[Floats, float]:
    """Of a boundary at each gap; and the typical length of a segment."""
    cues = np.fromiter((score(model.cues, gap) for gap in text.gaps()), float, text.size)
    (fine, typical), *coarse = (boundary_probabilities(text, cues, scale) for scale in model.scales)
    if not coarse:
        return fine, typical
    # A major boundary is a minor one too, so the top level draws probability towards itself.
    drawn = fine * (1 + 15 * window_means(coarse[0][0], 2, 3))
    return np.minimum(drawn * fine.sum() / max(drawn.sum(), 1e-9), 1), typical


def peaks(chances: Floats, radius: int) -> list[tuple[int, float]]:
    """Boundaries by falling strength, which is the probability at a gap and, tapering, near it.

    The model is often sure that a boundary is somewhere among a few gaps, and of none of them. Each boundary taken
    uses up one boundary's worth of its neighbourhood.
    """
    taper = 1 - np.abs(np.arange(-radius, radius + 1)) / (radius + 1)
    taper[radius] = _OWN_SHARE
    left = np.pad(chances, radius)

    def strength(gap: int) -> float:
        return float(left[gap : gap + len(taper)] @ taper)

    queue = [(-strength(gap), gap) for gap in np.flatnonzero(chances > 1e-3).tolist()]
    heapq.heapify(queue)
    found = []
    while queue and -queue[0][0] >= _TREE:
        before, gap = heapq.heappop(queue)
        if (now := strength(gap)) < -before:
            heapq.heappush(queue, (-now, gap))
        elif own := left[gap + radius]:
            found.append((gap, now))
            near = left[gap : gap + len(taper)]
            near[radius] = 0
            near *= max(0, 1 - (1 - own) / max(near.sum(), 1e-9))
    return found


def learned(text: Text, model: SegmentationModel) -> Segmentation:
    chances, typical = probabilities(text, model)
    found = peaks(chances, int(np.clip(_RADIUS * typical - 1, 0, text.size)))
    return Segmentation.ranked(text.size, [gap for gap, _ in found], sum(each > _FLAT for _, each in found))
