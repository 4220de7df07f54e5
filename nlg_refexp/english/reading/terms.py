"""The typed tokens that the reader's rules work on."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from nlg_refexp.meaning.constraints import Constraint, attributes_of
from nlg_refexp.meaning.phrase import Direction, Pick, RelativeTo, Restriction
from nlg_refexp.meaning.values import Clock, Scalar

Grade = Literal["plain", "comparative", "superlative"]


class Sense(NamedTuple):
    """A value that some words may stand for."""

    attribute: str
    value: Scalar
    role: str
    strictly: bool = False
    is_soft: bool = False  # it counts only inside a noun phrase, as a withheld column's value does


@dataclass(slots=True, eq=False)
class Term:
    """Some words. One of no subclass, and with no `classes`, is a word that we don't know."""

    start: int
    end: int
    text: str
    classes: frozenset[str] = frozenset()  # from words.yaml

    def is_a(self, *classes: str) -> bool:
        return not self.classes.isdisjoint(classes)

    @property
    def is_unknown(self) -> bool:
        return type(self) is Term and not self.classes and self.text[:1].isalnum()


@dataclass(slots=True, eq=False)
class Valued(Term):
    """Words for a value, or for a kind of thing."""

    senses: tuple[Sense, ...] = ()
    kinds: tuple[Sense, ...] = ()  # what else they may loosely mean: a "hotel" may be a guesthouse
    is_noun: bool = False
    plural: bool | None = None

    @property
    def is_soft(self) -> bool:
        return bool(self.senses) and self.senses[0].is_soft


@dataclass(slots=True, eq=False)
class Named(Term):
    """A name, or some words of one."""

    names: tuple[str, ...] = ()  # those that it is the whole of
    is_distinctive: bool = False  # it is a name wherever it stands, and not only where a noun would
    plural: bool | None = None


@dataclass(slots=True, eq=False)
class Topic(Term):
    """Words for an attribute: "price", "parking"."""

    attributes: tuple[str, ...] = ()


@dataclass(slots=True, eq=False)
class Degree(Term):
    """An adjective that compares: "cheaper". Its `attribute` is None where the catalogue has nothing to compare."""

    attribute: str | None = None
    direction: Direction = "less"
    grade: Grade = "plain"

    @property
    def order(self) -> Literal["<", ">"]:
        return "<" if self.direction == "less" else ">"


@dataclass(slots=True, eq=False)
class Number(Term):
    value: int | float = 0
    mark: str | None = None  # a currency, as it was written
    unit: str | None = None
    period: str | None = None
    multiplier: int = 1  # the "k" of "2k"


@dataclass(slots=True, eq=False)
class TimeOfDay(Term):
    clock: Clock = Clock(0)  # noqa: RUF009
    until: Clock | None = None  # for a part of the day


@dataclass(slots=True, eq=False)
class Day(Term):
    """A date, as far as it was given."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None


@dataclass(slots=True, eq=False)
class Picker(Term):
    """An ordinal or a place."""

    pick: Pick | None = None


@dataclass(slots=True, eq=False)
class Limit(Term):
    """What a rule has made of some terms: a restriction on the items meant."""

    restriction: Restriction | None = None  # None for a noun that fits any item
    loosely: Restriction | None = None  # in a request, if that differs: a train "at 9:00" may leave later
    fallback: Constraint | None = None  # for a restriction that is relative to an item that can't be found
    conjuncts: "tuple[Limit, ...]" = ()  # "black and grey", which may be two items
    head: Literal["noun", "name"] | None = None
    plural: bool | None = None
    is_soft: bool = False  # it counts only inside a noun phrase
    is_broad: bool = False  # a kind that the catalogue has no word for: "somewhere to stay"
    follows_noun: bool = False  # it can't stand before one: "under $200"
    pick: Pick | None = None  # for a position, which also counts places on a display that states none

    @property
    def attributes(self) -> tuple[str, ...]:
        if isinstance(self.restriction, RelativeTo):
            return (self.restriction.attribute,)
        return attributes_of(self.restriction) if isinstance(self.restriction, Constraint) else ()

    @property
    def is_whole_name(self) -> bool:
        """In a request, its words are enough: "a burger" need not be the dish called just that."""
        return self.head == "name" and self.loosely is not None


@dataclass(slots=True, eq=False)
class Unread(Term):
    """Words that plainly narrow what is meant, and that the catalogue gives us no way to read."""


EDGE = Term(-1, -1, "")


class Terms:
    """A list of terms that a rule may look along in both directions, and rewrite."""

    def __init__(self, terms: Iterable[Term]) -> None:
        self.all = list(terms)

    def __getitem__(self, place: int) -> Term:
        return self.all[place] if 0 <= place < len(self.all) else EDGE

    def __len__(self) -> int:
        return len(self.all)

    def __iter__(self) -> Iterator[Term]:
        return iter(self.all)

    def ends_sentence(self, place: int) -> bool:
        return place >= len(self.all) or "stop" in self.all[place].classes

    def replace(self, first: int, last: int, term: Term) -> int:
        """Put `term` in place of those from `first` to `last`, and give it their words. Returns its place."""
        replaced = self.all[first : last + 1]
        term.start, term.end = replaced[0].start, replaced[-1].end
        term.text = " ".join([old.text for old in replaced])
        self.all[first : last + 1] = [term]
        return first

    def skip(self, place: int, step: int, is_padding: Callable[[Term], bool], most: int = 4) -> int:
        """The first place, from `place` on in the direction of `step`, whose term is not padding."""
        for _ in range(most):
            if not is_padding(self[place]):
                break
            place += step
        return place

    def back_from(self, place: int, most: int = 12) -> Iterator[Term]:
        """The terms before `place` in its sentence, the nearest first."""
        for term in reversed(self.all[max(place - most, 0) : max(place, 0)]):
            if "stop" in term.classes:
                return
            yield term
