"""Wording a noun phrase whose content has been decided."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from nlg_refexp.english import words
from nlg_refexp.english.wording import values
from nlg_refexp.english.words import ENGLISH
from nlg_refexp.schema.base import Item
from nlg_refexp.schema.domain import Domain

Determiner = Literal["a", "another", "the", "this", "that", "one of", "the other", "all"]

_PERSONAL_TITLE = rf"(?:{'|'.join(ENGLISH['personal_titles'])})\b"
_BARE_NAME = re.compile(
    rf"{_PERSONAL_TITLE}|(?:{'|'.join(ENGLISH['labels'])}) (?:\w{{0,3}}\d|\w$)|\S+['’]s\b|an? ", re.IGNORECASE
)
_PEOPLE = frozenset(ENGLISH["people"])
_PLURAL_DETERMINERS = {"this": "these", "that": "those"}


@dataclass(slots=True)
class NounPhrase:
    item: Item
    says: Collection[str]
    determiner: Determiner = "the"
    members: int = 1  # how many items the phrase covers
    possessive: str | None = None
    comparative: tuple[str, str] | None = None  # an attribute, and the word that stands in for its value
    anaphoric: bool = False  # "one" in place of the noun
    is_subject: bool = False
    part: int | None = None  # "two of ..."


def lot_size(domain: Domain, item: Item) -> int:
    size = item.get(domain.by_role.get("count", ""), 1)
    return size if isinstance(size, int) else 1


def noun_of(domain: Domain, item: Item) -> str:
    head = domain.by_role.get("head", "")
    return values.worded(domain.attributes[head], item[head]) if head in item else domain.noun


def is_person(domain: Domain, item: Item) -> bool:
    name = item.get(domain.by_role.get("name", ""))
    if name and re.match(_PERSONAL_TITLE, str(name), re.IGNORECASE):
        return True
    return noun_of(domain, item).rpartition(" ")[2] in _PEOPLE


def pronoun(*, is_plural: bool, is_subject: bool) -> str:
    return ("they" if is_subject else "them") if is_plural else "it"


@lru_cache(maxsize=256)
def _word_order(domain: Domain) -> tuple[tuple[str, str, bool], ...]:
    """(attribute, role, whether it follows the noun) for each modifier. Money comes last."""
    names = [n for n in domain.sayable if domain.attributes[n].role not in ("head", "name", "owner", "count")]
    ordered = sorted(names, key=lambda n: (domain.attributes[n].role == "money", domain.attributes[n].order))
    return tuple((name, domain.attributes[name].role, domain.attributes[name].after is not None) for name in ordered)


def _merged(modifiers: list[str]) -> list[str]:
    """ "with a beard", "with glasses" becomes "with a beard and glasses"."""
    withs = [modifier for modifier in modifiers if modifier.startswith("with ")]
    if len(withs) < 2:
        return modifiers
    things = [modifier[5:] for modifier in withs]
    # "dark hair" says all that "hair" does.
    merged = "with " + words.join([t for t in things if not any(other.endswith(f" {t}") for other in things)])
    return [merged if modifier is withs[0] else modifier for modifier in modifiers if modifier not in withs[1:]]


def _modifiers(domain: Domain, phrase: NounPhrase, *, is_named: bool, several: bool) -> tuple[list[str], list[str]]:
    before: list[str] = []
    after: list[str] = []
    compared, comparative = phrase.comparative or ("", "")
    for name, role, follows in _word_order(domain):
        if name not in phrase.says:
            continue
        attribute = domain.attributes[name]
        if name == compared:
            before.insert(0, comparative)
        elif role != "money":
            (after if follows else before).append(values.worded(attribute, phrase.item[name]))
        else:
            price = values.bare(domain, name, phrase.item)
            if attribute.after or attribute.before:
                (after if follows else before).append(values.fill(attribute.after or attribute.before or "", price))
            elif several:
                after.append(f"at {price} each")
            elif is_named or attribute.per or ((before or after) and not phrase.is_subject):
                after.append(f"for {price}")
            else:
                before.insert(0, price)
    return before, _merged(after)


def _nominal(domain: Domain, phrase: NounPhrase, name: str | None, is_plural: bool) -> tuple[str, bool]:
    """The noun, the name or "one", and whether it is grammatically plural."""
    noun = noun_of(domain, phrase.item)
    head = domain.by_role.get("head", "")
    if name is not None:
        if head not in phrase.says or words.singular(noun).casefold() in name.casefold():
            return (
                words.plural(name) if is_plural and not name.endswith("s") else name
            ), is_plural or words.is_plural_only(name)
        noun = f"{name} {noun}"
    plural_only = words.is_plural_only(noun)
    if phrase.anaphoric:
        return ("ones", True) if is_plural or plural_only else ("one", False)
    if not is_plural:
        return noun, plural_only
    irregular = domain.attributes[head].plurals.get(noun) if head else None
    return irregular or words.plural(noun), True


def realize(domain: Domain, phrase: NounPhrase) -> tuple[str, bool]:
    """The words, and whether a verb that agrees with them is plural."""
    determiner, size = phrase.determiner, lot_size(domain, phrase.item)
    name_attribute = domain.by_role.get("name", "")
    name = str(phrase.item[name_attribute]) if name_attribute in phrase.says else None
    takes_article = name is None or (domain.attributes[name_attribute].article and not _BARE_NAME.match(name))
    own_article = name[:4] if name and name[:4].lower() == "the " else ""
    several = size != 1 or phrase.members > 1
    before, after = _modifiers(domain, phrase, is_named=name is not None, several=several)
    noun, is_plural = _nominal(domain, phrase, name and name[len(own_article) :], several or determiner == "one of")
    core = " ".join([*before, noun, *after])

    counted = domain.by_role.get("count") in phrase.says
    number = size if counted else phrase.members if determiner in ("a", "another") and size == 1 else 1
    plural_only = name is None and not phrase.anaphoric and words.is_plural_only(noun)
    unit = words.counting_word(noun) if plural_only else ""
    if counted and phrase.members > 1:
        core = f"sets of {words.number_word(size)} {core}" if size > 1 else f"single {core}"
        number, size, unit = phrase.members if determiner in ("a", "another") else 1, 1, ""
    elif determiner == "one of" and size > 1:
        core, number = f"sets of {words.number_word(size) + ' ' if counted else ''}{core}", 1
    elif counted and size == 1 and (determiner not in ("a", "another") or phrase.possessive):
        core = f"single {core}"
    if number != 1:
        core = f"{words.number_word(number)} {f'{unit}s of ' if unit else ''}{core}"
    elif unit and determiner in ("one of", "all"):
        core = f"{unit}s of {core}"

    the = phrase.possessive or "the"
    if phrase.part is not None:
        return f"{words.number_word(phrase.part)} of {the} {core}", phrase.part != 1
    match determiner:
        case "one of":
            return f"one of {the} {core}", False
        case "the other":
            return f"{the} other {core}", is_plural
        case "all" if size == 1:
            count = "both" if phrase.members == 2 else f"all {words.number_word(phrase.members)}"
            return f"{count} of {the} {core}" if phrase.possessive else f"{count} {core}", True
        case "another" if number != 1:
            return f"another {core}", True
        case "another" if unit:
            return f"another {unit} of {core}", False
        case "another":
            return f"{'more' if is_plural else 'another'} {core}", is_plural
    if phrase.possessive:
        return f"{the} {core}", is_plural
    if determiner == "a" and (name is None or is_plural):
        if is_plural:
            return core, True
        return f"{'one' if counted else words.article(core)} {core}", False
    if determiner in _PLURAL_DETERMINERS and name is None:
        return f"{_PLURAL_DETERMINERS[determiner] if is_plural else determiner} {core}", is_plural
    if before or is_plural or counted:
        return f"the {core}", is_plural
    return (own_article or "the " * takes_article) + core, is_plural
