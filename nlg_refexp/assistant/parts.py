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


def _has_form(form: str, text: str) -> bool:
    return filling(form, TypedText(text).words) is not None


def _stand_apart(first: str, rest: str, *, is_offered: bool) -> bool:
    """An order after a question may depend on the answer, and so is read with it."""
    is_command = _has_form("command", first) or (is_offered and _has_form("accepting_it", first))
    if _has_form("query", rest):
        return is_command or _has_form("query", first) or _has_form("declining_it", first)
    return is_command and (_has_form("command", rest) or _has_form("afterthought", rest))


def first_part(text: str, plainly: Callable[[str], str], *, is_offered: bool) -> tuple[str, str]:
    """Put plainly, and the rest as it stands. `is_offered` says whether a "yes" would order something.

    >>> first_part("make the peppers 4 and tell me the total", str, is_offered=False)
    ('make the peppers 4', 'tell me the total')
    """
    for found in islice(_BREAK.finditer(text), _MOST_BREAKS) if len(text) <= _LONGEST_MESSAGE else ():
        first, rest = plainly(text[: found.start()].rstrip(",;")), text[found.end() :]
        if _stand_apart(first, plainly(rest), is_offered=is_offered):
            return first, rest
    return plainly(text), ""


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
