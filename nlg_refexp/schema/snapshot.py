"""What a snapshot of a conversation holds. To keep it short, records are lists."""

from functools import cache
from typing import Annotated, Any

from pydantic import Field, TypeAdapter
from typing_extensions import TypedDict

from nlg_refexp.schema.base import RawItem
from nlg_refexp.schema.dialogue import Form, GrammaticalRole, Presence, Solution
from nlg_refexp.schema.domain import Move

SNAPSHOT_FORMAT = 1

_Count = Annotated[int, Field(ge=0)]  # also a set of entities, by their places in `entities`
_Index = Annotated[int, Field(ge=-1, lt=2**53)]
_Name = str | None
_Names = tuple[str, ...]
_Tally = dict[str, _Count]
_Reference = tuple[_Index, _Index, _Name, frozenset[str] | None, Form | None, GrammaticalRole | None]
_Entity = tuple[
    str, bool, RawItem, RawItem, _Name, _Count, _Index, _Reference | None, _Reference | None, frozenset[str], _Tally
]


class Snapshot(TypedDict):
    plain: tuple[_Index, _Index, _Name, _Name, _Name, _Name, bool, _Index, _Index, _Index, _Count, _Index, bool, _Index]
    acts: tuple[_Names, _Names]
    entities: list[_Entity]
    recent: _Names
    display: dict[str, RawItem]
    sets: list[_Count]
    series: tuple[_Names, _Names]
    question: tuple[_Names, _Name, bool] | None
    centers: tuple[_Names, _Name, _Name]
    guessed: bool
    stack: Annotated[list[tuple[_Name, _Index, _Count, _Count]], Field(min_length=1)]
    closed: _Tally
    goals: list[tuple[_Name, str, list[_Count], set[_Name], dict[str, Presence]]]
    last: tuple[_Name, tuple[frozenset[Move], Solution, _Name, _Index, _Index, _Count] | None]
    habits: list[tuple[_Name, _Count, _Count, _Tally, _Tally, frozenset[str] | None, _Count, _Tally, Form | None]]


@cache
def snapshot_reader() -> TypeAdapter[Any]:
    return TypeAdapter(Snapshot)
