"""First mentions and confirmations from catalogues as shops export them, with no domain file and no training."""

import pytest

from nlg_refexp import Catalog, Conversation, RefexpError

EXPORTS = {
    "shoes": """SKU,Product,Brand,Category,Gender,Colour,Size,Price,Sale Price,Cost,Qty,Image URL
NK-1001,Pegasus 40,Nike,Running Shoes,Men,Black/White,10,$130.00,$99.99,54.10,23,https://shop.example/1.jpg
NK-1002,Pegasus 40,Nike,Running Shoes,Women,Pink,7.5,$130.00,,54.10,4,https://shop.example/2.jpg""",
    "sandals": """id,type,color,size,regular_price,sale_price,unit_cost,quantity,compare_at_price
1,Sandals,Tan,38,59.00,39.00,20,1,70
2,Boots,Navy Blue,42,89.00,0,31,1,99
3,Sneakers,White,40,75,,30,3,""",
    "suites": """room_id,room,type,rate_per_night,rooms_left
101,Garden Suite,Deluxe,140,3
102,Penthouse,Superior,410,1""",
    "rooms": """id,room_type,view,price_per_night,breakfast_included,status
1,Deluxe,Sea View,€120,yes,vacant
2,Junior Suite,No view,€190,no,occupied""",
    "hotels": """id,hotel,city,price,currency
1,Adlon,Berlin,450,EUR
2,The Savoy,London,600,GBP""",
    "flights": """flight_id,flight_number,airline,origin,destination,departure_time,date,stops,fare,seats
f1,BA117,British Airways,LHR,JFK,08:25,2027-03-04,0,£420,12
f2,UA901,United,LHR,SFO,19:30,2027-03-04,1,$2100,3""",
    "restaurants": """id,type,area,pricerange,phone
1,Italian,Soho,$$,01223323737
2,Thai,West End,$,01223350688""",
    "laptops": """id,brand,model,cpu,ram_gb,weight_kg,price_usd,msrp,in_stock,part_number
l1,Apple,MacBook Air,M2,8,1.240,"1,099.00",1199,TRUE,MLY33LL/A
l2,HP,Envy,Ryzen 5,16,1.4,799,899,FALSE,7H9Y3UA""",
    "cars": """stock_no,VIN,year,make,model,body_style,exterior_color,mileage,price,dealer_cost
A123,1HGCM82633A004352,2018,Honda,Civic,Sedan,Silver,"45,200","$16,900",14000""",
    "appointments": """slot_id,doctor,date,start_time,duration_minutes,fee,patient_name,type
s1,Dr. Patel,2027-03-04,09:00,30,80,John Smith,Initial""",
    "books": """isbn,title,author,format,price,copies
9780451524935,1984,George Orwell,Hardcover,15.50,7""",
    "shirts": """Handle,Title,Type,Variant SKU,Inventory Qty,Variant Price,Variant Compare At Price,Cost per item
linen-shirt,Linen Shirt,Shirts,LS-M,4,45.00,60.00,12""",
}
# The first mention, and the confirmation where it says more.
WORDS = {
    "shoes": [
        (
            "the black and white Nike Pegasus 40 running shoes in size 10 for $99.99",
            "the black and white men's Nike Pegasus 40 running shoes in size 10 for $99.99",
        ),
        (
            "the pink Nike Pegasus 40 running shoes in size 7.5 for $130",
            "the pink women's Nike Pegasus 40 running shoes in size 7.5 for $130",
        ),
    ],
    "sandals": [
        ("tan sandals in size 38 for $39",),
        ("navy blue boots in size 42 for $89",),
        ("white sneakers in size 40 for $75",),
    ],
    "suites": [("the Garden Suite for $140 a night",), ("the Penthouse for $410 a night",)],
    "rooms": [
        ("a deluxe room for €120 a night", "a deluxe room with a sea view and breakfast for €120 a night"),
        ("a junior suite for €190 a night", "a junior suite with no view without breakfast for €190 a night"),
    ],
    "hotels": [("the Adlon for €450",), ("The Savoy for £600",)],
    "flights": [
        (
            "an 8:25 am British Airways flight from LHR to JFK on March 4, 2027 for £420",
            "an 8:25 am British Airways flight from LHR to JFK on March 4, 2027 with no stops for £420",
        ),
        (
            "a 7:30 pm United flight from LHR to SFO on March 4, 2027 for $2,100",
            "a 7:30 pm United flight from LHR to SFO on March 4, 2027 with 1 stop for $2,100",
        ),
    ],
    "restaurants": [
        ("an Italian place", "a mid-priced Italian place in the Soho area"),
        ("a Thai place", "an inexpensive Thai place in the West End area"),
    ],
    "laptops": [
        (
            "an Apple MacBook Air for $1,099",
            "an Apple MacBook Air with an M2 CPU, 8 GB of RAM and a weight of 1.24 kg for $1,099",
        ),
        ("an HP Envy for $799", "an HP Envy with a Ryzen 5 CPU, 16 GB of RAM and a weight of 1.4 kg for $799"),
    ],
    "cars": [
        (
            "a silver 2018 Honda Civic sedan for $16,900",
            "a silver 2018 Honda Civic sedan with a mileage of 45,200 for $16,900",
        )
    ],
    "appointments": [
        (
            "a 9:00 am initial appointment with Dr. Patel on March 4, 2027 for $80",
            "a 9:00 am initial appointment with Dr. Patel on March 4, 2027 lasting 30 minutes for $80",
        )
    ],
    "books": [("1984 for $15.50",)],
    "shirts": [("the Linen Shirt for $45",)],
}


