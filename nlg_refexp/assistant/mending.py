"""Requests as a shop takes them, where the reader has split one up or had too little to go by."""

from collections.abc import Iterator
from dataclasses import replace

from nlg_refexp.assistant import refining
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import other_words, words_after
from nlg_refexp.assistant.products import variants_in_hand
from nlg_refexp.assistant.settling import by_words, is_undetermined, judged, plain_constraints
from nlg_refexp.assistant.widening import widened
from nlg_refexp.catalog.published import published_of
from nlg_refexp.english.reading.data import SYNONYMS
from nlg_refexp.english.reading.topics import COLORS
from nlg_refexp.meaning.constraints import Compare, Constraint, Is, all_of, any_of, attributes_of
from nlg_refexp.meaning.values import Measure, Money
from nlg_refexp.resolution.results import Request, Resolution

_BROAD_WORDS = frozenset(SYNONYMS["departments"])


def _with_alternative(heard: Resolution) -> Resolution:
    """In "with an i5 or i7", the reader takes the "i7" for an item that has come up."""
    if len(heard.requests) != 1 or len(heard.references) != 1:
        return heard
    [request], [reference] = heard.requests, heard.references
    wishes = plain_constraints(reference.phrase) if reference.phrase and is_undetermined(reference) else None
    if not (wishes and request.constraints and f"or {reference.text.lower()}" in " ".join(heard.words)):
        return heard
    *others, last = request.constraints
    either = request._replace(constraints=(*others, any_of([last, all_of(wishes)])))
    return judged(replace(heard, requests=(either,)), [])


def _with_word_passed_over(exchange: Exchange, heard: Resolution) -> Resolution:
    """In "any meat or fish?", the reader may make nothing of the second."""
    last = other_words(words_after(heard.words, ("or",)))
    if (
        len(heard.requests) != 1
        or len(heard.requests[0].constraints) != 1
        or last != exchange.words_unaccounted_for
        or len(last) != 1
    ):
        return heard
    sign, [request] = exchange.sign_of(last[0]), heard.requests
    if sign is None or not request.nouns:
        return heard
    either = any_of([*widened(exchange.chat.catalog, request.constraints), sign])
    return replace(heard, requests=(request._replace(constraints=(either,), nouns=(either,)),))


def _with_color_as_a_wish(exchange: Exchange, heard: Resolution) -> Resolution:
    """A shop in which nothing is pink has no "lipstick in pink"."""
    if len(heard.references) != 1 or heard.requests or len(heard.unread) != 1 or heard.unread[0].lower() not in COLORS:
        return heard
    nouns = by_words(exchange, refining.constraints_in(heard.references[0].phrase))
    if not nouns or exchange.means("about_it", "removing", "instead"):
        return heard
    request = Request((*nouns, exchange.with_words(heard.unread[0].lower())), nouns=nouns)
    return judged(replace(heard, requests=(request,), unread=()), [])


def _other_meanings(exchange: Exchange, amount: float) -> Iterator[Constraint]:
    last = next(reversed(exchange.memory.request.details), None)
    if isinstance(last, Is) and isinstance(last.value, Measure):  # after nothing had 64 GB
        yield replace(last, value=replace(last.value, amount=amount))
    if isinstance(last, Compare) and isinstance(last.bound, Measure | Money) and exchange.asked.kind == "relax":
        yield replace(last, bound=replace(last.bound, amount=amount))
    for values in map(exchange.values, variants_in_hand(exchange)):  # a frame of 54 cm
        yield from (
            Is(name, each)
            for name, each in values.items()
            if isinstance(each, Measure) and each.amount == amount and name in exchange.chat.domain.sayable
        )
    if sign := exchange.sign_of(f"{amount:g}"):  # a GTX 1080
        yield sign


def _as_meant(exchange: Exchange, wish: Constraint) -> Constraint:
    """The reader takes a bare number for a price, though nothing may cost just that, and a department for a kind."""
    match wish:
        case Is(_, str() as kind, True) if (
            kind in _BROAD_WORDS and exchange.memory.in_hand
        ):  # a beanie, not any accessory
            return next(iter(refining.kind_of(exchange.chat.domain, exchange.values(exchange.memory.in_hand[0]))), wish)
        case Is(_, Money(amount, None)) if not exchange.chat.catalog.matching([wish]):
            return next(_other_meanings(exchange, amount), wish)
    return wish


def _with_rivals_as_options(exchange: Exchange, request: Request) -> Request:
    """No item has two graphics cards, so "an MX150 or 1060" asks for either."""
    rivals = request.constraints[-2:]
    are_rivals = (
        len(rivals) == 2
        and attributes_of(rivals[0]) == attributes_of(rivals[1])
        and not any(map(refining.is_a_bound, rivals))
    )
    if "or" not in exchange.heard.words or not are_rivals or exchange.chat.catalog.matching(rivals):
        return request
    return request._replace(constraints=(*request.constraints[:-2], any_of(list(rivals))))


def _with_the_department(exchange: Exchange, request: Request) -> Request:
    """All that the shop files under "clothing" is clothing."""
    published = published_of(exchange.chat.catalog)
    labels = [label for word in _BROAD_WORDS.intersection(exchange.heard.words) if (label := published.labelled(word))]
    return request._replace(broad_kind=any_of([request.broad_kind, *labels])) if request.broad_kind else request


def _mended(exchange: Exchange, request: Request) -> Request:
    is_answer = exchange.means("bare_count") and exchange.asked.kind in ("count", "quote", "take", "ordered", "order")
    if not (is_answer or exchange.means("recount", "recount_it", "quote")):  # in which a number counts pieces
        request = request._replace(constraints=tuple(_as_meant(exchange, wish) for wish in request.constraints))
    return _with_the_department(exchange, _with_rivals_as_options(exchange, request))


def with_requests_mended(exchange: Exchange, heard: Resolution) -> Resolution:
    heard = _with_color_as_a_wish(exchange, _with_word_passed_over(exchange, _with_alternative(heard)))
    return replace(heard, requests=tuple(_mended(exchange, each) for each in heard.requests))
