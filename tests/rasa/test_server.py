"""Real servers on loopback."""

import asyncio
import json
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest
from google.protobuf.json_format import MessageToDict, ParseDict
from rasa_sdk.grpc_py.action_webhook_pb2 import WebhookRequest
from rasa_sdk.grpc_py.action_webhook_pb2_grpc import ActionServiceStub, add_ActionServiceServicer_to_server
from rasa_sdk.grpc_server import GRPCActionServerWebhook

from benchmarks.rasa_harness import Dialogue, Server, executor_with, in_process, sdk_server, serve
from nlg_refexp import RefexpError
from nlg_refexp.rasa import Bot
from nlg_refexp.rasa.bot import use_bot
from nlg_refexp.rasa.starter import write_bot

OWN_ACTIONS = """
import nlg_refexp.rasa.actions
from nlg_refexp.rasa import Turn
from rasa_sdk import Action

class Recommend(Action):
    def name(self): return "action_recommend"
    def run(self, dispatcher, tracker, domain):
        Turn(dispatcher, tracker).say("Try {item}.", item=2)
        return []

class Switch(Action):
    def name(self): return "action_switch"
    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(response="utter_try")
        return [{"event": "slot", "name": "item", "value": "2"}]

class AskItem(Action):
    def name(self): return "action_ask_item"
    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="Which bike?")
        return []
"""
RESPONSES = """
responses:
  utter_price: [{text: "{item} {item:cost} {item.price}."}]
  utter_try: [{text: "Try {item}."}]
"""
BIKES = "id,type,colour,price\n1,bike,red,$300\n2,bike,blue,$400\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bikes")
    (folder / "bikes.csv").write_text(BIKES)
    (folder / "mine.py").write_text(OWN_ACTIONS)
    write_bot(folder, folder / "bikes.csv")
    (folder / "data" / "more.yml").write_text(RESPONSES)
    return folder


@pytest.fixture(scope="module")
def server(folder):
    with serve("--actions", "mine", cwd=folder) as running:
        yield running


def test_a_conversation_moves_between_both_kinds_of_server(server, folder):
    dialogue = Dialogue(server.post)
    assert dialogue.user("a bike").describe(1) == "I have a red bike for $300."
    with sdk_server("--actions", "mine", cwd=folder) as other:
        dialogue.post = other.post
        assert dialogue.user("and?").run("action_recommend") == "Try a blue one for $400."
        dialogue.resolve("the cheaper one")
    dialogue.post = server.post
    assert dialogue.utter("utter_price") == "It costs $300."


def test_grpc_floats(folder, start):
    start(catalog=str(folder / "bikes.csv"))

    async def call(body):
        # The SDK's own gRPC command listens on every interface, so its service is hosted here.
        server = grpc.aio.server()
        add_ActionServiceServicer_to_server(GRPCActionServerWebhook(executor_with()), server)
        address = f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
        await server.start()
        async with grpc.aio.insecure_channel(address, [("grpc.enable_http_proxy", 0)]) as channel:
            request = ParseDict(body, WebhookRequest(), ignore_unknown_fields=True)
            reply = await ActionServiceStub(channel).Webhook(request, timeout=30)
        await server.stop(None)
        return {"responses": [], "events": []} | MessageToDict(reply)

    dialogue = Dialogue(lambda path, body: asyncio.run(call(body)))
    assert dialogue.describe([1, 2]) == "I have a red bike for $300 and a blue one for $400."
    for _ in range(7):
        dialogue.resolve("that", item=2)
        assert dialogue.run("action_describe_item") == "Would you like it?"


def test_concurrent_senders(server):
    def converse(number):
        own = Server(server.process, server.port, server._log)
        dialogue, item = Dialogue(own.post, f"sender {number}"), str(1 + number % 2)
        for _ in range(8):
            dialogue.user("more").describe(item)
            time.sleep(0.001)
            dialogue.slot(item=None).resolve("I'll take it")
            assert dialogue.slots["item"] == item
        own.connection.close()

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(converse, range(16)))


def test_25000_events_of_which_we_wrote_one(server):
    dialogue = Dialogue(server.post)
    dialogue.describe(1)
    while len(dialogue.events) < 25_000:
        dialogue.user("hello").action("utter_greet").bot("Hello!")
    assert dialogue.describe(1) == "Would you like the bike?"


@pytest.mark.parametrize("path", ["/webhook", "/nlg"])
@pytest.mark.parametrize("method", ["OPTIONS", "POST"])
def test_no_cross_origin_calls(server, path, method):
    body = json.dumps(Dialogue(None).webhook_request("action_describe_item"))
    response, _ = server.send(path, body, {"Origin": "http://127.0.0.1:1"}, method)
    assert response.getheader("Access-Control-Allow-Origin") is None
    assert method == "OPTIONS" or response.status == 403
    server.connection.close()


