"""Stating the values of items."""

from collections.abc import Sequence
from textwrap import shorten
from typing import Any

from nlg_refexp.assistant import products
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.english import words
from nlg_refexp.english.names import plain_text, words_of_name
from nlg_refexp.english.wording.values import worded
from nlg_refexp.schema.domain import words_of

_LONGEST_QUOTE = 250  # characters
_STEM = 4  # letters


def describing(exchange: Exchange) -> list[str]:
    domain = exchange.chat.domain
    sizes = [name for name in domain.published("value") if domain.attributes[name].role == "measure"]
    return [name for name in (*domain.sayable, *sizes) if domain.attributes[name].role not in ("name", "head", "count")]


def _of_a_flag(exchange: Exchange, name: str, *, holds: bool) -> tuple[str, str]:
    """The sentence, and what to call the attribute in it: a thing is vegan, but has a balcony."""
    sentences, label = exchange.sentences, exchange.label(name)
    phrase = worded(exchange.chat.domain.attributes[name], True)
    if label.split()[0].endswith("able") or phrase.lower() == label.lower():
        return sentences.is_so if holds else sentences.is_not, label
    has_article = holds and phrase.startswith("with ")
    return sentences.has if holds else sentences.lacks, phrase.removeprefix("with ") if has_article else label


def _names_its_attribute(value: object, label: str) -> bool:
    """As "Ships in 3 days" does, and "2 year warranty"."""
    stem = label.lower()[:_STEM]
    said = value.lower().split() if isinstance(value, str) else []
    return len(said) > 1 and len(stem) == _STEM and any(word.startswith(stem) for word in said)


def _state(exchange: Exchange, item: str, name: str, *, pronouns: bool) -> None:
    sentences, domain, value = exchange.sentences, exchange.chat.domain, exchange.values(item)[name]
    if name == domain.by_role.get("money") and domain.attributes[name].after:  # one of several, as a hotel has
        prices = exchange.known(item, domain.with_role("money"))
        listed = [worded(domain.attributes[each], exchange.values(item)[each]) for each in prices]
        exchange.say(sentences.priced, [item], pronouns=pronouns, prices=words.join(listed))
        return
    if isinstance(value, bool):
        template, label = _of_a_flag(exchange, name, holds=value)
    elif _names_its_attribute(value, label := exchange.label(name)):
        template = sentences.facts.replace("{facts}", "{item.value}")
        pronouns = False
    else:
        template = (
            sentences.price
            if name == domain.by_role.get("money")
            else sentences.value
            if pronouns
            else sentences.value_of
        )
    template = template.replace("{item.value}", f"{{item.{words_of(name)}}}")
    verb = words.agree("is", words.singular(label) != label)
    exchange.say(template, [item], pronouns=pronouns, attribute=label, be=verb)


def list_facts(exchange: Exchange, items: Sequence[str], attributes: Sequence[str]) -> None:
    """Of one item, or of several variants of one product."""
    sentences = exchange.sentences
    known = [name for name in attributes if any(exchange.known(item, [name]) for item in items)]
    if not known:
        exchange.say(sentences.introduce, items[:1], pronouns=False)
    elif len(items) == 1:
        facts = ", ".join(f"{exchange.label(name)} {{item.{words_of(name)}}}" for name in known)
        exchange.say(sentences.facts.replace("{facts}", facts), items, pronouns=False)
    else:
        facts = "; ".join(f"{exchange.label(name)} {products.values_in(exchange, items, name)}" for name in known)
        products.say(exchange, sentences.facts, items, facts=facts)


def quote_description(exchange: Exchange, item: str) -> None:
    """Its opening sentences, if the shop publishes one."""
    texts = (exchange.values(item).get(name) for name in exchange.chat.domain.published("text"))
    text = plain_text(str(next(filter(None, texts), "")))
    sentences = text[:_LONGEST_QUOTE].rpartition(". ")[0]
    if len(text) > _LONGEST_QUOTE:
        text = f"{sentences}." if sentences else shorten(text, _LONGEST_QUOTE, placeholder=" ...")
    if text:
        exchange.say(exchange.sentences.description, text=text)


def _state_of_product(exchange: Exchange, items: Sequence[str], attributes: Sequence[str]) -> None:
    sentences = exchange.sentences
    for name in attributes:
        flags = {exchange.values(item).get(name) for item in items}
        if flags in ({True}, {False}) and exchange.chat.domain.attributes[name].role == "flag":
            template, label = _of_a_flag(exchange, name, holds=bool(flags.pop()))
            products.say(exchange, template, items, attribute=label)
            continue
        template = sentences.price if name == exchange.chat.domain.by_role.get("money") else sentences.value_of
        told: dict[str, Any] = {
            "attribute": exchange.label(name),
            "be": "is",
            "value": products.values_in(exchange, items, name),
        }
        products.say(exchange, template.replace("{item.value}", "{value}"), items, pronouns=False, **told)


def goes_without_saying(exchange: Exchange, items: Sequence[str]) -> bool:
    """The user should hear which item we took theirs for, unless it was in our last reply or they named it in full."""
    naming = [each.text for each in exchange.heard.references if each.says]
    if not naming:
        return tuple(items) == exchange.memory.in_hand
    names = (str(exchange.values(item).get(exchange.chat.domain.by_role.get("name", ""), "")) for item in items)
    return set(items) <= set(exchange.memory.in_hand) or all(
        words_of_name(name) <= words_of_name(" ".join(naming)) for name in names
    )


def state_values(exchange: Exchange, items: Sequence[str], attributes: Sequence[str], *, pronouns: bool = True) -> None:
    is_plain = goes_without_saying(exchange, items)
    for group in products.by_product(exchange, items):
        is_one_answer = len({tuple(map(exchange.values(item).get, attributes)) for item in group}) == 1
        if len(group) > exchange.offer_limit or (len(group) > 1 and is_one_answer):
            _state_of_product(exchange, group, exchange.known(group[0], attributes))
            continue
        for item in group:
            for place, name in enumerate(exchange.known(item, dict.fromkeys(attributes))):
                _state(exchange, item, name, pronouns=place > 0 or (pronouns and is_plain and len(items) == 1))
    if not all(exchange.known(item, attributes) for item in items):
        exchange.tell(exchange.sentences.cannot_say_more)
