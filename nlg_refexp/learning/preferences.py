"""Learning the resolver's weights: a conditional logit in which several candidates may be right."""

from array import array
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix

Choice = Sequence[tuple[Mapping[str, float], bool]]  # each candidate's evidence, and whether it is right
_Vector = NDArray[np.float64]

_DECIMALS = 3


def fit_preferences(
    choices: Iterable[Choice], *, l2: float = 1.0, prior: Mapping[str, float] | None = None
) -> dict[str, float]:
    """The weights that give the right candidates most probability, less `l2` / 2 × their squared distance from `prior`.

    A choice whose candidates are all right, or all wrong, teaches nothing. Weights that round to zero are left out.

    >>> fit_preferences([[({"role:subject": 1}, True), ({}, False)]] * 10)
    {'role:subject': 1.634}
    """
    prior = prior or {}
    column = {name: index for index, name in enumerate(prior)}
    columns, values, row_ends = array("q"), array("d"), array("q", [0])
    right: list[bool] = []
    sizes: list[int] = []
    for choice in choices:
        answers = [is_right for _, is_right in choice]
        if all(answers) or not any(answers):
            continue
        right += answers
        sizes.append(len(choice))
        for evidence, _ in choice:
            columns.extend([column.setdefault(name, len(column)) for name in evidence])
            values.extend(evidence.values())
            row_ends.append(len(values))
    weights = np.array([prior.get(name, 0.0) for name in column], dtype=float)
    if values:
        matrix = csr_matrix((values, columns, row_ends), shape=(len(right), len(column)))
        weights = _optimize(matrix, np.array(right, dtype=bool), sizes, weights, l2)
    rounded = {name: round(float(weights[index]), _DECIMALS) for name, index in sorted(column.items())}
    return {name: weight for name, weight in rounded.items() if weight}


def _optimize(matrix: csr_matrix, right: NDArray[np.bool_], sizes: list[int], prior: _Vector, l2: float) -> _Vector:
    starts = np.cumsum([0, *sizes[:-1]])

    def softmax(scores: _Vector) -> tuple[float, _Vector]:
        """Within each choice: the sum of the log normalisers, and the probabilities."""
        best = np.maximum.reduceat(scores, starts)
        odds = np.exp(scores - np.repeat(best, sizes))
        totals = np.add.reduceat(odds, starts)
        return float(np.sum(best + np.log(totals))), odds / np.repeat(totals, sizes)

    def loss(weights: _Vector) -> tuple[float, _Vector]:
        scores = matrix @ weights
        log_all, among_all = softmax(scores)
        log_right, among_right = softmax(np.where(right, scores, -np.inf))
        drift = weights - prior
        return log_all - log_right + l2 / 2 * float(drift @ drift), matrix.T @ (among_all - among_right) + l2 * drift

    return np.asarray(minimize(loss, prior, jac=True, method="L-BFGS-B", options={"maxiter": 1000}).x)
