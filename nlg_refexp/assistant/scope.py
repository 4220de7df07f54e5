"""Which of the earlier wishes a new request keeps."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from nlg_refexp.assistant import refining
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.finding import constraints_of, find, how_many_fit
from nlg_refexp.assistant.memory import Search
from nlg_refexp.assistant.products import names_a_product
from nlg_refexp.assistant.widening import described_words
from nlg_refexp.meaning.constraints import AnyOf, Constraint, Is, Not, attributes_of
from nlg_refexp.resolution.results import Request

_THIRD_PERSON = frozenset({"he", "him", "she", "her"})


def _exclude_each_other(exchange: Exchange, search: Search) -> bool:
    return not exchange.chat.catalog.matching(constraints_of(exchange, search))


def _is_ended(exchange: Exchange, old: Constraint, request: Request) -> bool:
    """Asking for hoodies ends "no hoodies", and "without glass" ends "with glass doors"."""
    if described_words(
        exchange.chat.catalog, [old]
    ):  # "warm" was said of anything, and not of "all jackets but leather"
        return not exchange.memory.request.kind and bool(request.nouns) and len(request.constraints) > 1
    if isinstance(old, Not):
        is_of_a_kind = bool(request.nouns) and refining.is_a_noun(exchange.chat.domain, old)
        return is_of_a_kind and _exclude_each_other(exchange, Search(request.nouns[-1:], (old,)))
    denials = (
        each for each in request.constraints if isinstance(each, Not) and attributes_of(each) == attributes_of(old)
    )
    return not refining.is_a_bound(old) and any(
        _exclude_each_other(exchange, Search(details=(old, each))) for each in denials
    )


def _without_contradictions(exchange: Exchange, running: Search, request: Request) -> Search:
    nouns = refining.nouns_among(exchange.chat.domain, request.constraints)
    denials = tuple(each for each in nouns if isinstance(each, Not))
    if (
        denials
        and exchange.means("any_kind", "more", "any_thing")
        and _exclude_each_other(exchange, Search(running.kind, denials))
    ):
        return Search()  # "red things that aren't hoodies"
    return replace(running, details=tuple(each for each in running.details if not _is_ended(exchange, each, request)))


def _moves_on(exchange: Exchange, request: Request) -> bool:
    is_of_a_maker = exchange.means("asking_what") and _asks_for_any_of_a_maker(exchange, request)
    return exchange.means("moving_on") or (is_of_a_maker and exchange.means("more"))  # "what else is by Acme?"


def _to_refine(exchange: Exchange, request: Request) -> Search:
    """The running request, less what this message lets go of."""
    before = exchange.memory.request
    running = replace(refining.without(before, exchange.heard.waived), shown=before.shown)
    if _moves_on(exchange, request):
        return Search()
    if exchange.means("whole_range", "any_kind") and request.order:
        denials = tuple(each for each in running.details if isinstance(each, Not))
        is_a_model = request.constraints and not any(
            refining.is_goods(exchange.chat.domain, each) for each in running.kind
        )
        return Search() if exchange.means("any_kind") else Search(() if is_a_model else running.kind, denials)
    if request.nouns and exchange.means("seeking", "having") and not exchange.means("among_shown"):
        running = replace(running, is_on_sale=False)
    running = _without_contradictions(exchange, running, request)
    return refining.in_any_color(running) if exchange.means("any_color") else running


def _asks_for_any_of_a_maker(exchange: Exchange, request: Request) -> bool:
    options = (one for each in request.constraints for one in (each.options if isinstance(each, AnyOf) else (each,)))
    values = (each.value for each in options if isinstance(each, Is))
    is_cued = not {"by", "from", "make", "makes"}.isdisjoint(exchange.heard.words) and exchange.means(
        "any_thing", "asking_what"
    )
    return (is_cued or exchange.means("how_many")) and any(str(each).istitle() for each in values)


def _asks_for_any_thing(exchange: Exchange, running: Search) -> bool:
    """Where the shopper has asked for no kind, or for one that we lack, "anything" is meant so."""
    has_no_kind = running.is_inferred or exchange.asked.kind == "relax" or not running.kind
    return (exchange.means("any_thing") and has_no_kind) or (exchange.means("any_kind") and not running.kind)


def _asks_whether_we_have_it(exchange: Exchange, running: Search, values: Sequence[Constraint]) -> bool:
    is_a_name = names_a_product(exchange, values) and not any(map(refining.is_a_look, values))
    return exchange.means("having") and not exchange.means("refining") and (running.is_inferred or is_a_name)


def _stands_alone(exchange: Exchange, running: Search, request: Request) -> bool:
    """Whether the message could as well have opened the talk, as "something grey under 50" could."""
    values = [each for each in request.constraints if not refining.is_a_bound(each)]
    if exchange.means("relative") or not request.constraints:
        return False
    if _asks_for_any_thing(exchange, running) or _asks_for_any_of_a_maker(exchange, request):
        return True
    is_in_full = exchange.means("describing") and len(request.constraints) > 1
    return bool(values) and (
        is_in_full or exchange.means("turning") or _asks_whether_we_have_it(exchange, running, values)
    )


def _with_one_let_go(exchange: Exchange, running: Search, last: Search) -> Iterator[Search]:
    said = exchange.heard.words
    if "about" in said and not any(refining.is_goods(exchange.chat.domain, each) for each in last.kind):
        yield replace(last, kind=())  # after the MacBook Air, "what about the Pro?"
    if "instead" in said and running.details:
        yield replace(last, details=tuple(each for each in last.details if each != running.details[-1]))


def _fallbacks(exchange: Exchange, running: Search, request: Request, last: Search) -> Iterator[Search]:
    """What to look for if nothing fits the earlier wishes too. Each keeps less than the one before."""
    said = request.constraints
    if request.order and not any(request.order.attribute in attributes_of(each) for each in said):
        yield refining.without(last, [request.order.attribute])  # nothing was under $40: the cheapest, then
    if refining.names_a_model(exchange.chat.domain, request):
        yield refining.without_earlier_bounds(last, request)
        return
    yield from _with_one_let_go(exchange, running, last)
    if _stands_alone(exchange, running, request):
        if exchange.asked.kind == "relax" or "instead" in exchange.heard.words:
            yield replace(
                last, details=tuple(each for each in last.details if each in said or each not in running.details)
            )
        yield Search(details=said)


def _seen(exchange: Exchange, running: Search, request: Request) -> tuple[str, ...]:
    """What "else" leaves out. An item that was shown for another wish may be asked for again."""
    is_the_same = set(request.constraints) <= {*running.kind, *running.details}
    return (*(running.shown if is_the_same else ()), *running.refused, *exchange.memory.in_hand)


def _audience(running: Search, request: Request) -> tuple[Constraint, ...]:
    """Whom the shopper is buying for, unless the request says so itself."""
    return (
        ()
        if any(map(refining.is_an_audience, request.constraints))
        else tuple(filter(refining.is_an_audience, running.details))
    )


def _readings(exchange: Exchange, running: Search, request: Request) -> list[Search]:
    is_refining = exchange.means("refining") and not (
        request.nouns and (request.quantity or exchange.means("not_that_one"))
    )
    options = refining.readings(exchange.chat.domain, running, request, is_refining=is_refining)
    if exchange.means("relative", "too_dear") and not exchange.gives_a_yardstick:
        options = [refining.within_earlier_bounds(each, running) for each in options]
    if not _THIRD_PERSON.isdisjoint(exchange.heard.words):  # "he needs a shirt too"
        options = [refining.with_details(each, _audience(running, request)) for each in options]
    # Among laptops under $500, "a gaming one" is under $500 too, since a laptop may be both.
    is_a_subkind = exchange.means("one_of_them") and running.kind and options[-1].kind != running.kind
    if is_a_subkind and not _exclude_each_other(exchange, Search(running.kind, options[-1].kind)):
        return options[:1]
    return options


def refined(exchange: Exchange, request: Request) -> Search:
    """The running request, after this one."""
    running = _to_refine(exchange, request)
    options = _readings(exchange, running, request)
    others = list(_fallbacks(exchange, running, request, options[-1]))
    if exchange.means("more"):  # "anything else in wicker?"
        seen = _seen(exchange, running, request)
        options, others = ([replace(each, shown=seen) for each in listed] for listed in (options, others))
    if others:
        return next((each for each in (*options, *others) if find(exchange, each).total), options[-1])
    return next((each for each in options[:-1] if how_many_fit(exchange, each)), options[-1])
