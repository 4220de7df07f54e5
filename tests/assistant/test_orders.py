import pytest

from nlg_refexp import Conversation
from nlg_refexp.assistant import Assistant

BOTH = {"navy-jacket": 1, "wool-jacket": 1}
CANDLES = "I want 3 vanilla candles"


@pytest.mark.parametrize(
    ("catalog", "messages", "agreed"),
    [
        ("shop", "any sofas? / I don't want to buy the yellow one", {}),
        ("shop", "any sofas? / can I take a look at the cream one?", {}),
        ("shop", "any sofas? / ok", {}),
        ("shop", "any sofas? / the second one", {}),
        ("shop", "any sofas? / the second one / yes", {"cream-sofa": 1}),
        ("shop", "how much is the Cream Sofa? / ok", {}),
        ("shop", "a necklace under $30 / yes please", {"bead-necklace": 1}),
        ("shop", "a necklace under $30 / two please", {"bead-necklace": 2}),
        ("shop", "a necklace under $30 / no thanks", {}),
        ("shop", "a necklace under $30 / do you deliver? / yes", {}),
        ("shop", CANDLES, {"vanilla-candle": 3}),
        ("shop", f"{CANDLES} / who makes them? / cancel my order", {}),
        ("shop", f"{CANDLES} / any sofas? / take the candle out", {}),
        ("shop", f"{CANDLES} / don't cancel my order", {"vanilla-candle": 3}),
        ("shop", "any jackets? / nothing over 80 please", {}),
        ("home", "any hats? / the beanie then, 3 please", {"beanie": 3}),
        ("home", "I want two beanies / actually just one hat", {"beanie": 1}),
        ("shop", "a necklace under $30 / anything cheaper? / give me four", {}),
        ("shop", f"{CANDLES} / can I return it if she doesn't like it?", {"vanilla-candle": 3}),
        ("shop", f"{CANDLES} / oops I meant one", {"vanilla-candle": 1}),
        ("shop", "any candles? / I wish I could buy that", {}),
        ("shop", "any candles? / how much for 3? / yes go ahead", {"vanilla-candle": 3}),
        ("shop", "any candles? / how much for 3? / ok", {}),
        ("hoodies", "I want 2 red hoodies in size S / change the size to M", {"alder-red-m": 2}),
        ("hoodies", "I want 2 red hoodies in size S / M / yes", {"alder-red-m": 2}),
        ("hoodies", "a red hoodie in size S / add another in black", {"alder-black-s": 1}),
        (
            "hoodies",
            "Birch hoodies in size S / a black pair and two blue pairs please",
            {"birch-black-s": 1, "birch-blue-s": 2},
        ),
        ("shop", "any necklaces? / I'll take the necklace / compare them", {}),
        ("shop", "any necklaces? / I'll take the necklace / nothing over 30", {}),
        ("shop", f"{CANDLES} / forget that, show me sofas", {"vanilla-candle": 3}),
        ("shop", "any candles? / a 2 in 1 from Asus", {}),
        ("shop", "any necklaces? / I'll take the necklace / tell me about the gold one", {}),
        ("shop", f"{CANDLES} / one less cucumber", {"vanilla-candle": 3}),
        ("shop", "any candles? / I'd like to order one", {"vanilla-candle": 1}),
        ("shop", "any candles? / my sister wants one too so give me 2", {"vanilla-candle": 2}),
        ("home", "I want two oat bars, a beanie and dog food", {"bar": 2, "beanie": 1, "dog": 1}),
        ("home", "I'll take the Brown Chair / swap it for the metal winter one", {"chair": 1}),
        ("shop", "I want two candles / double that", {"vanilla-candle": 4}),
        ("home", "any dog food? / two bags please", {"dog": 2}),
        ("home", "is the beanie warm? / how much would 3 beanies cost? / yes go ahead with three", {"beanie": 3}),
        (
            "hoodies",
            "3 red Alder hoodies in size M / and 2 black ones / take one red off",
            {"alder-red-m": 2, "alder-black-m": 2},
        ),
        ("home", "I'd like two side tables and a beanie / one less table", {"side": 1, "beanie": 1}),
        ("shop", "any candles? / how much for 3? / ok add them", {"vanilla-candle": 3}),
        ("hoodies", "2 x Birch blue M", {"birch-blue-m": 2}),
        ("shop", f"{CANDLES} / how do I cancel my order?", {"vanilla-candle": 3}),
        ("shop", f"{CANDLES} / remove the sofa", {"vanilla-candle": 3}),
        ("shop", f"{CANDLES} / make it two", {"vanilla-candle": 2}),
        ("shop", f"{CANDLES} / change the candles to 4", {"vanilla-candle": 4}),
        ("shop", f"{CANDLES} / actually just one", {"vanilla-candle": 1}),
        ("shop", f"{CANDLES} / one more please", {"vanilla-candle": 4}),
        ("shop", f"{CANDLES} / two more", {"vanilla-candle": 3}),
        ("shop", f"{CANDLES} / remove one", {"vanilla-candle": 2}),
        ("shop", f"{CANDLES} / I changed my mind", {"vanilla-candle": 3}),
        ("shop", f"{CANDLES} / I changed my mind / yes", {}),
        ("shop", "any candles? / I'll take ten", {}),
        ("shop", "any candles? / I'll take ten / three", {"vanilla-candle": 3}),
        ("shop", "any sofas? / I'll take the sofa", {}),
        ("shop", "any sofas? / I'll take the sofa / the cream one", {"cream-sofa": 1}),
        ("shop", "any sofas? / I'll take the sofa / how much is the cream one?", {}),
        ("shop", "I want two jackets / the second", {"wool-jacket": 2}),
        ("shop", "any sofas? / I'll take the first / actually the yellow one instead", {"yellow-sofa": 1}),
        ("shop", "any sofas? / I'll take the first / swap it for the cream one", {"cream-sofa": 1}),
        ("shop", "I'll take the Navy Jacket / and I'll take the Wool Jacket / remove the jacket", BOTH),
        (
            "shop",
            "I'll take the Navy Jacket and the Wool Jacket / remove the jacket / the navy one",
            {"wool-jacket": 1},
        ),
        ("shop", "I'll take the Navy Jacket and the Wool Jacket / remove the navy jacket", {"wool-jacket": 1}),
        ("shop", "any sofas? / I'd like to order / the cream one", {"cream-sofa": 1}),
        ("shop", "any sofas? / I might take the first", {}),
        ("hoodies", "I want 2 red hoodies in size S / make it a size M", {"alder-red-m": 2}),
        ("hoodies", "I want 2 red hoodies in size S / change the red one to pink", {"alder-red-s": 2}),
        ("hoodies", "I want 2 red hoodies in size S / change it to pink", {"alder-red-s": 2}),
        ("hoodies", "I'll take the Birch Hoodie / blue / M", {"birch-blue-m": 1}),
        ("hoodies", "I'll take the green Alder Hoodie in size S", {}),
        ("shop", f"{CANDLES} / cancel that", {}),
        ("shop", f"{CANDLES} / make it 4 / no wait, undo that", {"vanilla-candle": 3}),
        ("shop", "any sofas? / the second one please", {"cream-sofa": 1}),
        ("shop", "any sofas? / I'll take the first / sorry, I meant the second one", {"cream-sofa": 1}),
        ("shop", "any jackets? / 2 of the first and 1 of the second", {"navy-jacket": 2, "wool-jacket": 1}),
        ("shop", "any jackets? / can I buy the first one online?", {}),
        ("shop", "any candles? / don't add it yet", {}),
        ("home", "I'll take the cap and the Tote Bag / drop the bag", {"cap": 1}),
        ("shop", f"{CANDLES} / make the candles 2", {"vanilla-candle": 2}),
        ("shop", f"{CANDLES} / reduce that by 2", {"vanilla-candle": 1}),
        ("shop", f"{CANDLES} / another one of those", {"vanilla-candle": 4}),
        ("shop", f"{CANDLES} / and the Cream Sofa as well", {"vanilla-candle": 3, "cream-sofa": 1}),
        ("shop", f"{CANDLES} / and the Cream Sofa?", {"vanilla-candle": 3}),
        ("shop", f"{CANDLES} / I'll take the Cream Sofa / remove everything except the sofa", {"cream-sofa": 1}),
        ("shop", "any candles? / put 2 in my cart", {"vanilla-candle": 2}),
        ("shop", "any candles? / how much would three cost?", {}),
        ("shop", "any candles? / I bought two candles last week and they were broken", {}),
        ("shop", "any jackets? / which is the cheapest? / I'll take two of those", {"rain-jacket": 2}),
        ("shop", "any jackets? / add it to my basket", {}),
        ("home", "any couches? / any cushions? / I'll take the couch and 2 pillows", {"couch": 1, "pillows": 2}),
        ("home", "I'll take 2 bags of dog food and a bottle of juice", {"dog": 2, "juice": 1}),
        ("home", "add both the cap and the beanie", {"cap": 1, "beanie": 1}),
        ("home", "any pets? / two of each, please", {"dog": 2, "cat": 2}),
        ("home", "5 oat bars please", {"bar": 5}),
        ("home", "I'll take the cap / what's my total? / and some dog food", {"cap": 1, "dog": 1}),
        ("home", "I'll take two caps / just the one then", {"cap": 1}),
        ("home", "a metal table / add to basket", {"side": 1}),
        ("hoodies", "I'd like to order a Birch Hoodie / blue", {}),
        ("hoodies", "I want 2 red hoodies in size S / swap the red for black", {"alder-black-s": 2}),
        ("shop", "any jackets? / is it worth buying the Navy Jacket", {}),
        ("shop", "any candles? / I was going to order two but never mind", {}),
        ("shop", "add 0 candles", {}),
        ("shop", f"{CANDLES} / I'll take the Cream Sofa / take everything out apart from the sofa", {"cream-sofa": 1}),
        ("home", "2 apples, 3 oat bars and a beanie", {"apple": 2, "bar": 3, "beanie": 1}),
        ("home", "I want 2 caps and 3 oat bars / actually no caps", {"bar": 3}),
        ("hoodies", "3 red Alder hoodies in size M and 2 in size S", {"alder-red-m": 3, "alder-red-s": 2}),
        ("home", "I want six apples", {"apple": 6}),
        ("home", "any tables? / I'll take the metal one", {"side": 1}),
        ("hoodies", "I want 2 red hoodies in size S / change it to black", {"alder-black-s": 2}),
        ("hoodies", "I want 2 red hoodies in size S / change the Alder to black", {"alder-black-s": 2}),
        ("hoodies", "I want 2 red hoodies in size S / do you have it in M? / swap it for the M", {"alder-red-m": 2}),
        ("hoodies", "a red hoodie in size M / I'll take the blue one", {"birch-blue-m": 1}),
        ("hoodies", "any hoodies? / M in blue then, I'll buy it", {"birch-blue-m": 1}),
        ("furniture", "any chairs? / I'll take the green ones", {"green-chairs": 4}),
        ("furniture", "any chairs? / I'll take two of the green ones", {"green-chairs": 2}),
        ("furniture", "I'll take the lamp and the rug / remove the lamp", {"yellow-rug": 1}),
    ],
)
def test_what_is_agreed(talk, catalog, messages, agreed):
    assert talk(catalog, messages).agreed == agreed


