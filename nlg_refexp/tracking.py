"""The ways in which the tracker can keep its focus spaces."""

from nlg_refexp.catalog import Catalog
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.errors import unknown
from nlg_refexp.schema.model import Model

FOCUS_SOURCES = ("goals", "recency")


def new_state(
    catalog: Catalog,
    focus: str = "goals",
    model: Model | None = None,
    *,
    problem: int | str | None = None,
    independent: bool = False,
) -> DiscourseState:
    if focus not in FOCUS_SOURCES:
        raise unknown("focus", focus, FOCUS_SOURCES)
    return DiscourseState(
        catalog.domain,
        catalog,
        focus="recency" if focus == "recency" else "stack",
        problem=problem,
        independent=independent,
    )
