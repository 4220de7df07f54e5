"""Wording one attribute's value."""

from functools import lru_cache

from nlg_refexp.english.words import article, join
from nlg_refexp.schema.base import Item, Scalar, Value
from nlg_refexp.schema.domain import Attribute, Domain


@lru_cache(maxsize=256)
def _currency_style(currency: str) -> tuple[str, int]:
    from babel.numbers import get_currency_precision, get_currency_symbol

    symbol = get_currency_symbol(currency, "en_US")
    return symbol + " " * symbol[-1].isalpha(), get_currency_precision(currency)


def money(amount: float, currency: str) -> str:
    """
    >>> money(1200.5, "USD"), money(80, "EUR"), money(90, "CHF")
    ('$1,200.50', '€80', 'CHF 90')
    """
    symbol, digits = _currency_style(currency)
    if amount == int(amount):
        digits = 0
    else:  # a rate of $0.004 is not $0.00
        digits = next((d for d in range(max(digits, 2), 6) if abs(round(amount, d) - amount) < 1e-9), 6)
    return f"{'-' * (amount < 0)}{symbol}{abs(amount):,.{digits}f}"


def currency_of(domain: Domain, name: str, item: Item) -> str:
    return str(item.get(domain.by_role.get("currency", ""), domain.attributes[name].currency))


def _plain(value: Scalar) -> str:
    return value if isinstance(value, str) else f"{value:,}" if abs(value) >= 10_000 else str(value)


def bare(domain: Domain, name: str, item: Item) -> str:
    """The value alone, as a sentence would state it: "red", "$120 a night"."""
    attribute, value = domain.attributes[name], item[name]
    if attribute.role == "money" and isinstance(value, int | float):
        amount = money(value, currency_of(domain, name, item))
        return f"{amount} {attribute.per}" if attribute.per else amount
    return join([_plain(part) for part in value]) if isinstance(value, tuple) else _plain(value)


@lru_cache(maxsize=4096)
def fill(wording: str, text: str) -> str:
    """Put `text` in the gap of a wording. Words that it already has are not doubled, and an article is mended.

    >>> [fill("with a {} view", text) for text in ("ocean", "sea view", "no view")]
    ['with an ocean view', 'with a sea view', 'with no view']
    """
    before, _, after = wording.partition("{}")
    lower, (start, _, last) = text.lower(), before.rstrip().rpartition(" ")
    first = lower.partition(" ")[0]
    if after and lower.endswith((after.lower(), f"{after.lower()}s")):
        after = ""
    if before.endswith(" ") and (first == last or (last in ("a", "the") and first in ("no", "an", "the"))):
        before = f"{start} ".lstrip()
    elif last == "a" and before.endswith(" "):
        before = f"{start} {article(text)} ".lstrip()
    return before + text + after


def worded(attribute: Attribute, value: Value) -> str:
    """The value as part of a noun phrase: "red", "8-seat", "on the left"."""
    wording = attribute.after or attribute.before or "{}"
    if isinstance(value, tuple):
        return fill(wording, join([attribute.words.get(str(part)) or _plain(part) for part in value]))
    if attribute.words:
        text = str(value)
        own = attribute.words.get(text) or attribute.words.get(attribute.canonical.get(text.casefold(), ""))
        if own:
            return own
    return _plain(value) if wording == "{}" else fill(wording, _plain(value))
