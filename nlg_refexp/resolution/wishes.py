"""What an utterance asks for."""

from collections.abc import Sequence
from typing import Any

from nlg_refexp.catalog.queries import to_plain
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.terms import Limit
from nlg_refexp.meaning.constraints import Constraint, Is, Not, all_of, attributes_of, negated
from nlg_refexp.meaning.phrase import Extreme, OwnedBy, Phrase, RelativeTo, Variant
from nlg_refexp.resolution.outcomes import ids_of
from nlg_refexp.resolution.referents import Finder
from nlg_refexp.resolution.results import Request
from nlg_refexp.schema.domain import Domain


def _without_redundant(constraints: list[Constraint], head: str | None) -> tuple[Constraint, ...]:
    """In "a hotel, not a guesthouse", the second adds nothing to the first. In "stools, not bar stools" it does."""
    stated = {each.attribute: each for each in constraints if isinstance(each, Is) and each.attribute == head}
    return tuple(
        each
        for each in dict.fromkeys(constraints)
        if not (
            isinstance(each, Not)
            and stated.get(attributes_of(each)[0], each.denied) != each.denied
            and isinstance(each.denied, Is)
            and not str(each.denied.value).endswith(f" {stated[each.denied.attribute].value}")
        )
    )


def grounded(limits: Sequence[Limit], finder: Finder) -> tuple[list[Constraint], list[Limit]]:
    """The limits as a request has them, and those that are relative to something that can't be found."""
    constraints: list[Constraint] = []
    failed = []
    for limit in limits:
        restriction = limit.loosely or limit.restriction
        if restriction is None or isinstance(restriction, OwnedBy):
            continue
        found = finder.ground(restriction)
        if found is None and limit.fallback:
            found = [limit.fallback]
        constraints += found or ()
        if found is None:
            failed.append(limit)
    return constraints, failed


def _as_order(limit: Limit) -> Extreme | None:
    """With nothing yet to be cheaper than, "cheaper" asks for the cheapest first."""
    relation = limit.restriction
    if isinstance(relation, RelativeTo) and relation.anchor is None and relation.order in ("<", ">"):
        return Extreme(relation.attribute, "less" if relation.order == "<" else "more")
    return None


def _as_denial(exception: Phrase) -> Constraint | None:
    """An exception that names no one item, as "not KALLAX" doesn't, rules out all that it fits."""
    plain = [each for each in exception.constraints if isinstance(each, Constraint)]
    is_plain = len(plain) == len(exception.constraints) and not (exception.pick or exception.unread)
    return negated(all_of(plain)) if plain and is_plain else None


def _ruled_out(found: Expression, finder: Finder) -> tuple[tuple[str, ...], list[Constraint], list[str]]:
    """What a phrase excepts, as items or as constraints, and the words of an exception that could not be read."""
    exceptions = found.phrase.excluded
    if not exceptions:
        return (), [], []
    if (ruled_out := finder.exceptions(found.phrase)) is not None:
        return ids_of(finder.attention.few(ruled_out, len(ruled_out))), [], []
    denials = list(filter(None, map(_as_denial, exceptions)))
    if len(denials) == len(exceptions):
        return (), denials, []
    return (), [], [word for exception in exceptions for word in exception.unread] or [found.text]


def _nouns(found: Expression, constraints: Sequence[Constraint], domain: Domain) -> tuple[Constraint, ...]:
    """Not "i7", which stands in some names, but is first of all a word of a processor's."""

    def is_a_make(limit: Limit) -> bool:
        return any(
            domain.attributes[name].proper and domain.attributes[name].role == "modifier"
            for name in limit.attributes[:1]
        )

    nouns = [limit.loosely or limit.restriction for limit in found.limits if limit.head and not is_a_make(limit)]
    return tuple(each for each in constraints if each in nouns)


def request_of(found: Expression, finder: Finder) -> tuple[Request, tuple[str, ...]]:
    """A phrase as a request, and the words of it that could not be read."""
    phrase, pick = found.phrase, finder.by_time(found.phrase.pick) or found.phrase.pick
    constraints, failed = grounded([limit for limit in found.limits if not limit.is_broad], finder)
    without, denials, unread = _ruled_out(found, finder)
    constraints += denials
    if isinstance(pick, Variant) and (tiers := finder.likeness(pick, constraints)):
        constraints = [*tiers[-1], *constraints]
    broad = (limit.restriction for limit in found.limits if limit.is_broad)
    request = Request(
        _without_redundant(constraints, finder.lexicon.domain.by_role.get("head")),
        next((kind for kind in broad if isinstance(kind, Constraint)), None),
        pick if isinstance(pick, Extreme) else next(filter(None, map(_as_order, failed)), None),
        phrase.quantity,
        without,
        wants_others=phrase.determiner == "another",
        is_order=found.move == "commit",
        nouns=_nouns(found, constraints, finder.lexicon.domain),
    )
    return request, (*phrase.unread, *(limit.text for limit in failed if not _as_order(limit)), *unread)


def as_plain(
    domain: Domain, requests: Sequence[Request], queried: Sequence[Constraint]
) -> tuple[list[dict[str, Any]], dict[str, Any]]:
    """The constraints as plain data, and the wish: a view of those that give a value."""
    wanted = [each for request in requests for each in request.constraints]
    constraints = to_plain(domain, wanted)
    wish = {each["attribute"]: each["value"] for each in constraints if each["op"] in ("=", "in")}
    if queried:
        constraints = to_plain(domain, [*wanted, *queried])
    for request in requests:
        if request.quantity is not None and "count" in domain.by_role:
            wish[domain.by_role["count"]] = request.quantity
    return constraints, wish
