"""The default learner: a tree of exceptions, grown for the best expected score and read out as a rule list."""

import heapq
import warnings
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import RandomForestClassifier

from nlg_refexp.learning.binarizing import Bits, Literal
from nlg_refexp.learning.rule_list import Classes, RawRule, RuleListClassifier

Matrix = NDArray[np.float32]

_FOREST_ROWS = 700  # with this many rows, the forest's opinion and the labels weigh the same
_SMALLEST_RULE = 10  # rows
_SPREAD_WEIGHT = 2.0
_FEW_SCENES = 2
_NARROWING_CONDITIONS = 3
_NARROWING_SHARE = 0.7


def own_weight(rows: int) -> float:
    """How much a row's own label counts beside the forest's opinion, which evens out whims where rows are few."""
    return rows / (rows + _FOREST_ROWS)


def rule_cost(rows: int) -> float:
    """What a rule must gain to be kept. The more the raw labels count, the more it can gain by chance."""
    return 4 * own_weight(rows) + 0.3


def forest_opinion(bits: Bits, y: Classes, classes: int, seed: int) -> Matrix:
    """Each row's probability of each class."""
    if not bits.size:
        return np.eye(classes, dtype=np.float32)[y]
    rows = np.random.default_rng(seed).permutation(len(y))[: 2 * _FOREST_ROWS]
    forest = RandomForestClassifier(40, min_samples_leaf=3, max_features=0.2, random_state=seed)
    opinion = np.zeros((len(y), classes), dtype=np.float32)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The number of unique classes")  # a wide domain has many rare sets
        forest.fit(bits[rows], y[rows])
    opinion[:, forest.classes_] = forest.predict_proba(bits)
    return opinion


def soft_labels(bits: Bits, y: Classes, seed: int) -> tuple[Matrix, float]:
    """Each row's label blended with a forest's probabilities, and what a rule must gain on them to be kept."""
    own, classes = own_weight(len(y)), int(y.max()) + 1
    labels = own * np.eye(classes, dtype=np.float32)[y] + (1 - own) * forest_opinion(bits, y, classes, seed)
    return labels, rule_cost(len(y))


@dataclass(eq=False)
class _Node:
    rows: NDArray[np.intp]
    totals: Matrix  # each action's payoff on these rows
    column_totals: Matrix  # and on those of them where each column is true
    column_counts: Matrix
    literal: Literal | None = None
    children: list["_Node"] = field(default_factory=list)  # the exception, then the rest


