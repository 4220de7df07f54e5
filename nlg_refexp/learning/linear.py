"""Logistic regression on named features, for cue words and coherence alike."""

from collections.abc import Callable, Iterable

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from nlg_refexp.schema.segmentation import CueWeights, GapPart
from nlg_refexp.segmentation.cues import Gap, is_class
from nlg_refexp.segmentation.text import Floats

_RAREST = 2


class FeatureMatrix:
    """A row for each gap, and a column for each feature that is not rare."""

    def __init__(
        self, gaps: Iterable[Gap], keep: Callable[[str], bool] | None = None, class_value: float = 1.5
    ) -> None:
        """A larger `class_value` penalises a class of cue less than a single word."""
        vectorizer = DictVectorizer(separator=":")
        rows = vectorizer.fit_transform(gaps)
        names = [name.split(":", 1) for name in vectorizer.feature_names_]
        common = np.flatnonzero(rows.getnnz(axis=0) >= _RAREST)
        columns = [column for column in common if keep is None or keep(names[column][1])]
        self.names: list[tuple[GapPart, str]] = [tuple(names[column]) for column in columns]
        self._values = np.array([class_value if is_class(name) else 1.0 for _, name in self.names])
        self.rows = sparse.csr_matrix(rows[:, columns])
        self.rows.data = self._values[self.rows.indices]
        # liblinear takes only 32-bit indexes.
        self.rows.indices, self.rows.indptr = self.rows.indices.astype("i4"), self.rows.indptr.astype("i4")

    def weights(self, coefficients: Floats, most: int) -> CueWeights:
        """The `most` features that matter most, each part's sorted from for to against."""
        weights = (coefficients * self._values).round(2)
        effects = np.abs(weights) * self.rows.getnnz(axis=0) ** 0.25
        chosen = np.argsort(-effects, kind="stable")[:most]
        parts: CueWeights = {}
        for column in chosen[np.argsort(-weights[chosen], kind="stable")]:
            if weights[column]:
                part, name = self.names[column]
                parts.setdefault(part, {})[name] = float(weights[column])
        return dict(sorted(parts.items()))


def fit(rows: sparse.csr_matrix, labels: Floats, freedom: float) -> tuple[Floats, float]:
    """Coefficients and intercept for labels of 0 and 1. With nothing to tell apart, only the odds are learned."""
    if not rows.shape[1] or len(np.unique(labels)) < 2:
        return np.zeros(rows.shape[1]), float(np.log((labels.sum() + 0.5) / ((1 - labels).sum() + 0.5)))
    model = LogisticRegression(C=freedom, solver="liblinear", intercept_scaling=10, tol=1e-3, random_state=0)
    model.fit(rows, labels)
    return model.coef_[0], float(model.intercept_[0])
