"""The scikit-learn contract that every rule learner meets."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_consistent_length, check_is_fitted

from nlg_refexp.learning import binarizing
from nlg_refexp.learning.binarizing import Bits, Column, Literal
from nlg_refexp.schema.model import Condition

Classes = NDArray[np.intp]
RawRule = tuple[tuple[Literal, ...], int]


class LearnedRule(NamedTuple):
    conditions: tuple[Condition, ...]
    label: Any
    coverage: int
    precision: float


def _as_table(X: Any) -> pd.DataFrame:
    table = pd.DataFrame(X).infer_objects().reset_index(drop=True)
    return table.set_axis([name if isinstance(name, str) else f"x{name}" for name in table.columns], axis=1)


def _without_implied(literals: tuple[Literal, ...], columns: list[Column]) -> tuple[Literal, ...]:
    """Drop `n <= 5` beside `n <= 2`, and `a != x` beside `a = y`."""

    def implies(strong: Literal, weak: Literal) -> bool:
        first, second = columns[strong[0]], columns[weak[0]]
        if first.feature != second.feature or strong == weak:
            return False
        if first.operator == "<=":
            return strong[1] == weak[1] and (first.value < second.value) == strong[1]
        return first.operator == "=" and strong[1] and not weak[1]

    return tuple(weak for weak in dict.fromkeys(literals) if not any(implies(strong, weak) for strong in literals))


class RuleListClassifier(ClassifierMixin, BaseEstimator, ABC):  # type: ignore[misc]
    """An ordered list of rules over any number of classes, ending in a default.

    X is a table whose columns hold booleans, numbers, text or frozensets. After `fit`, `rules_` holds the
    list, with how many training rows each rule decided and the share of them that it got right.
    """

    @abstractmethod
    def _learn(self, bits: Bits, y: Classes) -> list[RawRule]:
        """Rules in order, the last of them with no conditions."""

    def fit(self, X: Any, y: Any) -> "RuleListClassifier":
        table = _as_table(X)
        check_consistent_length(table, y)
        self.classes_, codes = np.unique(np.asarray(y), return_inverse=True)
        self.n_features_in_ = table.shape[1]
        columns, bits = binarizing.binarize(table)
        learnable = bool(columns) and len(self.classes_) > 1
        raw = self._learn(bits, codes) if learnable else [((), int(np.bincount(codes).argmax()))]
        while len(raw) > 1 and raw[-2][1] == raw[-1][1]:
            del raw[-2]
        self.rules_: list[LearnedRule] = []
        self._tests: list[tuple[list[Column], tuple[Literal, ...], int]] = []
        undecided = np.ones(len(codes), dtype=bool)
        for literals, label in raw:
            literals = _without_implied(literals, columns)
            decided = undecided & binarizing.covered(bits, literals)
            if literals and not decided.any():
                continue
            undecided &= ~decided
            precision = float((codes[decided] == label).mean()) if decided.any() else 0.0
            conditions = tuple(columns[column].condition(truth) for column, truth in literals)
            self.rules_.append(LearnedRule(conditions, self.classes_[label], int(decided.sum()), round(precision, 2)))
            local = tuple((place, truth) for place, (_, truth) in enumerate(literals))
            self._tests.append(([columns[column] for column, _ in literals], local, label))
        return self

    def predict(self, X: Any) -> NDArray[Any]:
        check_is_fitted(self)
        table = _as_table(X)
        codes = np.zeros(len(table), dtype=np.intp)
        for columns, literals, label in reversed(self._tests):
            codes[binarizing.covered(binarizing.apply(columns, table), literals)] = label
        predicted: NDArray[Any] = self.classes_[codes]
        return predicted
