"""A message that holds several commands or questions: "make the belts two and add a cap"."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby, islice

from nlg_refexp.assistant.intents import filling
from nlg_refexp.assistant.reply import Reply
from nlg_refexp.english.reading.text import TypedText

_BREAK = re.compile(r"(?<=[,;.!?]) +(?:(?:and|then|also) )*| (?:and then|and also|and|n|then) ", re.IGNORECASE)
_MOST_BREAKS = 6  # that are tried
_LONGEST_MESSAGE = 300  # characters


def _has_form(text: str, forms: Sequence[str]) -> bool:
    words = TypedText(text).words
    return any(filling(form, words) is not None for form in forms)


def _what_may_follow(first: str, *, is_offered: bool) -> tuple[str, ...]:
    """The forms that stand apart from it. An order after a question may depend on the answer, so it doesn't."""
    if _has_form(first, ("command", "accepting_it") if is_offered else ("command",)):
        return "query", "command", "afterthought"
    return ("query",) if _has_form(first, ("query", "declining_it")) else ()


def first_part(text: str, plainly: Callable[[str], str], *, is_offered: bool) -> tuple[str, str]:
    """Put plainly, and the rest as it stands. `is_offered` says whether a "yes" would order something.

    >>> first_part("make the peppers 4 and tell me the total", str, is_offered=False)
    ('make the peppers 4', 'tell me the total')
    """
    for found in islice(_BREAK.finditer(text), _MOST_BREAKS) if len(text) <= _LONGEST_MESSAGE else ():
        first, rest = plainly(text[: found.start()].rstrip(",;")), text[found.end() :]
        if (forms := _what_may_follow(first, is_offered=is_offered)) and _has_form(plainly(rest), forms):
            return first, rest
    whole = plainly(text)
    return (whole, "") if whole == text or ", and " not in whole else first_part(whole, str, is_offered=is_offered)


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
