"""Adding to, changing, listing, totalling and cancelling what is agreed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from nlg_refexp.assistant import auditing, offers, swaps
from nlg_refexp.assistant.auditing import Wanted
from nlg_refexp.assistant.exchange import CONFIRM, Exchange
from nlg_refexp.assistant.memory import Pending
from nlg_refexp.english import words
from nlg_refexp.english.wording.values import bare
from nlg_refexp.meaning.values import Money


def lot_of(exchange: Exchange, item: str) -> str:
    entity = exchange.chat.state.entities[item]
    return entity.parent.id if entity.parent and item not in exchange.chat.catalog else item


def _most(exchange: Exchange, item: str) -> int | None:
    """How many pieces can be had, if there is a limit."""
    if not exchange.is_available(item):
        return 0
    values = exchange.values(item)
    stock = exchange.chat.catalog.stock(values)
    return exchange.lot_size(item) if stock is None and exchange.chat.domain.by_role.get("count") in values else stock


def _total(exchange: Exchange, order: Mapping[str, int]) -> str | None:
    """Prices in different currencies, or for different periods, are added up apart."""
    domain = exchange.chat.domain
    name = domain.by_role.get("money", "")
    sums: dict[tuple[str | None, str | None], Decimal] = {}
    for item, pieces in order.items():
        price = exchange.values(item).get(name)
        if not isinstance(price, Money):
            return None
        unit = (price.currency, price.period)
        sums[unit] = sums.get(unit, Decimal()) + Decimal(str(price.amount)) * pieces
    return words.join([bare(domain.attributes[name], Money(float(amount), *unit)) for unit, amount in sums.items()])


def _say_total(exchange: Exchange) -> None:
    if not exchange.memory.agreed:
        exchange.tell(exchange.sentences.empty_order)
    elif total := _total(exchange, exchange.memory.agreed):
        exchange.say(exchange.sentences.total, total=total)
        exchange.reply.total = exchange.reply.sentences[-1]
    elif exchange.means("total"):
        exchange.tell(exchange.sentences.no_total)


def quote(exchange: Exchange, item: str, pieces: int) -> None:
    if not (total := _total(exchange, {item: pieces})):
        exchange.tell(exchange.sentences.no_total)
    elif not is_short(exchange, item, pieces):
        exchange.say(exchange.sentences.quote, [item], pronouns=False, count=pieces, total=total)
        is_first = exchange.memory.pending.kind == "nothing"  # so that "yes" orders them, or asks which
        among = (*exchange.memory.pending.items, *exchange.memory.pending.among, item)
        exchange.memory.pending = (
            Pending("quote", (item,), pieces) if is_first else Pending("order", pieces=pieces, among=among)
        )


def quote_lines(exchange: Exchange, items: Sequence[str]) -> None:
    """What the order's pieces of these items come to."""
    exchange.note_about(items)
    for item in items:
        pieces = exchange.memory.agreed[item]
        if total := _total(exchange, {item: pieces}):
            exchange.say(exchange.sentences.quote, [item], pronouns=False, count=pieces, total=total)
    _say_total(exchange)


def quote_together(exchange: Exchange, pieces: Mapping[str, int]) -> None:
    if len(pieces) > 1 and (total := _total(exchange, pieces)):
        exchange.say(exchange.sentences.together, total=total)


def tell_difference(exchange: Exchange, one: str, other: str) -> None:
    money = exchange.chat.domain.by_role.get("money", "")
    first, second = (exchange.values(item).get(money) for item in (one, other))
    if isinstance(first, Money) and isinstance(second, Money) and first.amount != second.amount:
        dearer, cheaper = (one, other) if first.amount > second.amount else (other, one)
        if (first.currency, first.period) == (second.currency, second.period):
            exchange.say(exchange.sentences.difference, total=_total(exchange, {dearer: 1, cheaper: -1}))


def quote_without(exchange: Exchange, items: Sequence[str]) -> None:
    rest = {item: pieces for item, pieces in exchange.memory.agreed.items() if item not in items}
    if not rest:
        exchange.tell(exchange.sentences.nothing_left)
    elif total := _total(exchange, rest):
        exchange.say(exchange.sentences.total_without, items, pronouns=False, total=total)
    else:
        exchange.tell(exchange.sentences.no_total)


def quote_with(exchange: Exchange, item: str, pieces: int) -> None:
    """Say what the order would come to with these pieces more."""
    agreed = exchange.memory.agreed
    if not (total := _total(exchange, agreed | {item: agreed.get(item, 0) + pieces})):
        exchange.tell(exchange.sentences.no_total)
    elif not is_short(exchange, item, pieces):
        exchange.say(exchange.sentences.would_total, [item], pronouns=False, count=pieces, total=total)
        exchange.memory.pending = Pending("quote", (item,), agreed.get(item, 0) + pieces)


