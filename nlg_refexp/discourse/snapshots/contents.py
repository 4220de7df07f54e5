"""What a snapshot holds. The state's parts keep their field names, so renaming one changes the format."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from nlg_refexp.discourse.agreement import Agreement
from nlg_refexp.discourse.centering import Transition
from nlg_refexp.discourse.display import Display
from nlg_refexp.discourse.entity import History
from nlg_refexp.discourse.focus import FocusStack
from nlg_refexp.discourse.habits import Habits
from nlg_refexp.discourse.questions import Questions
from nlg_refexp.discourse.salience import Salience
from nlg_refexp.discourse.series import Series
from nlg_refexp.discourse.sets import EntitySet
from nlg_refexp.discourse.turns import Turns
from nlg_refexp.schema.base import RawItem

FORMAT = 2


# The `shows` and `updates` that wait for the next utterance, each by item.
Pending = dict[str, Any]


@dataclass(slots=True)
class SavedEntity:
    id: str
    is_own: bool = False  # the catalogue lacks it
    changes: RawItem = field(default_factory=dict)  # from the catalogue's values; all its values, if it is our own
    heard: RawItem = field(default_factory=dict)  # the values as the listener has them
    shown: RawItem = field(default_factory=dict)  # those that hold while it is on display
    parent: str | None = None
    history: History = field(default_factory=History)


@dataclass(slots=True)
class SavedParts:
    """Its sets are numbered by the places of the saved entities."""

    recent: tuple[str, ...]
    introduced: EntitySet
    turns: Turns
    stack: FocusStack
    agreement: Agreement
    salience: Salience
    display: Display
    series: Series
    questions: Questions
    centers: tuple[tuple[str, ...], str | None, Transition | None]
    habits: list[tuple[str | None, Habits]]
    requests: list[tuple[str | None, Any]] = field(default_factory=list)  # each speaker's, tagged


@cache
def entities_adapter() -> TypeAdapter[list[SavedEntity]]:
    return TypeAdapter(list[SavedEntity])


@cache
def parts_adapter() -> TypeAdapter[SavedParts]:
    return TypeAdapter(SavedParts)
