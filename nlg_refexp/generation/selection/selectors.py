"""Selectors by name."""

from collections.abc import Sequence

from nlg_refexp.errors import RefexpError, unknown
from nlg_refexp.generation.features import Referent
from nlg_refexp.generation.selection import classic
from nlg_refexp.generation.selection.choice import Choice
from nlg_refexp.generation.selection.classic import Algorithm
from nlg_refexp.generation.selection.rules import RuleSelector
from nlg_refexp.schema.dialogue import REDUCED_FORMS
from nlg_refexp.schema.domain import Domain


class AlgorithmSelector:
    """An algorithm chooses the attributes, and the default rules the form."""

    def __init__(self, domain: Domain, name: str, algorithm: Algorithm) -> None:
        self._forms = RuleSelector(domain)
        self._name = name
        self._algorithm = algorithm

    def choose(self, referent: Referent, *, pronouns: bool = True) -> Choice:
        form = self._forms.choose(referent, pronouns=pronouns).form
        return Choice(frozenset() if form in REDUCED_FORMS else self._algorithm(referent), form, (self._name,))


def _running_majority(referent: Referent) -> frozenset[str]:
    """With no training data, the attributes said in most of this dialogue's descriptions so far."""
    habits = referent.state.habits.values()
    half = sum(habit.descriptions for habit in habits) / 2
    return frozenset(a for a in referent.state.domain.sayable if sum(h.said.get(a, 0) for h in habits) > half)


def named_selector(name: str, domain: Domain, order: Sequence[str] | None = None) -> AlgorithmSelector:
    """`order` is the Incremental Algorithm's order of preference."""
    if order and name != "incremental":
        raise RefexpError("only the incremental selector takes an order")
    preferred = [a for a in map(domain.attribute_name, order or ()) if a in domain.sayable]
    algorithms: dict[str, Algorithm] = {
        "incremental": classic.incremental_algorithm(preferred),
        "full-brevity": classic.full_brevity,
        "greedy": classic.greedy,
        "repeat-last": classic.repeat_last,
        "majority": _running_majority,
    }
    if name not in algorithms:
        raise unknown("selector", name, algorithms)
    return AlgorithmSelector(domain, name, algorithms[name])
