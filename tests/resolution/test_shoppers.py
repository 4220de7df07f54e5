"""Orders, and the talk round them."""

import pytest

from nlg_refexp import Catalog, Conversation, RefexpError

SHOP = {
    "wool": {"type": "hat", "color": "green", "material": "wool", "price": "$20"},
    "cotton": {"type": "hat", "color": "yellow", "material": "cotton", "price": "$15"},
    "bag": {"type": "bag", "color": "black", "material": "cotton", "price": "$10"},
}
TRIPS = {
    "rome": {"name": "Hotel Aurelia", "origin": "Leeds", "destination": "Rome", "price": "$900", "amenities": ["pool"]},
    "oslo": {
        "name": "Fjord Lodge",
        "origin": "Leeds",
        "destination": "Oslo",
        "price": "$700",
        "amenities": ["spa", "pool"],
    },
    "faro": {"name": "Casa Sol", "origin": "York", "destination": "Faro", "price": "$500", "amenities": ["spa"]},
}


def offering(catalog, items=None, acts=()):
    chat = Conversation(catalog)
    chat.say("I have {item}.", item=items or list(catalog), acts=acts)
    return chat


def requested(chat, text):
    heard = chat.hear(text)
    assert not heard.unread
    return [item for request in heard.requests for item in chat.search(request).items]


@pytest.mark.parametrize(
    ("turns", "agreed"),
    [
        (["2 yellow and 1 green please"], {"cotton": 2, "wool": 1}),
        (["I'll take two of each"], {"wool": 2, "cotton": 2, "bag": 2}),
        (["let's get the bag"], {"bag": 1}),
        (["I'll take the bag", "make it three", "remove one"], {"bag": 2}),
        (["three of the bag please", "I only need one bag"], {"bag": 1}),
        (["I'll take the bag and the wool hat", "cancel the bag"], {"wool": 1}),
        (["I'll take the dearer of the cotton ones"], {"cotton": 1}),
        (["I can't say no to the green one, add it"], {"wool": 1}),
        (["I'll take the bag, I turn 15 on Saturday"], {"bag": 1}),
        (["I have to ask my sister before we buy the bag"], {}),
        (["I'll take the bag, the wool hat, the cotton hat"], {"bag": 1, "wool": 1, "cotton": 1}),
        (["two of the bag please", "take one off"], {"bag": 1}),
        (["I'll take it in a bigger size"], {}),
        (["my friend wants to buy the bag"], {}),
        (["who would buy the bag"], {}),
        (["add the bag to my wishlist"], {}),
        (["I need the bag's price"], {}),
        (["you can keep the bag"], {}),
        (["I'll take the bag", "get the bag out of my cart"], {}),
        (["I'll take 0 of the bag"], {}),
        (["the bag"], {}),
        (["ok"], {}),
    ],
)
def test_the_basket(turns, agreed):
    chat = offering(SHOP)
    for text in turns:
        chat.hear(text)
    assert chat.agreed == agreed


@pytest.mark.parametrize(
    ("unclear", "answer", "agreed"),
    [
        ("I'll take the hat", "green", {"wool": 1}),
        ("I'll take three of the hat", "the cotton one I guess", {"cotton": 3}),
        ("I'll take the hat", "both", {"wool": 1, "cotton": 1}),
        ("I'll take the hat", "not the green one", {"cotton": 1}),
        ("I'll take the hat", "how much is the green one?", {}),
        ("how much is the hat?", "green", {}),
    ],
)
def test_an_order_waits_for_the_answer_to_our_question(unclear, answer, agreed):
    chat = offering(SHOP)
    chat.ask(chat.hear(unclear))
    restored = Conversation(SHOP)
    restored.restore(chat.snapshot())
    for each in (chat, restored):
        each.hear(answer)
        assert each.agreed == agreed


