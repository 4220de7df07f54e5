"""The values that a rule may compare a feature with. A misspelt one would make a rule that never fires."""

from typing import get_args

from nlg_refexp.discourse.agreement import Status
from nlg_refexp.discourse.centering import Transition
from nlg_refexp.errors import unknown
from nlg_refexp.generation.features.referent import feature_name
from nlg_refexp.generation.features.requests import ATTRIBUTE_SETS
from nlg_refexp.generation.features.speaker_history import USUAL
from nlg_refexp.schema.dialogue import FORMS, GrammaticalRole, Presence, Relation, Solution
from nlg_refexp.schema.domain import Domain

_WHO = ("self", "other", "none")
_OF_AN_ACTION = {
    "influence-on-listener": ("action-directive", "open-option", "info-request", "na"),
    "commit-speaker": ("commit", "offer", "na"),
    "solution-size": (*get_args(Solution), "na"),
}
_CHOICES: dict[str, tuple[str, ...]] = {
    **_OF_AN_ACTION,
    **{f"prev-{name}": choices for name, choices in _OF_AN_ACTION.items()},
    "reference-relation": ("initial", "coref", "inference"),
    "speaker-of-last-ref": _WHO,
    "speaker-of-last-state": _WHO,
    "last-transition": (*get_args(Transition), "none"),
    "grammatical-role": (*get_args(GrammaticalRole), "none"),
    "inference": (*get_args(Relation), "none"),
    "last-form": (*FORMS, "none"),
    "speaker-last-form": (*FORMS, "none"),
    "standing": ("offered", "proposed", "agreed", "rejected", "none"),
    "agreement-state": get_args(Status),
}


def _choices(feature: str, domain: Domain) -> tuple[str, ...]:
    if any(feature == feature_name("{}-presence", constraint) for constraint in domain.constraints):
        return (*get_args(Presence), "na")
    return _CHOICES.get(feature, ())


def as_computed(feature: str, value: str, domain: Domain) -> str:
    """A rule's value as the feature would give it; an error if the feature never could."""
    if feature in (*ATTRIBUTE_SETS, USUAL):
        return domain.attribute_name(value)
    if choices := _choices(feature, domain):
        if value.casefold() not in choices:
            raise unknown(f"value of {feature}:", value, choices)
        return value.casefold()
    for attribute in domain.sayable:
        if feature == feature_name("{}-value", attribute):
            return domain.attributes[attribute].folded(value)
    return value
