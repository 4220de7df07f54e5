"""How long work reports its progress, without knowing who is watching."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

T = TypeVar("T")
Progress = Callable[[Iterable[Any], str, int | None], Iterator[Any]]  # steps, what they are, and how many


def quietly(steps: Iterable[T], description: str, total: int | None = None) -> Iterator[T]:
    return iter(steps)
