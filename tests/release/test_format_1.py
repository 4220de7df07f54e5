"""Files that release 0.1.0 (commit 4b47366) wrote or read. They are never regenerated, and must open whole."""

import json
from pathlib import Path

import pytest

from benchmarks.rasa_harness import Dialogue, in_process
from nlg_refexp import Catalog, Conversation, load_model, save_model
from nlg_refexp.rasa import Bot, Settings, bot

FILES = Path(__file__).parent / "format1"
TRIPS = FILES / "trips.csv"
TRIP_IDS = ["rome-am", "rome-pm", "oslo", "lyon"]


def first_mentions(**options):
    return [Conversation(TRIPS, **options).describe(item).text for item in TRIP_IDS]


def test_a_trained_model_chooses_as_it_did(tmp_path):
    expected = [
        "a 7:30 am flight for €120.50",
        "a 7:30 pm flight",
        "a flight to Oslo on March 5, 2027",
        "a non-refundable train",
    ]
    assert first_mentions(model=FILES / "trips-model.yaml") == expected
    save_model(load_model(FILES / "trips-model.yaml"), tmp_path / "again.yaml")
    assert first_mentions(model=tmp_path / "again.yaml") == expected


def test_rules_on_times_dates_flags_and_prices_still_fire():
    assert first_mentions(model=FILES / "edited-model.yaml") == [
        "a refundable flight for €120.50",
        "a 7:30 pm flight",
        "a flight on March 5, 2027",
        "a train",
    ]


@pytest.mark.parametrize(
    ("name", "item", "expected"),
    [
        ("trips", "oslo", "A 12:00 pm refundable flight to Oslo on March 5, 2027 for £210"),
        ("trips", "lyon", "A 9:15 am non-refundable train to Lyon on March 6, 2027 for €60"),
        ("rooms", "suite", "The Garden Suite on March 4, 2027 at 3:00 pm for $140 a night"),
        ("rooms", "loft", "The River Loft on March 5, 2027 at 12:30 pm UTC for $95 a night"),
    ],
)
def test_a_written_domain_keeps_its_meaning(name, item, expected):
    catalog = Catalog(FILES / f"{name}.csv", FILES / f"{name}-domain.yaml")
    assert Conversation(catalog).confirm("{item}", item=item).text == expected


def test_a_domain_with_no_format_key_is_in_dollars_and_keeps_its_wordings():
    bike = {"b": {"color": "red", "basket": "yes", "pickup": "12:00 pm", "price": 12}}
    said = Conversation(bike, domain=FILES / "bikes.yaml").describe("b")
    assert said.text == "a noon red bike with a basket for $12 a day"


def test_an_annotated_dialogue_replays(cli):
    first = cli("replay", FILES / "dialogue.yaml", "--json").lines[0]
    assert first["text"] == "a 7:30 pm flight to Rome on March 4, 2027 for €95"


@pytest.fixture
def restored():
    chat = Conversation(TRIPS)
    chat.restore((FILES / "snapshot.txt").read_text().strip())
    return chat


@pytest.mark.parametrize(
    ("text", "item"), [("the £210 one", "oslo"), ("the second one", "rome-pm"), ("the train", "bern")]
)
def test_a_snapshot_remembers_what_the_user_was_told(restored, text, item):
    assert restored.hear(text).items == (item,)


@pytest.mark.parametrize(
    ("item", "expected"),
    [
        ("oslo", "The 12:00 pm refundable flight to Oslo on March 7, 2027 for £230"),
        ("bern", "The 6:05 pm refundable train to Bern on April 1, 2027 for €45.90"),
        ("rome-am", "The 7:30 am refundable flight to Rome on March 4, 2027 for €120.50"),
    ],
)
def test_a_snapshot_keeps_updated_and_added_items(restored, item, expected):
    assert restored.confirm("{item}", item=item).text == expected


@pytest.fixture
def resume(monkeypatch, tmp_path, caplog):
    """A dialogue that goes on from a stored tracker. None of its records may be skipped."""

    def open_tracker(name, **settings):
        monkeypatch.setattr(bot, "_current", Bot(Settings(**settings), tmp_path))
        dialogue = Dialogue(in_process())
        dialogue.events = json.loads((FILES / f"tracker-{name}.json").read_text(encoding="utf-8"))
        return dialogue

    yield open_tracker
    assert not [record for record in caplog.get_records("call") if "Skipping" in record.message]


@pytest.mark.parametrize(
    ("text", "item"),
    [("the 7:30 pm flight", "rome-pm"), ("the one for €120.50", "rome-am"), ("the one on March 5, 2027", "oslo")],
)
def test_a_tracker_goes_on_with_no_value_taken_for_changed(resume, text, item):
    dialogue = resume("trips", catalog=str(TRIPS))
    dialogue.resolve(text)
    assert dialogue.slots["item"] == item
    assert dialogue.describe(item) == "Would you like it?"


def test_a_tracker_keeps_the_rows_that_an_action_brought(resume):
    dialogue = resume("rows")
    dialogue.resolve("the $42.50 one")
    assert dialogue.slots["item"] == "2"
    dialogue.resolve("the 2 pm tour")
    assert dialogue.slots["item"] == "1"


def test_a_tracker_that_holds_a_parent_row_opens(resume):
    dialogue = resume("parent-row", catalog=str(FILES / "shop.csv"))
    dialogue.resolve("the second one")
    assert dialogue.slots["item"] == "13"
