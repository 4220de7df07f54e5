"""Wording one attribute's value."""

import re
from collections.abc import Sequence
from datetime import date, datetime
from functools import lru_cache
from math import inf

from nlg_refexp.english import cells
from nlg_refexp.english.wording import names
from nlg_refexp.english.words import ENGLISH, article, is_category, join, with_capitals
from nlg_refexp.meaning.phrase import Direction
from nlg_refexp.meaning.values import Clock, Measure, Money, Scalar, Value, plain
from nlg_refexp.schema.domain import KRONA, Attribute, Domain, words_of

FREE: str = ENGLISH["free"][0]
# A proper value in one of these wordings is the name of a place, a person, a brand or a day.
_NAMING = (None, "from {}", "to {}", "in {}", "at {}", "by {}", "on {}", "via {}", "near {}")
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d\d?(?!\d))")
_USUAL_SYMBOLS = {"USD": "$", "EUR": "€", "GBP": "£"}  # Babel takes a tenth of the start-up time to load its own
PORTIONS = frozenset(ENGLISH["portions"])
_PERIOD_WORDS = {cells.period(words): words for words in cells.PERIODS.values()}


@lru_cache(maxsize=256)
def _currency_style(currency: str) -> tuple[str, int]:
    """Its symbol, and its number of decimals."""
    if currency in _USUAL_SYMBOLS:
        return _USUAL_SYMBOLS[currency], 2
    from babel.numbers import get_currency_precision, get_currency_symbol

    symbol = get_currency_symbol(currency, "en_US")
    return symbol + " " * symbol[-1].isalpha(), get_currency_precision(currency)


@lru_cache(maxsize=4096)
def money(amount: float, currency: str | None) -> str:
    """
    >>> money(1200.5, "USD"), money(80, "EUR"), money(90, "CHF"), money(265, None)
    ('$1,200.50', '€80', 'CHF 90', '265')
    """
    symbol, digits = _currency_style(currency) if currency else ("", 2)
    if amount == int(amount):
        digits = 0
    else:  # a rate of $0.004 is not $0.00
        digits = next((d for d in range(max(digits, 2), 6) if abs(round(amount, d) - amount) < 1e-9), 6)
    sign = "-" if amount < 0 else ""
    number = f"{abs(amount):,.{digits}f}"
    return f"{sign}{number} {KRONA}" if currency == KRONA else f"{sign}{symbol}{number}"


def price_text(attribute: Attribute, price: Money) -> str:
    if not price.amount:
        return FREE
    amount = money(price.amount, price.currency)
    if price.most is not None:
        amount = f"from {amount}" if price.most == inf else f"{amount} to {money(price.most, price.currency)}"
    if price.period is None:
        return amount
    is_usual = price.period == cells.period(attribute.per)
    return f"{amount} {attribute.per if is_usual else _PERIOD_WORDS.get(price.period, f'per {price.period}')}"


def _clock(time: Clock) -> str:
    hour, minute = divmod(time.minutes, 60)
    said = f"{hour % 12 or 12}:{minute:02}"
    return f"{said} {'am' if hour % 24 < 12 else 'pm'}" if time.half_is_known else said


def _date(day: date) -> str:
    said = f"{ENGLISH['months'][day.month - 1]} {day.day}, {day.year}"
    if not isinstance(day, datetime):
        return said
    said += f" at {_clock(Clock(day.hour * 60 + day.minute))}"
    return f"{said} UTC" if day.tzinfo else said


def _text(attribute: Attribute, text: str) -> str:
    if attribute.role == "name":
        return names.as_said(text)
    is_name = attribute.proper and attribute.role != "head" and attribute.after in _NAMING and not attribute.before
    return with_capitals(text) if is_name else text


def _scalar(attribute: Attribute, value: Scalar) -> str:
    match value:
        case str():
            return _text(attribute, value)
        case bool():
            return "yes" if value else "no"
        case int() | float():
            return f"{value:,}" if abs(value) >= 10_000 else str(value)
        case Money():
            return price_text(attribute, value)
        case Measure():
            return _DECIMAL_COMMA.sub(".", str(value))
        case Clock():
            return _clock(value)
        case date():
            return _date(value)
    return str(value)


def bare(attribute: Attribute, value: Value) -> str:
    """The value alone, as a sentence would state it: "red", "$120 a night", "7:30 pm"."""
    if isinstance(value, tuple):
        return join([_scalar(attribute, part) for part in value])
    return _scalar(attribute, value)


