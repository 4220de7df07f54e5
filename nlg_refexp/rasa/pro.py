"""What Rasa Pro adds to responses: conditions as predicates, Jinja, and the context of the dialogue stack."""

import logging
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from nlg_refexp.errors import RefexpError

if TYPE_CHECKING:
    from jinja2 import Template
    from jinja2.sandbox import SandboxedEnvironment

logger = logging.getLogger(__name__)

_COLLECTING = "pattern_collect_information"


@cache
def _jinja() -> "SandboxedEnvironment":
    from jinja2.sandbox import SandboxedEnvironment

    return SandboxedEnvironment()


@lru_cache(maxsize=4096)
def _template(text: str) -> "Template":
    return _jinja().from_string(text)


def check_template(text: str) -> None:
    from jinja2 import TemplateError

    try:
        _template(text)
    except TemplateError as error:
        raise RefexpError(f"{text!r:.80} is not a Jinja template: {error}") from None


def rendered(text: str, values: Mapping[str, Any]) -> str:
    """The text as it stands, if it can't be rendered."""
    from jinja2 import TemplateError

    try:
        return _template(text).render(values)
    except TemplateError as error:
        logger.warning("%r is sent as it stands: %s", text, error)
        return text


@lru_cache(maxsize=1024)
def _predicate(text: str) -> Any:
    from pypred import Predicate

    return Predicate(text)


def holds(condition: str, slots: Mapping[str, Any]) -> bool:
    """As in Rasa Pro, a condition that can't be evaluated is logged, and doesn't hold."""
    predicate = _predicate(rendered(condition, {"slots": slots}))
    if not predicate.is_valid():
        logger.error("The condition %r is not a valid predicate.", condition)
        return False
    try:
        return bool(predicate.evaluate({"slots": slots}))
    except TypeError as error:  # it compares a text with a number
        logger.error("The condition %r can't be evaluated: %s", condition, error)
        return False


def context_of(stack: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """The top frame. One that collects a slot also has the context of the frame below it."""
    context: dict[str, Any] = {}
    for frame in reversed(stack):
        context = {**context, **frame}
        if frame.get("type") != _COLLECTING:
            break
    return context
