"""How often the resolver finds the items that an utterance is labelled with."""

from collections.abc import Iterator, Mapping, Sequence

from nlg_refexp.corpus.scenario import Scenario
from nlg_refexp.cues.tracking import FOCUS_SOURCES
from nlg_refexp.evaluation.ablation import compare, mean_of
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


def _weights(design: Design, focus: str, variants: Mapping[str, Sequence[str]]) -> dict[str, dict[int, Weights]]:
    """For each variant and test dialogue. A given model's preferences are zeroed; learned ones are refitted."""
    tested = list(design.tested)
    if design.model or (len(tested) < 2 and not design.trained_on):
        model = model_for(design.domain, design.model)
        fixed = ranking_weights(model)
        return {name: dict.fromkeys(tested, without_groups(fixed, without)) for name, without in variants.items()}
    sources = list(range(design.trained_on)) or tested
    choices = {number: choices_in(design.scenarios[number], focus) for number in sources}
    dealt = [0] * len(tested) if design.trained_on else deal(tested, design.fold_count or 10, design.settings.seed)
    fold_of = dict(zip(tested, dealt, strict=True))
    weights: dict[str, dict[int, Weights]] = {}
    for name, without in variants.items():
        fitted = {
            fold: learn_weights((c for n in sources if fold_of.get(n) != fold for c in choices[n]), without)
            for fold in set(dealt)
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


def evaluate_resolution(design: Design, *, ablation: bool = False) -> list[Row]:
    """`right` counts every labelled utterance; `right_when_sure`, those that a live bot would not ask about."""
    baseline = _last_mentioned(design)
    if not baseline:
        return []
    own = design.settings.focus
    variants: dict[str, Sequence[str]] = {"resolver": ()}
    if ablation:
        variants |= {f"without {group}": [group] for group in PREFERENCES}
        for kept in (["recency"], ["stack"], ["recency", "stack"]):
            variants["only " + " and ".join(kept)] = [group for group in PREFERENCES if group not in kept]
    runs = [(name, own, weights) for name, weights in _weights(design, own, variants).items()]
    for focus in FOCUS_SOURCES if ablation else ():
        if focus != own:
            runs.append((f"focus by {focus}", focus, _weights(design, focus, {"": ()})[""]))
    rows, first = [], dict[Key, float]()
    for name, focus, weights in design.progress(runs, "Resolving", len(runs)):
        results = list(_resolve(design, focus, weights))
        hits: dict[Key, float] = {key: right for key, right, _ in results}
        sure: dict[Key, float] = {key: right for key, right, resolution in results if not resolution.ambiguous}
        row = {"system": name, "n": len(hits)} | mean_of(hits).fields("right")
        row |= {"asks": round(1 - len(sure) / len(hits), 4)} | mean_of(sure).fields("right_when_sure")
        rows.append(row | ({"p_paired": compare(hits, first)["p_paired"]} if first else {}))
        first = first or hits
    rows.append({"system": "last mentioned", "n": len(baseline)} | mean_of(baseline).fields("right"))
    return [{"table": "resolution", **row, "signature": design.signature} for row in rows]
