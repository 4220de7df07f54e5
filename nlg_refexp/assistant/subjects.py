"""Telling a question's subject from what it asks, where the reader has run them together."""

from dataclasses import replace

from nlg_refexp.assistant import finding, products, refining
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.memory import Search
from nlg_refexp.assistant.references import judged, pointed_at
from nlg_refexp.assistant.settling import nearest_fitting
from nlg_refexp.resolution.results import Reference, Resolution


def _with_last_word_asked(exchange: Exchange, heard: Resolution, subject: Reference) -> Resolution:
    """The reader takes "the can metal" for one phrase in "is the can metal or plastic?"."""
    *naming, last = refining.constraints_in(subject.phrase)
    nearest = nearest_fitting(exchange, subject, naming, has_noun=True) if naming else ()
    if not nearest:
        return heard
    return judged(replace(heard, requests=(), queried=(last, *heard.queried)), [pointed_at(subject, nearest)])


def _asks_of_the_item_in_hand(exchange: Exchange, heard: Resolution) -> bool:
    """The reader takes "is that an i7?" for a request."""
    is_unnamed = not (heard.references or heard.unread or heard.queried) and len(exchange.memory.in_hand) == 1
    if not (is_unnamed and exchange.means("about_it") and len(heard.requests) == 1):
        return False
    return not heard.requests[0].nouns or heard.words[:2] in (("is", "that"), ("is", "this"))


def _asks_which_of_those_in_hand(exchange: Exchange, heard: Resolution) -> bool:
    """As "which one is cotton?" does, after a comparison or once all that fits has been shown."""
    is_bare = len(heard.requests) == 1 and not (heard.references or heard.unread or heard.requests[0].order)
    if not (
        is_bare and heard.requests[0].constraints and exchange.means("among_shown") and len(exchange.memory.in_hand) > 1
    ):
        return False
    is_all_shown = exchange.means("which_one") and not finding.find(exchange, exchange.memory.request).total
    return is_all_shown or "compare" in exchange.asked.inquiry.intents


def _with_a_maker_as_subject(exchange: Exchange, heard: Resolution) -> Resolution:
    """The reader takes "the Dior" for a request until such an item has come up, but "is the Dior on sale?" is none."""
    is_asked_about = (
        exchange.means("compare", "about_it", "tell_me", "asking_where")
        or (bool(heard.topics) and exchange.means("asking_what"))
        or (exchange.means("follow_up") and exchange.asked.kind == "answered")
    )
    if not is_asked_about or len(heard.requests) != 1 or heard.unread or heard.queried:
        return heard
    wishes, first = heard.requests[0].constraints, min(exchange.places_read, default=0)
    is_named = heard.words[first - 1] == "the" and (
        products.names_a_product(exchange, wishes) or exchange.means("asking_where")
    )
    if not is_named or any(each.says for each in heard.references):
        return heard
    found = finding.find(exchange, Search(details=wishes), exchange.offer_limit)
    if not 0 < found.total <= exchange.offer_limit:
        return heard
    says = tuple(products.attributes_in(wishes))
    subject = Reference(
        " ".join(heard.words[first - 1 : first + 1]), "unmatched", (), (), (), says, "definite", "other"
    )
    subject = pointed_at(subject._replace(move="question"), found.items, are_all_meant=True)
    return judged(replace(heard, requests=(), constraints=[]), [*heard.references, subject])


def _as_one_question(exchange: Exchange, heard: Resolution) -> Resolution:
    """All that follows the item is asked of it: "is it available in green, size L?"."""
    if not exchange.means("whether") or len(heard.references) != 1 or heard.unread:
        return heard
    [subject] = heard.references
    own = refining.constraints_in(subject.phrase)
    if heard.queried and len(heard.requests) == 1 and set(heard.requests[0].nouns) <= set(own):
        more = [each for each in heard.requests[0].constraints if each not in own]
        return replace(heard, requests=(), queried=tuple(dict.fromkeys([*heard.queried, *more])))
    is_one_of_two = exchange.means("either") and f"{subject.text.split()[-1].lower()} or" in " ".join(heard.words)
    return (
        _with_last_word_asked(exchange, heard, subject)
        if own and (subject.status == "unmatched" or is_one_of_two or exchange.is_all_one_phrase)
        else heard
    )


def as_a_question(exchange: Exchange, heard: Resolution) -> Resolution:
    heard = _with_a_maker_as_subject(exchange, heard)
    if _asks_of_the_item_in_hand(exchange, heard) or _asks_which_of_those_in_hand(exchange, heard):
        return replace(heard, requests=(), queried=heard.requests[0].constraints)
    return _as_one_question(exchange, heard)
