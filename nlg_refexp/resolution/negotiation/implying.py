"""The constraint changes that a proposal implies, though no words state them."""

from collections.abc import Sequence
from itertools import combinations

from nlg_refexp.discourse.entity import Entity, set_of
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.meaning.values import Money
from nlg_refexp.schema.dialogue import Presence


def _changes_the_match(name: str, proposed: Sequence[Entity], state: DiscourseState) -> bool:
    """Whether the items share a value across two kinds of thing, or mix two values in one kind."""
    head = state.domain.by_role.get("head", "")
    for one, other in combinations([each for each in proposed if name in each.values], 2):
        is_same_kind, is_alike = (one.values.get(each) == other.values.get(each) for each in (head, name))
        if is_alike != is_same_kind:
            return True
    return False


def _goes_by_price(name: str, proposed: Sequence[Entity], state: DiscourseState) -> bool:
    """Whether one item is picked that costs less than all its rivals. After the first choice, that is no news."""
    if len(proposed) != 1 or state.agreement.committed:
        return False
    if not isinstance(price := proposed[0].values.get(name), Money):
        return False
    rivals = state.agreement[state.goal_of(proposed[0])].offered - set_of(proposed)
    prices = [each.values.get(name) for each in state.entities.members(rivals)]
    return bool(prices) and all(isinstance(each, Money) and each.amount > price.amount for each in prices)


def implied_constraints(proposed: Sequence[Entity], state: DiscourseState) -> dict[str, Presence]:
    """A domain's constraints are named for their attributes: `color-match`, `price-evaluator`."""
    if not proposed:
        return {}
    agreement = state.agreement
    has_choice = any(agreement[state.goal_served((each,))].offered - set_of(proposed) for each in proposed)
    if set_of(proposed) <= agreement.backed | agreement.committed or not (has_choice or len(proposed) > 1):
        return {}  # nothing is being chosen
    for suffix, is_implied in (("-match", _changes_the_match), ("-evaluator", _goes_by_price)):
        for constraint in state.domain.constraints:
            if constraint.endswith(suffix) and is_implied(constraint.removesuffix(suffix), proposed, state):
                return {constraint: "implicit"}
    return {}
