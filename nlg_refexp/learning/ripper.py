"""Cohen's RIPPER, the paper's learner, through wittgenstein."""

import random
import warnings

import numpy as np
import pandas as pd
import wittgenstein

from nlg_refexp.learning.binarizing import Bits, Literal, covered
from nlg_refexp.learning.rule_list import Classes, RawRule, RuleListClassifier

_LEAST_EXAMPLES = 3  # of a class: two to grow a rule on, and one to prune it


def _most_telling(bits: Bits, positive: Bits, count: int) -> list[int]:
    """The columns most correlated with the class."""
    share = bits.mean(axis=0)
    lift = bits[positive].mean(axis=0) - share
    strength = lift**2 / np.maximum(share * (1 - share), 1e-9)
    return sorted(int(column) for column in np.argsort(-strength, kind="stable")[:count] if strength[column] > 0)


class RipperClassifier(RuleListClassifier):
    """wittgenstein learns one class against the rest, so classes are taken in turn, the rarest first.

    Each class is learned from the `max_columns` conditions that say most about it, which is several times faster.
    With None, and two `optimizations`, it is RIPPER as Cohen gives it.

    >>> X = pd.DataFrame({"known": [False, True, True] * 20, "rivals": [0, 0, 2] * 20})
    >>> y = ["all", "type", "color"] * 20
    >>> RipperClassifier().fit(X, y).score(X, y)
    1.0
    """

    def __init__(self, *, max_columns: int | None = 12, optimizations: int = 1, random_state: int = 0) -> None:
        self.max_columns = max_columns
        self.optimizations = optimizations
        self.random_state = random_state

    def _rule_set(self, bits: Bits, positive: Bits) -> list[tuple[Literal, ...]]:
        if positive.all() or positive.sum() < _LEAST_EXAMPLES:
            return []
        if self.max_columns is None:
            columns = [int(column) for column in np.flatnonzero(bits.any(axis=0) & ~bits.all(axis=0))]
        else:
            columns = _most_telling(bits, positive, self.max_columns)
        if not columns:
            return []
        table = pd.DataFrame(bits[:, columns].astype(np.int8), columns=[f"c{column}" for column in columns])
        learner = wittgenstein.RIPPER(k=self.optimizations, random_state=self.random_state)
        callers_state = random.getstate()  # wittgenstein reseeds the global generator
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # it warns whenever a class yields no rule
                learner.fit(table, pd.Series(positive.astype(np.int8), name="y"), pos_class=1)
        finally:
            random.setstate(callers_state)
        return [
            tuple((int(condition.feature[1:]), bool(condition.val)) for condition in rule.conds)
            for rule in learner.ruleset_.rules
            if rule.conds
        ]

    def _learn(self, bits: Bits, y: Classes) -> list[RawRule]:
        *rarer, commonest = (int(label) for label in np.argsort(np.bincount(y), kind="stable"))
        rules: list[RawRule] = []
        for label in rarer:
            for literals in self._rule_set(bits, y == label) if len(y) else ():
                rows = covered(bits, literals)
                # wittgenstein also returns rules that are wrong more often than right.
                if rows.sum() > 1 and (y[rows] == label).mean() > 0.5:
                    rules.append((literals, label))
                    bits, y = bits[~rows], y[~rows]
        return [*rules, ((), int(np.bincount(y).argmax()) if len(y) else commonest)]
