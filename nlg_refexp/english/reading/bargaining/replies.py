"""How surely a reply accepts what the other speaker has proposed."""

from collections.abc import Collection
from typing import Literal

from nlg_refexp.english.reading.bargaining.words import entry, wording

# "sure" is a yes in words that we know, "weak" a mere "ok", and "likely" a yes that goes on in other words.
Assent = Literal["sure", "weak", "likely"]


def is_reserved(line: str) -> bool:
    return bool(wording("reservation").search(line) or wording("complaint").search(line))


def assent_in(line: str, names: Collection[str] = ()) -> Assent | None:
    """`line` may have "#" for phrases, and `names` are those of the speakers."""
    if not wording("yes_word").search(line):
        return None
    opening = wording("answers", "only_assent").match(line)
    rest = line[opening.end() :] if opening else line
    if is_reserved(rest):
        return None
    left = wording("pieces", "FILLER").sub(" ", wording("yes_word").sub(" ", rest)).split()
    unknown = [word for word in left if word.isalpha() and word not in entry("agreeable") and word not in names]
    if unknown or not opening:
        return "likely" if opening else None
    is_warm = wording("answers", "strong").match(line) or wording("warm").search(rest)
    return "sure" if is_warm else "likely" if left else "weak"
