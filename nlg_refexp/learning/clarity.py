"""Of conditions that fit the data about equally well, a rule should have the one that names its reason."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from nlg_refexp.learning.binarizing import Bits, Column, binarize

# Many other features give these away: an item that is new was also "last mentioned long ago".
_REASONS = ("introduced", "reference-relation", "sole-center", "asked-about", "asked-for", "breaks-request")
_OF_A_REASON, _OF_A_VALUE, _OF_A_THRESHOLD = 1.0, 0.96, 0.92


def clear_columns(table: pd.DataFrame, *, distinct: bool = True) -> tuple[list[Column], Bits]:
    """As `binarize`. Of columns that say the same, a reason is kept before a flag, and a flag before a threshold."""

    def rank(name: str) -> int:
        if name in _REASONS:
            return _REASONS.index(name) - len(_REASONS)
        return 1 if table[name].dtype.kind in "iuf" else 0

    return binarize(table[sorted(table.columns, key=rank)], distinct=distinct)


def clarity_of(columns: list[Column]) -> NDArray[np.float64]:
    """The share of its merit that a split on each column is credited with."""

    def clarity(column: Column) -> float:
        if column.feature in _REASONS:
            return _OF_A_REASON
        return _OF_A_THRESHOLD if column.operator == "<=" else _OF_A_VALUE

    return np.array([clarity(column) for column in columns])
