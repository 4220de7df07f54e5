"""Jordan and Walker's ablation, continued with our own feature sets and focus spaces."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import NamedTuple

from nlg_refexp.cues.tracking import FOCUS_SOURCES
from nlg_refexp.evaluation.comparing import Hits, compare, mean_of
from nlg_refexp.evaluation.design import Design
from nlg_refexp.evaluation.scores import Row
from nlg_refexp.evaluation.systems import fit_majority, fit_rules
from nlg_refexp.generation.features import FEATURE_SETS, PAPER_SETS
from nlg_refexp.generation.selection.choice import Selector
from nlg_refexp.generation.selection.rules import RuleSelector
from nlg_refexp.learning.examples import Example, Key
from nlg_refexp.learning.training import TrainingSettings
from nlg_refexp.schema.dialogue import REDUCED_FORMS
from nlg_refexp.schema.domain import Domain
from nlg_refexp.schema.model import Model

_BASE, _INHERENT, _PACT, _SEGMENT, _UTTERANCE, _INTENTIONAL = PAPER_SETS
_PAPERS_ADDITIONS = (
    *((name,) for name in PAPER_SETS[1:]),
    (_INTENTIONAL, _PACT, _SEGMENT),
    (_INHERENT, _INTENTIONAL),
    (_INHERENT, _INTENTIONAL, _PACT),
    (_INHERENT, _INTENTIONAL, _PACT, _SEGMENT),
    (_INHERENT, _INTENTIONAL, _PACT, _UTTERANCE),
)


class _Variant(NamedTuple):
    name: str
    settings: TrainingSettings
    against: str  # the name of the row that it is tested against


def _adding(base: TrainingSettings, added: Sequence[str]) -> _Variant:
    sets = tuple(name for name in FEATURE_SETS if name == _BASE or name in added)  # a learner's ties go by this order
    return _Variant("+ " + " + ".join(added), replace(base, feature_sets=sets), _BASE)


def _variants(settings: TrainingSettings, *, paper: bool) -> Iterator[_Variant]:
    base = replace(settings, feature_sets=(_BASE,), without=(), speaker_names=True, own_features=())
    yield _Variant(_BASE, base, "majority")
    yield from (_adding(base, added) for added in _PAPERS_ADDITIONS)
    if not paper:
        yield from (_adding(base, [name]) for name in FEATURE_SETS if name not in PAPER_SETS)
    if settings.own_features:
        yield _Variant("+ own features", replace(base, own_features=settings.own_features), _BASE)
    if paper:
        return
    everything = replace(base, feature_sets=FEATURE_SETS, own_features=settings.own_features)
    yield _Variant("all features", everything, _BASE)
    in_segment = _adding(base, [_SEGMENT])
    for focus in FOCUS_SOURCES:
        if focus not in (settings.focus, "recency"):  # the space of recency is `contrast-utterance`
            yield _Variant(f"{in_segment.name}, by {focus}", replace(in_segment.settings, focus=focus), in_segment.name)
        if focus != settings.focus:
            yield _Variant(f"all features, focus by {focus}", replace(everything, focus=focus), "all features")


def _hits(design: Design, systems: Mapping[str, Mapping[Key, Selector]]) -> Mapping[str, Hits]:
    hits: dict[str, dict[Key, float]] = {name: {} for name in systems}
    unscored = design.domain.unscored
    for number, scenario in design.tested.items():
        for utterance, place, referent, mention in scenario.steps(
            scenario.new_state(design.settings.focus, design.model)
        ):
            if mention.says is not None and mention.form not in REDUCED_FORMS:
                key, said = (number, utterance, place), frozenset(mention.says) - unscored
                for name, selectors in systems.items():
                    hits[name][key] = selectors[key].choose(referent, pronouns=False).says - unscored == said
    return hits


def _results(design: Design, variants: Sequence[_Variant]) -> dict[str, Hits]:
    domain = design.domain
    majority = design.per_mention(fit_majority(domain, fold.train) for fold in design.folds)
    hits = dict(_hits(design, {"majority": majority}))
    for focus in dict.fromkeys(variant.settings.focus for variant in variants):
        focused, own = design.with_focus(focus), [variant for variant in variants if variant.settings.focus == focus]
        fit = partial(_fit_each, [variant.settings for variant in own])
        per_fold = focused.run(f"Ablation, focus by {focus}", [(fit, domain, fold.train) for fold in focused.folds])
        systems = {
            variant.name: focused.per_mention(RuleSelector(domain, models[index]) for models in per_fold)
            for index, variant in enumerate(own)
        }
        hits |= _hits(focused, systems)
    return hits


def ablate(design: Design, *, paper: bool = False) -> list[Row]:
    """Exact match on descriptions, with no pronouns. `paper` keeps to the paper's rows, and tests every pair."""
    variants = list(_variants(design.settings, paper=paper))
    hits, cluster_of = _results(design, variants), design.cluster_of
    against: dict[str, str | None] = {"majority": None} | {variant.name: variant.against for variant in variants}
    rows = []
    for name, other in against.items():
        row: Row = {"table": "ablation", "features": name, "n": len(hits[name])}
        row |= mean_of(hits[name], cluster_of).fields("exact")
        rows.append(row | ({"against": other} | compare(hits[name], hits[other], cluster_of) if other else {}))
    for other, name in combinations(against if paper else (), 2):
        pair = {"table": "comparisons", "features": name, "against": other}
        rows.append(pair | compare(hits[name], hits[other], cluster_of))
    return rows


def _fit_each(variants: Sequence[TrainingSettings], domain: Domain, train: Sequence[Example]) -> list[Model]:
    return [fit_rules(domain, train, settings, forms=False) for settings in variants]
