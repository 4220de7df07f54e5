import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlg_refexp.resolution.ranking import NONPERSONAL, PERSONAL, Traits, agrees, binding_allows, rank, without_groups

IT = Traits("singular", 3, NONPERSONAL)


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
