"""Numbers in digits or words, with their currencies and units."""

from text_to_num import text2num

from nlg_refexp.english import cells
from nlg_refexp.english.reading.data import WORDS
from nlg_refexp.english.reading.terms import Number
from nlg_refexp.english.reading.text import TypedText
from nlg_refexp.english.words import ENGLISH

_NUMBER_WORDS = frozenset(WORDS["number_words"])
_MULTIPLIERS: dict[str, int] = WORDS["multipliers"]
_AMOUNTS: dict[str, int | str] = WORDS["amounts"]
_OPENING_AMOUNTS = frozenset(tuple(phrase.split()[:2]) for phrase in _AMOUNTS)
_ARTICLES = frozenset({"a", "an"})
_DOLLAR_PREFIXES = frozenset(WORDS["dollar_prefixes"])
_LONGEST_NUMBER = 9  # words
_NOT_UNITS = frozenset({"in", "w", "v"})  # they are other words more often
FIRST_WORDS = _NUMBER_WORDS | _DOLLAR_PREFIXES | cells.CURRENCY_WORDS.keys() | {"a", "an", "half"}


def _spelled(text: TypedText, start: int) -> tuple[int, int] | None:
    """A number in words, and where it ends."""
    end = start
    while end < start + _LONGEST_NUMBER and (
        text.word(end) in _NUMBER_WORDS or (end > start and text.word(end) == "and")
    ):
        end += 1
    for stop in range(end, start, -1):
        # In "two hundred and three hundred", the first number is not "two hundred and three".
        if text.word(stop - 1) == "and" or (text.word(stop) in _NUMBER_WORDS and text.word(stop) in _MULTIPLIERS):
            continue
        try:
            return text2num(text.line(start, stop), "en"), stop
        except ValueError:
            continue
    return None


def _in_words(text: TypedText, start: int) -> tuple[int, int] | None:
    if text.word(start) == "a" and text.word(start + 1) in _MULTIPLIERS:
        return _spelled(text, start + 1) or (1, start + 1)
    first = _spelled(text, start)
    second = first and 0 < first[0] < 10 and _spelled(text, first[1])
    if first and second and 20 <= second[0] < 100:  # "two fifty"
        return first[0] * 100 + second[0], second[1]
    return first


def _bare(text: TypedText, start: int) -> Number | None:
    word = text.word(start)
    if word[:1].isdigit():
        value = cells.number(word)
        found = None if value is None else (value, start + 1)
    else:
        found = _in_words(text, start)
    if found is None:
        return None
    number = Number(start, found[1], "", value=found[0])
    if text.word(number.end) in _MULTIPLIERS:
        number.multiplier = _MULTIPLIERS[text.word(number.end)]
        number.value, number.end = cells.tidy_number(round(number.value * number.multiplier, 6)), number.end + 1
    elif text.word(number.end - 1) in _MULTIPLIERS:
        number.multiplier = _MULTIPLIERS[text.word(number.end - 1)]
    return number


def _mark(text: TypedText, place: int, codes: set[str]) -> tuple[str, int] | None:
    """A currency, and where it ends. Most codes are also words, so one counts only if it is in use or in capitals."""
    word = text.word(place)
    if word in _DOLLAR_PREFIXES and text.word(place + 1) == "$":
        return f"{word}$", place + 2
    if word in cells.CURRENCY_WORDS or (len(word) == 1 and not word.isalnum() and cells.currency(word)):
        return word, place + 1
    if len(word) == 3 and word.isalpha() and (word.upper() in codes or word.upper() in ENGLISH["currencies"]):
        return (word, place + 1) if word.upper() in codes or word not in ("try", "rub") else None
    return None


def _add_unit(text: TypedText, number: Number) -> None:
    for end in (number.end + 2, number.end + 1):
        words = text.line(number.end, end)
        if words in cells.UNITS and words not in _NOT_UNITS and end <= len(text.words):
            number.unit, number.end = cells.UNITS[words], end
            return


def _add_period(text: TypedText, number: Number) -> None:
    is_joined = text.word(number.end) in ("a", "an", "per", "/", "each")
    word = text.word(number.end + 1 if is_joined else number.end)
    if word in cells.PERIODS and (is_joined or word.endswith("ly") or len(word) < 4 <= len(cells.PERIODS[word]) + 1):
        number.period, number.end = cells.period(cells.PERIODS[word]), number.end + (2 if is_joined else 1)


def _set_phrase(text: TypedText, start: int) -> Number | None:
    """An amount such as "a couple" or "half an hour"."""
    for end in range(min(start + 5, len(text.words)), start + 1, -1):
        if (meaning := _AMOUNTS.get(text.line(start, end))) and text.word(end) != "of":
            value, _, unit = str(meaning).partition(" ")
            return Number(start, end, text.line(start, end), value=int(value), unit=unit or None)
    return None


def number_at(text: TypedText, start: int, codes: set[str]) -> Number | None:
    """`codes` are the currencies that the catalogue uses."""
    word, following = text.words[start], text.word(start + 1)
    if (word, following) in _OPENING_AMOUNTS and (phrase := _set_phrase(text, start)):
        return phrase
    if word in _ARTICLES and following not in _MULTIPLIERS:
        return None
    before = _mark(text, start, codes)
    number = _bare(text, before[1] if before else start)
    if number is None or (before and before[0].isalpha() and len(before[0]) > 3):
        return None
    after = _mark(text, number.end, codes)
    if after and not (after[0] in ("$", "£") and text.word(after[1])[:1].isdigit()):  # that is the next number's
        number.mark, number.end = after
    elif before:
        number.mark = before[0]
    else:
        _add_unit(text, number)
    if number.unit is None:
        _add_period(text, number)
    number.start, number.text = start, text.line(start, number.end)
    return number