def propose_unordered(exchange: Exchange, item: str, pieces: int | None) -> None:
    """For a change to an item that the shopper only thinks is in the order."""
    exchange.note_about([item])
    exchange.say(exchange.sentences.not_in_order, [item], pronouns=False)
    if exchange.is_available(item):
        exchange.propose([item], pieces)


def review(exchange: Exchange) -> None:
    """List the order, with its total."""
    lines, counts = [], {}
    cast: dict[str, Any] = {}
    for place, (item, pieces) in enumerate(exchange.memory.agreed.items()):
        line = "{item}" if pieces == exchange.lot_size(item) else exchange.sentences.order_line
        lines.append(line.replace("{item", f"{{item{place}").replace("{count}", f"{{count{place}}}"))
        lines[-1] = lines[-1].replace("{each}", exchange.each(item))
        cast[f"item{place}"], counts[f"count{place}"] = item, words.number_word(pieces)
    if lines:
        template = exchange.sentences.order.replace("{lines}", words.join(lines))
        cast = {name: item for name, item in cast.items() if f"{{{name}" in template}
        exchange.reply.sentences.append(exchange.chat.confirm(template, values=counts, **cast))
    exchange.note_listed(exchange.memory.agreed)
    exchange.note_about(list(exchange.memory.agreed))
    if lacking := [item for item in exchange.memory.agreed if not exchange.is_available(item)]:
        exchange.say(exchange.sentences.not_in_stock, lacking, pronouns=False)
    _say_total(exchange)


def cancel(exchange: Exchange) -> None:
    exchange.tell(exchange.sentences.cancelled if exchange.memory.agreed else exchange.sentences.empty_order)
    exchange.memory.agreed = {}


def is_short(exchange: Exchange, item: str, pieces: int) -> bool:
    """Whether there are too few, in which case the user is told."""
    most = _most(exchange, item)
    if most is None or pieces <= most:
        return False
    if most:
        line = exchange.sentences.too_many_in_all if item in exchange.memory.agreed else exchange.sentences.too_many
        exchange.say(line, count=most)
        exchange.memory.pending = Pending("count", (item,), most)
    else:
        exchange.say(exchange.sentences.not_in_stock, [item], pronouns=False)
    return True


def are_short(exchange: Exchange, wanted: Mapping[str, int]) -> bool:
    """Of several things, the shopper must hear which is short, and that none was ordered."""
    if len(wanted) < 2:
        return any(is_short(exchange, item, pieces) for item, pieces in wanted.items())
    short = {
        item: most for item, pieces in wanted.items() if (most := _most(exchange, item)) is not None and most < pieces
    }
    for item, most in short.items():
        exchange.say(
            exchange.sentences.too_few if most else exchange.sentences.not_in_stock, [item], pronouns=False, count=most
        )
    if short and not exchange.means("enough"):
        exchange.tell(exchange.sentences.as_it_was)
        exchange.memory.pending = Pending("short", tuple(item for item in wanted if item not in short))
    return bool(short)


def pieces_quoted(asked: Pending, item: str) -> int | None:
    """How many we have just priced or proposed."""
    if asked.kind == "answered":
        return dict(asked.also).get(item)
    return asked.pieces if item in asked.items else None


def _pieces_sought(exchange: Exchange, item: str) -> int:
    """Who wanted "three T-shirts", and now chooses one, wants three of it."""
    running = exchange.memory.request
    return (running.pieces or 1) if item in running.shown and len(exchange.heard.requests) < 2 else 1


def _pieces(exchange: Exchange, item: str, said: int | None, dropped: Wanted) -> int:
    """How many of an item the order should have."""
    lot, agreed = lot_of(exchange, item), exchange.memory.agreed
    if said is None and lot in agreed and exchange.means("adding_a"):
        said = 1
    if said is not None:
        is_more = exchange.means("adding", "one_more", "also") and not exchange.means("making_it")
        return said + agreed.get(lot, 0) if is_more else said
    if lot != item or exchange.lot_size(item) > 1:
        return exchange.lot_size(item)
    if quoted := pieces_quoted(exchange.asked, item):
        return quoted
    replaced = [agreed[each] for each in dropped if each in agreed]
    return agreed.get(lot, 0) + replaced[0] if len(replaced) == 1 else agreed.get(lot) or _pieces_sought(exchange, item)


def _confirm(exchange: Exchange, item: str, pieces: int) -> None:
    sentences = exchange.sentences
    if not pieces:
        had = exchange.memory.agreed.pop(item)
        part = exchange.chat.subset(item, had) if had < exchange.lot_size(item) else item
        exchange.say(sentences.removed, [part], acts=("reject",), pronouns=False)
        return
    exchange.memory.agreed[item] = pieces
    line = sentences.added if pieces == exchange.lot_size(item) else sentences.added_several
    exchange.say(line, [item], acts=CONFIRM, count=pieces, each=exchange.each(item))


