"""What to do about a message. Each step returns whether it has dealt with it, and the first that does ends the turn."""

from collections.abc import Callable
from dataclasses import replace

from nlg_refexp.assistant import answers, decisions, inquiries, offers, orders, refining, searches
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import count_in
from nlg_refexp.assistant.memory import Inquiry, Pending, Search
from nlg_refexp.resolution.results import Request


def _take_click(exchange: Exchange) -> bool:
    """The caller knew which items are meant, as from a button."""
    heard = exchange.heard
    if heard.references or heard.answer or not heard.items:
        return False
    moves = exchange.chat.domain.moves(heard.utterance.acts)
    if "reject" in moves:
        orders.remove(exchange, heard.items)
    elif "commit" in moves:
        orders.change(exchange, dict.fromkeys(heard.items), {})
    return not moves.isdisjoint(("reject", "commit"))


def _cancel(exchange: Exchange) -> bool:
    if not exchange.means("cancel_all"):
        return False
    if exchange.means("hedged"):
        return _decline(exchange)
    orders.cancel(exchange)
    return True


def _take_yes_or_no(exchange: Exchange) -> bool:
    heard, asked, in_hand = exchange.heard, exchange.asked, exchange.memory.in_hand
    if heard.answer is None or (heard.items and asked.kind in ("order", "remove", "inquiry")):
        return False
    if heard.answer == "no" or exchange.means("closing"):
        _note_refused(exchange, asked.items if asked.kind == "take" else heard.rejected)
        exchange.tell(exchange.sentences.acknowledge)
    elif asked.kind in ("take", "count"):
        orders.change(exchange, dict.fromkeys(asked.items, asked.pieces), {})
    elif asked.kind == "drop":
        orders.remove(exchange, asked.items)
    elif asked.kind == "relax":
        offers.offer(exchange, asked.request)
    elif heard.status == "ambiguous":
        exchange.ask_which(asked)
    elif len(in_hand) == 1 and in_hand[0] not in exchange.memory.agreed and exchange.is_available(in_hand[0]):
        exchange.propose(in_hand)  # we asked nothing, so this "ok" orders nothing
    else:
        exchange.tell(exchange.sentences.acknowledge)
    return True


def _note_refused(exchange: Exchange, items: tuple[str, ...]) -> None:
    running = exchange.memory.request
    exchange.memory.request = replace(running, refused=tuple(dict.fromkeys([*running.refused, *items])))


def _may_name_the_item_asked_for(exchange: Exchange) -> bool:
    """Whether we asked which item is meant, and the message does nothing of its own."""
    asked, moves = exchange.asked, {reference.move for reference in exchange.heard.references}
    if asked.kind not in ("order", "remove", "inquiry") or inquiries.inquiry_in(exchange) != Inquiry():
        return False
    is_new_order = "commit" in moves and asked.kind != "order"
    return not ("question" in moves or is_new_order or exchange.means("removing", "elsewhere"))


def _take_item_asked_for(exchange: Exchange) -> bool:
    heard, asked = exchange.heard, exchange.asked
    if not _may_name_the_item_asked_for(exchange):
        return False
    is_choice = not heard.references or any(each.stance != "mentioned" for each in heard.references)
    if heard.status == "ambiguous" and heard.references:
        exchange.ask_which(asked)
    elif not heard.items or not (is_choice or asked.kind == "inquiry"):
        return False
    elif asked.kind == "inquiry":
        answers.answer(exchange, heard.items, asked.inquiry)
    elif asked.kind == "remove":
        orders.remove(exchange, heard.items)
    else:
        pieces = (exchange.pieces or asked.pieces) if len(heard.items) == 1 else None
        orders.change(exchange, dict(asked.also) | dict.fromkeys(heard.items, pieces), dict.fromkeys(asked.items))
    return True


def _take_count(exchange: Exchange) -> bool:
    """A bare number answers "How many would you like?", and "Would you like it?" too."""
    asked = exchange.asked
    if asked.kind not in ("count", "take") or len(asked.items) != 1 or not exchange.means("bare_count"):
        return False
    if pieces := count_in(exchange.heard.utterance.text):
        orders.change(exchange, {asked.items[0]: pieces}, {})
    return bool(pieces)


def _take_regret(exchange: Exchange) -> bool:
    heard, in_hand = exchange.heard, exchange.memory.in_hand
    is_musing = exchange.means("musing") and not (heard.requests or heard.topics or heard.queried or heard.rejected)
    if not (exchange.means("regret") or (is_musing and all(each.move != "commit" for each in heard.references))):
        return False
    if not is_musing and len(in_hand) == 1 and in_hand[0] in exchange.memory.agreed:
        exchange.say(exchange.sentences.offer_removal, in_hand, pronouns=False)
        exchange.memory.pending = Pending("drop", in_hand)
    else:
        exchange.tell(exchange.sentences.acknowledge)
    return True


