"""Searching for what is on sale."""

from dataclasses import replace

from nlg_refexp.assistant import (
    answers,
    finding,
    offers,
    scope,
)
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.memory import Inquiry, Search
from nlg_refexp.catalog.published import percent_off, sale_attributes

_MOST_LOOKED_AT = 1_000  # items


def _asks_for_the_sale(exchange: Exchange) -> bool:
    """While some of what fits has not been shown, "are any of them reduced?" is of all that do."""
    if not exchange.means("sale") or exchange.means("former_price", "about_it", "best_deal"):
        return False
    is_of_all = exchange.means("any_of_them") and finding.find(exchange, exchange.memory.request).total > 0
    return is_of_all or not exchange.heard.references


def _among_which(exchange: Exchange) -> Search:
    running = exchange.memory.request
    if named := next((each for each in exchange.heard.requests if each.constraints), None):
        return scope.refined(exchange, named)
    is_within_a_kind = exchange.means("any_thing") and running.kind and not running.is_inferred
    is_of_these = exchange.means("refining", "among_shown", "any_shown", "any_of_these") or is_within_a_kind
    return running if is_of_these and not exchange.means("whole_range") else Search()


def tell_the_best_deal(exchange: Exchange) -> bool:
    """Answer "which fragrance has the biggest discount?"."""
    domain = exchange.chat.domain
    if (
        not (exchange.means("best_deal") and exchange.requested and sale_attributes(domain))
        or exchange.heard.references
    ):
        return False
    running = replace(_among_which(exchange), shown=())
    found = finding.find(exchange, running, _MOST_LOOKED_AT)
    if not 0 < found.total <= _MOST_LOOKED_AT:
        return False
    best = max(found.items, key=lambda item: percent_off(domain, exchange.values(item)))
    exchange.memory.request = replace(running, shown=(best,))
    answers.answer(exchange, [best], Inquiry(intents=("sale",)))
    return True


def offer_reduced(exchange: Exchange) -> bool:
    is_told_of = bool(sale_attributes(exchange.chat.domain))
    is_a_value = any(each.get("value") is True for each in exchange.heard.constraints)  # a column that is said
    if not _asks_for_the_sale(exchange) or (is_a_value and not is_told_of):
        return False
    if exchange.means("sale_waived"):
        offers.offer(exchange, replace(_among_which(exchange), is_on_sale=False))
        return True
    if not is_told_of or exchange.means("not_on_sale"):
        exchange.tell(exchange.sentences.cannot_say)
        return True
    seen = exchange.memory.in_hand if exchange.means("more") else ()
    reduced = replace(_among_which(exchange), is_on_sale=True, shown=seen)
    is_exhausted = seen and not finding.find(exchange, reduced).total
    offers.offer(exchange, Search(is_on_sale=True, shown=seen) if is_exhausted else reduced)
    if not finding.how_many_fit(exchange, Search(is_on_sale=True)):  # with no sale at all, the wish is not kept
        exchange.memory.request = replace(exchange.memory.request, is_on_sale=False)
    return True
