"""Adding to, changing, listing, totalling and cancelling what is agreed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from nlg_refexp.assistant import answers, offers, refining
from nlg_refexp.assistant.exchange import CONFIRM, Exchange
from nlg_refexp.assistant.intents import count_in
from nlg_refexp.assistant.memory import Pending
from nlg_refexp.discourse.entities import lot_size
from nlg_refexp.english import words
from nlg_refexp.english.wording.values import bare
from nlg_refexp.meaning.values import Money
from nlg_refexp.resolution.results import Reference

Wanted = Mapping[str, int | None]  # pieces by item; None where the user gave no number


def _lot_of(exchange: Exchange, item: str) -> str:
    entity = exchange.chat.state.entities[item]
    return entity.parent.id if entity.parent and item not in exchange.chat.catalog else item


def _size(exchange: Exchange, item: str) -> int:
    return lot_size(exchange.chat.domain, exchange.values(item))


def _most(exchange: Exchange, item: str) -> int | None:
    """How many pieces can be had, if there is a limit."""
    if not exchange.is_available(item):
        return 0
    values = exchange.values(item)
    stock = exchange.chat.catalog.stock(values)
    return _size(exchange, item) if stock is None and exchange.chat.domain.by_role.get("count") in values else stock


def _total(exchange: Exchange) -> str | None:
    """Prices in different currencies, or for different periods, are added up apart."""
    domain = exchange.chat.domain
    name = domain.by_role.get("money", "")
    sums: dict[tuple[str | None, str | None], Decimal] = {}
    for item, pieces in exchange.memory.agreed.items():
        price = exchange.values(item).get(name)
        if not isinstance(price, Money):
            return None
        unit = (price.currency, price.period)
        sums[unit] = sums.get(unit, Decimal()) + Decimal(str(price.amount)) * pieces
    return words.join([bare(domain.attributes[name], Money(float(amount), *unit)) for unit, amount in sums.items()])


def _say_total(exchange: Exchange) -> None:
    if not exchange.memory.agreed:
        exchange.tell(exchange.sentences.empty_order)
    elif total := _total(exchange):
        exchange.say(exchange.sentences.total, total=total)
    elif exchange.means("total"):
        exchange.tell(exchange.sentences.no_total)


def review(exchange: Exchange) -> None:
    """List the order, with its total."""
    lines, counts = [], {}
    cast: dict[str, Any] = {}
    for place, (item, pieces) in enumerate(exchange.memory.agreed.items()):
        line = "{item}" if pieces == _size(exchange, item) else exchange.sentences.order_line
        lines.append(line.replace("{item", f"{{item{place}").replace("{count}", f"{{count{place}}}"))
        cast[f"item{place}"], counts[f"count{place}"] = item, words.number_word(pieces)
    if lines:
        template = exchange.sentences.order.replace("{lines}", words.join(lines))
        cast = {name: item for name, item in cast.items() if f"{{{name}" in template}
        exchange.reply.sentences.append(exchange.chat.confirm(template, values=counts, **cast))
    exchange.note_listed()
    exchange.note_about(list(exchange.memory.agreed))
    if lacking := [item for item in exchange.memory.agreed if not exchange.is_available(item)]:
        exchange.say(exchange.sentences.not_in_stock, lacking, pronouns=False)
    _say_total(exchange)


def cancel(exchange: Exchange) -> None:
    exchange.tell(exchange.sentences.cancelled if exchange.memory.agreed else exchange.sentences.empty_order)
    exchange.memory.agreed = {}


def _is_short(exchange: Exchange, item: str, pieces: int) -> bool:
    """Whether there are too few, in which case the user is told."""
    most = _most(exchange, item)
    if most is None or pieces <= most:
        return False
    if most:
        exchange.say(exchange.sentences.too_many, count=most)
        exchange.memory.pending = Pending("count", (item,), most)
    else:
        exchange.say(exchange.sentences.not_in_stock, [item], pronouns=False)
    return True


def _pieces(exchange: Exchange, item: str, said: int | None, dropped: Wanted) -> int:
    """How many of an item the order should have."""
    lot, agreed, running = _lot_of(exchange, item), exchange.memory.agreed, exchange.memory.request
    if said is not None:
        return said + agreed.get(lot, 0) if exchange.means("adding", "one_more") else said
    if lot != item or _size(exchange, item) > 1:
        return _size(exchange, item)
    replaced = [agreed[each] for each in dropped if each in agreed]
    implied = replaced[0] if len(replaced) == 1 else running.pieces if item in running.shown else None
    return agreed.get(lot) or implied or 1


def _confirm(exchange: Exchange, item: str, pieces: int) -> None:
    sentences = exchange.sentences
    if not pieces:
        had = exchange.memory.agreed.pop(item)
        part = exchange.chat.subset(item, had) if had < _size(exchange, item) else item
        exchange.say(sentences.removed, [part], acts=("reject",), pronouns=False)
        return
    exchange.memory.agreed[item] = pieces
    line = sentences.added if pieces == _size(exchange, item) else sentences.added_several
    exchange.say(line, [item], acts=CONFIRM, count=pieces)


def change(exchange: Exchange, wanted: Wanted, dropped: Wanted) -> None:
    """Make all of these changes or, if something can't be had, none."""
    agreed = exchange.memory.agreed
    changes = {
        item: max(agreed[item] - (pieces or agreed[item]), 0) for item, pieces in dropped.items() if item in agreed
    }
    added = {_lot_of(exchange, item): _pieces(exchange, item, said, dropped) for item, said in wanted.items()}
    exchange.note_about(list(added or changes))
    if any(_is_short(exchange, item, pieces) for item, pieces in added.items()):
        return
    for item, pieces in (changes | added).items():
        _confirm(exchange, item, pieces)
    offers.follow(exchange, list(added))
    exchange.memory.request = replace(exchange.memory.request, pieces=None)
    _say_total(exchange)


