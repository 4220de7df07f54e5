import pickle
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlg_refexp.segmentation.coherence import links
from nlg_refexp.segmentation.live import DEPTH, LiveCoherence, LiveSegmenter
from nlg_refexp.segmentation.shipped import coherence_model

PAIRS = [
    ("Where are the keys?", "B", "In the drawer.", "question-answer", "later", "stay"),
    ("John hid the keys.", "A", "Because he was drunk.", "explanation", "earlier", "push"),
    ("It rained all day.", "A", "As a result, his joints rusted.", "result", "earlier", "sibling"),
    ("She picked up the can.", "A", "And then she oiled his joints.", "occasion", "both", "sibling"),
]


@pytest.mark.parametrize(("first", "speaker", "second", "relation", "nucleus", "shift"), PAIRS)
def test_cued_relations(first, speaker, second, relation, nucleus, shift):
    turns = [("A", first), (speaker, second)]
    assert list(links(turns, coherence_model())) == [(0, 1, relation, nucleus)]
    live = LiveCoherence()
    assert [live.shift(*turn) for turn in turns] == ["stay", shift]


def test_coherence_returns_to_the_space_below():
    live = LiveCoherence()
    turns = ["John hid the keys.", "Because he was drunk.", "Anyway, the keys turned up."]
    assert [live.shift("A", text) for text in turns] == ["stay", "push", "pop"]


@pytest.mark.parametrize(
    ("text", "shift"), [("Before we go on, is the sofa blue?", "push"), ("Is the first sofa blue?", "stay")]
)
def test_the_segmenter_takes_the_cue_stacks_phrases_but_not_plain_words(text, shift):
    live = LiveSegmenter()
    live.shift("A", "I need a sofa.")
    assert live.shift("B", text) == shift


def test_a_new_task_opens_a_sibling():
    live = LiveSegmenter()
    turns = ["I need a taxi.", "Your taxi is booked. Goodbye!", "Hello, I'm looking for a cheap restaurant."]
    assert [live.shift("AB"[i % 2], text) for i, text in enumerate(turns)] == ["stay", "stay", "sibling"]


TEXTS = ["", "By the way, a rug?", "Anyway, the sofa.", "Because it is red.", "Hello, I need a lamp.", "Why?"]


@pytest.mark.parametrize("kind", [LiveSegmenter, LiveCoherence])
@given(st.lists(st.tuples(st.sampled_from(["A", "B", None]), st.sampled_from(TEXTS)), max_size=30))
def test_the_stack_stays_within_bounds(kind, turns):
    live, depth = kind(), 1
    for turn in turns:
        depth += {"push": 1, "pop": -1, "stay": 0, "sibling": 0}[live.shift(*turn)]
        assert 1 <= depth <= DEPTH


@pytest.mark.parametrize("kind", [LiveSegmenter, LiveCoherence])
def test_memory_does_not_grow(kind):
    live, sizes = kind(), []
    for turn in range(2000):
        live.shift(f"speaker {turn}", f"{TEXTS[turn % 6]} word{turn}")
        if turn in (200, 1999):
            sizes.append(len(pickle.dumps(live)))
    assert sizes[1] < sizes[0] + 1000


def test_live_use_imports_no_numerical_library():
    code = (
        "import sys; from nlg_refexp.segmentation.live import *\n"
        "for live in LiveSegmenter(), LiveCoherence(): live.shift('A', 'Hi'); live.shift('B', 'A sofa?')\n"
        "print({'numpy', 'scipy', 'sklearn', 'pandas'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
