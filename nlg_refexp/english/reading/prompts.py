"""What the other speaker's last words ask for, whoever wrote them."""

import re
from functools import partial

from nlg_refexp.english.reading.clauses import SENTENCE_FRAMES, Clause, clauses_of
from nlg_refexp.english.reading.data import WORDS
from nlg_refexp.english.reading.lexicon import Lexicon
from nlg_refexp.english.reading.rules.scene import End, Prompt, end_named_by
from nlg_refexp.english.reading.scanning import Scanner
from nlg_refexp.english.reading.terms import Number, Sense, Term, Terms, Topic, Valued
from nlg_refexp.english.reading.text import TypedText
from nlg_refexp.meaning.constraints import Order

_STOP = re.compile("|".join(re.escape(f"{mark} ") for mark in WORDS["classes"]["stop"]))
_BOUNDS: dict[Order, list[str]] = WORDS["asking_for_bounds"]


def _ends_asked_about(asked: list[Term], text: TypedText) -> tuple[End, ...]:
    """A "to" counts only at the end of a clause, as in "Where to?". In "where are you going from?", "going" doesn't."""
    has_from = any(term.text == "from" for term in asked)
    ends: dict[End, None] = {}
    for term in asked:
        end = end_named_by(term)
        is_infinitive = term.text == "to" and text.word(term.end).isalpha() and text.word(term.end) not in ("and", "or")
        is_overruled = has_from and term.text in ("go", "going", "heading", "headed")
        if end and not (is_infinitive or is_overruled):
            ends[end] = None
    return tuple(ends)


def _attributes_asked_about(asked: list[Term], lexicon: Lexicon) -> tuple[str, ...]:
    """In "How much RAM?", it is not the price."""
    names = [name for term in asked if isinstance(term, Topic) and term.text != "how much" for name in term.attributes]
    names += [
        term.senses[0].attribute
        for term in asked
        if isinstance(term, Valued) and term.senses[:1] and term.senses[0].value is True
    ]
    asks_price = any(term.is_a("budget") or term.text == "how much" for term in asked)
    return tuple(dict.fromkeys(names or filter(None, [lexicon.price] if asks_price else [])))


def _asking(clauses: list[Clause]) -> list[Clause]:
    """The questions or, with none, a last sentence such as "Please give me your destination"."""
    requests = [clause for clause in clauses[-1:] if SENTENCE_FRAMES["asking"].search(clause.sentence.line)]
    return [clause for clause in clauses if clause.sentence.is_question] or requests


def _gives_figures(clause: Clause) -> bool:
    return not clause.terms[0].is_a("wh") and any(isinstance(term, Number) for term in clause.terms)


def _values_in(terms: Terms) -> tuple[Sense, ...]:
    return tuple(term.senses[0] for term in terms if isinstance(term, Valued) and term.senses)


def _may_ask(line: str) -> bool:
    """A quick look at the words alone, which spares scanning a plain statement."""
    if SENTENCE_FRAMES["asking"].search(line):
        return True
    return "?" in line or any(map(SENTENCE_FRAMES["question"].match, _STOP.split(line)))


def read_prompt(typed: str, lexicon: Lexicon) -> Prompt:
    text = TypedText(typed)
    if not _may_ask(text.line()):
        return Prompt(values=lambda: _values_in(Scanner(text, lexicon).terms()))
    terms = Scanner(text, lexicon).terms()
    asking = _asking(clauses_of(text, terms))
    # "Would you like the one measuring 63 cm for 345?" gives values, and asks for none.
    asked = [term for clause in asking if not _gives_figures(clause) for term in clause.terms]
    return Prompt(
        _attributes_asked_about(asked, lexicon),
        _ends_asked_about(asked, text),
        asks_how_many=any("how many" in clause.line for clause in asking),
        order=next((order for term in asked for order, words in _BOUNDS.items() if term.text in words), None),
        values=partial(_values_in, terms),
    )
