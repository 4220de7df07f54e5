"""What a message orders, changes or takes back."""

from collections.abc import Sequence

from nlg_refexp.assistant import answers, offers, refining
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import count_in
from nlg_refexp.assistant.memory import Pending
from nlg_refexp.assistant.orders import Wanted, change, in_order, lot_of
from nlg_refexp.assistant.searches import search_for
from nlg_refexp.english.tokens import words_in
from nlg_refexp.meaning.constraints import HasWords, Is
from nlg_refexp.resolution.results import Reference


def _fitting_in_order(exchange: Exchange, reference: Reference) -> list[str]:
    """With two jackets in the order, "the jacket" fits both, even if one was spoken of last."""
    fitting = in_order(exchange, reference.items or reference.candidates)
    if len(fitting) != 1 or not reference.items or not reference.says or reference.extreme:
        return fitting
    name, values = exchange.chat.domain.by_role.get("name"), exchange.values(fitting[0])
    noun = " ".join(words_in(reference.text)[1:])  # without its determiner
    said = [
        HasWords(each, noun) if each == name else Is(each, values[each]) for each in reference.says if each in values
    ]
    alike = [item for item in exchange.memory.agreed if noun and exchange.meets(item, said)]
    return alike if fitting[0] in alike else fitting


def _dropped(exchange: Exchange, refusals: Sequence[Reference]) -> dict[str, int | None]:
    """Told to remove "the jacket", we take the one in the order, whatever others have come up."""
    dropped: dict[str, int | None] = {}
    for reference in refusals:
        fitting = _fitting_in_order(exchange, reference)
        is_sure = bool(reference.items) and len(fitting) <= len(reference.items)
        if is_sure or (len(fitting) == 1 and exchange.means("removing")):
            dropped |= dict.fromkeys(fitting, reference.pieces if len(fitting) == 1 else None)
    return dropped


def _ordered_item_meant(exchange: Exchange) -> str | None:
    """The one item of the order that the message names or, if it names none, that was last spoken of."""
    heard = exchange.heard
    named = [item for each in heard.references if each.says for item in each.items or each.candidates]
    constraints = [each for request in heard.requests for each in request.constraints]
    if named:
        fitting = in_order(exchange, named)
    elif constraints and not exchange.means("bare_count"):
        fitting = [item for item in exchange.memory.agreed if exchange.meets(item, constraints)]
    else:
        fitting = in_order(exchange, exchange.memory.in_hand) if len(exchange.memory.in_hand) == 1 else []
    return fitting[0] if len(set(fitting)) == 1 else None


def _recount(exchange: Exchange) -> bool:
    """Follow "two more", "change the candles to three" and "actually just one"."""
    pieces = count_in(exchange.heard.utterance.text)
    is_answer = exchange.means("bare_count") and exchange.asked.kind in ("order", "remove", "inquiry")
    item = None if exchange.heard.unread or is_answer else _ordered_item_meant(exchange)
    if item is None or (pieces is None and not exchange.means("one_more")):
        return False
    if pieces == 0:
        change(exchange, {}, {item: None})
    else:
        change(exchange, {item: pieces or 1}, {})
    return True


def _wanted(references: Sequence[Reference]) -> Wanted:
    return {item: each.pieces if len(each.best_guess) == 1 else None for each in references for item in each.best_guess}


def _ask_about_order(exchange: Exchange, choices: Sequence[Reference], dropped: Wanted) -> None:
    unclear = [each for each in choices if not each.items]
    counts = [*(each.pieces for each in unclear), *(each.quantity for each in exchange.heard.requests)]
    settled = _wanted([each for each in choices if each.items]) if unclear else {}
    replaced = list(dropped) or (in_order(exchange, exchange.memory.in_hand) if exchange.means("instead") else [])
    exchange.ask_which(Pending("order", tuple(replaced), next(filter(None, counts), None), tuple(settled.items())))


