"""Two people with private inventories, from their words alone."""

import pytest

from nlg_refexp import Conversation
from nlg_refexp.corpus.scenario import scenarios
from nlg_refexp.corpus.sources import read_corpus
from nlg_refexp.evaluation.negotiation import evaluate_negotiations, heard_live
from nlg_refexp.storage.resources import DOMAINS

OURS = {
    "sofa": {"type": "sofa", "color": "red", "price": 300, "owner": "bot", "quantity": 1},
    "table": {"type": "table", "color": "red", "price": 200, "owner": "bot", "quantity": 1},
    "rug": {"type": "rug", "color": "yellow", "price": 150, "owner": "bot", "quantity": 1},
    "chairs": {"type": "chair", "color": "green", "price": 50, "owner": "bot", "quantity": 4},
}


@pytest.fixture
def chat():
    return Conversation(OURS, domain="furniture")


def test_the_partners_items_come_from_their_words(chat):
    blue, yellow = chat.hear("I have a blue sofa for 250 and a yellow one for 350").items
    assert chat.item(blue) == {"type": "sofa", "color": "blue", "price": 250, "owner": "user", "quantity": 1}
    assert chat.item(yellow) == {"type": "sofa", "color": "yellow", "price": 350, "owner": "user", "quantity": 1}
    assert chat.hear("my blue sofa is cheaper").items == (blue,)
    assert chat.confirm("Shall we take {item}?", item=yellow).text == "Shall we take your yellow sofa for $350?"


def test_their_item_is_never_taken_for_one_of_ours_that_is_like_it(chat):
    (theirs,) = chat.hear("I have a red sofa for 300").items
    assert theirs != "sofa" and chat.item(theirs)["owner"] == "user"


@pytest.mark.parametrize(
    ("turns", "values"),
    [
        (["I have a blue rug.", "It costs $150."], {"color": "blue", "price": 150}),
        (["I have a blue rug for 100", "Sorry, it's 180"], {"price": 180}),
        (["I have a blue rug for 100", "actually my rug is green"], {"color": "green", "price": 100}),
        (["my rug is blue, 300"], {"color": "blue", "price": 300}),
        (["I have $500 and a blue rug for 100"], {"price": 100}),
        (["got 4 red chairs, 50 ea", "they are 200 altogether"], {"price": 50, "quantity": 4}),
        (["I have a blue rug for 100", "it would leave us 400"], {"price": 100}),
    ],
)
def test_later_words_add_to_an_item_and_correct_it(chat, turns, values):
    (item,) = {item for text in turns for item in chat.hear(text).items}
    assert values.items() <= chat.item(item).items()


@pytest.mark.parametrize(
    "text", ["I have $450 to spend.", "I have 500", "Do you have a blue lamp?", "I don't have a lamp"]
)
def test_a_budget_or_a_lack_is_no_item(chat, text):
    assert chat.hear(text).items == ()
    assert not chat.state.entities.changed


def test_a_stated_value_is_known_and_a_singular_gives_the_quantity(chat):
    (rug,) = chat.hear("I have a blue rug.").items
    assert {"quantity", "price"} & chat.state.entities[rug].known == {"quantity"}
    chat.hear("It costs $150.")
    assert "price" in chat.state.entities[rug].known


def test_enough_is_known_once_both_have_given_an_option(chat):
    chat.say("I have {item}.", item="sofa")
    chat.hear("I have a blue sofa for 250")
    assert chat.state.agreement.last_state.solution == "determinate"


def test_an_ok_agrees_to_all_that_was_proposed_and_a_refusal_takes_one_back(chat):
    chat.say("Let's get {item}.", item=["sofa", "table"], acts=["action-directive", "offer"])
    chat.hear("OK.")
    assert chat.agreed == {"sofa": 1, "table": 1}
    assert chat.hear("no wait, we can't afford the table").rejected == ("table",)
    assert chat.agreed == {"sofa": 1}


def test_our_own_words_agree_too(chat):
    (lamp,) = chat.hear("I have a blue lamp for 50. Let's buy it.").items
    assert chat.agreed == {}
    chat.observe({"speaker": "bot", "text": "Sounds good."})
    assert chat.agreed == {lamp: 1}


def test_parts_of_lots(chat):
    chat.say("I have {item}.", item="sofa")
    chat.hear("I have a blue sofa for 250 and a yellow one for 350")
    chat.say("I have {item}.", item="chairs")
    (theirs,) = chat.hear("I have 2 blue chairs for 75 each").items
    chat.hear("Let's take two of yours and both of mine")
    chat.observe({"speaker": "bot", "text": "Agreed."})
    assert chat.agreed == {"chairs": 2, theirs: 2}
    assert chat.hear("I'll take five of the green chairs").ambiguous
    assert chat.agreed == {"chairs": 2, theirs: 2}


def test_an_indefinite_phrase_takes_part_of_a_lot(chat):
    chat.say("I have {item}.", item="chairs")
    (part,) = chat.hear("Let's take two green chairs").items
    assert chat.item(part)["quantity"] == 2


def test_just_one_of_a_lot(chat):
    chat.say("Shall we take {item}?", item="chairs", acts=["action-directive", "offer"])
    chat.hear("I'll take just one")
    assert chat.agreed == {"chairs": 1}


@pytest.mark.parametrize(
    ("text", "constraint"),
    [
        ("anything under $100?", "price-limit"),
        ("forget matching", "color-match"),
        ("do you have a blue rug?", "color-limit"),
    ],
)
def test_constraint_changes_come_from_the_words(chat, text, constraint):
    assert chat.hear(text).utterance.constraints == {constraint: "explicit"}


def test_their_items_are_restored(chat):
    (sofa,) = chat.hear("I have a blue sofa for 250").items
    restored = Conversation(OURS, domain="furniture")
    restored.restore(chat.snapshot())
    restored.hear("oops, my sofa is 280")
    assert restored.item(sofa)["price"] == 280


@pytest.mark.parametrize("party", ["G", "S"])
def test_the_real_excerpt_ends_with_the_rug_and_the_chair_agreed(shared_data, party):
    (scenario,) = scenarios(read_corpus([shared_data / "coconut-excerpt.yaml"]))
    chat, _ = heard_live(scenario, party)
    agreed = {(chat.item(item)["type"], chat.item(item)["price"]): pieces for item, pieces in chat.agreed.items()}
    assert agreed == {("rug", 150): 1, ("chair", 100): 1}


def test_a_dialogue_is_measured_from_both_sides():
    scores = evaluate_negotiations(scenarios(read_corpus([DOMAINS / "dialogues" / "dev-lucy-1.yaml"])))
    assert scores["found"] == 1 and scores["mentions"] > 40 and 0.5 < scores["chosen"] <= 1
