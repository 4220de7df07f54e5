import math

import pytest

from nlg_refexp.learning.preferences import fit_preferences

SUBJECT_WINS = [({"role:subject": 1}, True), ({}, False)]


SUBJECT_LOSES = [({"role:subject": 1}, False), ({}, True)]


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
