"""The `segment`, `relations` and `judges` commands."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from nlg_refexp.cli.common import (
    Corpus,
    HtmlOption,
    JsonOption,
    ModelOption,
    SeedOption,
    console,
    guard,
    print_json,
    printable,
)
from nlg_refexp.errors import RefexpError, located

if TYPE_CHECKING:
    from nlg_refexp.corpus.sources import CorpusRecord
    from nlg_refexp.schema.dialogue import Utterance
    from nlg_refexp.schema.segmentation import SegmentationModel
    from nlg_refexp.segmentation.structure import Segmentation
    from nlg_refexp.segmentation.text import Text

_METHODS = "default, galley, texttiling, texttiling-chains, hc99, hcwm, cue, pause; or none, bin, rand."
_GENRES = "conversation, chat, meeting, talk, lines or paragraphs. Left out, it is judged from each text."
_PREVIEW = 70  # characters


def _records(corpus: list[Path]) -> Iterator["CorpusRecord"]:
    from nlg_refexp.corpus.sources import read_corpus

    found = False
    for record in read_corpus(corpus):
        found = True
        yield record
    if not found:
        raise RefexpError(f"no dialogues or transcripts in {', '.join(map(str, corpus))}")


def _load(path: Path) -> "SegmentationModel":
    from nlg_refexp.model_files import load_model

    if (model := load_model(path).segmentation) is None:
        raise RefexpError(f"{path}: this model was not trained on dialogues with `segments`; leave out --model")
    return model


def _preview(utterance: "Utterance") -> str:
    words = printable(f"{utterance.speaker}: {utterance.text}" if utterance.speaker else utterance.text)
    return words if len(words) <= _PREVIEW else words[: _PREVIEW - 3] + "..."


def _print_outline(name: str, genre: str | None, text: "Text", found: "Segmentation", *, tree: bool) -> None:
    print(f"{printable(name)} (as {genre})" if genre else printable(name))
    for start, end, depth in found.outline(len(found.levels) if tree else found.flat_levels):
        indent = "  " * (depth + 1) if tree else "  "
        lines = f"{start}-{end - 1}"
        print(f"{indent}{lines:<9} {_preview(text.utterances[start])}")


def segment(
    corpus: Corpus,
    model: ModelOption = None,
    method: Annotated[str, typer.Option(help=_METHODS)] = "default",
    genre: Annotated[str | None, typer.Option(help=f"The shipped model to use: {_GENRES}")] = None,
    tree: Annotated[bool, typer.Option("--tree", help="Nest the segments, strongest boundaries outermost.")] = False,
    html: HtmlOption = None,
    as_json: JsonOption = False,
    seed: SeedOption = 0,
) -> None:
    """Find topic segments in dialogues, transcripts or plain text."""
    from nlg_refexp.reports.segments import Page
    from nlg_refexp.segmentation.segmenters import LEARNED, choose_model, genre_of, segment_text
    from nlg_refexp.segmentation.text import Text
    from nlg_refexp.storage.outputs import Output

    guard([Output(html, "report page")], [*corpus, model])
    chosen = choose_model(method, genre, _load(model) if model else None)
    page = Page(method)
    for record in _records(corpus):
        text = Text(record.dialogue.utterances)
        found = segment_text(text, method, chosen, seed)
        judged = genre or (genre_of(text) if method in LEARNED and not model else None)
        if html:
            page.add(record.id, text, found, record.dialogue.segments, judged)
        if as_json:
            line = {"dialogue": record.id, "segments": found.tree() if tree else found.lengths()}
            print_json(line | ({"genre": judged} if judged else {}))
        else:
            _print_outline(record.id, judged, text, found, tree=tree)
    if html:
        page.write(html)


def relations(corpus: Corpus, as_json: JsonOption = False) -> None:
    """Label how each utterance attaches to an earlier one."""
    from nlg_refexp.segmentation.coherence import links
    from nlg_refexp.segmentation.shipped import coherence_model

    for record in _records(corpus):
        utterances = record.dialogue.utterances
        if not as_json:
            print(printable(record.id))
        for link in links(((each.speaker, each.text) for each in utterances), coherence_model()):
            if as_json:
                place = {"dialogue": record.id, "utterance": link.later, "attaches_to": link.earlier}
                print_json(place | {"relation": link.relation, "nucleus": link.nucleus})
            else:
                print(f"  {link.later:>3} -> {link.earlier:<3} {link.relation:<16} {_preview(utterances[link.later])}")


def _cell(value: object) -> str:
    if value is None:
        return "-"
    return f"{value:.2f}" if isinstance(value, float) else str(value)


def _print_report(report: dict[str, Any]) -> None:
    from rich.table import Table

    print(f"{printable(report['text'])}: {report['judges']} judges, {report['units']} units")
    print(f"  agreement with the majority: {report['percent_agreement']:.1%}")
    if test := report["cochran_q"]:
        print(f"  Cochran's Q: {test['statistic']:.1f}, {test['degrees_of_freedom']} df, p = {test['p']:.2g}")
    print(f"  segments by at least {report['votes']} votes: {report['segments']}")
    print(f"  ranked by a Gaussian window of deviation {report['spread']:.2f}: {report['tree']}")
    for each in report["ranked"]:
        print(f"    before unit {each['gap']}: agreement {each['agreement']:.2f}, p = {each['p']:.2g}")
    table = Table(*report["scores"][0], box=None)
    for row in report["scores"]:
        table.add_row(*map(_cell, row.values()))
    console().print(table)


def judges(
    file: Annotated[Path, typer.Argument(help="Several judges' segment lengths, in segeval's JSON.")],
    text: Annotated[Path | None, typer.Option(help="The text that they judged, to score the segmenters.")] = None,
    votes: Annotated[int | None, typer.Option(help="Votes that make a boundary; a majority if left out.")] = None,
    spread: Annotated[float | None, typer.Option(help="The Gaussian window's deviation, in units.")] = None,
    alpha: Annotated[float, typer.Option(help="The significance that a ranked boundary needs.")] = 0.05,
    as_json: JsonOption = False,
    seed: SeedOption = 0,
) -> None:
    """Measure judges' agreement on topic boundaries, and make a gold standard from them."""
    from nlg_refexp.evaluation.judges import Panel, read_judgements, report

    items = read_judgements(file)
    texts = [record.dialogue.utterances for record in _records([text])] if text else [None] * len(items)
    if len(texts) != len(items):
        raise RefexpError(f"{file} has judgements of {len(items)} texts, but {text} holds {len(texts)}")
    for (name, lengths), utterances in zip(items.items(), texts, strict=True):
        with located(f"{file}: {name}"):
            panel = Panel(lengths)
            if utterances and len(utterances) > panel.size:
                console(stderr=True).print(f"note: using the first {panel.size} of the text's {len(utterances)} units")
            found = {"text": name} | report(panel, utterances, votes=votes, spread=spread, alpha=alpha, seed=seed)
        (print_json if as_json else _print_report)(found)
