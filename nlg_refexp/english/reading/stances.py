"""What a clause does with each of its phrases: chooses it, refuses it, asks for such a thing, or only talks of it."""

from dataclasses import replace
from itertools import pairwise
from typing import Literal

from nlg_refexp.english.reading.clauses import Clause
from nlg_refexp.english.reading.data import FRAMES, pattern
from nlg_refexp.english.reading.expression import Expression, Stance
from nlg_refexp.english.reading.nominal import is_strange
from nlg_refexp.english.reading.terms import EDGE, Limit, Term, Terms, Topic
from nlg_refexp.english.reading.text import TypedText
from nlg_refexp.meaning.constraints import Constraint, Order, all_of, negated
from nlg_refexp.meaning.phrase import Extreme, OwnedBy, Phrase, RelativeTo, Variant
from nlg_refexp.schema.dialogue import GrammaticalRole
from nlg_refexp.schema.domain import Move

BEFORE = {name: pattern(text) for name, text in FRAMES["before"].items()}
AFTER = {name: pattern(text) for name, text in FRAMES["after"].items()}
_CORRECTING, _RETRACTING = pattern(FRAMES["correcting"]), pattern(FRAMES["retracting"])
_OPPOSITE_ORDERS: dict[str, Order | Literal["!="]] = {"<": ">=", ">": "<=", "=": "!="}

_SETTING_A_SCOPE = ("of", "out of", "among")  # "of the three, I like the first"

Verdict = tuple[Stance, Move | None]


def is_negated(before: str) -> bool:
    negation = BEFORE["negation"]
    return bool(negation.search(before) and negation.search(BEFORE["not_negating"].sub("", before)))


def denial_of(limits: list[Limit]) -> list[Limit]:
    """What "I don't want ..." asks for. It denies the modifiers or, if there are none, the noun."""
    nouns, modifiers = [limit for limit in limits if limit.head], [limit for limit in limits if not limit.head]
    denied = [limit.loosely or limit.restriction for limit in modifiers or nouns]
    relative = [
        replace(each, order=_OPPOSITE_ORDERS.get(each.order, "=")) for each in denied if isinstance(each, RelativeTo)
    ]
    constraints = [each for each in denied if isinstance(each, Constraint)]
    opposites = [*relative, *([negated(all_of(constraints))] if constraints else [])]
    return [
        *(nouns if modifiers else ()),
        *(Limit(limits[0].start, limits[-1].end, "not", restriction=each) for each in opposites),
    ]


def _role(before: list[Term], following: Term) -> GrammaticalRole:
    last = before[-1] if before else EDGE
    if last.is_a("preposition") and last.text != "like":
        return "other"
    if last.is_a("auxiliary") and (last.text in ("is", "are") or not any(term.is_a("subject") for term in before[-3:])):
        return "subject"
    if following.is_a("auxiliary", "verb") and not following.is_a("preposition"):
        return "subject"
    if not before:
        return "subject" if following is not EDGE and not following.is_a("courtesy") else "other"
    return "indirect-object" if isinstance(following, Expression) and last.text in ("give", "add", "show") else "object"


def _moves_away(before: str, after: str) -> bool:
    if before.endswith("leave") and AFTER["postponed"].match(after):
        return True
    return bool(AFTER["moved_away"].match(after) and BEFORE["moving_away"].search(before))


def _is_unsure(before: str, clause: Clause) -> bool:
    return clause.sentence.has_condition or bool(BEFORE["unsure"].search(before))


def _refusal(before: str, after: str, clause: Clause) -> Verdict | None:
    is_refusal = BEFORE["refusing"].search(before) or _moves_away(before, after)
    if is_negated(before) and not BEFORE["refusing"].match(before):
        if BEFORE["excluding"].search(before):
            return "excluded", "reject"
        # Under a negation that we don't understand, nothing is chosen and nothing refused.
        is_plain = BEFORE["accepting"].search(before) and not is_refusal and not _is_unsure(before, clause)
        return ("refused", "reject") if is_plain else ("mentioned", "question")
    if BEFORE["excluding"].search(before):
        return "excluded", "reject"
    if is_refusal or (AFTER["refusing"].match(after) and not clause.is_question):
        return ("mentioned", "question") if _is_unsure(before, clause) else ("refused", "reject")
    return None


def _buys(before: str, after: str) -> bool:
    return bool(
        BEFORE["buying"].search(before) or (AFTER["into_basket"].match(after) and BEFORE["putting"].search(before))
    )


def _choice(before: str, after: str, clause: Clause) -> Verdict:
    if BEFORE["proposing"].search(before) and not (clause.sentence.has_condition or "wish" in before):
        is_order = _buys(before, after) and not clause.is_question
        return ("chosen" if is_order else "mentioned"), "offer"
    if _buys(before, after):
        is_idle = _is_unsure(before, clause) or AFTER["not_buying"].match(after)
        return ("mentioned", "question") if is_idle else ("chosen", "commit")
    if clause.is_question or _is_unsure(before, clause):
        return "mentioned", "question"
    is_picked = not BEFORE["padding"].sub("", before) and (not after or AFTER["choosing"].match(after))
    return ("chosen" if is_picked or BEFORE["preferring"].search(before) else "mentioned"), None


