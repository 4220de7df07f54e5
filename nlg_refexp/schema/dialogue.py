"""Dialogues, their utterances, and the mentions of items in them."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from nlg_refexp.errors import unknown
from nlg_refexp.schema import limits
from nlg_refexp.schema.base import FaultAt, RawItem, Several, Strict, visible

Form = Literal["indefinite", "definite", "demonstrative", "pronoun", "name", "implicit"]
GrammaticalRole = Literal["subject", "indirect-object", "object", "other"]
Relation = Literal["set", "subset", "class", "anaphora"]
Solution = Literal["determinate", "indeterminate"]
Presence = Literal["implicit", "explicit"]

FORMS: tuple[Form, ...] = get_args(Form)
REDUCED_FORMS = frozenset({"pronoun", "implicit"})  # every other form is a description

_ANY_CASE = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)


class Mention(Strict):
    items: Several[str]
    says: Several[str] | None = None
    stated: Several[str] = ()  # given by the rest of its clause: the price in "it costs $150"
    form: Annotated[Form | None, _ANY_CASE] = None
    text: str | None = None
    role: Annotated[GrammaticalRole | None, _ANY_CASE] = None
    relation: Annotated[Relation | None, _ANY_CASE] = None
    acts: Several[str] = ()
    pieces: Annotated[int, Field(gt=0)] | None = None  # how many are agreed or taken back, of an item that is no lot

    @field_validator("items")
    @classmethod
    def _distinct(cls, items: tuple[str, ...]) -> tuple[str, ...]:
        if not items or len(set(items)) < len(items):
            raise ValueError("a mention lists at least one item, and none twice")
        return items


class Utterance(Strict):
    speaker: Annotated[str, AfterValidator(visible)] | None = None  # as an item's owner is written
    text: Annotated[
        str, Field(max_length=limits.UTTERANCE_CHARACTERS), BeforeValidator(lambda t: "" if t is None else t)
    ] = ""
    start: float | None = None
    end: float | None = None
    goal: str | None = None
    acts: Several[str] = ()
    solution: Annotated[Solution | None, _ANY_CASE] = None
    constraints: dict[str, Presence] | None = None
    shows: dict[str, RawItem] | None = None
    updates: dict[str, RawItem] | None = None
    mentions: Several[Mention] = ()
    # This utterance asks which of these items was meant. An empty list asks without suggesting any.
    asks: tuple[str, ...] | None = None
    # Names a scene that several speakers described. It groups scores and folds, and is never a feature.
    scene: str | None = None

    def item_ids(self) -> list[str]:
        mentioned = (item for mention in self.mentions for item in mention.items)
        return [*(self.shows or ()), *(self.updates or ()), *(self.asks or ()), *mentioned]


def segment_lengths(segments: Any, depth: int = 0) -> Iterator[int]:
    """The leaves of a flat or nested list of segment lengths."""
    if isinstance(segments, list) and segments and depth < limits.NESTING:
        for segment in segments:
            yield from segment_lengths(segment, depth + 1)
    elif type(segments) is int and segments > 0:
        yield segments
    else:
        raise FaultAt("expected positive whole numbers, in lists that are not empty", "segments")


class Dialogue(Strict):
    id: str | None = None
    domain: str | None = None
    problem: int | str | None = None
    # Trials of an experiment: each utterance starts afresh, and only the speakers' habits carry over.
    independent: bool = False
    items: dict[str, RawItem] = Field(default_factory=dict)
    segments: list[Any] | None = None
    utterances: Annotated[tuple[Utterance, ...], Field(fail_fast=True)]

    @model_validator(mode="after")
    def _consistent(self) -> "Dialogue":
        if self.segments and (total := sum(segment_lengths(self.segments))) != len(self.utterances):
            raise FaultAt(f"they cover {total} utterances, but there are {len(self.utterances)}", "segments")
        for index, utterance in enumerate(self.utterances):
            for item in utterance.item_ids():
                if item not in self.items:
                    raise FaultAt(unknown("item", item, self.items), "utterances", index)
        return self
