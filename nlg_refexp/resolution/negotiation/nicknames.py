"""Words that no attribute accounts for, and that a speaker has used of an item: "a ketchup red table, very classy"."""

from nlg_refexp.discourse.entity import set_of
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.bargaining.words import wording
from nlg_refexp.english.reading.data import CLASSES
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.reader import Reading
from nlg_refexp.english.reading.stances import is_negated
from nlg_refexp.english.reading.terms import Limit
from nlg_refexp.resolution.outcomes import Group


class Nicknames:
    """Notes those of one utterance."""

    def __init__(self, state: DiscourseState, reading: Reading) -> None:
        self._agreement, self._reading = state.agreement, reading
        self._shades: dict[str, Limit] = {}  # the value that each word has stood just before

    def note_presented(self, found: Expression, group: Group) -> None:
        """In "a ketchup red table and 2 red chairs", the word is one for the color, and so fits the chairs too."""
        words, values = " ".join(found.phrase.unread).lower().split(), [each for each in found.limits if not each.head]
        for limit in values:
            if limit.text and (word := self._reading.text.word(limit.start - 1)) in words:
                self._shades[word] = limit
        shades = [
            word for word, old in self._shades.items() if any(old.restriction == new.restriction for new in values)
        ]
        for word in (*words, *shades):
            self._agreement.note_pact(word, set_of(group))

    def note_remarks(self, group: Group) -> None:
        """The utterance is about these items alone."""
        line = self._reading.opening
        if not is_negated(line) and not self._reading.is_question:
            for word in (each[1] or each[2] for each in wording("epithet").finditer(line)):
                if word not in CLASSES:
                    self._agreement.note_pact(word, set_of(group))
