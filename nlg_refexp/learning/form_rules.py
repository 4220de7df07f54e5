"""Learning the form of a mention.

A pronoun says no attributes, so the form decides those too. Each form is credited for both.
"""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from nlg_refexp.generation.selection.rules import RuleSelector
from nlg_refexp.learning.clarity import clarity_of, clear_columns
from nlg_refexp.learning.examples import Example, StoredReferent
from nlg_refexp.learning.rule_list import summarize
from nlg_refexp.learning.rule_tree import grow_rules, soft_labels
from nlg_refexp.schema.dialogue import FORMS, REDUCED_FORMS
from nlg_refexp.schema.domain import Domain
from nlg_refexp.schema.model import FormRule


def learn_form_tree(
    domain: Domain,
    examples: Sequence[Example],
    table: pd.DataFrame,
    attributes: RuleSelector,
    *,
    max_rules: int,
    seed: int,
) -> tuple[FormRule, ...]:
    forms = [form for form in FORMS if any(example.form == form for example in examples)]
    y = np.array([forms.index(example.form) for example in examples if example.form])
    columns, bits = clear_columns(table)
    payoff, cost = soft_labels(bits, y, seed)
    for row, example in enumerate(examples):
        said = example.says - domain.unscored
        described = attributes.describe(StoredReferent(example), example.values)[0] - domain.unscored
        payoff[row] += [not said if form in REDUCED_FORMS else said == described for form in forms]
    cost *= 2  # there are two points to earn
    raw = grow_rules(bits, payoff, cost=cost, max_rules=max_rules, clarity=clarity_of(columns))
    return tuple(
        FormRule(form=forms[rule.action], **rule.as_fields()) for rule in summarize(raw, columns, bits, y.__eq__)
    )
