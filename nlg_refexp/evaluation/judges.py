"""Several judges' segmentations of one text: how far they agree, and a gold standard made from them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import numpy as np
from pydantic import BaseModel, Field, StrictInt
from scipy import ndimage, stats

from nlg_refexp.errors import RefexpError
from nlg_refexp.schema.dialogue import Utterance
from nlg_refexp.segmentation.measures import boundaries_of, boundary_scores, default_window, pk
from nlg_refexp.segmentation.segmenters import METHODS, segment_text
from nlg_refexp.segmentation.structure import Segmentation
from nlg_refexp.segmentation.text import Floats, Text
from nlg_refexp.storage import documents

_MOST_MARKS = 10**7  # judges times units
_SIMULATED_GAPS = 200_000


class _Judgements(BaseModel):
    segmentation_type: Literal["linear"] = "linear"
    items: Annotated[dict[str, dict[str, list[StrictInt]]], Field(min_length=1)]


class CochranQ(NamedTuple):
    statistic: float
    degrees_of_freedom: int
    p: float


class RankedBoundary(NamedTuple):
    gap: int
    agreement: float
    p: float


def read_judgements(path: Path) -> dict[str, list[list[int]]]:
    """segeval's JSON: for each text, each judge's segment lengths."""
    return {name: list(judges.values()) for name, judges in documents.load(_Judgements, path).items.items()}


class Panel:
    """
    >>> Panel([[3, 3, 3], [4, 2, 3], [4, 2, 3]]).by_vote(2).lengths()
    [4, 2, 3]
    """

    def __init__(self, judges: Sequence[Sequence[int]]) -> None:
        marked = [boundaries_of(lengths, "a judge's segmentation") for lengths in judges]
        if len(marked) < 2:
            raise RefexpError("agreement needs at least two judges")
        sizes = sorted({size for _, size in marked})
        if len(sizes) > 1:
            raise RefexpError(f"the judges cover different numbers of units, from {sizes[0]} to {sizes[-1]}")
        self.judges, self.size, self.majority = judges, sizes[0], len(judges) // 2 + 1
        if self.size < 2:
            raise RefexpError("a text of fewer than two units has no gap to agree on")
        if self.size * len(marked) > _MOST_MARKS:
            raise RefexpError(f"judges times units is over the limit of {_MOST_MARKS:,}")
        self._marks = np.zeros((len(marked), self.size - 1))
        for row, (boundaries, _) in zip(self._marks, marked, strict=True):
            row[np.array(boundaries, int) - 1] = 1

    def percent_agreement(self) -> float:
        """The share of all judgements, boundary or not, that side with the majority at their gap."""
        votes = self._marks.mean(axis=0)
        return float(np.maximum(votes, 1 - votes).mean())

    def cochran_q(self) -> CochranQ | None:
        """Do the marks gather at some gaps more than chance allows? None where the test is undefined."""
        gaps = self.size - 1
        if gaps < 3 or not self._marks.std(axis=1).any():
            return None
        result = stats.friedmanchisquare(*self._marks.T)  # on marks of 0 and 1, Friedman's test is Cochran's
        return CochranQ(float(result.statistic), gaps - 1, float(result.pvalue))

    def by_vote(self, votes: int | None = None) -> Segmentation:
        """The gaps that at least `votes` judges marked: by default, a majority."""
        judges = len(self._marks)
        votes = self.majority if votes is None else votes
        if not 1 <= votes <= judges:
            raise RefexpError(f"the votes needed must be from 1 to the number of judges, {judges}")
        return Segmentation.flat(self.size, (np.flatnonzero(self._marks.sum(axis=0) >= votes) + 1).tolist())

    def default_spread(self) -> float:
        """A sixth of a judge's mean segment, so that near misses count and neighbouring boundaries do not."""
        return float(self.size / (self._marks.sum(axis=1).mean() + 1) / 6)

    def significant(self, *, spread: float | None = None, alpha: float = 0.05, seed: int = 0) -> list[RankedBoundary]:
        """Carroll's gold standard, strongest first: the peaks of agreement that random judges seldom reach.

        Each judge has a weight of 1, shared among their marks, and a mark spreads as a Gaussian of deviation `spread`.
        """
        sigma = self.default_spread() if spread is None else spread
        if not 0 < sigma <= self.size or not 0 < alpha <= 1:
            raise RefexpError(f"the spread must be above 0 and at most {self.size}, and alpha within (0, 1]")
        weights = self._marks / np.maximum(self._marks.sum(axis=1, keepdims=True), 1)
        if not weights.any():
            return []
        bell = np.exp(-0.5 * (np.arange(-int(4 * sigma), int(4 * sigma) + 1) / sigma) ** 2)

        def agreement(marks: Floats) -> Floats:
            return np.asarray(ndimage.convolve1d(marks.sum(axis=-2), bell, mode="constant")).round(10)

        shape = (max(_SIMULATED_GAPS // self.size, 10), *weights.shape)
        rng = np.random.default_rng(seed)
        chance = np.sort(agreement(rng.permuted(np.broadcast_to(weights, shape), axis=-1)), axis=None)
        chance = chance[chance > weights[weights > 0].min().round(10)]
        levels = agreement(weights)
        padded = np.pad(levels, 1)
        # Neighbours that lie outside each other's window are separate boundaries, and both may stand.
        is_peak = (levels > padded[:-2]) & (levels >= padded[2:]) if sigma >= 0.5 else levels > 0
        ps = (len(chance) - np.searchsorted(chance, levels) + 1) / (len(chance) + 1)
        found = np.flatnonzero(is_peak & (ps < alpha))
        ranked = [RankedBoundary(int(gap) + 1, float(levels[gap]), float(ps[gap])) for gap in found]
        return sorted(ranked, key=lambda boundary: -boundary.agreement)


def report(
    panel: Panel,
    utterances: Sequence[Utterance] | None,
    *,
    votes: int | None,
    spread: float | None,
    alpha: float,
    seed: int,
) -> dict[str, Any]:
    """Agreement, both gold standards, and the judges' and segmenters' scores against the vote."""
    gold = panel.by_vote(votes).lengths()
    ranked = panel.significant(spread=spread, alpha=alpha, seed=seed)
    answers = {f"judge {number}": lengths for number, lengths in enumerate(panel.judges, 1)}
    if utterances is not None:
        if len(utterances) < panel.size:
            raise RefexpError(f"the judges cover {panel.size} units, but the text has {len(utterances)}")
        text = Text(utterances[: panel.size])
        answers |= {method: segment_text(text, method, seed=seed).lengths() for method in METHODS}
    scores = []
    for system, lengths in answers.items():
        exact = boundary_scores(gold, lengths)
        ratios = {"precision": exact.precision, "recall": exact.recall, "error_rate": exact.error_rate}
        window = min(default_window(gold), panel.size - 1)
        scores.append({"system": system, **ratios, "pk": pk(gold, lengths), "window": window})
    test = panel.cochran_q()
    return {
        "judges": len(panel.judges),
        "units": panel.size,
        "percent_agreement": panel.percent_agreement(),
        "cochran_q": test and test._asdict(),
        "votes": votes or panel.majority,
        "segments": gold,
        "spread": spread or panel.default_spread(),
        "ranked": [boundary._asdict() for boundary in ranked],
        "tree": Segmentation.ranked(panel.size, [boundary.gap for boundary in ranked], len(ranked)).tree(),
        "scores": scores,
    }
