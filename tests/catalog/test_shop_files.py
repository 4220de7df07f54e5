"""Files as small businesses keep them."""

import json

import pytest

from nlg_refexp import Catalog, Conversation, RefexpError
from nlg_refexp.reports.overview import overview


def on_sale(catalog):
    return catalog.find([], available=True)


def notes(catalog, kind):
    return [str(note) for note in catalog.notes if note.kind == kind]


@pytest.mark.parametrize("header", ["plan,price,term", "Tier,Price,Term", "Tier,Monthly,Term"])
@pytest.mark.parametrize("odd_row", [0, 1, 2])
def test_a_row_with_the_words_of_a_header_is_still_an_item(read, header, odd_row):
    rows = ["Solo,5,month", "Team,9,month"]
    rows.insert(odd_row, "Corporate,Ask for price,year")
    assert len(read("\n".join([header, *rows]))) == 3


def test_a_wide_row_above_the_header_is_reported(read):
    catalog = read("Soup,5,red\nname,price,color\nStew,6,brown\n")
    assert notes(catalog, "skipped") == ["line 1: it stands above the header"]


@pytest.mark.parametrize("key", ["items", "beers"])
def test_items_are_found_under_their_sections(read, said, key):
    taps = {"name": "On tap", "id": 1, key: [{"name": "Stout", "price": 5}, {"name": "Lager", "price": 4}]}
    cans = {"name": "Cans", "id": 2, "available": False, key: [{"name": "Porter", "price": 3}]}
    menu = {"currency": "GBP", "menu": [{"title": "Drinks", "sections": [taps, cans, {"name": "Soon", "items": []}]}]}
    catalog = read(json.dumps(menu), "menu.json")
    assert list(said(catalog).values()) == ["the Stout for £5", "the Lager for £4", "the Porter for £3"]
    assert on_sale(catalog) == catalog.find([{"attribute": "section", "op": "=", "value": "on tap"}])


def test_a_bundle_with_a_price_is_one_item():
    assert list(Catalog([{"name": "Hamper", "price": 30, "items": [{"name": "Jam", "price": 4}]}])) == ["hamper"]


@pytest.mark.parametrize("column", ["Unit", "UOM", "Sold by"])
@pytest.mark.parametrize("mark", ["£", ""])
@pytest.mark.parametrize(
    ("unit", "words"),
    [("per kg", " per kg"), ("100g", " per 100g"), ("Bunch", " per bunch"), ("per sprig", " per sprig"), ("each", "")],
)
def test_each_price_keeps_its_unit(read, said, column, mark, unit, words):
    catalog = read(f"name,price,{column}\nMint,{mark}2.50,{unit}\nHam,{mark}9,lb\n")
    assert list(said(catalog).values()) == [f"the Mint for {mark}2.50{words}", f"the Ham for {mark}9 per lb"]


def test_the_unit_of_a_flat_is_no_period(read, said):
    assert list(said(read("type,rent,unit\nflat,$900,4B\n")).values()) == ["a $900 flat"]


@pytest.mark.parametrize(
    ("column", "yes", "no"),
    [
        ("In Stock", "Yes", "Out"),
        ("Current Quantity High St", 2, 0),
        ("spaces", 2, 0),
        ("Status", "For sale", "Deposit taken"),
        ("visibility", "public", "internal"),
    ],
)
def test_more_ways_to_be_unavailable(read, column, yes, no):
    catalog = read(f"name,price,{column}\nOne,5,{yes}\nTwo,6,{no}\n")
    assert (on_sale(catalog), catalog.notes) == (["one"], [])
    assert (catalog.is_available("one"), catalog.is_available("two"), catalog.stock("two")) == (True, False, 0)
    with pytest.raises(RefexpError, match="three"):
        catalog.is_available("three")


def test_stock_in_several_shops_is_added_up(read):
    assert read("name,Current Quantity North,Current Quantity South\nVase,0,3\n").stock("vase") == 3


@pytest.mark.parametrize(
    ("states", "offered"),
    [
        (["Active", "Quarantined", "Back in stock 3 May", "Ships next week", "Only 2 left"], "ade"),
        (["New", "Ex-display", "Sold", "Recalled", "Not yet released"], "ab"),
    ],
)
def test_an_unknown_status_is_offered_only_if_nothing_speaks_against_it(read, states, offered):
    rows = "".join(f"{item},rug,{state}\n" for item, state in zip("abcde", states, strict=True))
    assert on_sale(read("id,type,status\n" + rows)) == list(offered)


def test_a_domain_s_own_list_of_states_is_final(read, tmp_path):
    (domain := tmp_path / "cars.yaml").write_text(
        "name: cars\nattributes: {status: {say: never}}\navailability: {unavailable: {status: [sold]}}"
    )
    assert on_sale(read("id,status\na,active\nb,valeting\nc,sold\n", domain=domain)) == ["a", "b"]


def test_an_unknown_status_is_reported(read):
    catalog = read("name,price,status\nOne,5,active\nTwo,6,With the valeter\n")
    [note] = notes(catalog, "doubtful")
    assert note.startswith("line 3, item 'two': status: 'With the valeter' is taken as unavailable")
    assert "With the valeter" in "\n".join(overview(catalog, "cars"))


