"""A Rasa domain's responses: reading them, choosing a variation and filling in slots, as Rasa does."""

import logging
import os
import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, RootModel
from ruamel.yaml import YAML
from ruamel.yaml.tokens import ScalarToken

from nlg_refexp.errors import RefexpError
from nlg_refexp.rasa import pro
from nlg_refexp.rasa.settings import read_rasa_file
from nlg_refexp.schema.base import Several
from nlg_refexp.storage import documents, files
from nlg_refexp.storage.resources import LANGUAGE

logger = logging.getLogger(__name__)

PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^\n{}]+)\}")
_VARIABLE = re.compile(r"\$\{([^{}]*)\}")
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
    template: Literal["format", "jinja"] = "format"


class Variation(BaseModel):
    """The types are those that Rasa accepts from an NLG server, so that a misfit stops start-up and not a turn."""

    model_config = ConfigDict(extra="allow")

    text: str = ""
    channel: str | None = None
    condition: list[SlotCondition] | str = []
    metadata: Meaning = Meaning()
    buttons: list[dict[str, Any]] | None = None
    elements: list[dict[str, Any]] | None = None
    attachment: dict[str, Any] | None = None
    image: str | None = None
    custom: dict[str, Any] = {}

    def is_met(self, slots: Mapping[str, Any]) -> bool:
        if isinstance(self.condition, str):
            return pro.holds(self.condition, slots)
        return all(rule.holds(slots) for rule in self.condition)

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


def _responses_in(path: Path) -> Any:
    """Rasa expands `${NAME}` from the environment, in a value that has no quotes round it."""
    responses, source = read_rasa_file(path).get("responses") or {}, files.read_text(path)
    tokens = YAML(typ="safe", pure=True).scan(source) if _VARIABLE.search(source) else ()
    unquoted = {token.value for token in tokens if isinstance(token, ScalarToken) and token.plain}

    def expanded(text: str) -> str:
        names = _VARIABLE.findall(text) if text in unquoted else []
        if missing := [name for name in names if name not in os.environ]:
            raise RefexpError(f"{path}: a response needs the environment variable {missing[0]}, which is not set")
        return os.path.expandvars(text) if names else text

    return _fill(responses, expanded)


def load_responses(folder: Path, places: tuple[str, ...] | None) -> Responses:
    """The responses in the named files and folders, or else wherever a Rasa project usually has them."""
    if places is None:
        places = tuple(place for place in _USUAL_PLACES if (folder / place).exists())
    responses: Responses = {}
    own = [path for place in places for path in _yaml_files(folder / place)]
    for path in (*own, LANGUAGE / "patterns.yaml"):
        found = documents.validate(_File, {"responses": _responses_in(path)}, path)
        responses = found.root["responses"] | responses
    return responses


def suitable(variations: list[Variation], channel: str | None, slots: Mapping[str, Any]) -> list[Variation]:
    """Those for the channel come first, and among them those whose conditions hold."""
    for wanted in (channel, None):
        here = [each for each in variations if each.channel == wanted]
        met = [each for each in here if each.condition and each.is_met(slots)]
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


def _fill(part: Any, fill_text: Callable[[str], str]) -> Any:
    if isinstance(part, dict):
        return {key: _fill(inner, fill_text) for key, inner in part.items()}
    if isinstance(part, list):
        return [_fill(inner, fill_text) for inner in part]
    return fill_text(part) if isinstance(part, str) else part


def filled(message: Mapping[str, Any], values: Mapping[str, Any], *, is_jinja: bool) -> dict[str, Any]:
    fill_text = partial(pro.rendered if is_jinja else _fill_text, values=values)
    return {key: _fill(part, fill_text) if key in _FILLED_KEYS else part for key, part in message.items()}
