"""Every segmenter and baseline behind one call."""

from collections.abc import Callable, Iterable

import numpy as np

from nlg_refexp import documents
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

SHORTEST = 4  # fewer utterances are one segment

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
    takes_turns = np.count_nonzero(np.diff(text.turns)) >= text.size / 4
    backchannels = np.count_nonzero(text.word_counts <= 2) >= text.size / 5
    if takes_turns:
        return "meeting" if backchannels and text.size >= 100 else "conversation"
    spoken = text.timed or any(utterance.speaker for utterance in text.utterances)
    return "talk" if spoken and text.size >= 40 else "prose"


def check_choices(method: str, genre: str | None, has_model: bool) -> None:
    if method not in METHODS:
        raise unknown("method", method, METHODS)
    if genre is not None and genre not in GENRES:
        raise unknown("genre", genre, GENRES)
    if genre is not None and has_model:
        raise RefexpError("a genre names a shipped model, so give either a genre or a model")
    if (genre is not None or has_model) and method not in LEARNED:
        raise RefexpError(f"{method} uses no model or genre; only {' and '.join(LEARNED)} do")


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
    check_choices(method, genre, model is not None)
    if not isinstance(dialogue, Dialogue):
        lines = filter(str.strip, dialogue.splitlines()) if isinstance(dialogue, str) else dialogue
        dialogue = documents.validate(Dialogue, {"utterances": [{"text": line} for line in lines]})
    return segment_text(Text(dialogue.utterances), method, genre_model(genre) if genre else model, seed)
