"""The tracker's events are the only store."""

import base64
import copy
import json
import re
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.rasa_harness import Dialogue, in_process
from nlg_refexp.rasa import Bot, Settings, bot

FIRST = "I have a red sofa for $300."
SOFAS = ["red-sofa", "blue-sofa"]
CATALOG = "id,type,color,price\nred-sofa,sofa,red,$300\nblue-sofa,sofa,blue,$400\ngreen-sofa,sofa,green,$500\n"


@pytest.fixture(params=["record", "checkpoint"])
def age(request):
    """Carries what has been said into a checkpoint, or leaves it in the tail."""

    def make_old(dialogue):
        for _ in range(12 * (request.param == "checkpoint")):
            dialogue.bot("One moment.")
        if request.param == "checkpoint":
            dialogue.describe("green-sofa")
            assert "state" in dialogue.reply["responses"][0]["refexp"]

    return make_old


@pytest.mark.parametrize("fresh", [lambda d: d.log("restart"), Dialogue.new_session])
def test_a_restart_or_a_new_session_starts_afresh(dialogue, fresh):
    for _ in range(15):
        dialogue.user("more").describe("red-sofa")
    assert fresh(dialogue).user("hello").describe("red-sofa") == FIRST


@pytest.mark.parametrize("kind", ["rewind", "undo"])
def test_a_reverted_message_was_still_seen(dialogue, kind):
    dialogue.user("sofas").describe("red-sofa")
    dialogue.user("more").describe("blue-sofa")
    dialogue.log(kind).resolve("the blue one")
    assert dialogue.slots["item"] == "blue-sofa"
    assert dialogue.describe("blue-sofa") == "Would you like it?"


def test_a_retried_call_gives_the_same_reply(dialogue):
    for text, action in [("sofas", "describe"), *[("the sofa", "resolve")] * 3] * 4:
        request = dialogue.user(text).slot(item=SOFAS).webhook_request(f"action_{action}_item")
        replies = [dialogue.post("/webhook", request) for _ in range(3)]
        assert replies[0] == replies[1] == replies[2]
        dialogue.apply(action, replies[0])


def test_a_history_cut_anywhere_is_answered(dialogue):
    for item in [*SOFAS, "blue-lamp"] * 4:
        dialogue.user("and?").describe(item)
    for cut in range(len(dialogue.events) + 1):
        short = copy.deepcopy(dialogue)
        del short.events[:cut]
        assert "sofa" in short.user("and?").describe("red-sofa")


def test_no_pronoun_follows_a_message_that_we_did_not_write(dialogue):
    dialogue.describe("red-sofa")
    assert dialogue.bot("Our lamps are on sale!").describe("red-sofa") == "Would you like the sofa?"


@pytest.mark.parametrize(
    ("message", "item"),
    [("We also have a blue lamp.", None), ("Anything else?", "red-sofa"), ("All sofas ship free.", "red-sofa")],
)
def test_it_is_asked_about_if_such_a_message_spoke_of_another_item(dialogue, message, item):
    dialogue.describe("red-sofa")
    question = dialogue.bot(message).resolve("I'll take it")
    assert dialogue.slots["item"] == item
    assert ("lamp" in question) == (item is None)


def test_buttons_in_a_message_that_we_did_not_write_can_be_counted(dialogue):
    buttons = [{"title": item, "payload": f'/choose{{"item": "{item}"}}'} for item in ("blue-lamp", "yellow-rug")]
    dialogue.bot("Pick one.", buttons=buttons).resolve("the second one")
    assert dialogue.slots["item"] == "yellow-rug"


@pytest.mark.parametrize(
    "metadata",
    [
        7,
        {"v": 2, "said": "{}"},
        {"v": 1, "said": "[1"},
        {"v": 1, "said": '{"u": {"mentions": 3}}'},
        {"v": 1, "said": "{}", "state": '{"chat": "nonsense"}'},
    ],
)
def test_a_record_that_cannot_be_read_is_passed_over(dialogue, metadata):
    assert dialogue.bot("Hello.", refexp=metadata).describe("red-sofa") == FIRST


def restock(start, tmp_path, catalog):
    (tmp_path / "shop.csv").write_text(catalog)
    start(catalog="shop.csv", currency="USD")


@pytest.mark.parametrize("text", ["the red one", "the $300 one"])
def test_a_changed_price_is_news(dialogue, start, tmp_path, age, text):
    restock(start, tmp_path, CATALOG)
    dialogue.describe(SOFAS)
    age(dialogue)
    restock(start, tmp_path, CATALOG.replace("300", "350"))
    dialogue.resolve(text)
    assert dialogue.slots["item"] == "red-sofa"
    assert "$350" in dialogue.describe("red-sofa")
    restock(start, tmp_path, CATALOG.replace("300", "375"))
    assert "$375" in dialogue.user("hmm").describe("red-sofa")


@pytest.mark.parametrize("text", ["the red one", "the $300 sofa"])
def test_an_item_that_has_left_is_not_taken_for_another(dialogue, start, tmp_path, age, text):
    restock(start, tmp_path, CATALOG)
    dialogue.describe(SOFAS)
    age(dialogue)
    restock(start, tmp_path, CATALOG.replace("red-sofa,sofa,red,$300\n", ""))
    assert dialogue.resolve(text)
    assert dialogue.slots["item"] is None
    assert dialogue.describe("red-sofa") == "Sorry, that item is not available."


