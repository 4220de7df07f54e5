"""Learning the weights that resolve pronouns in documents."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from nlg_refexp.corpus.conllu import Document
from nlg_refexp.errors import RefexpError, unknown
from nlg_refexp.learning.preferences import Choice, fit_preferences
from nlg_refexp.resolution.pronouns.evidence import PREFERENCES
from nlg_refexp.resolution.pronouns.mentions import UNTYPED, Passage, read_passages
from nlg_refexp.resolution.pronouns.resolver import NEAREST_AGREEING, decide
from nlg_refexp.resolution.ranking import Weights, without_groups

_L2 = 2.0
_ROUNDS = 3
_SMALLEST_WEIGHT = 0.05
# What the theory expects. It decides the weights that a corpus has too few cases for, such as implicit causality.
_EXPECTED: Weights = {
    "agreement:gender-clashes": -3.0,
    "agreement:gender-fits": 1.0,
    "agreement:they+singular": -2.0,
    "none:expletive": 3.0,
    "parallelism:object": 0.3,
    "parallelism:subject": 0.3,
    "role:main-subject+before": 0.3,
    "role:object": 0.3,
    "role:subject": 1.0,
    "stack:popped": -0.3,
    "stack:top": 0.3,
    "syntax:clause-contains-it": -3.0,
    "verb:implicit-cause": 0.3,
    "verb:implicit-cause+explained": 1.5,
    "verb:receiver": 0.3,
}


class GoldEntity(NamedTuple):
    entity: str
    has_antecedent: bool  # an earlier mention, even if only another pronoun


class GoldDocument(NamedTuple):
    """A document as the resolver sees it and, apart from that, its answers by sentence and word."""

    passages: list[Passage]
    answers: dict[tuple[int, int], GoldEntity]


def label(document: Document) -> GoldDocument:
    passages = list(read_passages(document))
    pronouns = {m.place for passage in passages for m in passage.mentions if m.is_anaphor}
    answers: dict[tuple[int, int], GoldEntity] = {}
    seen: set[str] = set()
    for span in document.mentions:
        # Of "they" and "they and I", the shorter opens last, and is the pronoun's own.
        if span.words and (place := (span.sentence, passages[span.sentence].tree.head_of(span).id)) in pronouns:
            answers[place] = GoldEntity(span.entity, span.entity in seen)
        seen.add(span.entity)
    return GoldDocument(passages, answers)


def untyped(document: Document) -> Document:
    """The document as a corpus without entity types would give it."""
    return document._replace(mentions=tuple(span._replace(fields={}) for span in document.mentions))


def choices_made(documents: Iterable[GoldDocument], weights: Weights) -> list[Choice]:
    """The choices that the resolver faces when it reads with `weights`, its own earlier mistakes included."""
    choices: list[Choice] = []
    for passages, answers in documents:
        for pronoun, candidates, *_ in decide(passages, weights):
            answer = answers.get(pronoun.place)
            right = answer.entity if answer and answer.has_antecedent else None
            choices.append([(evidence, (c and c.id) == right) for c, evidence in candidates.items()])
    return choices


def fit(choices: Sequence[Choice], without: Collection[str] = (), prior: Weights = _EXPECTED) -> dict[str, float]:
    if without:
        choices = [[(without_groups(evidence, without), right) for evidence, right in choice] for choice in choices]
    weights = fit_preferences(choices, l2=_L2, prior=without_groups(prior, without))
    return {name: round(weight, 2) for name, weight in weights.items() if abs(weight) >= _SMALLEST_WEIGHT}


class Trained(NamedTuple):
    weights: dict[str, float]
    choices: list[Choice]  # those of the last round


def train(documents: Sequence[Document], without: Collection[str] = ()) -> Trained:
    """Earlier pronouns count as we resolved them, so reading and fitting take turns."""
    labelled = [label(document) for document in documents]
    if not any(answer.has_antecedent for document in labelled for answer in document.answers.values()):
        raise RefexpError("no third-person pronoun has an antecedent marked with Entity=, so there is nothing to learn")
    weights = dict(NEAREST_AGREEING)
    for _ in range(_ROUNDS):
        choices = choices_made(labelled, weights)
        weights = fit(choices, without)
    # Other corpora give no entity types. One more reading without them weighs the evidence that only they produce.
    spare = fit(choices_made((label(untyped(document)) for document in documents), weights), without, weights)
    weights = {name: weight for name, weight in spare.items() if UNTYPED in name} | weights
    return Trained(dict(sorted(weights.items())), choices)


def train_pronouns(documents: Iterable[Document], *, without: Collection[str] = ()) -> dict[str, float]:
    """The weight of each piece of evidence, leaving out the preferences named in `without`."""
    for group in without:
        if group not in PREFERENCES:
            raise unknown("preference", group, PREFERENCES)
    return train(list(documents), without).weights
