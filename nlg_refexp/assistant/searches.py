"""Deciding whether a message is a search, and what for."""

from dataclasses import replace

from nlg_refexp.assistant import answers, offers, orders, refining
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.memory import Pending, Search
from nlg_refexp.meaning.phrase import Extreme
from nlg_refexp.resolution.results import Request


def _order(exchange: Exchange, request: Request, running: Search) -> None:
    found = offers.find(exchange, running)
    is_named = bool(request.constraints or request.order) and not request.wants_others
    if is_named and found.items and (found.total == 1 or (request.order and request.is_order)):
        exchange.memory.request = running
        orders.change(exchange, {found.items[0]: request.quantity}, {})
        return
    offers.offer(exchange, running)
    if len(exchange.reply.offered) > 1:
        exchange.memory.pending = Pending("order", pieces=request.quantity)


def search_for(exchange: Exchange, request: Request) -> None:
    """Offer what fits or, if the request is an order that just one item fits, take the order."""
    running = offers.refined(exchange, request)
    if request.is_order or (request.quantity and exchange.means("wanting")):
        _order(exchange, request, replace(running, pieces=request.quantity))
    elif request.quantity and offers.find(exchange, running).total == 1:  # "and two pillows"
        offers.offer(exchange, replace(running, pieces=request.quantity))
    else:
        offers.offer(exchange, running, (request.quantity or 1) if request.order else request.quantity)


def _is_a_question(exchange: Exchange) -> bool:
    """Whether words that could be a request ask about known items: "how much is the Teton hoodie?"."""
    heard = exchange.heard
    if exchange.means("more_details") and not heard.constraints:
        return True
    if heard.items and exchange.means("stock"):
        return True
    is_inquiry = bool(heard.topics or heard.queried) or exchange.means("compare")
    return is_inquiry and any(each.items or each.candidates for each in heard.references)


def _decline_unknown(exchange: Exchange) -> bool:
    """After "do you have laptops?", "a cheaper one" is a laptop too."""
    heard, unknown = exchange.heard, exchange.memory.request.unknown
    goes_on = exchange.means("refining", "more") or any(each.wants_others for each in heard.requests)
    if heard.requests and heard.unread:
        offers.decline_unread(exchange)
    elif unknown and goes_on and heard.requests and not heard.items:
        offers.decline(exchange, unknown)
    else:
        return False
    return True


def _offer_extreme(exchange: Exchange) -> bool:
    """While some of what fits has not been shown, "the cheapest" is the cheapest of all, unless it says "of these"."""
    heard, running, roles = exchange.heard, exchange.memory.request, exchange.chat.domain.by_role
    if len(heard.references) != 1 or not exchange.means("superlative") or exchange.means("among_shown"):
        return False
    [reference] = heard.references
    order = reference.extreme
    if order is None or not set(reference.says) <= {order.attribute, roles.get("head"), roles.get("name")}:
        return False
    is_of_the_search = reference.stance != "refused" and set(reference.best_guess) <= set(running.shown)
    if not (is_of_the_search and offers.find(exchange, running).total) or set(heard.topics) - {order.attribute}:
        return False
    offers.offer(exchange, replace(running, order=order, shown=()), reference.pieces or 1)
    return True


def _sort(exchange: Exchange) -> bool:
    topics = [name for name in exchange.heard.topics if name in exchange.chat.domain.sayable]
    if not (exchange.means("sorting") and topics) or exchange.heard.constraints:
        return False
    order = Extreme(topics[0], "more" if exchange.means("descending") else "less")
    offers.offer(exchange, replace(exchange.memory.request, order=order, shown=()))
    return True


def _go_on(exchange: Exchange) -> bool:
    """Follow "the rest", "what else do you sell?" and "the same again in black"."""
    heard, memory = exchange.heard, exchange.memory
    if heard.topics or heard.queried or exchange.means("more_details"):
        return False
    if exchange.means("more") and not heard.constraints:
        is_afresh = exchange.means("whole_range")
        offers.offer(exchange, Search(shown=memory.request.shown) if is_afresh else memory.request)
        return True
    if exchange.means("same") and not heard.references and len(heard.requests) == len(memory.in_hand) == 1:
        if variant := answers.variant_request(exchange, memory.in_hand[0], heard.requests[0].constraints):
            offers.offer(exchange, variant)
            return True
    return False


def _offer_resolved(exchange: Exchange) -> bool:
    """The reader has found the very items that are asked for: "the same in blue", "do you have the BILLY?"."""
    heard = exchange.heard
    if not heard.items or not all(map(exchange.is_available, heard.items)):
        return False
    is_unchanged = heard.items == exchange.memory.in_hand and not any(each.says for each in heard.references)
    if exchange.means("same") and is_unchanged:
        return False
    if exchange.means("same"):
        offers.offer_named(exchange, heard.items, ())
    elif exchange.means("having") and not heard.requests:
        offers.offer_named(exchange, heard.items, [name for each in heard.references for name in each.says])
    else:
        return False
    return True


def _follow_requests(exchange: Exchange) -> bool:
    heard = exchange.heard
    requests = [request for request in heard.requests if request != Request()]
    if exchange.means("choices") and heard.topics and len(heard.requests) == 1 and not heard.references:
        exchange.memory.request = refining.without(offers.refined(exchange, heard.requests[0]), heard.topics)
        answers.list_choices(exchange, exchange.memory.request, heard.topics[0])
        return True
    for request in requests:
        search_for(exchange, request)
    return bool(requests)


def _browse(exchange: Exchange) -> bool:
    """A search that names no constraint."""
    heard, running = exchange.heard, exchange.memory.request
    if heard.items or (exchange.means("removing") and not heard.waived):
        return False
    if heard.waived:
        offers.offer(exchange, refining.without(running, heard.waived))
    elif exchange.means("browse") or (heard.requests and not (heard.topics or heard.references)):
        offers.offer(exchange, running if exchange.means("refining") else Search())
    else:
        return False
    return True


def search(exchange: Exchange) -> bool:
    """Returns whether the message was a search."""
    if _decline_unknown(exchange) or _sort(exchange) or _offer_extreme(exchange) or _go_on(exchange):
        return True
    return not _is_a_question(exchange) and (
        _offer_resolved(exchange) or _follow_requests(exchange) or _browse(exchange)
    )
