"""Finding the noun phrases among an utterance's terms."""

from nlg_refexp.english.reading.data import WORDS
from nlg_refexp.english.reading.empty_words import is_empty
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.nominal import Nominal, is_head
from nlg_refexp.english.reading.relating import Relating
from nlg_refexp.english.reading.rules.scene import Scene
from nlg_refexp.english.reading.standing import Standing
from nlg_refexp.english.reading.terms import Degree, Limit, Number, Picker, Term, Unread
from nlg_refexp.meaning.phrase import Determiner, OwnedBy, Phrase, Place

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
_DESCRIBING = (Limit, Number, Degree, Picker, Unread)
_UNITS = frozenset([*WORDS["units_of_sale"], *WORDS["containers"]])
_DEEPEST = 3  # phrases within phrases


def _may_open_phrase(term: Term) -> bool:
    if type(term) is Term and term.classes:
        return not term.classes.isdisjoint(_OPENERS)
    return isinstance(term, _DESCRIBING) or term.is_unknown or not term.classes.isdisjoint(_OPENERS)


class PhraseFinder:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._terms, self._text = scene, scene.terms, scene.text
        self._depth = 0

    @property
    def _relating(self) -> Relating:
        """Not kept, as the two would then hold each other until the garbage collector ran."""
        return Relating(self._scene, self._inner)

    def mark_all(self) -> None:
        """Put an `Expression` in place of each noun phrase."""
        self._relating.mark_comparisons()
        for place, term in enumerate(self._terms.all):  # the list shrinks as phrases are marked
            if _may_open_phrase(term) and (found := self._read(place)):
                self._terms.replace(place, found[1] - 1, found[0])

    def _inner(self, place: int) -> tuple[Phrase, int] | None:
        """A definite phrase inside another: a yardstick, a landmark or an exception."""
        if self._depth == _DEEPEST:
            return None
        self._depth += 1
        found = self._read(place) if _may_open_phrase(self._terms[place]) else None
        self._depth -= 1
        return None if found is None or found[0].is_indefinite else (found[0].phrase, found[1])

    def _is_a_verb(self, place: int) -> bool:
        """Whether a word that we can't read stands where a verb would."""
        term = self._terms[place]
        if not (term.is_unknown or isinstance(term, Unread)) or not term.classes.isdisjoint(_OPENERS):
            return False
        before = self._terms[place - 1]
        return before.text == "to" or (before.is_a("subject", "auxiliary") and before.text != "have")

    def _read(self, start: int) -> tuple[Expression, int] | None:
        """The phrase that starts at a term, and the place after it."""
        if self._is_a_verb(start):
            return None
        terms = self._terms
        found = Expression(terms[start].start, terms[start].end, "", phrase=Phrase(determiner="none", head="none"))
        place = self._whole(found, start) or self._part(found, start) or start
        if terms[place].is_a("pronoun", "owned", "something") and not isinstance(terms[place], Limit):
            end = self._pronoun(found, place)
        else:
            end = self._full(found, start, place)
        if end is None:
            return None
        end = self._relating.finish(found, start, end)
        found.end = terms[end - 1].end
        is_placed = found.lacks_determiner and isinstance(found.phrase.pick, Place)  # "one on the right"
        if found.is_indefinite and (is_placed or self._is_one_by_name(found)):
            found.phrase.determiner = "the"
        return found, end

    def _is_one_by_name(self, found: Expression) -> bool:
        """As "a hotel called Avalon" and "a Hamilton Lodge" are, and "a burger" is not."""
        name = next((limit for limit in found.limits if limit.head == "name"), None)
        if name is None or found.phrase.quantity or found.phrase.plural:
            return False
        if {self._text.word(name.start - 1), self._text.word(name.start - 2)} & {"called", "named"}:
            return True
        are_venues = bool(self._scene.lexicon.topics.by_concept["area"])
        return are_venues and name.is_whole_name and self._text.has_capital(name.start)

    def _whole(self, found: Expression, place: int) -> int | None:
        """Read "both", "all three of" and "neither of", and return the place after it."""
        terms, phrase, term = self._terms, found.phrase, self._terms[place]
        is_neither = term.is_a("neither") and (terms[place + 1].text == "of" or is_head(terms[place + 1]))
        if not (term.is_a("all") or is_neither):
            return None
        if term.text == "both" and self._opens_a_pair(place + 1):
            return place + 1
        phrase.determiner, phrase.plural = "all", True
        phrase.quantity = 2 if term.text == "both" else None
        found.stance = "refused" if is_neither else found.stance
        if isinstance(number := terms[place + 1], Number) and terms[place + 2].text == "of":
            phrase.quantity, place = int(number.value), place + 1
        return place + 2 if terms[place + 1].text == "of" else place + 1

    def _opens_a_pair(self, place: int) -> bool:
        """As in "both the wok and the pan"."""
        terms = self._terms
        after = terms.skip(place + 1, 1, lambda term: isinstance(term, Limit) and not term.plural)
        return terms[place].is_a("the") and terms[after].text == "and" and terms[after + 1].is_a("the")

    def _part(self, found: Expression, place: int) -> int | None:
        """Read "two of", "any of" and "three tickets for"."""
        terms, term = self._terms, self._terms[place]
        has_unit = terms[place + 1].text in _UNITS
        link = place + 2 if has_unit else place + 1
        is_one = term.text in ("one", "either", "any") or (has_unit and term.text == "a" and terms[link].text == "of")
        count = term.value if isinstance(term, Number) else 1 if is_one else None
        if not isinstance(count, int) or terms[link].text not in (("of", "for", "on") if has_unit else ("of",)):
            return None
        if terms[link + 1].text == "each":
            found.pieces_of_each = count
            return self._whole(found, link + 1)
        if not terms[link + 1].is_a("the", "this", "that", "possessive", "pronoun", "owned"):
            return None
        found.phrase.part, found.is_any_one = count, term.text in ("either", "any")
        return link + 1

    def _pronoun(self, found: Expression, place: int) -> int | None:
        term, phrase, following = self._terms[place], found.phrase, self._terms[place + 1]
        if term.is_a("something"):
            is_else = following.text in ("else", "different")
            phrase.determiner = "another" if is_else or term.text.endswith("else") else "a"
            return place + 2 if is_else else place + 1
        if term.is_a("owned"):
            self._determine(phrase, "the")
            found.restrict(OwnedBy(WORDS["owners"][term.text]))
            return place + 1
        if is_empty(self._scene, place):
            return None
        phrase.gender = WORDS["genders"].get(term.text)
        phrase.plural = term.is_a("plural")
        found.is_possessive = term.text in ("its", "their", "his")
        if following.is_a("all") and phrase.plural:  # "they both"
            phrase.determiner, phrase.quantity = "all", 2 if following.text == "both" else None
            return place + 2
        self._determine(phrase, "pronoun")
        return place + 1

    @staticmethod
    def _determine(phrase: Phrase, determiner: Determiner) -> None:
        if phrase.determiner != "all":
            phrase.determiner = determiner

    def _determiner(self, found: Expression, place: int) -> int:
        term = self._terms[place]
        name = next((name for name in _DETERMINERS if name in term.classes), None)
        if name is None or isinstance(term, Limit | Number):
            return place
        self._determine(found.phrase, _DETERMINERS[name])
        if name == "possessive":
            found.restrict(OwnedBy(WORDS["owners"][term.text]))
        elif name in ("this", "that"):
            found.phrase.plural = term.is_a("plural")
        return place + 1

    def _full(self, found: Expression, start: int, place: int) -> int | None:
        body, phrase = self._determiner(found, place), found.phrase
        nominal = Nominal(self._scene, found, body, is_determined=phrase.determiner != "none")
        found.says_same = any(term.is_a("same") for term in self._terms.all[body : nominal.end])
        end = max(nominal.end, body)
        standing = Standing(self._scene, found, start, end)
        if nominal.has_head:
            return end if standing.with_head() else None
        if (words := nominal.strange) and standing.with_unknown_noun(words):
            found.has_unknown_noun, phrase.head = True, "noun"
            found.leave_unread(self._text.quote(words[0].start, words[-1].end))
            phrase.determiner = "a" if phrase.determiner == "none" else phrase.determiner
            return self._terms.all.index(words[-1], start) + 1
        return end if end > start and standing.with_no_noun(body) else None
