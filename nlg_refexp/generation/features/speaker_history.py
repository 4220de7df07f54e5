"""How this speaker and their partner have referred to things. This is also how a bot aligns with its user.

They are rates and not counts: in a fixed series of trials, a count would name the trial.
"""

from collections.abc import Iterator

from nlg_refexp.discourse.habits import Habits
from nlg_refexp.generation.features.referent import UNKNOWN, Feature, Referent, per_attribute
from nlg_refexp.schema.dialogue import FORMS
from nlg_refexp.schema.domain import Domain

USUAL = "speaker-usually-says"  # what a rule's `if_usual` goes by

_NO_HABITS = Habits()


def _own(referent: Referent) -> Habits:
    return referent.state.habits[referent.state.turns.speaker]


def _partners(referent: Referent) -> Habits:
    state = referent.state
    return (
        _NO_HABITS if state.turns.partner == state.turns.speaker else state.habits.get(state.turns.partner, _NO_HABITS)
    )


def _rate(part: int, whole: int) -> float:
    return round(part / whole, 2) if whole else UNKNOWN


def _said_rate(attribute: str, habits: Habits) -> float:
    return _rate(habits.said.get(attribute, 0), habits.could_say.get(attribute, 0))


def _usual(referent: Referent) -> frozenset[str]:
    """The referent's attributes that the speaker has said at least half the times that they could."""
    habits = _own(referent)
    return frozenset(name for name in referent.available if _said_rate(name, habits) >= 0.5)


def alignment(domain: Domain) -> Iterator[Feature]:
    names = domain.sayable
    yield from per_attribute("{}-partner-rate", "number", names, lambda a, r: _said_rate(a, _partners(r)))
    yield from per_attribute("{}-in-partner-last", "flag", names, lambda a, r: a in (_partners(r).last_says or ()))


def features(domain: Domain) -> Iterator[Feature]:
    names = domain.sayable
    yield from per_attribute("{}-speaker-rate", "number", names, lambda a, r: _said_rate(a, _own(r)))
    yield from per_attribute("{}-in-speaker-last", "flag", names, lambda a, r: a in (_own(r).last_says or ()))
    yield Feature(USUAL, "set", _usual)
    # Someone who gives the row is apt to give the column too.
    kin = {role: [a for a in domain.with_role(role) if a in names] for role in domain.by_role}
    yield from per_attribute(
        "speaker-{}-role-rate",
        "number",
        sorted(role for role, attributes in kin.items() if len(attributes) > 1),
        lambda role, r: max(_said_rate(attribute, _own(r)) for attribute in kin[role]),
    )
    yield Feature("speaker-mean-length", "number", lambda r: _rate(_own(r).attributes_said, _own(r).descriptions))
    yield Feature("speaker-last-form", "symbol", lambda r: _own(r).last_form or "none")
    yield from per_attribute(
        "speaker-{}-form-rate",
        "number",
        FORMS,
        lambda form, r: _rate(_own(r).forms.get(form, 0), _own(r).mentions),
    )
