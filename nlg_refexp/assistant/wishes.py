"""Telling the shopper which wishes a search goes by."""

from collections.abc import Iterable

from nlg_refexp.assistant import refining
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.memory import Search
from nlg_refexp.assistant.products import attributes_in, names_a_product
from nlg_refexp.assistant.widening import described_words
from nlg_refexp.english import words
from nlg_refexp.english.wording.values import bare
from nlg_refexp.meaning.constraints import AllOf, AnyOf, Compare, Constraint, Is, Not, attributes_of

_MOST_ALTERNATIVES = 3


def _spelled(exchange: Exchange, wish: Constraint) -> str:
    """A wish as the shopper might have put it."""
    attributes = exchange.chat.domain.attributes
    match wish:
        case Not(denied):
            return _spelled_denial(exchange, denied)
        case AnyOf(options):
            texts = {words.singular(text): text for text in (_spelled(exchange, each) for each in options)}
            return words.join(list(texts.values()), "or") if len(texts) <= _MOST_ALTERNATIVES else ""
        case Compare():
            return _spelled_limit(exchange, wish)
        case AllOf((Compare() as low, Compare() as high)):
            return _spelled_limit(exchange, low, high)
        case AllOf(parts):
            return words.join([_spelled(exchange, each) for each in parts if not isinstance(each, Not)])
        case Is(attribute, bool() as holds):
            return f"{'' if holds else 'no '}{exchange.label(attribute)}"
        case Is(attribute, value):
            return bare(attributes[attribute], value)
    return wish.words


def _spelled_limit(exchange: Exchange, limit: Compare, upper: Compare | None = None) -> str:
    domain, label = exchange.chat.domain, exchange.label(limit.attribute)
    if limit.attribute not in domain.answerable:  # after "lighter", the bound is an item's withheld value
        return f"a limit on {label}"
    attribute = domain.attributes[limit.attribute]
    if upper:
        return f"{label} {bare(attribute, limit.bound)} to {bare(attribute, upper.bound)}"
    return f"{label} {'under' if limit.order[0] == '<' else 'over'} {bare(attribute, limit.bound)}"


def _spelled_denial(exchange: Exchange, denied: Constraint) -> str:
    is_had = (exchange.chat.domain.attributes[attributes_of(denied)[0]].after or "").startswith("with ")
    inner = _spelled(exchange, denied)
    return inner and f"{'without' if is_had else 'not'} {inner}"


def spelled(exchange: Exchange, wishes: Iterable[Constraint]) -> list[str]:
    """Each in quotation marks, apart from any that has too many alternatives."""
    texts = dict.fromkeys(_spelled(exchange, each) for each in wishes)
    return [f'"{text}"' for text in texts if text]


def _may_start_afresh(exchange: Exchange) -> bool:
    """Whether the message names a kind or a maker, and so might have been meant by itself."""
    heard, domain = exchange.heard, exchange.chat.domain
    said = list(exchange.requested)
    said += [each for reference in heard.references for each in refining.constraints_in(reference.phrase)]
    asked = [each for each in said if not isinstance(each, Not)]
    is_named = any(refining.is_a_noun(domain, each) and refining.is_goods(domain, each) for each in asked)
    is_of_a_maker = names_a_product(exchange, [each for each in asked if isinstance(each, Is)])
    return (is_named or is_of_a_maker or any(each.broad_kind for each in heard.requests)) and not exchange.means(
        "refining"
    )


def _kept(exchange: Exchange, running: Search, before: Search) -> list[str]:
    """A wish that rests on descriptions is told of anyway."""
    said = exchange.requested
    kept = [each for each in running.details if each in before.details and each not in said]
    texts = spelled(exchange, (each for each in kept if not described_words(exchange.chat.catalog, [each])))
    return [*texts, exchange.sentences.sale_label] if running.is_on_sale and not exchange.means("sale") else texts


def _let_go(exchange: Exchange, running: Search, before: Search) -> list[str]:
    """Those that no new wish has replaced. Who asks for another kind of thing expects them to go."""
    heard = exchange.heard
    is_refined = bool(exchange.requested) and running.kind in ((), before.kind)
    if not is_refined or before.is_inferred or exchange.means("whole_range", "any_color", "moving_on", "sale"):
        return []
    now = {*attributes_in(running.details), *heard.waived}
    gone = [each for each in before.details if now.isdisjoint(attributes_of(each)) and not refining.is_a_color(each)]
    texts = spelled(exchange, [*(() if running.kind else before.kind), *gone])
    return [*texts, exchange.sentences.sale_label] if before.is_on_sale and not running.is_on_sale else texts


def tell_changes(exchange: Exchange, running: Search, before: Search) -> None:
    """Name the earlier wishes that were kept, or let go, where the shopper may not expect that."""
    if kept := _may_start_afresh(exchange) and _kept(exchange, running, before):
        exchange.say(exchange.sentences.still_going_by, words=words.join(kept))
    if gone := _let_go(exchange, running, before):
        exchange.say(exchange.sentences.left_out, words=words.join(gone))
