"""What earlier rule lists have chosen for this description, and what that leaves to do."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from nlg_refexp.discourse.entities import EntitySet
from nlg_refexp.features.referent import FAR, Feature, per_attribute
from nlg_refexp.schema.domain import Domain


class Draft(NamedTuple):
    """A description in the making."""

    chosen: frozenset[str]
    remaining: EntitySet  # the distractors that it doesn't yet rule out
    sharing: Callable[[str], EntitySet]

    def adding(self, says: frozenset[str]) -> "Draft":
        remaining = self.remaining
        for attribute in says:
            remaining &= self.sharing(attribute)
        return Draft(self.chosen | says, remaining, self.sharing)


def features(domain: Domain) -> Iterator[Feature]:
    yield Feature("chosen-count", "number", lambda draft: len(draft.chosen))
    yield Feature("remaining-distractors", "number", lambda draft: min(draft.remaining.bit_count(), FAR))
    yield from per_attribute("{}-chosen", "flag", domain.sayable, lambda a, draft: a in draft.chosen)
    yield from per_attribute("{}-needed", "flag", domain.sayable, lambda a, d: bool(d.remaining & ~d.sharing(a)))
