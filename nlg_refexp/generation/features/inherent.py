"""Particulars of the task, the speaker and the item."""

from collections.abc import Iterator
from functools import partial

from nlg_refexp.generation.features.referent import UNKNOWN, Feature, Referent, feature_name
from nlg_refexp.schema.domain import SHARED_OWNER, Domain

# These name one dialogue's people or task, so rules that test them say nothing about anyone else.
IDENTITY = ("speaker", "speaker-pair")


def _speaker_pair(referent: Referent) -> str:
    state = referent.state  # only those who have spoken: a later speaker is not known yet
    return "+".join(sorted(filter(None, (state.speaker, state.partner)))) or "none"


def _number(attribute: str, referent: Referent) -> object:
    return referent.keys.get(attribute, (UNKNOWN,))[0]


def _symbol(attribute: str, referent: Referent) -> str:
    keys = referent.keys.get(attribute, ("unknown",))
    return str(keys[0]) if len(keys) == 1 else "+".join(sorted(map(str, keys)))


def _owner(attribute: str, referent: Referent) -> str:
    owner = _symbol(attribute, referent)
    if owner in ("unknown", SHARED_OWNER):
        return owner
    return "self" if owner == (referent.state.speaker or "").casefold() else "other"


def features(domain: Domain) -> Iterator[Feature]:
    # In independent trials the number would name the scene.
    yield Feature("utterance-number", "number", lambda r: UNKNOWN if r.state.independent else r.state.index)
    yield Feature("speaker-pair", "symbol", _speaker_pair)
    yield Feature("speaker", "symbol", lambda r: r.state.speaker or "none")
    yield Feature("problem-number", "symbol", lambda r: "none" if r.state.problem is None else str(r.state.problem))
    for attribute in domain.sayable:
        name, role = feature_name("{}-value", attribute), domain.attributes[attribute].role
        if role in ("money", "count"):
            yield Feature(name, "number", partial(_number, attribute))
        else:
            yield Feature(name, "symbol", partial(_owner if role == "owner" else _symbol, attribute))
