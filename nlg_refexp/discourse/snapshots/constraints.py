"""Running requests as JSON. Each typed part is a list that starts with the name of its type, so nothing is lost."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from datetime import date, datetime
from typing import Any

from nlg_refexp.discourse.requests import RunningRequest, Wish
from nlg_refexp.meaning.constraints import AllOf, AnyOf, Compare, HasWords, Is, Not
from nlg_refexp.meaning.values import Clock, Measure, Money

_RECORDS: dict[str, Any] = {
    record.__name__: record
    for record in (RunningRequest, Wish, Is, Compare, HasWords, Not, AnyOf, AllOf, Money, Measure, Clock)
}
_COLLECTIONS: dict[str, Any] = {"tuple": tuple, "frozenset": frozenset}
_MOMENTS: dict[str, Any] = {"date": date, "datetime": datetime}


def tagged(part: Any) -> Any:
    """
    >>> tagged(Compare("price", "<", Money(80)))
    ['Compare', 'price', '<', ['Money', 80, None, None, None]]
    """
    if part is None or isinstance(part, str):
        return part
    name = type(part).__name__
    if is_dataclass(part):
        return [name, *(tagged(getattr(part, field.name)) for field in fields(part))]
    if name in _COLLECTIONS:
        return [name, *map(tagged, sorted(part) if name == "frozenset" else part)]
    return [name, part.isoformat()] if name in _MOMENTS else part


def untagged(data: Any, others: Mapping[str, Any] | None = None) -> Any:
    """`others` are more dataclasses that the data may hold, by name."""
    if not isinstance(data, list):
        return data
    name, *parts = data
    if name in _MOMENTS:
        return _MOMENTS[name].fromisoformat(*parts)
    revived = [untagged(part, others) for part in parts]
    if name in _COLLECTIONS:
        return _COLLECTIONS[name](revived)
    return (others[name] if others and name in others else _RECORDS[name])(*revived)
