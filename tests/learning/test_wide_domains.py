import json
import random

import numpy as np
import pytest

from nlg_refexp import Conversation, save_model
from nlg_refexp.learning import TrainingSettings, train
from nlg_refexp.learning.descriptions import membership, scores
from nlg_refexp.learning.similarity import dice
from nlg_refexp.model_files import load_model

NAMES = ("color", "material", "pattern", "finish", "style", "shape", "texture", "fabric", "trim", "lining")


def corpus(path, dialogues):
    path.write_text("".join(json.dumps(dialogue) + "\n" for dialogue in dialogues))
    return path


def offer(item, says, *before, acts=()):
    utterance = {"speaker": "bot", "acts": list(acts), "mentions": [{"items": ["x"], "says": says}]}
    return {"items": {"x": item}, "utterances": [*before, utterance]}


def by_acts(chance):
    """Each attribute is said when an act of its own is made, so hardly any whole set comes twice."""
    item = {name: f"{name[:2]}{chance.choice('xyz')}" for name in NAMES if chance.random() < 0.8}
    stressed = [name for name in NAMES if chance.random() < 0.5]
    return offer(item, [name for name in stressed if name in item], acts=[f"stress.{name}" for name in stressed])


@pytest.fixture(scope="module")
def wide(tmp_path_factory):
    chance = random.Random(0)
    return corpus(tmp_path_factory.mktemp("wide") / "wide.jsonl", [by_acts(chance) for _ in range(300)])


def test_a_wide_domain_gets_a_short_list_for_each_attribute(wide, tmp_path, cli):
    save_model(train(wide), tmp_path / "model.yaml")
    model = load_model(tmp_path / "model.yaml")
    assert set(model.additions) == set(NAMES)
    assert max(map(len, model.additions.values())) <= 2

    chance = random.Random(1)
    unseen = [by_acts(chance) for _ in range(40)]
    lines = cli("replay", corpus(tmp_path / "new.jsonl", unseen), "--model", tmp_path / "model.yaml", "--json").lines
    said = [set(dialogue["utterances"][0]["mentions"][0]["says"]) for dialogue in unseen]
    assert [set(line["chosen"]["says"]) for line in lines] == said


def test_evaluate_scores_the_lists_and_reports_their_rules(wide, tmp_path, cli):
    result = cli("evaluate", wide, "--folds", 2, "--json", "--html", tmp_path / "report.html")
    ours = next(line for line in result.lines if line.get("system") == "rules (tree)" and "exact" in line)
    assert ours["exact"] > 0.9
    assert "stress.lining" in (tmp_path / "report.html").read_text()


def test_attributes_that_go_together_keep_the_one_list(tmp_path):
    chance, item = random.Random(0), dict.fromkeys(NAMES, "plain")
    acts = [chance.choice(["offer", "inform"]) for _ in range(200)]
    usual = {"offer": NAMES[:4], "inform": NAMES[4:]}
    said = [usual[act] if chance.random() < 0.8 else chance.sample(NAMES, 3) for act in acts]
    model = train(corpus(tmp_path / "c.jsonl", [offer(item, s, acts=[a]) for s, a in zip(said, acts, strict=True)]))
    assert (len(model.attributes), model.additions) == (2, {})


def test_what_an_item_lacks_is_not_chosen(tmp_path):
    items = [{"type": "rug", **dict.fromkeys(NAMES[: number % 3], "plain")} for number in range(30)]
    [rule] = train(corpus(tmp_path / "c.jsonl", [offer(item, list(item)) for item in items])).attributes
    assert (rule.say, set(rule.if_known)) == (("type",), set(NAMES[:2]))


def test_answering_what_was_asked_about_is_learned_for_all_attributes_at_once(tmp_path):
    item = {"type": "rug", "color": "red", "material": "wool", "pattern": "striped", "shape": "round"}
    asked = ["color", "material", "pattern"] * 3 + [None] * 15
    questions = [{"speaker": "user", "text": f"What is the {name}?" if name else "Go on."} for name in asked]
    dialogues = [offer(item, ["type", name or "type"], text) for name, text in zip(asked, questions, strict=True)]
    path = corpus(tmp_path / "c.jsonl", dialogues)
    chat = Conversation({"x": item}, model=train(path))
    chat.hear("What is the shape?")
    assert chat.describe("x").chosen.says == {"type", "shape"}
    assert not any(rule.also for rule in train(path, settings=TrainingSettings(without=("requests",))).attributes)


def test_one_rule_follows_each_speakers_habit(tmp_path):
    item = {"type": "rug", "color": "red", "position": "left"}

    def talk(*says):
        return offer(item, list(says)) | {"utterances": offer(item, list(says))["utterances"] * 8, "independent": True}

    habits = [("type",), ("type", "color"), ("type", "position"), ("type", "color", "position")]
    path = corpus(tmp_path / "c.jsonl", [talk(*says) for says in habits * 5])
    model = train(path)
    assert {"color", "position"} in [set(rule.if_usual) for rule in model.attributes]
    for says in habits:
        chat = Conversation({"x": item}, model=model)
        chat.observe({"speaker": "bot", "mentions": [{"items": ["x"], "says": says}]})
        assert chat.describe("x", pronouns=False).chosen.says == set(says)
    without = train(path, settings=TrainingSettings(without=("speaker-history",)))
    assert not any(rule.if_usual for rule in without.attributes)


def test_a_rule_says_new_and_not_mentioned_long_ago(tmp_path):
    def mention(says, form):
        return {"speaker": "A", "mentions": [{"items": ["x"], "says": says, "form": form}]}

    utterances = [mention(["type", "color"], "indefinite"), {"speaker": "B"}, mention(["type"], "definite")]
    dialogue = {"items": {"x": {"type": "rug", "color": "red"}}, "utterances": utterances}
    model = train(corpus(tmp_path / "c.jsonl", [dialogue] * 20))
    tested = {condition.feature for rule in (*model.attributes, *model.forms) for condition in rule.conditions}
    assert tested == {"introduced"}


def test_the_learners_score_is_dice_and_exact_match():
    chance = random.Random(0)
    human, ours = ([set(chance.sample(NAMES[:3], chance.randint(0, 3))) for _ in range(100)] for _ in range(2))
    expected = [(2 * dice(a, b) + int(a == b)) * 2 / 3 for a, b in zip(human, ours, strict=True)]
    assert np.allclose(scores(membership(human, NAMES), membership(ours, NAMES)), expected)
