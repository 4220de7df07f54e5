"""WebVTT and SRT files, as utterances with their times."""

import html
import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import dropwhile, groupby, pairwise
from typing import Any, NamedTuple

import webvtt
from webvtt.errors import MalformedFileError

from nlg_refexp.corpus.speakers import inline_labels
from nlg_refexp.errors import RefexpError
from nlg_refexp.schema import limits
from nlg_refexp.schema.base import visible

_TIMES = re.compile(r"\d+:\d+[\d:.,]* ?(?:[-–—]+ ?>|→)")
_VOICE_START = re.compile(r"(?=<v[ .])")
_POSITION_CODE = re.compile(r"\{\\[^{}]*\}")
_CHANGE_OF_SPEAKER = re.compile(r"(?:>>|[-–](?!\d)) ?")
_TIMED_WORD = re.compile(r"<\d\d:\d\d:\d\d\.\d{3}><c>")
_LONGEST_SENTENCE = 500  # characters
_LONGEST_BREATH = 1.0  # seconds


class _Line(NamedTuple):
    caption: webvtt.Caption
    voice: str | None
    words: str


@dataclass
class _Speech:
    speaker: str | None
    text: str
    start: float
    end: float

    def runs_into(self, following: "_Speech") -> bool:
        """Whether the two are one speaker's sentence, cut to fit the screen."""
        is_unfinished = self.text[:1].isupper() and not self.text.endswith((".", "?", "!"))
        return (
            self.speaker is not None
            and following.speaker == self.speaker
            and is_unfinished
            and following.text[:1].islower()
            and following.start - self.end <= _LONGEST_BREATH
            and len(self.text) < _LONGEST_SENTENCE
        )


def _numbered_lines(text: str) -> dict[int, str]:
    """A line of spaces ends a cue as an empty one does, except right under its times, where it is padding."""
    lines: dict[int, str] = {}
    for number, line in enumerate(text.splitlines(), 1):
        if not (line.isspace() and _TIMES.match(lines.get(number - 1, ""))):
            lines[number] = visible(line)
    return lines


def _captions(lines: list[str], form: str) -> list[webvtt.Caption]:
    try:
        captions = webvtt.WebVTT.from_buffer(dropwhile(lambda line: not line, lines), format=form).captions
    except MalformedFileError:
        start = "WEBVTT" if form == "vtt" else "a cue's number, and its times on the next line"
        raise RefexpError(f"these subtitles should begin with {start}") from None
    captions = [caption for caption in captions if caption.lines]
    if not captions:
        raise RefexpError("these subtitles have no cue with words in it")
    return captions


def _check_none_lost(lines: dict[int, str], captions: list[webvtt.Caption]) -> None:
    """The library passes over a cue that it can't read, which would lose words unseen."""
    first_lines = (caption.lines[0] for caption in captions)
    expected = next(first_lines, None)
    for (number, line), (_, words) in pairwise(lines.items()):
        if words and _TIMES.match(line):
            if words != expected:
                raise RefexpError(f"line {number}: this cue can't be read; check its number and times: {line!r:.80}")
            expected = next(first_lines, None)


def _lines_of(caption: webvtt.Caption) -> Iterator[_Line]:
    """A cue may hold several voices."""
    if len(caption.raw_text) > limits.UTTERANCE_CHARACTERS:
        raise RefexpError(f"the cue at {caption.start} is longer than the limit of an utterance")
    for span in _VOICE_START.split(caption.raw_text):
        part = webvtt.Caption(text=span)
        voice = part.voice and visible(html.unescape(part.voice))
        for line in part.text.splitlines():
            if words := visible(html.unescape(_POSITION_CODE.sub("", line))):
                yield _Line(caption, voice, words)


def _speeches(lines: list[_Line]) -> list[_Speech]:
    has_voices = any(line.voice for line in lines)
    labels = [None] * len(lines) if has_voices else inline_labels([line.words for line in lines], few_will_do=True)
    speeches: list[_Speech] = []
    speaker, last_caption = None, None
    for (caption, voice, words), label in zip(lines, labels, strict=True):
        change = _CHANGE_OF_SPEAKER.match(words)
        if label:
            speaker, words = label.name, label.text
        elif change or has_voices:
            speaker, words = voice, words[change.end() :] if change else words
        if caption is last_caption and speaker == speeches[-1].speaker and not change:
            speeches[-1].text = f"{speeches[-1].text} {words}".strip()
        else:
            start, end = (time.in_milliseconds() / 1000 for time in (caption.start_time, caption.end_time))
            speeches.append(_Speech(speaker, words, start, end))
        last_caption = caption
    return speeches


def utterances_in(text: str, form: str) -> list[dict[str, Any]]:
    """`form` is vtt or srt."""
    lines = _numbered_lines(text)
    captions = _captions(list(lines.values()), form)
    _check_none_lost(lines, captions)
    spoken = [line for caption in captions for line in _lines_of(caption)]
    if _TIMED_WORD.search(text):  # automatic captions, which show each line again above the next
        spoken = [next(repeats) for _, repeats in groupby(spoken, key=lambda line: line.words)]
    joined: list[_Speech] = []
    for speech in _speeches(spoken):
        if joined and joined[-1].runs_into(speech):
            joined[-1].text, joined[-1].end = f"{joined[-1].text} {speech.text}", speech.end
        else:
            joined.append(speech)
    return list(map(asdict, joined))
