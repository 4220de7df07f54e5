"""Messages that are easily taken for others: the order or the answer must be the one that was meant."""

import pytest

from nlg_refexp import Conversation
from nlg_refexp.assistant import Assistant
from nlg_refexp.assistant.memory import memory_from

ALDER = "add a black Alder in S"


@pytest.mark.parametrize(
    ("catalog", "messages", "agreed"),
    [
        ("hoodies", f"{ALDER} / actually I'll take the medium", {"alder-black-s": 1}),
        ("hoodies", f"{ALDER} / actually I'll take the medium / yes", {"alder-black-m": 1}),
        ("hoodies", f"{ALDER} / can I change the size? / M / yes", {"alder-black-m": 1}),
        ("hoodies", f"{ALDER} / wrong size, I need M", {"alder-black-m": 1}),
        ("hoodies", f"{ALDER} / swap for the Birch in blue / M / yes", {"birch-blue-m": 1}),
        ("hoodies", f"{ALDER} / and a red one too", {"alder-black-s": 1, "alder-red-s": 1}),
        ("hoodies", "two black Alders, one small and one medium", {"alder-black-s": 1, "alder-black-m": 1}),
        ("hoodies", "add 1 small and 2 medium Birch hoodies in blue", {"birch-blue-s": 1, "birch-blue-m": 2}),
        ("hoodies", "I'd like to order the Birch / 2 medium / blue", {"birch-blue-m": 2}),
        ("hoodies", "add 3 red Alders in S / make it 2 red and 1 black", {"alder-red-s": 3}),
        ("hoodies", "Alder / Birch / I'll take the other one in black, small", {"alder-black-s": 1}),
        ("home", "add the cap / I'd rather have the beanie / yes", {"beanie": 1}),
        ("home", "add the cap and the couch / that's too expensive", {"cap": 1, "couch": 1}),
        ("home", "add 2 caps / add a cap", {"cap": 3}),
        ("home", "add 4 caps / remove a cap", {"cap": 3}),
        ("home", "add 4 caps / replace one cap with a beanie", {"cap": 3, "beanie": 1}),
        ("home", "add 3 caps / swap the caps for 2 beanies and a couch", {"cap": 3}),
        ("home", "add the cap and the beanie / remove the cap, keep the beanie", {"beanie": 1}),
        ("home", "add the cap / how much is the beanie? / I'll take that instead / yes", {"beanie": 1}),
        ("home", "add the cap / no, the beanie / yes", {"beanie": 1}),
        ("home", "add 2 caps / add the couch / beanies instead of caps", {"couch": 1, "beanie": 2}),
        ("home", "add the cap / cancel the order and get me 2 beanies", {"beanie": 2}),
        ("home", "add 3 caps / add 2 beanies / I don't want 3 caps, I want 1", {"cap": 1, "beanie": 2}),
        ("home", "add the couch / add the cap and the beanie, 2 of each", {"couch": 1, "cap": 2, "beanie": 2}),
        ("home", "add 3 caps and a beanie / remove the caps / undo", {"beanie": 1, "cap": 3}),
        ("home", "add the cap and the beanie / remove the cap / the beanie as well / yes", {}),
        ("home", "add the red tee and the red shirt / remove the red one", {"tee": 1, "shirt": 1}),
        ("home", "add 3 caps / any beanies? / the beanie, and remove the caps", {"beanie": 1}),
        ("home", "add 2 caps and a beanie / keep just one cap", {"cap": 1, "beanie": 1}),
        ("home", "caps / we need 12 for a team, what would that come to", {}),
        ("home", "add 2 caps / 20 is fine", {"cap": 2}),
        ("home", "add the cap / oh no the cap is 10?", {"cap": 1}),
        ("home", "add the cap / my wife wants one too / yes", {"cap": 2}),
        ("home", "a red tee / my friend has a red shirt / I'll take it", {"tee": 1}),
        ("home", "add the cap / how much with a beanie? / no leave it / change the quantity to 3", {"cap": 3}),
        ("home", "add 4 caps / halve that", {"cap": 2}),
        ("home", "caps / yep I'll take one, and 2 beanies", {"cap": 1, "beanie": 2}),
        ("home", "add the cap / my sister wants one too so make it 2", {"cap": 2}),
        ("home", "add 3 caps / remove all but one cap", {"cap": 1}),
        ("home", "I'll take a table and the cap / the second one", {"cap": 1, "side": 1}),
        ("hoodies", f"{ALDER} / can I swap it for a medium later?", {"alder-black-s": 1}),
        ("home", "add 2 caps / change to 1 cap and 2 beanies", {"cap": 2}),
        ("home", "add the cap and the beanie / remove the cap but not the beanie", {"beanie": 1}),
        ("home", "add the cap, beanie and couch / keep the cap and couch only", {"cap": 1, "couch": 1}),
        ("home", "add the cap / can I remove it later?", {"cap": 1}),
        ("home", "add 2 caps / remove it / add it back / yes", {"cap": 2}),
        ("home", "I want a couple of caps", {"cap": 2}),
        ("home", "add caps and beanies, 3 each", {"cap": 3, "beanie": 3}),
        ("home", "cap / beanie / couch / I'll take all three", {}),
        ("home", "pillows / how much is the cap? / ok I'll take them", {}),
        ("home", "pillows / would they go with the couch? / I'll take them", {"pillows": 1}),
        ("home", "a cap and a beanie please", {"cap": 1, "beanie": 1}),
        ("home", "the couch / do you do assembly / ok I'll order it", {}),
        ("home", "the couch / do you do assembly / ok I'll order it / yes", {"couch": 1}),
        ("home", "add 3 caps / knock two caps off", {"cap": 1}),
        ("home", "add a cap / my wife needs one too, so make it 2", {"cap": 2}),
        ("hoodies", f"{ALDER} / oh wait he's a medium, can you change the size? / yes", {"alder-black-m": 1}),
        ("home", "tables / keep it to 55 dollars tops", {}),
        ("home", "add 12 caps / drop the caps to 10", {"cap": 10}),
        ("home", "do you have a cap? / yeah go on", {"cap": 1}),
        ("home", "how much is the cap? / wrap it up, I'm buying it", {"cap": 1}),
        ("home", "add the couch / actually scrap that, too pricey", {}),
        ("home", "add a cap / one more for my sister", {"cap": 2}),
        ("home", "I need 0 caps actually", {}),
        ("home", "give me all the caps you have", {}),
        ("home", "add a cap and a beanie / forget the whole thing, cancel it", {}),
        ("home", "add a cap / could you make that 2, my aunt wants one as well", {"cap": 2}),
        ("home", "tables / under $5 / order the first one", {}),
        ("hoodies", f"{ALDER} / oops I need M not S", {"alder-black-m": 1}),
        ("home", "tables / how much for two of the side table? / go on then, add both / yes", {"side": 2}),
        ("home", "add a cap and a beanie / I didn't mean to order the beanie", {"cap": 1}),
        ("home", "add 8 caps / on second thought just 2", {"cap": 2}),
        ("hoodies", f"{ALDER} / add a red Alder in M / get rid of all the Alders", {}),
        ("home", "I need to think about the couch / ok add it", {"couch": 1}),
        ("home", "anything under $0.10 / order me one and any cheaper?", {}),
    ],
)
def test_what_is_ordered(talk, catalog, messages, agreed):
    assert talk(catalog, messages).agreed == agreed


