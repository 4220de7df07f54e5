"""Scores of every segmenter and baseline, and of the coherence labeller, as rows of plain values."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from statistics import fmean
from typing import Any, TypeVar, get_args

from scipy import stats
from sklearn.metrics import precision_recall_fscore_support

from nlg_refexp.corpus.coherence import LinkedDocument, is_molweni, read_labelled
from nlg_refexp.errors import RefexpError
from nlg_refexp.learning.coherence import attachment_choices, train_coherence
from nlg_refexp.learning.segmenters import Example, examples_of, train_on
from nlg_refexp.schema.dialogue import Dialogue
from nlg_refexp.schema.segmentation import CoherenceModel, CoherenceRelation, Provenance, SegmentationModel
from nlg_refexp.segmentation import coherence
from nlg_refexp.segmentation.hierarchy import hierarchical_error
from nlg_refexp.segmentation.live import LiveSegmenter
from nlg_refexp.segmentation.measures import BoundaryScores, boundary_scores, default_window, pk, window_diff
from nlg_refexp.segmentation.segmenters import LEARNED, METHODS, genre_of, segment_text
from nlg_refexp.segmentation.shipped import GENRES, coherence_model, genre_model
from nlg_refexp.segmentation.structure import Segmentation
from nlg_refexp.segmentation.text import Text
from nlg_refexp.storage.files import PathLike

__all__ = ["evaluate_coherence", "evaluate_segmentation", "is_molweni", "paired_t_test"]

Row = dict[str, Any]
T = TypeVar("T")
M = TypeVar("M")
_SEEN = "not a fair test: trained on {} of these"


def paired_t_test(first: Sequence[float], second: Sequence[float]) -> tuple[float, float] | None:
    """The statistic and two-tailed p, or None if the differences do not vary."""
    if len({round(a - b, 12) for a, b in zip(first, second, strict=True)}) < 2:
        return None
    result = stats.ttest_rel(first, second)
    return float(result.statistic), float(result.pvalue)


def _rounded(row: Row) -> Row:
    return {name: float(f"{value:.4g}") if isinstance(value, float) else value for name, value in row.items()}


def _out_of_fold(items: Sequence[T], train: Callable[[list[T]], M], folds: int, seed: int) -> list[M]:
    """For each item, a model that was trained without it."""
    if folds < 2:
        raise RefexpError("cross-validation needs at least 2 folds")
    assigned = [index % folds for index in range(len(items))]
    random.Random(seed).shuffle(assigned)
    models = {
        fold: train([item for item, other in zip(items, assigned, strict=True) if other != fold])
        for fold in set(assigned)
    }
    return [models[fold] for fold in assigned]


def _learned_from(*models: Provenance) -> set[str]:
    return {fingerprint for model in models for fingerprint in model.fingerprints.split()}


def _live(text: Text, model: SegmentationModel | None) -> Segmentation:
    live = LiveSegmenter(model)
    shifts = [live.shift(utterance.speaker, utterance.text) for utterance in text.utterances]
    return Segmentation.flat(text.size, [gap for gap, shift in enumerate(shifts) if shift != "stay"])


def _stand_ins(
    texts: list[Text], out_of_fold: list[SegmentationModel | None]
) -> tuple[list[SegmentationModel | None], str]:
    """Models to use in place of a shipped one that learned from a text, and a note that says so."""
    known = {genre: _learned_from(genre_model(genre)) for genre in GENRES}
    models: list[SegmentationModel | None] = [None] * len(texts)
    seen = 0
    for index, text in enumerate(texts):
        if text.fingerprint in known[genre := genre_of(text)]:
            # A model of cue classes alone is made in another way, so one trained on this corpus would flatter it.
            if out_of_fold and genre_model(genre).training["cues"] == "words":
                models[index] = out_of_fold[index]
            else:
                seen += 1
    replaced = sum(model is not None for model in models)
    notes = [f"retrained out of fold for the {replaced} that it learned from"] * bool(replaced)
    return models, "; ".join(notes + [_SEEN.format(seen)] * bool(seen))


def _systems(
    examples: list[Example], model: SegmentationModel | None, folds: int, seed: int
) -> Iterable[tuple[str, list[Segmentation], str]]:
    """Each system's name, its answers, and what a reader of its score must know. The first is the one under test."""
    texts = [text for text, _ in examples]
    own: list[SegmentationModel | None] = []
    if model is not None:
        own = [model] * len(texts)
        known = _learned_from(model)
        seen = sum(text.fingerprint in known for text in texts)
        note = _SEEN.format(seen) if seen else ""
    elif len(texts) > 1:
        own = _out_of_fold(examples, lambda rest: train_on(rest, seed=seed), folds, seed)
        note = f"{min(folds, len(texts))} folds by dialogue"
    if own:
        for name, method in (("trained", "default"), ("galley", "galley")):
            yield name, [segment_text(text, method, each) for text, each in zip(texts, own, strict=True)], note
        yield "live", [_live(text, each) for text, each in zip(texts, own, strict=True)], note

    stand_ins, note = _stand_ins(texts, own if model is None else [])
    for method in ["default"] if own else LEARNED:
        yield method, [segment_text(text, method, each) for text, each in zip(texts, stand_ins, strict=True)], note
    for method in METHODS:
        if method not in LEARNED:
            note = "no times" if method == "pause" and not any(text.timed for text in texts) else ""
            yield method, [segment_text(text, method, seed=seed) for text in texts], note


