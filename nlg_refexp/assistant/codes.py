"""An item that is named by its id, as a SKU or an ISBN is."""

import re

from nlg_refexp.assistant import offers, orders
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import count_in, filling
from nlg_refexp.english.reading.text import TypedText

_CODE = re.compile(r"(?<![\w-])(?=[\w-]*\d)[\w-]{6,}")  # shorter ones could be prices


def take_code(exchange: Exchange) -> bool:
    text, catalog = exchange.heard.utterance.text, exchange.chat.catalog
    codes = {code: item for code in _CODE.findall(text) for item in (code, code.upper()) if item in catalog}
    if len(codes) != 1:
        return False
    [(code, item)] = codes.items()
    gaps = filling("coded", TypedText(text.replace(code, "CODE")).words)
    if gaps is None:
        return False
    if gaps.get("order") or gaps.get("count"):
        orders.change(exchange, {item: count_in(gaps.get("count", "").split())}, {})
    elif not orders.is_short(exchange, item, 1):
        offers.follow(exchange, [item])
        offers.present(exchange, [item])
    return True
