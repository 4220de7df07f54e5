"""Learning one list of rules for all that a description says.

A rule's action is a recipe: attributes to say, others to say if the speaker usually does, and others to add only if
they rule out a distractor. One recipe fits many situations, so few rules are needed and they carry over to new scenes.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import compress, product
from typing import NamedTuple

import numpy as np

from nlg_refexp.discourse.sets import EntitySet
from nlg_refexp.generation.features.speaker_history import USUAL
from nlg_refexp.generation.selection.classic import incremental
from nlg_refexp.learning.binarizing import Bits
from nlg_refexp.learning.descriptions import Descriptions, Rows, membership, score_of
from nlg_refexp.learning.examples import Example, learnable
from nlg_refexp.learning.rule_list import RawRule, actions_of, summarize
from nlg_refexp.learning.rule_tree import Matrix, forest_opinion, grow_rules, own_weight, rule_cost
from nlg_refexp.schema.domain import Domain
from nlg_refexp.schema.model import AttributeRule

_FIXED_SETS, _COMPLETED_SETS, _SETS_VARIED = 48, 24, 12  # of the commonest
_SETS_TOLD_APART = 96  # by the forest, which takes any other for the nearest of these
_GENERALITY = 0.02  # the edge given to a recipe that responds to distractors
_RARE = 0.02


class Recipe(NamedTuple):
    say: frozenset[str]
    if_needed: tuple[str, ...] = ()
    if_usual: frozenset[str] = frozenset()


def preference_order(domain: Domain, examples: Sequence[Example]) -> tuple[str, ...]:
    """The attributes that people say, the commonest first. Location nearly always distinguishes, so it comes last."""
    said = Counter(attribute for example in examples for attribute in example.says)
    names = [name for name in learnable(domain) if said[name] > _RARE * len(examples)]
    return tuple(sorted(names, key=lambda name: (domain.attributes[name].role == "position", -said[name])))


def _recipes(
    domain: Domain, sets: Sequence[frozenset[str]], order: tuple[str, ...], *, follows_habits: bool
) -> list[Recipe]:
    def completed(starts: Iterable[frozenset[str]], orders: Iterable[tuple[str, ...]]) -> list[Recipe]:
        return [Recipe(says, tuple(n for n in own if n not in says)) for says, own in product(starts, orders)]

    # Some speakers go by where a thing is, and some never do.
    places = tuple(name for name in order if domain.attributes[name].role == "position")
    looks = tuple(name for name in order if name not in places)
    leading = [frozenset(order[:size]) for size in (1, 2) if order]
    recipes = [
        *completed(sets[:_FIXED_SETS], [()]),
        *completed(sets[:_SETS_VARIED], [(name,) for name in order]),
        *completed([*leading, *sets[:_COMPLETED_SETS]], [order]),
        *completed(sets[:_SETS_VARIED], [places, looks, places + looks]),
    ]
    if follows_habits:
        for recipe, habits in product(completed(leading, [order]), [places, places + order[:2]]):
            recipes.append(recipe._replace(if_usual=frozenset(habits) - recipe.say))
    return list(dict.fromkeys(recipes))


class _Circumstances(NamedTuple):
    """All that a recipe's result depends on."""

    contrast: frozenset[frozenset[str]]
    usual: frozenset[str]


def _contrast(example: Example, domain: Domain) -> frozenset[frozenset[str]]:
    """For each kind of distractor, the attributes that fail to rule it out."""
    kinds = {frozenset[str](): example.distractors}
    for name, sharing in example.sharing.items():
        parts = [(shared | {name}, members & sharing) for shared, members in kinds.items()]
        parts += [(shared, members - sharing) for shared, members in kinds.items()]
        kinds = {shared: members for shared, members in parts if members}
    return frozenset(shared for shared in kinds if shared >= domain.unscored.intersection(example.sharing))


def _results(recipes: Sequence[Recipe], case: _Circumstances, domain: Domain) -> list[frozenset[str]]:
    contrast, usual = case
    sharing = {name: EntitySet.at(i for i, shared in enumerate(contrast) if name in shared) for name in domain.sayable}
    everyone = EntitySet.at(range(len(contrast)))
    return [incremental(r.say | (r.if_usual & usual), r.if_needed, everyone, sharing.__getitem__) for r in recipes]


def _edge(recipe: Recipe) -> float:
    return _GENERALITY if len(recipe.if_needed) > 1 else 0.0


