from datetime import date, datetime

import pytest

from nlg_refexp import Conversation, RefexpError
from nlg_refexp.corpus.scenario import in_one_domain
from nlg_refexp.corpus.sources import read_corpus
from nlg_refexp.discourse.snapshots.constraints import tagged, untagged
from nlg_refexp.generation.features import features
from nlg_refexp.generation.selection.choice import Choice
from nlg_refexp.meaning.constraints import AllOf, AnyOf, Compare, HasWords, Is, Not
from nlg_refexp.meaning.values import Clock, Measure, Money
from nlg_refexp.model_files import load_model
from nlg_refexp.schema.dialogue import Dialogue

COLUMNS = ("name", "type", "area", "parking", "address")
PLACES = {
    "a": dict(zip(COLUMNS, ("Acorn Lodge", "hotel", "north", "yes", "1 Mill Road"), strict=True)),
    "b": dict(zip(COLUMNS, ("Birch Court", "hotel", "south", "yes", "2 King Street"), strict=True)),
    "c": dict(zip(COLUMNS, ("Cedar House", "hotel", "north", "no", "3 Hills Road"), strict=True)),
    "d": {"name": "Dill Kitchen", "type": "restaurant", "area": "south"},
    "e": {"name": "Elm Inn", "type": "hotel"},
}


class Watcher:
    """A selector that notes the request's features."""

    def choose(self, referent, *, pronouns=True):
        self.seen = values_for(referent)
        return Choice(frozenset({"name"}), "name", ())


def values_for(referent):
    return {name: f.compute(referent) for name, f in features(referent.state.domain, ["requests"]).items()}


def after(*turns, items=PLACES, **options):
    chat = Conversation(items, **options)
    for text in turns:
        chat.say("I see.")
        chat.hear(text)
    return chat


@pytest.mark.parametrize(
    ("turns", "item", "said"),
    [
        (["I need a hotel in the north with parking"], "a", set()),
        (["I need a hotel in the north with parking"], "b", {"area"}),
        (["I need a hotel in the north", "It should have parking"], "c", {"parking"}),
        (["I need a hotel in the north", "How about one in the south?"], "b", set()),
        (["I need a hotel in the north", "How about one in the south?"], "a", {"area"}),
        (["I need a hotel in the north", "The area doesn't matter"], "b", set()),
        (["I need a hotel in the north"], "d", set()),
        (["I need a hotel in the north", "I also need a restaurant in the south"], "b", {"area"}),
        (["I need a hotel in the north with parking"], "e", set()),
    ],
)
def test_a_new_item_is_told_by_where_it_breaks_the_request_and_by_no_echo(turns, item, said):
    chat = after(*turns)
    chat.restore(chat.snapshot())
    assert set(chat.describe(item).says) - {"name", "type"} == said


def test_a_broken_request_is_said_once():
    chat = after("I need a hotel in the north")
    assert "area" in chat.describe("b").says
    assert "area" not in chat.describe("b", pronouns=False).says


@pytest.mark.parametrize(("items", "apart"), [("ab", {"area"}), ("ac", {"parking"}), ("abc", {"area", "parking"})])
def test_items_offered_together_say_what_sets_them_apart(items, apart):
    parts = Conversation(PLACES).describe(list(items)).parts
    assert [set(part.says) - {"name", "type"} for part in parts] == [apart] * len(items)


def test_so_do_items_in_separate_gaps():
    said = Conversation(PLACES).say("There is {one}, or else {other}.", one="a", other="c")
    assert ["parking" in description.says for description in said.descriptions] == [True, True]


def test_a_price_is_enough_to_choose_by():
    priced = {item: PLACES[item] | {"price": price} for item, price in (("a", "$80"), ("b", "$95"))}
    assert "area" not in Conversation(priced).describe(["a", "b"]).says


