import re

import pytest

from benchmarks.rasa_harness import Dialogue, in_process

SOFAS = ["red-sofa", "blue-sofa"]


def asks_red_or_blue(text):
    return bool(re.fullmatch(r"The red \w+ or the blue \w+\?", text))


def followups(dialogue):
    return [event["name"] for event in dialogue.reply["events"] if event["event"] == "followup"]


def test_an_item_is_introduced_and_then_is_it(dialogue):
    assert dialogue.describe("red-sofa") == "I have a red sofa for $300."
    assert dialogue.user("hmm").describe("red-sofa") == "Would you like it?"


@pytest.mark.parametrize("text", ['/show{"item": "red-sofa"}', "tell me about the red sofa"])
def test_an_item_that_the_user_brings_up_is_still_described(dialogue, text):
    assert dialogue.user(text).describe("red-sofa") == "I have the red sofa for $300."
    assert dialogue.user(text).describe("red-sofa") == "Would you like it?"


def test_a_list(dialogue):
    assert dialogue.describe(SOFAS) == "I have a red sofa for $300 and a blue one for $400."


@pytest.mark.parametrize(
    ("slot", "reply", "logged"),
    [
        (None, "Which item do you mean?", "slot empty"),
        ("", "Which item do you mean?", "slot empty"),
        ([], "Which item do you mean?", "slot empty"),
        ("hammock", "Sorry, that item is not available.", "hammock"),
        ({"id": "red-sofa", "price": 1}, "Sorry, that item is not available.", "no item with the id"),
        (["hammock", "red-sofa"], "I have a red sofa for $300.", "hammock"),
    ],
)
def test_a_bad_slot_gets_a_reply_and_a_log_line(dialogue, caplog, slot, reply, logged):
    assert dialogue.describe(slot) == reply
    assert logged in caplog.text


@pytest.mark.parametrize(
    ("text", "item"),
    [
        ("the cheaper one", "red-sofa"),
        ("the second one", "blue-sofa"),
        ("the blue couch", "blue-sofa"),
        ("both", SOFAS),
    ],
)
def test_a_reference_sets_the_slot(dialogue, text, item):
    dialogue.describe(SOFAS)
    assert dialogue.resolve(text) == ""
    assert dialogue.reply["responses"] == []
    assert dialogue.slots["item"] == item


def test_no_reference_leaves_the_slot_alone(dialogue):
    dialogue.describe(SOFAS)
    dialogue.resolve("good morning")
    assert dialogue.reply == {"events": [], "responses": []}


def test_an_intent_may_name_an_action_for_no_reference(dialogue, start):
    start(intents={"nlu_fallback": {"otherwise": "action_default_fallback"}})
    dialogue.resolve("xyzzy", "nlu_fallback")
    assert followups(dialogue) == ["action_default_fallback"]


@pytest.mark.parametrize("answer", ["blue", "the second", "the dearer one"])
def test_a_question_keeps_its_candidates_on_any_worker(dialogue, start, answer):
    dialogue.describe([*SOFAS, "blue-lamp"])
    assert asks_red_or_blue(dialogue.resolve("I'll take the sofa"))
    assert (dialogue.slots["item"], followups(dialogue)) == (None, ["action_listen"])
    start()
    dialogue.bot("Take your time.").resolve(answer)
    assert dialogue.slots["item"] == "blue-sofa"


def test_no_match_clears_the_slot_and_says_so(dialogue):
    dialogue.describe(SOFAS)
    assert dialogue.resolve("I'll take the yellow sofa").endswith("?")
    assert dialogue.slots["item"] is None


def test_two_failed_questions_hand_over_and_the_count_starts_again(dialogue, start):
    start(handover_action="action_call_a_person")
    dialogue.describe(SOFAS)
    for _ in range(2):
        assert [dialogue.resolve("the sofa").endswith("?") for _ in range(2)] == [True, True]
        assert dialogue.resolve("the sofa") == "Sorry, I can't work out which one you mean."
        assert followups(dialogue) == ["action_call_a_person"]


def test_entities_come_before_the_reader(dialogue, start):
    start(entities={"shade": "color", "sku": "id"})
    dialogue.describe(SOFAS)
    dialogue.resolve("the cerulean one", shade="blue")
    assert dialogue.slots["item"] == "blue-sofa"
    dialogue.resolve("article 12", sku="yellow-rug")
    assert dialogue.slots["item"] == "yellow-rug"


