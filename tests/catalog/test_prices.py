"""No price is lost, and none gets a currency or a period that the catalogue didn't give it."""

import pytest

from nlg_refexp import Catalog, Conversation, RefexpError
from nlg_refexp.meaning.values import Money, written


@pytest.mark.parametrize(
    ("column", "cell", "price"),
    [
        ("price", "265", Money(265)),
        ("price_euros", "80", Money(80, "EUR")),
        ("price in rupees", "80", Money(80, "INR")),
        ("Price (Canadian dollars)", "$80", Money(80, "CAD")),
        ("price", "299 kr", Money(299, "kr")),
        ("price_sek", "299 kr", Money(299, "SEK")),
        ("price", "RM 45", Money(45, "MYR")),
        ("price", "NT$1,299", Money(1299, "TWD")),
        ("price", "￥800", Money(800, "JPY")),
        ("price", "$450k", Money(450_000, "USD")),
        ("price", "US$4.7 million", Money(4_700_000, "USD")),
        ("price", ",89 €", Money(0.89, "EUR")),
        ("price", "Rs. 1,29,999/-", Money(129_999, "INR")),
        ("price", "23.60 pounds", Money(23.6, "GBP")),
        ("price", "$5 CAD", Money(5, "CAD")),
        ("rent", "£1,200 pcm", Money(1200, "GBP", "month")),
        ("price", "£499pp", Money(499, "GBP", "person")),
        ("price", "$20/user/mo", Money(20, "USD", "user per month")),
        ("price", "€2 per 100 g", Money(2, "EUR", "100 g")),
        ("price", "$3 each", Money(3, "USD")),
    ],
)
def test_a_price_is_read_and_outlasts_storage(column, cell, price):
    catalog = Catalog({"a": {column: cell}})
    assert catalog.typed["a"][column] == price
    assert catalog.cleaner.revived({column: written(price)}, {}) == {column: price}


def test_each_price_keeps_its_own_terms(read):
    catalog = read("id,price,sale_price\na,$10 per month,8\nb,$300,\nc,€100,\nd,7,\n")
    prices = [item["price"] for item in catalog.typed.values()]
    assert prices == [Money(8, "USD", "month"), Money(300, "USD"), Money(100, "EUR"), Money(7)]


def test_a_column_may_give_the_period(read):
    catalog = read("id,price,billing_period\na,$10,monthly\nb,$300,once\n")
    assert [item["price"].period for item in catalog.typed.values()] == ["month", None]


def test_a_price_that_contradicts_its_row_is_unknown(read):
    catalog = read("id,price,currency\na,€5,GBP\nb,6,GBP\n")
    assert catalog["a"] == {"currency": "GBP"}
    assert str(catalog.notes[0]) == "line 2, item 'a': price: in €, but the item's currency is GBP"


def test_a_cost_never_stands_in_for_an_empty_price(read, said):
    assert said(read("id,type,price,cost\na,rug,,5\n")) == {"a": "a rug"}


@pytest.mark.parametrize("cells", [["ten", "twelve"], ["6-5", "8-7"], ["12 zorkmids", "5 zorkmids"]])
def test_a_price_column_that_cannot_be_read_is_an_error(read, cells):
    with pytest.raises(RefexpError, match=r"line 2, item 'a': price: .* is not an amount of money"):
        read(f"id,type,price\na,rug,{cells[0]}\nb,rug,{cells[1]}\n")


@pytest.mark.parametrize("domain", [None, "furniture"])
def test_the_currency_argument_is_for_prices_that_name_none(domain):
    catalog = Catalog({"a": {"price": 5}, "b": {"price": "£6"}}, domain, currency="€")
    assert [item["price"].currency for item in catalog.typed.values()] == ["EUR", "GBP"]


def test_a_header_outranks_the_currency_argument():
    assert Catalog({"a": {"price_eur": 5}}, currency="USD").typed["a"]["price_eur"] == Money(5, "EUR")


def test_a_currency_is_checked():
    with pytest.raises(RefexpError, match="'euroz' is not a currency"):
        Conversation({}, currency="euroz")
    with pytest.raises(RefexpError, match="already loaded"):
        Conversation(Catalog({"a": {"price": 5}}), currency="EUR")


@pytest.mark.parametrize(("options", "text"), [((), "a lamp for 80"), (("--currency", "gbp"), "an £80 lamp")])
def test_the_currency_option(cli, tmp_path, options, text):
    dialogue = "items: {a: {type: lamp, price: 80}}\nutterances: [{text: A lamp., mentions: [{items: [a], says: []}]}]"
    (tmp_path / "a.yaml").write_text(dialogue)
    assert cli("replay", tmp_path / "a.yaml", "--json", *options).lines[0]["text"] == text