def _note_owner(found: Expression, before: str) -> None:
    owning = BEFORE["owning"].search(before)
    if (
        owning
        and found.phrase.determiner != "pronoun"
        and not any(isinstance(c, OwnedBy) for c in found.phrase.constraints)
    ):
        found.restrict(OwnedBy("listener" if owning[1] == "you" else "speaker"))


def _owns_what_follows(found: Expression, clause: Clause) -> bool:
    """In "I need the bag's price", it is not the bag that is needed."""
    if not clause.text.is_possessive(found.end - 1):
        return False
    following = next((term for term in clause.terms if term.start >= found.end), EDGE)
    return isinstance(following, Topic) or following.is_a("aspect")


def _settled_by_phrase(found: Expression, clause: Clause) -> Verdict | None:
    if found.phrase.part == 0:
        found.phrase.part, found.stance = None, "refused"
    if found.stance == "refused":  # "neither of them"
        return "refused", "reject"
    if _owns_what_follows(found, clause):
        return "mentioned", "question" if clause.is_question else None
    return None


def stance_to_item(found: Expression, clause: Clause) -> Verdict:
    before, after = clause.before(found), clause.after(found)
    if settled := _settled_by_phrase(found, clause):
        return settled
    is_open_ended = isinstance(found.phrase.pick, Extreme) and BEFORE["whole_range"].search(f"{found.text} {after}")
    found.covers_all_stock = found.covers_all_stock or bool(is_open_ended)
    if refusal := _refusal(before, after, clause):
        return refusal
    if not clause.is_question:
        _note_owner(found, before)
    if found.phrase.head == "name" and len(found.limits) > 1 and _presents(before, clause):
        return "presented", "option"
    if isinstance(found.phrase.pick, Variant) and not _buys(before, after) and BEFORE["wishing"].search(before):
        return "wanted", None
    return _choice(before, after, clause)


def _of_unwanted(found: Expression, before: str) -> Verdict | None:
    """Read "remove one candle" and "I don't want a red one"."""
    is_removal = BEFORE["refusing"].search(before) or BEFORE["moving_away"].search(before)
    if found.text == "one" and is_removal:
        found.phrase = Phrase(determiner="the", head="none", part=1)
        return "refused", "reject"
    if found.text.startswith("one ") and found.limits and is_removal:  # "take one green off"
        found.phrase = replace(found.phrase, determiner="the", quantity=None, part=1)
        return "refused", "reject"
    if found.phrase.quantity and is_removal:
        return "refused", "reject"
    found.set_limits(denial_of(found.limits) if found.limits else [])
    return ("wanted", None) if found.limits else None


def _is_unwanted(before: str) -> bool:
    is_denied = is_negated(before) and BEFORE["accepting"].search(before)
    return bool(is_denied or BEFORE["refusing"].search(before) or BEFORE["excluding"].search(before))


def _is_bare_wish(found: Expression) -> bool:
    """As "a waterproof one" is, and "done deal" is not."""
    return found.is_verbless and (found.ends_in_one or not found.lacks_determiner)


def _is_wanted(found: Expression, before: str) -> bool:
    """A thing that we know nothing of is wanted only if the words say so."""
    is_unknown = found.has_unknown_noun or (found.phrase.unread and not found.limits and not _is_bare_wish(found))
    return bool(
        not is_unknown
        or found.text.startswith("any ")
        or BEFORE["wishing"].search(before)
        or BEFORE["proposing"].search(before)
    )


def _presents(before: str, clause: Clause) -> bool:
    return bool(BEFORE["presenting"].search(before)) and not clause.is_question


def _of_indefinite(found: Expression, clause: Clause) -> Verdict | None:
    """None if it asks for nothing and brings up nothing."""
    before, after = clause.before(found), clause.after(found)
    if BEFORE["classifying"].search(before) or (BEFORE["lacking"].search(before) and not clause.is_question):
        return None
    if not BEFORE["padding"].sub("", before) and not clause.sentence.is_question:
        found.is_verbless = True
    if found.text == "one" and before.endswith(("just", "only")) and not clause.is_question:  # "just one" of them
        found.phrase = Phrase(determiner="the", head="none", part=1)
        return _choice(before, after, clause)
    if _is_unwanted(before) or _moves_away(before, after):
        return _of_unwanted(found, before)
    if _buys(before, after) and not BEFORE["requesting"].search(before):
        verdict = _choice(before, after, clause)
        return verdict if verdict[0] == "chosen" else ("wanted", None)
    return _of_unordered(found, before, clause)


def _of_unordered(found: Expression, before: str, clause: Clause) -> Verdict | None:
    if before in ("got", "have") and not clause.sentence.is_question and not found.text.startswith("any"):
        found.lacks_subject = True
        before = f"i {before}"
    if _presents(before, clause) and not BEFORE["wishing"].search(before):
        _note_owner(found, before)
        return None if found.has_unknown_noun else ("presented", "option")
    return ("wanted", None) if _is_wanted(found, before) else None


