"""Taking a snapshot. Equal states give equal text."""

import base64
import json
import zlib
from collections.abc import Container, Iterable
from dataclasses import replace
from itertools import chain, islice

from nlg_refexp.discourse.entity import Entity
from nlg_refexp.discourse.focus import FocusStack, Segment
from nlg_refexp.discourse.series import Series
from nlg_refexp.discourse.sets import Renumbering
from nlg_refexp.discourse.snapshots.constraints import tagged
from nlg_refexp.discourse.snapshots.contents import (
    FORMAT,
    Pending,
    SavedEntity,
    SavedParts,
    entities_adapter,
    parts_adapter,
)
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.meaning.values import written_item

_ITEMS_KEPT = 40  # as many again that are on display or asked about, and all that are agreed
_GOALS_KEPT = _SPEAKERS_KEPT = 32


def _kept(state: DiscourseState) -> list[Entity]:
    entities = state.entities
    in_view = (entities[item] for item in chain(state.questions.candidates or (), state.display.order))
    pinned = chain(islice(in_view, _ITEMS_KEPT), entities.members(state.agreement.committed))
    changed = islice(reversed(entities.changed), _ITEMS_KEPT)
    kept = {*pinned, *changed, *islice(reversed(entities.recent), _ITEMS_KEPT)}
    return sorted(kept | {entity.parent for entity in kept if entity.parent}, key=lambda entity: entity.place)


def _saved_entity(entity: Entity, state: DiscourseState) -> SavedEntity:
    listed, own = state.entities.items.get(entity.id), entity.own
    before = listed or {}
    changes = {name: own.get(name) for name in before | own if own.get(name) != before.get(name)}
    heard = {name: own[name] for name in entity.known if name in own} | entity.outdated
    return SavedEntity(
        entity.id,
        is_own=listed is None,
        changes=written_item(changes),
        heard=written_item(heard),
        shown=written_item(entity.display),
        parent=entity.parent.id if entity.parent else None,
        history=entity.history,
    )


def _saved_stack(stack: FocusStack) -> FocusStack:
    if stack.is_guessed:  # what finds the segments starts afresh, so the stack is flattened to match
        return FocusStack([Segment(None, 0, stack.accessible)], is_guessed=True)
    return replace(stack, closed=dict(list(stack.closed.items())[-_GOALS_KEPT:]))


def _saved_parts(state: DiscourseState, kept: Container[str]) -> SavedParts:
    def among_kept(items: Iterable[str]) -> tuple[str, ...]:
        return tuple(item for item in items if item in kept)

    recent = among_kept(entity.id for entity in islice(reversed(state.entities.recent), 4 * _ITEMS_KEPT))
    shown, listed = among_kept(state.display.order), among_kept(state.series.items)
    forward, backward, transition = state.centers
    return SavedParts(
        recent=recent[::-1],
        introduced=state.entities.introduced,
        turns=state.turns,
        stack=_saved_stack(state.stack),
        agreement=replace(
            state.agreement,
            goals=state.agreement.goals[-_GOALS_KEPT:],
            pieces={item: count for item, count in state.agreement.pieces.items() if item in kept},
        ),
        salience=state.salience,
        display=replace(state.display, order=shown, is_whole=state.display.is_whole and shown == state.display.order),
        series=Series(
            listed,
            list(among_kept(state.series.new_in_turn[:_ITEMS_KEPT])),
            state.series.is_whole and listed == state.series.items,
        ),
        questions=state.questions,
        centers=(among_kept(map(str, forward)), None if backward is None else str(backward), transition),
        habits=list(state.habits.items())[-_SPEAKERS_KEPT:],
        requests=[(name, tagged(each)) for name, each in state.requests.by_speaker().items()][-_SPEAKERS_KEPT:],
    )


def take(state: DiscourseState, pending: Pending) -> str:
    kept = _kept(state)
    entities = [_saved_entity(entity, state) for entity in kept]
    parts = _saved_parts(state, {entity.id for entity in kept})
    places = Renumbering({entity.place: place for place, entity in enumerate(kept)})
    data = parts_adapter().dump_python(parts, exclude_defaults=True, context=places)
    data["entities"] = entities_adapter().dump_python(entities, exclude_defaults=True)
    if pending:  # as pairs, since the order of a display counts
        data["pending"] = {
            key: [[item, written_item(values)] for item, values in items.items()] for key, items in pending.items()
        }
    text = json.dumps(data, separators=(",", ":"), sort_keys=True, default=sorted)
    return f"{FORMAT}:{base64.b64encode(zlib.compress(text.encode())).decode()}"
