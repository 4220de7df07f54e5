"""Values that may stand for the item that has them: "why is Madrid so much more?", "I'll go with the Lenovo"."""

from nlg_refexp.english.reading.clauses import Clause
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.lexicon import Lexicon
from nlg_refexp.english.reading.stances import BEFORE, stance_to_item
from nlg_refexp.english.reading.terms import Limit
from nlg_refexp.meaning.constraints import AnyOf, Is
from nlg_refexp.meaning.phrase import Phrase

_SHARED_BY_MANY = ("area", "food", "origin")


def _identifies(limit: Limit, lexicon: Lexicon) -> bool:
    """Whether people would call an item by this value, as they do by its destination or its maker."""
    if not isinstance(limit.restriction, Is | AnyOf) or not limit.attributes:
        return False
    name, topics = limit.attributes[0], lexicon.topics
    is_shared = any(name in topics.by_concept[concept] for concept in _SHARED_BY_MANY)
    return name == topics.first("destination") or (lexicon.domain.attributes[name].proper and not is_shared)


def stand_ins(clause: Clause, limits: list[Limit], request: Expression, lexicon: Lexicon) -> list[Expression]:
    """`request` is what the limits ask for. If it is a mere fragment, it can choose an item by itself."""
    found = []
    for limit in limits:
        for value in (limit.conjuncts or (limit,)) if _identifies(limit, lexicon) else ():
            stand_in = Expression(limit.start, limit.end, limit.text, phrase=Phrase(head="none"), part_of=request)
            stand_in.add(value)
            stand_in.stance, stand_in.move = stance_to_item(stand_in, clause)
            if stand_in.stance == "chosen" and BEFORE["requesting"].search(clause.before(limit)):
                stand_in.move = None
            found.append(stand_in)
    return [each for each in found if not request.is_fragment or each.is_refusal]
