"""Colors and kinds of thing that our own items lack, and that the partner's may have: "a magenta ottoman for 80"."""

from nlg_refexp.english.reading.bargaining.words import entry, wording
from nlg_refexp.english.reading.lexicon import KINDS_OF_THING
from nlg_refexp.english.reading.rules.scene import Scene
from nlg_refexp.english.reading.spelling import Speller
from nlg_refexp.english.reading.terms import Number, Sense, Term, Terms, Valued
from nlg_refexp.english.words import singular_word

_REACH = 30  # words


def _color(scene: Scene, place: int) -> str | None:
    """One more color, or a slip from one that an item has."""
    word, following = scene.terms[place].text, scene.terms[place + 1]
    if word in entry("colors"):
        return word
    if not (isinstance(following, Valued) and following.is_noun):
        return None
    colors = list(scene.lexicon.texts(scene.lexicon.topics.first("color") or ""))
    return word + "e" if word + "e" in colors else Speller(colors).mended(word)


def _is_priced(scene: Scene, place: int) -> bool:
    terms = scene.terms
    price = terms[place + 2] if terms[place + 1].text in ("for", "at", ",") else terms[place + 1]
    return isinstance(price, Number) and price.unit is None and (bool(price.mark) or price.value > 20)


def _may_modify(term: Term) -> bool:
    return isinstance(term, Valued) or term.is_unknown or term.is_a("praise")


def _ends_a_phrase(terms: Terms, place: int) -> bool:
    """One that could bring up an item: it opens with "a", "my" or a number."""
    opener, following = terms[terms.skip(place - 1, -1, _may_modify)], terms[place + 1]
    is_opened = opener.is_a("a", "another") or opener.text == "my" or isinstance(opener, Number)
    return is_opened and not (isinstance(following, Valued) or following.is_a("one"))


def _is_a_kind(scene: Scene, place: int) -> bool:
    """A word is one where the domain's goals say so, or where it is the noun of something that the speaker has."""
    term, before, noun = scene.terms[place], scene.terms[place - 1], singular_word(scene.terms[place].text)
    if scene.lexicon.domain.goal_of(noun):
        return True
    if noun in entry("no_goods") or not _ends_a_phrase(scene.terms, place):
        return False
    is_had = bool(wording("having").search(scene.text.line(term.start - _REACH, term.start)))
    is_described, is_priced = isinstance(before, Valued), _is_priced(scene, place)
    if scene.text.stems[term.start] in KINDS_OF_THING:
        return [is_had, is_described, is_priced].count(True) > 1
    follows_noun = isinstance(before, Valued) and before.is_noun
    return term.is_unknown and is_priced and not follows_noun and (is_had or is_described)


def _kind(scene: Scene, place: int, head: str) -> None:
    terms, word = scene.terms, scene.terms[place].text
    before, noun = terms[place - 1], singular_word(word)
    is_compound = isinstance(before, Valued) and before.is_noun  # a "sofa cover" is no sofa
    sense = Sense(head, f"{before.text} {noun}" if is_compound else noun, "head")
    kind = Valued(0, 0, "", senses=(sense,), is_noun=True, plural=noun != word)
    terms.replace(place - 1 if is_compound else place, place, kind)


def mark_novelties(scene: Scene) -> None:
    terms, color, head = scene.terms, scene.lexicon.topics.first("color"), scene.lexicon.domain.by_role.get("head")
    for place in reversed(range(len(terms))):
        term = terms[place]
        if type(term) is not Term or not term.text.isalpha():
            continue
        if color and term.is_unknown and (value := _color(scene, place)):
            terms.replace(place, place, Valued(0, 0, "", senses=(Sense(color, value, "modifier"),)))
    for place in reversed(range(len(terms))):
        term = terms[place]
        is_open = type(term) is Term and term.text.isalpha() and term.classes <= {"aspect"}
        if head and is_open and _is_a_kind(scene, place):
            _kind(scene, place, head)
