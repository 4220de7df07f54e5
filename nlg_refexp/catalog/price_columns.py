"""What other columns say of a price: its scale, its unit or period, and a sale's dates."""

import re
from datetime import date, datetime
from decimal import Decimal
from functools import lru_cache
from typing import Any

from nlg_refexp.catalog.conventions import conventions
from nlg_refexp.catalog.table import Note, Table, is_blank, text_of
from nlg_refexp.english import cells
from nlg_refexp.schema.domain import Domain, words_of

_ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_MAGENTO_DAY = re.compile(r"\d\d?/\d\d?/\d\d\b")
_PER = re.compile(r"^(per |an? |by the |/ ?)")


def _rules(name: str) -> Any:
    return conventions("tables")[name]


def pair_was_and_now(table: Table) -> None:
    """Side by side, they are the regular price and the sale price."""
    was, now = table.named(_rules("was")), table.named(_rules("now"))
    if was and now:
        table.meanings |= {was[0]: "regular price", now[0]: "sale price"}
        for row, text in enumerate(table.texts(_rules("now"))):
            if text.lower() not in cells.UNKNOWN and not cells.price(text):  # the old price no longer holds
                table.columns[was[0]][row] = None


def _in_whole_units(cell: Any, scale: str, currency: str) -> Any:
    """A cell that is no plain number stays as it is, to be read or reported like any other price."""
    from babel.numbers import get_currency_precision

    number = cells.number(text_of(cell))
    if number is None:
        return cell
    minor_unit = Decimal(10) ** -get_currency_precision(cells.currency(currency) or "USD")  # a yen has no cents
    return float(Decimal(str(number)) * (cells.MAGNITUDES.get(scale.removesuffix("s")) or minor_unit))


def add_whole_prices(table: Table) -> None:
    """A column such as `price_cents` or `price in lakhs` gives a `price`, and is itself withheld."""
    for column in table.holding(_rules("scaled_prices")):
        name, scale = re.findall(_rules("scaled_prices"), table.words(column))[0]
        table.meanings[column] = ""
        if not table.named(name):
            rows = zip(table.columns[column], table.texts("(price )?currency( code)?"), strict=True)
            table.make(name)[:] = [_in_whole_units(cell, scale, currency) for cell, currency in rows]
            table.meanings[name] = f"{name} gbp" if scale == "pence" else name


def _days(text: str) -> list[date]:
    """Magento writes 3/4/27 for March 4, whatever the shop's country."""
    try:
        if match := _MAGENTO_DAY.match(text):
            return [datetime.strptime(match[0], "%m/%d/%y").date()]
        return list(map(date.fromisoformat, _ISO_DAY.findall(text)))
    except ValueError:
        return []


def end_sales(table: Table, today: date) -> None:
    """A sale price counts only between its dates."""
    sales = table.holding(conventions()["sale_prices"])
    if not sales or not any(table.named(pattern) for pattern in _rules("sale_dates").values()):
        return
    prices = table.columns[sales[0]]
    dates = zip(*(table.texts(_rules("sale_dates")[key]) for key in ("start", "end", "span")), strict=True)
    for row, (start, end, span) in enumerate(dates):
        if is_blank(prices[row]):
            continue
        first, last = (_days(start) or _days(span))[:1], _days(end) or _days(span)[1:]
        if first or last:
            table.priced_on = today
        if (first and today < first[0]) or (last and today > last[0]):
            prices[row] = None
            table.notes.append(Note("lapsed", f"{table.place(row)}: {sales[0]}", "the sale is not on today"))


@lru_cache(maxsize=4096)
def _period_in(cell: Any) -> str | None:
    """What a price pays for; "" for the item as a whole, and None if the cell is not known to say.

    >>> [_period_in(cell) for cell in ("Monthly", "per kg", "100g", "per sheet", "each", "4B")]
    ['month', 'kg', '100g', 'sheet', '', None]
    """
    text = text_of(cell).lower()[:40]
    unit = _PER.sub("", text)
    if re.fullmatch(_rules("whole_item"), unit):
        return ""
    if unit in cells.PERIODS:
        return cells.period(cells.PERIODS[unit])
    is_known = unit in cells.UNITS or cells.measure(unit) or re.fullmatch(_rules("sold_by"), unit)
    return unit if is_known or text.startswith("per ") else None


@lru_cache(maxsize=4096)
def _with_period(price: Any, period: str | None) -> Any:
    if not period or is_blank(price):
        return price
    text = format(price, ".4f") if isinstance(price, float) else text_of(price)  # 1.125 would be in doubt
    read = cells.price(text)
    return f"{text} per {period}" if read and read.amount and not read.per else price


def _periods(table: Table, column: str) -> list[str | None]:
    """Each row's, or none at all if the column holds something else, as the `unit` of a flat does."""
    distinct = {cell for cell in table.columns[column] if not is_blank(cell)}
    unknown = {cell for cell in distinct if _period_in(cell) is None}
    if 2 * len(unknown) > len(distinct) or not distinct:
        return []
    for row, cell in enumerate(table.columns[column] if unknown else ()):
        if cell in unknown:
            reason = f"{cell!r:.60} is not a known unit, so the price is said without it; write 'per' before it"
            table.notes.append(Note("doubtful", f"{table.place(row)}: {column}", reason))
    return list(map(_period_in, table.columns[column]))


def add_periods(table: Table) -> None:
    """A column such as `billing_period` or `unit` says what each price pays for."""
    for source in table.named(_rules("periods")):
        prices = table.holding(_rules("priced_by_period"))
        periods = _periods(table, source) if prices else []
        for column in prices if periods else ():
            table.columns[column] = list(map(_with_period, table.columns[column], periods))


def _looks_like_price(table: Table, column: str) -> bool:
    texts = [text_of(cell) for cell in table.columns[column][:100] if not is_blank(cell)]
    prices = [price for price in map(cells.price, texts) if price]
    if not re.search(_rules("price_words"), words_of(column)):
        prices = [price for price in prices if price.mark]
    return 2 * len(prices) > len(texts)


def note_unused_prices(table: Table, domain: Domain) -> None:
    """Where no column was taken for the price, point out any that might have been."""
    if not domain.inferred or any(domain.attributes[name].after is None for name in domain.with_role("money")):
        return
    for column in table.columns:
        if domain.attributes[domain.attribute_name(column)].say == "never" and _looks_like_price(table, column):
            reason = "it holds amounts, but no column is known to be the price; if this one is, call it `price`"
            table.notes.append(Note("doubtful", f"column {column}", reason))
