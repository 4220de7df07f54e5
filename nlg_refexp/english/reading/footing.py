"""What a speaker's place in the dialogue makes of the stances that their words alone suggest."""

from typing import Literal, NamedTuple

from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.stances import Verdict
from nlg_refexp.schema.domain import Move

# In a shop the customer alone decides. Between partners, each needs the other's assent.
Party = Literal["partner", "customer", "seller"]


class Footing(NamedTuple):
    party: Party = "partner"
    waiting: Move | None = None  # an order or a refusal whose item we have just asked about


def _of_party(found: Expression, party: Party) -> Verdict:
    if party == "seller":  # whatever the words, they only put items forward
        if found.stance == "presented":
            return "presented", "option"
        return "wanted" if found.is_indefinite else "mentioned", "option"
    if party == "customer" and (found.stance, found.move) == ("chosen", "offer"):  # "let's take the red one"
        return "chosen", "commit"
    return found.stance, found.move


def settle(found: Expression, footing: Footing, *, is_question: bool) -> None:
    found.stance, found.move = _of_party(found, footing.party)
    is_pick = found.stance in ("chosen", "mentioned") or found.is_fragment
    if footing.waiting and is_pick and found.move is None and not is_question:
        found.stance, found.move = "refused" if footing.waiting == "reject" else "chosen", footing.waiting
        found.covers_all_stock = False
