import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlg_refexp.learning.preferences import fit_preferences
from nlg_refexp.resolution.ranking import NONPERSONAL, PERSONAL, Traits, agrees, binding_allows, rank, without_groups

IT = Traits("singular", 3, NONPERSONAL)
SUBJECT_WINS = [({"role:subject": 1}, True), ({}, False)]
SUBJECT_LOSES = [({"role:subject": 1}, False), ({}, True)]


@pytest.mark.parametrize(
    ("candidate", "expected"),
    [
        (IT, True),
        (Traits(None, None), True),
        (Traits("plural"), False),
        (Traits("singular", 1), False),
        (Traits("singular", 3, PERSONAL), False),
    ],
)
def test_agreement(candidate, expected):
    assert agrees(IT, candidate) is expected


def test_binding():
    assert [binding_allows(who, ["John"], reflexive=True) for who in ("John", "Bill")] == [True, False]
    assert [binding_allows(who, ["John"]) for who in ("John", "Bill")] == [False, True]
    assert binding_allows("Bill", [], reflexive=True)


@given(st.lists(st.floats(-1e6, 1e6), min_size=1, max_size=8))
def test_ranking_gives_sorted_probabilities(values):
    ranked = rank({index: {"a:x": value, "a:unweighted": 9} for index, value in enumerate(values)}, {"a:x": 1})
    probabilities = [probability for _, probability in ranked]
    assert probabilities == sorted(probabilities, reverse=True)
    assert sum(probabilities) == pytest.approx(1)
    assert ranked[0][0] == values.index(max(values))


def test_no_candidates():
    assert rank({}, {"a:x": 1}) == []


def test_removing_a_group():
    assert without_groups({"role:subject": 1, "recency:rank": 2}, {"role"}) == {"recency:rank": 2}


def test_an_unpenalized_weight_is_the_log_odds():
    weights = fit_preferences([SUBJECT_WINS] * 3 + [SUBJECT_LOSES], l2=1e-9)
    assert weights == {"role:subject": pytest.approx(math.log(3), abs=0.002)}


def test_any_of_several_right_candidates_will_do():
    either = [({"a:x": 1}, True), ({"a:y": 1}, True), ({}, False)]
    weights = fit_preferences([either, [({"a:x": 1}, True), ({"a:y": 1}, False)]] * 20)
    assert weights["a:x"] > 0 > weights["a:y"]


def test_weights_shrink_towards_the_prior():
    prior = {"role:subject": 2.0, "stack:top": 1.0}
    weights = fit_preferences([SUBJECT_LOSES], l2=10, prior=prior)
    assert 1.8 < weights["role:subject"] < 2
    assert weights["stack:top"] == 1


def test_choices_that_teach_nothing_leave_the_prior():
    assert fit_preferences([[], [({"a:x": 1}, False)], [({"a:x": 1}, True)]], prior={"b:y": 0.5}) == {"b:y": 0.5}
    assert fit_preferences([]) == {}
