"""How far the speakers have agreed on each goal, after Di Eugenio, Jordan, Thomason and Moore."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from nlg_refexp.discourse.entities import EntitySet
from nlg_refexp.schema.dialogue import Presence, Solution
from nlg_refexp.schema.domain import Move

Status = Literal["open", "partner-decidable option", "unendorsed option", "proposal", "commitment", "rejection"]
Moves = frozenset[Move]


class ActionState(NamedTuple):
    """The latest utterance that made an agreement move."""

    moves: Moves
    solution: Solution
    speaker: str | None
    utterance: int
    turn: int
    mentioned: EntitySet


@dataclass(slots=True)
class GoalAgreement:
    status: Status = "open"
    offered: EntitySet = 0  # put forward and not rejected
    considered: EntitySet = 0  # put forward since the goal was last settled
    latest: EntitySet = 0  # what a bare "ok" or "no" answers
    proposed: EntitySet = 0
    committed: EntitySet = 0
    contributors: set[str | None] = field(default_factory=set)
    constraints: dict[str, Presence] = field(default_factory=dict)

    @property
    def is_settled(self) -> bool:
        return bool(self.committed) and not self.proposed


class Agreement:
    def __init__(self) -> None:
        self.goals: dict[str | None, GoalAgreement] = {}
        self.live: EntitySet = 0  # on offer or agreed, under any goal
        self.rejected: EntitySet = 0
        self.last_state: ActionState | None = None
        self.last_goal: str | None = None  # of the latest thing put forward

    def __getitem__(self, goal: str | None) -> GoalAgreement:
        found = self.goals.get(goal)
        if found is None:
            found = self.goals[goal] = GoalAgreement()
        return found

    def is_settled(self, goal: str | None) -> bool:
        return self[goal].is_settled

    def derive_solution(self, goal: str | None, moves: Moves) -> Solution:
        """Enough is known once someone proposes or commits, or two speakers have put forward options."""
        state = self[goal]
        decided = "offer" in moves or "commit" in moves or "confirm" in moves or state.proposed
        return "determinate" if decided or len(state.contributors) > 1 else "indeterminate"

    def apply(self, goal: str | None, moves: Moves, items: EntitySet, speaker: str | None, solution: Solution) -> None:
        """Make moves on `items`, or, if there are none, on what was last put forward."""
        state = self[goal]
        if "reject" in moves:
            self._reject(state, items or state.latest)
        elif "commit" in moves:
            items = items or state.latest
            if items:
                self._put_forward(goal, items, speaker)
                state.committed |= items
                state.status, state.proposed, state.considered = "commitment", 0, items
        elif items and moves - {"question"}:
            self._put_forward(goal, items, speaker)
            if not items & ~state.committed:
                return
            if solution == "indeterminate":
                state.status = "partner-decidable option"
            elif moves <= {"option", "question"}:
                state.status = "unendorsed option"
            else:
                state.status, state.proposed = "proposal", items

    def _put_forward(self, goal: str | None, items: EntitySet, speaker: str | None) -> None:
        state = self[goal]
        state.offered |= items
        state.considered |= items
        state.latest = items
        state.contributors.add(speaker)
        self.last_goal = goal
        self.live |= items
        self.rejected &= ~items

    def _reject(self, state: GoalAgreement, items: EntitySet) -> None:
        if not items:
            return
        kept = ~items
        for other in self.goals.values():
            other.offered &= kept
            other.considered &= kept
            other.latest &= kept
            other.proposed &= kept
            other.committed &= kept
        state.status = "proposal" if state.proposed else "commitment" if state.committed else "rejection"
        self.live &= kept
        self.rejected |= items
