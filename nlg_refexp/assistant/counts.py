"""Messages that are mostly a number: "two more", "make it three", "how much would four cost?"."""

from dataclasses import replace

from nlg_refexp.assistant import answers, finding, listing, narrowing, orders, scope
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import filling, may_name_a_thing
from nlg_refexp.assistant.memory import Inquiry, Pending
from nlg_refexp.assistant.naming import PRONOUNS, items_named
from nlg_refexp.assistant.products import is_only_a_price, product_of, variant_request
from nlg_refexp.assistant.references import ordered_by_words
from nlg_refexp.assistant.refining import constraints_in, is_goods, kind_of
from nlg_refexp.catalog.published import published_of
from nlg_refexp.english import words
from nlg_refexp.english.names import name_word
from nlg_refexp.english.reading.data import WORDS
from nlg_refexp.english.reading.lexicon import KINDS_OF_THING
from nlg_refexp.meaning.constraints import Constraint
from nlg_refexp.resolution.results import Reference, Request


def _names(reference: Reference) -> bool:
    return not reference.phrase.is_bare if reference.phrase else bool(reference.says)


def _names_a_line(exchange: Exchange, word: str) -> bool:
    named = published_of(exchange.chat.catalog).named(word) if name_word(word) in KINDS_OF_THING else None
    return named is not None and any(exchange.meets(item, [named]) for item in exchange.memory.agreed)


def _nouns_passed_over(exchange: Exchange) -> list[str]:
    """A "bag" is only a unit, and "single" no noun, unless such a thing has been ordered."""
    heard = exchange.heard
    unknown = filter(may_name_a_thing, (*exchange.words_unaccounted_for, *heard.unread))
    last = [word for word in heard.words if word.isalnum()][-1:]
    return list(dict.fromkeys([*unknown, *(word for word in last if _names_a_line(exchange, word))]))


def _descriptions(exchange: Exchange) -> list[Request]:
    """The reader may have taken the number for a price, or passed over the noun of "one less table"."""
    described = (each for each in exchange.heard.requests if each.constraints)
    read = [each for each in described if not is_only_a_price(exchange, each.constraints)]
    nouns = (
        () if exchange.means("bare_count") else tuple(map(exchange.with_words, _nouns_passed_over(exchange)))
    )  # "3 bags" of dog food
    return [*read, Request(nouns, nouns=nouns)] if nouns else read


def _all_but_the_price(exchange: Exchange) -> list[Constraint]:
    """All that the message says of its item. In "make the kiwis 30", the number may have been read as their price."""
    asked = [each for request in _descriptions(exchange) for each in request.constraints]
    said = (wish for each in exchange.heard.references for wish in constraints_in(each.phrase))
    return [*asked, *(wish for wish in said if not is_only_a_price(exchange, [wish]))]


def _ordered_item_meant(exchange: Exchange) -> str | None:
    """The one item of the order that the message names or, if it names none, that was last spoken of."""
    agreed, in_hand = exchange.memory.agreed, exchange.memory.in_hand
    named = [item for each in exchange.heard.references if _names(each) for item in each.items or each.candidates]
    constraints = _all_but_the_price(exchange)
    if len(agreed) == 1 and exchange.means("the_quantity"):
        return next(iter(agreed))
    if named:
        alike = ordered_by_words(exchange, constraints)
        fitting = [] if exchange.heard.unread else orders.in_order(exchange, named) or alike
    elif constraints:
        fitting = [item for item in agreed if exchange.meets(item, constraints)]
    else:
        fitting = orders.in_order(exchange, in_hand)
    return fitting[0] if len(set(fitting)) == 1 else None


def _as_queried(exchange: Exchange, item: str) -> str | None:
    """In "three of those in yellow L", the reader leaves the size out of the phrase."""
    queried = [each for each in exchange.heard.queried if not is_only_a_price(exchange, [each])]
    if exchange.meets(item, queried):
        return item
    variant = variant_request(exchange, item, queried)
    found = finding.find(exchange, variant).items if variant else []
    return found[0] if len(found) == 1 else None


def _item_in_view(exchange: Exchange) -> str | None:
    heard, in_hand = exchange.heard, exchange.memory.in_hand
    if any(map(_names, heard.references)):
        return _as_queried(exchange, heard.items[0]) if len(heard.items) == 1 else None
    for request in _descriptions(exchange):
        found = finding.find(exchange, replace(scope.refined(exchange, request), shown=()))
        return found.items[0] if found.total == 1 else None
    return in_hand[0] if len(in_hand) == 1 else None


