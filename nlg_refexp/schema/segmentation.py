"""What the segmenters and the coherence labeller learn, as plain data."""

from typing import Annotated, Any, Literal

from pydantic import Field

from nlg_refexp.schema.base import Strict

Weight = Annotated[float, Field(ge=-1000, le=1000)]
Share = Annotated[float, Field(ge=0, le=1)]
Length = Annotated[float, Field(ge=1, le=1e9)]
GapPart = Literal["earlier", "last", "this", "next", "link"]
CueWeights = dict[GapPart, dict[str, Weight]]

SpanEvidence = Literal["segment", "length", "length-squared", "first-length", "last-length", "burstiness"]
GapEvidence = Literal[
    "cues",
    "cues-nearby",
    "cohesion",
    "wide-cohesion",
    "texttiling",
    "new-words",
    "speaker-change",
    "silence",
    "silence-before",
    "silence-after",
]
GalleyFeature = Literal["cue", "silence", "overlap", "activity", "cohesion"]
CoherenceRelation = Literal["result", "explanation", "parallel", "elaboration", "occasion", "question-answer", "other"]


class SegmentScale(Strict):
    """One level of segments: how long they are, and what each kind of evidence for them is worth."""

    # The typical length of a segment in the shortest and the longest training text.
    text_sizes: tuple[Length, Length]
    segment_lengths: tuple[Length, Length]
    weights: dict[Literal[SpanEvidence, GapEvidence], Weight]


class LiveModel(Strict):
    """An utterance opens a segment if its cue weights add up to more than the threshold."""

    threshold: Weight
    cues: CueWeights = Field(default_factory=dict)


class GalleyRule(Strict):
    """A leaf of the decision tree. Its confidence is the share of its training gaps that were boundaries."""

    above: dict[GalleyFeature, float] = Field(default_factory=dict)
    at_most: dict[GalleyFeature, float] = Field(default_factory=dict)
    confidence: Share


class GalleyModel(Strict):
    cue_words: dict[str, Share] = Field(default_factory=dict)
    rules: tuple[GalleyRule, ...] = ()
    spacing: Annotated[int, Field(ge=0, le=10**9)] = 0


class Provenance(Strict):
    training: dict[str, Any] = Field(default_factory=dict)
    # A short hash of each training text, so that a score on one of them is never passed off as a test.
    fingerprints: str = ""

    def learned_from(self) -> set[str]:
        return set(self.fingerprints.split())


class SegmentationModel(Provenance):
    # The finest segments, then the top level if the training segments were nested.
    scales: Annotated[tuple[SegmentScale, ...], Field(min_length=1, max_length=2)]
    galley: GalleyModel
    live: LiveModel
    cues: CueWeights = Field(default_factory=dict)


class CoherenceModel(Provenance):
    attachment: CueWeights
    relations: Annotated[dict[CoherenceRelation, CueWeights], Field(min_length=1)]
