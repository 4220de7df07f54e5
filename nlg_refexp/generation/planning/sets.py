"""The phrase for several items."""

from dataclasses import replace

from nlg_refexp.english import words
from nlg_refexp.english.wording import phrase as english
from nlg_refexp.english.wording.phrase import NounPhrase
from nlg_refexp.generation.description import Description
from nlg_refexp.generation.features import Referent
from nlg_refexp.generation.planning.frame import Frame
from nlg_refexp.generation.planning.items import single, subset
from nlg_refexp.generation.planning.phrases import content, finished, item_ids, pronoun_is_safe
from nlg_refexp.generation.selection import identify
from nlg_refexp.generation.selection.choice import Choice, Selector


def collective(referent: Referent, choice: Choice, frame: Frame) -> Description | None:
    """One phrase for a whole set, if what its members share sets them apart: "both sofas"."""
    state, domain = referent.state, referent.state.domain
    head, count = domain.by_role.get("head"), domain.by_role.get("count")
    is_known = referent.is_in(state.entities.introduced)
    alike = all(entity.keys == referent.first.keys for entity in referent.entities)
    if not is_known and (referent.bits & state.entities.introduced or not alike):
        return None
    if ("confirm" in referent.moves and not alike) or frame.stated or frame.conjunction != "and":
        return None
    wanted = content(referent, choice, frame)
    says = wanted.intersection(referent.keys)
    if not wanted and choice.form == "demonstrative" and pronoun_is_safe(referent):
        return Description("these", item_ids(referent), (), "demonstrative", True, choice)
    lots = {english.lot_size(domain, entity.values) for entity in referent.entities}
    # A name or a price that only some members have, or that differs, has to be said of each.
    each_own = (domain.by_role.get("name"), *domain.with_role("money"), *domain.always)
    differing = {a for entity in referent.entities for a in entity.keys} - referent.keys.keys()
    has_only_names = head not in referent.keys and domain.by_role.get("name") in differing
    if differing & wanted.intersection(each_own) or head in differing or len(lots) > 1 or has_only_names:
        return None
    if head in referent.keys and domain.by_role.get("name") not in says:
        says.add(head)
    if lots != {1} and count:
        says.add(count)
    added = identify.additions(referent, says)
    says.update(added)
    rivals, members = referent.rivals(says), len(referent.entities)
    if identify.doubts(referent, says) and not alike:
        return None
    phrase = NounPhrase(referent.first.values, says, "all" if is_known else "a", members=members)
    if rivals and is_known:
        phrase.part = members
    elif rivals & state.entities.introduced:
        phrase.determiner = "another"
    return finished(referent, phrase, choice, frame, added, rivals)


def coordinated(referent: Referent, selector: Selector, frame: Frame) -> Description:
    """Each member in turn: "the red sofa and the blue one"."""
    parts = []
    for index, entity in enumerate(referent.entities):
        member = Referent(
            referent.state, [entity.id], acts=referent.acts, alongside=referent.bits | referent.distractors
        )
        own = replace(
            frame,
            in_list=True,
            stated=frame.stated.intersection(entity.keys),
            earlier_conjuncts=tuple(referent.entities[:index]),
        )
        choice = selector.choose(member, pronouns=False)
        parts.append(subset(member, choice, own) or single(member, choice, own))
    rivals = 0
    for part in parts:
        rivals |= part.rivals
    domain = referent.state.domain
    return Description(
        words.join([part.text for part in parts], frame.conjunction),
        item_ids(referent),
        domain.in_order({attribute for part in parts for attribute in part.says}),
        parts[0].form,
        True,
        parts[0].chosen,
        domain.in_order({attribute for part in parts for attribute in part.added}),
        tuple(parts),
        rivals,
        referent.state.entities,
    )
