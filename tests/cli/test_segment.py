import json

import pytest

from nlg_refexp.learning.segmenters import train_segmentation
from nlg_refexp.model_files import new_model, save_model
from nlg_refexp.schema.dialogue import segment_lengths


@pytest.fixture
def corpus(topics, tmp_path):
    path = tmp_path / "talks.jsonl"
    path.write_text("".join(json.dumps(topics(each).as_data()) + "\n" for each in ([8, 11, 7], [1])))
    return path


def test_json_lines(cli, corpus):
    found = [(line["dialogue"], line["segments"]) for line in cli("segment", corpus, "--json").lines]
    assert found == [("talks-1", [8, 11, 7]), ("talks-2", [1])]


@pytest.mark.parametrize("method", ["default", "hc99", "hcwm", "bin"])
def test_trees(cli, corpus, method):
    tree = cli("segment", corpus, "--json", "--tree", "--method", method).lines[0]["segments"]
    assert isinstance(tree[0], list)
    assert sum(segment_lengths(tree)) == 26


def test_a_transcript_is_printed_without_control_characters(cli, tmp_path):
    path = tmp_path / "call.txt"
    path.write_text("Ann: [red] \x1b[2J sofa\nBob: Yes.\n")
    assert cli("segment", path).out == "call (as conversation)\n  0-1       Ann: [red] [2J sofa\n"


def test_a_trained_model(cli, corpus, topics, tmp_path):
    path = tmp_path / "model.yaml"
    whole = [topics([20], seed=seed) for seed in range(5)]  # people who never mark a boundary
    save_model(new_model(None, segmentation=train_segmentation(whole, seed=0)), path)
    assert cli("segment", corpus, "--model", path, "--json").lines[0]["segments"] == [26]
    assert "either a genre or a model" in cli("segment", corpus, "--model", path, "--genre", "talk").err
    save_model(new_model(None), path)
    assert "not trained on dialogues with `segments`" in cli("segment", corpus, "--model", path).err


def test_no_dialogues(cli, tmp_path):
    (tmp_path / "empty.jsonl").touch()
    assert "no dialogues" in cli("segment", tmp_path / "empty.jsonl").err


def test_relations(cli, tmp_path):
    path = tmp_path / "call.txt"
    path.write_text("Ann: Where is the sofa?\nBob: In the hall.\n")
    assert cli("relations", path, "--json").lines == [
        {"dialogue": "call", "utterance": 1, "attaches_to": 0, "relation": "question-answer", "nucleus": "later"}
    ]


def test_the_page(cli, browser, topics, tmp_path):
    data = topics([8, 11, 7]).as_data() | {"id": "<b>bold</b>"}
    data["utterances"][0]["text"] += " <img src=x>"
    source, page = tmp_path / "talk.json", tmp_path / "page.html"
    source.write_text(json.dumps(data))
    assert cli("segment", source, "--html", page).code == 0
    dom = browser(page)
    assert (dom.count('class="boundary"'), dom.count('class="human"'), dom.count("<polyline")) == (2, 2, 1)
    assert "level 2" in dom
    assert "&lt;img src=x&gt;" in dom
    assert "<h2>&lt;b&gt;bold" in dom
