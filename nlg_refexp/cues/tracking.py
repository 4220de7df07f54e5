"""Where the tracker's segments come from."""

from collections.abc import Sequence
from typing import Protocol

from nlg_refexp.catalog import Catalog
from nlg_refexp.cues import CueStack, is_acknowledgement
from nlg_refexp.discourse.centering import Centers
from nlg_refexp.discourse.focus import Shift, Structure
from nlg_refexp.discourse.state import DiscourseState, Setup
from nlg_refexp.english.names import searched_words
from nlg_refexp.errors import unknown
from nlg_refexp.schema.model import Model

FOCUS_SOURCES = ("goals", "recency", "centering", "coherence", "segmenter")


class CueStructure:
    def __init__(self, model: Model | None) -> None:
        self.cues = CueStack(model.cues if model else None)

    def shifts(self, speaker: str | None, text: str, centers: Centers) -> Sequence[Shift]:
        shift = self.cues.shift_by_centers(text, centers)
        return (shift,) * self.cues.closed if shift == "pop" else (shift,)


class _ReadsText(Protocol):
    def shift(self, speaker: str | None, text: str) -> Shift: ...


class _TextStructure:
    def __init__(self, reader: _ReadsText) -> None:
        self._reader = reader

    def shifts(self, speaker: str | None, text: str, centers: Centers) -> Sequence[Shift]:
        return (self._reader.shift(speaker, text),)


def _structure(focus: str, model: Model | None) -> Structure | None:
    if focus in ("goals", "centering"):
        return CueStructure(model)
    if focus == "recency":
        return None
    from nlg_refexp.segmentation.live import LiveCoherence, LiveSegmenter

    return _TextStructure(
        LiveCoherence() if focus == "coherence" else LiveSegmenter(model.segmentation if model else None)
    )


def new_state(
    catalog: Catalog,
    focus: str | None = None,
    model: Model | None = None,
    *,
    problem: int | str | None = None,
    independent: bool = False,
) -> DiscourseState:
    """By default, focus is kept as the model was trained. With "goals", Centering cues lead until a goal is named."""
    focus = focus or (model.focus if model else "goals")
    if focus not in FOCUS_SOURCES:
        raise unknown("focus", focus, FOCUS_SOURCES)
    setup = Setup(
        is_acknowledgement,
        searched_words,
        _structure(focus, model),
        follows_goals=focus in ("goals", "recency"),
        by_recency=focus == "recency",
        problem=problem,
        independent=independent,
    )
    return DiscourseState(catalog.domain, catalog.typed, setup)
