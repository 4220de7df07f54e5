"""A catalogue's names, whole and by their words."""

from collections import defaultdict
from collections.abc import KeysView, Sequence
from itertools import pairwise

from nlg_refexp.english.reading.text import stems_of

_MOST_SEARCHED = 500  # names
LONGEST_NAME = 24  # words that are looked at


def name_key(stems: Sequence[str]) -> str:
    """The same for a name however it is spaced, punctuated or introduced."""
    words = [stem for stem in stems if stem[:1].isalnum()]
    return "".join(words[1:] if len(words) > 1 and words[0] == "the" else words)


class NameTable:
    def __init__(self) -> None:
        self._whole: dict[str, tuple[str, ...]] = {}
        self._by_word: defaultdict[str, set[str]] = defaultdict(set)

    def add(self, name: str) -> None:
        stems = stems_of(name)
        self._add(name, name_key(stems), stems)
        if "/" in name:  # "EKEDALEN / EKEDALEN" is said once
            self._add(name, name_key(list(dict.fromkeys(stems))), stems)

    def _add(self, name: str, key: str, stems: Sequence[str]) -> None:
        if name not in (known := self._whole.get(key, ())):
            self._whole[key] = (*known, name)
            for stem in stems:
                self._by_word[stem].add(name)

    def __len__(self) -> int:
        return len(self._whole)

    @property
    def words(self) -> KeysView[str]:
        return self._by_word.keys()

    def has_word(self, stem: str) -> bool:
        return stem in self._by_word

    def count_with(self, stem: str) -> int:
        return len(self._by_word.get(stem, ()))

    def whole(self, key: str) -> tuple[str, ...]:
        return self._whole.get(key, ())

    def words_after(self, stem: str) -> set[str]:
        """Those that follow it in some name, unless very many names hold it."""
        names = self._by_word.get(stem, set())
        pairs = (pair for name in names if len(names) <= _MOST_SEARCHED for pair in pairwise(stems_of(name)))
        return {second for first, second in pairs if first == stem}

    def share_a_name(self, stems: Sequence[str]) -> bool:
        rarest, *others = sorted((self._by_word.get(stem, set()) for stem in stems), key=len)
        return any(all(name in names for names in others) for name in rarest)
