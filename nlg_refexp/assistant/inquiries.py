"""Deciding whether a message asks about items, and which."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from nlg_refexp.assistant import answers, finding, offers, orders, products, refining
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import filling, other_words
from nlg_refexp.assistant.memory import Inquiry, Pending, Search
from nlg_refexp.assistant.naming import PRONOUNS
from nlg_refexp.assistant.references import is_undetermined, the_two
from nlg_refexp.assistant.wishes import spelled
from nlg_refexp.catalog.published import published_of
from nlg_refexp.english import words
from nlg_refexp.english.names import name_word
from nlg_refexp.english.reading.lexicon import KINDS_OF_THING
from nlg_refexp.english.reading.topics import topics_of
from nlg_refexp.meaning.phrase import Variant
from nlg_refexp.resolution.outcomes import MOST_CANDIDATES
from nlg_refexp.resolution.results import Reference
from nlg_refexp.schema.domain import words_of

_SPECIFIC = ("compare", "stock", "sale", "material", "dimensions")  # these are questions with no item named, too
_INQUIRIES = (*_SPECIFIC, "details", "choices", "which", "color", "either")
PARTS = ("battery", "keyboard", "camera", "frame", "cover", "case", "lens", "strap", "door", "drawer", "shelf", "top")
_LONGEST_ECHO = 5  # words
_NAMING = ("head", "name", "count")
_MOST_ANSWERED = 5  # products; of more, we ask which is meant


def _subjects(exchange: Exchange) -> Sequence[Reference]:
    """In "is it real leather?" and "does it come with a mattress?", only the first phrase is asked about."""
    references = [each for each in exchange.heard.references if each.stance != "refused"] or [
        *exchange.heard.references
    ]
    is_followed = exchange.heard.unread or all(map(is_undetermined, references[1:]))
    is_predicate = exchange.means("including", "suiting") or (
        exchange.means("about_it") and is_followed and not exchange.means("compare")
    )
    return references[:1] if is_predicate else references


def _claim(exchange: Exchange) -> str:
    """What a yes-or-no question asks, in words that the reader has made nothing of."""
    if not exchange.means("whether", "what_it_has") or exchange.means("denial"):
        return ""
    # The reader takes "it in the dishwasher" for one phrase, like "it in blue".
    named = [each.text for each in _subjects(exchange) if not (each.phrase and isinstance(each.phrase.pick, Variant))]
    return " ".join(other_words(exchange.heard.words, named)) or ("real" if exchange.means("doubting") else "")


def _flags_named(exchange: Exchange) -> tuple[str, ...]:
    """A question that ends in "online" is about a column such as `sellable_online`."""
    domain, said = exchange.chat.domain, exchange.heard.words
    flags = [name for name in domain.published("value") if domain.attributes[name].role == "flag"]
    return tuple(name for name in flags if exchange.means("question", "whether") and words_of(name).split()[-1] in said)


def _topics(exchange: Exchange) -> tuple[str, ...]:
    """With no attribute named, "which is the cheapest?" asks for what makes it so."""
    heard, attributes = exchange.heard, exchange.chat.domain.attributes
    if exchange.means("how_much_of"):  # "how much storage?" asks for no price
        return tuple(name for name in heard.topics if attributes[name].role != "money")
    if heard.topics or not exchange.means("which", "comparative"):
        return heard.topics or _flags_named(exchange)
    if compared := tuple(each.extreme.attribute for each in heard.references if each.extreme):
        return compared
    said = (name for reference in heard.references for name in reference.says)
    return tuple(name for name in said if attributes[name].role not in _NAMING) if exchange.means("which") else ()


def inquiry_in(exchange: Exchange) -> Inquiry:
    prices = exchange.chat.domain.with_role("money")[:1]
    topics, queried = prices if exchange.means("why_that_price") else _topics(exchange), exchange.heard.queried
    is_open = exchange.means("asking_what") and not exchange.means("among_shown")  # it asks for no yes or no
    if queried and (is_open or exchange.means("comparative")):  # nor is a thing "cheaper" than itself
        topics, queried = topics or tuple(products.attributes_in(queried)), ()
    intents = tuple(name for name in _INQUIRIES if exchange.means(name))
    if topics or queried:
        return Inquiry(topics, queried, intents, bool(exchange.heard.unread_queries))
    if exchange.asked.kind == "answered" and exchange.means("follow_up"):
        return exchange.asked.inquiry  # "and the other one?"
    if exchange.means("what_size"):  # in a shop with no sizes
        return Inquiry(intents=("dimensions",))
    return Inquiry(intents=intents, has_unread=bool(exchange.heard.unread_queries), claim=_claim(exchange))


def _are_few(exchange: Exchange, items: Sequence[str]) -> bool:
    return 0 < len(products.by_product(exchange, items)) <= _MOST_ANSWERED


def _asks_for_the_range(exchange: Exchange, inquiry: Inquiry) -> bool:
    """As "what colors do you have?" does, unless one product is in hand."""
    in_hand = exchange.memory.in_hand
    has_variants = in_hand and products.variants(exchange, in_hand[0], inquiry.topics) and not exchange.means("having")
    is_a_flag = any(exchange.chat.domain.attributes[name].role == "flag" for name in inquiry.topics[:1])
    is_of_products = (in_hand and is_a_flag) or has_variants or products.has_variants(exchange, in_hand, inquiry.topics)
    return bool(inquiry.topics) and exchange.means("choices") and not is_of_products


def _unnamed_items(exchange: Exchange) -> Sequence[str]:
    """A comparison, and "which ...?", are of more than the one item in hand."""
    in_hand, shown = exchange.memory.in_hand, exchange.memory.request.shown[-exchange.offer_limit :]
    is_of_two = exchange.means("compare") or (exchange.means("which") and len(shown) < 2)
    if len(in_hand) == 1 and is_of_two and (pair := the_two(exchange)):
        return pair
    return shown if exchange.means("among_shown") and len(in_hand) == 1 and in_hand[0] in shown else in_hand


def _answer_unnamed(exchange: Exchange, inquiry: Inquiry) -> None:
    """No words name the items, so they are those of our last reply."""
    in_hand = exchange.memory.in_hand = exchange.memory.in_hand or exchange.asked.among
    if _asks_for_the_range(exchange, inquiry):
        among = Search() if exchange.means("whole_range") else exchange.memory.request
        answers.list_choices(exchange, refining.without(among, inquiry.topics), inquiry.topics[0])
    elif exchange.means("how_many") and not inquiry.topics and (len(in_hand) != 1 or exchange.means("how_many_fit")):
        exchange.say(exchange.sentences.in_all, count=finding.how_many_fit(exchange, exchange.memory.request))
    elif in_hand:
        answers.answer(exchange, _unnamed_items(exchange), inquiry)
    elif inquiry.topics and set(inquiry.topics).isdisjoint(exchange.chat.domain.answerable):
        exchange.tell(exchange.sentences.cannot_say)
    else:
        exchange.ask_which(Pending("inquiry", inquiry=inquiry))


def _things_we_lack(exchange: Exchange) -> list[str]:
    """In "how heavy is the pan?", the pan is not the item in hand."""
    said, published = exchange.heard.words, published_of(exchange.chat.catalog)
    nouns = [noun for article, noun in pairwise(said) if article == "the" and name_word(noun) in KINDS_OF_THING]
    return [noun for noun in nouns[-1:] if noun not in PARTS and not published.labelled(noun)]


def _spoken_of(exchange: Exchange) -> list[str]:
    """Where it is unclear which of a few is meant, an answer for each costs less than a question."""
    heard, subjects = exchange.heard, _subjects(exchange)
    if exchange.means("suiting") and not PRONOUNS.isdisjoint(heard.words) and exchange.memory.in_hand:
        return list(exchange.memory.in_hand)  # "can I make juice with it?"
    named = [each.items or each.candidates for each in subjects]
    if (heard.items and len(subjects) == len(heard.references)) or not all(named):
        return list(heard.items)
    return list(dict.fromkeys(item for items in named for item in items))


def _whole_product(exchange: Exchange, items: list[str]) -> list[str]:
    """To "tell me about the Alder" takes all its sizes and colors, and not just those that we have shown."""
    wishes = [refining.constraints_in(each.phrase) for each in exchange.heard.references]
    is_one_product = len(items) > 1 and len(wishes) == 1 and len(products.by_product(exchange, items)) == 1
    if not (exchange.means("details") and is_one_product and products.names_a_product(exchange, wishes[0])):
        return items
    every = finding.find(exchange, Search(wishes[0]), MOST_CANDIDATES).items
    return every if len(products.by_product(exchange, every)) == 1 else items


def _spoken_of_before(exchange: Exchange, items: Sequence[str]) -> Sequence[str]:
    shown = exchange.memory.request.shown[-exchange.offer_limit :]
    return shown if len(shown) > 1 or len(items) > 1 else exchange.memory.before[: exchange.offer_limit]


def _do_the_sum(exchange: Exchange, items: Sequence[str], inquiry: Inquiry) -> None:
    are_known = all(each.items for each in exchange.heard.references)
    if are_known and exchange.means("together") and exchange.chat.domain.by_role.get("money") in inquiry.topics:
        orders.quote_together(exchange, dict.fromkeys(items, 1))
    elif len(items) == 2 and exchange.means("price_gap"):
        orders.tell_difference(exchange, *items)


def _answer_named(exchange: Exchange, inquiry: Inquiry) -> None:
    items, in_hand = _whole_product(exchange, _spoken_of(exchange)), exchange.memory.in_hand
    is_one = len(items) == 1 or (len(products.by_product(exchange, items)) == 1 and not set(items) <= set(in_hand))
    if is_one and not inquiry.queried and exchange.means("compare", "comparative"):  # "is the lamp cheaper?"
        others = _spoken_of_before(exchange, items) if set(in_hand) <= set(items) else in_hand
        together = list(dict.fromkeys([*items, *others]))
        answers.answer(exchange, together, replace(inquiry, intents=(*inquiry.intents, "details")))
        if exchange.means("comparative"):
            exchange.beside = tuple(together[len(items) :])
    elif _are_few(exchange, items):
        answers.answer(exchange, items, inquiry)
        _do_the_sum(exchange, items, inquiry)
    elif items and exchange.means("which"):  # "which is the cheapest?" of many that cost the same
        offers.present(exchange, items[: exchange.offer_limit], max(len(items) - exchange.offer_limit, 0))
    else:
        exchange.ask_which(Pending("inquiry", inquiry=inquiry), exchange.heard.items)


def _measures_a_part(exchange: Exchange) -> bool:
    """In "how big is the SSD?", the size is not the item's own."""
    gaps = filling("measuring", exchange.heard.words)
    return gaps is not None and gaps["part"] not in topics_of(exchange.chat.domain).by_phrase