def test_an_item_that_comes_back_has_its_new_price(dialogue, start, tmp_path, age):
    restock(start, tmp_path, CATALOG)
    dialogue.describe(SOFAS)
    restock(start, tmp_path, CATALOG.replace("red-sofa,sofa,red,$300\n", ""))
    age(dialogue)
    restock(start, tmp_path, CATALOG.replace("300", "350"))
    assert dialogue.describe("red-sofa") == "Would you like the red sofa for $350?"


def test_ordinals_keep_their_places_when_an_item_leaves(dialogue, start, tmp_path, age):
    restock(start, tmp_path, CATALOG)
    dialogue.describe([*SOFAS, "green-sofa"])
    age(dialogue)
    restock(start, tmp_path, CATALOG.replace("red-sofa,sofa,red,$300\n", ""))
    assert dialogue.resolve("the first one") == "Sorry, that item is not available."


def test_senders_never_see_each_other(post):
    ann, bob = Dialogue(post, "ann"), Dialogue(post, "bob")
    assert ann.describe("red-sofa") == bob.describe("red-sofa") == FIRST
    ann.describe("blue-lamp")
    assert Dialogue(post, "ann").describe("red-sofa") == FIRST  # the same name at another Rasa
    ann.resolve("I'll take the lamp"), bob.resolve("I'll take it")
    assert (ann.slots["item"], bob.slots["item"]) == ("blue-lamp", "red-sofa")


def test_the_cache_is_bounded(post, monkeypatch):
    monkeypatch.setattr(bot, "CACHED_CONVERSATIONS", 5)
    for sender in range(20):
        Dialogue(post, str(sender)).describe("red-sofa")
    assert len(bot.current_bot()._cache) == 5


def test_what_we_write_stays_small(dialogue, start, tmp_path):
    restock(start, tmp_path, "id,type,color,price\n" + "".join(f"s{n},sofa,red,{100 + n}\n" for n in range(300)))
    sizes = []
    for number in range(300):
        dialogue.user("next").describe(f"s{number}")
        sizes.append(len(json.dumps(dialogue.reply["responses"][0]["refexp"])))
        del dialogue.events[:-100]
    assert sorted(sizes)[150] < 400
    assert max(sizes[200:]) < 1.1 * max(sizes[100:200]) < 10_000


ITEMS = st.sampled_from([*SOFAS, "red-table", "green-table", "green-chairs", "red-chairs", "yellow-rug", "blue-lamp"])
WORDS = st.sampled_from(
    [
        "it",
        "the sofa",
        "the red one",
        "blue",
        "the first",
        "yes",
        "neither",
        "the cheaper one",
        "both",
        "hello",
        "a rug?",
    ]
)
STEPS = st.one_of(
    st.tuples(st.just("describe"), st.lists(ITEMS, min_size=1, max_size=3)),
    st.tuples(st.sampled_from(["resolve", "resolve", "user", "bot"]), WORDS),
    st.tuples(st.just("log"), st.sampled_from(["rewind", "undo"])),
)


@settings(max_examples=25)
@given(st.lists(STEPS, min_size=20, max_size=40))
def test_a_warm_worker_and_a_cold_one_give_the_same_replies(steps):
    warm, cold = (Bot(Settings(catalog="furniture", domain="furniture")) for _ in range(2))
    bot.use_bot(warm)
    executor = in_process()

    def post(path, body):
        cold._cache.clear()
        bot.use_bot(cold)
        reply = executor(path, body)
        bot.use_bot(warm)
        assert executor(path, body) == reply
        return reply

    dialogue = Dialogue(post)
    for method, argument in steps:
        getattr(dialogue, method)(argument)


def test_the_requests_that_rasa_really_sent(post, shared_data):
    for path in (shared_data / "rasa").glob("webhook_*[!y].json"):
        request = json.loads(path.read_text()) | {"next_action": "action_describe_item"}
        request["tracker"]["slots"]["item"] = "blue-lamp"
        # There the user saw "undone lamp", a message that we didn't write, and the shop has only one lamp.
        article = "the" if path.stem == "webhook_undo_rewind" else "a"
        assert post("/webhook", request)["responses"][0]["text"] == f"I have {article} blue lamp for $80."


def test_withheld_columns_stay_out_of_the_tracker(dialogue, start, tmp_path, age):
    header, *rows = CATALOG.splitlines()
    restock(start, tmp_path, f"{header},door_pin,wibble\n" + "".join(f"{row},4711,quux\n" for row in rows))
    dialogue.describe(["red-sofa", "blue-sofa"])
    dialogue.resolve("the red one")
    age(dialogue)
    records = [(event.get("metadata") or {}).get("refexp", {}) for event in dialogue.events]
    snapshots = [json.loads(record["state"])["chat"].partition(":")[2] for record in records if "state" in record]
    stored = json.dumps(records) + "".join(zlib.decompress(base64.b64decode(text)).decode() for text in snapshots)
    assert "red-sofa" in stored
    assert not re.search("4711|quux", stored)
