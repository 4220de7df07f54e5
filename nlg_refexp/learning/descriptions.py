"""The descriptions to learn from, as arrays, and the score that the learners try to raise."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from nlg_refexp.learning.binarizing import BinaryColumn, Bits
from nlg_refexp.learning.clarity import clarity_of, clear_columns
from nlg_refexp.learning.examples import Example, learnable
from nlg_refexp.learning.rule_tree import Matrix
from nlg_refexp.schema.domain import Domain

Rows = NDArray[np.intp]

_DICE_POINTS = 4 / 3  # of 2, so that Dice counts twice as much as an exact match
_ENOUGH_DIALOGUES = 10  # to estimate a standard error from


def membership(sets: Iterable[Collection[str]], attributes: Sequence[str]) -> Bits:
    """A row for each set, and a column for each attribute."""
    rows = [[name in members for name in attributes] for members in sets]
    return np.array(rows, dtype=bool).reshape(len(rows), len(attributes))


def score_of(shared: NDArray[np.number], sizes: NDArray[np.number]) -> Matrix:
    """Points for Dice and an exact match, from how many attributes two sets share and the sum of their sizes."""
    dice = np.where(sizes > 0, 2 * shared / np.maximum(sizes, 1), 1)
    return np.where(2 * shared == sizes, 2, _DICE_POINTS * dice).astype(np.float32)


def scores(human: Bits, ours: Bits) -> Matrix:
    """Row by row."""
    return score_of((human & ours).sum(axis=1), human.sum(axis=1) + ours.sum(axis=1))


def is_sure_gain(gains: Matrix, groups: Rows, errors: float) -> bool:
    """Whether the rows' gains come to more than some standard errors, taking each group as one observation."""
    by_group = np.bincount(groups, gains)
    return bool(round(by_group.sum() - errors * np.sqrt((by_group**2).sum()), 3) > 0)


@dataclass(frozen=True)
class Descriptions:
    """Each array has a row for each description. `said` and `available` have a column for each of `attributes`."""

    domain: Domain
    examples: Sequence[Example]
    attributes: tuple[str, ...]
    said: Bits
    available: Bits  # the referent has a value for it
    columns: list[BinaryColumn]
    bits: Bits
    scenes: Rows | None  # where several speakers described the same ones
    dialogues: Rows | None  # where there are enough of them to vary

    @classmethod
    def of(cls, domain: Domain, examples: Sequence[Example], table: pd.DataFrame) -> "Descriptions":
        attributes = learnable(domain)
        scenes = pd.factorize(np.array([example.scene or str(example.key) for example in examples]))[0]
        repeats_scenes = scenes.max() + 1 < len(examples)
        dialogues = pd.factorize(np.array([example.dialogue for example in examples]))[0]
        return cls(
            domain,
            examples,
            attributes,
            membership((example.says for example in examples), attributes),
            ~membership((example.unknown for example in examples), attributes),
            *clear_columns(table, distinct=not repeats_scenes),
            scenes=scenes if repeats_scenes else None,
            dialogues=dialogues if dialogues.max() + 1 >= _ENOUGH_DIALOGUES else None,
        )

    @cached_property
    def clarity(self) -> NDArray[np.float64]:
        return clarity_of(self.columns)

    @property
    def groups(self) -> Rows:
        """What is held out together: a dialogue or, where those are few, a description."""
        return np.arange(len(self.examples)) if self.dialogues is None else self.dialogues

    def dialogues_of(self, rows: Rows) -> Rows | None:
        return None if self.dialogues is None else self.dialogues[rows]
