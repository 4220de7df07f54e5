"""Running a model's ordered rule lists. A feature is computed only when a rule gets as far as testing it."""

import operator
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from nlg_refexp.discourse.sets import EntitySet
from nlg_refexp.errors import RefexpError, located, unknown
from nlg_refexp.generation.features import Feature, Referent, features
from nlg_refexp.generation.features.requests import ATTRIBUTE_SETS
from nlg_refexp.generation.features.speaker_history import USUAL
from nlg_refexp.generation.features.values import as_computed
from nlg_refexp.generation.selection.choice import Choice, plain_form
from nlg_refexp.generation.selection.classic import incremental
from nlg_refexp.generation.selection.defaults import default_attribute_rules, default_form_rules
from nlg_refexp.schema.dialogue import REDUCED_FORMS
from nlg_refexp.schema.domain import Domain
from nlg_refexp.schema.model import AdditionRule, AttributeRule, Condition, FormRule, Model, Rule

Outcome = TypeVar("Outcome")
R = TypeVar("R", bound=Rule)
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
_ADDITIONS_FOR = "additions for "
_NO_RULE: tuple[str, ...] = ("attributes: no rule fits",)


def _comparison(condition: Condition, known: Mapping[str, Feature], domain: Domain) -> tuple[Test, Any]:
    """A test, and the value that it compares the feature's with."""
    if condition.feature not in known:
        raise unknown("feature", condition.feature, known)
    kind = known[condition.feature].kind
    if condition.operator not in _TESTS[kind]:
        number = condition.feature.removesuffix("-value") + "-number"
        hint = f"; to compare amounts, use {number}" if number in known else ""
        takes = ", ".join(_TESTS[kind])
        raise RefexpError(f"'{condition}': {condition.feature} is a {kind}, which takes {takes}{hint}")
    if kind in ("symbol", "set"):
        return _TESTS[kind][condition.operator], as_computed(condition.feature, condition.value, domain)
    text = condition.value.strip()
    try:
        value = float(text) if kind == "number" else _FLAGS[text.lower()]
    except (KeyError, ValueError):
        raise RefexpError(f"'{condition}': expected {'yes or no' if kind == 'flag' else 'a number'}") from None
    return _TESTS[kind][condition.operator], value


def attribute_added_by(label: str) -> str | None:
    """The attribute, if the label is that of a rule in one attribute's own list."""
    place = label.partition(": ")[0]
    return place.removeprefix(_ADDITIONS_FOR).rpartition(" ")[0] if place.startswith(_ADDITIONS_FOR) else None


def rule_label(list_name: str, number: int, rule: Rule) -> str:
    """
    >>> rule_label("forms", 2, FormRule.model_validate({"if": ["in-focus = yes"], "form": "pronoun"}))
    'forms 2: if in-focus = yes, pronoun'
    """
    outcome: str = rule.form if isinstance(rule, FormRule) else ""
    if isinstance(rule, AttributeRule):
        outcome = "say " + (" + ".join(rule.say) or "nothing")
        if rule.if_known:
            outcome += f", and if known {', '.join(rule.if_known)}"
        if rule.if_usual:
            outcome += f", and if usual {', '.join(rule.if_usual)}"
        if rule.if_needed:
            outcome += f", and if needed {', '.join(rule.if_needed)}"
        if rule.also:
            outcome += f", and also {', '.join(rule.also)}"
    elif isinstance(rule, AdditionRule):
        outcome = ("add " if rule.add else "leave out ") + list_name.removeprefix(_ADDITIONS_FOR)
    test = "if " + " and ".join(map(str, rule.conditions)) + "," if rule.conditions else "by default"
    return f"{list_name} {number}: {test} {outcome}"


@dataclass(frozen=True, slots=True)
class _Compiled(Generic[Outcome]):
    tests: tuple[tuple[str, Callable[[Any], Any], Test, Any], ...]
    outcome: Outcome
    label: str


def _compile(
    list_name: str, rules: Sequence[R], known: Mapping[str, Feature], domain: Domain, outcome: Callable[[R], Outcome]
) -> list[_Compiled[Outcome]]:
    compiled = []
    for number, rule in enumerate(rules, 1):
        with located(f"{list_name}, rule {number}"):
            tests = [(condition.feature, *_comparison(condition, known, domain)) for condition in rule.conditions]
            steps = tuple((name, known[name].compute, test, value) for name, test, value in tests)
            compiled.append(_Compiled(steps, outcome(rule), rule_label(list_name, number, rule)))
    return compiled


