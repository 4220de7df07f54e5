"""A phrase as it stands in an utterance."""

from dataclasses import dataclass, field, replace
from typing import Literal

from nlg_refexp.english.reading.terms import Limit, Term
from nlg_refexp.meaning.phrase import Phrase, Pick, Restriction
from nlg_refexp.schema.dialogue import GrammaticalRole
from nlg_refexp.schema.domain import Move

# "excluded" is the refusal that chooses among the rest: "not the red one". "wanted" asks for such a thing, and
# "presented" brings one up: "I have a rug".
Stance = Literal["chosen", "refused", "excluded", "mentioned", "wanted", "presented"]


@dataclass(slots=True, eq=False)
class Expression(Term):
    phrase: Phrase = field(default_factory=Phrase)
    limits: list[Limit] = field(default_factory=list)  # what the phrase's constraints were read from
    stance: Stance = "mentioned"
    move: Move | None = None  # what it does for agreement, where the words make that plain
    role: GrammaticalRole = "other"
    stated: list[Limit] = field(default_factory=list)  # what its clause says of it: "it costs $150"
    remarked: list[Limit] = field(default_factory=list)  # or just beside it: "it leaves us $100"
    queried: list[Limit] = field(default_factory=list)  # and asks of it: "does it have parking?"
    changed_to: list[Limit] = field(default_factory=list)  # "change it to blue"
    unread_predicates: list[str] = field(default_factory=list)  # "is it black and waterproof?"
    is_fragment: bool = False  # values alone, which may pick an item or ask for one: "blue, please"
    has_unknown_noun: bool = False
    lacks_determiner: bool = False  # we supplied the phrase's: "red sofas"
    lacks_subject: bool = False  # "got a blue one"
    is_verbless: bool = False  # an indefinite phrase that opens its clause: "and a blue one for $400"
    is_possessive: bool = False  # "its", "their"
    says_same: bool = False
    is_listed: bool = False  # it follows another phrase in a list, and has its stance
    is_alternative: bool = False  # it follows "or"
    pieces_of_each: int | None = None  # "two of each"
    ends_in_one: bool = False  # "the metal one", which gives no noun of its own
    is_any_one: bool = False  # "any of these", which is one of them if chosen, and otherwise all
    covers_all_stock: bool = False  # "your cheapest"
    part_of: "Expression | None" = None  # the request that it is one value of, if it may stand for an item: "Rome"

    def add(self, limit: Limit) -> None:
        self.limits.append(limit)
        if limit.restriction is not None:
            self.phrase.constraints += (limit.restriction,)
        if limit.pick is not None:
            self.set_pick(limit.pick, limit.text)

    def set_limits(self, limits: list[Limit]) -> None:
        self.limits, self.phrase.constraints = [], ()
        for limit in limits:
            self.add(replace(limit, pick=None))

    def restrict(self, restriction: Restriction) -> None:
        self.add(Limit(self.start, self.start, "", restriction=restriction))

    def set_pick(self, pick: Pick, words: str) -> None:
        """A phrase has one pick, so a second can't be read."""
        if self.phrase.pick is None or self.phrase.pick == pick:
            self.phrase.pick = pick
        else:
            self.leave_unread(words)

    def leave_unread(self, words: str) -> None:
        self.phrase.unread += (words,)

    @property
    def is_refusal(self) -> bool:
        return self.stance in ("refused", "excluded")

    @property
    def is_indefinite(self) -> bool:
        return self.phrase.determiner in ("a", "another") and self.phrase.part is None
