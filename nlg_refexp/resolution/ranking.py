"""The resolver's core, for catalogue items and documents alike: hard filters, then weighted preferences.

A candidate that passes the filters is a sparse mapping of evidence to numbers. Evidence is named
`group:detail`, where the group is the preference that an ablation removes.
"""

from collections.abc import Collection, Mapping
from math import exp
from operator import itemgetter
from typing import Literal, NamedTuple, TypeVar

T = TypeVar("T")

Evidence = Mapping[str, float]
Weights = Mapping[str, float]
GrammaticalNumber = Literal["singular", "plural"]
Gender = Literal["masculine", "feminine", "nonpersonal"]

PERSONAL: frozenset[Gender] = frozenset({"masculine", "feminine"})
NONPERSONAL: frozenset[Gender] = frozenset({"nonpersonal"})
ANY_GENDER = PERSONAL | NONPERSONAL


class Traits(NamedTuple):
    """What a pronoun and its antecedent must share. An unknown number or person agrees with any."""

    number: GrammaticalNumber | None = None
    person: int | None = 3
    genders: frozenset[Gender] = ANY_GENDER  # all that are still possible


def agrees(anaphor: Traits, candidate: Traits) -> bool:
    """
    >>> agrees(Traits("singular", genders=NONPERSONAL), Traits("singular"))
    True
    >>> agrees(Traits("singular"), Traits("plural"))
    False
    """
    number, person, genders = anaphor
    other_number, other_person, other_genders = candidate
    return (
        (number == other_number or number is None or other_number is None)
        and (person == other_person or person is None or other_person is None)
        and not genders.isdisjoint(other_genders)
    )


def binding_allows(candidate: T, clause_mates: Collection[T], *, reflexive: bool = False) -> bool:
    """A reflexive means another argument of its own verb, if there is one. A plain pronoun never does.

    >>> binding_allows("John", ["John"], reflexive=True), binding_allows("John", ["John"])
    (True, False)
    """
    return not clause_mates or (candidate in clause_mates) == reflexive


def score(evidence: Evidence, weights: Weights) -> float:
    """Evidence that has no weight counts for nothing."""
    total = 0.0
    for name, value in evidence.items():
        if name in weights:
            total += weights[name] * value
    return total


def rank(candidates: Mapping[T, Evidence], weights: Weights) -> list[tuple[T, float]]:
    """Each candidate with its probability, the best first. Ties keep the order given.

    >>> rank({"rug": {}, "lamp": {}, "sofa": {"role:subject": 1}}, {"role:subject": 0.6931471805599453})
    [('sofa', 0.5), ('rug', 0.25), ('lamp', 0.25)]
    """
    if not candidates:
        return []
    scored = [(candidate, score(evidence, weights)) for candidate, evidence in candidates.items()]
    scored.sort(key=itemgetter(1), reverse=True)
    best = scored[0][1]
    odds = [exp(value - best) for _, value in scored]
    total = sum(odds)
    return [(candidate, share / total) for (candidate, _), share in zip(scored, odds, strict=True)]


def group_of(name: str) -> str:
    return name.partition(":")[0]


def without_groups(evidence: Evidence, groups: Collection[str]) -> dict[str, float]:
    """Evidence, or weights, with some preferences taken out."""
    return {name: value for name, value in evidence.items() if group_of(name) not in groups}