class _Grower:
    def __init__(self, bits: Bits, payoff: Matrix, spread_weight: float, clarity: NDArray[np.float64] | float) -> None:
        self.bits, self.payoff, self.spread_weight = np.ascontiguousarray(bits), payoff, spread_weight
        self.clarity = clarity
        self.smallest = min(_SMALLEST_RULE, max(1, len(bits) // 10))

    def node(self, rows: NDArray[np.intp]) -> _Node:
        bits, payoff = self.bits[rows].astype(np.float32), self.payoff[rows]
        return _Node(rows, payoff.sum(axis=0), bits.T @ payoff, bits.sum(axis=0))

    def best_split(self, node: _Node) -> tuple[float, Literal] | None:
        size, counts = len(node.rows), node.column_counts
        allowed = (counts >= self.smallest) & (size - counts >= self.smallest)
        if not allowed.any():
            return None
        inside, outside, action = node.column_totals, node.totals - node.column_totals, node.totals.argmax()
        gain_inside, gain_outside = inside.max(axis=1) - inside[:, action], outside.max(axis=1) - outside[:, action]
        # A split that changes no action yet can still lead to one that does: credit how far it sets payoffs apart.
        spread = (inside - np.outer(counts / size, node.totals)).var(axis=1) * size
        spread /= np.maximum(counts * (size - counts), 1)
        # Rounded, so that the order of a floating-point sum never decides between equal columns.
        merit = np.where(allowed, self.clarity * (gain_inside + gain_outside + self.spread_weight * spread), -1).round(
            2
        )
        column = int(merit.argmax())
        if merit[column] <= 0:
            return None
        lead = round(float(gain_inside[column] - gain_outside[column]), 2)
        return float(merit[column]), (column, bool(lead > 0 if lead else 2 * counts[column] <= size))

    def split(self, node: _Node, literal: Literal) -> None:
        holds = self.bits[node.rows, literal[0]] == literal[1]
        inside, outside = node.rows[holds], node.rows[~holds]
        inside_is_smaller = len(inside) <= len(outside)
        small = self.node(inside if inside_is_smaller else outside)
        large = _Node(
            outside if inside_is_smaller else inside,
            node.totals - small.totals,
            node.column_totals - small.column_totals,
            node.column_counts - small.column_counts,
        )
        node.literal, node.children = literal, [small, large] if inside_is_smaller else [large, small]

    def grow(self, leaves: int) -> _Node:
        root = self.node(np.arange(len(self.bits)))
        queue: list[tuple[float, int, _Node, Literal]] = []
        serial, fresh = count(), [root]
        for _ in range(leaves - 1):
            for node in fresh:
                if found := self.best_split(node):
                    heapq.heappush(queue, (-found[0], next(serial), node, found[1]))
            if not queue:
                break
            _, _, node, literal = heapq.heappop(queue)
            self.split(node, literal)
            fresh = node.children
        return root


def _prune(node: _Node, payoff: Matrix, dialogues: NDArray[np.intp] | None, cost: float) -> tuple[NDArray[Any], int]:
    """Cut every subtree that doesn't earn `cost` a rule. Gives the payoff in each dialogue, and the rules left.

    A gain that comes from a few dialogues may be their speakers' whim, so each rule also pays one standard error.
    """
    earned = payoff[node.rows, node.totals.argmax()]
    alone = (
        earned.sum(keepdims=True)
        if dialogues is None
        else np.bincount(dialogues[node.rows], earned, dialogues.max() + 1)
    )
    if node.children:
        (first, first_rules), (second, second_rules) = (_prune(c, payoff, dialogues, cost) for c in node.children)
        gains, added = first + second - alone, first_rules + second_rules - 1
        doubt = 0 if dialogues is None else np.sqrt(added * (gains**2).sum())
        if gains.sum() > cost * added + doubt:
            return first + second, added + 1
    node.children = []
    return alone, 1


def _narrowing(bits: Bits, exception: _Node, rest: _Node, features: list[str], taken: str) -> tuple[Literal, ...]:
    """More conditions that mark out the same rows. An exception seen in a scene or two should reach no further."""
    inside, outside = bits[exception.rows], bits[rest.rows]
    literals: dict[str, Literal] = {}
    for truth in (True, False):
        marks = (inside == truth).all(axis=0) & ((outside != truth).mean(axis=0) >= _NARROWING_SHARE)
        for column in np.flatnonzero(marks):
            if features[column] != taken:
                literals.setdefault(features[column], (int(column), truth))
    return tuple(literals.values())[:_NARROWING_CONDITIONS]


def grow_rules(
    bits: Bits,
    payoff: Matrix,
    *,
    cost: float,
    max_rules: int,
    dialogues: NDArray[np.intp] | None = None,
    scenes: NDArray[np.intp] | None = None,
    features: list[str] | None = None,
    spread_weight: float = _SPREAD_WEIGHT,
    clarity: NDArray[np.float64] | float = 1.0,
) -> list[RawRule]:
    """Rules that pick, for each row, a column of `payoff`.

    `features` names the source of each bit, and `clarity` scales the merit of a split on it.
    """
    root = _Grower(bits, payoff, spread_weight, clarity).grow(2 * max_rules)
    while _prune(root, payoff, dialogues, cost)[1] > max_rules:
        cost *= 1.1

    def read(node: _Node, conditions: tuple[Literal, ...]) -> list[RawRule]:
        if not node.children or node.literal is None:
            return [(conditions, int(node.totals.round(2).argmax()))]
        exception, rest = node.children
        marks: tuple[Literal, ...] = (node.literal,)
        if scenes is not None and features and len(set(scenes[exception.rows])) <= _FEW_SCENES:
            marks += _narrowing(bits, exception, rest, features, features[node.literal[0]])
        # The exception's rules cover all of it, so the rest need not repeat the opposite condition.
        return read(exception, conditions + marks) + read(rest, conditions)

    return read(root, ())


class RuleTreeClassifier(RuleListClassifier):
    """The default learner on plain classes.

    >>> import pandas as pd
    >>> X = pd.DataFrame({"known": [False, True, True] * 20, "rivals": [0, 0, 2] * 20})
    >>> learner = RuleTreeClassifier().fit(X, ["all", "type", "color"] * 20)
    >>> len(learner.rules_), str(learner.predict(pd.DataFrame({"known": [True], "rivals": [3]}))[0])
    (3, 'color')
    """

    def __init__(self, *, max_rules: int = 60, random_state: int = 0) -> None:
        self.max_rules = max_rules
        self.random_state = random_state

    def _learn(self, bits: Bits, y: Classes) -> list[RawRule]:
        labels, cost = soft_labels(bits, y, self.random_state)
        return grow_rules(bits, labels, cost=cost, max_rules=self.max_rules)
