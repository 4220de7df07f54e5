"""Labelled requests as Rasa's training data, and Rasa's entities as constraints.

A label gives a value but not its words, so they are looked up in the text. DIET gets what a careful developer would
give it: synonyms, lookup tables of the catalogue's values, and code that tidies what it extracts.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from nlg_refexp import Catalog
from nlg_refexp.corpus.requests import LabelledRequest

SYNONYMS = {
    "centre": ["center", "central", "downtown"],
    "guesthouse": ["guest house"],
    "swimming pool": ["swimmingpool", "pool"],
    "concert hall": ["concerthall"],
    **{str(number): [word] for number, word in enumerate(["zero", "one", "two", "three", "four", "five"])},
}
FLAG_WORDS = {"wifi": ["wifi", "wi-fi", "internet"], "parking": ["parking"]}
OPS = {"arrival_time": "<=", "departure_time": ">="}
LOOKED_UP = ("type", "area", "price_range", "food", "origin", "destination", "day")
_BEFORE = {"origin": r"(?:from|depart\w*|leav\w*) ", "destination": r"(?:to|in|into|at|for) "}
_AFTER = {"stars": r"[ -]star"}


def _label(value: object) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value).casefold()


def _values(name: str, catalogs: Sequence[Catalog]) -> set[str]:
    return {_label(value) for each in catalogs if name in each.domain.attributes for value in each.values_of(name)}


def _span(text: str, attribute: str, value: object) -> tuple[int, int] | None:
    """The words for a value, with their endings ("moderately"). Of several, those beside a telling word are taken."""
    label = _label(value)
    wordings = FLAG_WORDS.get(attribute) or [label, *SYNONYMS.get(label, ()), label.removeprefix("0") or label]
    words = r"\b(" + "|".join(map(re.escape, wordings)) + ")" + (r"\b" if label[0].isdigit() else "")
    for pattern in (_BEFORE.get(attribute, "") + words + _AFTER.get(attribute, ""), words):
        if found := re.search(pattern, text, re.IGNORECASE):
            ending = re.match(r"(?:[\w-]*\w)?", text[found.end(1) :])
            return found.start(1), found.end(1) + ending.end()
    return None


def entities(request: LabelledRequest) -> Iterator[dict[str, Any]]:
    for want in request.wants:
        if span := _span(request.text, want["attribute"], want["value"]):
            yield {"start": span[0], "end": span[1], "entity": want["attribute"], "value": _label(want["value"])}


def training_data(requests: Sequence[LabelledRequest], catalogs: Sequence[Catalog]) -> dict[str, Any]:
    """In Rasa's JSON format. The intent is the catalogue that is searched."""
    examples = [
        {"text": each.text, "intent": f"search_{each.catalog.partition('.')[0]}", "entities": list(entities(each))}
        for each in requests
    ]
    lookups = [{"name": name, "elements": sorted(_values(name, catalogs))} for name in LOOKED_UP]
    synonyms = [{"value": value, "synonyms": words} for value, words in SYNONYMS.items()]
    return {"rasa_nlu_data": {"common_examples": examples, "lookup_tables": lookups, "entity_synonyms": synonyms}}


def constraints(extracted: Iterable[dict[str, Any]], catalog: Catalog) -> Iterator[dict[str, Any]]:
    """What an action would search for. Attributes that this catalogue lacks are dropped, as ours can't be read."""
    for entity in extracted:
        name, value = entity["entity"], str(entity["value"]).casefold()
        if name not in catalog.domain.attributes:
            continue
        if name in FLAG_WORDS:
            value = "true"
        elif name in OPS:
            value = value.zfill(len("00:00"))
        elif name in LOOKED_UP:
            stems = [known for known in _values(name, [catalog]) if value.startswith(known)]
            value = max(stems, key=len, default=value)
        yield {"attribute": name, "op": OPS.get(name, "="), "value": value}
