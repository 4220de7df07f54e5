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
from nlg_refexp.assistant.widening import widened
from nlg_refexp.catalog.vocabulary import shared_lexicon
from nlg_refexp.meaning.constraints import Constraint, HasWords, Is, Not, negated
from nlg_refexp.meaning.phrase import Extreme, Ordinal, Other, OwnedBy, Phrase
from nlg_refexp.resolution import picking
from nlg_refexp.resolution.outcomes import MOST_CANDIDATES, ids_of
from nlg_refexp.resolution.results import Reference, Resolution, Status

Items = Sequence[str]

_DETERMINERS = ("the", "that", "this", "those", "these", "your", "both", "all")


def pointed_at(reference: Reference, items: Items, *, are_all_meant: bool = False) -> Reference:
    found = tuple(dict.fromkeys(items))
    if len(found) == 1 or are_all_meant:
        return reference._replace(status="resolved", items=found, candidates=(), best_guess=found)
    return reference._replace(status="ambiguous", items=(), candidates=found, best_guess=found[:1])


def _unmatched(reference: Reference) -> Reference:
    return reference._replace(status="unmatched", items=(), candidates=(), best_guess=())


def judged(heard: Resolution, references: Sequence[Reference]) -> Resolution:
    """The verdict on the whole message, now that its references have changed."""
    heard = replace(heard, references=tuple(references), unavailable=())
    if heard.unread:
        return heard
    rejected = tuple(item for each in references if each.stance == "refused" for item in each.items)
    unclear = next((each for each in references if not each.items), None)
    if unclear:
        return replace(heard, status=unclear.status, ambiguous=True, items=(), candidates=unclear.candidates)
    items = tuple(dict.fromkeys(item for each in references for item in each.items if item not in rejected))
    status: Status = "resolved" if items else "none"
    return replace(heard, status=status, ambiguous=False, items=items, candidates=(), rejected=rejected)


def by_words(exchange: Exchange, wishes: Sequence[Constraint]) -> tuple[Constraint, ...]:
    """In a search, "beanie" is any item with that word in its name, and not only the one called just that."""
    name = exchange.chat.domain.by_role.get("name")
    return tuple(
        HasWords(each.attribute, str(each.value)) if isinstance(each, Is) and each.attribute == name else each
        for each in wishes
    )


def ordered_by_words(exchange: Exchange, wishes: Sequence[Constraint]) -> list[str]:
    """With the Beanie with Logo in the order, that is "the beanie", though another is called just that."""
    worded = by_words(exchange, wishes)
    return [item for item in exchange.memory.agreed if worded and exchange.meets(item, worded)]


def plain_constraints(phrase: Phrase) -> list[Constraint] | None:
    """None where the phrase says more than values, as "the cheaper one" does."""
    plain = [each for each in phrase.constraints if not isinstance(each, OwnedBy)]
    constraints = [each for each in plain if isinstance(each, Constraint)]
    return None if phrase.pick or phrase.excluded or phrase.unread or len(constraints) < len(plain) else constraints


def names_a_noun(reference: Reference, phrase: Phrase) -> bool:
    return phrase.head in ("noun", "name") and not {"one", "ones"} & set(reference.text.lower().split()[1:])


def is_undetermined(reference: Reference) -> bool:
    return reference.text.lower().partition(" ")[0] not in _DETERMINERS


def _is_about_the_order(exchange: Exchange, reference: Reference) -> bool:
    return reference.stance == "refused" or exchange.means("recount", "one_more")


def _differs_from(reference: Reference, in_hand: Items) -> bool:
    """Our last reply spoke of all of them alike, so a doubtful "it" may be any."""
    are_others = bool(reference.candidates) and set(reference.candidates) != set(in_hand)
    return are_others or set(reference.best_guess).isdisjoint(in_hand)


def the_two(exchange: Exchange) -> Items:
    """What "both" are: those of our last reply, of our last two, or all of an offer that have not been refused."""
    memory = exchange.memory
    offer = memory.request.shown if set(memory.in_hand) <= set(memory.request.shown) else ()
    left = [item for item in offer if item not in memory.request.refused]
    lately = tuple(dict.fromkeys([*memory.before, *memory.in_hand]))
    return next((items for items in (memory.in_hand, left, lately) if len(items) == 2), ())


