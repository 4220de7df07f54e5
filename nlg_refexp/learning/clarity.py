"""Of conditions that fit the data about equally well, a rule should have the one that names its reason."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from nlg_refexp.learning.binarizing import BinaryColumn, Bits, binarize

# Many other features give these away: an item that is new was also "last mentioned long ago".
_REASONS = ("introduced", "reference-relation", "sole-center", "asked-about", "asked-for", "breaks-request")
_WITHOUT_A_REASON = 0.92


def clear_columns(table: pd.DataFrame, *, distinct: bool = True) -> tuple[list[BinaryColumn], Bits]:
    """As `binarize`, with the reasons first. Of columns that say the same, the first is the one that a rule gets."""
    reasons = [name for name in _REASONS if name in table]
    return binarize(table[[*reasons, *(name for name in table if name not in reasons)]], distinct=distinct)


def clarity_of(columns: list[BinaryColumn]) -> NDArray[np.float64]:
    """The share of its merit that a split on each column is credited with."""
    return np.array([1.0 if column.feature in _REASONS else _WITHOUT_A_REASON for column in columns])
