"""Orders for things that have yet to be found: "two red tees and a cap"."""

from collections.abc import Sequence
from dataclasses import replace

from nlg_refexp.assistant import doubts, finding, offers, products, refining, scope
from nlg_refexp.assistant.auditing import Wanted
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.memory import Pending, Search
from nlg_refexp.assistant.narrowing import of_the_product_named, with_words_passed_over
from nlg_refexp.english.names import words_of_name
from nlg_refexp.english.reading.topics import topics_of
from nlg_refexp.meaning.constraints import HasWords
from nlg_refexp.resolution.outcomes import MOST_CANDIDATES
from nlg_refexp.resolution.results import Request

_ONLY_LOOKING = ("question", "having", "seeking", "hedged", "details", "compare")


def _is_spelled_out(exchange: Exchange, request: Request) -> bool:
    """As "a red Alder in M" is, which gives a product and its size."""
    said, sizes = products.attributes_in(request.constraints), topics_of(exchange.chat.domain).by_concept["size"]
    is_named = any(not refining.is_goods(exchange.chat.domain, each) for each in request.nouns)
    return is_named and not set(said).isdisjoint(sizes) and sole_fit(exchange, request) is not None


def _is_counted(exchange: Exchange) -> bool:
    has_number = any(each.quantity for each in exchange.heard.requests) or exchange.means("one_please")
    is_curt = exchange.means("opening_count", "pleasing") and not exchange.means(
        *_ONLY_LOOKING
    )  # "two apples and a kiwi"
    return has_number and (exchange.means("wanting") or is_curt)


def is_order(exchange: Exchange, request: Request) -> bool:
    """A thing that is named right after an order, with "and" or "too", is ordered as well."""
    is_ordered = (
        (request.is_order and exchange.means("buying"))
        or _is_counted(exchange)
        or exchange.means("taking")
        or exchange.adds_to_the_order
        or (exchange.asked.kind == "order" and len(exchange.heard.requests) > 1 and not exchange.means("question"))
        or (exchange.means("wanting") and _is_spelled_out(exchange, request))
    )
    return bool(is_ordered) and not exchange.means("only_asking")


def _words_of_nouns(request: Request) -> frozenset[str]:
    return words_of_name(" ".join(each.words for each in request.nouns if isinstance(each, HasWords)))


def _request_for(exchange: Exchange, request: Request) -> Search:
    """With no noun, "one in white" is of the product in hand."""
    in_hand = exchange.memory.before[:1] if exchange.means("the_other") else exchange.memory.in_hand
    is_variant = len(in_hand) == 1 and request.constraints and not (request.nouns or request.broad_kind)
    variant = products.variant_request(exchange, in_hand[0], request.constraints) if is_variant else None
    variant = variant or of_the_product_named(exchange, request)
    running = variant or with_words_passed_over(exchange, scope.refined(exchange, request))
    if (
        variant
        or not products.names_a_product(exchange, request.constraints)
        or finding.how_many_fit(exchange, running)
    ):
        return running
    return Search(details=request.constraints)  # "add the Razer" outweighs an earlier limit on the price


def sole_fit(exchange: Exchange, request: Request) -> str | None:
    """The one item that an order can be for."""
    if not (request.constraints or request.order) or (request.wants_others and request.nouns):
        return None
    running = _request_for(exchange, request)
    found = finding.find(exchange, running, MOST_CANDIDATES)
    said = replace(running, details=tuple(filter(request.constraints.__contains__, running.details)))
    if not found.items or offers.rests_on_text(exchange, said, found.items[0]):
        return None
    if request.order and request.constraints and not set(running.details) <= set(request.constraints):
        return None  # "the cheapest Acer" may or may not be meant among what we were looking at
    fitting = found.items[:1] if request.order and request.is_order else found.items
    items = products.called_just_that(exchange, _words_of_nouns(request), fitting)
    return items[0] if len(items) == 1 else None


def _pieces_by_item(fits: Sequence[tuple[Request, str | None]]) -> Wanted:
    """One item may come in both sizes of "a small and a large"."""
    pieces: dict[str, int | None] = {}
    for request, item in fits:
        if item:
            pieces[item] = (pieces[item] or 1) + (request.quantity or 1) if item in pieces else request.quantity
    return pieces


def take_orders(exchange: Exchange, requests: Sequence[Request], wanted: Wanted, dropped: Wanted) -> None:
    """Order what just one item fits, along with `wanted`, and offer what fits the rest."""
    fits, in_hand = [], exchange.memory.in_hand
    for request in requests:
        fits.append((request, item := sole_fit(exchange, request)))
        exchange.memory.in_hand = (item,) if item else in_hand  # "three red hoodies in M and two in L"
    exchange.memory.in_hand = in_hand
    wanted = {**wanted, **_pieces_by_item(fits)}
    exchange.sought = [request for request, item in fits if item is None]
    if wanted:
        doubts.order_or_ask(exchange, wanted, dropped)
    for request in exchange.sought:
        offers.offer(exchange, replace(_request_for(exchange, request), pieces=request.quantity))
        if len(exchange.reply.offered) > 1:
            # A color given next is to leave the size open, though we have shown only one.
            found = finding.find(exchange, replace(exchange.memory.request, shown=()), MOST_CANDIDATES)
            among = found.items if len(products.by_product(exchange, found.items)) == 1 else ()
            exchange.memory.pending = Pending("order", pieces=request.quantity, among=tuple(among))
    if exchange.memory.pending.kind == "order" and exchange.reply.offered:
        exchange.tell(exchange.sentences.which_one)
        if len(exchange.sought) > 1:
            exchange.tell(exchange.sentences.rest_later)
