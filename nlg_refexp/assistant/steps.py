"""What to do about a message. Each step returns whether it has dealt with it, and the first that does ends the turn."""

from collections.abc import Callable
from dataclasses import replace

from nlg_refexp.assistant import answers, decisions, offers, orders, refining, searches
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import count_in
from nlg_refexp.assistant.memory import Inquiry, Pending, Search
from nlg_refexp.resolution.results import Request

_INQUIRIES = ("compare", "stock", "details", "choices", "which")
_MOST_ANSWERED = 5  # items; of more, we ask which is meant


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


def _inquiry(exchange: Exchange) -> Inquiry:
    heard, domain = exchange.heard, exchange.chat.domain
    topics = heard.topics
    if exchange.means("which") and not topics:  # "which is the cheapest?" asks for what makes it so
        said = (name for reference in heard.references for name in reference.says)
        topics = tuple(name for name in said if domain.attributes[name].role not in ("head", "name", "count"))
    return Inquiry(
        topics, heard.queried, tuple(name for name in _INQUIRIES if exchange.means(name)), bool(heard.unread_queries)
    )


def _take_item_asked_for(exchange: Exchange) -> bool:
    """The message says which item an earlier one meant."""
    heard, asked = exchange.heard, exchange.asked
    if asked.kind not in ("order", "remove", "inquiry") or _inquiry(exchange) != Inquiry():
        return False
    moves = {reference.move for reference in heard.references}
    if "question" in moves or ("commit" in moves and asked.kind != "order") or exchange.means("removing", "elsewhere"):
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
        said = next((each.pieces for each in heard.references if each.pieces), None)
        pieces = (said or asked.pieces) if len(heard.items) == 1 else None
        wanted = dict.fromkeys(asked.also) | dict.fromkeys(heard.items, pieces)
        orders.change(exchange, wanted, dict.fromkeys(asked.items))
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


def _answer_unnamed(exchange: Exchange, inquiry: Inquiry) -> None:
    """No words name the items, so they are those of our last reply."""
    in_hand = exchange.memory.in_hand
    if inquiry.topics and exchange.means("choices") and not answers.has_variants(exchange, in_hand, inquiry.topics):
        among = Search() if exchange.means("whole_range") else exchange.memory.request
        answers.list_choices(exchange, refining.without(among, inquiry.topics), inquiry.topics[0])
    elif exchange.means("how_many") and not inquiry.topics and len(in_hand) != 1:
        total = offers.find(exchange, replace(exchange.memory.request, shown=())).total
        exchange.say(exchange.sentences.in_all, count=total)
    elif in_hand:
        answers.answer(exchange, in_hand, inquiry)
    else:
        exchange.ask_which(Pending("inquiry", inquiry=inquiry))


def _compare_with_another(exchange: Exchange, inquiry: Inquiry) -> None:
    """In "how does the lamp compare?", the others are those of our last reply."""
    items = list(dict.fromkeys([*exchange.memory.in_hand, *exchange.heard.items]))
    answers.answer(exchange, items, replace(inquiry, intents=(*inquiry.intents, "details")))


def _answer(exchange: Exchange) -> bool:
    heard, inquiry = exchange.heard, _inquiry(exchange)
    is_specific = bool(inquiry.topics or inquiry.queried) or exchange.means("compare", "stock")
    is_question = any(reference.move == "question" for reference in heard.references)
    if not heard.references and not heard.items:
        if not (is_specific or exchange.means("more_details")) or heard.unread:
            return False
        _answer_unnamed(exchange, inquiry)
    elif not (is_specific or is_question or exchange.means("details", "having")) or (
        heard.rejected and not heard.items
    ):
        return False
    elif exchange.means("compare") and len(heard.items) == 1 and not inquiry.queried:
        _compare_with_another(exchange, inquiry)
    elif heard.items and len(heard.items) <= _MOST_ANSWERED:
        answers.answer(exchange, heard.items, inquiry)
    elif exchange.means("among_shown") and inquiry.queried and 0 < len(heard.candidates) <= _MOST_ANSWERED:
        answers.answer(exchange, heard.candidates, inquiry)
    elif heard.status == "ambiguous" and answers.is_same_for_all(exchange, heard.candidates, inquiry):
        answers.answer_for_all(exchange, heard.candidates, inquiry)
    else:
        exchange.ask_which(Pending("inquiry", inquiry=inquiry), heard.items)
    return True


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


def _take_remark(exchange: Exchange) -> bool:
    """An item is named, but neither ordered nor asked about."""
    heard, agreed = exchange.heard, exchange.memory.agreed
    if len(heard.items) > 1 and all(each.stance == "mentioned" for each in heard.references):
        return _remind(exchange)
    if heard.items:
        exchange.note_about(heard.items)
        offers.follow(exchange, heard.items)
        if lacking := [item for item in heard.items if not exchange.is_available(item)]:
            exchange.say(exchange.sentences.not_in_stock, lacking)
        elif all(item in agreed for item in heard.items):
            orders.review(exchange)
        else:
            said = next((each.pieces for each in heard.references if each.pieces), None)
            exchange.propose(heard.items, said or exchange.memory.request.pieces)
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
    _answer,
    _take_remark,
    _decline,
)


def respond(exchange: Exchange) -> None:
    for step in _STEPS:
        if step(exchange):
            return
