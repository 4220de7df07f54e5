"""The words for a catalogue's values."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from operator import attrgetter

from nlg_refexp.english.reading.data import CLASSES, SYNONYMS, TOPICS, WORDS, is_function_word
from nlg_refexp.english.reading.name_table import NameTable
from nlg_refexp.english.reading.spelling import Speller
from nlg_refexp.english.reading.terms import Sense
from nlg_refexp.english.reading.text import stems_of
from nlg_refexp.english.reading.topics import SAME_AS, topics_of
from nlg_refexp.english.tokens import words_in
from nlg_refexp.english.wording import values as value_words
from nlg_refexp.meaning.keys import Scale, keys_for
from nlg_refexp.meaning.values import Money, Scalar, Value, parts_of
from nlg_refexp.schema.domain import Attribute, Domain

_SHADE_OF = {shade: color for color, shades in SYNONYMS["shades"].items() for shade in shades}
_PLACE_WORDS = frozenset(WORDS["place_words"])
_FEWEST_WORDS_OF_A_SPECIFICATION = 3  # a shorter value, such as "dark blue", is only meant whole
_LONGEST_WITHHELD_VALUE = 30  # characters
_MOST_SPELLED_NAME_WORDS = 20_000  # beyond this many, a name has a near neighbour whatever is typed
_LIST_OF_KINDS = re.compile(r" & | and |, ")


@dataclass(slots=True)
class Entry:
    """What a phrase may mean. Its own senses come before those that it has as a synonym or as part of a value."""

    own: list[Sense] = field(default_factory=list)
    borrowed: list[Sense] = field(default_factory=list)
    kinds: list[Sense] = field(default_factory=list)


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


def _partial_names(value: str) -> Iterator[str]:
    """How a place or a brand is called for short: "Kings Cross" and "London" for "London Kings Cross"."""
    words = words_in(value)
    if len(words) > 4 or any(word[0].isdigit() for word in words):
        return
    for cut in range(1, len(words)):
        for part in (words[:cut], words[cut:]):
            if len(part) > 1 or not (part[0] in _PLACE_WORDS or part[0] in CLASSES or len(part[0]) < 4):
                yield " ".join(part)


@lru_cache(maxsize=4096)
def _synonyms(phrase: str) -> list[str]:
    """Of the whole, or of its last word: a "corner couch" is a "corner sofa"."""
    spelling = " ".join(_stems_and_words(phrase.lower())[1])
    start, _, last = spelling.rpartition(" ")
    return [*SAME_AS.get(spelling, ()), *(f"{start} {other}" for other in SAME_AS.get(last, ()) if start)]


class Vocabulary:
    """Phrases are looked up with their stems run together, so "guest houses" finds "guesthouse"."""

    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self._keys = keys_for(domain)
        self._confidential = topics_of(domain).confidential
        self._colors = topics_of(domain).by_concept["color"]
        self.entries: defaultdict[str, Entry] = defaultdict(Entry)
        self.reach: dict[str, int] = {}  # the most words in a phrase that starts with a stem
        self.names = NameTable()
        self.extents: dict[str, Extent] = {}
        self.texts: defaultdict[str, dict[str, None]] = defaultdict(dict)  # each attribute's text values
        self.words_of_values: dict[str, dict[str, None]] = {}  # by stem, the attributes whose long values hold it
        self.lists: set[frozenset[Scalar]] = set()  # values that one item has together
        self.currencies: set[str] = set()
        self.has_periods = False
        self._spelled: set[str] = set()

    def _entry(self, phrase: str) -> Entry:
        stems, words = _stems_and_words(phrase.lower())
        if not stems:
            return Entry()
        if len(stems) > self.reach.get(stems[0], 0):
            self.reach[stems[0]] = len(stems)
        self._spelled.update(words)
        return self.entries["".join(stems)]

    def _enter(self, phrase: str, sense: Sense, *, is_own: bool = True) -> None:
        entry = self._entry(phrase)
        senses = entry.own if is_own else entry.borrowed
        if senses[-1:] != [sense]:  # a value's spellings come one after another
            senses.append(sense)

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

    def _learn_wordings(self, attribute: Attribute, sense: Sense) -> None:
        """Our own words for the value, so that we understand what we say: "moderately priced", "non-refundable"."""
        said = value_words.worded(attribute, sense.value)
        is_own = said != value_words.fill(
            attribute.after or attribute.before or "{}", value_words.bare(attribute, sense.value)
        )
        if is_own or attribute.before:
            words = words_in(said)
            while words and is_function_word(words[0]) and words[0] not in ("without", "not", "no", "non"):
                words = words[1:]
            self._enter(" ".join(words), sense)

    def _learn_short_forms(self, attribute: Attribute, sense: Sense, text: str) -> None:
        for broader in self._keys[sense.attribute].broader_terms(text):  # a "dining table" is a "table"
            if not is_function_word(broader) and broader != "item":
                for phrase in (broader, *_synonyms(broader)):
                    self._enter(phrase, sense, is_own=False)
        if attribute.role == "head":
            parts: Iterable[str] = _LIST_OF_KINDS.split(text)
        else:
            parts = _partial_names(text) if attribute.proper else ()
        for part in parts:
            for phrase in (part, *_synonyms(part)):
                self._enter(phrase, sense, is_own=False)

    def _learn_text(self, attribute: Attribute, sense: Sense, text: str) -> None:
        folded = attribute.folded(text)
        for spelling in (text, *attribute.values.get(attribute.canonical.get(folded, ""), ()), folded):
            self._enter(spelling, sense)
        for synonym in _synonyms(text):
            self._enter(synonym, sense, is_own=False)
        if sense.attribute in self._colors:
            for related in (*SYNONYMS["shades"].get(folded, ()), *filter(None, [_SHADE_OF.get(folded)])):
                self._enter(related, sense._replace(strictly=True), is_own=False)

    def _learn_kind(self, attribute: Attribute, sense: Sense, text: str) -> None:
        if text in attribute.plurals:
            self._enter(attribute.plurals[text], sense)
        spellings = {text.casefold(), *self._keys[sense.attribute].broader_terms(text.casefold())}
        for family in SYNONYMS["families"]:
            if not spellings.isdisjoint(family["kinds"]):
                for phrase in family["words"]:
                    self._entry(phrase).kinds.append(sense)

    def _learn_sayable(self, attribute: Attribute, sense: Sense, text: str) -> None:
        if attribute.role == "name":
            self.names.extend([text])
        elif attribute.role == "owner":
            self._enter(f"{text}'s", sense)
        else:
            self._learn_text(attribute, sense, text)
            self._learn_wordings(attribute, sense)
            self._learn_short_forms(attribute, sense, text)
            if attribute.role == "head":
                self._learn_kind(attribute, sense, text)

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
        """Like `learn` for each of some distinct values. Names and prices come in great numbers, and so at once."""
        attribute, prices = self._domain.attributes[name], [value for value in values if isinstance(value, Money)]
        if attribute.role == "name" and name in self._domain.sayable:
            self.names.extend([value for value in values if isinstance(value, str)])
        elif prices and len(prices) == len(values) and not attribute.words:
            self._learn_prices(name, prices)
        else:
            for value in values:
                self.learn(name, value)

    def _learn_prices(self, name: str, prices: list[Money]) -> None:
        by_terms, amount = {(price.currency, price.period): price for price in prices}, attrgetter("amount")
        for price in (*by_terms.values(), min(prices, key=amount), max(prices, key=amount)):
            self._learn_ordered(name, price)
        self.extents[name].values.update(prices)

    def _learn_exception(self, attribute: Attribute, sense: Sense) -> None:
        if value_words.bare(attribute, sense.value) in attribute.words:
            self._learn_wordings(attribute, sense)

    def _learn_new_text(self, attribute: Attribute, name: str, text: str) -> None:
        if attribute.role != "name" and name in self._domain.sayable:
            self.texts[name][text] = None
            if attribute.role == "modifier" and text.count(" ") >= _FEWEST_WORDS_OF_A_SPECIFICATION - 1:
                for stem in (each for each in stems_of(text) if len(each) > 1):
                    self.words_of_values.setdefault(stem, {})[name] = None
        if name in self._domain.sayable:
            self._learn_sayable(attribute, Sense(name, text, attribute.role), text)
        elif len(text) <= _LONGEST_WITHHELD_VALUE and text[:1].isalpha() and text.lower() not in CLASSES:
            self._enter(text, Sense(name, text, "modifier", is_soft=True), is_own=False)

    def learn_what_goes_unlisted(self) -> None:
        """The domain's own lists, and values that people may name though no item has them."""
        domain, topics = self._domain, topics_of(self._domain)
        for name in domain.sayable:
            attribute = domain.attributes[name]
            for listed in attribute.values:
                self.learn(name, listed)
            for flag in (True, False) if attribute.role == "flag" and attribute.words else ():
                self._learn_wordings(attribute, Sense(name, flag, "flag"))
        for stops in topics.by_concept["stops"]:
            for phrase in TOPICS["concepts"]["stops"]["zero"]:
                self._enter(phrase, Sense(stops, 0, "measure"), is_own=False)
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
            for phrase in (value, *_synonyms(value)):
                stems = stems_of(phrase)
                if "".join(stems) not in self.entries and not self.names.has_word(stems[0]):
                    self._enter(phrase, Sense(name, value, self._domain.attributes[name].role), is_own=False)

    @cached_property
    def speller(self) -> Speller:
        name_words = self.names.words if len(self.names.words) < _MOST_SPELLED_NAME_WORDS else ()
        topic_words = (word for phrase in topics_of(self._domain).by_phrase for word in phrase.split())
        return Speller(
            {*self._spelled, *name_words, *topic_words, *WORDS["ordinals"], *WORDS["places"], *WORDS["mended"]}
        )
