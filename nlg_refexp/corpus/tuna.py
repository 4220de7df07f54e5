"""TUNA XML: one file is one trial, and one speaker's trials in a folder are one dialogue."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree
from xml.parsers import expat

from nlg_refexp.errors import RefexpError, located
from nlg_refexp.schema import limits
from nlg_refexp.schema.dialogue import Dialogue
from nlg_refexp.storage import documents
from nlg_refexp.storage.files import read_bytes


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


def _tree(data: bytes) -> ElementTree.Element:
    """Expat by itself fetches no DTD. Entities are refused, since they could name a file or expand without end."""
    parser, builder = expat.ParserCreate(), ElementTree.TreeBuilder()
    open_tags: list[str] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        open_tags.append(tag)
        if len(open_tags) > limits.NESTING:
            raise RefexpError(f"nested deeper than the limit of {limits.NESTING}")
        builder.start(tag, attributes)

    def refuse_entity(name: str, *_: object) -> None:
        raise RefexpError(f"the XML entity {name!r:.60} is not read; write its text in its place")

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: builder.end(open_tags.pop())
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = parser.SkippedEntityHandler = refuse_entity
    parser.specified_attributes = True  # a declared default would be copied into every element
    try:
        parser.Parse(data, True)
    except RefexpError as error:
        raise RefexpError(f"line {parser.CurrentLineNumber}: {error}") from None
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise RefexpError(f"not valid XML: {error}") from None
    return builder.close()


def _parse(data: bytes, stem: str) -> _Trial:
    root = _tree(data)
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
        "shows": {item: {} for item in sorted(items)},  # the file lists the target first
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
        with located(f"{folder}, speaker {speaker}"):
            checked = documents.validate(Dialogue, dialogue)
        yield folder, checked
