"""The middle of a noun phrase: its modifiers, and its noun or "one"."""

from dataclasses import replace

from nlg_refexp.english.reading.data import OPEN_CLASSES
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.rules.scene import Scene
from nlg_refexp.english.reading.terms import Degree, Limit, Number, Picker, Term, Topic, Unread
from nlg_refexp.meaning.constraints import AnyOf, Constraint, HasWords, Is, any_of
from nlg_refexp.meaning.phrase import Extreme, Ordinal, Other, RelativeTo
from nlg_refexp.meaning.values import Clock, Money

_LONGEST = 16  # terms
_MOST_UNKNOWN_WORDS = 4
_LARGEST_COUNT = 20


def is_head(term: Term) -> bool:
    if isinstance(term, Limit):
        return term.head is not None
    return type(term) in (Term, Number) and term.is_a("one", "thing") and term.text != "left"


def is_strange(term: Term) -> bool:
    """Whether a term is no word that we can use, though it may say something of an item."""
    if isinstance(term, Unread):
        return True
    return type(term) is Term and term.text[:1].isalnum() and term.classes <= OPEN_CLASSES and not is_head(term)


def _is_plural_noun(term: Term) -> bool:
    return bool(term.plural) if isinstance(term, Limit) else term.is_a("plural")


def _may_modify(term: Term) -> bool:
    if isinstance(term, Limit):
        return not term.follows_noun
    if isinstance(term, (Degree, Picker, Number, Topic)):
        return True
    if term.is_a("that", "preposition", "conjunction"):
        return False
    return term.is_a("praise", "degree", "other", "same", "read") or (
        is_strange(term) and not term.is_a("link", "verb")
    )


