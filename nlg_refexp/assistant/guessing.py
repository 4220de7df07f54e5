"""A message that speaks of one line of the order in words that we can't follow. We ask about the likeliest change."""

from nlg_refexp.assistant import orders, products
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import count_in, other_words
from nlg_refexp.meaning.constraints import Constraint, Not

_NOT_ABOUT_THE_ORDER = (
    "question",
    "having",
    "seeking",
    "any_thing",
    "details",
    "past",
    "elsewhere",
    "sparing",
    "of_others",
    "holding",
)


def _signs(exchange: Exchange) -> list[Constraint]:
    """What the message's words for the shop's things say of an item."""
    signs = [sign for word in other_words(exchange.heard.words) if (sign := exchange.sign_of(word))]
    signs += [each.denied if isinstance(each, Not) else each for each in exchange.requested]
    return [each for each in signs if not products.is_only_a_price(exchange, [each])]


def _lines_named(exchange: Exchange) -> list[str]:
    agreed, signs = exchange.memory.agreed, _signs(exchange)
    spoken_of = {item for each in exchange.heard.references for item in each.items}
    if not spoken_of <= agreed.keys():
        return []
    return [item for item in agreed if item in spoken_of or (signs and exchange.meets(item, signs))]


def _count(exchange: Exchange) -> int | None:
    """Never the "one" of "the red one", nor a number that is one of the item's values."""
    words, read = exchange.heard.words, exchange.places_read
    said = [each.quantity for each in exchange.heard.requests] + [exchange.pieces]
    said += [count_in([word]) for place, word in enumerate(words) if place not in read and word != "one"]
    counts = set(filter(None, said))
    if not counts and exchange.means("just_one"):
        return 1
    return counts.pop() if len(counts) == 1 else None


def propose_to_restore(exchange: Exchange) -> bool:
    """Said of something that is no longer in the order, "put it back" asks for it again."""
    heard = exchange.heard
    items = [item for each in heard.references for item in each.items] if exchange.means("putting_back") else []
    if len(items) != 1 or items[0] in exchange.memory.agreed or not exchange.is_available(items[0]):
        return False
    orders.propose_unordered(exchange, items[0], dict(exchange.asked.also).get(items[0]))
    return True


def propose_the_one_before(exchange: Exchange) -> bool:
    """After "do you do assembly?" has found nothing, "I'll order it" goes back to the item before."""
    memory, references = exchange.memory, exchange.heard.references
    is_unplaced = len(references) == 1 and not (references[0].says or references[0].best_guess)
    if not (is_unplaced and references[0].move == "commit" and memory.request.unknown) or exchange.count_is_said:
        return False
    if len(memory.before) != 1 or memory.before[0] in memory.agreed or not exchange.is_available(memory.before[0]):
        return False
    exchange.note_about(memory.before)
    exchange.propose(memory.before, pronouns=False)
    return True


def propose_another_removal(exchange: Exchange) -> bool:
    """Right after a removal, "the kiwis as well" are to go too."""
    asked, lines = exchange.asked, orders.in_order(exchange, exchange.heard.items)
    is_more = asked.kind == "nothing" and bool(asked.also) and exchange.means("also") and not exchange.means("buying")
    if not (is_more and lines) or exchange.count_is_said:
        return False
    exchange.note_about(lines)
    exchange.propose_removal(lines)
    return True


def propose_a_change(exchange: Exchange) -> bool:
    """For "the cat needs two" and "oh wait, I already own the single"."""
    if not exchange.memory.agreed or exchange.means(*_NOT_ABOUT_THE_ORDER):
        return False
    lines = _lines_named(exchange)
    if len(lines) != 1:
        return False
    count = _count(exchange)
    if count and count != exchange.memory.agreed[lines[0]] and not exchange.means("as_well", "denial"):
        exchange.propose(lines, count, pronouns=False)
    elif exchange.means("unwanted") and count in (None, exchange.memory.agreed[lines[0]]):
        exchange.propose_removal(lines)
    else:
        return False
    exchange.note_about(lines)
    return True
