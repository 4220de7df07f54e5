from pathlib import Path

import pytest

from nlg_refexp import Catalog, Conversation
from nlg_refexp.assistant import Assistant
from nlg_refexp.storage.resources import SAMPLE_CATALOG

HOODIES = [
    {"id": f"{name}-{color}-{size}".lower(), "name": f"{name} Hoodie", "type": "hoodie", "color": color, "size": size}
    | {"price": price, "material": "wool", "cost": 11.11, "stock": 0 if color == "green" else 9}
    for name, price, colors in [("Alder", "$50", ["black", "red", "green"]), ("Birch", "$70", ["black", "blue"])]
    for color in colors
    for size in ("S", "M")
]
HOME = [
    {"id": item, "name": name, "price": price, "tags": tags, "description": text, "compare at price": was}
    | {"supplier notes": "fragile, ask Hobbs"}
    for item, name, price, was, tags, text in [
        (
            "couch",
            "Striped Couch",
            300,
            None,
            "red, white",
            "<p>A deep seat &amp; washable covers. Not waterproof.</p>",
        ),
        ("pillows", "Sofa Pillows", 20, 25, "white", "They go with any sofa."),
        ("round", "Round Table", 80, None, "wood", "It has room for a laptop."),
        ("side", "Side Table", 40, 40, "metal, outdoor", "A waterproof top."),
        ("armchair", "Black Armchair", 90, None, "suede", None),
        ("chair", "Brown Chair", 50, None, "leather, kids", None),
        ("cap", "Cap", 10, None, "men", None),
        ("beanie", "Beanie", 12, None, "women", None),
        ("apple", "Apple", 1, None, "fruits", None),
        ("juice", "Apple Juice", 3, None, "drinks", None),
        ("bar", "Oat Bar", 2, None, "snacks", "Nut-free and chewy."),
        ("flapjack", "Honey Bar", 2, None, "snacks", "Sweet and chewy."),
        ("bag", "Tote Bag", 15, None, None, None),
        ("tee", "Red Tee", 15, None, None, None),
        ("shirt", "Red Shirt", 25, None, None, None),
        ("dog", "Dog Food", 9, None, "pets", None),
        ("cat", "Cat Food", 8, None, "pets", None),
    ]
]
STOOLS = {
    item: {"type": kind, "price": price}
    for item, kind, price in [("bar", "bar stool", 60), ("cover", "cover for bar stool", 9), ("step", "step stool", 20)]
}
LAPTOPS = {
    item: {"type": "laptop", "gpu": gpu, "os": system, "price": price}
    for item, gpu, system, price in [
        ("short", "Nvidia GeForce MX150", "Windows 11", 700),
        ("long", "Nvidia GeForce GTX 1060 Ti", "Linux", 900),
        ("plain", "Intel HD Graphics 620", "Windows 10", 400),
    ]
}
CLOTHES = [
    {"id": item, "name": name, "price": 50, "tags": tags, "description": text, "discount percentage": discount}
    | {"shipping information": "Ships in 3 days"}
    for item, name, tags, text, discount in [
        ("blue", "Blue Shirt", "men", "Woven cotton.", 0),
        ("red", "Red Shirt", "men", "Soft flannel.", 0),
        ("white", "White Shirt", "women", "Plain.", 0),
        ("top", "Denim Top", "women", None, 12.5),
        ("blouse", "Silk Blouse", "women", None, 0),
        ("suit", "Blue Suit", "men", None, 0),
        ("winter", "Soft Winter Jacket", "women", None, 0),
        ("rain", "Rain Jacket", "women", None, 0),
        ("bag", "Tote Bag", "women", None, 0),
    ]
]
BOOKCASES = {
    item: {"type": "bookcase", "features": features}
    for item, features in [("shut", "doors"), ("glazed", "glass doors"), ("open", "lighting")]
}
CATALOGS = {
    "bookcases": Catalog(BOOKCASES),
    "clothes": Catalog(CLOTHES, currency="USD"),
    "laptops": Catalog(LAPTOPS),
    "home": Catalog(HOME, currency="USD"),
    "stools": Catalog(STOOLS),
    "shop": Catalog(Path(__file__).with_name("products_export.csv"), currency="USD"),
    "hoodies": Catalog(HOODIES),
    "furniture": Catalog(SAMPLE_CATALOG),
}


@pytest.fixture
def talk():
    """The reply to the last of some messages, which are separated by slashes."""

    def hold(catalog, messages, **options):
        assistant = Assistant(Conversation(CATALOGS[catalog]), **options)
        for message in messages.split(" / "):
            reply = assistant.reply(message)
            assert reply.agreed == assistant.chat.agreed
        return reply

    hold.catalogs = CATALOGS
    return hold
