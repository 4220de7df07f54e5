"""Write models/segmentation/ from the public corpora: python scripts/train_segmentation.py DATA"""

import random
from collections.abc import Sequence
from pathlib import Path

import typer

from nlg_refexp.corpus.coherence import read_labelled
from nlg_refexp.corpus.conllu import Document, read_documents
from nlg_refexp.corpus.sources import read_corpus
from nlg_refexp.learning.coherence import train_coherence
from nlg_refexp.learning.segmenters import Example, examples_of, train_on
from nlg_refexp.schema.dialogue import Utterance
from nlg_refexp.schema.segmentation import Provenance
from nlg_refexp.segmentation.shipped import FOLDER
from nlg_refexp.segmentation.structure import Segmentation
from nlg_refexp.segmentation.text import Text
from nlg_refexp.storage import documents, files

SEED = 0
GUM = "GUM, Zeldes et al.; annotations CC BY 4.0"
MOLWENI = "Molweni, Li et al. 2020; Apache-2.0"
QMSUM = "ICSI and AMI meetings with QMSum's topics, Zhong et al. 2021; MIT"
SUPERDIALSEG = "SuperDialseg, Jiang et al. 2023; MIT"
TIAGE = "TIAGE, Xie et al. 2021; MIT"
TINYREC = "TinyRec, from Augmend's TreeSeg; Apache-2.0"
WRITTEN_GENRES = ("academic", "bio", "news", "voyage", "speech", "interview")

Passage = Sequence[Utterance]


def end_to_end(passages: Sequence[Passage]) -> Example:
    utterances = [utterance for passage in passages for utterance in passage]
    return Text(utterances), Segmentation.from_tree([len(passage) for passage in passages])


def joined_openings(
    examples: Sequence[Example], count: int, rng: random.Random, speakers: Sequence[str | None] = "AB"
) -> list[Example]:
    """The openings of unrelated dialogues, end to end: what a change of task looks like."""
    opener, other = speakers

    def opening(text: Text) -> Passage:
        first = text.utterances[0].speaker
        return [
            Utterance(speaker=opener if utterance.speaker == first else other, text=utterance.text)
            for utterance in text.utterances[: rng.randint(2, 12)]
        ]

    return [end_to_end([opening(text) for text, _ in rng.sample(examples, rng.randint(1, 10))]) for _ in range(count)]


def sentences(document: Document) -> Passage:
    return [Utterance(text=sentence.metadata["text"] or "") for sentence in document.sentences]


def joined_excerpts(texts: Sequence[Passage], count: int, rng: random.Random) -> list[Example]:
    """Excerpts of unrelated documents, end to end, after Choi, and now and then one alone."""

    def excerpt(text: Passage, longest: int) -> Passage:
        length = min(rng.randint(3, longest), len(text))
        start = rng.randint(0, len(text) - length)
        return text[start : start + length]

    examples = []
    for _ in range(count):
        longest = rng.choice([6, 11, 11, 20, 40])
        examples.append(end_to_end([excerpt(text, longest) for text in rng.sample(texts, rng.randint(1, 8))]))
    return examples


def sections(document: Document) -> Example | None:
    """Paragraphs, segmented where the author put a heading. The headings themselves are left out."""
    found: list[list[list[str]]] = [[]]
    for sentence in document.sentences:
        block = sentence.metadata.get("newpar_block") or ""
        if block.startswith("head"):
            found.append([])
            continue
        if block or not found[-1]:
            found[-1].append([])
        found[-1][-1].append(sentence.metadata["text"] or "")
    passages = [[Utterance(text=" ".join(paragraph)) for paragraph in section] for section in found if section]
    return end_to_end(passages) if len(passages) > 2 else None


def write(name: str, model: Provenance | None, credit: list[str], sources: Sequence[Example] = ()) -> None:
    assert model is not None
    training = model.training | {"command": "python scripts/train_segmentation.py $DATA", "credit": credit}
    fingerprints = " ".join(sorted(text.fingerprint for text, _ in sources)) or model.fingerprints
    data = model.model_copy(update={"training": training}).as_data()
    data.pop("fingerprints")
    files.write_text(FOLDER / f"{name}.yaml", documents.to_yaml(data | {"fingerprints": fingerprints}))


def main(data: Path) -> None:
    def read(name: str) -> list[Example]:
        return examples_of([record.dialogue for record in read_corpus([data / "segmentation" / name])])

    rng = random.Random(SEED)
    services, chats = read("superdialseg.jsonl"), read("tiage-train.jsonl")
    joined = joined_openings(services, 300, rng) + joined_openings(chats, 90, rng)
    conversation = train_on(joined + services[:50] + chats[:50], seed=SEED, portable=True)
    write("conversation", conversation, [SUPERDIALSEG, TIAGE], services + chats)
    write("chat", train_on(chats, seed=SEED), [TIAGE])
    write("meeting", train_on(read("meetings.jsonl"), seed=SEED), [QMSUM])
    write("talk", train_on(read("tinyrec.jsonl"), seed=SEED), [TINYREC])

    gum = [each for each in read_documents([data / "gum/train"]) if each.id.split("_")[1] in WRITTEN_GENRES]
    excerpts = joined_excerpts([sentences(each) for each in gum], 150, rng)
    lines = train_on(excerpts + joined_openings(services, 80, rng, [None, None]), seed=SEED, portable=True)
    write("lines", lines, [GUM, SUPERDIALSEG])
    articles = list(filter(None, map(sections, gum)))
    parts = [text.utterances[start:end] for text, found in articles for start, end, _ in found.outline(1)]
    shuffled = [end_to_end(rng.sample(parts, rng.randint(2, 10))) for _ in articles]
    write("paragraphs", train_on(articles + shuffled, seed=SEED, portable=True), [GUM])

    write("coherence", train_coherence(list(read_labelled([data / "gum/train", data / "molweni"]))), [GUM, MOLWENI])


if __name__ == "__main__":
    typer.run(main)
