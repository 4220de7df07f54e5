"""What people call a domain's attributes, and the adjectives that compare their values."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, get_args

from nlg_refexp.english.reading.data import CLASSES, SYNONYMS, TOPICS, is_function_word
from nlg_refexp.english.reading.terms import Grade
from nlg_refexp.english.tokens import words_in
from nlg_refexp.english.words import singular_word
from nlg_refexp.meaning.phrase import Direction
from nlg_refexp.schema.domain import Attribute, Domain, words_of

_PADDING = frozenset(TOPICS["name_padding"])
_GRADES: tuple[Grade, ...] = get_args(Grade)
_DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
_NOT_TOPICS = ("owner", "currency")


class Adjective(NamedTuple):
    concept: str
    direction: Direction
    grade: Grade


def _forms(concept: str, entry: dict[str, list[str]]) -> Iterator[tuple[str, Adjective]]:
    for direction in _DIRECTIONS:
        for forms in entry.get(direction, ()):
            for word, grade in zip(forms.split(), _GRADES, strict=False):
                yield word, Adjective(concept, direction, grade)


def _adjectives() -> dict[str, list[Adjective]]:
    found = defaultdict(list)
    for concept, entry in TOPICS["concepts"].items():
        for word, adjective in _forms(concept, entry):
            found[word].append(adjective)
    return dict(found)


def _synonyms() -> dict[str, list[str]]:
    found: defaultdict[str, list[str]] = defaultdict(list)
    for group in SYNONYMS["same"]:
        for word in group:
            found[word] += [other for other in group if other != word]
    return dict(found)


ADJECTIVES = _adjectives()
AMOUNT_WORDS = dict(_forms("", TOPICS["amounts"]))  # "lower", "most": they take the attribute that follows
SAME_AS = _synonyms()
COLORS = frozenset(SYNONYMS["common"]["color"])
LOOKS = COLORS.union(SYNONYMS["common"]["material"])  # everyday colors and materials


def ways_to_say(phrase: str) -> list[str]:
    """With its synonyms, and the kinds that it covers.

    >>> ways_to_say("hats")
    ['hats', 'cap', 'hat', 'beanie', 'beret', 'fedora']
    """
    one = singular_word(phrase)
    kinds = [kind for family in SYNONYMS["families"] if {phrase, one} & {*family["words"]} for kind in family["kinds"]]
    return list(dict.fromkeys([phrase, *SAME_AS.get(phrase, ()), *SAME_AS.get(one, ()), *kinds]))


def _words_of_wording(attribute: Attribute) -> list[str]:
    """What we say on either side of its values: "double rooms" for "with double rooms at {}"."""
    sides = (attribute.after or attribute.before or "").split("{}")
    phrases = [" ".join(word for word in words_in(side) if not is_function_word(word)) for side in sides]
    return [phrase for phrase in phrases if CLASSES.get(phrase, frozenset()).isdisjoint(("start", "end", "link"))]


def _own_words(name: str, attribute: Attribute) -> list[str]:
    """Its name, with and without padding and units, and for a yes-or-no column their synonyms."""
    found = []
    for spelling in map(words_of, (name, *attribute.aliases)):
        core = [word for word in spelling.split() if word not in _PADDING and word != (attribute.unit or "").lower()]
        found += [spelling, " ".join(core)]
    if attribute.role == "flag":
        found += [synonym for word in found for synonym in SAME_AS.get(word, ())]
    else:
        found += _words_of_wording(attribute)
    if found[0].endswith(("or", "our", "ent")):
        found.append(f"{found[0]}ed")  # "orange-flavored"
    return [word for word in dict.fromkeys(found) if word]


class Topics:
    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        withheld = [name for name in domain.attributes if name not in domain.sayable]
        self.confidential = frozenset(name for name in withheld if re.fullmatch(TOPICS["confidential"], words_of(name)))
        withheld = [name for name in withheld if name not in self.confidential]
        self._names = [name for name in (*domain.sayable, *withheld) if domain.attributes[name].role not in _NOT_TOPICS]
        self.by_concept = {concept: self._members(concept) for concept in TOPICS["concepts"]}
        self.by_phrase: dict[str, tuple[str, ...]] = {}
        for name in self._names:
            for phrase in _own_words(name, domain.attributes[name]):
                self._enter(phrase, name)
        for concept, names in self.by_concept.items():
            for phrase in TOPICS["concepts"][concept].get("words", ()):
                for name in names:
                    self._enter(phrase, name)
        self.own_adjectives = dict(self._own_adjectives())

    def _enter(self, phrase: str, name: str) -> None:
        if name not in (known := self.by_phrase.get(phrase, ())):
            self.by_phrase[phrase] = (*known, name)

    def _members(self, concept: str) -> tuple[str, ...]:
        domain = self._domain
        if concept == "price":
            prices = [name for name in domain.with_role("money") if name in domain.sayable]
            return tuple(sorted(prices, key=lambda name: domain.attributes[name].after is not None)[:1])
        wording = {"origin": "from {}", "destination": "to {}"}.get(concept, "")
        fits = re.compile(TOPICS["concepts"][concept]["names"]).fullmatch
        roles = ("modifier",) if wording else ("modifier", "measure", "time")
        candidates = [name for name in self._names if domain.attributes[name].role in roles]
        return tuple(name for name in candidates if fits(words_of(name)) or domain.attributes[name].after == wording)

    def _own_adjectives(self) -> Iterator[tuple[str, tuple[str, Direction, Grade]]]:
        for name, attribute in self._domain.attributes.items():
            for direction, word in zip(_DIRECTIONS, (attribute.less, attribute.more), strict=True):
                if word:
                    yield word.lower(), (name, direction, "comparative")
                    if word.endswith("er"):
                        yield word.lower().removesuffix("er") + "est", (name, direction, "superlative")

    def first(self, concept: str) -> str | None:
        return next(iter(self.by_concept[concept]), None)


@lru_cache(maxsize=64)
def topics_of(domain: Domain) -> Topics:
    return Topics(domain)
