"""Requests with words that the reader made nothing of."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from nlg_refexp.assistant import finding, offers
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.inquiries import PARTS
from nlg_refexp.assistant.intents import filling, other_words, words_after
from nlg_refexp.assistant.memory import Search
from nlg_refexp.assistant.naming import wishes_in
from nlg_refexp.assistant.narrowing import search_for
from nlg_refexp.assistant.products import names_a_product
from nlg_refexp.assistant.refining import constraints_in, is_a_bound, is_a_category, is_an_audience, nouns_among
from nlg_refexp.assistant.remarks import demands_of_any_item
from nlg_refexp.assistant.shortfalls import suggest
from nlg_refexp.assistant.widening import described_words
from nlg_refexp.catalog.published import published_of
from nlg_refexp.english.names import name_word
from nlg_refexp.english.reading.lexicon import KINDS_OF_THING
from nlg_refexp.english.reading.spelling import is_ordinary
from nlg_refexp.english.reading.topics import LOOKS, topics_of
from nlg_refexp.english.words import singular_word
from nlg_refexp.meaning.constraints import Constraint
from nlg_refexp.resolution.results import Request
from nlg_refexp.schema.domain import words_of

_LEAST_LIMIT = 20  # a smaller number is sooner an age, or a count of people


def _only_bounds(exchange: Exchange) -> bool:
    is_bare = not exchange.means("any_thing", "having", "asking_what", "describing")
    return is_bare and bool(exchange.requested) and all(map(is_a_bound, exchange.requested))


def _names_a_kind(exchange: Exchange) -> bool:
    """As "the cheapest veg" does."""
    return any(constraints_in(each.phrase) for each in exchange.heard.references)


def _goes_on_about_it(exchange: Exchange) -> bool:
    """After "do you have laptops?", "a cheaper one" and "the cheapest" are laptops too."""
    heard = exchange.heard
    if any(each.nouns or each.broad_kind for each in heard.requests) or exchange.means(
        "any_kind", "conceding", "suggesting", "turning"
    ):
        return False
    if names_a_product(exchange, exchange.requested):
        return False
    if heard.references and all(each.extreme and len(each.says) == 1 for each in heard.references):
        return not _names_a_kind(exchange)
    goes_on = (
        exchange.means("refining", "more")
        or _only_bounds(exchange)
        or any(each.wants_others for each in heard.requests)
    )
    return goes_on and bool(heard.requests) and not heard.items


def _decline_unread(exchange: Exchange) -> None:
    heard = exchange.heard
    known = [each for each in heard.requests if each.nouns]
    if not known or len(heard.unread) > heard.requests.count(Request()):
        offers.decline_unread(exchange)
        return
    line = " ".join(heard.words)
    # "A dress and a skirt" asks for both, but "a cot for a baby" for no baby.
    if lacking := [word for word in heard.unread if f"for a {word.lower()}" not in line]:
        offers.decline(exchange, offers.quoted(lacking))
    for request in known:
        search_for(exchange, request)


def _is_another_thing(exchange: Exchange, word: str) -> bool:
    """As the "bag" of "laptop bag" is, and the "card" of "Nvidia card" is not."""
    of_columns = {part for phrase in topics_of(exchange.chat.domain).by_phrase for part in phrase.split()}
    is_last = exchange.means("having") and [each for each in exchange.heard.words if each.isalpha()][-1] == word
    is_a_noun = name_word(word) in KINDS_OF_THING or (
        is_last and word.endswith("s") and any(each.nouns for each in exchange.heard.requests)
    )
    return is_a_noun and word not in of_columns


def _is_ruled_out(exchange: Exchange, place: int) -> bool:
    """As the "caffeine" of "tea without caffeine" is, where a column has that name."""
    said = exchange.heard.words
    of_columns = {word for name in exchange.chat.domain.attributes for word in words_of(name).split()}
    return not {"no", "not", "without"}.isdisjoint(said[max(place - 2, 0) : place]) and said[place] in of_columns


def _is_a_limit_or_version(exchange: Exchange, place: int) -> bool:
    said = exchange.heard.words
    is_a_version = place - 1 in exchange.places_read and said[place - 1].isalpha()  # "Windows 11"
    return is_a_version or int(said[place][:9]) >= _LEAST_LIMIT


def _lost_words(exchange: Exchange) -> Iterator[str]:
    """A large number that gave no limit, and a slip of the finger beside a wish, as in "bar stol"."""
    heard, read = exchange.heard, exchange.places_read
    counts, unaccounted = {each.quantity for each in heard.requests}, exchange.words_unaccounted_for
    for place, word in enumerate(heard.words):
        if word.isdecimal():
            is_lost = place not in read and int(word[:9]) not in counts and _is_a_limit_or_version(exchange, place)
        else:
            is_another_thing = _is_another_thing(exchange, word) and not any(counts)
            is_known = (is_ordinary(word) and not is_another_thing) or (word in unaccounted and exchange.sign_of(word))
            is_lost = word in unaccounted and (_is_ruled_out(exchange, place) or (place - 1 in read and not is_known))
        if is_lost:
            yield word


def decline_lost_words(exchange: Exchange) -> bool:
    """A search that passed over them might offer the wrong things."""
    heard = exchange.heard
    if not heard.requests or heard.unread or heard.references or heard.requests[0].is_order:
        return False
    counted = filling("counted_wish", heard.words)
    is_lost = counted and counted["unit"] in exchange.words_unaccounted_for
    if lost := (counted["wish"],) if counted and is_lost else tuple(_lost_words(exchange)):
        exchange.reply.heard = replace(heard, unread=lost)
        offers.decline_unread(exchange)
    return bool(lost)


def _only_described_thing(exchange: Exchange) -> str | None:
    """A pepper whose description speaks of recipes is not "a recipe"."""
    texts, line = described_words(exchange.chat.catalog, exchange.requested), f"{' '.join(exchange.heard.words)} "
    is_all = len(texts) == len(exchange.requested) == 1 and not any(each.broad_kind for each in exchange.heard.requests)
    is_a_noun = is_all and re.search(rf"\b(have|sell) an? {re.escape(texts[0])} (?!one)", line)
    return texts[0] if is_a_noun else None


def _asks_about_a_part(exchange: Exchange) -> bool:
    """As "what about battery life?" does, after another question on the same item."""
    unread = exchange.heard.unread
    is_a_part = len(unread) == 1 and unread[0].lower().split()[0] in PARTS and not exchange.requested
    return is_a_part and exchange.asked.kind == "answered" and exchange.means("aspect")


def decline(exchange: Exchange) -> bool:
    heard, unknown = exchange.heard, exchange.memory.request.unknown
    if (heard.references and exchange.means("about_it")) or (exchange.means("more") and "next" in heard.words):
        return False
    if _asks_about_a_part(exchange):
        exchange.tell(exchange.sentences.cannot_say)
        exchange.note_about(exchange.memory.in_hand)
    elif thing := _only_described_thing(exchange):
        offers.decline_thing(exchange, offers.quoted([thing]))
    elif heard.requests and heard.unread:
        _decline_unread(exchange)
    elif heard.other_matters and exchange.means("having", "wanting"):
        offers.decline(exchange, offers.quoted(heard.other_matters))
    elif unknown and _goes_on_about_it(exchange):
        offers.decline(exchange, unknown)
    else:
        return False
    return True


def _labels(exchange: Exchange, keywords: Sequence[str]) -> tuple[Constraint, ...]:
    """One for each word, or else one for them all, as for "anything water repellent"."""
    published, required = published_of(exchange.chat.catalog), words_after(exchange.heard.words, ("with",))
    found = (exchange.sign_of(word) or (published.described(word) if word in required else None) for word in keywords)
    if len(labels := tuple(filter(None, found))) == len(keywords):
        return labels
    whole = published.described(" ".join(keywords)) if len(keywords) > 1 and exchange.means("any_thing") else None
    return (whole,) if whole else ()


def _labelled(exchange: Exchange, keywords: Sequence[str]) -> Search | None:
    """Among what we were looking at, or else in the whole shop."""
    labels, running = _labels(exchange, keywords), exchange.memory.request
    if not labels:
        return None
    narrowed = replace(running, details=(*running.details, *labels), shown=())
    afresh = Search(details=labels) if all(map(is_an_audience, labels)) else Search(labels)
    if exchange.means("demanding") or (exchange.means("any_of_these") and not running.is_inferred):
        return narrowed
    wishes = [narrowed, afresh] if running.kind or running.details or running.is_on_sale else [afresh]
    if any(map(is_a_category, keywords)):
        wishes.reverse()
    return next((each for each in wishes if finding.find(exchange, each).total), None)


def _is_bare(exchange: Exchange, keywords: Sequence[str]) -> bool:
    """Whether the message has little else."""
    words = [word for word in exchange.heard.words if word.isalnum()]
    return len(words) <= len(keywords) + 2 and not exchange.means("asking_what", "whether")


def _only_narrows(exchange: Exchange, keywords: Sequence[str]) -> bool:
    """As "any for women?" does, which names no other kind of thing."""
    return (
        exchange.means("having", "any_thing")
        and list(words_after(exchange.heard.words, ("for", "in", "by", "from")))[:1] == keywords
    )


def _decline_keywords(exchange: Exchange, keywords: Sequence[str]) -> None:
    """The shop may have the thing, as in "a warm sweater", and say nothing of the rest."""
    *others, noun = keywords
    kind = published_of(exchange.chat.catalog).labelled(noun) if name_word(noun) in KINDS_OF_THING else None
    offers.decline_thing(exchange, offers.quoted([" ".join(keywords)]))
    if kind and others:
        suggest(exchange, Search((kind,)), offers.quoted([" ".join(others)]))


def search_by_values(exchange: Exchange) -> bool:
    """Follow "he wears a large" and "I meant an office chair", in which the reader finds no request."""
    gaps = filling("specifying", exchange.heard.words) or filling("making", exchange.heard.words)
    if not gaps or exchange.heard.references:
        return False
    wishes = wishes_in(exchange, gaps.get("wish") or f"anything by {gaps['maker']}")
    if wishes:
        search_for(exchange, Request(wishes, nouns=nouns_among(exchange.chat.domain, wishes)))
    return bool(wishes)


def _keywords(exchange: Exchange) -> list[str]:
    """What is "for him" is for men only where the shop has such things for men."""
    said = exchange.heard.words
    keywords = other_words(said)
    spoken = [word for word in keywords if word in said]
    return keywords if spoken == keywords or _labelled(exchange, keywords) or not spoken else spoken


def _is_a_bare_plural(exchange: Exchange, keywords: Sequence[str]) -> bool:
    """As "socks?" and "running shorts" are."""
    return [word for word in exchange.heard.words if word.isalnum()] == keywords and singular_word(
        keywords[-1]
    ) != keywords[-1]


def _say_they_are_unknown(exchange: Exchange, keywords: Sequence[str], *, is_asked_for: bool) -> bool:
    is_bare = _is_bare(exchange, keywords)
    if (is_bare and keywords[-1] in LOOKS) or _only_narrows(exchange, keywords):
        offers.decline(exchange, offers.quoted(keywords[-1:]))  # we go on with what we were looking at
    elif (
        is_asked_for or (is_bare and name_word(keywords[-1]) in KINDS_OF_THING) or _is_a_bare_plural(exchange, keywords)
    ):
        _decline_keywords(exchange, keywords)
    else:
        return False
    return True


def search_by_words(exchange: Exchange) -> bool:
    """The reader finds no request in "what fruit do you have?", but each word that matters is a label."""
    heard, keywords = exchange.heard, _keywords(exchange)
    if not keywords or (heard.references and not demands_of_any_item(exchange)) or exchange.means("denial"):
        return False
    is_asked_for = bool(heard.requests) or exchange.means("having", "seeking", "any_thing")
    may_be_a_wish = is_asked_for or _is_bare(exchange, keywords) or exchange.means("wanting", "demanding", "details")
    if wish := may_be_a_wish and _labelled(exchange, keywords):
        offers.offer(exchange, wish)
        return True
    return _say_they_are_unknown(exchange, keywords, is_asked_for=is_asked_for)
