"""Grosz and Sidner's stack of discourse segments, each with its focus space."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol

from nlg_refexp.discourse.centering import Centers
from nlg_refexp.discourse.sets import NO_ENTITIES, EntitySet

Shift = Literal["stay", "push", "pop", "sibling"]

_DEEPEST = 32  # segments that were never closed fall off the bottom


class Structure(Protocol):
    """Finds segments where no goals are given. It is asked once an utterance is complete."""

    def shifts(self, speaker: str | None, text: str, centers: Centers) -> Sequence[Shift]: ...


@dataclass(slots=True)
class Segment:
    goal: str | None
    start: int  # the utterance that opened it
    space: EntitySet = NO_ENTITIES
    beneath: EntitySet = NO_ENTITIES  # the focus spaces under it, which stay accessible


@dataclass(slots=True)
class FocusStack:
    segments: list[Segment] = field(default_factory=lambda: [Segment(None, 0)])
    closed: dict[str, EntitySet] = field(default_factory=dict)  # the space that each popped goal had
    is_guessed: bool = False  # its segments come from a `Structure`, and not from goals

    @property
    def top(self) -> Segment:
        return self.segments[-1]

    @property
    def accessible(self) -> EntitySet:
        top = self.segments[-1]
        return top.space | top.beneath

    def note(self, mentioned: EntitySet) -> None:
        self.top.space |= mentioned

    def _push(self, goal: str | None, start: int) -> None:
        beneath = self.accessible if self.segments else NO_ENTITIES
        space = self.closed.pop(goal, NO_ENTITIES) if goal else NO_ENTITIES
        self.segments.append(Segment(goal, start, space, beneath))
        del self.segments[:-_DEEPEST]

    def _pop(self) -> None:
        segment = self.segments.pop()
        if segment.goal:
            self.closed[segment.goal] = segment.space

    def take_up(self, goal: str, start: int, is_settled: Callable[[str | None], bool], mentioned: EntitySet) -> None:
        """Return to `goal` if it is open. Otherwise pop the goals that are settled, and push it."""
        self.is_guessed = False
        if any(segment.goal == goal for segment in self.segments):
            while self.top.goal != goal:
                self._pop()
            return
        # Talk before the first goal is no segment of the task, but may well have been about that goal.
        opening = mentioned if self.top.goal is None else NO_ENTITIES
        while self.segments and (self.top.goal is None or is_settled(self.top.goal)):
            self._pop()
        self._push(goal, start)
        self.note(opening)

    def shift(self, shift: Shift, start: int) -> None:
        """A change of segment that no goal announced."""
        if shift == "sibling" or (shift == "pop" and len(self.segments) > 1):
            self._pop()
        if shift in ("push", "sibling"):
            self._push(None, start)
