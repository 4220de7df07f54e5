"""Rows of scores as tables of text, for the terminal and for pages."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

Row = Mapping[str, Any]

_CONFUSIONS_SHOWN = 10
_SCORE_COLUMNS = ("system", "n", "exact", "dice", "masi", "form", "p_paired")
_CHECK_COLUMNS = ("system", "checked_exact", "checked_dice", "checked_masi", "checked_form")
_IDENTIFYING_COLUMNS = ("system", "distinguishing", "minimal", "checked_distinguishing", "checked_minimal")
_TITLES = {
    "all": "All mentions",
    "descriptions": "Descriptions alone",
    "descriptions, no pronouns": "Descriptions, with no pronouns allowed",
    "humans": "The people: how often they identify the item, and agree with each other on a scene",
    "listening": "Listening as a live bot: how often it is right, asks, or is wrong without asking",
    "confusion": "Commonest confusions",
    "form confusion": "Commonest confusions of form",
}


class Table(NamedTuple):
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


def table(title: str, rows: Sequence[Row], columns: Iterable[str] | None = None) -> Table:
    """A column `x_se` is shown as ± beside `x`. Columns with nothing in them are left out."""
    present = dict.fromkeys(name for row in rows for name, value in row.items() if value is not None)
    names = [
        name
        for name in columns or present
        if name in present and name not in ("table", "signature") and not (name[-3:] == "_se" and name[:-3] in present)
    ]

    def text(row: Row, name: str) -> str:
        error = row.get(f"{name}_se")
        return cell(row.get(name)) + ("" if error is None else f" ±{cell(error)}")

    return Table(title, [name.replace("_", " ") for name in names], [[text(row, n) for n in names] for row in rows])


def _grouped(rows: Iterable[Row], key: str) -> dict[str, list[Row]]:
    groups: dict[str, list[Row]] = {}
    for row in rows:
        groups.setdefault(row[key], []).append(row)
    return groups


def _score_tables(rows: Sequence[Row]) -> Iterator[Table]:
    views = _grouped(rows, "mentions")
    if "descriptions" in views and views["descriptions"][0]["n"] == views["all"][0]["n"]:
        del views["descriptions"]
    for mentions, view in views.items():
        yield table(_TITLES[mentions], view, _SCORE_COLUMNS)
        yield table(f"{_TITLES[mentions]}, after the identifiability check", view, _CHECK_COLUMNS)
        if "distinguishing" in view[0]:
            yield table("Do descriptions identify the item?", view, _IDENTIFYING_COLUMNS)


def tables(rows: Iterable[Row]) -> Iterator[Table]:
    for name, group in _grouped(rows, "table").items():
        if name == "scores":
            yield from _score_tables(group)
            continue
        if name.endswith("confusion"):
            group = [row for row in group if row["human"] != row["chosen"]][:_CONFUSIONS_SHOWN]
        if group:
            yield table(_TITLES.get(name, name.capitalize()), group)
