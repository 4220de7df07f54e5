"""The order is changed at once only if the whole message is accounted for. Otherwise the shopper is asked first."""

import re

from nlg_refexp.assistant import orders, products
from nlg_refexp.assistant.auditing import Wanted
from nlg_refexp.assistant.exchange import CONFIRM, Exchange
from nlg_refexp.assistant.intents import count_in, may_name_a_thing, other_words
from nlg_refexp.catalog.published import published_of
from nlg_refexp.english.reading.data import WORDS
from nlg_refexp.english.reading.topics import ADJECTIVES


def _is_idle(exchange: Exchange, word: str, items: list[str]) -> bool:
    if word in ADJECTIVES or word in WORDS["in_an_order"] or not may_name_a_thing(word):
        return True
    if any(word == str(value).lower() for item in items for value in exchange.values(item).values()):
        return True
    if label := exchange.sign_of(word):
        return any(exchange.meets(item, [label]) for item in items)
    return re.search(rf"\bfor (my|our|the|an?) (\w+ )?{word}\b", " ".join(exchange.heard.words)) is not None


def _has_stray_words(exchange: Exchange, items: list[str]) -> bool:
    """Such as the "Friday" of "I need it by Friday", or the "winter" of "the black winter one" that fits no bag."""
    return not all(_is_idle(exchange, word, items) for word in exchange.words_unaccounted_for)


def _stray_numbers(exchange: Exchange, wanted: Wanted, dropped: Wanted) -> list[int]:
    """Those that are neither an item's value nor a number of pieces."""
    heard, read = exchange.heard, exchange.places_read
    used = {*wanted.values(), *dropped.values(), *map(exchange.memory.agreed.get, dropped)}
    used |= {each.quantity for each in heard.requests}
    used |= {each.phrase.quantity for each in heard.references if each.phrase}
    used |= {2} if exchange.means("of_two") else set()
    numbers = (count_in([word]) for place, word in enumerate(heard.words) if place not in read and word != "one")
    return [number for number in numbers if number and number not in used]


def _may_mean_more(exchange: Exchange, wanted: Wanted) -> bool:
    """As "them" may, of one cap."""
    is_them = exchange.means("all_there_are") or any(
        each.text.lower() in ("them", "them all") for each in exchange.heard.references
    )
    if not is_them or len(wanted) != 1 or any(wanted.values()):
        return False
    return not (products.is_plural(exchange, *wanted) or orders.pieces_quoted(exchange.asked, *wanted))


def _ask_first(exchange: Exchange, wanted: Wanted, dropped: Wanted, pieces: int | None) -> None:
    items, replaced = list(wanted), tuple(item for item, some in dropped.items() if not some)
    exchange.note_about(items)
    if any(orders.is_short(exchange, item, pieces or 1) for item in items):
        return
    if replaced:
        exchange.propose_swap(items, replaced, pieces, acts=CONFIRM)
    else:
        exchange.propose(items, pieces, pronouns=False)


def _names_another_line(exchange: Exchange, dropped: Wanted) -> bool:
    """No words describe what would go, and others name something else in the order."""
    heard = exchange.heard
    labels = filter(None, map(published_of(exchange.chat.catalog).labelled, other_words(heard.words)))
    kept = [item for item in exchange.memory.agreed if item not in dropped]
    is_vague = not any(each.says or each.pieces for each in heard.references if each.stance == "refused")
    return is_vague and any(exchange.meets(item, [label]) for label in labels for item in kept)


def order_or_ask(exchange: Exchange, wanted: Wanted, dropped: Wanted) -> None:
    numbers, said = _stray_numbers(exchange, wanted, dropped), next(iter(wanted.values()))
    items = [*wanted, *dropped]
    # "Make it 3 caps" may ask for them beside the last item, or in its place.
    may_add = dropped and exchange.means("making_it") and len(products.by_product(exchange, items)) > 1
    is_doubtful = (
        numbers
        or may_add
        or exchange.means("unsettling", "still_looking")
        or _has_stray_words(exchange, items)
        or (not dropped and _may_mean_more(exchange, wanted))
    )
    if not is_doubtful:
        orders.change(exchange, wanted, dropped)
    elif len(wanted) > 1 and any(wanted.values()):  # one question can't hold them
        exchange.tell(exchange.sentences.one_at_a_time)
    else:
        is_a_count = len(numbers) == len(wanted) == 1 and "%" not in exchange.heard.words
        _ask_first(exchange, wanted, dropped, said or (numbers[0] if is_a_count else None))


def _names_only_a_feature(exchange: Exchange) -> bool:
    """As "remove the logo" does."""
    attributes = exchange.chat.domain.attributes
    refused = [each for each in exchange.heard.references if each.stance == "refused" and " one" not in each.text]
    return any(each.says and all(attributes[name].role == "flag" for name in each.says) for each in refused)


def remove_or_ask(exchange: Exchange, dropped: Wanted) -> None:
    """A removal beside words for a swap, or for an exception, may be half or the opposite of what was meant."""
    asks_for_a_variant = any(each.constraints and not each.nouns for each in exchange.heard.requests)
    is_unasked = not exchange.means("unwanted", "removing", "fewer", "changing") and exchange.means(
        "too_dear", "question"
    )
    is_half_a_swap = exchange.means("swapping") or (asks_for_a_variant and exchange.means("choosing_another"))
    if is_half_a_swap or _names_only_a_feature(exchange):
        exchange.tell(exchange.sentences.cannot_change)
    elif (
        exchange.means("excepting")
        or is_unasked
        or _stray_numbers(exchange, {}, dropped)
        or _names_another_line(exchange, dropped)
    ):
        exchange.propose_removal(list(dropped))
    else:
        orders.change(exchange, {}, dropped)
