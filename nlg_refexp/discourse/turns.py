"""Who is speaking, and what they are doing."""

from dataclasses import dataclass, field

from nlg_refexp.discourse.agreement import Moves
from nlg_refexp.schema.dialogue import Presence, Solution, Utterance


@dataclass(slots=True)
class Turns:
    index: int = -1  # of the utterance
    turn: int = -1
    speaker: str | None = None
    partner: str | None = None  # the latest speaker other than this one
    listener: str | None = None  # who is spoken to, where the caller knows
    acts: tuple[str, ...] = ()
    previous_acts: tuple[str, ...] = ()  # of the latest earlier utterance that had any
    moves: Moves = frozenset()
    solution: Solution | None = None  # where the utterance gives it
    constraints: dict[str, Presence] = field(default_factory=dict)

    def begin(self, utterance: Utterance, moves: Moves) -> bool:
        """Returns whether the utterance opens a turn."""
        self.index += 1
        opens_turn = utterance.speaker != self.speaker or self.turn < 0
        if opens_turn:
            self.turn += 1
            self.partner, self.speaker = self.speaker, utterance.speaker
        self.previous_acts = self.acts or self.previous_acts
        self.acts, self.moves = utterance.acts, moves
        self.solution = utterance.solution
        self.constraints = utterance.constraints or {}
        return opens_turn

    def restate(self, utterance: Utterance, moves: Moves) -> None:
        self.acts, self.moves, self.constraints = utterance.acts, moves, utterance.constraints or {}

    def address(self, listener: str) -> None:
        self.listener = listener

    @property
    def addressee(self) -> str | None:
        """Whom "your" stands for, or None if nobody else has been heard of."""
        return next((name for name in (self.listener, self.partner) if name and name != self.speaker), None)
