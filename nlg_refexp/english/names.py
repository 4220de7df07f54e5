"""The words of a name or a title, in the one form in which they are looked up."""

import html
import re
import unicodedata
from functools import lru_cache

from nlg_refexp.english.tokens import words_in
from nlg_refexp.english.words import singular_word
from nlg_refexp.meaning.values import Value, parts_of
from nlg_refexp.schema.domain import Attribute

_MARKUP = re.compile(r"<[^<>]*>")
_DENIAL = re.compile(
    r"(?:\b(?:not|no|non|without|never|faux|imitation)|n't)[ -](?:(?:an?|made|of|from|with|contain) )*\w+"
)
_FREE_OF = re.compile(r"(?<=\w)-free\b|(?<=\w) free\b(?! (?!and|or)\w)")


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


def plain_text(description: str) -> str:
    return " ".join(html.unescape(_MARKUP.sub(" ", description)).split())


def claims_in(description: str) -> str:
    """A description without its markup, and without the words that it denies.

    >>> claims_in("<p>Warm, nut-free and not waterproof.</p>").split()
    ['warm,', 'nutfree', 'and', '.']
    """
    return _FREE_OF.sub("free", _DENIAL.sub(" ", plain_text(description).lower()))


def searched_words(attribute: Attribute, value: Value) -> frozenset[str]:
    """Those that `HasWords` finds in a value."""
    return words_of_name(claims_in(" ".join(map(str, parts_of(value)))) if attribute.published == "text" else value)
