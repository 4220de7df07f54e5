"""What an evaluation leads with: one line, and one chart of our score beside each baseline's."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from nlg_refexp.reports.tables import Row, cell, distinct_views, p_value

_SIGNIFICANT = 0.05
_BARS = "The bars reach two standard errors each way."
_LEARNED_SEGMENTERS = ("trained", "default", "live")
_PLOT_WIDTHS = (20, 51)  # in a terminal, the least and the most


class Point(NamedTuple):
    label: str
    value: float
    error: float
    is_ours: bool
    p: float | None = None  # of a paired test against the first point

    @property
    def low(self) -> float:
        return max(self.value - 2 * self.error, 0.0)

    @property
    def high(self) -> float:
        return min(self.value + 2 * self.error, 1.0)


class Chart(NamedTuple):
    caption: str
    points: list[Point]

    @property
    def ticks(self) -> list[float]:
        """Tenths, from 0 to just past the highest bar."""
        tenths = max(ceil(10 * max(point.high for point in self.points)), 1)
        return [tenth / 10 for tenth in range(tenths + 1)]


class Summary(NamedTuple):
    line: str
    chart: Chart


def _point(row: Row, measure: str, *, is_ours: bool) -> Point:
    label = f"{row['system']} ({row['model']})" if "model" in row else row["system"]
    error = row.get(f"{measure}_se", row.get("standard_error"))
    return Point(label, row[measure], error or 0.0, is_ours, row.get("p_paired", row.get("p")))


def _standing(ours: Point, rival: Point, *, sign: int) -> str:
    lead = sign * (ours.value - rival.value)
    if not lead:
        return "level with"
    side = "ahead of" if lead > 0 else "behind"
    return f"not clearly {side}" if rival.p is not None and rival.p >= _SIGNIFICANT else side


def _beside(ours: Point, rival: Point, role: str, sign: int) -> str:
    p = "" if rival.p is None else f", p {'= ' + p_value(rival.p) if rival.p >= 0.001 else '< .001'}"
    return f"{_standing(ours, rival, sign=sign)} {role}{rival.label} ({cell(rival.value)}{p})"


def _ranked(measure: str, scope: str, points: Sequence[Point], *, sign: int = 1, rivals: bool = False) -> Summary:
    """`sign` is -1 where lower is better. `rivals` says that our other points are the user's own contenders."""
    first, *others = [point for point in points if point.is_ours]
    baselines = sorted((point for point in points if not point.is_ours), key=lambda point: -sign * point.value)
    clauses = []
    if others and rivals:
        clauses.append(_beside(first, max(others, key=lambda point: sign * point.value), "", sign))
    if baselines:
        clauses.append(_beside(first, baselines[0], "the best baseline, ", sign))
    standing = ", " + " and ".join(clauses) if clauses else ""
    line = f"{measure} {scope}: {first.label} scores {cell(first.value)}{standing}."
    direction = "higher" if sign > 0 else "lower"
    return Summary(line, Chart(f"{measure}; {direction} is better. {_BARS}", [first, *others, *baselines]))


def _of_descriptions(rows: Sequence[Row]) -> Summary:
    view = next(iter(distinct_views(rows).values()))
    points = [_point(row, "exact", is_ours=not row["baseline"]) for row in view]
    scope = f"on {view[0]['n']:,} {'mentions' if view[0]['mentions'] == 'all' else 'descriptions'}"
    return _ranked("Exact match of attributes", scope, points, rivals=True)


def _of_resolution(rows: Sequence[Row]) -> Summary:
    points = [_point(row, "right", is_ours=not row.get("baseline")) for row in rows]
    return _ranked("The right item", f"in {rows[0]['n']:,} utterances", points)


def _of_listening(rows: Sequence[Row]) -> Summary:
    first = rows[0]
    line = (
        f"As a live bot, on {first['n']:,} {first['system']}: right {cell(first['right'])}, "
        f"asks {cell(first['asks'])}, wrong without asking {cell(first['wrong'])}."
    )
    points = [
        point._replace(label=f"{point.label}: {verdict}")
        for row in rows
        for verdict in ("right", "asks", "wrong")
        for point in [_point(row, verdict, is_ours=verdict == "right")]
    ]
    return Summary(line, Chart(f"Shares of the user's turns. {_BARS}", points))


def _of_pronouns(rows: Sequence[Row]) -> Summary:
    kept = [row for row in rows if row["system"] in ("resolver", "nearest agreeing")]
    points = [_point(row, "accuracy", is_ours=row["system"] == "resolver") for row in kept]
    return _ranked("Accuracy", f"on {rows[0]['n']:,} pronouns", list({p.label: p for p in points}.values()))


def _of_segmentation(rows: Sequence[Row]) -> Summary:
    measure, name = ("hierarchical_error", "Hierarchical error") if "hierarchical_error" in rows[0] else ("pk", "Pk")
    own = [row for row in rows if row.get("model") == rows[0].get("model") and row.get("note") != "no times"]
    points = [_point(row, measure, is_ours=row["system"] in _LEARNED_SEGMENTERS) for row in own]
    return _ranked(name, f"on {rows[0]['dialogues']:,} dialogues", points, sign=-1)


_SUMMARIES = {
    "scores": _of_descriptions,
    "resolution": _of_resolution,
    "listening": _of_listening,
    "pronouns": _of_pronouns,
    "segmentation": _of_segmentation,
}


def summarize(rows: Sequence[Row]) -> Summary | None:
    """That of the first task that was scored. Coherence has no one figure to lead with."""
    for table, summary_of in _SUMMARIES.items():
        if own := [row for row in rows if row["table"] == table]:
            return summary_of(own)
    return None


def ablation_chart(rows: Sequence[Row]) -> Chart | None:
    points = [
        Point(row["features"], row["exact"], row["exact_se"] or 0.0, is_ours="against" in row)
        for row in rows
        if row["table"] == "ablation" and row["exact"] is not None
    ]
    return Chart(f"Exact match on descriptions. A row with + adds to given-new. {_BARS}", points) if points else None


def chart_lines(chart: Chart, width: int) -> Iterator[tuple[str, str]]:
    """The chart as text of at most `width` columns, each line with its style."""
    indent, top = max(len(point.label) for point in chart.points), chart.ticks[-1]
    size = min(max(width - indent - 10, _PLOT_WIDTHS[0]), _PLOT_WIDTHS[1])

    def column(value: float) -> int:
        return round(value / top * (size - 1))

    for point in chart.points:
        low, high = column(point.low), column(point.high)
        marks = list("." * low + "-" * (high - low + 1) + " " * (size - high - 1))
        marks[low] = marks[high] = "|"
        marks[column(point.value)] = "o"
        label = "".join(character if character.isprintable() else " " for character in point.label)
        yield f" {label:<{indent}}  {cell(point.value):>5} {''.join(marks).rstrip()}", "bold" if point.is_ours else ""
    yield f" {'':<{indent + 8}}0{top:>{size - 1}g}", "dim"
    yield f" {chart.caption}", "dim"
