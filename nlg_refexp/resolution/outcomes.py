"""What one phrase was found to refer to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from nlg_refexp.discourse.entity import Entity
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.resolution.results import Status

Group = tuple[Entity, ...]

MOST_CANDIDATES = 30  # of a set that is acted on; we ask about a larger one


@dataclass(slots=True)
class Outcome:
    status: Status
    best: Group = ()
    candidates: Group = ()  # what to ask about, should we ask
    probability: float = 1.0  # of `best`, among all that fit
    pieces: int | None = None
    is_too_many: bool = False  # more pieces were asked for than there are
    unread: tuple[str, ...] = ()


class Finding(NamedTuple):
    expression: Expression
    outcome: Outcome

    @property
    def is_refusal(self) -> bool:
        return self.expression.is_refusal


def unmatched() -> Outcome:
    return Outcome("unmatched")


def one_of(entities: Sequence[Entity]) -> Outcome:
    if len(entities) > 1:
        return Outcome("ambiguous", (entities[0],), tuple(entities))
    return Outcome("resolved", tuple(entities)) if entities else unmatched()


def ids_of(group: Sequence[Entity]) -> tuple[str, ...]:
    return tuple([entity.id for entity in group])
