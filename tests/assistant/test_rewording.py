import pytest

from nlg_refexp import Conversation
from nlg_refexp.assistant import Assistant

TWO_CAPS = "add 2 caps"
BOTH = "add the cap / add the beanie"


@pytest.mark.parametrize(
    ("catalog", "before", "plain", "others"),
    [
        (
            "home",
            "any tables?",
            "under 50",
            ["keep it under 50", "less then 50", "could you narrow it down to under 50?"],
        ),
        ("home", "", "a chair that is not leather", ["chairs, no leather", "a chair, anything but leather"]),
        ("home", "", "what is your cheapest table", ["which table is cheapest", "Which table costs the least?"]),
        ("home", "any tables?", "I'll take the second one", ["gimme #2", "ill take the secnd one"]),
        ("home", "any beanies?", "how much for 2?", ["what would two set me back?", "how much if I bought a couple?"]),
        ("home", "any beanies?", "I'll think about it", ["Lovely, I'll keep it in mind"]),
        ("home", "any beanies?", "no thanks", ["lol 12 bucks no way", "I think I'll give it a miss."]),
        ("home", "", "is the cap cheaper than the beanie?", ["cap cheaper than beanie?"]),
        (
            "home",
            "",
            "add 2 caps and 1 beanie",
            ["cap x2 beanie x1", "I'd love a couple of the cap and a single beanie"],
        ),
        ("home", TWO_CAPS, "one more", ["+1", "another one", "Would you mind adding another one?"]),
        ("home", TWO_CAPS, "make it 3", ["qty 3", "chnage to three", "three instead of two"]),
        ("home", TWO_CAPS, "make it 3", ["Sorry, I miscounted, make it 3", "make it 3, there are three of us"]),
        ("home", BOTH, "remove the cap", ["delete cap", "cap out pls", "Would you mind taking the cap out?"]),
        ("home", BOTH, "keep only the cap", ["keep cap remove the rest", "just the cap and nothing else"]),
        ("home", BOTH, "make the cap 2", ["another cap please", "extra cap pls", "cap qty 2"]),
        ("home", BOTH, "cancel my order", ["I don't want any of it", "empty it", "scrap the order, sorry"]),
    ],
)
def test_turns_of_phrase_get_the_plain_reply(talk, catalog, before, plain, others):
    def outcome(message):
        reply = talk(catalog, f"{before} / {message}" if before else message)
        return reply.offered, reply.agreed, reply.text.rpartition(". ")[2]

    assert [outcome(each) for each in others] == [outcome(plain)] * len(others)


@pytest.mark.parametrize(
    ("catalog", "messages", "agreed"),
    [
        ("home", "any tables? / nice, keep them coming", {}),
        ("home", "add the cap / can I get it delivered", {"cap": 1}),
        ("home", "add the cap / no beanie for me", {"cap": 1}),
        ("home", "add 2 caps / add the beanie / remove one cap", {"cap": 1, "beanie": 1}),
        ("home", "add the cap / add the beanie / remove the one cap", {"cap": 1, "beanie": 1}),
        ("home", "I need apples, juice and dog food", {"apple": 1, "juice": 1, "dog": 1}),
        ("home", "any beanies? / sold, I'll take one", {"beanie": 1}),
        ("clothes", "any jackets? / add the blue one", {}),
    ],
)
def test_what_is_agreed(talk, catalog, messages, agreed):
    assert talk(catalog, messages).agreed == agreed


def test_a_variant_is_of_the_same_kind(talk):
    assert talk("clothes", "got a suit? / do you have it in white").offered == []


def test_a_bound_in_another_currency_is_named(talk):
    reply = talk("home", "a table under €50")
    assert (
        reply.text
        == "My prices are in USD. I have the Side Table for $40 if we leave out the currency. Shall I show you?"
    )


def test_a_wish_for_two_things_orders_neither(talk):
    reply = talk("home", "I need a couch and a beanie")
    assert (reply.agreed, reply.offered) == ({}, ["couch", "beanie"])


def test_a_number_in_a_name_is_no_place_in_a_list():
    pencils = {item: {"name": f"Pencil Number {item}", "price": 1} for item in ("2", "3")}
    assert Assistant(Conversation(pencils)).reply("I'll take pencil number 2").agreed == {"2": 1}
