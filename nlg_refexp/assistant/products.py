"""Products: the items that go by one name, such as the sizes and colors of a shirt."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from nlg_refexp.assistant import finding
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.memory import Search
from nlg_refexp.english import words
from nlg_refexp.english.names import words_of_name
from nlg_refexp.english.wording.names import as_said, split_article
from nlg_refexp.english.wording.values import bare
from nlg_refexp.meaning.constraints import Constraint, Is, attributes_of
from nlg_refexp.meaning.values import parts_of

_MOST_VALUES = 8
_MOST_VARIANTS = 50
_VERB = re.compile(r"\{item:(\w+)\}")


def product_of(exchange: Exchange, item: str) -> tuple[object, object]:
    roles, stored = exchange.chat.domain.by_role, exchange.chat.catalog.typed
    value = partial(stored.value, item) if item in stored else exchange.values(item).get
    return str(value(roles.get("name", "")) or item).casefold(), value(roles.get("head", ""))


def called_just_that(exchange: Exchange, said: frozenset[str], items: Sequence[str]) -> Sequence[str]:
    """Of the Apple and the Apple Juice, "two apples" are the first. If no name is just these words, all of them."""
    return [item for item in items if said == words_of_name(str(product_of(exchange, item)[0]))] or items


def by_product(exchange: Exchange, items: Sequence[str]) -> list[list[str]]:
    groups: dict[object, list[str]] = {}
    for item in items:
        groups.setdefault(product_of(exchange, item), []).append(item)
    return list(groups.values())


def _name_of(exchange: Exchange, item: str) -> str:
    name = str(exchange.values(item).get(exchange.chat.domain.by_role.get("name", ""), ""))
    return f"the {split_article(as_said(name))[1]}"


def say(exchange: Exchange, template: str, items: Sequence[str], *, pronouns: bool = False, **values: Any) -> None:
    """Where several of the items are one product, names say more than a description of each would."""
    groups = by_product(exchange, items)
    if len(groups) == len(items):
        exchange.say(template, items, pronouns=pronouns, **values)
        return
    names = words.join([_name_of(exchange, group[0]) for group in groups])
    template = _VERB.sub(lambda verb: words.agree(verb[1], len(groups) > 1), template)
    names = names[0].upper() + names[1:] if template.startswith("{item}") else names
    exchange.say(template.replace("{item}", "{names}"), names=names, **values)


def values_in(exchange: Exchange, items: Sequence[str], name: str) -> str:
    """The values that these items have, as text: "black, red or blue"."""
    attribute = exchange.chat.domain.attributes[name]
    values = dict.fromkeys(exchange.values(item)[name] for item in items if name in exchange.values(item))
    parts = values if len(values) == 1 else dict.fromkeys(part for value in values for part in parts_of(value))
    texts = [bare(attribute, part) for part in parts]
    return words.join(texts, "or") if len(texts) <= _MOST_VALUES else ", ".join([*texts[:_MOST_VALUES], "..."])


def attributes_in(constraints: Sequence[Constraint]) -> list[str]:
    return list(dict.fromkeys(name for each in constraints for name in attributes_of(each)))


def is_only_a_price(exchange: Exchange, wishes: Sequence[Constraint]) -> bool:
    return attributes_in(wishes) == [exchange.chat.domain.by_role.get("money")]


def is_plural(exchange: Exchange, item: str) -> bool:
    """As the Sofa Pillows are."""
    nouns = (words.head_word(str(each or "")).lower() for each in product_of(exchange, item))
    return any(words.singular_word(noun) != noun or words.is_plural_only(noun) for noun in nouns if noun)


def _has_extras(exchange: Exchange, item: str) -> bool:
    """Whether its name or a column says that it comes with something, such as a logo."""
    values = exchange.values(item)
    is_flagged = any(values.get(name) is True for name in exchange.chat.domain.sayable)
    return is_flagged or " with " in str(product_of(exchange, item)[0])


def plain_among(exchange: Exchange, items: Sequence[str]) -> list[str]:
    """Those that another of them is a fancier version of."""
    names = {item: words_of_name(str(product_of(exchange, item)[0])) for item in items}
    fancy = [item for item in items if _has_extras(exchange, item)]
    return [item for item in items if item not in fancy and any(names[item] <= names[other] for other in fancy)]


def names_a_product(exchange: Exchange, wishes: Sequence[Constraint]) -> bool:
    """By its name or its maker."""
    said = (exchange.chat.domain.attributes[name] for name in attributes_in(wishes))
    return any(each.role == "name" or each.proper for each in said)


def variants(exchange: Exchange, item: str, attributes: Sequence[str]) -> Search | None:
    """A request for the same product, if it comes in other values of these attributes."""
    domain, values = exchange.chat.domain, exchange.values(item)
    roles = domain.by_role
    if roles.get("name") not in values:
        return None
    varying = exchange.chat.catalog.namesakes(str(values[roles["name"]])).varying
    if varying.isdisjoint(attributes):
        return None
    same = [roles[role] for role in ("name", "head") if roles.get(role) in values]
    kept = varying.difference(attributes, same, [roles.get("money")])
    return Search(
        tuple(Is(name, values[name], strictly=True) for name in same),
        tuple(Is(name, values[name], strictly=True) for name in exchange.known(item, domain.sayable) if name in kept),
    )


def name_in_hand(exchange: Exchange) -> Is | None:
    """The name that all the items of our last reply share."""
    name = exchange.chat.domain.by_role.get("name", "")
    names = {exchange.values(item).get(name) for item in exchange.memory.in_hand}
    return Is(name, shared) if len(names) == 1 and (shared := names.pop()) is not None else None


def variants_in_hand(exchange: Exchange) -> list[str]:
    """All the items that share a name with the first of our last reply."""
    name, in_hand = exchange.chat.domain.by_role.get("name", ""), exchange.memory.in_hand
    called = exchange.values(in_hand[0]).get(name) if in_hand else None
    return finding.find(exchange, Search((Is(name, called, strictly=True),)), _MOST_VARIANTS).items if called else []


def variant_request(exchange: Exchange, item: str, changes: Sequence[Constraint]) -> Search | None:
    """For the same product in blue: in the same size if there is one, else in any. None if there is none."""
    product = variants(exchange, item, attributes_in(changes))
    if product is None:
        return None
    requests = (replace(product, details=details) for details in ((*product.details, *changes), tuple(changes)))
    return next((request for request in requests if finding.find(exchange, request).total), None)


def has_variants(exchange: Exchange, items: Sequence[str], attributes: Sequence[str]) -> bool:
    """Whether the items are all one product, which comes in other values of these attributes."""
    product = variants(exchange, items[0], attributes) if items else None
    return product is not None and all(exchange.meets(item, product.kind) for item in items)
