"""Finding the noun phrases among an utterance's terms."""

from dataclasses import replace

from nlg_refexp.english.reading.data import FRAMES, WORDS, pattern
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.nominal import Nominal, is_head, is_strange
from nlg_refexp.english.reading.rules.scene import Scene
from nlg_refexp.english.reading.terms import Degree, Limit, Number, Picker, Term, Topic, Unread
from nlg_refexp.english.reading.trailing import Trailing
from nlg_refexp.meaning.constraints import Is
from nlg_refexp.meaning.phrase import Beside, Determiner, Ordinal, Other, OwnedBy, Phrase, Place, RelativeTo, Variant

_DETERMINERS: dict[str, Determiner] = {
    "the": "the",
    "another": "another",
    "a": "a",
    "this": "this",
    "that": "that",
    "possessive": "the",
}
_OPENERS = frozenset(
    {*_DETERMINERS, "pronoun", "owned", "all", "neither", "something", "one", "thing", "other", "same"}
)
_LOCATIVES = frozenset({"in", "on", "at", "to", "from", "near", "within", "around", "towards", "into"})
_EMPTY_IT, _EMPTY_THAT, _IDIOM_IT = (pattern(FRAMES[name]) for name in ("empty_it", "empty_that", "idiom_it"))
_SEEKING, _VIEWING = (pattern(FRAMES["before"][name]) for name in ("seeking", "viewing"))
_DEEPEST = 3  # phrases within phrases
_CONTEXT = 12  # words that a pattern looks at


