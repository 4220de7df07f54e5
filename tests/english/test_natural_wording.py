"""What a picky native speaker would mend."""

from itertools import product

import pytest

from nlg_refexp import Conversation
from nlg_refexp.english import words

KETTLE = "Acme Glass Kettle, 1.7 L, with Auto Shut-Off and Boil-Dry Protection"


def conversation(*rows, **options):
    return Conversation(dict(zip("abcdefgh", rows, strict=False)), **options)


def listed(*rows):
    chat = conversation(*rows)
    return chat.describe(list(chat.catalog)).text


@pytest.mark.parametrize(
    ("item", "phrase"),
    [
        ({"name": "BILLY", "type": "bookcase"}, "the BILLY bookcase"),
        ({"name": "Oak Bed", "type": "furniture"}, "the Oak Bed"),
        ({"name": "Beanie", "category": "Accessories"}, "the Beanie"),
        ({"name": "Yoga Pants", "price": "$50"}, "the Yoga Pants for $50"),
        ({"name": "Men's Parka"}, "the Men's Parka"),
        ({"name": "pizza hut city centre", "type": "restaurant"}, "Pizza Hut City Centre"),
        ({"name": "the man on the moon", "type": "pub"}, "The Man on the Moon"),
        ({"name": "emmanuel college"}, "Emmanuel College"),
        ({"name": "noodle bar Mill Road", "type": "restaurant"}, "Noodle Bar Mill Road"),
        ({"name": "Museum Of The Sea", "type": "museum"}, "the Museum of the Sea"),
        ({"name": "EKET / EKET", "type": "cabinet"}, "the EKET cabinet"),
        ({"name": "old schools", "type": "architecture", "address": "trinity lane"}, "Old Schools"),
        ({"name": "Garden Suite", "type": "hotel"}, "the Garden Suite"),
        ({"name": KETTLE}, "the Acme Glass Kettle"),
        (
            {"name": "Large Soft Fluffy Shaggy Area Rug Living Room Bedroom Nursery Dorm Decor"},
            "the Large Soft Fluffy Shaggy Area Rug",
        ),
        (
            {"type": "train", "destination": "london kings cross", "day": "monday"},
            "a train to London Kings Cross on Monday",
        ),
        ({"type": "rice", "color": "red"}, "red rice"),
        ({"type": "rice", "price": "$3"}, "rice for $3"),
        ({"type": "rice", "color": "red", "quantity": 2, "owner": "bot"}, "two packs of red rice"),
        ({"type": "glass", "color": "red", "quantity": 2, "owner": "bot"}, "two red glasses"),
        ({"type": "lamp", "color": "red", "price": "£0"}, "a free red lamp"),
        ({"name": "City Walk", "price": "free"}, "the City Walk for free"),
    ],
)
def test_first_mentions(item, phrase):
    assert conversation(item).describe("a").text == phrase


@pytest.mark.parametrize(
    "phrase", ["an Nvidia GPU", "an mp3 player", "an ssd", "a McLaren", "a llama", "a ski", "a rhino"]
)
def test_articles_follow_the_sound(phrase):
    article, _, rest = phrase.partition(" ")
    assert words.article(rest) == article


def tee(size, color="red", price="$20"):
    return {"name": "Plain Tee", "size": size, "color": color, "price": price}


def test_variants_are_grouped():
    assert listed(*map(tee, ["small", "medium", "large"])) == "the Plain Tee in small, medium or large for $20"
    grid = [tee(size, color) for size, color in product(["small", "large"], ["red", "blue"])]
    assert listed(*grid) == "the Plain Tee in small or large and in red or blue for $20"


def test_no_combination_is_offered_that_is_not_in_the_list():
    said = listed(tee("small"), tee("small", "blue"), tee("large"))
    assert said == "the small Plain Tee in red or blue for $20 and the large red one for $20"


