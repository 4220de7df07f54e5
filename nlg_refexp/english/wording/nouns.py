"""What an item is called, and the grammar that follows from it."""

from functools import lru_cache

from nlg_refexp.discourse.entities import lot_size
from nlg_refexp.english import words
from nlg_refexp.english.wording import names, values
from nlg_refexp.english.words import ENGLISH
from nlg_refexp.meaning.values import Item, Value
from nlg_refexp.schema.domain import Domain, words_of

_PEOPLE = frozenset(ENGLISH["people"])


def noun_for(domain: Domain, kind: Value | None) -> str:
    """`kind` is the value of the domain's head attribute."""
    return domain.noun if kind is None else values.worded(domain.attributes[domain.by_role["head"]], kind)


def noun_of(domain: Domain, item: Item) -> str:
    return noun_for(domain, item.get(domain.by_role.get("head", "")))


def name_of(domain: Domain, item: Item) -> str | None:
    name = item.get(domain.by_role.get("name", ""))
    return None if name is None else names.as_said(str(name))


def plural_noun(domain: Domain, noun: str) -> str:
    head = domain.by_role.get("head")
    return (domain.attributes[head].plurals.get(noun) if head else None) or words.plural(noun)


@lru_cache(maxsize=256)
def _has_address(domain: Domain) -> bool:
    return any(words_of(name) in ENGLISH["address_columns"] for name in domain.attributes)


def name_takes_article(domain: Domain, name: str, noun: str) -> bool:
    is_allowed = domain.attributes[domain.by_role["name"]].article
    return is_allowed and names.takes_article(name, noun, has_address=_has_address(domain))


def name_is_plural(domain: Domain, name: str, noun: str) -> bool:
    """As "the Sofa Pillows" is, and a restaurant called Two Spoons is not."""
    return names.is_plural(name) and name_takes_article(domain, name, noun)


def name_needs_noun(domain: Domain, item: Item) -> bool:
    """As a product's does in "the BILLY bookcase". A name that takes no article stands by itself."""
    name = name_of(domain, item)
    if name is None or domain.by_role.get("head") not in item:
        return False
    noun = noun_of(domain, item)
    return names.is_bare(name, noun) and name_takes_article(domain, name, noun)


def is_person(domain: Domain, item: Item) -> bool:
    name = item.get(domain.by_role.get("name", ""))
    return bool(name and names.is_personal(str(name))) or noun_of(domain, item).rpartition(" ")[2] in _PEOPLE


def is_plural(domain: Domain, item: Item, *, by_name: bool) -> bool:
    """Whether one item is "they": a lot, or a pair of boots. `by_name` says that the listener knows it by its name."""
    if lot_size(domain, item) != 1:
        return True
    name, noun = name_of(domain, item) if by_name else None, noun_of(domain, item)
    return words.is_plural_only(noun) if name is None else name_is_plural(domain, name, noun)
