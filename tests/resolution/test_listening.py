"""What people really type. Unless a case has its own items, four sofas have just been offered."""

import json

import pytest

from nlg_refexp import Conversation

SOFAS = {
    color: {"type": "sofa", "color": color, "price": f"${price}"}
    for color, price in (("red", 300), ("blue", 400), ("green", 500), ("black", 200))
}
CAKES = {"gluten": {"type": "cake", "allergens": "gluten"}, "milk": {"type": "cake", "allergens": "milk"}}
ROOMS = {"smoking": {"type": "room", "smoking": "yes"}, "clean": {"type": "room", "smoking": "no"}}
FLIGHTS = {n: {"type": "flight", "stops": s, "price": p} for n, s, p in (("a", 0, 540), ("b", 0, 610), ("c", 1, 420))}
HOTELS = {
    n: {"type": "hotel", "area": area, "price": f"£{price}", "wifi": wifi}
    for n, area, price, wifi in (("a", "east", 70, "no"), ("b", "north", 75, "yes"), ("c", "east", 60, "no"))
}
TRAINS = {
    n: {"type": "train", "day": day, "departure": time}
    for n, day, time in (("a", "Monday", "07:00"), ("b", "Monday", "15:30"), ("c", "Tuesday", "13:00"))
}
SHIRTS = {size: {"name": "Plain Tee", "size": size, "price": "$20"} for size in "SML"}
TRIPS = {
    "rome": {"type": "flight", "from": "Paris", "to": "Rome", "price": 90},
    "oslo": {"type": "flight", "from": "Paris", "to": "Oslo", "price": 120},
}
ROOM = {"lamp": {"type": "lamp", "price": 80}, "sofa": {"type": "sofa", "price": 300}}
WEAR = {"hat": {"type": "hat"}, "coat": {"type": "coat"}}
COATS = {color: {"type": "coat", "color": color} for color in ("black", "grey", "red")}
CHAIRS = {"green": {"type": "chair", "color": "green", "quantity": 4, "price": 50}}


def named(*names, **values):
    return {name: {"name": name, **values} for name in names}


VENUES = named("Luna Pizza Riverside", "Acorn Guest House", "Wise Buddha", "The Place", "Focus ST Line")


def hear(text, items=SOFAS, only=None):
    chat = Conversation(items)
    chat.say("I have {item}.", item=only or list(items))
    heard = chat.hear(text)
    json.dumps(heard.to_dict())
    return heard, chat


@pytest.mark.parametrize(
    ("text", "items", "rejected"),
    [
        ("neither the red one nor the blue one", "", "red blue"),
        ("I won't take the red one", "", "red"),
        ("don't order the red one", "", "red"),
        ("I'll pass on the red one", "", "red"),
        ("take the red one out", "", "red"),
        ("I don't want the red one, the blue one or the green one", "", "red blue green"),
        ("the red one is ugly, I'll take the blue one", "blue", "red"),
        ("the red one reminds me of my ex, I'll take the blue one", "blue", ""),
        ("I'd buy the red one if it were cheaper", "red", ""),
        ("anything but the red one and the blue one", "", "red blue"),
        ("the cheapest one except the black one", "red", "black"),
        ("the red one. no, the blue one", "blue", "red"),
        ("I'll take the red one, no wait, the blue one", "blue", "red"),
        ("I'll take the red one. Actually never mind.", "", "red"),
        ("the one under $250", "black", ""),
        ("the one for about 400 bucks", "blue", ""),
        ("the five hundred dollar one", "green", ""),
        ("the one between 350 and 450", "blue", ""),
        ("the one that costs more than four hundred and fifty", "green", ""),
        ("the red or the green, whichever is cheaper", "red", ""),
        ("I'll take the red or the green", "", ""),
        ("the two cheapest", "black red", ""),
        ("the least cheap one", "green", ""),
        ("the second to last one", "green", ""),
        ("the last but one", "green", ""),
        ("which is the cheapest?", "black", ""),
        ("is the red one cheaper than the blue one?", "red", ""),
        ("the navy couch", "blue", ""),
        ("thanks, I'll take the blue one for my mother, for Friday", "blue", ""),
        ("I'll take the blue one because my walls are red", "blue", ""),
    ],
)
def test_items_and_refusals(text, items, rejected):
    heard, _ = hear(text)
    assert (heard.items, heard.rejected) == (tuple(items.split()), tuple(rejected.split()))