def _in_order(exchange: Exchange, items: Sequence[str]) -> list[str]:
    return [lot for item in items if (lot := _lot_of(exchange, item)) in exchange.memory.agreed]


def _dropped(exchange: Exchange, refusals: Sequence[Reference]) -> dict[str, int | None]:
    """Told to remove "the jacket", we take the one in the order, whatever others have come up."""
    dropped: dict[str, int | None] = {}
    for reference in refusals:
        fitting = _in_order(exchange, reference.items or reference.candidates)
        if reference.items or (len(fitting) == 1 and exchange.means("removing")):
            dropped |= dict.fromkeys(fitting, reference.pieces if len(fitting) == 1 else None)
    return dropped


def _ordered_item_meant(exchange: Exchange) -> str | None:
    """The one item of the order that the message names or, if it names none, that was last spoken of."""
    heard = exchange.heard
    named = [item for each in heard.references if each.says for item in each.items or each.candidates]
    constraints = [each for request in heard.requests for each in request.constraints]
    if named:
        fitting = _in_order(exchange, named)
    elif constraints and not exchange.means("bare_count"):
        fitting = [item for item in exchange.memory.agreed if exchange.meets(item, constraints)]
    else:
        fitting = _in_order(exchange, exchange.memory.in_hand) if len(exchange.memory.in_hand) == 1 else []
    return fitting[0] if len(set(fitting)) == 1 else None


def _recount(exchange: Exchange) -> bool:
    """Follow "two more", "change the candles to three" and "actually just one"."""
    pieces = count_in(exchange.heard.utterance.text)
    is_answer = exchange.means("bare_count") and exchange.asked.kind in ("order", "remove", "inquiry")
    item = None if exchange.heard.unread or is_answer else _ordered_item_meant(exchange)
    if item is None or (pieces is None and not exchange.means("one_more")):
        return False
    if pieces == 0:
        change(exchange, {}, {item: None})
    else:
        change(exchange, {item: pieces or 1}, {})
    return True


