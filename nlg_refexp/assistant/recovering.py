"""Words of a request that the reader passed over, or took for something else."""

import re
from dataclasses import replace

from nlg_refexp.assistant import refining
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import other_words, words_after
from nlg_refexp.assistant.references import by_words, is_undetermined, judged, plain_constraints
from nlg_refexp.assistant.widening import widened
from nlg_refexp.catalog.published import published_of
from nlg_refexp.english.reading.data import SYNONYMS, is_function_word
from nlg_refexp.english.reading.topics import COLORS
from nlg_refexp.meaning.constraints import Not, all_of, any_of, attributes_of
from nlg_refexp.resolution.results import Request, Resolution

_FAMILY_WORDS = frozenset(word for family in SYNONYMS["families"] for word in family["words"])


def _with_alternative(heard: Resolution) -> Resolution:
    """In "with an i5 or i7", the reader takes the "i7" for an item that has come up."""
    if len(heard.requests) != 1 or len(heard.references) != 1:
        return heard
    [request], [reference] = heard.requests, heard.references
    wishes = plain_constraints(reference.phrase) if reference.phrase and is_undetermined(reference) else None
    line = " ".join(heard.words)
    if (
        wishes
        and request.nouns
        and line.count(reference.text.lower()) == 1
        and not line.startswith("and ")
        and reference.move is None
        and f"and {reference.text.lower()}" in line
    ):  # "milk and eggs"
        return judged(replace(heard, requests=(request, Request(tuple(wishes), nouns=tuple(wishes)))), [])
    if not (wishes and request.constraints and f"or {reference.text.lower()}" in line):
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


def _with_noun_taken_for_a_verb(exchange: Exchange, heard: Resolution) -> Resolution:
    """The reader takes "the metal can" for "the metal", and so for a mug."""
    if len(heard.references) != 1 or heard.requests or not heard.references[0].says:
        return heard
    [reference] = heard.references
    found = re.search(rf"{re.escape(reference.text.lower())} (\w+)( (then|please|\W))*$", " ".join(heard.words))
    noun = published_of(exchange.chat.catalog).named(found[1]) if found and is_function_word(found[1]) else None
    if noun is None or any(exchange.meets(item, [noun]) for item in reference.best_guess):
        return heard
    request = Request(
        (*refining.constraints_in(reference.phrase), noun), nouns=(noun,), is_order=reference.move == "commit"
    )
    return judged(replace(heard, requests=(request,)), [])


def _with_color_as_a_wish(exchange: Exchange, heard: Resolution) -> Resolution:
    """A shop in which nothing is pink has no "lipstick in pink"."""
    if len(heard.references) != 1 or heard.requests or len(heard.unread) != 1 or heard.unread[0].lower() not in COLORS:
        return heard
    nouns = by_words(exchange, refining.constraints_in(heard.references[0].phrase))
    if not nouns or exchange.means("about_it", "removing", "instead"):
        return heard
    request = Request((*nouns, exchange.with_words(heard.unread[0].lower())), nouns=nouns)
    return judged(replace(heard, requests=(request,), unread=()), [])


def _without_unfounded_claim(exchange: Exchange, heard: Resolution) -> Resolution:
    """What the shop doesn't tag as dairy is not therefore "dairy free"."""
    sayable = exchange.chat.domain.sayable
    denied = [each for request in heard.requests for each in request.constraints if isinstance(each, Not)]
    if "free" not in heard.words[1:] or all(name in sayable for each in denied for name in attributes_of(each)):
        return heard
    requests = (
        each._replace(constraints=tuple(wish for wish in each.constraints if wish not in denied))
        for each in heard.requests
    )
    return replace(heard, requests=tuple(requests), unread=(f"{heard.words[heard.words.index('free', 1) - 1]} free",))


def _with_noun_passed_over(exchange: Exchange, heard: Resolution) -> Resolution:
    """The reader passes over "shoes" in a shop with no such kind, and would find anything else "under 50"."""
    nouns = [
        word
        for word in exchange.words_unaccounted_for
        if word in _FAMILY_WORDS
        and {"my", "our", "for", "not", "no"}.isdisjoint(heard.words[: heard.words.index(word)][-1:])
    ]
    if len(nouns) != 1 or len(heard.requests) != 1 or heard.requests[0].broad_kind or heard.unread:
        return heard
    [request], sign = heard.requests, exchange.sign_of(nouns[0])
    if sign is None:
        return heard if request.nouns else replace(heard, unread=(nouns[0],))
    if request.nouns:
        is_listed = "and" in heard.words and "between" not in heard.words
        return replace(heard, requests=(request, Request((sign,), nouns=(sign,)))) if is_listed else heard
    return replace(heard, requests=(request._replace(constraints=(*request.constraints, sign), nouns=(sign,)),))


def with_words_recovered(exchange: Exchange, heard: Resolution) -> Resolution:
    heard = _with_alternative(heard)
    for recover in (
        _with_word_passed_over,
        _with_color_as_a_wish,
        _with_noun_taken_for_a_verb,
        _with_noun_passed_over,
        _without_unfounded_claim,
    ):
        heard = recover(exchange, heard)
    return heard
