"""The `replay` command."""

import sys
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console

from nlg_refexp.cli import common
from nlg_refexp.cli.common import CatalogOption, Corpus, DomainOption, HtmlOption, JsonOption, ModelOption, printable

if TYPE_CHECKING:
    from nlg_refexp.corpus.replaying import ReplayedTurn
    from nlg_refexp.evaluation.scores import Scores
    from nlg_refexp.generation.selection.choice import Selector
    from nlg_refexp.schema.domain import Domain
    from nlg_refexp.schema.model import Model

NoPronounsOption = Annotated[bool, typer.Option("--no-pronouns", help="Always choose a description: the paper's task.")]
OrderOption = Annotated[list[str] | None, typer.Option(help="The Incremental Algorithm's order of preference.")]
_MARKS = {True: ("match", "green"), False: ("miss ", "red"), None: ("     ", "")}


def _lines(turn: "ReplayedTurn") -> list[tuple[str, str]]:
    """Each with its style."""
    utterance = turn.utterance
    lines = [(printable(f"{utterance.speaker or '?'}: {utterance.text}"), "")]
    for comparison in turn.comparisons:
        (mark, color), ours = _MARKS[comparison.matches], comparison.ours
        human = comparison.human.text or ", ".join(comparison.human.items)
        added = f"; the check added {', '.join(ours.added)}" if ours.added else ""
        lines += [
            (f"  {mark}  human  " + printable(f"{human} ({comparison.human_summary})"), color),
            ("         ours   " + printable(f"{ours.text} (chose {comparison.chosen_summary}{added})"), "bold"),
            *(("         rule   " + printable(rule), "dim") for rule in ours.chosen.rules),
        ]
    if turn.state and turn.comparisons:
        lines += [
            (f"         {name:<6} " + printable(text), "dim")
            for name, text in zip(("stack", "state", "center"), turn.state, strict=True)
        ]
    return lines


def _print_dialogue(out: Console, name: str, turns: list["ReplayedTurn"]) -> None:
    lines = [line for turn in turns for line in _lines(turn)]
    common.print_styled(out, [("", ""), (printable(name), "reverse"), *lines])


def _selector(domain: "Domain", model: "Model | None", name: str | None, order: list[str] | None) -> "Selector":
    """The classic algorithm that the options ask for, or else the model's rules."""
    from nlg_refexp.generation.selection.selectors import named_selector
    from nlg_refexp.model_files import selector_for

    if name or order:
        return named_selector(name or "incremental", domain, common.names(order))
    return selector_for(domain, model)


def _rows(scores: "Scores") -> list[dict[str, Any]]:
    views = {"all mentions": scores.all, "descriptions alone": scores.descriptions}
    kept = ("n", "exact", "exact_se", "dice", "dice_se", "form", "form_se")
    return [
        {"table": "agreement with the human", "on": name}
        | {key: value for key, value in tally.row().items() if key in kept}
        for name, tally in views.items()
    ]


def replay(
    corpus: Corpus,
    model: ModelOption = None,
    no_pronouns: NoPronounsOption = False,
    html: HtmlOption = None,
    as_json: JsonOption = False,
    quiet: Annotated[bool, typer.Option("--quiet", "-q", help="Print the score alone.")] = False,
    selector: Annotated[
        str | None, typer.Option(help="In place of rules: incremental, full-brevity, greedy, repeat-last or majority.")
    ] = None,
    order: OrderOption = None,
    domain: DomainOption = None,
    catalog: CatalogOption = None,
    currency: common.CurrencyOption = None,
    focus: common.FocusOption = None,
) -> None:
    """Show each of the human's descriptions beside ours, and end with the score."""
    from nlg_refexp.cli.inputs import Inputs, nothing_in
    from nlg_refexp.corpus import replaying
    from nlg_refexp.corpus.labels import SaidNames
    from nlg_refexp.evaluation.fairness import Overlap
    from nlg_refexp.evaluation.scores import Scores
    from nlg_refexp.model_files import model_for
    from nlg_refexp.storage.outputs import Output

    common.guard([Output(html, "report page")], [*corpus, model, catalog, domain])
    inputs, scores, out = Inputs(model, domain, catalog, currency), Scores(), common.console()
    shows = not (as_json or quiet)
    kept: list[tuple[str, list[ReplayedTurn]]] = []
    mentions, said, overlap = 0, SaidNames(), Overlap(inputs.model)
    stream = inputs.scenarios(corpus)
    if quiet or not sys.stdout.isatty():  # otherwise the output itself shows progress
        stream = common.progress(stream, "Replaying")
    for number, scenario in enumerate(stream):
        own = model_for(scenario.domain, inputs.model)
        chooser = _selector(scenario.domain, own, selector, order)
        state = scenario.new_state(focus, own)
        turns = list(
            replaying.replay(scenario, chooser, state, pronouns=not no_pronouns, with_state=shows or bool(html))
        )
        for comparison in (comparison for turn in turns for comparison in turn.comparisons):
            mentions += 1
            scores.add(number, comparison)
            if as_json:
                common.print_json(comparison.as_json())
        scores.end_dialogue()
        overlap.note(scenario.source)
        said.note(scenario.id, scenario.domain, scenario.utterances)
        if shows:
            _print_dialogue(out, scenario.id, turns)
        if html:
            kept.append((scenario.id, turns))
    said.check()
    if not mentions:
        raise nothing_in(corpus, "no mentions to replay; to read them from a transcript's text, add --catalog")
    rows = _rows(scores) + overlap.rows()
    if html:
        from nlg_refexp.reports.descriptions import write_report

        write_report(html, "Replay", rows + list(scores.all.confusion_rows(scenario.domain)), kept)
    common.print_tables(rows, stderr=as_json)
