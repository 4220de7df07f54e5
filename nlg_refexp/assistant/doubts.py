"""An order is placed at once only if the whole message is accounted for. Otherwise the shopper is asked first."""

import re

from nlg_refexp.assistant import orders
from nlg_refexp.assistant.exchange import CONFIRM, Exchange
from nlg_refexp.assistant.intents import count_in, may_name_a_thing
from nlg_refexp.assistant.memory import Pending
from nlg_refexp.assistant.orders import Wanted
from nlg_refexp.catalog.published import published_of
from nlg_refexp.english.reading.data import WORDS
from nlg_refexp.english.reading.topics import ADJECTIVES


def _is_idle(exchange: Exchange, word: str, items: list[str]) -> bool:
    if word in ADJECTIVES or word in WORDS["in_an_order"] or not may_name_a_thing(word):
        return True
    if any(word == str(value).lower() for item in items for value in exchange.values(item).values()):
        return True
    published = published_of(exchange.chat.catalog)
    if label := published.labelled(word) or published.branded(word):
        return any(exchange.meets(item, [label]) for item in items)
    return re.search(rf"\bfor (my|our|the|an?) (\w+ )?{word}\b", " ".join(exchange.heard.words)) is not None


def _has_stray_words(exchange: Exchange, items: list[str]) -> bool:
    """Such as the "Friday" of "I need it by Friday", or the "winter" of "the black winter one" that fits no bag."""
    return not all(_is_idle(exchange, word, items) for word in exchange.words_unaccounted_for)


def _stray_numbers(exchange: Exchange, wanted: Wanted, dropped: Wanted) -> list[int]:
    """Those that are neither an item's value nor a number of pieces."""
    heard, read = exchange.heard, exchange.places_read
    used = {*wanted.values(), *dropped.values(), *map(exchange.memory.agreed.get, dropped)}
    used |= {each.quantity for each in heard.requests} | {
        each.phrase.quantity for each in heard.references if each.phrase
    }
    used |= {2} if exchange.means("of_two") else set()
    numbers = (count_in([word]) for place, word in enumerate(heard.words) if place not in read and word != "one")
    return [number for number in numbers if number and number not in used]


def _ask_first(exchange: Exchange, wanted: Wanted, dropped: Wanted, pieces: int | None) -> None:
    items, replaced = list(wanted), tuple(item for item, some in dropped.items() if not some)
    exchange.note_about(items)
    if any(orders.is_short(exchange, item, pieces or 1) for item in items):
        return
    if replaced:
        exchange.say(exchange.sentences.instead, items, acts=CONFIRM, pronouns=False)
        exchange.memory.pending = Pending("swap", tuple(items), pieces, among=replaced)
    else:
        exchange.propose(items, pieces, pronouns=False)


def order_or_ask(exchange: Exchange, wanted: Wanted, dropped: Wanted) -> None:
    """Several things with their numbers can't be put in one question, and the reply states each."""
    numbers, said = _stray_numbers(exchange, wanted, dropped), next(iter(wanted.values()))
    is_askable = len(wanted) == 1 or not any(wanted.values())
    if not (is_askable and (numbers or _has_stray_words(exchange, [*wanted, *dropped]))):
        orders.change(exchange, wanted, dropped)
        return
    is_a_count = len(numbers) == len(wanted) == 1 and "%" not in exchange.heard.words
    _ask_first(exchange, wanted, dropped, said or (numbers[0] if is_a_count else None))
