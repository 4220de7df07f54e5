"""Agreement in number and gender between a phrase and an item."""

from collections.abc import Sequence

from nlg_refexp.discourse.entities import lot_size
from nlg_refexp.discourse.entity import Entity
from nlg_refexp.english.reading.data import WORDS
from nlg_refexp.english.wording import names
from nlg_refexp.english.wording.nouns import is_person, noun_of
from nlg_refexp.english.words import is_plural_only
from nlg_refexp.meaning.phrase import Phrase
from nlg_refexp.resolution.ranking import ANY_GENDER, NONPERSONAL, PERSONAL, Gender, GrammaticalNumber, Traits, agrees
from nlg_refexp.schema.domain import Domain

_NUMBERS: dict[bool | None, GrammaticalNumber | None] = {True: "plural", False: "singular", None: None}
_GENDERS: dict[str, Gender] = WORDS["gender_marks"] | {"masculine": "masculine", "feminine": "feminine"}


def is_plural(entity: Entity, domain: Domain) -> bool | None:
    """None for a pair of shoes, which may be "it" or "they"."""
    if lot_size(domain, entity.values) != 1:
        return True
    name = str(entity.values.get(domain.by_role.get("name", ""), "x"))
    return None if is_plural_only(noun_of(domain, entity.values)) or names.is_plural(name) else False


def _genders(entity: Entity, domain: Domain) -> frozenset[Gender]:
    if not is_person(domain, entity.values):
        return NONPERSONAL
    words = (str(value).lower().replace(".", " ").partition(" ")[0] for value in entity.values.values())
    return frozenset(_GENDERS[word] for word in words if word in _GENDERS) or PERSONAL


def agreeing(phrase: Phrase, entities: Sequence[Entity], domain: Domain) -> list[Entity]:
    """Those that agree in number and, for a pronoun, in gender. All items are third person."""
    is_gendered = phrase.determiner == "pronoun" and not phrase.plural
    genders = frozenset([_GENDERS[phrase.gender]]) if phrase.gender else NONPERSONAL
    wanted, found = Traits(_NUMBERS[phrase.plural], genders=genders), []
    for entity in entities:
        possible = _genders(entity, domain) if is_gendered else ANY_GENDER
        if agrees(wanted, Traits(_NUMBERS[is_plural(entity, domain)], genders=possible)):
            found.append(entity)
    return found
