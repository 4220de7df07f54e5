"""The discourse state as a short text, and back. It keeps the latest items only, so its size is bounded."""

import base64
import json
import zlib
from collections.abc import Iterable
from itertools import islice
from typing import Any

from nlg_refexp.discourse.agreement import ActionState, GoalAgreement
from nlg_refexp.discourse.centering import Centers
from nlg_refexp.discourse.entities import Entity, EntitySet, Reference
from nlg_refexp.discourse.focus import Segment
from nlg_refexp.discourse.habits import Habits
from nlg_refexp.discourse.state import DiscourseState, Question
from nlg_refexp.errors import RefexpError
from nlg_refexp.schema.base import Value
from nlg_refexp.schema.snapshot import SNAPSHOT_FORMAT, snapshot_reader

_ITEMS_KEPT = 40  # and as many again that are on display, asked about or agreed
_GOALS_KEPT = _SPEAKERS_KEPT = 32
_LARGEST = 2**22  # bytes, unpacked
_PLAIN = (
    "index",
    "turn",
    "speaker",
    "partner",
    "listener",
    "goal",
    "goal_is_given",
    "salient_since",
    "salient_turn",
    "display_since",
    "failed_questions",
    "rival_since",
    "rival_keeps_kind",
    "last_shown",
)
_SETS = ("previous", "last_mentioned", "salient", "salient_before", "previous_display")


def _kept(state: DiscourseState) -> list[Entity]:
    entities = state.entities
    asked = [entities[item] for item in state.question.candidates] if state.question else []
    agreed = (e for goal in state.agreement.goals.values() for e in entities.members(goal.committed))
    pinned = islice((e for group in (asked, entities.display_order, agreed) for e in group), _ITEMS_KEPT)
    changed = islice(reversed(entities.changed), _ITEMS_KEPT)
    kept = {*pinned, *changed, *islice(reversed(entities.recent), _ITEMS_KEPT)}
    return sorted(kept | {entity.parent for entity in kept if entity.parent}, key=lambda entity: entity.bit)


def _reference(reference: Reference | None) -> list[Any] | None:
    if reference is None:
        return None
    return [*reference[:3], None if reference.says is None else sorted(reference.says), reference.form, reference.role]


def _entity(entity: Entity, state: DiscourseState) -> list[Any]:
    listed = state.entities.items.get(entity.id)
    own = (
        entity.own
        if listed is None
        else {n: entity.own.get(n) for n in listed | entity.own if entity.own.get(n) != listed.get(n)}
    )
    return [
        entity.id,
        listed is None,
        own,
        {name: entity.own[name] for name in sorted(entity.known) if name in entity.own} | entity.outdated,
        entity.parent and entity.parent.id,
        entity.mention_count,
        entity.first_turn,
        _reference(entity.references[-1] if entity.references else None),
        _reference(entity.last_description),
        sorted(entity.said_in_last_turn),
        dict(sorted(entity.times_said.items())),
    ]


def take(state: DiscourseState) -> str:
    kept = _kept(state)
    ids = {entity.id for entity in kept}
    entities, agreement, last = state.entities, state.agreement, state.agreement.last_state

    def renumber(members: EntitySet) -> int:
        return sum(1 << place for place, entity in enumerate(kept) if entity.bit & members) if members else 0

    def among_kept(items: Iterable[Any]) -> list[Any]:
        return [item for item in items if item in ids]

    guessed = state.structure is not None  # its finder starts afresh, so the stack is flattened to match
    segments = [Segment(None, 0, state.stack.accessible)] if guessed else state.stack.segments
    # Merely looking a goal up creates it, and equal states must give equal text.
    goals = [(name, goal) for name, goal in agreement.goals.items() if goal != GoalAgreement()]
    data = {
        "plain": [getattr(state, name) for name in _PLAIN],
        "acts": [state.acts, state.previous_acts],
        "entities": [_entity(entity, state) for entity in kept],
        "recent": among_kept(e.id for e in islice(reversed(entities.recent), 4 * _ITEMS_KEPT))[::-1],
        "display": {entity.id: entity.display for entity in entities.display_order if entity.id in ids},
        "sets": [
            renumber(s)
            for s in (
                *(getattr(state, name) for name in _SETS),
                entities.introduced,
                agreement.live,
                agreement.rejected,
            )
        ],
        "series": [among_kept(state.listing), among_kept(islice(state.turn_items, _ITEMS_KEPT))],
        "question": state.question,
        "centers": [among_kept(state.centers.forward), *state.centers[1:]],
        "guessed": guessed,
        "stack": [[s.goal, s.start, renumber(s.space), renumber(s.beneath)] for s in segments],
        "closed": {goal: renumber(space) for goal, space in list(state.stack.closed.items())[-_GOALS_KEPT:]},
        "goals": [
            [
                name,
                g.status,
                [*map(renumber, (g.offered, g.considered, g.latest, g.proposed, g.committed))],
                sorted(g.contributors, key=str),
                g.constraints,
            ]
            for name, g in sorted(goals[-_GOALS_KEPT:], key=lambda goal: str(goal[0]))
        ],
        "last": [agreement.last_goal, last and [sorted(last.moves), *last[1:5], renumber(last.mentioned)]],
        "habits": [
            [name, *(getattr(habits, field) for field in Habits.__slots__)]
            for name, habits in list(state.habits.items())[-_SPEAKERS_KEPT:]
        ],
    }
    packed = zlib.compress(json.dumps(data, separators=(",", ":"), default=sorted).encode())
    return f"{SNAPSHOT_FORMAT}:{base64.b64encode(packed).decode()}"


