"""The phrases that may stand for one of a catalogue's values."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal

from nlg_refexp.english.reading.data import CLASSES, SYNONYMS, WORDS, is_function_word
from nlg_refexp.english.reading.terms import Sense
from nlg_refexp.english.reading.topics import SAME_AS, topics_of
from nlg_refexp.english.tokens import words_in
from nlg_refexp.english.wording import values as value_words
from nlg_refexp.english.words import ENGLISH
from nlg_refexp.meaning.keys import keys_for
from nlg_refexp.schema.domain import Domain

Link = Literal["own", "borrowed", "kind"]
Phrasing = tuple[str, Sense, Link]

_SHADE_OF = {shade: color for color, shades in SYNONYMS["shades"].items() for shade in shades}
_FAMILY_KINDS = frozenset(kind for family in SYNONYMS["families"] for kind in family["kinds"])
_PLACE_WORDS = frozenset(WORDS["place_words"])
_LIST_OF_KINDS = re.compile(r" & | and |, ")


@dataclass(slots=True)
class Entry:
    """What a phrase may mean. Its own senses come before those that it has as a synonym or as part of a value."""

    own: list[Sense] = field(default_factory=list)
    borrowed: list[Sense] = field(default_factory=list)
    kinds: list[Sense] = field(default_factory=list)

    def add(self, sense: Sense, link: Link) -> None:
        senses = self.own if link == "own" else self.borrowed if link == "borrowed" else self.kinds
        if senses[-1:] != [sense]:  # a value's spellings come one after another
            senses.append(sense)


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
def synonyms(phrase: str) -> list[str]:
    """Of the whole, or of its last word: a "corner couch" is a "corner sofa"."""
    spelling = " ".join(words_in(phrase))
    start, _, last = spelling.rpartition(" ")
    return [*SAME_AS.get(spelling, ()), *(f"{start} {other}" for other in SAME_AS.get(last, ()) if start)]


class ValuePhrases:
    """For the values of one attribute."""

    def __init__(self, domain: Domain, name: str) -> None:
        self._name, self._attribute = name, domain.attributes[name]
        self._broader_terms = keys_for(domain)[name].broader_terms
        self._is_color = name in topics_of(domain).by_concept["color"]

    def of_text(self, text: str) -> Iterator[Phrasing]:
        sense = Sense(self._name, text, self._attribute.role)
        yield from self._spellings(sense, text)
        yield from self.wordings(sense)
        for short_form in self._short_forms(text):
            for phrase in (short_form, *synonyms(short_form)):
                yield phrase, sense, "borrowed"
        if self._attribute.role == "head":
            yield from self._as_a_kind(sense, text)

    def wordings(self, sense: Sense) -> Iterator[Phrasing]:
        """Our own words for the value, so that we understand what we say: "moderately priced", "non-refundable"."""
        attribute = self._attribute
        said = value_words.worded(attribute, sense.value)
        is_own = said != value_words.fill(
            attribute.after or attribute.before or "{}", value_words.bare(attribute, sense.value)
        )
        if is_own or attribute.before:
            words = words_in(said)
            while words and is_function_word(words[0]) and words[0] not in ("without", "not", "no", "non"):
                words = words[1:]
            yield " ".join(words), sense, "own"

    def is_regular(self, text: str) -> bool:
        """Whether its phrases are made only of its own words and of their `stand_ins`."""
        attribute, folded = self._attribute, text.casefold()
        return not (
            attribute.before or folded in attribute.canonical or folded in self._reworded or text in attribute.plurals
        )

    @cached_property
    def _reworded(self) -> frozenset[str]:
        return frozenset(map(str.casefold, self._attribute.words))

    def stand_ins(self) -> Iterator[tuple[str, Iterable[str]]]:
        """Words that a text may hold, each time with the others that they bring into its phrases."""
        yield from SAME_AS.items()
        if self._is_color:
            yield from SYNONYMS["shades"].items()
            yield from ((shade, [color]) for shade, color in _SHADE_OF.items())
        if self._attribute.role == "head":
            yield from ((kind, family["words"]) for family in SYNONYMS["families"] for kind in family["kinds"])
            yield from ((category, ["item"]) for category in (*ENGLISH["mass"], "&"))

    def _spellings(self, sense: Sense, text: str) -> Iterator[Phrasing]:
        attribute = self._attribute
        folded = attribute.folded(text)
        for spelling in dict.fromkeys((text, *attribute.values.get(attribute.canonical.get(folded, ""), ()), folded)):
            yield spelling, sense, "own"
        for synonym in synonyms(text):
            yield synonym, sense, "borrowed"
        if self._is_color:
            for related in (*SYNONYMS["shades"].get(folded, ()), *filter(None, [_SHADE_OF.get(folded)])):
                yield related, sense._replace(strictly=True), "borrowed"

    def _short_forms(self, text: str) -> Iterator[str]:
        for broader in self._broader_terms(text):  # a "dining table" is a "table"
            if not is_function_word(broader) and broader != "item":
                yield broader
        if self._attribute.role == "head":
            yield from _LIST_OF_KINDS.split(text)
        elif self._attribute.proper:
            yield from _partial_names(text)

    def _as_a_kind(self, sense: Sense, text: str) -> Iterator[Phrasing]:
        if text in self._attribute.plurals:
            yield self._attribute.plurals[text], sense, "own"
        spellings = _FAMILY_KINDS.intersection([text.casefold(), *self._broader_terms(text.casefold())])
        for family in SYNONYMS["families"] if spellings else ():
            if not spellings.isdisjoint(family["kinds"]):
                for phrase in family["words"]:
                    yield phrase, sense, "kind"
