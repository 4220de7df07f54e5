"""The starter bots under Rasa Open Source."""

import shutil
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

from benchmarks.rasa_harness import running, serve
from benchmarks.rasa_open_source import QUIET, install, train
from nlg_refexp.rasa.starter import write_bot


def rasa_server(rasa, folder, action_port):
    """Rasa, talking to our server on `action_port`."""
    endpoints = folder / "endpoints.yml"
    endpoints.write_text(endpoints.read_text().replace(":5055/", f":{action_port}/"))
    command = [rasa, "run", "--interface", "127.0.0.1"]
    return running(command, cwd=folder, env=QUIET | {"SANIC_HOST": "127.0.0.1"}, ready="/", seconds=300)


def chat(server, sender, text):
    server.connection.close()  # Rasa drops an idle connection
    replies = server.post("/webhooks/rest/webhook", {"sender": sender, "message": text})
    return " | ".join(reply["text"] for reply in replies)


FIRST_STARTER = Path(__file__).parents[1] / "release" / "starter-0.1"
FIRST_CONVERSATIONS = {
    "through the actions and the responses": [
        ("Do you have a red sofa?", "I have a red sofa for $300."),
        ("I like it.", "Would you like it?"),
        ("Do you have a blue one?", "I have a blue one for $400."),
        ("And do you have a rug?", "I have a yellow rug for $150."),
        ("How much is the sofa?", "The red sofa or the blue one?"),
        ("Blue.", "It costs $400."),
        ("I'll take the cheaper sofa.", "You have chosen the red sofa for $300."),
    ],
    "in a form": [
        ("Show me sofas", "I have a red sofa for $300 and a blue one for $400."),
        ("I want to order", "Which item do you mean?"),
        ("the sofa", "The red * or the blue one?"),
        ("the second one", "You have chosen the blue sofa for $400."),
    ],
    "handed over": [
        ("Show me sofas", "I have a red sofa for $300 and a blue one for $400."),
        ("I'll take the sofa", "The red * or the blue one?"),
        ("erm", "The red * or the blue one?"),
        ("erm", "Sorry, I can't work out which one you mean."),
        ("hello", "Hello! What are you looking for?"),
    ],
    "with Rasa's own turns": [
        ("Do you have a lamp?", "I have a blue lamp for $80."),
        ("{0[xyzzy]}", "Sorry, I didn't get that.*"),
        ("How much is the lamp?", "It costs $80."),
        ("/restart", ""),
        ("Do you have a lamp?", "I have a blue lamp for $80."),
        ('/ask_price{"item": "hammock"}', "Sorry, that item is not available."),
        ("/session_start", ""),
        ('/ask_about{"item": "blue-lamp"}', "I have the blue lamp for $80."),
    ],
}

EXPORT = Path(__file__).parents[1] / "assistant" / "products_export.csv"  # as Shopify writes one
CONVERSATIONS = {
    "offers that fit": [
        ("do you have laptops?", "Sorry, I * anything for *laptops*"),
        ("a necklace under $30", "I have the Bead Necklace for $19.99. Would you like it?"),
        ("shirts but not red", "I have the Blue Linen Shirt for $45. Would you like it?"),
        ("a non-leather sofa", "I have the Cream Sofa for $310 and the Yellow Sofa for $170."),
    ],
    "a running request": [
        ("any jackets?", "I have the Navy Jacket * Rain Jacket for $70. I have two more."),
        ("your cheapest jacket", "I have the Denim Jacket for $60.*"),
        ("any jackets?", "I have the Navy Jacket *"),
        ("show me more", "I have the Denim Jacket for $60 and the Quilted Jacket for $85."),
        ("how much is the Yellow Sofa?", "It costs $170."),
        ("do you have a cheaper one?", 'Sorry, nothing fits "sofa" and "price under $170" together.*the price*'),
    ],
    "no false orders": [
        ("do you have sofas", "I have the Leather Sofa * Yellow Sofa for $170."),
        ("I don't want to buy the yellow one", "All right."),
        ("can I take a look at the table?", "The Bedside Table: *$69.*"),
        ("what's in my basket?", "Your order is empty."),
    ],
    "an order": [
        (
            "I want 3 vanilla candles",
            "You have chosen three of the Vanilla Candle for $15.99 each. Your total is $47.97.",
        ),
        ("who makes it?", "Its vendor is Oakhouse."),
        ("I'll take ten", "Sorry, I have only four, counting those in your order.*"),
        ("take the candle out", "I have removed *Your order is empty."),
        ('/buy{"item": "cream-sofa"}', "You have chosen the Cream Sofa for $310.*"),
        ("are you a bot?", "I am a bot.*"),
        ("what's my total?", "Your order has the Cream Sofa for $310. Your total is $310."),
        ("cancel my order", "I have cancelled your order."),
    ],
    "questions": [
        ("show me necklaces", "I have the Gold Necklace *"),
        ("which is the cheapest?", "The Bead Necklace costs $19.99."),
        ("is it in stock?", "It is available."),
        ("do you deliver?", "Sorry, I can't help with that.*"),
        ("do you have a table?", "I have the Bedside Table for $69. Would you like it?"),
        ("yes please", "You have chosen the Bedside Table for $69.*"),
        ("/restart", ""),
        ("what's in my basket?", "Your order is empty."),
    ],
}


def hold(shop, conversations):
    rasa = install()
    train(rasa, shop)
    wrong = []
    with serve(cwd=shop) as actions, rasa_server(rasa, shop, actions.port) as server:
        for sender, turns in conversations.items():
            for text, expected in turns:
                if not fnmatchcase(reply := chat(server, sender, text), expected.replace("?", "[?]")):
                    wrong.append(f"{sender}: {text} / {reply}")
        assert not wrong, "\n".join([*wrong, actions.log()])
        assert "Traceback" not in actions.log() + server.log()
        assert "Tried to set non existent slot" not in server.log()


@pytest.mark.rasa_e2e
def test_the_starter_bot_on_a_shopify_export(tmp_path):
    write_bot(tmp_path / "shop", EXPORT, "USD")
    endpoints = tmp_path / "shop" / "endpoints.yml"
    endpoints.write_text(endpoints.read_text().replace("webhook\n", "webhook\n  enable_selective_domain: true\n"))
    hold(tmp_path / "shop", CONVERSATIONS)


@pytest.mark.rasa_e2e
def test_a_bot_that_the_first_release_wrote(tmp_path):
    hold(shutil.copytree(FIRST_STARTER, tmp_path / "shop"), FIRST_CONVERSATIONS)