def test_just_asked_means_the_turn_being_answered():
    watcher = Watcher()
    chat = after("I need a hotel in the north", selector=watcher)
    chat.describe("a")
    assert (watcher.seen["asked-for"], watcher.seen["asked-about"]) == ({"type", "area"}, set())
    chat.hear("What is the address? Does it have parking?")
    chat.describe("a")
    assert (watcher.seen["asked-for"], watcher.seen["asked-about"]) == (set(), {"address", "parking"})
    chat.hear("Thanks.")
    chat.describe("a")
    assert (watcher.seen["asked-about"], watcher.seen["requested"]) == (set(), {"type", "area"})


def in_a_corpus(tmp_path, utterances):
    path = tmp_path / "one.json"
    path.write_text(Dialogue(items=PLACES, utterances=utterances).model_dump_json(exclude_unset=True))
    [scenario] = in_one_domain(read_corpus([path]))
    return [values_for(step.referent) for step in scenario.steps(scenario.new_state())]


def test_a_corpus_and_a_live_user_feed_the_request_alike(tmp_path):
    text, watcher = "I need a hotel in the north. What is the address?", Watcher()
    offer = {"speaker": "bot", "mentions": [{"items": ["b"], "says": ["name"]}]}
    [labelled] = in_a_corpus(tmp_path, [{"speaker": "user", "text": text}, offer])
    assert labelled["breaks-request"] == {"area"}

    after(text, selector=watcher).describe("b")
    assert watcher.seen == labelled
    observing = Conversation(PLACES, selector=watcher)
    observing.observe({"text": text, "mentions": []})
    observing.describe("b")
    assert watcher.seen == labelled


def test_the_request_is_not_read_from_the_utterance_itself_nor_from_later_ones(tmp_path):
    mention = {"items": ["b"], "says": ["name"]}
    utterances = [
        {"speaker": "A", "text": "Hello."},
        {"speaker": "B", "text": "I need a hotel in the north.", "mentions": [mention]},
        {"speaker": "A", "text": "I need a hotel with parking.", "mentions": [mention]},
    ]
    assert [values["requested"] for values in in_a_corpus(tmp_path, utterances)] == [set(), {"type", "area"}]


def test_a_snapshot_outlives_a_column_that_was_asked_for():
    snapshot = after("I need a hotel in the north with parking").snapshot()
    chat = Conversation({item: {k: v for k, v in row.items() if k != "area"} for item, row in PLACES.items()})
    chat.restore(snapshot)
    assert "parking" in chat.describe("c").says


def test_every_kind_of_constraint_is_stored_whole():
    values = (Money(5, "EUR", "night"), Measure(2, "kg"), Clock(450, False), date(2027, 3, 4), datetime(2027, 3, 4, 9))
    bounds = tuple(Compare("a", "<", value) for value in values)
    constraint = AnyOf((Not(AllOf(bounds)), Is("b", ("x", True), strictly=True), HasWords("c", "two words")))
    assert untagged(tagged(constraint)) == constraint


def written(tmp_path, text):
    path = tmp_path / "model.yaml"
    path.write_text("format: 2\n" + text)
    return path


def test_a_model_may_be_written_by_hand_with_a_list_for_an_attribute(tmp_path):
    rules = """
attributes:
- {say: [name], if_known: [address], also: [breaks-request]}
additions:
  parking:
  - {if: [area-value = south], add: no}
  - {if: [requested has parking], add: yes}
"""
    chat = after("I need a hotel in the north with parking", model=written(tmp_path, rules))
    chosen = {item: chat.describe(item).chosen for item in "abe"}
    assert chosen["a"].says == {"name", "address", "parking"}
    assert chosen["a"].rules[-1] == "additions for parking 2: if requested has parking, add parking"
    assert chosen["b"].says == {"name", "address", "area"}
    assert chosen["e"].says == {"name"}


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("attributes: [{say: [], also: [acts]}]", "attributes, rule 1.*asked-about"),
        ("additions: {colur: [{add: yes}]}", "additions.*colur"),
        ("additions: {color: [{if: [asked = yes], add: yes}]}", "additions for color, rule 1.*asked"),
    ],
)
def test_a_faulty_rule_is_located(tmp_path, rules, message):
    with pytest.raises(RefexpError, match=message):
        load_model(written(tmp_path, "domain: furniture\n" + rules))