def _pieces_in_doubt(exchange: Exchange, item: str, said: int | None) -> int | None:
    """How many to ask about, for "my wife wants one too" and "46 is fine"."""
    agreed = exchange.memory.agreed
    if said is None:
        return agreed[item] + 1 if item in agreed and exchange.means("one_too") else None
    is_our_total = (
        exchange.means("bare_count") and bool(agreed) and str(said) == (_total(exchange, agreed) or "").strip("$€£")
    )
    return said if is_our_total else None


def _asks_first(exchange: Exchange, item: str, said: int | None) -> bool:
    is_an_answer = exchange.asked.kind in ("take", "count")
    if exchange.means("wondering"):  # "we need 12, what would that come to?"
        quote(exchange, item, said or 1)
    elif pieces := _pieces_in_doubt(exchange, item, said):
        exchange.propose([item], pieces, pronouns=False)
    elif auditing.counts_in_an_old_list(exchange) and exchange.is_available(item):
        exchange.propose([item], said, pronouns=False)
    elif not is_an_answer and exchange.is_available(item) and (replaced := swaps.line_replaced_by(exchange, item)):
        exchange.propose_swap([item], replaced, said, acts=CONFIRM)
    else:
        return False
    return True


def _is_held_back(exchange: Exchange, wanted: Wanted, dropped: Wanted) -> bool:
    """Whether the change may not be what was meant, in which case the shopper is told or asked."""
    heard = exchange.heard
    if heard.answer or (heard.items and not heard.references):  # a yes, or a button
        return False
    if auditing.passes_over_a_thing(exchange, [*wanted, *dropped]):
        exchange.tell(exchange.sentences.cannot_tell_which)
    elif auditing.leaves_a_thing_out(exchange, wanted, dropped):
        exchange.tell(exchange.sentences.one_at_a_time)
    elif auditing.may_count_pieces(exchange, wanted):
        exchange.propose(exchange.asked.items, 2, pronouns=False)
    elif len(wanted) == 1 and auditing.may_be_a_name(exchange, *wanted.values()):
        exchange.propose(list(wanted), *wanted.values(), pronouns=False)
    else:
        return len(wanted) == 1 and not dropped and _asks_first(exchange, *next(iter(wanted.items())))
    return True


def _changes_nothing(exchange: Exchange, lines: Mapping[str, int]) -> bool:
    """Then the shopper has likely meant something else, as by "three lemons is too many"."""
    are_named = any(each.says for each in exchange.heard.references)
    return are_named and bool(lines) and lines.items() <= exchange.memory.agreed.items()


def change(exchange: Exchange, wanted: Wanted, dropped: Wanted) -> None:
    """Make all of these changes or, if something can't be had, none."""
    agreed, before = exchange.memory.agreed, dict(exchange.memory.agreed)
    changes = {
        item: max(agreed[item] - (pieces or agreed[item]), 0) for item, pieces in dropped.items() if item in agreed
    }
    replaced = (
        dropped if len(wanted) == 1 and not exchange.means("also_removing") else {}
    )  # whose number the new item takes over
    added = {lot_of(exchange, item): _pieces(exchange, item, said, replaced) for item, said in wanted.items()}
    exchange.note_about(list(added or changes))
    if _is_held_back(exchange, wanted, dropped) or are_short(exchange, added):
        return
    if _changes_nothing(exchange, changes | added):
        exchange.tell(exchange.sentences.as_it_was)
        review(exchange)
        return
    for item, pieces in (changes | added).items():
        _confirm(exchange, item, pieces)
    offers.follow(exchange, list(added))
    if len(added) == 1:
        offers.follow_size(exchange, *added)
    as_they_were = tuple((item, before.get(item, 0)) for item in changes | added)
    exchange.memory.pending = Pending("ordered" if added else "nothing", also=as_they_were)
    exchange.memory.request = replace(exchange.memory.request, pieces=None)
    _say_total(exchange)


def undo(exchange: Exchange) -> None:
    """Take back the last reply's changes to the order."""
    for item, pieces in exchange.asked.also:
        if pieces or item in exchange.memory.agreed:
            _confirm(exchange, item, pieces or 0)
        exchange.note_about([item])
    _say_total(exchange)


def in_order(exchange: Exchange, items: Sequence[str]) -> list[str]:
    return [lot for item in items if (lot := lot_of(exchange, item)) in exchange.memory.agreed]


def remove(exchange: Exchange, items: Sequence[str]) -> None:
    if lots := in_order(exchange, items):
        change(exchange, {}, dict.fromkeys(lots))
    else:
        exchange.say(exchange.sentences.not_in_order, items, pronouns=False)
