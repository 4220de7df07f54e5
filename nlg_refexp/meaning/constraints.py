"""What can be asked of an item's values. An unknown value meets no constraint, not even a negated one."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from nlg_refexp.meaning.values import Scalar, Value

Order = Literal["<", "<=", ">", ">="]
ORDERS: dict[Order, Callable[[Any, Any], Any]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_OPPOSITES: dict[Order, Order] = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}


@dataclass(frozen=True, slots=True)
class Is:
    """The item has this value, or each of these. Unless `strictly`, a "light blue" thing is "blue" too."""

    attribute: str
    value: Value
    strictly: bool = False


@dataclass(frozen=True, slots=True)
class Compare:
    attribute: str
    order: Order
    bound: Scalar


@dataclass(frozen=True, slots=True)
class HasWords:
    """Each of these words stands in the value, in any order and in either number."""

    attribute: str
    words: str


@dataclass(frozen=True, slots=True)
class Not:
    denied: "Constraint"


@dataclass(frozen=True, slots=True)
class AnyOf:
    options: "tuple[Constraint, ...]"


@dataclass(frozen=True, slots=True)
class AllOf:
    """Needed only inside `Not` and `AnyOf`, as for "not between 5 and 7"."""

    parts: "tuple[Constraint, ...]"


Constraint = Is | Compare | HasWords | Not | AnyOf | AllOf


def any_of(options: list[Constraint]) -> Constraint:
    flat = [inner for option in options for inner in (option.options if isinstance(option, AnyOf) else (option,))]
    distinct = tuple(dict.fromkeys(flat))
    return distinct[0] if len(distinct) == 1 else AnyOf(distinct)


def all_of(parts: list[Constraint]) -> Constraint:
    return parts[0] if len(parts) == 1 else AllOf(tuple(parts))


def negated(constraint: Constraint) -> Constraint:
    """The opposite, in its simplest form.

    >>> negated(Compare("price", ">", 200)), negated(Is("parking", True))
    (Compare(attribute='price', order='<=', bound=200), Is(attribute='parking', value=False, strictly=False))
    """
    match constraint:
        case Not(denied):
            return denied
        case Compare(attribute, order, bound):
            return Compare(attribute, _OPPOSITES[order], bound)
        case Is(attribute, bool() as flag):
            return Is(attribute, not flag)
    return Not(constraint)


def attributes_of(constraint: Constraint) -> tuple[str, ...]:
    match constraint:
        case Not(denied):
            return attributes_of(denied)
        case AnyOf(inner) | AllOf(inner):
            return tuple(dict.fromkeys(name for part in inner for name in attributes_of(part)))
    return (constraint.attribute,)
