"""Scores as running sums, with standard errors that allow for clusters."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Set
from itertools import product
from math import sqrt
from typing import Any

from nlg_refexp.corpus.replaying import Comparison
from nlg_refexp.learning.similarity import dice, masi
from nlg_refexp.schema.dialogue import REDUCED_FORMS
from nlg_refexp.schema.domain import Domain

Row = dict[str, Any]
MEASURES = ("exact", "dice", "masi")


class Mean:
    """A mean over mentions. Those of one cluster, such as a dialogue, count as one piece of evidence.

    >>> mean = Mean()
    >>> for dialogue, value in [("a", 1), ("a", 1), ("b", 0), ("b", 1)]:
    ...     mean.add(dialogue, value)
    >>> mean.value, mean.standard_error
    (0.75, 0.25)
    """

    def __init__(self) -> None:
        self.n = self.clusters = 0
        self._total = self._xx = self._xn = self._nn = 0.0
        self._open: dict[Hashable, tuple[float, int]] = {}

    def close(self) -> None:
        """No more will be added to the clusters so far, so they need not be kept."""
        self._open.clear()

    def add(self, cluster: Hashable, value: float) -> None:
        if cluster not in self._open:
            self.clusters += 1
        x, n = self._open.get(cluster, (0.0, 0))
        self._xx += value * (2 * x + value)
        self._xn += x + value * (n + 1)
        self._nn += 2 * n + 1
        self._open[cluster] = x + value, n + 1
        self._total += value
        self.n += 1

    @property
    def value(self) -> float | None:
        return self._total / self.n if self.n else None

    @property
    def standard_error(self) -> float | None:
        if self.clusters < 2:
            return None
        mean = self._total / self.n
        residuals = max(self._xx - 2 * mean * self._xn + mean * mean * self._nn, 0.0)
        return sqrt(residuals * self.clusters / (self.clusters - 1)) / self.n

    def fields(self, name: str) -> Row:
        return {name: rounded(self.value), f"{name}_se": rounded(self.standard_error)}


def _unless_misleading(short: float, value: float) -> float:
    """Tables round again, to three places, and would print .49451 as .494 by way of .4945."""
    return short if round(short, 3) == round(value, 3) else value


def rounded(value: float | None) -> float | None:
    return None if value is None else _unless_misleading(round(value, 4), value)


def to_four_digits(row: Row) -> Row:
    """The row with four significant digits to each float, so that a tiny p still shows."""
    return {
        name: _unless_misleading(float(f"{value:.4g}"), value) if isinstance(value, float) and abs(value) < 1 else value
        for name, value in row.items()
    }


def overlap(ours: Set[str], theirs: Set[str]) -> tuple[float, float, float]:
    """The three `MEASURES`."""
    return (1.0, 1.0, 1.0) if ours == theirs else (0.0, dice(ours, theirs), masi(ours, theirs))


class Tally:
    """One system's scores on one kind of mention, before and after the identifiability check."""

    def __init__(self) -> None:
        self.means: defaultdict[str, Mean] = defaultdict(Mean)
        self.pairs: Counter[tuple[frozenset[str], frozenset[str]]] = Counter()  # the human's set, and ours
        self.forms: Counter[tuple[str, str]] = Counter()

    @property
    def n(self) -> int:
        return self.means["exact"].n

    def add(self, cluster: Hashable, comparison: Comparison, checked: frozenset[str] | None = None) -> None:
        """`checked` is what the selector's choice comes to after the identifiability check."""
        human, ours, unscored = comparison.human, comparison.ours, comparison.domain.unscored
        said = frozenset(human.says or ()) - unscored
        self.pairs[said, ours.chosen.says - unscored] += 1
        stages = [("", ours.chosen.says, ours.chosen.form)]
        if checked is not None:
            stages.append(("checked_", checked, ours.form))
        for prefix, says, form in stages:
            for name, value in zip(MEASURES, overlap(says - unscored, said), strict=True):
                self.means[prefix + name].add(cluster, value)
            if human.form is not None:
                self.means[prefix + "form"].add(cluster, human.form == form)
        if human.form is not None:
            self.forms[human.form, ours.chosen.form] += 1

    def row(self) -> Row:
        row: Row = {"n": self.n}
        for name, mean in self.means.items():
            row |= mean.fields(name)
        return row

    def confusion_rows(self, domain: Domain) -> Iterator[Row]:
        for pair, count in self.pairs.most_common():
            human, ours = map(domain.class_name, pair)
            yield {"table": "confusion", "human": human, "chosen": ours, "count": count}
        for (human, ours), count in self.forms.most_common():
            yield {"table": "form confusion", "human": human, "chosen": ours, "count": count}

    def by_attribute(self, attributes: Iterable[str]) -> list[Row]:
        rows = []
        for name in attributes:
            cells: Counter[tuple[bool, bool]] = Counter()
            for (human, ours), count in self.pairs.items():
                cells[name in human, name in ours] += count
            both = cells[True, True]
            said, chosen = both + cells[True, False], both + cells[False, True]
            if said or chosen:
                precision, recall = rounded(both / chosen if chosen else None), rounded(both / said if said else None)
                rows.append(
                    {"attribute": name, "said": said, "chosen": chosen, "precision": precision, "recall": recall}
                )
        return rows


class Scores:
    """Tallies for all mentions, and for those where the human used a description."""

    def __init__(self) -> None:
        self.all = Tally()
        self.descriptions = Tally()

    def add(self, dialogue: Hashable, comparison: Comparison) -> None:
        if comparison.human.says is not None:
            self.all.add(dialogue, comparison)
            if comparison.human.form not in REDUCED_FORMS:
                self.descriptions.add(dialogue, comparison)

    def end_dialogue(self) -> None:
        for mean in (*self.all.means.values(), *self.descriptions.means.values()):
            mean.close()


def human_agreement(descriptions: Iterable[tuple[Hashable, Hashable, frozenset[str]]]) -> Row | None:
    """How well two people agree on a scene, from each description's (scene, speaker, attributes)."""
    everyone: defaultdict[Hashable, Counter[frozenset[str]]] = defaultdict(Counter)
    each: defaultdict[Hashable, Counter[frozenset[str]]] = defaultdict(Counter)
    for scene, speaker, says in descriptions:
        everyone[scene][says] += 1
        each[scene, speaker][says] += 1
    pairs, totals = 0, [0.0] * len(MEASURES)
    for sign, tallies in ((1, everyone), (-1, each)):  # all pairs, less those of one speaker
        for tally in tallies.values():
            for first, second in product(tally, repeat=2):
                weight = sign * tally[first] * tally[second]
                pairs += weight
                totals = [total + weight * value for total, value in zip(totals, overlap(first, second), strict=True)]
    if not pairs:
        return None
    means = {name: rounded(total / pairs) for name, total in zip(MEASURES, totals, strict=True)}
    return {"scenes": len(everyone), "pairs": pairs // 2} | means