def _is_an_item(found: Expression, clause: Clause) -> bool:
    """Whether a definite noun that we don't know is an item. In "what's the voltage?" it is something about one."""
    before, after = clause.before(found), clause.after(found)
    is_described = any(limit.text for limit in found.limits) and not before.endswith("what is")
    if found.phrase.pick or is_described:
        return True
    is_bought = found.stance == "refused" or (
        _buys(before, after) and not BEFORE["requesting"].search(before) and not before.endswith(("get", "have", "me"))
    )
    return bool(is_bought or BEFORE["naming_item"].search(before) or AFTER["in_stock"].match(after))


def _note_next_word(found: Expression, following: Term, text: TypedText) -> None:
    """An unknown word right after what is chosen may be its real noun, or narrow it: "the sofa cover"."""
    is_object = (
        found.stance in ("chosen", "refused", "wanted") and found.phrase.head != "none" and not found.has_unknown_noun
    )
    if is_object and is_strange(following) and not following.classes and not following.text.endswith("ly"):
        found.leave_unread(text.quote(following.start, following.end))


def _shares_determiner(found: Expression) -> bool:
    return not found.phrase.quantity and not (found.phrase.plural is not False and len(found.limits) > 2)


def _joins_list(terms: Terms, place: int, found: Expression, previous: Expression) -> bool:
    """Give a phrase the stance of the one that it is listed after, if that can be its stance."""
    joiner = terms[place - 1]
    if not joiner.is_a("and", "or") or terms[place - 3 if terms[place - 2].text == "," else place - 2] is not previous:
        return False
    if found.lacks_determiner and previous.phrase.determiner == "the" and _shares_determiner(found):
        found.phrase.determiner = "the"  # "the hotel and restaurant"
    if not _can_share_stance(found, previous):
        return False
    found.stance, found.move, found.role = previous.stance, previous.move, previous.role
    found.is_listed, found.is_alternative = True, joiner.is_a("or")
    owners = [each for each in previous.phrase.constraints if isinstance(each, OwnedBy)]
    if found.stance == "presented" and owners:
        found.restrict(owners[0])
    return True


def _can_share_stance(found: Expression, previous: Expression) -> bool:
    if previous.stance == "mentioned":
        return not (found.is_indefinite or found.has_unknown_noun)
    if found.is_indefinite:
        return not previous.is_refusal and not any(limit.text == "not" for limit in previous.limits[-1:])
    return previous.stance not in ("wanted", "presented")


def _takes_own_stance(terms: Terms, place: int, found: Expression, clause: Clause) -> bool:
    verdict = _of_indefinite(found, clause) if found.is_indefinite else stance_to_item(found, clause)
    if verdict is None:
        return False
    found.stance, found.move = verdict
    found.role = _role(terms.all[max(place - 4, 0) : place], terms[place + 1])
    return found.is_indefinite or not found.has_unknown_noun or _is_an_item(found, clause)


def take_stances(clause: Clause) -> list[Expression]:
    """The clause's phrases that refer to or ask for something, each with its stance and its role."""
    kept: list[Expression] = []
    terms = Terms(clause.terms)
    for place, found in enumerate(terms):
        if not isinstance(found, Expression):
            continue
        if not (kept and _joins_list(terms, place, found, kept[-1])) and not _takes_own_stance(
            terms, place, found, clause
        ):
            continue
        if found.phrase.plural and found.phrase.is_bare and clause.before(found) in _SETTING_A_SCOPE:
            continue
        if found.is_any_one and found.stance != "chosen":
            found.phrase.part = None
        _note_next_word(found, terms[place + 1], clause.text)
        kept.append(found)
    return kept


def extend_orders(expressions: list[Expression], text: TypedText) -> None:
    """In "I'll take the sofa, the lamp, the rug", all three are ordered."""
    for first, second in pairwise(expressions):
        stands_alone = text.line(first.end, second.start) == "," and text.word(second.end) in (
            "",
            ",",
            ".",
            "!",
            "please",
        )
        if stands_alone and first.move == "commit" and second.move is None and not second.phrase.is_bare:
            second.stance, second.move = "chosen", "commit"


def withdraw_corrected(expressions: list[Expression], text: TypedText) -> None:
    """In "the red one, no wait, the blue one", and in "the red one. Never mind.", the red one is taken back."""
    for first, second in pairwise(expressions):
        between = text.line(first.end, min(second.start, first.end + 12))
        is_other = not second.phrase.is_bare and second.stance in ("chosen", "mentioned") and second.move != "question"
        if first.stance == "chosen" and is_other and _CORRECTING.search(between) and "also" not in between:
            if second.move is None:
                second.stance, second.move = "chosen", first.move
            first.stance, first.move = "refused", "reject"
    if (
        expressions
        and expressions[-1].stance == "chosen"
        and _RETRACTING.search(text.line(expressions[-1].end, expressions[-1].end + 16))
    ):
        for found in expressions:
            found.stance, found.move = ("refused", "reject") if found.stance == "chosen" else (found.stance, found.move)


def is_correction(text: TypedText, start: int, end: int) -> bool:
    return bool(_CORRECTING.search(text.line(start, min(end, start + 12))))
