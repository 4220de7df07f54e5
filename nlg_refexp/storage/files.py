"""Reading and writing files, with every failure turned into a message that names the file."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from nlg_refexp.errors import RefexpError
from nlg_refexp.schema import limits

PathLike = str | os.PathLike[str]
_TOO_LARGE = f"larger than the limit of {limits.FILE_BYTES >> 20} MiB"


@contextmanager
def _reporting(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RefexpError(f"{path}: {error.strerror or error}") from None


def _decode(data: bytes, path: Path, first_line: int = 1) -> str:
    try:
        if b"\0" not in data:  # UTF-16 and binary files can pass for UTF-8, but for their zero bytes
            return data.decode("utf-8-sig")
        line = first_line + data.count(b"\n", 0, data.index(b"\0"))
    except UnicodeDecodeError as error:
        line = first_line + error.object.count(b"\n", 0, error.start)
    raise RefexpError(f"{path}, line {line}: not UTF-8 text; save the file as UTF-8 (in Excel, as 'CSV UTF-8')")


def read_bytes(path: Path) -> bytes:
    with _reporting(path), path.open("rb") as file:
        data = file.read(limits.FILE_BYTES + 1)  # a pipe has no size to ask for
    if len(data) > limits.FILE_BYTES:
        raise RefexpError(f"{path}: {_TOO_LARGE}")
    return data


def read_text(path: Path) -> str:
    return _decode(read_bytes(path), path)


def read_utf8(path: Path) -> bytes:
    """Text that is still to be decoded, which takes up to four times less memory."""
    data = read_bytes(path)
    _decode(data, path)
    return data


def read_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Stream a file of any size as (line number, line)."""
    with _reporting(path), path.open("rb") as file:
        for number, line in enumerate(iter(lambda: file.readline(limits.FILE_BYTES + 1), b""), 1):
            if len(line) > limits.FILE_BYTES:
                raise RefexpError(f"{path}, line {number}: {_TOO_LARGE}")
            yield number, _decode(line, path, number)


def write_text(path: Path, text: str) -> None:
    """Write all of `text` or nothing, so that an interruption leaves an older file whole."""
    with _reporting(path):
        if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
            path.write_text(text, encoding="utf-8")
            return
        target = path.resolve()
        draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        try:
            draft.write_text(text, encoding="utf-8", newline="\n")
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def copy(source: Path, target: Path) -> None:
    with _reporting(target):
        shutil.copyfile(source, target)


def make_folder(path: Path) -> None:
    with _reporting(path):
        path.mkdir(parents=True, exist_ok=True)


def check_writable(path: Path, inputs: Iterable[PathLike | None] = ()) -> None:
    """Fail before long work, and not after it."""
    if path.is_file() and any(source and os.path.exists(source) and path.samefile(source) for source in inputs):
        raise RefexpError(f"{path}: this is one of the inputs, and would be overwritten")
    if path.is_dir() or not path.resolve().parent.is_dir():
        raise RefexpError(f"{path}: {'this is a folder' if path.is_dir() else 'no such folder'}")
