"""Which earlier wishes and items a message keeps, and what a search claims."""

import pytest

from nlg_refexp import Catalog, Conversation
from nlg_refexp.assistant import Assistant


def last_reply(items, messages):
    assistant = Assistant(Conversation(items))
    return [assistant.reply(message) for message in messages.split(" / ")][-1]


@pytest.mark.parametrize(
    ("catalog", "messages", "offered"),
    [
        ("home", "tables under $10 / what's your cheapest then", ["side"]),
        ("home", "any chairs? / something red under $20", ["tee"]),
        ("home", "something red, no shirts / show me the shirts after all", ["shirt"]),
        ("home", "any chairs? / show me red things that aren't chairs", ["couch", "tee", "shirt"]),
        ("home", "something to sit on / not leather", ["couch", "armchair"]),
        ("home", "any tables? / not an outdoor one", ["round"]),
        ("hoodies", "red hoodies / any for women? / ok, for my son then, in M", ["alder-red-m"]),
        ("hoodies", "a hoodie for my brother, he likes red or blue, wears M", ["alder-red-m", "birch-blue-m"]),
        ("hoodies", "black hoodies in S / add the Alder / make it an M / anything in blue?", ["birch-blue-m"]),
        ("laptops", "a laptop with Windows / anything with a 1060 instead?", ["long"]),
        ("laptops", "laptops / with an MX150 or 1060", ["short", "long"]),
        ("stools", "bar stols", ["bar"]),
        ("home", "start over. something for pets", ["dog", "cat"]),
        ("home", "your most expensive thing / lol no. anything red under $20?", ["tee"]),
        ("home", "I've got a new puppy, do you have food for him?", ["dog"]),
        ("home", "the cap / why is the couch so expensive?", []),
    ],
)
def test_what_is_offered(talk, catalog, messages, offered):
    assert talk(catalog, messages).offered == offered


@pytest.mark.parametrize(
    ("catalog", "messages", "words"),
    [
        ("hoodies", "red hoodies / in M / more", 'That is all I have for "hoodie", "red" and "M".'),
        ("home", "any chairs? / something red under $20", 'I have left out "chair'),
        ("clothes", "shirts / what do you sell?", "My range includes shirts, jackets, tops"),
        ("clothes", "is the denim top discounted?", "The Denim Top is 12.5% off."),
        ("home", "how much is the cap? / and the pillows? / which has the biggest discount?", "from $25 to $20"),
        ("home", "tables / under $50 / how much is the first one?", "$40"),
        ("home", "tables / over $50 / how much is the second one?", "I can't find that one"),
        ("home", "tables / any chairs under $5? / how much is it?", "I can't find that one"),
        ("home", "do you have the cap in pink?", 'the Cap for $10 if we leave out "pink"'),
        ("home", "how much is the couch? / that's way too much. is the armchair cheaper?", "Armchair costs $90"),
        ("home", "how much is the cap? / is the beanie cheaper? / by how much?", "The difference is $2."),
        ("home", "the cap / how much does it weigh?", "I don't have that information"),
        ("home", "how much for the cap and a few pillows?", 'That leaves out "pillows"'),
        ("hoodies", "a red Alder in S / do you have 150 of those in stock?", "I have only nine"),
        ("laptops", "the cheapest laptop / is Windows 10 enough for games?", "I don't have that information"),
        ("home", "I'd like to buy a table", "Which would you like?"),
    ],
)
def test_the_reply_says(talk, catalog, messages, words):
    assert words in talk(catalog, messages).text


@pytest.mark.parametrize(
    ("catalog", "messages", "agreed"),
    [
        ("home", "add the cat food / actually the cat needs two / yes", {"cat": 2}),
        ("home", "add the cap and the beanie / oh wait, I already own the beanie / yes", {"cap": 1}),
        ("home", "add 3 caps / that's one too many", {"cap": 2}),
        ("home", "how much for 3 caps and a beanie? / ok I'll take them", {"cap": 3, "beanie": 1}),
        ("home", "add the cap and 2 beanies / how much without the cap? / take it out", {"beanie": 2}),
        ("home", "any caps? / ok just the cap then", {"cap": 1}),
        ("home", "any caps? / I'll take a pair / yes", {"cap": 2}),
        ("home", "add 2 tote bags / add the cap / one less bag", {"bag": 1, "cap": 1}),
        ("home", "add the cap / remove it / no wait, put it back / yes", {"cap": 1}),
        ("home", "how much for six caps? / that's too much. get me two", {"cap": 2}),
        ("home", "add the cap and the beanie / make the cap 3 and the beanie 2", {"cap": 3, "beanie": 2}),
        ("home", "any caps? / I'll take your word for it", {}),
        ("home", "a red tee / do you have the shirt in pink? / red is fine, add two / yes", {"shirt": 2}),
        ("hoodies", "I want to buy a black Alder / double the hoodies", {}),
    ],
)
def test_what_is_ordered(talk, catalog, messages, agreed):
    assert talk(catalog, messages).agreed == agreed


