import csv
import json
import re

import numpy as np
import pytest
from joblib import parallel_config
from sklearn.tree import DecisionTreeClassifier

from nlg_refexp.evaluation import evaluate
from nlg_refexp.evaluation.scores import Mean, human_agreement
from nlg_refexp.storage.resources import DOMAINS

SOME = sorted((DOMAINS / "dialogues").glob("*-1.yaml"))[:4]
BASELINES = {
    "majority",
    "incremental, learned order",
    "incremental, given order",
    "full-brevity",
    "greedy",
    "repeat-last",
}


def table(lines, name, **where):
    return [row for row in lines if row["table"] == name and where.items() <= row.items()]


@pytest.fixture
def trials(tmp_path):
    """Six speakers describe three scenes. Half of them always say the size; all say the colour when they must."""
    lines = []
    for speaker in range(6):
        items, utterances = {}, []
        for scene, other in enumerate(["red", "blue", "blue"]):
            size = "small" if other == "red" else "large"
            items |= {f"t{scene}": {"type": "fan", "color": "red", "size": "large"}}
            items |= {f"d{scene}": {"type": "fan", "color": other, "size": size}}
            says = ["type", *["color"] * (other != "red"), *["size"] * bool(speaker % 2 or other == "red")]
            shows, mention = {f"t{scene}": {}, f"d{scene}": {}}, {"items": f"t{scene}", "says": says}
            utterances.append({"speaker": "=s", "scene": str(scene), "shows": shows, "mentions": [mention]})
        lines.append({"id": f"=s{speaker}", "independent": True, "items": items, "utterances": utterances})
    (tmp_path / "trials.jsonl").write_text("\n".join(map(json.dumps, lines)))
    return tmp_path / "trials.jsonl"


def test_standard_errors_are_clustered_by_dialogue():
    from statsmodels.api import OLS

    chance = np.random.default_rng(0)
    values, groups = chance.random(50), np.sort(chance.integers(0, 8, 50))
    mean = Mean()
    for group, value in zip(groups, values, strict=True):
        mean.add(group, value)
    fitted = OLS(values, np.ones(50)).fit(cov_type="cluster", cov_kwds={"groups": groups})
    assert (mean.value, mean.standard_error) == pytest.approx((fitted.params[0], fitted.bse[0]))


def test_agreement_between_people_leaves_out_a_speakers_own_pairs():
    a, b = frozenset("a"), frozenset("ab")
    found = human_agreement([(1, "x", a), (1, "x", a), (1, "y", a), (1, "z", b), (2, "x", b)])
    assert (found["pairs"], found["exact"]) == (5, 0.4)


def test_a_report_has_every_table_and_baseline(cli):
    lines = cli("evaluate", *SOME, "--json").lines
    assert {row["table"] for row in lines} == {
        "scores",
        "humans",
        "attributes",
        "confusion",
        "form confusion",
        "resolution",
    }
    rules, *baselines = table(lines, "scores", mentions="descriptions, no pronouns")
    assert {row["system"] for row in baselines} == BASELINES
    assert {"exact_se", "dice", "masi", "form", "checked_exact", "distinguishing", "minimal"} <= rules.keys()
    majority = table(baselines, "scores", system="majority")[0]
    assert majority["checked_distinguishing"] == 1 > majority["distinguishing"]
    assert table(baselines, "scores", system="full-brevity")[0]["minimal"] > rules["minimal"]
    assert sum(row["count"] for row in table(lines, "confusion")) == table(lines, "scores", mentions="all")[0]["n"]
    assert all("folds:4-by-dialogue|seed:0" in row["signature"] for row in lines)


@pytest.mark.parametrize("split", ["dialogue", "description", "scene"])
def test_no_fold_trains_on_what_it_tests(trials, split):
    design = evaluate(trials, split=split).design
    assert sorted(e.key for fold in design.folds for e in fold.test) == [e.key for e in design.examples]
    parts = {"dialogue": ["dialogue"], "description": ["key"], "scene": ["dialogue", "scene"]}[split]
    for fold in design.folds:
        for part in parts:
            assert {getattr(e, part) for e in fold.train}.isdisjoint(getattr(e, part) for e in fold.test)


def test_known_scores(trials):
    report = evaluate(trials)
    assert report.score("incremental, given order")["exact"] == pytest.approx(12 / 18, abs=1e-4)
    humans = table(report.rows(), "humans")[0]
    assert (humans["distinguishing"], humans["exact"]) == (1, 0.6)


def test_parallel_folds_give_the_same_result():
    with parallel_config(backend="loky", n_jobs=2):
        parallel = evaluate(SOME, folds=2).rows()
    assert parallel == evaluate(SOME, folds=2).rows()