def test_too_many(talk):
    assert talk("shop", "any candles? / I'll take ten").text == "Sorry, I have only four. How many would you like?"


@pytest.mark.parametrize("message", ["what's in my basket?", "what's my total?", "what have I ordered so far"])
def test_the_order_is_listed_with_its_total(talk, message):
    reply = talk("shop", f"{CANDLES} / I'll take the Cream Sofa / {message}")
    assert reply.text == (
        "Your order has three of the Vanilla Candle for $15.99 each and the Cream Sofa for $310. Your total is $357.97."
    )


@pytest.mark.parametrize(("price", "total"), [("€7", "Your total is $5 and €7."), (None, "a price is missing.")])
def test_a_total_never_mixes_currencies_or_skips_a_price(price, total):
    assistant = Assistant(Conversation({"a": {"type": "rug", "price": "$5"}, "b": {"type": "lamp", "price": price}}))
    assistant.reply("I'll take the rug and the lamp")
    assert assistant.reply("what's my total?").text.endswith(total)


def test_the_application_may_change_the_order(talk):
    assistant = Assistant(Conversation(talk.catalogs["furniture"]))
    assistant.chat.agree({"green-chairs": 3})
    assert assistant.reply("what's my total?").text.endswith("$150.")


def test_what_is_ordered_unseen_beside_a_choice_is_not_dropped(talk):
    reply = talk("furniture", "do you have a rug? / I'll take the rug and a lamp")
    assert reply.agreed == {"yellow-rug": 1, "blue-lamp": 1}


