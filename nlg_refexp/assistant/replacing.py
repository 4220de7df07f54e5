"""Putting one item in the place of another, and keeping just one."""

from collections.abc import Sequence

from nlg_refexp.assistant import buying, doubts, finding, products, refining
from nlg_refexp.assistant.auditing import Wanted
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import words_after
from nlg_refexp.assistant.memory import Search
from nlg_refexp.assistant.naming import lines_called
from nlg_refexp.assistant.orders import change, in_order, lot_of
from nlg_refexp.meaning.constraints import Constraint
from nlg_refexp.resolution.results import Request


def _replaced_by(exchange: Exchange, item: str) -> list[str]:
    """What in the order an item could stand in for: those of its kind, or else the one just spoken of."""
    kind = refining.kind_of(exchange.chat.domain, exchange.values(item))
    others = [each for each in exchange.memory.agreed if each != lot_of(exchange, item)]
    product = products.product_of(exchange, item)
    if variants := [each for each in others if products.product_of(exchange, each) == product]:
        return variants
    alike = [each for each in others if exchange.meets(each, kind)]
    return [each for each in alike or others if each in exchange.memory.in_hand] or alike


def _keep_one_variant(exchange: Exchange) -> bool:
    """With gloves in two colors in the order, "I only want the yellow ones" drops the others."""
    kept = in_order(exchange, exchange.heard.items)
    others = [each for each in exchange.memory.agreed if each not in kept]
    alike = [each for each in others if len(products.by_product(exchange, [*kept, each])) == 1]
    if kept and alike:
        change(exchange, {}, dict.fromkeys(alike))
    return bool(kept and alike)


def _keep_one_just_ordered(exchange: Exchange) -> bool:
    """Right after an order for two things, "just the album" takes the other back."""
    ordered = [item for item, _ in exchange.asked.also if item in exchange.memory.agreed]
    kept = in_order(exchange, exchange.heard.items)
    is_of_those = exchange.asked.kind == "ordered" and bool(kept) and set(kept) < set(ordered)
    if is_of_those:
        change(exchange, {}, {item: None for item in ordered if item not in kept})
    return is_of_those


def keep_only(exchange: Exchange) -> bool:
    """Follow "remove everything except the hoodie"."""
    if not exchange.means("keeping_only"):
        if exchange.means("wanting_only", "just_that") and _keep_one_just_ordered(exchange):
            return True
        return exchange.means("wanting_only") and _keep_one_variant(exchange)
    agreed, named = exchange.memory.agreed, words_after(exchange.heard.words, ("except", "but", "from", "than", "keep"))
    found = [lines_called(exchange, each.split()) for each in " ".join(named).split(" and ")]
    kept = [item for lines in found for item in lines] if all(found) else []
    if kept:
        change(exchange, {}, {item: None for item in agreed if item not in kept})
    else:
        exchange.tell(exchange.sentences.none_in_order)
    return True


def _changes_to(exchange: Exchange, item: str, request: Request) -> Sequence[Constraint]:
    """In "make the hoodies blue", only the color."""
    return [each for each in request.constraints if not exchange.meets(item, [each])] or request.constraints


def _replacements(exchange: Exchange, old: Sequence[str]) -> list[str]:
    heard = exchange.heard
    named = [item for item in heard.items if item not in exchange.memory.agreed]
    if len(old) != 1 or len(heard.requests) != 1 or not (request := heard.requests[0]).constraints:
        return named
    if variant := products.variant_request(exchange, old[0], _changes_to(exchange, old[0], request)):
        return finding.find(exchange, variant, 2).items
    if named:
        return named
    found = buying.sole_fit(exchange, request) if request.nouns else None
    attributes = [exchange.chat.domain.attributes[name] for name in products.attributes_in(request.constraints)]
    is_named = all(each.proper for each in attributes)  # "change it to the Razer", and not "... to the black one"
    return (
        [found] if found else finding.find(exchange, Search(details=request.constraints), 2).items if is_named else []
    )


def _pieces_of(exchange: Exchange, new: str, old: str) -> int | None:
    """None keeps the old number, as "swap them for a large" does and "swap the scarves for a belt" doesn't."""
    said = exchange.pieces or next((each.quantity for each in exchange.heard.requests), None)
    is_one = exchange.means("for_one") and len(products.by_product(exchange, [old, new])) > 1
    return said or (1 if is_one else None)


def replace_item(exchange: Exchange, dropped: Wanted) -> bool:
    """Follow "I'll take the red one instead", "make it a large" and "change the medium to a large"."""
    heard = exchange.heard
    new = _replacements(exchange, list(dropped) or in_order(exchange, exchange.memory.in_hand))
    if (
        len(new) != 1
        or any(dropped.values())
        or heard.unread
        or any(each.move == "question" for each in heard.references)
    ):
        return False
    old = list(dropped) or _replaced_by(exchange, new[0])
    if len(old) != 1 or (exchange.means("wanting_only") and len(products.by_product(exchange, [*old, *new])) > 1):
        return False
    doubts.order_or_ask(exchange, {new[0]: _pieces_of(exchange, new[0], old[0])}, {old[0]: None})
    return True
