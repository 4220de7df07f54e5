"""A referring expression. The reader and the planner both make one, and the realiser words it."""

from dataclasses import dataclass
from typing import Literal

from nlg_refexp.meaning.constraints import Constraint, Order
from nlg_refexp.meaning.values import Value
from nlg_refexp.schema.dialogue import Form

Determiner = Literal["none", "a", "another", "the", "this", "that", "one of", "all", "pronoun"]
Head = Literal["noun", "name", "one", "none"]
Party = Literal["speaker", "listener", "both"]
Direction = Literal["less", "more"]
Side = Literal["first", "middle", "last"]  # left or top; right or bottom


@dataclass(frozen=True, slots=True)
class OwnedBy:
    party: Party


@dataclass(frozen=True, slots=True)
class RelativeTo:
    """As in "cheaper than the blue one" and "the same color as that". With no `anchor`, the item in hand is it."""

    attribute: str
    order: Order | Literal["=", "!="]
    anchor: "Phrase | None" = None


Restriction = Constraint | OwnedBy | RelativeTo  # the last two become constraints once the dialogue is known


@dataclass(frozen=True, slots=True)
class Ordinal:
    """By the order in which items were listed: 0 is the first, and -1 the last."""

    index: int


@dataclass(frozen=True, slots=True)
class Place:
    """By where items stand on display. "The second from the right" is one `step` in from the last."""

    side: Side
    steps: int = 0


@dataclass(frozen=True, slots=True)
class Extreme:
    """The cheaper or cheapest, the later or latest. "The second cheapest" has the `rank` 1."""

    attribute: str
    direction: Direction
    rank: int = 0


@dataclass(frozen=True, slots=True)
class Beside:
    """Next to a landmark, on either side unless one is given."""

    landmark: "Phrase"
    side: Side | None = None


@dataclass(frozen=True, slots=True)
class Other:
    """Not the one in hand."""


@dataclass(frozen=True, slots=True)
class Variant:
    """Like the `original` in all that the constraints leave open: "the same in blue"."""

    original: "Phrase"


Pick = Ordinal | Place | Extreme | Beside | Other | Variant


@dataclass(slots=True)
class Phrase:
    constraints: tuple[Restriction, ...] = ()
    pick: Pick | None = None  # applied after the constraints
    determiner: Determiner = "the"
    head: Head = "noun"
    plural: bool | None = None  # None where the words leave it open, as "boots" does
    quantity: int | None = None  # "two chairs", "both"
    part: int | None = None  # "two of ..."
    in_lots: bool = False  # each item is several pieces: "sets of chairs"
    kind: Value | None = None  # what the thing is, even where its noun goes unsaid; "one" agrees with it
    gender: str | None = None  # of "he" and "she"
    excluded: "tuple[Phrase, ...]" = ()  # "except the black one"
    unread: tuple[str, ...] = ()  # words that narrow it, and that we could not read
    spelled_out: frozenset[str] = frozenset()  # attributes whose usual words fit something else: "orange-flavored"

    @property
    def is_bare(self) -> bool:
        """Whether it says nothing of its referent but number: "it", "that one", "those two"."""
        return not (self.constraints or self.pick or self.excluded or self.unread)

    @property
    def form(self) -> Form:
        if self.determiner == "pronoun":
            return "pronoun"
        if self.head == "name":
            return "name"
        if self.determiner in ("a", "another", "one of") or self.part is not None:
            return "indefinite"
        if OwnedBy in map(type, self.constraints):
            return "definite"
        if self.determiner in ("this", "that"):
            return "demonstrative"
        return "definite"

    @property
    def worded_form(self) -> Form:
        """We word an owner as a possessive in place of "a", whereas one that we read may be in "I have a sofa"."""
        form = self.form
        if form == "indefinite" and self.determiner == "a" and self.part is None:
            return "definite" if OwnedBy in map(type, self.constraints) else form
        return form
