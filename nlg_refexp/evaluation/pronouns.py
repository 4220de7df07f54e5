"""Scores for pronouns in documents, with a baseline and ablations."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial

from nlg_refexp.corpus.conllu import Document
from nlg_refexp.errors import RefexpError
from nlg_refexp.evaluation.folds import hold_out
from nlg_refexp.evaluation.scores import Mean, rounded
from nlg_refexp.learning.pronouns import GoldDocument, fit, label, train, untyped
from nlg_refexp.resolution.pronouns.evidence import PREFERENCES
from nlg_refexp.resolution.pronouns.resolver import NEAREST_AGREEING, decide
from nlg_refexp.resolution.ranking import Weights, without_groups

# Documents to score, the weights for them, and those weights without some preferences.
_Split = tuple[Sequence[Document], Weights, Callable[[Collection[str]], Weights]]

_ABLATIONS = {f"without {group}": {group} for group in PREFERENCES} | {
    "recency alone": set(PREFERENCES) - {"agreement", "recency"},
    "stack alone": set(PREFERENCES) - {"agreement", "stack"},
    "recency and stack": set(PREFERENCES) - {"agreement", "recency", "stack"},
}
_APART = "\t"  # no CoNLL-U column holds one


def _spans_only(document: Document) -> GoldDocument:
    """Without entity types, and with no sign of which descriptions corefer."""
    spans = untyped(document).mentions
    apart = tuple(span._replace(entity=f"{span.entity}{_APART}{index}") for index, span in enumerate(spans))
    return GoldDocument(label(document._replace(mentions=apart)).passages, label(document).answers)


class _Score:
    """One mistake runs down a whole chain, so a document is one cluster."""

    def __init__(self) -> None:
        self.entities, self.links, self.nulls = Mean(), Mean(), Mean()
        self._documents = 0

    def add(self, document: GoldDocument, weights: Weights) -> None:
        self._documents += 1
        for pronoun, _, chosen, antecedent, _ in decide(document.passages, weights):
            linked = entity = chosen and chosen.partition(_APART)[0]
            answer = document.answers.get(pronoun.place)
            if answer is None or not answer.has_antecedent:
                self.nulls.add(self._documents, entity is None)
                continue
            if antecedent and antecedent.is_anaphor:
                earlier = document.answers.get(antecedent.place)
                linked = earlier.entity if earlier else None
            self.entities.add(self._documents, entity == answer.entity)
            self.links.add(self._documents, linked == answer.entity)

    def row(self, system: str) -> dict[str, object]:
        return {
            "task": "pronouns",
            "system": system,
            "accuracy": rounded(self.entities.value),
            "standard_error": rounded(self.entities.standard_error),
            "n": self.entities.n,
            "documents": self.entities.clusters,
            "link_accuracy": rounded(self.links.value),
            "no_antecedent": self.nulls.n,
            "no_antecedent_accuracy": rounded(self.nulls.value),
        }


def _folds(documents: list[Document], folds: int, seed: int) -> Iterator[_Split]:
    for training, tested in hold_out(documents, folds, seed):
        weights, choices = train(training)
        yield [documents[index] for index in tested], weights, partial(fit, choices)


def evaluate_pronouns(
    documents: Iterable[Document],
    *,
    weights: Weights | None = None,
    folds: int = 5,
    seed: int = 0,
    ablate: bool = True,
) -> list[dict[str, object]]:
    """A row for each system, scored on the pronouns that have an earlier mention.

    Given `weights`, an ablation sets some to zero. Otherwise the documents are cross-validated, and it refits the rest.
    """
    corpus = list(documents)
    splits: Iterable[_Split]
    if weights is not None:
        splits = [(corpus, weights, partial(without_groups, weights))]
        protocol: dict[str, object] = {"ablation": "zeroed"}
    else:
        folds = min(folds, len(corpus))
        if folds < 2:
            raise RefexpError("cross-validation needs at least 2 folds and 2 documents; or give a trained model")
        splits = _folds(corpus, folds, seed)
        protocol = {"ablation": "refitted", "folds": folds, "seed": seed}
    scores: defaultdict[str, _Score] = defaultdict(_Score)
    for held_out, full, weights_without in splits:
        systems = {"resolver": full, "nearest agreeing": NEAREST_AGREEING}
        if ablate:
            systems |= {name: weights_without(groups) for name, groups in _ABLATIONS.items()}
        for document in held_out:
            labelled = label(document)
            for name, system in systems.items():
                scores[name].add(labelled, system)
            if ablate:
                scores["given no entity types"].add(label(untyped(document)), full)
                scores["given spans and syntax only"].add(_spans_only(document), full)
    if not scores["resolver"].entities.n:
        raise RefexpError("no third-person pronoun has an antecedent marked with Entity=, so there is nothing to score")
    return [score.row(name) | protocol for name, score in scores.items()]
