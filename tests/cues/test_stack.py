import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlg_refexp.cues import CueStack, is_acknowledgement, learn_cues
from nlg_refexp.cues.learning import labelled_shifts
from nlg_refexp.discourse.centering import Centers, classify, follow
from nlg_refexp.discourse.focus import FocusStack
from nlg_refexp.schema.cues import Cues
from nlg_refexp.schema.dialogue import Dialogue

# Forbes and Miltsakaki's 'Susan' dialogue: each utterance's Cf (Cp first), Cb and transition, as they print them.
SUSAN = {
    1: ((1,), None, None),
    2: ((2,), 2, "S"),
    3: ((2, 1), 2, "C"),
    4: ((2, 3, 1), 2, "C"),
    5: ((2, 4), 2, "C"),
    6: ((7, 6, 5, 8), None, "H"),
    7: ((7, 6, 5, 9), 7, "C"),
    8: ((10, 5, 11), 5, "H"),
    9: ((7, 5, 6), None, "H"),
    10: ((2, 4, 1), 2, "H"),
    11: ((2, 12, 13), 2, "C"),
    12: ((14, 5, 15), None, "H"),
    13: ((14, 5), 14, "C"),
    14: ((2, 14), 14, "R"),
    15: ((16, 2, 14, 17, 18, 19), 14, "R"),
    16: ((14, 18, 20), 14, "C"),
    17: ((18, 20), 18, "S"),
    18: ((18, 5, 20), 18, "C"),
    19: ((18, 20), 18, "C"),
    20: ((2, 21, 17, 14), None, "H"),
    21: ((14, 5, 22), 14, "H"),
    22: ((14, 22), 14, "C"),
    23: ((23, 5), None, "H"),
    24: ((23,), 23, "S"),
    25: ((14, 2), None, "R"),
    26: ((2, 14), 14, "R"),
    27: ((21, 2, 14), 14, "R"),
    28: ((25, 21), 21, "H"),
    29: ((14,), 14, "H"),
    30: ((1,), 1, "S"),
    31: ((2,), 2, "S"),
}
LETTERS = {"continue": "C", "retain": "R", "smooth-shift": "S", "rough-shift": "H", None: None}


def susan_shifts(texts):
    """Where the stack pushes, and how many segments it closes where it pops, given each utterance's Cf alone."""
    stack, pushes, pops = CueStack(), [], {}
    for row, (forward, _, _) in SUSAN.items():
        shift = stack.shift(texts.get(row, ""), [(entity, None) for entity in forward])
        if shift == "push":
            pushes.append(row)
        elif shift == "pop":
            pops[row] = stack.closed
    return pushes, pops


def test_susan_from_its_entities():
    # The paper pushes at 6, 8, 12, 23 and 28, and pops at 9, 10, 20, 25 and 29.
    assert susan_shifts({}) == ([2, 6, 8, 12, 23, 28, 31], {10: 2, 20: 1, 25: 1, 29: 1, 30: 1})


def test_susan_with_its_words(shared_data):
    paper = (shared_data.parent / "papers/forbes-miltsakaki-centering-stack.txt").read_text(encoding="utf-8")
    found = re.findall(
        r"U(\d+)\.<(?:A-)?I>(?:[shf]\.)?(.*?)(?:</(?:A-)?I>|\*\*Cb)", paper.rpartition("Appendix")[2], re.DOTALL
    )
    texts = {int(row): re.sub("<.*?>", " ", text, flags=re.DOTALL) for row, text in found}
    assert texts.keys() == SUSAN.keys()
    assert susan_shifts(texts) == ([6, 8, 12, 23, 28], {10: 2, 20: 1, 25: 1, 29: 1})


def test_susan_rows_whose_transition_contradicts_their_centers():
    derived = {row: classify(SUSAN[row - 1][1], SUSAN[row][1], SUSAN[row][0][0]) for row in range(2, 32)}
    assert [row for row in derived if LETTERS[derived[row]] != SUSAN[row][2]] == [2, 10, 21, 24, 25, 29]


def test_susan_rows_whose_backward_center_contradicts_its_definition():
    derived = {row: follow(Centers(SUSAN[row - 1][0]), SUSAN[row][0]).backward for row in range(2, 32)}
    assert [row for row in derived if derived[row] != SUSAN[row][1]] == [2, 9, 10, 15, 27, 29, 30, 31]


def run(*utterances, cues=None):
    """Each utterance is its text and then its entities, the subject first."""
    stack = CueStack(cues)
    return stack, [stack.shift(text, [(entity, None) for entity in entities]) for text, *entities in utterances]


@pytest.mark.parametrize("text", ["ok", "Uh-huh.", "YES, thank you very much!", "oh I see"])
def test_acknowledgements(text):
    assert is_acknowledgement(text)
    assert run(("", "sofa"), (text, "lamp"), ("", "sofa"))[1] == ["stay"] * 3


@pytest.mark.parametrize("text", ["", "yes the blue one", "I see a lamp", "ok " * 300 + "the lamp"])
def test_other_utterances_are_no_acknowledgements(text):
    assert not is_acknowledgement(text)


