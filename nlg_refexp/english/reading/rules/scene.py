"""What a rule may look at."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from nlg_refexp.english.reading.lexicon import Lexicon
from nlg_refexp.english.reading.terms import Sense, Term, Terms
from nlg_refexp.english.reading.text import TypedText
from nlg_refexp.meaning.constraints import Constraint, Order

End = Literal["start", "end"]  # of a journey or a stay
READ = frozenset({"courtesy", "read"})  # the classes of words that a rule has read, and found to narrow nothing


class Prompt(NamedTuple):
    """What the other speaker has just asked for."""

    attributes: tuple[str, ...] = ()
    ends: tuple[End, ...] = ()  # "Where from?"
    asks_how_many: bool = False
    order: Order | None = None  # "What's the most you would pay?" makes its answer a bound
    values: Callable[[], tuple[Sense, ...]] = tuple  # finds those that it names


class Gloss(NamedTuple):
    """What the caller has found an unknown word to mean."""

    constraint: Constraint
    is_noun: bool = False
    length: int = 1  # in words


@dataclass(slots=True)
class Scene:
    text: TypedText
    terms: Terms
    lexicon: Lexicon
    read_prompt: Callable[[], Prompt]
    glosses: Mapping[str, Gloss]
    month: int | None = None  # the last one named, for "the 8th"
    _prompt: Prompt | None = None

    def prompt(self) -> Prompt:
        """It is read only if a rule needs it."""
        if self._prompt is None:
            self._prompt = self.read_prompt()
        return self._prompt


def end_named_by(term: Term) -> End | None:
    return "start" if "start" in term.classes else "end" if "end" in term.classes else None


def harmless() -> Term:
    return Term(0, 0, "", READ)
