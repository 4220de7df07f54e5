"""An experiment never gives a wrong figure without a word."""

import csv
import json
from collections import Counter, defaultdict
from itertools import combinations
from statistics import fmean

import pytest
from scipy import stats

from nlg_refexp import RefexpError, load_model, save_model
from nlg_refexp.evaluation import evaluate
from nlg_refexp.generation.selection.choice import Choice
from nlg_refexp.learning import train
from nlg_refexp.storage.resources import DOMAINS

SOME = sorted((DOMAINS / "dialogues").glob("*-1.yaml"))[:4]
PAPERS_TASK = "descriptions, no pronouns"


def table(lines, name, **where):
    return [row for row in lines if row["table"] == name and where.items() <= row.items()]


def folds_in(folder):
    with (folder / "folds.csv").open() as file:
        return list(csv.DictReader(file))


@pytest.fixture
def mugs(write_lines, mug_talk):
    return write_lines("mugs.jsonl", map(mug_talk, range(6)))


@pytest.fixture
def model_saying(tmp_path):
    def write(name, says):
        rules = {"format": 1, "attributes": [{"say": says}], "forms": [{"form": "indefinite"}]}
        (tmp_path / name).write_text(json.dumps(rules))
        return tmp_path / name

    return write


def test_dialogues_with_one_id_stay_in_one_fold_and_take_their_own_predictions(cli, tmp_path, write_lines, mug_talk):
    corpus = [
        write_lines("a.jsonl", [mug_talk(number) for number in range(5)]),
        write_lines("b.jsonl", [mug_talk(number + 9, ["type"], id=f"d{number}") for number in reversed(range(5))]),
    ]
    assert cli("evaluate", *corpus, "--folds=4", "--export", tmp_path / "out").code == 0
    assert len({(row["dialogue"], row["fold"]) for row in folds_in(tmp_path / "out")}) == 5
    lines = [
        {"dialogue": dialogue["id"], "utterance": index, "says": utterance["mentions"][0]["says"]}
        for path in corpus
        for dialogue in map(json.loads, path.read_text().splitlines())
        for index, utterance in enumerate(dialogue["utterances"])
    ]
    assert evaluate(corpus, predictions=write_lines("p.jsonl", lines)).score()["exact"] == 1
    with pytest.raises(RefexpError, match="line 21: a second prediction"):
        evaluate(corpus, predictions=write_lines("p.jsonl", lines + lines[:1]))


def test_a_tuna_speaker_is_in_one_fold(cli, shared_data, tmp_path):
    corpus, out = [shared_data / "tuna" / name for name in ("furniture", "people")], tmp_path / "out"
    ours = cli("evaluate", *corpus, "--folds=3", "--json", "--export", out).lines[0]
    assert len({(row["dialogue"], row["fold"]) for row in folds_in(out)}) == 40
    again = cli("evaluate", *reversed(corpus), "--folds=2", "--json", "--predictions", out / "predictions.jsonl").lines
    assert (again[0]["system"], again[0]["exact"], again[0]["exact_se"]) == (
        "predictions",
        ours["exact"],
        ours["exact_se"],
    )


def test_copies_under_other_ids_are_pointed_out(write_lines, mug_talk, mugs):
    corpus = write_lines("c.jsonl", [mug_talk(0), mug_talk(1), mug_talk(1, id="copy")])
    assert "2 dialogues have a copy" in evaluate(corpus).warnings[0]
    assert evaluate(mugs).warnings == []


def test_the_papers_standard_error_is_over_its_folds():
    report = evaluate(SOME, split="description", folds=5)
    said_by_fold, majority = defaultdict(list), report.systems["majority"].selectors
    for number, fold in enumerate(report.design.folds):
        for example in (example for example in fold.test if example.is_description):
            said_by_fold[number].append(majority[example.key].description == example.says | {"type"})
    sizes = list(map(len, said_by_fold.values()))
    assert max(sizes) - min(sizes) <= 1
    expected = stats.sem([fmean(hits) for hits in said_by_fold.values()])
    assert report.score("majority", PAPERS_TASK)["exact_se"] == pytest.approx(expected, rel=0.05)
    assert evaluate(SOME).score("majority", PAPERS_TASK)["exact_se"] != pytest.approx(expected, rel=0.05)


def test_the_papers_experiment(cli, write_lines, mug_talk, tmp_path):
    corpus = write_lines(
        "c.jsonl", [mug_talk(number, domain="furniture", items={"r": {}, "b": {}}) for number in range(13)]
    )
    lines = cli("evaluate", corpus, "--paper", "--json").lines
    sets = "given-new,inherent,conceptual-pact,contrast-segment,intentional"
    assert (
        f"folds:25-by-description|seed:0|learner:ripper|shortlist:no|features:{sets}|speaker-names:yes"
        in lines[0]["signature"]
    )
    names = [row["features"] for row in table(lines, "ablation")]
    assert len(names) == 12 and not any("situation" in name for name in names)
    assert [(row["against"], row["features"]) for row in table(lines, "comparisons")] == list(combinations(names, 2))
    assert "each row less each column" in cli("evaluate", corpus, "--paper", "--html", tmp_path / "r.html").out


