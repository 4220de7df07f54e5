"""A drop-in for the SDK's `ActionQueryKnowledgeBase`."""

import copy
import json
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import Any, cast

from rasa_sdk.events import EventType, SlotSet
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.interfaces import Tracker
from rasa_sdk.knowledge_base import actions as sdk
from rasa_sdk.knowledge_base.storage import KnowledgeBase
from rasa_sdk.knowledge_base.utils import (
    SLOT_ATTRIBUTE,
    SLOT_LAST_OBJECT,
    SLOT_LAST_OBJECT_TYPE,
    SLOT_LISTED_OBJECTS,
    SLOT_MENTION,
    SLOT_OBJECT_TYPE,
    reset_attribute_slots,
)
from rasa_sdk.types import DomainDict
from rasa_sdk.utils import call_potential_coroutine as result_of

from nlg_refexp.conversation import Conversation
from nlg_refexp.errors import RefexpError
from nlg_refexp.rasa.bot import Bot
from nlg_refexp.rasa.rows import Rows, ids_in
from nlg_refexp.rasa.settings import Settings, load_settings, settings_path
from nlg_refexp.rasa.turn import Turn

Object = dict[str, Any]
Target = tuple[str, Any]  # an object's type, and its key or name


@cache
def _bot() -> Bot:
    """Its items come from the knowledge base, so of the settings only the currency applies."""
    path = settings_path()
    return Bot(Settings(currency=load_settings(path).currency if path else None), key="refexp_kb")


class _Zero(int):
    """The key 0, which the SDK would otherwise take for no key."""

    def __bool__(self) -> bool:
        return True


def _key(key: Any) -> Any:
    """gRPC delivers 7 as 7.0."""
    return int(key) if isinstance(key, _Zero) or (isinstance(key, float) and key.is_integer()) else key


def _with_zero_kept(tracker: Tracker) -> Tracker:
    kept = copy.copy(tracker)
    names = (SLOT_LAST_OBJECT, str(tracker.slots.get(SLOT_OBJECT_TYPE)))
    kept.slots = tracker.slots | {name: _Zero() for name in names if tracker.slots.get(name) == 0}
    return kept


def _target(item: str) -> Target:
    """Our id for an object is its type and key as JSON, so that a number stays one. Part of a lot has a suffix."""
    object_type, key = json.JSONDecoder().raw_decode(item)[0]
    return object_type, key


def _naming(tracker: Tracker, object_type: str, key: Any) -> Tracker:
    """The tracker as if the user had named the object."""
    named = copy.copy(tracker)
    named.slots = tracker.slots | {SLOT_OBJECT_TYPE: object_type, SLOT_MENTION: None, object_type: key}
    named.latest_message = tracker.latest_message | {"entities": [{"entity": SLOT_ATTRIBUTE}]}
    return named


def _descriptions(rows: list[Object]) -> dict[str, str]:
    """Words for each row that set it apart from the rest."""
    cells: Rows = {}
    ids = ids_in(rows, cells)
    chat = Conversation(cells, currency=_bot().catalog.currency)
    phrases = {}
    for item in ids:
        chat = Conversation(chat.catalog)
        chat.show(ids)
        phrases[item] = chat.describe(item, acts="confirm", pronouns=False).text
    return phrases


class _Watched:
    """A knowledge base for one call, which notes what is fetched and names alike objects by what differs."""

    def __init__(self, source: KnowledgeBase, tracker: Tracker) -> None:
        self._source = source
        self._tracker = tracker
        self.listed: list[Object] = []  # as our rows
        self.fetched: Object | None = None
        self._objects: list[Object] = []

    def __getattr__(self, name: str) -> Any:
        return getattr(self._source, name)

    async def _row(self, object_type: str, found: Object) -> Object:
        key = await result_of(self._source.get_key_attribute_of_object(object_type))
        row = {name: value for name, value in found.items() if name != key or name == "name"}
        if str(row.get("name")).islower() and "type" not in row:  # "sofa" is a kind, not a name
            row["type"] = row.pop("name")
        return {"type": object_type, **row, "id": json.dumps([object_type, found[key]], default=str)}

    async def get_objects(self, object_type: str, *args: Any, **options: Any) -> list[Object]:
        self._objects = list(await result_of(self._source.get_objects(object_type, *args, **options)) or ())
        self.listed = [await self._row(object_type, each) for each in self._objects]
        return self._objects

    async def get_object(self, object_type: str, identifier: Any) -> Object | None:
        found: Object | None = await result_of(self._source.get_object(object_type, _key(identifier)))
        if found:
            self.fetched = await self._row(object_type, found)
            slots = self._tracker.slots
            keys = slots.get(SLOT_LISTED_OBJECTS) if slots.get(SLOT_LAST_OBJECT_TYPE) == object_type else None
            others = [await result_of(self._source.get_object(object_type, _key(key))) for key in keys or ()]
            self._objects = [found, *(other for other in others if other and other != found)]
        return found

    async def get_representation_function_of_object(self, object_type: str) -> Callable[[Object], str]:
        given = await result_of(self._source.get_representation_function_of_object(object_type))
        objects = self._objects

        def name(found: Object) -> str | None:
            try:
                return str(given(found))
            except KeyError:  # the default needs a "name"
                return None

        names = Counter(map(name, objects))
        labels = [name(each) if names[name(each)] == 1 else None for each in objects]
        if None in labels:
            rows = [await self._row(object_type, each) for each in objects]
            try:
                phrases = _descriptions(rows)
            except RefexpError:  # values that we can't read; the turn's record logs the cause
                phrases = {}
            labels = [label or phrases.get(row["id"]) for label, row in zip(labels, rows, strict=True)]
        return lambda found: (found in objects and labels[objects.index(found)]) or name(found) or object_type


