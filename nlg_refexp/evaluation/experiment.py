"""Setting up a comparison of systems with each other and with the baselines."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from nlg_refexp.catalog import load_domain
from nlg_refexp.corpus.scenario import in_one_domain
from nlg_refexp.corpus.sources import Corpus, CorpusRecord, paths_of, read_corpus
from nlg_refexp.errors import RefexpError, located
from nlg_refexp.evaluation import guests, systems
from nlg_refexp.evaluation.ablation import ablate
from nlg_refexp.evaluation.design import Design
from nlg_refexp.evaluation.report import Report, System
from nlg_refexp.generation.selection.choice import Selector
from nlg_refexp.generation.selection.rules import RuleSelector
from nlg_refexp.generation.selection.selectors import named_selector
from nlg_refexp.learning.progress import Progress, quietly
from nlg_refexp.learning.training import TrainingSettings
from nlg_refexp.model_files import load_model, model_for, selector_for
from nlg_refexp.schema.domain import Domain
from nlg_refexp.schema.model import Model
from nlg_refexp.storage.files import PathLike

ModelSource = Model | PathLike
Models = ModelSource | Sequence[ModelSource] | Mapping[str, ModelSource]
Entrants = Iterator[tuple[str, System]]


def _listed(given: Any) -> list[Any]:
    return [] if given is None else list(given) if isinstance(given, list | tuple) else [given]


def _names(kind: str, sources: Sequence[Any]) -> list[str]:
    """A lone source goes by its kind. Several go by their paths, or else their numbers."""
    if len(sources) == 1:
        return [kind]
    names = [f"{kind} {n}" if isinstance(source, Model) else str(source) for n, source in enumerate(sources, 1)]
    files = [Path(name).name for name in names]
    return _distinct(files if len(set(files)) == len(files) else names)


def _distinct(names: Sequence[str]) -> list[str]:
    """A name that recurs is numbered, so that no system takes another's place."""
    seen: Counter[str] = Counter()
    distinct = []
    for name in names:
        seen[name] += 1
        distinct.append(name if seen[name] == 1 else f"{name} #{seen[name]}")
    return distinct


def load_models(given: Models | None) -> dict[str, Model]:
    named = (
        given if isinstance(given, Mapping) else dict(zip(_names("model", _listed(given)), _listed(given), strict=True))
    )
    return {name: load_model(source) for name, source in named.items()}


def _fixed(design: Design, selector: Selector, *, is_baseline: bool = False) -> System:
    return System(design, design.per_mention([selector] * len(design.folds)), is_baseline)


def _guests(
    design: Design, selectors: Mapping[str, guests.OwnSelector], estimators: Sequence[Any], files: Sequence[PathLike]
) -> Entrants:
    for name, own in selectors.items():
        yield name, System(design, design.per_mention(guests.fit_selector(name, own, f.train) for f in design.folds))
    for name, path in zip(_names("predictions", files), files, strict=True):
        wanted = (example.key for fold in design.folds for example in fold.test)
        yield name, System(design, guests.read_predictions(Path(path), design.tested, wanted))
    for estimator in estimators:
        names, seeded = list(design.settings.features(design.domain)), guests.seeded(estimator, design.settings.seed)
        tasks = [(guests.predict_with, seeded, design.domain, fold, names) for fold in design.folds]
        answers = {key: answer for found in design.run("Estimator", tasks) for key, answer in found.items()}
        yield type(estimator).__name__, System(design, answers)


def _rules(design: Design) -> tuple[str, System]:
    """The model that was given, or else the rules that each fold teaches."""
    domain, settings = design.domain, design.settings
    if design.model is not None:
        return design.model_name, _fixed(design, selector_for(domain, design.model))
    models = design.run("Learning", [(systems.fit_rules, domain, fold.train, settings) for fold in design.folds])
    return f"rules ({settings.learner})", System(design, design.per_mention(RuleSelector(domain, m) for m in models))


def _baselines(design: Design, order: Sequence[str] | None, *, can_learn: bool) -> Entrants:
    domain, folds = design.domain, design.folds
    if can_learn:
        majority = design.per_mention(systems.fit_majority(domain, fold.train) for fold in folds)
        yield "majority", System(design, majority, is_baseline=True)
        learned = design.per_mention(RuleSelector(domain, systems.fit_incremental(domain, f.train)) for f in folds)
        yield "incremental, learned order", System(design, learned, is_baseline=True)
    else:
        yield "majority", _fixed(design, named_selector("majority", domain), is_baseline=True)
    yield "incremental, given order", _fixed(design, named_selector("incremental", domain, order), is_baseline=True)
    for name in ("full-brevity", "greedy", "repeat-last"):
        yield name, _fixed(design, named_selector(name, domain), is_baseline=True)


