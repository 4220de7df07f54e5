"""A negation right beside a value: "non-leather", "without parking", "not in red", "gluten-free"."""

from nlg_refexp.english.reading.data import WORDS
from nlg_refexp.english.reading.rules.scene import Scene
from nlg_refexp.english.reading.terms import Limit, Term, Terms
from nlg_refexp.meaning.constraints import Constraint, negated

_PADDING = frozenset(WORDS["after_negation"])
_MAY_DENY = frozenset({"not", "but", "neither", "or", "nor", "and"})
_DENIED = frozenset({"denied"})


def _denies_an_item(terms: Terms, between: list[Term], place: int) -> bool:
    """As "not the red one" and "not a red sofa" do, which deny more than a color."""
    if any(term.is_a("the") for term in between) and not between[0].is_a("preposition"):
        return True
    has_noun = isinstance(terms[place + 1], Limit) or terms[place + 1].is_a("one")
    return has_noun and any(term.is_a("a") for term in between)


def _is_negator(scene: Scene, first: int, place: int, limit: Limit) -> bool:
    terms, word = scene.terms, scene.terms[first]
    if word.text == "but":  # "anything but red"
        return any(term.is_a("something") or term.text == "any" for term in terms.back_from(first, most=3))
    if word.text == "neither":
        return not _opens_phrase(terms[place + 1])
    if word.text == "not":
        is_relative = terms[first - 2].is_a("relative") and terms[first - 1].text in ("is", "are")  # "that are not X"
        return not _denies_verb(scene, first) and (limit.head != "name" or limit.is_soft or is_relative)
    return word.is_a("not")


def _negator(scene: Scene, place: int, limit: Limit) -> int | None:
    """The place of the word that denies a limit."""
    terms = scene.terms
    first = terms.skip(place - 1, -1, lambda term: term.text in _PADDING or term.is_a("a", "the"))
    if not terms[first].is_a("not") and terms[first].text not in _MAY_DENY:
        return None
    between = terms.all[first + 1 : place]
    is_a_part = terms[first].text == "without" and not (
        limit.head == "noun" or _opens_phrase(terms[place + 1])
    )  # "... the logo"
    if not is_a_part and _denies_an_item(terms, between, place):
        return None
    if terms[first].text in ("or", "nor", "and") and terms[first - 1].is_a("denied"):  # "no parking or wifi"
        return place if not between and terms[first].text != "and" else None
    return first if _is_negator(scene, first, place, limit) else None


def _opens_phrase(term: Term) -> bool:
    return term.is_a("one") or (isinstance(term, Limit) and term.head is not None)


def _denies_verb(scene: Scene, place: int) -> bool:
    """Whether "not" belongs to a question, or to "I don't have ...", and so is the clause's business."""
    terms = scene.terms
    if terms[place - 1].text in ("why", "if") or terms[place - 2] is terms[-1]:
        return terms[place - 1].text in ("why", "if") or terms[place - 1].is_a("auxiliary")
    return terms[place - 2].is_a("subject") and terms[place - 1].text == "do"


def denied(scene: Scene, place: int) -> int | None:
    terms, limit = scene.terms, scene.terms[place]
    assert isinstance(limit, Limit)
    if not isinstance(limit.restriction, Constraint) or limit.pick:
        return None
    following = terms[place + 2]  # in "cheap free wifi", "free" goes with what follows
    is_free_of = terms[place + 1].text == "free" and not (isinstance(following, Limit) and not following.head)
    first = place if is_free_of and not limit.head else _negator(scene, place, limit)
    if first is None:
        return None
    loosely = limit.loosely if isinstance(limit.loosely, Constraint) and limit.head else limit.restriction
    opposite = Limit(0, 0, "", _DENIED, restriction=negated(loosely))
    return terms.replace(first, place + 1 if is_free_of and first == place else place, opposite)