def _first_match(
    rules: Sequence[_Compiled[Outcome]], referent: object, seen: dict[str, Any]
) -> _Compiled[Outcome] | None:
    for rule in rules:
        for name, compute, test, expected in rule.tests:
            value = seen.get(name)
            if value is None:
                value = seen[name] = compute(referent)
            if not test(value, expected):
                break
        else:
            return rule
    return None


class _Recipe(NamedTuple):
    say: frozenset[str]
    if_known: frozenset[str]
    if_usual: frozenset[str]
    if_needed: tuple[str, ...]
    also: tuple[Feature, ...]


def _recipe(rule: AttributeRule, domain: Domain, known: Mapping[str, Feature]) -> _Recipe:
    def sayable(names: Sequence[str]) -> tuple[str, ...]:
        return tuple(name for name in map(domain.attribute_name, names) if name in domain.sayable)

    for name in rule.also:
        if name not in ATTRIBUTE_SETS:
            raise unknown("feature for `also`", name, ATTRIBUTE_SETS)
    say = domain.unscored.intersection(domain.sayable).union(sayable(rule.say))
    if_known, if_usual = frozenset(sayable(rule.if_known)), frozenset(sayable(rule.if_usual))
    return _Recipe(say, if_known, if_usual, sayable(rule.if_needed), tuple(known[name] for name in rule.also))


def _compile_additions(
    lists: Mapping[str, Sequence[AdditionRule]], domain: Domain, known: Mapping[str, Feature]
) -> list[tuple[str, list[_Compiled[bool]]]]:
    compiled = []
    for spelling, rules in lists.items():
        with located("additions"):
            name = domain.attribute_name(spelling)
        compiled.append((name, _compile(_ADDITIONS_FOR + name, rules, known, domain, lambda rule: rule.add)))
    return compiled


class Situation(Protocol):
    """What the rules need of a referent, beside its features."""

    @property
    def distractors(self) -> EntitySet: ...
    @property
    def available(self) -> Set[str]: ...
    def sharing(self, attribute: str) -> EntitySet: ...


class RuleSelector:
    """Where a model has no rules for a decision, or there is no model, the attributes' roles decide."""

    def __init__(self, domain: Domain, model: Model | None = None) -> None:
        self.attribute_rules = (model.attributes if model else ()) or default_attribute_rules(domain)
        self.form_rules = (model.forms if model else ()) or default_form_rules(domain)
        self._unscored = domain.unscored.intersection(domain.sayable)
        known = features(domain, own=model.own_features if model else ())
        self._usual = known[USUAL].compute
        self._attributes = _compile(
            "attributes", self.attribute_rules, known, domain, lambda r: _recipe(r, domain, known)
        )
        self._additions = _compile_additions(model.additions if model else {}, domain, known)
        self._forms = _compile("forms", self.form_rules, known, domain, lambda rule: rule.form)
        self._description_forms = [rule for rule in self._forms if rule.outcome not in REDUCED_FORMS]

    def choose(self, referent: Referent, *, pronouns: bool = True) -> Choice:
        seen: dict[str, Any] = {}
        form_rule = _first_match(self._forms if pronouns else self._description_forms, referent, seen)
        form = form_rule.outcome if form_rule else plain_form(referent)
        fired = (form_rule.label,) if form_rule else ()
        if form in REDUCED_FORMS:
            return Choice(_NOTHING, form, fired)
        says, labels = self.describe(referent, seen)
        return Choice(says, form, fired + labels)

    def describe(self, referent: Situation, seen: dict[str, Any]) -> tuple[frozenset[str], tuple[str, ...]]:
        """What a description says, and the rules that chose it. Features that `seen` lacks are computed."""
        says, labels = self._unscored, _NO_RULE
        if rule := _first_match(self._attributes, referent, seen):
            say, if_known, if_usual, if_needed, also = rule.outcome
            if if_known:
                say |= if_known.intersection(referent.available)
            if if_usual:
                say |= if_usual.intersection(seen[USUAL] if USUAL in seen else self._usual(referent))
            says, labels = incremental(say, if_needed, referent.distractors, referent.sharing), (rule.label,)
            for name, _, compute in also:
                if named := (seen[name] if name in seen else compute(referent)):
                    says |= named.intersection(referent.available)
        for name, rules in self._additions:
            if name not in says and name in referent.available:
                addition = _first_match(rules, referent, seen)
                if addition and addition.outcome:
                    says, labels = says | {name}, (*labels, addition.label)
        return says, labels
