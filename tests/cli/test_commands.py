import copy
import json
import random

import pytest
import yaml

from nlg_refexp import Conversation, load_model
from nlg_refexp.corpus.sources import read_corpus
from nlg_refexp.storage.resources import DOMAINS, MODELS

DIALOGUES = DOMAINS / "dialogues"
SOME = sorted(DIALOGUES.glob("*-1.yaml"))[:6]


def exact(lines, corpus):
    said = {
        (record.id, u, m): mention
        for record in read_corpus([corpus])
        for u, utterance in enumerate(record.dialogue.utterances)
        for m, mention in enumerate(utterance.mentions)
    }
    pairs = [
        (line["chosen"]["says"], said[line["dialogue"], line["utterance"], line["mention"]].says) for line in lines
    ]
    hits = [set(ours) == set(human) for ours, human in pairs if human is not None]
    return sum(hits) / len(hits)


def test_demo(cli):
    out = cli("demo", "--why").out
    assert "I have a red sofa for $300." in out
    assert "means: user-blue-sofa, user-yellow-sofa" in out
    assert "Agreed: 1 × user-blue-sofa, 2 × user-green-chair, 2 × green-chairs" in out
    assert "The red one or the blue one?" in out
    assert "attributes" in out


def test_the_corpus_is_large_enough_and_credited():
    dialogues = [record.dialogue for record in read_corpus([DIALOGUES])]
    mentions = [m for dialogue in dialogues for utterance in dialogue.utterances for m in utterance.mentions]
    assert len(dialogues) >= 40
    assert sum(mention.form not in ("pronoun", "implicit") for mention in mentions) >= 800
    assert "model-written" in load_model(MODELS / "furniture.yaml").training["credit"]


@pytest.mark.parametrize("learner", ["tree", "ripper"])
def test_the_same_seed_gives_the_same_readable_file(cli, tmp_path, learner):
    random.seed(1)
    before = random.getstate()
    for name in "ab":
        assert cli("train", *SOME, "-o", tmp_path / f"{name}.yaml", "--learner", learner).code == 0
    assert random.getstate() == before
    assert (tmp_path / "a.yaml").read_text() == (tmp_path / "b.yaml").read_text()
    model = yaml.safe_load((tmp_path / "a.yaml").read_text())
    *rules, default = model["attributes"]
    assert model["format"] == 2
    assert rules and "if" not in default
    assert all(rule["if"] and rule["coverage"] > 0 and 0 <= rule["precision"] <= 1 for rule in rules)


@pytest.mark.parametrize("learner", ["tree", "ripper"])
def test_coverage_and_precision_are_what_replay_finds(cli, tmp_path, learner):
    cli("train", *SOME, "-o", tmp_path / "m.yaml", "--learner", learner)
    lines = cli("replay", *SOME, "--model", tmp_path / "m.yaml", "--json").lines
    for number, rule in enumerate(load_model(tmp_path / "m.yaml").forms, 1):
        assert sum(line["rule"].startswith(f"forms {number}:") for line in lines) == rule.coverage


def test_an_edited_rule_takes_effect(tmp_path):
    path = tmp_path / "m.yaml"
    path.write_text(
        "format: 1\ndomain: furniture\nattributes:\n- {if: [price-value > 100], say: [price]}\n- {say: [color]}\n"
    )
    chat = Conversation(DOMAINS / "catalogs" / "furniture.csv", model=path)
    assert [chat.describe(item).text for item in ("yellow-rug", "blue-lamp")] == ["a $150 rug", "a blue lamp"]


def test_a_mistyped_rule_is_named(cli, tmp_path):
    path = tmp_path / "m.yaml"
    path.write_text("format: 1\ndomain: furniture\nattributes:\n- {if: [colour-mk = yes], say: []}\n")
    error = cli("replay", SOME[0], "--model", path).err
    assert "m.yaml: attributes, rule 1: unknown feature 'colour-mk'; did you mean 'color-mk'?" in error


def test_training_never_overwrites_its_input(cli, tmp_path):
    path = tmp_path / "d.yaml"
    path.write_text(SOME[0].read_text())
    assert "one of the inputs" in cli("train", path, "-o", path).err
    assert path.read_text() == SOME[0].read_text()


def test_replay_shows_both_sides_the_state_and_the_score(cli):
    out = cli("replay", SOME[0]).out
    for part in ("human", "ours", "rule   attributes", "stack  sofa", "state ", "center Cb", "descriptions alone"):
        assert part in out


