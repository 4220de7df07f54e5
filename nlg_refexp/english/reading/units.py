"""Grouping words into units: a value, a price, a number, a determiner, or just a word."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from nlg_refexp.english import cells
from nlg_refexp.english.reading.lexicon import Lexicon, Sense, Vocabulary
from nlg_refexp.english.reading.tokens import CLASS_OF, FUNCTION_WORDS, NUMBERS, READING

_ORDINALS, _PLACES = READING["ordinals"], READING["places"]
_DOLLAR_PREFIXES = frozenset(READING["dollar_prefixes"])
_NUMBERED = frozenset(READING["numbered"])
_OPENS_PHRASE = frozenset({"the", "a", "demonstrative", "possessive", "value", "money", "other", "ordinal", "all"})
_ARTICLES = frozenset({"the", "a", "an", "my", "your", "this", "that"})


class Unit(NamedTuple):
    kind: str  # a class of reading.yaml; or value, money, number, ordinal, place, name-part, word
    word: str  # its first
    start: int
    end: int
    meaning: Any = None


END = Unit("end", "", 0, 0)


def _amount(words: Sequence[str], start: int) -> Unit | None:
    """ "$300", "300 dollars", "CA$120", "CHF 90"."""
    index = start + (words[start + 1 : start + 2] == ["$"] and words[start] in _DOLLAR_PREFIXES)
    word, following = words[index], words[index + 1] if index + 1 < len(words) else ""
    if following[:1].isdigit() and not word[0].isdigit() and (not word.isalpha() or word in cells.CURRENCY_WORDS):
        amount = cells.number(following) if cells.currency(word) else None
    elif word[0].isdigit() and following in cells.CURRENCY_WORDS:
        amount = cells.number(word)
    else:
        return None
    return None if amount is None else Unit("money", word, start, index + 2, amount)


def _time(words: Sequence[str], start: int, attribute: str | None) -> Unit | None:
    """Any time of day is read as one, whether or not an item has it. "7:30" may be morning or evening."""
    if attribute is None or not words[start][0].isdigit():
        return None
    end = start + 1 + (words[start + 1 : start + 2] in (["am"], ["pm"]))
    time = cells.clock(" ".join(words[start:end]))
    if time is None:
        return None
    bare = time.split()[0]
    readings = [time, bare] if " " in time else [time, f"{time} am", f"{time} pm"]
    return Unit("value", words[start], start, end, [Sense(attribute, key, "time") for key in readings])


def _value(words: Sequence[str], start: int, vocabularies: Sequence[Vocabulary]) -> Unit | None:
    longest = max(vocabulary.longest.get(words[start], 0) for vocabulary in vocabularies)
    for end in range(min(start + longest, len(words)), start, -1):
        phrase = tuple(words[start:end])
        if senses := [sense for vocabulary in vocabularies for sense in vocabulary.senses.get(phrase, ())]:
            return Unit("value", words[start], start, end, senses)
    return None


def _unit(words: Sequence[str], start: int, vocabularies: Sequence[Vocabulary], codes: frozenset[str]) -> Unit:
    word, end = words[start], start + 1
    following = words[end] if end < len(words) else ""
    value = None
    for vocabulary in vocabularies:
        if word in vocabulary.longest:
            value = _value(words, start, vocabularies)
            break
    if value and value.end > end:
        return value
    if (
        following
        and not (word.isalpha() and following.isalpha() and len(word) > 1)
        and (money := _amount(words, start))
    ):
        return money
    if following[:1].isdigit():
        if word in codes and (amount := cells.number(following)) is not None:
            return Unit("money", word, start, end + 1, amount)
        if word in _NUMBERED and following.isdecimal() and len(following) < 3 and int(following):
            return Unit("ordinal", word, start, end + 1, int(following) - 1)
    if word in CLASS_OF and not (value and CLASS_OF[word] in ("generic", "filler", "group")):
        return Unit(CLASS_OF[word], word, start, end)
    if value:
        return value
    if word in _ORDINALS:
        return Unit("ordinal", word, start, end, _ORDINALS[word])
    if word in _PLACES:
        return Unit("place", word, start, end, _PLACES[word])
    number = NUMBERS.get(word) if word.isalpha() else cells.number(word)
    if number is not None:
        return Unit("number", word, start, end, number)
    for vocabulary in vocabularies:
        if word in vocabulary.name_words:
            return Unit("name-part", word, start, end, word)
    return Unit("word", word, start, end)


def to_units(words: list[str], lexicon: Lexicon, own: Vocabulary | None, *, fragment: bool = False) -> list[Unit]:
    """A typo is mended only inside a noun phrase, or in a `fragment` that answers a question."""
    vocabularies = [lexicon] if own is None else [lexicon, own]
    units: list[Unit] = []
    start = 0
    while start < len(words):
        unit = _time(words, start, lexicon.clock) or _unit(words, start, vocabularies, lexicon.currency_codes)
        if unit.kind == "word" and unit.word not in FUNCTION_WORDS:
            inside = (units and units[-1].kind in _OPENS_PHRASE) or words[start + 1 : start + 2] == ["one"]
            if (inside or fragment) and (corrected := lexicon.corrected(unit.word)):
                words[start] = corrected
                if units and units[-1].kind != "money" and units[-1].word not in _ARTICLES:
                    start = units.pop().start  # it may complete a longer phrase
                continue
        units.append(unit)
        start = unit.end
    return units
