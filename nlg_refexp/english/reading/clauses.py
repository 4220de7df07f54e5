"""Dividing an utterance into sentences and clauses."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from nlg_refexp.english.reading.data import FRAMES, WORDS, pattern
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.terms import Limit, Term, Terms
from nlg_refexp.english.reading.text import TypedText

SENTENCE_FRAMES = {name: pattern(text) for name, text in FRAMES["sentence"].items()}
_BEFORE_SUBJECT, _BEFORE_WH = (frozenset(WORDS["embedding"][name]) for name in ("subject", "wh"))
_JOINTS = frozenset({"but", "so", "then", "however"})
_PAUSES = frozenset({",", ":", "-", "–", "—"})
_DIVIDING_WORDS = _JOINTS | _PAUSES | {"and", "i", "we", "lets"}
_DIVIDING_CLASSES = frozenset({"wh", "auxiliary", "conjunction"})
_CONTEXT = 14  # words that a pattern looks at
_LONGEST_SENTENCE = 120  # words that are searched as one


class SentenceSpan:
    def __init__(self, number: int, line: str) -> None:
        self.number, self.line = number, line
        self.is_question = bool(SENTENCE_FRAMES["question"].search(line))

    @cached_property
    def has_condition(self) -> bool:
        return bool(SENTENCE_FRAMES["condition"].search(self.line))


@dataclass(slots=True)
class Clause:
    terms: list[Term]
    sentence: SentenceSpan
    text: TypedText
    line: str = field(init=False)
    kinds: set[type[Term]] = field(init=False)  # of its terms, so that a rule for an absent kind need not run
    _before: dict[int, str] = field(default_factory=dict)  # by a term's start

    def __post_init__(self) -> None:
        start = self.terms[0].start
        self.line = self.text.line(start, min(self.terms[-1].end, start + _LONGEST_SENTENCE))
        self.kinds = set(map(type, self.terms))

    def put(self, place: int, term: Term) -> None:
        """Read the words of one term in another way."""
        self.terms[place] = term
        self.kinds = set(map(type, self.terms))
        self._before.clear()

    def before(self, term: Term) -> str:
        """The words before a term, with a "#" for each phrase or limit among them, whose own words have been read."""
        if term.start not in self._before:
            self._before[term.start] = self._words_before(term.start)
        return self._before[term.start]

    def _words_before(self, start: int) -> str:
        earlier = [each for each in self.terms if each.start < start][-_CONTEXT:]
        while len(earlier) > 1 and earlier[-1].is_a("and", "or") and isinstance(earlier[-2], Expression):
            del earlier[-2:]  # a phrase in a list has the words that open the list
        return " ".join(["#" if isinstance(each, (Limit, Expression)) else each.text for each in earlier])

    def after(self, term: Term) -> str:
        return self.text.line(term.end, min(self.terms[-1].end, term.end + _CONTEXT))

    @property
    def is_question(self) -> bool:
        """In "I'll take it, how much is it?" only the second clause is."""
        first = self.terms[0]
        if first.is_a("wh") or (
            first.is_a("auxiliary") and self.terms[1:2] and self.terms[1].text != "not" and first.text != "have"
        ):
            return True
        return self.sentence.is_question and not (first.is_a("subject") and self.text.word(self.terms[-1].end) != "?")


def _continues_list(terms: Terms, place: int) -> bool:
    """Whether a comma stands between members of a list that "and" or "or" will close."""
    while terms[place].text == "," and isinstance(terms[place - 1], Expression):
        if terms[place + 1].text in ("and", "or", "nor"):
            return isinstance(terms[place + 2], Expression)
        if not isinstance(terms[place + 1], Expression):
            return False
        place += 2
    return terms[place].text in ("and", "or", "nor") and isinstance(terms[place + 1], Expression)


def _and_opens_clause(terms: Terms, place: int, clause: list[Term]) -> bool:
    following = terms[place + 1]
    if isinstance(following, Expression):  # "I want the red one and the blue one is ugly"
        has_verb = any(term.is_a("verb", "auxiliary") for term in clause)
        return (
            has_verb
            and terms[place + 2].is_a("auxiliary", "verb")
            and not terms[place + 2].is_a("preposition")
            and not clause[0].is_a("auxiliary", "wh")
        )
    return (
        not isinstance(following, Limit)
        and following.is_a("subject", "verb", "auxiliary", "wh", "not", "courtesy")
        and following.text != "also"
    )


def _opens_clause(terms: Terms, place: int, clause: list[Term]) -> bool:
    term, before = terms[place], terms[place - 1]
    if term.text in ("i", "we", "lets"):
        return not before.is_a("auxiliary", "conjunction", "wh", "relative") and before.text not in _BEFORE_SUBJECT
    if term.is_a("wh"):
        return not before.is_a("conjunction", "preposition") and before.text not in _BEFORE_WH
    if term.is_a("auxiliary") and terms[place + 1].text in ("i", "you", "we", "there"):
        return not any(each.is_a("wh") for each in clause[:1])
    return term.is_a("conjunction") and before.text != "even"


def _split(terms: Terms, first: int, last: int) -> Iterator[list[Term]]:
    clause: list[Term] = []
    for place, term in enumerate(terms.all[first:last], first):
        if term.text not in _DIVIDING_WORDS and term.classes.isdisjoint(_DIVIDING_CLASSES):
            clause.append(term)
            continue
        is_joint = (term.text in _PAUSES and not _continues_list(terms, place)) or term.text in _JOINTS
        if is_joint or (term.text == "and" and _and_opens_clause(terms, place, clause)):
            yield clause
            clause = []
        elif clause and type(term) is Term and term.text != "," and _opens_clause(terms, place, clause):
            yield clause
            clause = [term]
        else:
            clause.append(term)
    yield clause


def clauses_of(text: TypedText, terms: Terms) -> list[Clause]:
    clauses, first, number = [], 0, 0
    stops = [place for place, term in enumerate(terms) if "stop" in term.classes]
    for place in (*stops, len(terms)):
        if place > first:
            start, end = terms[first].start, terms[min(place, len(terms) - 1)].end
            sentence = SentenceSpan(number, text.line(start, min(end, start + _LONGEST_SENTENCE)))
            clauses += [Clause(part, sentence, text) for part in _split(terms, first, place) if part]
            number += 1
        first = place + 1
    return clauses