def quote(exchange: Exchange) -> bool:
    heard, in_hand = exchange.heard, exchange.memory.in_hand
    pieces = exchange.count if exchange.means("quote") and not heard.unread else None
    if not pieces:
        return False
    if len(_descriptions(exchange)) > 1:  # several things, of which we couldn't place one
        exchange.tell(exchange.sentences.no_sum)
        return True
    is_unnamed = not (any(map(_names, heard.references)) or _descriptions(exchange))
    items = [item] if (item := _item_in_view(exchange)) else in_hand[: exchange.offer_limit] if is_unnamed else ()
    exchange.note_about(items)
    for item in items:
        orders.quote(exchange, item, pieces)
    if is_unnamed and not items:
        exchange.ask_which(Pending())
    return is_unnamed or bool(items)


def tell_if_enough(exchange: Exchange) -> bool:
    """Answer "do you have 150 of those in stock?"."""
    items = exchange.heard.items or exchange.memory.in_hand
    if not (exchange.means("enough") and items and (pieces := exchange.count)):
        return False
    exchange.note_about(items)
    if not orders.are_short(exchange, dict.fromkeys(items, pieces)):
        exchange.say(exchange.sentences.in_stock, items)
    return True


def quote_the_order(exchange: Exchange) -> bool:
    """Answer "how much would it be with a scarf?"."""
    gaps = filling("supposing", exchange.heard.words) if exchange.memory.agreed else None
    if not gaps or (gaps["added"] in PRONOUNS and orders.in_order(exchange, exchange.memory.in_hand)):
        return False
    name, pieces = listing.entry_in(gaps["added"])
    items = items_named(exchange, name)
    exchange.note_about(items[: exchange.offer_limit])
    if not items or len(items) > exchange.offer_limit:
        exchange.tell(exchange.sentences.cannot_say)
        return True
    for item in items:
        orders.quote_with(exchange, item, pieces or 1)
    if len(items) > 1:
        exchange.memory.pending = Pending()
    return True


def quote_the_rest(exchange: Exchange) -> bool:
    """Answer "how much would it be without the cap?"."""
    agreed, gaps = exchange.memory.agreed, filling("leaving_out", exchange.heard.words)
    if gaps and listing.entry_in(gaps["line"])[1]:  # only some of a line
        exchange.tell(exchange.sentences.cannot_say)
    elif gaps and (lines := items_named(exchange, gaps["line"], only_among=list(agreed))):
        orders.quote_without(exchange, lines)
        exchange.note_about(lines)
    elif gaps and agreed and (exchange.means("total") or "would" in exchange.heard.words):
        exchange.tell(exchange.sentences.none_in_order)
        orders.review(exchange)
    else:
        return False
    return True


def _things_to_sum(exchange: Exchange) -> str:
    """With nothing ordered yet, "how much would it be with the lamp as well?" is a sum too."""
    if gaps := filling("summing", exchange.heard.words):
        return gaps["things"]
    is_added = exchange.means("as_well") or ("would" in exchange.heard.words and not exchange.means("total"))
    gaps = filling("supposing", exchange.heard.words) if is_added else None
    return f"it and {gaps['added']}" if gaps else ""


def quote_a_sum(exchange: Exchange) -> bool:
    """Answer "how much is that and the scarf together?"."""
    things = _things_to_sum(exchange)
    wanted = listing.items_for(exchange, listing.entries_in(things)) if things else {}
    if wanted:
        answers.answer(exchange, list(wanted), Inquiry(exchange.chat.domain.with_role("money")[:1]))
        orders.quote_together(exchange, {item: pieces or 1 for item, pieces in wanted.items()})
        exchange.memory.pending = replace(exchange.memory.pending, also=tuple(wanted.items()))
    return bool(wanted)


def _counts_another_kind(exchange: Exchange) -> bool:
    """In a shop that sells bags, "3 bags" counts the dog food that we offered, but hardly a blouse."""
    domain = exchange.chat.domain
    nouns = [noun for request in exchange.heard.requests for noun in request.nouns]
    others = [item for item in exchange.asked.items if not exchange.meets(item, nouns)]
    return any(is_goods(domain, kind) for item in others for kind in kind_of(domain, exchange.values(item)))


def take_answer(exchange: Exchange) -> bool:
    """A bare number answers "How many would you like?", and "Would you like it?" too."""
    asked = exchange.asked
    if not (exchange.means("bare_count", "recount_it") and (pieces := exchange.count)):
        return False
    if _counts_another_kind(exchange):
        if _ordered_item_meant(exchange):
            return False
        narrowing.search_for(exchange, exchange.heard.requests[0])
    elif asked.kind in ("count", "take", "quote") and len(asked.items) == 1:
        orders.change(
            exchange, {asked.items[0]: pieces}, dict.fromkeys(asked.replacing if asked.kind == "count" else ())
        )
    elif asked.kind == "order" and asked.among and (exchange.means("recount_it") or not exchange.heard.items):
        exchange.ask_which(replace(asked, pieces=pieces), asked.among)
    else:
        return False
    return True


