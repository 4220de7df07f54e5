"""A column of very many texts is understood as a column of few is."""

import itertools

import pytest

from nlg_refexp import Catalog, Conversation
from nlg_refexp.english.reading import vocabulary
from nlg_refexp.english.reading.lexicon import vocabulary_of
from nlg_refexp.english.reading.text import stems_of

KINDS = ["Sofa", "Corner couch", "Cover for stool", "Guest house", "Hats & scarves", "Footwear", "T-shirt 2", "Poäng"]
COLORS = ["navy", "light blue", "grey", "red; olive", "blue", "deep sea green"]
BRANDS = ["London Kings Cross", "Nvidia", "Nvidia GeForce GTX 1050", "Luigi's", "320", "New York"]
ITEMS = [
    {"id": number, "type": f"{line} {kind}".strip(), "color": color, "brand": brand}
    for number, ((line, kind), color, brand) in enumerate(
        zip(itertools.product(["", "Oak", "Nordic slim"], KINDS), itertools.cycle(COLORS), itertools.cycle(BRANDS))
    )
]
PHRASES = [
    *("sofa", "couch", "oak settees", "corner sofa", "slim corner couch", "cover", "stool", "guesthouse", "b and b"),
    *("hat", "caps", "scarf", "oak footwear item", "furniture", "t shirt 2", "poang", "oak", "blue", "navy", "gray"),
    *("olive", "green", "sea green", "kings cross", "london", "nvidia", "luigis", "nyc", "320", "zebra"),
]


def meanings(catalog):
    words = vocabulary_of(catalog.domain, catalog.values_of)
    entries = {phrase: words.entry("".join(stems_of(phrase))) for phrase in PHRASES}
    senses = {phrase: [{*each.own}, {*each.borrowed}, {*each.kinds}] for phrase, each in entries.items() if each}
    return senses, words.words_of_values, words.lists, words.extents


def test_phrases_that_are_worked_out_mean_what_listed_ones_do(monkeypatch):
    catalog = Catalog(ITEMS)
    listed = meanings(catalog)
    monkeypatch.setattr(vocabulary, "_MOST_LISTED_TEXTS", 1)
    assert meanings(catalog) == listed
    assert {"couch", "guesthouse", "furniture", "oak footwear item", "nyc"} <= set(listed[0])


@pytest.fixture(scope="module")
def stock_list():
    lines = map("".join, itertools.product(["bal", "dor", "fen", "gul", "kim", "lor", "nup"], repeat=4))
    rows = [{"sku": line, "description": f"{line.title()} sofa", "price": 100} for line in lines]
    return Catalog([*rows, {"sku": "kettle", "description": "Enamel kettle", "price": 30}])


@pytest.mark.parametrize(
    ("words", "item"),
    [("the Baldorfengul couch", "baldorfengul"), ("the enamel kettle", "kettle"), ("the ketle", "kettle")],
)
def test_an_item_is_found_among_thousands_of_nouns(stock_list, words, item):
    assert Conversation(stock_list).hear(f"How much is {words}?").items == (item,)