def _each(exchange: Exchange, reference: Reference) -> Reference:
    """With one item in hand, "one of each" is of the colors that we listed, or of it and the item before."""
    memory = exchange.memory
    product = products.variants(exchange, memory.in_hand[0], exchange.asked.inquiry.topics)
    variants = finding.find(exchange, product, MOST_CANDIDATES).items if product else ()
    if meant := variants or the_two(exchange):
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


def _lacking(exchange: Exchange, items: Items, wishes: Sequence[Constraint]) -> Items:
    """Beside the Beanie with Logo, "the one without the logo" is the Beanie, though no column says so."""
    if len(wishes) != 1 or not (isinstance(wish := wishes[0], Is) and wish.value is False):
        return ()
    having = widened(exchange.chat.catalog, [negated(wish)])
    others = [item for item in items if not exchange.meets(item, having)]
    return others if len(others) < len(items) else ()


def fitting_among(
    exchange: Exchange, items: Items, wishes: Sequence[Constraint], nouns: Sequence[Constraint] = ()
) -> Items:
    """By their values or else, apart from the `nouns`, by their names and labels."""
    denials = widened(exchange.chat.catalog, [each for each in wishes if isinstance(each, Not)])
    if fitting := [item for item in items if exchange.meets(item, [*wishes, *denials])]:
        return fitting
    wide = [*widened(exchange.chat.catalog, [each for each in wishes if each not in nouns]), *nouns] if items else []
    return [item for item in items if exchange.meets(item, wide)] or _lacking(exchange, items, wishes)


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
        yield _variants_of(exchange, asked, wishes)
    yield among(memory.request.shown)
    yield among(list(memory.agreed)) if has_noun else _variants_of(exchange, memory.in_hand, wishes)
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
        return _unmatched(reference)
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


def extreme_among(exchange: Exchange, items: Items, pick: Extreme) -> Items:
    """Several if they tie, and none if they can't be compared."""
    chat = exchange.chat
    rivals = tuple(chat.state.entities[item] for item in items)
    outcome = picking.extremes(pick, 1, rivals, chat.state, shared_lexicon(chat.catalog))
    return ids_of(outcome.best if outcome.status == "resolved" else outcome.candidates)


def _extreme(exchange: Exchange, reference: Reference, pick: Extreme) -> Reference:
    """Our last reply may have taken several sentences, and "the cheaper one" is of all their items."""
    in_hand, pair = exchange.memory.in_hand, the_two(exchange)
    if exchange.has_lost_focus and not exchange.means("of_two", "of_those"):
        return _unmatched(reference)
    if pair and (exchange.means("of_two") or (len(in_hand) == 1 and not exchange.means("superlative"))):
        found = extreme_among(exchange, pair, pick)
    else:
        is_of_these = len(in_hand) > 1 and (set(reference.best_guess) <= set(in_hand) or exchange.means("of_those"))
        shown = exchange.memory.request.shown
        rivals = (
            shown
            if set(in_hand) <= set(shown) and exchange.means("superlative") and not exchange.means("of_those")
            else in_hand
        )
        found = extreme_among(exchange, rivals, pick) if is_of_these else ()
    return pointed_at(reference, found) if found else reference


def _ordinal(exchange: Exchange, reference: Reference, pick: Ordinal) -> Reference:
    """Once a new wish has left one item, "the first" no longer counts in the list before."""
    running = exchange.memory.request
    if len(running.shown) != 1 or running.is_inferred or not reference.items:
        return reference
    if finding.fits(exchange, running, reference.items[0]) or not finding.fits(exchange, running, running.shown[0]):
        return reference
    if pick.index in (0, -1) and len(reference.items) == 1:
        return pointed_at(reference, running.shown)
    if reference.stance != "chosen":
        return _unmatched(reference)
    return reference._replace(status="ambiguous", items=(), candidates=running.shown, best_guess=running.shown)