def _choose(exchange: Exchange, choices: Sequence[Reference], dropped: Wanted) -> None:
    heard = exchange.heard
    lacking = [each for each in choices if not each.items and set(each.best_guess) & set(heard.unavailable)]
    is_clear = all(each.items or each in lacking for each in choices) and not heard.unread
    if is_clear and (lacking or not heard.ambiguous):
        wanted = {
            item: each.pieces if len(each.best_guess) == 1 else None for each in choices for item in each.best_guess
        }
        change(exchange, wanted, dropped)
    else:
        settled = [item for each in choices for item in each.items]
        pieces = next((each.pieces for each in choices if not each.items), None)
        pieces = pieces or next((each.quantity for each in heard.requests), None)
        replaced = list(dropped) or (_in_order(exchange, exchange.memory.in_hand) if exchange.means("instead") else [])
        exchange.ask_which(Pending("order", tuple(replaced), pieces, also=tuple(settled)))


def _refuse(exchange: Exchange, refusals: Sequence[Reference], dropped: Wanted) -> bool:
    heard = exchange.heard
    if dropped and not heard.unread:
        change(exchange, {}, dropped)
    elif not exchange.means("removing"):
        return False
    elif not exchange.memory.agreed:
        exchange.tell(exchange.sentences.empty_order)
    elif refused := [item for each in refusals for item in each.items]:
        exchange.say(exchange.sentences.not_in_order, refused, pronouns=False)
    elif fitting := _in_order(exchange, [item for each in refusals for item in each.candidates]):
        exchange.ask_which(Pending("remove"), fitting)
    elif heard.unread or any(each.says for each in refusals):
        exchange.tell(exchange.sentences.none_in_order)
    else:
        exchange.ask_which(Pending("remove"), list(exchange.memory.agreed))
    return True


def _replaced_by(exchange: Exchange, item: str) -> list[str]:
    """What in the order an item could stand in for: those of its kind, or else the one just spoken of."""
    kind = refining.kind_of(exchange.chat.domain, exchange.values(item))
    others = [each for each in exchange.memory.agreed if each != _lot_of(exchange, item)]
    alike = [each for each in others if exchange.meets(each, kind)]
    return [each for each in alike or others if each in exchange.memory.in_hand] or alike


def _replace(exchange: Exchange) -> bool:
    """Follow "I'll take the red one instead", and "make it a large" of the item just ordered."""
    heard = exchange.heard
    in_hand = _in_order(exchange, exchange.memory.in_hand)
    pieces = next((each.pieces for each in heard.references if each.pieces), None)
    new = [item for item in heard.items if item not in exchange.memory.agreed]
    if len(in_hand) == 1 and len(heard.requests) == 1 and (changes := heard.requests[0].constraints):
        if variant := answers.variant_request(exchange, in_hand[0], changes):
            new = offers.find(exchange, variant, 2).items
    if len(new) != 1 or any(each.move == "question" for each in heard.references):
        return False
    old = _replaced_by(exchange, new[0])
    if len(old) == 1:
        change(exchange, {new[0]: pieces}, {old[0]: None})
    return len(old) == 1


def follow_decisions(exchange: Exchange) -> bool:
    """Act on what the message orders or takes back. Returns whether it did either."""
    heard = exchange.heard
    if exchange.means("one_more", "recount", "bare_count") and _recount(exchange):
        return True
    refusals = [each for each in heard.references if each.stance == "refused"]
    dropped = {} if exchange.means("recount") else _dropped(exchange, refusals)
    if exchange.means("instead") and not refusals and not heard.unread and _replace(exchange):
        return True
    # In "the blue one instead of the red", the choice is an order because what it replaces was one.
    choices = [each for each in heard.references if each.stance == "chosen" and (each.move == "commit" or dropped)]
    if any(each.items or each.candidates or not heard.requests or heard.unavailable for each in choices):
        _choose(exchange, choices, dropped)
        return True
    return bool(refusals) and not exchange.means("recount") and _refuse(exchange, refusals, dropped)


def remove(exchange: Exchange, items: Sequence[str]) -> None:
    if lots := _in_order(exchange, items):
        change(exchange, {}, dict.fromkeys(lots))
    else:
        exchange.say(exchange.sentences.not_in_order, items, pronouns=False)
