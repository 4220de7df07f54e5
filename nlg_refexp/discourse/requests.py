"""What each speaker has asked for and about: their running request, and their latest turn's part in it."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from nlg_refexp.meaning.constraints import Constraint, attributes_of

_KINDS_KEPT = 4
_CONSTRAINTS_KEPT = 32  # for each kind
_MOST_UNREAD = 200  # utterances of one speaker, so that memory is bounded
_NO_NAMES: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Wish:
    """What is wanted of one kind of thing. With no `kind`, of anything."""

    kind: Constraint | None = None
    constraints: tuple[Constraint, ...] = ()

    @property
    def attributes(self) -> frozenset[str]:
        return frozenset(attributes_of(each)[0] for each in (self.kind, *self.constraints) if each)

    def without(self, attributes: Collection[str]) -> "Wish":
        return Wish(self.kind, tuple(each for each in self.constraints if attributes_of(each)[0] not in attributes))

    def revised(self, newer: "Wish") -> "Wish":
        """What is newly asked of an attribute replaces what was asked of it before."""
        constraints = self.without(newer.attributes).constraints + newer.constraints
        return Wish(newer.kind or self.kind, constraints[-_CONSTRAINTS_KEPT:])


class Asked(NamedTuple):
    """What one utterance asks."""

    wishes: tuple[Wish, ...] = ()
    asked_for: frozenset[str] = _NO_NAMES  # the attributes that it wants a value of: "a red one", "a cheaper one"
    asked_about: frozenset[str] = _NO_NAMES  # "what color is it?", "does it have parking?"
    waived: frozenset[str] = _NO_NAMES  # "any color will do"


def _with_wish(wishes: tuple[Wish, ...], new: Wish) -> tuple[Wish, ...]:
    """A wish goes on with the latest, unless they name different kinds; then with an earlier one for its own kind."""
    if wishes and (new.kind is None or wishes[-1].kind is None):
        return (*wishes[:-1], wishes[-1].revised(new))
    earlier = next((wish for wish in wishes if wish.kind == new.kind), Wish())
    return (*(wish for wish in wishes if wish is not earlier), earlier.revised(new))[-_KINDS_KEPT:]


@dataclass(frozen=True, slots=True)
class RunningRequest:
    wishes: tuple[Wish, ...] = ()  # the latest last
    turn: int = -1  # the latest in which the speaker asked anything
    asked_for: frozenset[str] = _NO_NAMES  # in that turn
    asked_about: frozenset[str] = _NO_NAMES

    def after(self, asked: Asked, turn: int) -> "RunningRequest":
        wishes = self.wishes
        if wishes and asked.waived:
            wishes = (*wishes[:-1], wishes[-1].without(asked.waived))
        for wish in asked.wishes:
            wishes = _with_wish(wishes, wish)
        if turn != self.turn:
            return RunningRequest(wishes, turn, asked.asked_for, asked.asked_about)
        return RunningRequest(wishes, turn, self.asked_for | asked.asked_for, self.asked_about | asked.asked_about)

    def within(self, attributes: Collection[str]) -> "RunningRequest":
        """Without what it asks of any other attribute, such as a column that the catalogue has since lost."""

        def is_kept(constraint: Constraint) -> bool:
            return all(name in attributes for name in attributes_of(constraint))

        wishes = (wish for wish in self.wishes if wish.kind is None or is_kept(wish.kind))
        return replace(self, wishes=tuple(Wish(w.kind, tuple(filter(is_kept, w.constraints))) for w in wishes))


_NO_REQUEST = RunningRequest()
_NOTHING_ASKED = Asked()


class Requests:
    """An utterance is noted once it is over, so that a description never depends on its own utterance's words."""

    def __init__(self, running: Mapping[str | None, RunningRequest] | None = None) -> None:
        self._running = dict(running or {})
        self._unread: dict[str | None, list[tuple[int, Callable[[], Asked]]]] = {}

    def note(self, speaker: str | None, turn: int, asked: Asked) -> None:
        self._catch_up(speaker)
        self._apply(speaker, turn, asked)

    def note_unread(self, speaker: str | None, turn: int, read: Callable[[], Asked]) -> None:
        """The words are read only if a rule comes to depend on them."""
        if len(self._unread.get(speaker, ())) >= _MOST_UNREAD:
            self._catch_up(speaker)
        self._unread.setdefault(speaker, []).append((turn, read))

    def of(self, speaker: str | None) -> RunningRequest:
        self._catch_up(speaker)
        return self._running.get(speaker, _NO_REQUEST)

    def by_speaker(self) -> dict[str | None, RunningRequest]:
        for speaker in list(self._unread):
            self._catch_up(speaker)
        return dict(self._running)

    def _catch_up(self, speaker: str | None) -> None:
        for turn, read in self._unread.pop(speaker, ()):
            self._apply(speaker, turn, read())

    def _apply(self, speaker: str | None, turn: int, asked: Asked) -> None:
        if asked != _NOTHING_ASKED:
            self._running[speaker] = self._running.get(speaker, _NO_REQUEST).after(asked, turn)
