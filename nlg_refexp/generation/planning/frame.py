"""The sentence round a phrase."""

from collections.abc import Callable
from dataclasses import dataclass

from nlg_refexp.catalog.namesakes import NO_NAMESAKES, Namesakes
from nlg_refexp.discourse.sets import NO_ENTITIES, EntitySet

NOTHING: frozenset[str] = frozenset()


def _no_namesakes(name: str) -> Namesakes:
    return NO_NAMESAKES


@dataclass(slots=True)
class Frame:
    """What the sentence round a phrase contributes."""

    allows_pronoun: bool = True
    presupposed: frozenset[str] = NOTHING  # said by the sentence, in a way that helps to identify: "I have"
    stated: frozenset[str] = NOTHING  # said by the sentence as news: "... costs $150"
    echoed: frozenset[str] = NOTHING  # words that the sentence has; the phrase repeats them only if it must
    allows_mine: bool = True  # not in "{item}'s legs", nor in "{item} is mine"
    contrasts_owners: bool = False  # the sentence sets one of ours against one of theirs, of the same kind
    conjunction: str = "and"
    in_list: bool = False
    earlier_conjuncts: EntitySet = NO_ENTITIES
    previous_conjunct: EntitySet = NO_ENTITIES
    namesakes: Callable[[str], Namesakes] = _no_namesakes
