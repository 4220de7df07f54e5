"""From examples to a model's rule lists."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from nlg_refexp.errors import unknown
from nlg_refexp.generation.features import FEATURE_SETS, PAPER_SETS, Feature, features
from nlg_refexp.generation.features.inherent import IDENTITY
from nlg_refexp.generation.selection.rules import RuleSelector
from nlg_refexp.learning.content import Content, learn_content
from nlg_refexp.learning.examples import Example, feature_table, learnable
from nlg_refexp.learning.form_rules import learn_form_tree
from nlg_refexp.learning.ripper import RipperClassifier
from nlg_refexp.model_files import new_model
from nlg_refexp.schema.domain import Domain
from nlg_refexp.schema.model import AttributeRule, FormRule

LEARNERS = ("tree", "ripper")


@dataclass(frozen=True)
class TrainingSettings:
    learner: str = "tree"
    feature_sets: tuple[str, ...] = FEATURE_SETS
    without: tuple[str, ...] = ()  # feature sets, or single features
    speaker_names: bool = False  # the paper's `speaker` and `speaker-pair`
    max_rules: int = 60
    focus: str = "goals"
    seed: int = 0
    own_features: tuple[Feature, ...] = ()  # a researcher's, beside the sets
    shortlist: bool = True  # whether RIPPER, for speed, sees only the conditions that say most about each class

    @classmethod
    def paper(cls, *, focus: str = "goals", seed: int = 0) -> "TrainingSettings":
        """Jordan and Walker's: RIPPER on their 58 features, with the segment as the focus space."""
        sets = tuple(name for name in PAPER_SETS if name != "contrast-utterance")
        return cls(learner="ripper", feature_sets=sets, speaker_names=True, focus=focus, seed=seed, shortlist=False)

    def __post_init__(self) -> None:
        for field in ("feature_sets", "without"):
            if isinstance(name := getattr(self, field), str):
                object.__setattr__(self, field, (name,))
        if self.learner not in LEARNERS:
            raise unknown("learner", self.learner, LEARNERS)

    def features(self, domain: Domain) -> dict[str, Feature]:
        known = [*FEATURE_SETS, *features(domain, own=self.own_features)]
        for name in self.without:
            if name not in known:
                raise unknown("feature or feature set", name, known)
        sets = [name for name in self.feature_sets if name not in self.without]
        chosen = features(domain, sets, self.own_features)
        left_out = {*self.without, *(() if self.speaker_names else IDENTITY)}
        return {name: feature for name, feature in chosen.items() if name not in left_out}


def _ripper(settings: TrainingSettings) -> RipperClassifier:
    if settings.shortlist:
        return RipperClassifier(random_state=settings.seed)
    return RipperClassifier(max_columns=None, optimizations=2, random_state=settings.seed)


def learn_attributes(
    domain: Domain, examples: Iterable[Example], names: Sequence[str], settings: TrainingSettings
) -> Content:
    descriptions = [example for example in examples if example.is_description]
    if not descriptions:
        return Content()
    table = feature_table(descriptions, names)
    if settings.learner == "tree":
        # "If needed" looks at the distractors, so it goes with the features that do.
        if_needed = "identification" in settings.feature_sets and "identification" not in settings.without
        return learn_content(
            domain, descriptions, table, max_rules=settings.max_rules, seed=settings.seed, if_needed=if_needed
        )
    said = [example.says.intersection(learnable(domain)) for example in descriptions]
    sets = {domain.class_name(says): domain.in_order(says) for says in said}
    learner = _ripper(settings).fit(table, [domain.class_name(says) for says in said])
    rules = (AttributeRule(say=sets[learner.classes_[rule.action]], **rule.as_fields()) for rule in learner.rules_)
    return Content(tuple(rules))


def learn_forms(
    domain: Domain,
    examples: Iterable[Example],
    names: Sequence[str],
    settings: TrainingSettings,
    content: Content,
) -> tuple[FormRule, ...]:
    labelled = [example for example in examples if example.form is not None]
    if not labelled:
        return ()
    table = feature_table(labelled, names)
    if settings.learner == "tree":
        described = new_model(
            domain, attributes=content.attributes or [AttributeRule(say=())], additions=content.additions
        )
        selector = RuleSelector(domain, described.with_features(settings.own_features))
        return learn_form_tree(domain, labelled, table, selector, max_rules=settings.max_rules, seed=settings.seed)
    learner = _ripper(settings).fit(table, [example.form for example in labelled])
    return tuple(FormRule(form=learner.classes_[rule.action].item(), **rule.as_fields()) for rule in learner.rules_)
