"""The action server and the NLG endpoint, beside an action that does nothing on the same server.

`python -m benchmarks.rasa_server` also measures the server's memory over 10,000 senders.
"""

import json
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, cycle
from pathlib import Path
from statistics import median

from benchmarks.rasa_harness import Dialogue, Server, serve

PEER = "rasa-sdk no-op action"
SIZES = {10: 300, 100: 60, 1_000: 30}  # events → conversations timed
LONGEST = 25_000

_NO_OP = """
from rasa_sdk import Action

class NoOp(Action):
    def name(self): return "action_no_op"
    async def run(self, dispatcher, tracker, domain): return []
"""
_RESPONSES = 'responses: {utter_price: [{text: "{item} {item:cost} {item.price}."}]}'
_SCRIPT = (  # the user's words, the work that answers them, and the item put in the slot
    ("show me a sofa", "describe", "red-sofa"),
    ("how much is it?", "nlg", "red-sofa"),
    ("what else?", "describe", ["blue-sofa", "red-table"]),
    ("the cheaper sofa", "resolve", None),
    ("any chairs?", "describe", "green-chairs"),
    ("and a rug?", "describe", "yellow-rug"),
    ("I like the blue sofa", "resolve", None),
    ("what does it cost?", "nlg", "blue-sofa"),
    ("I like the sofa", "resolve", None),
)
_WORK = {"describe": "action_describe_item", "resolve": "action_resolve_item", "nlg": "utter_price"}
_SHOPPING = ("any sofas?", "how much is the first?", "any chairs?", "cheaper", "I'll take them", "what's my total?")
_senders = count()


@contextmanager
def _server() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "no_op.py").write_text(_NO_OP)
        Path(folder, "domain.yml").write_text(_RESPONSES)
        with serve("--actions", "no_op", cwd=folder) as server:
            yield server


def _timed(server: Server, path: str, request: dict) -> tuple[float, dict]:
    data = json.dumps(request).encode()
    start = time.perf_counter()
    response, reply = server.send(path, data)
    seconds = time.perf_counter() - start
    assert response.status == 200, server.log()
    return seconds, json.loads(reply)


def _call(server: Server, dialogue: Dialogue, work: str) -> tuple[float, dict]:
    if work != "nlg":
        return _timed(server, "/webhook", dialogue.webhook_request(_WORK[work]))
    seconds, message = _timed(server, "/nlg", dialogue.nlg_request(_WORK[work]))
    return seconds, {"responses": [message], "events": []}


def _copy(dialogue: Dialogue) -> Dialogue:
    """The same history under a sender that the server has never seen."""
    other = Dialogue(dialogue.post, f"sender-{next(_senders)}")
    other.events, other.slots, other.latest = list(dialogue.events), dict(dialogue.slots), dialogue.latest
    return other


def _turn(server: Server, dialogue: Dialogue, step: tuple, times: dict | None = None) -> None:
    text, work, item = step
    dialogue.user(text)
    if item:
        dialogue.slot(item=item)
    if times is None:
        dialogue.apply(_WORK[work], _call(server, dialogue, work)[1])
        return
    calls = {
        "peer": lambda: _timed(server, "/webhook", dialogue.webhook_request("action_no_op")),
        "warm": lambda: _call(server, dialogue, work),
        "cold": lambda: _call(server, _copy(dialogue), work),
    }
    names, first = list(calls), len(times[work, "peer"]) % len(calls)
    replies = {}
    for name in names[first:] + names[:first]:  # each takes its turn to go first
        seconds, replies[name] = calls[name]()
        times[work, name].append(seconds)
    assert replies["warm"] == replies["cold"]
    dialogue.apply(_WORK[work], replies["warm"])


def _grown(server: Server, events: int, steps: Iterator[tuple]) -> Dialogue:
    dialogue = Dialogue(server.post, f"sender-{next(_senders)}")
    while len(dialogue.events) < events:
        _turn(server, dialogue, next(steps))
    return dialogue


def _times(server: Server, events: int, conversations: int) -> dict:
    """Each timed request is a new turn of a conversation of about that length; none is sent twice."""
    times: dict = defaultdict(list)
    if events <= 10:
        for number in range(conversations):
            _turn(server, _grown(server, 3, iter(_SCRIPT)), _SCRIPT[(1, 2, 8)[number % 3]], times)
        return times
    start = _grown(server, events - 50, cycle(_SCRIPT))
    for number in range(conversations):
        dialogue = _copy(start)
        for _ in range(1 + number % 5):  # so that snapshots don't always fall on the same step
            _turn(server, dialogue, _SCRIPT[0])
        for step in _SCRIPT:
            _turn(server, dialogue, step, times)
    return times


def _assisting(server: Server, events: int) -> tuple[float, str, float]:
    """The assistant starts each turn from its last snapshot, so a warm worker is no quicker than a cold one."""
    start, messages = Dialogue(server.post, f"sender-{next(_senders)}"), cycle(_SHOPPING)
    while len(start.events) < events - 25:
        start.user(next(messages)).run("action_assist")
    ours, theirs = [], []
    for _ in range(20):
        dialogue = _copy(start)
        for text in _SHOPPING[: 2 if events <= 10 else None]:
            theirs.append(_timed(server, "/webhook", dialogue.user(text).webhook_request("action_no_op"))[0])
            seconds, reply = _timed(server, "/webhook", dialogue.webhook_request("action_assist"))
            ours.append(seconds)
            dialogue.apply("action_assist", reply)
    return median(ours), PEER, median(theirs)


def rows() -> Iterator[tuple[str, float, str, float]]:
    with _server() as server:
        for events, conversations in SIZES.items():
            times = _times(server, events, conversations)
            for work in _WORK:
                name = "NLG endpoint" if work == "nlg" else _WORK[work]
                for worker in ("warm", "cold"):
                    ours, theirs = median(times[work, worker]), median(times[work, "peer"])
                    yield f"{name}, {events:,} events, {worker} worker", ours, PEER, theirs
        for events in (10, 100, 1_000):
            yield f"action_assist, {events:,} events", *_assisting(server, events)
        dialogue = _grown(server, 500, cycle(_SCRIPT))
        dialogue.events += dialogue.events[2:] * (LONGEST // len(dialogue.events))
        times = defaultdict(list)
        for _ in range(6):
            _turn(server, dialogue, _SCRIPT[2], times)
        ours, theirs = median(times["describe", "cold"]), median(times["describe", "peer"])
        yield f"action_describe_item, {LONGEST:,} events, cold worker", ours, PEER, theirs


def _resident_mib(server: Server) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.process.pid)])) / 1024


def main() -> None:
    for work, ours, _, theirs in rows():
        print(f"{work:<52} {ours * 1e3:7.2f} ms   no-op {theirs * 1e3:7.2f} ms   {ours / theirs:.2f}×")
    with _server() as server:
        dialogue = _grown(server, 100, cycle(_SCRIPT))
        print(f"resident memory at the start: {_resident_mib(server):.0f} MiB")
        for sender in range(1, 10_001):
            _turn(server, _copy(dialogue), _SCRIPT[2])
            if sender in (1_000, 2_000, 5_000, 10_000):
                print(f"after {sender:,} senders: {_resident_mib(server):.0f} MiB")


if __name__ == "__main__":
    main()
