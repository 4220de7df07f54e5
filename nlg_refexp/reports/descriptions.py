"""The page for `replay` and `evaluate`."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from nlg_refexp.corpus.replaying import Comparison, ReplayedTurn
from nlg_refexp.generation.selection.rules import attribute_added_by
from nlg_refexp.reports.pages import write_page
from nlg_refexp.reports.summary import ablation_chart, summarize
from nlg_refexp.reports.tables import Row, tables, warnings_in

_CLASSES_PLOTTED = 10
_CASES_SHOWN = 8
_OTHER_RIGHT, _OTHER = "any other, matched", "any other"


class Case(NamedTuple):
    anchor: str
    text: str
    comparison: Comparison


@dataclass
class RuleRecord:
    label: str
    hits: list[Case] = field(default_factory=list)
    misses: list[Case] = field(default_factory=list)


def _verdict(label: str, comparison: Comparison) -> tuple[str, bool | None]:
    """The rule's list, and whether it was right in what it decided; None where that is not labelled."""
    human = comparison.human
    if label.startswith("forms"):
        return "forms", None if human.form is None else human.form == comparison.ours.chosen.form
    if attribute := attribute_added_by(label):
        return "additions", None if human.says is None else attribute in human.says
    return "attributes", comparison.matches


def _rule_records(dialogues: Sequence[tuple[str, Sequence[ReplayedTurn]]]) -> dict[str, list[RuleRecord]]:
    """By list. The same rule may stand at another place in another fold, so its number is no part of it."""
    lists: dict[str, dict[str, RuleRecord]] = {"attributes": {}, "additions": {}, "forms": {}}
    for number, (_, turns) in enumerate(dialogues):
        for index, turn in enumerate(turns):
            for comparison in turn.comparisons:
                chosen = comparison.ours.chosen
                # Rules after a note from the check chose what was said in place of a pronoun, which isn't scored.
                for label in chosen.rules[: 1 if chosen.form in ("pronoun", "implicit") else None]:
                    kind, hit = _verdict(label, comparison)
                    if hit is not None:
                        rule = label.partition(": ")[2] or label
                        record = lists[kind].setdefault(rule, RuleRecord(rule))
                        case = Case(f"d{number}-{index}", turn.utterance.text, comparison)
                        (record.hits if hit else record.misses).append(case)
    return {
        name: sorted(records.values(), key=lambda record: -len(record.hits) - len(record.misses))
        for name, records in lists.items()
        if records
    }


def _matrix(rows: Iterable[Row]) -> Mapping[str, Any] | None:
    counts = {(row["human"], row["chosen"]): row["count"] for row in rows}
    sizes: Counter[str] = Counter()
    for pair, count in counts.items():
        sizes.update(dict.fromkeys(pair, count))
    classes = [name for name, _ in sizes.most_common(_CLASSES_PLOTTED)]
    cells: Counter[tuple[str, str]] = Counter()
    for (human, ours), count in counts.items():
        other = _OTHER_RIGHT if human == ours else _OTHER
        cells[human if human in classes else other, ours if ours in classes else other] += count
    classes += [other for other in (_OTHER_RIGHT, _OTHER) if any(other in pair for pair in cells)]
    right = [name for name in classes if name != _OTHER]
    return {"classes": classes, "right": right, "counts": cells, "largest": max(cells.values())} if cells else None


def write_report(
    path: Path, title: str, rows: Sequence[Row], dialogues: Sequence[tuple[str, Sequence[ReplayedTurn]]]
) -> None:
    def of(table: str) -> list[Row]:
        return [row for row in rows if row["table"] == table]

    write_page(
        path,
        "descriptions.html",
        title=title,
        signatures=list(dict.fromkeys(row["signature"] for row in rows if "signature" in row)),
        tables=list(tables(row for row in rows if not row["table"].endswith("confusion"))),
        summary=summarize(rows),
        warnings=warnings_in(rows),
        ablation=ablation_chart(rows),
        matrices={"Attributes": _matrix(of("confusion")), "Forms": _matrix(of("form confusion"))},
        rules=_rule_records(dialogues),
        cases_shown=_CASES_SHOWN,
        dialogues=dialogues,
    )
