"""Requests that say what a thing is for, and not what it is: "something to chop vegetables on"."""

from collections.abc import Iterator
from dataclasses import replace

from nlg_refexp.assistant import finding, offers, refining
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import filling
from nlg_refexp.assistant.memory import Search
from nlg_refexp.assistant.widening import as_the_noun
from nlg_refexp.catalog.published import published_of
from nlg_refexp.english.reading.data import SYNONYMS
from nlg_refexp.english.reading.topics import LOOKS
from nlg_refexp.meaning.constraints import AnyOf, Constraint, HasWords, any_of


def _derived_words(verb: str) -> list[str]:
    """As "grater" is from "grate", and "chopping" from "chop"."""
    stems = (verb.removesuffix("e"), verb + verb[-1])
    return [stem + ending for stem in stems for ending in ("ing", "er")]


def _kinds_for(exchange: Exchange, verb: str, place: str) -> Iterator[Constraint]:
    catalog = exchange.chat.catalog
    for word in SYNONYMS["purposes"].get(verb + place) or _derived_words(verb):
        named = (
            published_of(catalog).labelled(word)
            if word in SYNONYMS["departments"]
            else published_of(catalog).named(word)
        )
        for each in named.options if isinstance(named, AnyOf) else filter(None, [named]):
            yield as_the_noun(catalog, each) if isinstance(each, HasWords) else each


def search_by_purpose(exchange: Exchange) -> bool:
    gaps, running = filling("purposing", exchange.heard.words), exchange.memory.request
    kinds = list(_kinds_for(exchange, gaps["verb"], gaps.get("place", ""))) if gaps else []
    if not kinds or any(each.nouns for each in exchange.heard.requests):
        return False
    wishes = tuple(each for each in exchange.requested if refining.is_a_bound(each) or refining.is_a_look(each))
    looks = tuple(exchange.with_words(word) for word in exchange.words_unaccounted_for if word in LOOKS)
    search = Search((any_of(kinds),), (*wishes, *looks))
    if not finding.how_many_fit(exchange, Search(search.kind)):
        return False
    budget = () if running.kind else tuple(filter(refining.is_a_bound, running.details))  # of "a gift under 20"
    within = replace(search, details=(*budget, *search.details))
    offers.offer(exchange, within if finding.how_many_fit(exchange, within) else search)
    return True
