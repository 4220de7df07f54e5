"""The words that stand before and after a phrase's noun."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from nlg_refexp.english import words
from nlg_refexp.english.wording import values
from nlg_refexp.meaning.values import Money, Value
from nlg_refexp.schema.domain import Attribute, Domain

_NOT_MODIFIERS = ("head", "name", "owner", "count")


class Modifiers(NamedTuple):
    before: list[str]
    after: list[str]


class PriceSetting(NamedTuple):
    """What decides how a price is worded."""

    is_named: bool
    is_several: bool
    is_subject: bool


@lru_cache(maxsize=256)
def _word_order(domain: Domain) -> tuple[tuple[str, Attribute], ...]:
    """Money comes last."""
    attributes = [(name, domain.attributes[name]) for name in domain.sayable]
    modifiers = [(name, attribute) for name, attribute in attributes if attribute.role not in _NOT_MODIFIERS]
    return tuple(sorted(modifiers, key=lambda entry: (entry[1].role == "money", entry[1].order)))


def has_word_before(domain: Domain, said: Mapping[str, Value], *, in_lots: bool) -> bool:
    """Whether any value goes before the noun. A price does only by itself, of one thing, and not as a rate."""
    modifiers = [(attribute, said[name]) for name, attribute in _word_order(domain) if name in said]
    if len(modifiers) == 1 and isinstance(price := modifiers[0][1], Money):
        return not (modifiers[0][0].after or price.period or in_lots)
    return any(attribute.role != "money" and attribute.after is None for attribute, _ in modifiers)


def _merged(modifiers: list[str]) -> list[str]:
    """Make "with a beard" and "with glasses" one: "with a beard and glasses"."""
    withs = [modifier for modifier in modifiers if modifier.startswith("with ")]
    if len(withs) < 2:
        return modifiers
    things = [modifier.removeprefix("with ") for modifier in withs]
    # "dark hair" says all that "hair" does.
    merged = "with " + words.join([t for t in things if not any(other.endswith(f" {t}") for other in things)])
    return [merged if modifier is withs[0] else modifier for modifier in modifiers if modifier not in withs[1:]]


def _add_price(found: Modifiers, attribute: Attribute, price: Money, setting: PriceSetting) -> None:
    text = values.bare(attribute, price)
    has_others = bool(found.before or found.after)
    if setting.is_several:
        found.after.append(f"at {text} each")
    elif setting.is_named or price.period or (has_others and not setting.is_subject):
        found.after.append(f"for {text}")
    else:
        found.before.insert(0, text)


def modifiers(domain: Domain, said: Mapping[str, Value], comparative: str | None, setting: PriceSetting) -> Modifiers:
    found = Modifiers([comparative] if comparative else [], [])
    for name, attribute in _word_order(domain):
        if name not in said:
            continue
        value = said[name]
        if isinstance(value, Money) and not (attribute.after or attribute.before):
            _add_price(found, attribute, value, setting)
        elif attribute.after is None:
            found.before.append(values.worded(attribute, value))
        else:
            found.after.append(values.worded(attribute, value))
    return Modifiers(found.before, _merged(found.after)) if len(found.after) > 1 else found
