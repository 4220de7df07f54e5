"""The page of `segment --html`: for each text, the cohesion curve, the boundaries and the tree."""

from pathlib import Path
from typing import Any

import numpy as np

from nlg_refexp.segmentation.cohesion import block_cosines
from nlg_refexp.segmentation.structure import Segmentation
from nlg_refexp.segmentation.text import Text

# A page is for reading, so it shows only so much of a large corpus, and says when it stops.
_TEXTS = 200
_SEGMENTS = 300
_WIDTH = 1000
_OPENING = 160  # characters


def _curve(text: Text, width: int) -> tuple[str, float]:
    """SVG points in a box 100 high, at most one for each unit of its width; and the value at its top."""
    cohesion = block_cosines(text.stems, width)[1:]
    gaps = np.arange(1, text.size) * _WIDTH / text.size
    _, columns, counts = np.unique(gaps.astype(int), return_inverse=True, return_counts=True)
    xs, ys = (np.bincount(columns, values) / counts for values in (gaps, cohesion))
    top = max(float(ys.max(initial=0)), 0.01)
    return " ".join(f"{x:.1f},{100 - 100 * y / top:.1f}" for x, y in zip(xs, ys, strict=True)), top


class Page:
    def __init__(self, method: str) -> None:
        self._method = method
        self._texts: list[dict[str, Any]] = []
        self._left_out = 0

    def add(self, name: str, text: Text, found: Segmentation, human: list[Any] | None, genre: str | None) -> None:
        if len(self._texts) == _TEXTS or not text.size:
            self._left_out += 1
            return
        flat = found.outline(found.flat_levels)
        width = int(np.clip(text.size // len(flat) // 2, 2, 50))
        points, top = _curve(text, width)
        counts = np.cumsum([len(level) for level in found.levels])
        levels = int((counts < _SEGMENTS).sum())
        reference = Segmentation.from_tree(human) if human else None
        self._texts.append(
            {
                "name": name,
                "genre": genre,
                "size": text.size,
                "step": _WIDTH / text.size,
                "count": len(flat),
                "block": width,
                "points": points,
                "top": top,
                "drawn": min(levels, found.flat_levels),
                "boundaries": found.boundaries(min(levels, found.flat_levels)),
                "tree": [found.outline(level + 1) for level in range(levels)],
                "human": reference.boundaries() if reference and len(reference.lengths()) <= _SEGMENTS else [],
                "segments": [
                    (start, end, text.utterances[start].speaker, text.utterances[start].text[:_OPENING])
                    for start, end, _ in flat[:_SEGMENTS]
                ],
            }
        )

    def write(self, path: Path) -> None:
        from nlg_refexp.reports.pages import write_page

        title = f"Topic segments: {self._method}"
        write_page(path, "segments.html", title=title, texts=self._texts, left_out=self._left_out)
