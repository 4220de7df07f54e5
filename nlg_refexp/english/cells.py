"""Values as people type them: numbers, prices, times and yes or no."""

import re
from collections.abc import Iterable
from datetime import datetime
from functools import cache
from typing import NamedTuple

from nlg_refexp.english.words import ENGLISH
from nlg_refexp.errors import RefexpError

UNKNOWN = frozenset(ENGLISH["unknown_values"])
FLAGS = {word: answer for answer in ("yes", "no") for word in ENGLISH[answer]}
CURRENCY_WORDS = {word: code for code, words in ENGLISH["currencies"].items() for word in words}
PERIODS: dict[str, str] = ENGLISH["periods"]

_NUMBER_STYLES = (  # a pattern, its grouping marks, its decimal mark
    (re.compile(r"\d+(\.\d+)?|\.\d+|\d(\.\d+)?[eE][+-](0?\d|1[0-6])"), "", "."),
    (re.compile(r"[1-9]\d{0,2}(,\d\d)*(,\d{3})+(\.\d+)?"), ",", "."),
    (re.compile(r"[1-9]\d{0,2}([ '’]\d{3})+(\.\d+)?"), " '’", "."),
    (re.compile(r"[1-9]\d{0,2}([ .]\d{3})+(,\d+)?|\d+,\d+"), " .", ","),
)
_DOUBTFUL = re.compile(r"(?<![\d.,])(?<!\d[ '’])([1-9]\d{0,2})([.,])(\d{3})(?![.,]?\d)")
_DECIMALS = re.compile(r"\d([.,])(?:\d\d?|\d{4,})(?![.,]?\d)|(?<!\d)0([.,])\d")
_DATE_AND_TIME = re.compile(r"(\d{4}[-/]\d\d[-/]\d\d)(?:[T ](\d\d:\d\d)(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?)?")
_PLAIN_PRICE = re.compile(r"([$€£]?)(\d{1,12}(?:\.\d\d?)?)")
_PRICE = re.compile(
    r"(-?)([^\d\s.,-]{0,4})\.??\s?(-?)(\.?\d(?:[\d.,'’ ]*\d)?)(?:[.,]-)?\s?([^\d\s/]*?)"
    r"(?:(?:\s?/\s?|\s(?:per|an?)\s)(\w+)|\seach)?"
)
_CLOCK = re.compile(r"(\d\d?)(?:[:.]([0-5]\d)(?::00)?)?(?: ?([ap])\.?m\.?)?", re.IGNORECASE)


class Price(NamedTuple):
    amount: int | float
    mark: str  # the currency as it was written, in lower case
    per: str | None


def tidy_number(number: int | float) -> int | float:
    return int(number) if number == int(number) else number


def number(text: str) -> int | float | None:
    """
    >>> [number(text) for text in ("1,200.50", "1.200,50", "9,5", "1 200", "nine")]
    [1200.5, 1200.5, 9.5, 1200, None]
    """
    if text.isdecimal() and len(text) < 19:
        return int(text)
    digits = text[1:] if text[:1] in ("-", "+") else text
    for pattern, grouping, decimal in _NUMBER_STYLES if len(text) < 19 else ():
        if pattern.fullmatch(digits):
            plain = digits.translate(str.maketrans(decimal, ".", grouping)) if grouping else digits
            return tidy_number(float(plain) * (-1 if text[0] == "-" else 1))
    return None


@cache
def _currency_codes() -> frozenset[str]:
    from babel.numbers import list_currencies

    return frozenset(list_currencies())


def currency(mark: str) -> str | None:
    """The ISO code for a symbol, a word or a code."""
    if not mark:
        return None
    return CURRENCY_WORDS.get(mark.lower()) or (mark.upper() if mark.upper() in _currency_codes() else None)