def test_replay_json_keeps_the_contract(cli):
    lines = cli("replay", *SOME, "--json").lines
    assert {"dialogue", "utterance", "mention", "items", "chosen", "says", "form", "text", "rule"} <= lines[0].keys()
    reduced = [line for line in lines if line["chosen"]["form"] in ("pronoun", "implicit")]
    assert reduced and all(line["chosen"]["says"] == [] for line in reduced)
    forms = {line["form"] for line in cli("replay", *SOME, "--json", "--no-pronouns").lines}
    assert forms.isdisjoint(["pronoun", "implicit"])


def cut_and_scrambled(dialogue, index, number):
    """All that the decision on one mention must not see is changed or gone."""
    changed = copy.deepcopy(dialogue)
    changed["id"], changed["utterances"] = f"{index}-{number}", changed["utterances"][: index + 1]
    last = changed["utterances"][-1]
    last["text"], last["mentions"] = "Anyway, the blue lamp.", last["mentions"][: number + 1]
    last["mentions"][-1] |= {"says": ["quantity"], "form": "name", "text": "the blue lamp"}
    return changed


@pytest.mark.parametrize("goals", [True, False])
def test_no_choice_sees_its_own_answer(cli, tmp_path, goals):
    cli("train", *SOME, "-o", tmp_path / "m.yaml", "--speaker-names")
    dialogue = yaml.safe_load(SOME[1].read_text())
    for utterance in dialogue["utterances"] if not goals else ():
        utterance.pop("goal", None)
    places = [(u, m) for u, each in enumerate(dialogue["utterances"]) for m in range(len(each.get("mentions", [])))]
    corpus = tmp_path / "c.jsonl"
    corpus.write_text("\n".join(map(json.dumps, [dialogue, *(cut_and_scrambled(dialogue, *p) for p in places)])))
    lines = cli("replay", corpus, "--model", tmp_path / "m.yaml", "--json").lines
    found = {(line.pop("dialogue"), line["utterance"], line["mention"]): line for line in lines}
    for u, m in places:
        assert found[f"{u}-{m}", u, m] == found[dialogue["id"], u, m]


def test_resolving_does_not_see_the_utterances_mentions(cli, tmp_path):
    dialogue = yaml.safe_load(SOME[1].read_text())
    cuts = []
    for index, utterance in enumerate(dialogue["utterances"]):
        bare = {key: value for key, value in utterance.items() if key != "mentions"}
        cuts.append(dialogue | {"id": str(index), "utterances": [*dialogue["utterances"][:index], bare]})
    corpus = tmp_path / "c.jsonl"
    corpus.write_text("\n".join(map(json.dumps, [dialogue, *cuts])))
    found = {(line.pop("dialogue"), line["utterance"]): line for line in cli("resolve", corpus, "--json").lines}
    assert all(found[str(index), index] == found[dialogue["id"], index] for index in range(len(cuts)))


def test_a_model_carries_its_inferred_domain(cli, tmp_path):
    items = {"a": {"kind": "mug", "glaze": "matte"}, "b": {"kind": "mug", "glaze": "gloss"}}
    utterances = [{"speaker": "A", "mentions": [{"items": item, "says": ["kind", "glaze"]}]} for item in "abab"]
    (tmp_path / "d.json").write_text(json.dumps({"items": items, "utterances": utterances}))
    cli("train", tmp_path / "d.json", "-o", tmp_path / "m.yaml")
    assert "glaze" in load_model(tmp_path / "m.yaml").domain.attributes
    chat = Conversation({"c": {"kind": "bowl", "glaze": "satin", "color": "red"}}, model=tmp_path / "m.yaml")
    assert chat.describe("c").text == "a bowl with a satin glaze"


def test_the_excerpt_replays_with_the_shipped_model(cli, shared_data):
    lines = cli("replay", shared_data / "coconut-excerpt.yaml", "--json").lines
    assert len(lines) == 9
    assert all(line["items"][0] in line["text"] or line["form"] == "pronoun" for line in lines)


def test_simmc(cli, shared_data, tmp_path):
    corpus = shared_data / "simmc-furniture"
    cli("train", corpus / "train.jsonl", "-o", tmp_path / "m.yaml")
    lines = cli("replay", corpus / "test.jsonl", "--model", tmp_path / "m.yaml", "--json").lines
    assert exact(lines, corpus / "test.jsonl") >= 0.85


def test_a_page_never_overwrites_the_text_that_was_segmented(cli, tmp_path):
    path = tmp_path / "talk.txt"
    path.write_text("A: Hello.\nB: Hi.\n")
    assert "one of the inputs" in cli("segment", path, "--html", path).err
    assert path.read_text() == "A: Hello.\nB: Hi.\n"