@pytest.mark.parametrize("command", ["train", "evaluate", "replay"])
def test_a_misspelt_label_is_named(cli, tmp_path, write_lines, mug_talk, command):
    corpus = write_lines("c.jsonl", [mug_talk(0), mug_talk(1, ["type", "col"])])
    result = cli(command, corpus, *(["-o", tmp_path / "m.yaml"] if command == "train" else []))
    assert result.code and "utterances[0]: unknown attribute in `says`: 'col'; did you mean 'color'?" in result.err


@pytest.mark.parametrize("command", ["evaluate", "replay"])
def test_a_label_may_name_what_only_other_dialogues_items_have(cli, write_lines, mug_talk, command):
    bare = mug_talk(0, ["type", "size", "position", "other"], items={"r": {"type": "mug"}, "b": {"type": "jug"}})
    assert cli(command, write_lines("c.jsonl", [bare, mug_talk(1)])).code == 0


def test_a_misspelt_prediction_is_named(cli, mugs, write_lines):
    predictions = write_lines("p.jsonl", [{"dialogue": "d0", "utterance": 0, "says": ["col"]}])
    assert "p.jsonl, line 1: unknown attribute" in cli("evaluate", mugs, "--predictions", predictions).err


def test_a_test_on_the_training_data_says_so(cli, tmp_path, mugs, write_lines, mug_talk):
    cli("train", mugs, "-o", tmp_path / "m.yaml")
    partly = write_lines("partly.jsonl", [mug_talk(0, id="renamed"), mug_talk(7), mug_talk(8)])
    for source in (["--model", tmp_path / "m.yaml"], ["--train", mugs]):
        for task in ("descriptions", "resolution"):
            out = cli("evaluate", partly, *source, "--task", task).out
            assert "Not a fair test" in out.splitlines()[1] and "1 of these 3 dialogues" in out
            assert "seen-in-training:1" in out and "folds:" not in out
    fresh = cli("evaluate", write_lines("new.jsonl", [mug_talk(7), mug_talk(8)]), "--model", tmp_path / "m.yaml").out
    assert "fair" not in fresh and "baselines:2-by-dialogue" in fresh


def test_a_model_that_kept_no_hashes_is_judged_by_its_size(mugs, tmp_path):
    save_model(train(mugs).model_copy(update={"trained_on": ""}), tmp_path / "old.yaml")
    assert "Probably not a fair test" in evaluate(mugs, model=tmp_path / "old.yaml").warnings[0]


def test_a_test_on_the_training_documents_says_so(cli, shared_data):
    document = min((shared_data / "gum/dev").glob("*.conllu"))
    assert "1 of these 1 documents" in cli("evaluate", document, "--train", document, "--task=pronouns").out


def test_so_does_one_of_the_shipped_pronoun_weights(cli, shared_data):
    seen, unseen = (min((shared_data / "gum" / part).glob("*.conllu")) for part in ("train", "dev"))
    assert "1 of these 2 documents" in cli("evaluate", seen, unseen, "--task=pronouns").out


def test_and_one_of_a_segmenter(cli, write_lines, cued):
    corpus = write_lines("c.jsonl", [cued(seed).as_data() for seed in range(4)])
    assert "the segmenter holds 4 of these 4" in cli("evaluate", corpus, "--train", corpus).out.splitlines()[1]


def test_our_own_labels_are_no_test_of_resolving(cli, tmp_path):
    (tmp_path / "shop.csv").write_text("id,type,color\nr,sofa,red\nb,sofa,blue\n")
    for color in ("red", "blue"):
        (tmp_path / f"{color}.txt").write_text(f"A: I have a {color} sofa.\nB: I'll take the {color} sofa.\n")
    lines = cli("evaluate", *tmp_path.glob("*.txt"), "--catalog", tmp_path / "shop.csv", "--json").lines
    assert not table(lines, "resolution") and "our own reading" in table(lines, "warnings")[0]["text"]


