"""Contrast sets (Dale and Reiter): which other items a description has to rule out."""

from collections.abc import Iterator

from nlg_refexp.discourse.sets import EntitySet
from nlg_refexp.generation.features.referent import FAR, UNKNOWN, Feature, Referent, per_attribute
from nlg_refexp.schema.domain import Domain


def _shared_within(space: EntitySet, attribute: str, referent: Referent) -> bool:
    state = referent.state
    in_view = space | state.salience.current | state.display.members
    return attribute in referent.values and referent.sharing(attribute).overlaps(in_view)


def in_segment(domain: Domain) -> Iterator[Feature]:
    return per_attribute(
        "{}-distractors", "flag", domain.sayable, lambda a, r: _shared_within(r.state.stack.top.space, a, r)
    )


def in_previous_utterance(domain: Domain) -> Iterator[Feature]:
    return per_attribute(
        "{}-distractors-last-utterance",
        "flag",
        domain.sayable,
        lambda a, r: _shared_within(r.state.salience.previous, a, r),
    )


def _sharers(attribute: str, referent: Referent) -> int:
    if attribute not in referent.values:
        return UNKNOWN
    return min(len(referent.distractors & referent.sharing(attribute)), FAR)


def _incremental(attribute: str, referent: Referent) -> bool:
    """Whether the Incremental Algorithm, in the domain's order of preference, would say it."""
    order = referent.state.domain.sayable
    remaining = referent.rivals(order[: order.index(attribute)])
    return bool(remaining - referent.sharing(attribute))


def identification(domain: Domain) -> Iterator[Feature]:
    """Against the distractors that the identifiability check uses."""
    yield Feature("distractor-count", "number", lambda r: min(len(r.distractors), FAR))
    yield from per_attribute("{}-shared-by", "number", domain.sayable, _sharers)
    yield from per_attribute("{}-incremental", "flag", domain.sayable, _incremental)
