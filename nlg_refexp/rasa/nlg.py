"""Rasa's NLG protocol: responses whose text refers to the items in slots."""

import logging
import zlib
from collections.abc import Mapping
from typing import Any, NamedTuple

from pydantic import BaseModel, Field, SkipValidation
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.interfaces import Tracker

from nlg_refexp.english.wording import sentence
from nlg_refexp.errors import located
from nlg_refexp.rasa import pro
from nlg_refexp.rasa.bot import Bot
from nlg_refexp.rasa.events import buttons, texts_of
from nlg_refexp.rasa.responses import PLACEHOLDER, Variation, filled, load_responses, suitable
from nlg_refexp.rasa.turn import Turn
from nlg_refexp.storage import documents

logger = logging.getLogger(__name__)

_OPTIONAL = ("utter_restart", "utter_back", "utter_default")  # Rasa asks for these whether or not they are defined


class _TrackerState(BaseModel):
    sender_id: str = ""
    slots: dict[str, Any] = Field(default_factory=dict)
    events: SkipValidation[list[dict[str, Any]]] = Field(default_factory=list)
    stack: list[dict[str, Any]] | None = None  # Rasa Pro's


class _Channel(BaseModel):
    name: str | None = None


class _Request(BaseModel):
    response: str
    arguments: dict[str, Any] | None = None
    tracker: _TrackerState
    channel: _Channel = _Channel()


class _Wording(NamedTuple):
    """A response's text as one of our sentences. Slot names need not be words, so each gets a stand-in."""

    template: str
    items: dict[str, str]  # stand-in → slot
    others: dict[str, str]


class Generator:
    """Answers NLG requests from the responses in the bot's folder."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._item_slots = (bot.settings.slot, *bot.settings.other_slots)
        self.responses = load_responses(bot.folder, bot.settings.responses)
        self._wordings: dict[str, _Wording] = {}
        for name, variations in self.responses.items():
            with located(f"response {name}"):
                for variation in variations:
                    self._prepare(variation)

    def _prepare(self, variation: Variation) -> None:
        if variation.metadata.template == "jinja":
            pro.check_template(variation.text)
            return
        items: dict[str, str] = {}
        others: dict[str, str] = {}

        def stand_in(match: Any) -> str:
            if match[1] is None:
                return str(match[0])
            for number, slot in enumerate(self._item_slots):
                if match[1] == slot or match[1].startswith((f"{slot}.", f"{slot}:")):
                    items[f"item{number}"] = slot
                    return f"{{item{number}{match[1][len(slot) :]}}}"
            others[name := f"text{len(others)}"] = match[1]
            return f"{{{name}}}"

        template = PLACEHOLDER.sub(stand_in, variation.text)
        if items:
            self._bot.check_acts(variation.metadata.acts, variation.metadata.goal)
            for attributes in sentence.parse(template).stated.values():
                self._bot.check_attributes(attributes)
            self._wordings[variation.text] = _Wording(template, items, others)

    def generate(self, body: object) -> dict[str, Any]:
        """The message for a request. It is empty where Rasa would have said nothing."""
        request = documents.validate(_Request, body)
        state = request.tracker
        variations = suitable(self.responses.get(request.response, []), request.channel.name, state.slots)
        if not variations:
            if request.response not in _OPTIONAL:
                logger.error("There is no response %r for this channel and these slots.", request.response)
            return {}
        # Not random, so that a retry or another worker gives the same words.
        draw = zlib.crc32(f"{state.sender_id} {len(state.events)} {request.response}".encode(errors="replace"))
        variation = variations[(draw >> 8) % len(variations)]
        message = variation.as_message()
        values = state.slots | (request.arguments or {})
        if variation.metadata.template == "jinja":
            # A slot goes by its bare name, and by `slots.name` as it does in a condition.
            extras = {"context": pro.context_of(state.stack or ()), "slots": state.slots}
            return filled(message, extras | values, is_jinja=True)
        wording = self._wordings.get(variation.text)
        if wording is None:
            return filled(message, values, is_jinja=False)
        del message["text"]
        return self._refer(request, variation, wording, filled(message, values, is_jinja=False), values)

    def _refer(
        self,
        request: _Request,
        variation: Variation,
        wording: _Wording,
        rest: dict[str, Any],
        values: Mapping[str, Any],
    ) -> dict[str, Any]:
        for name in wording.others.values():
            if name not in values:
                logger.warning("There is no slot or argument %r for %s.", name, request.response)
        state, arguments = request.tracker, request.arguments or {}
        dispatcher = CollectingDispatcher()
        tracker = Tracker(state.sender_id, state.slots, None, state.events, False, None, {}, None)
        # Rasa words all of an action's responses before it logs any, so this one can't see those beside it.
        turn = Turn(dispatcher, tracker, self._bot, among_unseen="template" in arguments)
        cast: dict[str, Any] = {stand_in: texts_of(values.get(slot)) for stand_in, slot in wording.items.items()}
        said = turn.say(
            wording.template,
            acts=variation.metadata.acts,
            goal=variation.metadata.goal,
            values={stand_in: values.get(name, f"{{{name}}}") for stand_in, name in wording.others.items()},
            buttons=[*buttons(rest), *buttons(arguments)],
            **cast,
        )
        [message] = dispatcher.messages
        return (rest if said else {}) | {key: message[key] for key in ("text", self._bot.key) if key in message}
