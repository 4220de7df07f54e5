"""The words for a catalogue's values."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import chain
from operator import attrgetter

from nlg_refexp.english.reading.data import CLASSES, SYNONYMS, TOPICS, WORDS
from nlg_refexp.english.reading.name_table import NameTable
from nlg_refexp.english.reading.spelling import Speller
from nlg_refexp.english.reading.terms import Sense
from nlg_refexp.english.reading.text import stems_of
from nlg_refexp.english.reading.text_table import TextTable
from nlg_refexp.english.reading.topics import topics_of
from nlg_refexp.english.reading.value_phrases import Entry, Link, Phrasing, ValuePhrases, synonyms
from nlg_refexp.english.tokens import words_in
from nlg_refexp.english.wording import values as value_words
from nlg_refexp.meaning.keys import Scale, keys_for
from nlg_refexp.meaning.values import Money, Scalar, Value, parts_of
from nlg_refexp.schema.domain import Attribute, Domain

_FEWEST_WORDS_OF_A_SPECIFICATION = 3  # a shorter value, such as "dark blue", is only meant whole
_LONGEST_WITHHELD_VALUE = 30  # characters
_MOST_SPELLED_NAME_WORDS = 20_000  # beyond this many, a name has a near neighbour whatever is typed
_MOST_LISTED_TEXTS = 2_000  # of one attribute; with more, its phrases are worked out as they are heard


@dataclass(slots=True)
class Extent:
    """The values of an attribute that has an order."""

    scale: Scale
    least: float
    most: float
    values: set[Scalar] = field(default_factory=set)


@lru_cache(maxsize=4096)
def _stems_and_words(phrase: str) -> tuple[tuple[str, ...], list[str]]:
    """A value is entered several times over, and its last words are those of many others."""
    return stems_of(phrase), words_in(phrase)


class Vocabulary:
    """Phrases are looked up with their stems run together, so "guest houses" finds "guesthouse"."""

    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self._keys = keys_for(domain)
        self._confidential = topics_of(domain).confidential
        self._phrases = {name: ValuePhrases(domain, name) for name in domain.sayable}
        self._entries: defaultdict[str, Entry] = defaultdict(Entry)
        self._tables: list[TextTable] = []
        self.reach: dict[str, int] = {}  # no phrase that starts with a stem has more words
        self.names = NameTable()
        self.extents: dict[str, Extent] = {}
        self.texts: defaultdict[str, dict[str, None]] = defaultdict(dict)  # each attribute's text values
        self.words_of_values: dict[str, dict[str, None]] = {}  # by stem, the attributes whose long values hold it
        self.lists: set[frozenset[Scalar]] = set()  # values that one item has together
        self.currencies: set[str] = set()
        self.has_periods = False
        self._spelled: set[str] = set()

    def entry(self, key: str) -> Entry | None:
        """`key` is a phrase's stems, run together."""
        listed = self._entries.get(key)
        if not self._tables:
            return listed
        entries = [entry for entry in (listed, *(table.entry(key) for table in self._tables)) if entry]
        if len(entries) < 2:
            return next(iter(entries), None)
        places = {name: place for place, name in enumerate(self._domain.attributes)}
        by_link = zip(*((entry.own, entry.borrowed, entry.kinds) for entry in entries), strict=True)
        return Entry(*(sorted(chain(*senses), key=lambda sense: places[sense.attribute]) for senses in by_link))

    def _enter(self, phrase: str, sense: Sense, link: Link) -> None:
        stems, words = _stems_and_words(phrase.lower())
        if stems:
            self.reach[stems[0]] = max(len(stems), self.reach.get(stems[0], 0))
            self._spelled.update(words)
            self._entries["".join(stems)].add(sense, link)

    def _enter_all(self, phrasings: Iterable[Phrasing]) -> None:
        for phrase, sense, link in phrasings:
            self._enter(phrase, sense, link)

    def _learn_ordered(self, name: str, value: Scalar) -> None:
        scale = self._keys[name].scale_of(value)
        if isinstance(value, Money):
            self.currencies.update(filter(None, [value.currency]))
            self.has_periods = self.has_periods or value.period is not None
        if scale is None:
            return
        extent = self.extents.get(name)
        magnitude = self._keys[name].magnitude(value, extent.scale if extent else scale)
        if magnitude is None:
            return
        if extent is None:
            extent = self.extents[name] = Extent(Scale(scale.kind), magnitude, magnitude)
        extent.least, extent.most = min(extent.least, magnitude), max(extent.most, magnitude)
        extent.values.add(value)

    def _learn_sayable(self, attribute: Attribute, name: str, text: str) -> None:
        if attribute.role == "name":
            self.names.extend([text])
        elif attribute.role == "owner":
            self._enter(f"{text}'s", Sense(name, text, "owner"), "own")
        else:
            self._enter_all(self._phrases[name].of_text(text))

    def learn(self, name: str, value: Value) -> None:
        if name in self._confidential:
            return
        attribute = self._domain.attributes[name]
        if isinstance(value, tuple):
            self.lists.add(frozenset(value))
        for part in parts_of(value) if attribute.role != "currency" else ():
            if attribute.role != "name" and (not isinstance(part, str) or part[-1:].isdigit()):
                self._learn_ordered(name, part)
            if not isinstance(part, str):
                if attribute.words and name in self._domain.sayable and attribute.role != "flag":
                    self._learn_exception(attribute, Sense(name, part, attribute.role))
            elif part not in self.texts[name]:
                self._learn_new_text(attribute, name, part)

    def learn_all(self, name: str, values: Sequence[Value]) -> None:
        """Like `learn` for each of some distinct values. Those that come in great numbers are learned at once."""
        attribute, prices = self._domain.attributes[name], [value for value in values if isinstance(value, Money)]
        if attribute.role == "name" and name in self._domain.sayable:
            self.names.extend([value for value in values if isinstance(value, str)])
        elif prices and len(prices) == len(values) and not attribute.words:
            self._learn_prices(name, prices)
        else:
            if len(values) > _MOST_LISTED_TEXTS and self._may_be_tabled(name):
                values = self._learn_table(name, values)
            for value in values:
                self.learn(name, value)

    def _may_be_tabled(self, name: str) -> bool:
        is_said = name in self._domain.sayable and name not in self._confidential
        return is_said and self._domain.attributes[name].role in ("head", "modifier")

    def _learn_table(self, name: str, values: Sequence[Value]) -> list[Value]:
        """Returns the values that have more to be learned of them: lists, numerals and irregular texts."""
        parts = dict.fromkeys(chain.from_iterable(map(parts_of, values)))
        is_regular = self._phrases[name].is_regular
        texts = [part for part in parts if isinstance(part, str) and is_regular(part)]
        if len(texts) > _MOST_LISTED_TEXTS:
            table = TextTable(self._phrases[name], texts)
            self._tables.append(table)
            self.reach.update({stem: max(table.reach, self.reach.get(stem, 0)) for stem in table.stems})
            self.texts[name].update(dict.fromkeys(texts))
            self._note_words(name, texts)
        tabled = self.texts[name]
        return [value for value in values if value not in tabled or " " not in str(value)]

    def _note_words(self, name: str, texts: Iterable[str]) -> None:
        if self._domain.attributes[name].role == "modifier":
            long = (text for text in texts if text.count(" ") >= _FEWEST_WORDS_OF_A_SPECIFICATION - 1)
            for stem in chain.from_iterable(map(stems_of, set(" ".join(long).split()))):
                if len(stem) > 1:
                    self.words_of_values.setdefault(stem, {})[name] = None

    def _learn_prices(self, name: str, prices: list[Money]) -> None:
        by_terms, amount = {(price.currency, price.period): price for price in prices}, attrgetter("amount")
        for price in (*by_terms.values(), min(prices, key=amount), max(prices, key=amount)):
            self._learn_ordered(name, price)
        self.extents[name].values.update(prices)

    def _learn_exception(self, attribute: Attribute, sense: Sense) -> None:
        if value_words.bare(attribute, sense.value) in attribute.words:
            self._enter_all(self._phrases[sense.attribute].wordings(sense))

    def _learn_new_text(self, attribute: Attribute, name: str, text: str) -> None:
        if attribute.role != "name" and name in self._domain.sayable:
            self.texts[name][text] = None
            self._note_words(name, [text])
        if name in self._domain.sayable:
            self._learn_sayable(attribute, name, text)
        elif attribute.published == "text":  # a short description is no value: "office chair with armrests"
            return
        elif len(text) <= _LONGEST_WITHHELD_VALUE and text[:1].isalpha() and text.lower() not in CLASSES:
            self._enter(text, Sense(name, text, "modifier", is_soft=True), "borrowed")

    def learn_what_goes_unlisted(self) -> None:
        """The domain's own lists, and values that people may name though no item has them."""
        domain, topics = self._domain, topics_of(self._domain)
        for name in domain.sayable:
            attribute = domain.attributes[name]
            for listed in attribute.values:
                self.learn(name, listed)
            for flag in (True, False) if attribute.role == "flag" and attribute.words else ():
                self._enter_all(self._phrases[name].wordings(Sense(name, flag, "flag")))
        for stops in topics.by_concept["stops"]:
            for phrase in TOPICS["concepts"]["stops"]["zero"]:
                self._enter(phrase, Sense(stops, 0, "measure"), "borrowed")
        for concept, common in SYNONYMS["common"].items():
            for name in topics.by_concept[concept][:1]:
                if (
                    name in domain.sayable
                    and name not in self.extents
                    and (concept != "size" or "size" in name.lower())
                ):
                    self._learn_common(name, common)

    def _learn_common(self, name: str, common: list[str]) -> None:
        for value in common:
            for phrase in (value, *synonyms(value)):
                stems = stems_of(phrase)
                if not (self.names.has_word(stems[0]) or self.entry("".join(stems))):
                    self._enter(phrase, Sense(name, value, self._domain.attributes[name].role), "borrowed")

    @cached_property
    def speller(self) -> Speller:
        name_words = self.names.words if len(self.names.words) < _MOST_SPELLED_NAME_WORDS else ()
        topic_words = (word for phrase in topics_of(self._domain).by_phrase for word in phrase.split())
        spelled = chain(self._spelled, *(table.spelled_words() for table in self._tables))
        return Speller({*spelled, *name_words, *topic_words, *WORDS["ordinals"], *WORDS["places"], *WORDS["mended"]})
