"""Words, and the English that the reader knows without any catalogue."""

import re
from typing import Any

from nlg_refexp.english.words import ENGLISH
from nlg_refexp.storage.documents import read_document
from nlg_refexp.storage.resources import LANGUAGE

READING: dict[str, Any] = read_document(LANGUAGE / "reading.yaml")

_TOKEN = re.compile(r"\d+(?:[.,:]\d+)*(?:st|nd|rd|th)?(?![^\W\d_]*\d)|[^\W_]+(?:['’][^\W\d_]+)?|[^\w\s'’\"“”*()-]")
_NO_APOSTROPHES = str.maketrans("", "", "'’")


def _pattern(text: str) -> re.Pattern[str]:
    """A pattern may be folded over lines after a bar."""
    return re.compile(text.replace("| ", "|"))


PATTERNS = {name: _pattern(text) for name, text in (READING["patterns"] | READING["answers"]).items()}
MOVE_PATTERNS = [(tuple(entry["moves"]), _pattern(entry["pattern"])) for entry in READING["moves"]]
CLASS_OF: dict[str, str] = {word: name for name, members in READING["classes"].items() for word in members}
NUMBERS = {word: number for number, word in enumerate(ENGLISH["numbers"])}
PLURAL, PREPOSITIONS, SUBJECTS, BREAKS, VERBS, AUXILIARIES, ASPECTS, MEASURE_NOUNS = (
    frozenset(READING[name])
    for name in (
        "plural",
        "prepositions",
        "subjects",
        "clause_breaks",
        "verbs",
        "auxiliaries",
        "aspects",
        "measure_nouns",
    )
)
CLOSERS = frozenset(READING["closers"]) | PREPOSITIONS | SUBJECTS | BREAKS | VERBS | {""}
FUNCTION_WORDS = CLOSERS | CLASS_OF.keys() | NUMBERS.keys() | READING["ordinals"].keys()


def split(text: str) -> list[str]:
    """
    >>> split("I'd like the $1,200.50 8-seat table!")
    ['id', 'like', 'the', '$', '1,200.50', '8', 'seat', 'table', '!']
    """
    words: list[str] = _TOKEN.findall(text.lower())
    if "'" not in text and "’" not in text:
        return words
    return ["one" if word in ("one's", "one’s") else word.translate(_NO_APOSTROPHES) for word in words]


def spans(text: str) -> list[tuple[int, int]]:
    """Where each word of `split` stands in the text."""
    lower = text.lower()
    found = [match.span() for match in _TOKEN.finditer(lower)]
    if len(lower) == len(text):
        return found
    origin = [index for index, letter in enumerate(text) for _ in letter.lower()]  # "İ" grows when lowered
    return [(origin[start], origin[end - 1] + 1) for start, end in found]