def test_several_models_are_compared_in_a_paired_test(cli, write_lines, mug_talk, model_saying):
    with_color = [True] * 7 + [False] * 2
    corpus = write_lines(
        "c.jsonl", [mug_talk(n, ["type", "color"] if c else ["type"]) for n, c in enumerate(with_color)]
    )
    models = ["--model", model_saying("a.yaml", ["type", "color"]), "--model", model_saying("b.yaml", ["type"])]
    lines = cli("evaluate", corpus, *models, "--json").lines
    first, second, *_ = table(lines, "scores", mentions="all")
    assert [(row["system"], row["exact"]) for row in (first, second)] == [("a.yaml", 0.7778), ("b.yaml", 0.2222)]
    expected = stats.ttest_rel([float(c) for c in with_color], [float(not c) for c in with_color]).pvalue
    assert second["p_paired"] == pytest.approx(expected, abs=1e-4)
    assert first["signature"] != second["signature"]
    assert [row["system"] for row in table(lines, "resolution")] == ["a.yaml", "b.yaml", "last mentioned"]


def test_each_of_several_models_scores_as_it_does_alone():
    models = {"paper": "furniture-paper", "recency": load_model("furniture").model_copy(update={"focus": "recency"})}
    together, alone = evaluate(SOME[:2], model=models), evaluate(SOME[:2], model=models["recency"])
    for measure in ("exact", "checked_exact", "form"):
        assert together.score("recency")[measure] == alone.score()[measure]
    assert together.score("majority", against="recency")["p_paired"] == alone.score("majority")["p_paired"]


def test_several_estimators_are_all_scored(cli, mugs):
    estimators = [f"--estimator=sklearn.{name}" for name in ("tree:DecisionTreeClassifier", "dummy:DummyClassifier")]
    systems = [row["system"] for row in cli("evaluate", mugs, *estimators, "--json").lines[:3]]
    assert systems == ["DecisionTreeClassifier", "DummyClassifier", "rules (tree)"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("replay --model furniture --model furniture-paper", "--model is given more than once"),
        ("evaluate --seed 1 --seed=2", "--seed is given more than once"),
        ("evaluate --model furniture --learner ripper", "--learner would be ignored"),
        ("evaluate --model furniture --paper", "leave out --model"),
        ("evaluate --train x.jsonl --folds 5", "leave out --folds"),
        ("evaluate --task resolution --predictions p.jsonl", "--predictions would be ignored"),
    ],
)
def test_no_option_is_ignored(cli, options, message):
    assert message in cli(*options.split(), *SOME[:2]).err


def test_a_models_focus_can_be_overridden(cli):
    assert "focus:recency" in cli("evaluate", SOME[0], "--model=furniture", "--focus=recency").out


def test_a_systems_name_is_completed_or_refused(mugs):
    report = evaluate(mugs)
    assert report.score("rules") == report.score() and report.score()["n"] == 12
    with pytest.raises(RefexpError, match=r"'rules \(tree\)', 'majority'"):
        report.score("tree")
    with pytest.raises(RefexpError, match="descriptions"):
        report.score(mentions="pronouns")


def test_saying_one_for_the_noun_costs_nothing_after_the_check(mugs):
    report = evaluate(mugs)
    assert report.dialogues[0][1][1].comparisons[0].ours.text == "a blue one"
    assert report.score()["checked_exact"] == report.score()["exact"] == 1


def test_what_the_check_adds_does_count(write_lines, mug_talk):
    score = evaluate(write_lines("c.jsonl", [mug_talk(number, ["type"]) for number in range(4)])).score()
    assert (score["exact"], score["checked_exact"]) == (1, 0.5)


def test_the_learned_incremental_baseline_goes_by_names_where_people_do(write_lines, mug_talk):
    items = {"r": {"name": "Ruby", "type": "mug"}, "b": {"name": "Sky", "type": "mug"}}
    corpus = write_lines("c.jsonl", [mug_talk(number, ["name"], items=items) for number in range(4)])
    assert evaluate(corpus).score("incremental, learned order", PAPERS_TASK)["exact"] == 1


class Commonest:
    def fit(self, examples):
        self.says = Counter(example.says for example in examples).most_common(1)[0][0]

    def choose(self, referent, *, pronouns=True):
        return Choice(self.says, "indefinite", ("the commonest",))


def test_selectors_of_ones_own(write_lines, mug_talk):
    corpus = write_lines("c.jsonl", [mug_talk(0), mug_talk(1, ["type"])])
    report = evaluate(corpus, selectors={"plain": lambda referent: ["type"], "learned": Commonest()})
    assert (report.main, report.score()["exact"]) == ("plain", 0.5)
    assert report.score("learned")["exact"] == 0  # each fold learns only from the other dialogue


@pytest.mark.parametrize(("selector", "message"), [(lambda referent: ["col"], "'col'"), ("type", "neither a function")])
def test_a_faulty_selector_is_named(mugs, selector, message):
    with pytest.raises(RefexpError, match=f"the selector 'mine'.*{message}"):
        evaluate(mugs, selectors={"mine": selector})
