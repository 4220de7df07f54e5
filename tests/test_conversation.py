import gc
import subprocess
import sys

import pytest

from nlg_refexp import Catalog, Conversation, RefexpError
from nlg_refexp.generation.features import PAPER_SETS, Referent, features
from nlg_refexp.meaning.values import Money
from nlg_refexp.storage.resources import DOMAINS

CATALOG = DOMAINS / "catalogs" / "furniture.csv"


def utter(chat, speaker, items=(), says=("type", "color", "price"), **fields):
    chat.observe({"speaker": speaker, "mentions": [{"items": item, "says": says} for item in items], **fields})


@pytest.fixture
def chat():
    return Conversation(CATALOG, domain="furniture")


def goals(chat):
    return [segment.goal for segment in chat.state.stack.segments]


def ids(chat, entities):
    return set(chat.state.entities.ids(entities))


def test_a_phrase_shortens_as_the_item_becomes_familiar():
    chat = Conversation(CATALOG)
    phrases = [chat.describe(item).text for item in ("yellow-rug", "blue-lamp", "yellow-rug", "yellow-rug")]
    assert phrases == ["a yellow rug for $150", "a blue lamp for $80", "the rug", "it"]


def test_goals_push_pop_and_return(chat):
    utter(chat, "A", ["red-sofa"], goal="sofa", acts="open-option")
    utter(chat, "B", ["red-table"], goal="table", acts="open-option")
    assert goals(chat) == ["sofa", "table"]
    utter(chat, "A", goal="sofa")
    assert goals(chat) == ["sofa"]
    assert ids(chat, chat.state.in_focus) == {"red-sofa"}
    utter(chat, "B", ["red-sofa"], acts="commit")
    utter(chat, "A", goal="table")
    assert goals(chat) == ["table"]
    assert ids(chat, chat.state.in_focus) == {"red-table"}


def test_an_agreed_item_is_a_distractor_even_in_a_popped_segment(chat):
    utter(chat, "A", ["red-sofa"], goal="sofa", acts="commit")
    utter(chat, "B", ["blue-sofa"], acts="reject")
    utter(chat, "A", ["red-table"], goal="table")
    target = chat.state.entities["red-table"].alone
    assert ids(chat, chat.state.distractors(target)) == {"red-sofa"}
    out_of_focus = chat.state.entities["red-sofa"].alone
    assert ids(chat, chat.state.distractors(out_of_focus)) == {"blue-sofa", "red-table"}


def test_focus_by_recency_keeps_the_last_utterance():
    chat = Conversation(CATALOG, focus="recency")
    utter(chat, "A", ["red-sofa"])
    utter(chat, "B", ["red-table"])
    assert ids(chat, chat.state.in_focus) == {"red-table"}


def test_agreement_moves_and_derived_solution(chat):
    def status():
        return chat.state.agreement["sofa"].status

    utter(chat, "A", ["red-sofa"], goal="sofa", acts="open-option")
    assert status() == "partner-decidable option"
    utter(chat, "B", ["blue-sofa"], acts="open-option")
    utter(chat, "A", ["blue-sofa"], acts="open-option")
    assert status() == "unendorsed option"
    utter(chat, "A", ["red-sofa"], acts=["action-directive", "offer"], constraints={"price-limit": "implicit"})
    assert status() == "proposal"
    utter(chat, "B", acts="reject")
    assert (status(), ids(chat, chat.state.agreement.live)) == ("rejection", {"blue-sofa"})
    utter(chat, "B", ["blue-sofa"], acts=["action-directive", "offer"])
    utter(chat, "A", acts="commit")
    assert (status(), ids(chat, chat.state.agreement["sofa"].committed)) == ("commitment", {"blue-sofa"})
    assert chat.state.agreement["sofa"].constraints == {"price-limit": "implicit"}


def test_an_entity_keeps_who_said_what_and_what_is_known(chat):
    chat.observe(
        {"speaker": "A", "mentions": [{"items": "red-sofa", "says": ["type", "price"], "text": "a sofa, 300"}]}
    )
    entity = chat.state.entities["red-sofa"]
    assert entity.known == {"type", "price", "quantity"}  # a singular says that there is one
    assert (entity.history.last.speaker, entity.history.last.says) == ("A", {"type", "price"})
    utter(chat, "A", updates={"red-sofa": {"price": "$350"}})
    assert (chat.item("red-sofa")["price"], entity.known) == (350, {"type", "quantity"})
    assert entity.outdated == {"price": Money(300, "USD")}


def test_a_colour_that_nobody_has_heard_does_not_identify():
    chat = Conversation(CATALOG)
    utter(chat, "user", ["red-sofa", "blue-sofa"], says=("type", "price"))
    utter(chat, "user", ["yellow-rug"])
    utter(chat, "user", ["yellow-rug"])
    assert chat.describe("red-sofa").text == "the $300 sofa"


def test_no_pronoun_while_another_item_is_alone_on_display():
    chat = Conversation(CATALOG)
    chat.show("blue-lamp")
    chat.describe("yellow-rug")
    assert chat.describe("yellow-rug").text == "the rug"


def test_a_confirmation_is_full_and_current():
    rooms = {"a": {"name": "Garden Suite", "price": "$120"}, "b": {"name": "Loft", "price": 90}}
    chat = Conversation(rooms)
    chat.describe("a")
    chat.update("a", price=140)
    assert chat.confirm("Book {item}?", item="a").text == "Book the Garden Suite for $140?"
    assert chat.catalog["a"]["price"] == 120


