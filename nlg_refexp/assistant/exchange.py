"""One message and the reply that is being put together."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from nlg_refexp.assistant.intents import count_in, other_words
from nlg_refexp.assistant.memory import Memory, Pending
from nlg_refexp.assistant.reply import Reply
from nlg_refexp.assistant.sentences import ITEM, Line, Sentences
from nlg_refexp.catalog.conventions import conventions
from nlg_refexp.catalog.published import published_of
from nlg_refexp.conversation import Conversation
from nlg_refexp.discourse.entities import lot_size
from nlg_refexp.english import words
from nlg_refexp.english.wording import sentence
from nlg_refexp.meaning.constraints import Constraint, HasWords
from nlg_refexp.meaning.values import Item, Value
from nlg_refexp.resolution.outcomes import MOST_CANDIDATES
from nlg_refexp.resolution.results import Request, Resolution
from nlg_refexp.schema.domain import Domain, words_of

CONFIRM = ("confirm",)  # the act that gives an item its full description and its price
_LONGEST_VALUE = 100  # characters


def _is_shown(domain: Domain, name: str, value: Value) -> bool:
    """A long text in a column of short ones, such as a blurb in place of a designer's name, is a slip."""
    return name in domain.answerable and len(str(value)) <= _LONGEST_VALUE