@pytest.mark.parametrize(
    ("text", "items", "only", "meant"),
    [
        ("the gluten-free cake", CAKES, None, ["milk"]),
        ("the no smoking room", ROOMS, None, ["clean"]),
        ("the cheapest direct flight", FLIGHTS, None, ["a"]),
        ("the cheapest one in the north", HOTELS, None, ["b"]),
        ("the one with free wifi", HOTELS, None, ["b"]),
        ("the earliest", TRAINS, None, ["a"]),
        ("the morning one", TRAINS, None, ["a"]),
        ("the 7am one", TRAINS, None, ["a"]),
        ("I'll take it in blue", SOFAS, "red", ["blue"]),
        ("the same in green please", SOFAS, "red", ["green"]),
        ("I'll take it in large", SHIRTS, "S", ["L"]),
        ("the flight to Rome", TRIPS, None, ["rome"]),
        ("Rome please", TRIPS, None, ["rome"]),
        ("the lamp next to the sofa", ROOM, None, ["lamp"]),
        ("Add it to my cart", WEAR, "hat", ["hat"]),
        ("Luna Pizza", VENUES, "Wise Buddha", ["Luna Pizza Riverside"]),
        ("acorn", VENUES, "Wise Buddha", ["Acorn Guest House"]),
        ("the Ford Focus", named("Focus ST Line", "Fiesta", make="Ford"), None, ["Focus ST Line"]),
        ("Compare the black and grey coats", COATS, None, ["black", "grey"]),
        ("I'll take the four green chairs", CHAIRS, None, ["green"]),
    ],
)
def test_other_catalogues(text, items, only, meant):
    assert list(hear(text, items, only)[0].items) == meant


@pytest.mark.parametrize(
    ("text", "items", "only"),
    [
        ("the sofa under $200", SOFAS, "red"),
        ("the sofa for €300", SOFAS, "red"),
        ("the flight from Rome", TRIPS, None),
        ("how much is the iphone", {"bag": {"type": "bag", "price": 20}}, None),
        ("the Ireland tour", {"i": {"type": "tour", "destination": "Iceland"}}, None),
        ("the light blue one", {"d": {"type": "sofa", "color": "dark blue"}}, None),
        ("I'll take the cake", named("Cheesecake", "Carrot Cake"), "Cheesecake"),
        ("the blue one", {"a": {"name": "Blue Lagoon", "color": "red"}, "b": {"name": "Sky", "color": "blue"}}, "a"),
        ("I'll take six green chairs", CHAIRS, None),
    ],
)
def test_a_question_is_put(text, items, only):
    heard, chat = hear(text, items, only)
    assert (heard.items, heard.ambiguous) == ((), True)
    assert chat.ask(heard).text.endswith("?")
    assert not chat.state.agreement.committed


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("I'll take the waterproof one", "waterproof"),
        ("the red sofa with the chaise", "chaise"),
        ("I'll take the red one and the hammock", "hammock"),
        ("I'll take the red sofa cover", "cover"),
        ("do you have a reclining sofa?", "reclining"),
        ("something waterproof", "waterproof"),
        ("it must be waterproof", "waterproof"),
        ("a sofa under 2 metres", "under 2 metres"),
        ("do you have laptops?", "laptops"),
    ],
)
def test_unread_words_are_named_in_a_question(text, words):
    heard, chat = hear(text)
    assert (heard.items, heard.unread) == ((), (words,))
    assert f'"{words}"' in chat.ask(heard).text


def constraints(heard):
    return " ".join(sorted(f"{each['attribute']}{each['op']}{each['value']}" for each in heard.constraints))


