"""What a shop publishes of its items besides their values: kinds, tags, categories and descriptions."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from nlg_refexp.catalog.catalog import Catalog
from nlg_refexp.english import cells
from nlg_refexp.english.names import name_word, searched_words
from nlg_refexp.english.reading.data import SYNONYMS
from nlg_refexp.english.reading.lexicon import KINDS_OF_THING
from nlg_refexp.english.reading.topics import LOOKS, ways_to_say
from nlg_refexp.english.words import singular_word
from nlg_refexp.meaning.constraints import Constraint, HasWords, any_of
from nlg_refexp.meaning.values import Item, Money
from nlg_refexp.schema.domain import Attribute, Domain

MOST_TEXTS = 20_000  # different ones in a column; with more, the column is not searched


def _tells_what_it_is_like(name: str, attribute: Attribute) -> bool:
    """As features and dimensions are. The words of a brand or an address say nothing of what a thing is like."""
    return (attribute.role == "modifier" and not attribute.proper) or name == "dimensions"


def _forms_of(word: str) -> list[str]:
    """What can "fold" is "foldable", and what has "sleeves" is "sleeved", and the other way round."""
    base = singular_word(word).removesuffix("e")
    forms = [word.removesuffix("d")] if word.endswith("ed") else [f"{base}able", f"{base}ed"]
    return forms if len(base) > 3 else []


class _WordTable:
    def __init__(self, catalog: Catalog, names: Sequence[str], *, are_texts: bool = False) -> None:
        self._are_texts = are_texts
        self._attributes = catalog.domain.attributes
        searched = [name for name in names if len(catalog.values_of(name)) <= MOST_TEXTS]
        self._words = {name: catalog.index.words_in(name) for name in searched}

    def _holding(self, phrase: str) -> Iterator[Constraint]:
        for name, known in self._words.items():
            if (words := searched_words(self._attributes[name], phrase)) and words <= known:
                yield HasWords(name, phrase)

    def _holding_any(self, phrases: Iterable[str]) -> list[Constraint]:
        return [each for phrase in phrases for each in self._holding(phrase)]

    def found(self, phrase: str) -> Constraint | None:
        """Sofas and couches are one, as are wood and wooden. Other synonyms count only if the word itself is unused."""
        ways, found = ways_to_say(phrase), list(self._holding(phrase))
        if not found or name_word(phrase) in KINDS_OF_THING or not LOOKS.isdisjoint(ways):
            found = self._holding_any(ways)
        if phrase.isalpha() and (not found or self._are_texts):
            found += self._holding_any(_forms_of(phrase))
        if self._are_texts:
            found += self._holding_any(SYNONYMS["shown_by"].get(phrase, ()))
        elif not found:
            found = self._holding_any(SYNONYMS["covered_nouns"].get(singular_word(phrase), ()))
        return any_of(found) if found else None


class Published:
    """Each table is built when it is first needed."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    @cached_property
    def _labels(self) -> _WordTable:
        domain = self._catalog.domain
        attributes = {name: domain.attributes[name] for name in domain.sayable}
        own = [
            name
            for name, each in attributes.items()
            if each.role in ("name", "head") or _tells_what_it_is_like(name, each)
        ]
        return _WordTable(self._catalog, [*own, *domain.published("labels")])

    @cached_property
    def _texts(self) -> _WordTable:
        return _WordTable(self._catalog, self._catalog.domain.published("text"), are_texts=True)

    def labelled(self, phrase: str) -> Constraint | None:
        """The items whose name, kind, tags or categories have these words. None if there are none."""
        return self._labels.found(phrase)

    @cached_property
    def _nouns(self) -> _WordTable:
        roles = self._catalog.domain.by_role
        return _WordTable(self._catalog, [roles[role] for role in ("name", "head") if role in roles])

    def named(self, phrase: str) -> Constraint | None:
        """Those with these words in their name or their kind."""
        return self._nouns.found(phrase)

    @cached_property
    def _brands(self) -> _WordTable:
        attributes = {name: self._catalog.domain.attributes[name] for name in self._catalog.domain.sayable}
        names = [name for name, each in attributes.items() if each.role == "modifier" and each.proper]
        return _WordTable(self._catalog, names)

    def branded(self, phrase: str) -> Constraint | None:
        """Those with these words in a value that is a proper name, as "Windows" is in "Windows 10"."""
        return self._brands.found(phrase)

    def described(self, phrase: str) -> Constraint | None:
        """Those whose description has them. That is weaker evidence: a bag's may speak of laptops."""
        return self._texts.found(phrase)


def published_of(catalog: Catalog) -> Published:
    return catalog.derived(Published)


def _amount_in(text: str) -> float | None:
    """A column that is never said keeps its prices as text."""
    figures = re.search(r"\d[\d.,]*", text)
    return cells.number(figures[0]) if figures else None


def former_price(domain: Domain, values: Item) -> Money | None:
    """What an item cost before, if that is published and was more."""
    price = values.get(domain.by_role.get("money", ""))
    for name in domain.published("former price"):
        former = values.get(name)
        amount = former.amount if isinstance(former, Money) else _amount_in(str(former))
        if isinstance(price, Money) and amount is not None and amount > price.amount:
            return replace(price, amount=amount)
    return None


def sale_attributes(domain: Domain) -> tuple[str, ...]:
    return (*domain.published("former price"), *domain.published("sale flag"), *domain.published("discount"))


def percent_off(domain: Domain, values: Item) -> float:
    price, former = values.get(domain.by_role.get("money", "")), former_price(domain, values)
    if former and isinstance(price, Money):
        return 100 * (1 - price.amount / former.amount)
    discounts = map(values.get, domain.published("discount"))
    return max((each for each in discounts if isinstance(each, int | float)), default=0)


def is_on_sale(domain: Domain, values: Item) -> bool:
    is_flagged = any(values.get(name) is True for name in domain.published("sale flag"))
    return is_flagged or percent_off(domain, values) > 0
