"""Requests as a shop takes them, where the reader had too little to go by."""

from collections.abc import Iterator
from dataclasses import replace

from nlg_refexp.assistant import refining
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import count_in, filling, words_after
from nlg_refexp.assistant.listing import entry_in
from nlg_refexp.assistant.naming import wishes_in
from nlg_refexp.assistant.products import attributes_in, name_in_hand, variants_in_hand
from nlg_refexp.assistant.recovering import with_words_recovered
from nlg_refexp.catalog.published import published_of
from nlg_refexp.english.reading.data import SYNONYMS
from nlg_refexp.english.reading.topics import topics_of
from nlg_refexp.meaning.constraints import Compare, Constraint, HasWords, Is, Not, any_of, attributes_of
from nlg_refexp.meaning.phrase import Extreme
from nlg_refexp.meaning.values import Measure, Money
from nlg_refexp.resolution.results import Request, Resolution

_BROAD_WORDS = frozenset(SYNONYMS["departments"])


def _other_meanings(exchange: Exchange, amount: float) -> Iterator[Constraint]:
    last = next(reversed(exchange.memory.request.details), None)
    if isinstance(last, Is) and isinstance(last.value, Measure):  # after nothing had 64 GB
        yield replace(last, value=replace(last.value, amount=amount))
    if isinstance(last, Compare) and isinstance(last.bound, Measure | Money) and exchange.asked.kind == "relax":
        yield replace(last, bound=replace(last.bound, amount=amount))
    for values in map(exchange.values, variants_in_hand(exchange)):  # a frame of 54 cm
        yield from (
            Is(name, each)
            for name, each in values.items()
            if isinstance(each, Measure) and each.amount == amount and name in exchange.chat.domain.sayable
        )
    if sign := exchange.sign_of(f"{amount:g}"):  # a GTX 1080
        yield sign


def _in_the_column_named(exchange: Exchange, attribute: str, text: str) -> Constraint | None:
    """An "Intel processor" is no Intel graphics card."""
    following = words_after(exchange.heard.words, (text.lower(),))[:1]
    named = topics_of(exchange.chat.domain).by_phrase.get(following[0], ()) if following else ()
    meant = (HasWords(name, text) for name in named if attribute not in named and name in exchange.chat.domain.sayable)
    return next((each for each in meant if exchange.chat.catalog.matching([each])), None)


def _with(request: Request, wish: Constraint, *, in_place_of: Constraint) -> Request:
    constraints = tuple(wish if each == in_place_of else each for each in request.constraints)
    return request._replace(constraints=constraints, nouns=tuple(each for each in request.nouns if each != in_place_of))


def _with_one_kind(exchange: Exchange, request: Request) -> Request:
    """Of a "bed with mattress" and "cabinet handles", one noun is the kind and the other only describes it."""
    head = exchange.chat.domain.by_role.get("head")
    kinds = [each for each in request.constraints if isinstance(each, Is) and each.attribute == head]
    if len(kinds) + bool(request.broad_kind) != 2 or exchange.chat.catalog.matching(
        [*kinds, *filter(None, [request.broad_kind])]
    ):
        return request
    other = kinds[-1] if "with" in exchange.heard.words or request.broad_kind else kinds[0]
    return _with(request, exchange.with_words(str(other.value)), in_place_of=other)


def _with_the_right_yardstick(exchange: Exchange, request: Request) -> Request:
    """After a jacket and then a bag, "a cheaper jacket" is cheaper than the jacket."""
    memory, bounds = exchange.memory, [each for each in request.constraints if isinstance(each, Compare)]
    if not (exchange.means("relative") and request.nouns and len(bounds) == 1) or exchange.gives_a_yardstick:
        return request
    if exchange.means("too_dear"):  # the thing in hand is, and no other
        return request
    [bound], near = bounds, (*memory.in_hand, *memory.before, *memory.agreed)
    alike = [item for item in near if exchange.meets(item, request.nouns) and bound.attribute in exchange.values(item)]
    values = [exchange.values(item)[bound.attribute] for item in alike]
    if not values or bound.bound in values or isinstance(values[0], tuple):
        return request
    return _with(request, replace(bound, bound=values[0]), in_place_of=bound)


