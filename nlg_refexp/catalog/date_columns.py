"""Dates as a spreadsheet saves them, such as 14/03/2027, where the whole column shows which number is the day."""

import re
from collections.abc import Iterable
from datetime import date
from itertools import islice
from typing import Any

from nlg_refexp.catalog.table import Note, Table, text_of
from nlg_refexp.english import cells
from nlg_refexp.schema.domain import Domain

_DATE = re.compile(
    r"(?P<first>\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?(?P<mark>[-/. ])(?P<second>\d\d?|[a-z]{3,9})"
    r"(?:st|nd|rd|th)?,?(?P=mark)(?P<year>(?:19|20)\d\d)(?: (?P<time>\d\d?:\d\d)(?::\d\d)?(?P<half> ?[ap]m)?)?",
    re.IGNORECASE,
)
_MONTHS = {name[:length]: number for name, number in cells.MONTHS.items() for length in (3, 4, None)}
_FIRST_CELLS = 20  # a column of dates has one among these, leaving out the blank ones


def _iso(match: re.Match[str], *, day_first: bool) -> str | None:
    day, month = match.group("first", "second") if day_first else match.group("second", "first")
    try:
        text = date(int(match["year"]), _MONTHS.get(month.lower()) or int(month), int(day)).isoformat()
    except ValueError:
        return None
    if not match["time"]:
        return text
    clock = cells.clock(match["time"] + (match["half"] or ""), 24)
    return f"{text}T{clock.minutes // 60:02}:{clock.minutes % 60:02}" if clock else None


def _readings(matches: dict[Any, re.Match[str]]) -> list[dict[Any, str | None]]:
    """The column with the day first and with the month first, for as many of the two as make every cell a date."""
    has_points = all(match["mark"] == "." for match in matches.values())  # no one writes the month first with points
    orders = [True] if has_points else [True, False]
    readings = [{cell: _iso(match, day_first=order) for cell, match in matches.items()} for order in orders]
    return [reading for reading in readings if all(reading.values())]


def _matches(column: Iterable[Any]) -> dict[Any, re.Match[str]]:
    return {cell: match for cell in set(column) if isinstance(cell, str) and (match := _DATE.fullmatch(text_of(cell)))}


def read_dates(table: Table, domain: Domain | None) -> None:
    """Rewrite them as in 2027-03-14, so that they can be compared."""
    for name, column in table.columns.items():
        listed = domain.find(name) if domain else None
        if domain and listed and domain.attributes[listed].role != "time":
            continue
        if not _matches(islice(filter(None, column), _FIRST_CELLS)):
            continue
        readings = _readings(_matches(column))
        if readings and readings[0] == readings[-1]:
            table.columns[name] = list(map(readings[0].get, column, column))
        else:
            reason = "its dates don't show which number is the day, so they can't be searched; write them as 2027-03-04"
            table.notes.append(Note("doubtful", f"column {name}", reason))
