"""A domain: the attributes of its items, how they are worded, its goals and its acts."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Literal, get_args

from pydantic import Field, ValidationInfo, field_validator, model_validator

from nlg_refexp.errors import unknown
from nlg_refexp.schema import limits, units
from nlg_refexp.schema.base import FaultAt, Several, Strict, format_version

DOMAIN_FORMAT = 2

Role = Literal["head", "name", "modifier", "time", "measure", "flag", "position", "owner", "money", "count", "currency"]
Move = Literal["option", "directive", "offer", "commit", "reject", "question", "confirm", "provisional"]
Publication = Literal["value", "labels", "text", "former price", "sale flag", "discount"]
SHARED_OWNER = "ours"
KRONA = "kr"  # four countries write this, so it stands as it is until we are told which

SINGLE_ROLES = ("head", "name", "owner", "count", "currency")


def words_of(name: str) -> str:
    """A column or attribute name as lower-case words.

    >>> words_of("hairColour"), words_of("Price (EUR)")
    ('hair colour', 'price eur')
    """
    return " ".join(re.findall(r"[^\W_]+|[$€£¥₹%]", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))).lower()


class Attribute(Strict):
    """docs/domains.md describes each field."""

    role: Role = "modifier"
    say: Literal["always", "first", "needed", "never"] = "needed"
    aliases: Several[str] = ()
    values: dict[str, Several[str]] = Field(default_factory=dict)
    before: str | None = None
    after: str | None = None
    words: dict[str, str] = Field(default_factory=dict)
    order: int = 5
    proper: bool = False
    plurals: dict[str, str] = Field(default_factory=dict)
    article: bool = True
    currency: Annotated[str, Field(pattern=f"^([A-Z]{{3}}|{KRONA})$")] | None = None
    per: str | None = None
    unit: str | None = None
    numeric: bool = False
    first_of: Several[str] = ()
    hours: Literal[12, 24] = 12
    decimal_mark: Literal[".", ","] | None = None
    less: str | None = None
    more: str | None = None
    scored: bool = True
    published: Publication | None = None

    @model_validator(mode="before")
    @classmethod
    def _allow_bare_name(cls, data: object) -> object:
        return {} if data is None else data

    @field_validator("role", "say", "currency", mode="before")
    @classmethod
    def _allow_any_case(cls, word: object, info: ValidationInfo) -> object:
        if not isinstance(word, str):
            return word
        lower = word.strip().lower()
        return lower.upper() if info.field_name == "currency" and lower != KRONA else lower

    @field_validator("values", mode="before")
    @classmethod
    def _allow_plain_list(cls, values: object) -> object:
        return {str(value): () for value in values} if isinstance(values, list) else values

    @field_validator("unit")
    @classmethod
    def _is_a_unit(cls, unit: str | None) -> str | None:
        if unit is not None and unit not in units.SIZE:
            raise unknown("unit", unit, units.SIZE)
        return unit

    @field_validator("before", "after")
    @classmethod
    def _has_gap(cls, wording: str | None) -> str | None:
        if wording is not None and wording.count("{}") != 1:
            raise ValueError("put {} where the value goes, as in 'with {} legs'")
        return wording

    @cached_property
    def canonical(self) -> dict[str, str]:
        """Each listed value and synonym, case-folded, to the value that it stands for."""
        synonyms = {word.casefold(): value for value, words in self.values.items() for word in words}
        return synonyms | {value.casefold(): value for value in self.values}

    def folded(self, text: str) -> str:
        """What is equal between two texts that a listener takes for the same value."""
        folded = text.casefold()
        return self.canonical.get(folded, folded).casefold()


class Availability(Strict):
    """Which attributes say whether an item can be had. docs/domains.md describes each field."""

    stock: Several[str] = ()
    unavailable: dict[str, Several[str]] = Field(default_factory=dict)
    unlimited: tuple[dict[str, Several[str]], ...] = ()

    @property
    def attributes(self) -> list[str]:
        conditions = [name for entry in self.unlimited for name in entry]
        return list(dict.fromkeys([*self.stock, *self.unavailable, *conditions]))


class Domain(Strict):
    format: Annotated[int, format_version("domain", DOMAIN_FORMAT)] = 1  # as read; it is then the newest
    name: str
    inferred: bool = False
    noun: Annotated[str, Field(pattern=r"\S")] = "item"
    attributes: Annotated[dict[str, Attribute], Field(max_length=limits.ATTRIBUTES)]
    goals: dict[str, Several[str]] = Field(default_factory=dict)
    acts: dict[str, Several[Move]] = Field(default_factory=dict)
    constraints: Several[str] = ()
    availability: Availability | None = None

    @model_validator(mode="after")
    def _upgraded(self) -> "Domain":
        """In format 1, money with no currency was in dollars."""
        if self.format == 1:
            for name in self.with_role("money"):
                attribute = self.attributes[name]
                self.attributes[name] = attribute.model_copy(update={"currency": attribute.currency or "USD"})
            object.__setattr__(self, "format", DOMAIN_FORMAT)
        return self

    @model_validator(mode="after")
    def _consistent(self) -> "Domain":
        for role in SINGLE_ROLES:
            if len(names := self.with_role(role)) > 1:
                raise FaultAt(f"only one may have the role {role!r}: {', '.join(names)} do", "attributes")
        for name, attribute in self.attributes.items():
            for source in attribute.first_of:
                if source not in self.attributes:
                    raise FaultAt(unknown("attribute", source, self.attributes), "attributes", name, "first_of")
                if self.attributes[source].role != attribute.role:
                    raise FaultAt(f"{source!r} needs the role {attribute.role!r}", "attributes", name, "first_of")
        for name in self.availability.attributes if self.availability else ():
            if name not in self.attributes:
                raise FaultAt(unknown("attribute", name, self.attributes), "availability")
        return self

    def __hash__(self) -> int:
        return hash((self.name, len(self.attributes)))

    def with_role(self, *roles: str) -> tuple[str, ...]:
        return tuple(name for name, attribute in self.attributes.items() if attribute.role in roles)

    @cached_property
    def by_role(self) -> dict[str, str]:
        """The first attribute of each role, leaving out those that are never said."""
        return {
            attribute.role: name
            for name, attribute in reversed(self.attributes.items())
            if attribute.say != "never" or attribute.role == "currency"
        }

    @cached_property
    def sayable(self) -> tuple[str, ...]:
        """The attributes that we may say, in the order in which they are preferred for telling items apart."""
        ranks = get_args(Role)
        names = [n for n, a in self.attributes.items() if a.say != "never" and a.role != "currency"]
        return tuple(sorted(names, key=lambda name: ranks.index(self.attributes[name].role)))

    def published(self, way: Publication) -> tuple[str, ...]:
        """The attributes that describe no item, but that the shop shows its customers in this way."""
        return tuple(name for name, a in self.attributes.items() if a.published == way and a.say == "never")

    @cached_property
    def answerable(self) -> tuple[str, ...]:
        """The attributes whose values may be stated in answer to a question."""
        return (*self.sayable, *self.published("value"))

    @cached_property
    def always(self) -> frozenset[str]:
        return frozenset(name for name in self.sayable if self.attributes[name].say == "always")

    @cached_property
    def unscored(self) -> frozenset[str]:
        return frozenset(name for name, attribute in self.attributes.items() if not attribute.scored)

    @cached_property
    def _spellings(self) -> dict[str, str]:
        aliases = {words_of(alias): name for name, a in self.attributes.items() for alias in a.aliases}
        return aliases | {words_of(name): name for name in self.attributes}

    def find(self, spelling: str) -> str | None:
        """The attribute that a column or key stands for, whatever its letter case or alias."""
        return spelling if spelling in self.attributes else self._spellings.get(words_of(spelling))

    def attribute_name(self, spelling: str) -> str:
        name = self.find(spelling)
        if name is None:
            raise unknown(f"attribute of the domain {self.name!r}:", spelling, self.attributes)
        return name

    def spelled(self, said: str) -> str:
        """A name in `says`. An inferred domain can't know of an attribute that no item has, such as TUNA's `other`."""
        return (self.find(said) or said) if self.inferred else self.attribute_name(said)

    def in_order(self, says: Iterable[str]) -> tuple[str, ...]:
        """Attribute names in the domain's order; those from outside it come last."""
        places = self._places
        return tuple(sorted(says, key=lambda name: places.get(name) or (len(places), name)))

    def class_name(self, says: Iterable[str]) -> str:
        return "+".join(self.in_order(says)) or "none"

    @cached_property
    def _places(self) -> dict[str, tuple[int, str]]:
        return {name: (place, name) for place, name in enumerate(self.attributes)}

    @cached_property
    def _moves(self) -> dict[str, tuple[Move, ...]]:
        return {move: (move,) for move in get_args(Move)} | {a.lower(): m for a, m in self.acts.items()}

    def moves(self, acts: Iterable[str]) -> frozenset[Move]:
        """What acts mean for agreement. A move's own name is always an act; an unlisted act means nothing."""
        known = self._moves
        return frozenset(
            move
            for act in map(str.lower, acts)
            for move in (known[act] if act in known else known.get(act.partition(".")[0], ()))
        )

    @cached_property
    def act_for(self) -> dict[Move, str]:
        """This domain's word for each move."""
        own = {moves[0]: act for act, moves in reversed(self.acts.items()) if len(moves) == 1}
        return {move: own.get(move, move) for move in get_args(Move)}

    @cached_property
    def _head(self) -> Attribute:
        return self.attributes.get(self.by_role.get("head", ""), Attribute())

    @cached_property
    def _goal_by_kind(self) -> dict[str, str]:
        return {self._head.folded(kind): goal for goal, kinds in self.goals.items() for kind in kinds}

    def goal_of(self, kind: object) -> str | None:
        """The goal that a kind of item serves."""
        return self._goal_by_kind.get(self._head.folded(kind)) if self.goals and isinstance(kind, str) else None
