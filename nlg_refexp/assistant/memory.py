"""What the assistant keeps between turns, beside the conversation."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from nlg_refexp.discourse.snapshots.constraints import tagged, untagged
from nlg_refexp.errors import RefexpError
from nlg_refexp.meaning.constraints import Constraint, attributes_of
from nlg_refexp.meaning.phrase import Extreme


@dataclass(frozen=True)
class Search:
    """The running request, and how far we have got through what fits it."""

    kind: tuple[Constraint, ...] = ()
    details: tuple[Constraint, ...] = ()  # the oldest first
    order: Extreme | None = None
    pieces: int | None = None  # how many are wanted
    refused: tuple[str, ...] = ()
    shown: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()  # the words for a kind of thing that we know nothing of
    is_on_sale: bool = False
    is_inferred: bool = False  # its kind is only that of an item that was spoken of

    @property
    def attributes(self) -> list[str]:
        named = [name for each in (*self.kind, *self.details) for name in attributes_of(each)]
        return [*named, self.order.attribute] if self.order else named


@dataclass(frozen=True)
class Inquiry:
    """What the user wants to know of some items."""

    topics: tuple[str, ...] = ()
    queried: tuple[Constraint, ...] = ()
    intents: tuple[str, ...] = ()
    has_unread: bool = False  # it also asks something that we can't read
    claim: str = ""  # words to look for in what the shop says of them: "machine washable"


@dataclass(frozen=True)
class Pending:
    """The assistant's last question, with what to do once it is answered.

    "order", "remove" and "inquiry" wait for an item, "take", "swap", "drop" and "relax" for a yes, and "count" for a
    number. After a "quote" of a price, an eager yes orders.
    "ordered" and "answered" are no questions: the last reply added to the order, or answered this inquiry. Nor is
    "short": a list was refused for want of stock, and these are its other items.
    """

    kind: Literal[
        "nothing",
        "take",
        "drop",
        "relax",
        "count",
        "order",
        "remove",
        "inquiry",
        "ordered",
        "answered",
        "quote",
        "swap",
        "short",
    ] = "nothing"
    items: tuple[str, ...] = ()  # to take; for "order", those that the new item replaces
    pieces: int | None = None
    # Items and pieces, ordered along with the one asked about. For "ordered", as they were; for "answered", as summed.
    also: tuple[tuple[str, int | None], ...] = ()
    request: Search = Search()
    inquiry: Inquiry = Inquiry()
    among: tuple[str, ...] = ()  # the items that we asked to choose from; for "swap", those that would go
    replacing: tuple[str, ...] = ()  # the line that the shopper has asked to change, while we look for what to

    @property
    def attributes(self) -> list[str]:
        queried = (name for each in self.inquiry.queried for name in attributes_of(each))
        return [*self.request.attributes, *self.inquiry.topics, *queried]


@dataclass
class Memory:
    request: Search = Search()
    pending: Pending = Pending()
    agreed: dict[str, int] = field(default_factory=dict)  # as last confirmed to the user
    in_hand: tuple[str, ...] = ()  # the items of the last reply that had any
    before: tuple[str, ...] = ()  # those that were in hand until then

    def within(self, attributes: Container[str], is_known: Callable[[str], bool]) -> "Memory":
        """Without the attributes and items that a changed catalogue no longer has."""

        def kept(items: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(filter(is_known, items))

        def are_known(names: Iterable[str]) -> bool:
            return all(name in attributes for name in names)

        request, pending = self.request, self.pending
        request = replace(request, refused=kept(request.refused), shown=kept(request.shown))
        is_whole = all(
            map(is_known, (*pending.items, *pending.among, *pending.replacing, *dict(pending.also)))
        ) and are_known(pending.attributes)
        return Memory(
            request if are_known(request.attributes) else Search(),
            pending if is_whole else Pending(),
            {item: pieces for item, pieces in self.agreed.items() if is_known(item)},
            kept(self.in_hand),
            kept(self.before),
        )

    def as_data(self) -> list[Any]:
        """Ready for JSON. The order's items are pairs, since a transport may not keep a mapping's order."""
        parts = (self.request, self.pending, tuple(self.agreed.items()), self.in_hand, *self.before)
        return [tagged(part) for part in parts]


_RECORDS = {record.__name__: record for record in (Search, Pending, Inquiry, Extreme)}


def memory_from(data: Any) -> Memory:
    try:
        request, pending, agreed, in_hand, *before = (untagged(part, _RECORDS) for part in data)
        if isinstance(request, Search) and isinstance(pending, Pending):
            return Memory(request, pending, dict(agreed), tuple(in_hand), tuple(before))
    except (KeyError, TypeError, ValueError):
        pass
    raise RefexpError("this is not an assistant's memory")
