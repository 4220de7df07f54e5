import json
import re

import pytest
from rasa_sdk.knowledge_base.storage import InMemoryKnowledgeBase

from benchmarks.rasa_harness import Dialogue, in_process
from nlg_refexp.rasa import ActionQueryKnowledgeBase, knowledge_base

DATA = {
    "sofa": [
        {"id": 1, "name": "sofa", "color": "red", "price": 300},
        {"id": 2, "name": "sofa", "color": "blue", "price": 400},
    ],
    "restaurant": [
        {"id": 1, "name": "Luigi's", "cuisine": "Italian", "outside-seating": True, "price-range": "cheap"},
        {"id": 2, "name": "Saigon", "cuisine": "Vietnamese", "outside-seating": False, "price-range": "mid-range"},
    ],
}


class InOrder(InMemoryKnowledgeBase):
    async def get_objects(self, object_type, attributes, limit=5):
        return sorted(await super().get_objects(object_type, attributes, limit), key=lambda found: found["id"])


class Query(ActionQueryKnowledgeBase):
    def __init__(self):
        super().__init__(InOrder("data.json"))


@pytest.fixture
def ask(start, tmp_path):
    (tmp_path / "data.json").write_text(json.dumps(DATA))
    (tmp_path / "refexp.yml").write_text("currency: USD")
    start()
    dialogue = Dialogue(in_process(Query))

    def send(text, **entities):
        knowledge_base._bot.cache_clear()
        return dialogue.user(text, **entities).slot(**entities).run("action_query_knowledge_base")

    send.dialogue = dialogue
    return send


def test_alike_objects_are_listed_so_that_they_can_be_told_apart(ask):
    assert ask("list sofas", object_type="sofa").split(" | ")[1:] == [
        "1: the red sofa for $300",
        "2: the blue sofa for $400",
    ]
    assert ask.dialogue.slots["knowledge_base_listed_objects"] == [1, 2]


def test_distinct_names_are_kept(ask):
    assert ask("list restaurants", object_type="restaurant").endswith("1: Luigi's | 2: Saigon")
    assert "'Saigon' has the value 'mid-range'" in ask("is the Vietnamese one dear?", attribute="price-range")
    assert "'Italian'" in ask("what does Luigi's serve?", attribute="cuisine", restaurant="Luigi's")


@pytest.mark.parametrize(
    ("text", "entities"),
    [
        ("the price of the blue one", {}),
        ("the price of the blue sofa", {"color": "blue", "object_type": "sofa"}),
        ("the price of the blue one", {"mention": "one"}),
        ("the price of number two", {"mention": "2"}),
        ("the price of the last one", {"mention": "LAST"}),
        ("the price of the second one", {}),
    ],
)
def test_descriptions_and_ordinals(ask, text, entities):
    ask("list sofas", object_type="sofa")
    assert "has the value '400'" in ask(text, attribute="price", **entities)
    assert ask.dialogue.slots["knowledge_base_last_object"] == 2
    assert ask.dialogue.slots.get("color") is None
    assert "has the value 'blue'" in ask("what colour is it?", attribute="color", mention="it")


def test_an_ambiguous_reference_is_asked_about(ask):
    ask("list sofas", object_type="sofa")
    question = ask("how much is the sofa?", attribute="price", object_type="sofa")
    assert re.fullmatch(r"The red .+ or the blue .+\?", question)
    assert "has the value '300'" in ask("red")


@pytest.mark.parametrize("text", ["the price of the third one", "price of #3"])
def test_the_third_of_two_is_no_crash_and_no_guess(ask, text):
    ask("list sofas", object_type="sofa")
    assert "has the value" not in ask(text, attribute="price", mention="3")
    assert ask.dialogue.reply["responses"]


def test_types_may_share_keys_and_differ_in_attributes(ask):
    ask("list sofas", object_type="sofa")
    ask("list restaurants", object_type="restaurant")
    assert "has the value '300'" in ask("how much was the red sofa?", attribute="price")


def test_an_object_whose_key_is_zero(start, tmp_path):
    sofas = [{"id": 0, "name": "Oslo", "color": "red"}, {"id": 1, "name": "Bergen", "color": "blue"}]
    (tmp_path / "data.json").write_text(json.dumps({"sofa": sofas}))
    start()
    dialogue = Dialogue(in_process(Query))

    def ask(text, **entities):
        return dialogue.user(text, **entities).slot(**entities).run("action_query_knowledge_base")

    ask("list sofas", object_type="sofa")
    assert "'blue'" in ask("the color of the second", attribute="color", mention="2")
    assert "'red'" in ask("the color of the first", attribute="color", mention="1")
    assert "'red'" in ask("and its color again?", attribute="color", mention="its")
