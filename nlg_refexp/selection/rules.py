"""Running a model's ordered rule lists. A feature is computed only when a rule gets as far as testing it."""

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from nlg_refexp.errors import RefexpError, located, unknown
from nlg_refexp.features import Feature, Referent, chained, features
from nlg_refexp.features.chained import Draft
from nlg_refexp.schema.dialogue import REDUCED_FORMS, Form
from nlg_refexp.schema.domain import Domain
from nlg_refexp.schema.model import AttributeRule, Condition, FormRule, Model, Rule
from nlg_refexp.selection.choice import Choice, plain_form
from nlg_refexp.selection.defaults import default_attribute_rules, default_form_rules

Outcome = TypeVar("Outcome")
Test = Callable[[Any, Any], bool]

_EQUALITY: dict[str, Test] = {"=": operator.eq, "!=": operator.ne}
_TESTS: dict[str, dict[str, Test]] = {
    "flag": _EQUALITY,
    "symbol": _EQUALITY,
    "number": _EQUALITY | {"<=": operator.le, "<": operator.lt, ">": operator.gt, ">=": operator.ge},
    "set": {"has": operator.contains, "lacks": lambda members, member: member not in members},
}
_FLAGS = {"yes": True, "true": True, "no": False, "false": False}
_NOTHING: frozenset[str] = frozenset()


def compile_condition(condition: Condition, known: Mapping[str, Feature]) -> tuple[Test, Any]:
    """A test, and the value that it compares the feature's with."""
    if condition.feature not in known:
        raise unknown("feature", condition.feature, known)
    kind = known[condition.feature].kind
    if condition.operator not in _TESTS[kind]:
        raise RefexpError(f"'{condition}': {condition.feature} is a {kind}, which takes {', '.join(_TESTS[kind])}")
    text = condition.value.strip()
    try:
        value = float(text) if kind == "number" else _FLAGS[text.lower()] if kind == "flag" else condition.value
    except (KeyError, ValueError):
        raise RefexpError(f"'{condition}': expected {'yes or no' if kind == 'flag' else 'a number'}") from None
    return _TESTS[kind][condition.operator], value


def rule_label(list_name: str, number: int, rule: Rule) -> str:
    """
    >>> rule_label("forms", 2, FormRule.model_validate({"if": ["in-focus = yes"], "form": "pronoun"}))
    'forms 2: if in-focus = yes, pronoun'
    """
    outcome: str = rule.form if isinstance(rule, FormRule) else ""
    if isinstance(rule, AttributeRule):
        outcome = "say " + (" + ".join(rule.say) or "nothing")
    test = "if " + " and ".join(map(str, rule.conditions)) + "," if rule.conditions else "by default"
    return f"{list_name} {number}: {test} {outcome}"


@dataclass(frozen=True, slots=True)
class _Compiled(Generic[Outcome]):
    tests: tuple[tuple[str, Callable[[Any], Any], bool, Test, Any], ...]
    outcome: Outcome
    label: str


def _first_match(
    rules: Sequence[_Compiled[Outcome]], referent: Referent, seen: dict[str, Any], draft: Draft | None
) -> _Compiled[Outcome] | None:
    for rule in rules:
        for name, compute, reads_draft, test, expected in rule.tests:
            value = seen.get(name)
            if value is None:
                if reads_draft:
                    value = compute(draft)
                else:
                    value = seen[name] = compute(referent)
            if not test(value, expected):
                break
        else:
            return rule
    return None


class RuleSelector:
    """Where a model has no rules for a decision, or there is no model, the attributes' roles decide."""

    def __init__(self, domain: Domain, model: Model | None = None) -> None:
        self.attribute_rules = (model and model.attributes) or default_attribute_rules(domain)
        self.form_rules = (model and model.forms) or default_form_rules(domain)
        self._unscored = domain.unscored.intersection(domain.sayable)
        self._domain = domain
        self._static = features(domain)
        self._all = self._static | {feature.name: feature for feature in chained.features(domain)}
        self._lists = [
            [self._compile(name, number, rule, self._says) for number, rule in enumerate(rules, 1)]
            for name, rules in self.attribute_rules.items()
        ]
        self._forms: list[_Compiled[Form]] = [
            self._compile("forms", number, rule, lambda rule: rule.form)
            for number, rule in enumerate(self.form_rules, 1)
        ]
        self._description_forms = [rule for rule in self._forms if rule.outcome not in REDUCED_FORMS]

    def _says(self, rule: AttributeRule) -> frozenset[str]:
        return frozenset(map(self._domain.attribute_name, rule.say)).intersection(self._domain.sayable)

    def _compile(
        self, list_name: str, number: int, rule: Rule, outcome: Callable[[Any], Outcome]
    ) -> _Compiled[Outcome]:
        known = self._static if isinstance(rule, FormRule) else self._all
        tests = []
        with located(f"{list_name}, rule {number}"):
            for condition in rule.conditions:
                test, value = compile_condition(condition, known)
                name = condition.feature
                tests.append((name, known[name].compute, name not in self._static, test, value))
            return _Compiled(tuple(tests), outcome(rule), rule_label(list_name, number, rule))

    def choose(self, referent: Referent, *, pronouns: bool = True) -> Choice:
        seen: dict[str, Any] = {}
        form_rule = _first_match(self._forms if pronouns else self._description_forms, referent, seen, None)
        form = form_rule.outcome if form_rule else plain_form(referent)
        fired = [form_rule.label] if form_rule else []
        if form in REDUCED_FORMS:
            return Choice(_NOTHING, form, tuple(fired))
        draft = Draft(_NOTHING, referent.distractors, referent.sharing).adding(self._unscored)
        for rules in self._lists:
            if rule := _first_match(rules, referent, seen, draft):
                fired.append(rule.label)
                if rule.outcome:
                    draft = draft.adding(rule.outcome)
        return Choice(draft.chosen, form, tuple(fired))
