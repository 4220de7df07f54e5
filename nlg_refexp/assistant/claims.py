"""Questions that no column answers, but an item's name, labels or description may: "is it machine washable?"."""

from collections.abc import Iterator, Sequence

from nlg_refexp.assistant import products
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.catalog.published import published_of
from nlg_refexp.english import words
from nlg_refexp.english.reading.data import SYNONYMS
from nlg_refexp.meaning.constraints import Constraint, HasWords, attributes_of

Source = tuple[str, list[Constraint | None]]  # the sentence that reports it, and what an item must meet


def _sources(exchange: Exchange, claim: str) -> Iterator[Source]:
    published = published_of(exchange.chat.catalog)
    parts = [claim] if claim.endswith(" free") else claim.split()
    if not exchange.means("including"):  # a bed that is listed under "Beds & mattresses" need not have one
        yield exchange.sentences.listed_as, [published.labelled(part) for part in parts]
    yield exchange.sentences.described_as, [published.described(part) for part in parts]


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


def tell_whether(exchange: Exchange, items: Sequence[str], claim: str) -> bool:
    """Say of which items the shop says so. Its silence denies nothing. Returns whether there are any."""
    for sentence, needed in _sources(exchange, claim):
        if fitting := _meeting(exchange, items, needed):
            products.say(exchange, sentence, fitting, words=f'"{claim}"')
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
