"""Times of day and dates, as people type them."""

import re

from nlg_refexp.english import cells
from nlg_refexp.english.reading.data import WORDS
from nlg_refexp.english.reading.terms import Day, Term, TimeOfDay
from nlg_refexp.english.reading.text import TypedText
from nlg_refexp.meaning.values import Clock

_MONTHS: dict[str, int] = cells.MONTHS | WORDS["month_names"]
_AMBIGUOUS_MONTHS = frozenset({"may", "march", "mar"})
_WEEKDAYS = {day: number for number, day in enumerate(WORDS["classes"]["weekday"])}
_HOURS = {word: hour for hour, word in enumerate(WORDS["number_words"][:13]) if hour}
_ORDINALS = {word: number for number, word in enumerate(WORDS["ordinals"], 1)}
_DAY_OF_MONTH = re.compile(r"(3[01]|[12]\d|0?[1-9])(st|nd|rd|th)?")
_HALVES = {"am": "am", "a . m": "am", "in the morning": "am", "pm": "pm", "p . m": "pm"}
_HALVES |= dict.fromkeys(["in the afternoon", "in the evening", "at night"], "pm")
_MINUTES_FROM_HOUR = {"half past": 30, "quarter past": 15, "quarter to": -15}
FIRST_WORDS = frozenset(
    {*_MONTHS, *_WEEKDAYS, *_HOURS, *_ORDINALS, *WORDS["clock_words"], *WORDS["parts_of_day"], "half", "quarter"}
)


def _clock(text: str) -> Clock:
    return cells.clock(text, 24) or Clock(0)


def _time(text: TypedText, start: int) -> TimeOfDay | None:
    offset = _MINUTES_FROM_HOUR.get(text.line(start, start + 2))
    place = start if offset is None else start + 2
    digits, end = str(_HOURS.get(text.word(place), text.word(place))), place + 1
    if text.word(end) == "oclock" or offset is not None:
        digits, end = f"{digits}:00", end + 1 if text.word(end) == "oclock" else end
    half = ""
    for length in (3, 1):
        if not half and end + length <= len(text.words) and text.line(end, end + length) in _HALVES:
            half, end = _HALVES[text.line(end, end + length)], end + length
    clock = cells.clock(f"{digits} {half}".strip())
    if clock is None:
        return None
    return TimeOfDay(start, end, text.line(start, end), clock=Clock(clock.minutes + (offset or 0), clock.half_is_known))


def day_of_month(word: str) -> int | None:
    match = _DAY_OF_MONTH.fullmatch(word)
    return int(match[1]) if match else _ORDINALS.get(word)


def _with_year(text: TypedText, found: Day) -> Day:
    place = found.end + 1 if text.word(found.end) == "," else found.end
    if re.fullmatch(r"20\d\d", text.word(place)) and text.word(place + 1) not in cells.CURRENCY_WORDS:
        found.year, found.end = int(text.word(place)), place + 1
    found.text = text.line(found.start, found.end)
    return found


def _month_first(text: TypedText, start: int) -> Day | None:
    """As in "March 4", "Aug. the 17th" and "in May"."""
    word, place = text.words[start], start + 1
    while text.word(place) == "the" or (text.word(place) == "." and word in WORDS["month_names"]):
        place += 1
    if day := day_of_month(text.word(place)):
        return _with_year(text, Day(start, place + 1, "", month=_MONTHS[word], day=day))
    if word in _AMBIGUOUS_MONTHS and text.word(start - 1) not in (
        "in",
        "of",
        "for",
        "during",
        "until",
        "before",
        "after",
    ):
        return None
    return _with_year(text, Day(start, start + 1, "", month=_MONTHS[word]))


def _day_first(text: TypedText, start: int) -> Day | None:
    """As in "4 March" and "17th of August"."""
    place = start + 2 if text.word(start + 1) == "of" else start + 1
    day = day_of_month(text.words[start]) if text.word(place) in _MONTHS else None
    if day is None or (text.word(place) == "may" and text.word(place + 1) in ("be", "have", "i", "work", "do", "not")):
        return None
    return _with_year(text, Day(start, place + 1, "", month=_MONTHS[text.word(place)], day=day))


def moment_at(text: TypedText, start: int) -> Term | None:
    word = text.words[start]
    if word in _MONTHS:
        return _month_first(text, start)
    if word in _WEEKDAYS:
        return Day(start, start + 1, word, frozenset({"weekday"}), weekday=_WEEKDAYS[word])
    if word in WORDS["clock_words"]:
        return TimeOfDay(start, start + 1, word, clock=_clock(WORDS["clock_words"][word]))
    if word in WORDS["parts_of_day"]:
        first, last = map(_clock, WORDS["parts_of_day"][word])
        return None if text.word(start - 1) == "good" else TimeOfDay(start, start + 1, word, clock=first, until=last)
    if "-" in word and (day := cells.calendar_date(word)):
        return Day(start, start + 1, word, year=day.year, month=day.month, day=day.day)
    return _day_first(text, start) or _time(text, start)
