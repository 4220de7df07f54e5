"""The tasks of `evaluate`. Each scores nothing where the corpus has no labels for it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nlg_refexp.cli import common
from nlg_refexp.cli.inputs import Inputs, nothing_in
from nlg_refexp.corpus.requests import apart_from_requests
from nlg_refexp.corpus.sources import CorpusRecord, read_corpus
from nlg_refexp.evaluation import listening, structure
from nlg_refexp.evaluation.design import Design
from nlg_refexp.evaluation.experiment import compare_systems, set_up
from nlg_refexp.evaluation.fairness import as_rows
from nlg_refexp.evaluation.report import Report
from nlg_refexp.evaluation.resolution import evaluate_resolution
from nlg_refexp.evaluation.scores import Row
from nlg_refexp.learning.training import TrainingSettings
from nlg_refexp.schema.model import Model

_OWN_LABELS = "Some labels are our own reading of a transcript, and no person's; `annotate` writes them out to correct."


@dataclass
class Tasks:
    """The corpora and options that the tasks share."""

    inputs: Inputs
    models: Mapping[str, Model]
    test_paths: list[Path]
    train_paths: list[Path]
    named_tasks: tuple[str, ...]  # none means all that suit the corpus
    settings: TrainingSettings
    folds: int | None
    ablation: bool

    def __post_init__(self) -> None:
        self.test_paths, self._request_paths = apart_from_requests(self.test_paths)
        self._as_given = list(read_corpus(structure.dialogue_sources(self.test_paths)))
        self._test = list(self.inputs.prepared(self._as_given))
        self._train = list(self.inputs.records(structure.dialogue_sources(self.train_paths)))
        self._each_model: Mapping[str, Model | None] = self.models or {"shipped": None}

    def _wants(self, task: str) -> bool:
        return not self.named_tasks or task in self.named_tasks

    def _labelled_by_people(self) -> list[CorpusRecord]:
        """Without those that had no items until we read them against the catalogue."""
        return [record for record, given in zip(self._test, self._as_given, strict=True) if given.dialogue.items]

    def designs(self, **options: Any) -> list[Design]:
        """The examples and folds of the dialogues that have items, if there are any and a task needs them."""
        test = [record for record in self._test if record.dialogue.items]
        train = [record for record in self._train if record.dialogue.items]
        if not test or not (self._wants("descriptions") or self._wants("resolution")):
            return []
        if self.train_paths and not train:
            raise nothing_in(self.train_paths, "no dialogue with items to learn from")
        options |= {"fold_count": self.folds, "progress": common.progress}
        return set_up(test, train, self.inputs.domain, self.models, self.settings, **options)

    def descriptions(self, designs: Sequence[Design], **options: Any) -> Report | None:
        if not designs or not self._wants("descriptions") or not any(fold.test for fold in designs[0].folds):
            return None
        report = compare_systems(designs, ablation=self.ablation, **options)
        if len(self._labelled_by_people()) < len(designs[0].tested):
            report.warnings.append(_OWN_LABELS)
        return report

    def resolution(self, designs: Sequence[Design], *, has_warned: bool) -> list[Row]:
        labelled = self._labelled_by_people()  # against our own labels, we would always be right
        if not designs or not self._wants("resolution") or len(labelled) < len(designs[0].tested):
            return []
        # Trials that each show one scene test descriptions, and leave nothing for a discourse to resolve.
        if labelled[0].dialogue.independent and not self.named_tasks:
            return []
        rows = evaluate_resolution(designs, ablation=self.ablation)
        for design in designs if rows and not has_warned else ():
            rows += as_rows(design.warnings, design.signature)
        return rows

    def listening(self) -> Iterator[Row]:
        if not self._wants("listening") or self.train_paths:
            return
        yield from self._referents()
        for path in common.progress(self._request_paths, "Reading requests", len(self._request_paths)):
            results = {name: listening.evaluate_requests(path, model) for name, model in self._each_model.items()}
            yield from listening.side_by_side(results)

    def _referents(self) -> Iterator[Row]:
        results, warnings = {}, list[Row]()
        for name, model in self._each_model.items():
            records = self._labelled_by_people()
            dialogues = listening.live_scenarios(records, self.inputs.catalog, self.inputs.domain, model)
            if not dialogues:
                return
            results[name] = listening.evaluate_referents(dialogues, model)
            warnings += listening.unfair_to(name, model, dialogues, results[name].row["signature"])
        yield from listening.side_by_side(results)
        yield from warnings

    def _structure(self, task: str, model: Model | None) -> list[Row]:
        folds, seed = self.folds, self.settings.seed
        if task == "pronouns":
            return structure.pronoun_rows(self.test_paths, self.train_paths, model, folds, seed, ablation=self.ablation)
        return structure.segmentation_rows(self._test, self._train, model, folds, seed)

    def structure(self) -> Iterator[Row]:
        tasks = [task for task in ("pronouns", "segmentation") if self._wants(task)]
        for task in common.progress(tasks, "Scoring structure", len(tasks)):
            for name, model in self._each_model.items():
                label = {"model": name} if len(self.models) > 1 else {}
                yield from ({"table": row["table"], **label, **row} for row in self._structure(task, model))
        # Coherence would use neither a model nor a training set.
        if self._wants("coherence") and (self.named_tasks or not (self.models or self.train_paths)):
            yield from structure.coherence_rows(self.test_paths, self.folds, self.settings.seed)
