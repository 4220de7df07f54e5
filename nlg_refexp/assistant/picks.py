"""Phrases that pick among the items in view: "the cheaper one", "the first", "the other", "the plain one"."""

from collections.abc import Sequence
from dataclasses import replace

from nlg_refexp.assistant import finding, products, refining
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.memory import Search
from nlg_refexp.assistant.references import (
    by_words,
    extreme_among,
    fitting_among,
    pointed_at,
    the_two,
    unmatched,
    variants_of,
)
from nlg_refexp.meaning.constraints import Constraint
from nlg_refexp.meaning.phrase import Extreme, Ordinal, Other, Phrase
from nlg_refexp.resolution.outcomes import MOST_CANDIDATES
from nlg_refexp.resolution.results import Reference


def _has_no_rivals(exchange: Exchange) -> bool:
    """With nothing in view, "the cheaper one" is not the cheapest in the shop."""
    is_in_view = exchange.memory.in_hand or exchange.asked.among or exchange.means("superlative")
    return (exchange.has_lost_focus or not is_in_view) and not exchange.means("of_two", "of_those")


def _among_those_shown(exchange: Exchange, reference: Reference, pick: Extreme) -> Reference:
    """The resolver may pick an item that was shown for an earlier wish."""
    running = exchange.memory.request
    if len(running.shown) > 1:
        found = extreme_among(exchange, running.shown, pick)
        return pointed_at(reference, found) if found else reference
    is_of_the_kind = all(exchange.meets(item, running.kind) for item in reference.items)
    if not exchange.means("superlative"):
        return reference if is_of_the_kind or exchange.means("of_those") else unmatched(reference)
    fits = all(finding.fits(exchange, running, item) for item in reference.items)
    return (
        reference if fits or (is_of_the_kind and exchange.means("of_those")) else pointed_at(reference, running.shown)
    )


def _among_several(exchange: Exchange, reference: Reference, pick: Extreme) -> Sequence[str]:
    in_hand, shown, is_of_those = exchange.memory.in_hand, exchange.memory.request.shown, exchange.means("of_those")
    if len(in_hand) < 2 or not (is_of_those or set(reference.best_guess) <= set(in_hand)):
        return ()
    is_of_all = set(in_hand) <= set(shown) and exchange.means("superlative") and not is_of_those
    return extreme_among(exchange, shown if is_of_all else in_hand, pick)


def _offered_to_show(exchange: Exchange, reference: Reference) -> Sequence[str]:
    """Once we have offered to show some beds, "the cheapest" is no longer a cot."""
    relaxed = exchange.asked.request
    if exchange.asked.kind != "relax" or any(exchange.meets(item, relaxed.kind) for item in reference.items):
        return ()
    found = finding.find(exchange, relaxed, MOST_CANDIDATES)
    return found.items if reference.items and found.total == len(found.items) else ()


def _extreme(exchange: Exchange, reference: Reference, pick: Extreme) -> Reference:
    """Our last reply may have taken several sentences, and "the cheaper one" is of all their items."""
    in_hand, pair, running = exchange.memory.in_hand, the_two(exchange), exchange.memory.request
    if offered := _offered_to_show(exchange, reference):
        return pointed_at(reference, extreme_among(exchange, offered, pick) or offered)
    if _has_no_rivals(exchange):
        return unmatched(reference)
    if pair and (exchange.means("of_two") or (len(in_hand) == 1 and not exchange.means("superlative"))):
        found = extreme_among(exchange, pair, pick)
    elif len(in_hand) == 1 and in_hand[0] in running.shown and not running.is_inferred:
        return _among_those_shown(exchange, reference, pick)
    else:
        found = _among_several(exchange, reference, pick)
    return pointed_at(reference, found) if found else reference


def _ordinal(exchange: Exchange, reference: Reference, pick: Ordinal) -> Reference:
    """Once a new wish has left one item, "the first" no longer counts in the list before."""
    running = exchange.memory.request
    if len(running.shown) != 1 or running.is_inferred or not reference.items:
        return reference
    if finding.fits(exchange, running, reference.items[0]) or not finding.fits(exchange, running, running.shown[0]):
        return reference
    if pick.index in (0, -1) and len(reference.items) == 1:
        return pointed_at(reference, running.shown)
    if reference.stance != "chosen":
        return unmatched(reference)
    return reference._replace(status="ambiguous", items=(), candidates=running.shown, best_guess=running.shown)


def _other(exchange: Exchange, reference: Reference) -> Reference:
    """With one of the two that we last offered in hand, "the other one" is the second."""
    shown, in_hand = exchange.memory.request.shown, exchange.memory.in_hand
    others = [item for item in shown if item not in in_hand]
    if len(in_hand) == 1 and len(before := exchange.memory.before) == 2 and in_hand[0] in before:
        return pointed_at(reference, [item for item in before if item not in in_hand])
    if len(in_hand) == len(exchange.memory.before) == 1 and not reference.items and len(shown) < 2:
        return pointed_at(reference, exchange.memory.before)
    return (
        pointed_at(reference, others)
        if len(shown) == 2 and others and set(others) < set(reference.candidates)
        else reference
    )


def _other_product(exchange: Exchange, reference: Reference, wishes: Sequence[Constraint]) -> Reference:
    """With the Birch in hand, "the other one in black" is the product before it."""
    now, before = (products.by_product(exchange, items) for items in (exchange.memory.in_hand, exchange.memory.before))
    are_two = len(now) == len(before) == 1 and len(products.by_product(exchange, [*now[0], *before[0]])) == 2
    found = variants_of(exchange, before[0][:1], wishes) if are_two else []
    return pointed_at(reference, found) if found else reference


def plain(exchange: Exchange, reference: Reference, wishes: Sequence[Constraint]) -> Reference:
    """Beside a Beanie with Logo, "the plain one" is the one that has nothing extra."""
    memory = exchange.memory
    for near in (memory.in_hand, (*memory.in_hand, *memory.before), (*memory.in_hand, *memory.request.shown)):
        rivals = fitting_among(exchange, list(dict.fromkeys(near)), by_words(exchange, wishes))
        if plain := products.plain_among(exchange, rivals):
            return pointed_at(
                reference._replace(phrase=reference.phrase and replace(reference.phrase, unread=())), plain
            )
    return reference


def picked(exchange: Exchange, reference: Reference, phrase: Phrase) -> Reference:
    match phrase.pick:
        case Extreme() as pick if not (phrase.quantity or phrase.plural):
            return _extreme(exchange, reference, pick)
        case Other() if not phrase.plural:
            return _other(exchange, reference)
        case Ordinal() as pick:
            return _ordinal(exchange, reference, pick)
    return reference


def picked_by_values(exchange: Exchange, reference: Reference, phrase: Phrase) -> Reference:
    wishes = refining.constraints_in(phrase)
    if isinstance(phrase.pick, Other):
        return _other_product(exchange, reference, wishes)
    if not (isinstance(phrase.pick, Extreme) and exchange.means("among_shown")) or phrase.quantity:
        return reference
    fitting = [item for item in exchange.memory.request.shown if finding.fits(exchange, Search(details=wishes), item)]
    found = extreme_among(exchange, fitting, phrase.pick) if fitting else ()  # "the cheapest of those brown things"
    return pointed_at(reference, found) if found else reference
