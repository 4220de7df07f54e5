"""Messages that name items, or nothing, and neither order nor ask."""

from dataclasses import replace

from nlg_refexp.assistant import finding, offers, orders, refining, swaps
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.memory import Pending, Search


def _remind(exchange: Exchange) -> bool:
    """Follow "back to the sofas"."""
    available = [item for item in exchange.heard.items if exchange.is_available(item)]
    if available:
        kind = refining.kind_of(exchange.chat.domain, exchange.values(available[0]))
        exchange.memory.request = Search(kind if all(exchange.meets(item, kind) for item in available) else ())
        offers.present(exchange, available)
    return bool(available)


def turn_to(exchange: Exchange, items: tuple[str, ...]) -> None:
    exchange.note_about(items)
    offers.follow(exchange, items)
    if lacking := [item for item in items if not exchange.is_available(item)]:
        exchange.say(exchange.sentences.not_in_stock, lacking)
    elif all(item in exchange.memory.agreed for item in items):
        exchange.tell(exchange.sentences.as_it_was)
        orders.review(exchange)
    elif len(items) == 1:
        swaps.propose(exchange, items[0], exchange.pieces or exchange.memory.request.pieces)
    else:
        exchange.propose(items, exchange.pieces or exchange.memory.request.pieces)


def offer_the_others(exchange: Exchange) -> bool:
    """Follow "not the red one", where that leaves more than one of what we were looking at."""
    heard, running = exchange.heard, replace(exchange.memory.request, shown=())
    is_of_the_kind = running.kind and all(exchange.meets(item, running.kind) for item in heard.rejected)
    is_of_the_offer = heard.rejected and (is_of_the_kind or set(heard.rejected) <= set(exchange.memory.request.shown))
    if heard.items or not (is_of_the_offer and exchange.means("excluding") and finding.find(exchange, running).total):
        return False
    offers.offer(exchange, running)
    return True


def demands_of_any_item(exchange: Exchange) -> bool:
    """In "it has to come with Windows", "it" is whatever we find."""
    references = exchange.heard.references
    return exchange.means("demanding") and bool(references) and not any(each.says for each in references)


def _wants_none_of_them(exchange: Exchange) -> bool:
    """As "my neighbour bought one" and "I already own that" show."""
    references, is_plain = exchange.heard.references, not exchange.means("excluding", "question")
    is_declined = exchange.means("adding") and all(each.stance == "refused" for each in references)  # "don't add it"
    return bool(references) and (is_declined or exchange.means("of_others", "unwanted")) and is_plain


def take_remark(exchange: Exchange) -> bool:
    """An item is named, but neither ordered nor asked about."""
    heard = exchange.heard
    if demands_of_any_item(exchange):
        return False
    if _wants_none_of_them(exchange):
        exchange.note_about(heard.items)
        exchange.tell(exchange.sentences.acknowledge)
    elif len(heard.items) > 1 and all(each.stance == "mentioned" for each in heard.references):
        return _remind(exchange)
    elif heard.items:
        turn_to(exchange, heard.items)
    elif heard.references and heard.status != "none" and not heard.rejected:
        exchange.ask_which(Pending())
    elif heard.rejected or "reject" in exchange.chat.domain.moves(heard.utterance.acts):
        exchange.tell(exchange.sentences.acknowledge)
    elif exchange.means("greeting"):
        exchange.tell(exchange.sentences.greeting)
    else:
        return False
    return True
