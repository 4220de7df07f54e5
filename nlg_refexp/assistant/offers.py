"""Offering the items that fit the running request."""

from collections.abc import Sequence
from dataclasses import replace

from nlg_refexp.assistant import products, refining
from nlg_refexp.assistant.exchange import CONFIRM, Exchange
from nlg_refexp.assistant.finding import find, how_many_fit
from nlg_refexp.assistant.memory import Search
from nlg_refexp.assistant.shortfalls import offer_nothing, say_what_was_sought, suggest
from nlg_refexp.assistant.widening import described_words, widened
from nlg_refexp.assistant.wishes import tell_changes
from nlg_refexp.catalog import Catalog
from nlg_refexp.catalog.published import published_of
from nlg_refexp.english import words
from nlg_refexp.meaning.constraints import AnyOf, Is, any_of
from nlg_refexp.meaning.values import Value
from nlg_refexp.resolution.results import Request

_LOOKED_THROUGH = 200  # for items with different names
_MOST_OFFERED = 10
_LONGEST_CORRECTION = 3  # words
_MOST_QUOTED, _LONGEST_QUOTE = 3, 60


def _to_refine(exchange: Exchange, request: Request) -> Search:
    """The running request, less what this message lets go of."""
    running = replace(
        refining.without(exchange.memory.request, exchange.heard.waived), shown=exchange.memory.request.shown
    )
    if exchange.means("moving_on"):
        return Search()
    if exchange.means("whole_range", "any_kind") and request.order:
        return Search(() if exchange.means("any_kind") else running.kind)
    return refining.in_any_color(running) if exchange.means("any_color") else running


def _asks_for_any_of_a_maker(exchange: Exchange, request: Request) -> bool:
    values = (each.value for each in request.constraints if isinstance(each, Is))
    is_cued = not {"by", "from"}.isdisjoint(exchange.heard.words) and exchange.means("any_thing", "asking_what")
    return (is_cued or exchange.means("how_many")) and any(str(each).istitle() for each in values)


def _last_resort(exchange: Exchange, running: Search, request: Request, last: Search) -> list[Search]:
    """What to look for if nothing fits the running request, where the message may be about any kind of thing."""
    afresh, is_relative = Search(details=request.constraints), exchange.means("relative")
    if exchange.means("any_thing") and not is_relative:
        if last.is_inferred:
            return [replace(last, kind=())]
        if exchange.asked.kind == "relax" and request.constraints:  # the last search found nothing
            return [replace(last, details=request.constraints), afresh]
    if refining.names_a_model(exchange.chat.domain, request):
        return [refining.without_earlier_bounds(last, request)]
    # No kind was ever asked for: "anything in wicker", "things from Oakhouse".
    is_open = exchange.means("any_kind", "any_thing") and request.constraints and not (running.kind or is_relative)
    if is_open or _asks_for_any_of_a_maker(exchange, request):
        return [afresh]
    return []


def _seen(exchange: Exchange, running: Search, request: Request) -> tuple[str, ...]:
    """What "else" leaves out. An item that was shown for another wish may be asked for again."""
    is_the_same = set(request.constraints) <= {*running.kind, *running.details}
    return (*(running.shown if is_the_same else ()), *running.refused, *exchange.memory.in_hand)


def refined(exchange: Exchange, request: Request) -> Search:
    """The running request, after this one."""
    running = _to_refine(exchange, request)
    is_refining = exchange.means("refining") and not (request.quantity and request.nouns)  # not "one mug"
    options = refining.readings(exchange.chat.domain, running, request, is_refining=is_refining)
    if exchange.means("relative", "too_dear") and not any(word[0].isdigit() for word in exchange.heard.words):
        options = [refining.within_earlier_bounds(each, running) for each in options]
    others = _last_resort(exchange, running, request, options[-1])
    if exchange.means("more"):  # "anything else in wicker?"
        seen = _seen(exchange, running, request)
        options, others = ([replace(each, shown=seen) for each in listed] for listed in (options, others))
    if others:
        return next((each for each in (*options, *others) if find(exchange, each).total), options[-1])
    return next((each for each in options[:-1] if how_many_fit(exchange, each)), options[-1])


