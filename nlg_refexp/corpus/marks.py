"""Short hashes of dialogues and documents. A model keeps those that it learned from, to tell when a test is unfair."""

import hashlib
import json
from collections.abc import Iterable

from nlg_refexp.corpus.conllu import Document
from nlg_refexp.english.tokens import words_in
from nlg_refexp.schema.dialogue import Dialogue, Utterance

_OPENING_WORDS = 25


def _hashed(content: object) -> str:
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:10]


def _content(utterance: Utterance) -> object:
    return utterance.text or [[mention.items, sorted(mention.says or ())] for mention in utterance.mentions]


def mark_of(source: Dialogue | Document) -> str:
    """It goes by the words, where there are any, so a copy with another id or other labels has the same mark."""
    if isinstance(source, Dialogue):
        return _hashed([[utterance.speaker, _content(utterance)] for utterance in source.utterances])
    return _hashed([[word.form for word in sentence.words] for sentence in source.sentences])


def opening_mark(source: Dialogue | Document) -> str | None:
    """One that outlasts cutting a dialogue short, or changing its letter case and punctuation.

    People often open alike, so it goes by the first item as well as the first words.
    """
    if not isinstance(source, Dialogue) or not source.items:
        return None
    words: list[str] = []
    for utterance in source.utterances:
        words += words_in(utterance.text)
        if len(words) >= _OPENING_WORDS:
            item = next(iter(source.items.values()))
            return _hashed([words[:_OPENING_WORDS], sorted(str(value).casefold() for value in item.values())])
    return None


def marks_of(sources: Iterable[Dialogue | Document]) -> str:
    """As a model's `trained_on` holds them."""
    marks = {mark for source in sources for mark in (mark_of(source), opening_mark(source)) if mark}
    return " ".join(sorted(marks))
