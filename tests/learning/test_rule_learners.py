import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.model_selection import cross_val_score

from nlg_refexp.learning.ripper import RipperClassifier
from nlg_refexp.learning.rule_tree import RuleTreeClassifier


@pytest.mark.parametrize("learner", [RuleTreeClassifier(), RipperClassifier()])
def test_learners_work_under_scikit_learn(learner):
    chance = np.random.default_rng(0)
    table = pd.DataFrame(
        {"Class": chance.choice(list("VWX"), 300), "n": chance.integers(0, 9, 300), "noise": chance.random(300)}
    )
    table["acts"] = [frozenset(chance.choice(["ask", "buy"], 1)) for _ in range(300)]
    table.index = [0] * 300
    y = np.where(table.Class == "V", "v", np.where(table.n > 5, "many", np.where(table.acts == {"ask"}, "ask", "rest")))
    assert cross_val_score(clone(learner), table, y, cv=3).mean() > 0.95


def test_the_default_learner_finds_no_rules_in_noise():
    chance = np.random.default_rng(0)
    learner = RuleTreeClassifier().fit(chance.random((400, 20)) < 0.5, chance.choice(list("aaab"), 400))
    assert len(learner.rules_) == 1
