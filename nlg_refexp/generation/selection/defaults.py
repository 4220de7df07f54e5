"""Rules that need no training: they follow from the roles of a domain's attributes."""

from collections.abc import Iterable

from nlg_refexp.generation.features.referent import feature_name
from nlg_refexp.schema.domain import Domain
from nlg_refexp.schema.model import AttributeRule, FormRule

_FIRST_MENTION = "number-prev-mentions = 0"


def first_mention_attributes(domain: Domain, *, named: bool) -> list[str]:
    """A name stands in for the kind and the looks of an item, but not for its price, time or number."""
    first = [name for name in domain.sayable if domain.attributes[name].say in ("first", "always")]
    if named:
        kept = [name for name in first if domain.attributes[name].role in ("money", "time", "count")]
        return [domain.by_role["name"], *kept]
    return [name for name in first if domain.attributes[name].role != "name"]


def _rule(say: Iterable[str], *conditions: str) -> AttributeRule:
    """A new item is also told by where it falls short of the request. Echoing all that was asked for is tiresome."""
    also = ("breaks-request", "sets-apart") if _FIRST_MENTION in conditions else ()
    return AttributeRule.model_validate({"if": conditions, "say": tuple(say), "also": also})


def default_attribute_rules(domain: Domain) -> tuple[AttributeRule, ...]:
    head, name, count = (domain.by_role.get(role) for role in ("head", "name", "count"))
    rules = [_rule([head] if head else [], "inference = subset")] if count else []
    kinds: list[tuple[str | None, list[str]]] = (
        [(name, [f"{feature_name('{}-value', name)} != unknown"])] if name else []
    )
    for noun, conditions in [*kinds, (head, [])]:
        nouns = [noun] if noun else []
        first = domain.in_order({*nouns, *first_mention_attributes(domain, named=bool(conditions))})
        if count and count in first:
            rules.append(_rule(first, *conditions, _FIRST_MENTION, f"{feature_name('{}-value', count)} > 1"))
        rules.append(_rule([attribute for attribute in first if attribute != count], *conditions, _FIRST_MENTION))
        rules.append(_rule(nouns, *conditions))
    return tuple(rules)


def default_form_rules(domain: Domain) -> tuple[FormRule, ...]:
    rules: list[tuple[list[str], str]] = [
        (["sole-center = yes", "number-prev-mentions > 0", "commit-speaker != commit"], "pronoun")
    ]
    if name := domain.by_role.get("name"):
        rules.append(([f"{feature_name('{}-value', name)} != unknown"], "name"))
    rules += [(["introduced = no"], "indefinite"), ([], "definite")]
    return tuple(FormRule.model_validate({"if": conditions, "form": form}) for conditions, form in rules)
