"""TextTiling and the window measures against NLTK and segeval, on generated inputs."""

import random
import string
import timeit
from collections.abc import Callable, Iterator

import segeval
from nltk.metrics import segmentation as nltk_measures
from nltk.tokenize.texttiling import TextTilingTokenizer

from nlg_refexp.segmentation import default_window, pk, window_diff
from nlg_refexp.segmentation.measures import lengths_of
from nlg_refexp.segmentation.segmenters import segment
from nlg_refexp.segmentation.words import lexicon, stem

Row = tuple[str, float, str, float]


def _seconds(work: Callable[[], object]) -> float:
    return min(timeit.repeat(work, number=1, repeat=3))


def _lines(rng: random.Random, count: int) -> list[str]:
    """Lines of twelve words, half of them stop words, with a new vocabulary every six lines."""
    stop_words = sorted(lexicon().stop_words)
    lines = []
    while len(lines) < count:
        topic = ["".join(rng.choices(string.ascii_lowercase, k=6)) for _ in range(15)]
        lines += [" ".join(rng.choice(rng.choice([topic, stop_words])) for _ in range(12)) for _ in range(6)]
    return lines[:count]


def _texttiling(rng: random.Random, texts: int, lines: int) -> Row:
    corpus = [_lines(rng, lines) for _ in range(texts)]
    peer = TextTilingTokenizer(stopwords=lexicon().stop_words)

    def ours() -> None:
        stem.cache_clear()  # or a repeat would find its words already stemmed
        for text in corpus:
            segment(text, "texttiling")

    theirs = _seconds(lambda: [peer.tokenize("\n\n".join(text)) for text in corpus])
    return f"TextTiling, {texts} × {lines} lines", _seconds(ours), "NLTK", theirs


def _measures(rng: random.Random, texts: int, size: int, segments: int) -> Iterator[Row]:
    """Each library gets its own input format ready made, and the same window."""

    def lengths() -> list[int]:
        return lengths_of(rng.sample(range(1, size), segments - 1), size)

    def marks(found: list[int]) -> str:
        return "1".join("0" * (length - 1) for length in found)

    pairs = [(lengths(), lengths()) for _ in range(texts)]
    strings = [(marks(reference), marks(hypothesis)) for reference, hypothesis in pairs]
    window = default_window(pairs[0][0])
    for name, ours, nltk_measure, segeval_measure in (
        ("Pk", pk, nltk_measures.pk, segeval.pk),
        ("WindowDiff", window_diff, nltk_measures.windowdiff, segeval.window_diff),
    ):
        peers = {
            "NLTK": _seconds(lambda f=nltk_measure: [f(*pair, window) for pair in strings]),
            "segeval": _seconds(lambda f=segeval_measure: [f(b, a, window_size=window) for a, b in pairs]),
        }
        quicker = min(peers, key=peers.__getitem__)
        seconds = _seconds(lambda f=ours: [f(*pair, window) for pair in pairs])
        yield f"{name}, {texts} × {size} units in {segments} segments", seconds, quicker, peers[quicker]


def rows() -> Iterator[Row]:
    """The work, our seconds, the peer's name, and its seconds."""
    rng = random.Random(0)
    yield _texttiling(rng, 50, 28)
    yield _texttiling(rng, 1, 600)
    yield from _measures(rng, 1000, 28, 5)
    yield from _measures(rng, 10, 600, 4)
    yield from _measures(rng, 1, 20_000, 2000)
