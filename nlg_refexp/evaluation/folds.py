"""Ways of splitting examples into training and test sets."""

import random
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from nlg_refexp.errors import RefexpError, unknown
from nlg_refexp.learning.examples import Example

SPLITS = ("dialogue", "description", "scene")
PAPER_FOLDS = 25


class Fold(NamedTuple):
    train: list[Example]
    test: list[Example]


def deal(groups: Sequence[Hashable], folds: int, seed: int) -> list[int]:
    """A fold number for each entry, the same for all of one group."""
    distinct = list(dict.fromkeys(groups))
    random.Random(seed).shuffle(distinct)
    numbers = {group: place % folds for place, group in enumerate(distinct)}
    return [numbers[group] for group in groups]


def make_folds(examples: Sequence[Example], split: str, folds: int, seed: int) -> list[Fold]:
    """ "scene" holds out a dialogue and a scene together: neither is in the training set."""
    if split not in SPLITS:
        raise unknown("split", split, SPLITS)
    if folds < 2:
        raise RefexpError("cross-validation takes two folds or more")
    if split == "scene" and len({example.scene for example in examples}) < 2:
        raise RefexpError("holding out scenes takes a corpus that names two or more, as TUNA does")
    by_group = deal([e.key if split == "description" else e.dialogue for e in examples], folds, seed)
    by_scene = deal([example.scene for example in examples], folds, seed) if split == "scene" else None
    cells = list(zip(by_group, by_scene or by_group, strict=True))
    made = [
        Fold(
            [e for e, (group, scene) in zip(examples, cells, strict=True) if group != cell[0] and scene != cell[1]],
            [e for e, own in zip(examples, cells, strict=True) if own == cell],
        )
        for cell in sorted(set(cells))
    ]
    if not all(fold.train for fold in made):
        raise RefexpError(
            "cross-validation by dialogue takes two labelled dialogues or more; use --split description, or --model"
        )
    return made
