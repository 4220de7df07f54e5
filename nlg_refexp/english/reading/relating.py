"""What relates a phrase to another item: a comparison, a variant, a landmark or an exception."""

from collections.abc import Callable
from dataclasses import replace

from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.nominal import is_head
from nlg_refexp.english.reading.rules.scene import Scene
from nlg_refexp.english.reading.terms import Degree, Limit, Term, Topic
from nlg_refexp.english.reading.trailing import Trailing
from nlg_refexp.meaning.constraints import Is
from nlg_refexp.meaning.phrase import Beside, Extreme, Ordinal, Phrase, Place, RelativeTo, Variant

# Reads the definite phrase that starts at a place, and gives it with the place after it.
Inner = Callable[[int], tuple[Phrase, int] | None]
_COMPARING = frozenset({"than", "same", "this", "that"})


class Relating:
    def __init__(self, scene: Scene, inner: Inner) -> None:
        self._scene, self._terms, self._inner = scene, scene.terms, inner

    def mark_comparisons(self) -> None:
        """Each becomes a limit. The last is read first, as it may be part of an earlier one's yardstick."""
        places = [place for place, term in enumerate(self._terms) if not term.classes.isdisjoint(_COMPARING)]
        for place in reversed(places):
            if self._terms[place].is_a("than"):
                self._comparison(place)
            elif self._terms[place].is_a("same", "this", "that"):
                self._sameness(place)

    def _sameness(self, place: int) -> None:
        """Read "the same area as the hotel" and "in that area"."""
        terms = self._terms
        spot = place + 2 if terms[place + 1].text in ("general", "exact") else place + 1
        topic = terms[spot]
        if not isinstance(topic, Topic) or topic.attributes[0] not in self._scene.lexicon.domain.sayable:
            return
        if not terms[place].is_a("same") and terms[place - 1].text not in ("in", "within", "around"):
            return
        attribute = topic.attributes[0]
        anchor, after = (terms[spot + 1].text in ("as", "of") and self._inner(spot + 2)) or (None, spot + 1)
        same = Limit(0, 0, "", restriction=RelativeTo(attribute, "=", anchor), follows_noun=True)
        # With nothing to compare with but the other speaker's words, it is the value that they have just given.
        given = {sense.value for sense in self._scene.prompt().values() if sense.attribute == attribute}
        same.fallback = Is(attribute, given.pop()) if len(given) == 1 else None
        terms.replace(place - 1 if terms[place - 1].is_a("the", "that") else place, after - 1, same)

    def _comparison(self, place: int) -> None:
        """Read "cheaper than the blue one" and "a cheaper sofa than that"."""
        terms = self._terms
        spot = place - 2 if is_head(terms[place - 1]) else place - 1
        degree, anchor = terms[spot], self._inner(place + 1)
        if isinstance(degree, Degree) and degree.attribute and anchor:
            relative = RelativeTo(degree.attribute, degree.order, anchor[0])
            terms.replace(place, anchor[1] - 1, Limit(0, 0, "", restriction=relative, follows_noun=True))
            terms.replace(spot, spot, Term(0, 0, "", frozenset({"read", "praise"})))

    def finish(self, found: Expression, start: int, end: int) -> int:
        """Read all that follows the noun, and return the place after it."""
        phrase = found.phrase
        if found.is_possessive:
            return end
        is_pointing = phrase.is_bare and (phrase.determiner in ("pronoun", "this", "that") or found.says_same)
        is_inverted = self._is_inverted(start)
        if phrase.determiner == "pronoun" or (is_pointing and phrase.head == "none"):
            return end if is_inverted or self._terms.ends_sentence(end) else self._variant(found, end)
        after = self._follow(found, end, leaves_predicate=is_inverted)
        if is_pointing and found.says_same and found.limits:
            found.phrase.pick = Variant(Phrase(determiner="pronoun", head="none"))
        return after

    def _is_inverted(self, start: int) -> bool:
        """Whether a phrase is the subject of a yes-or-no question."""
        terms = self._terms
        if terms[start - 1].text not in ("is", "are", "was", "does", "do"):
            return False
        if terms[start - 2].is_a("subject", "courtesy") or terms[start - 2].text.endswith("much"):
            return False
        return not any(term.is_a("wh") or term.text.startswith("how ") for term in terms.back_from(start - 1, most=3))

    def _variant(self, found: Expression, place: int) -> int:
        """Read "it in blue", "the same but in large" and "that with parking"."""
        opener = place + 1 if self._terms[place].text in ("but", ",", "again") else place
        word = self._terms[opener]
        is_change = word.text in ("in", "with", "without") or word.is_a("denied", "size_up", "size_down")
        if not (is_change or (found.says_same and isinstance(word, Limit | Degree))):
            return self._exceptions(found, place) or place
        original = replace(found.phrase, part=None)
        after = Trailing(self._scene, found).step(opener, is_first=True)
        if after is None:
            return place
        found.phrase.pick = found.phrase.pick or Variant(original)
        found.phrase.determiner, found.phrase.head = "the", "one"
        return self._follow(found, after, is_first=False)

    def _follow(self, found: Expression, place: int, *, is_first: bool = True, leaves_predicate: bool = False) -> int:
        """With `leaves_predicate`, what ends the sentence is asked of the item: "is the hotel in the north?"."""
        trailing = Trailing(self._scene, found)
        while not self._terms.ends_sentence(place):
            earlier = (replace(found.phrase), list(found.limits)) if leaves_predicate else None
            after = self._landmark(found, place) or self._exceptions(found, place) or self._among(found, place)
            after = after or trailing.step(place, is_first=is_first)
            if after is None:
                return place
            if earlier and not self._terms[after].text[:1].isalnum():
                found.phrase, found.limits = earlier
                return place
            place, is_first = after, False
        return place

    def _among(self, found: Expression, place: int) -> int | None:
        """Read "the cheaper of the waterproof ones"."""
        phrase = found.phrase
        if self._terms[place].text != "of" or phrase.head == "noun" or not isinstance(phrase.pick, Extreme | Ordinal):
            return None
        whole, after = self._inner(place + 1) or (None, None)
        if whole is None:
            return None
        for restriction in whole.constraints:
            found.restrict(restriction)
        phrase.unread, phrase.excluded = phrase.unread + whole.unread, phrase.excluded + whole.excluded
        if whole.pick:
            found.set_pick(whole.pick, self._terms[place + 2].text)
        return after

    def _landmark_at(self, place: int) -> tuple[Phrase, int] | None:
        landmark = self._inner(place)
        return None if landmark and landmark[0].head == "none" and landmark[0].constraints else landmark

    def _landmark(self, found: Expression, place: int) -> int | None:
        """Read "to the left of the blue one" and "next to the sofa"."""
        terms, pick = self._terms, found.phrase.pick
        if isinstance(pick, Place) and pick.side != "middle" and terms[place].text == "of":
            landmark = self._landmark_at(place + 1)
            if landmark is None or landmark[0].plural:
                return None
            found.set_limits([limit for limit in found.limits if not limit.pick])
            found.phrase.pick = Beside(landmark[0], pick.side)
            return landmark[1]
        spot = terms.skip(place, 1, lambda term: term.is_a("relative") or term.text in ("is", "right", "just"), most=3)
        if not terms[spot].is_a("beside"):
            return None
        is_a_destination = any(term.text in ("put", "place", "go", "goes") for term in terms.back_from(place, most=6))
        landmark = None if is_a_destination else self._landmark_at(spot + 1)
        if landmark is None:
            return None
        if landmark[0].unread:
            found.phrase.unread += landmark[0].unread
        else:
            found.set_pick(Beside(landmark[0]), terms[spot].text)
        return landmark[1]

    def _opens_clause(self, joint: int, after: int) -> bool:
        """As "but the red one is better" does."""
        return self._terms[joint].text in ("but", "and", "or") and self._terms[after].is_a("auxiliary", "verb")

    def _exceptions(self, found: Expression, place: int) -> int | None:
        """Read "except the red one and the blue one"."""
        terms, phrase = self._terms, found.phrase
        spot = place + 1 if terms[place].text == "," else place
        if not terms[spot].is_a("except") or not (phrase.plural or found.is_indefinite or phrase.pick is not None):
            return None
        if terms[spot].text in ("but", "not") and spot > place and not found.is_indefinite:
            return None
        after = None
        while (exception := self._inner(spot + 1)) and not self._opens_clause(spot, exception[1]):
            phrase.excluded += (exception[0],)
            after = spot = exception[1]
            if not terms[spot].is_a("and", "or"):
                break
        return after
