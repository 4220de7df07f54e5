"""What the library says, and why."""

from dataclasses import dataclass, field

from nlg_refexp.discourse.entities import Entities
from nlg_refexp.discourse.sets import NO_ENTITIES, EntitySet
from nlg_refexp.discourse.state import OwnMention
from nlg_refexp.english import words
from nlg_refexp.english.wording.realizer import realize
from nlg_refexp.generation.features import Referent
from nlg_refexp.generation.planning import Frame, Plan, plan
from nlg_refexp.generation.selection.choice import Choice, Selector
from nlg_refexp.meaning.values import as_written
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
    rivals: EntitySet = field(default=NO_ENTITIES, repr=False)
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
    recorded: tuple[OwnMention, ...] = field(repr=False)

    def __str__(self) -> str:
        return self.text

    @property
    def ambiguous(self) -> bool:
        return any(description.ambiguous for description in self.descriptions)

    @property
    def mentions(self) -> tuple[Mention, ...]:
        return tuple(Mention(**mention._asdict()) for mention in self.recorded)

    @property
    def utterance(self) -> Utterance:
        """The sentence as a line of a dialogue file. Another conversation can `observe` it."""
        return as_written(self.header.model_copy(update={"text": self.text, "mentions": self.mentions}))


def _worded(planned: Plan, referent: Referent, *, is_subject: bool) -> Description:
    state, phrase = referent.state, planned.phrase
    text, is_plural = realize(state.domain, phrase, is_subject=is_subject)
    return Description(
        text,
        planned.items,
        planned.says,
        phrase.worded_form,
        is_plural,
        planned.chosen,
        planned.added,
        rivals=planned.rivals,
        entities=state.entities,
    )


def _joined(parts: list[Description], chosen: Choice, referent: Referent, conjunction: str) -> Description:
    domain = referent.state.domain
    return Description(
        words.join_phrases([part.text for part in parts], conjunction),
        tuple(item for part in parts for item in part.items),
        domain.in_order({attribute for part in parts for attribute in part.says}),
        parts[0].form,
        True,
        chosen,
        domain.in_order({attribute for part in parts for attribute in part.added}),
        tuple(parts),
        NO_ENTITIES.union(*(part.rivals for part in parts)),
        referent.state.entities,
    )


def describe(referent: Referent, selector: Selector, frame: Frame) -> Description:
    """Plan what to say of the referent, and word it. Nothing is recorded."""
    chosen, plans = plan(referent, selector, frame)
    if len(plans) > 1:
        return _joined(
            [_worded(each, referent, is_subject=False) for each in plans], chosen, referent, frame.conjunction
        )
    description = _worded(plans[0], referent, is_subject=referent.role == "subject")
    description.chosen = chosen
    return description
