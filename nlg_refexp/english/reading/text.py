"""An utterance as the words that the reader works on."""

from functools import cached_property, lru_cache

from nlg_refexp.english import tokens
from nlg_refexp.english.names import name_word, unmarked
from nlg_refexp.english.reading.data import WORDS

_SPELLINGS: dict[str, str] = WORDS["spellings"]
_BEFORE_IS = frozenset(WORDS["before_is"])
_AFTER_MODAL = frozenset(WORDS["after_modal"])
_CONTRACTIONS = {"n't": "not", "'ll": "will", "'d": "would", "'m": "am", "'re": "are", "'ve": "have"}
_UNMARKED_MODALS = {"id": ("i", "would"), "well": ("we", "will")}


@lru_cache(maxsize=16_384)
def _written_out(token: str) -> tuple[str, ...]:
    if token in _SPELLINGS:
        return tuple(_SPELLINGS[token].split())
    for ending, word in _CONTRACTIONS.items():
        if token.endswith(ending) and token != ending:
            return token.removesuffix(ending), word
    if token.endswith("'s") and token[:-2] in _BEFORE_IS:
        return token[:-2], "is"
    return (unmarked(token) or token,)  # an accent with no letter under it would leave nothing


def stems_of(phrase: str) -> tuple[str, ...]:
    """A catalogue's phrase in the form in which an utterance's words are looked up."""
    return tuple([name_word(word) for token in tokens.tokenize(phrase) for word in _written_out(token)])


class TypedText:
    """
    >>> TypedText("I won't take Luigi's!").words
    ['i', 'will', 'not', 'take', 'luigis', '!']
    """

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self._tokens = tokens.tokenize(typed)
        self.words: list[str] = []
        self._origins: list[int] = []  # each word's token
        for place, token in enumerate(self._tokens):
            is_modal = token in _UNMARKED_MODALS and not _AFTER_MODAL.isdisjoint(self._tokens[place + 1 : place + 2])
            if token == ">" and "->" in typed:
                token = "to"
            for word in _UNMARKED_MODALS[token] if is_modal else _written_out(token):
                self.words.append(word)
                self._origins.append(place)
        self.stems = [name_word(word) for word in self.words]

    def mend(self, place: int, word: str) -> None:
        self.words[place], self.stems[place] = word, name_word(word)

    def word(self, place: int) -> str:
        """Empty beyond either end."""
        return self.words[place] if 0 <= place < len(self.words) else ""

    def line(self, start: int = 0, end: int | None = None) -> str:
        return " ".join(self.words[max(start, 0) : end])

    @cached_property
    def _spans(self) -> list[tuple[int, int]]:
        return tokens.spans(self.typed)

    def quote(self, start: int, end: int) -> str:
        """Some of the words, as they were typed."""
        if end <= start:
            return ""
        return self.typed[self._spans[self._origins[start]][0] : self._spans[self._origins[end - 1]][1]]

    def is_possessive(self, place: int) -> bool:
        return self._tokens[self._origins[place]].endswith("'s") and self.words[place].endswith("s")

    def has_capital(self, place: int) -> bool:
        """Whether a word starts with a capital that neither a new sentence nor shouting accounts for."""
        opens_sentence = place == 0 or self.words[place - 1] in (".", "!", "?")
        return not opens_sentence and self.quote(place, place + 1)[0].isupper() and not self.typed.isupper()
