"""Which words of someone else's text need no further check: they claim nothing, or the shop says them of the item."""

from collections.abc import Sequence

from nlg_refexp.discourse.entity import Entity
from nlg_refexp.english.names import searched_words, words_of_name
from nlg_refexp.english.reading.stances import is_negated
from nlg_refexp.english.reading.terms import Term, Topic
from nlg_refexp.english.reading.text import TypedText
from nlg_refexp.schema.domain import Domain
from nlg_refexp.storage.documents import read_document
from nlg_refexp.storage.resources import LANGUAGE

_HARMLESS = frozenset(word for words in read_document(LANGUAGE / "checking.yaml").values() for word in words)
NEGATION_REACH = 3  # words


def is_public(domain: Domain, name: str) -> bool:
    """Whether an attribute is said or published."""
    attribute = domain.attributes.get(name)
    return attribute is not None and (attribute.say != "never" or bool(attribute.published))


def _has_word(domain: Domain, entity: Entity, stem: str) -> bool:
    """In one of its values, or in the words that go round one, as "arriving at" goes before a time."""
    values = ((domain.attributes[name], value) for name, value in entity.values.items() if is_public(domain, name))
    return any(
        stem in searched_words(attribute, value) | words_of_name(f"{attribute.before or ''} {attribute.after or ''}")
        for attribute, value in values
    )


def is_vouched_for(domain: Domain, subject: Sequence[Entity], text: TypedText, term: Term, place: int) -> bool:
    """The word at `place` is part of `term`, and is said of `subject`."""
    word = text.words[place]
    if word in _HARMLESS or not word[0].isalnum():
        return True
    if is_negated(text.line(place - NEGATION_REACH, place)):
        return False
    if isinstance(term, Topic):  # "price" or "color" only leads up to a value
        names = [name for name in term.attributes if is_public(domain, name)]
        if any(all(name in entity.values for entity in subject) for name in names):
            return True
    return all(_has_word(domain, entity, text.stems[place]) for entity in subject)
