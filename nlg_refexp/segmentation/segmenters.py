"""Every segmenter and baseline behind one call."""

from collections import Counter
from collections.abc import Callable, Iterable

import numpy as np

from nlg_refexp.errors import RefexpError, unknown
from nlg_refexp.schema.dialogue import Dialogue
from nlg_refexp.schema.segmentation import SegmentationModel
from nlg_refexp.segmentation import baselines
from nlg_refexp.segmentation.c99 import c99
from nlg_refexp.segmentation.galley import galley
from nlg_refexp.segmentation.learned import learned
from nlg_refexp.segmentation.shipped import GENRES, Genre, genre_model
from nlg_refexp.segmentation.structure import Segmentation
from nlg_refexp.segmentation.text import Text
from nlg_refexp.segmentation.texttiling import texttiling
from nlg_refexp.segmentation.words import lexicon
from nlg_refexp.storage import documents

SHORTEST = 4  # fewer utterances are one segment
_PARAGRAPH_WORDS = 35

LEARNED: dict[str, Callable[[Text, SegmentationModel], Segmentation]] = {
    "default": learned,
    "galley": lambda text, model: galley(text, model.galley),
}
UNLEARNED: dict[str, Callable[[Text], Segmentation]] = {
    "texttiling": texttiling,
    "texttiling-chains": lambda text: texttiling(text, chains=True),
    "hc99": c99,
    "hcwm": lambda text: c99(text, latent=True),
    "cue": baselines.cue_boundaries,
    "pause": baselines.pause_boundaries,
    "none": baselines.no_boundaries,
    "bin": baselines.bisection,
}
METHODS = (*LEARNED, *UNLEARNED, "rand")


def genre_of(text: Text) -> Genre:
    """Which shipped model suits a text, going by how its speakers take turns."""
    backchannels = np.count_nonzero(text.word_counts <= 2)
    if np.count_nonzero(np.diff(text.turns)) >= text.size / 4:
        if text.size >= 100 and backchannels >= text.size / 5:
            return "meeting"
        purposes = Counter(name for words in text.words[:200] for name in lexicon().purposes.anywhere(words))
        return "chat" if purposes["social"] > 2 * purposes["task"] else "conversation"
    if text.word_counts.sum() >= _PARAGRAPH_WORDS * text.size:
        return "paragraphs"
    if text.size < 40:
        return "lines"
    spoken = text.timed or (text.utterances[0].speaker is not None and backchannels >= text.size / 10)
    return "talk" if spoken else "lines"


def choose_model(method: str, genre: str | None, model: SegmentationModel | None) -> SegmentationModel | None:
    """The model that these choices ask for, or None to go by each text's genre."""
    if method not in METHODS:
        raise unknown("method", method, METHODS)
    if genre is not None and genre not in GENRES:
        raise unknown("genre", genre, GENRES)
    if genre is not None and model is not None:
        raise RefexpError("a genre names a shipped model, so give either a genre or a model")
    if (genre is not None or model is not None) and method not in LEARNED:
        raise RefexpError(f"{method} uses no model or genre; only {' and '.join(LEARNED)} do")
    return model if genre is None else genre_model(genre)


def segment_text(text: Text, method: str, model: SegmentationModel | None = None, seed: int = 0) -> Segmentation:
    if text.size < SHORTEST:
        return Segmentation(text.size)
    if method in UNLEARNED:
        return UNLEARNED[method](text)
    if method not in LEARNED:
        return baselines.random_boundaries(text, seed)
    if len({utterance.text for utterance in text.utterances}) == 1 or not text.word_counts.any():
        return Segmentation(text.size)  # a model would go by its expected length alone
    return LEARNED[method](text, model or genre_model(genre_of(text)))


def segment(
    dialogue: Dialogue | Iterable[str],
    method: str = "default",
    *,
    model: SegmentationModel | None = None,
    genre: Genre | None = None,
    seed: int = 0,
) -> Segmentation:
    """Find the topic segments of a dialogue, or of lines of text.

    >>> segment(["The moon orbits the earth."] * 5 + ["Bread needs flour and yeast."] * 5).lengths()
    [5, 5]
    """
    model = choose_model(method, genre, model)
    if not isinstance(dialogue, Dialogue):
        lines = filter(str.strip, dialogue.splitlines()) if isinstance(dialogue, str) else dialogue
        dialogue = documents.validate(Dialogue, {"utterances": [{"text": line} for line in lines]})
    return segment_text(Text(dialogue.utterances), method, model, seed)
