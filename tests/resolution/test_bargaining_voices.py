"""Negotiators differ in their words, so much is read from the order of their turns."""

import pytest

from tests.resolution.test_bargaining import BLUE_SOFA, after, their_items

TWO_SOFAS = f"{BLUE_SOFA} / have: sofa"


@pytest.mark.parametrize(
    "reply",
    [
        *("Yes, absolutely, I was hoping you'd say that!", "yeah go 4 it", "Yes yes, is good price, no problem."),
        *("Okay, we do like this.", "I'm on board with that.", "In that case, count me in.", "No worries, lock it in."),
        *("Too easy, sounds good.", "Obviously.", "Whatever, throw it in.", "Seconded, let's do it.", "y"),
        *("I don't see why not.", "No complaints here.", "Concur, red sofa 300.", "Correct, that's everything."),
    ],
)
def test_a_yes_in_another_voice_agrees(reply):
    assert after(f"propose: sofa / {reply}").agreed == {"sofa": 1}


@pytest.mark.parametrize(
    "reply",
    [
        *("Obviously not.", "Totally overpriced.", "I'm down to 50.", "Go on.", "Yeah nah.", "Yes, no deal."),
        *("That would work if it were blue.", "Right, that's everything I have.", "I couldn't agree less."),
        "OK, but let's get the rug instead. / bot: OK",
    ],
)
def test_a_reply_that_only_resembles_a_yes_does_not(reply):
    assert "sofa" not in after(f"have: rug / propose: sofa / {reply}").agreed


@pytest.mark.parametrize(
    "words", ["ok red sofa 300", "Got it, your sofa.", "red sofa 300, got it", "OK, red sofa 300 and yellow rug 150."]
)
def test_taking_note_of_an_offer_is_no_move(words):
    chat = after(f"have: sofa rug / {words}")
    assert (chat.agreed, chat.proposed) == ({}, {})


@pytest.mark.parametrize(
    ("script", "status"),
    [
        ("The red sofa costs a bit.", "unendorsed option"),
        ("The red sofa strikes me as handsome.", "proposal"),
        ("No hurry, but the red sofa is a bargain.", "proposal"),
        ("Would the red sofa be all right?", "proposal"),
        ("So the options are the red sofa and the blue sofa.", "unendorsed option"),
        ("The red sofa strikes me as handsome. / bot: You have an eye for these things.", "commitment"),
        ("propose: sofa / I have a green table for 100.", "commitment"),
        ("propose: sofa / I have a green sofa for 100.", "unendorsed option"),
        ("propose: sofa / Tables first.", "proposal"),
        ("propose: sofa / Hmm.", "proposal"),
        ("propose: sofa / No red sofa.", "rejection"),
        ("propose: sofa / Yeah nah, give the red sofa a miss.", "rejection"),
        ("The red sofa I could honestly live without.", "rejection"),
    ],
)
def test_the_state_follows_the_turns_and_agrees_nothing(script, status):
    chat = after(f"{TWO_SOFAS} / {script}")
    assert (chat.state.agreement["sofa"].status, chat.agreed) == (status, {})


def test_moving_on_accepts_only_what_the_other_proposed():
    script = "have: sofa / Let's get the sofa. / bot: The sofa would use half our money. / I have a blue lamp for 50."
    assert after(f"{script} Let's get it. / bot: OK").agreed == {"user-blue-lamp": 1}


def test_a_guess_lapses_once_a_rival_is_agreed():
    chat = after(f"{TWO_SOFAS} / The blue sofa is a charmer. / bot: Tastes differ. / propose: sofa / OK")
    assert (chat.agreed, chat.proposed) == ({"sofa": 1}, {})


@pytest.mark.parametrize(
    ("script", "agreed"),
    [
        ("have: sofa / bot: Shall we have the sofa? / Go on then.", {"sofa": 1}),
        ("have: sofa / bot: Shall we plump for the sofa? / Yes.", {"sofa": 1}),
        ("bot: And my red sofa for $300? / Sure.", {"sofa": 1}),
        ("bot: I have a red sofa for $300. How about we buy it? / OK", {"sofa": 1}),
        (
            "have: rug / Green? No thanks. I have a red lamp for 65, why not that one? / bot: Sure.",
            {"user-red-lamp": 1},
        ),
        ("have: chairs / Could we manage with two of them? / bot: Fair enough, two it is.", {"chairs": 2}),
        ("have: chairs / Could we manage with two of them? / bot: Yes, 3", {}),
        (
            "have: chairs / I have 2 blue chairs at 75. We could combine mine with 2 of yours. / bot: OK",
            {"chairs": 2, "user-blue-chair": 2},
        ),
        ("propose: chairs / Sure, but only two.", {"chairs": 2}),
        ("propose: chairs / OK / Drop one chair, we're $20 over.", {"chairs": 3}),
        ("have: chairs / We need four. / bot: Yes.", {}),
        ("have: chairs table / We need tables and chairs. / bot: Yes.", {}),
        (
            "have: chairs / I have 4 blue chairs at 60 / bot: We need four. What about my three and one of yours? / OK",
            {"chairs": 3, "user-blue-chair": 1},
        ),
        ("have: rug table / bot: We can afford both. Let's take my table. / OK", {"table": 1}),
        (
            f"{BLUE_SOFA} / bot: Let's get your sofa and my rug. / OK, I'll buy the sofa.",
            {"user-blue-sofa": 1, "rug": 1},
        ),
        (f"{BLUE_SOFA} / bot: Let's get your sofa and my rug. / OK, I'll buy just the sofa.", {"user-blue-sofa": 1}),
        ("have: rug / propose: sofa / Yes, but then let's add the rug. / bot: That's fine.", {"sofa": 1, "rug": 1}),
        ("have: rug / propose: sofa / Yes, but then let's add the rug. / bot: No.", {}),
        ("propose: sofa / OK / have: rug / Great, that matches the sofa, buy it.", {"sofa": 1, "rug": 1}),
        ("propose: sofa rug / OK / I added it up wrong. Can we start from scratch?", {}),
        ("propose: sofa / OK / I can't do without the sofa.", {"sofa": 1}),
    ],
)
def test_what_is_agreed(script, agreed):
    assert after(script).agreed == agreed


@pytest.mark.parametrize(
    ("script", "items"),
    [
        ("I have a green rug for 120 / propose: rug / Hang on, and mine is red, not green.", ["1 red rug 120"]),
        ("have: rug / My sister had a blue table once and hated it.", []),
        ("have: table / bot: How much is your sofa? / It's $325. It's green.", ["1 green sofa 325"]),
        ("i got a blu sofa 4 275", ["1 blue sofa 275"]),
        ("I have a couple of blue chairs at 35", ["2 blue chair 35"]),
        ("have: table chairs / Red table and chairs is 400, just what we have.", []),
        ("propose: sofa / Ok, I have written red sofa, 300.", []),
    ],
)
def test_the_partners_items(script, items):
    assert their_items(after(script)) == items


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("How much was yours, the table I mean?", ("table",)),
        ("So the red sofa is ours.", ("sofa",)),
        ("I wouldn't say no to the red sofa.", ("sofa",)),
        ("red table red sofa", ("table", "sofa")),
    ],
)
def test_what_is_meant(text, items):
    heard = after(f"I have a blue table for 100 / {BLUE_SOFA} / have: table sofa").hear(text)
    assert (heard.items, heard.rejected) == (items, ())