def _change_count(exchange: Exchange, item: str, pieces: int | None) -> None:
    if exchange.means("fewer"):
        orders.change(exchange, {}, {item: pieces or 1})
    elif pieces == 0:
        orders.change(exchange, {}, {item: None})
    else:
        orders.change(exchange, {item: pieces or 1}, {})


def _may_be_another(exchange: Exchange) -> bool:
    """Whether to ask before ordering: the number stands alone, or the shopper has since looked for something else."""
    is_unsettled = exchange.asked.kind == "relax" or exchange.chat.failed_questions > 0
    is_unsettled = is_unsettled or (exchange.means("recount", "making_it") and exchange.asked.kind == "nothing")
    return (exchange.means("bare_count") and not exchange.means("pleasing", "ordering_it")) or is_unsettled


def _takes_it_for_ordered(exchange: Exchange) -> bool:
    """As "one more" does, but not "another one in purple", nor an answer to our offer."""
    described = _descriptions(exchange)
    is_of_this_item = any(each.nouns for each in described) or not (described or exchange.asked.kind == "take")
    return (exchange.means("one_more") and is_of_this_item) or exchange.means("cutting")


def _count_unordered(exchange: Exchange, item: str, pieces: int | None) -> bool:
    if exchange.means("fewer") or (pieces and _takes_it_for_ordered(exchange)):
        orders.propose_unordered(exchange, item, None if exchange.means("fewer") else pieces)
    elif exchange.means("one_more") and exchange.asked.kind == "take" and exchange.asked.pieces:
        orders.propose_unordered(exchange, item, exchange.asked.pieces + (pieces or 1))
    elif not (pieces and exchange.means("recount_it", "bare_count", "putting_in")):
        return False
    elif _may_be_another(exchange) and exchange.is_available(item):
        exchange.note_about([item])
        exchange.propose([item], pieces)
    else:
        orders.change(exchange, {item: pieces}, {})
    return True


def _follow_count(exchange: Exchange) -> bool:
    if not exchange.means("one_more", "recount", "recount_it", "bare_count", "fewer", "putting_in"):
        return False
    pieces = exchange.count
    is_answer = exchange.means("bare_count") and exchange.asked.kind in ("order", "remove", "inquiry", "relax")
    if is_answer or (pieces is None and not exchange.means("one_more")):
        return False
    if item := _ordered_item_meant(exchange):
        _change_count(exchange, item, pieces)
        return True
    item, in_hand = _item_in_view(exchange), exchange.memory.in_hand
    if item is None and exchange.means("making_it", "bare_count") and not _descriptions(exchange) and in_hand:
        exchange.ask_which(Pending("order", pieces=pieces), in_hand)
        return True
    return item is not None and item not in exchange.memory.agreed and _count_unordered(exchange, item, pieces)


def _take_a_pair(exchange: Exchange) -> bool:
    """Of gloves that is one item, and of lamps two."""
    in_hand = exchange.memory.in_hand
    if not (exchange.means("a_pair") and len(in_hand) == 1):
        return False
    name, kind = product_of(exchange, in_hand[0])
    nouns = [words.head_word(str(name)).lower(), str(kind).lower()]
    if any(noun in WORDS["in_pairs"] for noun in nouns):
        orders.change(exchange, {in_hand[0]: 1}, {})
    else:
        exchange.propose(in_hand, 2)
    return True


def recount(exchange: Exchange) -> bool:
    """Follow "two more", "change the candles to three" and "actually just one"."""
    if exchange.means("recount_all") and (pieces := exchange.count):
        agreed, in_hand = exchange.memory.agreed, exchange.memory.in_hand
        orders.change(
            exchange,
            dict.fromkeys(agreed if len(in_hand) < 2 and set(in_hand) <= agreed.keys() else in_hand, pieces),
            {},
        )
        return True
    if exchange.means("doubling") and (item := _ordered_item_meant(exchange)):
        orders.change(exchange, {item: 2 * exchange.memory.agreed[item]}, {})
        return True
    if exchange.means("halving") and (item := _ordered_item_meant(exchange)) and exchange.memory.agreed[item] % 2 == 0:
        orders.change(exchange, {item: exchange.memory.agreed[item] // 2}, {})
        return True
    return _take_a_pair(exchange) or _follow_count(exchange)
