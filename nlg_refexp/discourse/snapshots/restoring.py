"""Filling a fresh state from a snapshot."""

import base64
import json
import zlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from nlg_refexp.discourse.centering import Centers
from nlg_refexp.discourse.entities import Entities
from nlg_refexp.discourse.entity import Entity
from nlg_refexp.discourse.requests import Requests
from nlg_refexp.discourse.series import Series
from nlg_refexp.discourse.sets import Renumbering
from nlg_refexp.discourse.snapshots import format_1
from nlg_refexp.discourse.snapshots.constraints import untagged
from nlg_refexp.discourse.snapshots.contents import (
    FORMAT,
    Pending,
    SavedEntity,
    SavedParts,
    entities_adapter,
    parts_adapter,
)
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.errors import RefexpError
from nlg_refexp.meaning.values import Item, Value

# Gives stored values their types again. What they leave unsaid, such as a price's currency, is as in the item given.
Revive = Callable[[Mapping[str, Any], Item], dict[str, Value | None]]

_LARGEST = 2**22  # bytes, unpacked


def _known(values: Mapping[str, Value | None]) -> Item:
    return {name: value for name, value in values.items() if value is not None}


def _restore_entity(saved: SavedEntity, entities: Entities, revive: Revive) -> Entity:
    """Start from what the listener was told, so that any difference from the present is an ordinary update."""
    listed = {} if saved.is_own else entities[saved.id].own
    now = _known({**listed, **revive(saved.changes, listed)}) if saved.changes else listed
    heard = _known(revive(saved.heard, now))
    entity = entities.add(saved.id, now | heard) if saved.is_own else entities[saved.id]
    if any(entity.own.get(name) != value for name, value in heard.items()):
        entities.update(entity, heard)
    entities.learn(entity, heard)
    if entity.own != now:
        differences = {name: now.get(name) for name in entity.own | now if now.get(name) != entity.own.get(name)}
        entities.update(entity, differences)
    if saved.shown:
        shown = _known(revive(saved.shown, now))
        entities.place_on_display(entity, shown)
        entities.learn(entity, shown)
    entities.recall(entity, saved.history)
    return entity


def _restore_entities(
    saved: list[SavedEntity], entities: Entities, revive: Revive, departed: set[str] | None
) -> Renumbering:
    places = {}
    for place, each in enumerate(saved):
        if not each.is_own and each.id not in entities.items:
            if departed is None:
                continue
            departed.add(each.id)
            each = replace(each, is_own=True, changes=each.heard | each.changes)
        places[place] = _restore_entity(each, entities, revive).place
    for each in saved:
        if each.id in entities.by_id and each.parent in entities.by_id:
            entities.link(entities[each.id], entities[each.parent])
    return Renumbering(places)


def _resume(state: DiscourseState, parts: SavedParts) -> None:
    entities, display, series, questions = state.entities, parts.display, parts.series, parts.questions

    def present(items: Iterable[str]) -> tuple[str, ...]:
        return tuple(item for item in items if item in entities.by_id)

    if not parts.stack.segments:
        raise ValueError("a stack has at least one segment")
    for entity in (*entities.members(parts.introduced), *map(entities.__getitem__, present(parts.recent))):
        entities.introduce(entity)
    shown, listed = present(display.order), present(series.items)
    forward, backward, transition = parts.centers
    state.resume(
        turns=parts.turns,
        stack=replace(parts.stack, is_guessed=parts.stack.is_guessed and state.stack.is_guessed),
        agreement=parts.agreement,
        salience=parts.salience,
        display=replace(display, order=shown, is_whole=display.is_whole and shown == display.order),
        series=Series(listed, list(present(series.new_in_turn)), series.is_whole and listed == series.items),
        questions=replace(questions, candidates=questions.candidates and present(questions.candidates)),
        requests=Requests({name: untagged(each).within(state.domain.attributes) for name, each in parts.requests}),
        centers=Centers(present(forward), backward, transition),
        habits=dict(parts.habits),
    )


def _pending(saved: Mapping[str, Any], entities: Entities, revive: Revive) -> Pending:
    return {
        key: {
            item: revive(values, entities[item].own)
            for item, values in saved[key]
            if item in entities.by_id or item in entities.items
        }
        for key in ("shows", "updates")
        if key in saved
    }


def restore(text: str, fresh: DiscourseState, revive: Revive, departed: set[str] | None = None) -> Pending:
    """Fill `fresh`, and return what was waiting for the next utterance.

    A changed value is an update. An item that has left the catalogue is dropped, or kept and put in `departed`.
    """
    version, _, packed = str(text).partition(":")
    if version.isdecimal() and len(version) < 9 and int(version) > FORMAT:
        raise RefexpError(f"this snapshot has format {version}, and this release reads up to {FORMAT}")
    try:
        data = json.loads(zlib.decompressobj().decompress(base64.b64decode(packed), _LARGEST))
        if version == "1":
            data = format_1.upgraded(data)
        saved = entities_adapter().validate_python(data["entities"])
        places = _restore_entities(saved, fresh.entities, revive, departed)
        _resume(fresh, parts_adapter().validate_python(data, context=places))
        return _pending(data.get("pending", {}), fresh.entities, revive)
    except (zlib.error, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise RefexpError("not a snapshot of a conversation") from None
