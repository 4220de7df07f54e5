"""What a negotiator's words do, and above all that nothing is agreed that both have not agreed."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlg_refexp import Catalog, Conversation
from nlg_refexp.resolution.annotating import annotate
from nlg_refexp.schema.dialogue import Dialogue, Utterance
from tests.resolution.test_negotiating import OURS

CATALOG = Catalog(OURS, "furniture")
BLUE_SOFA = "I have a blue sofa for 200."


def go_on(chat, turn):
    """A turn is the user's unless it starts with "bot:", or has us present or propose some items."""
    label, _, rest = turn.partition(": ")
    if label == "bot":
        chat.observe({"speaker": "bot", "text": rest})
    elif label == "have":
        chat.say("I have {item}.", item=rest.split())
    elif label == "propose":
        chat.say("Let's get {item}.", item=rest.split(), acts=["action-directive", "offer"])
    else:
        chat.hear(turn)


def after(script):
    chat = Conversation(CATALOG)
    for turn in script.split(" / "):
        go_on(chat, turn)
    return chat


def their_items(chat):
    names = ("quantity", "color", "type", "price")
    return [" ".join(str(chat.item(item).get(name, "?")) for name in names) for item in chat.added]


@pytest.mark.parametrize(
    "reply",
    [
        *("OK, let me think about it.", "OK, how much is it?", "OK?", "Right, I see.", "Good question.", "Yeah right."),
        *("Yes, but it's too expensive.", "Sure, when pigs fly.", "Yeah, no.", "Fine. Actually no.", "I will not."),
        *("I don't think the sofa is good.", "I'm not sure I'll buy the sofa.", "Nobody would buy the sofa."),
        *("I'll buy the sofa if you drop the price.", "I might take the sofa.", "Why should we get the sofa?"),
        *("You said let's get the sofa.", "My wife says buy the sofa.", "Before we buy the sofa, any tables?"),
        *("Let's get the sofa later.", "Let's keep the sofa in mind.", "Let's keep the sofa as a backup."),
        *("You can keep the sofa.", "Keep your sofa.", "Take the sofa off the list.", "I'll take a look at the sofa."),
        *("I'll take the leather sofa.", "I'll take the sofa cover.", "I'll take the blue sofa."),
        *("The sofa is good for nothing.", "The sofa is fine but too expensive.", "OK, the sofa is 300."),
        *("I'll buy the sofa. Just kidding.", "I'll buy the sofa, no wait, I can't.", "I'll buy the sofa or the rug."),
        *("Getting the sofa leaves us nothing.", "OK. I have a blue sofa for 200.", "blorp"),
    ],
)
def test_a_reply_that_is_no_plain_yes_agrees_nothing(reply):
    assert after(f"propose: sofa / {reply}").agreed == {}


@pytest.mark.parametrize(
    "reply",
    [
        *(
            "OK.",
            "Okay, let's do it!",
            "Sounds like a plan.",
            "Cool, I'm in.",
            "I guess we have to. OK.",
            "yesss",
            "👍",
        ),
        *("That is acceptable.", "I agree, it's the cheapest.", "Red it is.", "ok red sofa 300", "The sofa is fine."),
        *("Great. What about chairs?", "OK. That leaves us 200.", "Sure. I have 4 blue chairs for 50 each."),
        *("Yes, I like the red sofa.", "Go ahead and buy it.", "Good, put it in the living room.", "no match but fine"),
    ],
)
def test_a_plain_yes_agrees(reply):
    assert after(f"propose: sofa / {reply}").agreed == {"sofa": 1}


@pytest.mark.parametrize(
    "script",
    [
        "have: sofa / OK.",
        "I have a lamp. / bot: What color? / red / bot: OK.",
        "have: sofa / Let's get the sofa. / Yes.",
        "have: sofa table / I'll take it.",
        "have: sofa / bot: Shall we start with the chairs? / OK.",
        "have: sofa / Your sofa would leave us 50. / bot: Yes.",
        "propose: sofa / bot: Do you have a table? / Yes.",
        "propose: sofa / bot: Actually no, forget it. / OK.",
        f"{BLUE_SOFA} I'll buy it.",
        f"{BLUE_SOFA} I'll buy it. / bot: No.",
        f"{BLUE_SOFA} / Is that the only lamp you have? / bot: Yes. / Let's go with the $200 sofa then.",
        "have: sofa / We can't afford that. / bot: Let's take your zebra. / OK, I'll buy it.",
    ],
)
def test_nothing_is_agreed_on_one_partys_word(script):
    assert after(script).agreed == {}


