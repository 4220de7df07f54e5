"""Requests shaped as the source of Rasa Pro 3.21 builds them. Pro itself needs a licence, and is not run."""

import pytest

from nlg_refexp import RefexpError
from nlg_refexp.rasa.nlg import Generator

DOMAIN = """
responses:
  utter_welcome:
    - {text: plain}
    - {text: vip, condition: slots.vip == true}
    - {text: regular, condition: 'slots.visits > 2 and slots.tier is not "gold"'}
    - {text: broken, condition: slots.vip ==}
  utter_hello:
    - text: "Hello {{ slots.name }}{% if vip %}, our best {{ name | upper }}{% endif %}."
      metadata: {template: jinja}
      buttons: [{title: Again, payload: "/SetSlots(name={{ name }})"}]
  utter_flow: [{text: "{{ context.collect }} for {{ context.flow_id }}", metadata: {template: jinja}}]
  utter_cannot_handle: [{text: Not my department.}]
"""
SOFAS = ["red-sofa", "blue-sofa"]


@pytest.fixture
def utter(dialogue, start, tmp_path):
    (tmp_path / "domain.yml").write_text(DOMAIN)
    generator = Generator(start())

    def generate(response, stack=(), **slots):
        request = dialogue.slot(**slots).nlg_request(response)
        request["tracker"] |= {"stack": list(stack), "inactive": False, "terminated": False, "user_id": None}
        return generator.generate(request)

    return generate


@pytest.mark.parametrize(
    ("slots", "text"),
    [({}, "plain"), ({"vip": True}, "vip"), ({"vip": False, "visits": 3}, "regular"), ({"visits": "many"}, "plain")],
)
def test_conditions_are_predicates(utter, slots, text):
    assert utter("utter_welcome", **slots)["text"] == text


def test_jinja(utter):
    message = utter("utter_hello", name="Ann", vip=True)
    assert message["text"] == "Hello Ann, our best ANN."
    assert message["buttons"][0]["payload"] == "/SetSlots(name=Ann)"
    assert utter("utter_hello", name="{{ 1 + 1 }}", vip=False)["text"] == "Hello {{ 1 + 1 }}."


def test_a_malformed_template_stops_start_up(start, tmp_path):
    (tmp_path / "domain.yml").write_text('responses: {utter_x: [{text: "{% if", metadata: {template: jinja}}]}')
    with pytest.raises(RefexpError, match=r"utter_x.*not a Jinja template"):
        Generator(start())


def test_the_context_is_that_of_the_stack(utter):
    flow = {"type": "flow", "flow_id": "order", "step_id": "order_0_collect_item"}
    collect = {"type": "pattern_collect_information", "flow_id": "pattern_collect_information", "collect": "item"}
    assert utter("utter_flow", [flow, collect])["text"] == "item for order"


def test_a_patterns_response_is_ours_unless_the_bot_has_its_own(utter):
    cancel = {"type": "pattern_cancel_flow", "canceled_name": "your order"}
    assert utter("utter_flow_cancelled_rasa", [cancel])["text"] == "I have stopped your order."
    assert utter("utter_cannot_handle")["text"] == "Not my department."


def collect(dialogue, text, filled=None):
    """One round of `pattern_collect_information`. `filled` is what the language model put in the slot."""
    dialogue.user(text, intent=None).log("stack", update="[]").slot(item=filled)
    reply = dialogue.run("validate_item")
    assert not any(event["event"] == "followup" for event in dialogue.reply["events"])
    return reply + ("" if dialogue.slots["item"] else dialogue.run("action_ask_item"))


def test_a_collect_step(dialogue):
    dialogue.describe(SOFAS)
    assert collect(dialogue, "I'd like to place an order") == "Which item do you mean?"
    dialogue.describe(SOFAS)
    assert collect(dialogue, "the sofa", "sofa") == "The red one or the blue one?"
    assert collect(dialogue, "the second") == ""
    assert dialogue.slots["item"] == "blue-sofa"


def test_a_payload_fills_a_collect_step(dialogue):
    assert collect(dialogue, "/SetSlots(item=blue-lamp)", "blue-lamp") == ""
    assert dialogue.slots["item"] == "blue-lamp"
    assert collect(dialogue, "/SetSlots(item=hammock)", "hammock").startswith("Sorry, that item is not available.")
    assert dialogue.slots["item"] is None


def test_buttons_that_set_the_slot_count_as_shown(dialogue):
    buttons = [{"title": item, "payload": f"/SetSlots(size=2, item={item})"} for item in ("blue-lamp", "yellow-rug")]
    dialogue.bot("Pick one.", buttons=buttons).resolve("the second one")
    assert dialogue.slots["item"] == "yellow-rug"


def test_a_rephrased_response_is_read_for_its_items(dialogue):
    dialogue.describe("red-sofa")
    text = "Sure thing! You might also like the blue lamp or the yellow rug."
    dialogue.user("anything to go with it?").bot(text, utter_source="ContextualResponseRephraser")
    dialogue.resolve("the second one")
    assert dialogue.slots["item"] == "yellow-rug"
