"""The question that narrows down which of some items is meant."""

from collections.abc import Sequence
from typing import NamedTuple

from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.wording import questions
from nlg_refexp.english.wording.questions import QUESTIONS, Filled
from nlg_refexp.generation.features import Referent
from nlg_refexp.meaning.values import Item, Value, parts_of
from nlg_refexp.schema.domain import Attribute

_MOST_DESCRIBED = 4  # items
_MOST_CHOICES = 5  # values
_EXAMPLES = 3  # of the values, where there are more
_LONGEST_CHOICE = 50  # characters
_LEFT_BY_A_BOUND = 0.4  # the share of the items that an answer such as "under $50" is taken to leave


class Wording(NamedTuple):
    """`items` fill the template's `{item}`, and `texts` its other gaps. `asks` are the possible answers."""

    template: str
    asks: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    texts: dict[str, str] | None = None
    attribute: str | None = None  # the one that it asks about, if it asks about one


class _Split(NamedTuple):
    """What asking about one attribute would achieve."""

    attribute: str
    question: Filled
    left: float  # how many candidates its answer can be expected to leave


def _by_value(state: DiscourseState, name: str, items: Sequence[Item]) -> list[list[Item]]:
    """The items that have each value, each with that value alone. One with several values stands under each."""
    key = state.entities.index.keys[name].key
    groups: dict[object, list[Item]] = {}
    for item in items:
        value = item.get(name, ())
        for part in parts_of(value):
            groups.setdefault(key(part), []).append(item if part is value else item | {name: part})
    return list(groups.values())


def _in_order(state: DiscourseState, name: str, groups: list[list[Item]]) -> list[list[Item]] | None:
    """From the least to the most, or None if the values are not all on one scale."""
    keys = state.entities.index.keys[name]
    scales = {keys.scale_of(group[0][name]) for group in groups}
    scale = scales.pop()
    if scales or scale is None:
        return None
    return sorted(groups, key=lambda group: keys.magnitude(group[0][name], scale) or 0)


def _left(offered: list[list[Item]], total: int) -> float:
    """Whoever wants none of the values offered is left with all the other items."""
    sizes = [len(group) for group in offered]
    sizes.append(max(total - sum(sizes), 0))
    return sum(size * size for size in sizes) / sum(sizes)


def _range(state: DiscourseState, name: str, ordered: list[list[Item]], total: int) -> _Split | None:
    attribute = state.domain.attributes[name]
    if attribute.say == "needed" and attribute.role != "money":  # nobody picks a sofa by its weight
        return None
    least: Value = ordered[0][0][name]
    question = questions.within_range(state.domain, name, least, ordered[-1][0][name])
    return _Split(name, question, max(_left(ordered, total), total * _LEFT_BY_A_BOUND))


def _split(state: DiscourseState, name: str, items: Sequence[Item]) -> _Split | None:
    groups = _by_value(state, name, items)
    if len(groups) < 2:
        return None
    ordered = _in_order(state, name, groups)
    if len(groups) <= _MOST_CHOICES:
        offered = ordered or groups
    elif ordered:
        return _range(state, name, ordered, len(items))
    else:
        offered = sorted(groups, key=len, reverse=True)[:_EXAMPLES]
    choices = [questions.choice_text(state.domain, name, group[0]) for group in offered]
    if len({choice.casefold() for choice in choices}) < len(choices) or max(map(len, choices)) > _LONGEST_CHOICE:
        return None
    attribute = state.domain.attributes[name]
    if attribute.role == "name" and len(offered) < len(groups):
        answers = offered[:1]  # a last resort, since nobody can ask for a name that they have not heard
    else:  # a color or a city that the question leaves out is volunteered
        answers = groups if attribute.say != "needed" else offered
    has_more = len(offered) < len(groups) or any(name not in item for item in items)
    question = questions.among_choices(state.domain, name, choices, has_more=has_more)
    return _Split(name, question, _left(answers, len(items)))


def _is_askable(attribute: Attribute) -> bool:
    is_extra_charge = attribute.role == "money" and attribute.after is not None
    return attribute.role not in ("owner", "count") and not is_extra_charge


def _weight(attribute: Attribute) -> float:
    """People think first of the kind of thing, then of what a first mention says, and last of weights and ratings."""
    if attribute.role == "head":
        return 0.4
    if attribute.role in ("money", "name"):
        return 1
    if attribute.say != "needed":
        return 0.6
    return 3 if attribute.role == "measure" else 1


def _best_split(state: DiscourseState, items: Sequence[Item]) -> _Split | None:
    attributes = state.domain.attributes
    askable = [name for name in state.domain.sayable if _is_askable(attributes[name])]
    splits = [split for name in askable if (split := _split(state, name, items)) and split.left < len(items)]

    def cost(split: _Split) -> float:
        lacking = sum(1 for item in items if split.attribute not in item)  # for these the question makes no sense
        return split.left * _weight(attributes[split.attribute]) + lacking

    return min(splits, key=cost, default=None)


def _can_be_described(state: DiscourseState, candidates: Sequence[str]) -> bool:
    """Whether each has something to be said of it that is true of no other."""
    everyone = state.entities.set_of(candidates)
    referents = [Referent(state, [item], alongside=everyone) for item in candidates]
    return not any(referent.rivals(referent.values).overlaps(everyone) for referent in referents)


def _is_plainer(state: DiscourseState, split: _Split, candidates: Sequence[str], items: Sequence[Item]) -> bool:
    """Whether one attribute settles it, where descriptions would repeat a name or all the details of new items."""
    domain = state.domain
    if split.left > 1 or domain.attributes[split.attribute].role in ("head", "name", "money"):
        return False
    names = {item.get(domain.by_role.get("name", "")) for item in items}
    if names != {None}:
        return len(names) == 1
    return not state.entities.set_of(candidates).overlaps(state.entities.introduced)


def question_about(state: DiscourseState, candidates: Sequence[str]) -> Wording:
    """Offer a few items by description, or ask about the attribute that splits them best. Nothing is recorded."""
    asks = tuple(dict.fromkeys(candidates))
    if len(asks) < 2:
        return Wording(QUESTIONS["one" if asks else "open"], asks, asks)
    entities = state.entities
    items = [entities.by_id[item].values if item in entities.by_id else entities.items[item] for item in asks]
    split = _best_split(state, items)
    are_few = len(asks) <= _MOST_DESCRIBED
    if are_few and not (split and _is_plainer(state, split, asks, items)) and _can_be_described(state, asks):
        return Wording(QUESTIONS["few"], asks, asks)
    if split:
        return Wording(split.question.template, asks, texts=split.question.texts, attribute=split.attribute)
    if are_few:
        question = questions.by_place(len(asks))
        return Wording(question.template, asks, texts=question.texts)
    return Wording(QUESTIONS["open"], asks)