class ActionQueryKnowledgeBase(sdk.ActionQueryKnowledgeBase, ABC):
    """Takes the same knowledge base and slots as the SDK's class, and is subclassed in the same way."""

    @abstractmethod  # or the SDK would try to make one of these, with no knowledge base
    def __init__(self, knowledge_base: KnowledgeBase, use_last_object_mention: bool = True) -> None:
        super().__init__(knowledge_base, use_last_object_mention)
        _bot()

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> list[EventType]:
        turn = Turn(dispatcher, tracker, _bot())
        entities = [entity.get("entity") for entity in tracker.latest_message.get("entities", ())]
        is_answer = turn.is_answering and SLOT_OBJECT_TYPE not in entities
        if not (tracker.slots.get(SLOT_ATTRIBUTE) and (SLOT_ATTRIBUTE in entities or is_answer)):
            return await self._ask_the_sdk(turn, dispatcher, tracker, domain)
        return await self._query_attribute_of(turn, dispatcher, tracker, domain, entities)

    async def _query_attribute_of(
        self, turn: Turn, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict, entities: list[str]
    ) -> list[EventType]:
        targets = await self._named(tracker, entities) or self._counted(tracker)
        if not targets:
            choice = turn.choose()
            targets = [_target(item) for item in choice.items]
            if not (targets or choice.replied) and not self._ordinal(tracker):
                return await self._ask_the_sdk(turn, dispatcher, tracker, domain)
            if not (targets or choice.replied):  # the third of two
                dispatcher.utter_message(response="utter_ask_rephrase")
        events: list[EventType] = [] if targets else [SlotSet(SLOT_MENTION, None), SlotSet(SLOT_OBJECT_TYPE, None)]
        for object_type, key in targets:
            events = await self._ask_the_sdk(turn, dispatcher, _naming(tracker, object_type, key), domain)
        # The "blue" of "the blue one" must not filter the next list.
        kind = targets[0][0] if targets else tracker.slots.get(SLOT_LAST_OBJECT_TYPE)
        attributes = await result_of(self.knowledge_base.get_attributes_of_object(kind)) if kind else []
        return events + reset_attribute_slots(tracker, attributes)

    async def _named(self, tracker: Tracker, entities: list[str]) -> list[Target]:
        """The object that an entity such as `restaurant` names, if it names just one."""
        slots = tracker.slots
        types = [slots[SLOT_OBJECT_TYPE]] if slots.get(SLOT_OBJECT_TYPE) else self.knowledge_base.get_object_types()
        for object_type in entities:
            name = slots.get(object_type) if object_type in types else None
            if name and await result_of(self.knowledge_base.get_object(object_type, name)):
                return [(object_type, name)]
        return []

    def _ordinal(self, tracker: Tracker) -> Any:
        return self.knowledge_base.ordinal_mention_mapping.get(str(_key(tracker.slots.get(SLOT_MENTION))))

    def _counted(self, tracker: Tracker) -> list[Target]:
        pick, listed = self._ordinal(tracker), tracker.slots.get(SLOT_LISTED_OBJECTS)
        try:
            return [(tracker.slots[SLOT_LAST_OBJECT_TYPE], pick(listed))] if pick and listed else []
        except IndexError:
            return []

    async def _ask_the_sdk(
        self, turn: Turn, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict
    ) -> list[EventType]:
        """Run the SDK's query, and the subclass's own wording, and record what they spoke of."""
        action = copy.copy(self)  # other senders share `self`
        watched = _Watched(self.knowledge_base, tracker)
        action.knowledge_base = cast(KnowledgeBase, watched)
        before, tracker = len(dispatcher.messages), _with_zero_kept(tracker)
        events: list[EventType] = await sdk.ActionQueryKnowledgeBase.run(action, dispatcher, tracker, domain)
        if len(dispatcher.messages) > before:
            if watched.listed:
                turn.show(watched.listed, **dispatcher.messages.pop())
            elif watched.fetched:
                turn.mention(watched.fetched, **dispatcher.messages.pop())
        return events
