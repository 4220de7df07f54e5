import pytest

from nlg_refexp import Conversation
from nlg_refexp.assistant import Assistant
from nlg_refexp.assistant.memory import Memory, memory_from

ALDER_AND_BIRCH = "I'd like a red Alder in S and a blue Birch in M"


@pytest.mark.parametrize(
    ("catalog", "messages", "agreed"),
    [
        ("hoodies", ALDER_AND_BIRCH, {"alder-red-s": 1, "birch-blue-m": 1}),
        ("hoodies", f"{ALDER_AND_BIRCH} / make the Alder a medium", {"alder-red-m": 1, "birch-blue-m": 1}),
        ("hoodies", f"{ALDER_AND_BIRCH} / make the Alder a large", {"alder-red-s": 1, "birch-blue-m": 1}),
        ("hoodies", "add 3 red Alders in S / make one of them black", {"alder-red-s": 2, "alder-black-s": 1}),
        ("home", "I want 3 apples / change the apples to 1 and add the cap", {"apple": 1, "cap": 1}),
        ("home", "I want 3 apples / cancel my order and show me tables", {}),
        ("home", "I want 3 apples / knock one off", {"apple": 2}),
        ("home", "I want 3 apples / take off 2", {"apple": 1}),
        ("home", "I want 3 apples / don't remove the apples", {"apple": 3}),
        ("home", "add the cap and the beanie / actually just the cap", {"cap": 1}),
        ("home", "I want 3 apples / change the beanie to 5", {"apple": 3}),
        ("home", "I want 3 apples / change the beanie to 5 / yes", {"apple": 3, "beanie": 5}),
        ("home", "any beanies? / great, two please", {"beanie": 2}),
        ("home", "any beanies? / yes that's all, thank you", {"beanie": 1}),
        ("home", "how much is the cap? / how much is the beanie? / I'll take both", {"cap": 1, "beanie": 1}),
        ("home", "any beanies? / yes, and add the cap too", {"beanie": 1, "cap": 1}),
        ("home", "add the cap and the beanie / make it two of each", {"cap": 2, "beanie": 2}),
        ("home", "add the cap and the beanie / lose the cap and double the beanie", {"beanie": 2}),
        ("home", "add the cap / scrap my order, I'll come back tomorrow", {}),
        ("home", "add the cap / I'm not asking you to cancel my order", {"cap": 1}),
        ("home", "add 2 caps / can I get another two?", {"cap": 4}),
        (
            "home",
            "any tables? / add the Round Table / add the cap / swap the table for the cheaper one",
            {"round": 1, "cap": 1},
        ),
        ("hoodies", "add 3 red Alders in S / change one of them to black", {"alder-red-s": 2, "alder-black-s": 1}),
        ("hoodies", "add a red Alder in S / I'd rather have the M", {"alder-red-m": 1}),
        ("hoodies", "add a red Alder in S / black not red", {"alder-black-s": 1}),
        ("home", "any beanies? / I need it by Friday", {}),
        ("home", "any beanies? / take 10% off and I'll buy it", {}),
        ("home", "any beanies? / I'll take it provided the moon allows", {}),
        ("hoodies", "red Alders / I want 150 of the M", {}),
        ("home", "any beanies? / I'll take two for my team", {"beanie": 2}),
        ("home", "add the cap and the beanie / I take back what I said, no beanie", {"cap": 1}),
        ("home", "add 2 dog food / oops I meant cat food, swap it", {"cat": 2}),
        ("hoodies", "add 2 red Alders in S / make the hoodies black instead", {"alder-black-s": 2}),
        ("home", "add the cap and the beanie / clear the cart apart from the cap", {"cap": 1}),
        ("home", "any beanies? / 2 of them would be how much", {}),
        ("home", "I want 2 caps and none of the beanie", {}),
        ("hoodies", "add a red Alder in S / actually I'd rather have it in black / yes", {"alder-black-s": 1}),
        ("hoodies", "add a red Alder in S / on reflection I prefer purple, please swap it", {"alder-red-s": 1}),
        (
            "home",
            "any fruits? / how much is the dog food? / and the cat food? / two of each please",
            {"dog": 2, "cat": 2},
        ),
        ("home", "any tables? / the cheapest one x6 please", {"side": 6}),
        ("home", "add the cap / x2", {"cap": 2}),
        ("home", "add cap x3 and some dog food", {"cap": 3, "dog": 1}),
        ("home", "add the cap / make it 3 beanies", {"cap": 1}),
        ("hoodies", "add 20 red Alders in S / as many as you have", {"alder-red-s": 9}),
        (
            "hoodies",
            "add a red Alder in S / does it come in black? / then switch mine to the black",
            {"alder-black-s": 1},
        ),
        ("home", "any tables? / which is cheaper? / ok add one", {"side": 1}),
        ("home", "2 caps, 1 beanie and dog food x3", {"cap": 2, "beanie": 1, "dog": 3}),
        ("home", "any juice? / I'd like three bottles", {"juice": 3}),
        ("home", "add 2 caps / add the beanie / actually one cap is plenty", {"cap": 1, "beanie": 1}),
        ("home", "how much is the cap? / add 1 more", {}),
        ("home", "add the cap / one more / no wait, I didn't mean to add another", {"cap": 1}),
        ("home", "add the cap / oh and beanies", {"cap": 1, "beanie": 1}),
        ("hoodies", "Alders in S / I'll take a red and a black", {"alder-red-s": 1, "alder-black-s": 1}),
        ("home", "add the cap / wait, make it two, my sister needs one too", {"cap": 2}),
        ("home", "any hats? / add the beanie / add the juice / cancel that last one", {"beanie": 1}),
        ("home", "add the cap and the beanie / no wait, no beanie", {"cap": 1}),
        ("home", "add 2 tote bags and the cap / any beanies? / just one bag actually", {"bag": 1, "cap": 1}),
        ("hoodies", "add 2 red Alders in S and 1 black Alder in S / swap the black for red", {"alder-red-s": 3}),
        ("clothes", "any shirts? / not the red one / I'll take both", {"blue": 1, "white": 1}),
        ("clothes", "add the Rain Jacket / swap it for the blue winter one", {"rain": 1}),
    ],
)
def test_changes(talk, catalog, messages, agreed):
    assert talk(catalog, messages).agreed == agreed


