"""How the commands' time and memory grow with the corpus."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.dialogue import Timing
from benchmarks.workloads import write_corpus

# A small go-between, since a child's peak memory starts at that of whoever forked it.
MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def run(command: str, corpus: Path) -> tuple[float, int]:
    """Seconds, and peak memory in KiB."""
    arguments = [sys.executable, "-c", MEASURE, sys.executable, "-m", "nlg_refexp", command, str(corpus), "--json"]
    seconds, memory = subprocess.check_output(arguments).split()
    return float(seconds), int(memory)


def rows() -> Iterator[Timing]:
    with TemporaryDirectory() as folder:
        small, large = Path(folder, "small.jsonl"), Path(folder, "large.jsonl")
        write_corpus(small, 200)
        write_corpus(large, 2000)
        for command in ("replay", "resolve", "segment"):
            (short, least), (long, most) = run(command, small), run(command, large)
            yield f"{command}, 40,000 utterances, {most >> 10} MiB", long, f"a tenth of them, {least >> 10} MiB", short
