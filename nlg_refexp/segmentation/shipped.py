"""The models that come with the package. scripts/train_segmentation.py writes them."""

from functools import cache
from typing import Literal, get_args

from nlg_refexp.schema.segmentation import CoherenceModel, SegmentationModel
from nlg_refexp.storage import documents
from nlg_refexp.storage.resources import MODELS

Genre = Literal["conversation", "chat", "meeting", "talk", "lines", "paragraphs"]
GENRES: tuple[Genre, ...] = get_args(Genre)
FOLDER = MODELS / "segmentation"


@cache
def genre_model(genre: Genre) -> SegmentationModel:
    return documents.load(SegmentationModel, FOLDER / f"{genre}.yaml")


@cache
def coherence_model() -> CoherenceModel:
    return documents.load(CoherenceModel, FOLDER / "coherence.yaml")
