"""Ways of splitting examples into training and test sets."""

import random
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from nlg_refexp.errors import RefexpError, unknown
from nlg_refexp.learning.examples import Example, Key

SPLITS = ("dialogue", "description", "scene")
PAPER_FOLDS = 25

T = TypeVar("T")
M = TypeVar("M")


class Fold(NamedTuple):
    train: list[Example]
    test: list[Example]


def deal(groups: Sequence[Hashable], folds: int, seed: int) -> list[int]:
    """A fold number for each entry, the same for all of one group."""
    if folds < 2:
        raise RefexpError("cross-validation takes two folds or more")
    distinct = list(dict.fromkeys(groups))
    random.Random(seed).shuffle(distinct)
    numbers = {group: place % folds for place, group in enumerate(distinct)}
    return [numbers[group] for group in groups]


def hold_out(items: Sequence[T], folds: int, seed: int) -> Iterator[tuple[list[T], list[int]]]:
    """For each fold, the items to train on and the indexes of those to test on."""
    dealt = deal(range(len(items)), folds, seed)
    for fold in sorted(set(dealt)):
        training = [item for item, own in zip(items, dealt, strict=True) if own != fold]
        yield training, [index for index, own in enumerate(dealt) if own == fold]


def out_of_fold(items: Sequence[T], train: Callable[[list[T]], M], folds: int, seed: int) -> list[M]:
    """For each item, a model that was trained without it."""
    models: dict[int, M] = {}
    for training, tested in hold_out(items, folds, seed):
        models |= dict.fromkeys(tested, train(training))
    return [models[index] for index in range(len(items))]


def _by_description(examples: Sequence[Example], folds: int, seed: int) -> list[int]:
    """Descriptions are dealt apart from pronouns, so that each fold has an even share of them."""
    dealt: dict[Key, int] = {}
    for is_description in (True, False):
        keys = [example.key for example in examples if example.is_description == is_description]
        dealt.update(zip(keys, deal(keys, folds, seed), strict=True))
    return [dealt[example.key] for example in examples]


def _cells(
    examples: Sequence[Example], groups: Sequence[int], split: str, folds: int, seed: int
) -> list[tuple[int, int]]:
    """Each example's fold by its dialogue or description, and by its scene. Without scenes, the two are the same."""
    if split == "description":
        by_group = _by_description(examples, folds, seed)
    else:
        by_group = deal([groups[example.dialogue] for example in examples], folds, seed)
    if split != "scene":
        return [(fold, fold) for fold in by_group]
    scenes = [example.scene for example in examples]
    if len(set(scenes)) < 2:
        raise RefexpError("holding out scenes takes a corpus that names two or more, as TUNA does")
    return list(zip(by_group, deal(scenes, folds, seed), strict=True))


def make_folds(examples: Sequence[Example], groups: Sequence[int], split: str, folds: int, seed: int) -> list[Fold]:
    """The folds of a cross-validation. `groups` has a number for each dialogue, and those that share one stay together.

    The "scene" split keeps both a dialogue and a scene out of the training set.
    """
    if split not in SPLITS:
        raise unknown("split", split, SPLITS)
    cells = _cells(examples, groups, split, folds, seed)
    placed = list(zip(examples, cells, strict=True))
    made = []
    for test_group, test_scene in sorted(set(cells)):
        train = [example for example, (group, scene) in placed if group != test_group and scene != test_scene]
        if not train:
            raise RefexpError(
                "cross-validation by dialogue takes two labelled dialogues or more; use --split description, or --model"
            )
        made.append(Fold(train, [example for example, cell in placed if cell == (test_group, test_scene)]))
    return made
