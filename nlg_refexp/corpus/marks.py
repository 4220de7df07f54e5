"""Short hashes of dialogues and documents. A model keeps those that it learned from, to tell when a test is unfair."""

import hashlib
import json
from collections.abc import Iterable

from nlg_refexp.corpus.conllu import Document
from nlg_refexp.schema.dialogue import Dialogue, Utterance


def _content(utterance: Utterance) -> object:
    return utterance.text or [[mention.items, sorted(mention.says or ())] for mention in utterance.mentions]


def mark_of(source: Dialogue | Document) -> str:
    """It goes by the words, where there are any, so a copy with another id or other labels has the same mark."""
    if isinstance(source, Dialogue):
        content: object = [[utterance.speaker, _content(utterance)] for utterance in source.utterances]
    else:
        content = [[word.form for word in sentence.words] for sentence in source.sentences]
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:10]


def marks_of(sources: Iterable[Dialogue | Document]) -> str:
    """As a model's `trained_on` holds them."""
    return " ".join(sorted(set(map(mark_of, sources))))