@dataclass
class Exchange:
    chat: Conversation
    sentences: Sentences
    memory: Memory
    reply: Reply
    asked: Pending  # the question that this message may answer
    offer_limit: int
    max_questions: int
    departed: Collection[str]  # items that have come up, and have since left the catalogue
    beside: tuple[str, ...] = ()  # those of the reply's items that only serve for comparison
    sought: Sequence[Request] = ()  # the things of an order that are seen to apart from its change

    @property
    def heard(self) -> Resolution:
        return self.reply.heard

    @property
    def pieces(self) -> int | None:
        """How many the message's references ask for."""
        return next((each.pieces for each in self.heard.references if each.pieces), None)

    @property
    def count(self) -> int | None:
        """The number in a message that gives one, leaving out the 15 of "make the iPhone 15 cases 3"."""
        said, read = self.heard.words, self.places_read
        numbers = [place for place, word in enumerate(said) if word != "one" and count_in([word]) is not None]
        if len(numbers) > 1 and self.means("recount") and numbers[-1] == len(said) - 1:
            return count_in(said[-1:])
        in_names = [place for place in numbers if place in read][: len(numbers) - 1]
        return count_in([word for place, word in enumerate(said) if place not in in_names])

    @property
    def count_is_said(self) -> bool:
        return bool(self.pieces or any(each.quantity for each in self.heard.requests))

    @property
    def requested(self) -> tuple[Constraint, ...]:
        """The constraints of all the message's requests."""
        return tuple(each for request in self.heard.requests for each in request.constraints)

    @property
    def adds_to_the_order(self) -> bool:
        """As "and a blue scarf" does, right after an order."""
        in_hand = self.memory.in_hand
        follows_order = self.asked.kind == "ordered" or (bool(in_hand) and set(in_hand) <= self.memory.agreed.keys())
        return follows_order and self.means("also") and not self.means("question")

    @property
    def gives_a_yardstick(self) -> bool:
        """As "cheaper than the sofa" and "under 50" do, and a bare "cheaper" doesn't."""
        return any(word == "than" or word[0].isdigit() for word in self.heard.words)

    @property
    def is_all_one_phrase(self) -> bool:
        """As "is the wheelbarrow metal?" is, where all but its verb was taken for the item's name."""
        heard = self.heard
        phrases = [each.text.lower() for each in heard.references if len(each.text.split()) > 2]
        return self.means("about_it") and phrases == [" ".join(heard.words[1:]).rstrip(" ?")]

    @property
    def has_lost_focus(self) -> bool:
        """Since the last items came up, the shopper has asked for something else that we didn't find."""
        return bool(self.memory.before) and not self.memory.in_hand

    @property
    def places_read(self) -> set[int]:
        """Those of the message's words that gave a constraint."""
        return self.heard.reading.places_read if self.heard.reading else set()

    @property
    def words_unaccounted_for(self) -> list[str]:
        """Those that carry meaning, and that gave no constraint and stand in no reference."""
        read = self.places_read
        unread = [word for place, word in enumerate(self.heard.words) if place not in read and word.isalpha()]
        return other_words(unread, [each.text for each in self.heard.references])

    def means(self, *intents: str) -> bool:
        return not self.reply.intents.isdisjoint(intents)

    def values(self, item: str) -> Item:
        return self.chat.state.entities[item].values

    def lot_size(self, item: str) -> int:
        return lot_size(self.chat.domain, self.values(item))

    def known(self, item: str, attributes: Iterable[str]) -> list[str]:
        """Those of the attributes whose value for this item we have, and may state."""
        domain, values = self.chat.domain, self.values(item)
        return [
            name
            for name in attributes
            if name in values and (name in domain.sayable or _is_shown(domain, name, values[name]))
        ]

    def meets(self, item: str, constraints: Sequence[Constraint]) -> bool:
        entities = self.chat.state.entities
        return entities.meets_now(entities[item], constraints)

    def with_words(self, text: str) -> Constraint:
        """A wish for these words in an item's name, which a search widens to its labels."""
        domain = self.chat.domain
        return HasWords(domain.by_role.get("name") or next(iter(domain.attributes)), text)

    def sign_of(self, word: str) -> Constraint | None:
        """What an item must meet to have this word in its name, its labels or its brand. None if no item has."""
        published = published_of(self.chat.catalog)
        return published.labelled(word) or published.branded(word)

    def is_available(self, item: str) -> bool:
        return item not in self.departed and self.chat.catalog.is_available(self.values(item))

    def label(self, name: str) -> str:
        """What to call an attribute: "age group" for `Google Shopping / Age Group`, "height" for `Height (cm)`."""
        attribute = self.chat.domain.attributes[name]
        if name == self.chat.domain.by_role.get("money") and not attribute.after:
            return self.sentences.price_label
        label = words_of(name.rpartition(" / ")[2]).removeprefix("variant ")
        label = label.removesuffix(f" {(attribute.unit or '').lower()}")
        return conventions()["spoken_names"].get(label) or conventions()["spellings"].get(label) or label

    def each(self, item: str) -> str:
        """What follows the price of one piece. A lot's description has it already."""
        is_priced = self.chat.domain.by_role.get("money") in self.values(item)
        return self.sentences.each if is_priced and self.lot_size(item) == 1 else ""

    def tell(self, text: str) -> None:
        """Say plain text."""
        self.say("{text}", text=text)

    def say(
        self,
        line: str | Line,
        items: Sequence[str] = (),
        *,
        acts: Sequence[str] = (),
        pronouns: bool = True,
        **values: object,
    ) -> None:
        if isinstance(line, Line):
            acts, line = (*line.acts, *acts), line.text
        cast: dict[str, Any] = {ITEM: items} if ITEM in sentence.parse(line).names else {}
        if isinstance(count := values.get("count"), int):
            values["count"] = words.number_word(count)
        self.reply.sentences.append(self.chat.say(line, acts=acts, values=values, pronouns=pronouns, **cast))

    def note_listed(self, among: Collection[str]) -> list[str]:
        """These items, in the order that the reply has said them. "The second one" now counts among them."""
        said = (each for sentence in self.reply.sentences for each in sentence.descriptions)
        listed = list(dict.fromkeys(item for description in said for item in description.items if item in among))
        if len(listed) > 1:
            self.chat.state.series.set(tuple(listed))
        return listed

    def note_about(self, items: Sequence[str]) -> None:
        self.reply.about += [item for item in items if item not in self.reply.about]

    def propose(self, items: Sequence[str], pieces: int | None = None, *, pronouns: bool = True) -> None:
        """Ask whether the user wants these items, so that "yes" orders them."""
        acts = () if self.reply.offered else CONFIRM  # else they have just been described
        if pieces and pieces > 1 and len(items) == 1:
            each = self.each(items[0]) if acts else ""
            self.say(self.sentences.again_several, items, acts=acts, count=pieces, each=each, pronouns=False)
        else:
            self.say(self.sentences.again, items, acts=acts, pronouns=pronouns)
        self.memory.pending = Pending("take", tuple(items), pieces if len(items) == 1 else None)

    def fall_short_of(self, items: Collection[str], signs: Iterable[Constraint]) -> bool:
        """Whether one of the signs is true of none of these items."""
        return not all(any(self.meets(item, [sign]) for item in items) for sign in signs)

    def propose_swap(
        self, items: Sequence[str], replaced: Sequence[str], pieces: int | None = None, *, acts: Sequence[str] = ()
    ) -> None:
        """Ask whether these items should take the place of those."""
        self.say(self.sentences.instead, items, acts=acts, pronouns=False)
        self.memory.pending = Pending("swap", tuple(items), pieces, among=tuple(replaced))

    def propose_removal(self, items: Sequence[str]) -> None:
        self.say(self.sentences.offer_removal, items, pronouns=False)
        self.memory.pending = Pending("drop", tuple(items))

    def ask_which(self, then: Pending, candidates: Sequence[str] = ()) -> None:
        """Ask which item is meant, or give up after too many such questions."""
        heard = self.heard
        if candidates:
            heard = replace(heard, status="ambiguous", candidates=tuple(candidates), unread=())
        if self.chat.failed_questions >= self.max_questions:
            self.tell(self.sentences.handover)
            self.reply.gives_up = True
            return
        self.reply.sentences.append(self.chat.ask(heard))
        self.reply.asks = True
        self.memory.pending = replace(then, among=heard.candidates[:MOST_CANDIDATES])