def evaluate_segmentation(
    dialogues: Sequence[Dialogue],
    *,
    model: SegmentationModel | None = None,
    folds: int = 10,
    seed: int = 0,
    window: int | None = None,
) -> list[Row]:
    """A row for each system, or none if no dialogue of two or more utterances has `segments`.

    Window measures are means over dialogues; precision, recall and error rate pool all gaps. `t` and `p` pair a
    row with the first, on hierarchical error if the references are nested and on Pk otherwise.
    """
    examples = [example for example in examples_of(dialogues) if example[0].size > 1]
    if not examples:
        return []
    references = [reference for _, reference in examples]
    expected = [reference.lengths() for reference in references]
    windows = [min(window or default_window(lengths), sum(lengths) - 1) for lengths in expected]
    nested = any(len(reference.levels) > 1 for reference in references)
    rows: list[Row] = []
    first: list[float] = []
    for name, answers, note in _systems(examples, model, folds, seed):
        pairs = [(lengths, answer.lengths()) for lengths, answer in zip(expected, answers, strict=True)]
        tested = pks = [pk(*pair, window) for pair in pairs]
        exact = BoundaryScores(*map(sum, zip(*(boundary_scores(*pair) for pair in pairs), strict=True)))
        row: Row = {
            "table": "segmentation",
            "system": name,
            "dialogues": len(pairs),
            "window": f"{min(windows)}-{max(windows)}" if len(set(windows)) > 1 else str(windows[0]),
            "pk": fmean(pks),
            "window_diff": fmean(window_diff(*pair, window) for pair in pairs),
            "precision": exact.precision,
            "recall": exact.recall,
            "error_rate": exact.error_rate,
        }
        if nested:
            trees = [pair for pair in zip(references, answers, strict=True) if pair[0].levels]
            tested = [hierarchical_error(*pair, seed=seed) for pair in trees]
            row["hierarchical_error"] = fmean(tested)
        first = first or tested
        t, p = paired_t_test(tested, first) or (None, None)
        rows.append(_rounded(row | {"t": t, "p": p, "note": note}))
    return rows


def _coherence_rows(system: str, corpus: list[LinkedDocument], models: Sequence[CoherenceModel]) -> Iterable[Row]:
    gold = [link for document in corpus for link in document.links]
    truth = [link.relation for link in gold]
    found = [
        coherence.relation_between(document.units[link.earlier], document.units[link.later], model)
        for document, model in zip(corpus, models, strict=True)
        for link in document.links
    ]
    majority = Counter(truth).most_common(1)[0][0]
    labels = [relation for relation in get_args(CoherenceRelation) if relation in truth]
    ours, base = (
        precision_recall_fscore_support(truth, answers, labels=labels, zero_division=0)
        for answers in (found, [majority] * len(truth))
    )

    def row(measure: str, count: int, score: float, baseline: float, index: int | None = None) -> Row:
        precision, recall = (None, None) if index is None else (float(ours[0][index]), float(ours[1][index]))
        head = {"table": "coherence", "corpus": corpus[0].corpus, "system": system, "measure": measure}
        scores = {"score": float(score), "majority": float(baseline), "precision": precision, "recall": recall}
        return _rounded(head | {"links": count} | scores)

    for index, relation in enumerate(labels):
        yield row(f"{relation} F1", truth.count(relation), ours[2][index], base[2][index], index)
    yield row("macro F1", len(gold), ours[2].mean(), base[2].mean())
    right = fmean(ours == theirs for ours, theirs in zip(found, truth, strict=True))
    yield row("relation accuracy", len(gold), right, truth.count(majority) / len(truth))
    # `other` names no nucleus, so nuclearity is scored where the labeller names one.
    if nuclei := [
        (link.nucleus, named)
        for link, named in zip(gold, map(coherence.nucleus_of, found), strict=True)
        if link.nucleus and named
    ]:
        commonest = max(Counter(theirs for theirs, _ in nuclei).values())
        yield row("nucleus accuracy", len(nuclei), fmean(a == b for a, b in nuclei), commonest / len(nuclei))
    attached = [
        (coherence.attachment(candidates, later, model).position in answers, later.position - 1 in answers)
        for document, model in zip(corpus, models, strict=True)
        for candidates, later, answers in attachment_choices(document)
    ]
    yield row("attachment accuracy", len(attached), fmean(a for a, _ in attached), fmean(b for _, b in attached))


def evaluate_coherence(sources: Iterable[PathLike], *, folds: int = 10, seed: int = 0) -> list[Row]:
    """Rows for the CoNLL-U and Molweni files among `sources`, or none if they hold no relations.

    `trained` is cross-validated by document. `default` is the shipped model, on the documents new to it.
    """
    corpora: dict[str, list[LinkedDocument]] = {}
    for document in read_labelled(sources):
        corpora.setdefault(document.corpus, []).append(document)
    rows: list[Row] = []
    for corpus in corpora.values():
        if len(corpus) > 1:
            rows += _coherence_rows("trained", corpus, _out_of_fold(corpus, train_coherence, folds, seed))
        known = _learned_from(coherence_model())
        if unseen := [document for document in corpus if document.fingerprint not in known]:
            rows += _coherence_rows("default", unseen, [coherence_model()] * len(unseen))
    return rows
