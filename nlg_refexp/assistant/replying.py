"""Messages that answer a question of ours."""

from dataclasses import replace

from nlg_refexp.assistant import (
    answers,
    inquiries,
    offers,
    orders,
)
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.memory import Inquiry, Pending


def take_relaxation(exchange: Exchange) -> bool:
    """Follow "show me" after "Shall I show you?"."""
    is_accepted = exchange.asked.kind == "relax" and exchange.means("accepting")
    if is_accepted:
        offers.offer(exchange, exchange.asked.request)
    return is_accepted


def _take_idle_yes(exchange: Exchange) -> None:
    """We asked nothing that "ok" answers, so it orders nothing."""
    asked, in_hand = exchange.asked, exchange.memory.in_hand
    if exchange.heard.status == "ambiguous" or (asked.kind == "order" and asked.among):
        exchange.ask_which(asked, asked.among)
    elif len(in_hand) == 1 and in_hand[0] not in exchange.memory.agreed and exchange.is_available(in_hand[0]):
        exchange.propose(in_hand, asked.pieces)
    elif (
        len(in_hand) > 1
        and in_hand[0] in exchange.memory.request.shown
        and asked.kind == "nothing"
        and exchange.means("eager")
    ):
        exchange.ask_which(Pending("order"), in_hand)
    else:
        exchange.tell(exchange.sentences.acknowledge)


def take_yes_or_no(exchange: Exchange) -> bool:
    heard, asked = exchange.heard, exchange.asked
    if heard.answer is None or (heard.items and asked.kind in ("order", "remove", "inquiry")):
        return False
    if heard.answer == "no":
        note_refused(exchange, asked.items if asked.kind == "take" else heard.rejected)
        exchange.tell(exchange.sentences.acknowledge)
    elif asked.kind in ("take", "count", "swap") or (asked.kind == "quote" and exchange.means("eager")):
        orders.change(exchange, dict.fromkeys(asked.items, asked.pieces), dict.fromkeys(asked.among))
    elif asked.kind == "drop":
        orders.remove(exchange, asked.items)
    elif asked.kind == "relax":
        offers.offer(exchange, asked.request)
    else:
        _take_idle_yes(exchange)
    return True


def note_refused(exchange: Exchange, items: tuple[str, ...]) -> None:
    running = exchange.memory.request
    exchange.memory.request = replace(running, refused=tuple(dict.fromkeys([*running.refused, *items])))


def _may_name_the_item_asked_for(exchange: Exchange) -> bool:
    """Whether we asked which item is meant, and the message does nothing of its own."""
    asked, moves = exchange.asked, {reference.move for reference in exchange.heard.references}
    if len(exchange.heard.requests) > max(len(exchange.heard.references), 1):  # "two red and one blue"
        return False
    if asked.kind not in ("order", "remove", "inquiry") or inquiries.inquiry_in(exchange) != Inquiry():
        return False
    is_new_order = "commit" in moves and asked.kind != "order"
    is_refusal = asked.kind == "order" and moves == {"reject"} and exchange.means("adding")  # "don't add the cap"
    return not ("question" in moves or is_new_order or is_refusal or exchange.means("removing", "elsewhere"))


def _named_for_removal(exchange: Exchange) -> tuple[str, ...]:
    """The reader may take the answer for a refusal, and then its `items` are the others."""
    heard = exchange.heard
    return heard.items if exchange.means("denial") else heard.rejected or heard.items


def _order_item_asked_for(exchange: Exchange) -> None:
    heard, asked = exchange.heard, exchange.asked
    if len(heard.items) > len(heard.references) > 0 and not exchange.means("every_one"):  # "the T-shirts"
        exchange.ask_which(asked, heard.items)
        return
    carried = None if heard.words[:1] == ("and",) else asked.pieces  # "and a lamp" is another thing
    pieces = (exchange.pieces or carried) if len(heard.items) == 1 else None
    orders.change(exchange, dict(asked.also) | dict.fromkeys(heard.items, pieces), dict.fromkeys(asked.items))


def take_item_asked_for(exchange: Exchange) -> bool:
    heard, asked = exchange.heard, exchange.asked
    if not _may_name_the_item_asked_for(exchange):
        return False
    is_choice = not heard.references or any(each.stance != "mentioned" for each in heard.references)
    if heard.status == "ambiguous" and heard.references:
        exchange.ask_which(replace(asked, pieces=exchange.pieces or asked.pieces))
    elif not heard.items or not (is_choice or asked.kind == "inquiry"):
        return False
    elif asked.kind == "inquiry":
        answers.answer(exchange, heard.items, asked.inquiry)
    elif asked.kind == "remove":
        orders.remove(exchange, _named_for_removal(exchange))
    else:
        _order_item_asked_for(exchange)
    return True
