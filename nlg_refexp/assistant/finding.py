"""The items that fit a request."""

from dataclasses import replace
from typing import TYPE_CHECKING

from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.memory import Search
from nlg_refexp.assistant.refining import is_goods
from nlg_refexp.assistant.widening import widened, with_covered_nouns, with_its_family
from nlg_refexp.catalog import Catalog
from nlg_refexp.catalog.published import is_on_sale, sale_attributes
from nlg_refexp.meaning.constraints import Constraint
from nlg_refexp.resolution.results import Request
from nlg_refexp.resolution.searching import Found

if TYPE_CHECKING:
    from nlg_refexp.catalog.index import Rows


def _at_full_price(catalog: Catalog) -> "Rows":
    domain = catalog.domain
    prices = [*domain.with_role("money"), *sale_attributes(domain)]
    return catalog.rows_where(lambda values: not is_on_sale(domain, values), prices)


def constraints_of(exchange: Exchange, running: Search) -> list[Constraint]:
    """Descriptions are looked at only where nothing fits by its values, name or labels."""
    catalog = exchange.chat.catalog
    # A Sofa Pillow may be tagged "sofa", but a steak that is tagged "meat" is meat.
    kind = [
        with_covered_nouns(catalog, each) if is_goods(catalog.domain, each) else widened(catalog, [each])[0]
        for each in running.kind
    ]
    sure = [*kind, *widened(catalog, running.details)]
    if not (kind and running.details) or catalog.matching(sure):
        return sure
    has_texts = bool(catalog.domain.published("text"))
    return [*map(with_its_family, kind), *widened(catalog, running.details, in_text=has_texts)]


def find(exchange: Exchange, running: Search, limit: int = 1) -> Found:
    """Those that fit, can be had and have not been shown."""
    full_price = exchange.chat.catalog.derived(_at_full_price) if running.is_on_sale else None
    left_out = (*running.refused, *running.shown, *exchange.departed)
    request = Request(
        tuple(constraints_of(exchange, running)), order=running.order, without=left_out, excluded=full_price
    )
    return exchange.chat.search(request, limit)


def fits(exchange: Exchange, running: Search, item: str) -> bool:
    is_reduced_if_wished = not running.is_on_sale or is_on_sale(exchange.chat.domain, exchange.values(item))
    return is_reduced_if_wished and exchange.meets(item, constraints_of(exchange, running))


def how_many_fit(exchange: Exchange, running: Search) -> int:
    """Counting those that have been shown."""
    return find(exchange, replace(running, shown=())).total
