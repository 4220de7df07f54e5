"""What the phrases for one item and for a set have in common."""

from collections.abc import Collection

from nlg_refexp.discourse.entities import lot_size
from nlg_refexp.discourse.entity import Entity
from nlg_refexp.discourse.sets import EntitySet
from nlg_refexp.english.wording import nouns
from nlg_refexp.generation.features import Referent
from nlg_refexp.generation.planning.frame import Frame
from nlg_refexp.generation.planning.named import beside_name, to_confirm
from nlg_refexp.generation.planning.plan import Plan
from nlg_refexp.generation.selection.choice import Choice
from nlg_refexp.meaning.constraints import Is
from nlg_refexp.meaning.phrase import Extreme, OwnedBy, Phrase, Restriction
from nlg_refexp.schema.domain import SHARED_OWNER, Domain


def item_ids(referent: Referent) -> tuple[str, ...]:
    return tuple([entity.id for entity in referent.entities])


def is_plural_item(domain: Domain, entity: Entity) -> bool:
    roles = domain.by_role
    by_name = roles.get("name") in entity.known and roles.get("head") not in entity.history.times_said
    return nouns.is_plural(domain, entity.values, by_name=by_name)


def pronoun_is_safe(referent: Referent) -> bool:
    if not referent.state.is_sole_center(referent.members) or "confirm" in referent.moves:
        return False
    domain = referent.state.domain
    if len(referent.entities) == 1:
        return not nouns.is_person(domain, referent.first.values)
    # After "a rug and four chairs", "they" could be the chairs alone.
    return len({is_plural_item(domain, entity) for entity in referent.entities}) == 1


def _in_full(referent: Referent, frame: Frame) -> set[str]:
    """All but where it stands, unless it has a name."""
    domain = referent.state.domain
    if domain.by_role.get("name") in referent.values:
        return to_confirm(referent, frame)
    return set(domain.sayable).difference(domain.with_role("position"))


def content(referent: Referent, choice: Choice, frame: Frame) -> set[str]:
    """What the description would say if nothing else were about."""
    domain, is_confirming = referent.state.domain, "confirm" in referent.moves
    name, count = domain.by_role.get("name"), domain.by_role.get("count")
    says = set(choice.says).intersection(domain.sayable) - frame.echoed | domain.always
    if frame.contrasts_owners and not is_confirming and referent.is_known(domain.by_role["owner"]):
        says = {domain.by_role["owner"], *domain.always}
    elif is_confirming:
        says |= _in_full(referent, frame)
    elif name and (choice.form == "name" or domain.by_role.get("head") not in referent.values):
        says.add(name)
    if name in says and name in referent.values:
        says.update(beside_name(referent, frame))
    if count in says and referent.values.get(count) == 1:
        # "one rug" can introduce a rug, but "the one rug" says no more than "the rug".
        if is_confirming or len(referent.entities) > 1 or referent.is_introduced:
            says.discard(count)
    return says - frame.stated | frame.presupposed


def _owner(referent: Referent, attribute: str) -> Restriction:
    turns, owner = referent.state.turns, str(referent.values[attribute])
    if owner == SHARED_OWNER:
        return OwnedBy("both")
    if owner.casefold() == (turns.speaker or "").casefold():
        return OwnedBy("speaker")
    listener = turns.listener or turns.partner
    return OwnedBy("listener") if listener is None or owner.casefold() == listener.casefold() else Is(attribute, owner)


def finished(
    referent: Referent,
    phrase: Phrase,
    says: Collection[str],
    choice: Choice,
    frame: Frame,
    added: Collection[str],
    rivals: EntitySet,
) -> Plan:
    """The plan in which `phrase` states the values of `says`."""
    domain = referent.state.domain
    compared = phrase.pick.attribute if isinstance(phrase.pick, Extreme) else None
    owner = domain.by_role.get("owner")
    phrase.constraints = tuple(
        [
            _owner(referent, name) if name == owner else Is(name, value)
            for name, value in referent.values.items()
            if name in says and name != compared and name not in frame.presupposed
        ]
    )
    phrase.kind = referent.first.values.get(domain.by_role.get("head", ""))
    phrase.in_lots = lot_size(domain, referent.first.values) != 1
    if domain.by_role.get("name") in says:
        phrase.head = "name"
    all_said = domain.in_order(frame.stated.union(says))
    return Plan(item_ids(referent), phrase, all_said, choice, tuple(added), rivals)