def follow(exchange: Exchange, items: Sequence[str]) -> None:
    """The user has turned to these items, so "a cheaper one" is now of their kind."""
    kind = exchange.memory.request.kind
    if (
        len(items) == 1
        and not (kind and exchange.meets(items[0], kind))
        and items[0] not in exchange.memory.request.shown
    ):
        kind = refining.kind_of(exchange.chat.domain, exchange.values(items[0]))
        exchange.memory.request = Search(kind, shown=tuple(items), is_inferred=True)


def _varied(exchange: Exchange, running: Search, found: list[str]) -> list[str]:
    """One of each product comes before a second size or colour of any."""
    if running.order or "name" not in exchange.chat.domain.by_role:
        return found
    options = [option for each in running.kind for option in (each.options if isinstance(each, AnyOf) else [each])]
    if exact := [
        replace(each, strictly=True) for each in options if isinstance(each, Is)
    ]:  # plain stools come before bar stools
        catalog = exchange.chat.catalog
        plain = set(catalog.index.ids(catalog.matching([any_of([*exact])]) & catalog.index.rows(found)))
        found = sorted(found, key=lambda item: item not in plain)
    firsts: dict[object, str | None] = {products.product_of(exchange, item): None for item in running.shown}
    for item in found:
        firsts.setdefault(products.product_of(exchange, item), item)
    return list(dict.fromkeys([*filter(None, firsts.values()), *found]))


def kinds_in(catalog: Catalog) -> list[Value]:
    return catalog.values_of(catalog.domain.by_role["head"])


def rests_on_text(exchange: Exchange, running: Search, item: str) -> list[str]:
    """The words of a request that only an item's description bears out. The user is told so."""
    catalog = exchange.chat.catalog
    unproven = [each for each in running.details if not exchange.meets(item, widened(catalog, [each]))]
    return described_words(catalog, [*running.details, *widened(catalog, unproven, in_text=True)])


def _would_replace(exchange: Exchange, item: str) -> tuple[str, ...]:
    """A bare "small", right after an order, is likelier a correction than a wish for a second one."""
    if (
        exchange.asked.kind != "ordered"
        or len(exchange.heard.words) > _LONGEST_CORRECTION
        or item in exchange.memory.agreed
    ):
        return ()
    ordered = [each for each in exchange.memory.in_hand if each in exchange.memory.agreed]
    return tuple(ordered) if len(ordered) == len(products.by_product(exchange, [*ordered, item])) == 1 else ()


def present(exchange: Exchange, items: Sequence[str], remaining: int = 0, texts: Sequence[str] = ()) -> None:
    running = exchange.memory.request
    exchange.say(
        exchange.sentences.introduce, items, acts=CONFIRM if _has_come_up(exchange, items) else (), pronouns=False
    )
    offered = {*exchange.reply.offered, *items}
    exchange.reply.offered = [item for item in exchange.note_listed() if item in offered]
    exchange.memory.request = replace(running, shown=tuple(dict.fromkeys([*running.shown, *items])))
    if texts:
        exchange.say(exchange.sentences.going_by_text, words=f'"{" ".join(texts)}"')
    if remaining:
        exchange.say(exchange.sentences.more, count=remaining)
    is_the_one = len(exchange.reply.offered) == 1 and (not remaining or running.order is not None)
    if is_the_one and (replaced := _would_replace(exchange, items[0])):
        exchange.propose_swap(items, replaced)
    elif is_the_one and len(exchange.heard.requests) < 2 and items[0] not in exchange.memory.agreed:
        exchange.propose(items, running.pieces, pronouns=not (remaining or texts))


