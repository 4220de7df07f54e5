"""A model: ordered rule lists, and whatever else was learned, as plain data."""

import re
from collections.abc import Iterable
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import ConfigDict, Field, PlainSerializer, PlainValidator, PrivateAttr, model_serializer

from nlg_refexp.schema.base import Several, Strict, format_version
from nlg_refexp.schema.cues import Cues
from nlg_refexp.schema.dialogue import Form
from nlg_refexp.schema.domain import Domain
from nlg_refexp.schema.segmentation import SegmentationModel

MODEL_FORMAT = 2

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

    @model_serializer(mode="wrap")
    def _figures_last(self, dump: Any) -> Any:
        return dict(sorted(dump(self).items(), key=lambda entry: entry[0] in ("coverage", "precision")))


class AttributeRule(Rule):
    say: Several[str]
    if_known: Several[str] = ()  # each is said if the item has a value for it
    if_usual: Several[str] = ()  # each is said if this speaker usually says it
    if_needed: Several[str] = ()  # each is added in turn if it rules out a distractor
    also: Several[str] = ()  # features whose values name more attributes to say, such as `asked-about`


class AdditionRule(Rule):
    """It decides whether one attribute is added to what the `attributes` rules say."""

    add: bool


class FormRule(Rule):
    form: Form


class Model(Strict):
    format: Annotated[int, format_version("model", MODEL_FORMAT)]
    # A built-in domain goes by name. Any other is carried whole, so that the model works wherever it is copied.
    domain: str | Domain | None = None
    training: dict[str, Any] = Field(default_factory=dict)
    focus: str = "goals"  # where segments came from in training
    attributes: tuple[AttributeRule, ...] = ()
    additions: dict[str, tuple[AdditionRule, ...]] = Field(default_factory=dict)  # a list for each attribute
    forms: tuple[FormRule, ...] = ()
    cues: Cues | None = None  # learned cue phrases, which add to the built-in ones
    resolution: dict[str, float] = Field(default_factory=dict)  # the weight of each piece of evidence for an item
    confidence: dict[str, float] = Field(default_factory=dict)  # and of each sign that the best of them is right
    pronouns: dict[str, float] = Field(default_factory=dict)  # the weight of each piece of evidence in documents
    segmentation: SegmentationModel | None = None
    trained_on: str = ""  # a short hash of each dialogue and document that it learned from, between spaces
    _own_features: tuple[Any, ...] = PrivateAttr(())  # code, and so never saved

    @property
    def own_features(self) -> tuple[Any, ...]:
        return self._own_features

    def with_features(self, features: Iterable[Any]) -> "Model":
        """A copy whose rules may test these features, beside the built-in ones."""
        model = self.model_copy()
        model._own_features = tuple(features)
        return model

    def __hash__(self) -> int:
        return hash((len(self.attributes), len(self.forms)))
