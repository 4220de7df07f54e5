"""What our own last sentence put to the partner, where only its text is known."""

from nlg_refexp.english.reading.bargaining.forces import is_question, sentences_in
from nlg_refexp.english.reading.bargaining.words import wording
from nlg_refexp.english.reading.lexicon import Lexicon
from nlg_refexp.english.reading.scanning import Scanner
from nlg_refexp.english.reading.terms import Valued
from nlg_refexp.english.reading.text import TypedText
from nlg_refexp.meaning.values import Value


def kinds_in(prompt: str, lexicon: Lexicon) -> list[Value]:
    terms = Scanner(TypedText(prompt), lexicon).terms() if prompt else ()
    senses = (term.senses[0] for term in terms if isinstance(term, Valued) and term.senses)
    return [sense.value for sense in senses if sense.role == "head"]


def is_a_proposal(text: TypedText) -> bool:
    """Whether it is one sentence such as "Shall we take the sofa?", with nothing in it to the contrary."""
    line = text.line()
    if not wording("proposal").match(line) or wording("contrary").search(line):
        return False
    return len(list(sentences_in(text.words))) == 1


def ends_in_a_question(text: TypedText) -> bool:
    """One of its own, and no tag such as "ok?"."""
    spans = list(sentences_in(text.words))
    return bool(spans) and is_question(text.line(*spans[-1]))
