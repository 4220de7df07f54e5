"""What an utterance asks for and about, from its words alone, so that a corpus and a live user are read alike."""

from nlg_refexp.discourse.requests import Asked, Wish
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.reader import Reading
from nlg_refexp.meaning.constraints import Constraint, attributes_of
from nlg_refexp.meaning.phrase import Extreme
from nlg_refexp.schema.domain import Domain


def _is_wanted(found: Expression) -> bool:
    if found.stance in ("refused", "excluded", "presented"):
        return False
    return found.stance == "wanted" or found.is_indefinite or found.is_fragment or found.covers_all_stock


def _wish(found: Expression, domain: Domain) -> Wish:
    """A name picks out one item and a place on display soon changes, so neither is held against later offers."""
    kind, constraints = None, []
    for limit in found.limits:
        restriction = limit.loosely or limit.restriction
        if not isinstance(restriction, Constraint) or not (names := attributes_of(restriction)):
            continue
        role = domain.attributes[names[0]].role
        if role == "head":
            kind = kind or restriction
        elif role not in ("name", "position"):
            constraints.append(restriction)
    return Wish(kind, tuple(constraints))


def asked_in(reading: Reading, domain: Domain) -> Asked:
    wishes, asked_for, asked_about = [], set[str](), set(reading.topics)
    for found in reading.expressions:
        for limit in found.queried:
            asked_about.update(limit.attributes[:1])
        if isinstance(found.phrase.pick, Extreme):
            asked_for.add(found.phrase.pick.attribute)
        if _is_wanted(found):
            asked_for.update(name for limit in found.limits for name in limit.attributes[:1])
            wish = _wish(found, domain)
            if wish.kind or wish.constraints:
                wishes.append(wish)
    waived = frozenset(reading.waived)
    return Asked(tuple(wishes), frozenset(asked_for), frozenset(asked_about - asked_for - waived), waived)
