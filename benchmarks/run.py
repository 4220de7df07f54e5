"""Times every feature through every interface, beside its peer: `python -m benchmarks.run [GROUP...]`.

It needs the `bench` extra, and Weka for the comparison with JRip.
"""

import sys
from importlib import import_module

GROUPS = ("dialogue", "commands", "learners", "segmentation", "rasa_server")


def duration(seconds: float) -> str:
    if seconds < 1e-3:
        return f"{seconds * 1e6:.0f} µs"
    return f"{seconds * 1e3:.3g} ms" if seconds < 1 else f"{seconds:.3g} s"


def main() -> None:
    groups = sys.argv[1:] or GROUPS
    if not set(groups) <= set(GROUPS):
        sys.exit(f"choose from {', '.join(GROUPS)}")
    print("| Work | Ours | Beside | Its time | Ours / its |\n|---|---|---|---|---|")
    for group in groups:
        for work, ours, peer, theirs in import_module(f"benchmarks.{group}").rows():
            print(f"| {work} | {duration(ours)} | {peer} | {duration(theirs)} | {ours / theirs:.3g} |", flush=True)


if __name__ == "__main__":
    main()