def test_variants_keep_their_own_prices():
    said = listed(tee("small"), tee("large", price="$25"))
    assert said == "the small Plain Tee for $20 and the large one for $25"


def test_what_is_settled_on_is_not_worded_as_a_choice():
    chat = conversation(tee("small"), tee("large"))
    assert " or " not in chat.confirm("Order {item}?", item=["a", "b"]).text


def test_each_member_of_a_group_is_recorded_with_what_was_said():
    chat = conversation(tee("small"), tee("large"))
    [mention] = chat.say("I have {item}.", item=["a", "b"]).utterance.mentions
    assert (mention.items, set(mention.says)) == (("a", "b"), {"name", "size", "price"})
    assert chat.describe("b").text == "the large Plain Tee"


def test_what_does_not_read_as_an_option_is_not_grouped():
    parkas = [{"name": "Parka", "waterproof": answer} for answer in ("yes", "no")]
    assert listed(*parkas) == "the waterproof Parka and the non-waterproof one"


def test_a_time_follows_a_persons_name():
    slots = [
        {"name": "Dr. Lee", "day": day, "time": time} for day in ("Monday", "Friday") for time in ("09:00", "14:00")
    ]
    assert listed(*slots[:1]) == "Dr. Lee on Monday at 9:00 am"
    assert listed(*slots) == "Dr. Lee on Monday or Friday at 9:00 am or 2:00 pm"


def test_a_later_group_has_its_noun():
    trains = [{"type": "train", "to": "Ely", "day": "Monday", "time": time} for time in ("05:00", "06:00")]
    said = listed({"type": "train", "to": "York", "day": "Sunday", "time": "23:00"}, *trains)
    assert said.endswith("and a train to Ely on Monday at 5:00 am or 6:00 am")


def test_a_plural_name_takes_a_plural_verb():
    assert conversation({"name": "Sofa Pillows"}).say("{item} is new.", item="a").text == "The Sofa Pillows are new."


def test_a_timetable_says_the_journey_once():
    trains = [{"type": "train", "to": "Ely", "day": "Monday", "time": time} for time in ("05:00", "17:30")]
    assert listed(*trains) == "a train to Ely on Monday at 5:00 am or 5:30 pm"


def lot(color, price, quantity):
    return {"type": "chair", "color": color, "price": price, "quantity": quantity, "owner": "bot"}


@pytest.mark.parametrize(
    ("rows", "template", "sentence"),
    [
        (
            [lot("red", "$100", 4), lot("blue", "$75", 2)],
            "{item} {item:cost} {item.price}.",
            "They cost $100 each and $75 each.",
        ),
        ([lot("red", "$100", 4)], "{item} {item:cost} {item.price} each.", "They cost $100 each."),
        (
            [lot("red", "$100", 1), lot("blue", "€100", 1)],
            "{item} {item:cost} {item.price}.",
            "They cost $100 and €100.",
        ),
        ([lot("red", "free", 1)], "{item} {item:cost} {item.price}.", "It costs nothing."),
        ([lot("red", "free", 4)], "{item} is {item.price}.", "They are free."),
    ],
)
def test_stated_prices(rows, template, sentence):
    chat = conversation(*rows)
    chat.describe(list(chat.catalog))
    assert chat.say(template, item=list(chat.catalog)).text == sentence


def test_values_in_another_order_than_the_items_were_listed_in_need_descriptions():
    chat = conversation(lot("red", "$5", 1), lot("blue", "$8", 1))
    chat.describe(["a", "b"])
    said = chat.say("{item} cost {item.price}.", item=["b", "a"])
    assert said.text == "The blue one and the red one cost $8 and $5."


def test_each_price_keeps_its_currency_and_period():
    assert listed(*({"type": "sofa", "price": price} for price in ("$100", "€100"))) == "a $100 sofa and a €100 one"
    plans = [{"type": "plan", "price": "$10 per month"}, {"type": "plan", "price": "$10 per year"}]
    assert listed(*plans) == "a plan for $10 a month and a plan for $10 a year"


