"""Carroll's error for trees: a linear error, averaged over the cuts that the reference's ranks allow."""

import random
from collections.abc import Iterator
from statistics import fmean
from typing import Any, Literal

from nlg_refexp.errors import RefexpError, unknown
from nlg_refexp.segmentation.measures import pk_error, window_diff_error, window_for
from nlg_refexp.segmentation.structure import Segmentation

_MEASURES = {"window_diff": window_diff_error, "pk": pk_error}


def _strongest(found: Segmentation, count: int, fill: bool, samples: int, rng: random.Random) -> Iterator[list[int]]:
    """Ways to take the top `count` boundaries: one, or several if the cut falls among tied ones."""
    sure: list[int] = []
    tied: list[int] = []
    for level in found.levels:
        if len(sure) + len(level) > count:
            tied = list(level)
            break
        sure += level
    if fill and not tied and len(sure) < count:
        tied = sorted(set(range(1, found.size)).difference(sure))
    wanted = count - len(sure) if tied else 0
    for _ in range(samples if wanted else 1):
        yield sorted(sure + rng.sample(tied, wanted))


def hierarchical_error(
    reference: Segmentation | list[Any],
    hypothesis: Segmentation | list[Any],
    *,
    measure: Literal["window_diff", "pk"] = "window_diff",
    fill: bool = True,
    wrap: bool = True,
    samples: int = 50,
    seed: int = 0,
) -> float:
    """Compare the reference down to each of its levels with as many of the hypothesis's top boundaries.

    A level weighs as much as it has boundaries, and has the default window of its own cut. `fill` ranks unmarked
    gaps last, so that a hypothesis gains nothing by silence; `wrap` lets the window run round the end. A reference
    with no boundary has no ranks to get wrong, and scores 0.

    >>> hierarchical_error([[3, 3], [4, 2]], [[3, 3], [4, 2]])
    0.0
    """
    expected, found = (
        tree if isinstance(tree, Segmentation) else Segmentation.from_tree(tree) for tree in (reference, hypothesis)
    )
    size = expected.size
    if size != found.size:
        raise RefexpError(f"the reference covers {size} units, but the hypothesis covers {found.size}")
    if measure not in _MEASURES:
        raise unknown("measure", measure, _MEASURES)
    if samples < 1:
        raise RefexpError("samples must be at least 1")
    rng = random.Random(seed)
    total = 0.0
    cut: list[int] = []
    for level in expected.levels:
        cut = sorted([*cut, *level])
        window = min(window_for(size, len(cut) + 1), size - 1)
        total += len(level) * fmean(
            _MEASURES[measure](cut, chosen, size, window, wrap)
            for chosen in _strongest(found, len(cut), fill, samples, rng)
        )
    return total / len(cut) if cut else 0.0
