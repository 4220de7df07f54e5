"""Features of a mention about to be made, in one named set per theory, for any domain's attributes."""

from collections.abc import Iterable
from functools import lru_cache

from nlg_refexp.errors import unknown
from nlg_refexp.generation.features import (
    centering,
    conceptual_pact,
    contrast_set,
    given_new,
    inherent,
    intentional,
    requests,
    situation,
    speaker_history,
)
from nlg_refexp.generation.features.own import checked
from nlg_refexp.generation.features.referent import Feature, Referent
from nlg_refexp.schema.domain import Domain

__all__ = ["FEATURE_SETS", "PAPER_SETS", "Feature", "Referent", "features"]

_BUILDERS = {
    "given-new": given_new.features,
    "inherent": inherent.features,
    "conceptual-pact": conceptual_pact.features,
    "contrast-segment": contrast_set.in_segment,
    "contrast-utterance": contrast_set.in_previous_utterance,
    "intentional": intentional.features,
    "requests": requests.features,
    "identification": contrast_set.identification,
    "centering": centering.features,
    "situation": situation.features,
    "speaker-history": speaker_history.features,
    "alignment": speaker_history.alignment,
}
FEATURE_SETS = tuple(_BUILDERS)
PAPER_SETS = FEATURE_SETS[:6]


@lru_cache(maxsize=256)
def _built(domain: Domain, name: str) -> tuple[Feature, ...]:
    if name not in _BUILDERS:
        raise unknown("feature set", name, _BUILDERS)
    return tuple(_BUILDERS[name](domain))


def features(domain: Domain, sets: Iterable[str] = FEATURE_SETS, own: Iterable[Feature] = ()) -> dict[str, Feature]:
    found = {feature.name: feature for name in sets for feature in _built(domain, name)}
    return found | checked(own, features(domain)) if own else found