@pytest.mark.parametrize(
    ("text", "entity", "shift"),
    [
        ("Uh, first, is it clean?", "lamp", "push"),
        ("oh now hang on", "lamp", "push"),
        ("First one, please.", "lamp", "stay"),
        ("It came first.", "lamp", "stay"),
        ("Well, in any event it works.", "lamp", "pop"),
        ("So that’s why it is cheap.", "lamp", "pop"),
        ("The lamp is exactly what I want.", "lamp", "pop"),
        ("My question is how I clean it.", "lamp", "stay"),
        ("What is it?", "lamp", "stay"),
        ("I was wondering about it.", "lamp", "stay"),
        ("I was wondering about the rug.", "rug", "pop"),
        ("Tell me about the rug.", "rug", "push"),
    ],
)
def test_cues_inside_an_embedded_segment(text, entity, shift):
    assert run(("", "sofa"), ("", "lamp"), (text, entity))[1] == ["stay", "push", shift]


@pytest.mark.parametrize("text", ["Hi, Ann.", "Oh, good morning!", "Bye Tom", "Well, thanks for calling, Ann."])
def test_a_greeting_or_goodbye_neither_opens_a_segment_nor_is_interrupted(text):
    assert run((text, "ann"), ("", "sofa"), (text, "ann"))[1] == ["stay"] * 3


@pytest.mark.parametrize("text", ["Hi, is the lamp sold?", "Thanks for the lamp.", "High lamp"])
def test_more_than_a_greeting_is_read_as_usual(text):
    assert run(("", "sofa"), (text, "lamp"))[1] == ["stay", "push"]


def test_the_outermost_segment_is_never_popped():
    assert run(("", "sofa"), ("Anyway, it is blue.", "sofa"))[1] == ["stay", "stay"]


def test_talk_that_goes_on_about_the_backward_center_opens_no_segment():
    opening = ("", "sofa"), ("", "lamp", "sofa")
    assert run(*opening, ("", "rug", "lamp", "sofa"))[1][-1] == "stay"
    assert run(*opening, ("", "rug", "lamp"))[1][-1] == "push"


def test_a_return_can_close_several_segments():
    stack, shifts = run(("", "sofa"), ("", "lamp"), ("", "rug"), ("", "sofa"))
    assert (shifts[-1], stack.closed, stack.depth) == ("pop", 2, 0)


def test_a_redundant_utterance_returns_to_its_original():
    opening = ("Delivery takes six weeks in winter.",), ("By the way, who pays?",)
    stack, shifts = run(*opening, ("So delivery takes six weeks.",))
    assert (shifts, stack.reason) == (["stay", "push", "pop"], "redundant utterance")
    assert run(*opening, ("Delivery costs six dollars.",))[1][-1] == "stay"


@given(st.lists(st.tuples(st.sampled_from(["", "ok", "first", "anyway"]), st.integers(0, 60)), max_size=120))
def test_the_focus_stack_keeps_step(utterances):
    cues, focus = CueStack(), FocusStack()
    for text, entity in [("", ("new", n)) for n in range(40)] + utterances:
        shift = cues.shift(text, [(entity, "subject")])
        for _ in range(cues.closed or 1):
            focus.shift(shift, 0)
        assert len(focus.segments) == cues.depth + 1


def dialogue(texts, goals=None, segments=None):
    utterances = [{"text": text, "goal": goals and goals[index]} for index, text in enumerate(texts)]
    return Dialogue.model_validate({"utterances": utterances, "segments": segments})


@pytest.mark.parametrize(
    ("labels", "shifts"),
    [
        ({"segments": [2, 3]}, {}),
        ({"segments": [2, [1], 2]}, {2: "push", 3: "pop"}),
        ({"segments": [[2, 1], [2]]}, {2: "push", 3: "pop"}),
        ({"goals": "aabbc"}, {}),
        ({"goals": "abcaa"}, {1: "push", 3: "pop"}),
        ({"goals": "abcba"}, {1: "push", 2: "push", 3: "pop", 4: "pop"}),
    ],
)
def test_embedded_boundaries_in_labels(labels, shifts):
    assert labelled_shifts(dialogue([""] * 5, **labels)) == shifts


def test_learning_adds_the_phrases_at_missed_boundaries():
    scripts = [
        ["You pay monthly.", "You see, rates vary.", "You know that.", "Moving on, sign here."],
        ["You may ask.", "You see it depends.", "You choose.", "Moving along, pick a date."],
    ]
    dialogues = [dialogue(texts, segments=[1, [2], 1]) for texts in scripts]
    cues = learn_cues(dialogues)
    assert cues == Cues(push=["you see"], pop=["moving"])
    assert run(*[(text,) for text in scripts[0]], cues=cues)[1] == ["stay", "push", "stay", "pop"]
    assert learn_cues(dialogues, known=cues) == cues
    assert learn_cues(dialogues[:1]) == Cues()
