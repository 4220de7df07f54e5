"""The one tokeniser. It needs no catalogue and no word list."""

import re

_DATE = r"\d{4}-\d\d-\d\d(?!\d)"
_NUMBER = r"\d+(?:[.,:]\d+)*(?:(?:st|nd|rd|th)\b)?(?![^\W\d_]{0,20}\d)"  # "16GB" is two tokens, but "4x4" is one
_WORD = r"[^\W_]+(?:'[^\W\d_]+)?"
_DASH = r"(?<=\d)-(?=[\d$€£])|(?<=[\d ][ap]m)-(?=\d)|(?<=\s)-(?=\s)"  # a hyphen inside a word only separates its parts
_MARK = r"[^\w\s'\"“”*()-]"
_TOKEN = re.compile(rf"(?=\S)(?:{_DATE}|{_NUMBER}|{_WORD}|{_DASH}|{_MARK})")  # a space is passed over in one step


def _folded(text: str) -> str:
    return text.lower().replace("’", "'")


def tokenize(text: str) -> list[str]:
    """Words, numbers and marks, in lower case.

    >>> tokenize("I’d like the $1,200.50 8-seat table!")
    ["i'd", 'like', 'the', '$', '1,200.50', '8', 'seat', 'table', '!']
    """
    return _TOKEN.findall(_folded(text))


def words_in(text: str) -> list[str]:
    """The tokens that are not marks.

    >>> words_in("Well, that's 2!")
    ['well', "that's", '2']
    """
    return [token for token in tokenize(text) if token[0].isalnum()]


def spans(text: str) -> list[tuple[int, int]]:
    """Where each token stands in the text."""
    folded = _folded(text)
    found = [match.span() for match in _TOKEN.finditer(folded)]
    if len(folded) == len(text):
        return found
    origin = [index for index, letter in enumerate(text) for _ in letter.lower()]  # "İ" grows when lowered
    return [(origin[start], origin[end - 1] + 1) for start, end in found]
