"""The helper for custom actions."""

import json
import sqlite3
from contextlib import closing
from datetime import date
from decimal import Decimal

import pytest
from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from nlg_refexp.rasa import Turn
from nlg_refexp.rasa.bot import sample_catalog

BOOTS = {"id": 7, "type": "boots", "color": "black", "price": Decimal("89.50"), "margin": 31.25}
SANDALS = {"id": 8, "type": "sandals", "color": "tan", "price": 40, "created": date(2027, 1, 1), "extra": {"a": 1}}


def act(dialogue, body):
    dispatcher = CollectingDispatcher()
    body(Turn(dispatcher, Tracker.from_dict(dialogue.tracker())))
    return dialogue.apply("action_mine", json.loads(json.dumps({"responses": dispatcher.messages, "events": []})))


def test_sentences_of_one_action_follow_on(dialogue):
    def body(turn):
        turn.say("I have {item}.", item="green-chairs")
        turn.say("{item} is in stock, {name}.", item="green-chairs", values={"name": "{0[x]}"}, image="chairs.png")

    assert act(dialogue, body) == "I have four green chairs at $50 each. | They are in stock, {0[x]}."
    assert dialogue.events[-1]["data"]["image"] == "chairs.png"


@pytest.mark.parametrize("catalog", [None, str(sample_catalog())])
@pytest.mark.parametrize("idle", [0, 12])
def test_rows_from_a_database_are_known_to_any_worker(dialogue, start, catalog, idle):
    start(catalog=catalog, currency="USD")
    said = act(dialogue, lambda turn: turn.say("I have {item}.", item=[BOOTS, SANDALS]))
    assert "black boots for $89.50" in said
    assert "31.25" not in json.dumps(dialogue.events)
    for _ in range(idle):
        dialogue.bot("One moment.")
    act(
        dialogue, lambda turn: turn.say("Or {item}.", item={"id": 9, "type": "hat", "color": "red", "material": "felt"})
    )
    start(catalog=catalog, currency="USD")
    dialogue.resolve("the tan sandals")
    assert dialogue.slots["item"] == "8"
    assert "boots" in dialogue.describe(7.0)


@pytest.mark.parametrize("idle", [0, 12])
def test_a_row_stands_over_the_catalogue(dialogue, start, idle):
    assert "$250" in act(dialogue, lambda turn: turn.say("I have {item}.", item={"id": "red-sofa", "price": 250}))
    for _ in range(idle):
        dialogue.bot("One moment.")
    dialogue.describe("blue-lamp")
    start()
    assert act(dialogue, lambda turn: turn.say("{item.price}", item="red-sofa")) == "$250"


@pytest.mark.parametrize(
    "body",
    [
        lambda turn: turn.show(["blue-lamp", "yellow-rug"], elements=[{"title": "Lamp"}, {"title": "Rug"}]),
        lambda turn: turn.show(["blue-lamp", "yellow-rug"], response="utter_carousel"),
        lambda turn: turn.say("{item} goes with these:", item="red-sofa", shows=["blue-lamp", "yellow-rug"]),
        lambda turn: turn.say(
            "Pick one.", buttons=[{"payload": f'/pick{{"item": "{item}"}}'} for item in ("blue-lamp", "yellow-rug")]
        ),
    ],
)
def test_what_was_shown_is_counted_in_order(dialogue, start, body):
    act(dialogue, body)
    start()
    dialogue.resolve("the second one")
    assert dialogue.slots["item"] == "yellow-rug"


def test_a_database_cursor_gives_rows(dialogue):
    with closing(sqlite3.connect(":memory:")) as database:
        database.row_factory = sqlite3.Row
        rows = database.execute("select 1 as id, 'desk' as type, 'white' as color, 120 as price, 9 as stock")
        assert act(dialogue, lambda turn: turn.say("I have {item}.", item=rows)) == "I have a white desk for $120."


def test_a_message_of_ones_own_can_be_marked_with_its_item(dialogue):
    dialogue.describe(["red-sofa", "blue-lamp"])
    act(dialogue.user("what's popular?"), lambda turn: turn.mention("blue-lamp", text="Everyone loves the lamp."))
    dialogue.resolve("I'll take it")
    assert dialogue.slots["item"] == "blue-lamp"


@pytest.mark.parametrize(
    ("template", "item", "logged"),
    [
        ("{item} is {item.color}.", {"id": "x", "type": "stool"}, "states the color"),
        ("I have {item}.", {"id": "x", "price": "ask us"}, "not an amount of money"),
        ("I have {thing}.", "red-sofa", "{thing}"),
    ],
)
def test_a_sentence_that_cannot_be_said_is_no_silent_turn(dialogue, caplog, template, item, logged):
    assert act(dialogue, lambda turn: turn.say(template, item=item)) == "Sorry, I don't have that information."
    assert logged in caplog.text
    assert dialogue.describe("x") == "Sorry, that item is not available."


def test_the_conversation_is_a_copy(dialogue):
    dialogue.describe("red-sofa")

    def body(turn):
        assert turn.conversation.describe("red-sofa").text == "it"
        turn.conversation.describe("blue-lamp")
        turn.say("I have {item}.", item="blue-lamp")

    assert act(dialogue, body) == "I have a blue lamp for $80."
