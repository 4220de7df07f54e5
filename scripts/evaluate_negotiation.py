"""Follows our dialogues from their words alone: python scripts/evaluate_negotiation.py"""

from nlg_refexp.corpus.scenario import scenarios
from nlg_refexp.corpus.sources import read_corpus
from nlg_refexp.evaluation.negotiation import evaluate_negotiations
from nlg_refexp.storage.resources import DOMAINS


def pair_of(scenario):
    return scenario.id.rpartition("-")[0]


if __name__ == "__main__":
    corpus = list(scenarios(read_corpus([DOMAINS / "dialogues"])))
    held_out = sorted(set(map(pair_of, corpus)))[2::3]
    for name, is_held_out in (("development", False), ("held out", True)):
        scores = evaluate_negotiations(each for each in corpus if (pair_of(each) in held_out) == is_held_out)
        print(name, {measure: round(score, 3) for measure, score in scores.items()})
