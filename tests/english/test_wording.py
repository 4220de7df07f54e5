import pytest
from babel.numbers import format_currency

from nlg_refexp import Conversation, RefexpError
from nlg_refexp.english.wording.values import money
from nlg_refexp.generation.selection.choice import Choice


class Saying:
    def __init__(self, *says, form="definite"):
        self.choice = Choice(frozenset(says), form, ("test",))

    def choose(self, referent, *, pronouns=True):
        return self.choice


def piece(kind, color, price, owner="bot", quantity=1):
    return {"type": kind, "color": color, "price": price, "owner": owner, "quantity": quantity}


ITEMS = {
    "rug": piece("rug", "yellow", 150),
    "red": piece("sofa", "red", 300, "user"),
    "blue": piece("sofa", "blue", 400),
    "dear": piece("sofa", "red", 500),
    "chairs": piece("chair", "green", 50, quantity=4),
    "twin1": piece("chair", "red", 75),
    "twin2": piece("chair", "red", 75),
}


def after(*introduced, **options):
    chat = Conversation(ITEMS, currency="USD", **options)
    for item in introduced:
        chat.observe({"speaker": "bot", "mentions": [{"items": item, "says": ["type", "color", "price", "owner"]}]})
    chat.observe({"speaker": "user", "text": "Hmm."})
    return chat


@pytest.mark.parametrize(
    ("item", "phrase"),
    [
        ({"type": "rug", "color": "yellow", "price": 150}, "a yellow rug for $150"),
        ({"type": "lamp", "price": 80}, "an $80 lamp"),
        ({"type": "table", "seats": 8}, "an 8-seat table"),
        ({"type": "chest of drawers", "quantity": 2, "owner": "x"}, "two chests of drawers"),
        ({"time": "19:30"}, "a 7:30 pm slot"),
        ({"type": "room", "price_per_night": 120}, "a room for $120 a night"),
        ({"type": "desk", "color": "orange", "price": "€1.200,50"}, "an orange desk for €1,200.50"),
        ({"type": "jeans", "color": "blue", "price": "£40"}, "blue jeans for £40"),
        ({"name": "Garden Suite", "price": 140}, "the Garden Suite for $140"),
    ],
)
def test_first_mentions(item, phrase):
    assert Conversation({"x": item}, currency="USD").describe("x").text == phrase


@pytest.mark.parametrize(
    ("item", "says", "phrase"),
    [
        ("red", ["type", "price", "owner"], "your $300 sofa"),
        ("chairs", ["type", "color", "price", "owner", "quantity"], "my four green chairs at $50 each"),
        ("rug", ["type"], "the rug"),
    ],
)
def test_chosen_attributes_are_worded(item, says, phrase):
    assert after(item, selector=Saying(*says)).describe(item).text == phrase


def test_one_stands_for_the_noun_just_used():
    assert after("blue", "red").describe("blue").text == "the blue one"
    assert after("blue", "red", "rug").describe("blue").text == "the blue sofa"


def test_a_comparative_stands_for_a_price_that_both_know():
    items = {"a": {"type": "sofa", "price": 300}, "b": {"type": "sofa", "price": 400}}
    chat = Conversation(items, currency="USD")
    assert chat.describe(["a", "b"]).text == "a $300 sofa and a $400 one"
    assert chat.describe("a").text == "the cheaper one"


def test_sets():
    assert after("red", "blue", "rug").describe(["red", "blue"]).text == "both sofas"
    assert after("red", "blue", "chairs", "rug").describe(["rug", "chairs"]).text == "the rug and the chairs"
    chat = Conversation({color: {"type": "sofa", "color": color} for color in ("red", "blue", "green")})
    chat.describe(["red", "blue", "green"])
    assert chat.describe(["red", "blue"]).text == "the red one and the blue one"
    assert chat.describe(["red", "blue"], role="subject").text == "they"
    assert chat.describe(["red", "blue"]).text == "them"


def test_items_that_cannot_be_told_apart():
    chat = after("twin1", "twin2", "chairs", "rug")
    said = chat.say("{a} is in stock, but {b} isn't.", a="twin1", b="twin2")
    assert said.text == "One of the red chairs is in stock, but the other red one isn't."
    assert said.descriptions[0].ambiguous_with == ["twin2"]
    assert after("twin1", "rug").describe("twin2").text == "another red chair for $75"


def test_a_subset():
    chat = after("chairs")
    two = chat.subset("chairs", 2)
    assert chat.say("{item} is enough.", item=two).text == "Two of the four chairs are enough."
    with pytest.raises(RefexpError, match="a lot of 4"):
        chat.subset("chairs", 4)


@pytest.mark.parametrize(
    ("template", "item", "sentence"),
    [
        ("{item} is in stock.", "chairs", "The chairs are in stock."),
        ("{item} are in stock.", "red", "The sofa is in stock."),
        ("Is {item} OK? Good.", "chairs", "Are the chairs OK? Good."),
        ("How much does {item} weigh?", "chairs", "How much do the chairs weigh?"),
        ("{item} {item:arrive} today.", "red", "The sofa arrives today."),
        ("{item} costs {item.price}.", "chairs", "The chairs cost $50 each."),
        ("Fine. {item}'s legs are oak.", "red", "Fine. The sofa's legs are oak."),
        ("The legs of {item} are oak.", "red", "The legs of the sofa are oak."),
        ("Here is {item}.", "rug", "Here is the rug."),
        ("{{{item}}}", "red", "{the sofa}"),
    ],
)
def test_sentences(template, item, sentence):
    assert after("red", "chairs", "rug").say(template, item=item).text == sentence


def test_the_phrase_does_not_repeat_the_sentence():
    everything = Saying("type", "color", "price", "owner", form="indefinite")
    said = Conversation(ITEMS, currency="USD", selector=everything).say("I have {item}.", item="rug")
    assert said.text == "I have a yellow rug for $150."
    assert "owner" in said.descriptions[0].says
    assert (
        Conversation(ITEMS, currency="USD").say("For $150 I have {item}.", item="rug").text
        == "For $150 I have a yellow rug."
    )


def test_values_and_catalogue_text_stay_text():
    chat = Conversation({"x": {"name": "{item.price} 0[", "price": "$5"}})
    said = chat.say("Hi {user}: {item}", item="x", values={"user": "{item}"})
    assert said.text == "Hi {item}: the {item.price} 0[ for $5"


def test_a_person_is_never_it():
    chat = Conversation({"d": {"name": "Dr. Okafor", "city": "Leeds"}})
    assert [chat.describe("d").text for _ in range(2)] == ["Dr. Okafor", "Dr. Okafor"]


@pytest.mark.parametrize("currency", ["USD", "EUR", "GBP", "JPY"])
def test_money_is_written_as_babel_writes_it(currency):
    expected = format_currency(1200.5, currency, "¤#,##0.00", locale="en_US", currency_digits=False)
    assert money(1200.5, currency) == expected
