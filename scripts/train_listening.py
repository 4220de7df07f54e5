"""Rebuilds models/listening.yaml: python scripts/train_listening.py $DATA"""

import sys
from pathlib import Path

from nlg_refexp import Catalog, __version__, save_model
from nlg_refexp.corpus.marks import marks_of
from nlg_refexp.corpus.scenario import scenarios
from nlg_refexp.corpus.sources import read_corpus
from nlg_refexp.evaluation.listening import in_whole_catalog
from nlg_refexp.learning.resolution import choices_in, guesses_in, learn_confidence, learn_weights
from nlg_refexp.model_files import new_model
from nlg_refexp.storage.resources import DOMAINS, MODELS

CREDIT = (
    "MultiWOZ 2.1 (Budzianowski et al. 2018, Eric et al. 2020; MIT), and the project's own dialogues, "
    "model-written and model-labelled."
)


def main(data):
    folder = Path(data) / "multiwoz"
    venues = Catalog(folder / "venues.csv")
    corpus = [in_whole_catalog(each, venues) for each in scenarios(read_corpus([folder / "dialogues-train.jsonl"]))]
    corpus += scenarios(read_corpus([DOMAINS / "dialogues", DOMAINS / "listening"]))
    weights = learn_weights(choice for each in corpus for choice in choices_in(each, "goals", live=True))
    confidence = learn_confidence(guess for each in corpus for guess in guesses_in(each, "goals", weights))
    training = {"version": __version__, "dialogues": len(corpus), "credit": CREDIT}
    parts = {"resolution": weights, "confidence": confidence, "trained_on": marks_of(each.source for each in corpus)}
    save_model(new_model(None, training=training, **parts), MODELS / "listening.yaml")


if __name__ == "__main__":
    main(sys.argv[1])
