"""What to say when nothing fits: what was looked for, and what could be left out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from nlg_refexp.assistant import products
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.finding import constraints_of, find
from nlg_refexp.assistant.memory import Pending, Search
from nlg_refexp.assistant.refining import is_a_bound, is_a_noun
from nlg_refexp.assistant.widening import described_words, widened
from nlg_refexp.assistant.wishes import spelled
from nlg_refexp.catalog.vocabulary import shared_lexicon
from nlg_refexp.english import words
from nlg_refexp.meaning.constraints import AllOf, AnyOf, Compare, Constraint, HasWords, Is, Not
from nlg_refexp.meaning.phrase import Extreme
from nlg_refexp.meaning.values import Money
from nlg_refexp.resolution.outcomes import MOST_CANDIDATES


def _named(exchange: Exchange, constraint: Constraint) -> str:
    match constraint:
        case Not(denied):
            inner = _named(exchange, denied)
            return f'"not {inner[1:]}' if inner.startswith('"') else inner
        case AnyOf((first, *_)) | AllOf((first, *_)):
            return _named(exchange, first)
        case HasWords(_, text):
            return f'"{text}"'
        case Is(attribute, value) if attribute not in exchange.chat.domain.answerable:
            return f'"{value}"'
        case Is(attribute) | Compare(attribute):
            return f"the {exchange.label(attribute)}"
    return exchange.sentences.last_wish


def _without_one(running: Search, dropped: Constraint) -> tuple[Sequence[Constraint], Search]:
    order = running.order
    if isinstance(dropped, Compare):
        order = Extreme(dropped.attribute, "less" if dropped.order[0] == "<" else "more")
    rest = tuple(each for each in running.details if each != dropped)
    return [dropped], replace(running, details=rest, order=order, shown=())


def _relaxations(running: Search) -> Iterator[tuple[Sequence[Constraint], Search]]:
    """What could be left out, with what would remain. The oldest wish goes first, and the nearest misses lead."""
    if running.is_on_sale:
        yield [], replace(running, is_on_sale=False, shown=())
    yield from (_without_one(running, each) for each in running.details[:-1])
    if len(running.details) > 2:
        yield running.details[:-1], replace(running, details=running.details[-1:], shown=())
    yield from (_without_one(running, each) for each in running.details[-1:])
    if running.kind and running.details:
        yield running.details, replace(running, details=(), shown=())


def suggest(exchange: Exchange, relaxed: Search, left_out: Sequence[str]) -> bool:
    """With nothing in hand, a single product is named, so that the shopper can ask about it."""
    found, constraint = find(exchange, relaxed, MOST_CANDIDATES), words.join(list(dict.fromkeys(left_out)))
    if not found.total:
        return False
    is_one_product = found.total == len(found.items) and len(products.by_product(exchange, found.items)) == 1
    if is_one_product and not any(exchange.meets(item, relaxed.kind) for item in exchange.memory.in_hand):
        products.say(exchange, exchange.sentences.relax_to, found.items, constraint=constraint)
        exchange.memory.in_hand = tuple(found.items)
    else:
        exchange.say(exchange.sentences.relax, count=found.total, constraint=constraint)
    exchange.memory.pending = Pending("relax", request=relaxed)
    return True


def _sought(exchange: Exchange, running: Search) -> list[str]:
    wishes = spelled(exchange, (*running.kind, *running.details))
    return [*wishes, exchange.sentences.sale_label] if running.is_on_sale else wishes


def say_that_is_all(exchange: Exchange, running: Search) -> None:
    if len(wishes := _sought(exchange, running)) > 1:
        exchange.say(exchange.sentences.no_more_for, words=words.join(wishes))
    else:
        exchange.tell(exchange.sentences.no_more)


def _suggest_other_kinds(exchange: Exchange, running: Search, new: tuple[Constraint, ...]) -> bool:
    """Among hoodies, "anything in red?" may have been about any kind of thing. "Anything under 30?" hardly was."""
    kind = spelled(exchange, running.kind[:1])
    if not (kind and exchange.means("any_thing")) or all(map(is_a_bound, new)):
        return False
    older = [_named(exchange, each) for each in running.details if each not in new]
    return suggest(exchange, Search(details=new), [*kind, *older])


def _in_any_currency(wish: Constraint) -> Constraint:
    match wish:
        case Compare(bound=Money() as price):
            return replace(wish, bound=replace(price, currency=None))
        case AllOf(parts):
            return AllOf(tuple(map(_in_any_currency, parts)))
    return wish


def _suggest_our_currency(exchange: Exchange, running: Search) -> bool:
    """Nothing costs "under $500" in a shop whose prices are in euros."""
    plain = replace(running, details=tuple(map(_in_any_currency, running.details)))
    currencies = sorted(shared_lexicon(exchange.chat.catalog).currencies)
    if plain == running or len(currencies) != 1 or running.shown or not find(exchange, plain).total:
        return False
    exchange.say(exchange.sentences.other_currency, currency=currencies[0])
    return suggest(exchange, plain, [exchange.sentences.currency_label])


def _untold(exchange: Exchange, running: Search, new: tuple[Constraint, ...]) -> list[str]:
    """The denials that fail only because the shop is silent: a cot with no features listed may have no drawers."""
    catalog = exchange.chat.catalog
    if sizes := [each for each in new if isinstance(each, Is) and each.attribute.lower() == "dimensions"]:
        return spelled(exchange, sizes)  # one number may be any of its sides
    for wish in (each for each in new if isinstance(each, Not) and not is_a_noun(catalog.domain, each)):
        _, relaxed = _without_one(running, wish)
        rest = constraints_of(exchange, relaxed)
        having = [*rest, *widened(catalog, [wish.denied], in_text=True)]
        if catalog.matching(rest) - catalog.matching(having):
            return spelled(exchange, [wish])
    return []


def _is_carried_over(running: Search, before: Search, new: tuple[Constraint, ...]) -> bool:
    keeps_kind = bool(running.kind) and running.kind == before.kind
    return (
        len(new) < len(running.details)
        or (keeps_kind and bool(new or running.is_on_sale))
        or (running.is_on_sale and bool(new))
    )


def _say_there_is_none(
    exchange: Exchange, running: Search, new: tuple[Constraint, ...], *, is_carried_over: bool
) -> None:
    """It claims no more than we know. That no description says "warm" doesn't show that nothing is warm."""
    catalog, sentences = exchange.chat.catalog, exchange.sentences
    fitting = catalog.matching(constraints_of(exchange, running))
    texts = described_words(catalog, new)
    if fitting and not fitting & catalog.available_rows:
        exchange.tell(sentences.sold_out)
    elif untold := not fitting and _untold(exchange, running, new):
        exchange.say(sentences.cannot_tell, words=words.join(untold))
    elif is_carried_over and len(wishes := _sought(exchange, running)) > 1 and AnyOf(()) not in new:
        exchange.say(sentences.none_together, words=words.join(wishes))
    elif texts:
        exchange.say(sentences.not_described, words=words.join([f'"{each}"' for each in texts]))
    else:
        exchange.tell(sentences.nothing_found)


def offer_nothing(exchange: Exchange, running: Search, before: Search) -> None:
    """Wishes that are kept from `before` are spelled out, since the shopper may have moved on from them."""
    sentences = exchange.sentences
    if _suggest_our_currency(exchange, running):
        return
    new = tuple(each for each in running.details if each not in before.details)
    is_carried_over = _is_carried_over(running, before, new)
    _say_there_is_none(exchange, running, new, is_carried_over=is_carried_over)
    if is_carried_over and not exchange.means("relative", "too_dear") and _suggest_other_kinds(exchange, running, new):
        return
    for dropped, relaxed in _relaxations(running):
        if suggest(exchange, relaxed, [_named(exchange, each) for each in dropped] or [sentences.sale_label]):
            return
