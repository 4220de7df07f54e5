"""Deciding whether a message is a search, and what for."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from nlg_refexp.assistant import (
    answers,
    buying,
    extremes,
    offers,
    products,
    refining,
    remarks,
    scope,
    unknowns,
)
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import other_words
from nlg_refexp.assistant.memory import Pending, Search
from nlg_refexp.assistant.narrowing import said_of_another, search_for
from nlg_refexp.assistant.sales import offer_reduced, tell_the_best_deal
from nlg_refexp.catalog import Catalog
from nlg_refexp.english import words
from nlg_refexp.english.names import name_word
from nlg_refexp.english.reading.lexicon import KINDS_OF_THING
from nlg_refexp.english.reading.topics import LOOKS
from nlg_refexp.meaning.constraints import Constraint, Is, any_of
from nlg_refexp.meaning.phrase import Variant
from nlg_refexp.resolution.results import Request

_MOST_NAMES, _MOST_KINDS = 1_000, 20


def _asks_about_those_in_hand(exchange: Exchange) -> bool:
    heard = exchange.heard
    is_the_same_question = (
        exchange.means("follow_up")
        and exchange.asked.kind == "answered"
        and any(each.best_guess for each in heard.references)
    )
    is_of_a_topic = exchange.means("about_it") and bool(heard.topics)  # "is the screen 4K?"
    return is_the_same_question or is_of_a_topic or exchange.means("included", "what_it_has", "why", "suiting")


def _is_a_question(exchange: Exchange) -> bool:
    """Whether words that could be a request ask about known items: "how much is the Teton hoodie?"."""
    heard = exchange.heard
    if exchange.means("more_details") and not heard.constraints:
        return True
    if exchange.memory.in_hand and _asks_about_those_in_hand(exchange):
        return True
    if exchange.means("demanding"):
        return False
    is_of_items = any(each.items or each.candidates for each in heard.references)
    is_inquiry = exchange.means(
        "compare", "stock", "sale", "including", "material", "about_it", "tell_me", "comparative"
    )
    return is_of_items and (is_inquiry or bool(heard.topics or heard.queried))


def _what_else(exchange: Exchange) -> Search:
    heard, memory = exchange.heard, exchange.memory
    if not exchange.means("material"):
        return Search(shown=memory.request.shown) if exchange.means("whole_range") else memory.request
    material = [word for word in heard.words if word in LOOKS]  # "what else is made of wicker?"
    return Search(
        details=tuple(exchange.with_words(word) for word in material or heard.words[-1:]), shown=memory.in_hand
    )


def _changes_wanted(exchange: Exchange) -> tuple[Constraint, ...]:
    """The "black" of "the same in black"."""
    heard = exchange.heard
    if exchange.means("whether") or any(each.nouns for each in heard.requests):
        return ()
    if len(heard.requests) == 1:
        return heard.requests[0].constraints
    variants = [each.phrase for each in heard.references if each.phrase and isinstance(each.phrase.pick, Variant)]
    return tuple(wish for phrase in variants for wish in refining.constraints_in(phrase))


def _offer_the_same(exchange: Exchange, item: str) -> bool:
    """The same product in black or, failing that, another of its kind. Never just anything black."""
    heard, running, wishes = exchange.heard, exchange.memory.request, _changes_wanted(exchange)
    if not wishes:
        return False
    if not heard.items and (variant := products.variant_request(exchange, item, wishes)):
        offers.offer(exchange, variant)
        return True
    kind = refining.kind_of(exchange.chat.domain, exchange.values(item))
    if not kind or running.kind or (heard.items and all(exchange.meets(each, kind) for each in heard.items)):
        return False
    offers.offer(exchange, Search(kind, wishes))
    return True


def _offer_its_like(exchange: Exchange, item: str, attribute: str) -> bool:
    """Follow "what else do they make?"."""
    is_a_maker = exchange.chat.domain.attributes[attribute].proper and bool(exchange.known(item, [attribute]))
    if is_a_maker:
        offers.offer(exchange, Search(details=(Is(attribute, exchange.values(item)[attribute]),), shown=(item,)))
    return is_a_maker


def _go_on(exchange: Exchange) -> bool:
    """Follow "the rest", "what else do you sell?" and "the same again in black"."""
    heard, memory = exchange.heard, exchange.memory
    if exchange.means("more") and len(heard.topics) == len(memory.in_hand) == 1 and not heard.constraints:
        return _offer_its_like(exchange, memory.in_hand[0], heard.topics[0])
    if (heard.topics and not exchange.means("more")) or heard.queried or exchange.means("more_details"):
        return False
    if exchange.means("more") and (not heard.constraints or "next" in heard.words):
        offers.offer(exchange, _what_else(exchange))
        return True
    return exchange.means("same") and len(memory.in_hand) == 1 and _offer_the_same(exchange, memory.in_hand[0])


def _offer_variants_found(exchange: Exchange) -> bool:
    """A black bag is not "it in black", if "it" is a suit."""
    items, memory = exchange.heard.items, exchange.memory
    kinds = [refining.kind_of(exchange.chat.domain, exchange.values(item)) for item in memory.in_hand]
    if kinds and not any(exchange.meets(items[0], kind) for kind in kinds):
        return False
    wishes = tuple(each for each in _changes_wanted(exchange) if isinstance(each, Is) and not each.strictly)
    memory.request = refining.with_details(memory.request, wishes)
    offers.offer_named(exchange, items, ())
    return True


def _offer_resolved(exchange: Exchange) -> bool:
    """The reader has found the very items that are asked for: "the same in blue", "do you have the BILLY?"."""
    heard = exchange.heard
    if not heard.items or not all(map(exchange.is_available, heard.items)):
        return False
    is_unchanged = heard.items == exchange.memory.in_hand and not any(each.says for each in heard.references)
    if exchange.means("same") and is_unchanged:
        return False
    if exchange.means("same"):
        return _offer_variants_found(exchange)
    if exchange.means("having") and not heard.requests:
        offers.offer_named(exchange, heard.items, [name for each in heard.references for name in each.says])
    else:
        return False
    return True


def _search_for_each(exchange: Exchange, requests: Sequence[Request]) -> None:
    kinds: list[Constraint] = []
    for place, request in enumerate(requests):
        if place and request.nouns and "and" in exchange.heard.words:  # "a fork and a glass" asks for no glass fork
            exchange.memory.request = Search()
        search_for(exchange, request)
        kinds += exchange.memory.request.kind if request.constraints == request.nouns else ()
    if len(kinds) == len(requests) > 1:  # what follows "hoodies and T-shirts" is about both
        exchange.memory.request = Search((any_of(kinds),), shown=tuple(exchange.reply.offered))


def _follow_requests(exchange: Exchange) -> bool:
    heard = exchange.heard
    requests = [request for request in heard.requests if request != Request()]
    if exchange.means("choices") and heard.topics and len(heard.requests) == 1 and not heard.references:
        exchange.memory.request = refining.without(scope.refined(exchange, heard.requests[0]), heard.topics)
        answers.list_choices(exchange, exchange.memory.request, heard.topics[0])
        return True
    if requests == [Request(is_order=True)] and (in_hand := exchange.memory.in_hand):  # "I'd best get one"
        if len(in_hand) == 1:
            remarks.turn_to(exchange, in_hand)
        else:
            exchange.ask_which(Pending("order"), in_hand)
        return True
    if ordered := [request for request in requests if buying.is_order(exchange, request)]:
        buying.take_orders(exchange, ordered, {}, {})
    _search_for_each(exchange, [each for each in requests if each not in ordered])
    return bool(requests)


def _nouns_in(catalog: Catalog) -> list[str]:
    """Where only their names say what things are, the commonest kinds."""
    names = catalog.values_of(catalog.domain.by_role["name"])[:_MOST_NAMES] if "name" in catalog.domain.by_role else []
    nouns = [words.singular_word(words.head_word(str(name)).lower()) for name in names]
    known = Counter(noun for noun in nouns if name_word(noun) in KINDS_OF_THING)
    return [words.plural(noun) for noun, _ in known.most_common(_MOST_KINDS)]


def _show_the_range(exchange: Exchange) -> None:
    head = exchange.chat.domain.by_role.get("head")
    if head and len(exchange.chat.catalog.derived(offers.kinds_in)) > 1:
        answers.list_choices(exchange, Search(), head)
    elif len(nouns := exchange.chat.catalog.derived(_nouns_in)) > 1:
        exchange.say(exchange.sentences.range, values=words.join(nouns))
    offers.offer(exchange, Search())


def _browse(exchange: Exchange) -> bool:
    """A search that names no constraint."""
    heard, running = exchange.heard, exchange.memory.request
    if heard.items or (exchange.means("removing") and not heard.waived):
        return False
    is_open_wish = heard.requests and not (heard.topics or heard.references or other_words(heard.words))
    if heard.waived:
        offers.offer(exchange, refining.without(running, heard.waived))
    elif is_open_wish and exchange.means("refining"):
        offers.offer(exchange, running)
    elif running.kind and (wishes := said_of_another(exchange)):  # "he's a medium"
        offers.offer(exchange, refining.with_details(replace(running, shown=()), wishes))
    elif exchange.means("browse") or (
        is_open_wish and not exchange.means("denial", "elsewhere", "something_to", "relative", "fewer")
    ):
        _show_the_range(exchange)
    else:
        return False
    return True


def search(exchange: Exchange) -> bool:
    """Returns whether the message was a search."""
    if exchange.means("why", "suiting") and exchange.heard.references:
        return False
    if (
        unknowns.decline_lost_words(exchange)
        or tell_the_best_deal(exchange)
        or offer_reduced(exchange)
        or extremes.pick_by_topic(exchange)
        or unknowns.decline(exchange)
    ):
        return True
    if extremes.sort(exchange) or extremes.offer_extreme(exchange) or _go_on(exchange):
        return True
    return not _is_a_question(exchange) and (
        _offer_resolved(exchange) or _follow_requests(exchange) or _browse(exchange)
    )
