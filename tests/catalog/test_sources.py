"""Files with no ids, repeats, nesting and odd cells; workbooks; and Python's own values."""

import json
from datetime import date, time
from decimal import Decimal

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlg_refexp import Catalog, Conversation, RefexpError


@pytest.mark.parametrize("header", ["name,price", "Dish,Price", "Special,Cost"])
def test_with_no_id_a_name_serves(read, said, header):
    assert said(read(f"{header}\nSoup,$5\nSalad,$6\n")) == {"soup": "the Soup for $5", "salad": "the Salad for $6"}


def test_a_private_column_is_no_name_and_no_part_of_an_id(read, said):
    catalog = read("owner_name,color,door_pin,price\nAnn,red,4711,5\nBo,red,1234,6\n")
    assert said(catalog) == {"red~1": "a red item for 6", "red~2": "a red item for 5"}


ROWS = [
    {"name": "Tee", "size": "S", "code_word": "a"},
    {"name": "Tee", "size": "M", "code_word": "b"},
    {"name": "Tee", "size": "M", "code_word": "c"},
    {"name": "Crème brûlée", "size": None, "code_word": "d"},
]


@given(st.permutations(ROWS), st.lists(st.integers(1, 99), min_size=4, max_size=4))
def test_derived_ids_outlast_order_prices_and_stock(rows, prices):
    catalog = Catalog([{"price": price, "stock": price, **row} for row, price in zip(rows, prices, strict=True)])
    ids = {values["code_word"]: item for item, values in catalog.items()}
    assert ids == {"a": "tee-s", "b": "tee-m~1", "c": "tee-m~2", "d": "creme-brulee"}


@pytest.mark.parametrize("ids", [("id,", "1,", "2,"), ("", "", "")])
def test_a_product_under_two_categories_is_one_item(read, ids):
    head, one, two = ids
    catalog = read(f"{head}name,category,price\n{one}Desk Lamp,Office,20\n{two}Bed,Beds,90\n{one}Desk Lamp,Lamps,20\n")
    lamp, _ = catalog
    assert catalog[lamp]["type"] == "lamp"
    for category in ("Office", "Lamps"):
        assert catalog.find([{"attribute": "category", "op": "=", "value": category}]) == [lamp]


def test_the_id_is_a_column_that_tells_items_apart(read):
    assert list(read("product_id,sku,size\n1,a,S\n1,b,M\n")) == ["a", "b"]
    assert list(read("supplier_id,name\n1,Soup\n1,Salad\n")) == ["soup", "salad"]


def test_a_blank_sku_is_derived(read):
    assert list(read("sku,name,price\nA1,Soup,5\n,<b>Green</b> Salad,6\n")) == ["A1", "green-salad"]


def test_an_id_takes_nothing_that_the_domain_withholds(read, tmp_path):
    (tmp_path / "flats.yaml").write_text("name: flats\nattributes: {type: {role: head}, address: {say: never}}")
    assert list(read("type,address\nflat,1 High St\n", domain=tmp_path / "flats.yaml")) == ["flat"]


def test_headings_are_skipped(read):
    catalog = read("name,size,price\nSTARTERS,,\nSoup,small,$5\n,,USD\n")
    assert (list(catalog), [note.place for note in catalog.notes]) == (["soup"], ["line 2", "line 4"])


def test_a_label_gives_a_bare_name_its_noun(read):
    catalog = read(
        'id,name,category,short_description\n1,BOLMEN,Bath & spa,"Step stool with handle, white, 44x35 cm"\n'
    )
    assert [catalog["1"][name] for name in ("type", "features", "dimensions")] == ["step stool", "handle", "44x35 cm"]


def test_nested_values_get_columns(read, said):
    kettle = {
        "sku": "a",
        "type": "kettle",
        "brand": {"name": "Brio"},
        "price": {"amount": 30, "currency": "EUR"},
        "specs": {"color": "Red", "weight": {"value": 1.2, "unit": "kg"}},
        "supplier": {"name": "Acme", "price": 4},
        "reviews": [{"rating": 1}],
    }
    catalog = read(json.dumps({"data": {"items": [kettle]}}), "a.json")
    assert said(catalog) == {"a": "a red Brio kettle with a weight of 1.2 kg for €30"}