def _prices_something_else(exchange: Exchange, inquiry: Inquiry) -> bool:
    """As "how much is assembly?" does."""
    gaps = filling("pricing", exchange.heard.words)
    return bool(gaps and inquiry.topics and other_words(gaps["thing"].split()) and not exchange.heard.queried)


def _asks_for_other_things(exchange: Exchange) -> bool:
    """As "any decor that ships today?" does, with a wok in hand."""
    in_hand = exchange.memory.in_hand
    signs = filter(None, map(exchange.sign_of, exchange.words_unaccounted_for if exchange.means("having") else ()))
    return bool(in_hand) and exchange.fall_short_of(in_hand, signs)


def _take_unnamed(exchange: Exchange, inquiry: Inquiry, *, is_specific: bool) -> bool:
    is_of_those_in_hand = exchange.means("aspect", "included", "what_it_has") or (
        inquiry.claim and exchange.means("among_shown")
    )
    if not (
        is_specific
        or exchange.means("more_details", "how_many_fit")
        or (is_of_those_in_hand and exchange.memory.in_hand)
    ):
        return False
    if _measures_a_part(exchange) or _asks_for_other_things(exchange) or _prices_something_else(exchange, inquiry):
        exchange.tell(exchange.sentences.cannot_say)
    elif lacking := _things_we_lack(exchange):
        offers.decline(exchange, offers.quoted(lacking))
    else:
        _answer_unnamed(exchange, inquiry)
    return True


