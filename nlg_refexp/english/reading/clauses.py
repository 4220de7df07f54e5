"""What the words round a phrase say of it: its role, and whether it is a wish, a refusal or no reference at all."""

from collections.abc import Sequence
from itertools import pairwise

from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.tokens import (
    AUXILIARIES,
    BREAKS,
    CLOSERS,
    PATTERNS,
    PREPOSITIONS,
    READING,
    SUBJECTS,
    VERBS,
)
from nlg_refexp.english.reading.units import Unit
from nlg_refexp.english.words import ENGLISH
from nlg_refexp.schema.dialogue import GrammaticalRole

CONTEXT = 12  # words that a pattern looks at
_SOMETHINGS = tuple(READING["before_relatives"])
_BEFORE_DATES = frozenset(READING["before_dates"])
_MONTHS = frozenset(month.lower() for month in ENGLISH["months"])


def is_empty(found: Expression, words: Sequence[str], before: Unit, following: Unit) -> bool:
    """An "it" or "that" that stands for no item: "it seems", "that leaves us $100", "a sofa that folds"."""
    if found.end - found.start > 1 or found.form not in ("pronoun", "demonstrative"):
        return False
    onwards = " ".join(words[found.start : found.start + CONTEXT])
    if found.form == "pronoun":
        upto = " ".join(words[max(0, found.start - 3) : found.end])
        is_idiom = (
            found.word == "it"
            and following.word in CLOSERS - PREPOSITIONS - VERBS
            and PATTERNS["idiom_it"].search(upto)
        )
        return bool(is_idiom or PATTERNS["empty_it"].match(onwards))
    if PATTERNS["empty_that"].match(onwards):
        return True
    if found.word != "that":
        return False
    is_relative = before.kind in ("value", "one", "generic", "money", "place") or before.word.endswith(_SOMETHINGS)
    return is_relative or following.word in SUBJECTS or following.kind in ("the", "a", "pronoun", "demonstrative")


def role_of(before: Sequence[str], following: Unit, previous: Expression | None) -> GrammaticalRole:
    last = before[-1] if before else ""
    if last in PREPOSITIONS and last != "like":
        return "other"
    if last in ("and", "or") and previous:
        return "subject" if following.word in VERBS and previous.role != "object" else previous.role
    if last in AUXILIARIES and (not SUBJECTS.intersection(before[-3:]) or last in ("is", "are")):
        return "subject"
    if following.word in VERBS or not before:
        return "subject" if following.word not in BREAKS and following.word else "other"
    return "indirect-object" if following.kind in ("the", "a") and last in ("give", "add", "show") else "object"


def _place_indefinite(found: Expression, line: str, is_question: bool, previous: Expression | None) -> bool:
    """A wish, an item brought up, or a choice ("I'll take a blue one"). False if it is none of these."""
    is_predicate = previous is not None and previous.clause == found.clause and line.endswith((" is", " are", "its"))
    names_a_kind = found.plural and not found.word and len(found.claims) < 2 and not (found.number or found.amount)
    if is_predicate or PATTERNS["denying"].search(line):
        return False
    if (
        previous
        and previous.form == "indefinite"
        and not previous.names_a_kind
        and line.rpartition(" ")[2] in ("and", "or", "")
    ):
        found.is_wish, found.owner = previous.is_wish, previous.owner
    elif PATTERNS["buying"].search(line) and not is_question:
        return True
    else:
        asks = is_question and not PATTERNS["proposing"].search(line)
        presented = PATTERNS["presenting"].search(line) or found.amount is not None or not (found.word or found.plural)
        found.is_wish = bool(asks or found.word == "any" or PATTERNS["wishing"].search(line) or not presented)
    found.names_a_kind = bool(names_a_kind)
    found.is_wish = found.is_wish or (found.names_a_kind and not line.endswith(("have", "got")))
    found.introduces = not found.is_wish
    return True


def place_in_clause(
    found: Expression, before: Sequence[str], lead: str, is_question: bool, previous: Expression | None
) -> bool:
    """Set what the clause says of the phrase. False if it refers to nothing. `lead` reaches into the clause before."""
    line = " ".join(before)
    if found.form == "indefinite" and found.part is None and not _place_indefinite(found, line, is_question, previous):
        return False
    if found.is_headless and found.place is not None and found.ordinal is None:
        if previous and previous.place is None and previous.form == "definite" and "from" not in before[-1:]:
            previous.place, previous.end = found.place, found.end  # "the one all the way to the left"
            previous.claims += found.claims
            return False
        if PATTERNS["viewing"].search(line) or (
            previous and previous.is_bare and before[-1:] != ["the"] and not found.word
        ):
            return False
    if (
        previous
        and previous.place in (0, -1)
        and previous.end + 1 == found.start
        and line.endswith(" of")
        and not found.plural
    ):
        previous.beside, previous.end = found, found.end
        return False
    if lead:
        found.excludes = bool(PATTERNS["excluding"].search(lead))
        found.negated = found.excludes or bool(PATTERNS["refusing"].search(line))
        if not (found.is_wish or found.owner or is_question or found.form == "pronoun"):
            owning = PATTERNS["owning"].search(line)
            found.owner = READING["owners"][owning[1] or "i"] if owning else None
    return True


def is_date(found: Expression, words: Sequence[str]) -> bool:
    """ "on the 2nd", "the third of May"."""
    if not found.is_headless or found.ordinal is None or found.ordinal < 0:
        return False
    before, after = words[max(0, found.start - 1) : found.start], words[found.end : found.end + 2]
    return not _BEFORE_DATES.isdisjoint(before) or not _MONTHS.isdisjoint(after[-1:] if after[:1] == ["of"] else ())


def withdraw_corrected(expressions: Sequence[Expression], words: Sequence[str]) -> None:
    """ "The red one, no wait, the blue one" and "the red one is too dear, I'll take the other" take back the first."""
    for first, second in pairwise(expressions):
        between = " ".join(words[first.end : min(second.start, first.end + CONTEXT)])
        if not (second.is_bare or second.is_wish or second.negated or first.is_bare):
            is_correction = second.start - first.end < 6 and PATTERNS["correcting"].search(between)
            first.negated = first.negated or bool(is_correction or PATTERNS["disliking"].match(between))
