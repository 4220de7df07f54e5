"""The `annotate` command, which writes a file for a person to correct."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from nlg_refexp.cli.common import CurrencyOption, DomainOption, ModelOption, guard
from nlg_refexp.errors import RefexpError

OutputOption = Annotated[Path | None, typer.Option("--output", "-o", help="Write here, and not to standard output.")]
ForceOption = Annotated[bool, typer.Option("--force", help="Replace an earlier draft, with any edits in it.")]


def write_draft(text: str, output: Path | None) -> None:
    from nlg_refexp.storage.files import write_text

    if output is None:
        sys.stdout.buffer.write(text.encode())  # it is a file to be read back, whatever the terminal's encoding
    else:
        write_text(output, text)


def annotate(
    transcript: Annotated[Path, typer.Argument(help="`Speaker: text` lines, a saved chat, or subtitles.")],
    catalog: Annotated[Path, typer.Option(help="The items that it is about.")],
    output: OutputOption = None,
    domain: DomainOption = None,
    model: ModelOption = None,
    currency: CurrencyOption = None,
    sentences: Annotated[bool, typer.Option(help="Make each sentence of a turn an utterance.")] = True,
    force: ForceOption = False,
) -> None:
    """Read a transcript against a catalogue, and write it as an annotated dialogue."""
    import os

    from nlg_refexp.catalog.domains import is_built_in
    from nlg_refexp.cli.inputs import Inputs
    from nlg_refexp.corpus.sources import read_corpus
    from nlg_refexp.model_files import model_for
    from nlg_refexp.reports.drafts import doubts_in, draft_of
    from nlg_refexp.resolution import annotating
    from nlg_refexp.storage.outputs import Output

    guard([Output(output, "dialogue", force)], [transcript, catalog, domain, model])
    inputs, records = Inputs(model, domain, catalog, currency), list(read_corpus([transcript]))
    assert inputs.catalog is not None
    if len(records) != 1 or records[0].dialogue.items:
        raise RefexpError(f"{transcript}: expected one transcript, or one dialogue with no items of its own")
    dialogue, own = records[0].dialogue, inputs.catalog.domain
    if sentences and records[0].is_transcript:
        dialogue = annotating.in_sentences(dialogue)
    labelled, resolutions = annotating.annotate_with_resolutions(dialogue, inputs.catalog, model_for(own, inputs.model))
    named = own.name if is_built_in(own) else domain and os.path.relpath(domain, output.parent if output else ".")
    data = {"id": records[0].id} | ({"domain": named} if named else {}) | labelled.as_data()
    write_draft(draft_of(data, [list(doubts_in(resolution)) for resolution in resolutions]), output)
