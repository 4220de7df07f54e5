"""Which entities were just mentioned, and which a pronoun could be taken for."""

from dataclasses import dataclass

from nlg_refexp.discourse.sets import NO_ENTITIES, EntitySet
from nlg_refexp.discourse.turns import Turns

_PRONOUN_REACH_IN_TURNS = 2
_PRONOUN_REACH_IN_UTTERANCES = 4


@dataclass(slots=True)
class Salience:
    current: EntitySet = NO_ENTITIES  # mentioned so far in this utterance
    previous: EntitySet = NO_ENTITIES  # mentioned in the utterance before
    last_mentioned: EntitySet = NO_ENTITIES  # in the latest earlier utterance that mentioned anything
    salient: EntitySet = NO_ENTITIES  # what a pronoun could be taken for
    salient_before: EntitySet = NO_ENTITIES  # just before that, in the same turn
    since: int = -1  # the utterance that made it salient
    since_turn: int = -1
    rival_since: int = -1  # when talk last turned to something that is no item of ours
    rival_keeps_kind: bool = True

    def is_fresh(self, turns: Turns) -> bool:
        return (
            turns.turn - self.since_turn <= _PRONOUN_REACH_IN_TURNS
            and turns.index - self.since <= _PRONOUN_REACH_IN_UTTERANCES
        )

    @property
    def has_rival(self) -> bool:
        return self.rival_since >= max(self.since, 0)

    def note_rival(self, utterance: int, *, keeps_kind: bool) -> None:
        """After "do you have a hat?", "it" and "one" could be the hat. "A blue one?" at least `keeps_kind`."""
        self.rival_since, self.rival_keeps_kind = utterance, keeps_kind

    def open_turn(self) -> None:
        """A reply answers the turn, not only its last sentence."""
        self.salient |= self.salient_before
        self.salient_before = NO_ENTITIES

    def clear(self) -> None:
        self.salient = self.salient_before = NO_ENTITIES

    def note_shown(self, entities: EntitySet) -> None:
        self.salient |= entities

    def note_mention(self, entities: EntitySet) -> None:
        self.current |= entities

    def end(self, turns: Turns, newly_shown: EntitySet | None) -> None:
        """`newly_shown` is the display, if this utterance changed it."""
        if self.current or newly_shown is not None:
            # Going on to one of the items just listed, or asking about one, narrows the turn to that.
            narrows = self.current <= self.previous or not turns.moves.isdisjoint(("confirm", "question"))
            self.salient_before = self.previous if self.since_turn == turns.turn and not narrows else NO_ENTITIES
            self.salient = self.current or newly_shown or NO_ENTITIES
            self.since, self.since_turn = turns.index, turns.turn
        self.last_mentioned = self.current or self.last_mentioned
        self.previous, self.current = self.current, NO_ENTITIES
