"""The `nlg-refexp` command. Each verb has a module, which imports what it needs only when it runs."""

import io
import os
import sys

import typer

from nlg_refexp.cli.chat import chat
from nlg_refexp.cli.common import OneOfEachOption
from nlg_refexp.cli.demo import demo
from nlg_refexp.cli.domain import domain
from nlg_refexp.cli.drafts import annotate
from nlg_refexp.cli.evaluate import evaluate
from nlg_refexp.cli.init import init
from nlg_refexp.cli.replay import replay
from nlg_refexp.cli.resolve import resolve
from nlg_refexp.cli.segment import judges, relations, segment
from nlg_refexp.cli.serve import serve
from nlg_refexp.cli.train import train
from nlg_refexp.errors import RefexpError

app = typer.Typer(
    help="Decide how a dialogue system refers to things.",
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
for command in (
    demo,
    chat,
    train,
    replay,
    evaluate,
    resolve,
    annotate,
    domain,
    segment,
    relations,
    judges,
    serve,
    init,
):
    app.command(cls=OneOfEachOption)(command)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a corpus may hold what the terminal can't show
    try:
        app(prog_name="nlg-refexp")
    except RefexpError as error:
        sys.exit(f"error: {error}")
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