@pytest.mark.parametrize(
    "words",
    [
        *("Actually, scratch that.", "I changed my mind.", "The sofa is off.", "Wait, no sofa."),
        *("Let's not get the sofa after all.", "Scrap everything and let's start over."),
        *("Can we drop the sofa? / bot: Sure.", "The sofa just sold out, so that's off."),
    ],
)
def test_an_agreement_is_taken_back(words):
    assert after(f"propose: rug / OK / propose: sofa / OK / {words}").agreed == (
        {} if "everything" in words else {"rug": 1}
    )


@pytest.mark.parametrize(
    ("script", "agreed"),
    [
        ("propose: sofa table / ok but not the table", {"sofa": 1}),
        ("propose: sofa table / Yes to the sofa, no to the table.", {"sofa": 1}),
        ("propose: sofa table / I'll take both.", {"sofa": 1, "table": 1}),
        ("have: chairs / propose: sofa / Sure. And two of your chairs. / bot: OK.", {"sofa": 1, "chairs": 2}),
        ("have: sofa rug / So: your sofa and the rug. Deal? / bot: Deal.", {"sofa": 1, "rug": 1}),
        ("have: rug chairs / n ur rug + 2 of ur chairs / bot: Sounds good.", {"rug": 1, "chairs": 2}),
        ("have: sofa / Let's take it. / bot: I will.", {"sofa": 1}),
        (f"{BLUE_SOFA} I'll buy it. / bot: OK.", {"user-blue-sofa": 1}),
        (f"propose: sofa / OK / {BLUE_SOFA} Let's get mine instead.", {"sofa": 1}),
        (f"propose: sofa / OK / {BLUE_SOFA} Let's get mine instead. / bot: OK", {"user-blue-sofa": 1}),
        (f"have: sofa / {BLUE_SOFA} / bot: I'd prefer mine. / Alright, we'll take yours.", {"sofa": 1}),
        (
            f"{BLUE_SOFA} / have: sofa / Why don't we take the couch I mentioned? / bot: Good idea.",
            {"user-blue-sofa": 1},
        ),
        (f"have: sofa / {BLUE_SOFA} / bot: red? / red it is", {"sofa": 1}),
        (f"have: sofa / {BLUE_SOFA} / bot: take the 200 / 200 it is", {"user-blue-sofa": 1}),
        ("have: table / buy / bot: bought", {"table": 1}),
        ("propose: chairs / just one", {"chairs": 1}),
        ("propose: chairs / OK / Make it three.", {"chairs": 4}),
        ("propose: chairs / OK / Make it three. / bot: OK", {"chairs": 3}),
        ("propose: chairs / OK / Put two chairs back.", {"chairs": 2}),
        ("have: chairs / Let's take a green chair. / bot: OK / Let's get 2 more chairs. / bot: OK", {"chairs": 3}),
        ("have: chairs / I'll take two of them. / Let's get one more chair. / bot: OK", {"chairs": 3}),
        (
            "I have 2 blue chairs at 30 and 2 red ones at 40. / bot: Let's take all 4 chairs. / OK",
            {"user-blue-chair": 2, "user-red-chair": 2},
        ),
    ],
)
def test_what_is_agreed(script, agreed):
    assert after(script).agreed == agreed


def test_our_own_proposal_needs_no_acts():
    chat = Conversation(CATALOG)
    chat.say("Shall we take {item}?", item="sofa")
    chat.hear("Yes.")
    assert chat.agreed == {"sofa": 1}


@pytest.mark.parametrize(
    ("words", "agreed", "proposed"), [("I'll take", {"sofa": 1}, {}), ("Let's take", {}, {"sofa": 1})]
)
def test_a_move_waits_for_the_answer_to_our_question(words, agreed, proposed):
    chat = after(f"{BLUE_SOFA} / have: sofa / bot: There is the red sofa or the blue sofa.")
    heard = chat.hear(f"{words} the sofa.")
    assert heard.ambiguous and not chat.agreed
    chat.ask(heard)
    chat.hear("the red one")
    assert (chat.agreed, chat.proposed) == (agreed, proposed)


@pytest.mark.parametrize(
    ("script", "status"),
    [
        ("have: sofa", "partner-decidable option"),
        ("have: sofa / mine's blue, 250", "unendorsed option"),
        (f"have: sofa / {BLUE_SOFA} / bot: So you have a blue sofa for 200.", "unendorsed option"),
        (f"have: sofa / {BLUE_SOFA} / so yours", "proposal"),
        (f"have: sofa / {BLUE_SOFA} / red sofa 300 would leave 350", "proposal"),
        ("have: sofa / too much.", "rejection"),
        ("propose: sofa / Sure, when pigs fly.", "commitment"),
        ("propose: sofa / OK / have: rug / final: 1 red sofa 300, 1 yellow rug 150", "commitment"),
    ],
)
def test_the_state_of_a_goal(script, status):
    assert after(script).state.agreement["sofa"].status == status


