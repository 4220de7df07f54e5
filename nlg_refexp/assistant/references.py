"""What the assistant needs to know of a reference, and to change in it."""

from collections.abc import Sequence
from dataclasses import replace

from nlg_refexp.assistant import finding, products
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.widening import widened
from nlg_refexp.catalog.vocabulary import shared_lexicon
from nlg_refexp.meaning.constraints import Constraint, HasWords, Is, Not, negated
from nlg_refexp.meaning.phrase import Extreme, OwnedBy, Phrase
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


def unmatched(reference: Reference) -> Reference:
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


def the_two(exchange: Exchange) -> Items:
    """What "both" are: those of our last reply, of our last two, or all of an offer that have not been refused."""
    memory = exchange.memory
    offer = memory.request.shown if set(memory.in_hand) <= set(memory.request.shown) else ()
    left = [item for item in offer if item not in memory.request.refused]
    lately = tuple(dict.fromkeys([*memory.before, *memory.in_hand]))
    return next((items for items in (memory.in_hand, left, lately) if len(items) == 2), ())


def variants_of(exchange: Exchange, items: Items, changes: Sequence[Constraint]) -> list[str]:
    requests = dict.fromkeys(products.variant_request(exchange, item, changes) for item in items[:MOST_CANDIDATES])
    found = (item for each in requests if each for item in finding.find(exchange, each, MOST_CANDIDATES).items)
    return list(dict.fromkeys(found))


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


def extreme_among(exchange: Exchange, items: Items, pick: Extreme) -> Items:
    """Several if they tie, and none if they can't be compared."""
    chat = exchange.chat
    rivals = tuple(chat.state.entities[item] for item in items)
    outcome = picking.extremes(pick, 1, rivals, chat.state, shared_lexicon(chat.catalog))
    return ids_of(outcome.best if outcome.status == "resolved" else outcome.candidates)