def _other(exchange: Exchange, reference: Reference) -> Reference:
    """With one of the two that we last offered in hand, "the other one" is the second."""
    shown, in_hand = exchange.memory.request.shown, exchange.memory.in_hand
    others = [item for item in shown if item not in in_hand]
    if len(in_hand) == 1 and len(before := exchange.memory.before) == 2 and in_hand[0] in before:
        return pointed_at(reference, [item for item in before if item not in in_hand])
    if len(in_hand) == len(exchange.memory.before) == 1 and not reference.items and len(shown) < 2:
        return pointed_at(reference, exchange.memory.before)
    return (
        pointed_at(reference, others)
        if len(shown) == 2 and others and set(others) < set(reference.candidates)
        else reference
    )


def _other_product(exchange: Exchange, reference: Reference, wishes: Sequence[Constraint]) -> Reference:
    """With the Birch in hand, "the other one in black" is the product before it."""
    now, before = (products.by_product(exchange, items) for items in (exchange.memory.in_hand, exchange.memory.before))
    are_two = len(now) == len(before) == 1 and len(products.by_product(exchange, [*now[0], *before[0]])) == 2
    found = _variants_of(exchange, before[0][:1], wishes) if are_two else []
    return pointed_at(reference, found) if found else reference


def _bare(exchange: Exchange, reference: Reference, phrase: Phrase, earlier: Sequence[Reference]) -> Reference:
    if (not earlier and exchange.has_lost_focus) or exchange.means("neighboring"):
        return _unmatched(reference)
    if phrase.determiner == "all" and (count_in(reference.text.lower().split()) or 0) > max(
        len(reference.items), 2
    ):  # "all three", of two
        return _unmatched(reference)
    if not earlier:
        return _pronoun(exchange, reference, phrase)
    before = earlier[-1].items or earlier[-1].candidates  # "the lamp, I'll take it"
    return pointed_at(reference, before) if before and (phrase.part or not phrase.plural) else reference


def _plain(exchange: Exchange, reference: Reference, wishes: Sequence[Constraint]) -> Reference:
    """Beside a Beanie with Logo, "the plain one" is the one that has nothing extra."""
    memory = exchange.memory
    for near in (memory.in_hand, (*memory.in_hand, *memory.before), (*memory.in_hand, *memory.request.shown)):
        rivals = fitting_among(exchange, list(dict.fromkeys(near)), by_words(exchange, wishes))
        if plain := products.plain_among(exchange, rivals):
            return pointed_at(
                reference._replace(phrase=reference.phrase and replace(reference.phrase, unread=())), plain
            )
    return reference


def _counted(reference: Reference, phrase: Phrase) -> Reference:
    """In a shop, "2 of the blue" are two pieces of one item, and not two blue items."""
    reference = reference._replace(pieces=reference.pieces or phrase.part)
    is_shared_out = phrase.constraints and phrase.part and len(reference.items) > 1 and not phrase.plural
    return pointed_at(reference, reference.items) if is_shared_out else reference


def _picked(exchange: Exchange, reference: Reference, phrase: Phrase) -> Reference:
    match phrase.pick:
        case Extreme() as pick if not (phrase.quantity or phrase.plural):
            return _extreme(exchange, reference, pick)
        case Other() if not phrase.plural:
            return _other(exchange, reference)
        case Ordinal() as pick:
            return _ordinal(exchange, reference, pick)
    return reference


def settled_reference(exchange: Exchange, reference: Reference, earlier: Sequence[Reference]) -> Reference:
    """Lots are left as the resolver has them, since it alone knows their parts."""
    if reference.phrase is None or "count" in exchange.chat.domain.by_role:
        return reference
    phrase = replace(reference.phrase, unread=()) if reference.changed_to else reference.phrase
    if phrase.unread == ("plain",):
        return _plain(exchange, reference, refining.constraints_in(phrase))
    if isinstance(phrase.pick, Other) and phrase.constraints:
        return _other_product(exchange, reference, refining.constraints_in(phrase))
    if phrase.pick and not phrase.constraints:
        return _picked(exchange, reference, phrase)
    if (wishes := plain_constraints(phrase)) is None:
        return reference
    reference = _counted(reference, phrase)
    return _description(exchange, reference, phrase, wishes) if wishes else _bare(exchange, reference, phrase, earlier)
