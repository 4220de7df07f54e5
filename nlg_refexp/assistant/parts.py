"""A message that holds several commands or questions: "make the belts two and add a cap"."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from nlg_refexp.assistant.intents import filling
from nlg_refexp.assistant.reply import Reply
from nlg_refexp.english.reading.text import TypedText

_BREAK = re.compile(r"(?<=[,;.!?]) +(?:(?:and|then|also) )*| (?:and then|and also|and|then) ", re.IGNORECASE)
_LONGEST_MESSAGE = 300  # characters


def _has_form(form: str, text: str) -> bool:
    return filling(form, TypedText(text).words) is not None


def _stand_apart(first: str, rest: str) -> bool:
    """An order after a question may depend on the answer, and so is read with it."""
    if _has_form("query", rest):
        return _has_form("command", first) or _has_form("query", first)
    return _has_form("command", rest) and _has_form("command", first)


def parts_of(text: str) -> list[str]:
    """
    >>> parts_of("make the peppers 4 and tell me the total"), parts_of("add a belt and a cap")
    (['make the peppers 4', 'tell me the total'], ['add a belt and a cap'])
    """
    for found in _BREAK.finditer(text) if len(text) <= _LONGEST_MESSAGE else ():
        first, rest = text[: found.start()], text[found.end() :]
        if _stand_apart(first, rest):
            return [first.rstrip(",;"), *parts_of(rest)]
    return [text]


def as_one(replies: Sequence[Reply]) -> Reply:
    """Only the last total is said."""
    totals = [each.total for each in replies if each.total]
    sentences = [said for each in replies for said in each.sentences if not any(said is old for old in totals[:-1])]
    distinct = [next(same) for _, same in groupby(sentences, key=lambda said: said.text)]
    return replace(
        replies[-1],
        intents=frozenset().union(*(each.intents for each in replies)),
        sentences=distinct,
        offered=list(dict.fromkeys(item for each in replies for item in each.offered)),
        about=list(dict.fromkeys(item for each in replies for item in each.about)),
        is_handled=any(each.is_handled for each in replies),
    )