@pytest.mark.parametrize(
    ("catalog", "messages", "opening"),
    [
        ("hoodies", "a black Alder in M / does it run small?", "Sorry, I don't have that information."),
        ("hoodies", "a red Alder in M / does the Birch come in the same color?", "No."),
        ("hoodies", "a black Alder in S / does it cost more in M?", "The Alder Hoodie costs $50."),
        ("hoodies", "is the Alder wool? / and the Birch?", "Yes."),
        ("hoodies", "add 6 black Alders in S / add 6 more", "Sorry, I have only nine, counting those in your order."),
        ("home", "the couch / how much is assembly?", "Sorry, I don't have that information."),
        ("home", "add 3 caps / how much are the caps in total?", "For three of the Cap, you would pay $30."),
        ("home", "add the cap / is my total under 20?", "Your order has"),
        ("home", "how much for the cap and beanie?", "The Cap costs $10. The Beanie costs $12. Together"),
        ("home", "what's not on sale?", "Sorry, I don't have that information."),
        ("home", "add 3 caps / 3 caps is too many", "Your order is as it was."),
        ("home", "a table lamp", "Sorry"),
        ("home", "is the oat bar leather free?", "Sorry, I don't have that information."),
        ("home", "socks?", 'Sorry, I can\'t find anything for "socks".'),
        (
            "home",
            "add the cap / how much would it be without the couch?",
            "I can't find that in your order. Your order",
        ),
        ("home", "add 2 caps and a beanie / so that's 32?", "Your order has"),
        ("home", "a couch for snoozing / how much is it?", "It costs $300"),
        (
            "home",
            "the dog food / my neighbour bought cat food last week / how much is that one?",
            "Sorry, I can't find",
        ),
        ("laptops", "a laptop with Windows 7", 'Sorry, I can\'t find anything for "7".'),
        ("home", "the couch / would it fit in a 70 cm gap?", "Sorry, I don't have that information."),
        ("home", "the couch / what are the legs made of?", "Sorry, I don't have that information."),
        ("home", "the couch - does it have washable covers?", "The description of the Striped Couch"),
        ("home", "I want to know if the couch has washable covers", "The description of the Striped Couch"),
        ("home", "tables / does the cheapest one have a waterproof top?", "The description of the Side Table"),
        (
            "hoodies",
            "a red Alder in S / how much for three of those in black M",
            "For three of the black Alder Hoodie in size M",
        ),
        ("home", "add the couch / can you assemble it for me", "Sorry, I can"),
        ("home", "would a cap and a beanie come to less than 20?", "The Cap costs $10. The Beanie costs $12. Together"),
        ("hoodies", "a black Alder in M / is it fleece lined?", "Sorry, I don't have that information."),
        ("home", "how much is the couch? / seat?", "The description of the Striped Couch"),
        ("laptops", "laptops / only Linux ones / whats the cheapest", "The one with an Nvidia GeForce GTX 1060 Ti"),
        ("home", "how much is the cap? / he already has two of those", "All right."),
        ("home", "how much is the beanie? / is that more than the cap?", "Yes."),
        ("home", "tables / what's the most expensive thing in the whole shop", "I have the Striped Couch"),
        ("clothes", "the Denim Top / any jackets that ship within 2 days?", "Sorry"),
        ("home", "add the couch / would it be over 305 if I added a cap?", "If you add one of the Cap"),
        ("clothes", "which top has the biggest discount?", "The Denim Top"),
    ],
)
def test_the_reply_opens_so(talk, catalog, messages, opening):
    assert talk(catalog, messages).text.startswith(opening)