def _values(data: dict[str, Any], state: DiscourseState) -> dict[str, Any]:
    """The domain may have lost an attribute since."""
    return {name: value for name, value in data.items() if name in state.domain.attributes and value != ()}


def _as_reference(data: list[Any]) -> Reference:
    utterance, turn, speaker, says, form, role = data
    return Reference(utterance, turn, speaker, says, form, None, role)


def _restore_entity(data: list[Any], state: DiscourseState) -> EntitySet:
    item, is_own, changes, heard, _, count, first_turn, last, description, last_turn, times_said = data
    entities = state.entities
    if not is_own and item not in entities.items:
        return 0
    changes, heard = _values(changes, state), _values(heard, state)
    now: dict[str, Value | None] = {**({} if is_own else entities.items[item]), **changes}
    # Start from what the listener was told, so that any difference from the present is an ordinary update.
    entity = entities.add(item, {n: v for n, v in (now | heard).items() if v is not None}) if is_own else entities[item]
    if not is_own and any(entity.own.get(name) != value for name, value in heard.items()):
        entities.update(entity, heard)
    for name in heard:
        entities.learn(entity, name)
    if differences := {name: now.get(name) for name in now | heard if now.get(name) != entity.own.get(name)}:
        entities.update(entity, differences)
    entity.mention_count, entity.first_turn, entity.times_said = count, first_turn, times_said
    entity.said_in_last_turn = last_turn
    entity.references = [_as_reference(last)] if last else []
    entity.last_description = _as_reference(description) if description else None
    entities.mentioned |= entity.bit if count else 0
    return entity.bit


def _fill(state: DiscourseState, data: dict[str, Any]) -> None:
    entities, agreement = state.entities, state.agreement
    bits = [_restore_entity(entity, state) for entity in data["entities"]]
    unmoved, everything = all(bits), sum(set(bits))

    def renumber(members: int) -> EntitySet:
        return members & everything if unmoved else sum(bit for place, bit in enumerate(bits) if members >> place & 1)

    def present(items: Iterable[str]) -> tuple[str, ...]:
        return tuple(item for item in items if item in entities.by_id)

    for item, is_own, _, _, parent, *_ in data["entities"]:
        if item in entities.by_id and parent in entities.by_id:
            entities[item].parent = entities[parent]
            entities[parent].parts += (entities[item],) * is_own
    entities.show({item: _values(data["display"][item], state) for item in present(data["display"])}, afresh=False)
    entities.recent = {entities[item]: None for item in present(data["recent"])}
    for name, value in zip(_PLAIN, data["plain"], strict=True):
        setattr(state, name, value)
    *own_sets, entities.introduced, agreement.live, agreement.rejected = map(renumber, data["sets"])
    for name, value in zip(_SETS, own_sets, strict=True):
        setattr(state, name, value)
    state.acts, state.previous_acts = data["acts"]
    state.listing, state.turn_items = present(data["series"][0]), dict.fromkeys(present(data["series"][1]))
    state.question = data["question"] and Question(present(data["question"][0]), *data["question"][1:])
    state.centering.centers = Centers(present(data["centers"][0]), *data["centers"][1:])
    state.structure = state.structure if data["guessed"] else None
    state.stack.segments = [
        Segment(goal, start, renumber(space), renumber(under)) for goal, start, space, under in data["stack"]
    ]
    state.stack.closed = {goal: renumber(space) for goal, space in data["closed"].items()}
    for name, status, sets, contributors, constraints in data["goals"]:
        offered, considered, latest, proposed, committed = map(renumber, sets)
        agreement.goals[name] = GoalAgreement(
            status, offered, considered, latest, proposed, committed, contributors, constraints
        )
    agreement.last_goal, last = data["last"]
    if last:
        agreement.last_state = ActionState(last[0], last[1], last[2], last[3], last[4], renumber(last[5]))
    for name, *fields in data["habits"]:
        state.habits[name] = Habits(*fields)


def restore(text: str, fresh: DiscourseState, departed: set[str] | None = None) -> DiscourseState:
    """Fill a `fresh` state. An item that has left the catalogue is dropped, and a changed value is an update."""
    version, _, packed = str(text).partition(":")
    if version.isdecimal() and len(version) < 9 and int(version) > SNAPSHOT_FORMAT:
        raise RefexpError(f"this snapshot has format {version}, and this release reads up to {SNAPSHOT_FORMAT}")
    try:
        data = snapshot_reader().validate_json(zlib.decompressobj().decompress(base64.b64decode(packed), _LARGEST))
        for place, (item, is_own, changes, heard, *rest) in enumerate(data["entities"]):
            if departed is not None and not is_own and item not in fresh.entities.items:
                departed.add(item)
                data["entities"][place] = (item, True, heard | changes, heard, *rest)
        _fill(fresh, data)
    except (zlib.error, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise RefexpError("not a snapshot of a conversation") from None
    return fresh
