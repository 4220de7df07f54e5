"""The scikit-learn contract that every rule learner meets."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_consistent_length, check_is_fitted

from nlg_refexp.learning import binarizing
from nlg_refexp.learning.binarizing import BinaryColumn, Bits, Literal
from nlg_refexp.schema.model import Condition

Classes = NDArray[np.intp]
RawRule = tuple[tuple[Literal, ...], int]


class LearnedRule(NamedTuple):
    tests: tuple[tuple[BinaryColumn, bool], ...]
    action: int  # for a classifier, an index into `classes_`
    coverage: int
    precision: float

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return tuple(column.condition(truth) for column, truth in self.tests)

    def as_fields(self) -> dict[str, Any]:
        """What every rule in a model file has."""
        return {"conditions": self.conditions, "coverage": self.coverage, "precision": self.precision}


def _as_table(X: Any) -> pd.DataFrame:
    table = pd.DataFrame(X).infer_objects().reset_index(drop=True)
    return table.set_axis([name if isinstance(name, str) else f"x{name}" for name in table.columns], axis=1)


def _without_implied(literals: tuple[Literal, ...], columns: list[BinaryColumn]) -> tuple[Literal, ...]:
    """Drop `n <= 5` beside `n <= 2`, and `a != x` beside `a = y`."""

    def implies(strong: Literal, weak: Literal) -> bool:
        first, second = columns[strong[0]], columns[weak[0]]
        if first.feature != second.feature or strong == weak:
            return False
        if first.operator == "<=":
            return strong[1] == weak[1] and (first.value < second.value) == strong[1]
        return first.operator == "=" and strong[1] and not weak[1]

    return tuple(weak for weak in dict.fromkeys(literals) if not any(implies(strong, weak) for strong in literals))


def actions_of(rules: list[RawRule], bits: Bits) -> Classes:
    """For each row, that of the first rule that it meets."""
    actions = np.zeros(len(bits), dtype=np.intp)
    for literals, action in reversed(rules):
        actions[binarizing.covered(bits, literals)] = action
    return actions


def summarize(
    raw: list[RawRule], columns: list[BinaryColumn], bits: Bits, is_right: Callable[[int], Bits]
) -> list[LearnedRule]:
    """The rules without idle parts, each with how many rows it decides and the share that it gets right."""
    *exceptions, default = raw
    while exceptions and exceptions[-1][1] == default[1]:
        exceptions.pop()
    rules = []
    undecided = np.ones(len(bits), dtype=bool)
    for literals, action in [*exceptions, default]:
        decided = undecided & binarizing.covered(bits, literals)
        undecided &= ~decided
        if decided.any() or not literals:
            tests = tuple((columns[column], truth) for column, truth in _without_implied(literals, columns))
            precision = float(is_right(action)[decided].mean()) if decided.any() else 0.0
            rules.append(LearnedRule(tests, action, int(decided.sum()), round(precision, 2)))
    return rules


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
        raw: list[RawRule] = self._learn(bits, codes) if learnable else [((), int(np.bincount(codes).argmax()))]
        self.rules_ = summarize(raw, columns, bits, lambda action: codes == action)
        return self

    def predict(self, X: Any) -> NDArray[Any]:
        check_is_fitted(self)
        table = _as_table(X)
        codes = np.zeros(len(table), dtype=np.intp)
        for rule in reversed(self.rules_):
            rows = np.ones(len(table), dtype=bool)
            for column, truth in rule.tests:
                rows &= column.holds(table[column.feature].to_numpy()) == truth
            codes[rows] = rule.action
        predicted: NDArray[Any] = self.classes_[codes]
        return predicted
