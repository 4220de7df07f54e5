"""What to do about a message. Each step returns whether it has dealt with it, and the first that does ends the turn."""

import re
from collections.abc import Callable

from nlg_refexp.assistant import (
    buying,
    codes,
    comparing,
    counts,
    decisions,
    editing,
    guessing,
    inquiries,
    listing,
    narrowing,
    orders,
    products,
    purposes,
    remarks,
    replacing,
    searches,
    unknowns,
)
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.memory import Pending
from nlg_refexp.assistant.replying import note_refused, take_item_asked_for, take_relaxation, take_yes_or_no
from nlg_refexp.english.reading.topics import topics_of
from nlg_refexp.resolution.results import Request

_NO_PIECES = re.compile(r"\b(add|take|buy|order|want|need|like|get|have|me) (0|zero|-\d+) (?!-|star)", re.IGNORECASE)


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
        return not exchange.means("holding") and _decline(exchange)
    orders.cancel(exchange)
    return True


def _take_closing(exchange: Exchange) -> bool:
    """Thanks, and "don't add it yet"."""
    is_idle = exchange.means("closing", "sparing") or (exchange.means("holding") and exchange.asked.kind != "ordered")
    if is_idle and exchange.asked.kind == "take" and exchange.heard.words[0] in ("yes", "yeah", "yep"):
        orders.change(exchange, dict.fromkeys(exchange.asked.items, exchange.asked.pieces), {})
    elif is_idle:
        exchange.tell(exchange.sentences.acknowledge)
    return is_idle


def _is_musing(exchange: Exchange) -> bool:
    heard = exchange.heard
    is_only_telling = exchange.means("owning") and not exchange.means("question", "elsewhere")
    asks_more = heard.requests or heard.topics or heard.queried or heard.rejected or exchange.means("details")
    if (
        exchange.means("chatting")
        or is_only_telling
        or (exchange.means("passing") and exchange.asked.kind != "ordered")
    ):
        return True
    return exchange.means("musing") and not asks_more and all(each.move != "commit" for each in heard.references)


def _take_regret(exchange: Exchange) -> bool:
    if not exchange.means("regret"):
        return False
    in_hand, agreed = exchange.memory.in_hand, exchange.memory.agreed
    if exchange.means("undo") and exchange.asked.kind in ("ordered", "nothing") and exchange.asked.also:
        orders.undo(exchange)
    elif len(in_hand) != 1 or in_hand[0] not in agreed:
        exchange.tell(exchange.sentences.acknowledge)
    elif exchange.means("undo") and len(agreed) == 1:
        orders.remove(exchange, in_hand)
    else:
        exchange.propose_removal(in_hand)
    return True


def _take_musing(exchange: Exchange) -> bool:
    is_musing = _is_musing(exchange)
    if is_musing and not guessing.propose_a_change(exchange):
        exchange.note_about([item for each in exchange.heard.references if each.says for item in each.items])
        exchange.tell(exchange.sentences.acknowledge)
    return is_musing


def _follow_decisions(exchange: Exchange) -> bool:
    heard = exchange.heard
    if not decisions.follow_decisions(exchange):
        note_refused(exchange, heard.rejected)
        return False
    if (
        exchange.memory.pending.kind in ("nothing", "ordered")
        and not heard.unread
        and not exchange.means("one_more", "instead", "recount", "bare_count")
    ):
        for request in heard.requests:  # "I'll take it. Do you have any lamps?"
            if (
                (request.nouns or request.broad_kind)
                and not buying.is_order(exchange, request)
                and not _is_settled(exchange, request)
            ):
                narrowing.search_for(exchange, request)
    if exchange.means("elsewhere") and exchange.memory.pending.kind == "ordered":
        exchange.tell(exchange.sentences.cannot_help_more)
    return True


def _change_the_order(exchange: Exchange) -> bool:
    if exchange.means("only_asking", "suiting"):
        return False
    if exchange.means("not_ours"):
        return _decline(exchange)
    if _NO_PIECES.search(exchange.heard.utterance.text):
        return _decline(exchange)
    if exchange.means("several_changes"):
        exchange.tell(exchange.sentences.one_at_a_time)
        return True
    return (
        counts.recount(exchange)
        or decisions.retract(exchange)
        or _follow_decisions(exchange)
        or editing.decline(exchange)
    )


