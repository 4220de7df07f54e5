"""The `init` command."""

from pathlib import Path
from typing import Annotated

import typer

from nlg_refexp.cli.common import CurrencyOption


def init(
    folder: Annotated[Path, typer.Argument(help="Where to write the bot. No file is overwritten.")] = Path(),
    catalog: Annotated[Path | None, typer.Option(help="Your items; a furniture sample if left out.")] = None,
    currency: CurrencyOption = None,
) -> None:
    """Write a working Rasa bot to start from."""
    from nlg_refexp.rasa.starter import write_bot

    for path in write_bot(folder, catalog, currency):
        print(f"wrote {path}")
    print(f"{folder / 'README.md'} says how to train and run it.")
