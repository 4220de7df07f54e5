"""What the user's phrases mean in a shop.

The resolver weighs all that has come up. The assistant knows more: what it has just offered or asked, what is in the
order, and what is being looked for.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from nlg_refexp.assistant import finding, products, refining
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.widening import widened
from nlg_refexp.meaning.constraints import Constraint, Is
from nlg_refexp.meaning.phrase import OwnedBy, Phrase
from nlg_refexp.resolution.outcomes import MOST_CANDIDATES
from nlg_refexp.resolution.results import Reference

Items = Sequence[str]


def pointed_at(reference: Reference, items: Items, *, are_all_meant: bool = False) -> Reference:
    found = tuple(dict.fromkeys(items))
    if len(found) == 1 or are_all_meant:
        return reference._replace(status="resolved", items=found, candidates=(), best_guess=found)
    return reference._replace(status="ambiguous", items=(), candidates=found, best_guess=found[:1])


def plain_constraints(phrase: Phrase) -> list[Constraint] | None:
    """None where the phrase says more than values, as "the cheaper one" does."""
    plain = [each for each in phrase.constraints if not isinstance(each, OwnedBy)]
    constraints = [each for each in plain if isinstance(each, Constraint)]
    return None if phrase.pick or phrase.excluded or phrase.unread or len(constraints) < len(plain) else constraints


def names_a_noun(reference: Reference, phrase: Phrase) -> bool:
    return phrase.head in ("noun", "name") and not {"one", "ones"} & set(reference.text.lower().split()[1:])


def _is_about_the_order(exchange: Exchange, reference: Reference) -> bool:
    return reference.stance == "refused" or exchange.means("recount", "one_more")


def _pronoun(exchange: Exchange, reference: Reference, phrase: Phrase) -> Reference:
    in_hand, is_several = exchange.memory.in_hand, phrase.plural and not (phrase.part or phrase.quantity)
    if phrase.determiner == "all" and len(in_hand) == 1:  # "one of each", after we listed its colors
        product = products.variants(exchange, in_hand[0], exchange.asked.inquiry.topics)
        variants = finding.find(exchange, product, MOST_CANDIDATES).items if product else ()
        return pointed_at(reference, variants, are_all_meant=True) if variants else reference
    if phrase.quantity:
        return reference  # "both", "all three"
    if len(in_hand) == 1:
        return pointed_at(reference, in_hand)
    is_a_guess = len(reference.items) == 1 and reference.items[0] in in_hand and not is_several
    return pointed_at(reference, in_hand) if is_a_guess and reference.move in ("commit", "question") else reference


def _variants_of(exchange: Exchange, items: Items, changes: Sequence[Constraint]) -> list[str]:
    requests = dict.fromkeys(products.variant_request(exchange, item, changes) for item in items[:MOST_CANDIDATES])
    found = (item for each in requests if each for item in finding.find(exchange, each, MOST_CANDIDATES).items)
    return list(dict.fromkeys(found))


def _in_running_request(exchange: Exchange, wishes: Sequence[Constraint]) -> list[str]:
    running = exchange.memory.request
    if not (running.kind or running.details):
        return []
    changed = refining.with_details(replace(running, shown=(), refused=(), order=None), tuple(wishes))
    return finding.find(exchange, changed, MOST_CANDIDATES).items


def _fitting(exchange: Exchange, reference: Reference, wishes: list[Constraint], *, has_noun: bool) -> Iterator[Items]:
    """The items that fit, nearest first. The first of these sets that has any is meant."""
    memory, asked = exchange.memory, exchange.asked.among
    nouns = wishes[-1:] if has_noun else []
    wide = [*widened(exchange.chat.catalog, wishes[: len(wishes) - len(nouns)]), *nouns]

    def among(items: Items) -> Items:
        fitting = [item for item in items if exchange.meets(item, wishes)]
        return fitting or [item for item in items if exchange.meets(item, wide)]

    if _is_about_the_order(exchange, reference):
        yield among(list(memory.agreed))
    if exchange.asked.kind != "nothing":
        yield among(asked)
    yield among(memory.in_hand)
    yield among(asked)
    if not has_noun:
        yield _variants_of(exchange, asked, wishes)
    yield among(memory.request.shown)
    yield among(list(memory.agreed)) if has_noun else _variants_of(exchange, memory.in_hand, wishes)
    if not has_noun:
        yield _in_running_request(exchange, wishes)


def nearest_fitting(exchange: Exchange, reference: Reference, wishes: list[Constraint], *, has_noun: bool) -> Items:
    return next(filter(None, _fitting(exchange, reference, wishes, has_noun=has_noun)), ())


def _as_asked_before(exchange: Exchange, items: Items) -> Items:
    """Someone who asked for size L, and now names a product, means it in L."""
    if len(products.by_product(exchange, items)) > 1:
        return items
    for detail in exchange.memory.request.details:
        if isinstance(detail, Is):
            items = [item for item in items if exchange.meets(item, [detail])] or items
    return items


def _description(exchange: Exchange, reference: Reference, phrase: Phrase, wishes: list[Constraint]) -> Reference:
    is_several = phrase.plural and phrase.part is None and phrase.determiner not in ("a", "another")
    if reference.items and is_several and not _is_about_the_order(exchange, reference):
        return reference
    nearest = nearest_fitting(exchange, reference, wishes, has_noun=names_a_noun(reference, phrase))
    if not nearest:
        is_product = reference.candidates and reference.move != "question"
        return pointed_at(reference, _as_asked_before(exchange, reference.candidates)) if is_product else reference
    if reference.items and set(reference.items) <= set(nearest):
        return reference
    return pointed_at(reference, nearest)


def settled_reference(exchange: Exchange, reference: Reference, earlier: Sequence[Reference]) -> Reference:
    phrase = reference.phrase
    if phrase and reference.changed_to:
        phrase = replace(phrase, unread=())
    wishes = plain_constraints(phrase) if phrase else None
    if phrase is None or wishes is None or "count" in exchange.chat.domain.by_role:
        return reference
    reference = reference._replace(pieces=reference.pieces or phrase.part)
    if wishes:
        return _description(exchange, reference, phrase, wishes)
    if not earlier:
        return _pronoun(exchange, reference, phrase)
    before = earlier[-1]
    return (
        reference if phrase.plural else pointed_at(reference, before.items or before.candidates or reference.best_guess)
    )
