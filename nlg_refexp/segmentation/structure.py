"""The answer that every segmenter gives: boundaries, ranked in levels, of which the first few make the flat cut."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Any

from nlg_refexp.errors import RefexpError
from nlg_refexp.schema.dialogue import segment_lengths
from nlg_refexp.segmentation.measures import lengths_of

Levels = tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Segmentation:
    """A boundary is the index of the unit after it. Those of one level are tied, and the top level comes first.

    >>> found = Segmentation.from_tree([[3, 1], [6]])
    >>> found.levels, found.lengths(), found.tree()
    (((4,), (3,)), [3, 1, 6], [[3, 1], [6]])
    """

    size: int
    levels: Levels = ()
    flat_levels: int = 0

    @classmethod
    def flat(cls, size: int, boundaries: Sequence[int]) -> "Segmentation":
        return cls(size, (tuple(sorted(boundaries)),), 1) if boundaries else cls(size)

    @classmethod
    def ranked(cls, size: int, order: Sequence[int], kept: int) -> "Segmentation":
        """From boundaries, strongest first. Each level about doubles the segments, and one ends at `kept`."""
        counts = [kept]
        while counts[0]:
            counts.insert(0, counts[0] // 2)
        flat_levels = len(counts) - 1
        while counts[-1] < len(order):
            # The first level under the flat cut is thin, because its boundaries are the near misses.
            counts.append(kept + kept // 3 + 1 if counts[-1] == kept else 2 * counts[-1] + 1)
        levels = (tuple(sorted(order[start:end])) for start, end in pairwise(counts))
        return cls(size, tuple(levels), flat_levels)

    @classmethod
    def from_tree(cls, tree: list[Any]) -> "Segmentation":
        """From flat or nested lengths. The flat cut is the leaves."""
        try:
            size = sum(segment_lengths(tree)) if tree != [] else 0
        except ValueError as error:
            raise RefexpError(str(error)) from None
        by_depth: dict[int, list[int]] = {}

        def walk(node: list[Any], start: int, depth: int) -> int:
            for index, child in enumerate(node):
                if index:
                    by_depth.setdefault(depth, []).append(start)
                start = walk(child, start, depth + 1) if isinstance(child, list) else start + child
            return start

        walk(tree, 0, 0)
        return cls(size, tuple(tuple(by_depth[depth]) for depth in sorted(by_depth)), len(by_depth))

    def boundaries(self, levels: int | None = None) -> list[int]:
        """Those of the flat cut, or of the top `levels`."""
        return sorted(chain.from_iterable(self.levels[: self.flat_levels if levels is None else levels]))

    def lengths(self, levels: int | None = None) -> list[int]:
        return lengths_of(self.boundaries(levels), self.size)

    def outline(self, levels: int) -> list[tuple[int, int, int]]:
        """The segments of the top `levels`: start, end, and the level of the boundary that opens each."""
        depths = {gap: depth for depth, level in enumerate(self.levels[:levels]) for gap in level}
        edges = [0, *sorted(depths), self.size] if self.size else []
        return [(start, end, depths.get(start, 0)) for start, end in pairwise(edges)]

    def tree(self) -> list[Any]:
        """Nested lengths, one list deep for each level and at least two, so that depth gives a boundary's rank."""
        starts = [0, *self.boundaries(len(self.levels))]
        nodes: list[Any] = self.lengths(len(self.levels))
        if len(self.levels) < 2:
            return [[length] for length in nodes]
        for level in reversed(self.levels[1:]):
            joined = set(level)
            parents: list[Any] = []
            for start, node in zip(starts, nodes, strict=True):
                if start in joined:
                    parents[-1].append(node)
                else:
                    parents.append([node])
            starts, nodes = [start for start in starts if start not in joined], parents
        return nodes


def spaced(order: Sequence[int], spacing: int) -> list[int]:
    """The places in order, less each that is within `spacing` of one already taken."""
    blocked: set[int] = set()
    taken = []
    for place in order:
        if place not in blocked:
            taken.append(place)
            blocked.update(range(place - spacing, place + spacing + 1))
    return taken
