"""The words for a catalogue's values, and the items that have each value."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

from nlg_refexp.catalog import Catalog
from nlg_refexp.english import words
from nlg_refexp.english.cells import clock
from nlg_refexp.english.reading.tokens import CLASS_OF, FUNCTION_WORDS, PREPOSITIONS, READING, split
from nlg_refexp.english.wording import values
from nlg_refexp.schema.base import Scalar, Value
from nlg_refexp.schema.domain import Attribute, Domain

Words = tuple[str, ...]
Claim = tuple[str, Scalar]  # an attribute and the key of a value

MOST_CANDIDATES = 30
_NOT_TYPOS = FUNCTION_WORDS | frozenset(READING["not_typos"])
_SPELLED_WORDS = 20_000  # beyond this many, a name has a near neighbour whatever is typed


class Sense(NamedTuple):
    attribute: str
    key: Scalar
    role: str
    plural: bool = False
    either_number: bool = False  # "boots"
    follows: bool = False  # the whole of a wording that comes after the noun: "in size 9"


def _slips(word: str) -> set[str]:
    return {word, *(word[:index] + word[index + 1 :] for index in range(1, len(word)))}


class Vocabulary:
    """Phrases and their senses. One that is made for a conversation adds to its catalogue's."""

    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self.senses: dict[Words, tuple[Sense, ...]] = {}
        self.longest: dict[str, int] = {}  # of the phrases that start with a word
        self.name_words: defaultdict[str, list[Scalar]] = defaultdict(list)
        self._learned: set[tuple[str, Value]] = set()

    def _enter(self, phrase: str | Words, sense: Sense) -> None:
        tokens = tuple(split(phrase)) if isinstance(phrase, str) else phrase
        if tokens and sense not in (known := self.senses.get(tokens, ())):
            self.senses[tokens] = (*known, sense)
            self.longest[tokens[0]] = max(self.longest.get(tokens[0], 0), len(tokens))

    def _enter_noun(self, noun: str, sense: Sense, attribute: Attribute) -> None:
        plural = attribute.plurals.get(noun) or words.plural(noun)
        if sense.role == "name" and noun.endswith("s"):
            plural = noun
        self._enter(noun, sense._replace(either_number=plural == noun))
        if plural != noun:
            self._enter(plural, sense._replace(plural=True))

    def _enter_name(self, name: str, sense: Sense, attribute: Attribute) -> None:
        self._enter_noun(name[4:] if name[:4].lower() == "the " else name, sense, attribute)
        for word in split(name):
            if len(word) > 2 and word not in FUNCTION_WORDS:
                self.name_words[word].append(sense.key)

    def _enter_modifier(self, value: Scalar, sense: Sense, attribute: Attribute) -> None:
        wording = tuple(split(values.worded(attribute, value)))
        self._enter(wording, sense._replace(follows=attribute.after is not None))
        while wording and (wording[0] in PREPOSITIONS - {"without"} or CLASS_OF.get(wording[0]) in ("a", "the")):
            wording = wording[1:]
        bare = tuple(split(str(value))) if isinstance(value, str) and attribute.role != "flag" else ()
        for phrase in (wording, bare):  # "size 9" and "Paris", but not a mere "9" or "S"
            if phrase and not (
                len(phrase) == 1 and (len(phrase[0]) < 2 or phrase[0].isdigit() or phrase[0] in FUNCTION_WORDS)
            ):
                self._enter(phrase, sense)
        if attribute.role == "time" and len(bare) == 2 and bare[1] in ("am", "pm"):
            self._enter(bare[:1], sense)
            self._enter((bare[0].removesuffix(":00"), bare[1]), sense)

    def learn(self, name: str, value: Value) -> None:
        attribute = self.domain.attributes[name]
        if attribute.role in ("money", "count") or (name, value) in self._learned:
            return
        self._learned.add((name, value))
        if isinstance(value, tuple):
            for part in value:
                self.learn(name, part)
            return
        key = attribute.key(value)
        sense = Sense(name, key, attribute.role)
        synonyms = attribute.values.get(attribute.canonical.get(str(key), ""), ())
        if attribute.role == "name":
            self._enter_name(str(value), sense, attribute)
        elif attribute.role == "owner":
            self._enter(f"{value}'s", sense)
        elif attribute.role == "head":
            for noun in (values.worded(attribute, value), *synonyms):
                self._enter_noun(noun, sense, attribute)
        else:
            for spelling in (value, *synonyms):
                self._enter_modifier(spelling, sense, attribute)
        if attribute.role == "head" or (attribute.role == "modifier" and not attribute.proper):
            for broader in attribute.answers_to(value):  # a "dining table" is a "table"
                if broader != key and broader not in FUNCTION_WORDS:
                    self.learn(name, broader)


