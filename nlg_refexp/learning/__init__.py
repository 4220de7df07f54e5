"""Learning rule lists. Only training and evaluation import this package, and with it scikit-learn."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from nlg_refexp.learning.training import TrainingSettings
    from nlg_refexp.learning.whole_model import train

__all__ = ["TrainingSettings", "train"]

# Imported on first use: `replay` needs only the measures of similarity, and must not pay for scikit-learn.
_HOMES = {"TrainingSettings": "training", "train": "whole_model"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
