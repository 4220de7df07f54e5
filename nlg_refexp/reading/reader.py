"""Reading an utterance: its referring expressions, each in its clause, and the plain moves that it makes."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from nlg_refexp.reading import tokens
from nlg_refexp.reading.expression import Expression
from nlg_refexp.reading.lexicon import Lexicon, Vocabulary
from nlg_refexp.reading.phrases import PhraseReader
from nlg_refexp.reading.tokens import (
    AUXILIARIES,
    BREAKS,
    CLOSERS,
    MOVE_PATTERNS,
    PATTERNS,
    PREPOSITIONS,
    READING,
    SUBJECTS,
    VERBS,
)
from nlg_refexp.reading.units import END, Unit, to_units
from nlg_refexp.schema.base import Value
from nlg_refexp.schema.dialogue import GrammaticalRole
from nlg_refexp.schema.domain import Move

_NEVER_STARTS = frozenset({"word", "not", "filler", "group"})
_CONTEXT = 12  # words that a pattern looks at
_LONGEST_FRAGMENT = 6
_SOMETHINGS = tuple(READING["before_relatives"])


class Reading(NamedTuple):
    text: str
    words: list[str]
    line: str  # the words, joined by spaces
    expressions: list[Expression]
    sentences: int

    @property
    def moves(self) -> tuple[Move, ...]:
        return next((moves for moves, pattern in MOVE_PATTERNS if pattern.search(self.line)), ())

    def quotes(self, expressions: Iterable[Expression]) -> list[str]:
        """Each expression as it was typed."""
        spans = tokens.spans(self.text)
        return [self.text[spans[e.start][0] : spans[e.end - 1][1]] if e.end > e.start else "" for e in expressions]


def _is_empty(found: Expression, words: Sequence[str], before: Unit, following: Unit) -> bool:
    """An "it" or "that" that stands for no item: "it seems", "that leaves us $100", "a sofa that folds"."""
    if found.end - found.start > 1 or found.form not in ("pronoun", "demonstrative"):
        return False
    onwards = " ".join(words[found.start : found.start + _CONTEXT])
    if found.form == "pronoun":
        upto = " ".join(words[max(0, found.start - 3) : found.end])
        is_idiom = (
            found.word == "it"
            and following.word in CLOSERS - PREPOSITIONS - VERBS
            and PATTERNS["idiom_it"].search(upto)
        )
        return bool(is_idiom or PATTERNS["empty_it"].match(onwards))
    if PATTERNS["empty_that"].match(onwards):
        return True
    if found.word != "that":
        return False
    is_relative = before.kind in ("value", "one", "generic", "money", "place") or before.word.endswith(_SOMETHINGS)
    return is_relative or following.word in SUBJECTS or following.kind in ("the", "a", "pronoun", "demonstrative")


def _role(before: Sequence[str], following: Unit, previous: Expression | None) -> GrammaticalRole:
    last = before[-1] if before else ""
    if last in PREPOSITIONS and last != "like":
        return "other"
    if last in ("and", "or") and previous:
        return "subject" if following.word in VERBS and previous.role != "object" else previous.role
    if last in AUXILIARIES and (not SUBJECTS.intersection(before[-3:]) or last in ("is", "are")):
        return "subject"
    if following.word in VERBS or not before:
        return "subject" if following.word not in BREAKS and following.word else "other"
    return "indirect-object" if following.kind in ("the", "a") and last in ("give", "add", "show") else "object"


def _place_indefinite(found: Expression, line: str, is_question: bool, previous: Expression | None) -> bool:
    """A wish, an item brought up, or a choice ("I'll take a blue one"). False if it is none of these."""
    is_predicate = previous is not None and previous.clause == found.clause and line.endswith((" is", " are", "its"))
    names_a_kind = found.plural and not found.word and len(found.claims) < 2 and not (found.number or found.amount)
    if is_predicate or PATTERNS["denying"].search(line):
        return False
    if (
        previous
        and previous.form == "indefinite"
        and not previous.names_a_kind
        and line.rpartition(" ")[2] in ("and", "or", "")
    ):
        found.is_wish, found.owner = previous.is_wish, previous.owner
    elif PATTERNS["buying"].search(line) and not is_question:
        return True
    else:
        asks = is_question and not PATTERNS["proposing"].search(line)
        presented = PATTERNS["presenting"].search(line) or found.amount is not None or not (found.word or found.plural)
        found.is_wish = bool(asks or found.word == "any" or PATTERNS["wishing"].search(line) or not presented)
    found.names_a_kind = bool(names_a_kind)
    found.is_wish = found.is_wish or (found.names_a_kind and not line.endswith(("have", "got")))
    found.introduces = not found.is_wish
    return True


def _place_in_clause(found: Expression, before: Sequence[str], is_question: bool, previous: Expression | None) -> bool:
    """Set what the clause says of the phrase. False if it turns out to refer to nothing."""
    line = " ".join(before)
    if found.form == "indefinite" and found.part is None and not _place_indefinite(found, line, is_question, previous):
        return False
    if found.is_headless and found.place is not None and found.ordinal is None:
        if previous and previous.place is None and previous.form == "definite" and "from" not in before[-1:]:
            previous.place, previous.end = found.place, found.end  # "the one all the way to the left"
            previous.claims += found.claims
            return False
        if PATTERNS["viewing"].search(line) or (
            previous and previous.is_bare and before[-1:] != ["the"] and not found.word
        ):
            return False
    if before:
        found.excludes = bool(PATTERNS["excluding"].search(line))
        found.negated = found.excludes or bool(PATTERNS["refusing"].search(line))
        if not (found.is_wish or found.owner or is_question or found.form == "pronoun"):
            owning = PATTERNS["owning"].search(line)
            found.owner = READING["owners"][owning[1] or "i"] if owning else None
    return True


class Reader:
    """One for each conversation, since a conversation can bring values that its catalogue lacks."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.own: Vocabulary | None = None

    def learn(self, values: Iterable[tuple[str, Value]]) -> None:
        self.own = self.own or Vocabulary(self.lexicon.domain)
        for name, value in values:
            self.own.learn(name, value)

    def read(self, text: str, *, answering: bool = False) -> Reading:
        """An utterance that is `answering` a question may be a fragment: "blue"."""
        words = tokens.split(text)
        fragment = answering and len(words) <= _LONGEST_FRAGMENT
        units = to_units(words, self.lexicon, self.own, fragment=fragment)
        phrases = PhraseReader(units, words)
        expressions: list[Expression] = []
        previous: Expression | None = None  # in this sentence
        index = clause = clause_start = 0
        sentences, sentence_end = 0, -1
        while index < len(units):
            unit = units[index]
            if unit.start > sentence_end:
                sentence_end = next((at for at in range(unit.start, len(words)) if words[at] in ".?!"), len(words))
                sentences, previous = sentences + 1, None
            read = None if unit.kind in _NEVER_STARTS else phrases.read(index, fragment=fragment)
            if read is None and unit.word in ("on", "in") and "the" in words[clause_start : unit.start][-_CONTEXT:]:
                read = phrases.read_place(index)
            if (
                read is None
                and unit.kind == "the"
                and PATTERNS["choosing"].search(" ".join(words[max(0, unit.start - 4) : unit.start]))
            ):
                read = phrases.read_unknown(index)
            if read is None:
                if unit.word in BREAKS or (unit.word in SUBJECTS and previous and previous.clause == clause):
                    clause, clause_start = clause + 1, unit.end if unit.word in BREAKS else unit.start
                elif unit.kind in ("money", "number") and previous and previous.stray_amount is None:
                    previous.stray_amount = unit.meaning
                index += 1
                continue
            found, after = read
            following = units[after] if after < len(units) else END
            before = words[max(clause_start, found.start - _CONTEXT) : found.start]
            is_question = words[sentence_end : sentence_end + 1] == ["?"]
            if not _is_empty(found, words, units[index - 1] if index else END, following):
                found.role = _role(before, following, previous)
                clause += found.role == "subject" and bool(previous and previous.role != "subject")
                found.clause = clause
                if _place_in_clause(found, before, is_question, previous):
                    expressions.append(previous := found)
            index = after
        return Reading(text, words, " ".join(words), expressions, sentences)
