"""What the library says, and why."""

from dataclasses import dataclass, field

from nlg_refexp.discourse.entities import Entities, EntitySet
from nlg_refexp.generation.selection.choice import Choice
from nlg_refexp.schema.dialogue import Form, Mention, Utterance


@dataclass(slots=True)
class Description:
    """One referring expression. `str()` gives its words."""

    text: str
    items: tuple[str, ...]
    says: tuple[str, ...]
    form: Form
    is_plural: bool
    chosen: Choice  # the selector's own answer, before the identifiability check
    added: tuple[str, ...] = ()  # what that check added
    parts: tuple["Description", ...] = ()  # the conjuncts of "the red sofa and the blue one"
    rivals: EntitySet = field(default=0, repr=False)
    entities: Entities | None = field(default=None, repr=False, compare=False)

    def __str__(self) -> str:
        return self.text

    @property
    def rule(self) -> str:
        """The rules that chose it."""
        return "; ".join(self.chosen.rules)

    @property
    def ambiguous(self) -> bool:
        """Whether another item fits the words just as well, as with "one of the red chairs"."""
        return bool(self.rivals)

    @property
    def ambiguous_with(self) -> list[str]:
        return self.entities.ids(self.rivals) if self.entities else []


@dataclass(slots=True)
class Sentence:
    """A filled sentence. `str()` gives its words."""

    text: str
    descriptions: tuple[Description, ...]
    header: Utterance = field(repr=False)
    mentions: tuple[Mention, ...] = field(repr=False)

    def __str__(self) -> str:
        return self.text

    @property
    def ambiguous(self) -> bool:
        return any(description.ambiguous for description in self.descriptions)

    @property
    def utterance(self) -> Utterance:
        """The sentence as a line of a dialogue file. Another conversation can `observe` it."""
        return self.header.model_copy(update={"text": self.text, "mentions": self.mentions})
