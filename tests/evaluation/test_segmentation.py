import json

import pytest
from scipy import stats

from nlg_refexp.corpus.sources import read_corpus
from nlg_refexp.evaluation import segmentation as evaluation
from nlg_refexp.evaluation.segmentation import evaluate_segmentation, paired_t_test
from nlg_refexp.learning.segmenters import train_segmentation
from nlg_refexp.segmentation import pk
from nlg_refexp.segmentation.segmenters import METHODS, segment

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def test_a_nested_corpus_teaches_two_scales_and_gets_a_hierarchical_score(cued):
    nested = [
        each.model_copy(update={"segments": [each.segments[:2], each.segments[2:]]}) for each in map(cued, range(6))
    ]
    assert len(train_segmentation(nested, seed=0).scales) == 2
    errors = {row["system"]: row["hierarchical_error"] for row in evaluate_segmentation(nested, folds=2)}
    assert errors["trained"] < errors["none"] - 0.2


def test_cross_validation_never_trains_on_what_it_scores(cued, monkeypatch):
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


def test_rows_give_the_window_the_test_and_any_overlap_with_training(cued, cued_model):
    tests = [cued(seed) for seed in range(18, 24)]
    rows = {row["system"]: row for row in evaluate_segmentation(tests, model=cued_model, window=3)}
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
