"""The English of a negotiation, from domain/language/reading/bargaining.yaml."""

import re
from functools import cache
from typing import Any

from nlg_refexp.english.reading.data import pattern
from nlg_refexp.storage.documents import read_document
from nlg_refexp.storage.resources import LANGUAGE

_PIECE = re.compile("TAKING|TAKE|ADVERB|STRONG_YES|WEAK_YES|FILLER")


@cache
def entry(*keys: str) -> Any:
    """The file is read only once a negotiation needs it."""
    return entry(*keys[:-1])[keys[-1]] if keys else read_document(LANGUAGE / "reading" / "bargaining.yaml")


@cache
def wording(*keys: str) -> re.Pattern[str]:
    return pattern(_PIECE.sub(lambda name: str(entry("pieces", name[0])), entry(*keys)))
