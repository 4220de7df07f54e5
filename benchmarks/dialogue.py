"""Describing, resolving and searching from Python, beside pyrealb, SQLite and themselves at scale."""

import random
import sqlite3
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from time import perf_counter

from benchmarks.workloads import furniture, item_stream, products, user_line
from nlg_refexp import Catalog, Conversation

Timing = tuple[str, float, str, float]
ROUNDS = 40
COLD_START = """
from nlg_refexp import Conversation
rug = {"rug": {"type": "rug", "color": "yellow", "price": 150}}
print(Conversation(rug, domain=%r).describe("rug"))
"""


# Each search as constraints, and as the SQL that finds the same rows.
SEARCHES = {
    "equality, unselective": ([("color", "=", "red")], "color = 'red'"),
    "equality, selective": (
        [("color", "=", "red"), ("type", "=", "sofa"), ("brand", "=", "Brand 7")],
        "color = 'red' AND type = 'sofa' AND brand = 'Brand 7'",
    ),
    "negation, unselective": ([("color", "!=", "red")], "color != 'red'"),
    "negation, selective": (
        [("brand", "=", "Brand 7"), ("color", "!=", "red")],
        "brand = 'Brand 7' AND color != 'red'",
    ),
    "bounds, unselective": ([("price", ">=", 100)], "price >= 100"),
    "bounds, selective": ([("price", ">=", 100), ("price", "<", 102)], "price >= 100 AND price < 102"),
    "alternatives, unselective": ([("color", "in", ["red", "blue", "green"])], "color IN ('red', 'blue', 'green')"),
    "alternatives, selective": ([("brand", "in", ["Brand 7", "Brand 8"])], "brand IN ('Brand 7', 'Brand 8')"),
    "words of a name, unselective": ([("name", "has", "classic")], "name LIKE '%classic%'"),
    "words of a name, selective": (
        [("name", "has", "nordic 417")],
        "name LIKE '%nordic%' AND name LIKE '% 417 %'",
    ),
}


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


def timed(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def searches() -> Iterator[Timing]:
    """SQLite holds the rows in memory and has no index. The catalogue's is built by the check that both agree."""
    items = products(100_000)
    catalog, database = Catalog(items), sqlite3.connect(":memory:")
    database.execute("CREATE TABLE items (id, name, type, color, brand, price)")
    database.executemany("INSERT INTO items VALUES (:id, :name, :type, :color, :brand, :price)", items)
    for label, (triples, condition) in SEARCHES.items():
        constraints = [{"attribute": attribute, "op": op, "value": value} for attribute, op, value in triples]

        def scan(condition: str = condition) -> list[tuple[str]]:
            return database.execute(f"SELECT id FROM items WHERE {condition}").fetchall()

        find = partial(catalog.find, constraints)
        found = find()
        assert found == [item for (item,) in scan()]
        ours, peer = medians(lambda _, find=find, scan=scan: (timed(find), timed(scan)))
        yield f"find in 100,000 items: {label} ({len(found):,} found)", ours, "SQLite", peer


def long_lists() -> Iterator[Timing]:
    def per_item(catalog: Catalog) -> float:
        chat = Conversation(catalog)
        return timed(lambda: chat.say("I have {item}.", item=list(catalog))) / len(catalog)

    long, short = Catalog(furniture(10_000)), Catalog(furniture(1000))
    at_long, at_short = medians(lambda _: (per_item(long), per_item(short)), rounds=5)
    yield "say a list of 10,000 items, per item", at_long, "of 1,000", at_short


def rows() -> Iterator[Timing]:
    yield from searches()
    yield from long_lists()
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
