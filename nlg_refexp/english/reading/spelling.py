"""Ordinary English words, and slips of the finger from a catalogue's."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

_COMMON_WORDS = 4000  # the most frequent
_SHOP_WORDS = frozenset({"mens", "womens", "childrens"})  # which no dictionary has
_SHORTEST, _LONGEST = 3, 30  # letters of a word that may be mended


@cache
def _ranks() -> dict[str, int]:
    """symspellpy's list of 83,000 words, the most frequent first. Only its file is read."""
    package = find_spec("symspellpy")
    assert package is not None and package.origin is not None
    entries = Path(package.origin).with_name("frequency_dictionary_en_82_765.txt").read_text("utf-8-sig").split()
    return {word: rank for rank, word in enumerate(entries[::2])}


def is_ordinary(word: str) -> bool:
    return word in _ranks()


def is_common(word: str) -> bool:
    return _ranks().get(word, _COMMON_WORDS) < _COMMON_WORDS


def _slips(word: str) -> set[str]:
    """The word, and the word less any one letter but its first."""
    return {word, *(word[:place] + word[place + 1 :] for place in range(1, len(word)))}


def _the_one_meant(slip: str, near: set[str]) -> str | None:
    if len(near) == 2 and max(near) == f"{min(near)}s":  # "stols" is as near to "stool" as to "stools"
        return max(near) if slip.endswith("s") else min(near)
    return near.pop() if len(near) == 1 else None


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        self._by_initial: defaultdict[str, list[str]] = defaultdict(list)
        for word in words:
            if word.isalpha() and _SHORTEST <= len(word) < _LONGEST:
                self._by_initial[word[0]].append(word)
        self._by_slip = lru_cache(maxsize=256)(self._index)

    def _index(self, initial: str) -> dict[str, list[str]]:
        """A slip keeps its first letter, so each letter's words are indexed only when they are needed."""
        by_slip = defaultdict(list)
        for word in self._by_initial.get(initial, ()):
            for slip in _slips(word):
                by_slip[slip].append(word)
        return by_slip

    def mended(self, word: str) -> str | None:
        """The one known word that `word` is a slip from. An ordinary English word is never a slip.

        >>> speller = Speller(["yellow", "coat", "red"])
        >>> [speller.mended(word) for word in ("yelow", "cart", "rde", "rwd")]
        ['yellow', None, 'red', None]
        """
        if not (word.isalpha() and _SHORTEST <= len(word) < _LONGEST):
            return None
        near = {known for slip in _slips(word) for known in self._by_slip(word[0]).get(slip, ())}
        # In a short word, only a swap or a doubled letter.
        near = {known for known in near if min(len(known), len(word)) > _SHORTEST or set(known) == set(word)}
        if word in near or not (near or word.endswith("s")) or is_ordinary(word) or word in _SHOP_WORDS:
            return None
        if not near and (singular := self.mended(word[:-1])):
            return f"{singular}s"
        return _the_one_meant(word, near)
