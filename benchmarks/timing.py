"""What the groups of benchmarks share."""

import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import process_time

Timing = tuple[str, float, str, float]  # the work and its seconds, then what it stands beside and that one's
CHECKOUT = Path(__file__).resolve().parents[1]

# A small go-between, since a child's peak memory starts at that of whoever forked it.
_MEASURE = """
import resource, subprocess, sys
output = subprocess.run(sys.argv[1:], check=True, capture_output=True, text=True).stdout
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss, output[-100:])
"""


def timed(work: Callable[[], object], clock: Callable[[], float] = process_time) -> float:
    """CPU time, unless the work is another process's."""
    start = clock()
    work()
    return clock() - start


def medians(*timers: Callable[[int], tuple[float, ...]], rounds: int = 40) -> list[float]:
    """Timers take turns, so that a busy machine slows them alike."""
    samples = [[seconds for timer in timers for seconds in timer(number)] for number in range(rounds)]
    return [median(column) for column in zip(*samples, strict=True)]


def process(*arguments: object) -> tuple[float, int, str]:
    """A fresh Python's CPU seconds, its peak memory in MB, and the end of its output."""
    command = [sys.executable, "-c", _MEASURE, sys.executable, *map(str, arguments)]
    seconds, kibibytes, output = subprocess.check_output(command, cwd=CHECKOUT, text=True).split(" ", 2)
    return float(seconds), int(kibibytes) * 1024 // 10**6, output
