"""The cheapest, the lightest, and sorting."""

from dataclasses import replace

from nlg_refexp.assistant import answers, finding, offers, refining
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.memory import Inquiry, Search
from nlg_refexp.assistant.narrowing import search_for, with_words_passed_over
from nlg_refexp.assistant.references import extreme_among
from nlg_refexp.english.reading.topics import topics_of
from nlg_refexp.meaning.constraints import Constraint, attributes_of
from nlg_refexp.meaning.phrase import Extreme
from nlg_refexp.resolution.results import Reference, Request


def sort(exchange: Exchange) -> bool:
    topics = [name for name in exchange.heard.topics if name in exchange.chat.domain.answerable]
    if not (exchange.means("sorting") and topics) or exchange.heard.constraints:
        return False
    order = Extreme(topics[0], "more" if exchange.means("descending") else "less")
    offers.offer(exchange, replace(exchange.memory.request, order=order, shown=()))
    return True


def pick_by_topic(exchange: Exchange) -> bool:
    """Answer "which one costs more?" and "which is rated highest?"."""
    heard, memory = exchange.heard, exchange.memory
    rivals = memory.request.shown if set(memory.in_hand) <= set(memory.request.shown) else memory.in_hand
    if not exchange.means("picking_more", "picking_less") or len(heard.topics) != 1 or len(rivals) < 2:
        return False
    rivals = memory.in_hand if len(memory.in_hand) > 1 and not exchange.means("superlative") else rivals
    picked = extreme_among(
        exchange, rivals, Extreme(heard.topics[0], "more" if exchange.means("picking_more") else "less")
    )
    if picked:
        answers.answer(exchange, picked, Inquiry(heard.topics, intents=("which",)))
    return bool(picked)


def _superlative(exchange: Exchange) -> Reference | None:
    """The message's one phrase, if it is "the cheapest" or "the cheapest sofa", and not "the cheapest of these"."""
    heard, shown = exchange.heard, exchange.memory.request.shown
    is_alone = len(shown) == 1 and exchange.memory.in_hand == shown  # then "them" are all that fit
    is_among_shown = exchange.means("among_shown") and (shown or exchange.memory.in_hand) and not is_alone
    if len(heard.references) != 1 or not exchange.means("superlative") or is_among_shown:
        return None
    [reference] = heard.references
    if reference.extreme is None or reference.stance == "refused" or set(heard.topics) - {reference.extreme.attribute}:
        return None
    return reference


def _in_the_same_size(exchange: Exchange, running: Search) -> Search:
    sizes = set(topics_of(exchange.chat.domain).by_concept["size"])
    return replace(running, details=tuple(each for each in running.details if set(attributes_of(each)) <= sizes))


def _wishes_of(exchange: Exchange, reference: Reference) -> tuple[Constraint, ...]:
    """With those beside it, as in "the cheapest thing in groceries"."""
    return tuple(dict.fromkeys([*refining.constraints_in(reference.phrase), *exchange.requested]))


def _is_a_new_search(exchange: Exchange, reference: Reference, nouns: tuple[Constraint, ...]) -> bool:
    is_among_shown = bool(reference.best_guess) and set(reference.best_guess) <= set(exchange.memory.request.shown)
    return bool(nouns and not is_among_shown) or (exchange.means("whole_range") and exchange.means("any_kind"))


def offer_extreme(exchange: Exchange) -> bool:
    """While some of what fits has not been shown, "the cheapest" is the cheapest of all that do."""
    reference, running = _superlative(exchange), exchange.memory.request
    if reference is None or (exchange.means("about_it") and reference.items):  # "is the cheapest one oak?"
        return False
    wishes = _wishes_of(exchange, reference)
    nouns = refining.nouns_among(exchange.chat.domain, wishes)
    if wishes != nouns or _is_a_new_search(exchange, reference, nouns):
        search_for(exchange, Request(wishes, order=reference.extreme, nouns=nouns, quantity=reference.pieces))
        return True
    if nouns:
        running = _in_the_same_size(exchange, running)
        running = replace(running, details=(*running.details, *nouns))
    running = with_words_passed_over(exchange, running, or_afresh=True)
    if not finding.how_many_fit(exchange, running):  # nothing was under $100: what is the cheapest?
        running = refining.without(running, [reference.extreme.attribute] if reference.extreme else [])
    if running.shown and not finding.find(exchange, running).total:
        return False
    offers.offer(exchange, replace(running, order=reference.extreme, shown=()), reference.pieces or 1)
    return True
