"""Transcripts: `Speaker: text` lines, saved chats, subtitles, or paragraphs."""

import re
from pathlib import Path
from typing import Any

from nlg_refexp.corpus import speakers
from nlg_refexp.errors import RefexpError, located
from nlg_refexp.schema.base import visible
from nlg_refexp.schema.dialogue import Dialogue
from nlg_refexp.storage import documents
from nlg_refexp.storage.files import read_text

_SRT_START = re.compile(r"\d+\s+\d+:\d+:[\d,.]+ ?-->")


def _turns(lines: list[str]) -> list[dict[str, Any]]:
    """A line that names no speaker continues the turn above. What stands above the first turn is a title."""
    labels = speakers.turn_labels(lines)
    are_dated = all(speakers.is_dated(line) for line, label in zip(lines, labels, strict=True) if label)
    are_headed = all(label.is_stamped and not label.text for label in filter(None, labels))
    turns: list[tuple[str, list[str]]] = []
    for line, label in zip(lines, labels, strict=True):
        if label:
            turns.append((label.name, [label.text]))
        elif turns:
            is_notice = are_dated and speakers.is_dated(line)  # the app's own, such as "Bo left"
            is_time = are_headed and speakers.is_stamp(line)
            if not (is_notice or is_time):
                turns[-1][1].append(line)
    return [{"speaker": speaker, "text": " ".join(parts).strip()} for speaker, parts in turns]


def _plain_utterances(text: str) -> list[dict[str, Any]]:
    """Turns, or else paragraphs between blank lines, or else lines."""
    stripped = [visible(line) for line in text.splitlines()]
    lines = [line for line in stripped if line]
    if turns := _turns(lines):
        return turns
    paragraphs = re.split(r"\n{2,}", "\n".join(stripped).strip())
    units = [paragraph.replace("\n", " ") for paragraph in paragraphs] if len(paragraphs) > 1 else lines
    return [{"text": unit} for unit in units]


def _subtitle_format(text: str, suffix: str) -> str | None:
    if text.startswith("WEBVTT"):
        return "vtt"
    if _SRT_START.match(text):
        return "srt"
    return suffix[1:] if suffix in (".vtt", ".srt") else None


def parse(text: str, suffix: str = "") -> Dialogue:
    if not text.strip():
        raise RefexpError("the file is empty")
    if form := _subtitle_format(text.lstrip(), suffix):
        from nlg_refexp.corpus.subtitles import utterances_in

        utterances = utterances_in(text, form)
    else:
        utterances = _plain_utterances(text)
    return documents.validate(Dialogue, {"utterances": utterances})


def read(path: Path) -> Dialogue:
    text = read_text(path)
    with located(path):
        return parse(text, path.suffix.lower())
