"""The example shop, copied for a catalogue of the user's."""

import json
from pathlib import Path

from nlg_refexp.catalog import Catalog
from nlg_refexp.rasa.bot import SAMPLE, sample_catalog
from nlg_refexp.rasa.settings import FILE_NAME
from nlg_refexp.storage import files
from nlg_refexp.storage.outputs import Output, check_outputs
from nlg_refexp.storage.resources import DOMAINS

SHOP = DOMAINS.parent / "examples" / "furniture-shop"
_FILES = (
    "README.md",
    FILE_NAME,
    "config.yml",
    "credentials.yml",
    "domain.yml",
    "endpoints.yml",
    "data/nlu.yml",
    "data/rules.yml",
)


def write_bot(folder: Path, catalog: Path | None = None, currency: str | None = None) -> list[Path]:
    source = catalog or sample_catalog()
    items = Catalog(source, currency=currency)
    texts = {name: files.read_text(SHOP / name) for name in _FILES}
    is_beside = source.resolve().parent == folder.resolve()
    name = source.name if is_beside else f"catalog{source.suffix.lower()}"
    copies = [] if is_beside else [name]
    settings = f"catalog: {json.dumps(name)}" + (f"\ncurrency: {items.currency}" if currency else "")
    texts[FILE_NAME] = texts[FILE_NAME].replace(f"catalog: {SAMPLE}", settings)
    check_outputs(Output(folder / name, "starter file", makes_folders=True) for name in (*texts, *copies))
    files.make_folder(folder / "data")
    for name, text in texts.items():
        files.write_text(folder / name, text)
    for name in copies:
        files.copy(source, folder / name)
    return [folder / name for name in (*texts, *copies)]
