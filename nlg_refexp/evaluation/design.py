"""What an evaluation runs on: the corpus, its examples and its folds."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeVar

from joblib import Parallel, delayed

from nlg_refexp import __version__
from nlg_refexp.corpus.labels import stray_keys
from nlg_refexp.corpus.marks import marks_of
from nlg_refexp.corpus.scenario import Scenario
from nlg_refexp.errors import RefexpError
from nlg_refexp.evaluation.fairness import repeats, seen_in, unfair, unfair_to_test
from nlg_refexp.evaluation.folds import PAPER_FOLDS, Fold, make_folds
from nlg_refexp.generation.features import FEATURE_SETS, features
from nlg_refexp.learning.examples import Example, Key, collect
from nlg_refexp.learning.progress import Progress, quietly
from nlg_refexp.learning.training import TrainingSettings
from nlg_refexp.schema.base import Strict
from nlg_refexp.schema.domain import Domain
from nlg_refexp.schema.model import Model

T = TypeVar("T")


def fingerprint(parts: Iterable[Strict]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(part.model_dump_json(exclude_defaults=True).encode())
    return digest.hexdigest()[:10]


def _groups(scenarios: Sequence[Scenario]) -> list[int]:
    """A number for each dialogue. Those with the same id share one: in TUNA, they are one speaker's."""
    first: dict[str | int, int] = {}
    return [first.setdefault(each.source.id or place, place) for place, each in enumerate(scenarios)]


def _learner_settings(settings: TrainingSettings) -> dict[str, object]:
    """Those that its learner goes by."""
    if settings.learner == "ripper":
        return {"learner": settings.learner, "shortlist": not settings.shortlist and "no"}
    return {"learner": settings.learner, "max-rules": settings.max_rules}


@dataclass
class Design:
    """The first `trained_on` scenarios are a fixed training set. With none, the rest are cross-validated."""

    scenarios: Sequence[Scenario]
    settings: TrainingSettings
    trained_on: int = 0
    split: str = "dialogue"
    fold_count: int | None = None
    model: Model | None = None
    jobs: int | None = None
    progress: Progress = quietly
    model_name: str = "model"
    groups: list[int] = field(init=False)
    examples: list[Example] = field(init=False)
    folds: list[Fold] = field(init=False)

    def __post_init__(self) -> None:
        if self.jobs == 0:
            raise RefexpError("--jobs can't be 0")
        self._folds_asked = self.fold_count
        if self.fold_count is None:
            self.fold_count = PAPER_FOLDS if self.split == "description" else 10
        self.groups = _groups(self.scenarios)
        reading = self.progress(self.scenarios, "Reading", len(self.scenarios))
        known = features(self.domain, own=self.settings.own_features)
        self.examples = collect(reading, known, self.settings.focus, self.model)
        train = [example for example in self.examples if example.dialogue < self.trained_on]
        test = self.examples[len(train) :]
        # A fixed model needs folds only for its baselines, and one dialogue can do without.
        if self.trained_on or not test or (self.model and len({self.group_of(e.key) for e in test}) == 1):
            self.folds = [Fold(train, test)]
        else:
            self.folds = make_folds(test, self.groups, self.split, self.fold_count, self.settings.seed)
        self._fold_of = self.per_mention(range(len(self.folds)))

    def group_of(self, key: Key) -> int:
        return self.groups[key[0]]

    def cluster_of(self, key: Key) -> int:
        """What a mention's standard error is taken over: the paper's folds if it has them, and else dialogues."""
        return self._fold_of[key] if self.has_papers_folds else self.group_of(key)

    @property
    def has_papers_folds(self) -> bool:
        return self.split == "description" and len(self.folds) > 1

    @property
    def domain(self) -> Domain:
        return self.scenarios[0].domain

    @cached_property
    def tested(self) -> dict[int, Scenario]:
        return dict(list(enumerate(self.scenarios))[self.trained_on :])

    def with_focus(self, focus: str) -> "Design":
        return self if focus == self.settings.focus else replace(self, settings=replace(self.settings, focus=focus))

    def run(self, description: str, tasks: Sequence[tuple[Any, ...]]) -> list[Any]:
        """Each task is a function and its arguments. The joblib backend in force decides where they run."""
        results = Parallel(self.jobs if len(tasks) > 1 else 1, return_as="generator")(
            delayed(task[0])(*task[1:]) for task in tasks
        )
        return list(self.progress(results, description, len(tasks)))

    def per_mention(self, per_fold: Iterable[T]) -> dict[Key, T]:
        """For each test mention, what was made from its fold."""
        return {e.key: made for fold, made in zip(self.folds, per_fold, strict=True) for e in fold.test}

    @cached_property
    def _training_marks(self) -> str:
        learned = (scenario.source for scenario in self.scenarios[: self.trained_on])
        return self.model.trained_on if self.model else marks_of(learned)

    @cached_property
    def warnings(self) -> list[str]:
        """Why its scores may be too good, or may not be what was asked for."""
        found = [*self._overlaps(), *stray_keys(scenario.source for scenario in self.scenarios)]
        if self._folds_asked and self.split != "scene" and len(self.folds) < self._folds_asked:
            found.append(f"There are only {self.split}s enough for {len(self.folds)} folds, not {self._folds_asked}.")
        return found

    def _overlaps(self) -> list[str]:
        tested = [scenario.source for scenario in self.tested.values()]
        if self.model:
            return list(unfair_to_test(self.model_name, self.model, tested))
        if self.trained_on:
            return list(unfair("the rules", self._training_marks, tested))
        return list(repeats(tested, self.groups))

    @cached_property
    def signature(self) -> str:
        settings, sources = self.settings, [scenario.source for scenario in self.scenarios]
        count = self.fold_count if self.split == "scene" else len(self.folds)
        folds = len(self.folds) > 1 and f"{count}-by-{self.split}"
        parts = {
            "nlg-refexp": __version__,
            "data": fingerprint([self.domain, *sources[self.trained_on :]]),
            "train": self.trained_on and fingerprint(sources[: self.trained_on]),
            "model": self.model and fingerprint([self.model]),
            "seen-in-training": seen_in(self._training_marks, sources[self.trained_on :]),
            "baselines" if self.model else "folds": folds,
            "seed": str(settings.seed),
            **({} if self.model else _learner_settings(settings)),
            "features": settings.feature_sets != FEATURE_SETS and ",".join(settings.feature_sets),
            "own-features": ",".join(feature.name for feature in settings.own_features),
            "without": ",".join(settings.without),
            "speaker-names": settings.speaker_names and "yes",
            "focus": settings.focus,
        }
        return "|".join(f"{name}:{value}" for name, value in parts.items() if value)
