"""What an item is called, and the grammar that follows from it."""

import re

from nlg_refexp.discourse.entities import lot_size
from nlg_refexp.english import words
from nlg_refexp.english.wording import values
from nlg_refexp.english.words import ENGLISH
from nlg_refexp.meaning.values import Item, Value
from nlg_refexp.schema.domain import Domain

_PERSONAL_TITLE = re.compile(rf"(?:{'|'.join(ENGLISH['personal_titles'])})\b", re.IGNORECASE)
_BARE_NAME = re.compile(
    rf"{_PERSONAL_TITLE.pattern}|(?:{'|'.join(ENGLISH['labels'])}) (?:\w{{0,3}}\d|\w$)|\S+['’]s\b|an? ", re.IGNORECASE
)
_PEOPLE = frozenset(ENGLISH["people"])


def noun_for(domain: Domain, kind: Value | None) -> str:
    """`kind` is the value of the domain's head attribute."""
    return domain.noun if kind is None else values.worded(domain.attributes[domain.by_role["head"]], kind)


def noun_of(domain: Domain, item: Item) -> str:
    return noun_for(domain, item.get(domain.by_role.get("head", "")))


def plural_noun(domain: Domain, noun: str) -> str:
    head = domain.by_role.get("head")
    return (domain.attributes[head].plurals.get(noun) if head else None) or words.plural(noun)


def name_takes_article(domain: Domain, name: str) -> bool:
    """As "the Garden Suite" does, and "Dr. Smith" and "Room 4" don't."""
    return domain.attributes[domain.by_role["name"]].article and not _BARE_NAME.match(name)


def is_person(domain: Domain, item: Item) -> bool:
    name = item.get(domain.by_role.get("name", ""))
    return bool(name and _PERSONAL_TITLE.match(str(name))) or noun_of(domain, item).rpartition(" ")[2] in _PEOPLE


def is_plural(domain: Domain, item: Item, *, by_name: bool) -> bool:
    """Whether one item is "they": a lot, or a pair of boots. `by_name` says that the listener knows it by its name."""
    if lot_size(domain, item) != 1:
        return True
    return words.is_plural_only(str(item[domain.by_role["name"]]) if by_name else noun_of(domain, item))
