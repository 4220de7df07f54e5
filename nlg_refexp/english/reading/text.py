"""An utterance as the words that the reader works on."""

from functools import lru_cache

from nlg_refexp.english import tokens
from nlg_refexp.english.names import name_word, unmarked
from nlg_refexp.english.reading.data import WORDS

_SPELLINGS: dict[str, str] = WORDS["spellings"]
_BEFORE_IS = frozenset(WORDS["before_is"])
_AFTER_MODAL = frozenset(WORDS["after_modal"])
_CONTRACTIONS = {"n't": "not", "'ll": "will", "'d": "would", "'m": "am", "'re": "are", "'ve": "have"}
_UNMARKED_MODALS = {"id": ("i", "would"), "well": ("we", "will")}
_AMBIGUOUS = frozenset({*_UNMARKED_MODALS, ">"})


@lru_cache(maxsize=16_384)
def _written_out(token: str) -> tuple[str, ...]:
    if token in _SPELLINGS:
        return tuple(_SPELLINGS[token].split())
    for ending, word in _CONTRACTIONS.items() if "'" in token else ():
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
        self._spans: list[tuple[int, int]] = []  # of the tokens, found when some are first quoted
        self.words: list[str] = []
        self._origins: list[int] = []  # each word's token
        for place, token in enumerate(self._tokens):
            for word in self._in_context(token, place) if token in _AMBIGUOUS else _written_out(token):
                self.words.append(word)
                self._origins.append(place)
        self.stems = list(map(name_word, self.words))

    def _in_context(self, token: str, place: int) -> tuple[str, ...]:
        if token == ">":
            return _written_out("to" if "->" in self.typed else token)
        is_modal = not _AFTER_MODAL.isdisjoint(self._tokens[place + 1 : place + 2])
        return _UNMARKED_MODALS[token] if is_modal else _written_out(token)

    def mend(self, place: int, word: str) -> None:
        self.words[place], self.stems[place] = word, name_word(word)

    def word(self, place: int) -> str:
        """Empty beyond either end."""
        return self.words[place] if 0 <= place < len(self.words) else ""

    def line(self, start: int = 0, end: int | None = None) -> str:
        return " ".join(self.words[start:end] if start >= 0 else self.words[:end])

    def quote(self, start: int, end: int) -> str:
        """Some of the words, as they were typed."""
        if end <= start:
            return ""
        self._spans = self._spans or tokens.spans(self.typed)
        return self.typed[self._spans[self._origins[start]][0] : self._spans[self._origins[end - 1]][1]]

    def as_typed(self, start: int, end: int) -> str:
        """Like `quote`, but where they begin or end inside a contraction, that is written out."""
        origins = self._origins
        if end <= start:
            return ""
        if start > 0 and origins[start] == origins[start - 1]:
            return f"{self.words[start]} {self.as_typed(start + 1, end)}"
        if end < len(origins) and origins[end] == origins[end - 1]:
            return f"{self.as_typed(start, end - 1)} {self.words[end - 1]}"
        return self.quote(start, end)

    def is_possessive(self, place: int) -> bool:
        return self._tokens[self._origins[place]].endswith("'s") and self.words[place].endswith("s")

    def has_capital(self, place: int) -> bool:
        """Whether a word starts with a capital that neither a new sentence nor shouting accounts for."""
        opens_sentence = place == 0 or self.words[place - 1] in (".", "!", "?")
        return not opens_sentence and self.quote(place, place + 1)[0].isupper() and not self.typed.isupper()
