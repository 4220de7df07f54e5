"""Deciding whether a message asks about items, and which."""

from dataclasses import replace

from nlg_refexp.assistant import answers, offers, refining
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.memory import Inquiry, Pending, Search

_INQUIRIES = ("compare", "stock", "details", "choices", "which")
_MOST_ANSWERED = 5  # items; of more, we ask which is meant


def inquiry_in(exchange: Exchange) -> Inquiry:
    heard, domain = exchange.heard, exchange.chat.domain
    topics = heard.topics
    if exchange.means("which") and not topics:  # "which is the cheapest?" asks for what makes it so
        said = (name for reference in heard.references for name in reference.says)
        topics = tuple(name for name in said if domain.attributes[name].role not in ("head", "name", "count"))
    return Inquiry(
        topics, heard.queried, tuple(name for name in _INQUIRIES if exchange.means(name)), bool(heard.unread_queries)
    )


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


def _answer_named(exchange: Exchange, inquiry: Inquiry) -> None:
    items, candidates = exchange.heard.items, exchange.heard.candidates
    if exchange.means("compare") and len(items) == 1 and not inquiry.queried:
        _compare_with_another(exchange, inquiry)
    elif 0 < len(items) <= _MOST_ANSWERED:
        answers.answer(exchange, items, inquiry)
    elif exchange.means("among_shown") and inquiry.queried and 0 < len(candidates) <= _MOST_ANSWERED:
        answers.answer(exchange, candidates, inquiry)
    elif exchange.heard.status == "ambiguous" and answers.is_same_for_all(exchange, candidates, inquiry):
        answers.answer_for_all(exchange, candidates, inquiry)
    else:
        exchange.ask_which(Pending("inquiry", inquiry=inquiry), items)


def take_question(exchange: Exchange) -> bool:
    """Returns whether the message was a question about items."""
    heard, inquiry = exchange.heard, inquiry_in(exchange)
    is_specific = bool(inquiry.topics or inquiry.queried) or exchange.means("compare", "stock")
    if not heard.references and not heard.items:
        if (is_specific or exchange.means("more_details")) and not heard.unread:
            _answer_unnamed(exchange, inquiry)
            return True
        return False
    is_question = exchange.means("details", "having") or "question" in [each.move for each in heard.references]
    if not (is_specific or is_question) or (heard.rejected and not heard.items):
        return False
    _answer_named(exchange, inquiry)
    return True