@pytest.mark.parametrize(
    ("text", "items", "asked"),
    [
        ("something cheaper than the blue one", SOFAS, "price<400"),
        ("a budget of 900", SOFAS, "price<=900"),
        ("I can't spend more than three fifty", SOFAS, "price<=350"),
        ("any sofas from 2 to 3k?", SOFAS, "price<=3000 price>=2000 type=sofa"),
        ("I don't want anything over $300", SOFAS, "price<=300"),
        ("sofas but not red", SOFAS, "color!=red type=sofa"),
        ("a red or blue sofa", SOFAS, "colorin['red', 'blue'] type=sofa"),
        ("a red sofa, no wait, blue", SOFAS, "color=blue type=sofa"),
        ("in the north", HOTELS, "area=north"),
        ("with free wifi", HOTELS, "wifi=True"),
        ("it needs to have internet and be in the east", HOTELS, "area=east wifi=True"),
        ("does it have wifi?", HOTELS, "wifi=True"),
        ("I don't need wifi", HOTELS, ""),
        ("What's in Rome?", TRIPS, "to=Rome"),
        ("Oslo to Rome", TRIPS, "from=Oslo to=Rome"),
        ("leaving at 9:00 on Monday", TRAINS, "day=Monday departure>=09:00"),
        ("after 5", TRAINS, "departure>=17:00"),
    ],
)
def test_constraints(text, items, asked):
    heard, _ = hear(text, items)
    assert (constraints(heard), heard.unread) == (asked, ())


def test_a_refusal_of_the_only_offer_asks_for_another():
    heard, _ = hear("the sofa that isn't red", only="red")
    assert (heard.items, constraints(heard)) == ((), "color!=red type=sofa")


def test_a_condition_agrees_nothing():
    _, chat = hear("I'd buy the red one if it were cheaper")
    assert not chat.state.agreement.committed


def test_an_exclusion_leaves_the_rest_to_choose_from():
    assert hear("anything but the red one and the blue one")[0].candidates == ("green", "black")


def test_two_requests_stay_apart():
    items = SOFAS | {"lamp": {"type": "lamp", "color": "blue", "price": "$80"}}
    chat = Conversation(items)
    heard = chat.hear("a red sofa and a blue lamp")
    assert [chat.search(request).items for request in heard.requests] == [["red"], ["lamp"]]


@pytest.mark.parametrize("text", ["My wife would love that", "What is their phone number?"])
def test_the_venue_in_hand(text):
    chat = Conversation(VENUES)
    for venue in ("Acorn Guest House", "Luna Pizza Riverside"):
        chat.hear("anything else?")
        chat.say("How about {item}?", item=venue)
    assert chat.hear(text).items == ("Luna Pizza Riverside",)


def test_a_place_to_stay_is_a_request_and_no_name():
    items = {"a": {"name": "The Place", "type": "nightclub"}, "b": {"name": "Acorn", "type": "guesthouse"}}
    chat = Conversation(items)
    heard = chat.hear("I need a place to stay")
    assert (heard.items, chat.search(heard.requests[0]).items) == ((), ["b"])


@pytest.mark.parametrize(("question", "asked"), [("Where are you flying from?", "from=Rome"), ("Where to?", "to=Rome")])
def test_an_answer_to_a_question_that_others_worded(question, asked):
    chat = Conversation(TRIPS)
    chat.observe({"speaker": "bot", "text": question})
    assert constraints(chat.hear("Rome")) == asked


def test_a_set_is_counted_as_the_user_heard_it():
    chat = Conversation(SOFAS)
    chat.say("I have {item}.", item=["red", "blue"])
    assert chat.say("{item} is in stock.", item=["blue", "red"], pronouns=False).text == "Both sofas are in stock."
    assert chat.hear("the first one").items == ("red",)


def test_an_offered_item_beats_one_that_has_not_come_up():
    heard, _ = hear("I'll take the burger", named("Hamburger", "Veggie Burger"), "Hamburger")
    assert heard.items == ("Hamburger",)
