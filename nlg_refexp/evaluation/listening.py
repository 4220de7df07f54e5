"""Listening as a live bot does: how often it is right, how often it asks, and how often it would act wrongly."""

import zlib
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from nlg_refexp import __version__
from nlg_refexp.catalog import Catalog
from nlg_refexp.conversation import Conversation
from nlg_refexp.corpus.requests import LabelledRequest, read_requests
from nlg_refexp.corpus.scenario import USER, Scenario, scenarios
from nlg_refexp.corpus.sources import CorpusRecord
from nlg_refexp.errors import unknown
from nlg_refexp.evaluation.comparing import compare, mean_of
from nlg_refexp.evaluation.design import fingerprint
from nlg_refexp.evaluation.fairness import as_rows, unfair
from nlg_refexp.evaluation.scores import Row
from nlg_refexp.learning.examples import Key
from nlg_refexp.model_files import shipped_model
from nlg_refexp.resolution.live import hear_live, meant_by
from nlg_refexp.resolution.resolver import Resolver
from nlg_refexp.resolution.results import Resolution
from nlg_refexp.schema.domain import Domain
from nlg_refexp.schema.model import Model

Verdict = Literal["right", "asks", "wrong"]
_SAME_OPS = {"<": "<=", ">": ">="}  # people's labels don't tell these apart
_CONFIDENCE_BINS = 10


class Listened(NamedTuple):
    """One model's verdicts on one set of turns, and their row."""

    verdicts: Mapping[Key, Verdict]
    row: Row

    def where(self, verdict: str) -> dict[Key, float]:
        return {key: own == verdict for key, own in self.verdicts.items()}


def _scored(
    system: str, verdicts: dict[Key, Verdict], texts: Iterable[str], items: int, model: Model | None, **more: object
) -> Listened:
    listened = Listened(verdicts, {"table": "listening", "system": system, "n": len(verdicts)})
    for name in ("right", "asks", "wrong"):
        listened.row.update(mean_of(listened.where(name)).fields(name))
    data = zlib.crc32("\n".join(texts).encode(errors="replace"))
    source = fingerprint([model]) if model else "shipped"
    listened.row.update(more, signature=f"nlg-refexp:{__version__}|data:{data:08x}|live|items:{items}|model:{source}")
    return listened


def side_by_side(results: Mapping[str, Listened]) -> list[Row]:
    """A row for each model, with a paired test of `right` against the first."""
    (_, first), *others = results.items()
    if not others:
        return [first.row]
    rows = [{"table": "listening", "model": name} | listened.row for name, listened in results.items()]
    for row, (_, listened) in zip(rows[1:], others, strict=True):
        row["p_paired"] = compare(listened.where("right"), first.where("right"))["p_paired"]
    return rows


def unfair_to(name: str, model: Model | None, dialogues: Sequence[Scenario], signature: str) -> list[Row]:
    """A warning, if the weights in use were learned from these dialogues."""
    if model is None or not (model.resolution or model.trained_on):
        name, model = "the shipped listener", shipped_model("listening")
    tested = [scenario.source for scenario in dialogues]
    return as_rows(list(unfair(name, model.trained_on if model else "", tested)), signature)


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
        if any(each.speaker == USER and each.mentions and each.text for each in record.dialogue.utterances)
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


def evaluate_referents(dialogues: Sequence[Scenario], model: Model | None = None) -> Listened:
    """`dialogues` are those of `live_scenarios`, and there is at least one."""
    verdicts: dict[Key, Verdict] = {}
    guesses = []
    for number, scenario in enumerate(dialogues):
        for index, heard in labelled_turns(scenario, model):
            meant = meant_by(scenario.utterances[index])
            verdicts[number, index, 0] = verdict_on(heard, meant)
            guesses.append((heard.confidence, set(heard.about) == meant))
    texts = (utterance.text for scenario in dialogues for utterance in scenario.utterances)
    items = max(len(scenario.catalog) for scenario in dialogues)
    return _scored("referents", verdicts, texts, items, model, calibration_error=_calibration_error(guesses))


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


def fits_label(
    constraints: Iterable[dict[str, Any]], request: LabelledRequest, catalog: Catalog, kinds: Collection[str]
) -> bool:
    """Whether they are all that the request wants, and no more. `kinds` are those that go unscored."""
    return _comparable(constraints, catalog, kinds) == _comparable(request.wants, catalog, kinds)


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


def evaluate_requests(path: Path, model: Model | None = None) -> Listened:
    """`right` has every constraint and no other. Of the rest, `asks` gets a question, and `wrong` a bad search."""
    results = list(heard_requests(path, model))
    kinds, verdicts = kinds_left_out(results), dict[Key, Verdict]()
    dialogues: dict[str, int] = {}
    for number, (request, catalog, heard) in enumerate(results):
        is_right = fits_label(heard.constraints, request, catalog, kinds)
        dialogue = dialogues.setdefault((request.id or str(number)).partition(":")[0], len(dialogues))
        verdicts[dialogue, number, 0] = "right" if is_right else "asks" if heard.unread else "wrong"
    with_unread = round(len([heard for _, _, heard in results if heard.unread]) / len(results), 4)
    items = max(len(catalog) for _, catalog, _ in results)
    texts = (request.text for request, _, _ in results)
    return _scored("requests", verdicts, texts, items, model, file=path.name, with_unread_words=with_unread)
