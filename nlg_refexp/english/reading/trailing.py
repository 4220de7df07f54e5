"""What follows a noun and narrows it: "for $150", "that has parking", "with the chaise"."""

from nlg_refexp.english.reading.data import WORDS
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.nominal import is_head, is_strange
from nlg_refexp.english.reading.rules.scene import Scene
from nlg_refexp.english.reading.terms import Degree, Limit, Number, Picker, Term, Terms, Topic, Unread
from nlg_refexp.english.reading.topics import ADJECTIVES
from nlg_refexp.meaning.constraints import HasWords
from nlg_refexp.meaning.phrase import Extreme, Place, RelativeTo

_MOST_LINKS = 7
_WITH = Term(0, 0, "with", frozenset({"having"}))
_HARMLESS = (
    "aspect",
    "people",
    "occasion",
    "when",
    "period",
    "weekday",
    "verb",
    "link",
    "budget",
    "thing",
    "start",
    "end",
)
_OPENING_A_PREDICATE = frozenset(WORDS["predicates"])
_BEFORE_A_PLACE = frozenset({"the", "far", "on", "to", "very"})


def _is_link(term: Term) -> bool:
    if isinstance(term, (Limit, Degree, Number, Unread)) or (isinstance(term, Picker) and term.text != "right"):
        return False
    return isinstance(term, Topic) or term.is_a(
        "preposition", "relative", "link", "having", "the", "a", "start", "end", "degree", "read"
    )


def _is_an_aspect(term: Term) -> bool:
    """A word such as "looks" is sooner a verb: "the one on the right looks nice"."""
    return term.is_a("aspect") and not term.is_a("verb")


def _opens_phrase(terms: Terms, place: int) -> bool:
    """Whether the limit at `place` is part of another noun phrase, as "red" is in "the lamp for the red sofa"."""
    limit = terms[place]
    if not isinstance(limit, Limit) or limit.head is not None or limit.follows_noun:
        return is_head(limit)
    after = terms.skip(place + 1, 1, lambda each: isinstance(each, Limit) and not (each.head or each.follows_noun))
    if terms[after].is_a("one"):
        return terms[place - 1].is_a("the", "a", "this", "that")
    return is_head(terms[after])


