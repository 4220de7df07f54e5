"""Scores for pronouns in documents, with a baseline and ablations."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial
from math import sqrt

from nlg_refexp.corpus.conllu import Document
from nlg_refexp.errors import RefexpError
from nlg_refexp.learning.pronouns import Labelled, fit, label, train, untyped
from nlg_refexp.resolution.pronoun_evidence import PREFERENCES
from nlg_refexp.resolution.pronouns import NEAREST_AGREEING, decide
from nlg_refexp.resolution.ranking import Weights, without_groups

_Tally = Counter[str]
# Documents to score, the weights for them, and those weights without some preferences.
_Split = tuple[Sequence[Document], Weights, Callable[[Collection[str]], Weights]]

_ABLATIONS = {f"without {group}": {group} for group in PREFERENCES} | {
    "recency alone": set(PREFERENCES) - {"agreement", "recency"},
    "stack alone": set(PREFERENCES) - {"agreement", "stack"},
    "recency and stack": set(PREFERENCES) - {"agreement", "recency", "stack"},
}
_APART = "\t"  # no CoNLL-U column holds one


def _spans_only(document: Document) -> Labelled:
    """Without entity types, and with no sign of which descriptions corefer."""
    spans = untyped(document).mentions
    apart = tuple(span._replace(entity=f"{span.entity}{_APART}{index}") for index, span in enumerate(spans))
    return Labelled(label(document._replace(mentions=apart)).passages, label(document).answers)


def _tally(document: Labelled, weights: Weights) -> _Tally:
    tally: _Tally = Counter()
    for pronoun, _, chosen, antecedent, _ in decide(document.passages, weights):
        entity = chosen and chosen.partition(_APART)[0]
        answer = document.answers.get(pronoun.place)
        if answer is None or not answer.has_antecedent:
            tally.update(none=1, none_right=entity is None)
            continue
        linked = entity
        if antecedent and antecedent.is_anaphor:
            earlier = document.answers.get(antecedent.place)
            linked = earlier.entity if earlier else None
        tally.update(n=1, right=entity == answer.entity, link_right=linked == answer.entity)
    return tally


def _share(part: int, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None


def _row(system: str, tallies: list[_Tally]) -> dict[str, object]:
    total: _Tally = sum(tallies, Counter())
    scored = [tally for tally in tallies if tally["n"]]
    error = None
    if len(scored) > 1:  # of a ratio, with documents as clusters: one mistake runs down a whole chain
        accuracy = total["right"] / total["n"]
        spread = sum((tally["right"] - accuracy * tally["n"]) ** 2 for tally in scored)
        error = round(sqrt(spread * len(scored) / (len(scored) - 1)) / total["n"], 4)
    return {
        "task": "pronouns",
        "system": system,
        "accuracy": _share(total["right"], total["n"]),
        "standard_error": error,
        "n": total["n"],
        "documents": len(scored),
        "link_accuracy": _share(total["link_right"], total["n"]),
        "no_antecedent": total["none"],
        "no_antecedent_accuracy": _share(total["none_right"], total["none"]),
    }


def _folds(documents: list[Document], folds: int, seed: int) -> Iterator[_Split]:
    order = random.Random(seed).sample(documents, len(documents))
    for fold in range(folds):
        weights, choices = train([document for index, document in enumerate(order) if index % folds != fold])
        yield order[fold::folds], weights, partial(fit, choices)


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
    tallies: defaultdict[str, list[_Tally]] = defaultdict(list)
    for held_out, full, weights_without in splits:
        systems = {"resolver": full, "nearest agreeing": NEAREST_AGREEING}
        if ablate:
            systems |= {name: weights_without(groups) for name, groups in _ABLATIONS.items()}
        for document in held_out:
            labelled = label(document)
            for name, system in systems.items():
                tallies[name].append(_tally(labelled, system))
            if ablate:
                tallies["given no entity types"].append(_tally(label(untyped(document)), full))
                tallies["given spans and syntax only"].append(_tally(_spans_only(document), full))
    if not any(tally["n"] for tally in tallies["resolver"]):
        raise RefexpError("no third-person pronoun has an antecedent marked with Entity=, so there is nothing to score")
    return [_row(name, found) | protocol for name, found in tallies.items()]
