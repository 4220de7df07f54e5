"""Things that people type, where a silent wrong guess would cost them."""

import pytest

from nlg_refexp import Conversation

JACKETS = {
    "red": {"type": "jacket", "color": "red", "material": "leather", "price": 300},
    "blue": {"type": "jacket", "color": "blue", "material": "denim", "price": 120},
}
THREE = JACKETS | {"green": {"type": "jacket", "color": "green", "material": "wool", "price": 200}}
SLOTS = {"late": {"time": "21:00"}, "early": {"time": "10:00"}}
JEANS = {size: {"type": "jeans", "size": size} for size in "ML"}
PHONES = {"base": {"name": "iPhone 15"}, "pro": {"name": "iPhone 15 Pro"}}
DOCTORS = {"f": {"name": "Dr. Smith", "gender": "female"}, "m": {"name": "Dr. Jones", "gender": "male"}}


def offering(items, only=None):
    chat = Conversation(items)
    chat.say("I have {item}.", item=only or list(items))
    return chat


@pytest.mark.parametrize(
    ("items", "text", "meant"),
    [
        (JACKETS, "anything but the red one", "blue"),
        (JACKETS, "all but the first", "blue"),
        (JACKETS, "other than the red one", "blue"),
        (JACKETS, "both of them except the red one", "blue"),
        (JACKETS, "the non-leather one", "blue"),
        (JACKETS, "the not so expensive one", "blue"),
        (JACKETS, "the red one, no wait, the blue one", "blue"),
        (JACKETS, "the red one is too expensive, I'll take the other", "blue"),
        (JACKETS, "swap the red one for the blue one", "blue"),
        (JACKETS, "cancel the red one and give me the blue", "blue"),
        (JACKETS, "I'd rather have the blue one than the red one", "blue"),
        (JACKETS, "red jacket please", "red"),
        (JACKETS, "300 dollars", "red"),
        (JACKETS, "no, blue", "blue"),
        (JACKETS, "ill take blue please", "blue"),
        (THREE, "the second cheapest", "green"),
        (THREE, "the first and third", "red green"),
        (THREE, "the one to the left of the green one", "blue"),
        (SLOTS, "the later slot", "late"),
        (SLOTS, "the earliest", "early"),
        (SLOTS, "9pm", "late"),
        (SLOTS, "the 10 am slot", "early"),
        (JEANS, "the medium ones", "M"),
        (JEANS, "size L", "L"),
        (DOCTORS, "book her", "f"),
    ],
)
def test_resolved(items, text, meant):
    assert offering(items).hear(text).items == tuple(meant.split())


@pytest.mark.parametrize(
    ("items", "text"),
    [
        (JACKETS, "neither of them"),
        (JACKETS, "no to the red one"),
        (JACKETS, "I arrive on the 2nd"),
        (JACKETS, "from the first to the third of May"),
        (JACKETS, "white"),
        ({"red": JACKETS["red"]}, "I'll take the white one"),
        ({"red": JACKETS["red"]}, "the jacket in yellow"),
        (SLOTS, "the 10 pm slot"),
        (SLOTS, "book the slot at 8pm"),
        (JEANS, "the XL ones"),
        ({"M": JEANS["M"]}, "the jeans in size XL"),
        (PHONES, "the iPhone 15 Pro Max"),
        ({"s": {"name": "Garden Suite", "type": "suite"}}, "book the Ocean Suite"),
    ],
)
def test_nothing_is_safe_to_act_on(items, text):
    assert offering(items).hear(text).items == ()


def test_it_follows_a_question_about_one_item():
    chat = offering(JACKETS)
    chat.confirm("Buy {item}?", item="red")
    assert chat.hear("yes, buy it").items == ("red",)


def test_a_refused_item_drops_out_of_mind():
    chat = offering(JACKETS)
    chat.hear("I don't want the red one. I'll take the other one.")
    assert chat.hear("How much was the jacket?").items == ("blue",)


@pytest.mark.parametrize("wish", ["do you have a hat?", "do you have a blue one?"])
def test_no_pronoun_after_the_user_brings_up_something_else(wish):
    chat = offering(JACKETS, only="red")
    chat.hear(wish)
    assert chat.describe("red").text == "the jacket"


def test_a_value_inside_another_is_settled_by_a_question():
    chat = offering({color: {"type": "shirt", "color": color} for color in ("blue", "light blue")})
    assert chat.ask(chat.hear("the shirt")).text == "Which color: blue or light blue?"
    assert chat.hear("blue").items == ("blue",)


@pytest.mark.parametrize(
    ("items", "phrase"),
    [
        ({to: {"type": "flight", "to": to} for to in ("Paris", "Rome")}, "a flight to Paris and a flight to Rome"),
        (SLOTS, "a 9:00 pm slot and a 10:00 am slot"),
        (
            {
                size: {"name": "Margherita", "size": size, "price": f"${price}"}
                for size, price in (("large", 12), ("small", 8))
            },
            "the large Margherita for $12 and the small one for $8",
        ),
    ],
)
def test_lists_of_new_items(items, phrase):
    assert Conversation(items).describe(list(items)).text == phrase


@pytest.mark.parametrize("shown", [True, False])
def test_a_set_too_large_to_list_is_not_cut_short(shown):
    chat = Conversation({n: {"type": "mug", "price": n + 1} for n in range(40)})
    if shown:
        chat.show(list(range(40)))
    heard = chat.hear("I'll take the mugs")
    assert (heard.status, heard.items) == ("ambiguous", ())
    assert chat.ask(heard).text == "Which one do you mean?"


def test_both_of_many_that_were_only_asked_about_is_unclear():
    colors = ["red", "blue", "green"]
    chat = Conversation({f"s{n}": {"type": "sofa", "color": colors[n % 3], "price": 100 + n} for n in range(9)})
    chat.ask(chat.hear("I'll take the sofa"))
    heard = chat.hear("I'll take both sofas")
    assert (heard.status, heard.items) == ("ambiguous", ())
