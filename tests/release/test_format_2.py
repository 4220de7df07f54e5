"""A domain file of format 2. It is never regenerated, and must open whole."""

from pathlib import Path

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
