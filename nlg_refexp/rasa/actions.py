"""The ready-made actions. Importing this module is what makes an SDK server offer them."""

import logging
from abc import ABC, abstractmethod

from rasa_sdk.events import EventType, SlotSet
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.interfaces import Action, Tracker
from rasa_sdk.types import DomainDict

from nlg_refexp.rasa.bot import current_bot
from nlg_refexp.rasa.events import texts_of, user_message
from nlg_refexp.rasa.forms import ItemValidator
from nlg_refexp.rasa.turn import ItemChoice, Turn

__all__ = ["ActionAskItem", "ActionDescribeItem", "ActionFindItems", "ActionResolveItem", "ValidateItemForm"]

logger = logging.getLogger(__name__)


class _ItemAction(Action, ABC):
    def __init__(self) -> None:
        current_bot()  # so that bad settings stop start-up, and not the first turn

    @abstractmethod
    def name(self) -> str: ...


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
        turn = Turn(dispatcher, tracker)
        if not turn.has_just_asked:
            dispatcher.utter_message(text=turn.bot.settings.sentences.no_item)
        return []
