"""Values as people type them: numbers, prices, times and yes or no."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date, datetime, timezone
from functools import cache
from math import inf
from typing import NamedTuple

from nlg_refexp.english.words import ENGLISH
from nlg_refexp.errors import RefexpError
from nlg_refexp.meaning.values import Clock, Measure
from nlg_refexp.storage.documents import read_document
from nlg_refexp.storage.resources import LANGUAGE

_PRICES = read_document(LANGUAGE / "prices.yaml")

UNKNOWN = frozenset(ENGLISH["unknown_values"])
FLAGS = {word: answer for answer in ("yes", "no") for word in ENGLISH[answer]}
CURRENCY_WORDS = {word: code for code, words in ENGLISH["currencies"].items() for word in words}
CURRENCY_NAMES: dict[str, str] = _PRICES["names"]
WORDS_THAT_ARE_CODES = frozenset(_PRICES["words_that_are_codes"])
SHARED_SYMBOLS: dict[str, list[str]] = ENGLISH["shared_symbols"] | _PRICES["shared_symbols"]
PERIODS: dict[str, str] = ENGLISH["periods"] | _PRICES["periods"]  # "nightly" to "a night", which is how we say it
UNITS: dict[str, str] = {word: symbol for symbol, words in ENGLISH["units"].items() for word in words}
MONTHS = {name.lower(): number for number, name in enumerate(ENGLISH["months"], 1)}

_MARKS = CURRENCY_WORDS | {mark: code for code, marks in _PRICES["marks"].items() for mark in marks}
MAGNITUDES: dict[str, int] = _PRICES["magnitudes"]
_NUMBER_STYLES = (  # a pattern, its grouping marks, its decimal mark
    (re.compile(r"\d+(\.\d+)?|\.\d+|\d(\.\d+)?[eE][+-](0?\d|1[0-6])"), "", "."),
    (re.compile(r"[1-9]\d{0,2}(,\d\d)*(,\d{3})+(\.\d+)?"), ",", "."),
    (re.compile(r"[1-9]\d{0,2}([ '’]\d{3})+(\.\d+)?"), " '’", "."),
    (re.compile(r"[1-9]\d{0,2}([ .]\d{3})+(,\d+)?|\d+,\d+|,\d\d"), " .", ","),
)
_DOUBTFUL = re.compile(r"(?<![\d.,])(?<!\d[ '’])([1-9]\d{0,2})([.,])(\d{3})(?![.,]?\d)")
_DECIMALS = re.compile(r"\d([.,])(?:\d\d?|\d{4,})(?![.,]?\d)|(?<!\d)0([.,])\d")
_DATE_AND_TIME = re.compile(r"(\d{4}[-/]\d\d[-/]\d\d)(?:[T ](\d\d:\d\d)(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?)?")
_SPOKEN_DATE = re.compile(r"([A-Za-z]{3,9}) (\d\d?), (\d{4})(?: at (\d\d?:\d\d [ap]m)( UTC)?)?", re.IGNORECASE)
_MEASURE = re.compile(r"(\d[\d.,]{0,12}) ?(\D{1,14}2?)")
PLAIN_PRICE = re.compile(r"([$€£]?)(\d{1,12}(?:\.\d\d?)?)")
_PRICE = re.compile(
    r"(?P<minus>-?)(?P<before>[^\d\s.,-]{0,4}(?: ?\$)?)\.??\s?(?P<inner_minus>-?)"
    r"(?P<digits>[.,]?\d(?:[\d.,'’ ]*\d)?)(?:[.,:]-|/-)?"
    rf"(?:\s?(?P<magnitude>{'|'.join(MAGNITUDES)})\b)?(?:\s?(?P<after>[^\d\s/]+?)\.?)??"
    r"(?:(?:\s?/\s?|\s(?:per|an?)\s)(?P<per>\w[\w /]*)"
    rf"|\s?(?P<adverb>{'|'.join(_PRICES['adverbs'])})|\s(?:each|ea\.?))?"
)
_COINS = re.compile(r"(\d\d?(?:\.\d)?) ?(p|c|¢)((?:[ /].+)?)")
_RANGE = re.compile(r"(?:from )?(.+?)(?: ?[-–—] ?| to )(.+)")
_WIDEST_RANGE = 100  # times its lower end; in "$5-10k" the 5 is not five dollars
_AT_LEAST = re.compile(
    r"^(?:from|starting (?:at|from)|starts (?:at|from)):? ?|\+(?!.*(?:vat|tax))(?=$| per |/)| and up$"
)
_ON_REQUEST = re.compile(_PRICES["on_request"], re.IGNORECASE)
_HOURS_AND_MINUTES = re.compile(r"(\d\d?) ?h(?:rs?|ours?)? ?(\d\d?) ?(?:m|mins?|minutes?)?", re.IGNORECASE)
_DAYS_AND_NIGHTS = re.compile(r"(?=.*?(\d+) ?d)\d{1,3} ?(?:d|days?|n|nights?)\W+\d{1,3} ?(?:d|days?|n|nights?)", re.I)
_LATEST_HOUR = 29  # a timetable's day runs on past midnight
_CLOCK = re.compile(r"(\d\d?)(?:[:.]([0-5]\d)(?::00)?)?(?: ?([ap])\.?m\.?)?", re.IGNORECASE)


class DoubtfulNumber(RefexpError):
    """A number such as 1.250, which can be read in two ways."""


class Price(NamedTuple):
    amount: int | float
    mark: str  # the currency as it was written, in lower case
    per: str | None
    most: int | float | None = None  # where `amount` is only the least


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
    code = mark.upper()
    return _MARKS.get(mark.lower()) or (code if len(code) == 3 and code in _currency_codes() else None)


def price(text: str) -> Price | None:
    """
    >>> [tuple(price(text)) for text in ("$1,200.50", "120 EUR per night", "95p", "€80-€120")]
    [(1200.5, '$', None, None), (120, 'eur', 'a night', None), (0.95, '£', None, None), (80, '€', None, 120)]
    """
    if plain := PLAIN_PRICE.fullmatch(text):  # most prices, at a fraction of the cost
        return Price(tidy_number(float(plain[2])), plain[1], None)
    text = unicodedata.normalize("NFKC", text[:60]).lower().replace("−", "-")
    if text in ENGLISH["free"] or text in _PRICES["free"]:
        return Price(0, "", None)
    if (amount := number(text)) is not None:
        return Price(amount, "", None)
    return (_exact_price(text) or _inexact_price(text)) if len(text) < 50 else None


def _exact_price(text: str) -> Price | None:
    if coins := _COINS.fullmatch(text):
        text = f"{'£' if coins[2] == 'p' else ''}{float(coins[1]) / 100:.4f}{coins[3]}"
    match = _PRICE.fullmatch(text)
    return _matched_price(match) if match else None


def _inexact_price(text: str) -> Price | None:
    """As in "from £95", "$20+" and "€80-€120"."""
    if (ends := _RANGE.fullmatch(text)) and (low := _exact_price(ends[1])) and (high := _exact_price(ends[2])):
        agree = all(one == other or not (one and other) for one, other in ((low.mark, high.mark), (low.per, high.per)))
        if agree and 0 < low.amount < high.amount < low.amount * _WIDEST_RANGE:
            return Price(low.amount, low.mark or high.mark, low.per or high.per, high.amount)
        return None
    exact, found = _AT_LEAST.subn("", text, count=1)
    least = _exact_price(exact) if found else None
    return least._replace(most=inf) if least and least.amount > 0 else None


def _matched_price(match: re.Match[str]) -> Price | None:
    marks = [mark.replace(" ", "") for mark in (match["after"], match["before"]) if mark]
    amount = number((match["minus"] or match["inner_minus"]) + match["digits"])
    per = match["per"] or match["adverb"]
    if amount is None or not all(map(currency, marks)) or (per and not marks and not _is_period(per, match[0])):
        return None
    if match["magnitude"]:
        amount = tidy_number(round(amount * MAGNITUDES[match["magnitude"]], 2))
    if per and per not in ("each", "ea", "item", "unit"):
        return Price(amount, next(iter(marks), ""), PERIODS.get(per) or f"per {_rate(per)}")
    return Price(amount, next(iter(marks), ""), None)


def _rate(per: str) -> str:
    """ "user per month" for "user/mo"."""
    return " per ".join(period(PERIODS.get(part)) or part for part in re.split(r" ?/ ?| per ", per))


def _is_period(per: str, text: str) -> bool:
    """Without a currency, "2/3" and "5 a side" are no prices."""
    return " per " in text or per in PERIODS or per.rpartition(" ")[2] in UNITS


def is_on_request(text: str) -> bool:
    """Whether a cell says that the price is not given, as "Call for price" and "POA" do."""
    return bool(_ON_REQUEST.fullmatch(text[:100]))


def period(words: str | None) -> str | None:
    """What an amount pays for, from the words that follow it.

    >>> period("a night"), period("per 100 g"), period(None)
    ('night', '100 g', None)
    """
    return re.sub(r"^(?:an?|per) ", "", words) if words else None


def measure(text: str) -> Measure | None:
    """
    >>> measure("16GB"), measure("16 chairs")
    (Measure(amount=16, unit='GB', written='16GB'), None)
    """
    if len(text) > 30:
        return None
    if match := _HOURS_AND_MINUTES.fullmatch(text):
        return Measure(int(match[1]) * 60 + int(match[2]), "min", text)
    if match := _DAYS_AND_NIGHTS.fullmatch(text):
        return Measure(int(match[1]), "day", text)
    match = _MEASURE.fullmatch(text)
    if match is None or match[2].lower() not in UNITS or (amount := number(match[1])) is None:
        return None
    return Measure(amount, UNITS[match[2].lower()], text)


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
        raise DoubtfulNumber(
            f"{text!r} could mean {whole}{rest} or a little over {whole}; write {whole}{rest} or {whole}.{rest}0, "
            "or set the attribute's `decimal_mark`"
        )


def is_24_hour(text: str) -> bool:
    return bool(re.fullmatch(r"(0\d|1[3-9]|2[0-3]):\d\d(:00)?", text))


def clock(text: str, hours: int = 12) -> Clock | None:
    """A time of day. An hour from 1 to 12 with no other clue may be morning or evening.

    >>> [str(clock(text)) for text in ("19:30", "7:30PM", "09:00", "9:15", "7")]
    ['19:30', '19:30', '09:00', '9:15', 'None']
    """
    match = _CLOCK.fullmatch(text)
    if match is None or not (match[3] or ":" in text):
        return None
    hour, minute, half = int(match[1]), int(match[2] or 0), (match[3] or "").lower()
    if hour > (23 if half else _LATEST_HOUR):
        return None
    if half and hour <= 12:
        hour = hour % 12 + (12 if half == "p" else 0)
    return Clock(hour * 60 + minute, bool(half) or hours == 24 or hour > 12 or match[1][0] == "0")


def _moment(day: date, time: Clock | None, *, is_utc: bool) -> date:
    if time is None:
        return day
    return datetime(day.year, day.month, day.day, *divmod(time.minutes, 60), tzinfo=timezone.utc if is_utc else None)


def calendar_date(text: str) -> date | None:
    """A date, with its time of day if it has one. A time with an offset is local, and so is taken as it stands.

    >>> [str(calendar_date(text)) for text in ("2027-03-04", "2027-03-04T12:30:00Z", "March 4, 2027 at 3:00 pm")]
    ['2027-03-04', '2027-03-04 12:30:00+00:00', '2027-03-04 15:00:00']
    """
    try:
        if match := _DATE_AND_TIME.fullmatch(text):
            day = date.fromisoformat(match[1].replace("/", "-"))
            is_plain = match[2] in (None, "00:00") and not match[3]  # a spreadsheet writes midnight for a plain date
            return _moment(day, None if is_plain else clock(match[2], 24), is_utc=match[3] in ("Z", "+00:00"))
        if (match := _SPOKEN_DATE.fullmatch(text)) and match[1].lower() in MONTHS:
            day = date(int(match[3]), MONTHS[match[1].lower()], int(match[2]))
            return _moment(day, clock(match[4] or ""), is_utc=bool(match[5]))
    except ValueError:
        return None
    return None