def _without_a_strange_yardstick(exchange: Exchange, request: Request) -> Request:
    """While we look for cans, "a cheaper one" is not cheaper than the wheelbarrow before."""
    kind, in_hand = exchange.memory.request.kind, exchange.memory.in_hand
    is_bare = exchange.means("relative") and not (request.nouns or request.broad_kind or exchange.gives_a_yardstick)
    match request.constraints:
        case (Compare(attribute, order, _),) if is_bare and kind and exchange.asked.kind == "relax" and not in_hand:
            if not any(exchange.meets(item, kind) for item in exchange.memory.before):
                return request._replace(constraints=(), order=Extreme(attribute, "less" if "<" in order else "more"))
    return request


def _with_what_was_asked(exchange: Exchange, request: Request) -> Request:
    """After "does it have a touchscreen?", follow "show me ones that do"."""
    asked = exchange.asked.inquiry.queried if exchange.means("like_that") else ()
    return request._replace(constraints=(*request.constraints, *asked))


def _with_more_of_it(exchange: Exchange, request: Request) -> Request:
    """After "how much RAM?", follow "is there one with more?"."""
    in_hand, topics = exchange.memory.in_hand, exchange.asked.inquiry.topics
    if not (exchange.means("with_more") and len(in_hand) == 1 and (known := exchange.known(in_hand[0], topics))):
        return request
    value = exchange.values(in_hand[0])[known[0]]
    if not isinstance(value, Measure | int | float):
        return request
    bound = Compare(known[0], "<" if "less" in exchange.heard.words else ">", value)
    return request._replace(constraints=(*request.constraints, bound), wants_others=False)


def _with_room_for_the_party(exchange: Exchange, request: Request) -> Request:
    """A "family of five" needs a tent that sleeps five."""
    gaps, domain = filling("party", exchange.heard.words), exchange.chat.domain
    capacities = [name for name in topics_of(domain).by_concept["capacity"] if name in domain.sayable]
    if not (gaps and capacities and request.nouns) or capacities[0] in attributes_in(request.constraints):
        return request
    room = Compare(capacities[0], ">=", count_in(gaps["size"].split()) or 1)
    is_told = exchange.chat.catalog.matching([*request.nouns, replace(room, bound=1)])
    return request._replace(constraints=(*request.constraints, room)) if is_told else request


def _with_the_same_name(exchange: Exchange, request: Request) -> Request:
    """Follow "do you have it as a rocking chair?"."""
    name = name_in_hand(exchange) if request.nouns and exchange.means("in_another_form") else None
    return request._replace(constraints=(*request.constraints, name)) if name else request


def _with_another_value(exchange: Exchange, request: Request) -> Request:
    """Follow "from another brand"."""
    in_hand = exchange.memory.in_hand if exchange.means("other_value") else ()
    had = dict.fromkeys(
        Not(Is(name, exchange.values(item)[name]))
        for item in in_hand
        for name in exchange.known(item, exchange.heard.topics)
    )
    return request._replace(constraints=(*request.constraints, *had))


def _with_its_noun(exchange: Exchange, request: Request) -> Request:
    """In "and a footstool", a word that only some kinds have in them is the noun all the same."""
    is_bare = len(request.constraints) == 1 and not (
        request.nouns or request.broad_kind or exchange.means("refining", "version")
    )
    is_a_noun = (
        is_bare
        and refining.is_a_kind_of_thing(request.constraints[0])
        and refining.is_a_noun(exchange.chat.domain, request.constraints[0])
    )
    return request._replace(nouns=request.constraints) if is_a_noun and "with" not in exchange.heard.words else request


def _with_some_value(exchange: Exchange, request: Request) -> Request:
    """A laptop "with an operating system" is not one whose value for that is "No OS"."""
    gaps, catalog = filling("equipped", exchange.heard.words), exchange.chat.catalog
    by_phrase = topics_of(catalog.domain).by_phrase
    named = (by_phrase.get(gaps["part"], ()) or by_phrase.get(gaps["part"].split()[0], ())) if gaps else ()
    values = (Is(name, value) for name in named if name in catalog.domain.sayable for value in catalog.values_of(name))
    lacking = [Not(each) for each in values if str(each.value).lower().partition(" ")[0] in ("no", "none")]
    return request._replace(constraints=(*request.constraints, *lacking))


