"""What the user's phrases mean in a shop.

The resolver weighs all that has come up. The assistant knows more: what it has just offered or asked, what is in the
order, and what is being looked for.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from nlg_refexp.assistant import finding, products, refining
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import count_in
from nlg_refexp.assistant.memory import Search
from nlg_refexp.assistant.picks import picked, picked_by_values, plain
from nlg_refexp.assistant.references import (
    Items,
    fitting_among,
    names_a_noun,
    plain_constraints,
    pointed_at,
    the_two,
    unmatched,
    variants_of,
)
from nlg_refexp.meaning.constraints import Constraint, Is
from nlg_refexp.meaning.phrase import Phrase
from nlg_refexp.resolution.outcomes import MOST_CANDIDATES
from nlg_refexp.resolution.results import Reference


def _is_about_the_order(exchange: Exchange, reference: Reference) -> bool:
    return reference.stance == "refused" or exchange.means("recount", "one_more")


def _differs_from(reference: Reference, in_hand: Items) -> bool:
    """Our last reply spoke of all of them alike, so a doubtful "it" may be any."""
    are_others = bool(reference.candidates) and set(reference.candidates) != set(in_hand)
    return are_others or set(reference.best_guess).isdisjoint(in_hand)


def _each(exchange: Exchange, reference: Reference) -> Reference:
    """With one item in hand, "one of each" is of the colors that we listed, or of it and the item before."""
    memory = exchange.memory
    product = products.variants(exchange, memory.in_hand[0], exchange.asked.inquiry.topics)
    variants = finding.find(exchange, product, MOST_CANDIDATES).items if product else ()
    if meant := variants if len(variants) > 1 else the_two(exchange):
        return pointed_at(reference, meant, are_all_meant=True)
    return (
        reference if memory.in_hand[0] in reference.items else pointed_at(reference, (*memory.in_hand, *memory.before))
    )


def _both(exchange: Exchange, reference: Reference, phrase: Phrase) -> Reference:
    if phrase.quantity != 2 or phrase.part or _is_about_the_order(exchange, reference):
        return reference
    if pair := the_two(exchange):
        return pointed_at(reference, pair, are_all_meant=True)
    lately = (*exchange.memory.in_hand, *exchange.memory.before)
    return pointed_at(reference, lately) if reference.items and len(set(lately)) > 2 else reference


def _with_the_one_before(exchange: Exchange, phrase: Phrase) -> Items:
    """With one item in hand, "the difference between them" takes a second."""
    pair = the_two(exchange) if phrase.plural and exchange.means("compare") else ()
    return pair or exchange.memory.in_hand


def _pronoun(exchange: Exchange, reference: Reference, phrase: Phrase) -> Reference:
    in_hand, is_several = exchange.memory.in_hand, phrase.plural and not (phrase.part or phrase.quantity)
    if phrase.determiner == "all" and len(in_hand) == 1 and not _is_about_the_order(exchange, reference):
        return _each(exchange, reference)
    if phrase.quantity:
        return _both(exchange, reference, phrase)
    if len(in_hand) == 1:
        return pointed_at(reference, _with_the_one_before(exchange, phrase), are_all_meant=True)
    if in_hand and _differs_from(reference, in_hand):
        return pointed_at(reference, in_hand)
    is_a_guess = len(reference.items) == 1 and reference.items[0] in in_hand and not is_several
    return pointed_at(reference, in_hand) if is_a_guess and reference.move in ("commit", "question") else reference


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
    among = partial(fitting_among, exchange, wishes=wishes, nouns=nouns)

    if _is_about_the_order(exchange, reference):
        yield among(list(memory.agreed))
    if exchange.asked.kind != "nothing":
        yield among(asked)
    if exchange.asked.kind == "relax" and not memory.in_hand:  # those that we offered to show
        yield among(finding.find(exchange, exchange.asked.request, MOST_CANDIDATES).items)
    yield among(memory.in_hand)
    yield among(asked)
    if not has_noun:
        yield variants_of(exchange, memory.in_hand if exchange.asked.kind == "swap" else asked, wishes)
    yield among(memory.request.shown)
    yield among(list(memory.agreed)) if has_noun else variants_of(exchange, memory.in_hand, wishes)
    if not has_noun:
        yield _in_running_request(exchange, wishes)
        yield among(
            finding.find(exchange, Search(memory.request.kind, tuple(wishes)), MOST_CANDIDATES).items
            if memory.request.kind
            else ()
        )
    elif not reference.best_guess and reference.stance != "chosen":  # "the logo tee", where only its name says so
        yield finding.find(exchange, Search(tuple(nouns), tuple(wishes[:-1])), MOST_CANDIDATES).items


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


def _further_off(exchange: Exchange, reference: Reference, phrase: Phrase) -> Reference:
    """For a phrase that fits nothing that we have just spoken of."""
    if phrase.determiner in ("this", "that") and phrase.part and reference.move == "commit":  # "one of those ..."
        return unmatched(reference)
    is_product = reference.candidates and reference.move != "question"
    return pointed_at(reference, _as_asked_before(exchange, reference.candidates)) if is_product else reference


def _with_variants_unshown(exchange: Exchange, reference: Reference, items: Items, wishes: list[Constraint]) -> Items:
    """If we must ask which variant is wanted, the few that we happen to have shown are not all the choice."""
    is_shown = set(items) <= set(exchange.memory.request.shown) and not exchange.asked.among
    if reference.move != "commit" or len(items) < 2 or not is_shown or len(products.by_product(exchange, items)) > 1:
        return items
    every = _in_running_request(exchange, wishes)
    return every if set(items) <= set(every) and len(products.by_product(exchange, every)) == 1 else items


def _description(exchange: Exchange, reference: Reference, phrase: Phrase, wishes: list[Constraint]) -> Reference:
    is_several = phrase.plural and phrase.part is None and phrase.determiner not in ("a", "another")
    if reference.items and is_several and not _is_about_the_order(exchange, reference):
        return reference
    nearest = nearest_fitting(exchange, reference, wishes, has_noun=names_a_noun(reference, phrase))
    if not nearest:
        return _further_off(exchange, reference, phrase)
    is_open = exchange.asked.kind == "order" and set(nearest) <= set(exchange.asked.among)  # a color gives no size
    if reference.items and set(reference.items) <= set(nearest) and not is_open:
        return reference
    return pointed_at(reference, _with_variants_unshown(exchange, reference, nearest, wishes))


def _bare(exchange: Exchange, reference: Reference, phrase: Phrase, earlier: Sequence[Reference]) -> Reference:
    if (not earlier and exchange.has_lost_focus) or exchange.means("neighboring"):
        return unmatched(reference)
    if not earlier:
        return _pronoun(exchange, reference, phrase)
    before = earlier[-1].items or earlier[-1].candidates  # "the lamp, I'll take it"
    return pointed_at(reference, before) if before and (phrase.part or not phrase.plural) else reference


def _counted(reference: Reference, phrase: Phrase) -> Reference:
    """In a shop, "2 of the blue" are two pieces of one item, and not two blue items."""
    reference = reference._replace(pieces=reference.pieces or phrase.part)
    is_shared_out = phrase.constraints and phrase.part and len(reference.items) > 1 and not phrase.plural
    return pointed_at(reference, reference.items) if is_shared_out else reference


def _settled(exchange: Exchange, reference: Reference, earlier: Sequence[Reference]) -> Reference:
    """Lots are left as the resolver has them, since it alone knows their parts."""
    if reference.phrase is None or "count" in exchange.chat.domain.by_role:
        return reference
    phrase = replace(reference.phrase, unread=()) if reference.changed_to else reference.phrase
    if phrase.unread == ("plain",):
        return plain(exchange, reference, refining.constraints_in(phrase))
    if phrase.pick:
        return (
            picked_by_values(exchange, reference, phrase) if phrase.constraints else picked(exchange, reference, phrase)
        )
    if (wishes := plain_constraints(phrase)) is None:
        return reference
    reference = _counted(reference, phrase)
    return _description(exchange, reference, phrase, wishes) if wishes else _bare(exchange, reference, phrase, earlier)


def settled_reference(exchange: Exchange, reference: Reference, earlier: Sequence[Reference]) -> Reference:
    settled, said = _settled(exchange, reference, earlier), reference.text.lower().split()
    is_too_few = said[:1] == ["all"] and 1 < len(settled.items) < (count_in(said) or 0)  # "all three", of two
    return unmatched(settled) if is_too_few else settled
