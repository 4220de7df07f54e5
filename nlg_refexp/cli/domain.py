"""The `domain` command."""

from pathlib import Path
from typing import Annotated, Any

import typer

from nlg_refexp.cli import common
from nlg_refexp.cli.common import CurrencyOption
from nlg_refexp.cli.drafts import ForceOption, OutputOption, write_draft

_HEADER = "# `say` is always, first (at a first mention), needed (to tell items apart) or never.\n"


def domain(
    catalog: Annotated[Path, typer.Argument(help="A catalogue: CSV, Excel, YAML or JSON.")],
    output: OutputOption = None,
    allow: Annotated[list[str] | None, typer.Option(help="Withheld columns that may be said.")] = None,
    always: Annotated[list[str] | None, typer.Option(help="Attributes to say in every description.")] = None,
    never: Annotated[list[str] | None, typer.Option(help="Attributes never to say.")] = None,
    currency: CurrencyOption = None,
    force: ForceOption = False,
) -> None:
    """Show what is made of a catalogue, and write its domain out for editing."""
    from nlg_refexp import Catalog
    from nlg_refexp.model_files import domain_data
    from nlg_refexp.reports.overview import overview
    from nlg_refexp.schema.domain import Domain
    from nlg_refexp.storage import documents
    from nlg_refexp.storage.outputs import Output

    common.guard([Output(output, "domain", force)], [catalog])
    items = Catalog(catalog, currency=currency, allow=common.names(allow))
    inferred = items.domain
    if withheld := [
        name for name in map(inferred.attribute_name, common.names(always)) if name not in inferred.sayable
    ]:
        items = Catalog(catalog, currency=currency, allow=[*common.names(allow), *withheld])
    data: dict[str, Any] = domain_data(items.domain) | {"name": (output or catalog).stem}
    del data["inferred"]
    for say, options in (("always", always), ("never", never)):
        for name in common.names(options):
            attribute = data["attributes"][inferred.attribute_name(name)]
            attribute["say"] = say
            attribute.pop("published", None)
    if always or never:
        items = Catalog(catalog, documents.validate(Domain, data), currency=currency)
    lines = ["".join(c if c.isprintable() else " " for c in line) for line in overview(items, catalog.name)]
    text = _HEADER + documents.to_yaml(data)
    if output is None:  # as comments, so that what is printed is still a domain file
        write_draft(text + "\n" + "".join(f"# {line}".rstrip() + "\n" for line in lines), None)
    else:
        write_draft(text, output)
        print(*lines, "", f"Wrote {output}.", sep="\n")
