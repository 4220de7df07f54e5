"""Rows of scores as tables of text, for the terminal and for pages."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

Row = Mapping[str, Any]

PAPERS_TASK = "descriptions, no pronouns"
_CONFUSIONS_SHOWN = 10
_SCORE_COLUMNS = ("system", "exact", "p_paired", "dice", "masi", "form", "exact_on_descriptions")
_CHECK_COLUMNS = ("system", "checked_exact", "distinguishing", "checked_distinguishing", "minimal", "checked_minimal")
_PRONOUN_FREE = ("n", "exact", "dice", "form")  # the figures that a pronoun of ours would change
_NOT_SHOWN = ("table", "signature", "task")
_TITLES = {
    "all": "All mentions",
    PAPERS_TASK: "Descriptions, with no pronouns allowed",
    "humans": "The corpus's own descriptions: how often they identify the item, and agree on a scene that recurs",
    "listening": "Listening as a live bot: how often it is right, asks, or is wrong without asking",
    "confusion": "Commonest confusions",
    "form confusion": "Commonest confusions of form",
    "comparisons": "Exact match, each row less each column: * no overlap at ±2 SE, + p < .05 in a paired test",
}


class ReportTable(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]


def cell(value: Any) -> str:
    """
    >>> [cell(value) for value in (0.4567, 1.0, -0.02, 12, None, True)]
    ['.457', '1.000', '-.020', '12', '', 'yes']
    """
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.3f}".replace("0.", ".", abs(value) < 0.9995)
    return "" if value is None else str(value)


def p_value(p: float) -> str:
    """
    >>> p_value(0.0312), p_value(0.0)
    ('.031', '<.001')
    """
    return cell(p) if p >= 0.001 else "<.001"


def _shown(row: Row, name: str) -> str:
    value, error = row.get(name), row.get(f"{name}_se")
    if name in ("p", "p_paired", "dice_p_paired") and value is not None:
        return p_value(value)
    return cell(value) + ("" if error is None else f" ±{cell(error)}")


def table(title: str, rows: Sequence[Row], columns: Iterable[str] | None = None) -> ReportTable:
    """A column `x_se` is shown as ± beside `x`. Columns with nothing in them are left out."""
    present = dict.fromkeys(name for row in rows for name, value in row.items() if value not in (None, ""))
    hidden = {*_NOT_SHOWN, *(f"{name}_se" for name in present)}
    if any(row.get("baseline") is True for row in rows):  # a mark for charts; elsewhere it holds a baseline's score
        hidden.add("baseline")
    names = [name for name in columns or present if name in present and name not in hidden]
    return ReportTable(
        title, [name.replace("_", " ") for name in names], [[_shown(row, n) for n in names] for row in rows]
    )


def _grouped(rows: Iterable[Row], key: str) -> dict[str, list[Row]]:
    groups: dict[str, list[Row]] = {}
    for row in rows:
        groups.setdefault(row[key], []).append(row)
    return groups


def distinct_views(scores: Sequence[Row]) -> dict[str, list[Row]]:
    """The rows for all mentions and for the paper's task, or one lot where neither we nor the people used a pronoun."""
    views = _grouped(scores, "mentions")
    everything, described = views["all"], views.get(PAPERS_TASK)
    if described is None:
        return {"all": everything}
    pairs = [(first, second) for first, second in zip(everything, described, strict=True) if not first["baseline"]]
    if all(first.get(name) == second.get(name) for first, second in pairs for name in _PRONOUN_FREE):
        return {PAPERS_TASK: described}
    if "pronouns:no" in everything[0]["signature"].split("|"):  # then each of the people's pronouns is only a miss
        return {PAPERS_TASK: described}
    alone = views["descriptions"]
    if alone[0]["n"] < everything[0]["n"] and [row["exact"] for row in alone] != [row["exact"] for row in described]:
        everything = [
            {**row, "exact_on_descriptions": own["exact"], "exact_on_descriptions_se": own["exact_se"]}
            for row, own in zip(everything, alone, strict=True)
        ]
    return {"all": everything, PAPERS_TASK: described}


def _score_tables(rows: Sequence[Row]) -> Iterator[ReportTable]:
    for mentions, view in distinct_views(rows).items():
        yield table(f"{_TITLES[mentions]}, n = {view[0]['n']:,}", view, _SCORE_COLUMNS)
        if "distinguishing" in view[0]:
            yield table("Do descriptions identify the item, before and after the check?", view, _CHECK_COLUMNS)


def _comparisons(rows: Sequence[Row]) -> ReportTable:
    """A triangle, which goes by the numbers of the ablation's rows."""

    def marked(row: Row) -> str:
        is_significant = row["p_paired"] is not None and row["p_paired"] < 0.05
        return cell(row["difference"]) + ("*" if row["differs_by_2_se"] else "+" if is_significant else "")

    names = list(dict.fromkeys(row[side] for row in rows for side in ("against", "features")))
    cells = {(row["features"], row["against"]): marked(row) for row in rows}
    numbered = [(str(number), name) for number, name in enumerate(names, 1)]
    body = [[number, *(cells.get((name, other), "") for other in names[:-1])] for number, name in numbered[1:]]
    return ReportTable(_TITLES["comparisons"], ["", *(number for number, _ in numbered[:-1])], body)


def _ablation(rows: Sequence[Row], *, has_comparisons: bool) -> ReportTable:
    title = f"Ablation, n = {rows[0]['n']:,}"
    if has_comparisons:
        numbered = [{"row": number, **row} for number, row in enumerate(rows, 1)]
        return table(title, numbered, ("row", "features", "exact", "dice"))
    return table(title, rows, ("features", "exact", "dice", "against", "differs_by_2_se", "p_paired", "dice_p_paired"))


def warnings_in(rows: Iterable[Row]) -> list[str]:
    return list(dict.fromkeys(row["text"] for row in rows if row["table"] == "warnings"))


def tables(rows: Iterable[Row]) -> Iterator[ReportTable]:
    groups = _grouped(rows, "table")
    for name, group in groups.items():
        if name == "scores":
            yield from _score_tables(group)
        elif name == "comparisons":
            yield _comparisons(group)
        elif name == "ablation":
            yield _ablation(group, has_comparisons="comparisons" in groups)
        elif name.endswith("confusion"):
            if misses := [row for row in group if row["human"] != row["chosen"]]:
                yield table(_TITLES[name], misses[:_CONFUSIONS_SHOWN])
        elif name != "warnings":
            yield table(_TITLES.get(name, name.capitalize()), group)
