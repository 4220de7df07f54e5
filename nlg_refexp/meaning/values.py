"""The values that an attribute can have. They become English only when they are said."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from math import inf
from typing import Any

from nlg_refexp.schema.dialogue import Utterance

MINUTES_IN_HALF_A_DAY = 12 * 60


def _digits(amount: float) -> str:
    digits = str(amount)
    return f"{digits}0" if len(digits.partition(".")[2]) == 3 else digits  # "1.125" could be a thousand and more


@dataclass(frozen=True, slots=True)
class Money:
    """
    >>> str(Money(120.5, "EUR", "night")), str(Money(80))
    ('120.5 EUR per night', '80')
    >>> str(Money(80, "EUR", most=120)), str(Money(95, most=inf))
    ('80 to 120 EUR', 'from 95')
    """

    amount: int | float
    currency: str | None = None  # an ISO code
    period: str | None = None  # what the amount pays for: "night", "person"
    most: int | float | None = None  # where `amount` is only the least; infinite for "from £95"

    def __str__(self) -> str:
        amount = _digits(self.amount)
        if self.most is not None:
            amount = f"from {amount}" if self.most == inf else f"{amount} to {_digits(self.most)}"
        return " ".join(filter(None, [amount, self.currency, self.period and f"per {self.period}"]))


@dataclass(frozen=True, slots=True)
class Measure:
    """A number with its unit, as in "16GB"."""

    amount: int | float
    unit: str  # a symbol in `schema.units`
    written: str = field(default="", compare=False)  # as the catalogue has it

    def __str__(self) -> str:
        return self.written or f"{self.amount} {self.unit}"


@dataclass(frozen=True, slots=True)
class Clock:
    """A time of day. A timetable may run on past 24:00.

    >>> str(Clock(19 * 60 + 30)), str(Clock(7 * 60)), str(Clock(7 * 60, half_is_known=False))
    ('19:30', '07:00', '7:00')
    """

    minutes: int
    half_is_known: bool = True  # false for a "7:30" that may be morning or evening

    def __str__(self) -> str:
        hour, minute = divmod(self.minutes, 60)
        return f"{hour:02}:{minute:02}" if self.half_is_known else f"{hour}:{minute:02}"

    @property
    def readings(self) -> tuple["Clock", ...]:
        """The times that it may stand for."""
        if self.half_is_known:
            return (self,)
        morning = self.minutes % MINUTES_IN_HALF_A_DAY
        return Clock(morning), Clock(morning + MINUTES_IN_HALF_A_DAY)


Scalar = str | bool | int | float | Money | Measure | Clock | date  # a `datetime` is a `date` too
Value = Scalar | tuple[Scalar, ...]
Item = dict[str, Value]


def parts_of(value: Value) -> tuple[Scalar, ...]:
    return value if isinstance(value, tuple) else (value,)


def plain(value: Value) -> Any:
    """A value as JSON holds it in a constraint: a price is a bare number, a time "19:30", a date "2027-03-04"."""
    match value:
        case tuple():
            return [plain(part) for part in value]
        case Money():
            return value.amount
        case Measure():
            return str(value)
        case Clock():
            return str(Clock(value.minutes))
        case datetime():
            return value.isoformat(timespec="minutes")
        case date():
            return value.isoformat()
    return value


def plain_item(values: Mapping[str, Value]) -> dict[str, Any]:
    return {name: plain(value) for name, value in values.items()}


def written(value: Value | None) -> Any:
    """A value as a file or a tracker holds it. Read back as a catalogue's cell, it is the same value."""
    match value:
        case tuple():
            return [written(part) for part in value]
        case Money() if value.currency or value.period or value.most:
            return str(value)
        case Clock() if value.half_is_known and 10 * 60 <= value.minutes < 13 * 60:
            return f"{value} {'am' if value.minutes < MINUTES_IN_HALF_A_DAY else 'pm'}"  # "10:15" could be either
        case Clock():
            return str(value)
        case None:
            return None
    return plain(value)


def written_item(values: Mapping[str, Value | None]) -> dict[str, Any]:
    return {name: written(value) for name, value in values.items()}


def as_written(utterance: Utterance) -> Utterance:
    """The utterance with the values that it shows and updates as a dialogue file holds them."""
    parts = {"shows": utterance.shows, "updates": utterance.updates}
    changes = {
        key: {item: written_item(values) for item, values in part.items()} for key, part in parts.items() if part
    }
    return utterance.model_copy(update=changes) if changes else utterance
