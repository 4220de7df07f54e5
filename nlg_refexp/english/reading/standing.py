"""Whether some words stand as a noun phrase, by what is round them; and its determiner, where it has none."""

from nlg_refexp.english.reading.data import FRAMES, WORDS, pattern
from nlg_refexp.english.reading.empty_words import is_empty
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.nominal import is_strange
from nlg_refexp.english.reading.rules.scene import Scene
from nlg_refexp.english.reading.terms import EDGE, Limit, Number, Term, Topic, Unread
from nlg_refexp.meaning.phrase import Ordinal, Other, Place

_LOCATIVES = frozenset({"in", "on", "at", "to", "from", "near", "within", "around", "towards", "into"})
_SEEKING, _VIEWING = (pattern(FRAMES["before"][name]) for name in ("seeking", "viewing"))


class Standing:
    """Judges `found`, which was read from the terms from `start` up to `end`."""

    def __init__(self, scene: Scene, found: Expression, start: int, end: int) -> None:
        self._scene, self._terms, self._text = scene, scene.terms, scene.text
        self._found, self._phrase, self._start, self._end = found, found.phrase, start, end
        self._before, self._last, self._following = scene.terms[start - 1], scene.terms[end - 1], scene.terms[end]

    def with_head(self) -> bool:
        if self._names_a_region():
            return False
        if self._phrase.determiner == "that" and isinstance(self._before, Expression):
            return self._end - self._start == 1 or not is_empty(self._scene, self._start)
        if self._phrase.determiner != "none":
            return True
        if self._end - self._start == 1 and self._is_no_noun():
            return False
        self._supply_determiner()
        return True

    def _names_a_region(self) -> bool:
        """Whether one word of some name only modifies a word such as "area": "the Oxford area"."""
        last = self._last
        if not isinstance(last, Limit) or last.head != "name" or last.is_whole_name or " " in last.text:
            return False
        return self._following.text in ("area", "region", "part", "side") and not self._text.is_possessive(last.start)

    def _is_no_noun(self) -> bool:
        word, following = self._last, self._following
        if following.is_a("the", "a", "pronoun", "possessive", "this") and word.is_a("verb", "thing"):
            return True  # "book it", "place the order"
        if isinstance(word, Limit) and word.is_soft and not self._is_sought():
            return True
        counts = (
            following.is_a("people", "period") or self._before.text in ("which", "no", "what") or self._is_a_party()
        )
        return self._phrase.head == "one" and counts

    def _is_a_party(self) -> bool:
        """As in "book it for one"."""
        return self._before.text == "for" and self._terms[self._start - 2].text not in (
            "looking",
            "go",
            "settle",
            "ask",
        )

    def _supply_determiner(self) -> None:
        found, phrase = self._found, self._phrase
        is_a_name = any(
            limit.head == "name" and (limit.is_whole_name or not limit.plural or self._text.has_capital(limit.end - 1))
            for limit in found.limits
        )
        opens_clause = self._before is EDGE or self._before.is_a("stop", "courtesy", "conjunction")
        found.is_fragment = (
            found.ends_in_one and bool(found.limits) and opens_clause and not phrase.quantity
        )  # "cotton one, please"
        is_definite = (is_a_name and not phrase.quantity) or isinstance(phrase.pick, Ordinal | Place)
        phrase.determiner = "the" if is_definite or found.is_fragment else "a"
        if isinstance(phrase.pick, Other):
            phrase.determiner, phrase.pick = "another", None
        found.lacks_determiner = True

    def _follows_seeking(self) -> bool:
        first = self._terms[self._start].start
        return bool(_SEEKING.search(self._text.line(first - 4, first)))

    def _is_sought(self) -> bool:
        """Whether the words stand where a thing is asked for, or make up most of the utterance."""
        terms, first = self._terms.all, self._terms[self._start]
        nearby = (*terms[max(self._start - 4, 0) : self._start], *terms[self._end : self._end + 4])
        is_alone = all(other.is_a("courtesy", "stop", "conjunction") for other in nearby)
        is_topic = self._start == 0 and isinstance(first, Limit) and bool(first.plural)  # "shirts under $30"
        return is_alone or is_topic or self._follows_seeking()

    def with_unknown_noun(self, words: list[Term]) -> bool:
        phrase, last = self._phrase, words[-1]
        if (
            not (last.is_unknown or isinstance(last, Unread))
            or last.text.endswith("ly")
            or isinstance(phrase.pick, Place)
        ):
            return False
        if phrase.determiner in ("this", "that") and not self._found.limits and len(words) == 1:
            is_predicate = self._before.is_a("auxiliary")  # "is this leather?"
            return not is_predicate and not self._text.word(last.end)[:1].isalpha()
        if phrase.determiner == "none":
            return last.is_a("name") or self._follows_seeking()
        return self._before.text not in _LOCATIVES or not self._found.limits

    def with_no_noun(self, body: int) -> bool:
        """As "the second", "those two" and "both" do, and "the second time" doesn't. `body` follows the determiner."""
        phrase, following = self._phrase, self._following
        if self._end == body and phrase.determiner in ("this", "that"):
            return self._points(body - 1)
        if isinstance(phrase.pick, Place):
            return self._is_a_place()
        goes_on = is_strange(following) and not following.is_a("verb", "link", "start", "end")
        if goes_on or isinstance(following, Topic):
            return False
        if phrase.determiner == "none":
            return self._with_no_determiner()
        if phrase.determiner in ("all", "a", "another"):
            return phrase.quantity is not None or self._quantifier_stands()
        return self._definite_stands(body)

    def _points(self, place: int) -> bool:
        following = self._following
        if following.is_unknown and not self._before.is_a("auxiliary") and not following.text.endswith(("s", "ly")):
            return False  # "that taxi"
        is_determiner = isinstance(following, Topic) or following.is_a("aspect", "period", "weekday")
        return not is_determiner and not is_empty(self._scene, place)

    def _quantifier_stands(self) -> bool:
        if self._phrase.determiner == "all":
            return (
                self._following.is_a("except")
                or self._before.is_a("verb")
                or bool(self._found.pieces_of_each)
                or self._ends_with_each()
            )
        return self._phrase.determiner == "another" and not self._following.is_a("than", "preposition")

    def _ends_with_each(self) -> bool:
        """As "what's the rating on each?" does."""
        return self._last.text == "each" and self._before.is_a("preposition") and not self._following.text[:1].isalpha()

    def _definite_stands(self, body: int) -> bool:
        found, phrase = self._found, self._phrase
        if any(limit.is_a("budget") or " is " in limit.text for limit in found.limits):
            return False  # "my budget is 600"
        if found.limits and not phrase.pick and not phrase.quantity:
            found.is_fragment = any(limit.text for limit in found.limits)
            is_switch = self._terms[self._start - 2].text in ("switch", "change", "back")
            return found.is_fragment and (is_switch or self._before.text not in _LOCATIVES)
        is_idiom = self._last.is_a("praise") and self._before.text in ("all", "for")  # "all the best"
        return self._end > body and not is_idiom

    def _is_a_place(self) -> bool:
        phrase, following = self._phrase, self._following
        if self._last.text in WORDS["parts"] or (following.is_a("aspect") and not following.is_a("verb")):
            return False
        if phrase.determiner == "none":
            phrase.determiner = "the"
            return self._last.text != "right" and self._is_sought()
        first = self._terms[self._start].start
        return phrase.determiner == "the" and not _VIEWING.search(self._text.line(first - 6, first))

    def _with_no_determiner(self) -> bool:
        """As do "second", "number 2", "... and third", and the "two" of "I'll take two"."""
        phrase, before, earlier = self._phrase, self._before, self._terms[self._start - 2]
        if self._found.limits:  # "2 yellow and 1 green"
            phrase.determiner, phrase.plural, self._found.is_fragment = "a", None, True
            is_counted = isinstance(self._terms[self._start], Number) and phrase.quantity is not None
            return is_counted and not before.is_a("preposition")
        phrase.determiner = "the"
        if phrase.pick is not None:
            is_listed = before.is_a("and", "or") and isinstance(earlier, Expression)
            return isinstance(phrase.pick, Ordinal) and (self._last.is_a("numbered") or is_listed or self._is_sought())
        is_taken = before.is_a("verb") or before.text in ("just", "only") or earlier.text in ("make", "give")
        phrase.part, phrase.quantity, phrase.plural = phrase.quantity, None, None
        return phrase.part is not None and is_taken and not self._following.is_a("people", "period", "aspect")
