"""A Rasa domain's responses: reading them, choosing a variation and filling in slots, as Rasa does."""

import logging
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, RootModel

from nlg_refexp.rasa.settings import read_rasa_file
from nlg_refexp.schema.base import Several
from nlg_refexp.storage import documents, files

logger = logging.getLogger(__name__)

PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^\n{}]+)\}")
_FILLED_KEYS = ("text", "image", "custom", "buttons", "attachment", "quick_replies")
_USUAL_PLACES = ("domain.yml", "domain.yaml", "domain", "data")


class SlotCondition(BaseModel):
    name: str
    value: Any = None

    def holds(self, slots: Mapping[str, Any]) -> bool:
        actual = slots.get(self.name)
        if isinstance(actual, str) and isinstance(self.value, str):
            return actual.casefold() == self.value.casefold()
        return bool(actual == self.value)


class Meaning(BaseModel):
    """What we read in a variation's `metadata`."""

    model_config = ConfigDict(extra="allow")

    acts: Several[str] = ()
    goal: str | None = None


class Variation(BaseModel):
    """The types are those that Rasa accepts from an NLG server, so that a misfit stops start-up and not a turn."""

    model_config = ConfigDict(extra="allow")

    text: str = ""
    channel: str | None = None
    condition: list[SlotCondition] = []
    metadata: Meaning = Meaning()
    buttons: list[dict[str, Any]] | None = None
    elements: list[dict[str, Any]] | None = None
    attachment: dict[str, Any] | None = None
    image: str | None = None
    custom: dict[str, Any] = {}

    def as_message(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_unset=True)


Responses = dict[str, list[Variation]]


class _File(RootModel[dict[str, Responses]]):
    pass


def _yaml_files(place: Path) -> Iterator[Path]:
    if not place.is_dir():
        yield place
        return
    for path in sorted(place.rglob("*.y*ml")):
        if re.search("^responses:", files.read_text(path), re.MULTILINE):  # NLU data can be long
            yield path


def load_responses(folder: Path, places: tuple[str, ...] | None) -> Responses:
    """The responses in the named files and folders, or else wherever a Rasa project usually has them."""
    if places is None:
        places = tuple(place for place in _USUAL_PLACES if (folder / place).exists())
    responses: Responses = {}
    for path in (path for place in places for path in _yaml_files(folder / place)):
        found = documents.validate(_File, {"responses": read_rasa_file(path).get("responses") or {}}, path)
        responses = found.root["responses"] | responses
    return responses


def suitable(variations: list[Variation], channel: str | None, slots: Mapping[str, Any]) -> list[Variation]:
    """Those for the channel come first, and among them those whose conditions hold."""
    for wanted in (channel, None):
        here = [each for each in variations if each.channel == wanted]
        met = [each for each in here if each.condition and all(rule.holds(slots) for rule in each.condition)]
        if found := met or [each for each in here if not each.condition]:
            return found
    return []


def _fill_text(text: str, values: Mapping[str, Any]) -> str:
    """In one pass, so that whatever a value holds stays text."""
    try:
        return PLACEHOLDER.sub(lambda match: str(values[match[1]]) if match[1] else match[0][0], text)
    except KeyError as missing:
        if '"' not in missing.args[0]:  # a payload's JSON is no placeholder
            logger.warning("There is no slot or argument %s, so %r is sent as it stands.", missing, text)
        return text


def _fill(part: Any, values: Mapping[str, Any]) -> Any:
    if isinstance(part, dict):
        return {key: _fill(inner, values) for key, inner in part.items()}
    if isinstance(part, list):
        return [_fill(inner, values) for inner in part]
    return _fill_text(part, values) if isinstance(part, str) else part


def filled(message: Mapping[str, Any], values: Mapping[str, Any]) -> dict[str, Any]:
    return {key: _fill(part, values) if key in _FILLED_KEYS else part for key, part in message.items()}
