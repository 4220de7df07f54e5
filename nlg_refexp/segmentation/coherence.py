"""How an utterance attaches to an earlier one: two linear models over cue words. Nothing here needs NumPy."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, Literal, NamedTuple

from nlg_refexp.discourse.focus import Shift
from nlg_refexp.schema.segmentation import CoherenceModel, CoherenceRelation
from nlg_refexp.segmentation.cues import Gap, band, is_class, mood, score, wording
from nlg_refexp.segmentation.words import PhraseClasses, content_stems, split_words
from nlg_refexp.storage import documents
from nlg_refexp.storage.resources import LANGUAGE

Nucleus = Literal["earlier", "later", "both"]
REACH = 6  # how many utterances back an attachment is sought
_OPENING = 4  # words


class DiscourseUnit(NamedTuple):
    position: int
    speaker: str | None
    wording: list[str]
    stems: frozenset[str]

    @classmethod
    def read(cls, position: int, speaker: str | None, text: str) -> "DiscourseUnit":
        words = split_words(text)
        cues = wording(text, words) + [f"SIGNALS {name}" for name in _connectives().anywhere(words[:_OPENING])]
        return cls(position, speaker, cues, frozenset(content_stems(words)))


class Link(NamedTuple):
    earlier: int
    later: int
    relation: CoherenceRelation
    nucleus: Nucleus | None


@cache
def inventory() -> Any:
    return documents.read_document(LANGUAGE / "coherence.yaml")


@cache
def _connectives() -> PhraseClasses:
    return PhraseClasses(inventory()["connectives"])


def nucleus_of(relation: CoherenceRelation) -> Nucleus | None:
    nucleus: Nucleus | None = inventory()["relations"][relation]["nucleus"]
    return nucleus


def shift_of(relation: CoherenceRelation) -> Shift:
    shift: Shift = inventory()["relations"][relation]["shift"]
    return shift


def _tie(earlier: DiscourseUnit, later: DiscourseUnit) -> list[str]:
    voice = "SAME SPEAKER" if earlier.speaker == later.speaker else "NEW SPEAKER"
    distance = f"BACK {min(later.position - earlier.position, REACH)}"
    return [
        distance,
        f"{voice} {distance}",
        f"{voice} {mood(earlier.wording)} {mood(later.wording)}",
        f"SHARES {band(len(earlier.stems & later.stems))}",
    ]


def relation_features(earlier: DiscourseUnit, later: DiscourseUnit) -> Gap:
    return {"last": earlier.wording, "this": later.wording, "link": _tie(earlier, later)}


def attachment_features(earlier: DiscourseUnit, later: DiscourseUnit) -> Gap:
    """The later utterance's own cues are the same for every candidate, so they count only with the distance."""
    place = "NEAR" if later.position - earlier.position == 1 else "FAR"
    cues = [f"{place} {feature}" for feature in later.wording if is_class(feature)]
    classes = [feature for feature in earlier.wording if is_class(feature)]
    return {"last": classes, "this": cues, "link": _tie(earlier, later)}


def relation_between(earlier: DiscourseUnit, later: DiscourseUnit, model: CoherenceModel) -> CoherenceRelation:
    features = relation_features(earlier, later)
    features["link"].append("ALWAYS")
    return max(model.relations, key=lambda relation: score(model.relations[relation], features))


def attachment(candidates: Sequence[DiscourseUnit], later: DiscourseUnit, model: CoherenceModel) -> DiscourseUnit:
    return max(reversed(candidates), key=lambda unit: score(model.attachment, attachment_features(unit, later)))


def links(turns: Iterable[tuple[str | None, str]], model: CoherenceModel) -> Iterator[Link]:
    """For each (speaker, text) after the first: the utterance that it attaches to, and how."""
    recent: deque[DiscourseUnit] = deque(maxlen=REACH)
    for position, (speaker, text) in enumerate(turns):
        unit = DiscourseUnit.read(position, speaker, text)
        if recent:
            earlier = attachment(recent, unit, model)
            relation = relation_between(earlier, unit, model)
            yield Link(earlier.position, position, relation, nucleus_of(relation))
        recent.append(unit)