def test_a_doubtful_yes_is_still_proposed_until_it_is_made_plain():
    chat = after("propose: sofa / Sure, when pigs fly.")
    assert chat.proposed == {"sofa": 1}
    chat.hear("I'll take it.")
    assert (chat.proposed, chat.agreed) == ({}, {"sofa": 1})


@pytest.mark.parametrize(
    ("script", "items"),
    [
        ("have: table / mine's red, 250", ["1 red table 250"]),
        ("have: sofa / Mine is a blue table for $300.", ["1 blue table 300"]),
        ("My cheapest sofa is yellow and costs 325.", ["1 yellow sofa 325"]),
        ("My sofa's blue and it costs 300", ["1 blue sofa 300"]),
        ("I have a cheap blue sofa for 200", ["1 blue sofa 200"]),
        ("have: sofa / That is cheaper than my $550 blue sofa.", ["1 blue sofa 550"]),
        ("sofas - red $300, blue $450. Rugs - green $100.", ["1 red sofa 300", "1 blue sofa 450", "1 green rug 100"]),
        ("I have two sofas, a blue one for 300 and a red one for 400", ["1 blue sofa 300", "1 red sofa 400"]),
        ("I can contribute 2 gren chairs @ 50", ["2 green chair 50"]),
        ("I have a pair of red lamps at 15 each", ["2 red lamp 15"]),
        ("I have 4 blue chairs for 200 total", ["4 blue chair 50"]),
        ("I have a magenta ottoman for 80 and a kayak for 120", ["1 magenta ottoman 80", "1 ? kayak 120"]),
        ("I have a sofa cover for 20", ["1 ? sofa cover 20"]),
        ("I have a coupon for 50", []),
        ("I would love a blue sofa for 200", []),
        ("bot: Do you have any tables? / Yes, one. It's green. / bot: How much is it? / 220", ["1 green table 220"]),
        ("I have some chairs. / bot: How many? / Four, all red. 160 for the set.", ["4 red chair 40"]),
        (f"{BLUE_SOFA} / mine is 380 not 200", ["1 blue sofa 380"]),
        (f"have: sofa / {BLUE_SOFA} / Ok ok, red. Sorry.", ["1 blue sofa 200"]),
        (f"have: sofa / {BLUE_SOFA} / Sorry, I meant red", ["1 red sofa 200"]),
        (f"{BLUE_SOFA} / make that 350", ["1 blue sofa 350"]),
        (f"{BLUE_SOFA} / have: sofa / hold on the blue sofa is 240", ["1 blue sofa 240"]),
        (f"{BLUE_SOFA} / That's 275. / with my sofa it's 500 / 900 spent", ["1 blue sofa 200"]),
        ("I have 3 red chairs at 40. / So that's 170 for the chairs altogether.", ["3 red chair 40"]),
        ("I have 2 red chairs at 50 / actually I have 3 of them", ["3 red chair 50"]),
        ("I have 4 red chairs at 50 / Let's take two of mine / sorry, they're 60 each", ["4 red chair 60"]),
        ("have: sofa rug / So we have the red sofa and the rug.", []),
    ],
)
def test_the_partners_items(script, items):
    assert their_items(after(script)) == items


def test_a_nickname_picks_out_only_what_it_was_used_of():
    chat = after("have: sofa / I have a smurf blue table for 200, very classy")
    assert (
        chat.hear("the smurf table is nice").items == chat.hear("I like the classy one").items == ("user-blue-table",)
    )
    assert chat.hear("I like the smurf sofa").unread == ("smurf",)


@pytest.mark.parametrize("text", ["300 here.", "150 left", "Do you have anything for 150?", "What about the sofa?"])
def test_the_partner_does_not_mention_an_item_that_only_we_know_of(text):
    chat = after(text)
    assert not chat.state.entities.mentioned


def test_a_yardstick_is_not_among_the_items():
    assert after(f"have: sofa / {BLUE_SOFA}").hear("Mine is cheaper than yours.").items == ("user-blue-sofa",)


