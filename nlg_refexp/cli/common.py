"""Options and output that the commands share."""

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer
from rich.console import Console

T = TypeVar("T")

Corpus = Annotated[list[Path], typer.Argument(help="Dialogue files, or folders of them.", show_default=False)]
ModelOption = Annotated[Path | None, typer.Option("--model", "-m", help="A model written by `train`.")]
DomainOption = Annotated[
    str | None, typer.Option("--domain", help="A built-in name or a file, for dialogues that name no domain.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object per line.")]
HtmlOption = Annotated[Path | None, typer.Option("--html", help="Also write a self-contained page here.")]
SeedOption = Annotated[int, typer.Option(min=0, max=2**31, help="The same seed gives the same result.")]


def console(*, stderr: bool = False) -> Console:
    """Markup is off, so that square brackets in a corpus stay text."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_json(line: Any) -> None:
    sys.stdout.write(json.dumps(line) + "\n")


def progress(steps: Iterable[T], description: str, total: int | None = None) -> Iterator[T]:
    """Pass `steps` through, with a progress bar on standard error if that is a terminal."""
    if not sys.stderr.isatty():
        yield from steps
        return
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        yield from bar.track(steps, total=total, description=description)
