"""refexp.yml, which docs/rasa.md describes key by key."""

import os
import re
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, model_validator
from rasa_sdk.utils import read_yaml
from ruamel.yaml.error import YAMLError

from nlg_refexp.assistant.assistant import MAX_QUESTIONS, OFFER_LIMIT, Assistant
from nlg_refexp.assistant.memory import Memory
from nlg_refexp.assistant.sentences import ITEM, Line, Sentences
from nlg_refexp.conversation import Conversation
from nlg_refexp.errors import RefexpError, located
from nlg_refexp.schema.base import Several, Strict
from nlg_refexp.storage import documents, files

FILE_NAME = "refexp.yml"
PATH_VARIABLE = "NLG_REFEXP_CONFIG"

Name = Annotated[str, Field(min_length=1)]


def _english(language: str) -> str:
    if not re.fullmatch(r"en([-_].+)?", language, re.IGNORECASE):
        raise RefexpError(f"the language is {language!r}, but nlg-refexp speaks only English")
    return language


class Intent(Strict):
    acts: Several[str] = ()
    goal: str | None = None
    reply: Line | None = None
    otherwise: Name | None = None  # the action to run if the message refers to nothing


class EntityMeaning(Strict):
    """What an entity says of an attribute. Plain text stands for an attribute that has the entity's value."""

    attribute: Name
    op: Literal["=", "!=", "<", "<=", ">", ">=", "has"] = "="

    @model_validator(mode="before")
    @classmethod
    def _allow_plain_text(cls, meaning: object) -> object:
        return {"attribute": meaning} if isinstance(meaning, str) else meaning


class Settings(Strict):
    language: Annotated[str, AfterValidator(_english)] = "en"
    catalog: Name | None = None
    domain: Name | None = None
    model: Name | None = None
    currency: Name | None = None
    slot: Name = ITEM
    order_slot: Name = "agreed"
    other_slots: Several[Name] = ()
    form: Name = "item_form"
    entities: dict[str, EntityMeaning] = Field(default_factory=dict)
    intents: dict[str, Intent] = Field(default_factory=dict)
    sentences: Sentences = Sentences()
    offer_limit: Annotated[int, Field(ge=1)] = OFFER_LIMIT
    after_question: Name | None = "action_listen"
    max_questions: Annotated[int, Field(ge=1)] = MAX_QUESTIONS
    handover_action: Name | None = None
    responses: Several[Name] | None = None

    def meaning_of(self, entity: str) -> EntityMeaning:
        """An entity with a role is `name:role`. Unless that is listed, the role says nothing more than the name."""
        name = entity.partition(":")[0]
        listed = self.entities.get(entity) or self.entities.get(name)
        return EntityMeaning(attribute="id") if name == self.slot else listed or EntityMeaning(attribute=name or "?")

    def assistant(self, chat: Conversation, memory: Memory | None = None, departed: Collection[str] = ()) -> Assistant:
        limits = {"offer_limit": self.offer_limit, "max_questions": self.max_questions}
        return Assistant(chat, self.sentences, memory=memory, departed=departed, **limits)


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
