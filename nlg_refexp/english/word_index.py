"""Very many short texts, looked up by their words."""

from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, KeysView, Sequence
from functools import partial
from itertools import chain


def _holds(places: Sequence[int], place: int) -> bool:
    found = bisect_left(places, place)
    return found < len(places) and places[found] == place


class WordIndex:
    """The places of the texts that hold each word.

    No token reaches across a space, so `words_of` is called only once for each distinct run of other characters.

    >>> index = WordIndex()
    >>> index.extend(["Oak desk", "Smoked-oak stool", "Pine stool"], lambda run: run.split("-"))
    >>> list(index.places("oak")), index.share_a_text(["oak", "stool"]), index.share_a_text(["pine", "desk"])
    ([0, 1], True, False)
    """

    def __init__(self) -> None:
        self._places: dict[str, array[int]] = {}  # in rising order
        self._size = 0

    def extend(self, texts: Sequence[str], words_of: Callable[[str], Iterable[str]]) -> None:
        by_run: defaultdict[str, array[int]] = defaultdict(partial(array, "I"))
        for place, text in enumerate(texts, self._size):
            for run in set(text.lower().split()):
                by_run[run].append(place)
        self._size += len(texts)
        shared = defaultdict(list)  # the further places of a word that is written in several ways
        for run, places in by_run.items():
            for word in words_of(run):
                if self._places.setdefault(word, places) is not places:
                    shared[word].append(places)
        for word, others in shared.items():
            self._places[word] = array("I", sorted(set(chain(self._places[word], *others))))

    @property
    def words(self) -> KeysView[str]:
        return self._places.keys()

    def places(self, word: str) -> Sequence[int]:
        return self._places.get(word, ())

    def texts_with(self, words: Iterable[str]) -> Iterable[int]:
        """The places of those that hold all the words."""
        rarest, *others = sorted(map(self.places, words), key=len)
        found: Iterable[int] = rarest
        for places in others:
            found = filter(partial(_holds, places), found)
        return found

    def share_a_text(self, words: Iterable[str]) -> bool:
        return next(iter(self.texts_with(words)), None) is not None
