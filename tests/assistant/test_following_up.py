import pytest

from nlg_refexp import Catalog, Conversation
from nlg_refexp.assistant import Assistant
from nlg_refexp.schema.domain import Domain


@pytest.mark.parametrize(
    ("catalog", "messages", "text"),
    [
        ("hoodies", "how much is the Birch? / is it cheaper than the Alder?", "No. The Birch Hoodie costs $70. The Al"),
        ("hoodies", "is the Birch more expensive than the Alder?", "Yes. The Birch Hoodie costs $70."),
        ("hoodies", "which is cheaper, Birch or Alder", "The Alder Hoodie costs $50. The Birch Hoodie costs $70."),
        ("home", "any tables? / cheapest of those?", "The Side Table costs $40."),
        (
            "hoodies",
            "tell me about the Alder / is it available in red size S?",
            "Yes. I have the red Alder Hoodie in size S ",
        ),
        ("hoodies", "red hoodies / in XL?", 'Sorry, nothing fits "hoodie", "red" and "XL" together.'),
        ("hoodies", "red hoodies / cheapest hoodie in M?", 'I am still going by "red". I have the red'),
        ("hoodies", "hoodies under $60 / and a Birch in blue, same size", 'I have left out "price under $60".'),
        ("hoodies", "hoodies / tell me about the Alder", "The Alder Hoodie: color black or red;"),
        (
            "home",
            "how much are the cap and the beanie together?",
            "The Cap costs $10. The Beanie costs $12. Together they cost $22.",
        ),
        (
            "home",
            "add 2 caps / add the beanie / how much would it be without the caps?",
            "Without the Cap, your total would be $12.",
        ),
        (
            "home",
            "how much would the cap and 2 beanies be together?",
            "The Cap costs $10. The Beanie costs $12. Together they cost $34.",
        ),
        ("home", "how much are the pillows normally?", "The Sofa Pillows are reduced from $25 to $20."),
        ("home", "I want 3 apples / did I order any apples?", "Your order has three"),
        ("home", "how much is the juice? / I drink about 8 of those a day lol", "All right."),
    ],
)
def test_the_reply_opens_so(talk, catalog, messages, text):
    assert talk(catalog, messages).text.startswith(text)


@pytest.mark.parametrize(
    ("catalog", "messages", "offered"),
    [
        ("hoodies", "blue hoodies / he wears a medium", ["birch-blue-m"]),
        ("home", "lether chair", ["chair"]),
        ("home", "any tables? / anything in red? / yes", ["couch", "tee", "shirt"]),
        ("home", "chairs and tables", ["armchair", "chair", "round", "side"]),
        ("laptops", "a laptop under 500 / forget that, I want linux", ["long"]),
        ("clothes", "a shirt for him", ["blue", "red"]),
        ("clothes", "add the blouse / add a shirt for him too", ["blue", "red"]),
        ("home", "tables under 50 / how much is the Round Table? / too pricey", ["side"]),
        ("laptops", "a laptop that doesn't run windows", ["long"]),
        ("home", "how do I return something", []),
        ("home", "any tables? / is that a reduced price?", []),
        ("home", "any tables? / hide anything over 50", ["side"]),
        ("home", "I need a table, cheapest you have", ["side"]),
        ("home", "any tables? / any on sale?", []),
        ("home", "tables / needs to be at least 40 dollars", ["round", "side"]),
        ("home", "show me cushions for a sofa", ["pillows"]),
        ("home", "what about something to sit on", ["couch", "armchair", "chair"]),
        ("home", "I want to return a table I got for xmas", []),
        ("laptops", "anything that runs linux?", ["long"]),
        ("laptops", "a laptop running linux", ["long"]),
    ],
)
def test_what_is_offered(talk, catalog, messages, offered):
    assert talk(catalog, messages).offered == offered


def test_woocommerce_says_what_is_a_download(tmp_path):
    export = tmp_path / "products.csv"
    export.write_text(
        'ID,Type,Name,In stock?,Regular price\n1,"simple, downloadable, virtual",Album,1,15\n2,simple,Cap,1,18\n',
        encoding="utf-8",
    )
    assistant = Assistant(Conversation(export))
    assert assistant.reply("is the album a download?").text.endswith(" is downloadable.")
    assert assistant.reply("is the cap downloadable?").text.endswith(" is not downloadable.")


def test_a_description_bears_out_a_detail_and_its_silence_is_told_of():
    stools = {
        "listed": {"type": "stool", "features": "foldable", "description": "Light."},
        "told": {"type": "stool", "description": "Foldable, with a backrest."},
        "silent": {"type": "stool", "description": "Sturdy."},
        "other": {"type": "stool", "features": "backrest", "description": "Tall."},
        "chair": {"type": "chair", "description": "Foldable and cheap."},
    }
    assert Assistant(Conversation(stools)).reply("a foldable chair").offered == ["chair"]
    reply = Assistant(Conversation(stools)).reply("a stool that is not foldable")
    assert reply.offered == ["silent", "other"]
    assert reply.text.startswith('I have left out all that mention "foldable".')


def test_a_limit_taken_from_a_withheld_value_is_not_spelled_out():
    lamps = {
        color: {"type": "lamp", "color": color, "weight": weight}
        for color, weight in {"red": 7.77, "blue": 3.33, "pink": 9.99}.items()
    }
    attributes = {"type": {"role": "head"}, "color": {}, "weight": {"role": "measure", "say": "never"}}
    assistant = Assistant(Conversation(Catalog(lamps, Domain(name="lamps", attributes=attributes))))
    messages = ["lamps", "the red one", "anything lighter?", "in pink?"]
    replies = " ".join(assistant.reply(message).text for message in messages)
    assert "7.77" not in replies
    assert '"a limit on weight"' in replies
