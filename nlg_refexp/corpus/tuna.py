"""TUNA XML: one file is one trial, and one speaker's trials in a folder are one dialogue."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

from nlg_refexp import documents
from nlg_refexp.errors import RefexpError, located
from nlg_refexp.files import read_bytes
from nlg_refexp.schema.dialogue import Dialogue


class _Trial(NamedTuple):
    speaker: str
    number: int
    condition: str | None
    items: dict[str, dict[str, Any]]
    utterance: dict[str, Any]


def _value(attribute: ElementTree.Element) -> str | bool | None:
    value = attribute.get("VALUE", "").strip()
    if value in ("", "unknown"):
        return None
    return value == "1" if attribute.get("TYPE") == "boolean" else value


def _parse(data: bytes, stem: str) -> _Trial:
    try:
        root = ElementTree.fromstring(data)  # expat fetches no external DTD or entity
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise RefexpError(f"not valid XML: {error}") from None
    name = re.fullmatch(r"(.+)t(\d{1,9})", root.get("ID", stem))
    if root.tag != "TRIAL" or name is None:
        raise RefexpError("not a TUNA trial: expected <TRIAL> with an ID such as s101t3")
    items: dict[str, dict[str, Any]] = {}
    targets = []
    for entity in root.iterfind("DOMAIN/ENTITY"):
        item = f"{name[0]}-{entity.get('ID')}"
        if item in items:
            raise RefexpError(f"duplicate entity id {entity.get('ID')!r}")
        items[item] = {attribute.get("NAME", ""): _value(attribute) for attribute in entity.iter("ATTRIBUTE")}
        if entity.get("TYPE") == "target":
            targets.append(item)
    if not targets:
        raise RefexpError('no <ENTITY TYPE="target"> in this trial')
    text = " ".join(root.findtext("STRING-DESCRIPTION", "").split())
    mention: dict[str, Any] = {"items": targets, "text": text}
    if (said := root.find("ATTRIBUTE-SET")) is not None:
        mention["says"] = sorted({attribute.get("NAME", "") for attribute in said.iter("ATTRIBUTE")})
    utterance: dict[str, Any] = {
        "speaker": name[1],
        "text": text,
        "scene": f"{root.get('DOMAIN', 'scene')}-{name[2]}",
        "shows": {item: {} for item in items},
        "mentions": [mention],
    }
    return _Trial(name[1], int(name[2]), root.get("CONDITION"), items, utterance)


def read(paths: Iterable[Path]) -> Iterator[tuple[Path, Dialogue]]:
    sessions: defaultdict[tuple[Path, str], dict[int, _Trial]] = defaultdict(dict)
    for path in paths:
        data = read_bytes(path)
        with located(path):
            trial = _parse(data, path.stem)
            if sessions[path.parent, trial.speaker].setdefault(trial.number, trial) is not trial:
                raise RefexpError(f"duplicate trial {trial.speaker}t{trial.number}")
    for (folder, speaker), by_number in sorted(sessions.items()):
        trials = [trial for _, trial in sorted(by_number.items())]
        dialogue = {
            "id": speaker,
            "problem": trials[0].condition,  # the instructions that this speaker was given
            "independent": True,
            "items": {item: values for trial in trials for item, values in trial.items.items()},
            "utterances": [trial.utterance for trial in trials],
        }
        with located(folder):
            yield folder, documents.validate(Dialogue, dialogue)
