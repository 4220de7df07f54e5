"""Reading and writing files, with every failure turned into a message that names the file."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from nlg_refexp.errors import RefexpError
from nlg_refexp.schema import limits

PathLike = str | os.PathLike[str]
_TOO_LARGE = f"larger than the limit of {limits.FILE_BYTES >> 20} MiB"


@contextmanager
def reporting(path: Path) -> Iterator[None]:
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
    with reporting(path), path.open("rb") as file:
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
    with reporting(path), path.open("rb") as file:
        for number, line in enumerate(iter(lambda: file.readline(limits.FILE_BYTES + 1), b""), 1):
            if len(line) > limits.FILE_BYTES:
                raise RefexpError(f"{path}, line {number}: {_TOO_LARGE}")
            yield number, _decode(line, path, number)


def read_start(path: Path, size: int) -> str:
    """The first `size` bytes of a file that need not be text, with plain line ends."""
    with reporting(path), path.open("rb") as file:
        return file.read(size).decode("utf-8-sig", errors="replace").replace("\r\n", "\n")


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    """A draft that takes the file's place once it is whole, so that an interruption leaves the older file."""
    if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
        with path.open("wb") as stream:
            yield stream
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with reporting(path), _replacing(path) as file:
        file.write(text.encode())


def copy(source: Path, target: Path) -> None:
    with reporting(target), source.open("rb") as original, _replacing(target) as file:
        shutil.copyfileobj(original, file)


def make_folder(path: Path) -> None:
    with reporting(path):
        path.mkdir(parents=True, exist_ok=True)
