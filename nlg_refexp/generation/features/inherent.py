"""Particulars of the task, the speaker and the item."""

from collections.abc import Iterator
from functools import partial

from nlg_refexp.english.wording.values import bare
from nlg_refexp.english.words import is_category
from nlg_refexp.generation.features.referent import UNKNOWN, Feature, Referent, feature_name
from nlg_refexp.meaning.values import Money, parts_of
from nlg_refexp.schema.domain import SHARED_OWNER, Domain

# These name one dialogue's people or task, so rules that test them say nothing about anyone else.
IDENTITY = ("speaker", "speaker-pair")


def _speaker_pair(referent: Referent) -> str:
    state = referent.state  # only those who have spoken: a later speaker is not known yet
    return "+".join(sorted(filter(None, (state.turns.speaker, state.turns.partner)))) or "none"


def _number(attribute: str, referent: Referent) -> object:
    value = referent.values.get(attribute, UNKNOWN)
    return round(value.amount, 2) if isinstance(value, Money) else value


def _symbol(attribute: str, referent: Referent) -> str:
    """A rule names a value as it is said, so that a person can read and write it: `time-value = 7:30 pm`."""
    if attribute not in referent.values:
        return "unknown"
    spec = referent.state.domain.attributes[attribute]
    if spec.role == "head" and is_category(kind := str(referent.values[attribute])) and not spec.proper:
        return f"{kind.casefold()} item"
    parts = parts_of(referent.values[attribute])
    texts = (str(part) if type(part) in (int, float) else spec.folded(bare(spec, part)) for part in parts)
    return "+".join(sorted(texts))


def _owner(attribute: str, referent: Referent) -> str:
    owner = _symbol(attribute, referent)
    if owner in ("unknown", SHARED_OWNER):
        return owner
    return "self" if owner == (referent.state.turns.speaker or "").casefold() else "other"


def features(domain: Domain) -> Iterator[Feature]:
    # In independent trials the number would name the scene.
    yield Feature("utterance-number", "number", lambda r: UNKNOWN if r.state.setup.independent else r.state.turns.index)
    yield Feature("speaker-pair", "symbol", _speaker_pair)
    yield Feature("speaker", "symbol", lambda r: r.state.turns.speaker or "none")
    yield Feature(
        "problem-number", "symbol", lambda r: "none" if r.state.setup.problem is None else str(r.state.setup.problem)
    )
    for attribute in domain.sayable:
        name, role = feature_name("{}-value", attribute), domain.attributes[attribute].role
        if role in ("money", "count"):
            yield Feature(name, "number", partial(_number, attribute))
        else:
            yield Feature(name, "symbol", partial(_owner if role == "owner" else _symbol, attribute))
