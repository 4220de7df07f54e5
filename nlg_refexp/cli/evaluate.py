"""The `evaluate` command."""

from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from nlg_refexp.cli import common
from nlg_refexp.cli.common import CatalogOption, Corpus, DomainOption, HtmlOption, JsonOption, ModelOption, SeedOption
from nlg_refexp.cli.replay import NoPronounsOption, OrderOption
from nlg_refexp.cli.train import FeaturesOption, LearnerOption, MaxRulesOption, SpeakerNamesOption, WithoutOption
from nlg_refexp.errors import RefexpError, unknown

if TYPE_CHECKING:
    from nlg_refexp.cli.inputs import Inputs
    from nlg_refexp.corpus.sources import CorpusRecord
    from nlg_refexp.evaluation.design import Design
    from nlg_refexp.evaluation.report import Report
    from nlg_refexp.evaluation.scores import Row
    from nlg_refexp.learning.training import TrainingSettings

_STRUCTURE_TASKS = ("pronouns", "segmentation", "coherence")
_TASKS = ("descriptions", "resolution", "listening", *_STRUCTURE_TASKS)


@dataclass
class _Evaluation:
    """The corpora and options that the tasks share. A task scores nothing where the corpus has no labels for it."""

    inputs: "Inputs"
    test_paths: list[Path]
    train_paths: list[Path]
    named_tasks: tuple[str, ...]  # none means all that suit the corpus
    settings: "TrainingSettings"
    folds: int | None
    ablation: bool

    def __post_init__(self) -> None:
        from nlg_refexp.corpus.requests import apart_from_requests
        from nlg_refexp.evaluation.structure import dialogue_sources

        self.test_paths, self.request_paths = apart_from_requests(self.test_paths)
        self.test: list[CorpusRecord] = list(self.inputs.records(dialogue_sources(self.test_paths)))
        self.train: list[CorpusRecord] = list(self.inputs.records(dialogue_sources(self.train_paths)))

    def wants(self, task: str) -> bool:
        return not self.named_tasks or task in self.named_tasks

    def design(self, split: str, jobs: int | None) -> "Design | None":
        """The examples and folds of the dialogues that have items, if there are any and a task needs them."""
        from nlg_refexp.evaluation.experiment import set_up

        test = [record for record in self.test if record.dialogue.items]
        train = [record for record in self.train if record.dialogue.items]
        if not test or not (self.wants("descriptions") or self.wants("resolution")):
            return None
        options = {"split": split, "fold_count": self.folds, "jobs": jobs, "progress": common.progress}
        return set_up(test, train, self.inputs.domain, self.inputs.model, self.settings, **options)

    def descriptions(self, design: "Design", estimator: str | None, **options: Any) -> "Report | None":
        from nlg_refexp.evaluation.experiment import compare_systems

        if not self.wants("descriptions") or not any(fold.test for fold in design.folds):
            return None
        classifier = _estimator(estimator) if estimator else None
        return compare_systems(design, estimator=classifier, ablation=self.ablation, **options)

    def resolution(self, design: "Design") -> list["Row"]:
        from nlg_refexp.evaluation.resolution import evaluate_resolution

        # Trials that each show one scene test descriptions, and leave nothing for a discourse to resolve.
        is_trials = next(record.dialogue.independent for record in self.test if record.dialogue.items)
        if not self.wants("resolution") or (is_trials and not self.named_tasks):
            return []
        return list(evaluate_resolution(design, ablation=self.ablation))

    def listening(self) -> Iterator["Row"]:
        from nlg_refexp.corpus.sources import read_corpus
        from nlg_refexp.evaluation.listening import evaluate_referents, evaluate_requests, live_scenarios
        from nlg_refexp.evaluation.structure import dialogue_sources

        if not self.wants("listening") or self.train_paths:
            return
        inputs = self.inputs
        # Read afresh: the labels that we gave a transcript ourselves are nothing to score against.
        labelled = read_corpus(dialogue_sources(self.test_paths))
        records = (record._replace(currency=inputs.currency) for record in labelled)
        scenarios = live_scenarios(records, inputs.catalog, inputs.domain, inputs.model)
        yield from evaluate_referents(scenarios, inputs.model)
        for path in common.progress(self.request_paths, "Reading requests", len(self.request_paths)):
            yield from evaluate_requests(path, inputs.model)

    def structure(self) -> Iterator["Row"]:
        from nlg_refexp.evaluation.structure import coherence_rows, pronoun_rows, segmentation_rows

        model, folds, seed = self.inputs.model, self.folds, self.settings.seed
        tasks = [task for task in _STRUCTURE_TASKS if self.wants(task)]
        for task in common.progress(tasks, "Scoring structure", len(tasks)):
            if task == "pronouns":
                yield from pronoun_rows(self.test_paths, self.train_paths, model, folds, seed, ablation=self.ablation)
            elif task == "segmentation":
                yield from segmentation_rows(self.test, self.train, model, folds, seed)
            elif self.named_tasks or not (model or self.train_paths):  # coherence would use neither
                yield from coherence_rows(self.test_paths, folds, seed)


def _check(tasks: tuple[str, ...], jobs: int | None, model: Path | None, train: list[Path] | None) -> None:
    for task in tasks:
        if task not in _TASKS:
            raise unknown("task", task, _TASKS)
    if jobs == 0:
        raise RefexpError("--jobs can't be 0")
    if model and train:
        raise RefexpError("give --model or --train, not both")
    if train and "listening" in tasks:
        raise RefexpError("listening scores the shipped defaults or a --model; run `train` first, in place of --train")


def _write_files(rows: list["Row"], report: "Report | None", folder: Path | None, html: Path | None) -> None:
    from nlg_refexp.evaluation.export import export
    from nlg_refexp.reports.descriptions import write_report

    if folder:
        if report is None:
            raise RefexpError("--export needs mentions that have `says`")
        export(report, folder)
    if html:
        write_report(html, "Evaluation", rows, report.dialogues if report else [])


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
    learner: LearnerOption = None,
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
    currency: common.CurrencyOption = None,
    focus: common.FocusOption = None,
    jobs: Annotated[int | None, typer.Option(help="Workers for the folds; -1 is every core.")] = None,
    seed: SeedOption = 0,
) -> None:
    """Score all that a corpus has labels for, beside the baselines."""
    from nlg_refexp.cli.inputs import Inputs, nothing_in
    from nlg_refexp.generation.features import FEATURE_SETS
    from nlg_refexp.learning.training import TrainingSettings
    from nlg_refexp.storage.files import check_writable

    tasks = common.names(task)
    _check(tasks, jobs, model, train)
    if html:
        check_writable(html, inputs=[*corpus, model, catalog])
    sets = common.names(features) or FEATURE_SETS
    settings = TrainingSettings(
        learner or "tree", sets, common.names(without), speaker_names, max_rules, focus or "goals", seed
    )
    inputs = Inputs(model, domain, catalog, currency)
    evaluation = _Evaluation(inputs, corpus, train or [], tasks, settings, folds, ablation)
    rows: list[Row] = []
    report = None
    if design := evaluation.design(split, jobs):
        report = evaluation.descriptions(
            design, estimator, predictions=predictions, order=common.names(order), pronouns=not no_pronouns
        )
        if report:
            rows += report.rows()
        rows += evaluation.resolution(design)
    rows += evaluation.listening()
    rows += evaluation.structure()
    if not rows:
        raise nothing_in(corpus, "no labels to score against: no `says`, `segments`, entities or relations")
    _write_files(rows, report, export, html)
    if as_json:
        for row in rows:
            common.print_json(row)
    else:
        common.print_tables(rows)