@pytest.mark.parametrize(
    ("script", "text", "constraints"),
    [
        (f"have: sofa / {BLUE_SOFA}", "Let's take mine.", {"price-evaluator": "implicit"}),
        ("have: sofa table", "Get the table and the sofa.", {"color-match": "implicit"}),
        ("I have a blue table for 90 / have: sofa table", "Get the red table.", None),
        ("have: sofa", "250 left", None),
        ("have: sofa", "We can only spend $250.", {"price-upper-limit": "explicit"}),
        ("have: sofa", "too expensive", {"price-upper-limit": "implicit"}),
        ("have: sofa", "ok red sofa 300", None),
        ("have: sofa", "I have $500.", None),
    ],
)
def test_constraint_changes(script, text, constraints):
    assert after(script).hear(text).utterance.constraints == constraints


def test_annotating_gives_a_speaker_the_items_that_the_catalogue_lacks():
    lines = [("user", "I have a blue sofa."), ("user", "It costs 250."), ("bot", "Let's get your sofa.")]
    dialogue = annotate(Dialogue(utterances=[Utterance(speaker=who, text=text) for who, text in lines]), CATALOG)
    assert [each.mentions[0].items for each in dialogue.utterances] == [("user-blue-sofa",)] * 3
    assert (
        "price" not in dialogue.items["user-blue-sofa"] and "price" in dialogue.utterances[1].updates["user-blue-sofa"]
    )


def test_a_proposal_in_a_snapshot_that_names_no_backers_can_be_accepted():
    chat = Conversation(CATALOG)
    chat.restore(
        "2:eJylVLGO2zAM/RVD6GgUMdopc8duRacgCBSbTtizJZ8o5WoY/veSlG0khwDXoksiyeR7j0+kJmMvAaAHF81+MhdvO7M35FtrSt2R2R8mU3"
        "tH2ECAxuyrUrYx4DlFH+S7OftojuW77M5GoKjxvm233CH4wdOyoWhjYojllNPno2RSPL0H4yOJBpEpctG7BaT3N1AZSiNCyHdJAji/gQihRy"
        "eZ/GEA+8Ixe5VcmpgCB+1KkyKHWVcz/G5mOrzxquJVzVSgVR6ylmPpUtfpDzM1SENnRxbFsaIqImTLrmBDI2Jr33lhFAPYijd3xz8EFErzZb"
        "crfv74xievyQrKqJXFcYDVA8a/IrHjYwZNLnvbYmBrtkLEKObflbxWjsMiYKVeSRd0qQFadKj++PMvqPUu1fAGqA44ZCv/H5MsNid0J8XOij"
        "9GitgDnST1zsxqM7LaTNz8qmb2SsIX4xjkas8Y8yVqAZOxMXfwhv1V2jp1DW/Hj5meXJN0y51hlG/Hh54EbjNE49QB+aYdulmVu9yO9DfGLE"
        "OQef7RnyPnI8+wb1K9TNFr4mnNeJOMYz9wH5nvEItExYX/+rHgFi7E04KlF5+4aT+rLondmpqrC1Dre7JNDMvrEHS6plzk4wQPAW7o01qKxO"
        "bmJswjuazWNmcOgqCTNhkHb9JUaz9lylnflvpFAgguQpfH8vFZocEu1nB0iAItqYKl2LaOjy8LugZ+50HjYYQ8y4n0gp68Q8+fm3n+A1Y6zY"
        "w="
    )
    chat.hear("OK.")
    assert chat.agreed == {"sofa": 1}


SENTENCES = [
    *(BLUE_SOFA, "I have 3 smurf blue chairs at 40.", "It costs 90.", "Let's take it.", "Let's get mine instead."),
    *("I'll buy my sofa.", "Two of your chairs?", "Buy the smurf chairs.", "OK.", "No.", "Sure, whatever floats."),
    *("Can we drop the sofa?", "Scratch that.", "Make it two.", "What about the table?", "Done!"),
]
TURNS = st.sampled_from(
    [*SENTENCES, *(f"bot: {each}" for each in SENTENCES[3:]), "have: sofa", "have: chairs table", "propose: sofa"]
)


@settings(max_examples=60)
@given(st.lists(TURNS, min_size=2, max_size=10))
def test_a_negotiation_that_is_restored_at_every_turn_goes_as_the_live_one(turns):
    live, restored = Conversation(CATALOG), Conversation(CATALOG)
    for turn in turns:
        restored.restore(restored.snapshot())
        go_on(live, turn)
        go_on(restored, turn)
        assert (restored.agreed, restored.proposed) == (live.agreed, live.proposed)
        assert sorted(their_items(restored)) == sorted(their_items(live))
        assert all(pieces <= live.item(item)["quantity"] for item, pieces in live.agreed.items())


@settings(max_examples=60)
@given(st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=8))
def test_whatever_the_partner_says_alone_none_of_their_items_is_agreed(turns):
    chat = after(" / ".join(["have: sofa chairs", *turns]))
    assert chat.agreed.keys().isdisjoint(chat.added)
