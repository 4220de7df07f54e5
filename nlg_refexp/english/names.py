"""The words of a name or a title, in the one form in which they are looked up."""

import unicodedata
from functools import lru_cache

from nlg_refexp.english.tokens import words_in
from nlg_refexp.english.words import singular_word
from nlg_refexp.meaning.values import Value, parts_of


@lru_cache(maxsize=65_536)
def unmarked(word: str) -> str:
    """Without apostrophes and accents, which people leave out when they type.

    >>> unmarked("luigi's"), unmarked("poäng")
    ('luigis', 'poang')
    """
    if not word.isascii():
        word = "".join(letter for letter in unicodedata.normalize("NFD", word) if not unicodedata.combining(letter))
    return word.replace("'", "")


@lru_cache(maxsize=65_536)
def name_word(word: str) -> str:
    """Either number of a word, and its possessive with or without the apostrophe, give the same."""
    stem = singular_word(unmarked(word))
    return stem.removesuffix("s") if len(stem) > 3 else stem


def words_of_name(value: Value) -> frozenset[str]:
    """
    >>> sorted(words_of_name("Luigi's Corner Sofas"))
    ['corner', 'luigi', 'sofa']
    """
    return frozenset(name_word(word) for part in parts_of(value) for word in words_in(str(part)))
