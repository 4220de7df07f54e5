"""How surely a reply accepts what the other speaker has proposed."""

import re
from collections.abc import Collection
from typing import Literal

from nlg_refexp.english.reading.bargaining.words import entry, wording

# "sure" is a yes in words that we know, "weak" a mere "ok", and "likely" a yes that goes on in other words.
Assent = Literal["sure", "weak", "likely"]


def is_reserved(line: str) -> bool:
    line = wording("unreserved").sub("", line)
    return bool(wording("reservation").search(line) or wording("complaint").search(line))


def _is_telling(word: str) -> bool:
    """A small number may be a count of pieces, whereas a large one is a price or a sum."""
    return word.isalpha() or bool(re.fullmatch("[1-9]", word))


def assent_in(line: str, names: Collection[str] = ()) -> Assent | None:
    """`line` may have "#" for phrases, and `names` are those of the speakers."""
    if not wording("yes_word").search(line):
        return None
    opening = wording("answers", "only_assent").match(line)
    rest = line[opening.end() :] if opening else line
    left = wording("pieces", "FILLER").sub(" ", wording("yes_word").sub(" ", rest)).split()
    if is_reserved(" ".join(left)):
        return None
    unknown = [word for word in filter(_is_telling, left) if word not in entry("agreeable") and word not in names]
    if unknown or not opening:
        return "likely" if opening else None
    is_warm = wording("answers", "strong").match(line) or wording("warm").search(rest)
    return "sure" if is_warm else "likely" if left else "weak"


def gist_of(sentence: str) -> str:
    """In "it clashes, but # will do", what counts is the clause after "but" or "so"."""
    last = re.split(r"\b(?:but|so) ", sentence)[-1]
    return last if "#" in last and sentence.count("#") == last.count("#") else sentence


def is_sounding_out(question: str) -> bool:
    """Whether it asks what the listener thinks of an item, and not for a fact about it."""
    return bool(wording("opinion").search(question)) and not wording("fact").search(question)
