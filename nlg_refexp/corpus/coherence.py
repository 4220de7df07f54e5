"""Human coherence labels, from GUM's `Discourse=` and Molweni's JSON, mapped to our relations."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, NonNegativeInt, RootModel, model_validator

from nlg_refexp.corpus.conllu import Document, read_documents
from nlg_refexp.corpus.sources import DOCUMENT_SUFFIX, corpus_files
from nlg_refexp.errors import RefexpError
from nlg_refexp.segmentation.coherence import DiscourseUnit, Link, Nucleus, inventory
from nlg_refexp.segmentation.words import fingerprint
from nlg_refexp.storage import documents
from nlg_refexp.storage.files import PathLike, read_text

# The first relation is the tree's; any after a semicolon are secondary.
_DISCOURSE = re.compile(r"([a-z-]+)(_m)?:(\d+)->(\d+)|ROOT:(\d+)")


class LinkedDocument(NamedTuple):
    corpus: str
    fingerprint: str
    units: list[DiscourseUnit]
    links: list[Link]


class _Turn(BaseModel):
    speaker: str | None = None
    text: str


class _Relation(BaseModel):
    x: NonNegativeInt
    y: NonNegativeInt
    type: str


class _Chat(BaseModel):
    edus: list[_Turn]
    relations: list[_Relation]

    @model_validator(mode="after")
    def _within(self) -> "_Chat":
        if any(max(relation.x, relation.y) >= len(self.edus) for relation in self.relations):
            raise ValueError("a relation points past the last of the edus")
        return self


def _labelled(corpus: str, turns: list[tuple[str | None, str]], links: list[Link]) -> LinkedDocument:
    units = [DiscourseUnit.read(position, *turn) for position, turn in enumerate(turns)]
    return LinkedDocument(corpus, fingerprint(text for _, text in turns), units, links)


def is_molweni(path: Path) -> bool:
    """A JSON list, where a file of ours holds a mapping."""
    if path.suffix.lower() != ".json":
        return False
    text = read_text(path).lstrip()
    return text.startswith("[") and '"edus"' in text


def _read_molweni(path: Path) -> Iterator[LinkedDocument]:
    names: Any = inventory()["molweni"]
    for chat in documents.validate(RootModel[list[_Chat]], documents.read_document(path), path).root:
        links = [Link(r.x, r.y, names.get(r.type, "other"), None) for r in chat.relations if r.x < r.y]
        yield _labelled("molweni", [(turn.speaker, turn.text) for turn in chat.edus], links)


def _from_gum(document: Document) -> LinkedDocument:
    """Our unit is the sentence, so only links that leave one count."""
    sentence_of: dict[str, int] = {}
    edges = []
    for index, sentence in enumerate(document.sentences):
        for word in sentence.words:
            if (label := word.misc.get("Discourse")) is None:
                continue
            if (match := _DISCOURSE.match(label)) is None:
                raise RefexpError(f"{document.id}, line {word.line}: cannot read Discourse={label:.40}")
            name, joint, unit, head, root = match.groups()
            sentence_of[unit or root] = index
            if unit:
                edges.append((name, joint, index, head))
    links = []
    for name, joint, source, head in edges:
        if (target := sentence_of.get(head, source)) != source:
            nucleus: Nucleus = "both" if joint else "earlier" if target < source else "later"
            relation = inventory()["gum"][nucleus].get(name, "other")
            links.append(Link(min(source, target), max(source, target), relation, nucleus))
    turns = [
        (each.metadata.get("speaker"), each.metadata.get("text") or " ".join(word.form for word in each.words))
        for each in document.sentences
    ]
    return _labelled("gum", turns, links)


def read_labelled(sources: Iterable[PathLike]) -> Iterator[LinkedDocument]:
    """The documents that have relations. Files of other formats are passed over."""
    for source in sources:
        for path in corpus_files(source):
            if path.suffix.lower() == DOCUMENT_SUFFIX:
                yield from (found for found in map(_from_gum, read_documents([path])) if found.links)
            elif is_molweni(path):
                yield from (found for found in _read_molweni(path) if found.links)
