"""The words that stand before and after a phrase's noun."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import NamedTuple

from nlg_refexp.english import words
from nlg_refexp.english.wording import values
from nlg_refexp.meaning.values import Money, Value
from nlg_refexp.schema.domain import Attribute, Domain

_NOT_MODIFIERS = ("head", "name", "owner", "count")


@dataclass(slots=True)
class Stated:
    """What a phrase states."""

    values: dict[str, Value]
    options: dict[str, list[Value]]  # "in small, medium or large"
    spelled_out: frozenset[str]
    possessive: str | None = None
    noun: str = ""


class Modifiers(NamedTuple):
    before: list[str]
    after: list[str]


class PriceSetting(NamedTuple):
    """What decides how a price is worded."""

    follows_noun: bool  # as it must a name, or a noun that can't be counted
    is_several: bool
    is_subject: bool
    is_new: bool


@lru_cache(maxsize=256)
def word_order(domain: Domain) -> tuple[tuple[str, Attribute], ...]:
    """Money comes last."""
    attributes = [(name, domain.attributes[name]) for name in domain.sayable]
    modifiers = [(name, attribute) for name, attribute in attributes if attribute.role not in _NOT_MODIFIERS]
    return tuple(sorted(modifiers, key=lambda entry: (entry[1].role == "money", entry[1].order)))


def _may_precede(price: Money) -> bool:
    """As in "a $5 mug". A rate can't, and "an 80 lamp" would not be taken for a price."""
    return bool(price.currency) and not price.period and price.most is None


def has_word_before(domain: Domain, said: Mapping[str, Value], *, in_lots: bool) -> bool:
    """Whether any value goes before the noun. A price does only by itself, and of one thing."""
    modifiers = [(attribute, said[name]) for name, attribute in word_order(domain) if name in said]
    if len(modifiers) == 1 and isinstance(price := modifiers[0][1], Money):
        return not modifiers[0][0].after and (not price.amount or (_may_precede(price) and not in_lots))
    return any(attribute.role != "money" and attribute.after is None for attribute, _ in modifiers)


def _merged(modifiers: list[str]) -> list[str]:
    """Make "with a beard" and "with glasses" one: "with a beard and glasses"."""
    withs = [modifier for modifier in modifiers if modifier.startswith("with ") and " or " not in modifier]
    if len(withs) < 2:
        return modifiers
    things = [modifier.removeprefix("with ") for modifier in withs]
    # "dark hair" says all that "hair" does.
    merged = "with " + words.join([t for t in things if not any(other.endswith(f" {t}") for other in things)])
    return [merged if modifier is withs[0] else modifier for modifier in modifiers if modifier not in withs[1:]]


def _add_price(found: Modifiers, attribute: Attribute, price: Money, setting: PriceSetting) -> None:
    text = values.price_text(attribute, price)
    # A subject is kept short, so that its verb comes soon: "The $250 blue sofa is ..."
    leads_subject = setting.is_subject and not (setting.is_new and found.after)
    has_others = bool(found.before or found.after)
    if not price.amount and not setting.follows_noun:
        found.before.insert(0, text)
    elif price.most == inf:  # "from £95" has its own preposition
        found.after.append(values.for_each(attribute, price) if setting.is_several else text)
    elif setting.is_several and price.amount:
        found.after.append(f"at {values.for_each(attribute, price)}")
    elif setting.follows_noun or not _may_precede(price) or (has_others and not leads_subject):
        found.after.append(f"for {text}")
    else:
        found.before.insert(0, text)


def _add(found: Modifiers, name: str, attribute: Attribute, stated: Stated) -> None:
    if name in stated.spelled_out:
        text, is_after = values.spelled_out(name, attribute, stated.values[name])
    else:
        text, is_after = values.worded(attribute, stated.values[name]), attribute.after is not None
    if attribute.role == "measure" and text in stated.noun.split():  # a studio has "studio" for its bedrooms too
        return
    (found.after if is_after else found.before).append(text)


def modifiers(domain: Domain, stated: Stated, comparative: str | None, setting: PriceSetting) -> Modifiers:
    """Choices come after the other details, and money last."""
    found = Modifiers([comparative] if comparative else [], [])
    order, amounts = word_order(domain), []
    for name, attribute in order:
        if name not in stated.values:
            continue
        if attribute.role == "money":
            amounts.append((name, attribute))
        else:
            _add(found, name, attribute, stated)
    if stated.options:
        choices = _choices(order, stated)
        is_like_adjective = all(domain.attributes[name].after is None for name in stated.options)
        leads = is_like_adjective and choices.startswith("in ")  # "in red or blue in size S"
        found.after.insert(0 if leads else len(found.after), choices)
    for name, attribute in amounts:
        if isinstance(price := stated.values[name], Money) and not (attribute.after or attribute.before):
            _add_price(found, attribute, price, setting)
        else:
            _add(found, name, attribute, stated)
    return Modifiers(found.before, _merged(found.after)) if len(found.after) > 1 else found


def _choices(order: tuple[tuple[str, Attribute], ...], stated: Stated) -> str:
    """As in "on Monday or Friday at 9:00 or 10:00", and "in size S or M and in red or blue"."""
    varying = sorted((entry for entry in order if entry[0] in stated.options), key=lambda entry: entry[1].after is None)
    texts = [values.options(attribute, stated.options[name]) for name, attribute in varying]
    prepositions = {text.partition(" ")[0] for text in texts}
    return (" " if len(prepositions) == len(texts) else " and ").join(texts)
