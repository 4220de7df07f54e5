"""Requests that say what a thing is for, and not what it is: "something to chop vegetables on"."""

from collections.abc import Iterator

from nlg_refexp.assistant import finding, offers, refining
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import filling
from nlg_refexp.assistant.memory import Search
from nlg_refexp.assistant.widening import as_the_noun
from nlg_refexp.catalog.published import published_of
from nlg_refexp.english.reading.data import SYNONYMS
from nlg_refexp.meaning.constraints import AnyOf, Constraint, HasWords, any_of


def _derived_words(verb: str) -> list[str]:
    """As "grater" is from "grate", and "chopping" from "chop"."""
    stems = (verb.removesuffix("e"), verb + verb[-1])
    return [stem + ending for stem in stems for ending in ("ing", "er")]


def _kinds_for(exchange: Exchange, verb: str, place: str) -> Iterator[Constraint]:
    catalog = exchange.chat.catalog
    for word in SYNONYMS["purposes"].get(verb + place) or _derived_words(verb):
        named = published_of(catalog).named(word)
        for each in named.options if isinstance(named, AnyOf) else filter(None, [named]):
            yield as_the_noun(catalog, each) if isinstance(each, HasWords) else each


def search_by_purpose(exchange: Exchange) -> bool:
    gaps = filling("purposing", exchange.heard.words)
    kinds = list(_kinds_for(exchange, gaps["verb"], gaps.get("place", ""))) if gaps else []
    if not kinds:
        return False
    bounds = tuple(each for each in exchange.requested if refining.is_a_bound(each))
    search = Search((any_of(kinds),), bounds)
    if not finding.how_many_fit(exchange, Search(search.kind)):
        return False
    offers.offer(exchange, search)
    return True
