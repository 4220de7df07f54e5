"""Jordan and Walker's ablation, continued with our own feature sets and focus spaces."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import NamedTuple

from nlg_refexp.cues.tracking import FOCUS_SOURCES
from nlg_refexp.evaluation.comparing import compare, mean_of
from nlg_refexp.evaluation.design import Design
from nlg_refexp.evaluation.scores import Row, overlap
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


class _Scores(NamedTuple):
    exact: dict[Key, float]
    dice: dict[Key, float]


def _scores(design: Design, systems: Mapping[str, Mapping[Key, Selector]]) -> dict[str, _Scores]:
    scores = {name: _Scores({}, {}) for name in systems}
    unscored = design.domain.unscored
    for number, scenario in design.tested.items():
        state = scenario.new_state(design.settings.focus, design.model)
        for utterance, place, referent, mention in scenario.steps(state):
            if mention.says is not None and mention.form not in REDUCED_FORMS:
                key, said = (number, utterance, place), frozenset(mention.says) - unscored
                for name, selectors in systems.items():
                    chosen = selectors[key].choose(referent, pronouns=False).says - unscored
                    scores[name].exact[key], scores[name].dice[key], _ = overlap(chosen, said)
    return scores


def _results(design: Design, variants: Sequence[_Variant]) -> dict[str, _Scores]:
    domain = design.domain
    majority = design.per_mention(fit_majority(domain, fold.train) for fold in design.folds)
    scores = _scores(design, {"majority": majority})
    for focus in dict.fromkeys(variant.settings.focus for variant in variants):
        focused, own = design.with_focus(focus), [variant for variant in variants if variant.settings.focus == focus]
        fit = partial(_fit_each, [variant.settings for variant in own])
        per_fold = focused.run(f"Ablation, focus by {focus}", [(fit, domain, fold.train) for fold in focused.folds])
        systems = {
            variant.name: focused.per_mention(RuleSelector(domain, models[index]) for models in per_fold)
            for index, variant in enumerate(own)
        }
        scores |= _scores(focused, systems)
    return scores


def ablate(design: Design, *, paper: bool = False) -> list[Row]:
    """Scores on descriptions, with no pronouns. `paper` keeps to the paper's rows, and tests every pair of them."""
    variants = list(_variants(design.settings, paper=paper))
    scores, cluster_of = _results(design, variants), design.cluster_of

    def tested(name: str, other: str) -> Row:
        exact = compare(scores[name].exact, scores[other].exact, cluster_of)
        dice = compare(scores[name].dice, scores[other].dice, cluster_of)
        return {"against": other} | exact | {"dice_p_paired": dice["p_paired"]}

    against = {variant.name: variant.against for variant in variants}
    names, rows = ["majority", *against], []
    for name in names:
        exact, dice = (mean_of(values, cluster_of) for values in scores[name])
        row = {"table": "ablation", "features": name, "n": exact.n} | exact.fields("exact") | dice.fields("dice")
        rows.append(row | tested(name, against[name]) if name in against else row)
    pairs = combinations(names if paper else (), 2)
    return rows + [{"table": "comparisons", "features": name} | tested(name, other) for other, name in pairs]


def _fit_each(variants: Sequence[TrainingSettings], domain: Domain, train: Sequence[Example]) -> list[Model]:
    return [fit_rules(domain, train, settings, forms=False) for settings in variants]
