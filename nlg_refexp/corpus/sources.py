"""Corpora: files and folders of dialogues, in any of the formats that we read."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from nlg_refexp.corpus import native, transcript, tuna
from nlg_refexp.errors import RefexpError
from nlg_refexp.schema.dialogue import Dialogue
from nlg_refexp.storage.files import PathLike
from nlg_refexp.storage.outputs import is_trained_model

DIALOGUE_SUFFIXES = (".yaml", ".yml", ".json", ".jsonl")
DOCUMENT_SUFFIX = ".conllu"

Corpus = PathLike | Iterable[PathLike]


class CorpusRecord(NamedTuple):
    """A dialogue and where it came from."""

    dialogue: Dialogue
    path: Path
    line: int | None = None
    currency: str | None = None  # that of its bare prices, if the caller gave one

    @property
    def id(self) -> str:
        return self.dialogue.id or (f"{self.path.stem}-{self.line}" if self.line else self.path.stem)

    @property
    def place(self) -> str:
        return f"{self.path}, line {self.line}" if self.line else str(self.path)

    @property
    def is_transcript(self) -> bool:
        return self.path.is_file() and self.path.suffix.lower() not in (*DIALOGUE_SUFFIXES, ".xml")


def paths_of(corpus: Corpus) -> list[Path]:
    return [Path(corpus)] if isinstance(corpus, str) or not isinstance(corpus, Iterable) else list(map(Path, corpus))


def corpus_files(source: PathLike) -> list[Path]:
    """The file itself, or the dialogue, XML and CoNLL-U files under a folder."""
    path = Path(source)
    if not path.is_dir():
        return [path]
    files = sorted(
        file
        for file in path.rglob("*")
        if file.suffix.lower() in (*DIALOGUE_SUFFIXES, ".xml", DOCUMENT_SUFFIX)
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
        and file.is_file()
        and not (file.suffix.lower() in (".yaml", ".yml") and is_trained_model(file))
    )
    if not files:
        raise RefexpError(f"{path}: no dialogue, XML or CoNLL-U files in this folder; name a transcript itself")
    return files


def _read_file(path: Path) -> Iterator[CorpusRecord]:
    suffix = path.suffix.lower()
    if suffix == ".jsonl":
        for line, dialogue in native.read_lines(path):
            yield CorpusRecord(dialogue, path, line)
    elif suffix in DIALOGUE_SUFFIXES:
        yield CorpusRecord(native.read_one(path), path)
    elif suffix != DOCUMENT_SUFFIX:
        yield CorpusRecord(transcript.read(path), path)


def _refuse_repeat(record: CorpusRecord, contents: set[int]) -> None:
    name = record.dialogue.id or (record.path.resolve(), record.line)
    content = hash((name, record.dialogue.model_dump_json()))
    if content in contents:
        raise RefexpError(f"{record.place}: the dialogue {record.id!r} is given twice, and would count double")
    contents.add(content)


def read_corpus(sources: Iterable[PathLike]) -> Iterator[CorpusRecord]:
    """Stream the dialogues of files and folders. CoNLL-U files hold documents, and are passed over."""
    trials: list[Path] = []
    sources = list(sources)
    contents: set[int] = set()
    for source in sources:
        seen: set[str] = set()
        for path in corpus_files(source):
            if path.suffix.lower() == ".xml":
                trials.append(path)
                continue
            for record in _read_file(path):
                if record.dialogue.id is not None:
                    if record.id in seen:
                        raise RefexpError(f"{record.place}: duplicate dialogue id {record.id!r}")
                    seen.add(record.id)
                if len(sources) > 1:  # two corpora may use the same ids, but not for the same dialogues
                    _refuse_repeat(record, contents)
                yield record
    for folder, dialogue in tuna.read(trials):
        yield CorpusRecord(dialogue, folder)
