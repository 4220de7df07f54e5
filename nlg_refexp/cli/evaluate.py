"""The `evaluate` command."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from nlg_refexp.cli import common
from nlg_refexp.cli.common import CatalogOption, Corpus, DomainOption, HtmlOption, JsonOption, SeedOption
from nlg_refexp.cli.replay import NoPronounsOption, OrderOption
from nlg_refexp.cli.train import (
    FeaturesOption,
    LearnerOption,
    MaxRulesOption,
    SpeakerNamesOption,
    WithoutOption,
    settings_from,
)
from nlg_refexp.errors import RefexpError, unknown

if TYPE_CHECKING:
    from nlg_refexp.evaluation.report import Report
    from nlg_refexp.evaluation.scores import Row
    from nlg_refexp.storage.outputs import Output

_TASKS = ("descriptions", "resolution", "listening", "pronouns", "segmentation", "coherence")


def _tasks(named: tuple[str, ...], *, has_train: bool, paper: bool) -> tuple[str, ...]:
    for task in named:
        if task not in _TASKS:
            raise unknown("task", task, _TASKS)
    if has_train and "listening" in named:
        raise RefexpError("listening scores the shipped defaults or a --model; run `train` first, in place of --train")
    return named or (("descriptions",) if paper else ())


def _refuse_ignored(reason: str, **options: object) -> None:
    for name, value in options.items():
        if value:
            raise RefexpError(f"--{name.replace('_', '-')} would be ignored, as {reason}")


def _outputs(folder: Path | None, html: Path | None) -> list["Output"]:
    from nlg_refexp.storage.outputs import Output, exported_tables

    is_in_folder = html is not None and html.parent == folder
    return [*exported_tables(folder), Output(html, "report page", makes_folders=is_in_folder)]


def _write_files(rows: list["Row"], report: "Report | None", folder: Path | None, html: Path | None) -> None:
    from nlg_refexp.evaluation.export import export
    from nlg_refexp.reports.descriptions import write_report

    if folder and report:
        export(report, folder)
    if html:
        write_report(html, "Evaluation", rows, report.dialogues if report else [])


def _print(rows: list["Row"], as_json: bool) -> None:
    if as_json:
        for row in rows:
            common.print_json(row)
    else:
        common.print_tables(rows)


def _estimator(name: str) -> Any:
    module, _, attribute = name.rpartition(":" if ":" in name else ".")
    try:
        found = getattr(import_module(module), attribute)
    except (ImportError, AttributeError, ValueError) as error:
        raise RefexpError(f"--estimator {name}: {error}; write it as module:Class") from None
    estimator = found() if callable(found) else found
    if not (hasattr(estimator, "fit") and hasattr(estimator, "get_params")):
        raise RefexpError(f"--estimator {name}: not a scikit-learn classifier")
    return estimator


def evaluate(
    corpus: Corpus,
    model: Annotated[
        list[Path] | None, typer.Option("--model", "-m", help="A model written by `train`; several are compared.")
    ] = None,
    train: Annotated[list[Path] | None, typer.Option(help="Learn from this, and test on CORPUS.")] = None,
    task: Annotated[list[str] | None, typer.Option(help=f"Only some of: {', '.join(_TASKS)}.")] = None,
    paper: Annotated[
        bool, typer.Option("--paper", help="Jordan and Walker's experiment: 58 features, RIPPER and 25 folds.")
    ] = False,
    split: Annotated[
        str | None, typer.Option(help="Folds by dialogue, the default; by description; or by scene too.")
    ] = None,
    folds: Annotated[int | None, typer.Option(min=2, help="10, or the paper's 25 by description.")] = None,
    ablation: Annotated[
        bool, typer.Option("--ablation", help="Try each feature set, focus space and preference.")
    ] = False,
    no_pronouns: NoPronounsOption = False,
    order: OrderOption = None,
    learner: LearnerOption = None,
    features: FeaturesOption = None,
    without: WithoutOption = None,
    max_rules: MaxRulesOption = 60,
    speaker_names: SpeakerNamesOption = False,
    estimator: Annotated[
        list[str] | None, typer.Option(help="Also score a scikit-learn classifier: module:Class.")
    ] = None,
    predictions: Annotated[
        list[Path] | None, typer.Option(help="Also score these, given as `replay --json` prints.")
    ] = None,
    export: Annotated[Path | None, typer.Option(help="A folder for feature tables, folds and predictions.")] = None,
    html: HtmlOption = None,
    as_json: JsonOption = False,
    domain: DomainOption = None,
    catalog: CatalogOption = None,
    currency: common.CurrencyOption = None,
    focus: common.FocusOption = None,
    jobs: Annotated[int | None, typer.Option(help="Workers for the folds; -1 is every core.")] = None,
    seed: SeedOption = 0,
) -> None:
    """Score all that a corpus has labels for, beside the baselines."""
    from nlg_refexp.cli.evaluation_tasks import Tasks
    from nlg_refexp.cli.inputs import Inputs, nothing_in
    from nlg_refexp.evaluation.experiment import check_protocol, default_split, load_models

    model, train, estimator = model or [], train or [], estimator or []
    named = _tasks(common.names(task), has_train=bool(train), paper=paper)
    check_protocol(has_model=bool(model), has_train=bool(train), has_folds=bool(folds or split), paper=paper)
    if model and not (ablation or estimator or export):
        training = {"learner": learner, "features": features, "without": without, "speaker_names": speaker_names}
        _refuse_ignored("a --model is not trained again", **training)
    common.guard(_outputs(export, html), [*corpus, *train, *model, *(predictions or ()), catalog, domain])
    settings = settings_from(paper, learner, features, without, speaker_names, max_rules, focus, seed)
    inputs = Inputs(model[0] if model else None, domain, catalog, currency)
    tasks = Tasks(inputs, load_models(model), corpus, train, named, settings, folds, ablation)
    designs = tasks.designs(split=split or default_split(has_train=bool(train), paper=paper), jobs=jobs, focus=focus)
    guests = {"estimator": list(map(_estimator, estimator)), "predictions": predictions}
    report = tasks.descriptions(designs, order=common.names(order), pronouns=not no_pronouns, paper=paper, **guests)
    if report is None:
        _refuse_ignored("no mention with `says` is scored", export=export, paper=paper, order=order, **guests)
    rows = report.rows() if report else []
    rows += [*tasks.resolution(designs, has_warned=bool(report)), *tasks.listening(), *tasks.structure()]
    if not rows:
        raise nothing_in(corpus, "no labels to score against: no `says`, `segments`, entities or relations")
    _write_files(rows, report, export, html)
    _print(rows, as_json)
