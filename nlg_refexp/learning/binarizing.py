"""Turning a feature table into yes-or-no columns, each of which reads as a condition."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from nlg_refexp.schema.model import Condition, Operator

Bits = NDArray[np.bool_]
Literal = tuple[int, bool]  # a column, and the value that it must have

_THRESHOLDS = 8
_SYMBOLS = 24  # the commonest of a feature's values
_NEGATIONS: dict[Operator, Operator] = {"=": "!=", "<=": ">", "has": "lacks"}


class BinaryColumn(NamedTuple):
    feature: str
    operator: Operator
    value: Any

    def holds(self, values: NDArray[Any]) -> Bits:
        if self.operator == "has":
            return np.fromiter((self.value in members for members in values), bool, len(values))
        result: Bits = values <= self.value if self.operator == "<=" else values == self.value
        return result

    def condition(self, truth: bool) -> Condition:
        if self.value is True:
            return Condition(self.feature, "=", "yes" if truth else "no")
        text = f"{self.value:.15g}" if self.operator == "<=" else str(self.value)
        return Condition(self.feature, self.operator if truth else _NEGATIONS[self.operator], text)


def _commonest(tally: Counter[Any]) -> list[Any]:
    return sorted((value for value, count in tally.items() if count > 1), key=lambda v: (-tally[v], str(v)))[:_SYMBOLS]


def _candidates(name: str, values: "pd.Series[Any]") -> Iterator[BinaryColumn]:
    if pd.api.types.is_bool_dtype(values):
        yield BinaryColumn(name, "=", True)
    elif pd.api.types.is_numeric_dtype(values):
        numbers = values.dropna().to_numpy()
        thresholds = np.unique(numbers)[:-1]
        if len(thresholds) > _THRESHOLDS:
            # Of the values above the least, which often stands for "unknown" and may be most of the column.
            shares = np.linspace(0, 1, _THRESHOLDS + 1)[1:-1]
            inner = np.quantile(numbers[numbers > thresholds[0]], shares, method="lower")
            thresholds = np.unique([*thresholds[:2], *inner, thresholds[-1]])
        yield from (BinaryColumn(name, "<=", float(threshold)) for threshold in thresholds)
    elif isinstance(values.iloc[0], frozenset):
        yield from (BinaryColumn(name, "has", m) for m in _commonest(Counter(m for members in values for m in members)))
    else:
        yield from (BinaryColumn(name, "=", value) for value in _commonest(Counter(values.value_counts().to_dict())))


def binarize(table: pd.DataFrame, *, distinct: bool = True) -> tuple[list[BinaryColumn], Bits]:
    """The columns that vary, and their values. With `distinct`, only the first of those that say the same."""
    kept: dict[object, tuple[BinaryColumn, Bits]] = {}
    for name in table.columns if len(table) else ():
        series = table[name]
        values = series.to_numpy()
        for column in _candidates(name, series):
            bits = column.holds(values)
            if bits.any() and not bits.all():
                kept.setdefault(np.packbits(bits ^ bits[0]).tobytes() if distinct else column, (column, bits))
    stacked = np.array([bits for _, bits in kept.values()], dtype=bool).reshape(len(kept), len(table))
    return [column for column, _ in kept.values()], stacked.T


def covered(bits: Bits, literals: tuple[Literal, ...]) -> Bits:
    rows = np.ones(len(bits), dtype=bool)
    for column, truth in literals:
        rows &= bits[:, column] == truth
    return rows