class PhraseFinder:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._terms, self._text = scene, scene.terms, scene.text
        self._depth = 0

    def mark_all(self) -> None:
        """Put an `Expression` in place of each noun phrase."""
        terms = self._terms
        for place in range(len(terms) - 1, -1, -1):
            if terms[place].is_a("than"):
                self._comparison(place)
            elif terms[place].is_a("same", "this", "that"):
                self._sameness(place)
        place = 0
        while place < len(terms):
            if found := self._read(place):
                terms.replace(place, found[1] - 1, found[0])
            place += 1

    def _inner(self, place: int) -> tuple[Phrase, int] | None:
        """A definite phrase inside another: a yardstick, a landmark or an exception."""
        if self._depth == _DEEPEST:
            return None
        self._depth += 1
        found = self._read(place)
        self._depth -= 1
        if found is None or found[0].is_indefinite:
            return None
        found[0].phrase.unread += (
            (self._text.quote(found[0].start, found[0].end),)
            if found[0].has_unknown_noun and not found[0].phrase.unread
            else ()
        )
        return found[0].phrase, found[1]

    def _sameness(self, place: int) -> None:
        """Read "the same area as the hotel" and "in that area"."""
        terms, domain = self._terms, self._scene.lexicon.domain
        spot = place + 2 if terms[place + 1].text in ("general", "exact") else place + 1
        topic = terms[spot]
        if not isinstance(topic, Topic) or topic.attributes[0] not in domain.sayable:
            return
        if not terms[place].is_a("same") and terms[place - 1].text not in ("in", "within", "around"):
            return
        anchor = self._inner(spot + 2) if terms[spot + 1].text in ("as", "of") else None
        attribute = topic.attributes[0]
        # With nothing to compare with but the other speaker's words, it is the value that they have just given.
        given = [sense.value for sense in self._scene.prompt().values if sense.attribute == attribute]
        same = Limit(0, 0, "", restriction=RelativeTo(attribute, "=", anchor and anchor[0]), follows_noun=True)
        same.fallback = Is(attribute, given[0]) if len(set(given)) == 1 else None
        terms.replace(
            place - 1 if terms[place - 1].is_a("the", "that") else place, anchor[1] - 1 if anchor else spot, same
        )

    def _comparison(self, place: int) -> None:
        """Read "cheaper than the blue one" and "a cheaper sofa than that"."""
        terms = self._terms
        spot = place - 2 if is_head(terms[place - 1]) else place - 1
        degree, anchor = terms[spot], self._inner(place + 1)
        if isinstance(degree, Degree) and degree.attribute and anchor:
            relative = RelativeTo(degree.attribute, "<" if degree.direction == "less" else ">", anchor[0])
            terms.replace(place, anchor[1] - 1, Limit(0, 0, "", restriction=relative, follows_noun=True))
            terms.replace(spot, spot, Term(0, 0, "", frozenset({"read", "praise"})))

    def _may_start(self, place: int) -> bool:
        term = self._terms[place]
        if isinstance(term, Limit | Number | Degree | Picker) or not term.classes.isdisjoint(_OPENERS):
            return True
        follows_subject = self._terms[place - 1].is_a("subject", "auxiliary") and self._terms[place - 1].text != "have"
        return (
            (term.is_unknown or isinstance(term, Unread))
            and not follows_subject
            and self._terms[place - 1].text != "to"
        )

    def _read(self, start: int) -> tuple[Expression, int] | None:
        """The phrase that starts at a term, and the place after it."""
        if not self._may_start(start):
            return None
        terms = self._terms
        found = Expression(terms[start].start, terms[start].end, "", phrase=Phrase(determiner="none", head="none"))
        place = self._quantifier(found, start)
        if terms[place].is_a("pronoun", "owned", "something") and not isinstance(terms[place], Limit):
            end = self._pronoun(found, place)
        else:
            end = self._full(found, start, place)
        if end is None:
            return None
        end = self._finish(found, start, end)
        found.end = terms[end - 1].end
        is_placed = found.is_a("undetermined") and isinstance(found.phrase.pick, Place)  # "one on the right"
        if found.is_indefinite and (is_placed or self._is_one_by_name(found)):
            found.phrase.determiner = "the"
        return found, end

    def _is_one_by_name(self, found: Expression) -> bool:
        """As "a hotel called Avalon" and "a Hamilton Lodge" are, and "a burger" is not."""
        names = [limit for limit in found.limits if limit.head == "name"]
        if not names or found.phrase.quantity or found.phrase.plural:
            return False
        is_called = self._text.word(names[0].start - 1) in ("called", "named") or self._text.word(
            names[0].start - 2
        ) in ("called", "named")
        return is_called or (
            names[0].is_whole_name
            and self._text.has_capital(names[0].start)
            and bool(self._scene.lexicon.topics.by_concept["area"])
        )

    def _quantifier(self, found: Expression, place: int) -> int:
        """Read "both", "all three of", "two of" and "neither of", and return the place after it."""
        terms, phrase, term = self._terms, found.phrase, self._terms[place]
        if term.is_a("all") or (term.is_a("neither") and (terms[place + 1].text == "of" or is_head(terms[place + 1]))):
            phrase.determiner, phrase.plural = "all", True
            phrase.quantity = 2 if term.text == "both" else None
            found.stance = "refused" if term.is_a("neither") else found.stance
            if isinstance(number := terms[place + 1], Number) and terms[place + 2].text == "of":
                phrase.quantity, place = int(number.value), place + 1
            return place + 2 if terms[place + 1].text == "of" else place + 1
        is_count = term.text in ("one", "either", "any") or (isinstance(term, Number) and isinstance(term.value, int))
        if (
            is_count
            and terms[place + 1].text == "of"
            and terms[place + 2].is_a("the", "this", "that", "possessive", "pronoun", "owned")
        ):
            phrase.part = int(term.value) if isinstance(term, Number) else 1
            found.is_any_one = term.text in ("either", "any")
            return place + 2
        return place

    def _is_empty(self, place: int) -> bool:
        """Whether an "it" or a "that" stands for no item: "it seems", "that leaves us $100", "a sofa that folds"."""
        term, before, following = self._terms[place], self._terms[place - 1], self._terms[place + 1]
        onwards = self._text.line(term.start, term.start + _CONTEXT)
        if term.is_a("pronoun"):
            ends_clause = not following.is_a("preposition", "auxiliary", "verb") or following.text in ("for", "that")
            return bool(
                _EMPTY_IT.match(onwards)
                or (ends_clause and _IDIOM_IT.search(self._text.line(term.start - 3, term.end)))
            )
        if _EMPTY_THAT.match(onwards):
            return True
        is_relative = (
            isinstance(before, Expression | Limit)
            or before.is_a("aspect", "one", "thing", "something")
            or before.is_unknown
        )
        if following.is_a("auxiliary", "link", "verb") and before.text not in ("and", "but", "if", "so"):
            earlier = self._terms.back_from(place)
            is_relative = is_relative or any(isinstance(each, Expression) and each.is_indefinite for each in earlier)
        return term.text == "that" and (is_relative or following.is_a("subject", "the", "a", "pronoun", "this", "that"))

    def _pronoun(self, found: Expression, place: int) -> int | None:
        term, phrase, following = self._terms[place], found.phrase, self._terms[place + 1]
        if term.is_a("something"):
            phrase.determiner = (
                "another" if "else" in (following.text, term.text[-4:]) or following.text == "different" else "a"
            )
            return place + 2 if following.text in ("else", "different") else place + 1
        if term.is_a("owned"):
            phrase.determiner = phrase.determiner if phrase.determiner == "all" else "the"
            found.restrict(OwnedBy(WORDS["owners"][term.text]))
            return place + 1
        if self._is_empty(place):
            return None
        phrase.gender = WORDS["genders"].get(term.text)
        phrase.plural = term.is_a("plural")
        found.classes = frozenset({"possessive"}) if term.text in ("its", "their", "his") else found.classes
        if following.is_a("all") and phrase.plural:
            phrase.determiner, phrase.quantity = "all", 2 if following.text == "both" else None
            return place + 2
        phrase.determiner = "pronoun" if phrase.determiner != "all" else "all"
        return place + 1

    def _determiner(self, found: Expression, place: int) -> int:
        term, phrase = self._terms[place], found.phrase
        name = (
            None
            if isinstance(term, Limit | Number)
            else next((name for name in _DETERMINERS if name in term.classes), None)
        )
        if name is None:
            return place
        phrase.determiner = "all" if phrase.determiner == "all" else _DETERMINERS[name]
        if name == "possessive":
            found.restrict(OwnedBy(WORDS["owners"][term.text]))
        elif name in ("this", "that"):
            phrase.plural = term.is_a("plural")
        return place + 1

    def _full(self, found: Expression, start: int, place: int) -> int | None:
        body = self._determiner(found, place)
        phrase = found.phrase
        nominal = Nominal(self._scene, found, body, is_determined=phrase.determiner != "none")
        if any(self._terms[each].is_a("same") for each in range(body, nominal.end)):
            found.classes = frozenset({"same"})
        if nominal.has_head and self._is_about_something_else(nominal.end):
            return None
        if nominal.has_head:
            return nominal.end if self._is_phrase_with_head(found, start, nominal.end) else None
        if nominal.strange and self._is_unknown_noun(found, start, nominal):
            words = nominal.strange
            found.has_unknown_noun, phrase.head = True, "noun"
            found.leave_unread(self._text.quote(words[0].start, words[-1].end))
            phrase.determiner = "a" if phrase.determiner == "none" else phrase.determiner
            return self._terms.all.index(words[-1], start) + 1
        end = max(nominal.end, body)
        return end if end > start and self._stands_alone(found, start, body, end) else None

    def _is_about_something_else(self, end: int) -> bool:
        """Whether one word of some name only modifies a word such as "area": "the Oxford area"."""
        last, following = self._terms[end - 1], self._terms[end]
        is_one_word = (
            isinstance(last, Limit) and last.head == "name" and not last.is_whole_name and " " not in last.text
        )
        return (
            is_one_word
            and following.text in ("area", "region", "part", "side")
            and not self._text.is_possessive(last.start)
        )

    def _is_phrase_with_head(self, found: Expression, start: int, end: int) -> bool:
        terms, phrase = self._terms, found.phrase
        last, following = terms[end - 1], terms[end]
        if phrase.determiner != "none":
            return not (
                phrase.determiner == "that"
                and self._is_empty(start)
                and end - start > 1
                and isinstance(terms[start - 1], Expression)
            )
        if (
            end - start == 1
            and following.is_a("the", "a", "pronoun", "possessive", "this")
            and last.is_a("verb", "thing")
        ):
            return False  # a verb: "book it", "place the order"
        if isinstance(last, Limit) and last.is_soft and end - start == 1 and not self._is_sought(start, end):
            return False
        if (
            phrase.head == "one"
            and end - start == 1
            and (following.is_a("people", "period") or terms[start - 1].text in ("which", "no", "what"))
        ):
            return False
        is_whole_name = any(
            limit.head == "name" and (limit.is_whole_name or not limit.plural or self._text.has_capital(limit.end - 1))
            for limit in found.limits
        )
        found.is_fragment = last.text == "one" and bool(found.limits)  # "cotton one, please"
        is_definite = (is_whole_name and not phrase.quantity) or isinstance(phrase.pick, Ordinal | Place)
        phrase.determiner = "the" if is_definite or found.is_fragment else "a"
        if isinstance(phrase.pick, Other):
            phrase.determiner, phrase.pick = "another", None
        found.classes |= {"undetermined"}
        return True

    def _is_sought(self, start: int, end: int) -> bool:
        """Whether some words stand where a thing is asked for, or make up most of the utterance."""
        term = self._terms[start]
        is_alone = all(
            other.is_a("courtesy", "stop", "conjunction")
            for other in self._terms.all[:start][-4:] + self._terms.all[end : end + 4]
        )
        is_topic = start == 0 and isinstance(term, Limit) and bool(term.plural)  # "shirts under $30"
        return is_alone or is_topic or bool(_SEEKING.search(self._text.line(term.start - 4, term.start)))

    def _is_unknown_noun(self, found: Expression, start: int, nominal: Nominal) -> bool:
        phrase, last = found.phrase, nominal.strange[-1]
        if (
            not (last.is_unknown or isinstance(last, Unread))
            or last.text.endswith("ly")
            or isinstance(phrase.pick, Place)
        ):
            return False
        if phrase.determiner in ("this", "that") and not found.limits and len(nominal.strange) == 1:
            return (
                not self._terms[start - 1].is_a("auxiliary") and not self._text.word(last.end)[:1].isalpha()
            )  # not "is this leather?"
        if phrase.determiner == "none":
            before = self._terms[start].start
            return last.is_a("name") or bool(_SEEKING.search(self._text.line(before - 4, before)))
        return self._terms[start - 1].text not in _LOCATIVES or not found.limits

    def _stands_alone(self, found: Expression, start: int, body: int, end: int) -> bool:
        """Whether a phrase with no noun refers: "the second", "those two", "both"; not "the second time"."""
        terms, phrase = self._terms, found.phrase
        following = terms[end]
        if end == body and phrase.determiner in ("this", "that"):
            if (
                following.is_unknown
                and not terms[start - 1].is_a("auxiliary")
                and not following.text.endswith(("s", "ly"))
            ):
                return False  # "that taxi"
            return (
                not self._is_empty(body - 1)
                and not isinstance(following, Topic)
                and not following.is_a("aspect", "period", "weekday")
            )
        is_closed = not (
            (is_strange(following) and not following.is_a("verb", "link", "start", "end"))
            or isinstance(following, Topic)
        )
        if isinstance(phrase.pick, Place):
            return self._is_a_place(found, start, end)
        if phrase.determiner == "none":
            return is_closed and self._stands_with_no_determiner(found, start, end)
        if phrase.determiner == "all":
            return is_closed and (
                phrase.quantity is not None or following.is_a("except") or terms[start - 1].is_a("verb")
            )
        if phrase.determiner in ("a", "another"):
            return is_closed and (
                (phrase.determiner == "another" and not following.is_a("than", "preposition"))
                or phrase.quantity is not None
            )
        if found.limits and not phrase.pick and not phrase.quantity:
            found.is_fragment = any(limit.text for limit in found.limits)
            return is_closed and found.is_fragment and terms[start - 1].text not in _LOCATIVES
        return (
            is_closed and end > body and not (terms[end - 1].is_a("praise") and terms[start - 1].text in ("all", "for"))
        )

    def _is_a_place(self, found: Expression, start: int, end: int) -> bool:
        terms = self._terms
        if (
            terms[end - 1].text in WORDS["parts"]
            or (terms[end].is_a("aspect") and not terms[end].is_a("verb"))
            or found.phrase.determiner not in ("the", "none")
        ):
            return False
        if found.phrase.determiner == "none":
            found.phrase.determiner = "the"
            return terms[end - 1].text != "right" and self._is_sought(start, end)
        return not _VIEWING.search(self._text.line(terms[start].start - 6, terms[start].start))

    def _stands_with_no_determiner(self, found: Expression, start: int, end: int) -> bool:
        """As do "second", "number 2", "... and third", and the "two" of "I'll take two"."""
        terms, phrase = self._terms, found.phrase
        if found.limits:
            return False
        if phrase.pick is None:
            is_taken = (
                terms[start - 1].is_a("verb")
                or terms[start - 1].text in ("just", "only")
                or terms[start - 2].text in ("make", "give")
            )
            is_count = phrase.quantity is not None and is_taken and not terms[end].is_a("people", "period", "aspect")
            phrase.determiner, phrase.part, phrase.quantity, phrase.plural = "the", phrase.quantity, None, None
            return is_count
        phrase.determiner = "the"
        in_list = terms[start - 1].is_a("and", "or") and isinstance(terms[start - 2], Expression)
        return isinstance(phrase.pick, Ordinal) and (
            terms[end - 1].is_a("numbered") or in_list or self._is_sought(start, end)
        )

    def _finish(self, found: Expression, start: int, end: int) -> int:
        """Read all that follows the noun."""
        terms, phrase = self._terms, found.phrase
        if found.is_a("possessive"):
            return end
        is_pointing = phrase.is_bare and (phrase.determiner in ("pronoun", "this", "that") or found.is_a("same"))
        is_inverted = (
            terms[start - 1].text in ("is", "are", "was", "does", "do")
            and not terms[start - 2].is_a("wh", "subject", "courtesy")
            and not terms[start - 2].text.endswith("much")
            and not any(term.is_a("wh") or term.text.startswith("how ") for term in terms.back_from(start - 1, most=3))
        )
        if phrase.determiner == "pronoun" or (is_pointing and phrase.head == "none"):
            return end if is_inverted else self._variant(found, end)
        after = self._follow(found, end, leaves_predicate=is_inverted)
        if is_pointing and found.is_a("same") and found.limits:
            phrase.pick = Variant(Phrase(determiner="pronoun", head="none"))
        return after

    def _variant(self, found: Expression, place: int) -> int:
        """Read "it in blue", "the same but in large" and "that with parking"."""
        terms = self._terms
        opener = place + 1 if terms[place].text in ("but", ",", "again") else place
        is_same = found.is_a("same")
        if not (
            terms[opener].text in ("in", "with", "without") or (is_same and isinstance(terms[opener], Limit | Degree))
        ) and not terms[opener].is_a("denied"):
            return self._exceptions(found, place) or place
        original = replace(found.phrase, part=None)
        after = Trailing(self._scene, found).step(opener, is_first=True)
        if after is None:
            return place
        if found.phrase.pick is None:
            found.phrase.pick = Variant(original)
        found.phrase.determiner, found.phrase.head = "the", "one"
        return self._follow(found, after, is_first=False)

    def _follow(self, found: Expression, place: int, *, is_first: bool = True, leaves_predicate: bool = False) -> int:
        """With `leaves_predicate`, what ends the sentence is asked of the item: "is the hotel in the north?"."""
        trailing = Trailing(self._scene, found)
        while True:
            phrase, limits = replace(found.phrase), list(found.limits)
            after = (
                self._landmark(found, place)
                or self._exceptions(found, place)
                or trailing.step(place, is_first=is_first)
            )
            if after is None:
                return place
            if leaves_predicate and not self._terms[after].text[:1].isalnum():
                found.phrase, found.limits = phrase, limits
                return place
            place, is_first = after, False

    def _landmark(self, found: Expression, place: int) -> int | None:
        """Read "next to the sofa" and "to the left of the blue one"."""
        terms, pick = self._terms, found.phrase.pick
        spot = terms.skip(place, 1, lambda term: term.is_a("relative") or term.text in ("is", "right", "just"), most=3)
        is_sided = isinstance(pick, Place) and pick.side != "middle" and terms[place].text == "of"
        landmark = self._inner(place + 1 if is_sided else spot + 1) if is_sided or terms[spot].is_a("beside") else None
        if (
            landmark is None
            or (is_sided and landmark[0].plural)
            or (landmark[0].head == "none" and landmark[0].constraints)
        ):
            return None
        if isinstance(pick, Place) and is_sided:
            found.set_limits([limit for limit in found.limits if not limit.pick])
            found.phrase.pick = Beside(landmark[0], pick.side)
        elif landmark[0].unread:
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
        covers_several = phrase.plural or found.is_indefinite or phrase.pick is not None
        if (
            not terms[spot].is_a("except")
            or not covers_several
            or (terms[spot].text in ("but", "not") and spot > place and not found.is_indefinite)
        ):
            return None
        after = None
        while (exception := self._inner(spot + 1)) and not self._opens_clause(spot, exception[1]):
            phrase.excluded += (exception[0],)
            after = spot = exception[1]
            if not terms[spot].is_a("and", "or"):
                break
        return after
