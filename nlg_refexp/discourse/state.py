"""The discourse state, updated in place: `begin` an utterance, `mention` its items in turn, then `end` it."""

from collections.abc import Iterable, Mapping
from typing import Literal, Protocol

from nlg_refexp.discourse.agreement import ActionState, Agreement, Moves
from nlg_refexp.discourse.entities import Entities, Entity, EntitySet, Reference
from nlg_refexp.discourse.focus import FocusStack, Shift
from nlg_refexp.discourse.habits import Habits
from nlg_refexp.schema.base import Item, Value
from nlg_refexp.schema.dialogue import REDUCED_FORMS, Mention, Presence, Solution, Utterance
from nlg_refexp.schema.domain import Domain

_NO_MOVES: Moves = frozenset()
_PRONOUN_REACH_IN_TURNS = 2
_PRONOUN_REACH_IN_UTTERANCES = 4


class Structure(Protocol):
    """Finds segments where no goals are given. It is asked once an utterance is complete."""

    def shift(self, state: "DiscourseState", text: str) -> Shift: ...


class DiscourseState:
    """Until `end`, it holds nothing of an utterance that a choice of description must not see."""

    def __init__(
        self,
        domain: Domain,
        items: Mapping[str, Item],
        *,
        focus: Literal["stack", "recency"] = "stack",
        structure: Structure | None = None,
        problem: int | str | None = None,
        independent: bool = False,
    ) -> None:
        self.domain = domain
        self.focus = focus
        self.structure = structure
        self.problem = problem
        self.independent = independent
        self.habits: dict[str | None, Habits] = {}
        self.index = -1
        self.turn = -1
        self.speaker: str | None = None
        self.partner: str | None = None  # the latest speaker other than this one
        self.listener: str | None = None  # who is spoken to, where the caller knows
        self.acts: tuple[str, ...] = ()
        self.previous_acts: tuple[str, ...] = ()  # of the latest earlier utterance that had any
        self.moves = _NO_MOVES
        self.given_solution: Solution | None = None
        self.constraints: Mapping[str, Presence] = {}
        self._start_afresh(items)

    def _start_afresh(self, items: Mapping[str, Item]) -> None:
        self.entities = Entities(self.domain, items)
        self.stack = FocusStack()
        self.agreement = Agreement()
        self.goal: str | None = None
        self.current: EntitySet = 0  # mentioned so far in this utterance
        self.previous: EntitySet = 0  # mentioned in the utterance before
        self.mentions_so_far = 0
        self.last_mentioned: EntitySet = 0  # in the latest earlier utterance that mentioned anything
        self.salient: EntitySet = 0  # what a pronoun could be taken for
        self._salient_before: EntitySet = 0  # just before that, in the same turn
        self.salient_since = self.salient_turn = -1
        self.display_since = -1  # when the display last changed
        self.previous_display: EntitySet = 0
        self._moved: dict[tuple[str | None, Moves], EntitySet] = {}

    @property
    def in_focus(self) -> EntitySet:
        return self.current | (self.previous if self.focus == "recency" else self.stack.accessible)

    def distractors(self, target: EntitySet) -> EntitySet:
        """What a description of `target` must rule out."""
        in_view = self.in_focus | self.entities.displayed
        pool = in_view | self.agreement.live
        if target & in_view != target:
            pool |= self.entities.introduced
        return pool & ~target

    def is_sole_center(self, target: EntitySet) -> bool:
        """Whether a pronoun here could be taken for `target` and for nothing else."""
        if self.current:
            return self.current == target
        if self.salient != target or self.display_since == self.index:
            return False
        return self.entities.displayed == target or self.salience_is_fresh

    @property
    def salience_is_fresh(self) -> bool:
        return (
            self.turn - self.salient_turn <= _PRONOUN_REACH_IN_TURNS
            and self.index - self.salient_since <= _PRONOUN_REACH_IN_UTTERANCES
        )

    def goal_of(self, entity: Entity) -> str | None:
        """An utterance may mention items for several goals; each goes with the one that it serves."""
        return self.goal and (self.goal_served([entity]) or self.goal)

    def goal_served(self, entities: Iterable[Entity]) -> str | None:
        """The goal that the domain gives the first of these items."""
        head = self.domain.by_role.get("head", "")
        for entity in entities:
            return self.domain.goal_of_head.get(entity.keys[head][0]) if head in entity.keys else None
        return None

    def solution(self, moves: Moves) -> Solution:
        return self.given_solution or self.agreement.derive_solution(self.goal, moves)

    def begin(self, utterance: Utterance) -> None:
        """Take in all of an utterance but its text and mentions. Its values must already be clean."""
        if self.independent and self.index >= 0:
            self._start_afresh(self.entities.items)
        self.index += 1
        if utterance.speaker != self.speaker or self.turn < 0:
            self.turn += 1
            self.partner, self.speaker = self.speaker, utterance.speaker
            # A reply answers the turn, not only its last sentence.
            self.salient |= self._salient_before
            self._salient_before = 0
        if self.speaker not in self.habits:
            self.habits[self.speaker] = Habits()
        self.previous_acts = self.acts or self.previous_acts
        self.acts = utterance.acts
        self.moves = self.domain.moves(utterance.acts) if utterance.acts else _NO_MOVES
        self.given_solution = utterance.solution
        self.constraints = utterance.constraints or {}
        if utterance.goal is not None:
            self.take_up(utterance.goal)
        if self.constraints:
            self.agreement[self.goal].constraints.update(self.constraints)
        self.prepare(utterance.shows, utterance.updates)

    def prepare(
        self,
        shows: Mapping[str, Item] | None = None,
        updates: Mapping[str, Mapping[str, Value | None]] | None = None,
    ) -> None:
        for item, changes in (updates or {}).items():
            self.entities.update(self.entities[item], changes)
        if shows is not None:
            self._show(shows)

    def take_up(self, goal: str) -> None:
        if goal == self.goal:
            return
        if self.goal is not None:
            self.salient = self._salient_before = 0
        self.goal = goal
        if self.structure is None:
            # What was said before the first goal may well have been about it.
            opening = self.stack.top.space if self.stack.top.goal is None else 0
            self.stack.take_up(goal, self.index, self.agreement.is_settled)
            self.stack.top.space |= opening

    def _show(self, display: Mapping[str, Item]) -> None:
        before = self.entities.displayed
        self.entities.show(display)
        if self.entities.displayed != before:
            self.previous_display, self.display_since = before, self.index
            self.salient |= self.entities.displayed

    def mention(self, mention: Mention) -> None:
        entities = [self.entities[item] for item in mention.items]
        says = None if mention.says is None else frozenset(mention.says)
        is_description = says is not None and mention.form not in REDUCED_FORMS
        reference = Reference(self.index, self.turn, self.speaker, says, mention.form, mention.text, mention.role)
        moves = self.domain.moves(mention.acts) if mention.acts else self.moves
        for entity in entities:
            if mention.relation == "subset" and not entity.mention_count:
                entity.parent = self.entities.parent_of(entity)
            self.entities.record(entity, reference, is_description=is_description)
            self.current |= entity.bit
            if moves:
                key = (self.goal_of(entity), moves)
                self._moved[key] = self._moved.get(key, 0) | entity.bit
        self.mentions_so_far += 1
        habits = self.habits[self.speaker]
        if mention.form is not None:
            habits.note_form(mention.form)
        if says is not None and is_description:
            habits.note_description(says, entities[0].keys)

    def _agree(self) -> None:
        moved = self._moved
        if not moved:  # a bare "ok" or "no"
            goal = self.goal if self.agreement[self.goal].latest else self.agreement.last_goal
            moved = {(goal, self.moves): 0}
        all_moves = self.moves.union(*(moves for _, moves in moved))
        solution = self.solution(all_moves)
        for (goal, moves), items in moved.items():
            self.agreement.apply(goal, moves, items, self.speaker, solution)
        self.agreement.last_state = ActionState(all_moves, solution, self.speaker, self.index, self.turn, self.current)
        self._moved = {}

    def end(self, text: str = "") -> None:
        if self.moves or self._moved:
            self._agree()
        if self.structure is not None:
            self.stack.shift(self.structure.shift(self, text), self.index)
        if self.current or self.display_since == self.index:
            self._salient_before = self.previous if self.salient_turn == self.turn else 0
            self.salient = self.current or self.entities.displayed
            self.salient_since, self.salient_turn = self.index, self.turn
        if self.current:
            self.last_mentioned = self.current
            self.stack.top.space |= self.current
        self.previous, self.current, self.mentions_so_far = self.current, 0, 0

    def observe(self, utterance: Utterance) -> None:
        self.begin(utterance)
        for mention in utterance.mentions:
            self.mention(mention)
        self.end(utterance.text)
