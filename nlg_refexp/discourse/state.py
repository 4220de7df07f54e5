"""The discourse state, updated in place: `begin` an utterance, `mention` its items in turn, then `end` it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from nlg_refexp.discourse.agreement import ActionState, Agreement, Moves
from nlg_refexp.discourse.centering import Centering, Centers
from nlg_refexp.discourse.entities import Entities, Entity, EntitySet, Reference
from nlg_refexp.discourse.focus import FocusStack, Shift
from nlg_refexp.discourse.habits import Habits
from nlg_refexp.schema.base import Item, Value
from nlg_refexp.schema.dialogue import REDUCED_FORMS, GrammaticalRole, Mention, Presence, Solution, Utterance
from nlg_refexp.schema.domain import Domain

_NO_MOVES: Moves = frozenset()
_NO_CENTERS = Centers()
_LONGEST_SERIES = 20
_PRONOUN_REACH_IN_TURNS = 2
_PRONOUN_REACH_IN_UTTERANCES = 4


class Structure(Protocol):
    """Finds segments where no goals are given. It is asked once an utterance is complete."""

    def shifts(self, speaker: str | None, text: str, centers: Centers) -> Sequence[Shift]: ...


class Question(NamedTuple):
    """Which item was meant? It stays open for one answer."""

    candidates: tuple[str, ...]
    speaker: str | None
    is_open: bool = True


class DiscourseState:
    """Until `end`, it holds nothing of an utterance that a choice of description must not see."""

    def __init__(
        self,
        domain: Domain,
        items: Mapping[str, Item],
        *,
        structure: Structure | None = None,
        is_acknowledgement: Callable[[str], bool],
        follows_goals: bool = True,
        by_recency: bool = False,
        problem: int | str | None = None,
        independent: bool = False,
    ) -> None:
        self.domain = domain
        self.structure = structure
        self._is_acknowledgement = is_acknowledgement
        self.follows_goals = follows_goals  # from the first goal on, in place of `structure`
        self.by_recency = by_recency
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
        self.goal_is_given = False  # once a goal has been named, none is inferred from the words
        self.current: EntitySet = 0  # mentioned so far in this utterance
        self.previous: EntitySet = 0  # mentioned in the utterance before
        self.realized: list[tuple[str, GrammaticalRole | None]] = []  # the same, in order and with roles
        self.centering = Centering()
        self._has_words = False  # whether any mention so far is more than implicit
        self.last_mentioned: EntitySet = 0  # in the latest earlier utterance that mentioned anything
        self.salient: EntitySet = 0  # what a pronoun could be taken for
        self.salient_before: EntitySet = 0  # just before that, in the same turn
        self.salient_since = self.salient_turn = -1
        self.rival_since = -1  # when talk last turned to something that is no item of ours
        self.rival_keeps_kind = True
        self.last_shown = -1  # when the display was last set, even to the same items
        self.display_since = -1  # when the display last changed
        self.previous_display: EntitySet = 0
        self.listing: tuple[str, ...] = ()  # the latest series of items, for "the second one"
        self.turn_items: dict[str, None] = {}  # brought up in this turn
        self.question: Question | None = None
        self.failed_questions = 0  # in a row
        self._asks: tuple[str, ...] | None = None
        self._moved: dict[tuple[str | None, Moves], EntitySet] = {}

    @property
    def centers(self) -> Centers:
        return self.centering.centers

    @property
    def in_focus(self) -> EntitySet:
        return self.current | (self.previous if self.by_recency else self.stack.accessible)

    def distractors(self, target: EntitySet) -> EntitySet:
        """What a description of `target` must rule out."""
        in_view = self.in_focus | self.entities.displayed
        pool = in_view | self.agreement.live | self.salient
        if target & in_view != target:
            pool |= self.entities.introduced
        elif self.structure is not None:  # a segment boundary that we only guessed must not hide a distractor
            pool |= self.entities.mentioned
        return pool & ~target

    def is_sole_center(self, target: EntitySet) -> bool:
        """Whether a pronoun here could be taken for `target` and for nothing else."""
        if self.current:
            return self.current == target
        if self.salient != target or self.display_since == self.index or self.has_rival:
            return False
        displayed = self.entities.displayed
        if displayed.bit_count() == 1:  # the one thing that both are looking at is always a candidate
            return displayed == target
        return displayed == target or self.salience_is_fresh

    @property
    def salience_is_fresh(self) -> bool:
        return (
            self.turn - self.salient_turn <= _PRONOUN_REACH_IN_TURNS
            and self.index - self.salient_since <= _PRONOUN_REACH_IN_UTTERANCES
        )

    @property
    def has_rival(self) -> bool:
        return self.rival_since >= max(self.salient_since, 0)

    def note_rival(self, *, keeps_kind: bool) -> None:
        """After "do you have a hat?", "it" and "one" could be the hat. "A blue one?" at least `keeps_kind`."""
        self.rival_since, self.rival_keeps_kind = self.index, keeps_kind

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
            self.salient |= self.salient_before
            self.salient_before = 0
            self.turn_items = {}
        self._asks = utterance.asks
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
            self.salient = self.salient_before = 0
        self.goal = goal
        if self.follows_goals:
            self.structure = None
            # What was said before the first goal may well have been about it.
            opening = self.entities.mentioned if self.stack.top.goal is None else 0
            self.stack.take_up(goal, self.index, self.agreement.is_settled)
            self.stack.top.space |= opening

    def _show(self, display: Mapping[str, Item]) -> None:
        before = self.entities.displayed
        self.entities.show(display)
        self.last_shown = self.index
        if self.entities.displayed != before:
            self.previous_display, self.display_since = before, self.index
            self.salient |= self.entities.displayed
        if len(display) > 1:
            self.listing = tuple(display)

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
            if entity.mention_count == 1 and not entity.bit & self.entities.displayed:
                self.turn_items[entity.id] = None
            self.realized.append((entity.id, mention.role))
            if moves:
                key = (self.goal_of(entity), moves)
                self._moved[key] = self._moved.get(key, 0) | entity.bit
        self._has_words = self._has_words or mention.form != "implicit"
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

    def _note_series(self) -> None:
        """Items named together are a series; so are new items that one turn brings up one by one."""
        if self.current.bit_count() > 1 and not self.current & self.entities.displayed:
            named = tuple(dict(self.realized))
            # Picking some of a series doesn't renumber it.
            if self._asks or not set(named) < set(self.listing):
                self.listing = named
        if 1 < len(self.turn_items) <= _LONGEST_SERIES and self.realized[-1][0] in self.turn_items:
            self.listing = tuple(self.turn_items)

    def _follow_question(self) -> None:
        question = self.question
        if self._asks is not None:
            if question and self._asks and set(self._asks) < set(question.candidates):
                self.failed_questions = 0  # the last answer did narrow it down
            self.question = Question(self._asks, self.speaker)
        elif question and self.current:
            self.question, self.failed_questions = None, 0
        elif question and self.speaker != question.speaker:
            self.failed_questions = self.failed_questions + 1 if question.is_open else 0
            self.question = question._replace(is_open=False) if question.is_open else None

    def end(self, text: str = "") -> None:
        if self.question or self._asks is not None:
            self._follow_question()
        if self.moves or self._moved:
            self._agree()
        if self.realized:
            self._note_series()
            self.centering.update(self.realized, acknowledgement=not self._has_words and self._is_acknowledgement(text))
            self._has_words = False
        if self.structure is not None and not self.independent:
            for shift in self.structure.shifts(self.speaker, text, self.centers if self.realized else _NO_CENTERS):
                self.stack.shift(shift, self.index)
        if self.current or self.display_since == self.index:
            # Going on to one of the items just listed, or asking about one, narrows the turn to that.
            narrows = self.current & self.previous == self.current or not self.moves.isdisjoint(("confirm", "question"))
            self.salient_before = self.previous if self.salient_turn == self.turn and not narrows else 0
            self.salient = self.current or self.entities.displayed
            self.salient_since, self.salient_turn = self.index, self.turn
        if self.current:
            self.last_mentioned = self.current
            self.stack.top.space |= self.current
        self.previous, self.current, self.realized = self.current, 0, []

    def observe(self, utterance: Utterance) -> None:
        self.begin(utterance)
        for mention in utterance.mentions:
            self.mention(mention)
        self.end(utterance.text)