def test_values_that_are_worded_alike_are_spelled_out():
    chat = conversation({"type": "lolly", "color": "orange"}, {"type": "lolly", "flavor": "orange"})
    assert chat.describe(["a", "b"]).text == "an orange-colored lolly and an orange-flavored one"
    said = [chat.describe(item, pronouns=False) for item in "ab"]
    assert [(each.text, each.ambiguous) for each in said] == [
        ("the orange-colored one", False),
        ("the orange-flavored one", False),
    ]


def test_a_name_that_is_only_a_noun_gets_a_detail_beside_another_of_its_kind():
    pocket = {"name": "Hoodie with Pocket", "type": "hoodie"}
    for details, phrase in (({"color": "red"}, "the red Hoodie"), ({}, "the Hoodie")):
        chat = conversation({"name": "Hoodie", "type": "hoodie"} | details, pocket)
        chat.describe(["a", "b"])
        said = chat.describe("a")
        assert (said.text, said.ambiguous) == (phrase, False)


def test_titles_that_start_alike_are_not_cut_short():
    chat = conversation({"name": f"{KETTLE}, Red"}, {"name": f"{KETTLE}, Blue"})
    chat.describe(["a", "b"])
    assert chat.describe("b").text == f"the {KETTLE}, Blue"


def test_words_that_nothing_can_set_apart_are_ambiguous():
    chat = conversation({"type": "lamp", "price": "$0"}, {"type": "lamp", "price": "€0"})
    chat.describe(["a", "b"])
    assert chat.describe("a").ambiguous_with == ["b"]


@pytest.mark.parametrize(
    ("template", "sentence"),
    [
        ("Agreed, {item}.", "Agreed, the rug."),
        ("Parking at {item}: yes.", "Parking at the rug: yes."),
        ("{item}?", "The rug?"),
        ("How about {item}?", "How about the rug?"),
        ("You can pick up {item} today.", "You can pick up the rug today."),
        ("I can show you {item}.", "I can show you the rug."),
        ("Your choice is {item}.", "Your choice is the rug."),
        ("{item} for you?", "The rug for you?"),
        ("Look at {item}.", "Look at it."),
        ("Is {item} OK?", "Is it OK?"),
        ("Agreed, {item} is yours.", "Agreed, it is yours."),
        ("{item} {item:arrive} today.", "It arrives today."),
        ("Shall I order {item}?", "Shall I order it?"),
    ],
)
def test_a_pronoun_stands_only_where_it_can(template, sentence):
    chat = conversation({"type": "rug"})
    chat.describe("a")
    assert chat.say(template, item="a").text == sentence


def test_there_is_agrees_with_the_first_of_a_list():
    chat = conversation({"type": "rug"}, {"type": "lamp"})
    assert chat.say("There are {item}.", item=["a", "b"]).text == "There is a rug and a lamp."


def test_i_have_says_whose_all_that_follows_is():
    table = {"type": "table", "color": "green", "owner": "bot", "quantity": 1}
    chat = conversation(table, table | {"type": "chair", "quantity": 4}, domain="furniture")
    assert chat.say("I have {x} and {y}.", x="a", y="b").text == "I have a green table and four green chairs."


def test_mine_and_yours():
    sofas = [
        {"type": "sofa", "color": "blue", "price": price, "owner": owner}
        for price, owner in ((250, "user"), (300, "bot"))
    ]
    chat = conversation(*sofas, domain="furniture")
    for item, speaker in (("a", "user"), ("b", "bot")):
        chat.observe({"speaker": speaker, "mentions": [{"items": item, "says": ["type", "color", "price", "owner"]}]})
    assert chat.say("{x} is cheaper than {y}.", x="a", y="b").text == "Yours is cheaper than mine."
    assert "mine's" not in chat.say("I prefer {x} to {y}'s legs.", x="a", y="b").text
