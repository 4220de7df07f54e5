"""Words, stems and cue phrases. Nothing here needs NumPy, so a live conversation may use it."""

import re
import unicodedata
import zlib
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import dropwhile
from typing import NamedTuple

import Stemmer  # type: ignore[import-not-found]

from nlg_refexp.english.tokens import spans, words_in
from nlg_refexp.storage import documents
from nlg_refexp.storage.resources import LANGUAGE

_NOISE = re.compile(r"\{\w+\}|\[\w+\]")  # a transcriber's {vocalsound} or [laughter]
_QUESTION_MARK = re.compile("[?\u061f\uff1f\u037e]")
_JOINERS = "\u200c\u200d"  # invisible, inside Persian and Indic words
_STEM_LETTERS = 6


class PhraseClasses:
    """Named sets of phrases."""

    def __init__(self, classes: dict[str, str]) -> None:
        self._by_first_word: dict[str, list[tuple[list[str], str]]] = {}
        for name, phrases in classes.items():
            for phrase in phrases.split(","):
                words = words_in(phrase)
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
    hesitations: frozenset[str]
    starts: PhraseClasses
    phrases: PhraseClasses
    purposes: PhraseClasses


@cache
def lexicon() -> WordLists:
    data = documents.read_document(LANGUAGE / "segmentation.yaml")
    markers = documents.read_document(LANGUAGE / "cues.yaml")
    shifts = {
        name: ", ".join(phrase for phrase in markers["cues"][shift] if phrase not in markers["only_at_start"])
        for name, shift in (("digression", "push"), ("return", "pop"))
    }
    return WordLists(
        frozenset(data["stop_words"].split(", ")),
        frozenset(markers["hesitations"]),
        PhraseClasses(data["starts"]),
        PhraseClasses(data["phrases"] | shifts),
        PhraseClasses(data["purposes"]),
    )


def _is_sign(character: str) -> bool:
    """Whether it belongs to the letter before it, as a vowel sign does."""
    return unicodedata.category(character).startswith("M") or character in _JOINERS


def _rejoined(text: str) -> list[str]:
    """The tokeniser is made for English, and cuts a word of Hindi or Tamil at each vowel sign. This mends the cuts."""
    words: list[str] = []
    word_end = None
    for start, end in spans(text):
        if start == word_end and (_is_sign(text[start]) or (_is_sign(text[start - 1]) and text[start].isalnum())):
            words[-1] += text[start:end]
            word_end = end
        elif text[start].isalnum():
            words.append(text[start:end])
            word_end = end
    return words


def split_words(text: str) -> list[str]:
    """The words in lower case, without a transcriber's notes.

    >>> split_words("Let’s go, {vocalsound} Привет!")
    ["let's", 'go', 'привет']
    """
    text = _NOISE.sub(" ", text)
    if text.isascii():
        return words_in(text)
    return _rejoined(unicodedata.normalize("NFC", text).casefold().replace("’", "'"))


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


def without_hesitations(words: list[str]) -> list[str]:
    """The words from the first that is no "uh" or "um"."""
    return list(dropwhile(lexicon().hesitations.__contains__, words))


def asks(text: str) -> bool:
    return _QUESTION_MARK.search(text) is not None


def fingerprint(texts: Iterable[str]) -> str:
    return f"{zlib.crc32(chr(10).join(texts).encode(errors='replace')):08x}"