def test_it_listens_on_loopback(server):
    assert f"http://127.0.0.1:{server.port}/webhook" in server.log()


@pytest.mark.parametrize("body", ["", "{", "[]", '{"response": "utter_answer"}'])
def test_a_bad_nlg_request_is_refused(server, body):
    assert server.send("/nlg", body)[0].status == 400


@pytest.mark.parametrize("path", ["/webhook", "/nlg"])
@pytest.mark.parametrize("part", [{"events": "none"}, {"events": [1]}, {"events": {}}, {"slots": []}])
def test_a_tracker_of_the_wrong_shape_is_refused(server, path, part):
    dialogue = Dialogue(None)
    body = dialogue.nlg_request("utter_price") if path == "/nlg" else dialogue.webhook_request("action_assist")
    body["tracker"] |= part
    assert server.send(path, json.dumps(body))[0].status == 400


def test_a_request_with_no_domain_is_answered_unless_rasa_can_send_it(server):
    body = Dialogue(None).user("a red bike").webhook_request("action_assist")
    del body["domain"]
    assert "red bike" in server.post("/webhook", body)["responses"][0]["text"]
    assert server.send("/webhook", json.dumps(body | {"domain_digest": "new"}))[0].status == 449


def test_a_response_refers_to_the_item_that_its_action_has_just_set(server):
    dialogue = Dialogue(server.post).slot(item="1")
    [message] = server.post("/webhook", dialogue.webhook_request("action_switch"))["responses"]
    request = dialogue.nlg_request(message.pop("response"), **message)  # the slot is not yet set, as under Rasa
    assert server.post("/nlg", request)["text"] == "Try a blue bike for $400."


def test_a_bots_own_action_stands_over_ours(server):
    assert Dialogue(server.post).run("action_ask_item") == "Which bike?"


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_just_after_the_first_reply_stops_the_server(number):
    with serve() as fresh:
        fresh.process.send_signal(number)
        assert fresh.process.wait(timeout=30) == 0, fresh.log()


def test_serve_stops_with_the_cause():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = [sys.executable, "-m", "nlg_refexp", "serve", "--port", str(taken.getsockname()[1])]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert "error: cannot listen on 127.0.0.1" in done.stderr


def test_the_sdk_server_stops_on_bad_settings(tmp_path):
    (tmp_path / "refexp.yml").write_text("language: de")
    with pytest.raises(AssertionError, match="speaks only English"), sdk_server("--actions", "nlg_refexp.rasa"):
        pass


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("language: de", "refexp.yml, line 1: language: the language is 'de'"),
        ("catalogue: shop.csv", "unknown key 'catalogue'"),
        ("catalog: shop.csv", "shop.csv: No such file"),
        ("model: rules.yaml", "rules.yaml: No such file"),
        ("sentences: {introduce: 'I have {thing}.'}", "needs {item}"),
        ("catalog: furniture\nsentences: {again: '{item.weight}'}", "sentences.again: unknown attribute"),
        ("catalog: furniture\nintents: {buy: {acts: comit}}", "intents.buy: unknown act 'comit'; did you mean"),
        ("catalog: furniture\ndomain: furniture\nintents: {buy: {goal: bed}}", "unknown goal 'bed'"),
        ("catalog: furniture\nentities: {shade: hue}", "entities: unknown attribute"),
    ],
)
def test_bad_settings_give_the_cause(tmp_path, settings, cause):
    (tmp_path / "refexp.yml").write_text(settings)
    with pytest.raises(RefexpError, match=cause):
        Bot.load()


def test_the_language_of_rasas_own_configuration_counts(tmp_path):
    (tmp_path / "config.yml").write_text("language: fr")
    with pytest.raises(RefexpError, match=r"config\.yml: the language is 'fr'"):
        Bot.load()


@pytest.mark.parametrize(
    ("catalog", "answer"),
    [
        ("id,name,Price per night (EUR)\n1,Hotel Rex,120\n", "€120 a night"),
        ("id,title,author\n1,Emma,Jane Austen\n", "Sorry, I don't have that information."),
    ],
)
def test_init_fits_the_bot_to_the_catalogue(tmp_path, catalog, answer):
    (tmp_path / "items.csv").write_text(catalog)
    write_bot(tmp_path / "bot", tmp_path / "items.csv")
    use_bot(Bot.load(tmp_path / "bot" / "refexp.yml"))
    dialogue = Dialogue(in_process())
    dialogue.user("What do you have?").run("action_assist")
    assert answer in dialogue.user("How much is it?").run("action_assist")


def test_init_overwrites_nothing(tmp_path):
    (tmp_path / "domain.yml").write_text("mine")
    with pytest.raises(RefexpError, match=r"domain\.yml already exists"):
        write_bot(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["domain.yml"]