def _as_pieces(exchange: Exchange, request: Request) -> Request:
    """Who needs "6 chairs" asks for no table with six chairs, unless they were looking for one with four."""
    sought = attributes_in(exchange.memory.request.details)
    match request.constraints:
        case (Is(attribute, str() as counted), *rest) if not (
            request.nouns or request.broad_kind or "with" in exchange.heard.words or attribute in sought
        ):
            noun, pieces = entry_in(counted)
            if pieces and (nouns := wishes_in(exchange, noun)):
                return request._replace(constraints=(*nouns, *rest), nouns=nouns, quantity=pieces)
    return request


def _as_meant(exchange: Exchange, wish: Constraint) -> Constraint:
    match wish:
        case Is(_, str() as kind, True) if (
            kind in _BROAD_WORDS and exchange.memory.in_hand
        ):  # a beanie, not any accessory
            return next(iter(refining.kind_of(exchange.chat.domain, exchange.values(exchange.memory.in_hand[0]))), wish)
        case HasWords(attribute, text):
            return _in_the_column_named(exchange, attribute, text) or wish
    return wish


def _with_price_as_meant(exchange: Exchange, request: Request) -> Request:
    """The reader takes a bare amount for an exact price. If nothing costs that, it is another value, or a budget."""

    def meant(wish: Constraint) -> Constraint:
        if not (isinstance(wish, Is) and isinstance(wish.value, Money)):
            return wish
        others = () if wish.value.currency else _other_meanings(exchange, wish.value.amount)
        return next(iter(others), Compare(wish.attribute, "<=", wish.value))

    constraints = tuple(map(meant, request.constraints))
    is_unchanged = constraints == request.constraints or exchange.chat.catalog.matching(request.constraints)
    return request if is_unchanged else request._replace(constraints=constraints)


def _with_rivals_as_options(exchange: Exchange, request: Request) -> Request:
    """No item has two graphics cards, so "an MX150 or 1060" asks for either."""
    rivals = request.constraints[-2:]
    are_rivals = (
        len(rivals) == 2
        and attributes_of(rivals[0]) == attributes_of(rivals[1])
        and not any(map(refining.is_a_bound, rivals))
    )
    if "or" not in exchange.heard.words or not are_rivals or exchange.chat.catalog.matching(rivals):
        return request
    return request._replace(constraints=(*request.constraints[:-2], any_of(list(rivals))))


def _with_the_department(exchange: Exchange, request: Request) -> Request:
    """All that the shop files under "clothing" is clothing."""
    published = published_of(exchange.chat.catalog)
    labels = [label for word in _BROAD_WORDS.intersection(exchange.heard.words) if (label := published.labelled(word))]
    return request._replace(broad_kind=any_of([request.broad_kind, *labels])) if request.broad_kind else request


def _mended(exchange: Exchange, request: Request) -> Request:
    request = request._replace(constraints=tuple(_as_meant(exchange, wish) for wish in request.constraints))
    is_answer = exchange.means("bare_count") and exchange.asked.kind in ("count", "quote", "take", "ordered", "order")
    if not (is_answer or exchange.means("recount", "recount_it", "quote")):  # in which a number counts pieces
        request = _with_price_as_meant(exchange, request)
    for mend in (
        _with_its_noun,
        _with_some_value,
        _with_the_right_yardstick,
        _without_a_strange_yardstick,
        _with_what_was_asked,
        _with_more_of_it,
        _with_room_for_the_party,
        _with_the_same_name,
        _with_another_value,
        _as_pieces,
        _with_one_kind,
        _with_rivals_as_options,
        _with_the_department,
    ):
        request = mend(exchange, request)
    return request


def with_requests_mended(exchange: Exchange, heard: Resolution) -> Resolution:
    heard = with_words_recovered(exchange, heard)
    queried = tuple(_as_meant(exchange, each) if isinstance(each, HasWords) else each for each in heard.queried)
    return replace(heard, requests=tuple(_mended(exchange, each) for each in heard.requests), queried=queried)
