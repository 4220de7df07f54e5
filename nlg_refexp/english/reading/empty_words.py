"""Where an "it" or a "that" stands for no item: "it seems", "that leaves us $100", "a sofa that folds"."""

from nlg_refexp.english.reading.data import FRAMES, pattern
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.rules.scene import Scene
from nlg_refexp.english.reading.terms import Limit, Terms

_EMPTY_IT, _EMPTY_THAT, _IDIOM_IT = (pattern(FRAMES[name]) for name in ("empty_it", "empty_that", "idiom_it"))
_CONTEXT = 12  # words that a pattern looks at


def _opens_clause(terms: Terms, place: int) -> bool:
    before, following = terms[place - 1], terms[place + 1]
    if (
        isinstance(before, Expression | Limit)
        or before.is_a("aspect", "one", "thing", "something")
        or before.is_unknown
    ):
        return True
    if following.is_a("subject", "the", "a", "pronoun", "this", "that"):
        return True
    if not following.is_a("auxiliary", "link", "verb") or before.text in ("and", "but", "if", "so"):
        return False
    return any(isinstance(each, Expression) and each.is_indefinite for each in terms.back_from(place))


def is_empty(scene: Scene, place: int) -> bool:
    term, following = scene.terms[place], scene.terms[place + 1]
    onwards = scene.text.line(term.start, term.start + _CONTEXT)
    if term.text == "that" and scene.terms[place - 1].text == "make":
        return True
    if not term.is_a("pronoun"):
        return bool(_EMPTY_THAT.match(onwards)) or (term.text == "that" and _opens_clause(scene.terms, place))
    ends_clause = not following.is_a("preposition", "auxiliary", "verb") or following.text in ("for", "that")
    ends_idiom = ends_clause and _IDIOM_IT.search(scene.text.line(term.start - 3, term.end))
    return bool(_EMPTY_IT.match(onwards) or ends_idiom)
