"""A million items beside a hundred thousand. Only the narrow shapes keep within the limit on a file's size."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.catalogs import write_catalog
from benchmarks.loading import first_hear
from benchmarks.timing import Timing


def rows() -> Iterator[Timing]:
    with TemporaryDirectory() as folder:
        for shape in ("plain", "price list"):
            small, large = (write_catalog(Path(folder), shape, size) for size in (100_000, 1_000_000))
            seconds, memory = first_hear(large)
            tenth = median(first_hear(small)[0] for _ in range(3))
            yield f"load and first hear, 1,000,000 items, {shape}, {memory} MB", seconds, "100,000 items", tenth
