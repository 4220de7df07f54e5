"""A researcher's own features. They are code, so a model file only names them, and whoever loads it supplies them."""

import re
from collections.abc import Collection, Iterable
from functools import partial
from numbers import Real
from typing import Any

from nlg_refexp.errors import RefexpError, unknown
from nlg_refexp.generation.features.referent import Feature, Referent
from nlg_refexp.meaning.values import Measure, Money

_TYPES: dict[str, type] = {"flag": bool, "number": Real, "symbol": str, "set": frozenset}


def _value(feature: Feature, referent: Referent) -> Any:
    value, expected = feature.compute(referent), _TYPES[feature.kind]
    if feature.kind == "number" and isinstance(value, Money | Measure):
        return value.amount
    if not isinstance(value, expected):
        raise RefexpError(f"the {feature.kind} {feature.name!r} gave {value!r:.60}, and not a {expected.__name__}")
    return value


def checked(own: Iterable[Feature], taken: Collection[str]) -> dict[str, Feature]:
    """The features by name, each refusing a value that is not of its kind. `taken` holds the built-in names."""
    found = {}
    for feature in own:
        if feature.kind not in _TYPES:
            raise unknown("kind of feature", feature.kind, _TYPES)
        if not re.fullmatch(r"\S+", feature.name):
            raise RefexpError(f"a feature's name is one word, such as 'is-cheap', and not {feature.name!r}")
        if feature.name in taken or feature.name in found:
            raise RefexpError(f"there is already a feature named {feature.name!r}")
        found[feature.name] = feature._replace(compute=partial(_value, feature))
    return found
