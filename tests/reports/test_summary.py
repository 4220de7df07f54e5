import pytest

from nlg_refexp.evaluation import evaluate
from nlg_refexp.reports.summary import Chart, Point, chart_lines, summarize
from nlg_refexp.reports.tables import tables
from nlg_refexp.storage.resources import DOMAINS

SOME = sorted((DOMAINS / "dialogues").glob("*-1.yaml"))[:3]


@pytest.mark.parametrize(
    ("right", "p", "words"),
    [
        (0.5, 0.0, "ahead of the best baseline, last (.500, p < .001)"),
        (0.7, 0.2, "not clearly ahead of the best baseline, last (.700, p = .200)"),
        (0.9, 0.01, "behind the best baseline, last (.900, p = .010)"),
        (0.8, 1.0, "level with the best baseline, last (.800, p = 1.000)"),
    ],
)
def test_the_headline_claims_no_more_than_the_test_shows(right, p, words):
    rows = [{"system": "ours", "right": 0.8}, {"system": "worst", "right": 0.1, "baseline": True}]
    rows.append({"system": "last", "right": right, "p_paired": p, "baseline": True})
    summary = summarize([row | {"table": "resolution", "n": 1200} for row in rows])
    assert summary.line == f"The right item in 1,200 utterances: ours scores .800, {words}."
    assert [point.label for point in summary.chart.points] == ["ours", "last", "worst"]


def test_for_segments_lower_is_better():
    scores = {"default": 0.2, "none": 0.5, "texttiling": 0.4}
    rows = [{"table": "segmentation", "system": name, "pk": pk, "dialogues": 5} for name, pk in scores.items()]
    assert "ahead of the best baseline, texttiling" in summarize(rows).line


def test_bars_reach_two_standard_errors():
    (line, _), *_ = chart_lines(Chart("", [Point("a", 0.4, 0.05, is_ours=True)]), 80)
    assert line == " a   .400 " + "." * 30 + "|" + "-" * 9 + "o" + "-" * 9 + "|"


def test_a_report_opens_with_a_line_and_a_chart(cli, tmp_path):
    headline, _, *chart = cli("evaluate", *SOME, "--html", tmp_path / "r.html").out.splitlines()[:9]
    assert "rules (tree) scores" in headline and "the best baseline" in headline
    assert all("o" in line.partition(" .")[2] for line in chart)
    opening = (tmp_path / "r.html").read_text(encoding="utf-8").partition("<table")[0]
    assert "the best baseline" in opening and opening.count("<circle") == 7


@pytest.mark.parametrize(("pronouns", "count"), [(True, 2), (False, 1)])
def test_no_table_repeats_another(pronouns, count):
    scored = [table for table in tables(evaluate(SOME, pronouns=pronouns).rows()) if "dice" in table.header]
    assert len({str(table.rows) for table in scored}) == len(scored) == count


def test_a_corpus_with_no_pronouns_has_one_table_of_scores(cli, shared_data):
    assert cli("evaluate", shared_data / "tuna/people", "--folds=2").out.count("dice") == 2  # ours, and the people's
