"""Learning a short list of rules for each attribute, which says when to add it to a description.

Where attributes are many, few whole sets recur, but each attribute still has its own reasons to be said.
"""

import numpy as np

from nlg_refexp.learning.binarizing import Bits
from nlg_refexp.learning.descriptions import Descriptions, Rows, scores
from nlg_refexp.learning.rule_list import RawRule, actions_of, summarize
from nlg_refexp.learning.rule_tree import Matrix, grow_rules
from nlg_refexp.schema.model import AdditionRule

Lists = dict[int, list[RawRule]]  # by an attribute's column; the action 1 adds it

_LEAST_MENTIONS = 3  # of an attribute, to learn anything of it
_COST = 1.5  # of a rule, in standard deviations of one description's gain
_WORTH_SAYING = 0.35  # Dice rewards an attribute that is said less often than not
_SPREAD_WEIGHT = 20.0  # with two actions, splits go mostly by how far they set the gains apart


def _grown(data: Descriptions, rows: Rows, gains: Matrix, max_rules: int) -> list[RawRule]:
    """Rules that add an attribute where, taken together, its `gains` are above nothing."""
    payoff = np.column_stack([np.zeros_like(gains), gains / max(float(gains.std()), 1e-6)])
    return grow_rules(
        data.bits[rows],
        payoff,
        cost=_COST,
        max_rules=max_rules,
        dialogues=data.dialogues_of(rows),
        spread_weight=_SPREAD_WEIGHT,
        clarity=data.clarity,
    )


def _gains(human: Bits, ours: Bits, attribute: int) -> Matrix:
    """What adding the attribute does to each description's score, given all else that we say."""
    added, left = ours.copy(), ours.copy()
    added[:, attribute], left[:, attribute] = True, False
    return scores(human, added) - scores(human, left)


def grow_additions(data: Descriptions, rows: Rows, base: Bits, max_rules: int, *, afresh: bool) -> tuple[Lists, Bits]:
    """Lists grown on `rows` that add to `base`, and what every description then says.

    What an attribute is worth depends on the others, so each list is grown in the light of those before it.
    Starting `afresh`, with next to nothing in `base`, a first round only follows how often each is said.
    """
    ours, lists = base.copy(), Lists()
    is_open = data.available & ~base
    mentions = (data.said & is_open)[rows].sum(axis=0)
    order = [int(column) for column in np.argsort(-mentions, kind="stable") if mentions[column] >= _LEAST_MENTIONS]
    for is_rough in (True, False) if afresh else (False,):
        for column in order:
            own = rows[is_open[rows, column]]
            if is_rough:
                gains = data.said[own, column].astype(np.float32) - _WORTH_SAYING
            else:
                gains = _gains(data.said[own], ours[own], column)
            lists[column] = _grown(data, own, gains, max_rules)
            ours[:, column] = base[:, column] | (is_open[:, column] & (actions_of(lists[column], data.bits) == 1))
    return {column: rules for column, rules in sorted(lists.items()) if any(add for _, add in rules)}, ours


def written_additions(data: Descriptions, lists: Lists, base: Bits) -> dict[str, tuple[AdditionRule, ...]]:
    """With no rule that fits, nothing is added, so a list leaves out a last rule that says so."""
    written = {}
    for column, raw in lists.items():
        rows = data.available[:, column] & ~base[:, column]
        rules = summarize(raw, data.columns, data.bits[rows], data.said[rows, column].__eq__)
        kept = rules if rules[-1].action else rules[:-1]
        written[data.attributes[column]] = tuple(
            AdditionRule(add=rule.action == 1, **rule.as_fields()) for rule in kept
        )
    return written
