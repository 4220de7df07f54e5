"""From a tracker's events to the few entries that the discourse state is a function of.

`rewind` and `undo` change nothing here, because the user has still seen the reverted messages.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

from nlg_refexp.schema.limits import UTTERANCE_CHARACTERS

Event = Mapping[str, Any]

FORMAT = 1  # of what we put in a bot message's metadata
UNRECORDED_RUN = 12  # of a run of messages that hold no record of ours, only this many of the last are read
_SLOT_AND_VALUE = re.compile(r"[(,]([^(),=]+)=(\[[^\]]*\]|[^(),]+)")
_FRESH_STARTS = ("session_started", "restart")


class UserMessage(NamedTuple):
    text: str  # empty for a button's payload, which is not the user's words
    intent: str | None
    entities: tuple[tuple[str, str], ...]


class OtherMessage(NamedTuple):
    """A bot message that we didn't write."""

    text: str
    choices: tuple[tuple[str, str], ...]  # the entities in its buttons' payloads


class Record(NamedTuple):
    """One of our own messages, as JSON text, which no transport or tracker store alters."""

    said: str
    asks: bool = False  # which item the user means


class Checkpoint(NamedTuple):
    """The whole state. Nothing before it is read."""

    state: str


Entry = UserMessage | OtherMessage | Record | Checkpoint


def _mapping(part: object) -> Mapping[str, Any]:
    return part if isinstance(part, dict) else {}


def texts_of(value: object) -> list[str]:
    """The ids or values in a slot or an entity. gRPC delivers 7 as 7.0."""
    parts = value if isinstance(value, list | tuple) else [value]
    plain = (int(part) if isinstance(part, float) and part.is_integer() else part for part in parts)
    return [str(part) for part in plain if part is not None and part != ""]


def _payload_entities(payload: object) -> list[tuple[str, str]]:
    """The entities of `/intent{"name": "value"}`, or the slots of Rasa Pro's `/SetSlots(name=value)`."""
    if isinstance(payload, str) and payload.startswith("/SetSlots("):
        slots = _SLOT_AND_VALUE.findall(payload)
        pairs = ((name.strip(), part.strip(" '\"")) for name, value in slots for part in value.strip("[]").split(","))
        return [(name, value) for name, value in pairs if value.lower() not in ("", "none", "null", "undefined")]
    if not (isinstance(payload, str) and payload.startswith("/") and "{" in payload):
        return []
    try:
        entities = json.loads(payload[payload.index("{") :])
    except (ValueError, RecursionError):
        return []
    return [(name, text) for name, value in entities.items() for text in texts_of(value)]


def user_message(text: str | None, parsed: Mapping[str, Any]) -> UserMessage:
    text = str(text or "").strip()[:UTTERANCE_CHARACTERS]
    # Rasa drops a payload's entities unless the domain lists them, so they are read from the text.
    entities = _payload_entities(text) or [
        (":".join(texts_of([entity.get("entity"), entity.get("role")])), value)
        for entity in map(_mapping, parsed.get("entities") or ())
        for value in texts_of(entity.get("value"))
    ]
    intent = _mapping(parsed.get("intent")).get("name")
    return UserMessage("" if text.startswith(("/", "EXTERNAL: ")) else text, intent, tuple(entities))


def user_event(event: Event) -> UserMessage:
    return user_message(event.get("text"), _mapping(event.get("parse_data")))


def buttons(content: Mapping[str, Any]) -> Iterator[Any]:
    yield from content.get("buttons") or content.get("quick_replies") or ()
    for card in content.get("elements") or ():
        if isinstance(card, dict):
            yield from card.get("buttons") or ()


def choices(content: Mapping[str, Any]) -> tuple[tuple[str, str], ...]:
    """The entities that a message's buttons and cards would send, in order."""
    payloads = (button.get("payload") for button in buttons(content) if isinstance(button, dict))
    return tuple(chain.from_iterable(map(_payload_entities, payloads)))


def as_event(message: Mapping[str, Any]) -> Event:
    """A dispatcher's message as it will come back in the tracker."""
    return {"event": "bot", "text": message.get("text"), "data": message, "metadata": message}


def tail(events: Sequence[Event], key: str, unsent: Sequence[Event] = ()) -> tuple[Entry, ...]:
    """The entries since the latest checkpoint or fresh start. `key` is where our messages keep their record."""
    entries: list[Entry] = []
    checkpoint = None
    run = 0
    for event in chain(reversed(unsent), reversed(events)):
        kind = event.get("event")
        if kind == "bot":
            ours = _mapping(event.get("metadata")).get(key)
            if isinstance(ours, dict) and ours.get("v") == FORMAT and isinstance(ours.get("said"), str):
                entries.append(Record(ours["said"], bool(ours.get("asks"))))
                run = 0
                if isinstance(state := ours.get("state"), str):
                    checkpoint = Checkpoint(state)
                    if not ours.get("early"):  # else it dates from before its action's other messages
                        break
            elif (run := run + 1) <= UNRECORDED_RUN:
                text = str(event.get("text") or "")[:UTTERANCE_CHARACTERS]
                entries.append(OtherMessage(text, choices(_mapping(event.get("data")))))
        elif checkpoint or kind in _FRESH_STARTS:
            break
        elif kind == "user" and (run := run + 1) <= UNRECORDED_RUN:
            entries.append(user_event(event))
    if checkpoint:
        entries.append(checkpoint)
    return tuple(reversed(entries))


def place_of(message: UserMessage, events: Sequence[Event]) -> int | None:
    """Where the user last sent `message` in this session."""
    for index in range(len(events) - 1, -1, -1):
        kind = events[index].get("event")
        if kind in _FRESH_STARTS:
            break
        if kind == "user" and user_event(events[index]) == message:
            return index
    return None