def test_a_reply_that_only_acknowledges_says_that_the_order_stands(talk):
    assert talk("home", "add the cap / I don't want the beanie").text == "All right. Your order is as it was."
    assert talk("home", "add the cap / thanks").text == "All right."


@pytest.mark.parametrize("before", ["fair enough. ", "one more thing, ", "good to know. ", "by the way ", "oh well, "])
@pytest.mark.parametrize("after", ["", " lol", ", thanks a lot", " for me", " btw"])
def test_chatter_at_either_end_changes_nothing(talk, before, after):
    assert talk("home", f"add 3 caps / add the beanie / {before}one less cap{after}").agreed == {"cap": 2, "beanie": 1}
    assert talk("home", f"add 2 caps / add the beanie / {before}how much altogether{after}").text.endswith("$32.")


def test_a_number_in_a_name_is_no_count():
    items = {"case": {"name": "Phone 15 Case", "price": 9}, "cable": {"name": "Cable", "price": 5}}
    assert last_reply(items, "add the Phone 15 Case / make the phone 15 case 2").agreed == {"case": 2}


def test_an_item_is_ordered_by_its_code():
    items = {"TS-01-RED": {"name": "Tee", "color": "red"}, "TS-01-BLUE": {"name": "Tee", "color": "blue"}}
    assert last_reply(items, "add 2 x ts-01-red to my cart").agreed == {"TS-01-RED": 2}
    reply = last_reply(items, "do you have SKU TS-01-BLUE?")
    assert (reply.offered, reply.agreed) == (["TS-01-BLUE"], {})


def test_a_thing_is_found_by_what_it_is_for():
    items = {name: {"name": name} for name in ("Box Grater", "Chopping Board", "Cheese", "Watering Can")}
    assert last_reply(items, "something to grate cheese with").offered == ["Box Grater"]
    assert last_reply(items, "I need something to cut bread on").offered == ["Chopping Board"]
    assert last_reply(items, "anything to water my plants?").offered == ["Watering Can"]


def test_the_plain_one_is_the_one_with_nothing_extra():
    items = {name: {"name": name} for name in ("Beanie", "Beanie with Logo", "Cap")}
    assert last_reply(items, "beanies / I'll take the plain one").agreed == {"Beanie": 1}


def test_items_that_fit_only_by_their_descriptions_are_mentioned_and_not_offered():
    items = {
        "named": {"name": "Cotton Shirt", "description": "Plain."},
        "told": {"name": "Blue Shirt", "description": "Woven cotton."},
    }
    reply = last_reply(items, "cotton shirts")
    assert reply.offered == ["named"]
    assert 'The description of the Blue Shirt mentions "' in reply.text


def test_a_description_in_other_words_bears_out_warmth():
    items = {
        "lined": {"name": "Lined Jacket", "description": "With thick fleece."},
        "light": {"name": "Rain Jacket", "description": "Thin."},
        "knit": {"name": "Jumper", "description": "Warm."},
    }
    reply = last_reply(items, "a warm jacket")
    assert reply.offered == ["lined"]
    assert 'going by "fleece"' in reply.text


def test_an_abbreviation_in_a_description_rules_an_item_out():
    items = {
        "listed": {"type": "bookcase", "features": "doors", "description": "Bookcase with doors"},
        "short": {"type": "bookcase", "description": "Bookcase w glss drs"},
        "open": {"type": "bookcase", "description": "Bookcase"},
    }
    assert last_reply(items, "a bookcase without doors").offered == ["open"]


def test_a_childrens_desk_chair_is_no_office_chair():
    items = {kind: {"type": kind} for kind in ("office chair", "desk chair", "children's desk chair")}
    assert last_reply(items, "office chairs").offered == ["office chair", "desk chair"]


def test_in_a_bookshop_books_are_not_only_the_board_books():
    items = {
        "emma": {"title": "Emma", "author": "Jane Austen", "format": "paperback", "signed": True},
        "spot": {"title": "Spot", "author": "Eric Hill", "format": "board book", "signed": False},
    }
    assert last_reply(items, "any signed books?").offered == ["emma"]


@pytest.mark.parametrize("column", ["Bottles in stock", "Cases left"])
def test_stock_may_be_counted_in_what_the_shop_sells(column):
    catalog = Catalog([{"id": "a", "name": "Rioja", column: 0}, {"id": "b", "name": "Barolo", column: 5}])
    assert last_reply(catalog, "what do you have?").offered == ["b"]
    assert "only five" in last_reply(catalog, "I'll take 8 Barolo").text