@pytest.mark.parametrize(
    ("catalog", "messages", "offered"),
    [
        ("home", "tables / are any on sale?", []),
        ("home", "tables under $50 / show me something better", []),
        ("home", "shoes under $50", []),
        ("home", "any rugs? / under $50", []),
        ("home", "the cheapest table / and the next cheapest?", ["round"]),
        ("home", "add the Round Table / add the cap / do you have a cheaper table?", ["side"]),
        ("home", "tables and chairs / under $60", ["side", "chair"]),
        ("hoodies", "an Alder, black, in S / what about the Birch?", ["birch-black-s"]),
        ("hoodies", "hoodies / not the Alder", ["birch-black-s", "birch-black-m", "birch-blue-s"]),
        ("laptops", "a laptop bag", []),
        ("home", "the couch / I wouldn't pay 300 for that", []),
        ("home", "the red tee / I also need a table, not a metal one", ["round"]),
        ("clothes", "a suit for men / I'll take it / he needs a shirt too", ["blue", "red"]),
        ("home", "do you have dog leads?", []),
        ("home", "tables / is delivery free over 50", []),
        ("home", "I already have a couch", []),
        ("clothes", "shirts / it's for my wife", ["white"]),
        ("clothes", "something for my husband / a shirt", ["blue", "red"]),
        ("home", "a table, $50", ["side"]),
        ("home", "the couch / too pricey. what about a table", ["round", "side"]),
        ("home", "how much is the round table? / any table that costs less?", ["side"]),
        ("home", "anything with washable covers?", ["couch"]),
        ("home", "something red to wear", ["tee", "shirt"]),
        ("laptops", "laptops / does the first one run Linux? / show me ones that do", ["long"]),
        ("home", "tables / got any on sale", []),
        ("clothes", "shirts / any for men?", ["blue", "red"]),
        ("home", "tables / why would I pay that much for a chair lol", []),
        ("home", "add the cap / I'd take the couch too if it weren't so expensive", []),
        ("home", "any bananas? / what's the cheapest table", ["side"]),
    ],
)
def test_what_is_offered(talk, catalog, messages, offered):
    assert talk(catalog, messages).offered == offered


