"""An item that is named by its id or its SKU."""

import re

from nlg_refexp.assistant import offers, orders
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import count_in, filling
from nlg_refexp.english.reading.text import TypedText
from nlg_refexp.meaning.constraints import Is

_CODE = re.compile(r"(?<![\w-])(?=[\w-]*[\d-])[\w-]{6,}")  # shorter ones could be prices


def _item_with(exchange: Exchange, code: str) -> str | None:
    catalog = exchange.chat.catalog
    if item := next((each for each in (code, code.upper()) if each in catalog), None):
        return item
    skus = (name for name in catalog.domain.attributes if name.lower() in ("sku", "variant sku"))
    found = [item for name in skus for item in catalog.index.ids(catalog.matching([Is(name, code)]))]
    return found[0] if len(found) == 1 else None


def take_code(exchange: Exchange) -> bool:
    text = exchange.heard.utterance.text
    codes = _CODE.findall(text)
    gaps = filling("coded", TypedText(text.replace(codes[0], "CODE")).words) if len(codes) == 1 else None
    if gaps is None or (item := _item_with(exchange, codes[0])) is None:
        return False
    count = gaps.get("count") or gaps.get("factor", "")
    if gaps.get("order") or count:
        exchange.sought = exchange.heard.requests  # the code accounts for its words, whatever the reader made of them
        orders.change(exchange, {item: count_in(count.split())}, {})
    elif not orders.is_short(exchange, item, 1):
        offers.follow(exchange, [item])
        offers.present(exchange, [item])
    return True
