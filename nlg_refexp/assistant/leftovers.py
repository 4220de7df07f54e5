"""What a reply about the order has left undone, which the shopper must hear."""

from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.english.reading.text import TypedText


def own_up(exchange: Exchange, before: dict[str, int]) -> None:
    """`before` is the order as it was."""
    if exchange.memory.agreed != before:
        _mention_what_was_passed_over(exchange, before)
        _mention_what_was_on_offer(exchange)
        is_only_added_to = all(exchange.memory.agreed.get(item, 0) >= pieces for item, pieces in before.items())
        if before and is_only_added_to and exchange.means("ordering_talk", "starting_over"):
            exchange.tell(exchange.sentences.nothing_removed)
    elif before and _may_seem_changed(exchange):
        exchange.tell(exchange.sentences.as_it_was)


def _may_seem_changed(exchange: Exchange) -> bool:
    """Whether the shopper may have asked for a change, and the reply doesn't show that there was none."""
    reply, agreed = exchange.reply, exchange.memory.agreed
    if reply.text == exchange.sentences.acknowledge:
        return not exchange.means("closing") and exchange.heard.answer is None
    if exchange.means("question", "having", "seeking") or not reply.offered or reply.text.endswith("?"):
        return False
    is_of_a_line = any(item in agreed for item in (*reply.offered, *exchange.heard.rejected))
    return exchange.means("ordering_talk", "instead", "recount", "one_more") or is_of_a_line


def _mention_what_was_on_offer(exchange: Exchange) -> None:
    """Someone who is offered a belt, and wants "the scarf too", may think that they have both."""
    asked = exchange.asked
    offered = asked.items if asked.kind == "short" or (asked.kind == "take" and exchange.means("as_well")) else ()
    if (left := [item for item in offered if item not in exchange.memory.agreed]) and not exchange.reply.offered:
        exchange.say(exchange.sentences.not_in_order, left, pronouns=False)


def _listed_items(exchange: Exchange) -> list[str]:
    """Those that are named after an "and" or a comma."""
    line = " ".join(exchange.heard.words)
    named = (each for each in exchange.heard.references if each.says and each.stance != "refused")
    listed = (each for each in named if any(f"{link} {TypedText(each.text).line()}" in line for link in (",", " and")))
    return [item for each in listed for item in each.items]


def _mention_what_was_passed_over(exchange: Exchange, before: dict[str, int]) -> None:
    """In "remove the belt, and the scarf twice", the scarf."""
    memory, reply = exchange.memory, exchange.reply
    left = [
        item
        for item in _listed_items(exchange)
        if memory.agreed.get(item) == before.get(item) and item not in reply.about
    ]
    if not left or reply.offered or memory.pending.kind not in ("nothing", "ordered") or exchange.means("keeping_only"):
        return
    if ordered := [item for item in left if item in memory.agreed]:
        exchange.say(exchange.sentences.unchanged, ordered, pronouns=False)
    else:
        exchange.say(exchange.sentences.not_in_order, left, pronouns=False)
