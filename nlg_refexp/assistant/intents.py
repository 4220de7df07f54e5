"""What a message asks of the assistant itself, such as a total or a comparison."""

import re
from collections.abc import Container, Iterable, Sequence
from functools import lru_cache

from nlg_refexp.english.reading.data import CLASSES, WORDS, is_function_word, pattern
from nlg_refexp.english.reading.numbers import number_at
from nlg_refexp.english.reading.text import TypedText
from nlg_refexp.english.reading.topics import ADJECTIVES, AMOUNT_WORDS
from nlg_refexp.english.words import number_word
from nlg_refexp.storage.documents import read_document
from nlg_refexp.storage.resources import LANGUAGE

_WORDS = "|".join(number_word(number) for number in range(1, 13))
_NUMBER = rf"(\d+|{_WORDS}|\w+teen|twenty|thirty|forty|fifty|(half )?a dozen|a couple)"


def _adjectives(grade: str) -> str:
    forms = [*AMOUNT_WORDS.items(), *((word, senses[0]) for word, senses in ADJECTIVES.items())]
    return (
        f"({'|'.join(word for word, adjective in forms if adjective.grade == grade and word.endswith(('er', 'st')))})"
    )


_TEXTS = read_document(LANGUAGE / "assistant.yaml")
_GAPS = {
    "#": _NUMBER,
    "<er>": _adjectives("comparative"),
    "<est>": _adjectives("superlative"),
    "<oh>": _TEXTS.pop("oh"),
}
_GAP = re.compile(r"(?<!\\)#|<er>|<est>|<oh>")
_OPENS_A_GROUP = re.compile(r"\((?!\?)")


def compiled(text: str) -> re.Pattern[str]:
    """With its gaps filled, none of which counts as a group. A "\\#" is that very sign."""
    return pattern(_GAP.sub(lambda gap: _OPENS_A_GROUP.sub("(?:", _GAPS[gap[0]]), text))


_FORMS = {name: compiled(text) for name, text in _TEXTS.pop("forms").items()}
_PATTERNS = {name: compiled(text) for name, text in _TEXTS.items()}
_IDLE = _PATTERNS.pop("idle")
_CHATTER = _PATTERNS.pop("chatter")
_THANKS = re.compile(r"( ,)? thanks$")
_MOST_WORDS = 100  # the end of a longer message holds what it asks for
_LONGEST_FORM = 30  # words
_LONGEST_REMEMBERED = 20  # characters
_IDLE_CLASSES = frozenset({"verb", "link", "thing", "praise", "degree", "start", "end", "group"})


def _line(words: Sequence[str]) -> str:
    return " ".join(word for word in words[-_MOST_WORDS:] if word[:1].isalnum())


def filling(form: str, words: Sequence[str], *, with_commas: bool = False) -> dict[str, str] | None:
    """The words in each gap of one of the `forms`, if the message has that form.

    >>> filling("outdoing", "is it cheaper than the sofa ?".split())
    {'one': 'it', 'how': 'cheaper', 'other': 'the sofa'}
    """
    line = " ".join(word for word in words if word not in (".", "!", "?")) if with_commas else _line(words)
    found = _FORMS[form].fullmatch(_THANKS.sub("", line)) if len(words) <= _LONGEST_FORM else None
    return {gap: text for gap, text in found.groupdict().items() if text} if found else None


def intents_in(words: Sequence[str]) -> frozenset[str]:
    """The names of the patterns in domain/language/assistant.yaml that fit a message's words.

    >>> "cancel_all" in intents_in("cancel my order !".split())
    True
    """
    line = _line(words)
    lines = {line, _CHATTER.sub("", line) or line}
    found = {name for name, fitting in _PATTERNS.items() if any(map(fitting.search, lines))}
    return frozenset(found | {"question"} if "?" in words else found)


def count_in(words: Sequence[str]) -> int | None:
    """The number of pieces in a message that one of the patterns has found to give one.

    >>> count_in("change the 15 inch one to three".split()), count_in("two more of the 16 gb one".split())
    (3, 2)
    """
    text = " ".join(words[-_MOST_WORDS:])
    return _count_in_short(text) if len(text) <= _LONGEST_REMEMBERED else _count_in(text)


def _count_in(text: str) -> int | None:
    read = TypedText(text)
    numbers, place = [], 0
    while place < len(read.words):
        number = number_at(read, place, set())
        if number and isinstance(number.value, int) and not (number.mark or number.unit):
            numbers.append(number)
        place = number.end if number else place + 1
    cued = [
        each
        for each in numbers
        if read.word(each.start - 1) in ("to", "by") or read.word(each.end) in ("more", "extra")
    ]
    counting = [each for each in numbers if each.value != 1 or each.start < 2]  # not the "one" of "the red one"
    return next((int(each.value) for each in (*cued, *counting, *numbers)), None)


_count_in_short = lru_cache(maxsize=4096)(_count_in)  # most calls ask about one word


def may_name_a_thing(word: str) -> bool:
    return word not in WORDS["counting"] and "occasion" not in CLASSES.get(word, ()) and count_in([word]) is None


def _as_audience(words: Sequence[str], place: int) -> str | None:
    """What is "for my husband" is for men."""
    is_recipient = place > 1 and words[place - 2] == "for" and words[place - 1] in ("my", "a")
    if words[place] in ("him", "her"):
        is_recipient = place > 0 and words[place - 1] == "for"
    audience: str | None = WORDS["recipients"].get(words[place])
    return audience if is_recipient else None


def other_words(words: Sequence[str], phrases: Iterable[str] = ()) -> list[str]:
    """The words that carry meaning, and stand in none of these phrases.

    >>> other_words("is the wool coat really machine washable ?".split(), ["the wool coat"])
    ['machine', 'washable']
    """
    spent = {word for phrase in phrases for word in TypedText(phrase).words}

    def is_idle(word: str) -> bool:
        is_grammar = is_function_word(word) or not _IDLE_CLASSES.isdisjoint(CLASSES.get(word, ()))
        return (is_grammar and word != "free") or bool(_IDLE.fullmatch(word))

    words = words[-_MOST_WORDS:]
    meant = [_as_audience(words, place) or word for place, word in enumerate(words) if word not in spent]
    return [word for word in meant if word.isalnum() and not is_idle(word)]


def words_after(words: Sequence[str], cues: Container[str]) -> Sequence[str]:
    """Those that follow the last of the cues."""
    return words[max((place for place, word in enumerate(words) if word in cues), default=len(words)) + 1 :]
