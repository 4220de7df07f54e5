"""Attributes that a clause names without asking for a value: "the area doesn't matter", "what color is it?"."""

from itertools import pairwise

from nlg_refexp.english.reading.clauses import Clause
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.stances import AFTER, BEFORE
from nlg_refexp.english.reading.terms import Degree, Limit, Term, Topic


def _attributes_named(term: Term) -> tuple[str, ...]:
    if isinstance(term, Expression):
        return tuple(name for limit in term.limits for name in limit.attributes)
    return term.attributes if isinstance(term, Limit | Topic) else ()


def _is_waived(term: Term, clause: Clause) -> bool:
    return bool(BEFORE["waiving"].search(clause.before(term)) or AFTER["waiving"].match(clause.after(term)))


def _counts_pieces_to_drop(found: Expression, clause: Clause) -> bool:
    """As in "drop one chair"."""
    return bool(found.phrase.quantity and BEFORE["refusing"].search(clause.before(found)))


def waived_by_whole(clause: Clause) -> list[str] | None:
    """Read "I don't need parking". None unless the clause is such, and so asks for nothing."""
    named, definite = [], []
    for term in clause.terms:
        if isinstance(term, Expression) and (not term.is_indefinite or _counts_pieces_to_drop(term, clause)):
            definite.append(term)
        elif isinstance(term, (Limit, Topic, Expression)):
            named.append(term)
    if not named or not _is_waived(named[0], clause):
        return None
    if any(found.phrase.head != "none" for found in definite) and not AFTER["requiring"].search(clause.line):
        return None  # it drops an item
    return [name for term in named for name in _attributes_named(term)]


def waived_in_passing(clause: Clause) -> list[str]:
    """Read "any colour"."""
    named = [term for word, term in pairwise(clause.terms) if word.text == "any" and isinstance(term, Topic)]
    return [term.attributes[0] for term in named if not clause.sentence.line.endswith("?")]


def topics_in(clause: Clause) -> list[str]:
    """Those named, and those asked about as in "how heavy is it?"."""
    degrees = [term for word, term in pairwise(clause.terms) if word.text == "how" and isinstance(term, Degree)]
    topics = [term for term in clause.terms if isinstance(term, Topic)]
    topics = [term for term in topics if term.text != "how much"] or topics  # "how much does it weigh?"
    named = [name for term in topics for name in term.attributes[:1]]
    return [*(degree.attribute for degree in degrees if degree.attribute), *named]
