"""Training from Python, with the paper's settings or with a feature of one's own."""

import json

import pytest
from joblib import parallel_config

from nlg_refexp import Conversation, RefexpError, load_domain, load_model, save_model
from nlg_refexp.evaluation import evaluate
from nlg_refexp.generation.features import Feature
from nlg_refexp.learning import TrainingSettings, train
from nlg_refexp.storage.resources import DOMAINS

SOME = sorted((DOMAINS / "dialogues").glob("*-1.yaml"))[:4]
ATTRIBUTES = ("type", "color", "owner", "price", "quantity")
CONSTRAINTS = ("color-match", "color-limit", "price-limit", "price-upper-limit", "price-evaluator")
ACTION_STATE = ("influence-on-listener", "commit-speaker", "solution-size")
THE_58 = {
    *(f"{a}-{end}" for a in ATTRIBUTES for end in ("mk", "value", "in-last-exp", "in-last-turn", "distractors")),
    *("reference-relation", "utterance-number", "speaker-pair", "speaker", "problem-number", "initial-in-last-turn"),
    *("distance-last-ref", "distance-last-ref-in-turns", "number-prev-mentions", "speaker-of-last-ref", "goal"),
    *CONSTRAINTS,
    *(f"{name}-presence" for name in CONSTRAINTS),
    *ACTION_STATE,
    *(f"prev-{name}" for name in ACTION_STATE),
    *("distance-of-last-state-in-utterances", "distance-of-last-state-in-turns", "ref-made-in-prev-action-state"),
    *("speaker-of-last-state", "color-contrast", "price-contrast"),
}
ODD_ID = Feature("odd-id", "flag", lambda referent: int(referent.first.id) % 2 == 1)


@pytest.fixture
def mugs(tmp_path):
    """The colour is said of the mugs whose ids are odd, which no built-in feature sees."""
    lines = []
    for number in range(40):
        mention = {"items": str(number), "says": ["type", "color"] if number % 2 else ["type"], "form": "indefinite"}
        lines.append({"items": {number: {"type": "mug", "color": "red"}}, "utterances": [{"mentions": [mention]}]})
    (tmp_path / "mugs.jsonl").write_text("\n".join(map(json.dumps, lines)))
    return tmp_path / "mugs.jsonl"


def features_in(model):
    return {condition.feature for rule in (*model.attributes, *model.forms) for condition in rule.conditions}


def test_the_papers_features_are_exactly_its_58():
    assert len(THE_58) == 58
    assert set(TrainingSettings.paper().features(load_domain("furniture"))) == THE_58


def test_python_and_the_command_train_the_same_model(cli, tmp_path):
    assert cli("train", *SOME, "--paper", "-o", tmp_path / "m.yaml").code == 0
    model = train(SOME, settings=TrainingSettings.paper())
    assert load_model(tmp_path / "m.yaml") == model
    assert model.training["learner"] == "ripper" and features_in(model) <= THE_58


@pytest.mark.parametrize("option", ["--learner=tree", "--features=inherent", "--without=goal"])
def test_the_papers_settings_are_not_changed_unseen(cli, tmp_path, option):
    assert "--paper sets" in cli("train", *SOME, "--paper", option, "-o", tmp_path / "m.yaml").err


def test_the_papers_model_is_shipped():
    chat = Conversation({"rug": {"type": "rug", "color": "yellow", "price": 150}}, model="furniture-paper")
    assert chat.model.training["learner"] == "ripper"
    assert len(features_in(chat.model)) > 10 and features_in(chat.model) <= THE_58
    assert "rug" in chat.describe("rug").text


@pytest.mark.parametrize("learner", ["tree", "ripper"])
def test_a_feature_of_ones_own_is_learned_saved_and_used(mugs, tmp_path, learner):
    save_model(train(mugs, settings=TrainingSettings(learner, own_features=(ODD_ID,))), tmp_path / "m.yaml")
    model, mug = load_model(tmp_path / "m.yaml", own_features=[ODD_ID]), {"type": "mug", "color": "red"}
    assert [Conversation({item: mug}, model=model).describe(item).text for item in "12"] == ["a red mug", "a mug"]
    with pytest.raises(RefexpError, match="unknown feature 'odd-id'"):
        load_model(tmp_path / "m.yaml")


def test_a_feature_of_ones_own_reaches_every_worker(mugs):
    with parallel_config(backend="loky", n_jobs=2):
        report = evaluate(mugs, folds=2, settings=TrainingSettings(own_features=(ODD_ID,)))
    assert report.score()["exact"] == 1 > evaluate(mugs, folds=2).score()["exact"]
    assert "own-features:odd-id" in report.signature


@pytest.mark.parametrize(
    ("feature", "message"),
    [
        (ODD_ID._replace(name="goal"), "already a feature"),
        (ODD_ID._replace(name="odd id"), "one word"),
        (ODD_ID._replace(kind="bool"), "unknown kind"),
        (ODD_ID._replace(compute=lambda referent: None), "'odd-id' gave None"),
    ],
)
def test_a_faulty_feature_is_named(mugs, feature, message):
    with pytest.raises(RefexpError, match=message):
        train(mugs, settings=TrainingSettings(own_features=(feature,)))
