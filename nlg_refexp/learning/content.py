"""Learning what descriptions say, in whichever shape of rules does best on held-out dialogues."""

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Literal, NamedTuple, get_args

import numpy as np
import pandas as pd

from nlg_refexp.generation.features.requests import ATTRIBUTE_SETS
from nlg_refexp.generation.features.speaker_history import USUAL
from nlg_refexp.learning.additions import Lists, grow_additions, written_additions
from nlg_refexp.learning.attribute_rules import WholeSets
from nlg_refexp.learning.binarizing import Bits
from nlg_refexp.learning.descriptions import Descriptions, Rows, is_sure_gain, membership, scores
from nlg_refexp.learning.examples import Example
from nlg_refexp.learning.rule_list import RawRule
from nlg_refexp.schema.domain import Domain
from nlg_refexp.schema.model import AdditionRule, AttributeRule

Shape = Literal["whole sets", "both", "each attribute"]

_SHAPES: tuple[Shape, ...] = get_args(Shape)
_FEW_SETS, _NEARLY_ALL = 16, 0.95
_ERRORS_FOR_ALSO, _ERRORS_FOR_SHAPE = 1.0, 0.5  # standard errors that a gain has to exceed
_FOLDS = 3
_ENOUGH_HELD_OUT = 200  # descriptions; no more folds are tried once there are this many
_SHORTER = 4  # an attribute's own list has at most this fraction of the rules that one list for all may have


class Content(NamedTuple):
    """The parts of a model that choose attributes."""

    attributes: tuple[AttributeRule, ...] = ()
    additions: Mapping[str, tuple[AdditionRule, ...]] = MappingProxyType({})


class _Fit(NamedTuple):
    rules: list[RawRule]  # for whole sets; none if each attribute is decided by its own list
    also: tuple[str, ...]
    base: Bits  # what those two say in each description
    lists: Lists
    said: Bits  # and what is said with the lists


class _Learner:
    def __init__(self, data: Descriptions, table: pd.DataFrame, whole_sets: WholeSets, max_rules: int) -> None:
        self._data, self._whole_sets, self._max_rules = data, whole_sets, max_rules
        self._named = {
            name: membership(table[name], data.attributes) & data.available for name in ATTRIBUTE_SETS if name in table
        }

    def _with_also(self, rules: list[RawRule], ours: Bits, rows: Rows) -> _Fit:
        """A reason that holds for any attribute, such as being asked about, is learned from all of them at once."""
        human, also = self._data.said[rows], []
        for name, named in self._named.items():
            gains = scores(human, (ours | named)[rows]) - scores(human, ours[rows])
            if is_sure_gain(gains, self._data.groups[rows], _ERRORS_FOR_ALSO):
                ours = ours | named
                also.append(name)
        return _Fit(rules, tuple(also), ours, {}, ours)

    def _with_lists(self, fit: _Fit, rows: Rows) -> _Fit:
        most = max(1, self._max_rules // _SHORTER)
        lists, said = grow_additions(self._data, rows, fit.base, most, afresh=not fit.rules)
        return fit._replace(lists=lists, said=said)

    def fits(self, rows: Rows, shapes: Sequence[Shape]) -> Iterator[_Fit]:
        """Rules of each shape, learned from `rows`."""
        rules = self._whole_sets.grow(rows, self._max_rules)
        whole = self._with_also(rules, self._whole_sets.said_by(rules), rows)
        for shape in shapes:
            if shape == "whole sets":
                yield whole
            elif shape == "both":
                yield self._with_lists(whole, rows)
            else:
                base = np.zeros_like(whole.base)
                for name in whole.also:
                    base |= self._named[name]
                yield self._with_lists(_Fit([], whole.also, base, {}, base), rows)

    def best_shape(self, seed: int) -> Shape:
        """The one list is the easiest to read, so another shape has to beat it by a margin."""
        data = self._data
        groups = data.groups
        folds = np.random.default_rng(seed).permutation(groups.max() + 1)[groups] % _FOLDS
        earned = np.zeros((len(_SHAPES), len(groups)), dtype=np.float32)
        for fold in range(_FOLDS):
            held_out = folds == fold
            for place, fit in enumerate(self.fits(np.flatnonzero(~held_out), _SHAPES)):
                earned[place, held_out] = scores(data.said[held_out], fit.said[held_out])
            if np.count_nonzero(folds <= fold) >= _ENOUGH_HELD_OUT:
                break
        best = int(earned.sum(axis=1).round(2).argmax())
        return _SHAPES[best if is_sure_gain(earned[best] - earned[0], groups, _ERRORS_FOR_SHAPE) else 0]

    def written(self, fit: _Fit) -> Content:
        data = self._data
        additions = written_additions(data, fit.lists, fit.base)
        if not fit.rules:
            return Content((AttributeRule(say=(), also=fit.also),), additions)
        return Content(self._whole_sets.written(fit.rules, (fit.said == data.said).all(axis=1), fit.also), additions)


def _is_wide(data: Descriptions) -> bool:
    """Whether people say so many different sets that a few of them don't cover the rest."""
    counts = np.sort(np.unique(data.said, axis=0, return_counts=True)[1])
    return len(counts) > _FEW_SETS and bool(counts[-_FEW_SETS:].sum() < _NEARLY_ALL * len(data.said))


def learn_content(
    domain: Domain,
    examples: Sequence[Example],
    table: pd.DataFrame,
    *,
    max_rules: int,
    seed: int,
    if_needed: bool = True,
) -> Content:
    data = Descriptions.of(domain, examples, table)
    whole_sets = WholeSets(data, seed=seed, if_needed=if_needed, if_usual=USUAL in table)
    learner = _Learner(data, table, whole_sets, max_rules)
    shape = learner.best_shape(seed) if _is_wide(data) else "whole sets"
    return learner.written(next(learner.fits(np.arange(len(examples)), [shape])))
