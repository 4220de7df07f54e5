"""Saying once what neighbours in a list share."""

from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.wording import nouns, values
from nlg_refexp.generation.planning.named import DETAIL_ROLES
from nlg_refexp.generation.planning.plan import Plan
from nlg_refexp.meaning.constraints import AnyOf, Is, any_of, attributes_of
from nlg_refexp.meaning.phrase import Extreme, Restriction
from nlg_refexp.meaning.values import Money
from nlg_refexp.schema.domain import Domain

_LEAST_SHARED = 2  # details that items with no name must share, for repeating them to be tiresome


def _details(domain: Domain, plan: Plan) -> list[Restriction]:
    """All that it states but its noun, for which "one" may stand."""
    head = domain.by_role.get("head")
    return [each for each in plan.phrase.constraints if not (isinstance(each, Is) and each.attribute == head)]


def _is_plain(plan: Plan) -> bool:
    phrase = plan.phrase
    return not (plan.rivals or phrase.spelled_out or phrase.in_lots or phrase.part)


def _is_plain_news(plan: Plan) -> bool:
    return plan.phrase.determiner == "a" and _is_plain(plan)


def _may_vary(domain: Domain, plan: Plan, name: str) -> bool:
    """A grouping is no shorter than "a red sofa and a blue one", unless a name or several details would be repeated."""
    attribute = domain.attributes[name]
    if plan.phrase.head == "name":
        return attribute.role in DETAIL_ROLES
    is_adjective = attribute.role == "modifier" and not attribute.after
    return attribute.role in DETAIL_ROLES and not is_adjective and len(_details(domain, plan)) > _LEAST_SHARED


def _reads_as_option(domain: Domain, detail: Is | AnyOf) -> bool:
    return isinstance(detail, AnyOf) or values.reads_as_option(domain.attributes[detail.attribute], detail.value)


def _sole_difference(domain: Domain, first: Plan, second: Plan) -> tuple[Is | AnyOf, Is] | None:
    """What each says of the one attribute that they differ in, if the two are versions of one thing."""
    ours, theirs = _details(domain, first), _details(domain, second)
    are_alike = first.phrase.kind == second.phrase.kind and len(ours) == len(theirs)
    if not (are_alike and _is_plain_news(first) and _is_plain_news(second)):
        return None
    match [pair for pair in zip(ours, theirs, strict=True) if pair[0] != pair[1]]:
        case [((Is() | AnyOf()) as one, Is(name) as other)] if attributes_of(one) == (name,):
            if _may_vary(domain, first, name) and _reads_as_option(domain, one) and _reads_as_option(domain, other):
                return one, other
    return None


def _with_noun(domain: Domain, plan: Plan) -> Plan:
    """Once its time has moved behind it, "a 5:00 one" would be "a one"."""
    phrase, head = plan.phrase, domain.by_role.get("head", "")
    if phrase.head != "one" or phrase.kind is None:
        return plan
    phrase = replace(phrase, head="noun", constraints=(Is(head, phrase.kind), *phrase.constraints))
    return replace(plan, phrase=phrase, says=domain.in_order({*plan.says, head}))


def _runs(domain: Domain, plans: list[Plan]) -> list[Plan]:
    """Each run of plans that differ in one attribute, as one plan."""
    merged: list[Plan] = []
    start = 0
    while start < len(plans):
        first, options, items = plans[start], [], list(plans[start].items)
        varying: Is | AnyOf | None = None
        start += 1
        while start < len(plans) and (pair := _sole_difference(domain, first, plans[start])):
            if varying is not None and pair[0] != varying:
                break
            varying = pair[0]
            options.append(pair[1])
            items += plans[start].items
            start += 1
        if varying is not None:
            choice = any_of([varying, *options])
            constraints = tuple(choice if each == varying else each for each in first.phrase.constraints)
            first = replace(first, items=tuple(items), phrase=replace(first.phrase, constraints=constraints))
            first = _with_noun(domain, first)
        merged.append(first)
    return merged