def _is_an_echo(exchange: Exchange, inquiry: Inquiry) -> bool:
    """As "and the lamp?" is, which asks nothing in particular."""
    said, phrases = exchange.heard.words, [each.text for each in exchange.heard.references]
    return (
        inquiry == Inquiry()
        and not exchange.means("whether", "asking_what")
        and len(said) <= _LONGEST_ECHO
        and not other_words(said, phrases)
    )


def _own_up(exchange: Exchange) -> None:
    """Of "how much for the couch and a few pillows?", we may have answered only for the couch."""
    named = [each.nouns for each in exchange.heard.requests if each.nouns and "and" in exchange.heard.words]
    left = [
        nouns[-1]
        for nouns in named
        if not any(finding.fits(exchange, Search(details=nouns), item) for item in exchange.reply.about)
    ]
    if not exchange.reply.asks and (unanswered := spelled(exchange, left)):
        exchange.say(exchange.sentences.not_answered, words=words.join(unanswered))


def take_question(exchange: Exchange) -> bool:
    """Returns whether the message was a question about items."""
    heard, inquiry = exchange.heard, inquiry_in(exchange)
    is_specific = bool(inquiry.topics or inquiry.queried) or exchange.means(*_SPECIFIC)
    if (not heard.references and not heard.items) or exchange.means("how_many_fit"):
        return _take_unnamed(exchange, inquiry, is_specific=is_specific)
    is_question = exchange.means("details", "having", "suiting") or "question" in [
        each.move for each in heard.references
    ]
    if not (is_specific or is_question) or (heard.rejected and not (heard.items or heard.topics)):
        return False
    _answer_named(exchange, Inquiry(intents=("details",)) if _is_an_echo(exchange, inquiry) else inquiry)
    _own_up(exchange)
    return True
