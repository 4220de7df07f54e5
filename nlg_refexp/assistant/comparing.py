"""Setting one named thing against another: "is it lighter than the Alder?", "which is cheaper, the cap or this?"."""

from collections.abc import Sequence

from nlg_refexp.assistant import answers, offers, orders, products, stating
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import filling
from nlg_refexp.assistant.memory import Inquiry, Pending
from nlg_refexp.assistant.naming import items_named
from nlg_refexp.assistant.references import extreme_among, the_two
from nlg_refexp.catalog.vocabulary import shared_lexicon
from nlg_refexp.english.reading.reader import Reader
from nlg_refexp.english.reading.rules.degrees import OPPOSITE
from nlg_refexp.meaning.phrase import Extreme, RelativeTo

_OTHERWISE_PUT = {
    "more": "dearer",
    "less": "cheaper",
    "cost more": "dearer",
    "cost less": "cheaper",
    "weigh more": "heavier",
    "weigh less": "lighter",
}
_MOST_PRODUCTS = 3  # on either side


def _measure(exchange: Exchange, how: str) -> Extreme | None:
    """What "lighter" or "more RAM" compares."""
    if how in ("more", "less") and len(topics := exchange.asked.inquiry.topics) == 1:  # "is that more than the lamp?"
        return Extreme(topics[0], "more" if how == "more" else "less")
    how = _OTHERWISE_PUT.get(how.replace("s ", " ", 1) if how.startswith(("costs", "weighs")) else how, how)
    reading = Reader(shared_lexicon(exchange.chat.catalog)).read(f"the one with {how}")
    for phrase in (found.phrase for found in reading.expressions if not found.phrase.unread):
        if isinstance(phrase.pick, Extreme):
            return phrase.pick
        for each in phrase.constraints:
            if isinstance(each, RelativeTo):
                return Extreme(each.attribute, "less" if each.order == "<" else "more")
    return None


def _outdoes(exchange: Exchange, one: Sequence[str], other: Sequence[str], measure: Extreme) -> bool | None:
    """None where that depends on the variant, or can't be told."""
    opposite = Extreme(measure.attribute, OPPOSITE[measure.direction])
    if not all(exchange.known(item, [measure.attribute]) for item in (*one, *other)):
        return None

    def best_of_pair(of_one: Extreme, of_other: Extreme) -> Sequence[str]:
        pair = [extreme_among(exchange, one, of_one)[0], extreme_among(exchange, other, of_other)[0]]
        return extreme_among(exchange, pair, measure)

    if set(best_of_pair(opposite, measure)) <= set(one):
        return True
    return False if not set(best_of_pair(measure, opposite)) <= set(one) else None


def _sides(exchange: Exchange, first: str, second: str) -> tuple[Sequence[str], Sequence[str]] | None:
    other = () if second[0].isdigit() else items_named(exchange, second)  # "deeper than 30 cm" names no item
    one = [item for item in items_named(exchange, first) if item not in other]
    are_few = all(0 < len(products.by_product(exchange, side)) <= _MOST_PRODUCTS for side in (one, other))
    return (one, other) if are_few else None


def pick_among_shown(exchange: Exchange) -> bool:
    """Answer "cheapest of those?"."""
    gaps, in_hand = filling("topping", exchange.heard.words), exchange.memory.in_hand
    measure = _measure(exchange, gaps["how"]) if gaps and len(in_hand) > 1 else None
    if measure:
        picked = extreme_among(exchange, in_hand, measure)
        answers.answer(exchange, picked, Inquiry((measure.attribute,), intents=("which",)))
    return measure is not None


def _one_of_each(exchange: Exchange, sides: Sequence[Sequence[str]]) -> list[str]:
    """A variant stands for its product, where they all cost the same."""
    money = exchange.chat.domain.by_role.get("money", "")
    are_even = all(len({exchange.values(item).get(money) for item in side}) == 1 for side in sides)
    return [side[0] for side in sides] if are_even else []


def tell_the_gap(exchange: Exchange) -> bool:
    """Answer "by how much?" and "how much cheaper is the lamp?"."""
    if not exchange.means("by_how_much"):
        return False
    memory, named = exchange.memory, exchange.heard.items
    pair = the_two(exchange) if set(named) <= {*memory.in_hand, *memory.before} else (*named, *memory.in_hand)
    if (
        len(sides := products.by_product(exchange, [*memory.before, *memory.in_hand])) == 2
        and not named
        and len(products.by_product(exchange, memory.in_hand)) == 1
    ):
        pair = _one_of_each(exchange, sides) or pair
    is_of_prices = set(exchange.asked.inquiry.topics) <= set(exchange.chat.domain.with_role("money"))
    if len(pair) != 2 or len(exchange.heard.references) > 1 or exchange.requested:
        return False
    if not is_of_prices:
        is_bare = exchange.heard.words[:3] == ("by", "how", "much")  # after "is it heavier?"
        if is_bare:
            answers.answer(exchange, pair, exchange.asked.inquiry)
        return is_bare
    answers.answer(exchange, pair, Inquiry(exchange.chat.domain.with_role("money")[:1]))
    orders.tell_difference(exchange, *pair)
    return True


def _tell_the_difference(exchange: Exchange, items: Sequence[str], measure: Extreme) -> None:
    is_of_prices = measure.attribute == exchange.chat.domain.by_role.get("money")
    if is_of_prices and len(items) == 2 and not exchange.means("whether", "which"):
        orders.tell_difference(exchange, *items)


def compare_named(exchange: Exchange) -> bool:
    """In "compare the Dior and the Chanel", the reader finds two requests."""
    heard = exchange.heard
    gaps = filling("pairing", heard.words) if len(heard.requests) == 2 and not heard.references else None
    sides = _sides(exchange, gaps["one"], gaps["other"]) if gaps else None
    if sides is None or any(len(products.by_product(exchange, side)) > 1 for side in sides):
        return False
    answers.answer(exchange, [*sides[0], *sides[1]], Inquiry(heard.topics, intents=("compare",)))
    return True


def compare_two(exchange: Exchange) -> bool:
    """Returns whether the message was such a question, about things that we can find."""
    words = exchange.heard.words
    asks_whether = filling("outdoing", words)
    gaps = asks_whether or filling("choosing", words) or filling("exceeding", words)
    measure = gaps and _measure(exchange, gaps["how"])
    if not (gaps and measure and (sides := _sides(exchange, gaps["one"], gaps["other"]))):
        return False
    one, other = sides
    verdict = _outdoes(exchange, one, other, measure) if asks_whether and exchange.means("whether") else None
    if verdict is not None:
        exchange.tell(exchange.sentences.affirm if verdict else exchange.sentences.deny)
    elif not asks_whether and _outdoes(exchange, other, one, measure):
        one, other = other, one
    stating.state_values(exchange, [*one, *other], [measure.attribute], pronouns=False)
    _tell_the_difference(exchange, [*one, *other], measure)
    exchange.note_about([*one, *other])
    offers.follow(exchange, one)
    exchange.beside = tuple(other)
    exchange.memory.pending = Pending("answered", inquiry=Inquiry((measure.attribute,)))
    return True