class Nominal:
    """Reads from `place` on into `found`. Afterwards `end` is the place after what it has taken."""

    def __init__(self, scene: Scene, found: Expression, place: int, *, is_determined: bool) -> None:
        self._scene, self._terms, self._found, self._is_determined = scene, scene.terms, found, is_determined
        self._start = self.end = place
        self.has_head = False
        self.strange: list[Term] = []  # words that no noun of ours follows; they may be one
        self._head_place = self._find_head(place)
        self._read()

    def _find_head(self, place: int) -> int | None:
        terms, unknown = self._terms, 0
        if terms[place].text == "offer" and terms[place - 1].is_a("plural"):
            return None  # "do those offer parking?"
        for ahead in range(place, place + _LONGEST):
            term = terms[ahead]
            if is_head(term):
                opens_with_verb = not self._is_determined and terms[place].is_unknown and ahead > place
                return None if opens_with_verb and isinstance(term, Limit) and term.is_whole_name else ahead
            if term.is_unknown:
                unknown += 1
            if unknown > _MOST_UNKNOWN_WORDS or not self._leads_on(ahead, is_first=ahead == place):
                return None
        return None

    def _leads_on(self, place: int, *, is_first: bool) -> bool:
        """Whether a term can stand before the noun."""
        before, term, following = (self._terms[each] for each in (place - 1, place, place + 1))
        if _may_modify(term) or term.is_a("group") or (term.text == "of" and before.is_a("group", "praise")):
            return True
        if is_first:  # a word that is elsewhere a verb: "the travel mug"
            return self._is_determined and is_strange(term) and is_head(following)
        if isinstance(before, Picker | Topic) or before.is_a("aspect") or isinstance(following, Number):
            return False
        return term.text in ("and", ",", "/") and _may_modify(following)

    def _read(self) -> None:
        last = self._start + _LONGEST if self._head_place is None else self._head_place
        place = self._start
        while place < last:
            if self._modifier(place):
                self.end = place + 1
            elif self._head_place is None and not self._terms[place].is_a("praise", "degree"):
                break
            place += 1
        if self._head_place is not None:
            self._heads(self._head_place)
            return
        while is_strange(self._terms[place]) and not self._terms[place].is_a("verb", "link") and len(self.strange) < 3:
            self.strange.append(self._terms[place])
            place += 1

    def _counts_one(self, place: int) -> bool:
        """Read "one red sofa"."""
        following = self._terms[place + 1]
        if self._terms[place].text != "one" or place != self._start or self._is_determined:
            return False
        later = self._find_head(place + 1) if _may_modify(following) and not following.is_a("degree") else None
        if later is not None:
            self._found.phrase.quantity, self._head_place, self._start = 1, later, place + 1
            self._read()
        return later is not None

    def _heads(self, place: int) -> None:
        """One noun or several: "the Acorn hotel"."""
        term, following = self._terms[place], self._terms[place + 1]
        if self._counts_one(place):
            return
        self._head(term)
        self.has_head, self.end = True, place + 1
        if term.is_a("one"):
            return
        is_complete = _is_plural_noun(term) and isinstance(following, Limit)
        if is_head(following) and not following.is_a("verb") and not is_complete:
            self._heads(place + 1)
        elif isinstance(term, Limit) and isinstance(following, Limit | Topic) and is_head(self._terms[place + 2]):
            if isinstance(following, Topic) or not following.follows_noun:  # "the Air Zoom black sneakers"
                self._modifier(place + 1)
                self._heads(place + 2)

    def _head(self, term: Term) -> None:
        phrase = self._found.phrase
        if not isinstance(term, Limit):
            self._found.ends_in_one = term.is_a("one")
            phrase.plural = term.is_a("plural")
            phrase.head = phrase.head if self.has_head else "one"
            return
        if not self._repeats_kind(term):
            self._found.add(term)
        # "These boots" may be one pair.
        phrase.plural = (
            None if term.plural is None and not phrase.quantity else term.plural or phrase.plural or term.plural
        )
        phrase.head = "name" if "name" in (term.head, phrase.head) else "noun"

    def _repeats_kind(self, noun: Limit) -> bool:
        """Whether a noun is only a broader word for the one before it: "a guesthouse type hotel"."""
        options = noun.restriction.options if isinstance(noun.restriction, AnyOf) else ()
        return any(limit.restriction in options for limit in self._found.limits)

    def _modifier(self, place: int) -> bool:
        """Take in one term, if it can be."""
        term, found = self._terms[place], self._found
        if isinstance(term, Limit):
            if not term.follows_noun:
                found.add(term)
            return not term.follows_noun
        if isinstance(term, Number):
            return self._number(term, place)
        if isinstance(term, Picker) and term.pick is not None:
            found.set_pick(term.pick, term.text)
        elif isinstance(term, Degree):
            self._degree(term)
        elif term.is_a("other"):
            found.set_pick(Other(), term.text)
            found.phrase.plural = term.is_a("plural") or found.phrase.plural
        else:
            return self._word(term, place)
        return True

    def _word(self, term: Term, place: int) -> bool:
        found, lexicon = self._found, self._scene.lexicon
        count = lexicon.domain.by_role.get("count")
        if self._head_place is None:
            return term.is_a("same")
        if term.is_a("group"):
            found.phrase.in_lots = term.is_a("plural")
        elif term.text == "free" and (prices := lexicon.extent(lexicon.price)) and prices.least == 0:
            found.restrict(Is(str(lexicon.price), Money(0)))
        elif term.text == "single" and count:
            found.restrict(Is(count, 1))
        elif is_strange(term) and not term.is_a("praise", "degree", "occasion") and term.text != "side":
            found.leave_unread(self._scene.text.quote(term.start, term.end))
        return True

    def _degree(self, term: Degree) -> None:
        found, pick = self._found, self._found.phrase.pick
        assert term.attribute is not None
        if term.grade == "plain" and term.is_a("praise"):
            return
        if term.grade == "comparative" and (found.is_indefinite or not self._is_determined):
            found.restrict(RelativeTo(term.attribute, term.order))
        elif isinstance(pick, Ordinal) and pick.index >= 0:  # "the second cheapest"
            found.phrase.pick = Extreme(term.attribute, term.direction, pick.index)
        else:
            found.set_pick(Extreme(term.attribute, term.direction), term.text)
            if term.grade == "superlative" and any(
                limit.start == found.start and not limit.text for limit in found.limits
            ):
                found.covers_all_stock = True

    def _as_hour(self, number: Number) -> list[Constraint]:
        """As "the 9" is, where a train leaves then."""
        lexicon = self._scene.lexicon
        times = Clock(int(number.value) * 60, False).readings if number.value in range(1, 13) else ()
        return [
            Is(name, time)
            for name in lexicon.measured_in("clock")[:1]
            for time in times
            if lexicon.has_value(name, time)
        ]

    def _as_value(self, number: Number) -> Constraint | None:
        """A number that some item has as a value, or in its name: "the 2019", "the 15"."""
        lexicon = self._scene.lexicon
        names = [n for n in lexicon.domain.with_role("measure", "modifier") if lexicon.has_value(n, number.value)]
        options: list[Constraint] = [Is(name, number.value) for name in names if name in lexicon.domain.sayable]
        options += self._as_hour(number)
        if lexicon.price and not options and lexicon.has_price(number.value):
            options.append(Is(lexicon.price, Money(number.value)))
        if lexicon.is_name_word(number.text) and number.text.isdigit():
            options.append(HasWords(lexicon.domain.by_role["name"], number.text))
        return any_of(options) if options else None

    def _may_count(self, number: Number, place: int) -> bool:
        """In "I'll take the 9", it doesn't."""
        is_alone = self._head_place is None and number.text.isdigit() and self._terms[place - 1].is_a("the")
        return number.value <= _LARGEST_COUNT and not (is_alone and number.value > 3)

    def _number(self, number: Number, place: int) -> bool:
        found, count = self._found, self._scene.lexicon.domain.by_role.get("count")
        head = self._terms[-1 if self._head_place is None else self._head_place]
        is_singular = head.plural is False if isinstance(head, Limit) else head.text == "one"
        if count and self._terms[place - 1].text == "of" and self._terms[place - 2].is_a("group"):
            found.restrict(Is(count, int(number.value)))
        elif (
            self._is_determined
            and (is_singular or not self._may_count(number, place))
            and (value := self._as_value(number))
        ):
            found.add(replace(Limit(number.start, number.end, number.text), restriction=value))
        elif isinstance(number.value, int) and found.phrase.quantity is None:
            found.phrase.quantity = number.value
            found.phrase.plural = number.value != 1
        elif self._head_place is not None:
            found.leave_unread(number.text)
        else:
            return False
        return True
