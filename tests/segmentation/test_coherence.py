import json
import pickle
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlg_refexp.corpus.coherence import read_labelled
from nlg_refexp.errors import RefexpError
from nlg_refexp.evaluation.segmentation import evaluate_coherence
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


def conllu(path, *labels):
    path.write_text("".join(f"1\tword\t_\t_\t_\t_\t0\troot\t_\tDiscourse={label}\n\n" for label in labels))
    return [path]


def test_gums_labels_depend_on_which_side_is_the_nucleus(tmp_path):
    labels = "causal-cause:1->2:0:_", "ROOT:2:0", "causal-cause:3->2:0:_;joint-list_m:3->1:0:0:_"
    (document,) = read_labelled(conllu(tmp_path / "a.conllu", *labels, "joint-sequence_m:4->2:1", "mode-means:5->4:0"))
    assert document.links == [
        (0, 1, "result", "later"),
        (1, 2, "explanation", "earlier"),
        (1, 3, "occasion", "both"),
        (3, 4, "other", "earlier"),
    ]
    with pytest.raises(RefexpError, match="cannot read Discourse=nonsense"):
        evaluate_coherence(conllu(tmp_path / "b.conllu", "nonsense"))


def test_scores_on_molwenis_format(tmp_path):
    edus = [{"speaker": who, "text": text} for who, text in zip("ABBA", ["why ?", "no", "so", "what ?"], strict=True)]
    relations = [{"x": x, "y": x + 1, "type": kind} for x, kind in enumerate(["QAP", "Result", "Comment"])]
    file = tmp_path / "chats.json"
    file.write_text(json.dumps([{"edus": edus, "relations": relations}] * 12))
    rows = {(row["system"], row["measure"]): row for row in evaluate_coherence([file], folds=2)}
    accuracy = rows["trained", "relation accuracy"]
    assert (accuracy["links"], accuracy["score"], accuracy["majority"]) == (36, 1, 0.3333)
    assert rows["trained", "result F1"]["score"] == 1
    file.write_text(json.dumps([{"edus": edus[:2], "relations": relations}]))
    with pytest.raises(RefexpError, match="points past the last"):
        evaluate_coherence([file])


def test_the_shipped_model_on_held_out_gum(shared_data):
    rows = evaluate_coherence(sorted((shared_data / "gum/dev").glob("*interview*")), folds=2)
    (macro,) = (row for row in rows if (row["system"], row["measure"]) == ("default", "macro F1"))
    assert macro["score"] > 2 * macro["majority"]
