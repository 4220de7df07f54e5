"""Learning what descriptions say.

A rule's action is a recipe: attributes to say, then others to add only if they rule out a distractor. One
recipe fits many situations, so few rules are needed and they carry over to scenes never seen.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from nlg_refexp.discourse.sets import EntitySet
from nlg_refexp.generation.selection.classic import incremental
from nlg_refexp.learning.binarizing import binarize
from nlg_refexp.learning.examples import Example, learnable
from nlg_refexp.learning.rule_list import summarize
from nlg_refexp.learning.rule_tree import grow_rules, soft_labels
from nlg_refexp.learning.similarity import dice
from nlg_refexp.schema.domain import Domain
from nlg_refexp.schema.model import AttributeRule

_FIXED_SETS, _COMPLETED_SETS, _SETS_VARIED = 48, 24, 12  # of the commonest
_DICE_WEIGHT = 1.0  # beside 1 for an exact match
_GENERALITY = 0.02  # the edge given to a recipe that responds to distractors
_RARE = 0.02
_ENOUGH_DIALOGUES = 10  # to estimate a standard error from


class Recipe(NamedTuple):
    say: frozenset[str]
    if_needed: tuple[str, ...] = ()


def preference_order(domain: Domain, examples: Sequence[Example]) -> tuple[str, ...]:
    """The attributes that people say, the commonest first. Location nearly always distinguishes, so it comes last."""
    said = Counter(attribute for example in examples for attribute in example.says)
    names = [name for name in learnable(domain) if said[name] > _RARE * len(examples)]
    return tuple(sorted(names, key=lambda name: (domain.attributes[name].role == "position", -said[name])))


def _recipes(domain: Domain, sets: Sequence[frozenset[str]], order: tuple[str, ...]) -> list[Recipe]:
    def completed(starts: Iterable[frozenset[str]], orders: Iterable[tuple[str, ...]]) -> list[Recipe]:
        return [Recipe(says, tuple(n for n in own if n not in says)) for says, own in product(starts, orders)]

    # Some speakers go by where a thing is, and some never do.
    places = tuple(name for name in order if domain.attributes[name].role == "position")
    looks = tuple(name for name in order if name not in places)
    recipes = [
        *completed(sets[:_FIXED_SETS], [()]),
        *completed(sets[:_SETS_VARIED], [(name,) for name in order]),
        *completed([*(frozenset(order[:size]) for size in (1, 2) if order), *sets[:_COMPLETED_SETS]], [order]),
        *completed(sets[:_SETS_VARIED], [places, looks, places + looks]),
    ]
    return list(dict.fromkeys(recipes))


def _contrast(example: Example, domain: Domain) -> frozenset[frozenset[str]]:
    """For each kind of distractor, the attributes that fail to rule it out. A recipe's result depends on no more."""
    kinds = {frozenset[str](): example.distractors}
    for name, sharing in example.sharing.items():
        parts = [(shared | {name}, members & sharing) for shared, members in kinds.items()]
        parts += [(shared, members - sharing) for shared, members in kinds.items()]
        kinds = {shared: members for shared, members in parts if members}
    return frozenset(shared for shared in kinds if shared >= domain.unscored.intersection(example.sharing))


def _results(recipes: Sequence[Recipe], contrast: frozenset[frozenset[str]], domain: Domain) -> list[frozenset[str]]:
    sharing = {name: EntitySet.at(i for i, shared in enumerate(contrast) if name in shared) for name in domain.sayable}
    everyone = EntitySet.at(range(len(contrast)))
    return [incremental(say, if_needed, everyone, sharing.__getitem__) for say, if_needed in recipes]


def _score(human: frozenset[str], ours: frozenset[str]) -> float:
    exact = 1.0 if human == ours else 0.0
    return exact + _DICE_WEIGHT * dice(human, ours)


def _edge(recipe: Recipe) -> float:
    return _GENERALITY if len(recipe.if_needed) > 1 else 0.0


def _outcomes(
    domain: Domain, examples: Sequence[Example], recipes: Sequence[Recipe], sets: Sequence[frozenset[str]]
) -> tuple[NDArray[np.int64], dict[frozenset[str], int]]:
    """What each recipe says in each example, as the number of a set; and those numbers, which start with `sets`."""
    numbers = {says: number for number, says in enumerate(sets)}
    contrasts = [_contrast(example, domain) for example in examples]
    results_in = {
        contrast: [numbers.setdefault(says, len(numbers)) for says in _results(recipes, contrast, domain)]
        for contrast in dict.fromkeys(contrasts)
    }
    return np.array([results_in[contrast] for contrast in contrasts]), numbers


def learn_recipes(
    domain: Domain,
    examples: Sequence[Example],
    table: pd.DataFrame,
    *,
    max_rules: int,
    seed: int,
    if_needed: bool = True,
) -> tuple[AttributeRule, ...]:
    said = [example.says.intersection(learnable(domain)) for example in examples]
    tally = Counter(said)
    sets = sorted(tally, key=lambda says: (-tally[says], sorted(says)))
    recipes = _recipes(domain, sets, preference_order(domain, examples) if if_needed else ())

    results, numbers = _outcomes(domain, examples, recipes, sets)
    y = np.array([numbers[says] for says in said])
    score = np.array([[_score(human, ours) for ours in numbers] for human in sets], dtype=np.float32)

    scenes = pd.factorize(np.array([example.scene or str(example.key) for example in examples]))[0]
    repeated_scenes = scenes.max() + 1 < len(examples)
    columns, bits = binarize(table, distinct=not repeated_scenes)
    labels, cost = soft_labels(bits, y, seed)
    payoff = np.take_along_axis(labels @ score, results, axis=1)
    payoff += np.array([_edge(recipe) for recipe in recipes], dtype=np.float32)
    names = [column.feature for column in columns] if repeated_scenes else None
    dialogues = pd.factorize(np.array([example.dialogue for example in examples]))[0]
    if dialogues.max() + 1 < _ENOUGH_DIALOGUES:
        dialogues = None
    raw = grow_rules(bits, payoff, cost=cost, max_rules=max_rules, dialogues=dialogues, scenes=scenes, features=names)
    return tuple(
        AttributeRule(
            say=domain.in_order(recipes[rule.action].say),
            if_needed=recipes[rule.action].if_needed,
            **rule.as_fields(),
        )
        for rule in summarize(raw, columns, bits, lambda action: results[:, action] == y)
    )