def _has_come_up(exchange: Exchange, items: Sequence[str]) -> bool:
    """Such an item would get a bare "the sofa", which doesn't show that it fits."""
    return any(exchange.chat.state.entities[item].history.count for item in items)


def offer(exchange: Exchange, running: Search, limit: int | None = None) -> None:
    """Make this the running request, and offer its next few items."""
    before = exchange.memory.request
    exchange.memory.request = replace(running, order=running.order and replace(running.order, rank=0))
    found = find(exchange, running, _LOOKED_THROUGH)
    if found.items:
        items = _varied(exchange, running, found.items)[: min(limit or exchange.offer_limit, _MOST_OFFERED)]
        texts = rests_on_text(exchange, running, items[0])
        tell_changes(exchange, running, before)
        present(exchange, items, found.total - len(items), texts)
    elif running.shown and how_many_fit(exchange, replace(running, refused=())):
        exchange.tell(exchange.sentences.no_more)
        say_what_was_sought(exchange, running)
    else:
        offer_nothing(exchange, running, before)


def quoted(texts: Sequence[str]) -> tuple[str, ...]:
    return tuple(f'"{each[:_LONGEST_QUOTE]}"' for each in texts[:_MOST_QUOTED])


def decline_thing(exchange: Exchange, name: tuple[str, ...]) -> None:
    decline(exchange, name)
    exchange.memory.request, exchange.memory.in_hand = Search(unknown=name), ()
    mentioning = published_of(exchange.chat.catalog).described(name[0].strip('"')) if len(name) == 1 else None
    found = find(exchange, Search((mentioning,)), _MOST_OFFERED) if mentioning else None
    if found and 0 < found.total <= exchange.offer_limit:  # they may be such a thing, or only go with one
        products.say(exchange, exchange.sentences.described_as, found.items, words=name[0])
        exchange.memory.in_hand = tuple(found.items)


def _ends_in_unread_noun(exchange: Exchange) -> bool:
    """As "cat litter" does, which is no cat."""
    heard, read = exchange.heard, exchange.places_read
    last = max((place for place, word in enumerate(heard.words) if word.isalnum()), default=0)
    return bool(heard.requests[0].nouns) and last - 1 in read and heard.words[last] == heard.unread[-1].lower()


def decline_unread(exchange: Exchange) -> None:
    """Nothing is offered for a request with words that we can't read, since it might not fit them."""
    heard, running = exchange.heard, exchange.memory.request
    unread, rest = quoted(heard.unread), refined(exchange, heard.requests[0])
    names_unknown_thing = heard.reading and any(each.has_unknown_noun for each in heard.reading.expressions)
    is_new_thing = names_unknown_thing and not refining.names_kind(exchange.chat.domain, heard.requests[0])
    is_new_thing = is_new_thing or _ends_in_unread_noun(exchange)
    if is_new_thing or not (rest.kind or rest.details):
        decline_thing(exchange, unread)
        return
    decline(exchange, unread)
    suggest(exchange, rest, unread)
    if (rest.kind, rest.details) != (running.kind, running.details):
        exchange.memory.request = rest


def decline(exchange: Exchange, quoted: Sequence[str]) -> None:
    are_bounds = all(" than " in each for each in quoted)  # "taller than 2 metres", where heights have no unit
    exchange.say(
        exchange.sentences.cannot_tell if are_bounds else exchange.sentences.unknown_words,
        words=words.join(quoted, "or"),
    )


def offer_named(exchange: Exchange, items: Sequence[str], says: Sequence[str]) -> None:
    """Answer "do you have the BILLY?" with all that share what was said of the item."""
    roles, values = exchange.chat.domain.by_role, exchange.values(items[0])
    if len(items) == 1 and roles.get("name") in says:
        said = {name: Is(name, values[name], strictly=True) for name in says if name in values}
        offer(exchange, Search((said.pop(roles["name"]),), tuple(said.values())))
    else:
        follow(exchange, items)
        present(exchange, items)
