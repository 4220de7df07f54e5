"""Only what is known to describe a thing to a customer is said, unless someone allows more."""

import json

import pytest

from nlg_refexp import Catalog, Conversation, RefexpError, load_model
from nlg_refexp.assistant import Assistant
from nlg_refexp.meaning.values import Clock

PRIVATE = {
    "mobile": "07700 900123",
    "owner_name": "Ann Lee",
    "suppliers": "Acme",
    "unitcost": 5,
    "payout": "$7",
    "payout_fee": 3,
    "door_pin": 4711,
    "X1": 100,
    "row": 3,
    "location": "52.215311, 0.12593",
    "lat": 52.2,
    "fulfillment_service": "manual",
    "customer_type": "trade",
    "has_dispute": "yes",
    "wibble": "green",
}


@pytest.mark.parametrize("column", PRIVATE)
def test_it_is_never_said_but_can_be_found_and_stated(said, column):
    catalog = Catalog({"a": {"type": "sofa", column: PRIVATE[column]}, "b": {"type": "sofa"}})
    assert (catalog.domain.sayable, said(catalog)["a"]) == (("type",), "a sofa")
    assert catalog.find([{"attribute": column, "op": "=", "value": PRIVATE[column]}]) == ["a"]
    assert Conversation(catalog).say(f"{{item.{column}}}", item="a").text.lower() == str(PRIVATE[column]).lower()


def test_withheld_numbers_and_times_are_typed_but_codes_are_not():
    item = Catalog({"a": {"type": "van", "payload_kg": "900", "curfew": "22:00", "stock": "3", "pin": "4711"}}).typed[
        "a"
    ]
    assert item == {"type": "van", "payload_kg": 900, "curfew": Clock(22 * 60), "stock": 3, "pin": "4711"}


@pytest.mark.parametrize(
    ("column", "cell", "unit"),
    [
        ("weight_kg", 2, "kg"),
        ("Weight", "1.4kg", "kg"),
        ("nights", 7, "night"),
        ("duration_days", 5, "day"),
        ("duration", "1h 30m", "min"),
        ("Battery Capacity (mAh)", 5000, "mAh"),
        ("payload_kg", 900, "kg"),
        ("year", 2019, None),
    ],
)
def test_a_header_or_the_cells_give_the_unit(column, cell, unit):
    attribute = Catalog({"a": {"type": "thing", column: cell}}).domain.attributes[column]
    assert (attribute.role, attribute.unit) == ("measure", unit)


def test_a_column_can_be_allowed(read, said, cli, tmp_path):
    text, words = "id,type,drawer_count,cost,price\na,desk,3,5,$9\n", "a desk with a drawer count of 3 for $9"
    assert said(read(text, allow="drawer count")) == {"a": words}
    cli("domain", tmp_path / "items.csv", "-o", tmp_path / "allowed.yaml", "--allow", "drawer_count")
    assert said(read(text, domain=tmp_path / "allowed.yaml")) == {"a": words}
    with pytest.raises(RefexpError, match="unknown column 'drawer_cont'; did you mean 'drawer_count'"):
        read(text, allow=["drawer_cont"])


def test_what_people_say_in_training_may_be_said(cli, tmp_path):
    items = {"a": {"type": "kite", "tail": "long", "locker": "north"}}
    utterances = [{"text": "A kite with a long tail.", "mentions": [{"items": ["a"], "says": ["type", "tail"]}]}]
    (tmp_path / "kites.jsonl").write_text(f"{json.dumps({'items': items, 'utterances': utterances})}\n" * 12)
    assert cli("train", tmp_path / "kites.jsonl", "-o", tmp_path / "model.yaml").code == 0
    chat = Conversation(items, model=load_model(tmp_path / "model.yaml"))
    assert (chat.domain.sayable, chat.describe("a").text) == (("type", "tail"), "a kite with a long tail")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "arriveBy,day,departure,destination,leaveAt,trainID\n05:51,monday,ely,london kings cross,05:00,TR1",
            "a 5:00 am train from Ely to London Kings Cross on Monday arriving at 5:51 am",
        ),
        (
            "Address,Type,Beds,Rent,Furnished,Landlord\n1 High St,Flat,2,£900 pcm,No,Bob",
            "a 2-bedroom unfurnished flat at 1 High St for £900 a month",
        ),
        (
            "Date,Time,Stylist,Service,Duration,Client\n2027-03-04,09:00,Mia,Haircut,45 min,Jo",
            "a 9:00 am haircut with Mia on March 4, 2027 lasting 45 min",
        ),
        (
            "Brand,Model,Storage,Battery (mAh),5G\nNokia,G42,128GB,5000,Yes",
            "a Nokia G42 with 128GB of storage, a 5000 mAh battery and 5G",
        ),
        (
            "destination,nights,board,departure,commission\nCrete,7,Half Board,04/03/2027,12%",
            "a 7-night trip to Crete with half board on 04/03/2027",
        ),
        (
            "type,gluten_free,calories,allergens\ncake,yes,300,nuts",
            "a gluten-free cake containing nuts with 300 calories",
        ),
    ],
    ids=lambda text: text[:12],
)
def test_the_vocabulary_of_several_trades(read, said, text, words):
    assert list(said(read(text)).values()) == [words]


@pytest.mark.parametrize(
    ("column", "cell", "words"),
    [
        ("Retail", "12", "a $12 rug"),
        ("Sells for", "12", "a $12 rug"),
        ("RRP", "12", "a rug"),
        ("Margin", "40%", "a rug"),
        ("We charge", "$12", "a rug"),
        ("Tax", "$1", "a $5 rug"),
    ],
)
def test_a_cost_is_not_the_price_where_the_file_shows_a_resale(read, said, column, cell, words):
    assert said(read(f"id,type,cost,{column}\na,rug,$5,{cell}\n", currency="USD")) == {"a": words}


@pytest.mark.parametrize(
    "text",
    ["sofas with a cost under 150", "any sofas from Zorbex?", "a sofa with a margin over 50", "show me damaged sofas"],
)
def test_a_user_cannot_find_out_a_confidential_column_by_searching(read, text):
    header, secrets = "id,type,color,price,cost,supplier,margin,notes", ["120,Zorbex,60,damaged", "200,Quill,37,fine"]
    replies = []
    for first, second in (secrets, reversed(secrets)):
        chat = Conversation(read(f"{header}\na,sofa,red,300,{first}\nb,sofa,blue,320,{second}\n"))
        replies.append(Assistant(chat).reply(text).to_dict())
    assert replies[0] == replies[1]
