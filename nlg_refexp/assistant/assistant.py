"""The assistant's way in."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import intents_in, other_words
from nlg_refexp.assistant.joining import joined
from nlg_refexp.assistant.leftovers import own_up
from nlg_refexp.assistant.memory import Memory, Pending
from nlg_refexp.assistant.parts import as_one, first_part
from nlg_refexp.assistant.reply import Reply
from nlg_refexp.assistant.rereading import reread
from nlg_refexp.assistant.rewording import plainly
from nlg_refexp.assistant.sentences import Sentences
from nlg_refexp.assistant.steps import respond
from nlg_refexp.assistant.swaps import lines_to_replace
from nlg_refexp.catalog.published import published_of
from nlg_refexp.conversation import Acts, Conversation, Items
from nlg_refexp.resolution.results import Resolution

OFFER_LIMIT = 3
MAX_QUESTIONS = 2
_USUAL_SENTENCES = Sentences()
_QUESTIONS = ("count", "order", "remove", "drop", "swap")  # on which the order waits


def _names_another_thing(exchange: Exchange) -> bool:
    signs = filter(None, map(published_of(exchange.chat.catalog).named, other_words(exchange.heard.words)))
    return exchange.fall_short_of(exchange.memory.in_hand, signs)


class Assistant:
    """Finds a conversation's items, answers questions about them and takes an order.

    >>> shop = Assistant(Conversation({"rug": {"type": "rug", "color": "yellow", "price": "$150"}}))
    >>> print(shop.reply("Do you have a rug?"))
    I have a yellow rug for $150. Would you like it?
    >>> shop.reply("Yes please").agreed
    {'rug': 1}

    `departed` are the conversation's items that have since left the catalogue.
    """

    def __init__(
        self,
        chat: Conversation,
        sentences: Sentences = _USUAL_SENTENCES,
        *,
        offer_limit: int = OFFER_LIMIT,
        max_questions: int = MAX_QUESTIONS,
        memory: Memory | None = None,
        departed: Collection[str] = (),
    ) -> None:
        self.chat = chat
        self.memory = memory or Memory()
        self._sentences = sentences
        self._offer_limit = offer_limit
        self._max_questions = max_questions
        self._departed = departed
        self._last_mentioned = chat.state.salience.last_mentioned

    def reply(
        self,
        text: str,
        *,
        acts: Acts = (),
        items: Items | None = None,
        attributes: Mapping[str, Any] | None = None,
        constraints: Iterable[Mapping[str, Any]] = (),
    ) -> Reply:
        """Hear a message, with the options of `Conversation.hear`, and answer it.

        `items` with an act that commits, as from a button, are ordered.
        """
        self.memory.agreed = self.chat.agreed  # the application may have changed it
        if (latest := self.chat.state.salience.last_mentioned) != self._last_mentioned:  # or spoken of other items
            self.memory.in_hand, self.memory.pending = tuple(self.chat.state.entities.ids(latest)), Pending()
        given: dict[str, Any] = {"acts": acts, "items": items, "attributes": attributes, "constraints": constraints}
        if items or attributes or constraints != ():
            return self.reply_to(self.chat.hear(text, introduces=False, **given))
        return self.reply_in_parts(text, lambda part: self.chat.hear(part, introduces=False, **given))

    def reply_in_parts(self, text: str, hear: Callable[[str], Resolution]) -> Reply:
        """Hear and answer each of a message's commands and questions in turn, until one needs an answer of its own."""
        replies: list[Reply] = []
        before = dict(self.memory.agreed)
        while not replies or text:
            if replies and (replies[-1].asks or self.memory.pending.kind in _QUESTIONS):
                replies[-1].sentences.append(self.chat.say("{text}", values={"text": self._sentences.rest_later}))
                break
            reworded = partial(plainly, self._exchange(Resolution("none")))
            part, text = first_part(text, reworded, is_offered=self.memory.pending.kind == "take")
            replies.append(self.reply_to(hear(part)))
        for reply in replies if len(replies) > 1 and self.memory.agreed != before else ():  # true only of its own part
            reply.sentences = [said for said in reply.sentences if said.text != self._sentences.as_it_was]
        return as_one(replies) if len(replies) > 1 else replies[0]

    def _exchange(self, heard: Resolution) -> Exchange:
        reply = Reply(heard, intents_in(heard.words) if heard.words else frozenset())
        memory = replace(self.memory, pending=Pending(), agreed=dict(self.memory.agreed))
        limits = (self._offer_limit, self._max_questions)
        return Exchange(self.chat, self._sentences, memory, reply, self.memory.pending, *limits, self._departed)

    def reply_to(self, heard: Resolution) -> Reply:
        """Answer the message that the conversation has just heard."""
        heard = replace(heard, requests=joined(heard.requests, heard.words))
        exchange = self._exchange(heard)
        reply, memory = exchange.reply, exchange.memory
        reply.heard = reread(exchange)
        replacing = lines_to_replace(exchange)
        respond(exchange)
        if memory.agreed == self.memory.agreed:
            memory.pending = replace(memory.pending, replacing=replacing)
        own_up(exchange, self.memory.agreed)
        spoken_of = () if reply.is_handled else reply.heard.items
        if not reply.is_handled and _names_another_thing(exchange):
            memory.in_hand = ()  # "that one" may now be the thing that was spoken of
        about = [item for item in reply.about if item not in exchange.beside]
        memory.in_hand = tuple(reply.offered or about or spoken_of or memory.in_hand)
        if exchange.beside or memory.in_hand != self.memory.in_hand:
            memory.before = exchange.beside or self.memory.in_hand
        if self.chat.agreed != memory.agreed:  # only what the reply has confirmed stands
            self.chat.agree(memory.agreed)
        reply.agreed = dict(memory.agreed)
        self.memory, self._last_mentioned = memory, self.chat.state.salience.last_mentioned
        return reply
