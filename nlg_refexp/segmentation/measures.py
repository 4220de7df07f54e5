"""How far one linear segmentation is from another. A segmentation is a list of segment lengths."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from numbers import Integral
from typing import NamedTuple

from nlg_refexp.errors import RefexpError


class BoundaryScores(NamedTuple):
    """Exact matches among the gaps between units. A ratio with nothing to count is None."""

    hits: int
    false_alarms: int
    misses: int
    gaps: int

    @property
    def precision(self) -> float | None:
        return _ratio(self.hits, self.hits + self.false_alarms)

    @property
    def recall(self) -> float | None:
        return _ratio(self.hits, self.hits + self.misses)

    @property
    def error_rate(self) -> float | None:
        return _ratio(self.false_alarms + self.misses, self.gaps)


def _ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None


def boundaries_of(lengths: Iterable[int], name: str = "a segmentation") -> tuple[list[int], int]:
    """The index of the first unit of each segment after the first, and the number of units."""
    ends = []
    size = 0
    try:
        for length in lengths:
            if type(length) is not int:
                if isinstance(length, bool) or not isinstance(length, Integral):
                    raise TypeError
                length = int(length)
            if length < 1:
                raise TypeError
            size += length
            ends.append(size)
    except TypeError:
        raise RefexpError(f"{name} must be a flat list of positive whole lengths, such as [4, 6]") from None
    return ends[:-1], size


def lengths_of(boundaries: Iterable[int], size: int) -> list[int]:
    return [end - start for start, end in pairwise([0, *sorted(boundaries), size])] if size else []


def _aligned(reference: Sequence[int], hypothesis: Sequence[int]) -> tuple[list[int], list[int], int]:
    expected, size = boundaries_of(reference, "the reference")
    found, covered = boundaries_of(hypothesis, "the hypothesis")
    if size != covered:
        raise RefexpError(f"the reference covers {size} units, but the hypothesis covers {covered}")
    return expected, found, size


def window_for(size: int, segments: int) -> int:
    return max(2, round(size / (2 * segments or 1)))


def default_window(reference: Sequence[int]) -> int:
    """Half the mean length of a reference segment, and at least 2, as in segeval."""
    boundaries, size = boundaries_of(reference, "the reference")
    return window_for(size, len(boundaries) + 1)


def _window(window: int | None, size: int, boundaries: int) -> int:
    if window is None:
        window = window_for(size, boundaries + 1)
    elif type(window) is not int or window < 1:
        if isinstance(window, bool) or not isinstance(window, Integral) or window < 1:
            raise RefexpError(f"the window must be a positive whole number, not {window!r}")
        window = int(window)
    # A wider window than the text has no place to stand, and would call any hypothesis perfect.
    return window if window < size else size - 1


def _windows_inside_segments(boundaries: list[int], size: int, window: int, wrap: bool) -> int:
    if wrap and not boundaries:
        return size
    last = boundaries[-1] - size if wrap else 0
    inside = 0
    for place in boundaries:
        if place - last > window:
            inside += place - last - window
        last = place
    return inside if wrap or size - last <= window else inside + size - last - window


def pk_error(reference: list[int], hypothesis: list[int], size: int, window: int, wrap: bool) -> float:
    """Pk from sorted boundaries. Like WindowDiff below, its cost does not depend on the length of the text.

    With `wrap` the end joins the start, and neither side has a boundary at the join.
    """
    if size < 2:
        return 0.0
    in_reference = _windows_inside_segments(reference, size, window, wrap)
    in_hypothesis = _windows_inside_segments(hypothesis, size, window, wrap)
    in_both = _windows_inside_segments(sorted(reference + hypothesis), size, window, wrap)
    return (in_reference + in_hypothesis - 2 * in_both) / (size if wrap else size - window)


def window_diff_error(reference: list[int], hypothesis: list[int], size: int, window: int, wrap: bool) -> float:
    if size < 2:
        return 0.0
    if wrap:
        reference = reference + [size + place for place in reference if place < window]
        hypothesis = hypothesis + [size + place for place in hypothesis if place < window]
    windows = size if wrap else size - window
    # As the window slides, the difference in counts rises when a reference boundary enters or another leaves, and
    # falls in the opposite cases. It is not zero exactly between the nth rise and the nth fall.
    rises = sorted([place - window for place in reference] + hypothesis)
    falls = sorted([place - window for place in hypothesis] + reference)
    errors = counted = 0
    for start, end in zip(rises, falls):  # noqa: B905
        if start > end:
            start, end = end, start
        if end > windows:
            end = windows
        if start > counted:
            counted = start
        if end > counted:
            errors += end - counted
            counted = end
    return errors / windows


def pk(reference: Sequence[int], hypothesis: Sequence[int], window: int | None = None, *, wrap: bool = False) -> float:
    """Beeferman's Pk: how often the two disagree on whether units `window` apart share a segment.

    >>> pk(reference=[4, 6], hypothesis=[5, 5], window=2)
    0.25
    """
    expected, found, size = _aligned(reference, hypothesis)
    return pk_error(expected, found, size, _window(window, size, len(expected)), wrap)


def window_diff(
    reference: Sequence[int], hypothesis: Sequence[int], window: int | None = None, *, wrap: bool = False
) -> float:
    """Pevzner and Hearst's WindowDiff: how often the two put different numbers of boundaries in a window.

    >>> window_diff(reference=[4, 6], hypothesis=[4, 1, 5], window=2)
    0.25
    """
    expected, found, size = _aligned(reference, hypothesis)
    return window_diff_error(expected, found, size, _window(window, size, len(expected)), wrap)


def boundary_scores(reference: Sequence[int], hypothesis: Sequence[int]) -> BoundaryScores:
    expected, found, size = _aligned(reference, hypothesis)
    hits = len(set(expected).intersection(found))
    return BoundaryScores(hits, len(found) - hits, len(expected) - hits, max(size - 1, 0))
