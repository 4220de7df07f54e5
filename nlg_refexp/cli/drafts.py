"""The `domain` and `annotate` commands, which write a file for a person to correct."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from nlg_refexp.cli import common
from nlg_refexp.cli.common import DomainOption, ModelOption
from nlg_refexp.errors import RefexpError

OutputOption = Annotated[Path | None, typer.Option("--output", "-o", help="Write here, and not to standard output.")]
ForceOption = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]


def _write(text: str, output: Path | None, force: bool) -> None:
    from nlg_refexp.storage.files import write_text

    if output is None:
        sys.stdout.buffer.write(text.encode())  # it is a file to be read back, whatever the terminal's encoding
    elif output.is_file() and not force:
        raise RefexpError(f"{output} exists, and may hold your edits; add --force to replace it")
    else:
        write_text(output, text)


def domain(
    catalog: Annotated[Path, typer.Argument(help="A catalogue: CSV, YAML or JSON.")],
    output: OutputOption = None,
    always: Annotated[list[str] | None, typer.Option(help="Attributes to say in every description.")] = None,
    never: Annotated[list[str] | None, typer.Option(help="Attributes never to say.")] = None,
    force: ForceOption = False,
) -> None:
    """Infer a catalogue's domain, and write it out for editing."""
    from nlg_refexp import Catalog
    from nlg_refexp.model_files import domain_data
    from nlg_refexp.storage import documents

    inferred = Catalog(catalog).domain
    data: dict[str, Any] = domain_data(inferred) | {"name": (output or catalog).stem}
    del data["inferred"]
    for say, options in (("always", always), ("never", never)):
        for name in common.names(options):
            data["attributes"][inferred.attribute_name(name)]["say"] = say
    header = "# `say` is always, first (at a first mention), needed (to tell items apart) or never.\n"
    _write(header + documents.to_yaml(data), output, force)


def annotate(
    transcript: Annotated[Path, typer.Argument(help="`Speaker: text` lines.")],
    catalog: Annotated[Path, typer.Option(help="The items that it is about.")],
    output: OutputOption = None,
    domain: DomainOption = None,
    model: ModelOption = None,
    sentences: Annotated[bool, typer.Option(help="Make each sentence of a turn an utterance.")] = True,
    force: ForceOption = False,
) -> None:
    """Read a transcript against a catalogue, and write it as an annotated dialogue."""
    import os

    from nlg_refexp.catalog.domains import is_built_in
    from nlg_refexp.cli.inputs import Inputs
    from nlg_refexp.corpus.sources import read_corpus
    from nlg_refexp.model_files import model_for
    from nlg_refexp.resolution import annotating
    from nlg_refexp.storage import documents

    inputs, records = Inputs(model, domain, catalog), list(read_corpus([transcript]))
    assert inputs.catalog is not None
    if len(records) != 1 or records[0].dialogue.items:
        raise RefexpError(f"{transcript}: expected one transcript, or one dialogue with no items of its own")
    dialogue, own = records[0].dialogue, inputs.catalog.domain
    if sentences and records[0].is_transcript:
        dialogue = annotating.in_sentences(dialogue)
    data = annotating.annotate(dialogue, inputs.catalog, model_for(own, inputs.model)).as_data()
    named = own.name if is_built_in(own) else domain and os.path.relpath(domain, output.parent if output else ".")
    data = {"id": records[0].id} | ({"domain": named} if named else {}) | data
    _write("# Labelled by nlg-refexp; check it before you train on it.\n" + documents.to_yaml(data), output, force)