@pytest.mark.parametrize("yes", ["ok", "go on then", "sure why not", "yep sounds good, cheers"])
def test_a_bare_yes_agrees_only_to_one_offer_that_was_just_made(yes):
    one, several, news = offering(SHOP, "bag", "offer"), offering(SHOP, acts="offer"), offering(SHOP, "bag")
    for chat in (one, several, news):
        chat.hear(yes)
    assert (one.agreed, several.agreed, news.agreed) == ({"bag": 1}, {}, {})


def test_an_order_for_a_kind_of_thing_buys_nothing_unheard_of():
    chat = Conversation(SHOP)
    assert requested(chat, "I'd like to buy a bag") == ["bag"]
    assert chat.agreed == {}


def test_a_bare_no_rejects_the_offer():
    assert offering(SHOP, "bag", "offer").hear("nah I'm good").rejected == ("bag",)


@pytest.mark.parametrize("text", ["that's all thanks", "thanks so much, have a good day", "bye"])
def test_a_goodbye_raises_no_question(text):
    assert not offering(SHOP).hear(text).ambiguous


def test_the_basket_can_be_replaced():
    chat = offering(SHOP)
    chat.hear("I'll take the bag")
    chat.agree({"wool": 2})
    with pytest.raises(RefexpError, match="number of pieces"):
        chat.agree({"bag": 0})
    assert chat.agreed == {"wool": 2}


def test_the_next_size_is_never_the_same_size():
    sizes = {size: {"name": "Storm Jacket", "size": size} for size in ("S", "M", "L")}
    assert offering(sizes, "M").hear("I'll take it one size up").items == ("L",)
    assert offering(SHOP, "bag").hear("I'll take it one size up").items == ()


def test_a_word_of_an_unheard_name_does_not_beat_the_offers():
    chat = offering({"a": {"name": "Watering Can"}, "b": {"name": "Trowel"}, "c": {"name": "Metal Mug"}}, ["a", "b"])
    assert chat.hear("I'll take the metal one").items == ()


@pytest.mark.parametrize(
    ("text", "items", "rejected"),
    [
        ("I'm going with Oslo", ("oslo",), ()),
        ("why is Rome so much more?", ("rome",), ()),
        ("Rome is too expensive", (), ("rome",)),
        ("I want to go to Rome, my budget is 600", (), ()),
        ("the 700 one", ("oslo",), ()),
    ],
)
def test_a_destination_or_a_price_stands_for_the_trip(text, items, rejected):
    heard = offering(TRIPS, ["rome", "oslo"]).hear(text)
    assert (heard.items, heard.rejected) == (items, rejected)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("somewhere with a pool but no spa", ["rome"]),
        ("we went to Rome last year so this time Faro", ["faro"]),
        ("Leeds -> Oslo", ["oslo"]),
    ],
)
def test_requests_among_other_talk(text, found):
    assert requested(Conversation(TRIPS), text) == found


def test_the_last_train_is_the_latest():
    trains = {time: {"type": "train", "departure": time} for time in ("09:00", "21:00", "15:00")}
    assert Conversation(trains).hear("when is the last train?").items == ("21:00",)


def test_a_word_of_a_specification_is_read_and_an_unknown_feature_is_not_dropped():
    laptops = {
        "a": {"type": "laptop", "brand": "Dell", "cpu": "Intel Core i7 8550U"},
        "b": {"type": "laptop", "brand": "Dell", "cpu": "Intel Core i5 8250U"},
    }
    assert requested(Conversation(laptops), "a dell with an i7") == ["a"]
    assert Conversation(laptops).hear("a dell with a stylus").unread == ("a stylus",)


def test_a_kind_that_the_shop_lacks_is_unread():
    shirts = {"a": {"name": "Ocean Shirt", "size": "M", "color": "blue"}}
    assert Conversation(shirts).hear("do you have laptops?").unread == ("laptops",)


def test_a_snapshot_keeps_what_waits_for_the_next_utterance():
    chat, restored = offering(SHOP), Conversation(SHOP)
    chat.update("bag", price=45)
    chat.show(["bag", "wool"])
    restored.restore(chat.snapshot())
    assert restored.confirm("{item}?", item="bag").text == chat.confirm("{item}?", item="bag").text
    assert restored.item("bag")["price"] == 45
    assert restored.hear("the second one").items == ("wool",)