def _follow_decisions(exchange: Exchange) -> bool:
    heard = exchange.heard
    if not decisions.follow_decisions(exchange):
        _note_refused(exchange, heard.rejected)
        return False
    if (
        exchange.memory.pending.kind == "nothing"
        and not heard.unread
        and not exchange.means("one_more", "instead", "recount", "bare_count")
    ):
        for request in heard.requests:  # "I'll take it. Do you have any lamps?"
            if request.constraints and not request.is_order and not _is_settled(exchange, request):
                searches.search_for(exchange, request)
    return True


def _is_settled(exchange: Exchange, request: Request) -> bool:
    return any(exchange.meets(item, request.constraints) for item in exchange.reply.about)


def _review(exchange: Exchange) -> bool:
    heard = exchange.heard
    names_items = any(each.says for each in heard.references)
    if not (exchange.means("basket") or (exchange.means("total") and not names_items and not heard.constraints)):
        return False
    orders.review(exchange)
    return True


def _decline(exchange: Exchange) -> bool:
    exchange.tell(exchange.sentences.cannot_help)
    exchange.reply.is_handled = False
    return True


def _leave_to_the_application(exchange: Exchange) -> bool:
    """A catalogue may have a column or an item with such a word in it, and then it is ours."""
    heard, price = exchange.heard, exchange.chat.domain.by_role.get("money")
    is_ours = (heard.constraints and not heard.unread) or set(heard.topics) & set(exchange.chat.domain.sayable) - {
        price
    }
    return exchange.means("elsewhere") and not is_ours and _decline(exchange)


def _remind(exchange: Exchange) -> bool:
    """Follow "back to the sofas"."""
    available = [item for item in exchange.heard.items if exchange.is_available(item)]
    if available:
        kind = refining.kind_of(exchange.chat.domain, exchange.values(available[0]))
        exchange.memory.request = Search(kind if all(exchange.meets(item, kind) for item in available) else ())
        offers.present(exchange, available)
    return bool(available)


def _start_order(exchange: Exchange) -> bool:
    """Follow "I'd like to order", which names nothing."""
    if not exchange.means("ordering"):
        return False
    fresh = [item for item in exchange.memory.in_hand if item not in exchange.memory.agreed]
    if len(fresh) == 1 and exchange.is_available(fresh[0]):
        exchange.propose(fresh)
    elif len(fresh) > 1:
        exchange.ask_which(Pending("order"), fresh)
    elif exchange.memory.agreed:
        orders.review(exchange)
    else:
        exchange.tell(exchange.sentences.greeting)
    return True


def _turn_to(exchange: Exchange, items: tuple[str, ...]) -> None:
    exchange.note_about(items)
    offers.follow(exchange, items)
    if lacking := [item for item in items if not exchange.is_available(item)]:
        exchange.say(exchange.sentences.not_in_stock, lacking)
    elif all(item in exchange.memory.agreed for item in items):
        orders.review(exchange)
    else:
        exchange.propose(items, exchange.pieces or exchange.memory.request.pieces)


def _take_remark(exchange: Exchange) -> bool:
    """An item is named, but neither ordered nor asked about."""
    heard = exchange.heard
    if len(heard.items) > 1 and all(each.stance == "mentioned" for each in heard.references):
        return _remind(exchange)
    if heard.items:
        _turn_to(exchange, heard.items)
    elif heard.references and heard.status != "none" and not heard.rejected:
        exchange.ask_which(Pending())
    elif heard.rejected or exchange.means("closing") or "reject" in exchange.chat.domain.moves(heard.utterance.acts):
        exchange.tell(exchange.sentences.acknowledge)
    elif exchange.means("greeting"):
        exchange.tell(exchange.sentences.greeting)
    else:
        return False
    return True


_STEPS: tuple[Callable[[Exchange], bool], ...] = (
    _take_click,
    _cancel,
    _take_yes_or_no,
    _take_count,
    _take_regret,
    _start_order,
    _take_item_asked_for,
    _follow_decisions,
    _leave_to_the_application,
    _review,
    searches.search,
    inquiries.take_question,
    _take_remark,
    _decline,
)


def respond(exchange: Exchange) -> None:
    for step in _STEPS:
        if step(exchange):
            return
