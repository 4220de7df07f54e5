"""Third-person pronouns in CoNLL-U documents, resolved from left to right."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from nlg_refexp.corpus.conllu import Document
from nlg_refexp.resolution.pronouns.context import DocumentContext, DocumentEntity
from nlg_refexp.resolution.pronouns.evidence import Anaphor
from nlg_refexp.resolution.pronouns.mentions import DocumentMention, Passage, read_passages
from nlg_refexp.resolution.ranking import Weights, rank

# The baseline, and where training starts: the nearest entity that agrees in the strict sense.
NEAREST_AGREEING: Weights = {
    **{f"recency:{kind}+log-rank": -1.0 for kind in ("he", "it", "they")},
    **{f"none:{kind}": -20.0 for kind in ("he", "it", "they")},
    **dict.fromkeys(("agreement:they+singular", "agreement:it+coordinated", "selection:he+place"), -10.0),
}


class Decision(NamedTuple):
    pronoun: DocumentMention
    candidates: dict[DocumentEntity | None, dict[str, float]]
    entity: str | None
    antecedent: DocumentMention | None  # the entity's latest mention, which may be a pronoun that we resolved to it
    probability: float


def decide(passages: Iterable[Passage], weights: Weights) -> Iterator[Decision]:
    context = DocumentContext()
    for passage in passages:
        context.begin(passage)
        for mention in passage.mentions:
            chosen = None
            if mention.is_anaphor:
                candidates = Anaphor(mention, context).evidence(context.candidates(mention))
                ranked = rank(candidates, weights)
                context.beliefs[mention.form] = mention, dict(ranked)
                chosen, probability = ranked[0]
                if chosen is None and probability < 0.5:  # "no antecedent" must beat all the candidates together
                    chosen, probability = ranked[1]
                entity, antecedent = (chosen.id, chosen.recent[-1]) if chosen else (None, None)
                yield Decision(mention, candidates, entity, antecedent, probability)
            context.note(mention, chosen)
        context.end()


def resolve_pronouns(document: Document, weights: Weights) -> Iterator[dict[str, object]]:
    """A JSON-ready line for every third-person pronoun. `entity` is None where there is no antecedent."""

    def locate(mention: DocumentMention) -> dict[str, object]:
        word = mention.word
        return {"sentence": document.sentences[mention.sentence].id, "token": word.id, "text": word.form}

    for pronoun, _, entity, antecedent, probability in decide(read_passages(document), weights):
        yield {
            "document": document.id,
            **locate(pronoun),
            "entity": entity,
            "antecedent": antecedent and locate(antecedent),
            "probability": round(probability, 3),
        }
