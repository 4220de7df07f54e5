"""Describing and resolving from Python, beside pyrealb and themselves at scale."""

import random
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import mean

from pyrealb import NP, PP, A, D, N, P, Q, loadEn

from benchmarks.catalogs import price_list
from benchmarks.timing import Timing, medians, timed
from benchmarks.workloads import furniture, item_stream, user_line
from nlg_refexp import Catalog, Conversation

_ROUNDS = 200
_IN_A_ROW = 20
_PEER = "pyrealb, wording alone"


def pyrealb_phrase() -> None:
    assert NP(D("a"), A("yellow"), N("rug"), PP(P("for"), Q("$150"))).realize() == "a yellow rug for $150"


def in_a_row(catalog: Catalog, seed: int) -> tuple[float, float]:
    """The mean seconds of each of a new conversation's first descriptions, and of as many phrases of pyrealb's."""
    chat, items = Conversation(catalog), list(islice(item_stream(list(catalog), seed), _IN_A_ROW))
    ours = [timed(partial(chat.describe, item, goal="sofa")) for item in items]
    return mean(ours), mean(timed(pyrealb_phrase) for _ in items)


class Talk:
    """A conversation in which the bot describes an item and the user refers to it, with the goal never changing."""

    def __init__(self, catalog: Catalog, seed: int, warm_up: int = 0) -> None:
        self.chat, self.chance = Conversation(catalog), random.Random(seed)
        self.items = item_stream(list(catalog), seed)
        for _ in range(warm_up // 2):
            self._exchange()

    def _exchange(self, *, with_peer: bool = False) -> tuple[float, float]:
        item = next(self.items)
        line = user_line(self.chat.catalog[item], self.chance)
        describe = partial(self.chat.describe, item, goal="sofa")
        if with_peer:
            describe()
            describe = pyrealb_phrase
        return timed(describe), timed(partial(self.chat.hear, line, goal="sofa"))

    def time(self, exchanges: int = 5) -> tuple[float, ...]:
        """The mean seconds to describe, and to resolve."""
        return tuple(map(mean, zip(*(self._exchange() for _ in range(exchanges)), strict=True)))

    def time_peer(self, exchanges: int = 5) -> tuple[float]:
        """Any code runs slower straight after other work, which has emptied the processor's caches."""
        return (mean(self._exchange(with_peer=True)[0] for _ in range(exchanges)),)


def long_lists() -> Iterator[Timing]:
    def per_item(catalog: Catalog) -> float:
        chat = Conversation(catalog)
        return timed(lambda: chat.say("I have {item}.", item=list(catalog))) / len(catalog)

    for label, items in (("furniture", furniture), ("named items", lambda size: list(price_list(size)))):
        long, short = Catalog(items(10_000)), Catalog(items(1000))
        at_long, at_short = medians(lambda _, long=long, short=short: (per_item(long), per_item(short)), rounds=3)
        yield f"say a list of 10,000, per item, {label}", at_long, "of 1,000", at_short


def rows() -> Iterator[Timing]:
    loadEn()
    for domain, label in (("furniture", "learned rules"), (None, "inferred domain")):
        small = Catalog(furniture(20), domain)
        ours, peer = medians(partial(in_a_row, small), rounds=_ROUNDS)
        yield f"describe, {_IN_A_ROW} in a row, {label}", ours, _PEER, peer
        long = Talk(Catalog(furniture(100_000), domain), 0, warm_up=10_000)
        peer, describe, resolve, describe_long, resolve_long = medians(
            lambda seed, small=small: Talk(small, seed).time_peer(),
            lambda seed, small=small: Talk(small, seed).time(),
            lambda _, long=long: long.time(),
            rounds=_ROUNDS,
        )
        yield f"describe, between the user's turns, {label}", describe, _PEER, peer
        yield f"read and resolve, {label}", resolve, "describe", describe
        yield f"describe at 10,000 utterances and 100,000 items, {label}", describe_long, "at 10 and 20", describe
        yield f"resolve at 10,000 utterances and 100,000 items, {label}", resolve_long, "at 10 and 20", resolve
    yield from long_lists()


def real_rows(data: Path) -> Iterator[Timing]:
    for path in sorted(data.glob("catalogs/*")):
        ours, peer = medians(partial(in_a_row, Catalog(path)), rounds=_ROUNDS // 4)
        yield f"describe, {_IN_A_ROW} in a row, {path.name}", ours, _PEER, peer
