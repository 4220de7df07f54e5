"""A referring expression as it was read, before anything is known of what it refers to."""

from dataclasses import dataclass, field

from nlg_refexp.english.reading.lexicon import Claim
from nlg_refexp.schema.dialogue import Form, GrammaticalRole


@dataclass(slots=True)
class Expression:
    start: int = 0  # in words
    end: int = 0
    form: Form = "definite"
    role: GrammaticalRole = "other"
    clause: int = 0
    claims: list[tuple[Claim, ...]] = field(default_factory=list)  # one of each tuple must be true
    denied: list[tuple[Claim, ...]] = field(default_factory=list)  # "the non-leather one"
    name_words: list[str] = field(default_factory=list)
    amount: int | float | None = None  # a price
    stray_amount: int | float | None = None  # a number later in the clause, which may be its price
    owner: str | None = None  # "speaker", "listener" or "both"
    plural: bool | None = None
    number: int | None = None  # how many pieces or items
    lot_size: int | None = None  # "single", "sets of four"
    counts_lots: bool = False  # "sets of", "pairs of"
    part: int | None = None  # "two of ..."
    every: bool = False  # "both", "all"
    ordinal: int | None = None
    place: int | str | None = None  # "left" is 0, "right" is -1, or "middle"
    comparative: tuple[str, str] | None = None  # an attribute, and "less" or "more"
    other: bool = False
    beside: "Expression | None" = None  # "to the left of the blue one"
    has_unknown_word: bool = False
    is_fragment: bool = False  # a bare value: "blue"
    has_noun: bool = False
    is_headless: bool = False  # it has neither a noun nor "one"
    word: str = ""  # a pronoun's
    negated: bool = False
    excludes: bool = False  # "not the red one" chooses among the rest, which "I don't like the red one" doesn't
    names_a_kind: bool = False  # a bare plural: "for sofas I have ..."
    is_unknown: bool = False  # chosen, but by a noun that we don't know: "I'll take the hammock"
    is_wish: bool = False
    introduces: bool = False  # "I have a ..."

    @property
    def is_bare(self) -> bool:
        """Whether it says nothing of its referent but number: "it", "that one", "those two"."""
        return not (self.claims or self.denied or self.name_words or self.owner or self.comparative or self.other) and (
            self.amount is None and self.lot_size is None and self.ordinal is None and self.place is None
        )
