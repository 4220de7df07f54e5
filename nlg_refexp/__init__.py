"""Decides how a task-oriented dialogue system refers to things."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from nlg_refexp.catalog import Catalog, load_domain
    from nlg_refexp.conversation import Conversation
    from nlg_refexp.errors import RefexpError
    from nlg_refexp.generation.description import Description, Sentence
    from nlg_refexp.model_files import load_model, save_model
    from nlg_refexp.resolution.results import Resolution

__version__ = "0.1.0"
__all__ = [
    "Catalog",
    "Conversation",
    "Description",
    "RefexpError",
    "Resolution",
    "Sentence",
    "load_domain",
    "load_model",
    "save_model",
]

# Imported on first use, so that a command or a subpackage loads only what it needs.
_HOMES = {
    "Catalog": "catalog",
    "Conversation": "conversation",
    "Description": "generation.description",
    "RefexpError": "errors",
    "Resolution": "resolution.results",
    "Sentence": "generation.description",
    "load_domain": "catalog",
    "load_model": "model_files",
    "save_model": "model_files",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
