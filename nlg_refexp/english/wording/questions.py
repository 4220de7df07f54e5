"""Wording a question about which item is meant."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from nlg_refexp.english import words
from nlg_refexp.english.wording import values
from nlg_refexp.english.wording.realizer import realize
from nlg_refexp.english.words import ENGLISH
from nlg_refexp.meaning.constraints import Is
from nlg_refexp.meaning.phrase import Phrase
from nlg_refexp.meaning.values import Item, Value
from nlg_refexp.schema.domain import Domain, words_of

QUESTIONS: dict[str, str] = ENGLISH["questions"]


class Filled(NamedTuple):
    template: str
    texts: dict[str, str]


def _asking(domain: Domain, name: str) -> tuple[str, str]:
    """How the question opens, and what it calls the choices that it leaves out."""
    for entry in ENGLISH["asking"]:
        match = re.fullmatch(entry.get("names", ".*"), words_of(name))
        if match and entry.get("role") in (None, domain.attributes[name].role):
            return match.expand(entry["ask"]), entry.get("rest", ENGLISH["something_else"])
    raise AssertionError("the last entry fits any attribute")


def _value_text(domain: Domain, name: str, value: Value) -> str:
    attribute = domain.attributes[name]
    if isinstance(value, int | float) and not isinstance(value, bool):
        has_unit = not _asking(domain, name)[0].startswith("How many")  # or else the question names it
        if has_unit and attribute.before:
            return values.worded(attribute, value)
        return f"{values.bare(attribute, value)} {attribute.unit}" if attribute.unit else values.bare(attribute, value)
    is_adjective = attribute.role in ("head", "modifier") and not (attribute.before or attribute.after)
    return (
        values.worded(attribute, value) if attribute.role == "flag" or is_adjective else values.bare(attribute, value)
    )


def choice_text(domain: Domain, name: str, item: Item) -> str:
    """An item's value as one of the choices that a question offers."""
    if domain.attributes[name].role == "head":
        noun = _value_text(domain, name, item[name])
        return category if (category := noun.removesuffix(" item")) in ENGLISH["mass"] else noun
    if domain.attributes[name].role != "name":
        return _value_text(domain, name, item[name])
    kind = item.get(domain.by_role.get("head", ""))
    return realize(domain, Phrase((Is(name, item[name]),), head="name", kind=kind)).text


def _in_natural_order(choices: Sequence[str]) -> Sequence[str]:
    for sequence in ENGLISH["sequences"]:
        if all(choice.lower() in sequence for choice in choices):
            return [choice for word in sequence for choice in choices if choice.lower() == word]
    return choices


def among_choices(domain: Domain, name: str, choices: Sequence[str], *, has_more: bool) -> Filled:
    if domain.attributes[name].role == "flag":
        return Filled(QUESTIONS["by_flag"], {"choices": words.capitalize(values.either(choices))})
    asking, rest = _asking(domain, name)
    choices = _in_natural_order(choices)
    listed = words.join_phrases([*choices, rest] if has_more else choices, "or")
    return Filled(QUESTIONS["by_value"], {"asking": asking, "choices": listed})


def within_range(domain: Domain, name: str, least: Value, most: Value) -> Filled:
    ends = {"least": _value_text(domain, name, least), "most": _value_text(domain, name, most)}
    return Filled(QUESTIONS["by_range"], {"asking": _asking(domain, name)[0], **ends})


def by_place(count: int) -> Filled:
    return Filled(QUESTIONS["by_place"], {"choices": words.join(ENGLISH["ordinals"][:count], "or")})
