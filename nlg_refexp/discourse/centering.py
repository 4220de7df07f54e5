"""Centering: what each utterance is about, and how smoothly it follows the one before."""

from collections.abc import Hashable, Sequence
from typing import Literal, NamedTuple

from nlg_refexp.schema.dialogue import GrammaticalRole

Transition = Literal["continue", "retain", "smooth-shift", "rough-shift"]
Realized = Sequence[tuple[Hashable, GrammaticalRole | None]]  # an utterance's entities and their roles, in word order

_RANK: dict[GrammaticalRole | None, int] = {"subject": 0, "indirect-object": 1, "object": 2, "other": 3, None: 3}


class Centers(NamedTuple):
    forward: tuple[Hashable, ...] = ()  # Cf, ranked
    backward: Hashable | None = None  # Cb
    transition: Transition | None = None  # None for the first utterance

    @property
    def preferred(self) -> Hashable | None:
        """Cp."""
        return self.forward[0] if self.forward else None


def _role_rank(mention: tuple[Hashable, GrammaticalRole | None]) -> int:
    return _RANK[mention[1]]


def rank_forward(mentions: Realized) -> tuple[Hashable, ...]:
    """Subject, indirect object, object, the rest; equals go from left to right.

    >>> rank_forward([("rug", "other"), ("lamp", "object"), ("sofa", "subject"), ("lamp", None)])
    ('sofa', 'lamp', 'rug')
    """
    if len(mentions) == 1:
        return (mentions[0][0],)
    return tuple(dict(sorted(mentions, key=_role_rank)))


def classify(previous_backward: Hashable | None, backward: Hashable | None, preferred: Hashable) -> Transition:
    """Having no Cb is a rough shift. A Cb that follows none counts as kept."""
    if backward is None:
        return "rough-shift"
    if previous_backward is None or previous_backward == backward:
        return "continue" if backward == preferred else "retain"
    return "smooth-shift" if backward == preferred else "rough-shift"


def follow(previous: Centers, forward: tuple[Hashable, ...]) -> Centers:
    """The centers of an utterance with this Cf, which is not empty, if it came straight after `previous`."""
    if not previous.forward:
        return Centers(forward)
    realized = forward if len(forward) < 8 else set(forward)
    for entity in previous.forward:
        if entity in realized:
            return Centers(forward, entity, classify(previous.backward, entity, forward[0]))
    return Centers(forward, None, "rough-shift")


class Centering:
    """The centers of the latest completed utterance that had any. They carry across segment boundaries.

    >>> centering = Centering()
    >>> centering.update([("John", "subject"), ("store", "other")])
    >>> centering.update([("John", "subject"), ("store", "object")])
    'continue'
    >>> centering.update([("store", "subject"), ("John", "other")])
    'retain'
    """

    __slots__ = ("centers",)

    def __init__(self, centers: Centers | None = None) -> None:
        self.centers = centers or Centers()

    def update(self, mentions: Realized, *, acknowledgement: bool = False) -> Transition | None:
        """An acknowledgement, or an utterance that mentions nothing, has no transition and changes nothing."""
        if acknowledgement or not mentions:
            return None
        centers = self.centers = follow(self.centers, rank_forward(mentions))
        return centers.transition
