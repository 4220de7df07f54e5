"""From a cold process to its first description, beside importing Rasa's SDK."""

import compileall
from collections.abc import Iterator

from benchmarks.timing import CHECKOUT, Timing, medians, process

_PROGRAM = """
from nlg_refexp import Conversation
rug = {"rug": {"type": "rug", "color": "yellow", "price": "$150"}}
print(Conversation(rug, domain=%r).describe("rug"))
"""
_PYDANTIC = "import pydantic; pydantic.create_model('Item', name=(str, ...))"


def rows() -> Iterator[Timing]:
    compileall.compile_dir(CHECKOUT / "nlg_refexp", quiet=1)  # as pip does, and has done for the peer
    programs = {
        "cold process to first description, learned rules": _PROGRAM % "furniture",
        "cold process to first description, inferred domain": _PROGRAM % None,
        "of which Python, and pydantic with one model": _PYDANTIC,
    }
    peer, *ours = medians(
        lambda _: tuple(process("-c", program)[0] for program in ("import rasa_sdk", *programs.values())), rounds=15
    )
    for work, seconds in zip(programs, ours, strict=True):
        yield work, seconds, "import rasa_sdk", peer
