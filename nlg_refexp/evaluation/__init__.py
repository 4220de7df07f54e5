"""Scoring against human descriptions. `evaluate` is the way in."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from nlg_refexp.evaluation.experiment import evaluate

__all__ = ["evaluate"]


def __getattr__(name: str) -> Any:
    """`replay` uses the scores alone, and must not pay for scikit-learn."""
    if name != "evaluate":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from nlg_refexp.evaluation.experiment import evaluate

    return evaluate