@pytest.mark.parametrize(
    ("text", "found"),
    [("any sofas?", ["a", "b", "e"]), ("a non-leather sofa", ["b", "e"]), ("do you have a table?", ["d"])],
)
def test_where_only_titles_say_what_things_are(text, found):
    titles = ["Leather Sofa", "Cream Sofa", "Sofa Pillows", "Bedside Table", "Striped Couch", "Table Lamp"]
    catalog = {item: {"title": title} for item, title in zip("abcdef", titles, strict=True)}
    assert requested(Conversation(catalog), text) == found


def test_a_statement_of_a_price_asks_for_none():
    chat = Conversation({"lamp": {"type": "lamp", "price": 10}})
    chat.say("{item} costs {item.price}.", item="lamp")
    chat.hear("I'll take ten")
    assert chat.agreed == {"lamp": 10}


def test_a_list_that_repeats_an_item_is_counted_whole():
    chat = offering(SHOP, "bag")
    chat.hear("anything else?")
    chat.say("I have {item}.", item=["bag", "wool", "cotton"])
    assert chat.hear("the first").items == ("bag",)


PACKAGES = {
    item: {
        "hotel_name": hotel,
        "origin": "Leeds",
        "destination": city,
        "category": stars,
        "start_date": start,
        "price": price,
    }
    for item, hotel, city, stars, start, price in [
        ("a", "Ipanema Star", "Rio", 3, "2027-10-05", "$2000"),
        ("b", "Hotel Adler", "Nice", 4, "2027-10-12", "$2400"),
        ("c", "Old Bridge Inn", "Osaka", 4, "2027-10-20", "$3000"),
    ]
}


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("a four star hotel", ["b", "c"]),
        ("the earliest I can leave is oct 9", ["b", "c"]),
        ("budget is 2000, sorry I mean 2500", ["a", "b"]),
        ("it would be nice to go to Osaka", ["c"]),
        ("a trip to nice", ["b"]),
    ],
)
def test_requests_for_packages(text, found):
    assert requested(Conversation(PACKAGES), text) == found


@pytest.mark.parametrize(
    ("text", "found"), [("without gluten", ["a"]), ("a gluten-free cake", ["a"]), ("a cake with gluten", ["b"])]
)
def test_a_column_for_being_free_of_something(text, found):
    cakes = {"a": {"type": "cake", "gluten_free": True}, "b": {"type": "cake", "gluten_free": False}}
    assert requested(Conversation(cakes), text) == found


def test_a_thing_to_go_with_an_item_does_not_order_it():
    chat = offering(SHOP, "bag", "offer")
    assert chat.hear("any charms to go with it").other_matters == ("charms",)
    assert chat.agreed == {}


def test_a_screen_goes_by_its_whole_inches():
    laptops = {size: {"type": "laptop", "screen_size": f"{size} in"} for size in ("13.3", "15.6", "16")}
    assert requested(Conversation(laptops), "a 15 inch laptop") == ["15.6"]


def test_half_of_an_exchange_is_not_carried_out():
    chat = offering(SHOP)
    chat.hear("I'll take the green hat")
    assert chat.hear("change it to yellow").ambiguous
    assert chat.agreed == {"wool": 1}


def test_an_item_that_comes_in_several_sizes_is_compared_by_them_all():
    shirts = {
        "tee": {"type": "shirt", "color": "red", "size": ["small", "medium"]},
        "polo": {"type": "shirt", "color": "blue", "size": "large"},
    }
    assert requested(offering(shirts, "tee"), "do you have a bigger one?") == ["polo"]


def test_the_words_for_an_added_item_stay_in_their_conversation():
    catalog = Catalog(SHOP)
    first, second = Conversation(catalog), Conversation(catalog)
    assert first.hear("the tweed hat").unread == ("tweed",)
    first.add("new", type="hat", material="tweed")
    assert first.hear("the tweed hat").items == ("new",)
    assert second.hear("the tweed hat").unread == ("tweed",)
