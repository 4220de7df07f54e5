import json
import random

import pytest
from scipy import stats

from nlg_refexp.corpus.sources import read_corpus
from nlg_refexp.evaluation import segmentation as evaluation
from nlg_refexp.evaluation.segmentation import evaluate_segmentation, paired_t_test
from nlg_refexp.learning.segmenters import train_segmentation
from nlg_refexp.schema.dialogue import Dialogue
from nlg_refexp.schema.segmentation import SegmentationModel
from nlg_refexp.segmentation import pk
from nlg_refexp.segmentation.measures import boundaries_of
from nlg_refexp.segmentation.segmenters import METHODS, segment
from nlg_refexp.storage import documents

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def cued(seed, *, word="zap", pause=0):
    """Nothing marks a boundary but a word, or a silence."""
    rng = random.Random(seed)
    lengths = [rng.randint(3, 9) for _ in range(4)]
    utterances, clock = [], 0
    for length in lengths:
        for line in range(length):
            clock += 20 + (0 if line else pause)
            words = " ".join(rng.choices(["red", "green", "blue", "pink"], k=4))
            utterances.append({"text": f"{'' if line else word} {words}", "start": clock, "end": clock + 20})
    return Dialogue.model_validate({"segments": lengths, "utterances": utterances})


@pytest.fixture(scope="module")
def model():
    return train_segmentation([cued(seed) for seed in range(20)], seed=0)


@pytest.mark.parametrize("method", ["default", "galley"])
def test_learns_a_cue_word(model, method):
    assert list(model.galley.cue_words) == ["zap"]
    assert segment(cued(99), method, model=model).lengths() == cued(99).segments


@pytest.mark.parametrize("method", ["default", "galley"])
def test_learns_silences(method):
    timed = train_segmentation([cued(seed, word="", pause=15) for seed in range(20)], seed=0)
    test = cued(99, word="", pause=15)
    found = segment(test, method, model=timed).boundaries()
    assert found == pytest.approx(boundaries_of(test.segments)[0], abs=1)  # Galley's window spans two gaps


def test_a_model_is_plain_data_and_repeatable(model):
    assert documents.validate(SegmentationModel, documents.parse_yaml(documents.to_yaml(model.as_data()))) == model
    assert train_segmentation([cued(seed) for seed in range(20)], seed=0) == model


def test_nothing_to_learn():
    unlabelled = [cued(0).model_copy(update={"segments": None}), Dialogue(segments=[1], utterances=[{}])]
    assert train_segmentation(unlabelled, seed=0) is None
    assert evaluate_segmentation(unlabelled) == []


@pytest.mark.parametrize("segments", [[2], [1, 1], [8], [1] * 8, [[2, 2], [4]]])
@pytest.mark.parametrize("text", ["", "a sofa"])
def test_one_odd_dialogue_is_enough(segments, text):
    size = 2 if segments in ([2], [1, 1]) else 8
    model = train_segmentation([Dialogue(segments=segments, utterances=[{"text": text}] * size)], seed=0)
    assert sum(segment(cued(0), model=model).lengths()) == len(cued(0).utterances)


def test_a_nested_corpus_teaches_two_scales_and_gets_a_hierarchical_score():
    nested = [
        each.model_copy(update={"segments": [each.segments[:2], each.segments[2:]]}) for each in map(cued, range(6))
    ]
    assert len(train_segmentation(nested, seed=0).scales) == 2
    errors = {row["system"]: row["hierarchical_error"] for row in evaluate_segmentation(nested, folds=2)}
    assert errors["trained"] < errors["none"] - 0.2


def test_cross_validation_never_trains_on_what_it_scores(monkeypatch):
    original, calls = evaluation.segment_text, []

    def watched(text, method, model=None, seed=0):
        if model:
            calls.append(text.fingerprint in model.fingerprints)
        return original(text, method, model, seed)

    monkeypatch.setattr(evaluation, "segment_text", watched)
    rows = evaluate_segmentation([cued(seed) for seed in range(9)], folds=3)
    assert calls == [False] * 18
    assert {row["system"] for row in rows} == {"trained", "live", *METHODS}
    assert json.loads(json.dumps(rows, allow_nan=False)) == rows


def test_rows_give_the_window_the_test_and_any_overlap_with_training(model):
    tests = [cued(seed) for seed in range(18, 24)]
    rows = {row["system"]: row for row in evaluate_segmentation(tests, model=model, window=3)}
    assert rows["trained"]["note"] == "not a fair test: trained on 2 of these"
    errors = [pk(each.segments, [len(each.utterances)], 3) for each in tests]
    assert (rows["trained"]["pk"], rows["none"]["window"]) == (0, "3")
    assert rows["none"]["p"] == pytest.approx(stats.ttest_1samp(errors, 0).pvalue, rel=1e-3)
    assert paired_t_test([1, 2], [0, 1]) is None


def test_the_default_on_task_dialogues_that_it_never_saw(shared_data):
    tests = [record.dialogue for record in read_corpus([shared_data / "segmentation/dialseg711-train.jsonl"])]
    assert sum(pk(each.segments, segment(each).lengths()) for each in tests) / len(tests) < 0.23


def test_the_default_is_retrained_for_what_it_learned_from(shared_data):
    talks = [record.dialogue for record in read_corpus([shared_data / "segmentation/tinyrec.jsonl"])]
    rows = {row["system"]: row for row in evaluate_segmentation(talks[:2])}
    assert "out of fold" in rows["default"]["note"]
    assert rows["default"]["pk"] == rows["trained"]["pk"]
