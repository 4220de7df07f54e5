"""Articles, number, lists and verb agreement."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from nlg_refexp.storage.documents import read_document
from nlg_refexp.storage.resources import LANGUAGE

ENGLISH: dict[str, Any] = read_document(LANGUAGE / "english.yaml")

_VOWEL_SOUND = tuple(ENGLISH["vowel_sound"])
_CONSONANT_SOUND = tuple(ENGLISH["consonant_sound"])
_PLURALS: dict[str, str] = ENGLISH["plurals"]
_COMPOUND_ENDINGS = tuple(ENGLISH["compound_endings"])
_PAIRS = frozenset(ENGLISH["pairs"])
_PLURAL_ONLY = _PAIRS | frozenset(ENGLISH["plural_only"])
_UNCOUNTABLE = frozenset(ENGLISH["uncountable"])
_SMALL_WORDS = frozenset(ENGLISH["small_words"])
_CAPITALS = {word.lower(): word for word in ENGLISH["capitals"]}
# No English word starts like "Nvidia", "mp3" or "ssd", so the first letter is said by its name.
_SPELLED_START = re.compile(
    r"f[^aeiouylrj\W]|[hr][^aeiouyh\W]|l[^aeiouyl\W]|m[^aeiouycnrs\W]|n[^aeiouy\W]|s[bdgsxz\d]|x[^aeiouy]"
)
_PLURAL_VERBS: dict[str, str] = ENGLISH["verbs"]
_SINGULAR_VERBS = {plural: singular for singular, plural in _PLURAL_VERBS.items()}
_FIRST_SOUND = re.compile(r"[^\w\s]*(\d[\d,]*)|\W*([A-Z]{1,4}(?![A-Za-z]))?(.*)")
_PLURAL_ENDING = re.compile(r"(?:(?<=ss)|(?<=[cs]h)|(?<=tz)|(?<=x))es$|(?<=.[^sui])s$")
_IES = re.compile("(?<=..)ies$")
_PREPOSITION = re.compile(" (?:of|with|for|in|on) ")
_HEAD_WORD = re.compile(rf"(.*?)(?<![^\W\d_])([^\W\d_]+(?:-[^\W\d_]+)*)((?:{_PREPOSITION.pattern}.*)?)", re.DOTALL)


def _before_number(digits: str) -> str:
    eleven_or_eighteen = digits[:2] in ("11", "18") and len(digits) % 3 == 2
    return "an" if digits[0] == "8" or eleven_or_eighteen else "a"


@lru_cache(maxsize=4096)
def article(phrase: str) -> str:
    """ "a" or "an", by how the phrase is spoken.

    >>> [article(phrase) for phrase in ("$80 lamp", "8-seat", "$180", "11 am", "SUV", "used", "hour", "F-150", "BMW 8")]
    ['an', 'an', 'a', 'an', 'an', 'a', 'an', 'an', 'a']
    """
    match = _FIRST_SOUND.match(phrase)
    assert match is not None
    digits, initials, rest = match.groups()
    if digits:
        return _before_number(digits.replace(",", ""))
    # Four capitals with a vowel among them are read as a word: "a LEGO set".
    if initials and (len(initials) < 4 or not re.search("[AEOU]", initials[1:])):
        return "an" if initials[0] in "AEFHILMNORSX" else "a"
    word = ((initials or "") + rest).lower()
    if word.startswith(_VOWEL_SOUND) or (word[:2].isascii() and _SPELLED_START.match(word)):
        return "an"
    return "an" if word[:1] in tuple("aeiouéèàáâäöü") and not word.startswith(_CONSONANT_SOUND) else "a"


@lru_cache(maxsize=256)
def _split(noun: str) -> tuple[str, str, str]:
    """The word that inflects, with what stands before and after it: "chest" in "oak chest of drawers"."""
    earliest = _PREPOSITION.split(noun, 1)[0].rfind(" ") + 1
    match = _HEAD_WORD.fullmatch(noun, earliest) if len(noun) < 200 else None
    return (noun[: match.start(2)], match[2], match[3]) if match else (noun, "", "")


def head_word(noun: str) -> str:
    return _split(noun)[1]


def _with_s(word: str) -> str:
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return word + "es"
    return word[:-1] + "ies" if re.search("[^aeiouAEIOU]y$", word) else word + "s"


def _irregular(word: str, table: dict[str, str], endings: tuple[str, ...]) -> str | None:
    lower = word.lower()
    if lower not in table and not lower.endswith(endings):
        return None
    ending = lower if lower in table else next((e for e in endings if lower.endswith(e) and e in table), None)
    return None if ending is None else word[: len(word) - len(ending) + 1] + table[ending][1:]


@lru_cache(maxsize=4096)
def is_plural_only(noun: str) -> bool:
    return _split(noun)[1].lower() in _PLURAL_ONLY


@lru_cache(maxsize=4096)
def is_uncountable(noun: str) -> bool:
    return _split(noun)[1].lower() in _UNCOUNTABLE


def counting_word(noun: str) -> str:
    """What a plural-only or an uncountable noun is counted in."""
    if is_uncountable(noun):
        return "pack"
    return "pair" if _split(noun)[1].lower() in _PAIRS else "set"


@lru_cache(maxsize=4096)
def plural(noun: str) -> str:
    """
    >>> [plural(noun) for noun in ("chest of drawers", "bookshelf", "jeans", "couch", "TV")]
    ['chests of drawers', 'bookshelves', 'jeans', 'couches', 'TVs']
    """
    if is_plural_only(noun):
        return noun
    before, word, after = _split(noun)
    return before + (_irregular(word, _PLURALS, _COMPOUND_ENDINGS) or _with_s(word)) + after


_SINGULARS = {many: one for one, many in _PLURALS.items()} | {_with_s(n): n for n in ENGLISH["singulars"]}
_REGULAR_SINGULARS = frozenset(ENGLISH["singulars"])
_PLURAL_ENDINGS = tuple(map(plural, _COMPOUND_ENDINGS))


@lru_cache(maxsize=4096)
def singular(noun: str) -> str:
    """One of what a category names. One that can't be counted stays as it is.

    >>> [singular(noun) for noun in ("laptops", "dresses", "hoodies", "boots", "lens", "toys & games")]
    ['laptop', 'dress', 'hoodie', 'boots', 'lens', 'toys & games']
    """
    before, word, after = _split(noun)
    one = singular_word(word)
    return noun if one == word or is_category(noun) or is_plural_only(noun) else before + one + after


@lru_cache(maxsize=4096)
def is_category(noun: str) -> bool:
    """Whether a noun names a whole department, so that one thing of it is "a footwear item"."""
    before, word, after = _split(noun)
    return word.lower() in ENGLISH["mass"] or (before.endswith(" & ") and not after)


@lru_cache(maxsize=4096)
def singular_word(word: str) -> str:
    """The word without a plural's ending, whatever it means."""
    if word.lower() in _REGULAR_SINGULARS:
        return word
    one = _irregular(word, _SINGULARS, _PLURAL_ENDINGS)
    if one or not word.endswith("s"):
        return one or word
    return _PLURAL_ENDING.sub("", _IES.sub("y", word))


