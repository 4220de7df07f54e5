"""Words, stems and cue phrases. Nothing here needs NumPy, so a live conversation may use it."""

import re
import unicodedata
import zlib
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import Stemmer  # type: ignore[import-not-found]

from nlg_refexp.storage import documents
from nlg_refexp.storage.resources import LANGUAGE

# A word is whatever lies between spaces and punctuation: `\w` would cut Hindi or Tamil at every vowel sign.
_LETTER = r"[^\s!-/:-@\[-`{-~\u00a1-\u00bf\u0589\u060c\u061b\u061f\u06d4\u0964\u0965\u1361-\u1368\u2000-\u200b\u200e-\u206f\u3000-\u303f]"  # noqa: E501
_WORD = re.compile(rf"{_LETTER}+(?:'{_LETTER}+)*")
_NOISE = re.compile(r"\{\w+\}|\[\w+\]")  # a transcriber's {vocalsound} or [laughter]
_QUESTION_MARK = re.compile("[?\u061f\uff1f\u037e]")
_STEM_LETTERS = 6


class PhraseClasses:
    """Named sets of phrases."""

    def __init__(self, classes: dict[str, str]) -> None:
        self._by_first_word: dict[str, list[tuple[list[str], str]]] = {}
        for name, phrases in classes.items():
            for phrase in phrases.split(","):
                words = phrase.split()
                self._by_first_word.setdefault(words[0], []).append((words, name))

    def at_start(self, words: list[str]) -> list[str]:
        return self._at(words, range(min(1, len(words))))

    def anywhere(self, words: list[str]) -> list[str]:
        return self._at(words, range(len(words)))

    def _at(self, words: list[str], places: Iterable[int]) -> list[str]:
        return sorted(
            {
                name
                for place in places
                for phrase, name in self._by_first_word.get(words[place], ())
                if words[place : place + len(phrase)] == phrase
            }
        )


class WordLists(NamedTuple):
    stop_words: frozenset[str]
    fillers: frozenset[str]
    starts: PhraseClasses
    phrases: PhraseClasses
    purposes: PhraseClasses


@cache
def lexicon() -> WordLists:
    data = documents.read_document(LANGUAGE / "segmentation.yaml")
    return WordLists(
        frozenset(data["stop_words"].split(", ")),
        frozenset(data["fillers"].split(", ")),
        PhraseClasses(data["starts"]),
        PhraseClasses(data["phrases"]),
        PhraseClasses(data["purposes"]),
    )


def split_words(text: str) -> list[str]:
    """The words in lower case.

    >>> split_words("Let’s go, {vocalsound} Привет!")
    ["let's", 'go', 'привет']
    """
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).replace("’", "'")
    return _WORD.findall(_NOISE.sub(" ", text).casefold())


@lru_cache(maxsize=2**16)
def stem(word: str) -> str:
    """The word without its endings, or "" for a stop word. Cutting it short serves languages other than English."""
    if word in lexicon().stop_words or (len(word) == 1 and word.isascii()):
        return ""
    if not word.isalpha() and any(map(str.isdigit, word)):
        return word  # numbers and codes differ at the end
    if word.isascii():
        word = Stemmer.Stemmer("english", 0).stemWord(word)  # a stemmer must not be shared between threads
    return word[:_STEM_LETTERS]


def content_stems(words: Sequence[str]) -> list[str]:
    return list(filter(None, map(stem, words)))


def without_fillers(words: list[str]) -> list[str]:
    fillers = lexicon().fillers
    return words[next((place for place, word in enumerate(words) if word not in fillers), len(words)) :]


def asks(text: str) -> bool:
    return _QUESTION_MARK.search(text) is not None


def fingerprint(texts: Iterable[str]) -> str:
    return f"{zlib.crc32(chr(10).join(texts).encode(errors='replace')):08x}"
