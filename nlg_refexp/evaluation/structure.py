"""Score rows for pronouns in documents, segmentation and coherence, each with its signature."""

import hashlib
from collections.abc import Iterable, Sequence
from pathlib import Path

from nlg_refexp import __version__
from nlg_refexp.corpus.coherence import is_molweni
from nlg_refexp.corpus.conllu import read_documents
from nlg_refexp.corpus.marks import marks_of
from nlg_refexp.corpus.sources import CorpusRecord, corpus_files
from nlg_refexp.evaluation.coherence import evaluate_coherence
from nlg_refexp.evaluation.design import fingerprint
from nlg_refexp.evaluation.fairness import as_rows, unfair
from nlg_refexp.evaluation.pronouns import evaluate_pronouns
from nlg_refexp.evaluation.scores import Row
from nlg_refexp.evaluation.segmentation import evaluate_segmentation
from nlg_refexp.learning.pronouns import train_pronouns
from nlg_refexp.learning.segmenters import train_segmentation
from nlg_refexp.model_files import pronoun_weights, shipped_model
from nlg_refexp.schema.model import Model
from nlg_refexp.storage.files import read_bytes


def dialogue_sources(sources: Sequence[Path]) -> list[Path]:
    """Without Molweni's JSON, which holds relations in a format of its own."""
    kept = []
    for source in sources:
        files = corpus_files(source)
        ours = [path for path in files if not is_molweni(path)]
        kept += [source] if len(ours) == len(files) else ours
    return kept


def _hash(sources: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in (path for source in sources for path in corpus_files(source) if path.suffix != ".jsonl"):
        digest.update(read_bytes(path))
    return digest.hexdigest()[:10]


def _signed(table: str, rows: Sequence[Row], **parts: object) -> list[Row]:
    signature = "|".join(
        f"{name}:{value}" for name, value in {"nlg-refexp": __version__, **parts}.items() if value is not None
    )
    return [{"table": table, **row, "signature": signature} for row in rows]


def pronoun_rows(
    test: Sequence[Path], train: Sequence[Path], model: Model | None, folds: int | None, seed: int, *, ablation: bool
) -> list[Row]:
    """The shipped weights are scored, unless a model, a training set or a number of folds is given."""
    documents = list(read_documents(test))
    if not any(document.mentions for document in documents):
        return []
    if training := list(read_documents(train)):
        weights, source = train_pronouns(training), _hash(train)
    else:
        weights, source = pronoun_weights(model), fingerprint([model]) if model else "shipped"
    if folds and not (model or training):
        rows = evaluate_pronouns(documents, folds=folds, seed=seed, ablate=ablation)
        return _signed("pronouns", rows, data=_hash(test), folds=folds, seed=seed)
    scores = evaluate_pronouns(documents, weights=weights, ablate=ablation)
    signed = _signed("pronouns", scores, data=_hash(test), model=source)
    in_use = model if model and model.pronouns else shipped_model("pronouns")
    trained_on = in_use.trained_on if in_use and not training else marks_of(training)
    return signed + as_rows(list(unfair("the pronoun resolver", trained_on, documents)), signed[0]["signature"])


def segmentation_rows(
    test: Sequence[CorpusRecord], train: Sequence[CorpusRecord], model: Model | None, folds: int | None, seed: int
) -> list[Row]:
    dialogues, training = [record.dialogue for record in test], [record.dialogue for record in train]
    if not any(dialogue.segments for dialogue in dialogues):
        return []
    own = model.segmentation if model else train_segmentation(training, seed=seed)
    rows = evaluate_segmentation(dialogues, model=own, folds=folds or 10, seed=seed)
    protocol = {"model": fingerprint([own])} if own else {"folds": folds or 10}
    signed = _signed("segmentation", rows, data=fingerprint(dialogues), **protocol, seed=seed)
    if not (own and signed):  # a shipped segmenter's row has a note of its own
        return signed
    trained_on = model.trained_on if model else marks_of(training)
    return signed + as_rows(list(unfair("the segmenter", trained_on, dialogues)), signed[0]["signature"])


def coherence_rows(sources: Sequence[Path], folds: int | None, seed: int) -> list[Row]:
    rows = evaluate_coherence(sources, folds=folds or 10, seed=seed)
    return _signed("coherence", rows, data=_hash(sources), folds=folds or 10, seed=seed) if rows else []
