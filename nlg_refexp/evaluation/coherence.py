"""Scores of the coherence labeller, each beside its baseline."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple, get_args

from sklearn.metrics import precision_recall_fscore_support

from nlg_refexp.corpus.coherence import LinkedDocument, read_labelled
from nlg_refexp.evaluation.folds import out_of_fold
from nlg_refexp.evaluation.scores import Row, to_four_digits
from nlg_refexp.learning.coherence import attachment_choices, train_coherence
from nlg_refexp.schema.segmentation import CoherenceModel, CoherenceRelation
from nlg_refexp.segmentation.coherence import Link, attachment, nucleus_of, relation_between
from nlg_refexp.segmentation.shipped import coherence_model
from nlg_refexp.storage.files import PathLike


class _Measure(NamedTuple):
    measure: str
    links: int
    score: float
    majority: float  # the baseline's score
    precision: float | None = None
    recall: float | None = None


def _relations(gold: list[Link], found: list[CoherenceRelation]) -> Iterator[_Measure]:
    truth = [link.relation for link in gold]
    counts = Counter(truth)
    majority = counts.most_common(1)[0][0]
    labels = [relation for relation in get_args(CoherenceRelation) if relation in counts]
    precision, recall, f1, _ = precision_recall_fscore_support(truth, found, labels=labels, zero_division=0)
    _, _, baseline, _ = precision_recall_fscore_support(truth, [majority] * len(truth), labels=labels, zero_division=0)
    for relation, *scores in zip(labels, f1, baseline, precision, recall, strict=True):
        yield _Measure(f"{relation} F1", counts[relation], *scores)
    yield _Measure("macro F1", len(gold), f1.mean(), baseline.mean())
    right = fmean(ours == theirs for ours, theirs in zip(found, truth, strict=True))
    yield _Measure("relation accuracy", len(gold), right, counts[majority] / len(gold))


def _nuclei(gold: list[Link], found: list[CoherenceRelation]) -> Iterator[_Measure]:
    """`other` names no nucleus, so nuclearity is scored where the labeller names one."""
    pairs = [(link.nucleus, nucleus_of(relation)) for link, relation in zip(gold, found, strict=True)]
    if named := [(theirs, ours) for theirs, ours in pairs if theirs and ours]:
        right = fmean(theirs == ours for theirs, ours in named)
        commonest = max(Counter(theirs for theirs, _ in named).values())
        yield _Measure("nucleus accuracy", len(named), right, commonest / len(named))


def _attachments(corpus: list[LinkedDocument], models: Sequence[CoherenceModel]) -> _Measure:
    ours, previous = [], []
    for document, model in zip(corpus, models, strict=True):
        for candidates, later, answers in attachment_choices(document):
            ours.append(attachment(candidates, later, model).position in answers)
            previous.append(later.position - 1 in answers)
    return _Measure("attachment accuracy", len(ours), fmean(ours), fmean(previous))


def _rows(system: str, corpus: list[LinkedDocument], models: Sequence[CoherenceModel]) -> list[Row]:
    gold = [link for document in corpus for link in document.links]
    found = [
        relation_between(document.units[link.earlier], document.units[link.later], model)
        for document, model in zip(corpus, models, strict=True)
        for link in document.links
    ]
    head = {"table": "coherence", "corpus": corpus[0].corpus, "system": system}
    measures = [*_relations(gold, found), *_nuclei(gold, found), _attachments(corpus, models)]
    return [to_four_digits(head | measure._asdict()) for measure in measures]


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
            rows += _rows("trained", corpus, out_of_fold(corpus, train_coherence, folds, seed))
        known = coherence_model().learned_from()
        if unseen := [document for document in corpus if document.fingerprint not in known]:
            rows += _rows("default", unseen, [coherence_model()] * len(unseen))
    return rows
