"""A catalogue's names, whole and by their words."""

from collections import defaultdict
from collections.abc import KeysView, Sequence
from functools import cache, lru_cache
from itertools import pairwise

from nlg_refexp.english.reading.text import stems_of
from nlg_refexp.english.word_index import WordIndex

_MOST_SEARCHED = 500  # names
LONGEST_NAME = 24  # words that are looked at


def _is_word(stem: str) -> bool:
    return stem[:1].isalnum()


def name_key(stems: Sequence[str]) -> str:
    """The same for a name however it is spaced, punctuated or introduced."""
    words = list(filter(_is_word, stems))
    return "".join(words[1:] if len(words) > 1 and words[0] == "the" else words)


class NameTable:
    def __init__(self) -> None:
        self._names: list[str] = []
        self._first: dict[str, str] = {}  # by key
        self._further: defaultdict[str, dict[str, None]] = defaultdict(dict)  # few names share their key
        self._index = WordIndex()
        self._share_a_name = lru_cache(maxsize=4096)(self._index.share_a_text)

    def _enter(self, key: str, name: str) -> None:
        if self._first.setdefault(key, name) != name:
            self._further[key][name] = None

    def extend(self, names: Sequence[str]) -> None:
        """`names` are distinct. Any that the table has are passed over."""
        if self._names:
            names = [name for name in names if name not in self.whole(name_key(stems_of(name)))]
        self._names += names
        stems_in = cache(lambda run: stems_of(f" {run} "))  # a dash is a token only between spaces
        run_together = cache(lambda run: "".join(filter(_is_word, stems_in(run))))
        self._index.extend(names, stems_in)
        self._share_a_name.cache_clear()
        for name in names:
            key = "".join(map(run_together, name.lower().split()))
            self._enter(name_key(stems_of(name)) if key.startswith("the") else key, name)
            if "/" in name:  # "EKEDALEN / EKEDALEN" is said once
                self._enter(name_key(list(dict.fromkeys(stems_of(name)))), name)

    def __len__(self) -> int:
        return len(self._names)

    @property
    def words(self) -> KeysView[str]:
        return self._index.words

    def has_word(self, stem: str) -> bool:
        return stem in self._index.words

    def count_with(self, stem: str) -> int:
        return len(self._index.places(stem))

    def whole(self, key: str) -> tuple[str, ...]:
        return (self._first[key], *self._further.get(key, ())) if key in self._first else ()

    def words_after(self, stem: str) -> set[str]:
        """Those that follow it in some name, unless very many names hold it."""
        places = self._index.places(stem) if self.count_with(stem) <= _MOST_SEARCHED else ()
        pairs = (pair for place in places for pair in pairwise(stems_of(self._names[place])))
        return {second for first, second in pairs if first == stem}

    def share_a_name(self, stems: Sequence[str]) -> bool:
        return self._share_a_name(tuple(stems))
