"""A researcher's slips are named, and never cost a score in silence."""

import json
import shutil

import pytest

from nlg_refexp import Conversation, RefexpError, save_model
from nlg_refexp.corpus.scenario import in_one_domain
from nlg_refexp.corpus.sources import read_corpus
from nlg_refexp.evaluation import evaluate
from nlg_refexp.evaluation.scores import rounded, to_four_digits
from nlg_refexp.generation.features import Feature, features
from nlg_refexp.generation.features.values import as_computed
from nlg_refexp.learning import TrainingSettings, train
from nlg_refexp.learning.examples import collect
from nlg_refexp.reports.tables import cell, tables
from nlg_refexp.storage.resources import DOMAINS

TRIP = {"type": "trip", "destination": "Rome", "stars": 4, "price": 300, "pool": "yes"}
LONG_TURN = "Well, I am looking for a mug, since the last one that I had broke on day {} of the holidays."


@pytest.fixture
def mugs(write_lines, mug_talk):
    return write_lines("mugs.jsonl", map(mug_talk, range(6)))


@pytest.fixture
def saying_price_if(tmp_path):
    def says(condition):
        rules = {"format": 2, "attributes": [{"if": [condition], "say": ["price"]}, {"say": []}]}
        (tmp_path / "model.json").write_text(json.dumps(rules))
        return "price" in Conversation({"x": TRIP}, model=tmp_path / "model.json").describe("x").chosen.says

    return says


@pytest.mark.parametrize("command", ["evaluate", "replay"])
def test_a_file_given_twice_is_refused(cli, mugs, tmp_path, command):
    for again in (mugs, shutil.copy(mugs, tmp_path / "copy.jsonl")):
        assert "'d0' is given twice" in cli(command, mugs, again).err


@pytest.mark.parametrize("condition", ["destination-value = Rome", "reference-relation = Initial", "stars-number >= 4"])
def test_a_rule_may_spell_a_value_as_the_corpus_does(saying_price_if, condition):
    assert saying_price_if(condition)


@pytest.mark.parametrize(
    ("condition", "message"),
    [
        ("asked-about has pol", "did you mean 'pool'"),
        ("reference-relation = intial", "did you mean 'initial'"),
        ("last-form != pronouns", "did you mean 'pronoun'"),
        ("stars-value >= 4", "use stars-number"),
    ],
)
def test_a_rule_that_could_never_fire_is_refused(saying_price_if, condition, message):
    with pytest.raises(RefexpError, match=message):
        saying_price_if(condition)


def test_every_value_that_a_feature_gives_may_stand_in_a_rule():
    scenarios = in_one_domain(read_corpus(sorted((DOMAINS / "dialogues").glob("a*.yaml"))))
    domain = scenarios[0].domain
    known = {name: feature for name, feature in features(domain).items() if feature.kind in ("symbol", "set")}
    pairs = {
        (name, value)
        for example in collect(scenarios, known)
        for name, found in example.values.items()
        for value in ([found] if isinstance(found, str) else found)
    }
    assert [(name, value) for name, value in pairs if as_computed(name, value, domain) != value] == []


def test_a_table_is_headed_by_the_mentions_that_it_scores(mugs):
    titles = [table.title for table in tables(evaluate(mugs).rows())]
    assert titles[0].startswith("Descriptions, with no pronouns") and not any("All" in title for title in titles)


def test_overlap_is_noticed_in_a_copy_that_was_tidied_or_cut_short(cli, write_lines, mug_talk, tmp_path):
    def talk(number, tidy=str):
        dialogue = mug_talk(number)
        for utterance in dialogue["utterances"]:
            utterance["text"] = tidy(LONG_TURN.format(number))
        return dialogue

    longer = [talk(number) | {"utterances": talk(number)["utterances"] * 2} for number in range(4)]
    save_model(train(write_lines("train.jsonl", longer)), tmp_path / "m.yaml")
    test = write_lines("test.jsonl", [talk(n, lambda text: text.lower().replace(",", " ,")) for n in range(2, 7)])
    assert "holds 2 of these 5" in evaluate(test, model=tmp_path / "m.yaml").warnings[0]
    assert "holds 2 of these 5" in cli("replay", test, "--model", tmp_path / "m.yaml", "--json").err


def test_a_model_of_other_things_is_refused(write_lines, mug_talk):
    mention = {"mentions": [{"items": ["x"], "says": ["destination"]}]}
    model = train(write_lines("trips.jsonl", [{"items": {"x": TRIP}, "utterances": [mention]}]))
    with pytest.raises(RefexpError, match="not one with color, size"):
        evaluate(write_lines("mugs.jsonl", map(mug_talk, range(3))), model=model)
    with pytest.raises(RefexpError, match="not one with color, size"):
        Conversation(mug_talk(0)["items"], model=model)
    assert Conversation({"y": TRIP | {"color": "red"}}, model=model).describe("y").chosen.says == {"destination"}


def test_a_feature_may_give_a_price_but_not_misspell_an_attribute(write_lines):
    def talk(price):
        says = ["type", "price"] if price < 300 else ["type"]
        return {"items": {"x": TRIP | {"price": price}}, "utterances": [{"mentions": [{"items": "x", "says": says}]}]}

    corpus = write_lines("trips.jsonl", map(talk, [100, 500] * 15))
    cost = Feature("cost", "number", lambda referent: referent.values["price"])
    model = train(corpus, settings=TrainingSettings(without="inherent", own_features=(cost,)))
    assert model.attributes[0].conditions[0].feature == "cost"
    told = Feature("told", "flag", lambda referent: referent.is_known("destinaton"))
    with pytest.raises(RefexpError, match="did you mean 'destination'"):
        train(corpus, settings=TrainingSettings(own_features=(told,)))


def test_a_selector_that_returns_nothing_is_named(mugs):
    with pytest.raises(RefexpError, match="'mine': expected the names"):
        evaluate(mugs, selectors={"mine": lambda referent: None})


def test_a_figure_is_rounded_once():
    for n in range(1, 120):
        for right in range(n + 1):
            assert cell(rounded(right / n)) == cell(to_four_digits({"x": right / n})["x"]) == cell(right / n)


def test_fewer_folds_than_were_asked_for_are_pointed_out(mugs):
    assert evaluate(mugs, folds=10).warnings == ["There are only dialogues enough for 6 folds, not 10."]
    assert evaluate(mugs).warnings == evaluate(mugs, folds=6).warnings == []


def test_a_misspelt_key_of_one_item_is_pointed_out(cli, write_lines, mug_talk, tmp_path):
    dialogues = [mug_talk(number) for number in range(8)]
    dialogues[3]["items"]["r"]["sizee"] = dialogues[3]["items"]["r"].pop("size")
    corpus = write_lines("mugs.jsonl", dialogues)
    assert "misspelling of 'size'" in cli("train", corpus, "-o", tmp_path / "m.yaml").err
    assert "misspelling of 'size'" in evaluate(corpus, folds=2).warnings[0]
