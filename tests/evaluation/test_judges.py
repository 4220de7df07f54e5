import json

import numpy as np
import pytest
from statsmodels.stats.contingency_tables import cochrans_q

from nlg_refexp.errors import RefexpError
from nlg_refexp.evaluation.judges import Panel
from nlg_refexp.segmentation.measures import lengths_of


def panel(size, *judges):
    return Panel([lengths_of(boundaries, size) for boundaries in judges])


def test_the_lectures_percent_agreement():
    assert panel(9, [3, 6], [4, 6], [4, 6]).percent_agreement() == pytest.approx(22 / 24)


def test_cochrans_q_is_statsmodels():
    marks = np.random.default_rng(0).random((6, 15)) < 0.3
    found = panel(16, *((np.flatnonzero(row) + 1).tolist() for row in marks)).cochran_q()
    expected = cochrans_q(marks)
    assert found == pytest.approx((expected.statistic, expected.df, expected.pvalue))
    assert panel(9, [], []).cochran_q() is None


def test_near_misses_agree_under_the_window_but_not_by_vote():
    judges = panel(200, [49, 150], [50, 148], [51, 20], [50, 152], [52, 151], [48, 100])
    assert judges.by_vote(3).boundaries() == []
    assert [boundary.gap for boundary in judges.significant(spread=3)] == [50, 150]
    assert panel(200, [], []).significant() == []


def test_a_sparing_judges_marks_weigh_more():
    ranked = panel(90, [30], [30], [10, 60, 80], [20, 60, 70]).significant(alpha=1, spread=1)
    assert [(each.gap, round(each.agreement, 2)) for each in ranked[:2]] == [(30, 2), (60, 0.67)]


@pytest.mark.parametrize(
    ("judges", "message"),
    [([[4]], "two judges"), ([[4], [5]], "from 4 to 5"), ([[1], [1]], "no gap"), ([[10**9]] * 2, "limit")],
)
def test_bad_panels(judges, message):
    with pytest.raises(RefexpError, match=message):
        Panel(judges)


def test_the_command(cli, tmp_path):
    file = tmp_path / "judges.json"
    file.write_text(json.dumps({"items": {"story": {"a": [3, 3, 3], "b": [4, 2, 3], "c": [4, 2, 3]}}}))
    assert cli("judges", file, "--json").lines[0]["segments"] == [4, 2, 3]
    assert "by at least 3 votes: [6, 3]" in cli("judges", file, "--votes", 3).out
    assert "number of judges, 3" in cli("judges", file, "--votes", 4).err


def test_stargazers(cli, shared_data):
    folder = shared_data / "judges"
    result = cli("judges", folder / "stargazers.json", "--text", folder / "stargazers.txt", "--votes", 3, "--json")
    (report,) = result.lines
    assert "first 21 of the text's 22" in result.err
    assert report["segments"] == [2, 1, 2, 3, 1, 3, 1, 3, 2, 3]
    assert report["cochran_q"]["p"] < 0.001
    assert {each["gap"] for each in report["ranked"]} == {2, 5, 9, 12, 18}
