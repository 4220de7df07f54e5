"""The ready-made actions. Importing this module is what makes an SDK server offer them."""

import logging
from abc import ABC, abstractmethod
from itertools import takewhile

from pydantic import PositiveInt, TypeAdapter, ValidationError
from rasa_sdk.events import EventType, FollowupAction, SlotSet
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.interfaces import Action, Tracker
from rasa_sdk.types import DomainDict

from nlg_refexp.rasa.bot import current_bot
from nlg_refexp.rasa.events import texts_of, user_message
from nlg_refexp.rasa.forms import ItemValidator, holds_ids
from nlg_refexp.rasa.turn import ItemChoice, Turn

__all__ = [
    "ActionAskItem",
    "ActionAskItemInFlow",
    "ActionAssist",
    "ActionDescribeItem",
    "ActionFindItems",
    "ActionResolveItem",
    "ValidateItemForm",
    "ValidateItemInFlow",
]

logger = logging.getLogger(__name__)

_ORDER = TypeAdapter(dict[str, PositiveInt])


class _ItemAction(Action, ABC):
    def __init__(self) -> None:
        current_bot()  # so that bad settings stop start-up, and not the first turn

    @abstractmethod
    def name(self) -> str: ...


class ActionAssist(_ItemAction):
    def name(self) -> str:
        return "action_assist"

    def _order_in(self, tracker: Tracker, slot: str) -> dict[str, int] | None:
        """A checkout or a rewind may have changed the slot. None if it has no order from before this message."""
        this_turn = takewhile(lambda event: event.get("event") != "user", reversed(tracker.events))
        if slot not in tracker.slots or any(event.get("name") == self.name() for event in this_turn):
            return None
        try:
            return _ORDER.validate_python(tracker.slots[slot] or {})
        except ValidationError:
            logger.warning("The slot %r holds no mapping from ids to numbers of pieces, and is ignored.", slot)
            return None

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> list[EventType]:
        turn = Turn(dispatcher, tracker)
        settings = turn.bot.settings
        reply = turn.assist(self._order_in(tracker, settings.order_slot))
        if reply is None:
            return [SlotSet(settings.slot, None)]
        if not reply.is_handled:
            return turn.otherwise
        item = ItemChoice(tuple(reply.offered or reply.about)).value
        events = [SlotSet(settings.slot, item), SlotSet(settings.order_slot, reply.agreed or None)]
        if reply.gives_up and settings.handover_action:
            events.append(FollowupAction(settings.handover_action))
        return events


class ActionDescribeItem(_ItemAction):
    def name(self) -> str:
        return "action_describe_item"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> list[EventType]:
        turn = Turn(dispatcher, tracker)
        settings = turn.bot.settings
        ids = texts_of(tracker.slots.get(settings.slot))
        known = turn.available(ids)
        if known and (missing := [item for item in ids if item not in known]):
            logger.warning("Leaving out %r for %r: not in the catalogue.", missing[:10], tracker.sender_id)
        intent = settings.intents.get(user_message(None, tracker.latest_message).intent or "")
        usual = settings.sentences.again if list(known.values()) == [True] else settings.sentences.introduce
        line = (intent and intent.reply) or usual
        turn.say(line.text, acts=line.acts, item=list(known) or ids)
        return []


class ActionResolveItem(_ItemAction):
    def name(self) -> str:
        return "action_resolve_item"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> list[EventType]:
        return Turn(dispatcher, tracker).fill_slot()


class ActionFindItems(_ItemAction):
    def name(self) -> str:
        return "action_find_items"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> list[EventType]:
        turn = Turn(dispatcher, tracker)
        settings = turn.bot.settings
        offer = turn.find(settings.offer_limit)
        if offer:
            line = settings.sentences.introduce
            turn.say(line.text, acts=line.acts, pronouns=False, item=offer)
        else:
            dispatcher.utter_message(text=settings.sentences.nothing_found)
        return [SlotSet(settings.slot, ItemChoice(tuple(offer)).value)]


class ValidateItemForm(ItemValidator):
    def name(self) -> str:
        return f"validate_{current_bot().settings.form}"


class ActionAskItem(_ItemAction):
    """The form's prompt, which stays silent if the validator has just asked a better question."""

    def name(self) -> str:
        settings = current_bot().settings
        return f"action_ask_{settings.form}_{settings.slot}"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> list[EventType]:
        return _prompt(dispatcher, tracker)


def _prompt(dispatcher: CollectingDispatcher, tracker: Tracker) -> list[EventType]:
    turn = Turn(dispatcher, tracker)
    if not turn.has_just_asked:
        dispatcher.utter_message(text=turn.bot.settings.sentences.no_item)
    return []


# A bot may have its own actions with these two names. The SDK lets the later of two direct subclasses win.
class ActionAskItemInFlow(Action):
    """The prompt of a `collect` step in Rasa Pro."""

    def name(self) -> str:
        return f"action_ask_{current_bot().settings.slot}"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> list[EventType]:
        return _prompt(dispatcher, tracker)


class ValidateItemInFlow(Action):
    """A `collect` step runs this before it asks, and after each answer, whether or not the slot was filled."""

    def name(self) -> str:
        return f"validate_{current_bot().settings.slot}"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> list[EventType]:
        turn = Turn(dispatcher, tracker)
        settings = turn.bot.settings
        if holds_ids(tracker.slots.get(settings.slot), turn, tracker):
            return []
        choice = turn.choose()
        followups = choice.followups if choice.handed_over and settings.handover_action else []
        return [SlotSet(settings.slot, choice.value), *followups]
