"""A last look before the order changes, however the message was read: does the change account for all of it?"""

from collections.abc import Iterator, Mapping

from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.finding import fits
from nlg_refexp.assistant.intents import count_in, other_words
from nlg_refexp.assistant.memory import Search
from nlg_refexp.assistant.products import is_only_a_price
from nlg_refexp.assistant.refining import is_a_bound
from nlg_refexp.catalog.published import published_of
from nlg_refexp.english.reading.data import WORDS
from nlg_refexp.english.reading.topics import ADJECTIVES, LOOKS
from nlg_refexp.meaning.phrase import Ordinal
from nlg_refexp.resolution.results import Request

Wanted = Mapping[str, int | None]  # pieces by item; None where the user gave no number

_SETTING_ASIDE = frozenset({"keep", "leave", "not", "no", "without", "than", "my", "our", "forget", "like", "with"})
_REACH = 3  # words
_LEAST_MODEL_NUMBER = 100


def _words_for_things(exchange: Exchange, items: list[str]) -> Iterator[str]:
    """Those that led to none of the items, leaving out what is to stay, whose it is, and the units it is counted in."""
    heard = exchange.heard
    others = (
        each
        for each in heard.references
        if each.says and each.stance != "refused" and set(each.best_guess).isdisjoint(items)
    )
    loose = {
        *exchange.words_unaccounted_for,
        *(word for each in others for word in other_words(each.text.lower().split())),
    }
    for place, word in enumerate(heard.words):
        is_aside = (
            not _SETTING_ASIDE.isdisjoint(heard.words[max(place - _REACH, 0) : place])
            or "fine" in heard.words[place : place + _REACH]
        )
        is_a_unit = word in WORDS["counting"] and not exchange.means("fewer")
        if word in loose and count_in([word]) is None and not (is_aside or is_a_unit):
            yield word


def passes_over_a_thing(exchange: Exchange, items: list[str]) -> bool:
    """As ordering a plant pot would, for "a pot of honey"."""
    if exchange.sought or exchange.means("keeping_only", "just_that", "wanting_only", "bare_count"):
        return False
    published = published_of(exchange.chat.catalog)
    nouns = [word for word in _words_for_things(exchange, items) if word not in ADJECTIVES and word not in LOOKS]
    signs = [sign for word in nouns if published.named(word) and (sign := exchange.sign_of(word))]
    return exchange.fall_short_of(items, signs)


def may_be_a_name(exchange: Exchange, pieces: int | None) -> bool:
    """As 7520 may, in a shop with a Precision 7520."""
    return (pieces or 0) >= _LEAST_MODEL_NUMBER and published_of(exchange.chat.catalog).named(str(pieces)) is not None


def may_count_pieces(exchange: Exchange, wanted: Wanted) -> bool:
    """As "add both" may, after we gave the price of two."""
    is_both = [each.text.lower() for each in exchange.heard.references] == ["both"]
    return is_both and len(wanted) == 2 and exchange.asked.kind == "quote" and exchange.asked.pieces == 2


def counts_in_an_old_list(exchange: Exchange) -> bool:
    """After a search that showed nothing, "the first one" may be the first of what we offered to show."""
    picks = (each.phrase.pick for each in exchange.heard.references if each.phrase)
    return exchange.asked.kind == "relax" and any(isinstance(pick, Ordinal) for pick in picks)


def _is_met(exchange: Exchange, request: Request, wanted: Wanted, dropped: Wanted) -> bool:
    search = Search(details=request.constraints)
    pieces = [said for item, said in wanted.items() if fits(exchange, search, item)]
    if request.quantity:
        return any(said is not None for said in pieces) or request.quantity in dropped.values()
    return bool(pieces) or any(fits(exchange, search, item) for item in dropped)


def leaves_a_thing_out(exchange: Exchange, wanted: Wanted, dropped: Wanted) -> bool:
    """As changing only the red ones would, for "make it two red and one blue"."""
    if "and" not in exchange.heard.words or exchange.means("denial", "keeping_only"):
        return False
    things = [each for each in exchange.heard.requests if each.constraints and each not in exchange.sought]
    things = [
        each
        for each in things
        if not (is_only_a_price(exchange, each.constraints) or any(map(is_a_bound, each.constraints)))
    ]
    return not all(_is_met(exchange, each, wanted, dropped) for each in things)
