"""The systems under comparison. Fitting one on a fold gives plain data, so that any joblib worker can do it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict
from sklearn.base import clone

from nlg_refexp.corpus.scenario import Scenario
from nlg_refexp.errors import RefexpError, located
from nlg_refexp.evaluation.folds import Fold
from nlg_refexp.generation.features import Referent
from nlg_refexp.generation.selection.choice import Choice, plain_form
from nlg_refexp.learning.attribute_rules import preference_order
from nlg_refexp.learning.examples import Example, Key, learnable, numeric_table
from nlg_refexp.learning.training import TrainingSettings, learn_attributes, learn_forms
from nlg_refexp.model_files import new_model
from nlg_refexp.schema.base import Several
from nlg_refexp.schema.dialogue import REDUCED_FORMS, Form
from nlg_refexp.schema.domain import Domain
from nlg_refexp.schema.model import AttributeRule, Model
from nlg_refexp.storage import documents, files


class Answer(NamedTuple):
    """A selector whose choice was made beforehand."""

    says: frozenset[str]
    form: Form | None
    description: frozenset[str]  # what it says where pronouns are not allowed
    source: str

    def choose(self, referent: Referent, *, pronouns: bool = True) -> Choice:
        if pronouns and self.form:
            return Choice(self.says, self.form, (self.source,))
        form = self.form if self.form and self.form not in REDUCED_FORMS else plain_form(referent)
        return Choice(self.says if pronouns else self.description, form, (self.source,))


def fit_rules(domain: Domain, train: Sequence[Example], settings: TrainingSettings, *, forms: bool = True) -> Model:
    names = list(settings.features(domain))
    attributes = learn_attributes(domain, train, names, settings)
    form_rules = learn_forms(domain, train, names, settings, attributes) if forms else ()
    model = new_model(domain, focus=settings.focus, attributes=attributes, forms=form_rules)
    return model.with_features(settings.own_features)


def _commonest(values: Counter[Any], default: Any) -> Any:
    """Ties go by name, and not by the order in which sets happen to be listed."""
    return min(values, key=lambda v: (-values[v], sorted(v)), default=default)


def fit_majority(domain: Domain, train: Sequence[Example]) -> Answer:
    unscored, learned = domain.unscored.intersection(domain.sayable), learnable(domain)
    overall = _commonest(Counter(e.says.intersection(learned) for e in train), frozenset())
    described = _commonest(Counter(e.says.intersection(learned) for e in train if e.is_description), frozenset())
    forms = Counter(e.form for e in train if e.form and not (overall and e.form in REDUCED_FORMS))
    form = _commonest(forms, None)
    return Answer(overall if form in REDUCED_FORMS else overall | unscored, form, described | unscored, "majority")


def fit_incremental(domain: Domain, train: Sequence[Example]) -> Model:
    """The Incremental Algorithm with its order of preference learned, as a model of one rule."""
    order = preference_order(domain, [example for example in train if example.is_description])
    noun = [domain.by_role["head"]] if "head" in domain.by_role else []
    return new_model(domain, attributes=[AttributeRule(say=tuple(noun), if_needed=order)])


def seeded(estimator: Any, seed: int) -> Any:
    """A copy with `seed` for each `random_state` that was left unset, a pipeline's steps included."""
    parameters = estimator.get_params()
    unset = [name for name in parameters if name.rpartition("__")[2] == "random_state" and parameters[name] is None]
    return clone(estimator).set_params(**dict.fromkeys(unset, seed))


def predict_with(estimator: Any, domain: Domain, fold: Fold, names: Sequence[str]) -> dict[Key, Answer]:
    """Any scikit-learn classifier, on the features as numbers: one copy for attributes and one for forms."""
    table = numeric_table([*fold.train, *fold.test], names)
    train, test = table.iloc[: len(fold.train)], table.iloc[len(fold.train) :]

    def predict(labels: Sequence[str | None]) -> Sequence[Any]:
        known = [label for label in labels if label is not None]
        if len(set(known)) < 2:
            return [known[0] if known else None] * len(test)
        rows = [label is not None for label in labels]
        return list(clone(estimator).fit(train[rows], known).predict(test))

    said = [example.says.intersection(learnable(domain)) for example in fold.train]
    unscored = domain.unscored.intersection(domain.sayable)
    sets = {None: unscored} | {domain.class_name(says): says | unscored for says in said}
    classes = predict(
        [domain.class_name(s) if e.is_description else None for s, e in zip(said, fold.train, strict=True)]
    )
    forms = predict([example.form for example in fold.train])
    return {
        example.key: Answer(frozenset() if form in REDUCED_FORMS else sets[name], form, sets[name], "estimator")
        for example, name, form in zip(fold.test, classes, forms, strict=True)
    }


class _Chosen(BaseModel):
    says: Several[str] | None = None
    form: Form | None = None


class _Prediction(_Chosen):
    """A line of `replay --json`, or one with `says` at the top."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    dialogue: str
    utterance: int
    mention: int = 0
    chosen: _Chosen | None = None


def read_predictions(path: Path, scenarios: Mapping[int, Scenario], wanted: Sequence[Example]) -> dict[Key, Answer]:
    domain = next(iter(scenarios.values())).domain
    answers: dict[tuple[str, int, int], Answer] = {}
    for number, line in files.read_lines(path):
        if line.strip():
            with located(f"{path}, line {number}"):
                prediction = documents.validate(_Prediction, documents.parse_json(line))
                chosen = prediction.chosen or prediction
                key = (prediction.dialogue, prediction.utterance, prediction.mention)
                if chosen.says is None or key in answers:
                    raise RefexpError("the key 'says' is missing" if chosen.says is None else "a second prediction")
                says = frozenset(map(domain.spelled, chosen.says))
                answers[key] = Answer(says, chosen.form, says, "prediction")
    found = {}
    for example in wanted:
        name = scenarios[example.dialogue].id
        if (answer := answers.get((name, example.utterance, example.mention))) is None:
            raise RefexpError(
                f"{path}: no prediction for {name}, utterance {example.utterance}, mention {example.mention}"
            )
        found[example.key] = answer
    return found
