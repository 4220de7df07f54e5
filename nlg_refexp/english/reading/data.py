"""The reader's English, from domain/language/reading."""

import re
from typing import Any

from nlg_refexp.storage.documents import read_document
from nlg_refexp.storage.resources import LANGUAGE

WORDS: dict[str, Any] = read_document(LANGUAGE / "reading" / "words.yaml")
TOPICS: dict[str, Any] = read_document(LANGUAGE / "reading" / "topics.yaml")
SYNONYMS: dict[str, Any] = read_document(LANGUAGE / "reading" / "synonyms.yaml")
FRAMES: dict[str, Any] = read_document(LANGUAGE / "reading" / "frames.yaml")


def _classes_by_phrase() -> dict[str, frozenset[str]]:
    found: dict[str, frozenset[str]] = {}
    for name, phrases in WORDS["classes"].items():
        for phrase in phrases:
            found[phrase] = found.get(phrase, frozenset()) | {name}
    return found


CLASSES = _classes_by_phrase()

# A catalogue's own word beats a word that is only of these classes, as "table" the furniture beats "table" the booking.
OPEN_CLASSES = frozenset(
    {
        "thing",
        "group",
        "plural",
        "praise",
        "aspect",
        "people",
        "payment",
        "occasion",
        "when",
        "period",
        "weekday",
        "verb",
        "link",
    }
    | {"budget", "start", "end", "place_cue", "numbered", "degree", "having"}
)


FUNCTION_WORDS = frozenset(word for word, classes in CLASSES.items() if not classes <= OPEN_CLASSES)


def is_function_word(word: str) -> bool:
    return word in FUNCTION_WORDS


def pattern(text: str) -> re.Pattern[str]:
    """A pattern may run over several lines."""
    return re.compile(text.replace("\n", ""))