def _outcomes(data: Descriptions, recipes: Sequence[Recipe]) -> tuple[Rows, Bits]:
    """What each recipe says in each description, as the number of a set; and those sets."""
    numbers: dict[frozenset[str], int] = {}
    by_habit = frozenset(name for recipe in recipes for name in recipe.if_usual)
    cases = [
        _Circumstances(_contrast(e, data.domain), by_habit.intersection(e.values.get(USUAL, ()))) for e in data.examples
    ]
    places = {case: place for place, case in enumerate(dict.fromkeys(cases))}
    results = [
        [numbers.setdefault(says, len(numbers)) for says in _results(recipes, case, data.domain)] for case in places
    ]
    return np.array(results)[[places[case] for case in cases]], membership(numbers, data.attributes)


def _all_scores(human: Bits, ours: Bits) -> Matrix:
    """Each of the human sets against each of ours."""
    shared = human.astype(np.float32) @ ours.T.astype(np.float32)
    return score_of(shared, np.add.outer(human.sum(axis=1), ours.sum(axis=1)).astype(np.float32))


def _needing_a_value(data: Descriptions) -> Bits:
    """For each attribute, whether some items lack it and people then leave it out.

    They may not: a bald man's beard is described by the attribute for hair color, though he has no value for it.
    """
    present, absent = data.available.sum(axis=0), (~data.available).sum(axis=0)
    rate_with = (data.said & data.available).sum(axis=0) / np.maximum(present, 1)
    rate_without = (data.said & ~data.available).sum(axis=0) / np.maximum(absent, 1)
    needs: Bits = (absent > 0) & (rate_without <= rate_with / 2)
    return needs


class WholeSets:
    """What each recipe would earn in each description, and the rules that follow from any part of that."""

    def __init__(self, data: Descriptions, *, seed: int, if_needed: bool, if_usual: bool) -> None:
        self._data = data
        tally = Counter(example.says.intersection(data.attributes) for example in data.examples)
        sets = sorted(tally, key=lambda says: (-tally[says], sorted(says)))
        order = preference_order(data.domain, data.examples) if if_needed else ()
        self._recipes = _recipes(data.domain, sets, order, follows_habits=if_usual)
        self._if_known = _needing_a_value(data)
        self._possible = data.available | ~self._if_known
        self._results, self._sets = _outcomes(data, self._recipes)
        self._payoff = self._expected_scores(membership(sets[:_SETS_TOLD_APART], data.attributes), seed)
        self._payoff += np.array([_edge(recipe) for recipe in self._recipes], dtype=np.float32)

    def _expected_scores(self, common: Bits, seed: int) -> Matrix:
        """Against what was said, and against what a forest thinks might have been."""
        data, own = self._data, own_weight(len(self._data.said))
        opinion = forest_opinion(data.bits, _all_scores(data.said, common).argmax(axis=1), len(common), seed)
        payoff = np.empty(self._results.shape, dtype=np.float32)
        patterns, pattern_of = np.unique(self._possible, axis=0, return_inverse=True)
        for number, available in enumerate(patterns):
            rows = np.flatnonzero(pattern_of.ravel() == number)
            used = np.flatnonzero(np.bincount(self._results[rows].ravel()))
            ours = self._sets[used] & available
            expected = own * _all_scores(data.said[rows], ours) + (1 - own) * opinion[rows] @ _all_scores(common, ours)
            payoff[rows] = np.take_along_axis(expected, np.searchsorted(used, self._results[rows]), axis=1)
        return payoff

    def grow(self, rows: Rows, max_rules: int) -> list[RawRule]:
        data = self._data
        return grow_rules(
            data.bits[rows],
            self._payoff[rows],
            cost=rule_cost(len(data.said)),
            max_rules=max_rules,
            clarity=data.clarity,
            dialogues=data.dialogues_of(rows),
            scenes=None if data.scenes is None else data.scenes[rows],
            features=[column.feature for column in data.columns],
        )

    def said_by(self, rules: list[RawRule]) -> Bits:
        """In every description, whether or not the rules were grown on it."""
        actions = actions_of(rules, self._data.bits)
        said: Bits = self._sets[self._results[np.arange(len(actions)), actions]] & self._possible
        return said

    def written(self, rules: list[RawRule], is_right: Bits, also: tuple[str, ...]) -> tuple[AttributeRule, ...]:
        data, recipes = self._data, self._recipes
        if_known = frozenset(compress(data.attributes, self._if_known))
        return tuple(
            AttributeRule(
                say=data.domain.in_order(recipes[rule.action].say - if_known),
                if_known=data.domain.in_order(recipes[rule.action].say & if_known),
                if_usual=data.domain.in_order(recipes[rule.action].if_usual),
                if_needed=recipes[rule.action].if_needed,
                also=also,
                **rule.as_fields(),
            )
            for rule in summarize(rules, data.columns, data.bits, lambda _: is_right)
        )