def number_word(number: int) -> str:
    words: list[str] = ENGLISH["numbers"]
    return words[number] if 0 <= number < len(words) else f"{number:,}"


def join(parts: Sequence[str], conjunction: str = "and") -> str:
    """
    >>> join(["a", "b", "c"])
    'a, b and c'
    """
    return parts[0] if len(parts) == 1 else f"{', '.join(parts[:-1])} {conjunction} {parts[-1]}"


def join_phrases(parts: Sequence[str], conjunction: str) -> str:
    """Phrases that hold lists of their own are set apart more firmly.

    >>> join_phrases(["a cap", "a tee in S, M or L", "a belt"], "and")
    'a cap; a tee in S, M or L; and a belt'
    >>> join_phrases(["Sesame Bar and Grill", "Curry Prince"], "and")
    'Sesame Bar and Grill, and Curry Prince'
    """
    has_list = any(", " in part and (" or " in part or " and " in part) for part in parts)
    if has_list and len(parts) > 2:
        return f"{'; '.join(parts[:-1])}; {conjunction} {parts[-1]}"
    runs_together = parts[-1][:1].isupper() and any(f" {conjunction} " in part.lower() for part in parts[-2:])
    if len(parts) > 1 and (has_list or runs_together):
        return f"{', '.join(parts[:-1])}, {conjunction} {parts[-1]}"
    return join(parts, conjunction)


def is_listed_verb(word: str) -> bool:
    word = word.lower().replace("’", "'")
    return word in _PLURAL_VERBS or word in _SINGULAR_VERBS


@lru_cache(maxsize=1024)
def agree(verb: str, is_plural: bool) -> str:
    """A present-tense verb, given in either number, in the number of its subject.

    >>> agree("Is", True), agree("arrive", False), agree("carries", True)
    ('Are', 'arrives', 'carry')
    """
    word = verb.lower().replace("’", "'")
    if word in ENGLISH["modals"]:
        return verb
    if is_listed_verb(word):
        word = (_PLURAL_VERBS if is_plural else _SINGULAR_VERBS).get(word, word)
    else:
        word = singular(word) if is_plural else _with_s(singular(word))
    return capitalize(word) if verb[0].isupper() else word


def capitalize(text: str) -> str:
    """A capital at the start, except on a word that has its own, such as "iPhone"."""
    return text if text[1:2].isupper() else text[:1].upper() + text[1:]


@lru_cache(maxsize=4096)
def with_capitals(name: str) -> str:
    """A name that was typed or begun in lower case, with its capitals. Any other stays as it is.

    >>> with_capitals("the man on the moon"), with_capitals("a and b guest house"), with_capitals("christ's")
    ('The Man on the Moon', 'A and B Guest House', "Christ's")
    """
    first = name.partition(" ")[0]
    if not (name.islower() or (first.islower() and first.isalpha())):
        return name

    def capitalized(word: re.Match[str]) -> str:
        is_inside = word.start() > 0 and word.end() < len(name)
        return word[0] if is_inside and word[0] in _SMALL_WORDS else _CAPITALS.get(word[0]) or capitalize(word[0])

    return re.sub(r"(?<![^ (/-])[^\W\d_][\w'’]*", capitalized, name)