def test_the_one_of_a_phrase_starts_no_second_thing():
    mugs = {
        f"{color}-{lid}": {"type": "mug", "color": color, "lid": lid}
        for color, lid in [("green", True), ("blue", True), ("green", False)]
    }
    shop = Assistant(Conversation(mugs))
    for message in ("mugs", "a blue one"):
        shop.reply(message)
    assert set(shop.reply("I'll take the green one with lid").agreed) <= {"green-True"}


@pytest.mark.parametrize("message", ["sorry I meant the 7520", "make it 7520"])
def test_a_model_number_is_not_taken_for_a_count(message):
    laptops = {model: {"name": f"Precision {model}", "type": "laptop", "price": 900} for model in ("7520", "7720")}
    shop = Assistant(Conversation(laptops))
    shop.reply("I'll take the Precision 7720")
    assert sum(shop.reply(message).agreed.values()) == 1


def test_two_makers_are_compared_by_their_items():
    scents = {
        brand: {"type": "perfume", "brand": brand, "price": price} for brand, price in [("Ames", 80), ("Bell", 95)]
    }
    reply = Assistant(Conversation(scents)).reply("compare the Ames and the Bell")
    assert "price 80" in reply.text
    assert "price 95" in reply.text


def test_parts_may_be_counted_in_words():
    tables = {f"for{count}": {"type": "table", "set includes": f"{count} chairs"} for count in (2, 6)}
    assert Assistant(Conversation(tables)).reply("a table with six chairs").offered == ["for6"]


def test_a_number_of_parts_that_no_column_gives_is_not_passed_over():
    tables = {color: {"type": "table", "color": color} for color in ("red", "blue")}
    reply = Assistant(Conversation(tables)).reply("a table with 6 chairs")
    assert not reply.offered


def test_a_word_between_two_bounds_goes_with_the_one_that_it_can_measure():
    lamps = {
        item: {"type": "lamp", "price": price, "rating": rating}
        for item, price, rating in [("good", 400, 4.5), ("poor", 300, 2.5), ("dear", 1900, 4.8)]
    }
    assert Assistant(Conversation(lamps)).reply("lamps under 1000 rated at least 4").offered == ["good"]


def test_more_is_more_of_what_was_just_asked_about():
    laptops = {
        f"{ram}-{price}": {"type": "laptop", "ram": f"{ram}GB", "price": price}
        for ram, price in [(8, 500), (8, 600), (16, 900)]
    }
    shop = Assistant(Conversation(laptops))
    for message in ("the cheapest laptop", "how much RAM?"):
        shop.reply(message)
    assert shop.reply("is there one with more?").offered == ["16-900"]


