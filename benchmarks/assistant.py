"""A whole turn of the assistant, through Python, the `chat` command and the webhook."""

import json
import random
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from itertools import count, islice
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.catalogs import write_catalog
from benchmarks.rasa_harness import Dialogue, serve
from benchmarks.timing import CHECKOUT, Timing, timed
from nlg_refexp import Catalog, Conversation
from nlg_refexp.assistant import Assistant

Turn = Callable[[str], float]  # sends a message, and gives the seconds until its reply
Shop = Callable[[], Turn]  # starts a conversation

_WARM_UP, _CONVERSATIONS = 5, 30
_REAL_CONVERSATIONS = 100
_MESSAGES = (
    "Do you have a {color} {head}?",
    "How much is the first one?",
    "Anything cheaper?",
    "Show me more",
    "What colors do you have?",
    "I need a {head} under ${money}",
    "What is your cheapest {head}?",
    "Tell me about the {name}",
    "Is it in stock?",
    "I'll take it",
    "Have you got something waterproof?",
    "What's my total?",
)
_UNKNOWN_WORDS = {"head": "product", "color": "good", "money": 100, "name": "last one"}
_REAL_TURNS = {  # a catalogue, and dialogues whose users talk about such things
    "multiwoz/venues.csv": "multiwoz/dialogues-test.jsonl",
    "multiwoz/trains.csv": "multiwoz/dialogues-test.jsonl",
    "catalogs/ikea.csv": "simmc-furniture/test.jsonl",
}


@contextmanager
def _in_python(path: Path) -> Iterator[Shop]:
    catalog = Catalog(path)

    def start() -> Turn:
        assistant = Assistant(Conversation(catalog))
        return lambda text: timed(partial(assistant.reply, text))

    yield start


@contextmanager
def _by_command(path: Path) -> Iterator[Shop]:
    """One process holds one conversation, so each goes on from the last."""
    command = [sys.executable, "-m", "nlg_refexp", "chat", "--catalog", path, "--json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=CHECKOUT, encoding="utf-8", **pipes) as chat:

        def reply(text: str) -> None:
            print(" ".join(text.split()), file=chat.stdin, flush=True)
            assert "reply" in json.loads(chat.stdout.readline())

        yield lambda: lambda text: timed(partial(reply, text), perf_counter)


@contextmanager
def _by_webhook(path: Path) -> Iterator[Shop]:
    senders = count()
    with serve("--catalog", path) as server:

        def start() -> Turn:
            dialogue = Dialogue(server.post, f"sender-{next(senders)}")
            return lambda text: timed(partial(dialogue.user(text).run, "action_assist"), perf_counter)

        yield start


_INTERFACES = {"Python": _in_python, "chat": _by_command, "webhook": _by_webhook}


@cache
def _scripts(path: Path) -> list[list[str]]:
    """Each conversation asks for another of the catalogue's items, so that no answer has been worked out before."""
    catalog = Catalog(path)
    roles = catalog.domain.by_role | {"color": catalog.domain.find("color")}
    scripts = []
    for item in random.Random(0).choices(list(catalog), k=_WARM_UP + _CONVERSATIONS):
        values = catalog[item]
        words = _UNKNOWN_WORDS | {role: values[name] for role, name in roles.items() if name in values}
        scripts.append([message.format_map(words) for message in _MESSAGES])
    return scripts


def _talk(shop: Shop, script: list[str]) -> list[float]:
    return list(map(shop(), script))


def _by_message(interface: Callable, paths: list[Path]) -> list[list[float]]:
    """For each of two catalogues, each message's median seconds. They take turns, a conversation at a time."""
    first, second = paths
    with interface(first) as one, interface(second) as other:
        pairs = [(_talk(one, a), _talk(other, b)) for a, b in zip(_scripts(first), _scripts(second), strict=True)]
    return [list(map(median, zip(*talks, strict=True))) for talks in zip(*pairs[_WARM_UP:], strict=True)]


def rows() -> Iterator[Timing]:
    with TemporaryDirectory() as folder:
        for shape in ("plain", "shop", "Shopify"):
            paths = [write_catalog(Path(folder), shape, size) for size in (100_000, 100)]
            for name, interface in _INTERFACES.items():
                large, small = _by_message(interface, paths)
                yield f"assistant turn at 100,000 items, {shape}, {name}", mean(large), "at 100", mean(small)
                if name == "Python":
                    worst = max(range(len(_MESSAGES)), key=lambda place: large[place] / small[place])
                    yield f'the turn that grows most: "{_MESSAGES[worst]}"', large[worst], "at 100", small[worst]


def _real_scripts(path: Path) -> list[list[str]]:
    with path.open(encoding="utf-8") as file:
        dialogues = [json.loads(line)["utterances"] for line in islice(file, _WARM_UP + _REAL_CONVERSATIONS)]
    return [[each["text"] for each in turns if each["speaker"] == "user" and each["text"]] for turns in dialogues]


def _mean_turn(interface: Callable, path: Path, scripts: list[list[str]]) -> float:
    with interface(path) as shop:
        talks = [_talk(shop, script) for script in scripts]
    return mean(seconds for talk in talks[_WARM_UP:] for seconds in talk)


def real_rows(data: Path) -> Iterator[Timing]:
    with TemporaryDirectory() as folder:
        plain = write_catalog(Path(folder), "plain", 100)
        usual = {name: _mean_turn(interface, plain, _scripts(plain)) for name, interface in _INTERFACES.items()}
    beside = "generated turns and 100 items"
    for catalog, dialogues in _REAL_TURNS.items():
        for name, interface in _INTERFACES.items():
            ours = _mean_turn(interface, data / catalog, _real_scripts(data / dialogues))
            yield f"assistant turn, real users, {Path(catalog).name}, {name}", ours, beside, usual[name]
    for path in sorted(data.glob("catalogs/*")):
        ours = _mean_turn(_in_python, path, _scripts(path))
        yield f"assistant turn, generated turns, {path.name}, Python", ours, beside, usual["Python"]
