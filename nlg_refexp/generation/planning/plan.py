"""What is to be said of an item or a set, before it is put into words."""

from dataclasses import dataclass

from nlg_refexp.discourse.sets import NO_ENTITIES, EntitySet
from nlg_refexp.generation.selection.choice import Choice
from nlg_refexp.meaning.phrase import Phrase


@dataclass(slots=True)
class Plan:
    items: tuple[str, ...]
    phrase: Phrase
    says: tuple[str, ...]  # with what the sentence round it says
    chosen: Choice  # the selector's own answer, before the identifiability check
    added: tuple[str, ...] = ()  # what that check added
    rivals: EntitySet = NO_ENTITIES  # the distractors that the phrase fits just as well
