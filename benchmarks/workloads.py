"""Generated inputs. None of the library was tuned to them."""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

KINDS = ["sofa", "table", "chair", "rug", "lamp"]
COLORS = ["red", "blue", "green", "yellow"]


def furniture(size: int) -> dict[str, dict[str, Any]]:
    chance = random.Random(size)
    return {
        f"i{number}": {
            "type": chance.choice(KINDS),
            "color": chance.choice(COLORS),
            "price": chance.randrange(50, 50 + 25 * max(size // 20, 24), 25),
            "owner": "bot",
            "quantity": chance.choice([1, 1, 1, 1, 2, 4]),
        }
        for number in range(size)
    }


def products(size: int) -> list[dict[str, Any]]:
    """Nearly every name is distinct, as in a real shop."""
    chance = random.Random(size)
    lines = ["Classic", "Nordic", "Urban"]
    return [
        {
            "id": f"p{number}",
            "name": f"{chance.choice(lines)} {chance.randrange(1000)} Mk{chance.randrange(100)}",
            "type": chance.choice(KINDS),
            "color": chance.choice(COLORS),
            "brand": f"Brand {chance.randrange(200)}",
            "price": chance.randrange(1000, 200_000) / 100,
        }
        for number in range(size)
    ]


def item_stream(ids: list[str], seed: int = 0) -> Iterator[str]:
    """Talk stays on an item, returns to a recent one, or brings up a new one."""
    chance, recent = random.Random(seed), [ids[0]]
    while True:
        roll = chance.random()
        recent = [*recent[-5:], recent[-1] if roll < 0.3 else chance.choice(recent if roll < 0.65 else ids)]
        yield recent[-1]


def user_line(item: dict[str, Any], chance: random.Random) -> str:
    return chance.choice(
        [
            "How much is it?",
            "I like the {color} one.",
            "Is the {color} {type} in stock?",
            "I'll take the ${price} {type}.",
        ]
    ).format(**item)


def write_corpus(path: Path, dialogues: int) -> None:
    items = furniture(12)
    with path.open("w") as file:
        for number in range(dialogues):
            chance, stream = random.Random(number), item_stream(list(items), number)
            utterances = []
            for turn in range(20):
                item = next(stream)
                says = ["type", *(name for name in ("color", "price") if chance.random() < 0.6)]
                mention = {"items": [item], "says": says, "form": "definite"}
                utterances.append(
                    {"speaker": "AB"[turn % 2], "text": user_line(items[item], chance), "mentions": [mention]}
                )
            file.write(
                json.dumps({"id": f"d{number}", "domain": "furniture", "items": items, "utterances": utterances}) + "\n"
            )


def rule_table(rows: int) -> tuple[Any, list[str]]:
    """60 features and 16 classes: four attributes, each said under a rule of its own, with a tenth of them flipped."""
    import numpy as np
    import pandas as pd

    chance = np.random.default_rng(rows)
    columns = {f"flag{n}": chance.random(rows) < 0.4 for n in range(30)}
    columns |= {f"count{n}": chance.integers(0, 6, rows) for n in range(15)}
    columns |= {f"kind{n}": chance.choice(list("abcd"), rows) for n in range(15)}
    table = pd.DataFrame(columns)
    said = {
        "C": table.flag0 | (table.kind0 == "a"),
        "P": (table.count0 > 2) & ~table.flag1,
        "O": table.flag2 & (table.count1 <= 3),
        "Q": table.kind1 == "b",
    }
    noisy = [np.where(rule ^ (chance.random(rows) < 0.1), letter, "") for letter, rule in said.items()]
    return table, ["".join(letters) or "T" for letters in zip(*noisy, strict=True)]
