"""Means of per-mention results, and tests of whether two systems differ."""

from collections.abc import Callable, Hashable, Mapping
from operator import itemgetter

from scipy import stats

from nlg_refexp.evaluation.scores import Mean, Row, rounded
from nlg_refexp.learning.examples import Key

Hits = Mapping[Key, float]
Clusters = Callable[[Key], Hashable]  # mentions in one cluster are not independent of each other
BY_DIALOGUE: Clusters = itemgetter(0)


def mean_of(values: Hits, cluster_of: Clusters = BY_DIALOGUE) -> Mean:
    mean = Mean()
    for key, value in values.items():
        mean.add(cluster_of(key), value)
    return mean


def _p_value(gap: float, error: float, clusters: int) -> float:
    if error < 1e-9:  # every cluster differs by the same
        return 0.0 if gap else 1.0
    return float(2 * stats.t.sf(abs(gap) / error, clusters - 1))


def compare(ours: Hits, theirs: Hits, cluster_of: Clusters = BY_DIALOGUE) -> Row:
    """The paper's test, that the means don't overlap at ±2 standard errors, and a paired t-test over the clusters."""
    first, second = mean_of(ours, cluster_of), mean_of(theirs, cluster_of)
    difference = mean_of({key: ours[key] - theirs[key] for key in ours}, cluster_of)
    gap, error = difference.value or 0.0, difference.standard_error
    if error is None:
        return {"difference": rounded(gap), "differs_by_2_se": None, "p_paired": None}
    margin = 2 * ((first.standard_error or 0) + (second.standard_error or 0))
    p = _p_value(gap, error, difference.clusters)
    return {"difference": rounded(gap), "differs_by_2_se": abs(gap) > margin, "p_paired": rounded(p)}
