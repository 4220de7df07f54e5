"""Plain transcripts: `Speaker: text` lines, or paragraphs."""

import re
from pathlib import Path

from nlg_refexp.errors import RefexpError, located
from nlg_refexp.schema.base import visible
from nlg_refexp.schema.dialogue import Dialogue
from nlg_refexp.storage import documents
from nlg_refexp.storage.files import read_text

_DATE = r"(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4},? )?"
_STAMP = rf"(?:[\[(]?{_DATE}\d{{1,2}}:\d\d(?::\d\d)?(?:\.\d+)?(?: ?[AaPp][Mm])?[\])]? ?(?:- )?)?"
_NAME = r"[^\W\d][\w.'’-]{0,30}(?: [\w.'’-]{1,30}){0,2}?"
_TURN = re.compile(rf"{_STAMP}(?:\*\*)?({_NAME})(?:\*\*)? ?{_STAMP}:(?!//|\d\d\b)(?:\*\*(?= |$))? ?(.*)")


def _turns(lines: list[str]) -> list[dict[str, str]] | None:
    """The lines as turns, if enough of them name a speaker. A line without one continues the turn above."""
    matches = [_TURN.fullmatch(line) for line in lines]
    named = [match[1].casefold() for match in matches if match]
    speakers_recur = len(named) >= 2 * len(set(named)) and 5 * len(named) >= len(lines)
    if not named or not (speakers_recur or 2 * len(named) > len(lines)):
        return None
    spellings: dict[str, str] = {}
    turns: list[tuple[str, list[str]]] = []
    for line, match in zip(lines, matches, strict=True):
        if match:
            turns.append((spellings.setdefault(match[1].casefold(), match[1]), [match[2]]))
        elif turns:  # what stands above the first turn is a title
            turns[-1][1].append(line)
    return [{"speaker": speaker, "text": " ".join(parts).strip()} for speaker, parts in turns]


def parse(text: str) -> Dialogue:
    """Turns, or else paragraphs between blank lines, or else lines."""
    if not text.strip():
        raise RefexpError("the file is empty")
    stripped = [visible(line) for line in text.splitlines()]
    lines = [line for line in stripped if line]
    utterances = _turns(lines)
    if utterances is None:
        paragraphs = re.split(r"\n{2,}", "\n".join(stripped).strip())
        units = [paragraph.replace("\n", " ") for paragraph in paragraphs] if len(paragraphs) > 1 else lines
        utterances = [{"text": unit} for unit in units]
    return documents.validate(Dialogue, {"utterances": utterances})


def read(path: Path) -> Dialogue:
    text = read_text(path)
    with located(path):
        return parse(text)
