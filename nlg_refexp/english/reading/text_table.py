"""An attribute's texts, where they are too many for all their phrases to be listed beforehand."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain

from nlg_refexp.english.reading.text import stems_of
from nlg_refexp.english.reading.value_phrases import Entry, ValuePhrases
from nlg_refexp.english.tokens import words_in
from nlg_refexp.english.word_index import WordIndex


class TextTable:
    """Only the words are indexed. What a phrase means is worked out from the texts that hold all of its words."""

    def __init__(self, phrases: ValuePhrases, texts: Sequence[str]) -> None:
        self._phrases, self._texts = phrases, texts
        self._stems_in: dict[str, tuple[str, ...]] = {}  # by run of characters between spaces
        self._index = WordIndex()
        self._index.extend(texts, self._note_run)
        self._sources: defaultdict[str, set[tuple[str, ...]]] = defaultdict(set)  # for "couch", a text's "sofa"
        self._stand_ins: list[str] = []
        for held, others in phrases.stand_ins():
            if self._index.share_a_text(source := stems_of(held)):
                self._stand_ins += others
                for stem in chain.from_iterable(map(stems_of, others)):
                    self._sources[stem].add(source)
        self.stems = {*self._index.words, *self._sources}
        stand_in = max(map(len, self._stand_ins), default=0)
        self._longest_key = 2 * max(map(len, texts)) + stand_in  # "&" and "pls" grow when they are written out
        most_runs = max(text.count(" ") for text in texts) + 1
        longest_stand_in = max((len(stems_of(phrase)) for phrase in self._stand_ins), default=0)
        self.reach = most_runs * max(map(len, self._stems_in.values())) + longest_stand_in  # no phrase has more words
        self.entry = lru_cache(maxsize=4096)(self._entry)

    def _note_run(self, run: str) -> tuple[str, ...]:
        stems = self._stems_in[run] = stems_of(f" {run} ")  # a dash is a token only between spaces
        return stems if run.isascii() else (*stems, *stems_of(run.casefold()))

    def spelled_words(self) -> Iterator[str]:
        return chain.from_iterable(map(words_in, chain(self._stems_in, self._stand_ins)))

    def _places(self, stem: str) -> set[int]:
        """Of the texts that hold a word, or words that it may stand for."""
        by_source = map(self._index.texts_with, self._sources.get(stem, ()))
        return set(chain(self._index.places(stem), *by_source))

    def _likely_places(self, key: str) -> set[int]:
        """Of the texts that hold all the words into which `key` can be cut, in any one way."""
        holding: dict[int, set[int]] = {}  # the same for the rest of the key, from each place in it
        for start in reversed(range(len(key))):
            found = self._places(key[start:]) if key[start:] in self.stems else set()
            for end, places in holding.items():
                if key[start:end] in self.stems:
                    found |= places & self._places(key[start:end])
            if found:
                holding[start] = found
        return holding.get(0, set())

    def _entry(self, key: str) -> Entry | None:
        """`key` is a phrase's stems, run together."""
        if len(key) > self._longest_key:
            return None
        entry, is_the_phrase = Entry(), cache(lambda phrase: self._has_key(phrase, key))
        for place in sorted(self._likely_places(key)):
            for phrase, sense, link in self._phrases.of_text(self._texts[place]):
                if is_the_phrase(phrase):
                    entry.add(sense, link)
        return None if entry == Entry() else entry

    def _has_key(self, phrase: str, key: str) -> bool:
        """Most phrases fail on their first word, whose stems are known."""
        phrase = phrase.lower()
        opening = self._stems_in.get(phrase.partition(" ")[0], ())
        may_be = phrase.startswith("-") or key.startswith("".join(opening))
        return may_be and "".join(stems_of(phrase)) == key
