import pytest

from nlg_refexp.learning.similarity import dice, masi


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("ab", "ab", (1, 1)),
        ("", "", (1, 1)),
        ("a", "", (0, 0)),
        ("a", "ab", (2 / 3, 1 / 3)),
        ("ab", "bc", (1 / 2, 1 / 9)),
    ],
)
def test_dice_and_masi(first, second, expected):
    assert (dice(set(first), set(second)), masi(set(first), set(second))) == pytest.approx(expected)
