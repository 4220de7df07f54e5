"""Our own dialogue format, in YAML, JSON or JSONL."""

from collections.abc import Iterator
from pathlib import Path

from nlg_refexp.errors import located
from nlg_refexp.schema.dialogue import Dialogue
from nlg_refexp.storage import documents, files


def read_one(path: Path) -> Dialogue:
    return documents.load(Dialogue, path)


def read_lines(path: Path) -> Iterator[tuple[int, Dialogue]]:
    for number, line in files.read_lines(path):
        if line.strip():
            with located(f"{path}, line {number}"):
                dialogue = documents.validate(Dialogue, documents.parse_json(line))
            yield number, dialogue
