"""The assistant as a Rasa action. What it decides is tested in tests/assistant."""

from datetime import date

import pytest

from nlg_refexp import Conversation
from nlg_refexp.assistant import Assistant
from nlg_refexp.catalog import loading
from nlg_refexp.rasa import bot
from nlg_refexp.rasa.bot import sample_catalog
from nlg_refexp.resolution.resolver import Resolver

SCRIPT = [
    "what do you have?",
    "more",
    "any sofas?",
    "I'll take the sofa",
    "the second",
    "a table under $100",
    "yes",
    "not red",
    "yes please",
    "I'll take ten green chairs",
    "three",
    "remove the sofa",
    "what's my total?",
]


def assist(dialogue, text, intent="nlu_fallback", **entities):
    return dialogue.user(text, intent, **entities).run("action_assist")


def test_any_worker_answers_as_one_assistant_would(dialogue, start):
    assistant = Assistant(Conversation(sample_catalog()))
    for text in SCRIPT:
        start()
        expected = assistant.reply(text)
        assert assist(dialogue, text) == expected.text
        assert dialogue.slots["agreed"] == (expected.agreed or None)
    assert dialogue.slots["agreed"] == {"green-table": 1, "green-chairs": 3}


def test_a_retried_call_orders_nothing_twice(dialogue):
    assist(dialogue, "I'll take one green chair")
    request = dialogue.user("add one more").webhook_request("action_assist")
    reply = dialogue.post("/webhook", request)
    assert dialogue.post("/webhook", request) == reply
    dialogue.apply("action_assist", reply)
    assert dialogue.slots["agreed"] == {"green-chairs": 2}


def test_the_order_outlasts_the_applications_own_turns(dialogue):
    assist(dialogue, "I'll take the lamp")
    assist(dialogue, "do you have a rug?")
    for _ in range(8):
        dialogue.user("do you deliver?").bot("We do. Shall I send you our terms?").user("yes please").bot("Sent.")
        dialogue.describe("red-sofa")
    assert assist(dialogue, "my order") == "Your order has the blue lamp for $80. Your total is $80."


@pytest.mark.parametrize(
    ("slot", "order"),
    [
        (None, {"red-sofa": 1}),
        ({"green-chairs": 2.0, "hammock": 1}, {"green-chairs": 2, "red-sofa": 1}),
        ("paid", {"blue-lamp": 1, "red-sofa": 1}),
    ],
)
def test_the_order_follows_its_slot_after_a_checkout_or_a_rewind(dialogue, slot, order):
    assist(dialogue, "I'll take the lamp")
    assist(dialogue.slot(agreed=slot), "I'll take the red sofa")
    assert dialogue.slots["agreed"] == order


def test_an_order_outlasts_a_history_that_is_cut_off(dialogue):
    assist(dialogue, "I'll take the lamp")
    dialogue.events.clear()
    assert assist(dialogue, "my order").endswith("Your total is $80.")


def test_running_twice_on_one_message_orders_nothing_twice(dialogue):
    assist(dialogue, "I'll take one green chair")
    assist(dialogue, "add one more")
    dialogue.run("action_assist")
    assert dialogue.slots["agreed"] == {"green-chairs": 2}


def test_the_end_of_a_long_message_is_read(dialogue):
    assist(dialogue, "I'll take the lamp" + " " * 3000 + "if it is waterproof")
    assert not dialogue.slots.get("agreed")


def test_a_yes_to_someone_elses_question_orders_nothing(dialogue):
    assert assist(dialogue, "do you have a rug?").endswith("Would you like it?")
    assist(dialogue.bot("Shall I sign you up for our newsletter?"), "yes")
    assert dialogue.slots["agreed"] is None


def test_another_writers_item_is_the_one_in_hand(dialogue):
    assist(dialogue, "do you have a red sofa?")
    dialogue.user("is it any good?").bot("Honestly the blue sofa is nicer.")
    assist(dialogue, "ok I'll take it")
    assert dialogue.slots["agreed"] == {"blue-sofa": 1}


