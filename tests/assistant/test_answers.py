import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlg_refexp import Conversation, RefexpError
from nlg_refexp.assistant import Assistant, Sentences
from nlg_refexp.assistant.memory import memory_from
from nlg_refexp.schema.domain import Domain
from nlg_refexp.storage import documents

RED = "a red hoodie in size S"
UNKNOWN = "Sorry, I don't have that information."


@pytest.mark.parametrize(
    ("catalog", "messages", "text"),
    [
        ("shop", "any candles? / is it in stock?", "It is available."),
        ("shop", "any candles? / who makes it?", "Its vendor is Oakhouse."),
        ("shop", "any jackets? / which is the cheapest?", "The Rain Jacket costs $70."),
        ("shop", "any necklaces? / how much?", "The Gold Necklace costs $47.99. The Bead Necklace costs $19.99."),
        ("shop", "any necklaces? / compare them", "The Gold Necklace: price $47.99. The Bead Necklace: price $19.99."),
        ("shop", "any candles? / is it waterproof?", UNKNOWN),
        ("shop", "any jackets? / which of them is wool?", "That goes for the Wool Jacket."),
        ("hoodies", f"{RED} / what is it made of?", "Its material is wool."),
        ("hoodies", f"{RED} / is it wool?", "Yes. Its material is wool."),
        ("hoodies", f"{RED} / is it black?", "No. Its color is red."),
        ("hoodies", f"{RED} / is it red and waterproof?", "Its color is red. I have no information on the rest."),
        ("hoodies", f"{RED} / what colours does it come in?", "For color I have black and red."),
        ("hoodies", "how much is the Birch Hoodie?", "The Birch Hoodie costs $70."),
        (
            "hoodies",
            "what's the difference between the Alder and the Birch?",
            "The Alder Hoodie: price $50. The Birch Hoodie: price $70.",
        ),
        ("hoodies", f"{RED} / does it come in blue?", "No. For color I have black and red."),
        ("shop", "how much is the Cream Sofa? / and the Yellow Sofa?", "It costs $170."),
        ("shop", "any candles? / how much for three?", "For three of the Vanilla Candle, you would pay $47.97."),
        ("shop", "any candles? / how heavy is the pan?", 'Sorry, I can\'t find anything for "pan".'),
        ("home", "the cap / is it for men or women?", 'The Cap is listed as "men".'),
        ("shop", "any jackets? / which one costs more?", "The Wool Jacket costs $120."),
        ("shop", "a wool jacket / is it wool?", "Yes."),
        ("laptops", "a laptop with linux / how much storage has it got?", UNKNOWN),
        ("home", "any hats? / my sister bought the Tote Bag last week / how much is it?", "It costs $15."),
        ("home", "any tables? / is the side table metal or wood?", 'The Side Table is listed as "metal".'),
        ("home", "any couches? / is it waterproof?", UNKNOWN),
        ("home", "any couches? / is it fragile?", UNKNOWN),
        (
            "home",
            "any couches? / is it washable?",
            'The description of the Striped Couch says: "A deep seat & washable covers."',
        ),
        ("home", "any couches? / what colour is it?", 'The Striped Couch is listed as "red" and "white".'),
        (
            "home",
            "any tables? / which one is waterproof?",
            'The description of the Side Table says: "A waterproof top."',
        ),
        ("home", "what is the Side Table made of?", 'The Side Table is listed as "metal".'),
        ("home", "any pillows? / are they on sale?", "The Sofa Pillows are reduced from $25 to $20."),
        ("home", "is the Side Table on sale?", "The Side Table is not reduced."),
        ("home", "any couches? / does it come with a table?", UNKNOWN),
        ("furniture", "any sofas? / how much is the sofa?", "The red one costs $300. The blue one costs $400."),
    ],
)
def test_questions(talk, catalog, messages, text):
    reply = talk(catalog, messages)
    assert (reply.text, reply.agreed, reply.offered) == (text, {}, [])


@pytest.mark.parametrize("message", ["what does it cost you?", "tell me more about it", "how many are left?"])
def test_a_withheld_value_is_never_said(talk, message):
    text = talk("hoodies", f"{RED} / {message}").text
    assert "11" not in text and "9" not in text and "nine" not in text


@pytest.mark.parametrize("message", ["do you deliver?", "how much is shipping?", "what's the weather like?", "", "}{"])
def test_anything_else_is_declined_and_changes_nothing(talk, message):
    reply = talk("shop", f"I'll take the Cream Sofa / any jackets? / {message}")
    assert (reply.is_handled, reply.offered, reply.agreed) == (False, [], {"cream-sofa": 1})
    assert talk("shop", f"any jackets? / {message} / more").offered == ["denim-jacket", "quilted-jacket"]


def test_a_description_is_quoted_as_text_and_a_match_in_one_is_owned_up_to(talk):
    assert talk("home", "any couches? / tell me more").text.endswith('"A deep seat & washable covers. Not waterproof."')
    assert 'I am going by "waterproof" in the description.' in talk("home", "a waterproof table").text


