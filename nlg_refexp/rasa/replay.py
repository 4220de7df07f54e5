"""A conversation rebuilt from a tracker's entries, and the records that let another worker do the same."""

import json
import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Protocol

from nlg_refexp.assistant import Reply
from nlg_refexp.assistant.memory import Memory, Pending, memory_from
from nlg_refexp.conversation import Conversation
from nlg_refexp.errors import RefexpError
from nlg_refexp.generation.description import Sentence
from nlg_refexp.meaning.values import Item, written_item
from nlg_refexp.rasa.entities import given_by
from nlg_refexp.rasa.events import Checkpoint, Entry, OtherMessage, Record, UserMessage
from nlg_refexp.rasa.records import Said, SavedState, stored, utterance_data
from nlg_refexp.rasa.rows import empty_catalog, speakable
from nlg_refexp.rasa.settings import Settings
from nlg_refexp.resolution.results import Resolution
from nlg_refexp.schema.dialogue import Utterance

logger = logging.getLogger(__name__)

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Host(Protocol):
    """What a replay needs of its bot."""

    settings: Settings
    infers_domain: bool

    def new_conversation(self) -> Conversation: ...

    def spoken_of(self, text: str) -> tuple[str, ...]: ...


class Replay:
    def __init__(self, bot: Host) -> None:
        self._bot = bot
        self.entries: tuple[Entry, ...] = ()
        self._start(bot.new_conversation())

    def _start(self, chat: Conversation) -> None:
        self.chat = chat
        chat.state.turns.address(chat.listener)  # as saying anything would set it; observing doesn't
        self.heard: tuple[UserMessage, Resolution] | None = None
        # After messages that we didn't write, and until an item is next mentioned: the items that they may be about.
        self._overheard: tuple[str, ...] | None = None
        self._domain: str | None = None
        self._gone: set[str] = set()
        self._memory = Memory()

    def follow(self, entries: tuple[Entry, ...]) -> None:
        """A message that can't be read is logged and passed over, or it would stop every later call too."""
        for entry in entries:
            try:
                if isinstance(entry, UserMessage):
                    self.hear(entry)
                elif isinstance(entry, Record):
                    self._read(stored(Said, entry.said))
                elif isinstance(entry, OtherMessage):
                    self._overhear(entry)
                else:
                    self._restore(stored(SavedState, entry.state))
            except RefexpError as error:
                logger.warning("Skipping a message in the tracker that can't be read: %s", error)
                self._overheard = ()
            except Exception:
                logger.exception("Skipping a message, because reading it failed.")
                self._overheard = ()
        self.entries += entries

    @property
    def pronouns_are_safe(self) -> bool:
        return self._overheard is None

    def values(self, item: str) -> Item | None:
        entity = self.chat.state.entities.by_id.get(item)
        return entity.own if entity else self.chat.catalog.typed.get(item)

    def is_available(self, item: str) -> bool:
        return item in self.chat.catalog or (item not in self._gone and self.values(item) is not None)

    def is_introduced(self, item: str) -> bool:
        entities = self.chat.state.entities
        is_known = item in entities.by_id and entities.by_id[item].is_in(entities.introduced)
        return is_known and not self.is_untold(item)

    def is_untold(self, item: str) -> bool:
        """Whether the user has just picked the item, by a button or by name, and has yet to hear its price."""
        entity = self.chat.state.entities.by_id.get(item)
        if not (entity and entity.history.last and entity.history.last.speaker == self.chat.listener):
            return False
        price = self.chat.domain.by_role.get("money")
        return price not in entity.known if price in entity.values else not entity.known

    def has_changed(self, item: str) -> bool:
        """Whether something that the user was told of the item is no longer so."""
        entity = self.chat.state.entities.by_id.get(item)
        return bool(entity and entity.outdated)

    def ids_among(self, entities: Iterable[tuple[str, str]]) -> list[str]:
        """The values of the entities that stand for an item's id."""
        settings = self._bot.settings
        ids = (value for name, value in entities if settings.meaning_of(name).attribute == "id")
        return list(dict.fromkeys(ids))

    def buttons_for(self, choices: Iterable[tuple[str, str]]) -> list[str]:
        """The items that a message's buttons offer a choice between."""
        ids = [item for item in self.ids_among(choices) if self.values(item) is not None]
        return ids if len(ids) > 1 else []

    def put(self, item: str, values: Mapping[str, Any]) -> None:
        """Take an item from an action. Its values stand over the catalogue's."""
        self._gone.discard(item)
        if self.values(item) is None:
            self._add(item, values)
        else:
            self._change(item, values)

    def _add(self, item: str, values: Mapping[str, Any]) -> None:
        revived = self.chat.catalog.cleaner.revived(values, {})
        self.chat.state.entities.add(item, {name: value for name, value in revived.items() if value is not None})

    def _change(self, item: str, values: Mapping[str, Any]) -> dict[str, Any]:
        """Returns the values as they were, of those that changed."""
        now = self.values(item) or {}
        revived = self.chat.catalog.cleaner.revived(values, now)
        changes = {name: value for name, value in revived.items() if value != now.get(name)}
        if changes:  # at once: `update` would wait for the next utterance, and a checkpoint may come first
            self.chat.state.prepare(updates={item: changes})
        return {name: now.get(name) for name in changes}

    def show(self, items: Sequence[str]) -> None:
        self.chat.observe(Utterance(speaker=self.chat.speaker, shows={item: {} for item in items}))

    def record(
        self, said: Sentence | Utterance | None, shown: Sequence[str] | None, brought: Iterable[str], asks: bool
    ) -> Record:
        """Note what was just said and shown, for the tracker. `brought` are the items that were `put` for it."""
        catalog, domain = self.chat.catalog, self.chat.domain
        record: dict[str, Any] = {}
        told: dict[str, Iterable[str]] = dict.fromkeys(brought, ())
        if said is not None:
            record["u"] = utterance_data(said)
        mentions = record.get("u", {}).get("mentions", ())
        for mention in mentions:
            for item in mention["items"]:
                told[item] = (*told.get(item, ()), *mention.get("says", ()))
        if shown is not None:
            record["show"] = shown
            told |= dict.fromkeys(shown, domain.sayable)
        for item, names in told.items():
            values = self.values(item) or {}
            if item not in self._gone and values != catalog.typed.get(item):
                record.setdefault("own", {})[item] = written_item(speakable(domain, values))
            elif was := {name: values[name] for name in names if name in values}:
                record.setdefault("was", {})[item] = written_item(was)
        entry = Record(_encode(record), asks)
        self.entries += (entry,)
        self._move_on(mentions_items=bool(mentions))
        return entry

    def _read(self, record: Said) -> None:
        chat = self.chat
        said, shown, was = record.u, record.show, record.was or {}
        for item, values in (record.own or {}).items():
            self.put(item, values)
        for item in (*(said.item_ids() if said else ()), *(shown or ())):
            if self.values(item) is None:  # it stays in the conversation, so that "the second one" keeps its meaning
                self._add(item, was.get(item, {}))
                self._gone.add(item)
        current = {item: self._change(item, values) for item, values in was.items()}
        if said is not None:
            chat.observe(said.model_copy(update={"speaker": chat.speaker, "mentions": said.mentions}))
        if shown is not None:
            self.show(shown)
        for item, values in current.items():
            if values and item not in self._gone:
                self._change(item, values)
        self._move_on(mentions_items=bool(said and said.mentions))

    def _move_on(self, *, mentions_items: bool) -> None:
        """Once another of our actions has spoken of items, "it" is no longer that of the assistant's last reply."""
        self._overheard = None
        if mentions_items and self._memory.in_hand:
            self._memory = replace(self._memory, in_hand=())

    def _drop_question(self) -> None:
        """After other messages, a "yes" no longer answers the assistant."""
        if self._memory.pending.kind != "nothing":
            self._memory = replace(self._memory, pending=Pending())

    def set_order(self, order: Mapping[str, int]) -> None:
        known = {item: pieces for item, pieces in order.items() if self.values(item) is not None}
        if known != self._memory.agreed:
            self.chat.agree(known)
            self._memory = replace(self._memory, agreed=known, pending=Pending())

    def assist(self, message: UserMessage) -> Reply:
        """The assistant's reply. Only a checkpoint records it."""
        assistant = self._bot.settings.assistant(self.chat, self._memory, self._gone)
        if self.ids_among(message.entities) or any(given_by(message.entities, self._bot.settings, self.chat.catalog)):
            reply = assistant.reply_to(self._resolved(message))
        else:
            reply = assistant.reply_in_parts(message.text, lambda part: self._resolved(message._replace(text=part)))
        self._memory, self._overheard = assistant.memory, None
        return reply

    def _overhear(self, message: OtherMessage) -> None:
        self._drop_question()
        chat = self.chat
        if message.text and (spoken_of := self._bot.spoken_of(message.text)):
            chat.observe(Utterance(speaker=chat.speaker, text=message.text))
            self._overheard = spoken_of
            self._memory = replace(self._memory, in_hand=())
        elif message.text:
            chat.observe(Utterance(speaker=chat.speaker, text=message.text, mentions=()))
            self._overheard = self._overheard or ()
        if shown := self.buttons_for(message.choices):
            self.show(shown)

    def hear(self, message: UserMessage) -> Resolution:
        self._drop_question()
        self.heard = (message, self._resolved(message))
        return self.heard[1]

    def _resolved(self, message: UserMessage) -> Resolution:
        settings = self._bot.settings
        intent = settings.intents.get(message.intent or "")
        known = [item for item in self.ids_among(message.entities) if self.values(item) is not None]
        attributes, constraints = given_by(message.entities, settings, self.chat.catalog)
        resolution = self.chat.hear(
            message.text,
            acts=intent.acts if intent else (),
            goal=intent.goal if intent else None,
            items=known or None,
            attributes=attributes or None,
            constraints=tuple(constraints),
        )
        if resolution.status != "resolved":
            return resolution
        is_bare = not known and not any(reference.says for reference in resolution.references)
        if is_bare and self._overheard and not set(resolution.items) <= set(self._overheard):
            # "It" may be what the other message spoke of.
            others = self._overheard if len(self._overheard) == 1 else ()
            candidates = tuple(dict.fromkeys(resolution.items + others))
            return replace(resolution, status="ambiguous", ambiguous=True, items=(), candidates=candidates)
        self._overheard = None
        return resolution

    def checkpoint(self, domain: str | None = None) -> Checkpoint:
        """The whole state, to go on from in `domain` if one is given."""
        state = {"chat": self.chat.snapshot(), "domain": domain or self._domain, "gone": sorted(self._gone)}
        if self._memory != Memory():
            state["assistant"] = self._memory.as_data()
        overheard = {} if self._overheard is None else {"overheard": self._overheard}
        return Checkpoint(_encode({key: value for key, value in state.items() if value} | overheard))

    def _restore(self, state: SavedState) -> None:
        memory = None if state.assistant is None else memory_from(state.assistant)
        domain = state.domain if self._bot.infers_domain else None
        chat = Conversation(empty_catalog(domain)) if domain else self.chat  # a checkpoint is the first entry
        gone = set(state.gone)
        chat.restore(state.chat, departed=gone)
        self._start(chat)
        self._domain = domain
        if memory is not None:
            self._memory = memory.within(chat.domain.attributes, lambda item: self.values(item) is not None)
        for item in sorted(gone.intersection(chat.state.entities.by_id)):
            if item in chat.catalog:  # it is back
                self._change(item, chat.catalog.typed[item])
            else:
                self._gone.add(item)
        if state.overheard is not None:
            self._overheard = tuple(item for item in state.overheard if item in chat.catalog)