class Trailing:
    """Reads what follows a phrase's noun, one piece at a time."""

    def __init__(self, scene: Scene, found: Expression) -> None:
        self._scene, self._terms, self._found = scene, scene.terms, found

    def step(self, place: int, *, is_first: bool) -> int | None:
        """Take in one piece, and return the place after it."""
        opener = self._terms[place]
        start = place + 1 if opener.is_a("and") and not is_first else place
        if self._is_left_open(place):
            return place + 3
        if self._ends_phrase(place, start, is_first=is_first):
            return None
        last = start
        while last < start + _MOST_LINKS and _is_link(self._terms[last]) and not self._is_place(last):
            last += 1
        links = self._terms.all[start:last]
        return (
            self._limit(last, links)
            or self._place(last, links)
            or self._degree(last, links)
            or self._unknown(last, links, opener)
        )

    def _is_left_open(self, place: int) -> bool:
        """As a value is in "with or without a balcony", which narrows nothing."""
        terms = self._terms
        return terms[place].text == "with" and terms[place + 1].text == "or" and terms[place + 2].is_a("denied")

    def _ends_phrase(self, place: int, start: int, *, is_first: bool) -> bool:
        """`start` is after any "and"."""
        opener = self._terms[place]
        if opener.text in _OPENING_A_PREDICATE or (is_first and opener.is_a("a", "the")):
            return True
        if start > place and self._opens_another(start):
            return True
        if opener.text in ("to", "for") and self._is_exchanged():
            return True
        if start == place:
            return opener.text == "right" and isinstance(opener, Picker)
        follows_with = any(term.is_a("having") for term in self._terms.back_from(place, most=5))
        return self._terms[start].is_a("a", "the") and _is_link(self._terms[start]) and not follows_with

    def _is_exchanged(self) -> bool:
        """As the shirt is in "change the shirt to black"."""
        is_journey = self._scene.lexicon.topics.first("destination") is not None
        return not is_journey and self._scene.text.word(self._found.start - 1) in (
            "change",
            "switch",
            "swap",
            "exchange",
        )

    def _opens_another(self, place: int) -> bool:
        """Whether the limits after an "and" lead to a noun of their own: "... and light blue ones"."""
        terms = self._terms
        after = terms.skip(place, 1, lambda each: isinstance(each, Limit) and not (each.head or each.follows_noun))
        if terms[place].is_a("the"):
            after = terms.skip(
                place + 1, 1, lambda each: each.is_a("praise") or (isinstance(each, Limit) and not each.head)
            )
        return after > place and is_head(terms[after])

    def _is_place(self, place: int) -> bool:
        return isinstance(self._terms[place], Picker) and self._terms[place - 1].text in _BEFORE_A_PLACE

    def _limit(self, place: int, links: list[Term]) -> int | None:
        limit, found, following = self._terms[place], self._found, self._terms[place + 1]
        if not isinstance(limit, Limit):
            return None
        texts = [link.text for link in links]
        if limit.head and self._belongs(limit, links):
            found.add(limit)
            found.phrase.head = "name" if "called" in texts or "named" in texts else found.phrase.head
            return place + 1
        is_an_aspect = limit.pick and ("from" in texts or (_is_an_aspect(following) and following.text != "side"))
        is_stray = limit.is_soft and not links and found.phrase.head != "name"
        if is_an_aspect or is_stray or _opens_phrase(self._terms, place):
            return None
        found.add(limit)
        return place + 1

    def _belongs(self, noun: Limit, links: list[Term]) -> bool:
        """Whether a noun or a name is said of this item: "that is a guesthouse", "called Acorn", "with a hood"."""
        texts = [link.text for link in links]
        if noun.head == "noun":
            return texts[-2:] in (["is", "a"], ["is", "an"]) and self._found.is_indefinite
        is_inside = "the" not in texts and any(link.is_a("having") or link.text == "in" for link in links)
        return "called" in texts or "named" in texts or (is_inside and isinstance(noun.restriction, HasWords))

    def _place(self, place: int, links: list[Term]) -> int | None:
        term, following = self._terms[place], self._terms[place + 1]
        if not (isinstance(term, Picker) and isinstance(term.pick, Place) and links) or links[0].text == "from":
            return None
        if is_head(following) or (_is_an_aspect(following) and following.text not in ("side", "end", "corner")):
            return None
        self._found.set_pick(term.pick, term.text)
        return place + 1

    def _degree(self, place: int, links: list[Term]) -> int | None:
        """Read "something cheaper" and "the one with the highest rating"."""
        term, found = self._terms[place], self._found
        if not isinstance(term, Degree) or term.attribute is None or is_head(self._terms[place + 1]):
            return None
        is_something = found.is_indefinite and found.phrase.head != "noun"
        if not (is_something or any(link.is_a("relative", "having") for link in links)) or (
            term.is_a("praise") and term.grade == "plain"
        ):
            return None
        if term.grade == "comparative" and found.is_indefinite:
            found.restrict(RelativeTo(term.attribute, term.order))
        else:
            found.set_pick(Extreme(term.attribute, term.direction), term.text)
        return place + 1

    def _narrows_after_preposition(self, links: list[Term]) -> bool:
        """It does in "for kids" and "near a lake", but "for the hall" and "to go" say why it is wanted."""
        prepositions = [link.text for link in links if link.is_a("preposition")]
        if not prepositions or "as" in prepositions or (links[-1].is_a("read") and not links[-1].is_a("praise")):
            return False
        if "for" in prepositions or "of" in prepositions:
            return not any(link.is_a("the", "a") for link in links)
        return prepositions[-1] != "to" or self._scene.lexicon.topics.first("destination") is not None

    def _narrows(self, links: list[Term], words: list[Term], opener: Term) -> bool:
        """Whether unknown words after these links say which item is meant."""
        if any(link.is_a("having") for link in links):
            return not words[0].is_a("people", "occasion", "when", "period", "verb", "payment")
        if (
            words[0].text in ADJECTIVES and links and not words[0].classes
        ):  # "in a bigger size", where there are no sizes
            return True
        if words[0].is_a(*_HARMLESS, "praise") or words[-1].is_a("aspect", "occasion", "period", "people"):
            return False
        if links:
            return links[0].is_a("relative") or self._narrows_after_preposition(links)
        following = self._scene.text.word(words[-1].end)
        ends_a_list = opener.is_a("and") and (following == "please" or not following.isalpha())  # "... and waterproof"
        is_something = self._found.is_indefinite and self._found.phrase.head in ("none", "one")
        return (is_something or ends_a_list) and not words[0].text.endswith("ly")

    def _unknown(self, place: int, links: list[Term], opener: Term) -> int | None:
        terms = self._terms
        if terms[place].text == "without" or (terms[place].text == "no" and links):
            links, place = [*links, _WITH], terms.skip(place + 1, 1, _is_link)
        if isinstance(terms[place], Unread):
            return self._unknown_noun(place, place + 1)
        first = terms.skip(place, 1, lambda term: term.is_a("praise", "degree") or (term.is_a("not") and bool(links)))
        if not is_strange(terms[first]):
            return None
        end = terms.skip(first + 1, 1, lambda term: is_strange(term) and not term.is_a("verb", "link"), most=2)
        modifies_another = is_head(terms[end]) and links and not any(link.is_a("having") for link in links)
        if modifies_another or not self._narrows(links, terms.all[first:end], opener):
            return None
        return self._unknown_noun(first, end)

    def _unknown_noun(self, first: int, end: int) -> int:
        self._found.leave_unread(self._scene.text.quote(self._terms[first].start, self._terms[end - 1].end))
        return end
