import random
from statistics import fmean

import numpy as np
import pytest
import segeval
from hypothesis import given
from hypothesis import strategies as st
from nltk.metrics import segmentation as nltk_measures

from nlg_refexp.errors import RefexpError
from nlg_refexp.segmentation import Segmentation, boundary_scores, default_window, hierarchical_error, pk, window_diff
from nlg_refexp.segmentation.measures import lengths_of
from nlg_refexp.segmentation.segmenters import segment


@st.composite
def cases(draw):
    size = draw(st.integers(3, 60))
    reference, hypothesis = (lengths_of(draw(st.sets(st.integers(1, size - 1))), size) for _ in range(2))
    return reference, hypothesis, draw(st.integers(1, size - 1))


def marks(lengths):
    return "1".join("0" * (length - 1) for length in lengths)


@given(cases())
def test_equal_to_segeval_and_nltk(case):
    reference, hypothesis, window = case
    for ours, from_segeval, from_nltk in (
        (pk, segeval.pk, nltk_measures.pk),
        (window_diff, segeval.window_diff, nltk_measures.windowdiff),
    ):
        score = pytest.approx(ours(reference=reference, hypothesis=hypothesis, window=window))
        assert float(from_segeval(hypothesis, reference, window_size=window)) == score
        assert from_nltk(marks(reference), marks(hypothesis), window) == score


@given(cases())
def test_default_window_is_segevals(case):
    reference, hypothesis, _ = case
    assert default_window(reference) == segeval.compute_window_size(reference)
    assert pk(reference, hypothesis) == pytest.approx(float(segeval.pk(hypothesis, reference)))


@given(cases())
def test_wrap_is_the_text_followed_by_its_own_start(case):
    reference, hypothesis, window = case
    rings = [marks(lengths) + "0" + marks(lengths)[: window - 1] for lengths in (reference, hypothesis)]
    assert pk(reference, hypothesis, window, wrap=True) == pytest.approx(nltk_measures.pk(*rings, window))
    expected = nltk_measures.windowdiff(*rings, window)
    assert window_diff(reference, hypothesis, window, wrap=True) == pytest.approx(expected)


@pytest.mark.parametrize("measure", [pk, window_diff])
@pytest.mark.parametrize(
    ("reference", "hypothesis", "window", "expected"),
    [
        ([600, 600], [1200], 300, 1 / 3),  # segeval fails from a window of 256
        ([1, 1], [2], None, 1),
        ([2], [2], None, 0),
        ([5], [5], None, 0),
        ([1], [1], None, 0),
        ([], [], None, 0),
        ([2, 2], [4], 99, 1),
        ([1] * 300 + [10], [1] * 300 + [10], 2, 0),
        ([10**12, 10**12], [2 * 10**12], None, 1 / 3),
        (np.array([4, 6]), (5, 5), np.int64(2), 0.25),
    ],
)
def test_inputs_that_break_other_libraries(measure, reference, hypothesis, window, expected):
    assert measure(reference=reference, hypothesis=hypothesis, window=window) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([4, 6], [4, 5]), "covers 10 units, but the hypothesis covers 9"),
        (([0, 1, 0], [1]), "reference must be a flat list of positive"),
        (([4], [[2, 2]]), "hypothesis must be a flat list"),
        (("0100", "0100"), "flat list"),
        (([True], [1]), "flat list"),
        ((None, [1]), "flat list"),
        (([4], [4], 0), "window must be a positive whole number"),
        (([4], [4], 1.5), "window must be a positive whole number"),
    ],
)
def test_bad_input(arguments, message):
    with pytest.raises(RefexpError, match=message):
        pk(*arguments)


def test_boundary_scores():
    scores = boundary_scores([2, 3, 3, 3], [2, 4, 5])
    assert (scores.precision, scores.recall, scores.error_rate) == (1 / 2, 1 / 3, 3 / 10)
    assert boundary_scores([2, 2], [4]).precision is None


@given(st.integers(2, 50).flatmap(lambda size: st.permutations(range(1, size))), st.data())
def test_a_tree_keeps_the_ranks(order, data):
    kept = data.draw(st.integers(0, len(order)))
    found = Segmentation.ranked(len(order) + 1, order, kept)
    assert found.boundaries() == sorted(order[:kept])
    assert Segmentation.from_tree(found.tree()).levels == found.levels


def test_hierarchical_error_weighs_each_level_by_its_boundaries():
    reference, hypothesis = [[3, 3], [4, 2]], [[3], [3, 4, 2]]  # the right boundaries, with the wrong one on top
    assert hierarchical_error(reference, hypothesis) == pytest.approx(window_diff([6, 6], [3, 9], wrap=True) / 3)
    assert hierarchical_error(reference, hypothesis, measure="pk", wrap=False) == pytest.approx(pk([6, 6], [3, 9]) / 3)


def test_ties_are_averaged():
    ways = [window_diff([6, 6], top, wrap=True) for top in ([3, 9], [6, 6], [10, 2])]
    error = hierarchical_error([[3, 3], [4, 2]], [3, 3, 4, 2], samples=3000)
    assert error == pytest.approx(fmean(ways) / 3, abs=0.01)


def test_fill_and_wrap_put_the_baselines_near_a_half():
    rng = random.Random(0)
    trees = [[[rng.randint(2, 25) for _ in range(rng.randint(1, 5))] for _ in range(5)] for _ in range(30)]
    texts = [[str(line) for line in range(sum(map(sum, tree)))] for tree in trees]

    def mean_error(method, **options):
        pairs = zip(trees, texts, strict=True)
        return fmean(hierarchical_error(tree, segment(text, method), samples=10, **options) for tree, text in pairs)

    assert [mean_error(method) for method in ("none", "bin", "rand")] == pytest.approx([0.5] * 3, abs=0.04)
    assert mean_error("none", fill=False) < mean_error("none") - 0.03


def test_bad_trees():
    with pytest.raises(RefexpError, match="positive whole numbers"):
        hierarchical_error([[2], []], [2])
    with pytest.raises(RefexpError, match="covers 4 units"):
        hierarchical_error([[2], [2]], [5])
