"""How far the speakers have agreed on each goal, after Di Eugenio, Jordan, Thomason and Moore."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from nlg_refexp.discourse.sets import NO_ENTITIES, EntitySet
from nlg_refexp.schema.dialogue import Presence, Solution
from nlg_refexp.schema.domain import Move

Status = Literal["open", "partner-decidable option", "unendorsed option", "proposal", "commitment", "rejection"]
Moves = frozenset[Move]
Moved = Mapping[tuple[str | None, Moves], EntitySet]  # what an utterance's moves are made on, by goal

_PACTS_KEPT = 40


@dataclass(slots=True)
class ActionState:
    """The latest utterance that made an agreement move."""

    moves: Moves
    solution: Solution
    speaker: str | None
    utterance: int
    turn: int
    mentioned: EntitySet


@dataclass(slots=True)
class Backing:
    """What one speaker has proposed for a goal, in the latest turn in which they proposed anything for it."""

    items: EntitySet
    turn: int


@dataclass(slots=True)
class GoalAgreement:
    goal: str | None = None
    status: Status = "open"
    offered: EntitySet = NO_ENTITIES  # put forward and not rejected
    considered: EntitySet = NO_ENTITIES  # put forward since the goal was last settled
    latest: EntitySet = NO_ENTITIES  # what a bare "ok" or "no" answers
    proposed: EntitySet = NO_ENTITIES
    committed: EntitySet = NO_ENTITIES
    contributors: tuple[str | None, ...] = ()
    constraints: dict[str, Presence] = field(default_factory=dict)
    backing: dict[str, Backing] = field(default_factory=dict)  # by speaker

    @property
    def is_settled(self) -> bool:
        return bool(self.committed) and not self.proposed

    def withdraw(self, items: EntitySet) -> None:
        self.offered -= items
        self.considered -= items
        self.latest -= items
        self.proposed -= items
        self.committed -= items
        for backing in self.backing.values():
            backing.items -= items

    def back(self, items: EntitySet, action: ActionState) -> None:
        earlier = self.backing.get(action.speaker or "")
        kept = earlier.items if earlier and earlier.turn == action.turn else NO_ENTITIES
        self.backing[action.speaker or ""] = Backing(kept | items, action.turn)


@dataclass(slots=True)
class Agreement:
    goal: str | None = None  # the one in hand
    goal_is_given: bool = False  # once a goal has been named, none is inferred from the words
    goals: list[GoalAgreement] = field(default_factory=list)
    live: EntitySet = NO_ENTITIES  # on offer or agreed, under any goal
    rejected: EntitySet = NO_ENTITIES
    last_state: ActionState | None = None
    last_goal: str | None = None  # of the latest thing put forward
    pieces: dict[str, int] = field(default_factory=dict)  # by agreed item, where that is not just one or its whole lot
    pacts: dict[str, EntitySet] = field(default_factory=dict)  # the items that each nickname has been used of
    pledged: EntitySet = NO_ENTITIES  # committed to only provisionally, and so not yet agreed
    doubted: EntitySet = NO_ENTITIES  # the last speaker has asked whether to drop these
    substitutes: EntitySet = NO_ENTITIES  # proposed in place of something that is agreed

    def __getitem__(self, goal: str | None) -> GoalAgreement:
        for state in self.goals:
            if state.goal == goal:
                return state
        return GoalAgreement(goal)

    def _opened(self, goal: str | None) -> GoalAgreement:
        for state in self.goals:
            if state.goal == goal:
                return state
        self.goals.append(GoalAgreement(goal))
        return self.goals[-1]

    @property
    def committed(self) -> EntitySet:
        return NO_ENTITIES.union(*(state.committed for state in self.goals))

    @property
    def agreed(self) -> EntitySet:
        return self.committed - self.pledged

    @property
    def awaited(self) -> EntitySet:
        """Each goal's latest proposal, and what is committed to only provisionally."""
        return (self.pledged & self.committed).union(*(state.proposed for state in self.goals)) - self.agreed

    @property
    def backed(self) -> EntitySet:
        """What anyone has proposed, and not given up for something else."""
        return NO_ENTITIES.union(*(each.items for state in self.goals for each in state.backing.values()))

    def backed_against(self, speaker: str | None) -> EntitySet:
        """What the others have proposed, so that `speaker` has only to accept it."""
        backings = (each for state in self.goals for name, each in state.backing.items() if name != (speaker or ""))
        return self._unattributed(speaker).union(*(each.items for each in backings))

    def _unattributed(self, speaker: str | None) -> EntitySet:
        """An earlier snapshot doesn't say who made a proposal, but its last move may."""
        last = self.last_state
        if last is None or last.speaker == speaker or "offer" not in last.moves or "provisional" in last.moves:
            return NO_ENTITIES
        return NO_ENTITIES.union(*(state.proposed & last.mentioned for state in self.goals if not state.backing))

    def note_pact(self, word: str, items: EntitySet) -> None:
        self.pacts[word] = self.pacts.pop(word, NO_ENTITIES) | items
        if len(self.pacts) > _PACTS_KEPT:
            del self.pacts[next(iter(self.pacts))]

    def note_doubted(self, items: EntitySet) -> None:
        self.doubted = items

    def note_substitutes(self, items: EntitySet) -> None:
        self.substitutes |= items

    def take_up(self, goal: str) -> None:
        self.goal = goal

    def note_goal_given(self) -> None:
        self.goal_is_given = True

    def constrain(self, constraints: Mapping[str, Presence]) -> None:
        self._opened(self.goal).constraints.update(constraints)

    def is_settled(self, goal: str | None) -> bool:
        return self[goal].is_settled

    def derive_solution(self, moves: Moves, speaker: str | None) -> Solution:
        """Enough is known once someone proposes or commits, or two speakers have put forward options."""
        state = self[self.goal]
        accepts = "commit" in moves and "option" not in moves  # "OK. I have a table" says nothing for the table
        decided = "offer" in moves or accepts or "confirm" in moves or state.proposed
        contributors = {*state.contributors, speaker} if "option" in moves else state.contributors
        return "determinate" if decided or len(contributors) > 1 else "indeterminate"

    def answered(self, moves: Moves) -> Moved:
        """What a bare "ok" or "no" falls on: the latest thing put forward, and whatever was proposed along with it."""
        if moves.isdisjoint(("commit", "reject")):
            return {}
        goal = self.goal if self[self.goal].latest else self.last_goal
        just_named = self.last_state.mentioned if self.last_state else NO_ENTITIES
        alongside = {(state.goal, moves): state.proposed for state in self.goals if state.proposed.overlaps(just_named)}
        is_elsewhere = alongside and not self[goal].latest.overlaps(just_named)
        return alongside if is_elsewhere else alongside | {(goal, moves): self[goal].latest}

    def set_pieces(self, item: str, pieces: int | None) -> None:
        if pieces is None:
            self.pieces.pop(item, None)
        else:
            self.pieces[item] = pieces

    def clear_pieces(self) -> None:
        self.pieces = {}

    def take_back(self, items: EntitySet) -> None:
        """They are no longer agreed, but nobody has refused them."""
        for state in self.goals:
            if state.committed.overlaps(items):
                state.committed -= items
                for backing in state.backing.values():
                    backing.items -= items
                state.status = state.status if state.committed or state.proposed else "open"

    def settle(self, goal: str | None, items: EntitySet) -> None:
        state = self._opened(goal)
        state.offered |= items
        state.committed |= items
        state.status, state.proposed = "commitment", NO_ENTITIES
        self.live |= items
        self.rejected -= items
        self.substitutes -= items
        self.pledged -= items

    def conclude(self, action: ActionState, moved: Moved) -> None:
        """Make an utterance's moves."""
        for (goal, moves), items in moved.items():
            if items:
                self._apply(self._opened(goal), moves, items, action)
        self.last_state = action

    def _apply(self, state: GoalAgreement, moves: Moves, items: EntitySet, action: ActionState) -> None:
        if "reject" in moves:
            self._reject(state, items)
        elif "commit" in moves:
            pledged = items - self.agreed if "provisional" in moves else NO_ENTITIES
            if "provisional" not in moves:  # a guess at a hint gives way to a plain decision
                state.committed -= self.pledged - self.backed
            self._put_forward(state, items, action.speaker)
            self.settle(state.goal, items)
            self.pledged |= pledged
            if pledged and "offer" in moves:
                state.back(pledged, action)
            state.considered = items
        elif moves - {"question"}:
            self._put_forward(state, items, action.speaker)
            if items <= state.committed:
                return
            if not moves <= {"option", "question"} and "provisional" not in moves:
                state.back(items, action)
            if action.solution == "indeterminate":
                state.status = "partner-decidable option"
            elif moves <= {"option", "question"}:
                state.status = "unendorsed option"
            else:
                state.status, state.proposed = "proposal", items

    def _put_forward(self, state: GoalAgreement, items: EntitySet, speaker: str | None) -> None:
        state.offered |= items
        state.considered |= items
        state.latest = items
        if speaker not in state.contributors:
            state.contributors += (speaker,)
        self.last_goal = state.goal
        self.live |= items
        self.rejected -= items

    def _reject(self, state: GoalAgreement, items: EntitySet) -> None:
        for other in self.goals:
            other.withdraw(items)
        state.status = "proposal" if state.proposed else "commitment" if state.committed else "rejection"
        self.live -= items
        self.rejected |= items
