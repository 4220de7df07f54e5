"""What we store in a bot message's metadata, as JSON text."""

from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from nlg_refexp.discourse.state import OwnMention
from nlg_refexp.errors import RefexpError
from nlg_refexp.generation.description import Sentence
from nlg_refexp.meaning.values import as_written
from nlg_refexp.schema.dialogue import Utterance

_Values = dict[str, dict[str, Any]]  # by item


class Said(BaseModel):
    """One of our messages."""

    u: Utterance | None = None
    show: list[str] | None = None  # what was on display after it
    own: _Values | None = None  # the items that came from the action
    was: _Values | None = None  # the catalogue's values, as the user was told them


class SavedState(BaseModel):
    """A checkpoint."""

    chat: str  # the snapshot
    gone: tuple[str, ...] = ()  # the items that have left the catalogue
    domain: str | None = None  # where that is inferred from actions' items
    overheard: tuple[str, ...] | None = None
    assistant: Any = None  # its memory


Stored = TypeVar("Stored", Said, SavedState)


def _mention_data(mention: OwnMention) -> dict[str, Any]:
    """An empty `says` is kept, as without it the attributes would count as not labelled."""
    return {name: value for name, value in mention._asdict().items() if name == "says" or (value and name != "text")}


def utterance_data(said: Sentence | Utterance) -> dict[str, Any]:
    """The `u` of a record. A sentence's mentions are our own, so they are written without being validated first."""
    if isinstance(said, Utterance):
        return said.model_dump(exclude_defaults=True, exclude={"speaker", "updates"})
    data = utterance_data(as_written(said.header))
    if said.text:
        data["text"] = said.text
    if said.recorded:
        data["mentions"] = [_mention_data(mention) for mention in said.recorded]
    return data


def stored(schema: type[Stored], text: str) -> Stored:
    try:
        return schema.model_validate_json(text)
    except ValidationError as error:
        raise RefexpError(f"a damaged record: {error.errors()[0]['msg']}") from None
