"""Setting up a comparison of a system with the baselines."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from nlg_refexp.catalog import load_domain
from nlg_refexp.corpus.scenario import in_one_domain
from nlg_refexp.corpus.sources import Corpus, CorpusRecord, paths_of, read_corpus
from nlg_refexp.errors import RefexpError
from nlg_refexp.evaluation import systems
from nlg_refexp.evaluation.ablation import ablate
from nlg_refexp.evaluation.design import Design
from nlg_refexp.evaluation.report import Report
from nlg_refexp.generation.selection.choice import Selector
from nlg_refexp.generation.selection.rules import RuleSelector
from nlg_refexp.generation.selection.selectors import named_selector
from nlg_refexp.learning.examples import Key
from nlg_refexp.learning.progress import Progress, quietly
from nlg_refexp.learning.training import TrainingSettings
from nlg_refexp.model_files import load_model, model_for, selector_for
from nlg_refexp.schema.domain import Domain
from nlg_refexp.schema.model import Model
from nlg_refexp.storage.files import PathLike


def _records(corpus: Corpus) -> list[CorpusRecord]:
    return list(read_corpus(paths_of(corpus)))


def _everywhere(design: Design, selector: Selector) -> dict[Key, Selector]:
    return design.per_mention([selector] * len(design.folds))


def _guests(design: Design, estimator: Any, predictions: PathLike | None) -> dict[str, Any]:
    """The user's own systems, each with its answer for every test mention."""
    entrants: dict[str, Any] = {}
    if predictions is not None:
        wanted = [example for fold in design.folds for example in fold.test]
        entrants["predictions"] = systems.read_predictions(Path(predictions), design.tested, wanted)
    if estimator is not None:
        names = list(design.settings.features(design.domain))
        estimator = systems.seeded(estimator, design.settings.seed)
        tasks = [(systems.predict_with, estimator, design.domain, fold, names) for fold in design.folds]
        answers = design.run("Estimator", tasks)
        entrants[type(estimator).__name__] = {key: answer for found in answers for key, answer in found.items()}
    return entrants


def _rules(design: Design) -> dict[str, Any]:
    """The model that was given, or else the rules that each fold teaches."""
    domain, settings = design.domain, design.settings
    if design.model is not None:
        return {"model": _everywhere(design, selector_for(domain, design.model))}
    models = design.run("Learning", [(systems.fit_rules, domain, fold.train, settings) for fold in design.folds])
    return {f"rules ({settings.learner})": design.per_mention(RuleSelector(domain, model) for model in models)}


def _baselines(design: Design, order: Sequence[str] | None, *, can_learn: bool) -> dict[str, Any]:
    domain, folds = design.domain, design.folds
    entrants: dict[str, Any] = {}
    if can_learn:
        entrants["majority"] = design.per_mention(systems.fit_majority(domain, fold.train) for fold in folds)
        entrants["incremental, learned order"] = design.per_mention(
            RuleSelector(domain, systems.fit_incremental(domain, fold.train)) for fold in folds
        )
    else:
        entrants["majority"] = _everywhere(design, named_selector("majority", domain))
    entrants["incremental, given order"] = _everywhere(design, named_selector("incremental", domain, order))
    for name in ("full-brevity", "greedy", "repeat-last"):
        entrants[name] = _everywhere(design, named_selector(name, domain))
    return entrants


def compare_systems(
    design: Design,
    *,
    estimator: Any = None,
    predictions: PathLike | None = None,
    order: Sequence[str] | None = None,
    pronouns: bool = True,
    ablation: bool = False,
) -> Report:
    if not any(fold.test for fold in design.folds):
        raise RefexpError("no mention in this corpus has `says`, so there is nothing to score")
    can_learn = all(fold.train for fold in design.folds)
    entrants = _guests(design, estimator, predictions) | _rules(design) | _baselines(design, order, can_learn=can_learn)
    if ablation and not can_learn:
        raise RefexpError("an ablation has to learn, which takes two labelled dialogues or more")
    report = Report(design, entrants, pronouns, ablate(design) if ablation else [])
    if order:
        report.signature += f"|order:{','.join(order)}"
    return report


def set_up(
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
        model_for(scenarios[0].domain, model)
        settings = replace(settings, focus=model.focus)
    return Design(scenarios, settings, len(train), model=model, **options)


def evaluate(
    corpus: Corpus,
    *,
    train: Corpus = (),
    model: Model | PathLike | None = None,
    domain: Domain | PathLike | None = None,
    settings: TrainingSettings | None = None,
    split: str = "dialogue",
    folds: int | None = None,
    jobs: int | None = None,
    progress: Progress = quietly,
    **options: Any,
) -> Report:
    """Score attribute and form choices against a corpus's, beside the baselines.

    The rules are cross-validated on `corpus`, or learned from `train`, or given as `model`. `options` are
    `estimator` (any scikit-learn classifier), `predictions` (a JSONL file), `order` (for the Incremental
    Algorithm), `pronouns` and `ablation`. Folds run on the joblib backend in force, on `jobs` workers.
    """
    design = set_up(
        _records(corpus),
        _records(train),
        None if domain is None else load_domain(domain),
        None if model is None else load_model(model),
        settings or TrainingSettings(),
        split=split,
        fold_count=folds,
        jobs=jobs,
        progress=progress,
    )
    return compare_systems(design, **options)
