"""`Catalog.find`, beside SQLite."""

import sqlite3
from collections.abc import Iterator
from functools import partial

from benchmarks.timing import Timing, medians, timed
from benchmarks.workloads import products
from nlg_refexp import Catalog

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


def rows() -> Iterator[Timing]:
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
