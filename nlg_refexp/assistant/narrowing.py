"""Following one request, in the light of what the shopper has said before."""

from dataclasses import replace

from nlg_refexp.assistant import finding, offers, products, refining
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.memory import Search
from nlg_refexp.catalog.published import published_of
from nlg_refexp.english.reading.data import WORDS
from nlg_refexp.meaning.constraints import Is
from nlg_refexp.resolution.results import Request

_FOR_WHOM = (("for", "my"), ("for", "our"), ("for", "the"), ("for", "a"))


def _with_purpose(exchange: Exchange, running: Search) -> Search:
    """A purpose such as "for my dog" narrows only where the shop has things that are labelled so."""
    words = exchange.heard.words
    purposes = [
        WORDS["recipients"].get(words[place], words[place])
        for place in range(2, len(words))
        if words[place - 2 : place] in _FOR_WHOM
    ]
    labels = tuple(filter(None, map(published_of(exchange.chat.catalog).labelled, purposes)))
    narrowed = refining.with_details(running, labels)
    return narrowed if labels and finding.find(exchange, narrowed).total else running


def _of_the_product_named(exchange: Exchange, request: Request) -> Search | None:
    """After a question about the Alder, "red, in M" is about the Alder too."""
    in_hand = exchange.memory.in_hand
    are_values = request.constraints and not request.nouns and all(isinstance(each, Is) for each in request.constraints)
    if exchange.asked.kind != "answered" or not are_values or len(products.by_product(exchange, in_hand)) != 1:
        return None
    if exchange.means("having", "seeking") or any(word.startswith(("any", "some")) for word in exchange.heard.words):
        return None
    product = products.variants(exchange, in_hand[0], products.attributes_in(request.constraints))
    if product is None:
        return None
    shared = [each for each in product.details if all(exchange.meets(item, [each]) for item in in_hand)]
    wish = replace(product, details=(*shared, *request.constraints))
    return wish if finding.find(exchange, wish).total else None


def search_for(exchange: Exchange, request: Request) -> None:
    running = _of_the_product_named(exchange, request) or _with_purpose(exchange, offers.refined(exchange, request))
    before = exchange.memory.request
    is_for_one = request.order and exchange.means("superlative")
    if request.quantity and finding.find(exchange, running).total == 1:
        offers.offer(exchange, replace(running, pieces=request.quantity))
    else:
        offers.offer(exchange, running, request.quantity or (1 if is_for_one else None))
    if not exchange.reply.offered and exchange.means("relative") and not request.nouns:
        exchange.memory.request = before  # there is nothing cheaper, and so we go on from what there is
