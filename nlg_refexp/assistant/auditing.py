"""A last look before the order changes, however the message was read: does the change account for all of it?"""

from collections.abc import Mapping

from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.finding import fits
from nlg_refexp.assistant.intents import count_in
from nlg_refexp.assistant.memory import Search
from nlg_refexp.assistant.products import is_only_a_price
from nlg_refexp.assistant.refining import is_a_bound
from nlg_refexp.resolution.results import Request

Wanted = Mapping[str, int | None]  # pieces by item; None where the user gave no number


def names_only_other_things(exchange: Exchange, items: list[str]) -> bool:
    """As "one less bag" does, if it is a shirt that would go."""
    heard = exchange.heard
    is_named = any(each.says for each in heard.references) or exchange.requested
    if is_named or exchange.means("keeping_only", "just_that", "wanting_only", "bare_count"):
        return False
    said = (word for word in exchange.words_unaccounted_for if f"my {word}" not in " ".join(heard.words))
    signs = [sign for word in said if count_in([word]) is None and (sign := exchange.sign_of(word))]
    return bool(signs) and not any(exchange.meets(item, [sign]) for item in items for sign in signs)


def _is_met(exchange: Exchange, request: Request, wanted: Wanted, dropped: Wanted) -> bool:
    search = Search(details=request.constraints)
    pieces = [said for item, said in wanted.items() if fits(exchange, search, item)]
    if request.quantity:
        return any(said is not None for said in pieces) or request.quantity in dropped.values()
    return bool(pieces) or any(fits(exchange, search, item) for item in dropped)


def leaves_a_thing_out(exchange: Exchange, wanted: Wanted, dropped: Wanted) -> bool:
    """As changing only the red ones would, for "make it two red and one blue"."""
    if "and" not in exchange.heard.words or exchange.means("denial", "keeping_only"):
        return False
    things = [each for each in exchange.heard.requests if each.constraints and each not in exchange.sought]
    things = [
        each
        for each in things
        if not (is_only_a_price(exchange, each.constraints) or any(map(is_a_bound, each.constraints)))
    ]
    return not all(_is_met(exchange, each, wanted, dropped) for each in things)