def for_each(attribute: Attribute, value: Value) -> str:
    """The value as stated of several things. A price is that of each, unless it is nothing or says what it is per."""
    text = bare(attribute, value)
    return f"{text} each" if isinstance(value, Money) and value.amount and " per " not in text else text


def comparative(attribute: Attribute, direction: Direction) -> str | None:
    """The domain's word for less or more of an attribute, or "cheaper" and "more expensive" for a price."""
    own = attribute.less if direction == "less" else attribute.more
    is_price = attribute.role == "money" and not attribute.after
    return own or (ENGLISH["comparatives"][direction] if is_price else None)


@lru_cache(maxsize=4096)
def fill(wording: str, text: str) -> str:
    """Put `text` in the gap of a wording. Words that it already has are not doubled, and an article is mended.

    >>> [fill("with a {} view", text) for text in ("ocean", "sea view", "no view")]
    ['with an ocean view', 'with a sea view', 'with no view']
    """
    before, _, after = wording.partition("{}")
    lower, (start, _, last) = text.lower(), before.rstrip().rpartition(" ")
    first = lower.partition(" ")[0]
    if after and lower.endswith((after.lower(), f"{after.lower()}s")):
        after = ""
    if before.endswith(" ") and (first == last or (last in ("a", "the") and first in ("no", "an", "the"))):
        before = f"{start} ".lstrip()
    elif last == "a" and before.endswith(" "):
        before = f"{start} {article(text)} ".lstrip()
    return before + text + after


def _own_wording(attribute: Attribute, value: Scalar) -> str | None:
    """The domain's exception for this value, listed under how it is said or how it is written."""
    words = attribute.words
    if not words:
        return None
    said = _scalar(attribute, value)
    return words.get(said) or words.get(str(plain(value))) or words.get(attribute.canonical.get(said.casefold(), ""))


def worded(attribute: Attribute, value: Value) -> str:
    """The value as part of a noun phrase: "red", "8-seat", "on the left"."""
    if isinstance(value, str) and not (attribute.words or attribute.proper or attribute.role == "name"):
        text = value  # most values, at a fraction of the cost
    elif isinstance(value, tuple):
        text = join([_own_wording(attribute, part) or _scalar(attribute, part) for part in value])
    elif own := _own_wording(attribute, value):
        return own
    else:
        text = _scalar(attribute, value)
    if attribute.role == "head" and not attribute.proper and is_category(text):
        return f"{text} item"
    wording = attribute.after or attribute.before
    return fill(wording, text) if wording else text


@lru_cache(maxsize=256)
def portion_attributes(domain: Domain) -> tuple[str, ...]:
    """Those that may hold a size such as "slice", which is no adjective: "a slice of cake"."""
    sizes = [name for name in domain.sayable if words_of(name) in ENGLISH["portion_columns"]]
    return tuple(name for name in sizes if domain.attributes[name].after is None)


def spelled_out(name: str, attribute: Attribute, value: Value) -> tuple[str, bool]:
    """The value in words that name its attribute, as "orange-flavored" does, and whether they follow the noun."""
    for entry in ENGLISH["spelled_out"]:
        if match := re.fullmatch(entry["names"], words_of(name)):
            wording = match.expand(entry.get("after") or entry["before"])
            return wording.replace("{}", bare(attribute, value)), "after" in entry
    raise AssertionError("the last entry fits any attribute")


def either(choices: Sequence[str]) -> str:
    """
    >>> either(["without a logo", "with a logo"]), either(["red", "blue"])
    ('with or without a logo', 'red or blue')
    """
    first, *others = sorted(choices)
    if first.startswith("with ") and others == [first.replace("with", "without", 1)]:
        return f"with or {others[0]}"
    return join(choices, "or")


def reads_as_option(attribute: Attribute, value: Value) -> bool:
    """Whether it can be one of `options`. "In red" is English, but "in waterproof" and "in Nike" are not."""
    if isinstance(value, tuple):
        return False
    if attribute.after is not None or attribute.role == "time":
        return True
    return isinstance(value, str) and not (attribute.proper or value in PORTIONS) and worded(attribute, value) == value


def options(attribute: Attribute, choices: Sequence[Value]) -> str:
    """Values to choose among, as they follow a noun: "in red or blue", "in size 8, 9 or 10", "at 7:00 or 8:00"."""
    each = [worded(attribute, choice) for choice in choices]
    if attribute.after is None:
        return f"{'at' if attribute.role == 'time' else 'in'} {either(each)}"
    alone = [bare(attribute, choice) for choice in choices]
    is_regular = each == [attribute.after.replace("{}", text) for text in alone]
    return attribute.after.replace("{}", either(alone)) if is_regular else either(each)