@pytest.mark.parametrize(
    ("columns", "cells", "words"),
    [
        ("Was,Now", "£60,£39", "for £39"),
        ("Was,Now", "£60,", "for £60"),
        ("Now", "£39", "for £39"),
        ("price_cents,currency", "1299,usd", "for $12.99"),
        ("price_cents,currency", "1299,JPY", "for ¥1,299"),
        ("Price (pence)", "250", "for £2.50"),
        ("price in lakhs", "4.5", "for 450,000"),
        ("price", "95p", "for £0.95"),
        ("price", "From £95", "from £95"),
        ("price", "$20+", "from $20"),
        ("price", "€80-€120", "for €80 to €120"),
        ("price", "80 - 120 EUR per night", "for €80 to €120 a night"),
    ],
)
def test_prices_in_other_shapes(read, said, columns, cells, words):
    assert said(read(f"name,{columns}\nWrap,{cells}\n")) == {"wrap": f"the Wrap {words}"}


@pytest.mark.parametrize("price", ["from £95", "€80-€120"])
def test_an_inexact_price_stays_so_in_a_snapshot(price):
    chat = Conversation({"a": {"type": "perm", "price": "£5"}})
    chat.describe("a")
    chat.update("a", price=price)
    before = chat.confirm("{item}", item="a").text
    chat.restore(chat.snapshot())
    assert chat.confirm("{item}", item="a").text == before
    assert before in ("The perm from £95", "The perm for €80 to €120")


def test_amounts_that_are_not_taken_for_the_price_are_reported(read):
    [note] = notes(read("name,Damage\nWrap,£5\nCape,£6\n"), "doubtful")
    assert note.startswith("column Damage: it holds amounts")


def test_a_variation_name_tells_variants_apart(read, said):
    catalog = read("Item Name,Variation Name,Price\nPosy,Small,$5\nPosy,Large,$9\n")
    assert list(said(catalog).values()) == ["the small Posy for $5", "the large Posy for $9"]


@pytest.mark.parametrize(
    ("bound", "found"),
    [({"value": 1000}, ["c"]), ({"value": 1290, "per": "month"}, ["a", "c"]), ({"value": 250, "per": "week"}, ["c"])],
)
def test_rents_are_compared_over_one_period(read, bound, found):
    catalog = read("id,type,rent\na,flat,£1250 pcm\nb,flat,£300 pw\nc,flat,£800 pcm\n")
    assert catalog.find([{"attribute": "rent", "op": "<", **bound}]) == found


@pytest.mark.parametrize("row", ["Total,,11", ",Grand total:,11", "TOTAL,2,$11"])
def test_a_row_of_totals_is_skipped(read, row):
    catalog = read(f"sku,name,price\nA,Soup,5\nB,Total,6\n{row}\n")
    assert (list(catalog), notes(catalog, "skipped")) == (["A", "B"], ["line 4: it is a row of totals"])


def test_a_file_in_a_windows_encoding_is_told_how_to_save(tmp_path):
    (tmp_path / "a.csv").write_bytes("name,price\nWrap,£5\n".encode("cp1252"))
    with pytest.raises(RefexpError, match=r"line 2: not UTF-8.*'CSV UTF-8'"):
        Catalog(tmp_path / "a.csv")


def test_an_item_whose_sale_is_over_is_not_called_skipped(read):
    lines = list(overview(read("name,price,sale price,sale ends\nWrap,9,5,2020-01-01\n"), "shop"))
    assert "At the regular price (1)" in lines
    assert not any(line.startswith("Skipped") for line in lines)


@pytest.mark.parametrize(
    "top", ["Shop: Dave's,Date: today,Page one\nname,price,code", "Name,Dave Ltd\nDate,today\n\nTitle,Price"]
)
def test_wide_titles_are_not_the_header(read, said, top):
    assert said(read(f"{top}\nHat,$5\n")) == {"hat": "the Hat for $5"}


def test_sections_under_keys_give_nameless_items_their_noun(said):
    data = {"shop": {"name": "Sofas", "products": [{"color": "red"}]}}
    assert list(said(Catalog(data)).values()) == ["a red sofa"]


def test_a_hotel_that_lists_its_rooms_is_still_the_item():
    assert list(Catalog([{"id": "h", "name": "Alba", "stars": 5, "rooms": [{"name": "Loft", "price": 90}]}])) == ["h"]


def test_an_old_price_does_not_stand_in_for_one_on_request(read, said):
    assert said(read("name,Was,Now\nHat,£5,Call for price\nCap,£2,£1\n")) == {"hat": "the Hat", "cap": "the Cap for £1"}


def test_marks_of_typing_change_nothing(read, said):
    typed = read("Boat,Length,Price\n,-,(GBP)\n**Gull\u2019s Wing**,9,5\n")
    assert list(typed) == list(read("Boat,Length,Price\nGull's Wing,9,5\n")) == ["gulls-wing"]
    assert typed["gulls-wing"]["Boat"] == "Gull\u2019s Wing"
    assert list(said(read("type,color\nLamps.,red\n")).values()) == ["a red lamp"]
