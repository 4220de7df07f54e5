"""What all schemas share."""

import math
import re
import unicodedata
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator

from nlg_refexp.schema import limits

Cell = str | int | float  # a value as a file holds it, before its attribute gives it a type
Cells = Cell | tuple[Cell, ...]

T = TypeVar("T")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_INVISIBLE = dict.fromkeys([*range(9), *range(14, 28), 0x7F, 0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF])


class FaultAt(ValueError):
    """A fault that a validator finds below the model that it checks."""

    def __init__(self, cause: object, *keys: int | str) -> None:
        super().__init__(str(cause))
        self.keys = keys


class Strict(BaseModel):
    """Immutable, and intolerant of unknown keys."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False, defer_build=True
    )

    def as_data(self) -> dict[str, Any]:
        """Plain data with the defaults left out, ready for YAML or JSON."""
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True)


def visible(text: str) -> str:
    """Without stray spaces and characters that can't be seen, and with accents composed."""
    if text.isascii() and text.isprintable() and "  " not in text:
        return text.strip()
    if not text.isprintable():
        text = _COLOUR_CODE.sub("", text).translate(_INVISIBLE)
    if len(text) <= limits.VALUE_CHARACTERS:  # composing takes quadratic time on a long run of accents
        text = unicodedata.normalize("NFC", text)
    return " ".join(text.split())


def _cell(value: object) -> Cell:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return value
    if isinstance(value, int | float):
        if not -1e18 < value < 1e18:
            raise ValueError("a number must be finite and below 1e18")
        return value
    found = "a mapping" if isinstance(value, dict) else "a list of lists" if isinstance(value, list) else type(value)
    raise ValueError(f"a value is text, a number or a list of those, not {found}")


def as_cells(value: object) -> Cells | None:
    """An attribute's value, or None where it is unknown."""
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return None
    if isinstance(value, list | tuple):
        return tuple(_cell(part) for part in value if part is not None)
    return _cell(value)


def _as_list(value: object) -> object:
    return () if value is None else (value,) if isinstance(value, str | int | float) else value


def format_version(kind: str, newest: int) -> AfterValidator:
    def check(version: int) -> int:
        if version > newest:
            raise ValueError(
                f"this {kind} has format {version}, and this release reads up to {newest}; upgrade nlg-refexp"
            )
        if version < 1:
            raise ValueError("formats are numbered from 1")
        return version

    return AfterValidator(check)


# `acts: commit` means `acts: [commit]`.
Several = Annotated[tuple[T, ...], Field(fail_fast=True), BeforeValidator(_as_list)]
RawItem = Annotated[
    dict[str, Annotated[Any, PlainValidator(as_cells)]], BeforeValidator(lambda v: {} if v is None else v)
]
