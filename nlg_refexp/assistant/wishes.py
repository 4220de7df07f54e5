"""Telling the shopper which wishes a search goes by."""

from collections.abc import Iterable, Sequence

from nlg_refexp.assistant import refining
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.finding import fits
from nlg_refexp.assistant.memory import Search
from nlg_refexp.assistant.products import names_a_product
from nlg_refexp.assistant.widening import described_words
from nlg_refexp.english import words
from nlg_refexp.english.reading.topics import topics_of
from nlg_refexp.english.wording.values import bare
from nlg_refexp.meaning.constraints import AllOf, AnyOf, Compare, Constraint, HasWords, Is, Not, attributes_of

_MOST_ALTERNATIVES = 3
_ORDERS = {"<": "under", "<=": "up to", ">": "over", ">=": "at least"}


def _spelled(exchange: Exchange, wish: Constraint) -> str:
    """A wish as the shopper might have put it."""
    attributes = exchange.chat.domain.attributes
    match wish:
        case Not(denied):
            return _spelled_denial(exchange, denied)
        case AnyOf((HasWords(attribute, text), *_)) if attribute in exchange.chat.domain.published("text"):
            return text  # the rest are other ways to say it
        case AnyOf(options):
            texts = {words.singular(text): text for text in (_spelled(exchange, each) for each in options)}
            return words.join(list(texts.values()), "or") if 0 < len(texts) <= _MOST_ALTERNATIVES else ""
        case Compare():
            return _spelled_limit(exchange, wish)
        case AllOf((Compare() as low, Compare() as high)):
            return _spelled_limit(exchange, low, high)
        case AllOf(parts):
            return words.join([_spelled(exchange, each) for each in parts if not isinstance(each, Not)])
        case Is(attribute, bool() as holds):
            return f"{'' if holds else 'no '}{exchange.label(attribute)}"
        case Is(attribute, value):
            return bare(attributes[attribute], value)
    return wish.words


def _spelled_limit(exchange: Exchange, limit: Compare, upper: Compare | None = None) -> str:
    domain, label = exchange.chat.domain, exchange.label(limit.attribute)
    if limit.attribute not in domain.answerable:  # after "lighter", the bound is an item's withheld value
        return f"a limit on {label}"
    attribute = domain.attributes[limit.attribute]
    if upper:
        return f"{label} {bare(attribute, limit.bound)} to {bare(attribute, upper.bound)}"
    return f"{label} {_ORDERS[limit.order]} {bare(attribute, limit.bound)}"


def _spelled_denial(exchange: Exchange, denied: Constraint) -> str:
    is_had = (exchange.chat.domain.attributes[attributes_of(denied)[0]].after or "").startswith("with ")
    inner = _spelled(exchange, denied)
    return inner and f"{'without' if is_had else 'not'} {inner}"


def spelled(exchange: Exchange, wishes: Iterable[Constraint]) -> list[str]:
    """Each in quotation marks, apart from any that has too many alternatives."""
    texts = {text.lower(): text for text in (_spelled(exchange, each) for each in wishes)}
    return [f'"{text}"' for text in texts.values() if text]


def _may_start_afresh(exchange: Exchange) -> bool:
    """Whether the message names a kind or a maker, and so might have been meant by itself."""
    heard, domain = exchange.heard, exchange.chat.domain
    said = list(exchange.requested)
    said += [each for reference in heard.references for each in refining.constraints_in(reference.phrase)]
    asked = [each for each in said if not isinstance(each, Not)]
    is_named = any(refining.is_a_noun(domain, each) and refining.is_goods(domain, each) for each in asked)
    is_of_a_maker = names_a_product(exchange, [each for each in asked if isinstance(each, Is)])
    return (is_named or is_of_a_maker or any(each.broad_kind for each in heard.requests)) and not exchange.means(
        "refining"
    )


def _kept(exchange: Exchange, running: Search, before: Search) -> list[str]:
    """A wish that rests on descriptions is told of anyway."""
    said = exchange.requested
    kept = [each for each in running.details if each in before.details and each not in said]
    texts = spelled(exchange, (each for each in kept if not described_words(exchange.chat.catalog, [each])))
    return [*texts, exchange.sentences.sale_label] if running.is_on_sale and not exchange.means("sale") else texts


def _fit(exchange: Exchange, wish: Constraint, items: Sequence[str]) -> list[bool]:
    return [fits(exchange, Search(details=(wish,)), item) for item in items]


def _unmet(exchange: Exchange, wishes: Iterable[Constraint], items: Sequence[str]) -> list[Constraint]:
    return [each for each in wishes if not all(_fit(exchange, each, items))]


def _dropped(exchange: Exchange, running: Search, before: Search, items: Sequence[str]) -> list[Constraint]:
    """The earlier wishes that no new one has replaced, and that one of the items doesn't meet."""
    kept = refining.without(before, exchange.heard.waived).details
    replaces = refining.replaces if exchange.means("as_well") else refining.contradicts  # "and for cats?"
    unreplaced = (old for old in kept if not any(new == old or replaces(new, old) for new in running.details))
    return _unmet(exchange, unreplaced, items)


def _still_matters(exchange: Exchange, wish: Constraint, items: Sequence[str]) -> bool:
    """Who is allergic to wool still is, whatever they ask for next."""
    if refining.is_an_audience(wish):
        return True
    if not isinstance(wish, Not) or refining.is_a_noun(exchange.chat.domain, wish):
        return False
    return any(_fit(exchange, wish.denied, items))


def _expects_them_to_go(exchange: Exchange, running: Search, before: Search) -> bool:
    """As someone does who asks for another kind of thing, or about the whole shop."""
    if running.kind and running.kind == before.kind and exchange.means("whole_range"):
        return False
    is_new_thing = running.kind != before.kind and any(
        refining.is_goods(exchange.chat.domain, each) for each in running.kind
    )
    is_bare = not (
        exchange.requested
        or (exchange.means("wanting") and not exchange.means("describing") and exchange.words_unaccounted_for)
    )
    return is_new_thing or is_bare or exchange.means("whole_range", "sale")


def _let_go(exchange: Exchange, running: Search, before: Search, items: Sequence[str]) -> list[str]:
    if before.is_inferred or exchange.means("any_color", "moving_on"):
        return []
    gone = _dropped(exchange, running, before, items)
    if _expects_them_to_go(exchange, running, before):
        return spelled(exchange, (each for each in gone if _still_matters(exchange, each, items)))
    texts = spelled(exchange, [*(() if running.kind == before.kind else _unmet(exchange, before.kind, items)), *gone])
    return [*texts, exchange.sentences.sale_label] if before.is_on_sale and not running.is_on_sale else texts


def tell_what_goes_unsaid(exchange: Exchange, running: Search, items: Sequence[str]) -> None:
    """An item that lists no features is offered as being "without doors", though the shop doesn't say that."""
    features = topics_of(exchange.chat.domain).by_concept["features"]
    denied = [each.denied for each in running.details if isinstance(each, Not) and attributes_of(each)[0] in features]
    if denied and not all(exchange.known(item, features) for item in items):
        exchange.say(exchange.sentences.going_by_silence, words=words.join(spelled(exchange, denied), "or"))


def tell_changes(exchange: Exchange, running: Search, before: Search, items: Sequence[str]) -> None:
    """Name the earlier wishes that were kept, or let go, where the shopper may not expect that."""
    if kept := _may_start_afresh(exchange) and _kept(exchange, running, before):
        exchange.say(exchange.sentences.still_going_by, words=words.join(kept))
    if gone := _let_go(exchange, running, before, items):
        exchange.say(exchange.sentences.left_out, words=words.join(gone))
