"""Jordan and Walker's ablation, continued with our own feature sets and focus spaces."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from scipy import stats

from nlg_refexp.cues.tracking import FOCUS_SOURCES
from nlg_refexp.evaluation.design import Design
from nlg_refexp.evaluation.scores import Mean, Row, rounded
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
Hits = dict[Key, bool]


def _conditions() -> Iterator[tuple[str, tuple[str, ...], str, str]]:
    """A name, the feature sets, the focus, and the name of the row that it is tested against."""
    yield _BASE, (_BASE,), "goals", "majority"
    combinations = [
        *((name,) for name in PAPER_SETS[1:]),
        (_INTENTIONAL, _PACT, _SEGMENT),
        (_INHERENT, _INTENTIONAL),
        (_INHERENT, _INTENTIONAL, _PACT),
        (_INHERENT, _INTENTIONAL, _PACT, _SEGMENT),
        (_INHERENT, _INTENTIONAL, _PACT, _UTTERANCE),
        *((name,) for name in FEATURE_SETS[len(PAPER_SETS) :]),
    ]
    for added in combinations:
        yield "+ " + " + ".join(added), (_BASE, *added), "goals", _BASE
    yield "all features", FEATURE_SETS, "goals", _BASE
    for focus in FOCUS_SOURCES[1:]:
        if focus != "recency":  # that space is `contrast-utterance`
            yield f"+ {_SEGMENT}, by {focus}", (_BASE, _SEGMENT), focus, f"+ {_SEGMENT}"
        yield f"all features, focus by {focus}", FEATURE_SETS, focus, "all features"


def _hits(design: Design, systems: Mapping[str, Mapping[Key, Selector]]) -> dict[str, Hits]:
    hits: dict[str, Hits] = {name: {} for name in systems}
    unscored = design.domain.unscored
    for number, scenario in design.tested.items():
        for utterance, place, referent, mention in scenario.steps(scenario.new_state(design.settings.focus)):
            if mention.says is not None and mention.form not in REDUCED_FORMS:
                key, said = (number, utterance, place), frozenset(mention.says) - unscored
                for name, selectors in systems.items():
                    hits[name][key] = selectors[key].choose(referent, pronouns=False).says - unscored == said
    return hits


def mean_of(values: Mapping[Key, float]) -> Mean:
    mean = Mean()
    for key, value in values.items():
        mean.add(key[0], value)
    return mean


def compare(ours: Mapping[Key, float], theirs: Mapping[Key, float]) -> Row:
    """The paper's test, that the means don't overlap at ±2 standard errors, and a paired t-test by dialogue."""
    first, second = mean_of(ours), mean_of(theirs)
    difference = mean_of({key: ours[key] - theirs[key] for key in ours})
    gap, error = difference.value or 0.0, difference.standard_error
    if error is None:
        return {"difference": rounded(gap), "differs_by_2_se": None, "p_paired": None}
    margin = 2 * ((first.standard_error or 0) + (second.standard_error or 0))
    p = 2 * stats.t.sf(abs(gap) / error, difference.clusters - 1) if error > 1e-9 else float(not gap)
    return {"difference": rounded(gap), "differs_by_2_se": abs(gap) > margin, "p_paired": rounded(float(p))}


def ablate(design: Design) -> list[Row]:
    """Exact match on descriptions, with no pronouns allowed: the paper's task."""
    domain, conditions = design.domain, list(_conditions())
    hits = _hits(design, {"majority": design.per_mention(fit_majority(domain, fold.train) for fold in design.folds)})
    for focus in FOCUS_SOURCES:
        focused = design.with_focus(focus)
        variants = {
            name: replace(focused.settings, feature_sets=sets, without=(), speaker_names=True)
            for name, sets, own_focus, _ in conditions
            if own_focus == focus
        }
        fit = partial(_fit_each, list(variants.values()))
        per_fold = focused.run(f"Ablation, focus by {focus}", [(fit, domain, fold.train) for fold in focused.folds])
        systems = {
            name: focused.per_mention(RuleSelector(domain, models[index]) for models in per_fold)
            for index, name in enumerate(variants)
        }
        hits |= _hits(focused, systems)
    rows = []
    for name, against in [("majority", None), *((name, against) for name, _, _, against in conditions)]:
        row = {"features": name, "n": len(hits[name])} | mean_of(hits[name]).fields("exact")
        rows.append(row | ({"against": against} | compare(hits[name], hits[against]) if against else {}))
    return rows


def _fit_each(variants: Sequence[TrainingSettings], domain: Domain, train: Sequence[Example]) -> list[Model]:
    return [fit_rules(domain, train, settings, forms=False) for settings in variants]
