"""How often the resolver finds the items that an utterance is labelled with."""

from collections.abc import Iterator, Mapping, Sequence

from nlg_refexp.corpus.scenario import Scenario
from nlg_refexp.cues.tracking import FOCUS_SOURCES
from nlg_refexp.evaluation.comparing import Hits, compare, mean_of
from nlg_refexp.evaluation.design import Design
from nlg_refexp.evaluation.folds import deal
from nlg_refexp.evaluation.scores import Row
from nlg_refexp.learning.examples import Key
from nlg_refexp.learning.resolution import choices_in, learn_weights
from nlg_refexp.model_files import model_for
from nlg_refexp.resolution.evidence import PREFERENCES
from nlg_refexp.resolution.listening import resolve_dialogue
from nlg_refexp.resolution.ranking import Weights, without_groups
from nlg_refexp.resolution.resolver import Resolver, ranking_weights
from nlg_refexp.resolution.results import Resolution


def _labelled(scenario: Scenario) -> Iterator[tuple[int, set[str]]]:
    for index, utterance in enumerate(scenario.utterances):
        if utterance.mentions and utterance.text:
            yield index, {item for mention in utterance.mentions for item in mention.items}


def _folds(design: Design) -> dict[int, int]:
    """Each test dialogue's fold. Resolving always holds out whole dialogues."""
    if design.trained_on:
        return dict.fromkeys(design.tested, 0)
    groups = [design.groups[number] for number in design.tested]
    return dict(zip(design.tested, deal(groups, design.fold_count or 10, design.settings.seed), strict=True))


def _weights(design: Design, focus: str, variants: Mapping[str, Sequence[str]]) -> dict[str, dict[int, Weights]]:
    """For each variant and test dialogue. A given model's preferences are zeroed; learned ones are refitted."""
    fold_of = _folds(design)
    if design.model or (len(set(fold_of.values())) < 2 and not design.trained_on):
        fixed = ranking_weights(model_for(design.domain, design.model))
        return {name: dict.fromkeys(fold_of, without_groups(fixed, without)) for name, without in variants.items()}
    sources = list(range(design.trained_on) or fold_of)
    choices = {number: choices_in(design.scenarios[number], focus) for number in sources}
    weights: dict[str, dict[int, Weights]] = {}
    for name, without in variants.items():
        fitted = {
            fold: learn_weights((c for n in sources if fold_of.get(n) != fold for c in choices[n]), without)
            for fold in set(fold_of.values())
        }
        weights[name] = {number: fitted[fold] for number, fold in fold_of.items()}
    return weights


def _resolve(design: Design, focus: str, weights: Mapping[int, Weights]) -> Iterator[tuple[Key, bool, Resolution]]:
    for number, scenario in design.tested.items():
        resolver = Resolver(scenario.catalog, weights=weights[number])
        resolutions = list(resolve_dialogue(scenario, resolver, scenario.new_state(focus, design.model)))
        for index, meant in _labelled(scenario):
            yield (number, index, 0), set(resolutions[index].about) == meant, resolutions[index]


def _last_mentioned(design: Design) -> dict[Key, float]:
    hits: dict[Key, float] = {}
    for number, scenario in design.tested.items():
        last: set[str] = set()
        for index, meant in _labelled(scenario):
            hits[number, index, 0], last = last == meant, meant
    return hits


def _runs(design: Design, name: str, *, ablation: bool) -> Iterator[tuple[str, Design, str, Mapping[int, Weights]]]:
    """Each with its name, its focus and its weights."""
    own = design.settings.focus
    variants: dict[str, Sequence[str]] = {name: ()}
    if ablation:
        variants |= {f"without {group}": [group] for group in PREFERENCES}
        for kept in (["recency"], ["stack"], ["recency", "stack"]):
            variants["only " + " and ".join(kept)] = [group for group in PREFERENCES if group not in kept]
    yield from ((variant, design, own, weights) for variant, weights in _weights(design, own, variants).items())
    for focus in FOCUS_SOURCES if ablation else ():
        if focus != own:
            yield f"focus by {focus}", design, focus, _weights(design, focus, {"": ()})[""]


def _row(design: Design, name: str, hits: Hits, first: Hits) -> Row:
    row = {"table": "resolution", "system": name, "n": len(hits)} | mean_of(hits, design.group_of).fields("right")
    if hits is not first:
        row["p_paired"] = compare(hits, first, design.group_of)["p_paired"]
    return row | {"signature": design.signature}


def evaluate_resolution(designs: Sequence[Design], *, ablation: bool = False) -> list[Row]:
    """`right` counts every labelled utterance; `right_when_sure`, those that a live bot would not ask about.

    There is a design for each model. The first is the one that is ablated, and that the rest are tested against.
    """
    main, *others = designs
    baseline = _last_mentioned(main)
    if not baseline:
        return []
    runs = list(_runs(main, main.model_name if others else "resolver", ablation=ablation))
    runs[1:1] = [run for design in others for run in _runs(design, design.model_name, ablation=False)]
    rows, first = [], dict[Key, float]()
    for name, design, focus, weights in main.progress(runs, "Resolving", len(runs)):
        results = list(_resolve(design, focus, weights))
        hits: dict[Key, float] = {key: right for key, right, _ in results}
        sure: dict[Key, float] = {key: right for key, right, resolution in results if not resolution.ambiguous}
        first = first or hits
        row = _row(design, name, hits, first) | {"asks": round(1 - len(sure) / len(hits), 4)}
        rows.append(row | mean_of(sure, design.group_of).fields("right_when_sure"))
    return [*rows, _row(main, "last mentioned", baseline, first) | {"baseline": True}]
