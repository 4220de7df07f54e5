import pytest

SOFAS = {"r": {"type": "sofa", "color": "red"}, "b": {"type": "sofa", "color": "blue"}}


def dialogue(text, meant):
    offer = {"speaker": "bot", "text": "A red sofa or a blue sofa?"}
    offer["mentions"] = [{"items": item, "says": ["type", "color"], "form": "indefinite"} for item in SOFAS]
    return {"items": SOFAS, "utterances": [offer, {"speaker": "user", "text": text, "mentions": [{"items": meant}]}]}


def shares(row):
    return row["n"], row["right"], row["asks"], row["wrong"]


@pytest.fixture
def catalog(tmp_path):
    (tmp_path / "shop.csv").write_text("id,type,color\nr,sofa,red\nb,sofa,blue\ng,lamp,green\n")
    return tmp_path / "shop.csv"


def test_a_users_turns_are_right_asked_about_or_wrong(cli, write_lines):
    turns = [("The red one.", "r"), ("The blue one.", "b"), ("I'll take the sofa.", "r"), ("The red one.", "b")]
    corpus = write_lines("d.jsonl", [dialogue(*turn) for turn in turns])
    (row,) = cli("evaluate", corpus, "--task", "listening", "--json").lines
    assert shares(row) == (4, 0.5, 0.25, 0.25)
    assert "Listening as a live bot" in cli("evaluate", corpus).out


def test_the_whole_catalogue_is_in_play(cli, write_lines, catalog):
    corpus = write_lines("d.jsonl", [dialogue("I'll take the green lamp.", "r")])
    (alone,) = cli("evaluate", corpus, "--task", "listening", "--json").lines
    (whole,) = cli("evaluate", corpus, "--task", "listening", "--json", "--catalog", catalog).lines
    assert (alone["asks"], whole["wrong"]) == (1, 1)
    assert "items:3" in whole["signature"]


def test_our_own_reading_of_a_transcript_is_no_label(cli, tmp_path, catalog):
    (tmp_path / "t.txt").write_text("bot: I have a red sofa.\nuser: I'll take the red sofa.\n")
    assert "no labels" in cli("evaluate", tmp_path / "t.txt", "--task", "listening", "--catalog", catalog).err


def test_a_folder_may_hold_requests_beside_dialogues(cli, tmp_path, write_lines, catalog):
    red = [{"attribute": "color", "op": "=", "value": "red"}]
    texts = ["I want a red sofa.", "I want a blue sofa."]
    write_lines("r.jsonl", [{"text": text, "catalog": catalog.name, "wants": red} for text in texts])
    write_lines("d.jsonl", [dialogue("The red one.", "r")])
    referents, requests = cli("evaluate", tmp_path, "--task", "listening", "--json").lines
    assert (shares(referents), shares(requests)) == ((1, 1, 0, 0), (2, 0.5, 0, 0.5))


def test_a_request_without_a_value_is_named(cli, write_lines, catalog):
    line = {"text": "Red.", "catalog": catalog.name, "wants": [{"attribute": "color", "op": "="}]}
    error = cli("evaluate", write_lines("r.jsonl", [line])).err
    assert "r.jsonl, line 1" in error and "value" in error


def test_listening_does_not_pretend_to_learn(cli, write_lines):
    corpus = write_lines("d.jsonl", [dialogue("The red one.", "r")])
    assert "run `train` first" in cli("evaluate", corpus, "--task", "listening", "--train", corpus).err


def test_several_models_listen_side_by_side(cli, tmp_path, write_lines):
    corpus = write_lines("d.jsonl", [dialogue("The red one.", "r"), dialogue("The blue one.", "b")])
    cli("train", corpus, "-o", tmp_path / "a.yaml")
    (tmp_path / "b.yaml").write_text("format: 1")
    models = [f"--model={tmp_path / name}" for name in ("a.yaml", "b.yaml")]
    first, second, warning = cli("evaluate", corpus, "--task", "listening", "--json", *models).lines
    assert (first["model"], second["model"], second["p_paired"]) == ("a.yaml", "b.yaml", 1)
    assert "a.yaml holds 2 of these 2" in warning["text"]
