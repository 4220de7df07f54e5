"""Comparing prices that pay for different periods or amounts."""

import re
from functools import lru_cache

from nlg_refexp.schema import units

_DAYS = {"night": 1, "day": 1, "week": 7, "fortnight": 14, "month": 364 / 12, "quarter": 91, "year": 364}  # 52 weeks
_COUNTED = re.compile(r"([1-9]\d*(?:\.\d+)?)? ?([a-z]+?)s?")


@lru_cache(maxsize=1024)
def extent(period: str | None) -> tuple[float, str] | None:
    """How much a price pays for, and of what. None for a period that converts to no other, such as "person".

    >>> extent("2 weeks"), extent("person")
    ((14.0, 'days'), None)
    """
    match = _COUNTED.fullmatch(period or "")
    if match is None:
        return None
    count, unit = float(match[1] or 1), match[2]
    if unit in _DAYS:
        return count * _DAYS[unit], "days"
    return (count * units.SIZE[unit], units.DIMENSION[unit]) if unit in units.SIZE else None


def at_rate(amount: float, period: str | None, target: str | None) -> float | None:
    """What `amount` for each `period` comes to for each `target`.

    >>> at_rate(300, "week", "month"), at_rate(2.9, "100g", "kg"), at_rate(5, "person", "month")
    (1300.0, 29.0, None)
    """
    if target is None or target == period:
        return amount
    own, wanted = extent(period), extent(target)
    return round(amount * wanted[0] / own[0], 6) if own and wanted and own[1] == wanted[1] else None
