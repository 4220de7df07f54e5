"""Catalogues as people save them give the clean file's items, or a message that names the cause."""

import pytest

from nlg_refexp import RefexpError
from nlg_refexp.meaning.values import Money

CLEAN = "id,type,color,price\n007,sofa,red,1200.50\nb,rug,,80\n"
ITEMS = {"007": {"type": "sofa", "color": "red", "price": 1200.5}, "b": {"type": "rug", "price": 80}}


@pytest.mark.parametrize("domain", [None, "furniture"])
@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " | "),
        CLEAN.replace("\n", ",,\n"),
        "sep=;\n" + CLEAN.replace(",", ";").replace("1200.50", "1.200,50"),
        "Spring list, 2027\nStore ID,12\n\n" + CLEAN.replace("\nb", "\n,,,\n\nid,type,color,price\nb"),
        'ID,type,color,price\n 007 ,Sofas," Red ","$1,200.50"\nb,RUG,N/A,80 USD\n',
        ",id,type,color,price\n0,007,sofa,red\u200b,1\u00a0200.50\n1,b,rug,None,8.0E+01\n",
    ],
)
def test_a_spreadsheet_gives_the_clean_items(read, text, domain):
    assert dict(read(text, domain=domain)) == ITEMS


def test_a_domain_knows_its_columns_by_alias_and_in_any_case(read):
    assert dict(read(CLEAN.replace("type,color,price", "Kind,Colour,PRICE"), domain="furniture")) == ITEMS


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", "007: {type: sofa, color: red, price: 1200.50}\nb: {type: rug, color: , price: 80}"),
        ("a.yml", "items:\n- {id: 007, type: sofa, color: red, price: 1200.5}\n- {id: b, type: rug, price: 80}"),
        (
            "a.json",
            '{"count": 2, "data": [{"sku": "007", "type": "sofa", "color": ["red"], "price": 1200.500},'
            '{"sku": "b", "type": "rug", "color": null, "price": 80.0}]}',
        ),
    ],
)
def test_yaml_and_json(read, name, text):
    assert dict(read(text, name)) == ITEMS


@pytest.mark.parametrize(
    ("column", "cells", "numbers"),
    [
        ("price", ["1.250", "9.50"], [1.25, 9.5]),
        ("price", ["1.250 €", "9,50 €"], [1250, 9.5]),
        ("price", ["1,250", "9"], [1250, 9]),
        ("weight", ["1,250", "0,5"], [1.25, 0.5]),
        ("weight", ["1.250", "2"], ["1.250", 2]),  # in doubt, and so said as it was typed
    ],
)
def test_a_column_shows_its_decimal_mark(read, column, cells, numbers):
    catalog = read(f"id;{column}\na;{cells[0]}\nb;{cells[1]}\n")
    assert [item[column] for item in catalog.values()] == numbers


@pytest.mark.parametrize("name", ["a.json", "a.yaml"])
def test_a_number_may_have_three_decimals(read, name):
    assert read('{"a": {"price": 1.299, "weight": 2.125}}', name)["a"] == {"price": 1.299, "weight": 2.125}


def test_each_price_keeps_its_currency(read):
    assert dict(read("id,price\na,€5\nb,7 CHF\n")) == {
        "a": {"price": 5, "currency": "EUR"},
        "b": {"price": 7, "currency": "CHF"},
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the file is empty"),
        ("id,type\n", "no items"),
        ("sofa,red,$5\nrug,blue,$6\n", "no header row"),
        ("id,type,Type\na,b,c\n", "line 1: two columns are called 'type'"),
        (CLEAN + "b,rug,red,1\n", "line 4, item 'b': duplicate id"),
        (CLEAN + ",rug,red,1\n", "line 4: an item has no id"),
        (CLEAN + "c,rug,red,1,200\n", "line 4: more cells than the header has"),
        (CLEAN + 'c,"rug,red,1\n', "line 4: .*check the quotes"),
        ("id,price\na,5 or 6\nb,x\nc,7\n", "line 2, item 'a': price: '5 or 6' is not an amount of money"),
        ("id,price\na,1.200\n", "line 2, item 'a': price: '1.200' could mean 1200 or a little over 1"),
        ("id,date\na,46450\n", "line 2, item 'a': date: 46450 looks like a spreadsheet's day number"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(read, text, message):
    with pytest.raises(RefexpError, match=f"items.csv: .*{message}"):
        read(text)


def test_a_domain_refuses_unknown_columns(read):
    with pytest.raises(RefexpError, match="'prise'; did you mean 'price'"):
        read(CLEAN.replace("price", "prise"), domain="furniture")


def test_each_price_keeps_its_own_currency_and_period(read):
    catalog = read("id,type,price\na,sofa,$5\nb,rug,€9/week\n", domain="furniture")
    assert [item["price"] for item in catalog.typed.values()] == [Money(5, "USD"), Money(9, "EUR", "week")]
