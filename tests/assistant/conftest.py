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
CATALOGS = {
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
