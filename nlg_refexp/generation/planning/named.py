"""What is said beside a name, which stands in for most of an item's details."""

from collections.abc import Sequence

from nlg_refexp.english.wording import names, nouns, values
from nlg_refexp.english.words import ENGLISH
from nlg_refexp.generation.features import Referent
from nlg_refexp.generation.planning.frame import Frame
from nlg_refexp.meaning.values import Item, parts_of
from nlg_refexp.schema.domain import Attribute, Domain

DETAIL_ROLES = ("modifier", "measure", "time", "flag")
_MOST_PARTS = 2  # "black and white" describes a thing; a longer list gives its options or its make-up
_NO_NEWS = frozenset(ENGLISH["default_sizes"])


def is_maker(attribute: Attribute) -> bool:
    return attribute.role == "modifier" and attribute.proper and not (attribute.before or attribute.after)


def _left_out_of_name(domain: Domain, item: Item) -> list[str]:
    """What a first mention would say of an item with no name, but for what this one's name says already."""
    title = nouns.name_of(domain, item) or ""
    return [
        name
        for name, value in item.items()
        if (attribute := domain.attributes[name]).say == "first"
        and attribute.role in DETAIL_ROLES
        and str(value).lower() not in _NO_NEWS
        and len(parts_of(value)) <= _MOST_PARTS
        and not names.says_already(title, values.bare(attribute, value))
    ]


def beside_name(referent: Referent, frame: Frame) -> list[str]:
    """A bare name is given its noun. A first mention adds its maker, and says which size or color of it this is."""
    domain, item = referent.state.domain, referent.values
    noun = [domain.by_role["head"]] if nouns.name_needs_noun(domain, item) else []
    if referent.first.history.count:
        return noun
    makers = [name for name in _left_out_of_name(domain, item) if is_maker(domain.attributes[name])] if noun else []
    varying = frame.namesakes(str(item[domain.by_role["name"]])).varying
    return (
        noun + makers + [name for name in varying if name in domain.sayable and domain.attributes[name].say == "first"]
    )


def _alike(item: Item, others: Sequence[Item], attributes: Sequence[str]) -> list[Item]:
    return [other for other in others if all(other.get(name) == item.get(name) for name in attributes)]


def _telling(domain: Domain, item: Item, rivals: list[Item], unsaid: list[str]) -> list[str]:
    """A few details that set an item apart from others of its name: those that rule out most, in the fewest words."""

    def worth(name: str) -> tuple[int, int]:
        length = len(values.worded(domain.attributes[name], item[name]).split())
        return len(rivals) - len(_alike(item, rivals, [name])), -length

    chosen: list[str] = []
    while unsaid and worth(best := max(unsaid, key=worth))[0]:
        chosen.append(best)
        rivals = _alike(item, rivals, [best, *domain.with_role("money")])  # after one detail, the price may do the rest
    return chosen


def _is_worth_confirming(attribute: Attribute) -> bool:
    """Of the ways in which variants differ, those that people choose by, and those that take just an adjective."""
    return attribute.say == "first" or (attribute.role in ("modifier", "flag") and attribute.after is None)


def to_confirm(referent: Referent, frame: Frame) -> set[str]:
    """What is being bought: a product's size, color and make, and which of the items of its name it is."""
    domain, item = referent.state.domain, referent.values
    namesakes = frame.namesakes(str(item[domain.by_role["name"]]))
    varying = [name for name in domain.sayable if name in namesakes.varying and name in item]
    says = set(domain.with_role("name", "money", "time", "count")).intersection(domain.sayable)
    says.update(name for name in varying if _is_worth_confirming(domain.attributes[name]))
    article, title = names.split_article(nouns.name_of(domain, item) or "")
    if not article and nouns.name_takes_article(domain, title, nouns.noun_of(domain, item)):
        says.update(_left_out_of_name(domain, item))
    rivals = _alike(
        item, namesakes.items, [name for name in varying if name in says and domain.attributes[name].role != "money"]
    )
    unsaid = [name for name in varying if name not in says and domain.attributes[name].role != "position"]
    return says.union(_telling(domain, item, rivals, unsaid))
