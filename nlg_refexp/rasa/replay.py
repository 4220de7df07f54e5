"""A conversation rebuilt from a tracker's entries, and the records that let another worker do the same.

A record is a JSON object: `u` is the utterance, `show` what was on display after it, `own` the items that came from
the action, and `was` the catalogue's values as the user was told them. A checkpoint has `chat`, the snapshot,
`gone`, the items that have left the catalogue, and `domain` where that is inferred from actions' items.
"""

import json
import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Protocol

from nlg_refexp.conversation import Conversation
from nlg_refexp.errors import RefexpError
from nlg_refexp.meaning.values import Item, written_item
from nlg_refexp.rasa.events import Checkpoint, Entry, OtherMessage, Record, UserMessage
from nlg_refexp.rasa.rows import empty_catalog, speakable
from nlg_refexp.rasa.settings import Settings
from nlg_refexp.resolution.results import Resolution
from nlg_refexp.schema.dialogue import Utterance

logger = logging.getLogger(__name__)

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_LEFT_OUT: Any = {"speaker": True, "updates": True, "mentions": {"__all__": {"text"}}}  # of an utterance
_UNREADABLE = (ValueError, KeyError, TypeError, AttributeError)  # RefexpError is a ValueError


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

    def follow(self, entries: tuple[Entry, ...]) -> None:
        for entry in entries:
            try:
                if isinstance(entry, UserMessage):
                    self._hear(entry)
                elif isinstance(entry, Record):
                    self._read(json.loads(entry.said))
                elif isinstance(entry, OtherMessage):
                    self._overhear(entry)
                else:
                    self._restore(json.loads(entry.state))
            except _UNREADABLE as error:
                logger.warning("Skipping a message in the tracker that can't be read: %s", error)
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
        ids = (value for name, value in entities if name == settings.slot or settings.entities.get(name) == "id")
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
        self, utterance: Utterance | None, shown: Sequence[str] | None, brought: Iterable[str], asks: bool
    ) -> Record:
        """Note what was just said and shown, for the tracker. `brought` are the items that were `put` for it."""
        catalog, domain = self.chat.catalog, self.chat.domain
        record: dict[str, Any] = {}
        told: dict[str, Iterable[str]] = dict.fromkeys(brought, ())
        if utterance is not None:
            record["u"] = utterance.model_dump(exclude_defaults=True, exclude=_LEFT_OUT)
            for mention in utterance.mentions:
                for item in mention.items:
                    told[item] = (*told.get(item, ()), *(mention.says or ()))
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
        self._overheard = None
        return entry

    def _read(self, record: dict[str, Any]) -> None:
        chat = self.chat
        said, shown, was = record.get("u"), record.get("show"), record.get("was", {})
        for item, values in record.get("own", {}).items():
            self.put(item, values)
        mentioned = (item for mention in (said or {}).get("mentions", ()) for item in mention["items"])
        for item in (*mentioned, *(said or {}).get("asks", ()), *(shown or ())):
            if self.values(item) is None:  # it stays in the conversation, so that "the second one" keeps its meaning
                self._add(item, was.get(item, {}))
                self._gone.add(item)
        current = {item: self._change(item, values) for item, values in was.items()}
        if said is not None:
            chat.observe({"speaker": chat.speaker, "mentions": (), **said})
        if shown is not None:
            self.show(shown)
        for item, values in current.items():
            if values and item not in self._gone:
                self._change(item, values)
        self._overheard = None

    def _overhear(self, message: OtherMessage) -> None:
        if message.text:
            self.chat.observe(Utterance(speaker=self.chat.speaker, text=message.text, mentions=()))
            self._overheard = self._bot.spoken_of(message.text) or self._overheard or ()
        if shown := self.buttons_for(message.choices):
            self.show(shown)

    def _attributes(self, entities: Iterable[tuple[str, str]]) -> dict[str, str]:
        """Leaves to the reader an attribute that has two values ("red or blue") or one that doesn't fit it."""
        domain, renamed = self.chat.domain, self._bot.settings.entities
        found: dict[str, set[str]] = {}
        for name, value in entities:
            if (
                name != self._bot.settings.slot
                and (attribute := domain.find(renamed.get(name, name))) in domain.sayable
            ):
                found.setdefault(attribute, set()).add(value)
        attributes = {}
        for attribute, (value, *others) in found.items():
            try:
                if not others and self.chat.catalog.cleaner.item({attribute: value}):
                    attributes[attribute] = value
            except RefexpError:
                continue
        return attributes

    def _hear(self, message: UserMessage) -> None:
        intent = self._bot.settings.intents.get(message.intent or "")
        known = [item for item in self.ids_among(message.entities) if self.values(item) is not None]
        resolution = self.chat.hear(
            message.text,
            acts=intent.acts if intent else (),
            goal=intent.goal if intent else None,
            items=known or None,
            attributes=self._attributes(message.entities) or None,
        )
        if resolution.status == "resolved":
            is_bare = not known and not any(reference.says for reference in resolution.references)
            if is_bare and self._overheard and not set(resolution.items) <= set(self._overheard):
                # "It" may be what the other message spoke of.
                others = self._overheard if len(self._overheard) == 1 else ()
                resolution = replace(
                    resolution, status="ambiguous", ambiguous=True, items=(), candidates=resolution.items + others
                )
            else:
                self._overheard = None
        self.heard = (message, resolution)

    def checkpoint(self, domain: str | None = None) -> Checkpoint:
        """The whole state, to go on from in `domain` if one is given."""
        state = {"chat": self.chat.snapshot(), "domain": domain or self._domain, "gone": sorted(self._gone)}
        overheard = {} if self._overheard is None else {"overheard": self._overheard}
        return Checkpoint(_encode({key: value for key, value in state.items() if value} | overheard))

    def _restore(self, state: dict[str, Any]) -> None:
        domain = state.get("domain") if self._bot.infers_domain else None
        chat = Conversation(empty_catalog(domain)) if domain else self._bot.new_conversation()
        gone = set(state.get("gone", ()))
        chat.restore(state["chat"], departed=gone)
        self._start(chat)
        self._domain = domain
        for item in sorted(gone.intersection(chat.state.entities.by_id)):
            if item in chat.catalog:  # it is back
                self._change(item, chat.catalog.typed[item])
            else:
                self._gone.add(item)
        if "overheard" in state:
            self._overheard = tuple(item for item in state["overheard"] if item in chat.catalog)
