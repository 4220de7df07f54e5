"""What the words of an utterance say about structure, by the lists in domain/language/cues.yaml."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from nlg_refexp.english.tokens import words_in
from nlg_refexp.schema.cues import Cues
from nlg_refexp.storage.documents import read_document
from nlg_refexp.storage.resources import LANGUAGE

Words = tuple[str, ...]

_DATA: dict[str, Any] = read_document(LANGUAGE / "cues.yaml")
_CHARACTERS_READ = 600  # markers come early, and this bounds the work per utterance
_MOST_FILLERS = 4


@lru_cache(maxsize=1024)  # our own phrases come again and again
def words_of(text: str) -> Words:
    """The opening words. A clitic stands apart from its host, as "'s" may be the verb of a cleft.

    >>> words_of("Uh-huh, that’s it.")
    ('uh', 'huh', 'that', "'s", 'it')
    """
    words = " ".join(words_in(text[:_CHARACTERS_READ]))
    return tuple(words.replace("'", " '").split())


def _any_of(words: list[str]) -> str:
    return "(?:" + "|".join(map(re.escape, words)) + ")"


_FILLERS = frozenset(_DATA["hesitations"] + _DATA["lead_ins"])
_DESCRIBED = frozenset(_DATA["described"])
_UNINFORMATIVE = _FILLERS.union(_DATA["function_words"])
_ACKNOWLEDGEMENTS = frozenset(map(words_of, _DATA["acknowledgements"]))
_ACKNOWLEDGING_WORDS = frozenset().union(*_ACKNOWLEDGEMENTS)
_LONGEST_ACKNOWLEDGEMENT = max(map(len, _ACKNOWLEDGEMENTS))
_CLEFT_WORDS = frozenset(_DATA["clefts"]["wh_words"])
_CLEFT = re.compile(
    r"(?:{fillers} )*(?:{demonstratives} {copulas} (?:{adverbs} )?{wh_words} "
    r"|(?:(?!{questions} |{wh_words} )\S+ ){{1,6}}{copulas} (?:{adverbs} )?{wh_words} {subjects} )".format(
        fillers=_any_of(sorted(_FILLERS)), **{name: _any_of(words) for name, words in _DATA["clefts"].items()}
    )
)
_GREETING = re.compile(
    rf"(?:{_any_of(sorted(_FILLERS))} )*"
    rf"(?:{_any_of(_DATA['greetings'])}|{_any_of(_DATA['thanks'])} for (?:your \S+|\S+ing))(?: \S+)?"
)
_LONGEST_GREETING = 12  # words


def only_greets(words: Words) -> bool:
    """Whether it says hello or goodbye, and at most a name besides."""
    return len(words) <= _LONGEST_GREETING and _GREETING.fullmatch(" ".join(words)) is not None


def only_acknowledges(words: Words) -> bool:
    if not _ACKNOWLEDGING_WORDS.issuperset(words):
        return False
    at = 0
    while at < len(words):
        for length in range(_LONGEST_ACKNOWLEDGEMENT, 0, -1):
            if words[at : at + length] in _ACKNOWLEDGEMENTS:
                at += length
                break
        else:
            return False
    return bool(words)


def is_acknowledgement(text: str) -> bool:
    """
    >>> is_acknowledgement("Uh-huh, I see."), is_acknowledgement("Yes, the blue one.")
    (True, False)
    """
    return len(text) <= _CHARACTERS_READ and only_acknowledges(words_of(text))


def is_reverse_cleft(words: Words) -> bool:
    return not _CLEFT_WORDS.isdisjoint(words) and _CLEFT.match(" ".join(words)) is not None


def content_of(words: Words) -> frozenset[str]:
    return frozenset([word.removesuffix("s") for word in words if word not in _UNINFORMATIVE])


def openings(words: Words, longest: int) -> Iterator[Words]:
    """The phrases that could be a cue here: those that start the utterance, or follow only fillers."""
    for start, first in enumerate(words[: _MOST_FILLERS + 1]):
        for end in range(min(start + longest, len(words)), start, -1):
            if end > start + 1 or end == len(words) or words[end] not in _DESCRIBED:
                yield words[start:end]
        if first not in _FILLERS:
            return


class CuePhrases:
    def __init__(self, learned: Cues | None) -> None:
        self._kinds = {
            words_of(phrase): kind
            for cues in (Cues.model_validate(_DATA["cues"]), learned or Cues())
            for kind, phrases in cues
            for phrase in phrases
        }
        self._longest = max(map(len, self._kinds))
        self._first_words = {word for phrase in self._kinds for word in phrase[:1]}

    def kind_of(self, words: Words) -> str | None:
        """The field of `Cues` that lists the longest cue with which the utterance opens."""
        if self._first_words.isdisjoint(words):
            return None
        found = [phrase for phrase in openings(words, self._longest) if phrase in self._kinds]
        return self._kinds[max(found, key=len)] if found else None


cue_phrases = lru_cache(maxsize=16)(CuePhrases)