def grouped(domain: Domain, plans: list[Plan]) -> list[Plan]:
    """New items that are versions of one thing, as one phrase: "the Plain Tee in small, medium or large".

    Two runs merge only if they offer the same choices, so that every combination said is an item.
    """
    while len(merged := _runs(domain, plans)) < len(plans):
        plans = merged
    return plans


def _but_for_money(domain: Domain, plan: Plan) -> tuple[object, ...]:
    details = _details(domain, plan)
    return plan.phrase.kind, *(d for d in details if not (isinstance(d, Is) and isinstance(d.value, Money)))


def _with_detail(state: DiscourseState, plan: Plan, name: str) -> Plan:
    item = state.entities[plan.items[0]].values
    if name not in item:
        return plan
    phrase = replace(plan.phrase, constraints=(*plan.phrase.constraints, Is(name, item[name])))
    plan = replace(plan, phrase=phrase, says=state.domain.in_order({*plan.says, name}), added=(*plan.added, name))
    return _with_noun(state.domain, plan) if state.domain.attributes[name].after else plan


def with_differences(state: DiscourseState, plans: list[Plan], barred: frozenset[str]) -> list[Plan]:
    """New items that would be worded alike but for their prices also get the detail that they differ in."""
    domain, plans = state.domain, list(plans)
    alike = defaultdict(list)
    for place, plan in enumerate(plans):
        if _is_plain_news(plan):
            alike[_but_for_money(domain, plan)].append(place)
    for places in (places for places in alike.values() if len(places) > 1):
        items = [state.entities[plans[place].items[0]].values for place in places]
        details = [name for name in domain.sayable if domain.attributes[name].role in DETAIL_ROLES]
        kinds = {name: len({item.get(name) for item in items}) for name in details if name not in barred}
        if (best := max(kinds, key=kinds.__getitem__, default=None)) and kinds[best] > 1:
            for place in places:
                plans[place] = _with_detail(state, plans[place], best)
    return plans


def _name(domain: Domain, plan: Plan) -> Is | None:
    name = domain.by_role.get("name")
    return next((each for each in plan.phrase.constraints if isinstance(each, Is) and each.attribute == name), None)


def _without_name(state: DiscourseState, plan: Plan) -> Plan:
    domain = state.domain
    nouns_said = (domain.by_role["name"], domain.by_role.get("head"))
    kept = tuple(
        each for each in plan.phrase.constraints if not (isinstance(each, Is) and each.attribute in nouns_said)
    )
    roles = {domain.attributes[each.attribute].role for each in kept if isinstance(each, Is)}
    is_set_apart = isinstance(plan.phrase.pick, Extreme) or (plan.phrase.determiner == "the" and "money" in roles)
    if roles.isdisjoint(DETAIL_ROLES) and not is_set_apart:
        return plan
    item = state.entities[plan.items[0]].values
    if not nouns.name_takes_article(domain, nouns.name_of(domain, item) or "", nouns.noun_of(domain, item)):
        return plan  # Dr. Lee is not "the Friday one"
    is_plural = nouns.is_plural(domain, item, by_name=True)
    phrase = replace(plan.phrase, constraints=kept, head="one", determiner="the", plural=is_plural)
    return replace(plan, phrase=phrase, says=tuple(name for name in plan.says if name not in nouns_said))


def with_names_said_once(state: DiscourseState, plans: list[Plan], *, is_choice: bool) -> list[Plan]:
    """As in "the small Clay Pot for $9 and the large one for $15". Known items are shortened only in a choice."""
    domain, shortened = state.domain, plans[:1]
    for before, plan in pairwise(plans):
        name = _name(domain, plan)
        is_same = name is not None and name == _name(domain, before) and plan.phrase.kind == before.phrase.kind
        may_shorten = _is_plain(plan) if is_choice else _is_plain_news(plan)
        shortened.append(_without_name(state, plan) if is_same and may_shorten else plan)
    return shortened
