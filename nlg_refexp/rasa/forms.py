"""Resolution as a form's slot validator."""

from abc import ABC, abstractmethod
from typing import Any

from rasa_sdk.events import ActiveLoop, EventType
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.forms import REQUESTED_SLOT, FormValidationAction
from rasa_sdk.interfaces import Tracker
from rasa_sdk.types import DomainDict

from nlg_refexp.rasa.bot import current_bot
from nlg_refexp.rasa.events import texts_of
from nlg_refexp.rasa.turn import Turn

_HANDOVER = "nlg_refexp handover"  # passes the follow-up from the slot's validator to `run`, in place of a slot


def holds_ids(value: Any, turn: Turn, tracker: Tracker) -> bool:
    """Whether a slot's value needs no resolving. A typed "2" may be an id, but is more likely the second on offer."""
    ids = texts_of(value)
    return value != tracker.latest_message.get("text") and bool(ids) and len(turn.available(ids)) == len(ids)


class ItemValidator(FormValidationAction, ABC):
    """Turns the user's words in the item slot into an id. Subclass it, and add your other slots' validators."""

    def __init__(self) -> None:
        setattr(self, f"validate_{current_bot().settings.slot.replace('-', '_')}", self.resolve_item)

    @abstractmethod
    def name(self) -> str: ...

    def resolve_item(
        self, value: Any, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict
    ) -> dict[str, Any]:
        turn = Turn(dispatcher, tracker)
        slot = turn.bot.settings.slot
        if value is None or holds_ids(value, turn, tracker):
            return {slot: value}
        choice = turn.choose()
        if choice.handed_over:
            return {slot: None, _HANDOVER: choice.followups}
        return {slot: choice.value}

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> list[EventType]:
        events: list[EventType] = await super().run(dispatcher, tracker, domain)
        for event in events:
            if event.get("name") == _HANDOVER:
                kept = [other for other in events if other.get("name") not in (_HANDOVER, REQUESTED_SLOT)]
                return [*kept, ActiveLoop(None), *event["value"]]
        return events
