"""refexp.yml, which docs/rasa.md describes key by key."""

import os
import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field, field_validator, model_validator
from rasa_sdk.utils import read_yaml
from ruamel.yaml.error import YAMLError

from nlg_refexp.english.wording import sentence
from nlg_refexp.errors import RefexpError, located
from nlg_refexp.schema.base import Several, Strict
from nlg_refexp.storage import documents, files

FILE_NAME = "refexp.yml"
PATH_VARIABLE = "NLG_REFEXP_CONFIG"
ITEM = "item"  # the placeholder in these sentences, whatever the slot is called

Name = Annotated[str, Field(min_length=1)]


def _english(language: str) -> str:
    if not re.fullmatch(r"en([-_].+)?", language, re.IGNORECASE):
        raise RefexpError(f"the language is {language!r}, but nlg-refexp speaks only English")
    return language


class Line(Strict):
    """A sentence about the slot's item. Plain text stands for a line without acts."""

    text: Name
    acts: Several[str] = ()

    @model_validator(mode="before")
    @classmethod
    def _allow_plain_text(cls, line: object) -> object:
        return {"text": line} if isinstance(line, str) else line

    @field_validator("text")
    @classmethod
    def _refers_to_the_item(cls, text: str) -> str:
        if sentence.parse(text).names != {ITEM}:
            raise ValueError(f"the sentence needs {{{ITEM}}} and no other placeholder")
        return text


class Sentences(Strict):
    introduce: Line = Line(text="I have {item}.")
    again: Line = Line(text="Would you like {item}?")
    no_item: Name = "Which item do you mean?"
    nothing_found: Name = "Sorry, I have nothing like that."
    unavailable: Name = "Sorry, that item is not available."
    cannot_say: Name = "Sorry, I don't have that information."
    handover: Name = "Sorry, I can't work out which one you mean."


class Intent(Strict):
    acts: Several[str] = ()
    goal: str | None = None
    reply: Line | None = None
    otherwise: Name | None = None  # the action to run if the message refers to nothing


class Settings(Strict):
    language: Annotated[str, AfterValidator(_english)] = "en"
    catalog: Name | None = None
    domain: Name | None = None
    model: Name | None = None
    currency: Name | None = None
    slot: Name = ITEM
    other_slots: Several[Name] = ()
    form: Name = "item_form"
    entities: dict[str, Name] = Field(default_factory=dict)
    intents: dict[str, Intent] = Field(default_factory=dict)
    sentences: Sentences = Sentences()
    offer_limit: Annotated[int, Field(ge=1)] = 3
    after_question: Name | None = "action_listen"
    max_questions: Annotated[int, Field(ge=1)] = 2
    handover_action: Name | None = None
    responses: Several[Name] | None = None


def settings_path(given: Path | None = None) -> Path | None:
    """The file that is named, by argument or by environment, or else refexp.yml if there is one here."""
    if named := given or os.environ.get(PATH_VARIABLE):
        return Path(named)
    return Path(FILE_NAME) if Path(FILE_NAME).exists() else None


def load_settings(path: Path) -> Settings:
    return documents.load(Settings, path)


def read_rasa_file(path: Path) -> dict[str, Any]:
    """One of Rasa's own YAML files, read as Rasa reads it: there, unlike in our files, `true` is a boolean."""
    text = files.read_text(path)
    try:
        data = read_yaml(text)
    except (YAMLError, UnicodeError, RecursionError) as error:
        raise RefexpError(f"{path}: not valid YAML: {' '.join(str(error).split())}") from None
    return data if isinstance(data, dict) else {}


def check_rasa_language(folder: Path) -> None:
    path = folder / "config.yml"
    if path.is_file() and (language := read_rasa_file(path).get("language")):
        with located(path):
            _english(str(language))
