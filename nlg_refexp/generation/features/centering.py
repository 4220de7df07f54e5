"""Centering: where the referent stood among the centers of the last completed utterance."""

from collections.abc import Iterator

from nlg_refexp.generation.features.referent import FAR, Feature, Referent
from nlg_refexp.schema.domain import Domain


def _forward_rank(referent: Referent) -> int:
    forward = referent.state.centers.forward
    return min(forward.index(referent.first.id) + 1, FAR) if referent.first.id in forward else FAR


def features(domain: Domain) -> Iterator[Feature]:
    yield Feature("was-backward-center", "flag", lambda r: r.state.centers.backward == r.first.id)
    yield Feature("forward-center-rank", "number", _forward_rank)
    yield Feature("forward-center-count", "number", lambda r: len(r.state.centers.forward))
    yield Feature("last-transition", "symbol", lambda r: r.state.centers.transition or "none")
