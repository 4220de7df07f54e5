"""Options and output that the commands share."""

import json
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer
from rich.console import Console
from typer.core import TyperCommand

from nlg_refexp.errors import RefexpError

if TYPE_CHECKING:
    from nlg_refexp.storage.outputs import Output

T = TypeVar("T")

Corpus = Annotated[list[Path], typer.Argument(help="Dialogue files, or folders of them.", show_default=False)]
ModelOption = Annotated[Path | None, typer.Option("--model", "-m", help="A model written by `train`.")]
DomainOption = Annotated[
    str | None, typer.Option("--domain", help="A built-in name or a file, for dialogues that name no domain.")
]
CatalogOption = Annotated[Path | None, typer.Option("--catalog", help="The items, for transcripts that list none.")]
CurrencyOption = Annotated[str | None, typer.Option(help="That of prices that name none, such as EUR.")]
FocusOption = Annotated[
    str | None, typer.Option(help="Where segments come from: goals, recency, centering, coherence or segmenter.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object per line.")]
HtmlOption = Annotated[Path | None, typer.Option("--html", help="Also write a self-contained page here.")]
SeedOption = Annotated[int, typer.Option(min=0, max=2**31, help="The same seed gives the same result.")]


class OneOfEachOption(TyperCommand):
    """Refuses a second value for an option that takes one, where the last would otherwise win unseen."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(ctx).parse_args(list(args))
        for option in given:
            if given.count(option) > 1 and not (option.multiple or getattr(option, "is_flag", False)):
                raise RefexpError(f"{option.opts[0]} is given more than once, and `{self.name}` takes only one")
        return super().parse_args(ctx, args)


def guard(outputs: Sequence["Output"], inputs: Iterable[Path | str | None]) -> None:
    """Every command that writes calls this first. A folder among the inputs stands for the corpus in it."""
    from nlg_refexp.corpus.sources import corpus_files
    from nlg_refexp.storage.outputs import check_outputs

    if any(output.path for output in outputs):
        check_outputs(outputs, (file for source in inputs if source for file in corpus_files(source)))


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


def names(options: list[str] | None) -> tuple[str, ...]:
    """An option may be repeated, or hold several names between commas."""
    return tuple(name.strip() for option in options or () for name in option.split(",") if name.strip())


def printable(text: str) -> str:
    """On one line, and with nothing that a terminal would obey."""
    return " ".join((text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)).split())


def print_styled(out: Console, lines: Iterable[tuple[str, str]]) -> None:
    """Lines with their styles. Rich's layout would take most of the time of a long replay."""
    from rich.style import Style

    styled = bool(out.color_system)
    out.file.write(
        "".join((Style.parse(style).render(text) if styled and style else text) + "\n" for text, style in lines)
    )


def print_tables(rows: Sequence[Mapping[str, Any]], *, stderr: bool = False) -> None:
    from rich.table import Table

    from nlg_refexp.reports.summary import chart_lines, summarize
    from nlg_refexp.reports.tables import tables, warnings_in

    out = console(stderr=stderr)
    out.width = out.width if out.is_terminal else 200
    summary = summarize(rows)
    if summary:
        out.print(printable(summary.line), style="bold", soft_wrap=True)
    for warning in warnings_in(rows):
        out.print(printable(warning), style="bold red", soft_wrap=True)
    if summary:
        print_styled(out, [("", ""), *chart_lines(summary.chart, out.width)])
    for title, header, body in tables(rows):
        table = Table(box=None, header_style="dim")
        for name in header:
            table.add_column(name, overflow="fold")
        for row in body:
            table.add_row(*map(printable, row))
        out.print(f"\n{title}", style="bold")
        out.print(table)
    if signatures := dict.fromkeys(row["signature"] for row in rows if "signature" in row):
        out.print("\n" + "\n".join(signatures), style="dim", soft_wrap=True)
