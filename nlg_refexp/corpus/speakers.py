"""Which lines of a transcript begin a turn, and whose it is."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from nlg_refexp.storage import documents
from nlg_refexp.storage.resources import LANGUAGE

_NUMERIC_DATE = r"\d{1,4}[-/.] ?\d\d?(?:[-/.] ?\d{1,4})?\.?"
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\.?"
_WRITTEN_DATE = rf"(?:{_MONTH} \d\d?(?:st|nd|rd|th)?|\d\d? {_MONTH})(?:,? \d{{4}})?"
_DATE = rf"(?:{_NUMERIC_DATE}|{_WRITTEN_DATE}|Today|Yesterday|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day)"
_CLOCK = r"\d\d?:\d\d(?::\d\d)?(?:[.,]\d{1,6})?(?: ?[AaPp]\.? ?[Mm]\b\.?)?(?:Z|[+-]\d\d:?\d\d| UTC| GMT)?"
_MOMENT = rf"(?:(?:{_DATE}(?:,? (?:at )?|T))?{_CLOCK}(?:, {_NUMERIC_DATE})?|{_NUMERIC_DATE},? \d\d?\.\d\d(?:\.\d\d)?)"
_STAMP = rf"[\[(]?{_MOMENT}(?: ?[-–] ?{_CLOCK})?[\])]?"
_NAME = r"(?P<name>[^:]{1,80}?)"

# Most lines of prose fail these two, which are far quicker than the full patterns.
_SIGN_OF_LABEL = re.compile("[:<\uff1a]")
_SIGN_OF_STAMP = re.compile(r"\d[:.]\d\d")
_LEADING_STAMP = re.compile(rf"{_STAMP}(?:: |(?![\d:\])])(?: ?[-–—|] | )?)")
_DATED = re.compile(rf"\[?{_NUMERIC_DATE},? \d")
_ZOOM_CHAT = re.compile(rf"From {_NAME}(?: [Tt]o [^:]{{1,80}})? ?:(?P<text>.*)")
_IRC = re.compile(r"<[@+]?(?P<name>[^\s<>/]{1,40})> (?P<text>[^<]*)")
_BEFORE_COLON = re.compile(
    rf"(?:>> |[-*•] |\d{{1,4}}[.)] )?(?:\*\*)?{_NAME}(?:\*\*)? ?(?P<stamp>{_STAMP})?(?:\*\*)? ?"
    r"(?::(?!//|\\|(?<=\d:)\d\d\b|(?<= :)[-)(DPp]\)?(?: |$))|\uff1a)(?:\*\*(?= |$))?(?P<text>.*)"
)
_BEFORE_STAMP = re.compile(rf"{_NAME} (?P<stamp>\[{_MOMENT}\]) (?P<text>.+)")
_CUE_TIMES = re.compile(r"\d+:[\d:.]+ --> \d+:[\d:.]+")
_NAME_AND_STAMP = re.compile(rf"(?:\*\*|(\[))?{_NAME}(?(1)\]|(?:\*\*)?)(?:,| [-–—])? {_STAMP}")
_ROUND_NAMES = "~ \u202a\u202c\u2068\u2069"  # WhatsApp's marks of a stranger, and of writing direction
_PHONE = re.compile(r"\+?[\d(][\d ()\u2011-]{6,20}")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]| <[^<>]*>| \| .*")
_WORD = re.compile(r"[^\W_][^\s,]*")
_SENTENCE_MARKS = re.compile(r'[!?;{}=<>]|^["“#]|[a-z]{5}\. ')


class Label(NamedTuple):
    """The start of a turn."""

    name: str
    text: str = ""
    is_stamped: bool = False


@cache
def _words(kind: str) -> frozenset[str]:
    return frozenset(documents.read_document(LANGUAGE / "transcripts.yaml")[kind])


def _plain(name: str) -> str:
    """Without emoji, points or a number, as "Step 2" is compared."""
    return " ".join(_WORD.findall(name.casefold().replace(".", "").replace("’", "'"))).rstrip("0123456789 ")


def _reads_as_name(name: str, *, is_backed: bool) -> bool:
    """More is allowed of a name that is backed by a time stamp, or by coming back."""
    if _PHONE.fullmatch(name):
        return True
    core = _ASIDE.sub("", name) or name
    words = [word for word in _WORD.findall(core) if word not in _words("particles")]
    if _SENTENCE_MARKS.search(core) or not any(map(str.isalpha, core)):
        return is_backed and not _WORD.search(core)  # an emoji may be all of a name
    if not any(word[0].islower() for word in words):
        return is_backed or len(words) <= 5
    if _words("sentence_words").intersection(_plain(core).split()):
        return len(words) == 1 and (is_backed or core == "you")
    return len(words) <= (6 if is_backed else 3)


def _is_speaker(labels: Sequence[Label]) -> bool:
    """`labels` are all those of one name."""
    name, recurs = labels[0].name, len(labels) > 1
    is_stamped = any(label.is_stamped for label in labels)
    if _plain(name) in _words("remarks"):
        return False
    if _plain(name) in _words("fields") and not (recurs and is_stamped):
        sentences = [label for label in labels if label.text.endswith((".", "?", "!")) or label.text.count(" ") > 3]
        return recurs and 2 * len(sentences) > len(labels)
    if recurs and is_stamped:
        return True
    return _reads_as_name(name, is_backed=recurs or is_stamped)


def _may_be_the_other(labels: Sequence[Label], *, is_alone: bool) -> bool:
    """A dialogue has two sides. Where one is missing, a label that keeps coming back is taken for it."""
    name = labels[0].name
    if len(labels) < 2 or name.count(" ") > 4 or _plain(name) in _words("remarks") | _words("fields"):
        return False
    return name.isdecimal() or not is_alone


def _of_speakers(labels: Sequence[Label | None]) -> list[Label | None]:
    """Only the labels that name a speaker, each spelt as it first was."""
    by_name: dict[str, list[Label]] = defaultdict(list)
    for label in filter(None, labels):
        by_name[label.name.casefold()].append(label)
    names = {key: own[0].name for key, own in by_name.items() if key and _is_speaker(own)}
    if len(names) < 2:
        names |= {key: own[0].name for key, own in by_name.items() if _may_be_the_other(own, is_alone=not names)}
    return [
        label._replace(name=names[label.name.casefold()]) if label and label.name.casefold() in names else None
        for label in labels
    ]


def _inline_label(line: str) -> Label | None:
    """As in "Ann: Hi", with a time stamp before or after the name."""
    if not _SIGN_OF_LABEL.search(line) or _CUE_TIMES.fullmatch(line):
        return None
    stamp = _LEADING_STAMP.match(line)
    rest = line[stamp.end() :] if stamp else line
    match = (stamp and _ZOOM_CHAT.fullmatch(rest)) or _IRC.fullmatch(rest) or _BEFORE_COLON.fullmatch(rest)
    match = match or _BEFORE_STAMP.fullmatch(line)
    if match is None:
        return None
    return Label(
        match["name"].strip(_ROUND_NAMES), match["text"].strip(), bool(stamp or match.groupdict().get("stamp"))
    )


def _heading(preceding: str, line: str, following: str) -> Label | None:
    """A name and a time with the words beneath, as Slack and Teams show them."""
    if _SIGN_OF_STAMP.search(line) and (match := _NAME_AND_STAMP.fullmatch(line)):
        name = match["name"]
    elif stamp := _LEADING_STAMP.match(line):
        name = line[stamp.end() :] if line.startswith("[") else ""
    else:
        name = line if _LEADING_STAMP.fullmatch(following) or _CUE_TIMES.fullmatch(preceding) else ""
    is_name = 0 < len(name) <= 80 and ":" not in name and _reads_as_name(name, is_backed=False)
    ends_like_speech = name.endswith((" at", " from", " and")) or bool(re.search(r"[a-z]{3}\.$", name))
    return Label(name, is_stamped=True) if is_name and not ends_like_speech else None


def _only_stamped(labels: list[Label | None]) -> list[Label | None]:
    """Where speakers always have a time stamp, a line without one is part of a message, whatever it holds."""
    stamped = {label.name for label in labels if label and label.is_stamped}
    if len(stamped) < 2 or any(label.name in stamped for label in labels if label and not label.is_stamped):
        return labels
    return [label if label and label.is_stamped else None for label in labels]


def _places(labels: Sequence[Label | None]) -> list[int]:
    return [place for place, label in enumerate(labels) if label]


def _are_headings_the_layout(headings: list[Label | None], inline: list[Label | None]) -> bool:
    above, beside = _places(headings), _places(inline)
    with_words = [place for place in above[:-1] if not headings[place + 1]]
    if len(above) < 2 or 2 * len(with_words) < len(above):
        return False
    return len(above) > len(beside) or (above[0] < beside[0] and 2 * len(above) >= len(beside))


def inline_labels(lines: Sequence[str], *, few_will_do: bool = False) -> list[Label | None]:
    """For each line, the speaker that it names before a colon. In prose, where few lines have one, there are none."""
    labels = _only_stamped(_of_speakers(list(map(_inline_label, lines))))
    named = list(filter(None, labels))
    speakers = {label.name for label in named}
    recur = len(named) >= 2 * len(speakers)
    opens = bool(labels and labels[0])
    is_dialogue = (
        2 * len(named) > len(lines)
        or (recur and (few_will_do or 5 * len(named) >= len(lines)))
        or (opens and (few_will_do or 2 * len(named) == len(lines) or len(named) > len(speakers) > 1))
        or (len(named) > 1 and all(label.is_stamped for label in named))
    )
    return labels if is_dialogue else [None] * len(lines)


def turn_labels(lines: Sequence[str]) -> list[Label | None]:
    """For each line, the turn that it begins."""
    inline = inline_labels(lines)
    headings = _of_speakers(list(map(_heading, ["", *lines], lines, [*lines[1:], ""])))
    return headings if _are_headings_the_layout(headings, inline) else inline


def is_dated(line: str) -> bool:
    return bool(_DATED.match(line) and _LEADING_STAMP.match(line))


def is_stamp(line: str) -> bool:
    return bool(_LEADING_STAMP.fullmatch(line) or _CUE_TIMES.fullmatch(line))