def test_buttons(dialogue, start):
    start(intents={"buy": {"acts": "commit"}})
    assert assist(dialogue, '/look{"item": "blue-lamp"}', "look") == "Would you like the blue lamp for $80?"
    assert assist(dialogue, '/buy{"item": "hammock"}', "buy") == "Sorry, that item is not available."
    assist(dialogue, '/buy{"item": "yellow-rug"}', "buy")
    assert dialogue.slots["agreed"] == {"yellow-rug": 1}


def test_what_is_not_ours_goes_to_the_intents_own_action(dialogue, start):
    start(intents={"nlu_fallback": {"otherwise": "action_small_talk"}})
    assert assist(dialogue, "what's the weather like?") == ""
    assert [(event["event"], event["name"]) for event in dialogue.reply["events"]] == [
        ("followup", "action_small_talk")
    ]


def test_an_agreed_item_that_has_left_the_catalogue_is_pointed_out(dialogue, start, tmp_path):
    (tmp_path / "shop.csv").write_text("id,type,price\nrug,rug,$5\n")
    assist(dialogue, "I'll take the blue lamp")
    start(catalog="shop.csv")
    assert "is not available" in assist(dialogue, "what's in my basket?")
    assist(dialogue, "what do you have?")
    assert dialogue.slots["item"] == "rug"


@pytest.mark.parametrize("action", ["action_assist", "action_find_items"])
def test_entities_may_give_bounds_and_negations(dialogue, start, action):
    start(entities={"budget": {"attribute": "price", "op": "<="}, "color:unwanted": {"attribute": "color", "op": "!="}})
    dialogue.user("a sofa", budget=350).run(action)
    assert dialogue.slots["item"] == "red-sofa"
    dialogue.new_session().user("a table", color="green")
    dialogue.latest["entities"][0]["role"] = "unwanted"
    dialogue.run(action)
    assert dialogue.slots["item"] == "red-table"


@pytest.mark.parametrize("action", ["action_assist", "action_resolve_item"])
def test_a_fault_in_the_resolver_is_seen_and_wedges_nothing(dialogue, monkeypatch, caplog, action):
    resolve = Resolver.resolve

    def faulty(self, reading, *arguments, **options):
        if "boom" in reading.text.words:
            raise TypeError("a fault of ours")
        return resolve(self, reading, *arguments, **options)

    monkeypatch.setattr(Resolver, "resolve", faulty)
    assist(dialogue, "any sofas?")
    with pytest.raises(TypeError, match="a fault of ours"):
        dialogue.user("boom").run(action)
    dialogue.user("the blue sofa").run(action)
    assert dialogue.slots["item"] == "blue-sofa"
    assert "a fault of ours" in caplog.text


@pytest.mark.parametrize("action", ["action_assist", "action_resolve_item"])
def test_a_plural_after_another_writers_message_is_answered(dialogue, action):
    dialogue.describe(["red-sofa", "blue-sofa", "red-table"])
    dialogue.bot("We have a red sofa on sale.")
    for text in ("them", "how much?", "both", "the blue sofa"):
        dialogue.user(text).run(action)
    assert dialogue.slots["item"] == "blue-sofa"


def test_a_running_bot_ends_a_sale_on_its_day(dialogue, start, tmp_path, monkeypatch):
    class Calendar(date):
        day_now = date(2030, 5, 31)

        @classmethod
        def today(cls):
            return cls.day_now

    for module in (loading, bot):
        monkeypatch.setattr(module, "date", Calendar)
    (tmp_path / "shop.csv").write_text(
        "id,name,price,sale_price,Date sale price ends\nlamp,Arc Lamp,$80,$60,2030-05-31\n"
    )
    start(catalog=str(tmp_path / "shop.csv"), domain=None)
    assert assist(dialogue, "any lamps?").startswith("I have the Arc Lamp for $60.")
    Calendar.day_now = date(2030, 6, 1)
    assert assist(dialogue, "I'll take it").endswith("Your total is $80.")


def test_a_message_in_parts_and_the_two_last_items_reach_another_worker(dialogue, start):
    assist(dialogue, "how much is the lamp? and how much is the rug?")
    start()
    assist(dialogue, "I'll take both")
    start()
    assist(dialogue, "lose the rug, and tell me the total")
    assert dialogue.slots["agreed"] == {"blue-lamp": 1}
