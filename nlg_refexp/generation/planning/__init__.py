"""From a selector's choice to words that are true of the item and single it out."""

from nlg_refexp.english.wording import phrase as english
from nlg_refexp.generation.description import Description
from nlg_refexp.generation.features import Referent
from nlg_refexp.generation.planning.frame import Frame
from nlg_refexp.generation.planning.items import single, subset
from nlg_refexp.generation.planning.phrases import is_plural_item, item_ids, pronoun_is_safe
from nlg_refexp.generation.planning.sets import collective, coordinated
from nlg_refexp.generation.selection.choice import Selector
from nlg_refexp.schema.dialogue import REDUCED_FORMS

__all__ = ["Frame", "describe"]


def describe(referent: Referent, selector: Selector, frame: Frame) -> Description:
    state = referent.state
    chosen = selector.choose(referent, pronouns=frame.allows_pronoun)
    choice = chosen
    if chosen.form in REDUCED_FORMS:
        if pronoun_is_safe(referent):
            plural = len(referent.entities) > 1 or is_plural_item(state.domain, referent.first)
            text = english.pronoun(is_plural=plural, is_subject=referent.role == "subject")
            says = state.domain.in_order(frame.presupposed | frame.stated)
            return Description(text, item_ids(referent), says, "pronoun", plural, chosen)
        choice = selector.choose(referent, pronouns=False)
        chosen = chosen._replace(rules=(*chosen.rules, "check: a pronoun could be misread", *choice.rules))
    if len(referent.entities) > 1:
        description = collective(referent, choice, frame) or coordinated(referent, selector, frame)
    else:
        description = subset(referent, choice, frame) or single(referent, choice, frame)
    description.chosen = chosen
    return description
