"""Following a negotiation from its words, and checking a text, each beside the work that it adds to."""

import json
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import mean

from benchmarks.timing import Timing, medians, timed
from benchmarks.workloads import furniture, item_stream
from nlg_refexp import Catalog, Conversation
from nlg_refexp.storage.documents import read_document
from nlg_refexp.storage.resources import DOMAINS


def _negotiate(dialogue: dict) -> list[float]:
    """We take the first speaker's side, and know only that side's items. Both sides' words are read."""
    us, them = dict.fromkeys(utterance["speaker"] for utterance in dialogue["utterances"])
    own = {item: values for item, values in dialogue["items"].items() if values.get("owner") == us}
    chat = Conversation(own, domain="furniture", speaker=us, listener=them)
    lines = [{"speaker": each["speaker"], "text": each["text"]} for each in dialogue["utterances"]]
    return [timed(partial(chat.observe, line)) for line in lines]


def _shop(catalog: Catalog, seed: int) -> tuple[float, float]:
    """The mean seconds to check a sentence about an item, and to hear the same sentence."""
    chat, checking, hearing = Conversation(catalog), [], []
    for item in islice(item_stream(list(islice(catalog, 1000)), seed), 10):
        chat.describe(item)
        text = "The {color} {type} costs ${price}.".format(**catalog[item])
        checking.append(timed(partial(chat.check, text, item=item)))
        hearing.append(timed(partial(chat.hear, text)))
    return mean(checking), mean(hearing)


def _negotiation_row(work: str, dialogues: list[dict]) -> Timing:
    catalog = Catalog(furniture(20), "furniture")
    ours, _, hearing = medians(
        lambda number: (mean(_negotiate(dialogues[number % len(dialogues)])),), partial(_shop, catalog), rounds=45
    )
    return work, ours, "hear, in a shop", hearing


def rows() -> Iterator[Timing]:
    dialogues = list(map(read_document, sorted(DOMAINS.glob("dialogues/*.yaml"))))
    yield _negotiation_row("an utterance of a negotiation, model-written", dialogues)
    small, large = (Catalog(furniture(size), "furniture") for size in (100, 100_000))
    checking, hearing, at_scale, _ = medians(partial(_shop, small), partial(_shop, large))
    yield "check", checking, "hear of the same text", hearing
    yield "check at 100,000 items", at_scale, "at 100", checking


def _check_agent(dialogue: dict) -> Iterator[tuple[float, float]]:
    """The seconds to check each of the agent's turns that names a venue, and then to read it."""
    chat = Conversation(dialogue["items"])
    for utterance in dialogue["utterances"]:
        items = [item for mention in utterance.get("mentions", ()) for item in mention["items"]]
        read = partial(chat.observe, {"speaker": utterance["speaker"], "text": utterance["text"]})
        if items and utterance["speaker"] == chat.speaker:
            yield timed(partial(chat.check, utterance["text"], item=items)), timed(read)
        else:
            read()


def real_rows(data: Path) -> Iterator[Timing]:
    yield _negotiation_row("an utterance of a negotiation, COCONUT", [read_document(data / "coconut-excerpt.yaml")])
    with (data / "multiwoz" / "dialogues-test.jsonl").open(encoding="utf-8") as file:
        pairs = [pair for line in islice(file, 100) for pair in _check_agent(json.loads(line))]
    checking, reading = map(mean, zip(*pairs[10:], strict=True))
    yield "check, MultiWOZ agents' turns", checking, "observe of the same text", reading
