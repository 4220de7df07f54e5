"""Given and new (Clark and Marshall; Prince): what is mutually known of the referent."""

from collections.abc import Iterator

from nlg_refexp.generation.features.referent import Feature, Referent, per_attribute
from nlg_refexp.schema.domain import Domain


def _reference_relation(referent: Referent) -> str:
    if referent.relation:
        return "inference"
    return "coref" if referent.is_in(referent.state.entities.mentioned) else "initial"


def features(domain: Domain) -> Iterator[Feature]:
    yield from per_attribute("{}-mk", "flag", domain.sayable, lambda name, r: r.is_known(name))
    yield Feature("reference-relation", "symbol", _reference_relation)