def compare_systems(
    designs: Sequence[Design],
    *,
    selectors: Mapping[str, guests.OwnSelector] | None = None,
    estimator: Any = None,
    predictions: PathLike | Sequence[PathLike] | None = None,
    order: Sequence[str] | None = None,
    pronouns: bool = True,
    ablation: bool = False,
    paper: bool = False,
) -> Report:
    """There is a design for each model. Everything else runs on the first."""
    design = designs[0]
    if not any(fold.test for fold in design.folds):
        raise RefexpError("no mention in this corpus has `says`, so there is nothing to score")
    can_learn = all(fold.train for fold in design.folds)
    if (ablation or paper or _listed(estimator)) and not can_learn:
        raise RefexpError("an ablation or an estimator has to learn, which takes two labelled dialogues or more")
    entrants = [
        *_guests(design, selectors or {}, _listed(estimator), _listed(predictions)),
        *map(_rules, designs),
        *_baselines(design, order, can_learn=can_learn),
    ]
    named = dict(zip(_distinct([name for name, _ in entrants]), (system for _, system in entrants), strict=True))
    ablated = ablate(design, paper=paper) if ablation or paper else []
    return Report(named, pronouns and not paper, ablated, [f"order:{','.join(order)}"] if order else [])


def _design(
    test: Sequence[CorpusRecord],
    train: Sequence[CorpusRecord],
    domain: Domain | None,
    model: Model | None,
    settings: TrainingSettings,
    **options: Any,
) -> Design:
    if model is not None and model.domain is not None:
        named = any(record.dialogue.domain for record in (*train, *test))
        domain = domain or (None if named else load_domain(model.domain))
    scenarios = in_one_domain([*train, *test], domain)
    if not scenarios:
        raise RefexpError("the corpus holds no dialogues")
    if model is not None:
        with located(options["model_name"]):
            model_for(scenarios[0].domain, model, (item for each in scenarios for item in each.catalog.typed.values()))
    return Design(scenarios, settings, len(train), model=model, **options)


def set_up(
    test: Sequence[CorpusRecord],
    train: Sequence[CorpusRecord],
    domain: Domain | None,
    models: Mapping[str, Model],
    settings: TrainingSettings,
    *,
    focus: str | None = None,
    **options: Any,
) -> list[Design]:
    """A design for each model, or one for learning. A model keeps focus as it was trained, unless `focus` is given."""
    if not models:
        return [_design(test, train, domain, None, settings, **options)]
    return [
        _design(test, train, domain, model, replace(settings, focus=focus or model.focus), model_name=name, **options)
        for name, model in models.items()
    ]


def check_protocol(*, has_model: bool, has_train: bool, has_folds: bool, paper: bool) -> None:
    """Refuse options of which one would be ignored."""
    if has_model and has_train:
        raise RefexpError("give --model or --train, not both")
    if has_train and has_folds:
        raise RefexpError("with --train nothing is cross-validated; leave out --folds and --split")
    if has_model and paper:
        raise RefexpError("--paper learns its own rules in each fold; leave out --model")


def default_split(*, has_train: bool, paper: bool) -> str:
    return "description" if paper and not has_train else "dialogue"


def evaluate(
    corpus: Corpus,
    *,
    train: Corpus = (),
    model: Models | None = None,
    domain: Domain | PathLike | None = None,
    settings: TrainingSettings | None = None,
    split: str | None = None,
    folds: int | None = None,
    paper: bool = False,
    jobs: int | None = None,
    progress: Progress = quietly,
    **options: Any,
) -> Report:
    """A report that scores attribute and form choices against a corpus's, beside the baselines.

    The rules are cross-validated on `corpus`, or learned from `train`, or given as `model`: one, a list, or a mapping
    by name. `paper` runs Jordan and Walker's experiment. `options` are `selectors` (your own, by name), `estimator`
    (scikit-learn classifiers), `predictions` (JSONL files), `order` (for the Incremental Algorithm), `pronouns` and
    `ablation`. Folds run on the joblib backend in force, on `jobs` workers.
    """
    models, training = load_models(model), list(read_corpus(paths_of(train)))
    check_protocol(has_model=bool(models), has_train=bool(training), has_folds=bool(folds or split), paper=paper)
    designs = set_up(
        list(read_corpus(paths_of(corpus))),
        training,
        None if domain is None else load_domain(domain),
        models,
        settings or (TrainingSettings.paper() if paper else TrainingSettings()),
        split=split or default_split(has_train=bool(training), paper=paper),
        fold_count=folds,
        jobs=jobs,
        progress=progress,
    )
    return compare_systems(designs, paper=paper, **options)
