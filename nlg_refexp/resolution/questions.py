"""The question to ask when a reference is ambiguous or matches nothing."""

from collections.abc import Sequence
from typing import NamedTuple

from nlg_refexp.discourse.entities import Entity
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english import words
from nlg_refexp.english.reading.lexicon import MOST_CANDIDATES
from nlg_refexp.english.reading.tokens import READING
from nlg_refexp.english.wording import values
from nlg_refexp.generation.features import Referent
from nlg_refexp.resolution.resolver import Resolution
from nlg_refexp.schema.domain import words_of

_MOST_SPELLED_OUT = 4
_MOST_VALUES = 8
_QUESTIONS: dict[str, str] = READING["questions"]
_ORDINAL_WORDS = {index: word for word, index in reversed(READING["ordinals"].items())}


class Wording(NamedTuple):
    """`items` fill the template's `{item}`, and `texts` its other gaps. `asks` are the possible answers."""

    template: str
    asks: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    texts: dict[str, str] | None = None


def _by_value(entities: Sequence[Entity], state: DiscourseState) -> dict[str, str] | None:
    """The attribute that splits the candidates most finely, among those with few enough values to list."""
    domain, best = state.domain, None
    for name in domain.sayable:
        if domain.attributes[name].role not in ("owner", "count", "flag") and all(name in e.keys for e in entities):
            choices = list(dict.fromkeys(values.bare(domain, name, entity.values) for entity in entities))
            if 1 < len(choices) <= _MOST_VALUES and (best is None or len(choices) > len(best[1])):
                best = (name, choices)
    if best is None:
        return None
    label = "one" if domain.attributes[best[0]].role == "name" else words_of(best[0])
    return {"attribute": label, "choices": words.join(best[1], "or")}


def _has_twin(item: str, candidates: Sequence[str], state: DiscourseState) -> bool:
    """Whether all that could be said of the item is true of another candidate too."""
    others = sum(state.entities[other].bit for other in candidates)
    referent = Referent(state, [item], alongside=others)
    return bool(referent.rivals(referent.keys) & others)


def word_question(resolution: Resolution, state: DiscourseState) -> Wording:
    candidates = resolution.candidates or (resolution.about if resolution.status != "unmatched" else ())
    if not candidates or len(candidates) > MOST_CANDIDATES:
        return Wording(_QUESTIONS["unmatched" if resolution.status == "unmatched" else "open"])
    entities = [state.entities[item] for item in candidates]
    if len(entities) <= _MOST_SPELLED_OUT and not any(_has_twin(item, candidates, state) for item in candidates):
        return Wording(_QUESTIONS["one" if len(entities) == 1 else "few"], candidates, candidates)
    if texts := _by_value(entities, state):
        return Wording(_QUESTIONS["by_value"], candidates, texts=texts)
    if len(entities) <= _MOST_SPELLED_OUT:
        ordinals = [f"the {_ORDINAL_WORDS[index]}" for index in range(len(entities))]
        return Wording(_QUESTIONS["by_place"], candidates, texts={"choices": words.join(ordinals, "or")})
    return Wording(_QUESTIONS["open"], candidates)
