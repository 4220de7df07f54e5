"""Listening as a live bot does: how often it is right, how often it asks, and how often it would act wrongly."""

import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, Literal

from nlg_refexp import __version__
from nlg_refexp.catalog import Catalog
from nlg_refexp.conversation import Conversation
from nlg_refexp.corpus.requests import LabelledRequest, read_requests
from nlg_refexp.corpus.scenario import Scenario, scenarios
from nlg_refexp.corpus.sources import CorpusRecord
from nlg_refexp.errors import unknown
from nlg_refexp.evaluation.ablation import mean_of
from nlg_refexp.evaluation.design import fingerprint
from nlg_refexp.evaluation.scores import Row
from nlg_refexp.learning.examples import Key
from nlg_refexp.resolution.live import USER, hear_live, meant_by
from nlg_refexp.resolution.resolver import Resolver
from nlg_refexp.resolution.results import Resolution
from nlg_refexp.schema.domain import Domain
from nlg_refexp.schema.model import Model

Verdict = Literal["right", "asks", "wrong"]
_SAME_OPS = {"<": "<=", ">": ">="}  # people's labels don't tell these apart
_CONFIDENCE_BINS = 10


def _row(system: str, verdicts: dict[Key, Verdict], texts: Iterable[str], items: int, model: Model | None) -> Row:
    row: Row = {"table": "listening", "system": system, "n": len(verdicts)}
    for name in ("right", "asks", "wrong"):
        row |= mean_of({key: verdict == name for key, verdict in verdicts.items()}).fields(name)
    data = zlib.crc32("\n".join(texts).encode(errors="replace"))
    source = fingerprint([model]) if model else "shipped"
    return row | {"signature": f"nlg-refexp:{__version__}|data:{data:08x}|live|items:{items}|model:{source}"}


def verdict_on(heard: Resolution, meant: set[str]) -> Verdict:
    """With no guess at all, a bot can only ask."""
    if heard.ambiguous or not heard.about:
        return "asks"
    return "right" if set(heard.about) == meant else "wrong"


def in_whole_catalog(scenario: Scenario, catalog: Catalog) -> Scenario:
    for item in scenario.catalog:
        if item not in catalog:
            raise unknown(f"item of the dialogue {scenario.id!r}:", item, catalog)
    return replace(scenario, catalog=catalog)


def live_scenarios(
    records: Iterable[CorpusRecord], catalog: Catalog | None, domain: Domain | None, model: Model | None
) -> list[Scenario]:
    """The dialogues that label what a user refers to. With a catalogue, any of its items may be meant."""
    labelled = (
        record
        for record in records
        if any(utterance.speaker == USER and utterance.mentions for utterance in record.dialogue.utterances)
    )
    return [in_whole_catalog(each, catalog) if catalog else each for each in scenarios(labelled, domain, model)]


def labelled_turns(scenario: Scenario, model: Model | None) -> Iterator[tuple[int, Resolution]]:
    heard = hear_live(scenario, Resolver(scenario.catalog, model), scenario.new_state(None, model))
    return (
        (index, each)
        for index, each in heard
        if scenario.utterances[index].mentions and scenario.utterances[index].text
    )


def _calibration_error(guesses: Sequence[tuple[float, bool]]) -> float:
    """How far confidence is from the share that is right, averaged over ten bands of it."""
    gaps = [0.0] * _CONFIDENCE_BINS
    for confidence, is_right in guesses:
        gaps[min(int(confidence * _CONFIDENCE_BINS), _CONFIDENCE_BINS - 1)] += (
            confidence - 1 if is_right else confidence
        )
    return round(sum(map(abs, gaps)) / len(guesses), 4)


def evaluate_referents(dialogues: Sequence[Scenario], model: Model | None = None) -> list[Row]:
    verdicts: dict[Key, Verdict] = {}
    guesses = []
    for number, scenario in enumerate(dialogues):
        for index, heard in labelled_turns(scenario, model):
            meant = meant_by(scenario.utterances[index])
            verdicts[number, index, 0] = verdict_on(heard, meant)
            guesses.append((heard.confidence, set(heard.about) == meant))
    if not verdicts:
        return []
    texts = (utterance.text for scenario in dialogues for utterance in scenario.utterances)
    row = _row("referents", verdicts, texts, max(len(scenario.catalog) for scenario in dialogues), model)
    return [row | {"calibration_error": _calibration_error(guesses)}]


def _comparable(
    constraints: Iterable[dict[str, Any]], catalog: Catalog, kinds: Collection[str]
) -> set[tuple[str, ...]]:
    head, found = catalog.domain.by_role.get("head"), set[tuple[str, ...]]()
    for each in constraints:
        name, values = catalog.domain.attribute_name(each["attribute"]), each["value"]
        texts = sorted(
            f"{v:g}" if type(v) in (int, float) else str(v).casefold()
            for v in (values if isinstance(values, list) else [values])
        )
        if name != head or not set(texts) <= set(kinds):
            found.add((name, _SAME_OPS.get(each["op"], each["op"]), *texts))
    return found


def heard_requests(path: Path, model: Model | None) -> Iterator[tuple[LabelledRequest, Catalog, Resolution]]:
    catalog_at = cache(lambda name: Catalog(path.parent / name))
    for request in read_requests(path):
        chat = Conversation(catalog_at(request.catalog), model=model)
        if request.previous:
            chat.observe({"speaker": chat.speaker, "text": request.previous})
        yield request, chat.catalog, chat.hear(request.text)


def kinds_left_out(results: Sequence[tuple[LabelledRequest, Catalog, Resolution]]) -> set[str]:
    """Labels may leave out the kind of thing. A kind that no label of the file gives is not scored."""
    catalogs = {id(catalog): catalog for _, catalog, _ in results}.values()
    kinds = {
        str(kind).casefold() for c in catalogs if (head := c.domain.by_role.get("head")) for kind in c.values_of(head)
    }
    return kinds - {str(want["value"]).casefold() for request, _, _ in results for want in request.wants}


def evaluate_requests(path: Path, model: Model | None = None) -> list[Row]:
    """`right` has every constraint and no other. Of the rest, `asks` gets a question, and `wrong` a bad search."""
    results = list(heard_requests(path, model))
    kinds, verdicts = kinds_left_out(results), dict[Key, Verdict]()
    dialogues: dict[str, int] = {}
    for number, (request, catalog, heard) in enumerate(results):
        is_right = _comparable(heard.constraints, catalog, kinds) == _comparable(request.wants, catalog, kinds)
        dialogue = dialogues.setdefault((request.id or str(number)).partition(":")[0], len(dialogues))
        verdicts[dialogue, number, 0] = "right" if is_right else "asks" if heard.unread else "wrong"
    with_unread = round(len([heard for _, _, heard in results if heard.unread]) / len(results), 4)
    items = max(len(catalog) for _, catalog, _ in results)
    row = _row("requests", verdicts, (request.text for request, _, _ in results), items, model)
    return [row | {"file": path.name, "with_unread_words": with_unread}]