@pytest.mark.parametrize(
    ("text", "entities"),
    [
        ("not the red one, the other", {"color": "red"}),
        ("the blue sofa", {"item": "sofa"}),
        ("the blue one, if the price is right", {"price": "right"}),
    ],
)
def test_an_entity_does_not_mislead(dialogue, text, entities):
    dialogue.describe(SOFAS)
    dialogue.resolve(text, **entities)
    assert dialogue.slots["item"] == "blue-sofa"


def test_a_payload_names_its_item(dialogue, caplog):
    dialogue.describe(SOFAS)
    dialogue.resolve('/red_sofa_menu{"item": "blue-lamp"}')
    assert dialogue.slots["item"] == "blue-lamp"
    assert dialogue.resolve('/choose{"item": "hammock"}') == "Sorry, that item is not available."
    assert dialogue.slots["item"] is None
    assert "hammock" in caplog.text


def test_a_tracker_with_only_the_latest_message(dialogue):
    dialogue.user("I want the yellow rug").events.clear()
    dialogue.run("action_resolve_item")
    assert dialogue.slots["item"] == "yellow-rug"


def test_resolving_after_we_have_spoken_reads_the_message_as_it_was_meant(dialogue, start):
    dialogue.describe("red-sofa")
    dialogue.user("I'll take it")
    for _ in range(12):
        dialogue.describe("blue-lamp")
    start()
    dialogue.run("action_resolve_item")
    assert dialogue.slots["item"] == "red-sofa"


def test_settings_name_the_slot_and_the_sentences(start):
    start(
        slot="product",
        sentences={"introduce": "We stock {item}."},
        intents={"buy": {"acts": "commit", "reply": {"text": "So that is {item}.", "acts": "confirm"}}},
    )
    dialogue = Dialogue(in_process())
    assert dialogue.slot(product="blue-lamp").run("action_describe_item") == "We stock a blue lamp for $80."
    dialogue.slot(product=None).resolve("I'll take it", "buy")
    assert dialogue.run("action_describe_item") == "So that is the blue lamp for $80."


def test_braces_stay_text(dialogue, start, tmp_path):
    (tmp_path / "odd.csv").write_text("id,name,price\n1,{item} 0[x] {0},$5\n")
    start(catalog="odd.csv")
    assert "{item} 0[x] {0} for $5" in dialogue.user("{0.__class__} 0[ }{").describe(1)
    assert dialogue.reply["responses"][0]["response"] is None


@pytest.mark.parametrize(
    ("text", "offer"),
    [
        ("What do you have?", ["red-sofa", "blue-sofa", "green-table"]),
        ("Do you have a couch?", SOFAS),
        ("Do you have a green one?", "green-table"),
        ("Do you have a yellow one?", "yellow-rug"),
        ("Have you got anything in yellow?", "yellow-rug"),
        ("Do you have a red table?", "red-table"),
        ("Do you have a yellow sofa?", None),
    ],
)
def test_finding_items(dialogue, text, offer):
    dialogue.describe(["red-table", "blue-lamp"])
    reply = dialogue.user(text).run("action_find_items")
    assert dialogue.slots["item"] == offer
    assert reply.startswith("I have " if offer else "Sorry")


FORM = {"forms": {"item_form": {"required_slots": ["item"]}}, "slots": {"item": {}}}


def fill(dialogue, text):
    """The validator's reply, and then the form's prompt if the slot is still empty."""
    reply = dialogue.user(text).slot(item=text).run("validate_item_form", FORM)
    is_active = not any(event["event"] == "active_loop" for event in dialogue.reply["events"])
    return reply + (dialogue.run("action_ask_item_form_item") if is_active and not dialogue.slots["item"] else "")


def test_a_form_asks_once_and_takes_the_answer(dialogue):
    dialogue.describe(SOFAS)
    assert fill(dialogue, "good morning") == "Which item do you mean?"
    assert asks_red_or_blue(fill(dialogue, "the sofa"))
    assert fill(dialogue, "blue") == ""
    assert dialogue.slots["item"] == "blue-sofa"


def test_a_form_keeps_an_id_that_was_already_there(dialogue):
    dialogue.user("check out").slot(item="blue-lamp").run("validate_item_form", FORM)
    assert dialogue.slots["item"] == "blue-lamp"


def test_a_form_ends_on_a_handover(dialogue):
    dialogue.describe(SOFAS)
    replies = [fill(dialogue, text) for text in ("the sofa", "erm", "the sofa")]
    assert replies[-1] == "Sorry, I can't work out which one you mean."
    assert [(event["event"], event["name"]) for event in dialogue.reply["events"]] == [
        ("slot", "item"),
        ("active_loop", None),
        ("followup", "action_listen"),
    ]
