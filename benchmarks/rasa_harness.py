"""Requests shaped like Rasa's, and real servers on loopback to send them to. tests/rasa uses these too."""

import asyncio
import http.client
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from rasa_sdk.executor import ActionExecutor

from nlg_refexp.rasa import actions as ready_made

_THIS_CHECKOUT = {"PYTHONPATH": str(Path(__file__).resolve().parents[1])}  # whatever copy is installed
STAMP = {"model_id": "0" * 32, "assistant_id": "shop"}
CONTENT = ("elements", "quick_replies", "buttons", "attachment", "image", "custom")


class Dialogue:
    """Plays Rasa's part: keeps a tracker, and logs replies in it as Rasa does. `post(path, body)` reaches a server."""

    def __init__(self, post, sender="ann"):
        self.post, self.sender = post, sender
        self.events, self.slots, self.latest = [], {"item": None}, {}
        self.new_session()

    def log(self, kind, metadata=(), **fields):
        stamp = {"timestamp": 1_800_000_000.123456 + len(self.events), "metadata": {**dict(metadata), **STAMP}}
        self.events.append({"event": kind, **stamp, **fields})
        if kind == "slot":
            self.slots[fields["name"]] = fields["value"]
        return self

    def action(self, name):
        return self.log("action", name=name, policy="RulePolicy", confidence=1.0, action_text=None, hide_rule_turn=True)

    def new_session(self):
        return self.action("action_session_start").log("session_started")

    def slot(self, **values):
        for name, value in values.items():
            self.log("slot", name=name, value=value)
        return self

    def user(self, text, intent="inform", **entities):
        found = [{"entity": name, "value": value} for name, value in entities.items()]
        message = {"text": text, "message_id": f"{len(self.events):032x}"}
        self.latest = {"intent": {"name": intent, "confidence": 1.0}, "entities": found, **message, "metadata": {}}
        self.action("action_listen").log("user", parse_data=self.latest, input_channel="rest", **message)
        return self.log("user_featurization", use_text_for_featurization=False)

    def bot(self, text=None, **message):
        data = {key: message.pop(key, None) or None for key in CONTENT}
        return self.log("bot", {key: value for key, value in message.items() if value}, text=text, data=data)

    def tracker(self):
        state = {"sender_id": self.sender, "slots": self.slots, "latest_message": self.latest, "events": self.events}
        return state | {"paused": False, "followup_action": None, "active_loop": {}, "latest_action_name": None}

    def webhook_request(self, name, domain=None):
        call = {"next_action": name, "sender_id": self.sender, "tracker": self.tracker(), "version": "3.6.21"}
        return call | {"domain": domain or {"version": "3.1", "slots": {"item": {"type": "any"}}}}

    def nlg_request(self, response, channel="collector", **arguments):
        call = {"response": response, "id": None, "arguments": arguments}
        return call | {"tracker": self.tracker(), "channel": {"name": channel}}

    def apply(self, name, reply):
        self.reply = reply
        self.action(name)
        for message in reply["responses"]:
            self.bot(**message)
        for event in reply["events"]:
            self.log(event["event"], **{key: event[key] for key in ("name", "value") if key in event})
        return " | ".join(message["text"] for message in reply["responses"] if message.get("text"))

    def run(self, name, domain=None):
        return self.apply(name, self.post("/webhook", self.webhook_request(name, domain)))

    def utter(self, response, **options):
        self.message = self.post("/nlg", self.nlg_request(response, **options))
        return self.apply(response, {"responses": [self.message], "events": []})

    def describe(self, item):
        return self.slot(item=item).run("action_describe_item")

    def resolve(self, text, intent="inform", **entities):
        return self.user(text, intent, **entities).run("action_resolve_item")


def executor_with(*actions):
    """The ready-made actions, and these."""
    executor = ActionExecutor()
    for action in (*(getattr(ready_made, name) for name in ready_made.__all__), *actions):
        executor.register_action(action)
    return executor


def in_process(*actions):
    """A `post` for the SDK's executor, with no socket between."""
    executor = executor_with(*actions)

    def post(path, body):
        return json.loads(asyncio.run(executor.run(json.loads(json.dumps(body)))).model_dump_json())

    return post


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    def __init__(self, process, port, log):
        self.process, self.port, self._log = process, port, log
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)

    def log(self):
        with open(self._log, encoding="utf-8") as file:
            return file.read()

    def send(self, path, data, headers=(), method="POST"):
        self.connection.request(method, path, data, {"Content-Type": "application/json", **dict(headers)})
        response = self.connection.getresponse()
        return response, response.read()

    def post(self, path, body):
        response, data = self.send(path, json.dumps(body).encode())
        assert response.status == 200, f"{data[:300]}\n{self.log()}"
        return json.loads(data)


@contextmanager
def running(command, cwd=None, env=(), ready="/health", seconds=60):
    """Start a server on a free loopback port, and wait until a GET of `ready` succeeds."""
    port = free_port()
    with tempfile.NamedTemporaryFile() as log:
        process = subprocess.Popen(
            [*map(str, command), "--port", str(port)],
            cwd=cwd,
            env=os.environ | dict(env),
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
        server = Server(process, port, log.name)
        try:
            deadline = time.monotonic() + seconds
            while not _answers(server, ready):
                assert process.poll() is None and time.monotonic() < deadline, server.log()
                time.sleep(0.05)
            yield server
        finally:
            server.connection.close()
            with suppress(ProcessLookupError):  # its workers too
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


def _answers(server, path):
    try:
        return server.send(path, None, method="GET")[0].status == 200
    except OSError:
        return False
    finally:
        server.connection.close()


def serve(*options, **where):
    return running([sys.executable, "-m", "nlg_refexp", "serve", *options], env=_THIS_CHECKOUT, **where)


def sdk_server(*options, env=(), **where):
    return running(
        [sys.executable, "-m", "rasa_sdk", *options],
        env={"SANIC_HOST": "127.0.0.1", **_THIS_CHECKOUT, **dict(env)},
        **where,
    )
