"""The phrases for several items."""

from dataclasses import replace

from nlg_refexp.discourse.entities import lot_size
from nlg_refexp.discourse.sets import NO_ENTITIES
from nlg_refexp.generation.features import Referent
from nlg_refexp.generation.planning.frame import Frame
from nlg_refexp.generation.planning.homonyms import sound_alikes
from nlg_refexp.generation.planning.items import for_one
from nlg_refexp.generation.planning.lists import grouped, with_differences, with_names_said_once
from nlg_refexp.generation.planning.phrases import content, finished, item_ids, pronoun_is_safe
from nlg_refexp.generation.planning.plan import Plan
from nlg_refexp.generation.selection import identify
from nlg_refexp.generation.selection.choice import Choice, Selector
from nlg_refexp.meaning.phrase import Phrase


def _differing(referent: Referent) -> set[str]:
    """The attributes that some member has, and that not all share."""
    present = {name for entity in referent.entities for name in entity.values}
    return present.intersection(referent.state.domain.sayable) - referent.values.keys()


def _may_go_together(referent: Referent, frame: Frame, *, alike: bool) -> bool:
    if frame.stated or frame.conjunction != "and":
        return False
    if not referent.is_introduced:
        return alike and not referent.members.overlaps(referent.state.entities.introduced)
    return alike or "confirm" not in referent.moves


def _must_be_said_of_each(referent: Referent, wanted: set[str], differing: set[str]) -> bool:
    """As must a name or a price that only some members have, or that differs."""
    domain = referent.state.domain
    head, name = domain.by_role.get("head"), domain.by_role.get("name")
    if head in differing or (head not in referent.values and name in differing):
        return True
    if len({lot_size(domain, entity.values) for entity in referent.entities}) > 1:
        return True
    return not (differing & wanted).isdisjoint((name, *domain.with_role("money"), *domain.always))


def _with_noun_and_count(referent: Referent, says: set[str]) -> set[str]:
    domain = referent.state.domain
    head, count = domain.by_role.get("head"), domain.by_role.get("count")
    if head in referent.values and domain.by_role.get("name") not in says:
        says = says | {head}
    return says | {count} if count and lot_size(domain, referent.first.values) != 1 else says


def collective(referent: Referent, choice: Choice, frame: Frame) -> Plan | None:
    """One phrase for a whole set, if what its members share sets them apart: "both sofas"."""
    differing = _differing(referent)
    if not _may_go_together(referent, frame, alike=not differing):
        return None
    wanted = content(referent, choice, frame)
    if not wanted and choice.form == "demonstrative" and pronoun_is_safe(referent):
        return Plan(item_ids(referent), Phrase(determiner="this", head="none", plural=True), (), choice)
    if _must_be_said_of_each(referent, wanted, differing):
        return None
    says = _with_noun_and_count(referent, wanted.intersection(referent.values))
    added = identify.additions(referent, says)
    says.update(added)
    if (differing and identify.doubts(referent, says)) or sound_alikes(referent, says):
        return None
    rivals, members = referent.rivals(says), len(referent.entities)
    if referent.is_introduced:
        phrase = Phrase(determiner="all", quantity=members, part=members if rivals else None)
    else:
        phrase = Phrase(
            determiner="another" if rivals.overlaps(referent.state.entities.introduced) else "a", quantity=members
        )
    return finished(referent, phrase, says, choice, frame, added, rivals)


def coordinated(referent: Referent, selector: Selector, frame: Frame) -> list[Plan]:
    """Each member in turn: "the red sofa and the blue one"."""
    plans = []
    alongside, earlier, previous = referent.members | referent.distractors, NO_ENTITIES, NO_ENTITIES
    for entity in referent.entities:
        member = Referent(referent.state, [entity], acts=referent.acts, alongside=alongside)
        stated = frame.stated.intersection(member.values)
        own = replace(frame, in_list=True, stated=stated, earlier_conjuncts=earlier, previous_conjunct=previous)
        plans.append(for_one(member, selector.choose(member, pronouns=False), own))
        earlier, previous = earlier | entity.alone, entity.alone
    # "In small or large" offers a choice, so it can't say what has been settled on, nor go with a value for each.
    if not referent.moves.isdisjoint(("commit", "confirm", "reject")):
        return plans
    plans = with_differences(referent.state, plans, frame.stated)
    if frame.conjunction == "and" and frame.stated <= referent.values.keys():
        plans = grouped(referent.state.domain, plans)
    return with_names_said_once(referent.state, plans, is_choice=frame.conjunction == "or")
