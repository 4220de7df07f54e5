"""The words round an amount, a time or a date that make it a bound."""

from typing import Literal, NamedTuple

from nlg_refexp.english.reading.terms import Day, Degree, Term, Terms
from nlg_refexp.meaning.constraints import Order

Relation = Order | Literal["about", "="]

_BEFORE: dict[str, Relation] = {
    "at_most": "<=",
    "at_least": ">=",
    "below": "<",
    "above": ">",
    "about": "about",
    "exactly": "=",
}
_AFTER: dict[str, Relation] = {"or_less": "<=", "or_more": ">=", "or_so": "about"}
_NEGATED: dict[Relation, Relation] = {"<": ">=", ">": "<="}
_PADDING = frozenset({"the", "a", "of", "is", "be", "on", "at", "say", "like", "maybe", "just", ":"})


class Bound(NamedTuple):
    """`first` and `last` are the places of the terms that it covers."""

    relation: Relation | None
    first: int
    last: int
    attribute: str | None = None  # if the words name one, as "cheaper than" does


def _relation(term: Term, table: dict[str, Relation]) -> Relation | None:
    return next((relation for name, relation in table.items() if name in term.classes), None)


def _before(terms: Terms, first: int, last: int) -> Bound:
    place = terms.skip(first - 1, -1, lambda term: term.text in _PADDING, most=2)
    if (
        terms[first - 1].is_a("the", "a")
        and not isinstance(terms[first], Day)
        and not terms[first - 2].is_a("at_least", "at_most")
    ):
        return Bound(None, first, last)  # "about the $500 one"
    word, degree = terms[place], terms[place - 1]
    if word.is_a("than") and isinstance(degree, Degree):
        return Bound(degree.order, place - 1, last, degree.attribute)
    if word.is_a("than") and degree.text in ("better", "worse"):
        return Bound(">" if degree.text == "better" else "<", place - 1, last)
    relation = _relation(word, _BEFORE)
    if relation is None or (word.text == "about" and degree.text in ("how", "what")):
        return Bound(None, first, last)
    if relation == "about" and (outer := _relation(degree, _BEFORE)):  # "under about 300"
        return Bound(outer, place - 1, last)
    return Bound(relation, place, last)


def bound_round(terms: Terms, first: int, last: int) -> Bound:
    """Read "under ...", "no more than ...", "cheaper than ..." and "... or less"."""
    bound = _before(terms, first, last)
    if bound.relation in _NEGATED and terms[bound.first - 1].text in ("no", "not", "nothing"):
        bound = bound._replace(relation=_NEGATED[bound.relation], first=bound.first - 1)
    after = _relation(terms[last + 1], _AFTER)
    opens_next = terms[last + 2].text[:1].isdigit() or terms[last + 2].text[:1] in tuple("$€£")
    if terms[last + 1].text == "plus" and terms[last + 2].text[:1].isalpha():
        opens_next = True
    if after is None or opens_next:
        return bound
    keeps_own = bound.relation not in (None, "about")
    return bound._replace(relation=bound.relation if keeps_own else after, last=last + 1)


def range_end(terms: Terms, first: int, last: int) -> tuple[int, int] | None:
    """For the terms that open a range, where that range starts and where its second end stands."""
    opener = terms.skip(first - 1, -1, lambda term: term.text == "the", most=1)
    joiner = terms[last + 1]
    is_between = terms[opener].is_a("between")
    if not (joiner.is_a("range") or (is_between and joiner.text == "and")):
        return None
    start = opener if is_between or terms[opener].is_a("from") else first
    return start, terms.skip(last + 2, 1, lambda term: term.text == "the", most=1)
