"""What an utterance was found to mean."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from nlg_refexp.meaning.constraints import Constraint
from nlg_refexp.meaning.phrase import Extreme, Phrase
from nlg_refexp.meaning.values import Item
from nlg_refexp.schema.dialogue import Form, GrammaticalRole, Utterance
from nlg_refexp.schema.domain import Move

if TYPE_CHECKING:
    from nlg_refexp.catalog.index import Rows
    from nlg_refexp.english.reading.reader import Reading

Status = Literal["resolved", "ambiguous", "unmatched", "none"]
Attitude = Literal["chosen", "refused", "mentioned"]
_NO_UTTERANCE = Utterance.model_construct()


class Reference(NamedTuple):
    """One referring expression. `items` is empty unless it was resolved; `candidates`, unless it is ambiguous."""

    text: str
    status: Status
    items: tuple[str, ...]
    candidates: tuple[str, ...]
    best_guess: tuple[str, ...]
    says: tuple[str, ...]
    form: Form
    role: GrammaticalRole
    stance: Attitude = "mentioned"
    pieces: int | None = None  # how many are wanted, where the words say
    move: Move | None = None  # what it does for agreement
    is_subset: bool = False
    extreme: Extreme | None = None  # what it picks by, as "the cheapest" does
    stated: tuple[str, ...] = ()  # those of `says` that the rest of its clause gives
    phrase: Phrase | None = None  # as it was read
    changed_to: tuple[Constraint, ...] = ()  # "change it to blue", whose last word counts as unread
    moves: tuple[Move, ...] = ()  # in a negotiation, all that it does; `move` is the last of them
    is_doubted: bool = False  # the speaker asks whether to drop it

    def to_dict(self) -> dict[str, Any]:
        fields = ("text", "status", "items", "candidates", "says", "form", "role", "stance", "pieces")
        return {name: _listed(getattr(self, name)) for name in fields}


class Request(NamedTuple):
    """One thing that is asked for. `Conversation.search` finds what fits it."""

    constraints: tuple[Constraint, ...] = ()
    broad_kind: Constraint | None = None  # what a word such as "somewhere to stay" was taken to cover
    order: Extreme | None = None  # "your cheapest"
    quantity: int | None = None
    without: tuple[str, ...] = ()  # items that it rules out
    wants_others: bool = False  # "another", "more", "something else"
    is_order: bool = False  # "I'll take three candles"
    nouns: tuple[Constraint, ...] = ()  # those of the constraints that stand as a noun or a name
    excluded: "Rows | None" = None  # like `without`, for a large part of the catalogue


@dataclass(slots=True)
class Resolution:
    """`status` is "none" where no words refer to an item, as in "How much?" or a request."""

    status: Status
    about: tuple[str, ...] = ()  # always the best guess
    ambiguous: bool = False  # ask, and don't act on `about`
    candidates: tuple[str, ...] = ()
    items: tuple[str, ...] = ()  # safe to act on, and so empty unless it is resolved
    rejected: tuple[str, ...] = ()
    references: tuple[Reference, ...] = ()
    constraints: list[dict[str, Any]] = field(default_factory=list)  # what it asks for, as plain data
    wish: dict[str, Any] = field(default_factory=dict)  # the values among those
    unread: tuple[str, ...] = ()
    confidence: float = 1.0  # that `about` is right
    unavailable: tuple[str, ...] = ()  # the items referred to that can't be had, or not as many as were asked for
    requests: tuple[Request, ...] = field(default=(), repr=False)
    queried: tuple[Constraint, ...] = field(default=(), repr=False)  # "does it have parking?"
    unread_queries: tuple[str, ...] = field(default=(), repr=False)  # what else it asks of an item: "and waterproof?"
    other_matters: tuple[str, ...] = field(default=(), repr=False)  # "... and I need a taxi"
    topics: tuple[str, ...] = field(default=(), repr=False)  # the attributes that it asks about
    waived: tuple[str, ...] = field(default=(), repr=False)  # and those that it says don't matter
    corrections: dict[str, Item] = field(default_factory=dict, repr=False)  # to the speaker's own items
    answer: Literal["yes", "no"] | None = field(default=None, repr=False)  # if it says no more than that
    reading: "Reading | None" = field(default=None, repr=False, compare=False)  # of its words
    utterance: Utterance = field(default=_NO_UTTERANCE, repr=False)  # as it was recorded

    @property
    def words(self) -> tuple[str, ...]:
        """As they were read: in lower case, written out and mended."""
        return tuple(self.reading.text.words) if self.reading else ()

    def to_dict(self) -> dict[str, Any]:
        """Ready for JSON, or for the result of a tool call."""
        fields = ("status", "items", "rejected", "about", "ambiguous", "confidence", "candidates", "constraints")
        data = {name: _listed(getattr(self, name)) for name in (*fields, "wish", "unread", "unavailable")}
        return data | {"references": [reference.to_dict() for reference in self.references]}


def _listed(value: object) -> object:
    return list(value) if isinstance(value, tuple) else value
