"""A researcher's own systems: selectors, scikit-learn classifiers, and files of predictions."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict
from sklearn.base import clone

from nlg_refexp.corpus.labels import UNSAYABLE
from nlg_refexp.corpus.scenario import Scenario
from nlg_refexp.errors import RefexpError, located
from nlg_refexp.evaluation.folds import Fold
from nlg_refexp.evaluation.systems import Answer
from nlg_refexp.generation.features import Referent
from nlg_refexp.generation.selection.choice import Choice, Selector, plain_form
from nlg_refexp.learning.examples import Example, Key, learnable, numeric_table
from nlg_refexp.schema.base import Several
from nlg_refexp.schema.dialogue import REDUCED_FORMS, Form
from nlg_refexp.schema.domain import Domain
from nlg_refexp.storage import documents, files

OwnSelector = Selector | Callable[[Referent], Iterable[str]]


def _attributes(domain: Domain, says: Iterable[str]) -> frozenset[str]:
    """A misspelt name is an error, and not a miss."""
    if not isinstance(says, Iterable):
        raise RefexpError(f"expected the names of the attributes to say, and not {says!r:.60}")
    names = [says] if isinstance(says, str) else says
    return frozenset(name if name == UNSAYABLE else domain.attribute_name(name) for name in names)


class _Guest:
    """A function always describes, with the attributes that it returns."""

    def __init__(self, name: str, own: OwnSelector) -> None:
        self._name, self._own = name, own

    def choose(self, referent: Referent, *, pronouns: bool = True) -> Choice:
        domain = referent.state.domain
        with located(f"the selector {self._name!r}"):
            if not hasattr(self._own, "choose"):
                return Choice(_attributes(domain, self._own(referent)), plain_form(referent), (self._name,))
            choice: Choice = self._own.choose(referent, pronouns=pronouns)
            if not isinstance(choice, Choice):
                raise RefexpError(f"`choose` must return a Choice, and not {choice!r:.60}")
            if choice.form in REDUCED_FORMS and not pronouns:
                raise RefexpError(f"it chose the form {choice.form!r} though `pronouns` was False")
            return choice._replace(says=_attributes(domain, choice.says))


def fit_selector(name: str, own: OwnSelector, train: Sequence[Example]) -> Selector:
    """One that has a `fit` method is copied, and the copy learns from the fold's examples."""
    if not (hasattr(own, "choose") or callable(own)):
        raise RefexpError(f"the selector {name!r} is neither a function nor an object with a `choose` method")
    if hasattr(own, "fit"):
        learner: Any = deepcopy(own)
        learner.fit(train)
        return _Guest(name, learner)
    return _Guest(name, own)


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
    items: Several[str] | None = None
    chosen: _Chosen | None = None


def _read_answers(path: Path, domain: Domain) -> dict[tuple[str, int, int], list[tuple[int, _Prediction, Answer]]]:
    """By the place that they name, each with its line number."""
    answers = defaultdict(list)
    for number, line in files.read_lines(path):
        if line.strip():
            with located(f"{path}, line {number}"):
                prediction = documents.validate(_Prediction, documents.parse_json(line))
                chosen = prediction.chosen or prediction
                if chosen.says is None:
                    raise RefexpError("the key 'says' is missing")
                says = _attributes(domain, chosen.says)
            place = prediction.dialogue, prediction.utterance, prediction.mention
            answers[place].append((number, prediction, Answer(says, chosen.form, says, "prediction")))
    return answers


def read_predictions(path: Path, scenarios: Mapping[int, Scenario], wanted: Iterable[Key]) -> dict[Key, Answer]:
    """Dialogues may share an id, as a TUNA speaker's do. Then `items` tells their lines apart, or else their order."""
    answers = _read_answers(path, next(iter(scenarios.values())).domain)
    found, places = {}, {}
    for key in sorted(wanted):
        scenario, index, number = scenarios[key[0]], *key[1:]
        items = set(scenario.utterances[index].mentions[number].items)
        lines = places[key] = answers.get((scenario.id, index, number), [])
        fitting = [line for line in lines if line[1].items is None or set(line[1].items) == items]
        if not fitting:
            raise RefexpError(f"{path}: no prediction for {scenario.id}, utterance {index}, mention {number}")
        lines.remove(fitting[0])
        found[key] = fitting[0][2]
    for key, lines in places.items():
        if unplaced := [number for number, prediction, _ in lines if _is_for(prediction, scenarios[key[0]])]:
            raise RefexpError(f"{path}, line {unplaced[0]}: a second prediction")
    return found


def _is_for(prediction: _Prediction, scenario: Scenario) -> bool:
    return all(item in scenario.catalog for item in prediction.items or ())
