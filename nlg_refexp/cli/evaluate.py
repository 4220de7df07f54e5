"""The `evaluate` command."""

from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer

from nlg_refexp.cli import common
from nlg_refexp.cli.common import CatalogOption, Corpus, DomainOption, HtmlOption, JsonOption, ModelOption, SeedOption
from nlg_refexp.cli.replay import NoPronounsOption, OrderOption
from nlg_refexp.cli.train import FeaturesOption, LearnerOption, MaxRulesOption, SpeakerNamesOption, WithoutOption
from nlg_refexp.errors import RefexpError, unknown

_TASKS = ("descriptions", "resolution", "pronouns", "segmentation", "coherence")


def _estimator(name: str) -> Any:
    module, _, attribute = name.rpartition(":" if ":" in name else ".")
    try:
        found = getattr(import_module(module), attribute)
    except (ImportError, AttributeError, ValueError) as error:
        raise RefexpError(f"--estimator {name}: {error}; write it as module:Class") from None
    estimator = found() if callable(found) else found
    if not hasattr(estimator, "fit"):
        raise RefexpError(f"--estimator {name}: not a scikit-learn classifier")
    return estimator


def evaluate(
    corpus: Corpus,
    model: ModelOption = None,
    train: Annotated[list[Path] | None, typer.Option(help="Learn from this, and test on CORPUS.")] = None,
    task: Annotated[list[str] | None, typer.Option(help=f"Only some of: {', '.join(_TASKS)}.")] = None,
    split: Annotated[
        str, typer.Option(help="Folds by dialogue; by description, as in the paper; or by scene too.")
    ] = "dialogue",
    folds: Annotated[int | None, typer.Option(min=2, help="10, or the paper's 25 by description.")] = None,
    ablation: Annotated[
        bool, typer.Option("--ablation", help="Try each feature set, focus space and preference.")
    ] = False,
    no_pronouns: NoPronounsOption = False,
    order: OrderOption = None,
    learner: LearnerOption = "tree",
    features: FeaturesOption = None,
    without: WithoutOption = None,
    max_rules: MaxRulesOption = 60,
    speaker_names: SpeakerNamesOption = False,
    estimator: Annotated[str | None, typer.Option(help="Also score a scikit-learn classifier: module:Class.")] = None,
    predictions: Annotated[Path | None, typer.Option(help="Also score these, given as `replay --json` prints.")] = None,
    export: Annotated[Path | None, typer.Option(help="A folder for feature tables, folds and predictions.")] = None,
    html: HtmlOption = None,
    as_json: JsonOption = False,
    domain: DomainOption = None,
    catalog: CatalogOption = None,
    focus: common.FocusOption = None,
    jobs: Annotated[int | None, typer.Option(help="Workers for the folds; -1 is every core.")] = None,
    seed: SeedOption = 0,
) -> None:
    """Score all that a corpus has labels for, beside the baselines."""
    from nlg_refexp.cli.inputs import Inputs, nothing_in
    from nlg_refexp.evaluation import export as exporting
    from nlg_refexp.evaluation import structure
    from nlg_refexp.evaluation.experiment import compare_systems, set_up
    from nlg_refexp.evaluation.resolution import evaluate_resolution
    from nlg_refexp.generation.features import FEATURE_SETS
    from nlg_refexp.learning.training import TrainingSettings
    from nlg_refexp.reports.descriptions import write_report
    from nlg_refexp.storage.files import check_writable

    tasks = common.names(task) or _TASKS
    for name in tasks:
        if name not in _TASKS:
            raise unknown("task", name, _TASKS)
    if jobs == 0 or (model and train):
        raise RefexpError("--jobs can't be 0" if jobs == 0 else "give --model or --train, not both")
    if html:
        check_writable(html, inputs=[*corpus, model, catalog])
    sets = common.names(features) or FEATURE_SETS
    settings = TrainingSettings(learner, sets, common.names(without), speaker_names, max_rules, focus or "goals", seed)
    inputs = Inputs(model, domain, catalog)
    test, training = (list(inputs.records(structure.dialogue_sources(each or []))) for each in (corpus, train))
    rows: list[dict[str, Any]] = []
    report = None
    test_items, train_items = ([record for record in each if record.dialogue.items] for each in (test, training))
    if test_items and {"descriptions", "resolution"}.intersection(tasks):
        options = {"split": split, "fold_count": folds, "jobs": jobs, "progress": common.progress}
        design = set_up(test_items, train_items, inputs.domain, inputs.model, settings, **options)
        if "descriptions" in tasks and any(fold.test for fold in design.folds):
            report = compare_systems(
                design,
                estimator=_estimator(estimator) if estimator else None,
                predictions=predictions,
                order=common.names(order),
                pronouns=not no_pronouns,
                ablation=ablation,
            )
            rows += report.rows()
        # Trials that each show one scene test descriptions, and leave nothing for a discourse to resolve.
        if "resolution" in tasks and (task or not test_items[0].dialogue.independent):
            rows += evaluate_resolution(design, ablation=ablation)
    steps = [name for name in _TASKS[2:] if name in tasks]
    for name in common.progress(steps, "Scoring structure", len(steps)):
        if name == "pronouns":
            rows += structure.pronoun_rows(corpus, train or [], inputs.model, folds, seed, ablation=ablation)
        elif name == "segmentation":
            rows += structure.segmentation_rows(test, training, inputs.model, folds, seed)
        elif task or not (model or train):
            rows += structure.coherence_rows(corpus, folds, seed)
    if not rows:
        raise nothing_in(corpus, "no labels to score against: no `says`, `segments`, entities or relations")
    if export:
        if report is None:
            raise RefexpError("--export needs mentions that have `says`")
        exporting.export(report, export)
    if html:
        write_report(html, "Evaluation", rows, report.dialogues if report else [])
    if as_json:
        for row in rows:
            common.print_json(row)
    else:
        common.print_tables(rows)
