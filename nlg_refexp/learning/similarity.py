"""How alike two sets of attributes are. Two empty sets agree."""

from collections.abc import Set


def dice(first: Set[str], second: Set[str]) -> float:
    """
    >>> dice({"type", "color"}, {"type", "color", "size"})
    0.8
    """
    return 2 * len(first & second) / (len(first) + len(second)) if first or second else 1.0


def masi(first: Set[str], second: Set[str]) -> float:
    """Passonneau's measure: Jaccard's, times 2/3 if one set holds the other and 1/3 if they only overlap.

    >>> round(masi({"type"}, {"type", "color"}), 3), round(masi({"type", "size"}, {"type", "color"}), 3)
    (0.333, 0.111)
    """
    if first == second:
        return 1.0
    return len(first & second) / len(first | second) * (2 / 3 if first < second or second < first else 1 / 3)