@pytest.mark.parametrize(
    ("catalog", "messages", "agreed"),
    [
        ("shop", "vanilla candle / who makes it? / 3 boxes please", {"vanilla-candle": 3}),
        ("clothes", "silk blouse / 3 bags please", {}),
        ("clothes", "silk blouse / 3 bags please / yes", {"bag": 3}),
        ("clothes", "silk blouse / I'll take it / make it 3 bags / yes", {"bag": 3}),
        ("clothes", "shirts / don't add the red shirt, just the blue shirt", {"blue": 1}),
        ("clothes", "shirts / don't add the red shirt yet, just the price of the blue shirt", {}),
        ("clothes", "shirts / only the ones for men / I want the second one / no, I meant the other one", {"blue": 1}),
        ("clothes", "jackets / I'll take the winter one", {"winter": 1}),
        ("clothes", "jackets / I'm not ready to order yet", {}),
        ("clothes", "silk blouse / no leave it", {}),
        ("home", "add 2 caps / make the caps 4 and tell me the total", {"cap": 4}),
        ("home", "add 2 caps / swap the caps for a beanie", {"beanie": 1}),
        ("home", "a cap / the plain one please / make that five", {}),
        ("hoodies", "what colors does the Birch come in? / two black mediums please", {"birch-black-m": 2}),
        ("clothes", "add the tops", {"top": 1}),
        ("home", "add the apple juice / add a cap / make the apples 4", {"juice": 4, "cap": 1}),
        ("hoodies", "hoodies under $60 / add a blue Birch in M", {"birch-blue-m": 1}),
        ("clothes", "silk blouse / any jeans? / I'll have it", {}),
        ("clothes", "silk blouse / when does it ship? / great, I'll have 2", {"blouse": 2}),
        ("clothes", "silk blouse / I'll take it / can I have two", {"blouse": 2}),
        ("clothes", "silk blouse / yes / any shirts? / the red one too please", {"blouse": 1, "red": 1}),
        ("clothes", "shirts / a blouse / add the second one", {}),
        ("home", "any food? / I'd like 50 of the dog one", {"dog": 50}),
        ("home", "add a cap / add a beanie / make the caps 30", {"cap": 30, "beanie": 1}),
    ],
)
def test_an_order_is_of_the_thing_and_the_number_named(talk, catalog, messages, agreed):
    reply = talk(catalog, messages)
    assert (reply.agreed, reply.is_handled) == (agreed, True)


def test_a_count_of_pieces_is_not_shared_out_among_items(talk):
    assert "suit" not in talk("clothes", "white shirt / 5 of the white and 2 of the blue").agreed


def test_how_much_now_asks_for_the_total(talk):
    assert talk("home", "add a cap / add a beanie / remove the beanie / how much now").text.endswith("total is $10.")
    assert talk("home", "add a cap / a beanie? / how much do I have to pay").text.endswith("total is $10.")


def test_a_price_for_several_is_said_to_be_of_each(talk):
    assert talk("home", "a cap / I need two of them by Friday week").text.endswith("for $10 each?")


@pytest.mark.parametrize(("answer", "kept"), [("the small", "alder-black-m"), ("not the red one", "alder-red-s")])
def test_the_answer_to_which_to_remove_is_what_goes(talk, answer, kept):
    order = "add a black Alder in M / add a red Alder in S / what's in my basket?"
    assert talk("hoodies", f"{order} / remove the Alder / {answer}").agreed == {kept: 1}
