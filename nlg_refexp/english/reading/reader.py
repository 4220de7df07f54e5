"""Reading an utterance: its referring expressions, each in its clause, and the plain moves that it makes."""

from collections.abc import Iterable
from typing import NamedTuple

from nlg_refexp.english.reading import clauses, tokens
from nlg_refexp.english.reading.clauses import CONTEXT
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.lexicon import Lexicon, Vocabulary
from nlg_refexp.english.reading.phrases import PhraseReader
from nlg_refexp.english.reading.tokens import (
    BREAKS,
    MOVE_PATTERNS,
    PATTERNS,
    READING,
    SUBJECTS,
)
from nlg_refexp.english.reading.units import END, to_units
from nlg_refexp.schema.base import Value
from nlg_refexp.schema.domain import Move

_NEVER_STARTS = frozenset({"word", "not", "filler", "group"})
_LONGEST_FRAGMENT = 6
_ROUND_FRAGMENTS = frozenset(READING["round_fragments"])


class Reading(NamedTuple):
    text: str
    words: list[str]
    line: str  # the words, joined by spaces
    expressions: list[Expression]
    sentences: int

    @property
    def moves(self) -> tuple[Move, ...]:
        """An utterance that refuses one item and picks another is no rejection; its refusal goes with the mention."""
        is_mixed = len({e.negated for e in self.expressions if not e.is_wish}) > 1
        fitting = (moves for moves, pattern in MOVE_PATTERNS if pattern.search(self.line))
        return next((moves for moves in fitting if not (is_mixed and "reject" in moves)), ())

    @property
    def brings_up_something(self) -> bool:
        """ "Do you have a hat?", where we know no hats."""
        return not self.expressions and bool(tokens.PATTERNS["other_topic"].search(self.line))

    def quotes(self, expressions: Iterable[Expression]) -> list[str]:
        """Each expression as it was typed."""
        spans = tokens.spans(self.text)
        return [self.text[spans[e.start][0] : spans[e.end - 1][1]] if e.end > e.start else "" for e in expressions]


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
        """A short utterance may be a fragment: "blue, please". One `answering` a question is read more freely."""
        words = tokens.split(text)
        is_short = len(words) <= _LONGEST_FRAGMENT
        units = to_units(words, self.lexicon, self.own, fragment=answering and is_short)
        if answering and len(units) == 1 and units[0].kind == "number" and units[0].meaning in range(1, 10):
            units = [units[0]._replace(kind="ordinal", meaning=units[0].meaning - 1)]
        fragment = is_short and (
            answering or all(u.kind in ("value", "money") or u.word in _ROUND_FRAGMENTS for u in units)
        )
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
            in_list = unit.kind == "ordinal" and previous is not None and previous.end + 1 == unit.start  # "and third"
            in_list = in_list and units[index - 1].word in ("and", ",")
            read = None if unit.kind in _NEVER_STARTS else phrases.read(index, fragment=fragment or in_list)
            if read is None and unit.word in ("on", "in") and "the" in words[clause_start : unit.start][-CONTEXT:]:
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
            before = words[max(clause_start, found.start - CONTEXT) : found.start]
            is_question = words[sentence_end : sentence_end + 1] == ["?"]
            if not (
                clauses.is_empty(found, words, units[index - 1] if index else END, following)
                or clauses.is_date(found, words)
            ):
                found.role = clauses.role_of(before, following, previous)
                clause += found.role == "subject" and bool(previous and previous.role != "subject")
                found.clause = clause
                lead = " ".join(words[max(0, found.start - 3) : found.start])
                if clauses.place_in_clause(found, before, lead, is_question, previous):
                    expressions.append(previous := found)
            index = after
        clauses.withdraw_corrected(expressions, words)
        return Reading(text, words, " ".join(words), expressions, sentences)
