"""The systems under comparison. Fitting one on a fold gives plain data, so that any joblib worker can do it."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from nlg_refexp.generation.features import Referent
from nlg_refexp.generation.selection.choice import Choice, plain_form
from nlg_refexp.learning.attribute_rules import preference_order
from nlg_refexp.learning.examples import Example, learnable
from nlg_refexp.learning.training import TrainingSettings, learn_attributes, learn_forms
from nlg_refexp.model_files import new_model
from nlg_refexp.schema.dialogue import REDUCED_FORMS, Form
from nlg_refexp.schema.domain import Domain
from nlg_refexp.schema.model import AttributeRule, Model


class Answer(NamedTuple):
    """A selector whose choice was made beforehand."""

    says: frozenset[str]
    form: Form | None
    description: frozenset[str]  # what it says where pronouns are not allowed
    source: str

    def choose(self, referent: Referent, *, pronouns: bool = True) -> Choice:
        if pronouns and self.form:
            return Choice(self.says, self.form, (self.source,))
        form = self.form if self.form and self.form not in REDUCED_FORMS else plain_form(referent)
        return Choice(self.says if pronouns else self.description, form, (self.source,))


def fit_rules(domain: Domain, train: Sequence[Example], settings: TrainingSettings, *, forms: bool = True) -> Model:
    names = list(settings.features(domain))
    content = learn_attributes(domain, train, names, settings)
    form_rules = learn_forms(domain, train, names, settings, content) if forms else ()
    model = new_model(domain, focus=settings.focus, forms=form_rules, **content._asdict())
    return model.with_features(settings.own_features)


def _commonest(values: Counter[Any], default: Any) -> Any:
    """Ties go by name, and not by the order in which sets happen to be listed."""
    return min(values, key=lambda v: (-values[v], sorted(v)), default=default)


def fit_majority(domain: Domain, train: Sequence[Example]) -> Answer:
    unscored, learned = domain.unscored.intersection(domain.sayable), learnable(domain)
    overall = _commonest(Counter(e.says.intersection(learned) for e in train), frozenset())
    described = _commonest(Counter(e.says.intersection(learned) for e in train if e.is_description), frozenset())
    forms = Counter(e.form for e in train if e.form and not (overall and e.form in REDUCED_FORMS))
    form = _commonest(forms, None)
    return Answer(overall if form in REDUCED_FORMS else overall | unscored, form, described | unscored, "majority")


def fit_incremental(domain: Domain, train: Sequence[Example]) -> Model:
    """The Incremental Algorithm with its order of preference learned, as a model of one rule."""
    order = preference_order(domain, [example for example in train if example.is_description])
    # It starts from the noun, or from the name where people go by names.
    starts = [domain.by_role[role] for role in ("head", "name") if role in domain.by_role]
    noun = sorted(starts, key=lambda name: -len([example for example in train if name in example.says]))[:1]
    return new_model(domain, attributes=[AttributeRule(say=tuple(noun), if_needed=order)])
