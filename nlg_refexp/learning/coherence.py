"""Learning the coherence labeller."""

from collections.abc import Iterator, Sequence

import numpy as np

from nlg_refexp.corpus.coherence import LinkedDocument
from nlg_refexp.learning.linear import FeatureMatrix, fit
from nlg_refexp.schema.segmentation import CoherenceModel
from nlg_refexp.segmentation.coherence import REACH, DiscourseUnit, attachment_features, relation_features
from nlg_refexp.segmentation.cues import is_general

_FREEDOM = 0.1
_CLASS_VALUE = 5.0  # connectives are rare but sure
_WEIGHTS = 400  # for each relation
_BALANCE = 0.4  # how far to lean against the commoner relations, so that a rare one's cue word can win


def attachment_choices(document: LinkedDocument) -> Iterator[tuple[list[DiscourseUnit], DiscourseUnit, set[int]]]:
    """For each utterance that people linked to an earlier one: the candidates, itself, and their answers."""
    answers: dict[int, set[int]] = {}
    for link in document.links:
        answers.setdefault(link.later, set()).add(link.earlier)
    for later, earlier in answers.items():
        yield document.units[max(later - REACH, 0) : later], document.units[later], earlier


def train_coherence(corpus: Sequence[LinkedDocument]) -> CoherenceModel:
    pairs = [
        (candidate, later, candidate.position in answers)
        for document in corpus
        for candidates, later, answers in attachment_choices(document)
        for candidate in candidates
    ]
    table = FeatureMatrix(attachment_features(earlier, later) for earlier, later, _ in pairs)
    attachment = table.weights(fit(table.rows, np.array([pair[2] for pair in pairs], float), 1.0)[0], _WEIGHTS)

    linked = [(document.units, link) for document in corpus for link in document.links]
    table = FeatureMatrix(
        (relation_features(units[link.earlier], units[link.later]) for units, link in linked), is_general, _CLASS_VALUE
    )
    relations = {}
    for relation in sorted({link.relation for _, link in linked}):
        labels = np.array([link.relation == relation for _, link in linked], float)
        coefficients, intercept = fit(table.rows, labels, _FREEDOM)
        relations[relation] = weights = table.weights(coefficients, _WEIGHTS)
        weights.setdefault("link", {})["ALWAYS"] = round(intercept - _BALANCE * float(np.log(labels.mean())), 2)
    return CoherenceModel(
        training={"documents": len(corpus), "links": len(linked)},
        fingerprints=" ".join(sorted({document.fingerprint for document in corpus})),
        attachment=attachment,
        relations=relations,
    )