def price(text: str) -> Price | None:
    """
    >>> price("$1,200.50"), price("120 EUR per night")
    (Price(amount=1200.5, mark='$', per=None), Price(amount=120, mark='eur', per='a night'))
    """
    if plain := _PLAIN_PRICE.fullmatch(text):  # most prices, at a fraction of the cost
        return Price(tidy_number(float(plain[2])), plain[1], None)
    text = text.lower().replace("−", "-")
    if text in ENGLISH["free"]:
        return Price(0, "", None)
    if (amount := number(text)) is not None:
        return Price(amount, "", None)
    match = _PRICE.fullmatch(text) if len(text) < 50 else None
    if match is None:
        return None
    minus, before, inner_minus, digits, after, period = match.groups()
    amount = number((minus or inner_minus) + digits)
    if amount is None or (before and not currency(before)) or (after and not currency(after)):
        return None
    if period and period not in PERIODS:
        return None
    return Price(amount, after or before, PERIODS.get(period))


def decimal_mark(texts: Iterable[str]) -> str | None:
    """The decimal mark of a column that holds a number such as 1.250, if its other numbers show it.

    >>> decimal_mark(["1.250", "9,50"]), decimal_mark(["1.250", "9.50"]), decimal_mark(["1.250", "9"])
    (',', '.', None)
    """
    column = "\n".join(texts)
    marks = {after_digit or after_zero for after_digit, after_zero in _DECIMALS.findall(column)}
    if len(marks) != 1:
        return None
    return "," if "," in marks else "." if any(m == "." for _, m, _ in _DOUBTFUL.findall(column)) else None


def settled(text: str, mark: str | None) -> str | None:
    """`text` with no doubt left about a number such as 1.250, or None if the decimal `mark` is needed and unknown."""
    match = _DOUBTFUL.search(text)
    if match is None or (match[2] == "," and mark != ","):
        return text
    whole, written, rest = match.groups()
    return mark and text.replace(match[0], f"{whole}.{rest}0" if written == mark else whole + rest)


def refuse_if_doubtful(text: str) -> None:
    if match := _DOUBTFUL.search(text):
        whole, _, rest = match.groups()
        raise RefexpError(
            f"{text!r} could mean {whole}{rest} or a little over {whole}; write {whole}{rest} or {whole}.{rest}0, "
            "or set the attribute's `decimal_mark`"
        )


def is_24_hour(text: str) -> bool:
    return bool(re.fullmatch(r"(0\d|1[3-9]|2[0-3]):\d\d(:00)?", text))


def clock(text: str, hours: int = 12) -> str | None:
    """A time of day as we say it. An hour from 1 to 12 with no other clue gets no "am" or "pm".

    >>> [clock(text) for text in ("19:30", "7:30PM", "09:00", "10:15", "7")]
    ['7:30 pm', '7:30 pm', '9:00 am', '10:15', None]
    """
    match = _CLOCK.fullmatch(text)
    if match is None or not (match[3] or ":" in text) or int(match[1]) > 23:
        return None
    hour, half = int(match[1]), (match[3] or "").lower()
    if not half and (hours == 24 or hour > 12 or match[1][0] == "0"):
        half = "p" if hour >= 12 else "a"
    return f"{hour % 12 or 12}:{match[2] or '00'}" + (f" {half}m" if half else "")


def iso_date(text: str) -> str | None:
    """A date, with its time of day if it has one. A time with an offset is local, and so is said as it stands.

    >>> iso_date("2027-03-04"), iso_date("2027-03-04T12:30:00Z")
    ('March 4, 2027', 'March 4, 2027 at 12:30 pm UTC')
    """
    match = _DATE_AND_TIME.fullmatch(text)
    if match is None:
        return None
    try:
        moment = datetime.fromisoformat(f"{match[1].replace('/', '-')} {match[2] or '00:00'}")
    except ValueError:
        return None
    day = f"{ENGLISH['months'][moment.month - 1]} {moment.day}, {moment.year}"
    if not match[3] and moment.hour == moment.minute == 0:  # as a spreadsheet writes a plain date
        return day
    time = clock(f"{match[2]} {'am' if moment.hour < 12 else 'pm'}")
    return f"{day} at {time}" + " UTC" * (match[3] in ("Z", "+00:00"))
