"""All that the reader knows of one conversation's items: its catalogue's words, and any that the conversation adds."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from nlg_refexp.english import cells
from nlg_refexp.english.reading.data import SYNONYMS, TOPICS
from nlg_refexp.english.reading.terms import Sense
from nlg_refexp.english.reading.text import stems_of
from nlg_refexp.english.reading.topics import SAME_AS, topics_of
from nlg_refexp.english.reading.vocabulary import Extent, Vocabulary
from nlg_refexp.english.words import ENGLISH
from nlg_refexp.meaning.values import Money, Scalar, Value
from nlg_refexp.schema.domain import Domain, words_of

_LADDERS = [{value: rung for rung, value in enumerate(ladder)} for ladder in TOPICS["ladders"]]
_UNNAMED_KINDS = {"".join(stems_of(kind)): kind for kind in SYNONYMS["unnamed_kinds"]}
KINDS_OF_THING = frozenset(stem for noun in ENGLISH["goods"] for stem in stems_of(noun)[-1:])
_MOST_TELLING_PRICES = 500
_MOST_WITHHELD_VALUES = 2_000  # a column with more holds ids or prose


def vocabulary_of(domain: Domain, values_of: Callable[[str], Sequence[Value]]) -> Vocabulary:
    """`values_of` gives an attribute's distinct values in a catalogue."""
    vocabulary = Vocabulary(domain)
    for name in domain.attributes:
        values = values_of(name)
        if name in domain.sayable or len(values) <= _MOST_WITHHELD_VALUES:
            vocabulary.learn_all(name, values)
    vocabulary.learn_what_goes_unlisted()
    return vocabulary


@lru_cache(maxsize=64)
def _topic_tables(domain: Domain) -> tuple[dict[str, tuple[str, ...]], dict[str, int], frozenset[str]]:
    """Attributes by the stems of their words; the longest phrase from each first stem; and the domain's own nouns."""
    attributes: dict[str, tuple[str, ...]] = {}
    reach: dict[str, int] = {}
    for phrase, names in topics_of(domain).by_phrase.items():
        if stems := stems_of(phrase):
            attributes["".join(stems)] = tuple(dict.fromkeys((*attributes.get("".join(stems), ()), *names)))
            reach[stems[0]] = max(reach.get(stems[0], 0), len(stems))
    nouns = frozenset("".join(stems_of(noun)) for noun in (domain.noun, *SAME_AS.get(domain.noun, ())))
    return attributes, reach, nouns


class PhraseMeaning(NamedTuple):
    """What a phrase of the catalogue's may stand for."""

    senses: tuple[Sense, ...]
    kinds: tuple[Sense, ...]  # what else it may loosely mean
    is_value: bool  # it has one of those, or is a noun that fits any item
    topics: tuple[str, ...]  # the attributes that it names


