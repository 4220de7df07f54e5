"""In a negotiation, the phrases by which the partner tells us of their own items."""

from dataclasses import replace

from nlg_refexp.discourse.entities import lot_size
from nlg_refexp.discourse.entity import Entity
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.reader import Reading
from nlg_refexp.meaning.phrase import OwnedBy
from nlg_refexp.meaning.values import Item, Money
from nlg_refexp.resolution.inventory import Inventory
from nlg_refexp.resolution.outcomes import Finding, Outcome
from nlg_refexp.resolution.referents import Finder

_THEIRS = OwnedBy("speaker")


def _as_known(entity: Entity) -> Outcome:
    return Outcome("resolved", (entity,))


class Presenting:
    """Each method is for a phrase that the catalogue and the items known so far can't account for."""

    def __init__(self, state: DiscourseState, reading: Reading, finder: Finder, inventory: Inventory) -> None:
        self._state, self._reading, self._finder, self._inventory = state, reading, finder, inventory

    def _own(self, found: Expression, values: Item) -> Entity | None:
        """The one item of theirs that it could be, or else a new one."""
        alike = self._inventory.compatible(values)
        if len(alike) == 1 and found.phrase.determiner != "another":
            self._inventory.revise(alike[0], values)
            return alike[0]
        return self._inventory.add(values, is_singular=not found.phrase.plural)

    def presented(self, found: Expression) -> Outcome:
        """Read "I have a blue sofa" and "a blue one for 250". We may have such a thing too, but this one is theirs."""
        values = self._inventory.described(found)
        outcome = self._finder.find(found)
        is_recalled = outcome.best and outcome.best[0].is_in(self._finder.attention.heard_of)
        if values is None or OwnedBy("listener") in found.phrase.constraints:
            return outcome
        if found.is_verbless and _THEIRS not in found.phrase.constraints and not is_recalled:
            outcome = self._finder.find(
                replace(found, phrase=replace(found.phrase, constraints=(*found.phrase.constraints, _THEIRS)))
            )
        is_another = found.phrase.determiner == "another" and is_recalled
        if outcome.status != "unmatched" and not is_another and not outcome.is_too_many:
            return outcome
        entity = self._own(found, values) if not outcome.unread or found.limits else None
        return _as_known(entity) if entity else outcome

    def definite(self, found: Expression, outcome: Outcome) -> Outcome:
        """Read "my sofa is green" and "the lamp for $50", which may tell us more than we knew."""
        inventory = self._inventory
        values, stated = inventory.described(found), inventory.values_in(found.stated) or {}
        if values is None or outcome.unread or outcome.is_too_many:
            return outcome
        if _THEIRS in found.phrase.constraints and self._is_new(found, outcome, values, stated):
            entity = self._own(found, values | stated)
            return _as_known(entity) if entity else outcome
        if (
            outcome.status == "unmatched"
            and not found.phrase.is_bare
            and len(alike := inventory.compatible(values)) == 1
        ):
            inventory.revise(alike[0], values)
            outcome = _as_known(alike[0])
        if outcome.status == "resolved" and len(outcome.best) == 1 and not found.is_listed:
            self._take_predicate(outcome.best[0], stated)
        return outcome

    def _is_new(self, found: Expression, outcome: Outcome, values: Item, stated: Item) -> bool:
        """Whether "my ..." is none of the items that they have told us of, and so no correction of one."""
        domain, best = self._state.domain, outcome.best
        if outcome.status == "unmatched":
            return bool(stated) or (found.phrase.head != "none" and not self._inventory.compatible(values))
        if not stated or self._reading.corrects or any(entity.id in self._state.entities.items for entity in best):
            return False
        lasting = {name: value for name, value in (values | stated).items() if domain.attributes[name].role != "money"}
        return not self._inventory.compatible(lasting)

    def _take_predicate(self, entity: Entity, stated: Item) -> None:
        """The total for a lot is no new price, and nothing changes its kind."""
        roles = self._state.domain.by_role
        price, pieces = entity.values.get(roles.get("money", "")), lot_size(self._state.domain, entity.values)
        total = replace(price, amount=price.amount * pieces) if isinstance(price, Money) else None
        news = {name: value for name, value in stated.items() if value != total and name != roles.get("head")}
        if self._inventory.is_theirs(entity):
            self._inventory.revise(entity, news)

    def continued(self, found: Expression, latest: Finding | None) -> Finding | None:
        """Read values that go on with the item just named: "my sofa is green, 300", or "250" after "How much?"."""
        in_hand = self._finder.attention.group(self._finder.attention.in_hand)
        values = self._inventory.values_in(found.limits)
        if found.text or not values or self._reading.is_question or len(in_hand) != 1:
            return None
        entity = in_hand[0]
        is_news = all(name not in entity.values for name in values) or self._reading.corrects
        if not is_news or not self._inventory.is_theirs(entity):
            return None
        self._inventory.revise(entity, values)
        if latest and latest.outcome.best == (entity,):
            latest.expression.stated += found.limits
            return latest
        implicit = Expression(found.start, found.start, "", stated=found.limits)
        implicit.phrase.head, implicit.phrase.determiner = "none", "pronoun"
        return Finding(implicit, _as_known(entity))
