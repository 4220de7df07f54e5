"""A model: ordered rule lists, and whatever else was learned, as plain data."""

import re
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import ConfigDict, Field, PlainSerializer, PlainValidator

from nlg_refexp.schema.base import Several, Strict, format_version
from nlg_refexp.schema.cues import Cues
from nlg_refexp.schema.dialogue import Form
from nlg_refexp.schema.domain import Domain

MODEL_FORMAT = 1

Operator = Literal["=", "!=", "<=", ">", "<", ">=", "has", "lacks"]
_CONDITION = re.compile(r"(.+?) (=|!=|<=|>=|<|>|has|lacks) (.*)", re.DOTALL)


class Condition(NamedTuple):
    feature: str
    operator: Operator
    value: str

    def __str__(self) -> str:
        return f"{self.feature} {self.operator} {self.value}"


def _parse_condition(text: Any) -> Condition:
    if isinstance(text, Condition):
        return text
    match = _CONDITION.fullmatch(text) if isinstance(text, str) else None
    if match is None:
        raise ValueError(
            f"{text!r:.80} is not a condition; write 'feature = value', with spaces round one of "
            "=, !=, <, <=, >, >=, has, lacks"
        )
    return Condition._make(match.groups())


class Rule(Strict):
    """It fires when all its conditions hold. Coverage and precision describe the training data."""

    model_config = ConfigDict(populate_by_name=True)

    conditions: Several[Annotated[Condition, PlainValidator(_parse_condition), PlainSerializer(str)]] = Field(
        default=(), alias="if"
    )
    coverage: int | None = None
    precision: float | None = None


class AttributeRule(Rule):
    say: Several[str]


class FormRule(Rule):
    form: Form


class Model(Strict):
    format: Annotated[int, format_version("model", MODEL_FORMAT)]
    # A built-in domain goes by name. Any other is carried whole, so that the model works wherever it is copied.
    domain: str | Domain | None = None
    training: dict[str, Any] = Field(default_factory=dict)
    # The first rule that fires in each list adds its attributes; later lists see what earlier ones chose.
    attributes: dict[str, tuple[AttributeRule, ...]] = Field(default_factory=dict)
    forms: tuple[FormRule, ...] = ()
    cues: Cues | None = None  # learned cue phrases, which add to the built-in ones
    pronouns: dict[str, float] = Field(default_factory=dict)  # the weight of each piece of evidence in documents

    def __hash__(self) -> int:
        return hash((*self.attributes, len(self.forms)))
