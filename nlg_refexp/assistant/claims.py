"""Questions that no column answers, but an item's name, labels or description may: "is it machine washable?"."""

import re
from collections.abc import Iterator, Sequence
from textwrap import shorten

from nlg_refexp.assistant import products
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.catalog.published import published_of
from nlg_refexp.english import words
from nlg_refexp.english.names import plain_text, searched_words
from nlg_refexp.english.reading.data import SYNONYMS
from nlg_refexp.english.reading.spelling import is_common
from nlg_refexp.meaning.constraints import AnyOf, Constraint, HasWords, attributes_of

_SENTENCE_END = re.compile(r"(?<=[.!?]) +(?:• *)?| *• *")
_LONGEST_PASSAGE = 250  # characters

Source = tuple[str, list[Constraint | None]]  # the sentence that reports it, and what an item must meet


def _sources(exchange: Exchange, claim: str) -> Iterator[Source]:
    published = published_of(exchange.chat.catalog)
    parts = [claim] if claim.endswith(" free") else claim.split()
    if not exchange.means("including"):  # a bed that is listed under "Beds & mattresses" need not have one
        yield exchange.sentences.listed_as, [published.labelled(part) for part in parts]
    yield exchange.sentences.described_as, [published.described(part) for part in parts]
    for related in SYNONYMS["related"].get(claim, ()):
        yield exchange.sentences.described_as, [published.described(related)]
    for part in parts if len(parts) > 1 else ():  # the shop's own sentence shows how much of it holds
        if not is_common(part) or part in SYNONYMS["shown_by"]:
            yield exchange.sentences.described_as, [published.described(part)]


def _meeting(exchange: Exchange, items: Sequence[str], needed: Sequence[Constraint | None]) -> list[str]:
    known = [each for each in needed if each]
    return [item for item in items if exchange.meets(item, known)] if len(known) == len(needed) else []


def attribute_holding(exchange: Exchange, items: Sequence[str], claim: str) -> str | None:
    """The attribute whose values have these words, as an operating system's has "Windows"."""
    branded = published_of(exchange.chat.catalog).branded(claim)
    modifiers = [
        name for name in exchange.chat.domain.sayable if exchange.chat.domain.attributes[name].role == "modifier"
    ]
    holding = [name for name in modifiers if any(exchange.meets(item, [HasWords(name, claim)]) for item in items)]
    return next(iter(holding or (attributes_of(branded) if branded else ())), None)


def _passage(exchange: Exchange, item: str, needed: Sequence[Constraint | None]) -> str | None:
    """The sentence of its description that has all the words."""
    domain = exchange.chat.domain
    ways = [each.options if isinstance(each, AnyOf) else (each,) for each in needed]
    wanted = [[each for each in options if isinstance(each, HasWords)] for options in ways]
    for name in domain.published("text"):
        attribute = domain.attributes[name]
        for passage in _SENTENCE_END.split(plain_text(str(exchange.values(item).get(name, "")))):
            held = searched_words(attribute, passage)
            if all(any(searched_words(attribute, each.words) <= held for each in options) for options in wanted):
                return shorten(passage, _LONGEST_PASSAGE, placeholder=" ...")
    return None


def _quote(exchange: Exchange, items: Sequence[str], needed: Sequence[Constraint | None]) -> list[str]:
    """The shop's own sentence shows how it meant the words. Returns the items that have one."""
    quoted = []
    for group in products.by_product(exchange, items):
        if passage := _passage(exchange, group[0], needed):
            products.say(exchange, exchange.sentences.described_in, group, text=passage)
            quoted += group
    return quoted


def tell_whether(exchange: Exchange, items: Sequence[str], claim: str) -> bool:
    """Say of which items the shop says so. Its silence denies nothing. Returns whether there are any."""
    for sentence, needed in _sources(exchange, claim):
        fitting = _meeting(exchange, items, needed)
        if sentence == exchange.sentences.described_as:
            fitting = _quote(exchange, fitting, needed)
        elif fitting:
            products.say(exchange, sentence, fitting, words=f'"{claim}"')
        if fitting:
            exchange.reply.about = fitting
            return True
    return False


def tell_looks(exchange: Exchange, items: Sequence[str], concept: str) -> bool:
    """Say which colors or materials the shop's words on each product name. Returns whether any do."""
    said = False
    for group in products.by_product(exchange, items):
        found: dict[str, list[str]] = {}
        for value in SYNONYMS["common"][concept]:
            sources = (sentence for sentence, needed in _sources(exchange, value) if _meeting(exchange, group, needed))
            if sentence := next(sources, None):
                found.setdefault(sentence, []).append(value)
        for sentence in sorted(found, key=lambda each: each != exchange.sentences.listed_as)[:1]:
            distinct = [value for value in found[sentence] if not (value == "gray" and "grey" in found[sentence])]
            products.say(exchange, sentence, group, words=words.join([f'"{v}"' for v in distinct]))
            said = True
    return said