def test_the_ablation(cli, tmp_path):
    lines = cli("evaluate", *SOME[:2], "--ablation", "--json", "--html", tmp_path / "r.html").lines
    rows = {row["features"]: row for row in table(lines, "ablation")}
    assert {"majority", "given-new", "+ inherent", "+ intentional", "+ contrast-utterance"} <= rows.keys()
    assert "+ contrast-segment, by segmenter" in rows
    assert rows["+ inherent"]["against"] == "given-new"
    assert rows["+ inherent"]["difference"] == pytest.approx(
        rows["+ inherent"]["exact"] - rows["given-new"]["exact"], abs=2e-4
    )
    assert {"without recency", "only stack", "focus by recency"} <= {
        row["system"] for row in table(lines, "resolution")
    }
    assert (tmp_path / "r.html").read_text().partition('id="ablation"')[2].count("<circle") == len(rows)


def test_exported_predictions_score_the_same(cli, trials, tmp_path):
    ours = table(cli("evaluate", trials, "--json", "--export", tmp_path / "out").lines, "scores")[0]
    theirs = table(
        cli("evaluate", trials, "--json", "--predictions", tmp_path / "out/predictions.jsonl").lines, "scores"
    )[0]
    assert (theirs["system"], theirs["exact"], theirs["dice"]) == ("predictions", ours["exact"], ours["dice"])
    with (tmp_path / "out/attributes.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert rows[0]["dialogue"] == "'=s0"
    assert len(rows) == len((tmp_path / "out/attributes.arff").read_text().partition("@data\n")[2].splitlines()) == 18


def test_a_missing_prediction_is_named(cli, trials, tmp_path):
    (tmp_path / "p.jsonl").write_text('{"dialogue": "=s0", "utterance": 0, "says": ["type"]}\n')
    assert "p.jsonl: no prediction for =s" in cli("evaluate", trials, "--predictions", tmp_path / "p.jsonl").err


def test_a_users_estimator(trials):
    report = evaluate(trials, estimator=DecisionTreeClassifier(random_state=0))
    assert report.main == "DecisionTreeClassifier"
    assert report.score()["exact"] > report.score("majority")["exact"]


def test_an_estimator_follows_the_seed(cli):
    def guesses(seed):
        lines = cli("evaluate", *SOME, "--json", "--task=descriptions", *options, "--seed", seed).lines
        return table(lines, "confusion")

    options = ["--estimator", "sklearn.tree:ExtraTreeClassifier", "--train", SOME[0].with_name("ana-raj-2.yaml")]
    assert guesses(1) == guesses(1) != guesses(2)


def test_a_fixed_model_scores_as_it_replays(cli, tmp_path):
    cli("train", *SOME[:3], "-o", tmp_path / "m.yaml")
    fixed = table(cli("evaluate", SOME[3], "--model", tmp_path / "m.yaml", "--json").lines, "scores")[0]
    trained = table(cli("evaluate", SOME[3], *(f"--train={path}" for path in SOME[:3]), "--json").lines, "scores")[0]
    replayed = re.search(
        r"all mentions +\d+ +(\.\d+)", cli("replay", SOME[3], "-q", "--model", tmp_path / "m.yaml").out
    )
    assert fixed["exact"] == trained["exact"] == pytest.approx(float(replayed[1]), abs=1e-3)


@pytest.mark.parametrize("command", ["replay", "evaluate"])
def test_corpus_text_stays_text_in_the_page(cli, tmp_path, browser, command):
    hostile = "<img src=x onerror=document.title='run'><script>document.title='run'</script>"
    mentions = [{"items": "a", "says": ["type"], "form": "definite", "text": hostile}]
    dialogue = {
        "items": {"a": {"type": "<b>mug"}},
        "utterances": [{"speaker": hostile, "text": hostile, "mentions": mentions}],
    }
    (tmp_path / "c.jsonl").write_text("\n".join(json.dumps(dialogue | {"id": hostile + n}) for n in "12"))
    assert cli(command, tmp_path / "c.jsonl", "--html", tmp_path / "page.html").code == 0
    dom = browser(tmp_path / "page.html")
    assert "<svg" in dom and "&lt;script&gt;" in dom
    assert not re.search("<img|<script|<title>run|https?://", dom)


@pytest.mark.parametrize(("folder", "majority", "incremental"), [("furniture", 0.175, 0.414), ("people", 0.188, 0.258)])
def test_tuna(shared_data, folder, majority, incremental):
    report = evaluate(shared_data / "tuna" / folder)
    assert report.score("majority")["exact"] == pytest.approx(majority, abs=1e-3)
    assert report.score("incremental, learned order")["exact"] == pytest.approx(incremental, abs=1e-3)
    assert report.score()["exact"] > incremental