def _is_settled(exchange: Exchange, request: Request) -> bool:
    return any(exchange.meets(item, request.constraints) for item in exchange.reply.about)


def _total_a_part(exchange: Exchange) -> bool:
    """Answer "how much are the kiwis in total?"."""
    named = [item for each in exchange.heard.references if each.says for item in each.items]
    if not exchange.means("total"):
        return False
    if exchange.means("former_price") or (named and "if" in exchange.heard.words):
        exchange.tell(exchange.sentences.cannot_say)
    elif named and set(named) <= exchange.memory.agreed.keys():
        orders.quote_lines(exchange, named)
    else:
        return False
    return True


def _review(exchange: Exchange) -> bool:
    heard = exchange.heard
    money = exchange.chat.domain.by_role.get("money")
    names_items = any(each.says for each in heard.references) or any(
        each["attribute"] != money for each in heard.constraints
    )
    is_of_the_order = exchange.means("cost_of_that") and exchange.asked.kind == "ordered"
    if not (exchange.means("basket") or is_of_the_order or (exchange.means("total") and not names_items)):
        return False
    orders.review(exchange)
    return True


def _decline(exchange: Exchange) -> bool:
    exchange.tell(exchange.sentences.cannot_help)
    exchange.reply.is_handled = False
    return True


def _leave_past_orders(exchange: Exchange) -> bool:
    """Talk of an earlier purchase names items, but asks for none."""
    is_ordering = any(each.move == "commit" for each in exchange.heard.references) or exchange.means(
        "having", "seeking"
    )
    return exchange.means("past") and not is_ordering and _decline(exchange)


def _leave_to_the_application(exchange: Exchange) -> bool:
    """A catalogue may have a column or an item with such a word in it, and then it is ours."""
    heard, price = exchange.heard, exchange.chat.domain.by_role.get("money")
    topics = set(heard.topics) & set(exchange.chat.domain.answerable) - {price}
    topics -= set(topics_of(exchange.chat.domain).by_concept["brand"])  # "an invoice for my company"
    is_asked = topics and (heard.references or exchange.memory.in_hand)
    has_wishes = heard.constraints and not (heard.unread or products.is_only_a_price(exchange, exchange.requested))
    is_ours = has_wishes or is_asked or exchange.means("sale")
    return exchange.means("elsewhere") and not is_ours and _decline(exchange)


def _start_order(exchange: Exchange) -> bool:
    """Follow "I'd like to order", which names nothing."""
    if not exchange.means("ordering", "adding_it"):
        return False
    fresh = [item for item in exchange.memory.in_hand if item not in exchange.memory.agreed]
    if len(fresh) == 1 and exchange.means("adding_it"):
        orders.change(exchange, {fresh[0]: exchange.asked.pieces}, {})
    elif len(fresh) == 1 and exchange.is_available(fresh[0]):
        exchange.propose(fresh)
    elif len(fresh) > 1:
        exchange.ask_which(Pending("order"), fresh)
    elif exchange.memory.agreed:
        orders.review(exchange)
    else:
        exchange.tell(exchange.sentences.greeting)
    return True


_STEPS: tuple[Callable[[Exchange], bool], ...] = (
    _take_click,
    codes.take_code,
    replacing.keep_only,
    _cancel,
    _take_closing,
    take_relaxation,
    take_yes_or_no,
    counts.take_answer,
    _leave_past_orders,
    _take_regret,
    _take_musing,
    _start_order,
    guessing.propose_to_restore,
    guessing.propose_the_one_before,
    guessing.propose_another_removal,
    listing.take_list,
    take_item_asked_for,
    counts.tell_if_enough,
    counts.quote_the_order,
    counts.quote_the_rest,
    counts.quote_a_sum,
    counts.quote,
    comparing.tell_the_gap,
    comparing.compare_two,
    comparing.compare_named,
    comparing.pick_among_shown,
    _change_the_order,
    _leave_to_the_application,
    _total_a_part,
    _review,
    guessing.propose_a_change,
    purposes.search_by_purpose,
    searches.search,
    inquiries.take_question,
    remarks.offer_the_others,
    remarks.take_remark,
    narrowing.leave_out,
    unknowns.search_by_values,
    unknowns.search_by_words,
    _decline,
)


def respond(exchange: Exchange) -> None:
    for step in _STEPS:
        if step(exchange):
            return
