"""An order for a list of things, each of which fits just one item: "2 belts, a cap and the scarf x3"."""

import re
from dataclasses import replace

from nlg_refexp.assistant import buying, orders, products
from nlg_refexp.assistant.auditing import Wanted
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import count_in, filling
from nlg_refexp.assistant.naming import PRONOUNS, items_named, wishes_in
from nlg_refexp.assistant.refining import nouns_among
from nlg_refexp.english.names import words_of_name
from nlg_refexp.resolution.results import Request

_JOINING = r"(?: (?:,|and|n|\+|plus|also|oh|please|along with|as well as|(?:in|to) my (?:basket|cart)))+ "
_A_NEW_COUNT = r" (?=(?:one|two|three|\d) (?!x ?\d|with|in |that |for ))(?<!the )(?<!size )"  # "2 belts 1 cap"
_BETWEEN = re.compile(f"{_JOINING}|{_A_NEW_COUNT}")
_FACTOR = re.compile(r"(?P<name>.+?)(?: ,)? x ?(?P<count>\d+)\b ?")
_MOST_LISTED = 12

Entry = tuple[str, int | None]  # a thing's words, and its number


def entry_in(text: str) -> Entry:
    if factor := _FACTOR.fullmatch(text):
        return factor["name"], int(factor["count"])
    first, _, rest = text.partition(" ")
    pieces = count_in([first]) if rest else None
    return rest.removeprefix("of ").removeprefix("x ") if pieces else text, pieces


def entries_in(text: str) -> list[Entry]:
    if len(_FACTOR.findall(text)) > 1 and not _FACTOR.sub("", text).strip(" ,"):  # "belt x2 cap x1"
        return [
            (_BETWEEN.sub("", f" {each['name'].strip()}").strip(), int(each["count"]))
            for each in _FACTOR.finditer(text)
        ]
    return [entry_in(each) for each in _BETWEEN.split(text.replace(" , x", " x"))]


def _item_for(exchange: Exchange, name: str) -> str | None:
    said = words_of_name(name) - {"the", "a", "an", "some"}
    items = products.called_just_that(exchange, said, items_named(exchange, name))
    return items[0] if len(items) == 1 else None


def items_for(exchange: Exchange, entries: list[Entry]) -> Wanted:
    """None at all, unless each thing of the list is one item, and another than the rest."""
    wanted: dict[str, int | None] = {}
    for place, (name, pieces) in enumerate(entries):
        item = None if place and name in PRONOUNS else _item_for(exchange, name)  # "the yellow, two of them"
        if item is None or item in wanted or pieces == 0:
            return {}
        wanted[item] = pieces
    return wanted


def _is_an_order(exchange: Exchange, verb: str | None, entries: list[Entry]) -> bool:
    """Someone who needs "a sofa and a bed" wants to hear of them first."""
    if any(pieces for _, pieces in entries):
        return verb is not None or not exchange.means("question")
    if verb is None:
        return exchange.means("pleasing") and not exchange.means("question", "seeking", "denial", "instead")
    is_a_wish = verb.endswith(("want", "need", "like", "love"))
    return not (is_a_wish and all(name.startswith(("a ", "an ")) for name, _ in entries))


def _take_what_was_run_together(exchange: Exchange, entries: list[Entry]) -> bool:
    """The reader takes "pepper, milk and rice" for one thing."""
    heard, domain = exchange.heard, exchange.chat.domain
    wishes = [(wishes_in(exchange, name), pieces) for name, pieces in entries]
    requests = [
        Request(each, quantity=pieces, is_order=True, nouns=nouns_among(domain, each)) for each, pieces in wishes
    ]
    if (
        len(heard.requests) != 1
        or len(heard.requests[0].nouns) < len(entries)
        or not all(each.nouns for each in requests)
    ):
        return False
    exchange.reply.heard = replace(heard, requests=tuple(requests))
    buying.take_orders(exchange, requests, {}, {})
    return True


def take_list(exchange: Exchange) -> bool:
    gaps = filling("listing", exchange.heard.words, with_commas=True)
    if not gaps:
        return False
    entries = entries_in(gaps["things"])
    is_a_list = len(entries) <= _MOST_LISTED and (len(entries) > 1 or _FACTOR.search(gaps["things"]))
    if not (is_a_list and _is_an_order(exchange, gaps.get("verb"), entries)):
        return False
    if not (wanted := items_for(exchange, entries)):
        return _take_what_was_run_together(exchange, entries)
    exchange.sought = exchange.heard.requests  # the list accounts for every word, whatever the reader made of it
    orders.change(exchange, wanted, {})
    return True
