"""Places in a list: "number 2", "the second to last", "second from the right"."""

from nlg_refexp.english.reading.rules.scene import Scene
from nlg_refexp.english.reading.terms import Number, Picker, Topic
from nlg_refexp.meaning.phrase import Ordinal, Place

_LONGEST_LIST = 999


def numbered(scene: Scene, place: int) -> int | None:
    terms, number = scene.terms, scene.terms[place]
    assert isinstance(number, Number)
    is_plain = isinstance(number.value, int) and not (number.mark or number.unit) and 0 < number.value <= _LONGEST_LIST
    first = place - 2 if terms[place - 1].text == "." and terms[place - 2].text == "no" else place - 1
    if not is_plain or not terms[first].is_a("numbered") or isinstance(terms[place + 1], Topic):
        return None
    if terms[first].text == "no" and (terms[place + 1].text[:1].isalpha() and not terms[place + 1].is_a("courtesy")):
        return None  # "no 3 people"
    if terms[first - 1].is_a("numbered"):  # "option number 2"
        first -= 1
    return terms.replace(first, place, Picker(0, 0, "", frozenset({"numbered"}), Ordinal(int(number.value) - 1)))


def from_the_end(scene: Scene, place: int) -> int | None:
    terms, ordinal = scene.terms, scene.terms[place]
    assert isinstance(ordinal, Picker)
    if not isinstance(ordinal.pick, Ordinal) or ordinal.pick.index < 0:
        return None
    last = terms.skip(place + 1, 1, lambda term: term.text in ("to", "from", "the", "one"), most=3)
    end = terms[last]
    has_link = any(terms[between].text in ("to", "from") for between in range(place + 1, last))
    if (end.text == "last" and (has_link or last == place + 1)) or (end.text in ("end", "bottom") and has_link):
        return terms.replace(place, last, Picker(0, 0, "", pick=Ordinal(-1 - ordinal.pick.index)))
    if has_link and end.text in ("left", "right"):
        side = Place("first" if end.text == "left" else "last", ordinal.pick.index)
        return terms.replace(place, last, Picker(0, 0, "", pick=side))
    return None
