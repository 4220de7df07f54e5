"""Loading a catalogue and hearing a first request, in a fresh process, beside reading its file with the csv module."""

import csv
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.catalogs import SHAPES, write_catalog
from benchmarks.timing import Timing, medians, process, timed

_PROGRAM = """
import sys, time
from nlg_refexp import Catalog, Conversation
start = time.process_time()
Conversation(Catalog(sys.argv[1])).hear("Do you have a red sofa under $300?")
print(time.process_time() - start)
"""


def first_hear(path: Path) -> tuple[float, int]:
    """CPU seconds, with the import of the reader, and peak memory in MB."""
    _, memory, seconds = process("-c", _PROGRAM, path)
    return float(seconds), memory


def _read_rows(path: Path) -> None:
    with path.open(encoding="utf-8", newline="") as file:
        for _ in csv.DictReader(file):
            pass


def _beside_csv(path: Path) -> list[float]:
    return medians(lambda _: (*first_hear(path), timed(partial(_read_rows, path))), rounds=3)


def rows() -> Iterator[Timing]:
    with TemporaryDirectory() as folder:
        for shape in SHAPES:
            path = write_catalog(Path(folder), shape, 100_000)
            ours, memory, peer = _beside_csv(path)
            yield f"load and first hear, 100,000 items, {shape}, {memory} MB", ours, "csv.DictReader", peer


def real_rows(data: Path) -> Iterator[Timing]:
    with TemporaryDirectory() as folder:
        smallest = write_catalog(Path(folder), "plain", 10)
        for path in [*sorted(data.glob("catalogs/*")), *sorted(data.glob("multiwoz/*.csv"))]:
            ours, least = medians(lambda _, path=path: (first_hear(path)[0], first_hear(smallest)[0]), rounds=3)
            yield f"load and first hear, {path.name}", ours, "10 generated items", least
