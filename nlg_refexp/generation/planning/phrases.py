"""What the phrases for one item and for a set have in common."""

from nlg_refexp.discourse.entities import Entity, EntitySet
from nlg_refexp.english import words
from nlg_refexp.english.wording import phrase as english
from nlg_refexp.english.wording.phrase import NounPhrase
from nlg_refexp.generation.description import Description
from nlg_refexp.generation.features import Referent
from nlg_refexp.generation.planning.frame import Frame
from nlg_refexp.generation.selection.choice import Choice
from nlg_refexp.schema.dialogue import Form
from nlg_refexp.schema.domain import SHARED_OWNER, Domain


def item_ids(referent: Referent) -> tuple[str, ...]:
    return tuple([entity.id for entity in referent.entities])


def is_plural_item(domain: Domain, entity: Entity) -> bool:
    if english.lot_size(domain, entity.values) != 1:
        return True
    name = domain.by_role.get("name", "")
    known_by_name = name in entity.known and domain.by_role.get("head") not in entity.times_said
    return words.is_plural_only(str(entity.values[name]) if known_by_name else english.noun_of(domain, entity.values))


def pronoun_is_safe(referent: Referent) -> bool:
    if not referent.state.is_sole_center(referent.bits) or "confirm" in referent.moves:
        return False
    domain = referent.state.domain
    if len(referent.entities) == 1:
        return not english.is_person(domain, referent.first.values)
    # After "a rug and four chairs", "they" could be the chairs alone.
    plurals = sum(is_plural_item(domain, entity) for entity in referent.entities)
    return plurals in (0, len(referent.entities))


def _in_full(referent: Referent, frame: Frame) -> set[str]:
    """All but where it stands. A name stands in for the rest, except for what the items of that name differ in."""
    domain, name = referent.state.domain, referent.state.domain.by_role.get("name", "")
    full = set(domain.sayable).difference(domain.with_role("position"))
    if name in referent.keys:
        variants = frame.variants(str(referent.first.values[name]))
        full &= variants.union(domain.with_role("name", "money", "time", "count"))
    return full


def content(referent: Referent, choice: Choice, frame: Frame) -> set[str]:
    """What the description would say if nothing else were about."""
    domain = referent.state.domain
    name, count = domain.by_role.get("name"), domain.by_role.get("count")
    says = set(choice.says).intersection(domain.sayable) - frame.echoed | domain.always
    if "confirm" in referent.moves:
        says |= _in_full(referent, frame)
    elif name and (choice.form == "name" or domain.by_role.get("head") not in referent.keys):
        says.add(name)
    if name and name in says and name in referent.keys and not referent.first.mention_count:  # which size of it
        varying = frame.variants(str(referent.first.values[name]))
        says.update(a for a in varying if a in domain.sayable and domain.attributes[a].say == "first")
    # "one rug" can introduce a rug, but "the one rug" says no more than "the rug".
    introduces = not referent.bits & referent.state.entities.introduced and "confirm" not in referent.moves
    if count in says and referent.keys.get(count) == (1,) and not (introduces and len(referent.entities) == 1):
        says.discard(count)
    return says - frame.stated | frame.presupposed


def _possessive(referent: Referent, says: set[str], frame: Frame) -> str | None:
    state = referent.state
    attribute = state.domain.by_role.get("owner")
    if attribute not in says or attribute in frame.presupposed:
        return None
    owner = str(referent.first.values[attribute])
    if owner == SHARED_OWNER:
        return "our"
    if owner.casefold() == (state.speaker or "").casefold():
        return "my"
    listener = state.listener or state.partner
    return "your" if listener is None or owner.casefold() == listener.casefold() else f"{owner}'s"


def finished(
    referent: Referent, phrase: NounPhrase, choice: Choice, frame: Frame, added: list[str], rivals: EntitySet
) -> Description:
    domain = referent.state.domain
    says = set(phrase.says)
    phrase.possessive = _possessive(referent, says, frame)
    phrase.is_subject = referent.role == "subject"
    text, is_plural = english.realize(domain, phrase)
    form: Form = "definite"
    if domain.by_role.get("name") in says:
        form = "name"
    elif phrase.determiner in ("another", "one of") or phrase.part is not None:
        form = "indefinite"
    elif not phrase.possessive and phrase.determiner in ("a", "this", "that"):
        form = "indefinite" if phrase.determiner == "a" else "demonstrative"
    all_said = domain.in_order(says | frame.stated)
    entities = referent.state.entities
    return Description(text, item_ids(referent), all_said, form, is_plural, choice, tuple(added), (), rivals, entities)
