"""Meanings for words that the reader doesn't know, from what the shop publishes of its items."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

from nlg_refexp.catalog.published import Published
from nlg_refexp.english.names import name_word
from nlg_refexp.english.reading.data import CLASSES, WORDS
from nlg_refexp.english.reading.lexicon import KINDS_OF_THING
from nlg_refexp.english.reading.reader import Reader, Reading
from nlg_refexp.english.reading.rules.scene import Gloss
from nlg_refexp.english.reading.text import TypedText
from nlg_refexp.english.reading.topics import SAME_AS
from nlg_refexp.english.words import singular_word

Use = Literal["noun", "modifier", "label"]  # a "label" is a modifier that no description can bear out

_AUDIENCES = frozenset(WORDS["audiences"])
# Known words that a shop may use as labels.
_LABELS_TOO = _AUDIENCES | {"spring", "summer", "autumn", "winter", "corner"}
_NEGATORS = frozenset(WORDS["classes"]["not"])
_BEFORE_A_WISH = frozenset({"a", "an", "any", "some", "for", "not", "no", "non", "without", "only", "in"})
_REACH_OF_A_NEGATION = 3  # words
_SHORTEST = 3  # letters


def _unread_words(reading: Reading) -> Iterator[tuple[str, Use]]:
    for found in reading.expressions:
        words = [word for unread in found.phrase.unread for word in TypedText(unread).words]
        yield from ((word, "noun" if found.has_unknown_noun and word == words[-1] else "modifier") for word in words)
        yield from ((word, "modifier") for unread in found.unread_predicates for word in TypedText(unread).words)


def _passed_over_words(reading: Reading) -> Iterator[tuple[str, Use]]:
    """Those that the reader took for idle talk: "for kids", or "not metal" with nothing else to go by."""
    has_wish = any(found.limits for found in reading.expressions)
    for before, word in pairwise(["", *reading.text.words]):
        if word in _AUDIENCES and before not in ("my", "our", "the") and not before.isdigit():
            yield word, "label"
        elif (before in _BEFORE_A_WISH or before.isdigit()) and not has_wish and word not in CLASSES:
            yield word, "noun" if name_word(word) in KINDS_OF_THING else "label"


def _gloss(word: str, use: Use, text: TypedText, published: Published) -> Gloss | None:
    """A description that says nothing of nuts doesn't make a thing nut-free, so it is never read as a denial."""
    place = text.words.index(word)
    if text.word(place + 1) == "free":
        claimed = published.labelled(f"{word} free") or published.described(f"{word} free")
        return Gloss(claimed, length=2) if claimed else None
    pair = f"{word} {singular_word(text.word(place + 1))}"
    if pair in SAME_AS and (labelled := published.labelled(pair)):  # a "t shirt" may be a Tee
        return Gloss(labelled, is_noun=True, length=2)
    if len(word) < _SHORTEST:
        return None
    if labelled := published.labelled(word):
        return Gloss(labelled, is_noun=use == "noun" or (word in KINDS_OF_THING and not text.word(place + 1).isalpha()))
    if use != "modifier":
        return None
    is_denied = not _NEGATORS.isdisjoint(text.words[max(place - _REACH_OF_A_NEGATION, 0) : place])
    found = published.branded(word) or (None if is_denied else published.described(word))
    return Gloss(found) if found else None


def _glosses_for(reading: Reading, published: Published) -> dict[str, Gloss]:
    """By word or, as for "3 seater", by a number and the word after it."""
    text, glosses = reading.text, {}
    unread = list(_unread_words(reading))
    mended = dict(zip(TypedText(text.typed).words, text.words, strict=True)) if unread else {}
    for word, use in dict(
        [*_passed_over_words(reading), *((mended.get(word, word), use) for word, use in unread)]
    ).items():
        if word.isdigit() or (word in CLASSES and word not in _LABELS_TOO) or word not in text.words:
            continue
        before = text.word(text.words.index(word) - 1)
        counted = f"{before} {singular_word(word)}"
        if counted in SAME_AS and before not in CLASSES and (labelled := published.labelled(counted)):
            glosses[f"{before} {word}"] = Gloss(labelled)
        if gloss := _gloss(word, use, text, published):
            glosses[word] = gloss
    return glosses


def read_with_glosses(reader: Reader, published: Published, text: str, prompt: str = "", choices: int = 0) -> Reading:
    reading = reader.read(text, prompt, choices=choices)
    glosses = _glosses_for(reading, published)
    return reader.read(text, prompt, choices=choices, glosses=glosses) if glosses else reading
