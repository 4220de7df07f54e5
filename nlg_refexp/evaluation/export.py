"""Feature tables, folds and predictions as files for other tools."""

import csv
import io
import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from nlg_refexp.evaluation.report import Report
from nlg_refexp.learning.examples import Example, flat_table
from nlg_refexp.storage import files
from nlg_refexp.storage.outputs import check_outputs, exported_tables

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def _csv(header: Sequence[str], rows: Iterable[Sequence[Any]]) -> str:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    out = io.StringIO()
    csv.writer(out).writerows(
        [f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell for cell in row]
        for row in (header, *rows)
    )
    return out.getvalue()


def _quoted(text: object) -> str:
    escaped = str(text).replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n").replace("\r", "\\r")
    return f"'{escaped}'"


def to_arff(name: str, table: pd.DataFrame) -> str:
    """Weka's format. The last column is the class."""
    lines, columns = [f"@relation {_quoted(name)}"], []
    for column, values in table.items():
        numeric = pd.api.types.is_numeric_dtype(values) and not pd.api.types.is_bool_dtype(values)
        cells = [str(value) if numeric else _quoted(value) for value in values]
        lines.append(
            f"@attribute {_quoted(column)} " + ("numeric" if numeric else f"{{{','.join(sorted(set(cells)))}}}")
        )
        columns.append(cells)
    return "\n".join([*lines, "@data", *map(",".join, zip(*columns, strict=True)), ""])


def export(report: Report, folder: Path) -> None:
    """Rows of each CSV and its ARFF are in the same order; the CSV adds where each came from, and its fold."""
    design = report.design
    domain, names = design.domain, list(design.settings.features(design.domain))
    fold_of = design.per_mention(range(len(design.folds)))
    where = ["dialogue", "utterance", "mention", "fold"]

    def place(example: Example) -> list[Any]:
        return [
            design.scenarios[example.dialogue].id,
            example.utterance,
            example.mention,
            fold_of.get(example.key, "train"),
        ]

    check_outputs(exported_tables(folder))
    files.make_folder(folder)
    descriptions = [example for example in design.examples if example.is_description]
    with_form = [example for example in design.examples if example.form]
    for name, examples, labels in (
        ("attributes", descriptions, [domain.class_name(e.says - domain.unscored) for e in descriptions]),
        ("forms", with_form, [example.form for example in with_form]),
    ):
        if examples:
            table = flat_table(examples, names).assign(**{"class": labels})
            rows = ([*place(e), *row] for e, row in zip(examples, table.itertuples(index=False), strict=True))
            files.write_text(folder / f"{name}.csv", _csv([*where, *table.columns], rows))
            files.write_text(folder / f"{name}.arff", to_arff(name, table))
    files.write_text(folder / "folds.csv", _csv([*where, "scene"], ([*place(e), e.scene] for e in design.examples)))
    lines = (comparison.as_json() for _, turns in report.dialogues for turn in turns for comparison in turn.comparisons)
    files.write_text(folder / "predictions.jsonl", "".join(json.dumps(line) + "\n" for line in lines))
