"""Grosz and Sidner's stack of discourse segments, each with its focus space."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from nlg_refexp.discourse.entities import EntitySet

Shift = Literal["stay", "push", "pop", "sibling"]

_DEEPEST = 32  # segments that were never closed fall off the bottom


@dataclass(slots=True)
class Segment:
    goal: str | None
    start: int  # the utterance that opened it
    space: EntitySet = 0
    beneath: EntitySet = 0  # the focus spaces under it, which stay accessible


class FocusStack:
    def __init__(self) -> None:
        self.segments = [Segment(None, 0)]
        self.closed: dict[str, EntitySet] = {}  # the space that each popped goal had

    @property
    def top(self) -> Segment:
        return self.segments[-1]

    @property
    def accessible(self) -> EntitySet:
        top = self.segments[-1]
        return top.space | top.beneath

    def push(self, goal: str | None, start: int) -> None:
        beneath = self.accessible if self.segments else 0
        self.segments.append(Segment(goal, start, self.closed.pop(goal, 0) if goal else 0, beneath))
        del self.segments[:-_DEEPEST]

    def pop(self) -> None:
        segment = self.segments.pop()
        if segment.goal:
            self.closed[segment.goal] = segment.space

    def take_up(self, goal: str, start: int, is_settled: Callable[[str | None], bool]) -> None:
        """Return to `goal` if it is open. Otherwise pop the goals that are settled, and push it."""
        if any(segment.goal == goal for segment in self.segments):
            while self.top.goal != goal:
                self.pop()
            return
        # Talk before the first goal is no segment of the task.
        while self.segments and (self.top.goal is None or is_settled(self.top.goal)):
            self.pop()
        self.push(goal, start)

    def shift(self, shift: Shift, start: int) -> None:
        """A change of segment that no goal announced."""
        if shift == "sibling" or (shift == "pop" and len(self.segments) > 1):
            self.pop()
        if shift in ("push", "sibling"):
            self.push(None, start)