class Lexicon:
    """A catalogue's conversations share one, until they bring up values of their own."""

    def __init__(self, domain: Domain, shared: Vocabulary, own: Vocabulary | None = None) -> None:
        self.domain = domain
        self.topics = topics_of(domain)
        self.topic_phrases, self._topic_reach, self._nouns = _topic_tables(domain)
        self.price = self.topics.first("price")
        self._shared, self._own = shared, own or Vocabulary(domain)
        self.vocabularies = [shared, own] if own else [shared]
        self.currencies = shared.currencies | self._own.currencies
        self.has_names = bool(shared.names or self._own.names)
        self._name_words, self._own_name_words = shared.names.words, self._own.names.words
        self._meanings: dict[str, PhraseMeaning | None] = {}

    def with_values(self, values: Collection[tuple[str, Value]]) -> "Lexicon":
        """The lexicon that takes this one's place in a conversation."""
        if not values:
            return self
        own = self._own if len(self.vocabularies) > 1 else Vocabulary(self.domain)
        for name, value in values:
            own.learn(name, value)
        return Lexicon(self.domain, self._shared, own)

    def reach(self, stem: str) -> int:
        """The most words in a phrase that starts with `stem`."""
        return max(self._topic_reach.get(stem, 0), self._shared.reach.get(stem, 0), self._own.reach.get(stem, 0))

    def may_open_phrase(self, word: str, stem: str) -> bool:
        """Whether a value, an attribute's word or a name may start with a little word such as "in"."""
        if stem in self._topic_reach or stem in self._shared.reach or stem in self._own.reach:
            return True
        return word in self.topics.own_adjectives or (word != "the" and self.is_name_word(stem))

    def meaning(self, key: str) -> PhraseMeaning | None:
        """`key` is a phrase's stems, run together. Each of the catalogue's phrases is worked out once."""
        if key in self._meanings:
            return self._meanings[key]
        is_entered = self._shared.entry(key) or self._own.entry(key)
        if not (is_entered or key in self.topic_phrases or key in self._nouns or key in _UNNAMED_KINDS):
            return None
        meaning = self._meanings[key] = self._work_out(key)
        return meaning

    def _work_out(self, key: str) -> PhraseMeaning | None:
        senses, kinds = self._likely_senses(key)
        if names := self.whole_names(key):
            if not self._is_own(key):
                return None
            senses += tuple(Sense(self.domain.by_role["name"], name, "name") for name in names)
        is_value = bool(senses or kinds) or self._fits_any_item(key)
        return PhraseMeaning(senses, kinds, is_value, self.topic_phrases.get(key, ()))

    def _likely_senses(self, key: str) -> tuple[tuple[Sense, ...], tuple[Sense, ...]]:
        senses, kinds = self.senses(key)
        if senses and senses[0].is_soft and (key in self.topic_phrases or self.is_name_word(key)):
            return (), kinds
        return (senses, kinds) if self._is_own(key) else (self._borrowed_senses(key, senses, kinds), kinds)

    def _borrowed_senses(self, key: str, senses: tuple[Sense, ...], kinds: tuple[Sense, ...]) -> tuple[Sense, ...]:
        """Those that are likely for a phrase that is only a synonym or a part of a value."""
        if key in self._nouns:  # in a bookshop, "books" are not just the board books
            senses = tuple(sense for sense in senses if sense.role == "head")
        if senses and (key in self.topic_phrases or self._fits_any_item(key)):
            # "Star" and "hotel" are no short names for the Star Hotel.
            senses = tuple(sense for sense in senses if not self.domain.attributes[sense.attribute].proper)
        if len(kinds) > len(senses):  # a "laptop" is more than a notebook
            return tuple(sense for sense in senses if sense.role != "head")
        return senses

    def senses(self, key: str) -> tuple[tuple[Sense, ...], tuple[Sense, ...]]:
        """All that a phrase may mean, and the kinds that it may loosely mean."""
        entries = [entry for each in self.vocabularies if (entry := each.entry(key))]
        if not entries:
            return (), ()
        senses = [sense for entry in entries for sense in entry.own]
        if not senses:
            borrowed = [sense for entry in entries for sense in entry.borrowed]
            senses = [sense for sense in borrowed if not sense.is_soft] or borrowed
        return tuple(dict.fromkeys(senses)), tuple(dict.fromkeys(kind for entry in entries for kind in entry.kinds))

    def _is_own(self, key: str) -> bool:
        """Whether a phrase is a value itself, and not only a synonym or a part of one."""
        return any(entry.own for each in self.vocabularies if (entry := each.entry(key)))

    def _fits_any_item(self, key: str) -> bool:
        """Whether a noun is one that any item may go by, as "hotel" is where the catalogue gives no kinds."""
        if key in self._nouns:
            return True
        if key not in _UNNAMED_KINDS or "head" in self.domain.by_role:
            return False
        if not self._may_be(_UNNAMED_KINDS[key]):
            return False
        # "The suite" picks out the one with Suite in its name, but any of them may be "the hotel".
        return _UNNAMED_KINDS[key] in SYNONYMS["broad_kinds"] or not self.is_name_word(key)

    def _may_be(self, kind: str) -> bool:
        """Whether the items may be of a kind: something hints at it, or they have too few attributes to tell."""
        domain, hints = self.domain, SYNONYMS["unnamed_kinds"][kind]
        if all(domain.attributes[name].role in ("name", "money", "count") for name in domain.sayable):
            return True
        column_words = {word for name in domain.attributes for word in words_of(name).lower().split()}
        return any(hint in column_words or (len(hint) > 2 and self.is_name_word(stems_of(hint)[0])) for hint in hints)

    def is_name_word(self, stem: str) -> bool:
        return stem in self._name_words or stem in self._own_name_words

    def nouns_modified_by(self, stem: str) -> list[str]:
        """For "sofa", the "pillow" of a Sofa Pillow, which is no sofa."""
        following = (word for each in self.vocabularies for word in each.names.words_after(stem))
        return sorted(KINDS_OF_THING.intersection(following)) if stem in KINDS_OF_THING else []

    def attributes_with_word(self, stem: str) -> list[str]:
        return list(dict.fromkeys(name for each in self.vocabularies for name in each.words_of_values.get(stem, ())))

    def names_with(self, stem: str) -> int:
        return sum(each.names.count_with(stem) for each in self.vocabularies)

    def whole_names(self, key: str) -> tuple[str, ...]:
        return self._shared.names.whole(key) + self._own.names.whole(key)

    def share_a_name(self, stems: Sequence[str]) -> bool:
        return any(each.names.share_a_name(stems) for each in self.vocabularies)

    def go_together(self, values: Iterable[Scalar]) -> bool:
        """Whether some item has all these values, as a rug may be black and white."""
        wanted = frozenset(values)
        return any(wanted <= listed for each in self.vocabularies for listed in each.lists)

    def extent(self, attribute: str | None) -> Extent | None:
        return self._shared.extents.get(attribute) or self._own.extents.get(attribute) if attribute else None

    def ordered_values(self, attribute: str) -> list[Scalar]:
        return [v for each in self.vocabularies if attribute in each.extents for v in each.extents[attribute].values]

    def has_value(self, attribute: str, value: Scalar) -> bool:
        return any(attribute in each.extents and value in each.extents[attribute].values for each in self.vocabularies)

    def has_price(self, amount: float) -> bool:
        """A few prices can be searched. Among very many, any number is somebody's price and proves nothing."""
        extent = self.extent(self.price)
        if extent is None or len(extent.values) > _MOST_TELLING_PRICES:
            return False
        return any(isinstance(value, Money) and value.amount == amount for value in extent.values)

    def measured_in(self, *kinds: str) -> list[str]:
        """The attributes whose values are on one of these kinds of scale. Those that we may say come first."""
        extents = {name: extent for each in self.vocabularies for name, extent in each.extents.items()}
        found = [name for name in self.domain.attributes if name in extents and extents[name].scale.kind in kinds]
        return [name for name in found if name in self.domain.sayable] or found

    def texts(self, attribute: str) -> list[str]:
        return [text for each in self.vocabularies for text in each.texts.get(attribute, ())]

    def ladder(self, attribute: str) -> dict[str, int]:
        """The rank of each of an attribute's values, if they are words with an order, such as sizes."""
        texts = self.texts(attribute)
        for ladder in _LADDERS if len(texts) <= len(_LADDERS[0]) else ():
            if texts and all(text.lower() in ladder for text in texts):
                return {text: ladder[text.lower()] for text in texts}
        return {}

    def can_compare(self, attribute: str) -> bool:
        return self.domain.attributes[attribute].role == "money" or bool(
            self.extent(attribute) or self.ladder(attribute)
        )

    def currency(self, mark: str) -> str | None:
        """What a mark stands for among these prices. None if they have no currency, or several that it fits."""
        used = self.currencies
        fitting = used.intersection([cells.currency(mark), *ENGLISH["shared_symbols"].get(_symbol(mark), ())])
        if not used or (len(fitting) > 1 and cells.currency(mark) not in fitting):
            return None
        return fitting.pop() if len(fitting) == 1 else cells.currency(mark)


def _symbol(mark: str) -> str:
    """The dollar sign for "bucks", which may be Canadian, but not for "US$" or "USD"."""
    return "$" if mark.isalpha() and cells.CURRENCY_WORDS.get(mark) == "USD" else mark
