"""An item that is named by its id or its SKU."""

import re

from nlg_refexp.assistant import offers, orders
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import count_in, filling
from nlg_refexp.english.reading.text import TypedText
from nlg_refexp.meaning.constraints import Is

_CODE = re.compile(r"(?<![\w-])(?=[\w-]*[\d-])[\w-]{6,}")  # shorter ones could be prices
_BETWEEN = re.compile(r",? and |, ")
_MOST_CODES = 12


def _item_with(exchange: Exchange, code: str) -> str | None:
    catalog = exchange.chat.catalog
    if item := next((each for each in (code, code.upper()) if each in catalog), None):
        return item
    skus = (name for name in catalog.domain.attributes if name.lower() in ("sku", "variant sku"))
    found = [item for name in skus for item in catalog.index.ids(catalog.matching([Is(name, code)]))]
    return found[0] if len(found) == 1 else None


def _entry(exchange: Exchange, text: str) -> tuple[str, dict[str, str]] | None:
    """The item of "add MUG-204 x2", and what is said beside its code."""
    codes = _CODE.findall(text)
    gaps = filling("coded", TypedText(text.replace(codes[0], "CODE")).words) if len(codes) == 1 else None
    item = _item_with(exchange, codes[0]) if gaps is not None else None
    return (item, gaps) if item is not None and gaps is not None else None


def take_code(exchange: Exchange) -> bool:
    text = exchange.heard.utterance.text
    parts = _BETWEEN.split(text) if 1 < len(_CODE.findall(text)) <= _MOST_CODES else [text]
    entries = [entry for part in parts if (entry := _entry(exchange, part))]
    if len(entries) < len(parts):
        return False
    wanted = {item: count_in((gaps.get("count") or gaps.get("factor", "")).split()) for item, gaps in entries}
    if entries[0][1].get("order") or any(wanted.values()):
        exchange.sought = exchange.heard.requests  # a code accounts for its words, whatever the reader made of them
        orders.change(exchange, wanted, {})
    elif not orders.are_short(exchange, dict.fromkeys(wanted, 1)):
        offers.follow(exchange, list(wanted))
        offers.present(exchange, list(wanted))
    return True
