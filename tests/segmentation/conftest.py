import random

import pytest

from nlg_refexp.schema.dialogue import Dialogue


@pytest.fixture(scope="session")
def topics():
    """Makes a dialogue in which each segment has a vocabulary of its own."""

    def make(lengths, *, letters="abcdefghiklmnop", speakers=(None,), opener="", seed=0):
        rng = random.Random(seed)
        texts = []
        for length in lengths:
            words = ["".join(rng.choices(letters, k=6)) for _ in range(12)]
            texts += [(opener if line == 0 else "") + " ".join(rng.choices(words, k=10)) for line in range(length)]
        utterances = [{"speaker": speakers[i % len(speakers)], "text": text} for i, text in enumerate(texts)]
        return Dialogue.model_validate({"segments": list(lengths), "utterances": utterances})

    return make
