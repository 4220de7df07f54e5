"""From a selector's choice to phrases that are true of the items and single them out. It writes no English."""

from nlg_refexp.generation.features import Referent
from nlg_refexp.generation.planning.frame import Frame
from nlg_refexp.generation.planning.items import for_one
from nlg_refexp.generation.planning.phrases import is_plural_item, item_ids, pronoun_is_safe
from nlg_refexp.generation.planning.plan import Plan
from nlg_refexp.generation.planning.sets import collective, coordinated
from nlg_refexp.generation.selection.choice import Choice, Selector
from nlg_refexp.meaning.phrase import Phrase
from nlg_refexp.schema.dialogue import REDUCED_FORMS

__all__ = ["Frame", "Plan", "plan"]

_IT = Phrase(determiner="pronoun", head="none", plural=False)
_THEY = Phrase(determiner="pronoun", head="none", plural=True)


def _pronoun(referent: Referent, chosen: Choice, frame: Frame) -> Plan:
    domain = referent.state.domain
    plural = len(referent.entities) > 1 or is_plural_item(domain, referent.first)
    says = frame.presupposed | frame.stated
    return Plan(item_ids(referent), _THEY if plural else _IT, domain.in_order(says) if says else (), chosen)


def plan(referent: Referent, selector: Selector, frame: Frame) -> tuple[Choice, list[Plan]]:
    """The selector's own answer, and one plan for the whole referent or else one for each of its members."""
    chosen = choice = selector.choose(referent, pronouns=frame.allows_pronoun)
    if chosen.form in REDUCED_FORMS:
        if pronoun_is_safe(referent):
            return chosen, [_pronoun(referent, chosen, frame)]
        choice = selector.choose(referent, pronouns=False)
        chosen = chosen._replace(rules=(*chosen.rules, "check: a pronoun could be misread", *choice.rules))
    if len(referent.entities) == 1:
        return chosen, [for_one(referent, choice, frame)]
    whole = collective(referent, choice, frame)
    return chosen, [whole] if whole else coordinated(referent, selector, frame)