@pytest.fixture
def export(tmp_path):
    def save(name):
        (path := tmp_path / f"{name}.csv").write_text(EXPORTS[name], encoding="utf-8")
        return path

    return save


def phrases(catalog):
    return [
        (Conversation(catalog).describe(item).text, Conversation(catalog).describe(item, acts="confirm").text)
        for item in catalog
    ]


def confirmed(**item):
    return phrases(Catalog({"a": item}, currency="USD"))[0][1]


@pytest.mark.parametrize("name", EXPORTS)
def test_first_mentions_and_confirmations(export, name):
    assert phrases(Catalog(export(name), currency="USD")) == [(texts[0], texts[-1]) for texts in WORDS[name]]


@pytest.mark.parametrize("name", EXPORTS)
def test_a_written_domain_gives_the_same_words(export, name, cli, tmp_path):
    path, domain = export(name), tmp_path / "domain.yaml"
    assert cli("domain", path, "-o", domain).code == 0
    assert phrases(Catalog(path, domain)) == phrases(Catalog(path))


def test_the_domain_command_sets_what_is_said_and_keeps_edits(export, cli, tmp_path):
    path, domain = export("rooms"), tmp_path / "domain.yaml"
    cli("domain", path, "-o", domain, "--always", "view", "--never", "price_per_night")
    assert phrases(Catalog(path, domain))[0][0] == "a deluxe room with a sea view"
    assert "add --force" in cli("domain", path, "-o", domain).err


def test_annotating_keeps_currencies_and_periods(export, cli, tmp_path):
    (transcript := tmp_path / "call.txt").write_text("Ann: I have a junior suite.\nBo: Good.\n")
    cli("annotate", transcript, "--catalog", export("rooms"), "-o", tmp_path / "call.yaml")
    assert cli("replay", tmp_path / "call.yaml", "--json").lines[0]["text"] == "a junior suite for €190 a night"


