"""The classic algorithms, as selectors that need no training. Each leaves the form to the default rules."""

from collections.abc import Callable, Sequence
from itertools import combinations, islice

from nlg_refexp.discourse.sets import EntitySet
from nlg_refexp.generation.features import Referent

Algorithm = Callable[[Referent], frozenset[str]]

_SETS_SEARCHED = 20_000  # Full Brevity is NP-hard


def incremental(
    says: frozenset[str], order: Sequence[str], distractors: EntitySet, sharing: Callable[[str], EntitySet]
) -> frozenset[str]:
    """Dale and Reiter: start from `says`, then add each attribute in turn if it rules out a distractor."""
    if not order:
        return says
    distractors = distractors.intersection(map(sharing, says))
    for attribute in order:
        if not distractors:
            break
        if (left := distractors & sharing(attribute)) != distractors:
            says, distractors = says | {attribute}, left
    return says


def _head(referent: Referent) -> frozenset[str]:
    """The noun, which every algorithm here says whether or not it rules anything out."""
    roles = referent.state.domain.by_role
    return frozenset([roles[role] for role in ("name", "head") if roles.get(role) in referent.values][:1])


def _available(referent: Referent) -> list[str]:
    return [attribute for attribute in referent.state.domain.sayable if attribute in referent.values]


def incremental_algorithm(order: Sequence[str] | None = None) -> Algorithm:
    """With the given order of preference, or else the domain's."""
    return lambda r: incremental(_head(r), order or r.state.domain.sayable, r.distractors, r.sharing)


def greedy(referent: Referent) -> frozenset[str]:
    """Dale: always add the attribute that rules out the most of the remaining distractors."""
    says, available = _head(referent), _available(referent)
    remaining = referent.rivals(says)
    while remaining and available:
        best = min(available, key=lambda attribute: len(remaining & referent.sharing(attribute)))
        if remaining & referent.sharing(best) == remaining:
            break
        says, remaining = says | {best}, remaining & referent.sharing(best)
    return says


def full_brevity(referent: Referent) -> frozenset[str]:
    """Dale: the fewest attributes that rule out all that can be ruled out."""
    head, available = _head(referent), _available(referent)
    remaining, unavoidable = referent.rivals(head), referent.rivals(available)
    useful = [attribute for attribute in available if remaining - referent.sharing(attribute)]
    by_size = (extra for size in range(len(useful) + 1) for extra in combinations(useful, size))
    for extra in islice(by_size, _SETS_SEARCHED):
        if referent.rivals([*head, *extra]) == unavoidable:
            return head.union(extra)
    return greedy(referent)


def repeat_last(referent: Referent) -> frozenset[str]:
    """Whatever was last said of this item; failing that, what this speaker last said of any."""
    last = referent.first.history.last_description
    says = last.says if last else referent.state.habits[referent.state.turns.speaker].last_says
    return _head(referent) if says is None else says.intersection(referent.state.domain.sayable)
