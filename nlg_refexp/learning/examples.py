"""Training examples: the features of each labelled mention, and what the human chose."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import pandas as pd

from nlg_refexp.corpus.scenario import Scenario
from nlg_refexp.discourse.sets import EntitySet
from nlg_refexp.generation.features import Feature
from nlg_refexp.schema.dialogue import REDUCED_FORMS, Form
from nlg_refexp.schema.domain import Domain
from nlg_refexp.schema.model import Model

Key = tuple[int, int, int]  # a dialogue's place in the corpus, an utterance and a mention


class Example(NamedTuple):
    dialogue: int
    utterance: int
    mention: int
    scene: str | None
    values: dict[str, Any]
    says: frozenset[str]
    form: Form | None
    distractors: EntitySet
    sharing: dict[str, EntitySet]
    unknown: frozenset[str] = frozenset()  # the attributes that the referent has no value for

    @property
    def key(self) -> Key:
        return self.dialogue, self.utterance, self.mention

    @property
    def is_description(self) -> bool:
        return self.form not in REDUCED_FORMS


class StoredReferent(NamedTuple):
    """An example as rules see it, once the dialogue's state has moved on."""

    example: Example

    @property
    def distractors(self) -> EntitySet:
        return self.example.distractors

    @property
    def available(self) -> set[str]:
        return self.example.sharing.keys() - self.example.unknown

    def sharing(self, attribute: str) -> EntitySet:
        return self.example.sharing[attribute]


def collect(
    scenarios: Iterable[Scenario], features: Mapping[str, Feature], focus: str = "goals", model: Model | None = None
) -> list[Example]:
    examples = []
    for number, scenario in enumerate(scenarios):
        for index, place, referent, mention in scenario.steps(scenario.new_state(focus, model)):
            if mention.says is not None:
                values = {name: feature.compute(referent) for name, feature in features.items()}
                sharing = {name: referent.sharing(name) & referent.distractors for name in scenario.domain.sayable}
                scene, says = scenario.utterances[index].scene, frozenset(mention.says)
                distractors, unknown = referent.distractors, frozenset(sharing).difference(referent.available)
                examples.append(
                    Example(number, index, place, scene, values, says, mention.form, distractors, sharing, unknown)
                )
    return examples


def feature_table(examples: Sequence[Example], names: Iterable[str]) -> pd.DataFrame:
    """Flags are booleans, numbers are numbers, symbols are text and sets are frozensets."""
    return pd.DataFrame({name: [example.values[name] for example in examples] for name in names}, range(len(examples)))


def learnable(domain: Domain) -> tuple[str, ...]:
    """The attributes that rules decide on."""
    return domain.in_order(name for name in domain.sayable if name not in domain.unscored)


def flat_table(examples: Sequence[Example], names: Iterable[str]) -> pd.DataFrame:
    """For other tools: a set becomes one flag for each of its members."""
    columns: dict[str, Any] = {}
    for name, values in feature_table(examples, names).items():
        if isinstance(values.iloc[0], frozenset):
            members = sorted({member for found in values for member in found})
            columns |= {f"{name}:{member}": [member in found for found in values] for member in members}
        else:
            columns[name] = values
    return pd.DataFrame(columns, range(len(examples)))


def numeric_table(examples: Sequence[Example], names: Iterable[str]) -> pd.DataFrame:
    return pd.get_dummies(flat_table(examples, names), prefix_sep="=").astype(float)
