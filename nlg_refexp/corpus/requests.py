"""Files of single requests: a user's turn, the turn before it, and the constraints that it asks for."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from nlg_refexp.errors import located
from nlg_refexp.schema.base import Strict
from nlg_refexp.storage import documents, files


class LabelledRequest(Strict):
    id: str | None = None
    text: str
    previous: str = ""
    catalog: str  # a path, from the file's own folder
    wants: tuple[dict[str, Any], ...]


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    return ((number, line) for number, line in files.read_lines(path) if line.strip())


def holds_requests(path: Path) -> bool:
    if path.suffix.lower() != ".jsonl" or not path.is_file():
        return False
    for number, line in _lines(path):
        with located(f"{path}, line {number}"):
            first = documents.parse_json(line)
        return isinstance(first, dict) and "wants" in first
    return False


def read_requests(path: Path) -> Iterator[LabelledRequest]:
    for number, line in _lines(path):
        with located(f"{path}, line {number}"):
            yield documents.validate(LabelledRequest, documents.parse_json(line))
