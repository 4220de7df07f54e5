"""CoNLL-U sentences, and documents whose mentions are marked with CorefUD's `Entity=`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from conllu.exceptions import ParseException
from conllu.parser import DEFAULT_FIELDS, parse_comment_line, parse_dict_value, parse_id_value, parse_int_value

from nlg_refexp.corpus.sources import DOCUMENT_SUFFIX, corpus_files
from nlg_refexp.errors import RefexpError
from nlg_refexp.storage import files
from nlg_refexp.storage.files import PathLike

_DEFAULT_ENTITY_FIELDS = "eid-etype-head-other"
_BRACKET = re.compile(r"(\(?)([^()]+)(\)?)")
_PART = re.compile(r"(.+)\[(\d{1,4})/(\d{1,4})\]")  # e5[1/2]: the first piece of a discontinuous mention


class Word(NamedTuple):
    id: int  # from 1; an empty node has that of the word before it
    form: str
    lemma: str
    upos: str
    xpos: str
    feats: Mapping[str, str | None]
    head: int  # 0 for the root, and where there is no parse
    deprel: str
    misc: Mapping[str, str | None]
    line: int


class ParsedSentence(NamedTuple):
    """Multiword tokens ("you've") are left out, since their words follow them."""

    id: str  # its `sent_id`, or else its number in the file, from 1
    metadata: Mapping[str, str | None]  # the comment lines
    words: tuple[Word, ...]
    empty_nodes: tuple[Word, ...] = ()


class Span(NamedTuple):
    """A mention of an entity."""

    sentence: int  # an index into the document
    words: range | tuple[int, ...]  # ids: a tuple if it has gaps, and none for a zero mention
    entity: str
    fields: Mapping[str, str]  # the rest of the annotation, by the names that `# global.Entity` gives


class Document(NamedTuple):
    id: str
    sentences: tuple[ParsedSentence, ...]
    mentions: tuple[Span, ...]  # in the order in which they open


# These columns repeat a few hundred values, so words share the parsed ones.
_parse_id = lru_cache(maxsize=1024)(parse_id_value)
_parse_head = lru_cache(maxsize=1024)(parse_int_value)


@lru_cache(maxsize=4096)
def _parse_pairs(column: str) -> Mapping[str, str | None]:
    return parse_dict_value(column) or {}


def _fault(path: Path, line: int, problem: str) -> RefexpError:
    return RefexpError(f"{path}, line {line}: {problem}")


def _check_tree(words: list[Word], path: Path) -> None:
    """Every chain of heads must end at the root, so that nothing that follows one can loop."""
    reached_from = [0] * (len(words) + 1)
    for word in words:
        if not 0 <= word.head <= len(words):
            raise _fault(path, word.line, f"HEAD {word.head} is not a word of this sentence")
    for word in words:
        at = word.id
        while at and not reached_from[at]:
            reached_from[at] = word.id
            at = words[at - 1].head
        if reached_from[at] == word.id:
            raise _fault(path, words[at - 1].line, "the HEAD column forms a cycle")


def read_sentences(source: PathLike) -> Iterator[ParsedSentence]:
    """Stream the sentences of one file."""
    path = Path(source)
    metadata: dict[str, str | None] = {}
    words: list[Word] = []
    empty_nodes: list[Word] = []
    count = 0
    for number, raw in chain(files.read_lines(path), [(0, "")]):
        line = raw.strip()
        if line.startswith("#"):
            metadata.update(parse_comment_line(line))
        elif line:
            columns = line.split("\t")
            if len(columns) != len(DEFAULT_FIELDS):
                raise _fault(path, number, f"a CoNLL-U word has 10 columns between tabs, not {len(columns)}")
            id_text, form, lemma, upos, xpos, feats, head_text, deprel, _, misc = columns
            try:
                word_id, head = _parse_id(id_text), _parse_head(head_text)
            except (ParseException, ValueError):
                raise _fault(path, number, f"ID {id_text!r:.20} or HEAD {head_text!r:.20} is not valid") from None
            if isinstance(word_id, tuple):
                if word_id[1] == "-":
                    continue
                nodes, position = empty_nodes, len(words)
            elif word_id == len(words) + 1:
                nodes, position = words, word_id
            else:
                raise _fault(path, number, f"expected word {len(words) + 1}, not {id_text:.20}")
            pairs = _parse_pairs(feats), _parse_pairs(misc)
            nodes.append(Word(position, form, lemma, upos, xpos, pairs[0], head or 0, deprel, pairs[1], number))
        elif words or empty_nodes:
            _check_tree(words, path)
            count += 1
            yield ParsedSentence(metadata.get("sent_id") or str(count), metadata, tuple(words), tuple(empty_nodes))
            metadata, words, empty_nodes = {}, [], []


class _Mentions:
    """Pairs the brackets of a document's `Entity=` values."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.spans: list[Span] = []
        self._open: dict[str, list[tuple[int, int, int, int]]] = {}  # by label: span, sentence, first word, line
        self._unfinished: dict[str, list[int]] = {}  # discontinuous mentions that await another piece
        self._pieces: dict[int, list[range]] = {}
        self._lengths: list[int] = []

    def read(self, index: int, sentence: ParsedSentence, names: list[str]) -> None:
        nodes = [(word, word.id) for word in sentence.words if "Entity" in word.misc]
        nodes += [(node, node.id + 1) for node in sentence.empty_nodes if "Entity" in node.misc]
        for node, first in sorted(nodes, key=lambda pair: pair[0].line):
            for opens, body, closes in _BRACKET.findall(node.misc["Entity"] or ""):
                if not opens and not closes:
                    raise _fault(self.path, node.line, f"Entity={body:.40} has no bracket")
                label = self._begin(body, names, index, first, node.line) if opens else body
                if closes:
                    self._end(label, index, node)
        self._lengths.append(len(sentence.words))

    def _begin(self, body: str, names: list[str], sentence: int, first: int, line: int) -> str:
        fields = dict(zip(names, body.split("-", len(names) - 1), strict=False))
        label = fields.pop(next((name for name in ("eid", "GRP") if name in fields), names[0]))
        part = _PART.fullmatch(label)
        entity = part[1] if part else label
        if part and int(part[2]) > 1:
            if not self._unfinished.get(entity):
                raise _fault(self.path, line, f"mention {label:.40} has no earlier piece")
            span = self._unfinished[entity].pop()
        else:
            span = len(self.spans)
            self.spans.append(Span(sentence, (), entity, fields))
        self._open.setdefault(label, []).append((span, sentence, first, line))
        return label

    def _end(self, label: str, sentence: int, node: Word) -> None:
        if not self._open.get(label):
            raise _fault(self.path, node.line, f"mention {label:.40} is closed but was never opened")
        span, opened_in, first, _ = self._open[label].pop()
        if opened_in == self.spans[span].sentence:  # one that runs on keeps the words of its first sentence
            last = node.id if sentence == opened_in else self._lengths[opened_in]
            self._pieces.setdefault(span, []).append(range(first, last + 1))
        if (part := _PART.fullmatch(label)) and int(part[2]) < int(part[3]):
            self._unfinished.setdefault(part[1], []).append(span)

    def finish(self) -> tuple[Span, ...]:
        for label, unclosed in self._open.items():
            if unclosed:
                raise _fault(self.path, unclosed[0][-1], f"mention {label:.40} is never closed")
        for span, pieces in self._pieces.items():
            words = pieces[0] if len(pieces) == 1 else tuple(chain.from_iterable(pieces))
            self.spans[span] = self.spans[span]._replace(words=words)
        return tuple(self.spans)


def _read_file(path: Path) -> Iterator[Document]:
    names = _DEFAULT_ENTITY_FIELDS.split("-")
    name, count = path.stem, 0
    sentences: list[ParsedSentence] = []
    mentions = _Mentions(path)
    for sentence in read_sentences(path):
        metadata = sentence.metadata
        if "newdoc id" in metadata or "newdoc" in metadata:
            if sentences:
                yield Document(name, tuple(sentences), mentions.finish())
                sentences, mentions, count = [], _Mentions(path), count + 1
            name = metadata.get("newdoc id") or (f"{path.stem}-{count + 1}" if count else path.stem)
        if declared := metadata.get("global.Entity"):
            names = declared.split("-")
        mentions.read(len(sentences), sentence, names)
        sentences.append(sentence)
    if not sentences:
        raise RefexpError(f"{path}: no CoNLL-U sentences in this file")
    yield Document(name, tuple(sentences), mentions.finish())


def read_documents(sources: Iterable[PathLike]) -> Iterator[Document]:
    """Stream the documents of files and folders. Files of other formats are passed over."""
    for source in sources:
        for path in corpus_files(source):
            if path.suffix.lower() == DOCUMENT_SUFFIX:
                yield from _read_file(path)