@pytest.mark.parametrize(
    "column",
    """product_id SKU image2 stock_level qty_on_hand units_sold cost unit_cost cost_price Cost_per_item wholesale_price
    buy_price margin supplier_price vendor_price rooms_left days_on_lot discount model_number bin_location""".split(),  # noqa: SIM905
)
@pytest.mark.parametrize("price", ["price", "selling_price", "rate", "consultation_fee"])
def test_bookkeeping_is_never_said(column, price):
    assert confirmed(type="lamp", **{column: 17, price: 80}) == "an $80 lamp"


@pytest.mark.parametrize("value", ["https://shop.example/a", "shop.com/a", "a@shop.example", "AB-1234", "12AB34"])
def test_addresses_and_codes_are_never_said_under_any_name(value):
    assert confirmed(type="lamp", extra=value) == "a lamp"


@pytest.mark.parametrize(
    ("item", "words"),
    [
        ({"type": "lamp", "cost": 80}, "an $80 lamp"),
        ({"type": "lamp", "showroom_price": 80}, "an $80 lamp"),
        ({"type": "lamp", "price_guess": 20, "retail_price": 80}, "an $80 lamp"),
        ({"type": "lamp", "sale_price": 80}, "an $80 lamp"),
        ({"type": "lamp", "list_price": 99, "price": 80}, "an $80 lamp"),
        ({"type": "lamp", "price": 80, "price_eur": 70, "sale_price_eur": 60}, "an $80 lamp"),
        ({"type": "lamp", "price_eur": 70, "sale_price": 60}, "a €60 lamp"),
        ({"type": "ham", "unit_price": 20, "price_per_kg": 3}, "a $20 ham"),
        ({"jacket_type": "Parka", "size": "One Size"}, "a parka in one size"),
        ({"description": "Steel Kettle"}, "a steel kettle"),
        ({"type": "lamp", "price_cents": 1999}, "a $19.99 lamp"),
        ({"type": "lamp", "price": 15_000_000, "currency": "IDR"}, "an IDR 15,000,000 lamp"),
        ({"type": "lamp", "price_cad": "$80"}, "a CA$80 lamp"),
        ({"type": "tea", "price_per_cup": 3}, "a tea for $3 per cup"),
        ({"type": "cabin", "price": 90, "cleaning_fee": 20}, "a $90 cabin with a cleaning fee of $20"),
        ({"type": "chair", "quantity": 4}, "four chairs"),
        ({"type": "lamp", "quantity": 4}, "a lamp"),
        ({"category": "Home > Table Lamps"}, "a table lamp"),
        ({"category": "Toys &amp; Games"}, "a toys & games item"),
        ({"product": "sofa", "color": "RED"}, "a red sofa"),
        ({"item": "Cappuccino", "category": "Hot Drinks"}, "the Cappuccino"),
        ({"type": "ticket", "class": "First", "for": "kids", "in": "Paris"}, "a first-class ticket for kids in Paris"),
        ({"type": "lamp", "self": "yes", "import": "yes"}, "a lamp"),
        ({"start": "2027-03-04T12:30:00"}, "a slot on March 4, 2027 at 12:30 pm"),
    ],
)
def test_conventions(item, words):
    assert confirmed(**item) == words


def test_a_sale_can_begin_and_end(export):
    chat = Conversation(export("sandals"), currency="USD")
    assert str(chat.say("{item.regular_price}, now {item.price}", item="1")) == "$59, now $39"
    chat.update("3", sale_price=60)
    assert str(chat.confirm("{item}", item="3")).endswith("for $60")
    with pytest.raises(RefexpError, match="give both"):
        chat.update("3", sale_price=None)
    chat.update("3", sale_price=None, regular_price=75)
    assert str(chat.confirm("{item}", item="3")).endswith("for $75")


@pytest.mark.parametrize(
    ("name", "text", "item"), [("rooms", "the deluxe room", "1"), ("restaurants", "the Thai place", "2")]
)
def test_a_completed_noun_is_understood(export, name, text, item):
    chat = Conversation(export(name))
    chat.say("I have {item}.", item=["1", "2"])
    assert chat.hear(text).items == (item,)
