"""Constraints as plain data, `{attribute, op, value}`, to typed ones and back."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from nlg_refexp.catalog.cell_values import Amount, as_it_stands, tidy, typed_part
from nlg_refexp.english import cells
from nlg_refexp.english.names import words_of_name
from nlg_refexp.errors import RefexpError, located, unknown
from nlg_refexp.meaning.constraints import ORDERS, AllOf, AnyOf, Compare, Constraint, HasWords, Is, Not, negated
from nlg_refexp.meaning.keys import keys_for
from nlg_refexp.meaning.values import Clock, Measure, Money, Scalar, parts_of, plain
from nlg_refexp.schema import units
from nlg_refexp.schema.domain import Attribute, Domain

Plain = dict[str, Any]

OPS = ("=", "!=", *ORDERS, "in", "has")
_KEYS = ("attribute", "op", "value", "currency", "per")


def _money(price: Amount, given: Mapping[str, Any]) -> Money:
    mark = str(given.get("currency") or price.mark)
    if mark and not cells.currency(mark):
        raise RefexpError(f"{mark!r:.60} is not a currency; use a code such as EUR")
    return Money(price.amount, cells.currency(mark), cells.period(given.get("per")) or price.period)


def _value(attribute: Attribute, raw: Any, given: Mapping[str, Any]) -> Scalar:
    cell = as_it_stands(raw) if not isinstance(raw, str) else raw
    if cell is None or isinstance(cell, tuple) or (cell := tidy(cell)) is None:
        hint = "; use `in` for a list" if isinstance(raw, list | tuple) else ""
        raise RefexpError(f"{raw!r:.60} is not a value{hint}")
    if attribute.role == "time" and isinstance(cell, int | float):
        raise RefexpError(f"{raw!r:.60} is not a time or a date; write '19:30' or '2027-03-04'")
    value = typed_part(attribute, cell)
    if isinstance(value, Amount):
        return _money(value, given)
    if "currency" in given or "per" in given:
        raise RefexpError("only money has a `currency` or a `per`")
    return replace(value, half_is_known=True) if isinstance(value, Clock) else value


def _constraint(domain: Domain, given: Any) -> Constraint:
    if not isinstance(given, Mapping):
        raise RefexpError(f"expected a mapping with `attribute`, `op` and `value`; found {given!r:.60}")
    for key in given:
        if key not in _KEYS:
            raise unknown("key", key, _KEYS)
    if missing := [key for key in _KEYS[:3] if key not in given]:
        raise RefexpError(f"the key {missing[0]!r} is missing")
    name, op, raw = domain.attribute_name(str(given["attribute"])), given["op"], given["value"]
    if op not in OPS:
        raise RefexpError(f"unknown op {op!r:.60}; choose from {', '.join(OPS)}")
    with located(name):
        return _built(domain, name, op, raw, given)


def _built(domain: Domain, name: str, op: Any, raw: Any, given: Mapping[str, Any]) -> Constraint:
    attribute = domain.attributes[name]
    if op == "has":
        words = " ".join(map(str, raw)) if isinstance(raw, list | tuple) else raw
        if not isinstance(words, str) or not words_of_name(words):
            raise RefexpError(f"`has` takes words; found {raw!r:.60}")
        return HasWords(name, words)
    if op == "in":
        if not isinstance(raw, list | tuple | set | frozenset):
            raise RefexpError(f"`in` takes a list; found {raw!r:.60}")
        return AnyOf(tuple(Is(name, _value(attribute, each, given), strictly=True) for each in raw))
    value = _value(attribute, raw, given)
    if op not in ORDERS:
        equal = Is(name, value, strictly=True)
        return equal if op == "=" else Not(equal)
    if keys_for(domain)[name].scale_of(value) is None:
        raise RefexpError(
            f"`{op}` takes a number, a time such as '19:30' or a date such as '2027-03-04'; found {raw!r:.60}"
        )
    return Compare(name, op, value)


def from_plain(domain: Domain, constraints: Any) -> list[Constraint]:
    if isinstance(constraints, str | Mapping) or not isinstance(constraints, Iterable):
        raise RefexpError("constraints are a list, as in [{'attribute': 'color', 'op': '=', 'value': 'red'}]")
    found = []
    for number, given in enumerate(constraints):
        with located(f"constraints[{number}]"):
            found.append(given if isinstance(given, Constraint) else _constraint(domain, given))
    return found


def _plain(domain: Domain, name: str, op: str, values: list[Scalar]) -> Plain:
    unit, first = domain.attributes[name].unit, values[0]
    written = []
    for value in values:
        amount = units.converted(value.amount, value.unit, unit) if unit and isinstance(value, Measure) else None
        written.append(plain(value) if amount is None else cells.tidy_number(amount))
    data = {"attribute": name, "op": op, "value": written if op == "in" else written[0]}
    if isinstance(first, Money) and first.currency:
        data["currency"] = first.currency
    return data


def _alternatives(domain: Domain, options: tuple[Constraint, ...]) -> list[Plain]:
    """Plain data can give alternatives for one attribute only, so a word with several senses is given in its first."""
    first = options[0]
    if not isinstance(first, Is):
        return to_plain(domain, [first])
    alike = [option.value for option in options if isinstance(option, Is) and option.attribute == first.attribute]
    values = [part for value in alike for part in parts_of(value)]
    return [_plain(domain, first.attribute, "in" if len(values) > 1 else "=", values)]


def to_plain(domain: Domain, constraints: Iterable[Constraint]) -> list[Plain]:
    found: list[Plain] = []
    for constraint in constraints:
        match constraint:
            case Is(name, value):
                found += [_plain(domain, name, "=", [part]) for part in parts_of(value)]
            case Compare(name, order, bound):
                found.append(_plain(domain, name, order, [bound]))
            case HasWords(name, words):
                found.append({"attribute": name, "op": "has", "value": words})
            case AllOf(parts):
                found += to_plain(domain, parts)
            case AnyOf(options) if options:
                found += _alternatives(domain, options)
            case Not(Is(name, value)):
                found += [_plain(domain, name, "!=", [part]) for part in parts_of(value)]
            case Not(AnyOf(options)):
                found += to_plain(domain, map(negated, options))
    return [data for place, data in enumerate(found) if data not in found[:place]]
