"""Putting a message more plainly before it is read, as domain/language/rewordings.yaml says."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from nlg_refexp.assistant import products
from nlg_refexp.assistant.exchange import Exchange
from nlg_refexp.assistant.intents import compiled, count_in, other_words
from nlg_refexp.assistant.naming import PRONOUNS, items_named, wishes_in
from nlg_refexp.english.names import name_word
from nlg_refexp.english.reading.lexicon import KINDS_OF_THING
from nlg_refexp.english.reading.spelling import Speller, is_ordinary
from nlg_refexp.english.reading.text import TypedText
from nlg_refexp.english.reading.topics import ADJECTIVES, LOOKS, topics_of
from nlg_refexp.storage.documents import read_document
from nlg_refexp.storage.resources import LANGUAGE

_EDGES = {
    "<start>": r"(?:^|(?<=[.!?] ))(?:(?:<oh>|please|no|go on(?: then)?|(?:can|could) you|on second thoughts?|[,.!]) )*",
    "<end>": r"(?: (?:[,.!?]|please|thanks|thank you|then))*$",
}
_CLAUSE_BREAK = re.compile(r"(?<=[,;:.!?])\s+")
_WORD = re.compile(r"\b[a-z]+\b(?!['’])")  # the "wouldn" of "wouldn't" is no slip
_GAP = re.compile(r"\{(\w+)\}")
_TWO_ARTICLES = re.compile(r"\bthe (?=(the|my) )", re.IGNORECASE)
_PARTS_COUNTED = compiled(r"(?<=with )#(?= \w+s\b)")
_LONGEST_MESSAGE = 200  # characters


class _Rule(NamedTuple):
    pattern: re.Pattern[str]
    plain: str


def _compiled(text: str) -> re.Pattern[str]:
    for edge, words in _EDGES.items():
        text = text.replace(edge, words)
    return compiled(text)


class _Rewordings(NamedTuple):
    speller: Speller
    asides: dict[str, re.Pattern[str]]
    rules: dict[str, list[_Rule]]


@cache
def _rewordings() -> _Rewordings:
    groups = read_document(LANGUAGE / "rewordings.yaml")
    speller = Speller(groups.pop("mended"))
    asides = {name: _compiled(text) for name, text in groups.pop("asides").items()}
    rules = {name: [_Rule(_compiled(text), plain) for text, plain in listed] for name, listed in groups.items()}
    return _Rewordings(speller, asides, rules)


def _mended(exchange: Exchange, message: str) -> str:
    def mend(found: re.Match[str]) -> str:
        mended = _rewordings().speller.mended(found[0])
        return mended if mended and not exchange.sign_of(found[0]) else found[0]

    return _WORD.sub(mend, message)


def _bare_words(text: str) -> list[str]:
    return [word for word in TypedText(text).words if word[0].isalnum()]


def _is_an_aside(exchange: Exchange, clause: str) -> bool:
    asides, words = _rewordings().asides, _bare_words(clause)
    line = asides["opening"].sub("", " ".join(words))
    if asides["idiom"].fullmatch(line) or asides["idiom"].fullmatch(" ".join(words)):
        return True
    if "?" in clause or not asides["personal"].fullmatch(line) or asides["telling"].search(line):
        return False
    return not any(word in LOOKS or word in ADJECTIVES or exchange.sign_of(word) for word in other_words(words))


def _opens_with_a_reaction(clauses: list[str]) -> bool:
    asides, (first, rest) = _rewordings().asides, (_bare_words(each) for each in (clauses[0], " ".join(clauses[1:])))
    is_a_reaction = asides["reaction"].fullmatch(asides["opening"].sub("", " ".join(first)))
    return bool(is_a_reaction and asides["independent"].search(" ".join(rest)))


def _without_asides(exchange: Exchange, text: str) -> str:
    clauses = _CLAUSE_BREAK.split(text)
    kept = [each for each in clauses if not _is_an_aside(exchange, each)] if len(clauses) > 1 else clauses
    kept = kept[1:] if len(kept) > 1 and _opens_with_a_reaction(kept) else kept
    return " ".join(kept).rstrip(",;:") if 0 < len(kept) < len(clauses) else text


def _mean_nothing(exchange: Exchange, words: list[str]) -> bool:
    known = {word for phrase in topics_of(exchange.chat.domain).by_phrase for word in phrase.split()}
    return (
        other_words(words) == words
        and all(map(is_ordinary, words))
        and not any(
            word in known
            or word in LOOKS
            or word in ADJECTIVES
            or name_word(word) in KINDS_OF_THING
            or exchange.sign_of(word)
            for word in words
        )
    )


def _fits(exchange: Exchange, gap: str, words: str) -> bool:
    if gap in ("line", "item") and words.startswith(("one ", "in ")):
        return False
    if gap == "line":
        return words not in PRONOUNS and len(items_named(exchange, words, only_among=list(exchange.memory.agreed))) == 1
    if gap == "idle":
        return not any(
            exchange.sign_of(word) for word in other_words(words.split()) if count_in([word]) is None
        )  # "pencil number 2" is a name
    if gap == "unknown":
        return _mean_nothing(exchange, words.split())
    if gap == "size":
        return bool(wishes_in(exchange, f"size {words}"))
    if gap == "value":
        wishes, domain = wishes_in(exchange, words), exchange.chat.domain
        is_a_product = words not in LOOKS and domain.by_role.get("name") in products.attributes_in(wishes)
        return bool(wishes) and not is_a_product and domain.by_role.get("head") not in products.attributes_in(wishes)
    return gap not in ("item", "other") or bool(items_named(exchange, words))


def _reworded(text: TypedText, found: re.Match[str], plain: str) -> str:
    def written(start: int, end: int) -> str:
        """The words between two places in the line, as they were typed."""
        return text.as_typed(len(found.string[:start].split()), len(found.string[:end].split()))

    def filled(gap: re.Match[str]) -> str:
        group = int(gap[1]) if gap[1].isdigit() else gap[1]
        words = found[group] or ""
        return written(*found.span(group)) if words and not words.isdecimal() else words  # "x3" is one word

    parts = (written(0, found.start()), _GAP.sub(filled, plain), written(found.end(), len(found.string)))
    return _TWO_ARTICLES.sub("", " ".join(" ".join(parts).split()))


def _rules_for(exchange: Exchange) -> Iterator[_Rule]:
    groups = _rewordings().rules
    yield from groups["always"]
    yield from groups["after_an_offer"] if exchange.asked.kind in ("take", "count") else ()
    yield from groups["after_an_answer"] if exchange.asked.kind == "answered" else ()
    yield from groups["with_order" if exchange.memory.agreed else "without_order"]


def _in_digits(found: re.Match[str]) -> str:
    """A shop lists "6 chairs", and the reader would take "six chairs" for six pieces."""
    return str(count_in(found[0].split()) or found[0])


def plainly(exchange: Exchange, message: str) -> str:
    if len(message) > _LONGEST_MESSAGE:
        return message
    text = TypedText(_without_asides(exchange, _mended(exchange, message)))
    line = text.line()
    for pattern, plain in _rules_for(exchange):
        found = pattern.search(line)
        if found and all(_fits(exchange, gap, words) for gap, words in found.groupdict().items() if words):
            text = TypedText(_reworded(text, found, plain))
            line = text.line()
    return _PARTS_COUNTED.sub(_in_digits, text.typed)
