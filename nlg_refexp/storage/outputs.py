"""The one guard on what is written: no output replaces an input, another output, or a file of another kind."""

import hashlib
import os
import re
import shutil
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

from nlg_refexp.errors import RefexpError
from nlg_refexp.schema import limits
from nlg_refexp.storage import files
from nlg_refexp.storage.files import PathLike

Kind = Literal["model", "domain", "dialogue", "report page", "table of results", "starter file"]

_YAML_KINDS = ("model", "domain", "dialogue")
_MODEL_MARK = "# An nlg-refexp model; you may edit it."
_CHECKSUM_LINE = f"{_MODEL_MARK} `train` tells that you have by this checksum: "
_BEFORE_CHECKSUMS = re.compile(rf"{re.escape(_MODEL_MARK)} In each list|format: 1\n(domain: .*\n)?training: \{{version")
_PAGE_MARK = """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline';"""
_TABLE_STARTS = ("dialogue,utterance,mention,fold", "@relation 'attributes'", "@relation 'forms'", '{"dialogue": ')
_EXPORTED = ("attributes.csv", "attributes.arff", "forms.csv", "forms.arff", "folds.csv", "predictions.jsonl")


class Output(NamedTuple):
    path: Path | None  # None if it was not asked for
    kind: Kind
    force: bool = False  # whether it may replace a file of its kind that may hold someone's edits
    makes_folders: bool = False


def exported_tables(folder: Path | None) -> list[Output]:
    return [Output(folder / name, "table of results", makes_folders=True) for name in _EXPORTED] if folder else []


def _kind_of(text: str) -> Kind | None:
    """YAML goes by its outermost keys, so that a file with a slip in it is still known."""
    if text.startswith("<!DOCTYPE html>"):
        return "report page" if _PAGE_MARK in text[:1000] else None
    if text.startswith(_TABLE_STARTS):
        return "table of results"
    if text.startswith(_MODEL_MARK):
        return "model"
    keys = set(re.findall(r"^(\w+):", text, re.MULTILINE))
    if "utterances" in keys:
        return "dialogue"
    if keys >= {"name", "attributes"}:
        return "domain"
    return "model" if "format" in keys and "name" not in keys else None


def _with_checksum(text: str) -> str:
    return f"{_CHECKSUM_LINE}{hashlib.sha256(text.strip().encode()).hexdigest()[:12]}\n{text}"


def _is_as_trained(text: str) -> bool:
    return _with_checksum(text.partition("\n")[2]) == text


def _text_to_be_replaced(path: Path) -> str:
    return files.read_start(path, limits.FILE_BYTES) if path.is_file() else ""


def is_trained_model(path: Path) -> bool:
    return files.read_start(path, 100).startswith(_MODEL_MARK)


def _check_place(path: Path, makes_folders: bool) -> None:
    if path.is_dir():
        raise RefexpError(f"{path}: this is a folder")
    if path.exists() and not os.access(path, os.W_OK):
        raise RefexpError(f"{path}: this file is read-only")
    if path.exists() and not path.is_file():  # a pipe or a device is written where it is
        return
    target = Path(os.path.realpath(path))
    if target.is_symlink():
        raise RefexpError(f"{path}: this link leads back to itself")
    folder = next(folder for folder in target.parents if folder.exists() or not makes_folders)
    if not folder.is_dir():
        raise RefexpError(f"{path}: {f'{folder} is not a folder' if folder.exists() else 'no such folder'}")
    if not os.access(folder, os.W_OK):
        raise RefexpError(f"{path}: its folder is read-only")


def _check_contents(path: Path, kind: Kind, force: bool) -> None:
    if kind == "starter file" and os.path.lexists(path):
        raise RefexpError(f"{path} already exists; name a new folder")
    text = _text_to_be_replaced(path)
    if text.strip() and _kind_of(text) != kind:
        raise RefexpError(f"{path}: this file is not a {kind} of ours, and would be overwritten; give another name")
    if kind in _YAML_KINDS and path.suffix.lower() in (".json", ".jsonl"):
        raise RefexpError(f"{path}: a {kind} is written as YAML; end its name in .yaml")
    if force or not text.strip():
        return
    if kind in ("domain", "dialogue"):
        raise RefexpError(f"{path} exists, and may hold your edits; add --force to replace it")
    if kind == "model" and not (_is_as_trained(text) or _BEFORE_CHECKSUMS.match(text)):
        raise RefexpError(
            f"{path} has been edited by hand; give another name, or add --force to replace it and keep a copy"
        )


def _overlap(one: Path, other: Path) -> bool:
    """Whether they are one file, or one would have to be the other's folder."""
    if one.exists() and other.exists():
        return one.samefile(other) and one.is_file()
    one, other = Path(os.path.realpath(one)), Path(os.path.realpath(other))
    return one.is_relative_to(other) or other.is_relative_to(one)


def check_outputs(outputs: Iterable[Output], inputs: Iterable[PathLike | None] = ()) -> None:
    """Call it before long work, and not after it."""
    sources = [source for source in inputs if source and os.path.isfile(source)]
    checked: list[Path] = []
    for path, kind, force, makes_folders in outputs:
        if path is None:
            continue
        with files.reporting(path):
            _check_place(path, makes_folders)
            if path.is_file() and any(map(path.samefile, sources)):
                raise RefexpError(f"{path}: this is one of the inputs, and would be overwritten")
            for other in checked:
                if _overlap(path, other):
                    raise RefexpError(f"{path}: this collides with another output, {other}")
            _check_contents(path, kind, force)
        checked.append(path)


def _keep_copy(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
    backup = next(name for name in names if not os.path.lexists(name))
    with files.reporting(backup):
        shutil.copy2(path, backup)
    return backup


def write_model(path: Path, text: str) -> Path | None:
    """Returns where the older model was copied, if it may have held edits."""
    check_outputs([Output(path, "model", force=True)])
    older = _text_to_be_replaced(path)
    backup = _keep_copy(path) if older.strip() and not _is_as_trained(older) else None
    files.write_text(path, _with_checksum(text))
    return backup
