"""Changes to a line of the order that the message's references don't settle: "make the Alder a large"."""

from collections.abc import Iterator, Sequence

from nlg_refexp.assistant import finding, orders, products
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import count_in, filling
from nlg_refexp.assistant.listing import entry_in
from nlg_refexp.assistant.memory import Pending, Search
from nlg_refexp.assistant.naming import PRONOUNS, items_named, wishes_in
from nlg_refexp.assistant.products import names_a_product
from nlg_refexp.assistant.refining import is_a_noun, kind_of

_BETWEEN = ("to", "for", "with", "into")
_MOST_CHOICES = 20


def _cuts(exchange: Exchange) -> Iterator[tuple[str, str]]:
    """Each way to take the words as a line of the order and what it should become. The longest line comes first."""
    gaps = filling("editing", exchange.heard.words)
    words = gaps["rest"].split() if gaps and not exchange.means("hedged") else []
    marked = [place for place, word in enumerate(words) if word in _BETWEEN]
    for place in marked:
        yield " ".join(words[:place]), " ".join(words[place + 1 :])
    for place in reversed(range(1, len(words))) if "to" not in words and "for" not in words else ():
        yield " ".join(words[:place]), " ".join(words[place:])


def _count(text: str) -> int | None:
    return None if " " in text else count_in([text])


def _in_its_place(exchange: Exchange, old: str, text: str) -> Sequence[str]:
    """The same product with other values or, where a thing is named, that thing."""
    wishes = wishes_in(exchange, text)
    if not wishes:
        return ()
    names_a_thing = any(is_a_noun(exchange.chat.domain, each) for each in wishes) or names_a_product(exchange, wishes)
    variant = products.variant_request(exchange, old, wishes)
    if variant is None and not names_a_thing:
        return ()
    found = finding.find(exchange, variant or Search(details=wishes), _MOST_CHOICES).items
    others, kind = [item for item in found if item != old], kind_of(exchange.chat.domain, exchange.values(old))
    return [item for item in others if text.endswith(" one") and exchange.meets(item, kind)] or others


def _edit(exchange: Exchange, old: str, pieces: int | None, text: str) -> bool:
    if count := _count(text):
        orders.change(exchange, {old: count}, {})
        return True
    new, had = _in_its_place(exchange, old, text), exchange.memory.agreed
    if len(new) == 1:
        is_same = len(products.by_product(exchange, [old, *new])) == 1
        moved = min(pieces or (had[old] if is_same or not exchange.means("for_one") else 1), had[old])
        orders.change(exchange, {new[0]: moved + had.get(new[0], 0)}, {old: pieces})
    elif new and not pieces:
        exchange.ask_which(Pending("order", (old,)), new)
    return len(new) == 1 or bool(new and not pieces)


def _ordered_lines(exchange: Exchange) -> Iterator[tuple[Sequence[str], int | None, str]]:
    """The items that may be meant, how many of their pieces, and the words for what they should become."""
    for words, text in _cuts(exchange):
        line, pieces = entry_in(words)
        agreed = list(exchange.memory.agreed)
        if old := agreed if line == "mine" else items_named(exchange, line, only_among=agreed):
            yield old, pieces, text


def edit_line(exchange: Exchange) -> bool:
    return any(
        len(old) == 1 and _edit(exchange, old[0], pieces, text) for old, pieces, text in _ordered_lines(exchange)
    )


def decline(exchange: Exchange) -> bool:
    """A change that we can't make is no search, unless its "it" is an item that has only been offered."""
    if lines := next(_ordered_lines(exchange), None):
        exchange.tell(exchange.sentences.cannot_change if len(lines[0]) == 1 else exchange.sentences.cannot_swap)
        return True
    named = [(items_named(exchange, line), text) for line, text in _cuts(exchange) if line not in PRONOUNS]
    items, text = next((each for each in named if each[0]), ((), ""))
    if len(items) == 1 and (count := _count(text)):
        orders.propose_unordered(exchange, items[0], count)
    elif items:
        exchange.tell(exchange.sentences.none_in_order if exchange.memory.agreed else exchange.sentences.empty_order)
    return bool(items)
