from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlg_refexp.errors import RefexpError
from nlg_refexp.evaluation.folds import deal, out_of_fold


@given(st.lists(st.integers(0, 20), min_size=1), st.integers(2, 10), st.integers(0, 9))
def test_groups_stay_whole_and_folds_are_even(groups, folds, seed):
    placed = set(zip(groups, deal(groups, folds, seed), strict=True))
    assert len(placed) == len(set(groups))
    sizes = Counter(fold for _, fold in placed).values()
    assert max(sizes) - min(sizes) <= 1


@given(st.integers(2, 30), st.integers(2, 10), st.integers(0, 9))
def test_a_model_is_trained_on_every_fold_but_its_items(size, folds, seed):
    dealt = deal(range(size), folds, seed)
    for item, trained_on in enumerate(out_of_fold(range(size), set, folds, seed)):
        assert trained_on == {other for other in range(size) if dealt[other] != dealt[item]}


def test_one_fold_is_too_few():
    with pytest.raises(RefexpError, match="two folds or more"):
        deal("abc", 1, 0)