def test_a_column_that_is_no_longer_published_is_neither_searched_nor_quoted(talk):
    home = talk.catalogs["home"]
    data = home.domain.as_data()
    del data["attributes"]["description"]["published"]
    shop = Assistant(Conversation(dict(home), domain=documents.validate(Domain, data)))
    assert shop.reply("a waterproof table").offered == []
    assert "waterproof" not in shop.reply("tell me more about the Side Table").text


def test_an_item_that_the_application_spoke_of_since_is_the_one_in_hand(talk):
    shop = Assistant(Conversation(talk.catalogs["shop"]))
    shop.reply("any candles?")
    shop.chat.observe({"speaker": "bot", "text": "Honestly the Cream Sofa is nicer."})
    assert shop.reply("ok I'll take it").agreed == {"cream-sofa": 1}


def test_a_flag_tells_what_is_on_sale():
    items = [{"name": name, "price": 5, "on_sale": flag} for name, flag in [("Mug", "yes"), ("Jug", "no")]]
    shop = Assistant(Conversation({each["name"]: each for each in items}))
    assert shop.reply("anything on sale?").offered == ["Mug"]
    assert shop.reply("is the Jug on sale?").text == "No. It is not on sale."


def test_it_asks_which_and_gives_up_in_the_end(talk):
    assert talk("furniture", "any sofas? / I'll take the sofa").asks
    reply = talk("furniture", "any sofas? / I'll take the sofa / the sofa / the sofa")
    assert (reply.gives_up, reply.asks, reply.agreed) == (True, False, {})


def test_sentences_are_settings(talk):
    sentences = Sentences(introduce="We stock {item}.", more="Only {count} to go!")
    assert talk("furniture", "any sofas?", sentences=sentences, offer_limit=1).text == (
        "We stock a red sofa for $300. Only one to go!"
    )
    with pytest.raises(RefexpError, match="only the placeholders"):
        documents.validate(Sentences, {"total": "That is {sum}."})


MESSAGES = [
    *("any hoodies?", "in red", "size M", "not black", "cheaper", "more", "the cheapest", "a green one", "laptops"),
    *("any chairs?", "a sofa under 100", "the same in blue", "yes", "no", "two", "one more", "the second", "them"),
    *("I'll take it", "I'll take both", "I'll take two of the green chairs", "remove it", "remove the first"),
    *("the blue one instead", "compare them", "how much?", "is it red?", "what sizes do you have?", "tell me more"),
    *("my order", "cancel everything", "I changed my mind", "do you have the Alder Hoodie?", "none of those"),
    *("any tables?", "the metal one", "is it waterproof?", "and the other one?", "is it on sale?", "too expensive"),
    *("one of each", "cancel that", "swap it for the blue one", "how much for 3?", "what is it made of?", "show me"),
]


@pytest.mark.parametrize("name", ["hoodies", "furniture", "home"])
def test_any_conversation_is_answered_and_its_memory_can_be_stored(talk, name):
    catalog = talk.catalogs[name]

    @settings(max_examples=60, derandomize=True, deadline=None, database=None)
    @given(st.lists(st.sampled_from(MESSAGES), min_size=4, max_size=12))
    def holds(messages):
        assistant = Assistant(Conversation(catalog))
        for message in messages:
            reply = assistant.reply(message)
            assert reply.text
            assert set(reply.offered) | set(reply.agreed) <= set(catalog.find([], available=True))
            assert memory_from(json.loads(json.dumps(assistant.memory.as_data()))) == assistant.memory

    holds()


def test_the_manual_lists_every_sentence():
    page = (Path(__file__).parents[2] / "docs" / "assistant.md").read_text(encoding="utf-8")
    for name, field in Sentences.model_fields.items():
        assert f"| `{name}` | {getattr(field.default, 'text', field.default)} |" in page


def test_items_with_the_same_values_are_compared_by_their_descriptions(talk):
    text = talk("clothes", "shirts / compare the blue and the red").text
    assert "Woven cotton" in text
    assert "Soft flannel" in text


def test_a_value_that_names_its_attribute_is_given_as_it_stands(talk):
    assert talk("clothes", "silk blouse / when does it ship?").text == "The Silk Blouse: Ships in 3 days."


@pytest.mark.parametrize(
    ("messages", "about"),
    [
        ("dog food / is the cat food cheaper?", {"dog", "cat"}),
        ("any food? / why is the dog one more expensive?", {"dog", "cat"}),
        ("a cap / compare the apples", {"apple", "juice"}),
    ],
)
def test_a_comparison_is_between_the_things_meant(talk, messages, about):
    assert set(talk("home", messages).about) == about


def test_what_is_included_is_no_search(talk):
    reply = talk("home", "a couch / are pillows included?")
    assert (reply.offered, reply.about) == ([], ["couch"])


def test_it_says_what_a_sale_saves(talk):
    assert "from $25 to $20" in talk("home", "how much do I save on the pillows?").text