def test_a_confirmation_tells_variants_of_one_name_apart():
    shoes = {size: {"name": "Air Zoom", "size": size, "price": "$80"} for size in (9, 10)}
    assert Conversation(shoes).confirm("{item}?", item=9).text == "The Air Zoom in size 9 for $80?"


def test_every_description_names_its_rule(chat):
    assert "attributes " in chat.describe("yellow-rug").rule


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda chat: chat.say("{a} or {b}", a="red-sofa", b="red-sofaa"), "did you mean 'red-sofa'"),
        (lambda chat: chat.say("I have {item}."), "no item was given"),
        (lambda chat: chat.say("Hello.", item="red-sofa"), "has no {item}"),
        (lambda chat: chat.say("{item", item="red-sofa"), "stray '{'"),
        (lambda chat: chat.say("{item} of {item.owner}", item="red-sofa"), "which is unknown"),
        (lambda chat: chat.describe([]), "no items"),
        (lambda chat: chat.update("red-sofa", price="dear"), "not an amount of money"),
        (lambda chat: chat.add("red-sofa", type="sofa"), "duplicate id"),
        (lambda chat: chat.observe({"txt": "hi"}), "unknown key 'txt'"),
    ],
)
def test_a_bad_call_is_explained_and_changes_nothing(chat, call, message):
    before = chat.snapshot()
    with pytest.raises(RefexpError, match=message):
        call(chat)
    assert chat.snapshot() == before


def test_the_papers_58_features(chat):
    sizes = [len(features(chat.domain, [name])) for name in PAPER_SETS]
    assert sizes == [6, 9, 15, 5, 5, 23]


def test_feature_values():
    items = {
        "red": {"type": "sofa", "color": "red", "price": 300, "owner": "A", "quantity": 1},
        "blue": {"type": "sofa", "color": "blue", "price": 300, "owner": "B", "quantity": 1},
    }
    chat = Conversation(items, domain="furniture")
    utter(chat, "A", ["red"], says=["type", "color"], goal="sofa", acts="open-option", solution="indeterminate")
    utter(chat, "B", ["blue"], acts="open-option", solution="determinate")
    utter(chat, "B")
    chat.state.begin(
        chat._header("A", {"acts": ["action-directive", "offer"], "constraints": {"color-match": "implicit"}})
    )
    referent = Referent(chat.state, ["red"])
    expected = {
        "color-mk": True,
        "price-mk": False,
        "reference-relation": "coref",
        "utterance-number": 3,
        "speaker-pair": "A+B",
        "owner-value": "self",
        "price-value": 300,
        "distance-last-ref": 3,
        "distance-last-ref-in-turns": 2,
        "speaker-of-last-ref": "self",
        "color-in-last-exp": True,
        "price-in-last-turn": False,
        "initial-in-last-turn": True,
        "price-distractors": True,
        "color-distractors": False,
        "price-distractors-last-utterance": False,
        "goal": "sofa",
        "color-match": True,
        "color-match-presence": "implicit",
        "influence-on-listener": "action-directive",
        "commit-speaker": "offer",
        "solution-size": "determinate",
        "prev-influence-on-listener": "open-option",
        "distance-of-last-state-in-utterances": 2,
        "distance-of-last-state-in-turns": 1,
        "ref-made-in-prev-action-state": False,
        "speaker-of-last-state": "other",
        "color-contrast": True,
        "price-contrast": False,
    }
    known = features(chat.domain)
    assert {name: known[name].compute(referent) for name in expected} == expected


@pytest.mark.parametrize(
    ("selector", "says"),
    [
        ("incremental", ("type", "color", "size")),
        ("greedy", ("type", "material")),
        ("full-brevity", ("type", "material")),
    ],
)
def test_classic_selectors_run_live(selector, says):
    rows = [("red", "large", "oak"), ("red", "small", "pine"), ("blue", "large", "pine")]
    items = {n: dict(zip(("color", "size", "material"), row, strict=True), type="desk") for n, row in enumerate(rows)}
    domain = Conversation(items).domain
    order = {name: domain.attributes[name] for name in ("type", "color", "size", "material")}
    chat = Conversation(items, domain=type(domain)(name="desks", attributes=order), selector=selector)
    chat.show([0, 1, 2])
    assert chat.domain.in_order(chat.describe(0).chosen.says) == says


def test_describing_and_resolving_import_no_learning_library():
    program = (
        "import sys; from nlg_refexp import Conversation;"
        f"chat = Conversation({str(CATALOG)!r}, domain='furniture'); chat.describe('red-sofa'); chat.hear('the sofa');"
        "print(sorted({'sklearn', 'pandas', 'wittgenstein', 'numpy'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "[]\n"


def test_an_acknowledgement_leaves_the_centers_alone(chat):
    utter(chat, "A", ["red-sofa"])
    for text, preferred in (("Okay.", "red-sofa"), ("How much?", "blue-sofa")):
        chat.observe({"text": text, "mentions": [{"items": "blue-sofa", "form": "implicit"}]})
        assert chat.state.centers.preferred == preferred


def test_a_conversation_is_freed_without_the_garbage_collector():
    def talk():
        chat = Conversation(catalog)
        chat.say("I have {item}.", item=["red", "blue"])
        chat.hear("how much is the red one?")

    catalog = Catalog({color: {"type": "sofa", "color": color} for color in ("red", "blue")})
    talk()
    gc.collect()
    gc.disable()
    try:
        talk()
        assert gc.collect() == 0
    finally:
        gc.enable()
