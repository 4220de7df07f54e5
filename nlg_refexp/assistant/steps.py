"""What to do about a message. Each step returns whether it has dealt with it, and the first that does ends the turn."""

import re
from collections.abc import Callable
from dataclasses import replace

from nlg_refexp.assistant import (
    answers,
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
    offers,
    orders,
    products,
    purposes,
    remarks,
    replacing,
    searches,
    unknowns,
)
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.memory import Inquiry, Pending
from nlg_refexp.english.reading.topics import topics_of
from nlg_refexp.resolution.results import Request

_NO_PIECES = re.compile(r"\b(add|take|buy|order|want) (0|zero|-\d+) (?!-|star)", re.IGNORECASE)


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


def _take_relaxation(exchange: Exchange) -> bool:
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


def _take_yes_or_no(exchange: Exchange) -> bool:
    heard, asked = exchange.heard, exchange.asked
    if heard.answer is None or (heard.items and asked.kind in ("order", "remove", "inquiry")):
        return False
    if heard.answer == "no":
        _note_refused(exchange, asked.items if asked.kind == "take" else heard.rejected)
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


def _note_refused(exchange: Exchange, items: tuple[str, ...]) -> None:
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
    return not ("question" in moves or is_new_order or exchange.means("removing", "elsewhere"))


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


def _take_item_asked_for(exchange: Exchange) -> bool:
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


def _is_musing(exchange: Exchange) -> bool:
    heard = exchange.heard
    asks_more = heard.requests or heard.topics or heard.queried or heard.rejected or exchange.means("details")
    if exchange.means("chatting") or (exchange.means("passing") and exchange.asked.kind != "ordered"):
        return True
    return exchange.means("musing") and not asks_more and all(each.move != "commit" for each in heard.references)


def _take_regret(exchange: Exchange) -> bool:
    if not exchange.means("regret"):
        return False
    in_hand, agreed = exchange.memory.in_hand, exchange.memory.agreed
    if exchange.means("undo") and exchange.asked.kind == "ordered":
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
        exchange.tell(exchange.sentences.acknowledge)
    return is_musing


def _follow_decisions(exchange: Exchange) -> bool:
    heard = exchange.heard
    if not decisions.follow_decisions(exchange):
        _note_refused(exchange, heard.rejected)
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
    if exchange.means("former_price"):
        exchange.tell(exchange.sentences.cannot_say)
    elif named and set(named) <= exchange.memory.agreed.keys():
        orders.quote_lines(exchange, named)
    else:
        return False
    return True


def _review(exchange: Exchange) -> bool:
    heard = exchange.heard
    names_items = any(each.says for each in heard.references) or (
        heard.constraints and not products.is_only_a_price(exchange, exchange.requested)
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
    is_ours = (heard.constraints and not heard.unread) or is_asked or exchange.means("sale")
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
    _take_relaxation,
    _take_yes_or_no,
    counts.take_answer,
    _leave_past_orders,
    _take_regret,
    _take_musing,
    _start_order,
    guessing.propose_to_restore,
    listing.take_list,
    _take_item_asked_for,
    counts.tell_if_enough,
    counts.quote_the_order,
    counts.quote_a_sum,
    counts.quote,
    comparing.tell_the_gap,
    comparing.compare_two,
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
