"""Units of measurement, by symbol: what each measures, and its size in the first unit of that dimension."""

_SIZES: dict[str, dict[str, float]] = {
    "length": {"m": 1, "mm": 0.001, "cm": 0.01, "km": 1000, "in": 0.0254, "ft": 0.3048, "yd": 0.9144, "mi": 1609.344},
    "area": {"m2": 1, "ft2": 0.09290304},
    "mass": {"kg": 1, "mg": 1e-6, "g": 0.001, "oz": 0.028349523125, "lb": 0.45359237},
    "volume": {"l": 1, "ml": 0.001, "cl": 0.01, "floz": 0.0295735295625, "gal": 3.785411784},
    "data": {"GB": 1, "MB": 0.001, "TB": 1000},
    "duration": {"min": 1, "h": 60, "day": 1440, "night": 1440, "week": 10_080, "month": 43_830, "year": 525_960},
    "power": {"W": 1, "kW": 1000, "hp": 745.7},
    "frequency": {"Hz": 1, "MHz": 1e6, "GHz": 1e9},
    "charge": {"mAh": 1},
    "voltage": {"V": 1},
    "share": {"%": 1},
}
DIMENSION = {symbol: dimension for dimension, sizes in _SIZES.items() for symbol in sizes}
SIZE = {symbol: size for sizes in _SIZES.values() for symbol, size in sizes.items()}


def converted(amount: float, unit: str, target: str) -> float | None:
    """`amount` in the `target` unit, or None if that measures something else.

    >>> converted(1.5, "m", "cm"), converted(1, "kg", "cm")
    (150.0, None)
    """
    if unit == target:
        return amount
    return round(amount * SIZE[unit] / SIZE[target], 6) if DIMENSION[unit] == DIMENSION[target] else None
