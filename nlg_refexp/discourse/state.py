"""The discourse state, updated in place: `begin` an utterance, `mention` its items in turn, then `end` it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from nlg_refexp.discourse.agreement import ActionState, Agreement, Moves
from nlg_refexp.discourse.centering import Centering, Centers
from nlg_refexp.discourse.display import Display
from nlg_refexp.discourse.entities import Entities, lot_size
from nlg_refexp.discourse.entity import Entity, PastMention
from nlg_refexp.discourse.focus import FocusStack, Structure
from nlg_refexp.discourse.habits import Habits
from nlg_refexp.discourse.index import WordsOf
from nlg_refexp.discourse.questions import Questions
from nlg_refexp.discourse.requests import Requests
from nlg_refexp.discourse.salience import Salience
from nlg_refexp.discourse.series import Series
from nlg_refexp.discourse.sets import NO_ENTITIES, EntitySet
from nlg_refexp.discourse.turns import Turns
from nlg_refexp.meaning.values import Item, Value
from nlg_refexp.schema.dialogue import REDUCED_FORMS, Form, GrammaticalRole, Mention, Relation, Solution, Utterance
from nlg_refexp.schema.domain import Domain

_NO_MOVES: Moves = frozenset()
_NO_CENTERS = Centers()


class Setup(NamedTuple):
    """How a dialogue is tracked. The two functions are all that the state is told of the language."""

    is_acknowledgement: Callable[[str], bool]
    words_of: WordsOf
    structure: Structure | None = None
    follows_goals: bool = True  # from the first goal on, in place of `structure`
    by_recency: bool = False  # only the previous utterance is in focus
    problem: int | str | None = None
    independent: bool = False  # each utterance starts afresh


class OwnMention(NamedTuple):
    """A mention that we made ourselves, and so need not validate."""

    items: tuple[str, ...]
    says: tuple[str, ...]
    form: Form
    text: str | None = None
    role: GrammaticalRole | None = None
    acts: tuple[str, ...] = ()
    relation: Relation | None = None
    pieces: int | None = None
    stated: tuple[str, ...] = ()


@dataclass(slots=True)
class _InProgress:
    """What the utterance under way has done so far."""

    asks: tuple[str, ...] | None = None
    realized: list[tuple[str, GrammaticalRole | None]] = field(default_factory=list)
    moved: dict[tuple[str | None, Moves], EntitySet] = field(default_factory=dict)
    pieces: dict[str, int] = field(default_factory=dict)  # by item, where the words say how many
    has_moves: bool = True
    has_words: bool = False  # whether any mention is more than implicit


class DiscourseState:
    """Until `end`, it holds nothing of an utterance that a choice of description must not see."""

    def __init__(self, domain: Domain, items: Mapping[str, Item], setup: Setup) -> None:
        self.domain = domain
        self.setup = setup
        self.turns = Turns()
        self.habits: dict[str | None, Habits] = {}
        self._now = _InProgress()
        self._moves: dict[tuple[str, ...], Moves] = {(): _NO_MOVES}  # by acts
        self._start_afresh(items)

    def _start_afresh(self, items: Mapping[str, Item]) -> None:
        self.entities = Entities(self.domain, items, self.setup.words_of)
        self.stack = FocusStack(is_guessed=self.setup.structure is not None)
        self.agreement = Agreement()
        self.centering = Centering()
        self.salience = Salience()
        self.display = Display()
        self.series = Series()
        self.questions = Questions()
        self.requests = Requests()

    def resume(
        self,
        *,
        turns: Turns,
        stack: FocusStack,
        agreement: Agreement,
        salience: Salience,
        display: Display,
        series: Series,
        questions: Questions,
        requests: Requests,
        centers: Centers,
        habits: dict[str | None, Habits],
    ) -> None:
        """Go on from the parts that a snapshot held."""
        self.turns, self.stack, self.agreement, self.salience = turns, stack, agreement, salience
        self.display, self.series, self.questions, self.habits = display, series, questions, habits
        self.centering, self.requests = Centering(centers), requests

    @property
    def centers(self) -> Centers:
        return self.centering.centers

    @property
    def goal(self) -> str | None:
        return self.agreement.goal

    @property
    def mentions_so_far(self) -> int:
        """In the utterance under way."""
        return len(self._now.realized)

    @property
    def in_focus(self) -> EntitySet:
        return (self.salience.previous if self.setup.by_recency else self.stack.accessible) | self.salience.current

    def moves_of(self, acts: tuple[str, ...]) -> Moves:
        if acts not in self._moves:
            self._moves[acts] = self.domain.moves(acts)
        return self._moves[acts]

    def distractors(self, target: EntitySet, alongside: EntitySet = NO_ENTITIES) -> EntitySet:
        """What a description of `target` must rule out, in a sentence that also has the items `alongside`."""
        in_view = self.in_focus | self.display.members
        if not target <= in_view:
            beyond = self.entities.introduced
        elif self.stack.is_guessed:  # a segment boundary that we only guessed must not hide a distractor
            beyond = self.entities.mentioned
        else:
            beyond = NO_ENTITIES
        return in_view.union(self.agreement.live, self.salience.salient, beyond, alongside) - target

    def is_sole_center(self, target: EntitySet) -> bool:
        """Whether a pronoun here could be taken for `target` and for nothing else."""
        salience, display = self.salience, self.display
        if salience.current:
            return salience.current == target
        if salience.salient != target or display.since == self.turns.index or salience.has_rival:
            return False
        if len(display.order) == 1:  # the one thing that both are looking at is always a candidate
            return display.members == target
        return display.members == target or salience.is_fresh(self.turns)

    def goal_of(self, entity: Entity) -> str | None:
        """An utterance may mention items for several goals; each goes with the one that it serves."""
        goal = self.agreement.goal
        return goal and (self.goal_served((entity,)) or goal)

    def goal_served(self, entities: Iterable[Entity]) -> str | None:
        """The goal that the domain gives the first of these items."""
        for entity in entities:
            return self.domain.goal_of(entity.values.get(self.domain.by_role.get("head", "")))
        return None

    def solution(self, moves: Moves) -> Solution:
        return self.turns.solution or self.agreement.derive_solution(moves, self.turns.speaker)

    def begin(self, utterance: Utterance) -> None:
        """Take in all of an utterance but its text and mentions. Its values must already be clean."""
        if self.setup.independent and self.turns.index >= 0:
            self._start_afresh(self.entities.items)
        self._now = _InProgress(utterance.asks)
        if self.turns.begin(utterance, self.moves_of(utterance.acts)):
            self.salience.open_turn()
            self.series.open_turn()
        if utterance.speaker not in self.habits:
            self.habits[utterance.speaker] = Habits()
        if utterance.goal is not None and utterance.goal != self.agreement.goal:
            self.take_up(utterance.goal)
        if utterance.constraints:
            self.agreement.constrain(utterance.constraints)
        if utterance.updates or utterance.shows is not None:
            self.prepare(utterance.shows, utterance.updates)

    def restate(self, utterance: Utterance) -> None:
        """Give the utterance under way the acts, goal and constraints that its items have shown it to have."""
        self.turns.restate(utterance, self.moves_of(utterance.acts))
        if utterance.goal is not None:
            self.take_up(utterance.goal)
        if utterance.constraints:
            self.agreement.constrain(utterance.constraints)

    def prepare(
        self,
        shows: Mapping[str, Item] | None = None,
        updates: Mapping[str, Mapping[str, Value | None]] | None = None,
    ) -> None:
        for item, changes in (updates or {}).items():
            self.entities.update(self.entities[item], changes)
        if shows is not None:
            if self.display.show(shows, self.entities, self.turns.index):
                self.salience.note_shown(self.display.members)
            if len(shows) > 1:
                self.series.open_turn()
                self.series.set(self.display.order)

    def take_up(self, goal: str) -> None:
        if goal == self.goal:
            return
        if self.goal is not None:
            self.salience.clear()
        self.agreement.take_up(goal)
        if self.setup.follows_goals:
            self.stack.take_up(goal, self.turns.index, self.agreement.is_settled, self.entities.mentioned)

    def mention(self, mention: Mention | OwnMention) -> None:
        turns, now = self.turns, self._now
        entities = [self.entities[item] for item in mention.items]
        says = None if mention.says is None else frozenset(mention.says)
        is_description = says is not None and mention.form not in REDUCED_FORMS
        past = PastMention(turns.index, turns.turn, turns.speaker, says, mention.form, mention.role)
        moves = self.moves_of(mention.acts) if mention.acts else turns.moves
        for entity in entities:
            self.entities.record(entity, past, is_description=is_description, is_subset=mention.relation == "subset")
            if told := mention.stated + self._implied(entity, mention):
                self.entities.learn(entity, told)
            self.salience.note_mention(entity.alone)
            if entity.history.count == 1 and not entity.is_in(self.display.members):
                self.series.note_new(entity.id)
            now.realized.append((entity.id, mention.role))
            if mention.pieces:
                now.pieces[entity.id] = mention.pieces
            if moves:
                key = (self.goal_of(entity), moves)
                now.moved[key] = entity.alone | now.moved.get(key, NO_ENTITIES)
        now.has_words = now.has_words or mention.form != "implicit"
        habits = self.habits[turns.speaker]
        if mention.form is not None:
            habits.note_form(mention.form)
        if says is not None and is_description:
            habits.note_description(says, entities[0].values.keys() & self.domain.sayable)

    def _implied(self, entity: Entity, mention: Mention | OwnMention) -> tuple[str, ...]:
        """A singular tells the listener that there is just one."""
        count = self.domain.by_role.get("count")
        is_singular = len(mention.items) == 1 and mention.form != "implicit" and entity.values.get(count or "") == 1
        return (count,) if count and is_singular else ()

    def _agree(self) -> None:
        turns, moved = self.turns, self._now.moved
        moves = turns.moves.union(*(moves for _, moves in moved))
        action = ActionState(moves, self.solution(moves), turns.speaker, turns.index, turns.turn, self.salience.current)
        made = moved or self.agreement.answered(moves)
        self.agreement.conclude(action, {key: self._with_pieces(key[1], items) for key, items in made.items()})

    def _with_pieces(self, moves: Moves, items: EntitySet) -> EntitySet:
        """Note how many pieces a move concerns, and return the items that it is then made on."""
        agreement = self.agreement
        if "reject" not in moves and "commit" not in moves:
            return items
        for entity in self.entities.members(items):
            pieces, relatives = self._now.pieces.get(entity.id), self.entities.relatives_of(entity)
            if "reject" not in moves:  # "just two of them" stands in place of the whole lot
                agreement.take_back(relatives - items)
                agreement.set_pieces(entity.id, pieces or agreement.pieces.get(entity.id))
            elif pieces and entity.is_in(agreement.committed) and pieces < self._pieces_agreed(entity):
                agreement.set_pieces(entity.id, self._pieces_agreed(entity) - pieces)
                items -= entity.alone
            else:
                agreement.set_pieces(entity.id, None)
                agreement.take_back(NO_ENTITIES if entity.parent else relatives)
        return items

    def _pieces_agreed(self, entity: Entity) -> int:
        return self.agreement.pieces.get(entity.id) or lot_size(self.domain, entity.values)

    @property
    def agreed(self) -> dict[str, int]:
        """How many pieces of each item are agreed. Part of a lot counts under the lot."""
        return self.pieces_by_lot(self.agreement.agreed)

    def pieces_by_lot(self, items: EntitySet) -> dict[str, int]:
        pieces: dict[str, int] = {}
        for entity in reversed(list(self.entities.members(items))):
            if entity.parent and entity.parent.is_in(items):
                continue
            item = (entity.parent or entity).id
            pieces[item] = pieces.get(item, 0) + self._pieces_agreed(entity)
        return pieces

    def agree(self, pieces: Mapping[Entity, int]) -> None:
        """Make exactly these the agreed items, with no utterance."""
        self.agreement.take_back(self.agreement.committed)
        self.agreement.clear_pieces()
        for entity, count in pieces.items():
            self.entities.introduce(entity)
            self.agreement.settle(self.goal_of(entity), entity.alone)
            self.agreement.set_pieces(entity.id, None if count == lot_size(self.domain, entity.values) else count)

    def _follow_mentions(self, text: str) -> None:
        now, current = self._now, self.salience.current
        if len(now.realized) > 1 and len(current) > 1 and not current.overlaps(self.display.members):
            self.series.note_named_together(tuple(dict(now.realized)), as_choices=bool(now.asks))
        self.series.end(now.realized[-1][0])
        self.centering.update(now.realized, acknowledgement=not now.has_words and self.setup.is_acknowledgement(text))

    def withhold_moves(self) -> None:
        """The utterance's moves concern something else, so they don't fall on what was last put forward."""
        self._now.has_moves = False

    def end(self, text: str = "", *, is_read: bool = False) -> None:
        """`is_read` says that the text has been read for all that it means, so that it need not be kept."""
        turns, now, structure = self.turns, self._now, self.setup.structure
        self.questions.end(turns.speaker, now.asks, mentions_items=bool(now.realized))
        self.questions.note_prompt(turns.speaker, "" if is_read else text)
        if now.moved or (turns.moves and now.has_moves):
            self._agree()
        if now.realized:
            self._follow_mentions(text)
        if structure is not None and self.stack.is_guessed and not self.setup.independent:
            for shift in structure.shifts(turns.speaker, text, self.centers if now.realized else _NO_CENTERS):
                self.stack.shift(shift, turns.index)
        self.stack.note(self.salience.current)
        self.salience.end(turns, self.display.members if self.display.since == turns.index else None)

    def observe(self, utterance: Utterance) -> None:
        self.begin(utterance)
        for mention in utterance.mentions:
            self.mention(mention)
        self.end(utterance.text)
