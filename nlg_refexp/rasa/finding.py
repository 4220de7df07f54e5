"""Looking through the catalogue for what a message speaks of."""

from collections.abc import Mapping
from itertools import islice
from typing import Any

from nlg_refexp.catalog import Catalog
from nlg_refexp.conversation import Conversation
from nlg_refexp.english.reading.lexicon import lexicon_of
from nlg_refexp.english.reading.tokens import split
from nlg_refexp.english.reading.units import to_units
from nlg_refexp.resolution.resolver import Resolution

_MOST_FOUND = 100
_MOST_OVERHEARD = 12


def _with(catalog: Catalog, wish: Mapping[str, Any]) -> tuple[str, ...]:
    attributes = catalog.domain.attributes
    claims = frozenset((name, attributes[name].key(value)) for name, value in wish.items())
    return lexicon_of(catalog).items_with(claims, _MOST_FOUND)


def _values_in(catalog: Catalog, text: str) -> dict[str, Any]:
    """The catalogue's values that stand anywhere in a text, as in "anything in Munich?"."""
    senses = (unit.meaning[0] for unit in to_units(split(text), lexicon_of(catalog), None) if unit.kind == "value")
    return {sense.attribute: sense.key for sense in senses if sense.attribute and sense.role != "comparative"}


def wanted(catalog: Catalog, resolution: Resolution, current: str | None) -> tuple[str, ...]:
    """The items that a request asks for. "A green one" is of the `current` item's kind, if there is such a thing."""
    if not resolution.wish and resolution.status in ("resolved", "ambiguous"):
        return resolution.items or resolution.candidates
    if wish := resolution.wish or _values_in(catalog, resolution.utterance.text):
        head = catalog.domain.by_role.get("head", "")
        kind = catalog.get(current or "", {}).get(head)
        return (kind is not None and _with(catalog, {head: kind, **wish})) or _with(catalog, wish)
    return tuple(islice(catalog, _MOST_FOUND)) if resolution.status == "none" else ()  # "What do you have?"


def spoken_of(blank: Conversation, text: str) -> tuple[str, ...]:
    """The items that a text may be about, judged from its own words alone."""
    resolution = blank.hear(text)
    found = resolution.items or resolution.candidates or (resolution.wish and _with(blank.catalog, resolution.wish))
    return tuple(found)[:_MOST_OVERHEARD]
