"""When two values of an attribute are the same, and which of them is more."""

import re
from collections.abc import Hashable
from datetime import date, datetime
from functools import lru_cache
from typing import NamedTuple

from nlg_refexp.meaning.rates import at_rate
from nlg_refexp.meaning.values import Clock, Measure, Money, Scalar, Value, parts_of
from nlg_refexp.schema import units
from nlg_refexp.schema.domain import Attribute, Domain

Key = Hashable  # equal for two values that a listener takes for the same

_NUMERAL = re.compile(r"-?(0|[1-9]\d{0,14})(\.\d+)?")
_PURPOSE = re.compile(r" for |(?:(?<=\bcover)|(?<=\bcase)|(?<=\bbox)) (?=\d)")  # "cover 2-seat sofa"
_VALUES_REMEMBERED = 8192  # for each attribute
_LONGEST_BROADER_TERM = 4  # words


class KindOf(NamedTuple):
    """The key of a broader value: a "light blue" thing is a kind of "blue" one."""

    key: Key


class Scale(NamedTuple):
    """What magnitudes are measured on. Values on different scales can't be compared."""

    kind: str  # "number", "money", "clock", "date", "moment", or the symbol of a unit
    currency: str | None = None  # None for any
    period: str | None = None


def _minutes(moment: datetime) -> int:
    return moment.hour * 60 + moment.minute


class ValueKeys:
    """Keys and magnitudes for one attribute's values."""

    def __init__(self, attribute: Attribute) -> None:
        self._attribute = attribute
        self._has_broader_terms = attribute.role in ("head", "modifier") and not attribute.proper
        remembered = lru_cache(maxsize=_VALUES_REMEMBERED, typed=True)
        self.claims = remembered(self._claims)
        self.ways_to_have = remembered(self._ways_to_have)
        self.answers_to = remembered(self._answers_to)

    def _typed(self, value: Scalar) -> Scalar:
        """A bare number is in the attribute's own terms. A column that is never said keeps its numbers as text."""
        if isinstance(value, str) and _NUMERAL.fullmatch(value):
            value = float(value)
        if isinstance(value, bool) or not isinstance(value, int | float):
            return value
        if self._attribute.role == "money":
            return Money(value)
        return Measure(value, self._attribute.unit) if self._attribute.unit else value

    def key(self, value: Scalar) -> Key:
        match value := self._typed(value):
            case str():
                return self._attribute.folded(value)
            case bool():
                return "yes" if value else "no"
            case Money():
                return round(value.amount, 6), value.currency, value.period, value.most
            case Measure():
                return round(value.amount * units.SIZE[value.unit], 9), units.DIMENSION[value.unit]
            case Clock():
                return "clock", value.minutes
        return value

    def _claims(self, value: Value) -> tuple[Key, ...]:
        """All that saying `value` claims of an item."""
        return tuple(map(self.key, parts_of(value)))

    def _ways_to_have(self, value: Value, strictly: bool) -> tuple[tuple[Key, ...], ...]:
        """For each claim, the keys of which an item must answer to one."""
        has_kinds = self._has_broader_terms and not strictly
        return tuple((key, KindOf(key)) if has_kinds else (key,) for key in self.claims(value))

    def _vaguer(self, value: Scalar) -> list[Scalar]:
        """The same value with something left unsaid."""
        match value := self._typed(value):
            case Money(amount, currency, period):
                return [
                    Money(amount),
                    Money(amount, currency),
                    Money(amount, None, period),
                    Money(amount, currency, period),
                ]
            case Measure() if not self._attribute.unit:
                return [value.amount]
            case Clock():
                return list(value.readings)
            case datetime():
                return [value.date(), Clock(_minutes(value))]
        return []

    def broader_terms(self, value: Scalar) -> list[str]:
        """Those that its noun ends in: "table" for "dining table", and "cover" for "cover for stool"."""
        if not (self._has_broader_terms and isinstance(value, str)):
            return []
        terms = []
        for text in dict.fromkeys([self._attribute.folded(value), value]):
            words = _PURPOSE.split(text)[0].split()
            terms += [" ".join(words[start:]) for start in range(len(words))[-_LONGEST_BROADER_TERM:]]
            terms = [term for term in terms if term != text]
        return terms

    def _answers_to(self, value: Value) -> frozenset[Key]:
        """Every key that is true of an item with `value`."""
        keys: set[Key] = set()
        for part in parts_of(value):
            keys.update(map(self.key, [part, *self._vaguer(part)]))
            keys.update(KindOf(self.key(term)) for term in self.broader_terms(part))
        return frozenset(keys)

    def gist(self, value: Value) -> Key | None:
        """For a price or a name, the `gist_of_key` of every key that it answers to. None for any other value."""
        if isinstance(value, Money):
            return round(value.amount, 6)
        if self._attribute.role == "name" and isinstance(value, str) and not _NUMERAL.fullmatch(value):
            return self._attribute.folded(value)
        return None

    def scale_of(self, value: Value) -> Scale | None:
        """None for a value that has no order, such as a color."""
        match value if isinstance(value, tuple) else self._typed(value):
            case bool():
                return None
            case Money(_, currency, period):
                return Scale("money", currency, period)
            case Measure(_, unit):
                return Scale(unit)
            case Clock():
                return Scale("clock")
            case datetime():
                return Scale("moment")
            case date():
                return Scale("date")
            case int() | float():
                return Scale("number")
        return None

    def magnitude(self, value: Value, scale: Scale) -> float | None:
        """Where `value` stands on `scale`, or None if it isn't on it."""
        typed = value if isinstance(value, (Money, tuple)) else self._typed(value)
        if isinstance(typed, Money):
            is_on_scale = scale.kind == "money" and scale.currency in (None, typed.currency)
            return at_rate(typed.amount, typed.period, scale.period) if is_on_scale else None
        match typed, scale.kind:
            case Measure(amount, _), "number":
                return amount
            case Measure(amount, unit), target if target in units.SIZE:
                return units.converted(amount, unit, target)
            case Clock(minutes), "clock":
                return minutes
            case (int() | float()) as number, "number" if not isinstance(number, bool):
                return number
            case date() as day, kind:
                return _on_calendar(day, kind)
        return None


def gist_of_key(key: Key) -> Key:
    return key[0] if isinstance(key, tuple) else key


def _on_calendar(day: date, kind: str) -> float | None:
    if kind == "date":
        return day.toordinal()
    if not isinstance(day, datetime):
        return None
    return {"clock": _minutes(day), "moment": day.toordinal() * 24 * 60 + _minutes(day)}.get(kind)


@lru_cache(maxsize=64)
def keys_for(domain: Domain) -> dict[str, ValueKeys]:
    """By attribute. All conversations in a domain share them."""
    return {name: ValueKeys(attribute) for name, attribute in domain.attributes.items()}
