import pytest

from nlg_refexp.evaluation.segmentation import evaluate_segmentation
from nlg_refexp.learning.segmenters import train_segmentation
from nlg_refexp.schema.dialogue import Dialogue
from nlg_refexp.schema.segmentation import SegmentationModel
from nlg_refexp.segmentation.measures import boundaries_of
from nlg_refexp.segmentation.segmenters import segment
from nlg_refexp.storage import documents

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


@pytest.mark.parametrize("method", ["default", "galley"])
def test_learns_a_cue_word(cued, cued_model, method):
    assert list(cued_model.galley.cue_words) == ["zap"]
    assert segment(cued(99), method, model=cued_model).lengths() == cued(99).segments


@pytest.mark.parametrize("method", ["default", "galley"])
def test_learns_silences(cued, method):
    timed = train_segmentation([cued(seed, word="", pause=15) for seed in range(20)], seed=0)
    test = cued(99, word="", pause=15)
    found = segment(test, method, model=timed).boundaries()
    assert found == pytest.approx(boundaries_of(test.segments)[0], abs=1)  # Galley's window spans two gaps


def test_a_model_is_plain_data_and_repeatable(cued, cued_model):
    assert (
        documents.validate(SegmentationModel, documents.parse_yaml(documents.to_yaml(cued_model.as_data())))
        == cued_model
    )
    assert train_segmentation([cued(seed) for seed in range(20)], seed=0) == cued_model


def test_nothing_to_learn(cued):
    unlabelled = [cued(0).model_copy(update={"segments": None}), Dialogue(segments=[1], utterances=[{}])]
    assert train_segmentation(unlabelled, seed=0) is None
    assert evaluate_segmentation(unlabelled) == []


@pytest.mark.parametrize("segments", [[2], [1, 1], [8], [1] * 8, [[2, 2], [4]]])
@pytest.mark.parametrize("text", ["", "a sofa"])
def test_one_odd_dialogue_is_enough(cued, segments, text):
    size = 2 if segments in ([2], [1, 1]) else 8
    model = train_segmentation([Dialogue(segments=segments, utterances=[{"text": text}] * size)], seed=0)
    assert sum(segment(cued(0), model=model).lengths()) == len(cued(0).utterances)
