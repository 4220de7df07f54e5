"""A domain, a model and a snapshot of format 2. They are never regenerated, and must open whole."""

from pathlib import Path

import pytest
import yaml

from nlg_refexp import Catalog, Conversation, load_domain, load_model, save_model

FILES = Path(__file__).parent


def test_money_has_no_currency_unless_one_is_given():
    catalog = Catalog(FILES / "format2" / "vans.csv", FILES / "format2" / "vans-domain.yaml")
    texts = [Conversation(catalog).confirm("{item}", item=item).text for item in ("small", "large")]
    assert texts == ["A van carrying 900 kg for 45", "A van for €80 a day"]
    assert catalog.find([], available=True) == ["small"]


def test_a_format_1_domain_is_written_again_as_format_2_with_its_dollars(tmp_path):
    data = load_domain(FILES / "format1" / "rooms-domain.yaml").as_data()
    assert (data["format"], data["attributes"]["price_per_night"]["currency"]) == (2, "USD")
    model = load_model(FILES / "format1" / "trips-model.yaml")
    save_model(model, tmp_path / "again.yaml")
    assert load_model(tmp_path / "again.yaml").domain == model.domain


def test_a_model_chooses_as_it_did():
    items = {
        "sofa": {"type": "sofa", "color": "red", "price": 300},
        "rug": {"type": "rug", "color": "yellow", "price": 150},
    }
    chat = Conversation(items, model=FILES / "format2" / "flat-model.yaml")
    texts = [chat.describe(item).text for item in ("sofa", "rug", "rug")]
    assert texts == ["a sofa for 300", "a rug", "the yellow rug"]


def test_a_model_loses_nothing_when_it_is_written_again(tmp_path):
    path = FILES / "format2" / "flat-model.yaml"
    save_model(load_model(path), tmp_path / "again.yaml")
    stored, again = (yaml.safe_load(each.read_text(encoding="utf-8")) for each in (path, tmp_path / "again.yaml"))
    assert stored["format"] == 2
    assert again == stored


@pytest.fixture
def restored():
    """It was taken with an update to the red sofa, and a display, waiting for the next utterance."""
    snapshot = (FILES / "format2" / "snapshot.txt").read_text().strip()
    assert snapshot.startswith("2:")
    chat = Conversation(FILES / "format2" / "flat.csv")
    chat.restore(snapshot)
    return chat


def test_a_snapshot_keeps_the_partners_item_and_the_agreed_pieces(restored):
    theirs = {"type": "sofa", "color": "blue", "price": 250, "owner": "user", "quantity": 1}
    assert restored.item("user-blue-sofa") == theirs
    assert restored.confirm("{item}", item="user-blue-sofa").text == "Your blue sofa for €250"
    assert restored.agreed == {"green-chairs": 2}


def test_a_snapshot_keeps_a_pending_price_and_date(restored):
    assert restored.confirm("{item}", item="red-sofa").text == "My red sofa for €280"
    assert restored.item("red-sofa")["delivery_date"] == "2027-04-01"


@pytest.mark.parametrize(
    ("text", "item"),
    [("the first one", "yellow-rug"), ("my sofa", "user-blue-sofa"), ("the €280 one", "red-sofa")],
)
def test_a_snapshot_keeps_a_pending_display_and_what_can_be_referred_to(restored, text, item):
    assert restored.hear(text).items == (item,)
