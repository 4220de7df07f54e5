"""Times every feature through every interface, beside its peer: `python -m benchmarks.run [GROUP...] [--data FOLDER]`.

It needs the `bench` extra, and Weka for the comparison with JRip. FOLDER holds real catalogues in `catalogs/`, the
corpora in `multiwoz/` and `simmc-furniture/`, and `coconut-excerpt.yaml`.
"""

from argparse import ArgumentParser
from importlib import import_module
from itertools import chain
from pathlib import Path

GROUPS = (
    *("starting", "loading", "million", "searching", "dialogue", "assistant", "negotiating"),
    *("commands", "learners", "segmentation", "rasa_server"),
)


def duration(seconds: float) -> str:
    if seconds < 1e-3:
        return f"{seconds * 1e6:.0f} µs"
    return f"{seconds * 1e3:.3g} ms" if seconds < 1 else f"{seconds:.3g} s"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", help=f"any of {', '.join(GROUPS)}; all if left out")
    parser.add_argument("--data", type=Path, help="also time the real catalogues and turns in this folder")
    options = parser.parse_args()
    if not set(options.groups) <= set(GROUPS):
        parser.error(f"choose from {', '.join(GROUPS)}")
    if options.data and not options.data.is_dir():
        parser.error(f"{options.data} is not a folder")
    print("| Work | Ours | Beside | Its time | Ours / its |\n|---|---|---|---|---|")
    for group in options.groups or GROUPS:
        module = import_module(f"benchmarks.{group}")
        real = module.real_rows(options.data.resolve()) if options.data and hasattr(module, "real_rows") else ()
        for work, ours, peer, theirs in chain(module.rows(), real):
            print(f"| {work} | {duration(ours)} | {peer} | {duration(theirs)} | {ours / theirs:.3g} |", flush=True)


if __name__ == "__main__":
    main()