class Lexicon(Vocabulary):
    """Built once per catalogue, when it is first read against."""

    def __init__(self, catalog: Catalog) -> None:
        super().__init__(catalog.domain)
        domain = catalog.domain
        holders: defaultdict[tuple[str, Value], list[str]] = defaultdict(list)
        for item, item_values in catalog.items():
            for pair in item_values.items():
                holders[pair].append(item)
        self._items: defaultdict[Claim, dict[str, None]] = defaultdict(dict)
        for name in domain.sayable:
            for listed in domain.attributes[name].values:
                self.learn(name, listed)
        for (name, value), items in holders.items():
            if name in domain.sayable:
                self.learn(name, value)
                for key in domain.attributes[name].answers_to(value):
                    self._items[name, key].update(dict.fromkeys(items))
        currencies = {value for name, value in holders if name == domain.by_role.get("currency")}
        currencies.update(domain.attributes[name].currency for name in domain.with_role("money"))
        self.currency_codes = frozenset(str(code).lower() for code in currencies)
        kinds = READING["kinds"] if "head" not in domain.by_role else ()
        # "The suite" picks out the one with Suite in its name, but any of them may be "the hotel".
        for noun in (
            domain.noun,
            *(kind for kind in kinds if kind not in self.name_words or kind in READING["broad_kinds"]),
        ):
            self._enter_noun(noun, Sense("", "", "noun"), Attribute())
        self._learn_common_values()
        self.clock = next((name for name in domain.with_role("time") if self._holds_times(name, holders)), None)
        for direction, phrases in READING["time_comparatives"].items() if self.clock else ():
            for phrase in phrases:
                self._enter(phrase, Sense(str(self.clock), direction, "comparative"))
        for name, attribute in domain.attributes.items():
            default = attribute.role == "money" and name == domain.by_role.get("money")
            for direction, own in (("less", attribute.less), ("more", attribute.more)):
                superlative = own and own.removesuffix("er") + "est"
                for phrase in filter(None, [own, superlative, *READING["comparatives"][direction] * default]):
                    self._enter(phrase, Sense(name, direction, "comparative"))
        self.items_with = lru_cache(maxsize=4096)(self._items_with)

    def _holds_times(self, name: str, pairs: Iterable[tuple[str, Value]]) -> bool:
        first = next((value for attribute, value in pairs if attribute == name), "")
        return name in self.domain.sayable and clock(str(first)) is not None

    def _learn_common_values(self) -> None:
        domain = self.domain
        for spelling, common in READING["common_values"].items():
            if (name := domain.find(spelling)) in domain.sayable:
                for value in common:
                    if (value,) not in self.senses and value not in self.name_words:
                        self.learn(str(name), value)
        if (size := domain.find(READING["size_attribute"])) in domain.sayable and size:
            for letters, word in READING["sizes"].items():
                if tuple(word.split()) not in self.senses and word not in self.name_words:
                    self.learn(size, letters)
                    self._enter(word, Sense(size, letters, domain.attributes[size].role))

    def _items_with(self, claims: frozenset[Claim], limit: int) -> tuple[str, ...]:
        """Up to `limit` catalogue items of which all the claims are true."""
        rarest, *rest = sorted((self._items.get(claim, {}) for claim in sorted(claims, key=str)), key=len)
        found: Iterator[str] = iter(rarest)
        for holders in rest:
            found = filter(holders.__contains__, found)
        return tuple(islice(found, limit))

    @cached_property
    def _by_slip(self) -> dict[str, list[str]]:
        spelled = {word for phrase, senses in self.senses.items() if senses[0].role != "name" for word in phrase}
        spelled.update(self.name_words if len(self.name_words) < _SPELLED_WORDS else ())
        spelled.update(READING["ordinals"], READING["places"], ["other"])
        index = defaultdict(list)
        for word in sorted(spelled):
            for slip in _slips(word) if word.isalpha() and 2 < len(word) < 30 else ():
                index[slip].append(word)
        return dict(index)

    def corrected(self, word: str) -> str | None:
        """The one word of ours that `word` is a slip of the finger from. The first letter has to be right."""
        if word in _NOT_TYPOS or not 2 < len(word) < 30 or not word.isalpha():
            return None
        near = {known for slip in _slips(word) for known in self._by_slip.get(slip, ())}
        # In a short word, only a swap or a doubled letter: "rde" or "redd", but not "rod".
        near = {known for known in near if min(len(known), len(word)) > 3 or set(known) == set(word)}
        if word in near:
            return None
        if len(near) > 1:
            near = {known for known in near if known[:-1] not in near}  # the singular
        return near.pop() if len(near) == 1 else None


def lexicon_of(catalog: Catalog) -> Lexicon:
    if catalog.lexicon is None:
        catalog.lexicon = Lexicon(catalog)
    lexicon: Lexicon = catalog.lexicon
    return lexicon