def test_the_rest_of_a_list_that_was_short_is_not_forgotten(talk):
    reply = talk("hoodies", "add 20 black Alders in S and 2 blue Birches in M / add 5 black Alders in S")
    assert reply.agreed == {"alder-black-s": 5}
    assert reply.text.endswith("is not in your order.")


def test_a_denial_that_only_a_withheld_column_could_settle_is_not_passed_over():
    teas = {
        level: {"name": f"{name} Tea", "type": "tea", "caffeine": level}
        for name, level in [("Assam", "High"), ("Mint", "Low")]
    }
    assert not Assistant(Conversation(teas)).reply("I want a tea without caffeine").offered


def test_a_family_gets_room_for_all():
    tents = {f"for{count}": {"type": "tent", "sleeps": count} for count in (2, 4, 6)}
    assert Assistant(Conversation(tents)).reply("we're a family of five and need a tent").offered == ["for6"]


@pytest.mark.parametrize(
    ("message", "agreed"),
    [
        ("add MUG-204-RED x3", {"MUG-204-RED": 3}),
        ("add cc-teapot", {"17": 1}),
        ("add cc-teapot x2 and MUG-204-RED", {"17": 2, "MUG-204-RED": 1}),
    ],
)
def test_an_item_is_ordered_by_its_id_or_its_sku(message, agreed):
    items = {"MUG-204-RED": {"name": "Mug", "sku": "cc-mug"}, "17": {"name": "Pot", "sku": "cc-teapot"}}
    assert Assistant(Conversation(items)).reply(message).agreed == agreed


def test_an_order_that_changed_is_not_said_to_be_as_it_was(talk):
    assert "as it was" not in talk("home", "do you have a cap? / oh go on then, add the cap").text


def test_nothing_is_cheaper_than_the_lowest_band():
    places = {
        band: {"type": "restaurant", "name": name, "pricerange": band}
        for band, name in [("cheap", "The Anchor"), ("expensive", "The Crown")]
    }
    shop = Assistant(Conversation(places))
    shop.reply("a cheap restaurant")
    assert [shop.reply(message).offered for message in ("anything cheaper?", "cheaper")] == [[], []]


def test_items_that_differ_are_not_said_to_be_the_same():
    lamps = {color: {"type": "lamp", "color": color} for color in ("red", "blue")}
    shop = Assistant(Conversation(lamps))
    shop.reply("lamps")
    assert not shop.reply("are they the same color?").text.startswith("Yes")


def test_a_word_is_looked_for_in_the_column_that_is_named():
    laptops = {
        "both": {"type": "laptop", "cpu": "Intel Core i5", "gpu": "Intel HD Graphics"},
        "mixed": {"type": "laptop", "cpu": "Intel Core i7", "gpu": "Nvidia GeForce MX150"},
        "other": {"type": "laptop", "cpu": "AMD Ryzen 5", "gpu": "Intel Arc A370"},
    }
    assert Assistant(Conversation(laptops)).reply("a laptop with an Intel processor").offered == ["both", "mixed"]


def test_a_thing_that_must_have_a_part_is_not_one_listed_as_having_none():
    laptops = {system: {"type": "laptop", "os": system} for system in ("Linux", "No OS")}
    assert Assistant(Conversation(laptops)).reply("a laptop with an operating system").offered == ["Linux"]


def test_a_change_that_was_asked_for_outlasts_a_restart(talk):
    chat = Conversation(talk.catalogs["hoodies"])
    first = Assistant(chat)
    for message in (ALDER, "wrong color"):
        first.reply(message)
    second = Assistant(chat, memory=memory_from(first.memory.as_data()))
    second.reply("red")
    assert second.reply("yes").agreed == {"alder-red-s": 1}
