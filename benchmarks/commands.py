"""How the commands' time and memory grow with the corpus."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import Timing, process
from benchmarks.workloads import write_corpus


def rows() -> Iterator[Timing]:
    with TemporaryDirectory() as folder:
        small, large = Path(folder, "small.jsonl"), Path(folder, "large.jsonl")
        write_corpus(small, 200)
        write_corpus(large, 2000)
        for command in ("replay", "resolve", "segment"):
            short, least, _ = process("-m", "nlg_refexp", command, small, "--json")
            long, most, _ = process("-m", "nlg_refexp", command, large, "--json")
            yield f"{command}, 40,000 utterances, {most} MB", long, f"a tenth of them, {least} MB", short
