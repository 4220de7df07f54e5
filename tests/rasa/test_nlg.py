import json

import pytest

from nlg_refexp import RefexpError
from nlg_refexp.rasa.nlg import Generator

DOMAIN = r"""
responses:
  utter_offer:
    - text: "I have {item}, {user-name}."
      buttons: [{title: "Yes", payload: '/buy{{"item": "{item}"}}'}, {title: "No", payload: '/deny{"why": "taste"}'}]
  utter_price: [{text: "{item} {item:cost} {item.price}."}]
  utter_match: [{text: "{item} goes with {basket}."}]
  utter_confirm: [{text: "Order {item}?", metadata: {acts: [confirm]}}]
  utter_hello: [{text: Hello}, {text: Hi}, {text: Hey}]
  utter_welcome:
    - text: plain
    - {text: member, condition: [{type: slot, name: member, value: true}]}
    - {text: gold, condition: [{type: slot, name: tier, value: Gold}]}
    - {text: slack, channel: slack}
    - {text: slack member, channel: slack, condition: [{type: slot, name: member, value: true}]}
  utter_rich:
    - {text: "Hi {user-name} {{ok}}", id: one, image: "{item}.png", custom: {rows: [{who: "{user-name}", n: 1}]}}
  utter_typo: [{text: "Hi {user-name} {nmae}"}]
"""


@pytest.fixture
def shop(dialogue, start, tmp_path):
    (tmp_path / "domain.yml").write_text(DOMAIN)
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "faq.yml").write_text("responses:\n  utter_faq/hours: [{text: Nine to five.}]")
    generator, actions = Generator(start(other_slots=["basket"])), dialogue.post
    dialogue.post = lambda path, body: generator.generate(body) if path == "/nlg" else actions(path, body)
    return dialogue.slot(**{"user-name": "Ann {item} 0[", "item": "red-sofa"})


def test_responses_and_actions_share_one_conversation(shop):
    assert shop.utter("utter_offer") == "I have a red sofa for $300, Ann {item} 0[."
    assert [button["payload"] for button in shop.message["buttons"]] == [
        '/buy{"item": "red-sofa"}',
        '/deny{"why": "taste"}',
    ]
    shop.slot(item=None).resolve("how much is it?")
    assert shop.utter("utter_price") == "It costs $300."
    assert shop.utter("utter_confirm") == "Order the red sofa for $300?"
    assert shop.slot(basket=["blue-lamp"]).utter("utter_match") == "It goes with a blue lamp for $80."


@pytest.mark.parametrize(
    ("slots", "channel", "text"),
    [
        ({}, "rest", "plain"),
        ({"member": True}, "rest", "member"),
        ({"member": "true"}, "rest", "plain"),
        ({"tier": "GOLD"}, "rest", "gold"),
        ({"tier": "gold"}, "slack", "slack"),
        ({"member": True}, "slack", "slack member"),
    ],
)
def test_conditions_and_channels(shop, slots, channel, text):
    assert shop.slot(**slots).utter("utter_welcome", channel=channel) == text


def test_variations_vary_but_not_on_a_retry(shop):
    seen = set()
    for _ in range(30):
        retry = shop.post("/nlg", shop.nlg_request("utter_hello"))
        seen.add(shop.utter("utter_hello"))
        assert shop.message == retry
    assert seen == {"Hello", "Hi", "Hey"}


def test_other_responses_are_filled_as_rasa_would(shop):
    shop.utter("utter_rich", **{"user-name": "Bo"})
    expected = {"text": "Hi Bo {ok}", "id": "one", "image": "red-sofa.png", "custom": {"rows": [{"who": "Bo", "n": 1}]}}
    assert shop.message == expected
    assert shop.utter("utter_typo") == "Hi {user-name} {nmae}"
    assert shop.utter("utter_faq/hours") == "Nine to five."


def test_an_undefined_response_is_empty(shop, caplog):
    assert shop.post("/nlg", shop.nlg_request("utter_restart")) == {}
    assert not caplog.text
    assert shop.post("/nlg", shop.nlg_request("utter_nothing")) == {}
    assert "utter_nothing" in caplog.text


def test_a_bad_slot_gets_a_reply_without_the_buttons(shop):
    shop.slot(item=None).utter("utter_offer")
    assert shop.message == {"text": "Which item do you mean?"}
    assert shop.slot(item="hammock").utter("utter_price") == "Sorry, that item is not available."


@pytest.mark.parametrize("earlier", [1, 12])
def test_responses_of_one_custom_action_are_worded_blind_and_all_remembered(shop, earlier):
    for _ in range(earlier):
        shop.utter("utter_price")
    requests = [shop.nlg_request("utter_price", template="utter_price", item=i) for i in ("blue-lamp", "red-sofa")]
    reply = {"responses": [shop.post("/nlg", request) for request in requests], "events": []}
    assert shop.apply("action_mine", reply).endswith("| The red sofa costs $300.")
    assert shop.describe("blue-lamp") == "Would you like the lamp?"


def test_a_response_is_not_taken_for_the_item_of_the_one_before_it(shop):
    shop.utter("utter_price")
    requests = [shop.nlg_request("utter_price", template="utter_price", item=i) for i in ("blue-sofa", "red-sofa")]
    assert [shop.post("/nlg", request)["text"] for request in requests][1] == "The red sofa costs $300."


def test_environment_variables_are_expanded_where_rasa_expands_them(start, tmp_path, monkeypatch):
    (tmp_path / "domain.yml").write_text('responses:\n  utter_x:\n  - text: See ${SHOP_URL}\n  - text: "${SHOP_URL}"')
    monkeypatch.delenv("SHOP_URL", raising=False)
    with pytest.raises(RefexpError, match="environment variable SHOP_URL"):
        Generator(start())
    monkeypatch.setenv("SHOP_URL", "shop.example")
    assert [each.text for each in Generator(start()).responses["utter_x"]] == ["See shop.example", "${SHOP_URL}"]


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        ('{text: "{item.prise}"}', "response utter_x: unknown attribute.*did you mean 'price'"),
        ('{text: "{item} }"}', "a stray '}'"),
        ('{text: "{item}", metadata: {acts: [confrim]}}', "unknown act 'confrim'"),
        ("{attachment: a.pdf}", "domain.yml, line 1: responses.utter_x.0..attachment"),
        ("{text: [", "not valid YAML"),
    ],
)
def test_a_bad_response_stops_start_up(start, tmp_path, response, cause):
    (tmp_path / "domain.yml").write_text(f"responses: {{utter_x: [{response}]}}")
    with pytest.raises(RefexpError, match=cause):
        Generator(start())


def test_the_requests_that_rasa_really_sent(shop, shared_data):
    for path in (shared_data / "rasa").glob("nlg_*.json"):
        request = json.loads(path.read_text()) | {"response": "utter_price"}
        request["arguments"]["item"] = "blue-lamp"
        assert shop.post("/nlg", request)["text"] == "A blue lamp costs $80."
