"""`Catalog.find`, against a plain scan of the same rows."""

import csv
import operator
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlg_refexp import Catalog, RefexpError

TESTS = {"=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
SHOP = Catalog(
    {
        "a": {"name": "Luigi's Corner Sofa", "color": "blue", "price": "$300", "storage": "512GB", "pets": "yes"},
        "b": {"name": "POÄNG chair", "color": "light blue", "price": "€300", "storage": "1TB", "pets": "no"},
        "c": {"name": "Sofa Bed", "color": ["red", "blue"], "price": "$120.50", "date": "2027-03-04", "stock": "12"},
        "d": {"name": "Lamp", "date": "2027-03-09", "stock": "3"},
    }
)


def find(*constraints, catalog=SHOP):
    return catalog.find([dict(zip(("attribute", "op", "value", "currency"), c, strict=False)) for c in constraints])


@pytest.mark.parametrize(
    ("constraints", "ids"),
    [
        ([], "abcd"),
        ([("color", "=", "Blue")], "ac"),
        ([("Color", "!=", "red")], "ab"),
        ([("color", "in", ["red", "light blue"])], "bc"),
        ([("color", "in", [])], ""),
        ([("color", "=", "mauve")], ""),
        ([("price", "=", 300)], "ab"),
        ([("price", "=", 300, "EUR")], "b"),
        ([("price", "<=", 300, "USD")], "ac"),
        ([("price", ">", 120.5), ("price", "<", "301")], "ab"),
        ([("storage", ">", "600 GB")], "b"),
        ([("pets", "=", False)], "b"),
        ([("pets", "!=", False)], "a"),
        ([("date", ">=", "2027-03-05")], "d"),
        ([("stock", ">", 5)], "c"),
        ([("name", "has", "sofas")], "ac"),
        ([("name", "has", "sofa luigis")], "a"),
        ([("name", "has", "poang")], "b"),
    ],
)
def test_constraints(constraints, ids):
    assert find(*constraints) == list(ids)


@pytest.mark.parametrize(
    ("constraints", "message"),
    [
        ({"attribute": "color"}, "constraints are a list"),
        (["red"], r"constraints\[0\]: expected a mapping"),
        ([{"attribute": "colr", "op": "=", "value": "red"}], "did you mean 'color'"),
        ([{"attribute": "color", "op": "==", "value": "red"}], "unknown op '=='; choose from"),
        ([{"attribute": "color", "op": "="}], "'value' is missing"),
        ([{"attribute": "color", "op": "=", "val": "red"}], "unknown key 'val'"),
        ([{"attribute": "color", "op": "<", "value": "red"}], "`<` takes a number"),
        ([{"attribute": "color", "op": "<", "value": 5}], "has no values that can be compared with 5"),
        ([{"attribute": "date", "op": "<", "value": "19:30"}], "has no values that can be compared"),
        ([{"attribute": "color", "op": "=", "value": ["red"]}], "use `in` for a list"),
        ([{"attribute": "color", "op": "in", "value": "red"}], "`in` takes a list"),
        ([{"attribute": "color", "op": "=", "value": None}], "is not a value"),
        ([{"attribute": "name", "op": "has", "value": "?"}], "`has` takes words"),
        ([{"attribute": "price", "op": "<", "value": "cheap"}], "not an amount of money"),
        ([{"attribute": "price", "op": "<", "value": 5, "currency": "beans"}], "not a currency"),
        ([{"attribute": "pets", "op": "=", "value": "maybe"}], "neither yes nor no"),
    ],
)
def test_a_bad_constraint_is_explained(constraints, message):
    with pytest.raises(RefexpError, match=message):
        SHOP.find(constraints)


def meets(row, attribute, op, value):
    if row[attribute] in ("", None):
        return False
    if op == "has":
        return set(value.lower().split()) <= set(row[attribute].lower().split())
    return row[attribute] in value if op == "in" else TESTS[op](row[attribute], value)


def agrees_with_a_scan(catalog, rows, ordered, chance):
    constraints = []
    for attribute in chance.choices([name for name in rows[0] if name != "id"], k=chance.randint(1, 3)):
        values = [row[attribute] for row in chance.sample(rows, 12) if row[attribute] not in ("", None)]
        op = chance.choice(["=", "!=", "in", *(["<", "<=", ">", ">="] if attribute in ordered else ["has"])])
        word = chance.choice(str(values[0]).split())
        constraints.append((attribute, op, {"in": values[:3], "has": word}.get(op, values[0])))
    expected = [row["id"] for row in rows if all(meets(row, *constraint) for constraint in constraints)]
    assert find(*constraints, catalog=catalog) == expected, constraints


@settings(max_examples=60)
@given(st.integers())
def test_generated_rows(seed):
    chance = random.Random(seed)
    choices = {
        "to": ["York", "New York", "Rome", None],
        "departure": ["05:00", "10:15", "12:00", "19:30", "24:10"],
        "date": ["2027-03-04", "2027-11-30", None],
        "price": [0, 9.99, 80, 1200.5],
    }
    rows = [{"id": str(n)} | {name: chance.choice(each) for name, each in choices.items()} for n in range(60)]
    agrees_with_a_scan(Catalog(rows), rows, {"departure", "date", "price"}, chance)


@pytest.fixture(scope="module")
def timetable(shared_data):
    path = shared_data / "multiwoz" / "trains.csv"
    with path.open(encoding="utf-8") as file:
        rows = [row | {"price": float(re.sub(r"[^\d.]", "", row["price"]))} for row in csv.DictReader(file)]
    return Catalog(path), rows


@settings(max_examples=200)
@given(seed=st.integers())
def test_a_real_timetable(timetable, seed):
    agrees_with_a_scan(*timetable, {"departure_time", "arrival_time", "price"}, random.Random(seed))
