"""Files of single requests: a user's turn, the turn before it, and the constraints that it asks for."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import field_validator

from nlg_refexp.corpus.sources import corpus_files
from nlg_refexp.errors import located
from nlg_refexp.schema.base import Strict
from nlg_refexp.storage import documents, files


class LabelledRequest(Strict):
    id: str | None = None
    text: str
    previous: str = ""
    catalog: str  # a path, from the file's own folder
    wants: tuple[dict[str, Any], ...]

    @field_validator("wants")
    @classmethod
    def _are_constraints(cls, wants: tuple[dict[str, Any], ...]) -> tuple[dict[str, Any], ...]:
        if not all({"attribute", "op", "value"} <= want.keys() for want in wants):
            raise ValueError("each needs an attribute, an op and a value")
        return wants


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


def apart_from_requests(sources: Sequence[Path]) -> tuple[list[Path], list[Path]]:
    """The sources without their files of requests, and those files."""
    others: list[Path] = []
    requests: list[Path] = []
    for source in sources:
        paths = corpus_files(source)
        found = [path for path in paths if holds_requests(path)]
        others += [path for path in paths if path not in found] if found else [source]
        requests += found
    return others, requests


def read_requests(path: Path) -> Iterator[LabelledRequest]:
    for number, line in _lines(path):
        with located(f"{path}, line {number}"):
            yield documents.validate(LabelledRequest, documents.parse_json(line))