def _choose(exchange: Exchange, choices: Sequence[Reference], dropped: Wanted) -> bool:
    """A choice that fits no item that we know of is left to the search, if it can be a request."""
    heard = exchange.heard
    if not any(each.items or each.candidates or not heard.requests or heard.unavailable for each in choices):
        return False
    unclear = [each for each in choices if not each.items]
    are_only_lacking = all(set(each.best_guess) & set(heard.unavailable) for each in unclear)
    if heard.unread or not are_only_lacking or (heard.ambiguous and not unclear):
        _ask_about_order(exchange, choices, dropped)
    else:
        change(exchange, _wanted(choices), dropped)
        _offer_the_rest(exchange, choices)
    return True


def _offer_the_rest(exchange: Exchange, choices: Sequence[Reference]) -> None:
    """In "the couch and two pillows", the pillows have yet to be found."""
    entities = exchange.chat.state.entities
    chosen = entities.set_of(item for each in choices for item in each.best_guess)
    for request in exchange.heard.requests:
        if request.is_order and not entities.matching(request.constraints, chosen):
            search_for(exchange, request)


def _refuse(exchange: Exchange, refusals: Sequence[Reference], dropped: Wanted) -> bool:
    heard = exchange.heard
    if exchange.means("instead") and (heard.requests or not dropped):
        return False
    if exchange.means("instead"):  # nothing was found to take its place, so it stays
        exchange.tell(exchange.sentences.cannot_change)
    elif dropped and not heard.unread:
        change(exchange, {}, dropped)
    elif refusals and exchange.means("removing"):
        _remove_nothing(exchange, refusals)
    else:
        return False
    return True


def _remove_nothing(exchange: Exchange, refusals: Sequence[Reference]) -> None:
    """Say why, or ask which item is meant."""
    if not exchange.memory.agreed:
        exchange.tell(exchange.sentences.empty_order)
    elif fitting := [item for each in refusals for item in _fitting_in_order(exchange, each)]:
        exchange.ask_which(Pending("remove"), list(dict.fromkeys(fitting)))
    elif refused := [item for each in refusals for item in each.items]:
        exchange.say(exchange.sentences.not_in_order, refused, pronouns=False)
    elif exchange.heard.unread or any(each.says for each in refusals):
        exchange.tell(exchange.sentences.none_in_order)
    else:
        exchange.ask_which(Pending("remove"), list(exchange.memory.agreed))


def _replaced_by(exchange: Exchange, item: str) -> list[str]:
    """What in the order an item could stand in for: those of its kind, or else the one just spoken of."""
    kind = refining.kind_of(exchange.chat.domain, exchange.values(item))
    others = [each for each in exchange.memory.agreed if each != lot_of(exchange, item)]
    alike = [each for each in others if exchange.meets(each, kind)]
    return [each for each in alike or others if each in exchange.memory.in_hand] or alike


def _replace(exchange: Exchange, dropped: Wanted) -> bool:
    """Follow "I'll take the red one instead", "make it a large" and "change the medium to a large"."""
    heard = exchange.heard
    in_hand = list(dropped) or in_order(exchange, exchange.memory.in_hand)
    new = [item for item in heard.items if item not in exchange.memory.agreed]
    if len(in_hand) == 1 and len(heard.requests) == 1 and (changes := heard.requests[0].constraints):
        if variant := answers.variant_request(exchange, in_hand[0], changes):
            new = offers.find(exchange, variant, 2).items
    if len(new) != 1 or heard.unread or any(each.move == "question" for each in heard.references):
        return False
    old = list(dropped) or _replaced_by(exchange, new[0])
    if len(old) == 1:
        change(exchange, {new[0]: exchange.pieces}, {old[0]: None})
    return len(old) == 1


def follow_decisions(exchange: Exchange) -> bool:
    """Act on what the message orders or takes back. Returns whether it did either."""
    heard = exchange.heard
    if exchange.means("one_more", "recount", "bare_count") and _recount(exchange):
        return True
    # "Change the lamp to three" refuses nothing.
    refusals = [] if exchange.means("recount") else [each for each in heard.references if each.stance == "refused"]
    dropped = _dropped(exchange, refusals)
    if exchange.means("instead") and (dropped or not refusals) and _replace(exchange, dropped):
        return True
    # In "the blue one instead of the red", the choice is an order because what it replaces was one.
    choices = [each for each in heard.references if each.stance == "chosen" and (each.move == "commit" or dropped)]
    return _choose(exchange, choices, dropped) or _refuse(exchange, refusals, dropped)
