"""The one error type that bad input raises."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from itertools import islice


class RefexpError(ValueError):
    """Bad input. The message gives the file, the place and the cause, as far as they are known."""


@contextmanager
def located(place: object) -> Iterator[None]:
    """Put `place` in front of the message of any error raised inside."""
    try:
        yield
    except RefexpError as error:
        raise RefexpError(f"{place}: {error}") from None


def unknown(kind: str, name: object, choices: Iterable[str]) -> RefexpError:
    """An error for a name that is not among `choices`, with the nearest one or the first few."""
    options = list(islice(choices, 2000))
    if close := get_close_matches(str(name)[:100], options, n=1, cutoff=0.7):
        hint = f"did you mean {close[0]!r}?"
    elif options:
        hint = "choose from " + ", ".join(options[:12]) + (", ..." if len(options) > 12 else "")
    else:
        hint = "there are none"
    return RefexpError(f"unknown {kind} {name!r:.100}; {hint}")
