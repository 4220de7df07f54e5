"""The helper for custom actions."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rasa_sdk.events import EventType, FollowupAction, SlotSet
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.interfaces import Tracker

from nlg_refexp.assistant import Reply
from nlg_refexp.conversation import Acts, Conversation
from nlg_refexp.english.wording import sentence
from nlg_refexp.errors import RefexpError
from nlg_refexp.generation.description import Sentence
from nlg_refexp.rasa import events
from nlg_refexp.rasa.bot import Bot, current_bot
from nlg_refexp.rasa.events import FORMAT, Entry, OtherMessage, Record
from nlg_refexp.rasa.finding import fitting
from nlg_refexp.rasa.replay import Replay
from nlg_refexp.rasa.rows import Rows, cleaned, ids_in, widened
from nlg_refexp.resolution.results import Resolution
from nlg_refexp.schema.dialogue import Mention, Utterance

logger = logging.getLogger(__name__)

CHECKPOINT_EVERY = 7  # entries

Speak = Callable[[Replay], Sentence | Utterance]


class _NoItem(RefexpError):
    pass


class _Unavailable(RefexpError):
    pass


@dataclass(frozen=True)
class ItemChoice:
    """What came of asking which item the user means."""

    items: tuple[str, ...] = ()
    replied: bool = False  # a question or an apology was uttered
    handed_over: bool = False
    followups: list[EventType] = field(default_factory=list)  # for the action to return

    @property
    def value(self) -> str | list[str] | None:
        """For a slot: an id, a list of ids, or None."""
        return list(self.items) if len(self.items) > 1 else next(iter(self.items), None)


class Turn:
    """The conversation so far, for one call of an action. It keeps nothing: each step starts from the tracker.

    An item is an id or a row: a mapping with an `id` and attributes, as a database gives it.
    `among_unseen` says that other messages may go out with this one which neither tracker nor dispatcher shows.
    """

    def __init__(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, bot: Bot | None = None, *, among_unseen: bool = False
    ) -> None:
        self.bot = bot or current_bot()
        self._dispatcher = dispatcher
        self._tracker = tracker
        self._among_unseen = among_unseen
        self._logged = events.tail(tracker.events, self.bot.key)

    def _entries(self) -> tuple[Entry, ...]:
        if unsent := self._dispatcher.messages:
            return events.tail(self._tracker.events, self.bot.key, [events.as_event(each) for each in unsent])
        return self._logged

    def _replay(self) -> Replay:
        """For reading only."""
        return self.bot.keep(self._tracker.sender_id, self.bot.take(self._tracker.sender_id, self._entries()))

    @property
    def conversation(self) -> Conversation:
        """A copy of the conversation so far. What is said to it is not uttered or remembered."""
        return self.bot.replayed(self._entries()).chat

    @property
    def has_just_asked(self) -> bool:
        """Whether the last message was our question about which item is meant."""
        return any(isinstance(entry, Record) and entry.asks for entry in self._entries()[-1:])

    @property
    def is_answering(self) -> bool:
        """Whether the latest user message is the first since such a question."""
        turns = [entry for entry in self._entries() if not isinstance(entry, OtherMessage)]
        return any(isinstance(entry, Record) and entry.asks for entry in turns[-2:-1])

    def available(self, items: Sequence[str]) -> dict[str, bool]:
        """Those of the ids that can be spoken of, each with whether the user has been told of it."""
        replay = self._replay()
        return {item: replay.is_introduced(item) for item in items if replay.is_available(item)}

    def find(self, limit: int) -> list[str]:
        """The first few items that fit the latest user message and can be had, those that are new to the user first."""
        heard = self.resolve()
        return fitting(heard, self._replay(), limit)

    def say(
        self,
        template: str,
        /,
        *,
        acts: Acts = (),
        goal: str | None = None,
        values: Mapping[str, object] | None = None,
        shows: object = None,
        pronouns: bool = True,
        **keywords: Any,
    ) -> str | None:
        """Utter a sentence with items in it, as `Conversation.say` words it, and return its text.

        Keywords that name no placeholder go to `utter_message`, as `buttons` does. `shows` lists, in order, the items
        on the cards or buttons. A sentence that can't be said is logged and apologised for, and None is returned.
        """

        def speak(replay: Replay) -> Sentence:
            # "It" would pass over a price that is news to the user.
            is_news = any(replay.has_changed(item) or replay.is_untold(item) for item in about)
            # A message that we can't see may bring up another sofa, and "the sofa" would then mislead.
            may_have_rivals = self._among_unseen and any(map(replay.is_introduced, about))
            say = replay.chat.confirm if is_news or may_have_rivals else replay.chat.say
            is_safe = pronouns and replay.pronouns_are_safe and not self._among_unseen
            return say(template, acts=acts, goal=goal, values=values, pronouns=is_safe, **cast)

        try:
            rows: Rows = {}
            parsed = sentence.parse(template)
            names = [gap.name for gap in parsed.gaps] + sorted(parsed.names)  # the order that a replay meets them in
            cast: dict[str, Any] = {name: ids_in(keywords.pop(name), rows) for name in names if name in keywords}
            if not all(cast.values()):
                raise _NoItem("no item is given; is the slot empty?")
            about = [item for ids in cast.values() for item in ids]
            return self._send(speak, about, rows, shows, keywords)
        except RefexpError as error:
            self._apologize(template, error)
            return None

    def show(self, items: object, **message: Any) -> None:
        """Record that the user now sees these items, in this order, and utter the message that shows them."""
        self._annotate(None, (), {}, items, message)

    def mention(self, items: object, **message: Any) -> None:
        """Utter a message of your own wording, and record that it is about these items."""

        def speak(replay: Replay) -> Utterance:
            utterance = Utterance(speaker=replay.chat.speaker, mentions=(Mention(items=tuple(ids)),))
            replay.chat.observe(utterance)
            return utterance

        rows: Rows = {}
        ids = ids_in(items, rows)
        self._annotate(speak if ids else None, ids, rows, None, message)

    def _annotate(
        self, speak: Speak | None, about: Sequence[str], rows: Rows, shows: object, message: dict[str, Any]
    ) -> None:
        try:
            self._send(speak, about, rows, shows, message)
        except RefexpError as error:
            logger.warning("A message to %r goes out with no record of its items: %s", self._tracker.sender_id, error)
            self._dispatcher.utter_message(**message)

    def _apologize(self, template: str, error: RefexpError) -> None:
        logger.warning("Cannot say %r to %r: %s", template, self._tracker.sender_id, error)
        sentences = self.bot.settings.sentences
        replies = {_NoItem: sentences.no_item, _Unavailable: sentences.unavailable}
        self._dispatcher.utter_message(text=replies.get(type(error), sentences.cannot_say))

    def _take(self, rows: Rows) -> tuple[Replay, dict[str, Any]]:
        """The conversation to speak in, and the start of our message's record, with a checkpoint if one is due."""
        replay = self.bot.take(self._tracker.sender_id, self._entries())
        domain = widened(replay.chat.domain, rows, self.bot.catalog.currency) if self.bot.infers_domain else None
        if not domain and len(replay.entries) < CHECKPOINT_EVERY:
            return replay, {"v": FORMAT}
        checkpoint = replay.checkpoint(domain)
        ours = {"v": FORMAT, "state": checkpoint.state} | ({"early": True} if self._among_unseen else {})
        return self.bot.replayed((checkpoint,)), ours  # a snapshot forgets, so go on from it as any other worker will

    def _send(
        self,
        speak: Speak | None,
        about: Sequence[str],
        rows: Rows,
        shows: object,
        message: dict[str, Any],
        *,
        asks: bool = False,
    ) -> str | None:
        shown = None if shows is None else ids_in(shows, rows)
        replay, ours = self._take(rows)
        ours |= {"asks": True} if asks else {}
        for item, row in rows.items():
            replay.put(item, cleaned(replay.chat.catalog, item, row))
        for item in (*about, *(shown or ())):
            if not replay.is_available(item):
                raise _Unavailable(f"there is no item with the id {item!r:.80}")
        said = speak(replay) if speak else None
        if shown is None and message:
            shown = replay.buttons_for(events.choices(message)) or None
        if shown is not None:
            replay.show(shown)
        ours["said"] = replay.record(said, shown, rows, asks).said
        self.bot.keep(self._tracker.sender_id, replay)
        if said and said.text:
            message["text"] = said.text
        record: dict[str, Any] = {self.bot.key: ours}
        if message.get("response"):  # its wording may bring a record of its own, under the same key
            self._dispatcher.utter_message(**record)
            self._dispatcher.utter_message(**message)
        else:
            self._dispatcher.utter_message(**message, **record)
        return message.get("text")

    def _latest(self) -> events.UserMessage:
        latest = self._tracker.latest_message
        return events.user_message(latest.get("text"), latest)

    def _before(self, message: events.UserMessage) -> tuple[Entry, ...]:
        if self._logged[-1:] == (message,):
            return self._logged[:-1]
        place = events.place_of(message, self._tracker.events)
        return events.tail(self._tracker.events[:place], self.bot.key)

    def resolve(self) -> Resolution:
        """What the latest user message refers to. Nothing is uttered."""
        message = self._latest()
        replay = self._replay()
        if replay.heard and replay.heard[0] == message:
            return replay.heard[1]
        return self.bot.replayed(self._before(message)).hear(message)

    def choose(self) -> ItemChoice:
        """Resolve the latest user message. If that fails, ask about it, or hand over after too many questions."""
        resolution, message, settings = self.resolve(), self._latest(), self.bot.settings
        replay = self._replay()
        clicked = () if message.text else replay.ids_among(message.entities)
        missing = [item for item in (*resolution.items, *clicked) if not replay.is_available(item)]
        failures = replay.chat.failed_questions
        waiting = [FollowupAction(settings.after_question)] if settings.after_question else []
        if missing:
            logger.warning("%r asked for %r, which is not in the catalogue.", self._tracker.sender_id, missing[0][:80])
            self._dispatcher.utter_message(text=settings.sentences.unavailable)
            return ItemChoice(replied=True, followups=waiting)
        if resolution.status == "resolved":
            return ItemChoice(tuple(resolution.items))
        if failures >= settings.max_questions:
            logger.info("Handing %r over after %d failed questions.", self._tracker.sender_id, failures)
            self._dispatcher.utter_message(text=settings.sentences.handover)
            followups = [FollowupAction(settings.handover_action)] if settings.handover_action else waiting
            return ItemChoice(replied=True, handed_over=True, followups=followups)
        if resolution.status == "none":
            return ItemChoice(followups=self.otherwise)
        self._send(lambda replay: replay.chat.ask(resolution), (), {}, None, {}, asks=True)
        return ItemChoice(replied=True, followups=waiting)

    def assist(self, order: Mapping[str, int] | None = None) -> Reply | None:
        """Answer the latest user message as the catalogue assistant. None if its button is for an item that has gone.

        Where the message is not ours to answer and its intent has an `otherwise` action, nothing is uttered.
        `order`, as id → pieces, takes the place of the one that the assistant remembers.
        """
        message, settings = self._latest(), self.bot.settings
        replay = self.bot.take(self._tracker.sender_id, self._before(message))
        if not message.text and not all(map(replay.is_available, replay.ids_among(message.entities))):
            self._dispatcher.utter_message(text=settings.sentences.unavailable)
            return None
        if order is not None:
            replay.set_order(order)
        reply = replay.assist(message)
        if reply.is_handled or not self.otherwise:
            ours = {"v": FORMAT, "said": "{}", "state": replay.checkpoint().state, "asks": reply.asks}
            record: dict[str, Any] = {self.bot.key: ours}
            self._dispatcher.utter_message(text=reply.text, **record)
        return reply

    @property
    def otherwise(self) -> list[EventType]:
        """The follow-up that the settings give the latest message's intent, for when it is not about items."""
        intent = self.bot.settings.intents.get(self._latest().intent or "")
        return [FollowupAction(intent.otherwise)] if intent and intent.otherwise else []

    def fill_slot(self) -> list[EventType]:
        """`choose`, as events: the slot is set, or cleared after a question, or left alone with no reference."""
        choice = self.choose()
        changed = [SlotSet(self.bot.settings.slot, choice.value)] if choice.items or choice.replied else []
        return changed + choice.followups
