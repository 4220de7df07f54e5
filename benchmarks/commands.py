"""How the commands' time and memory grow with the corpus."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from dialogue import Timing
from workloads import write_corpus


def run(command: str, corpus: Path) -> tuple[float, int]:
    """Seconds, and peak memory in KiB."""
    start = perf_counter()
    arguments = [sys.executable, "-m", "nlg_refexp", command, str(corpus), "--json"]
    child = subprocess.Popen(arguments, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    assert child.returncode == 0, arguments
    return perf_counter() - start, usage.ru_maxrss


def rows() -> Iterator[Timing]:
    with TemporaryDirectory() as folder:
        small, large = Path(folder, "small.jsonl"), Path(folder, "large.jsonl")
        write_corpus(small, 200)
        write_corpus(large, 2000)
        for command in ("replay", "resolve", "segment"):
            (short, least), (long, most) = run(command, small), run(command, large)
            yield f"{command}, 40,000 utterances, {most >> 10} MiB", long, f"a tenth of them, {least >> 10} MiB", short