def test_several_kinds_in_one_file(read, said):
    kinds = {"restaurant": [{"id": 0, "cuisine": "Thai"}], "hotels": [{"id": 0, "stars": 4}], "users": [{"id": 1}]}
    assert said(read(json.dumps(kinds), "a.json")) == {"restaurant-0": "a Thai restaurant", "hotel-0": "a 4-star hotel"}


def test_json_lines(read):
    assert list(read('{"id": 1, "type": "rug"}\n\n{"id": 2, "type": "lamp"}\n', "a.jsonl")) == ["1", "2"]


@pytest.mark.parametrize(
    ("column", "good", "odd"),
    [
        ("price", "$5", "Call for price"),
        ("price", "$5", "5 or so"),
        ("color", "red", "x" * 1001),
        ("name", "Oslo", "x" * 200_000),
        ("parking", "yes", "on request"),
    ],
    ids=lambda text: text[:14],
)
def test_one_odd_cell_is_unknown_and_reported(read, caplog, column, good, odd):
    other = "no" if column == "parking" else good
    catalog = read(f"id,type,{column}\na,rug,{good}\nb,rug,{odd}\nc,rug,{other}\n")
    assert (column in catalog["a"], catalog["b"]) == (True, {"type": "rug"})
    assert [(note.kind, note.place) for note in catalog.notes] == [("unread", f"line 3, item 'b': {column}")]
    assert f"line 3, item 'b': {column}" in caplog.text


def test_a_word_among_numbers_is_unknown(read, said):
    catalog = read("id,type,stars\na,hotel,3\nb,hotel,unrated\nc,hotel,5\n")
    assert list(said(catalog).values()) == ["a 3-star hotel", "a hotel", "a 5-star hotel"]


def test_markup_is_taken_out(read):
    assert read("id,name\na,<b>Oak</b> Bed<br>&amp; Drawers\n")["a"]["name"] == "Oak Bed & Drawers"


def test_a_workbook(tmp_path, said):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet("Slots")
    for row in (
        ["Spring"],
        [],
        ["id", "type", "date", "time", "price"],
        [101, "tour", date(2027, 3, 4), time(10), 1.25],
    ):
        sheet.append(row)
    book.save(tmp_path / "slots.xlsx")
    catalog = Catalog(tmp_path / "slots.xlsx")
    assert said(catalog) == {"101": "a 10:00 am tour on March 4, 2027 for 1.25"}
    assert [note.place for note in catalog.notes] == ["sheet 'Sheet'"]


def test_a_merged_cell_holds_for_each_of_its_rows(tmp_path):
    book = openpyxl.Workbook()
    for row in (["id", "type", "color"], ["a", "rug", "red"], ["b", None, "blue"]):
        book.active.append(row)
    book.active.merge_cells("B2:B3")
    book.save(tmp_path / "rugs.xlsx")
    assert Catalog(tmp_path / "rugs.xlsx")["b"] == {"type": "rug", "color": "blue"}


def test_a_broken_workbook_is_named(read):
    with pytest.raises(RefexpError, match=r"items\.xlsx: not a workbook"):
        read("id,type\n", "items.xlsx")


@pytest.mark.parametrize("price", [Decimal("149.90"), np.float64(149.9), np.float32(149.9)])
def test_python_numbers(price):
    chat = Conversation([{"id": np.int64(7), "seats": np.int64(3), "vegan": np.bool_(True), "price": price}])
    assert chat.item("7") == {"seats": 3, "vegan": True, "price": 149.9}
    chat.update("7", price=Decimal("1.250"))
    assert chat.item("7")["price"] == 1.25
    assert chat.catalog.find([{"attribute": "price", "op": "=", "value": price}]) == ["7"]


@pytest.mark.parametrize("indexed", [False, True])
def test_a_data_frame(indexed):
    frame = pd.DataFrame(
        {
            "sku": ["a", "b"],
            "type": ["rug", None],
            "price": [5.5, np.nan],
            "seats": pd.array([None, 2], dtype="Int64"),
            "date": pd.to_datetime(["2027-03-04", None]),
        }
    )
    catalog = Catalog(frame.set_index("sku") if indexed else frame)
    assert dict(catalog) == {"a": {"type": "rug", "price": 5.5, "date": "2027-03-04"}, "b": {"seats": 2}}
