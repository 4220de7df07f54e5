"""Offering the items that fit the running request."""

from collections.abc import Sequence
from dataclasses import replace

from nlg_refexp.assistant import products, refining, scope, swaps
from nlg_refexp.assistant.exchange import CONFIRM, Exchange
from nlg_refexp.assistant.finding import find, fits, how_many_fit
from nlg_refexp.assistant.memory import Search
from nlg_refexp.assistant.shortfalls import offer_nothing, say_that_is_all, suggest
from nlg_refexp.assistant.widening import described_words, widened
from nlg_refexp.assistant.wishes import tell_changes, tell_what_goes_unsaid
from nlg_refexp.catalog import Catalog
from nlg_refexp.catalog.published import published_of
from nlg_refexp.english import words
from nlg_refexp.english.reading.topics import topics_of
from nlg_refexp.meaning.constraints import AnyOf, HasWords, Is, any_of
from nlg_refexp.meaning.values import Value

_LOOKED_THROUGH = 200  # for items with different names
_MOST_OFFERED = 10
_MOST_MENTIONED = 5
_MOST_QUOTED, _LONGEST_QUOTE = 3, 60


def follow(exchange: Exchange, items: Sequence[str]) -> None:
    """The user has turned to these items, so "a cheaper one" is now of their kind."""
    running = exchange.memory.request
    if (
        len(items) == 1
        and not (running.kind and exchange.meets(items[0], running.kind))
        and items[0] not in running.shown
        and not (exchange.asked.kind == "relax" and exchange.means("question") and items[0] in exchange.memory.in_hand)
    ):
        kind = refining.kind_of(exchange.chat.domain, exchange.values(items[0]))
        exchange.memory.request = Search(kind, shown=tuple(items), is_inferred=True)


def follow_size(exchange: Exchange, item: str) -> None:
    """Who asked for size M, and then orders an L, goes on in L."""
    running, values = exchange.memory.request, exchange.values(item)
    sizes = [name for name in topics_of(exchange.chat.domain).by_concept["size"] if name in values]
    outdated = [each for each in running.details if isinstance(each, Is) and each.attribute in sizes]
    ordered = (Is(each.attribute, values[each.attribute]) for each in outdated if not exchange.meets(item, [each]))
    exchange.memory.request = refining.with_details(running, tuple(ordered))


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
    wishes = [*running.details, *widened(catalog, unproven, in_text=True)]
    return described_words(catalog, wishes, lambda wish: exchange.meets(item, [wish]))


def _mention_the_described(exchange: Exchange) -> bool:
    """A shirt that is cotton only by its description is not offered beside one that is called so, but is not hidden."""
    catalog, running = exchange.chat.catalog, exchange.memory.request
    looks = [
        each
        for each in running.details
        if refining.is_a_look(each) or (running.kind and isinstance(each, HasWords) and " " in each.words)
    ]
    wide = widened(catalog, looks, in_text=True)
    if not (texts := described_words(catalog, wide)):
        return False
    found = find(
        exchange,
        replace(running, details=(*(each for each in running.details if each not in looks), *wide)),
        _MOST_OFFERED,
    )
    others = [item for item in found.items if not fits(exchange, running, item)]
    if not 0 < len(products.by_product(exchange, others)) <= _MOST_MENTIONED:
        return False
    products.say(exchange, exchange.sentences.described_as, others, words=words.join(quoted(texts)))
    return True


def present(exchange: Exchange, items: Sequence[str], remaining: int = 0, texts: Sequence[str] = ()) -> None:
    running = exchange.memory.request
    exchange.say(
        exchange.sentences.introduce, items, acts=CONFIRM if _has_come_up(exchange, items) else (), pronouns=False
    )
    exchange.reply.offered = exchange.note_listed({*exchange.reply.offered, *items})
    exchange.memory.request = replace(running, shown=tuple(dict.fromkeys([*running.shown, *items])))
    if texts:
        exchange.say(exchange.sentences.going_by_text, words=words.join(quoted(texts)))
    if remaining:
        exchange.say(exchange.sentences.more, count=remaining)
    may_be_others = not (remaining or texts or running.order) and _mention_the_described(exchange)
    if len(exchange.reply.offered) == 1 and (not remaining or running.order is not None):
        _propose_the_one(exchange, items[0], pronouns=not (remaining or texts or may_be_others))


def _propose_the_one(exchange: Exchange, item: str, *, pronouns: bool) -> None:
    if len(exchange.heard.requests) < 2 and item not in exchange.memory.agreed:
        swaps.propose(exchange, item, exchange.memory.request.pieces or exchange.pieces, pronouns=pronouns)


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
        phrases = [" ".join(rests_on_text(exchange, running, item)) for item in items]
        texts = {text.removesuffix("d"): text for text in phrases if text}  # "long sleeve" and "long sleeved" are one
        tell_changes(exchange, running, before, items)
        tell_what_goes_unsaid(exchange, running, items)
        present(exchange, items, found.total - len(items), list(texts.values()))
    elif running.shown and how_many_fit(exchange, replace(running, refused=())):
        if not _mention_the_described(exchange):
            say_that_is_all(exchange, running)
    else:
        offer_nothing(exchange, running, before)
        if running.kind != before.kind and not any(
            exchange.meets(item, running.kind) for item in exchange.memory.in_hand
        ):
            exchange.memory.in_hand = ()  # the talk has moved on from them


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
    line = " ".join(heard.words)
    unread = quoted([f"without {each}" if f"without {each.lower()}" in line else each for each in heard.unread])
    rest = scope.refined(exchange, heard.requests[0])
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
    are_bounds = all(
        " than " in each or "%" in each or "within " in each for each in quoted
    )  # "taller than 2 metres", where heights have no unit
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
