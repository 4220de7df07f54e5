"""A message as a shop takes it: which of its phrases pick items, and which ask for some."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from nlg_refexp.assistant import finding, products, refining
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import count_in
from nlg_refexp.assistant.memory import Search
from nlg_refexp.assistant.mending import with_requests_mended
from nlg_refexp.assistant.references import (
    by_words,
    is_undetermined,
    judged,
    names_a_noun,
    plain_constraints,
    pointed_at,
)
from nlg_refexp.assistant.settling import nearest_fitting, settled_reference
from nlg_refexp.assistant.subjects import as_a_question
from nlg_refexp.meaning.constraints import Compare, Is, all_of, any_of, negated
from nlg_refexp.meaning.values import Money
from nlg_refexp.resolution.results import Reference, Request, Resolution


def _as_reference(exchange: Exchange, request: Request, like: Reference) -> Reference | None:
    """Values alone pick an item, if they answer our question or an order points back at them."""
    is_exact = not any(map(refining.is_a_bound, request.constraints)) or like.move == "commit"
    if not (request.constraints and is_exact) or request.order or request.wants_others or request.without:
        return None
    nearest = nearest_fitting(exchange, like, list(request.constraints), has_noun=False)
    says = tuple(products.attributes_in(request.constraints))
    return pointed_at(like._replace(says=says, pieces=like.pieces or request.quantity), nearest) if nearest else None


def _points_at_those_in_hand(exchange: Exchange, request: Request) -> bool:
    """As "I'll take the Dell" does, after a Dell was set beside another laptop."""
    is_definite = exchange.means("taking") and exchange.heard.words[min(exchange.places_read, default=1) - 1] == "the"
    is_choice = exchange.asked.kind == "answered" and len(exchange.memory.in_hand) > 1 and not request.nouns
    return (
        is_definite and is_choice and any(exchange.meets(item, request.constraints) for item in exchange.memory.in_hand)
    )


def _stand_in(exchange: Exchange, heard: Resolution, request: Request) -> Reference | None:
    """A reference for values to fill in, if they choose an item."""
    choice = Reference("", "unmatched", (), (), (), (), "definite", "other", "chosen")
    if heard.references:
        return heard.references[0] if not heard.references[0].says and exchange.means("ordering_it") else None
    if _points_at_those_in_hand(exchange, request):
        return choice._replace(move="commit")
    return choice if exchange.asked.among and not (request.nouns or exchange.means("question")) else None


def _with_values_as_a_choice(exchange: Exchange, heard: Resolution) -> Resolution:
    """Read "medium" after "Which size?", and "XL in green then, I'll buy it"."""
    if len(heard.requests) != 1 or heard.unread or len(heard.references) > 1:
        return heard
    [request] = heard.requests
    if (like := _stand_in(exchange, heard, request)) is None:
        return heard
    if not request.nouns and (choice := _as_reference(exchange, request, like)):
        return judged(replace(heard, requests=(), constraints=[]), [choice])
    if not heard.references:
        return heard
    order = request._replace(is_order=True, quantity=request.quantity or like.pieces)
    return judged(replace(heard, requests=(order,)), [])


def _is_bare_word(reference: Reference) -> bool:
    return reference.move is None and is_undetermined(reference)


def _is_a_search(exchange: Exchange, reference: Reference) -> bool:
    """As bare words are, such as "beanie". And "the wooden table" may fit an item only by its tags."""
    is_all_there_is = len(reference.text.split()) + 1 == len(exchange.heard.words)  # "watering cans?"
    is_sought = (
        exchange.means("seeking", "having", "any_thing")
        and not exchange.heard.topics
        and reference.move in (None, "question")
    )
    if is_undetermined(reference) and (is_sought or (reference.move == "question" and is_all_there_is)):
        return True
    if is_sought and reference.status == "unmatched":  # "do you have the cap in black?"
        return True
    if reference.stance != "chosen" and not (reference.candidates and exchange.means("only_that")):
        return False
    is_a_reply = exchange.asked.among or exchange.means("instead", "also")
    return (_is_bare_word(reference) and not is_a_reply) or not reference.best_guess


def _narrows_a_kind(exchange: Exchange, reference: Reference) -> bool:
    """As "just the bookcases, no doors" does, and "only the Air" where there are more Airs than we have shown."""
    wishes, running = refining.constraints_in(reference.phrase), exchange.memory.request
    if reference.text.endswith("s") or any(map(refining.is_a_bound, wishes)):
        return True
    if exchange.asked.kind != "nothing" or not wishes or not set(reference.items) <= set(running.shown):
        return False
    return finding.find(exchange, replace(running, details=(*running.details, *by_words(exchange, wishes)))).total > 0


def _as_request(exchange: Exchange, reference: Reference) -> Request | None:
    phrase = reference.phrase
    is_of_several = exchange.means("only_those") or (
        exchange.means("just_that") and _narrows_a_kind(exchange, reference)
    )
    narrows = is_of_several and reference.move is None and not exchange.asked.among
    narrows = narrows or f"any {reference.text.lower()}" in " ".join(exchange.heard.words)  # "any that fold?"
    if phrase is None or not reference.text or not (narrows or _is_a_search(exchange, reference)):
        return None
    wishes = by_words(exchange, plain_constraints(phrase) or ())
    nouns = refining.nouns_among(exchange.chat.domain, wishes) if names_a_noun(reference, phrase) else ()
    return (
        Request(wishes, quantity=reference.pieces, is_order=reference.move == "commit", nouns=nouns) if wishes else None
    )


def _has_namesakes(exchange: Exchange, reference: Reference) -> bool:
    """Whether other items that were not yet refused go by the very same name."""
    name = exchange.chat.domain.by_role["name"]
    same = Search((Is(name, exchange.values(reference.items[0])[name], strictly=True),))
    return finding.find(exchange, same).total > 1 and reference.items[0] not in exchange.memory.agreed


def _as_denial(exchange: Exchange, reference: Reference) -> Request | None:
    """Said of a product or a value, and not of one item that we showed, "not ..." rules out all such items."""
    wishes = plain_constraints(reference.phrase) if reference.phrase and exchange.means("excluding") else None
    is_a_name = reference.says == (exchange.chat.domain.by_role.get("name"),) and not reference.text.endswith(" one")
    is_of_one = (
        reference.items
        and not (is_a_name and _has_namesakes(exchange, reference))
        and set(reference.items) <= {*exchange.memory.request.shown, *exchange.memory.agreed}
    )
    if (
        not wishes
        or reference.stance != "refused"
        or exchange.asked.among
        or (is_of_one and not is_undetermined(reference))
    ):
        return None
    return Request((negated(all_of(list(by_words(exchange, wishes)))),))


def _either(exchange: Exchange) -> Request | None:
    """Bare words with an "or", as in "i5 or i7", ask for things that have either."""
    heard = exchange.heard
    options = [refining.constraints_in(each.phrase) for each in heard.references if _is_bare_word(each)]
    is_a_choice = "or" in heard.words and len(heard.references) == len(options) > 1 and not exchange.means("question")
    return Request((any_of([all_of(list(each)) for each in options]),)) if is_a_choice and all(options) else None


def _cheaper(exchange: Exchange) -> Request | None:
    """What "that's too expensive" asks for, unless it takes an item out of the order."""
    heard, money = exchange.heard, exchange.chat.domain.by_role.get("money", "")
    items = heard.rejected or exchange.memory.in_hand
    if (
        not exchange.means("too_dear")
        or exchange.means("total", "basket")
        or heard.requests
        or heard.items
        or not set(items).isdisjoint(exchange.memory.agreed)
    ):
        return None
    prices = [price for item in items if isinstance(price := exchange.values(item).get(money), Money)]
    return Request((Compare(money, "<", min(prices, key=lambda price: price.amount)),)) if prices else None


def _loose_counts(exchange: Exchange, heard: Resolution) -> list[int]:
    """The numbers that the reader has made neither a constraint nor a quantity of."""
    words, read = heard.words, exchange.places_read
    taken = [*(each.pieces for each in heard.references), *(each.quantity for each in heard.requests)]
    counts = []
    for place, word in enumerate(words):
        stands_alone = words[place - 1 : place] in ((), ("and",), (",",), ("x",)) and word != "one"
        is_factor = word[0] == "x" and word[1:].isdigit()
        if (stands_alone or is_factor) and place not in read and (count := count_in([word.removeprefix("x")])):
            counts.append(count)
    return list((Counter(counts) - Counter(filter(None, taken))).elements())


def _with_counts(exchange: Exchange, heard: Resolution) -> Resolution:
    """As in "2 yellow pairs", "three in M and two in L" and "the red one then, 3 please"."""
    counts = _loose_counts(exchange, heard)
    if len(counts) != 1 or exchange.means("question"):
        return heard
    if len(heard.references) == 1 and heard.references[0].pieces is None:
        return replace(heard, references=(heard.references[0]._replace(pieces=counts[0]),))
    if sum(each.quantity is None for each in heard.requests) != 1:
        return heard
    return replace(heard, requests=tuple(each._replace(quantity=each.quantity or counts[0]) for each in heard.requests))


def _without_idle_refusals(exchange: Exchange, references: list[Reference]) -> list[Reference]:
    """Beside an order, "but not the white one" needs no question, unless such a thing is in the order."""
    chosen = {item for each in references if each.move == "commit" for item in each.items}
    at_stake = chosen | exchange.memory.agreed.keys()

    def is_idle(each: Reference) -> bool:
        return each.stance == "refused" and bool(each.candidates) and at_stake.isdisjoint(each.candidates)

    if exchange.means("moving_on") and exchange.heard.requests:  # "forget that, show me lamps"
        return [each for each in references if each.says or each.stance != "refused"]
    return [each for each in references if not (chosen and is_idle(each))]


def _only_talks_of_them(exchange: Exchange, references: Sequence[Reference]) -> bool:
    if exchange.means("compare", "details") and not exchange.means("follow_up"):
        return True
    return not any(each.says for each in references) and bool(exchange.words_unaccounted_for)


def _without_idle_choices(exchange: Exchange, references: list[Reference]) -> list[Reference]:
    """While an order waits for its item, the reader takes any phrase for the answer. These are none."""
    if exchange.means("buying", "removing"):
        return references
    if any(map(refining.is_a_bound, exchange.requested)):
        return [each for each in references if each.stance != "chosen"]
    if not _only_talks_of_them(exchange, references):
        return references
    moves = ("commit", "reject") if exchange.asked.kind == "remove" else ("commit",)
    return [each._replace(stance="mentioned", move="question") if each.move in moves else each for each in references]


def _with_refusals_as_wishes(
    exchange: Exchange, heard: Resolution, references: list[Reference]
) -> tuple[Resolution, list[Reference]]:
    """In "something to drink, but not coffee", the coffee narrows the search."""
    refused = [each for each in references if each.stance == "refused" and is_undetermined(each)]
    denied = [each for each in refused if refining.constraints_in(each.phrase)]
    if not denied or len(heard.requests) != 1 or exchange.means("removing", "instead"):
        return heard, references
    [request] = heard.requests
    wishes = [negated(all_of(list(by_words(exchange, refining.constraints_in(each.phrase))))) for each in denied]
    request = request._replace(constraints=(*request.constraints, *wishes))
    return replace(heard, requests=(request,)), [each for each in references if each not in denied]


def _with_namesakes(exchange: Exchange, references: list[Reference]) -> list[Reference]:
    """To "compare the beanies" takes more than the one item that is called just that."""
    if not (exchange.means("compare") and len(references) == 1 and len(references[0].items) == 1):
        return references
    [reference] = references
    wishes = by_words(exchange, refining.constraints_in(reference.phrase)) if reference.text.endswith("s") else ()
    found = finding.find(exchange, Search(wishes), exchange.offer_limit).items if wishes else ()
    return [pointed_at(reference, found, are_all_meant=True)] if len(found) > 1 else references


def _waiving(exchange: Exchange) -> Resolution:
    """Follow "without the price limit"."""
    heard = exchange.heard
    if not exchange.means("waiving") or heard.requests:
        return heard
    return judged(replace(heard, waived=heard.topics or exchange.chat.domain.with_role("money"), topics=()), [])


def _is_only_pointing(exchange: Exchange, reference: Reference) -> bool:
    """The reader takes "the one without the logo" for a request too, which nothing may fit by its values."""
    wishes = refining.constraints_in(reference.phrase)
    is_repeated = [each.constraints for each in exchange.heard.requests] == [wishes]
    is_in_hand = bool(reference.items) and set(reference.items) <= set(exchange.memory.in_hand)
    denies = any(isinstance(each, Is) and each.value is False for each in wishes)
    return is_repeated and is_in_hand and denies and not is_undetermined(reference)


def _settled(exchange: Exchange, heard: Resolution) -> tuple[Resolution, list[Reference]]:
    """A word that has settled a reference, as "plain" may, is no longer unread."""
    references: list[Reference] = []
    for reference in heard.references:
        references.append(settled := settled_reference(exchange, reference, references))
        if reference.phrase and settled.phrase and not settled.phrase.unread:
            heard = replace(heard, unread=tuple(word for word in heard.unread if word not in reference.phrase.unread))
    return heard, references


def reread(exchange: Exchange) -> Resolution:
    heard, references = _settled(exchange, _waiving(exchange))
    references = _without_idle_choices(exchange, _without_idle_refusals(exchange, references))
    heard, references = _with_refusals_as_wishes(exchange, heard, _with_namesakes(exchange, references))
    only = references[0] if len(references) == 1 else None
    as_request = (_as_request(exchange, only) or _as_denial(exchange, only)) if only and not heard.requests else None
    if only and _is_only_pointing(exchange, only):
        heard = replace(heard, requests=(), constraints=[])
    elif only and only.changed_to and len(heard.unread) == 1:
        heard = replace(heard, unread=(), requests=(Request(only.changed_to),))
    elif request := as_request or _cheaper(exchange) or _either(exchange):
        heard, references = replace(heard, requests=(request,)), []
    if tuple(references) != heard.references:
        heard = judged(heard, references)
    heard = as_a_question(exchange, with_requests_mended(exchange, heard))
    return _with_values_as_a_choice(exchange, _with_counts(exchange, heard))
