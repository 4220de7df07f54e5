"""Whether an item is wanted beside a line of the order, or in its place."""

from nlg_refexp.assistant import products, refining
from nlg_refexp.assistant.exchange import Exchange


def _last_lines(exchange: Exchange) -> list[str]:
    ordered = [item for item, _ in exchange.asked.also] if exchange.asked.kind == "ordered" else []
    return [item for item in ordered or exchange.memory.in_hand if item in exchange.memory.agreed]


def _is_wanted_as_well(exchange: Exchange) -> bool:
    return exchange.means("as_well", "adding", "one_more") and not exchange.means("changing")


def _has_moved_on(exchange: Exchange) -> bool:
    names_a_kind = any(refining.names_kind(exchange.chat.domain, each) for each in exchange.heard.requests)
    return exchange.means("total", "basket", "closing") or (names_a_kind and exchange.asked.kind != "order")


def lines_to_replace(exchange: Exchange) -> tuple[str, ...]:
    """The one that the shopper has asked to change, now or in the last few messages."""
    agreed = exchange.memory.agreed
    if _is_wanted_as_well(exchange) or exchange.heard.answer == "no":
        return ()
    lines = [item for item in exchange.asked.replacing if item in agreed]
    if exchange.means("changing"):
        lines = (
            [item for item in exchange.heard.rejected if item in agreed]
            or _last_lines(exchange)
            or lines
            or list(agreed)
        )
    elif _has_moved_on(exchange):
        return ()
    return tuple(lines) if len(lines) == 1 else ()


def _corrects(exchange: Exchange, line: str, item: str) -> bool:
    is_of_its_kind = exchange.meets(item, refining.kind_of(exchange.chat.domain, exchange.values(line)))
    is_a_variant = len(products.by_product(exchange, [line, item])) == 1
    return is_a_variant or exchange.means("objecting") or (is_of_its_kind and exchange.means("reconsidering"))


def line_replaced_by(exchange: Exchange, item: str) -> tuple[str, ...]:
    """Right after an order, another size or color of the same thing is likelier a correction than a second one."""
    if item in exchange.memory.agreed or _is_wanted_as_well(exchange):
        return ()
    last = _last_lines(exchange) if exchange.asked.kind == "ordered" and not exchange.count_is_said else []
    return lines_to_replace(exchange) or (tuple(last) if len(last) == 1 and _corrects(exchange, last[0], item) else ())


def propose(exchange: Exchange, item: str, pieces: int | None, *, pronouns: bool = True) -> None:
    if replaced := line_replaced_by(exchange, item):
        exchange.propose_swap([item], replaced, pieces)
    else:
        exchange.propose([item], pieces, pronouns=pronouns)
