import pytest

from nlg_refexp.discourse.centering import Centering, Centers, classify, follow, rank_forward


def test_forward_centers_go_by_role_and_then_left_to_right():
    mentions = [("e", None), ("d", "other"), ("c", "object"), ("b", "indirect-object"), ("a", "subject"), ("a", None)]
    assert rank_forward(mentions) == ("a", "b", "c", "e", "d")


@pytest.mark.parametrize(
    ("previous", "backward", "preferred", "transition"),
    [
        ("a", "a", "a", "continue"),
        ("a", "a", "b", "retain"),
        ("a", "b", "b", "smooth-shift"),
        ("a", "b", "c", "rough-shift"),
        (None, "a", "a", "continue"),
        (None, "a", "b", "retain"),
        ("a", None, "b", "rough-shift"),
        (None, None, "b", "rough-shift"),
    ],
)
def test_transitions(previous, backward, preferred, transition):
    assert classify(previous, backward, preferred) == transition


def test_the_previous_utterance_ranks_the_backward_center():
    centers = follow(Centers((0, 1)), (1, 0))
    assert (centers.backward, centers.preferred, centers.transition) == (0, 1, "retain")


def test_acknowledgements_and_empty_utterances_are_skipped():
    centering = Centering()
    assert centering.update([("sofa", "subject")]) is None
    assert centering.update([("lamp", "subject")], acknowledgement=True) is None
    assert centering.update([]) is None
    assert centering.update([("sofa", "object")]) == "continue"
    assert centering.centers == Centers(("sofa",), "sofa", "continue")
