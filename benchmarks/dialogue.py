"""Describing and resolving from Python, beside pyrealb and beside themselves at scale."""

import random
import subprocess
import sys
from collections.abc import Callable, Iterator
from statistics import median
from time import perf_counter

from benchmarks.workloads import furniture, item_stream, user_line
from nlg_refexp import Catalog, Conversation

Timing = tuple[str, float, str, float]
ROUNDS = 40
COLD_START = """
from nlg_refexp import Conversation
rug = {"rug": {"type": "rug", "color": "yellow", "price": 150}}
print(Conversation(rug, domain=%r).describe("rug"))
"""


def pyrealb_phrase() -> float:
    from pyrealb import NP, PP, A, D, N, P, Q, loadEn

    loadEn()
    start = perf_counter()
    for _ in range(10):
        text = NP(D("a"), A("yellow"), N("rug"), PP(P("for"), Q("$150"))).realize()
    assert text == "a yellow rug for $150"
    return (perf_counter() - start) / 10


class Talk:
    """A conversation in which the bot describes an item and the user refers to it, with the goal never changing."""

    def __init__(self, catalog: Catalog, seed: int, warm_up: int = 0) -> None:
        self.chat, self.chance = Conversation(catalog), random.Random(seed)
        self.items = item_stream(list(catalog), seed)
        self.time(warm_up // 2)

    def time(self, exchanges: int) -> tuple[float, float]:
        """The mean seconds to describe, and to resolve."""
        describing = resolving = 0.0
        for _ in range(exchanges):
            item = next(self.items)
            line = user_line(self.chat.catalog[item], self.chance)
            start = perf_counter()
            self.chat.describe(item, goal="sofa")
            middle = perf_counter()
            self.chat.hear(line, goal="sofa")
            describing, resolving = describing + middle - start, resolving + perf_counter() - middle
        return describing / max(exchanges, 1), resolving / max(exchanges, 1)


def medians(*timers: Callable[[int], tuple[float, ...]], rounds: int = ROUNDS) -> list[float]:
    """Timers take turns, so that a busy machine slows them alike."""
    samples = [[seconds for timer in timers for seconds in timer(number)] for number in range(rounds)]
    return [median(column) for column in zip(*samples, strict=True)]


def process(*arguments: str) -> float:
    start = perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
    return perf_counter() - start


def rows() -> Iterator[Timing]:
    for domain, label in (("furniture", "learned rules"), (None, "inferred domain")):
        small = Catalog(furniture(20), domain)
        long = Talk(Catalog(furniture(100_000), domain), 0, warm_up=10_000)
        peer, describe, resolve, describe_long, resolve_long = medians(
            lambda _: (pyrealb_phrase(),),
            lambda seed, small=small: Talk(small, seed).time(5),
            lambda _, long=long: long.time(5),
            rounds=5 * ROUNDS,
        )
        yield f"describe, {label}", describe, "pyrealb, wording alone", peer
        yield f"read and resolve, {label}", resolve, "describe", describe
        yield f"describe at 10,000 utterances and 100,000 items, {label}", describe_long, "at 10 and 20", describe
        yield f"resolve at 10,000 utterances and 100,000 items, {label}", resolve_long, "at 10 and 20", resolve
        cold, peer = medians(
            lambda _, domain=domain: (process("-c", COLD_START % domain), process("-c", "import rasa_sdk")), rounds=7
        )
        yield f"cold process to first description, {label}", cold, "import rasa_sdk", peer