def test_a_message_in_parts_gives_one_total(talk):
    reply = talk("home", "I want 3 apples / make the apples 4 and tell me the total")
    assert reply.agreed == {"apple": 4}
    assert reply.text.count("Your total is") == 1
    assert reply.text.endswith("Your total is $4.")


def test_the_rest_of_a_message_waits_for_our_question(talk):
    reply = talk("hoodies", "add the Alder and add the blue Birch in M")
    assert reply.agreed == {}
    assert reply.text.endswith("After that, please tell me the rest again.")


def test_a_supposed_total_orders_nothing(talk):
    reply = talk("home", "add the cap / how much would it be with a beanie?")
    assert reply.text.endswith("your total will be $22.")
    assert reply.agreed == {"cap": 1}


def test_the_items_before_those_in_hand_are_stored(talk):
    assistant = Assistant(Conversation(talk.catalogs["home"]))
    assistant.reply("how much is the cap?")
    assistant.reply("how much is the beanie?")
    assert assistant.memory.before == ("cap",)
    assert memory_from(assistant.memory.as_data()) == assistant.memory
    assert len(Memory().as_data()) == 4


@pytest.mark.parametrize("message", ["add 0 caps and 0 beanies", "a table x² ²", "{item} {0} \\1"])
def test_odd_numbers_and_signs_change_nothing(talk, message):
    assert talk("home", f"any hats? / add the cap / {message}").agreed == {"cap": 1}


def test_what_is_short_in_a_list_is_named(talk):
    reply = talk("hoodies", "add 2 red Alders in S and 20 blue Birch in M")
    assert reply.agreed == {}
    assert reply.text.startswith("Sorry, I have only nine of the blue")
    assert reply.text.endswith("Your order is as it was.")
