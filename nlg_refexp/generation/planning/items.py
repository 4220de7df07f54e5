"""The phrase for one item."""

from itertools import islice

from nlg_refexp.discourse.entities import lot_size
from nlg_refexp.discourse.sets import NO_ENTITIES, EntitySet
from nlg_refexp.english import words
from nlg_refexp.english.wording import nouns
from nlg_refexp.english.wording.modifiers import has_word_before
from nlg_refexp.english.wording.values import comparative, spelled_out
from nlg_refexp.generation.features import Referent
from nlg_refexp.generation.planning.frame import Frame
from nlg_refexp.generation.planning.homonyms import NONE_NEEDED, Remedy, remedy, sound_alikes
from nlg_refexp.generation.planning.named import is_maker
from nlg_refexp.generation.planning.phrases import content, finished, pronoun_is_safe
from nlg_refexp.generation.planning.plan import Plan
from nlg_refexp.generation.selection import identify
from nlg_refexp.generation.selection.choice import Choice
from nlg_refexp.meaning.phrase import Determiner, Extreme, Other, Phrase
from nlg_refexp.meaning.values import Money
from nlg_refexp.schema.dialogue import Form

_ANTECEDENTS_CHECKED = 8
_NO_CONTRAST = ("head", "name", "owner", "count")  # roles that can't set "one" apart


def _just_mentioned(referent: Referent, frame: Frame) -> EntitySet:
    state, salience = referent.state, referent.state.salience
    if latest := frame.previous_conjunct or salience.current:
        return latest
    is_in_mind = salience.is_fresh(state.turns) and (salience.rival_keeps_kind or not salience.has_rival)
    return salience.salient if is_in_mind else NO_ENTITIES


def _antecedents(referent: Referent, frame: Frame, head: str) -> EntitySet:
    """The items just mentioned, if all are of the referent's kind, so that "one" can stand for its noun."""
    latest, entities = _just_mentioned(referent, frame), referent.state.entities
    if not latest or head not in referent.values or not latest - referent.members <= referent.sharing(head):
        return NO_ENTITIES
    key = entities.index.keys[head].claims  # a "dining table" is a "table", but not the other way round
    kinds = {key(entity.values.get(head, "")) for entity in islice(entities.members(latest), _ANTECEDENTS_CHECKED)}
    return latest if kinds == {key(referent.values[head])} else NO_ENTITIES


def _may_use_one(referent: Referent, frame: Frame, says: set[str]) -> bool:
    """To say "one" takes a noun for it to stand for, or something to look at."""
    domain = referent.state.domain
    head = domain.by_role.get("head", "")
    if "confirm" in referent.moves or head in domain.always or _is_make_and_model(referent, says):
        return False
    antecedents = _antecedents(referent, frame, head)
    if antecedents - referent.members:
        return True
    return head not in says and (bool(antecedents) or referent.is_in(referent.state.display.members))


def _comparison(referent: Referent, says: set[str], attribute: str) -> Extreme | None:
    """The item as "the cheaper", where the listener knows both prices and has the one other item in mind."""
    state, domain = referent.state, referent.state.domain
    spec = domain.attributes[attribute]
    if not (comparative(spec, "less") and comparative(spec, "more") and referent.is_known(attribute)):
        return None
    rivals = identify.doubts(referent, says - {attribute})
    in_mind = state.salience.current | state.salience.salient | state.display.members
    if len(rivals) != 1 or not rivals <= in_mind & state.entities.known_for(attribute):
        return None
    mine, theirs = referent.first.values, next(state.entities.members(rivals)).values
    keys = state.entities.index.keys[attribute]
    scale = keys.scale_of(mine[attribute])
    if scale is None or scale != keys.scale_of(theirs[attribute]):
        return None
    if any(isinstance(price := item[attribute], Money) and price.most for item in (mine, theirs)):  # it may be either
        return None
    if lot_size(domain, mine) != lot_size(domain, theirs):  # cheaper each, or in all?
        return None
    is_less = (keys.magnitude(mine[attribute], scale) or 0) < (keys.magnitude(theirs[attribute], scale) or 0)
    return Extreme(attribute, "less" if is_less else "more")


def _is_the_other(referent: Referent, rivals: EntitySet, frame: Frame) -> bool:
    """Whether its only rival has just been named."""
    current = referent.state.salience.current
    is_second = len(rivals) == 1 and rivals <= current | frame.earlier_conjuncts
    return is_second and referent.is_introduced and not current.overlaps(referent.members)


def _determiner(referent: Referent, form: Form, rivals: EntitySet, frame: Frame) -> Determiner:
    state = referent.state
    if not referent.is_introduced:
        return "another" if rivals and rivals.overlaps(state.entities.introduced | frame.earlier_conjuncts) else "a"
    if rivals:
        return "one of"
    if form != "demonstrative" or "confirm" in referent.moves:
        return "the"
    last = referent.first.history.last
    is_near = referent.is_in(state.display.members) or (last is not None and last.speaker == state.turns.speaker)
    return "this" if is_near else "that"


def _is_owner_alone(referent: Referent, phrase: Phrase, says: set[str], frame: Frame) -> bool:
    """Whether "mine" or "yours" would be the whole phrase."""
    roles = referent.state.domain.by_role
    is_plain = frame.allows_mine and not frame.presupposed and phrase.pick is None and referent.is_introduced
    return is_plain and says - {roles.get("head")} == {roles.get("owner", "")}


def _moves_after(name: str, phrase: Phrase, referent: Referent) -> bool:
    """Whether it follows the noun once it is spelled out, as "with the style oak" does."""
    return (
        name in phrase.spelled_out
        and spelled_out(name, referent.state.domain.attributes[name], referent.values[name])[1]
    )


def _stands_out(referent: Referent, phrase: Phrase, says: set[str]) -> bool:
    """Whether a word sets this one apart."""
    domain = referent.state.domain
    contrasts = {name: referent.values[name] for name in says if domain.attributes[name].role not in _NO_CONTRAST}
    if not referent.is_introduced:  # never "a one to Rome"
        contrasts = {name: value for name, value in contrasts.items() if not _moves_after(name, phrase, referent)}
        return has_word_before(domain, contrasts, in_lots=lot_size(domain, referent.first.values) != 1)
    return bool(contrasts) or isinstance(phrase.pick, Other)


def _is_make_and_model(referent: Referent, says: set[str]) -> bool:
    """Nobody says "a red Ford one" for a Fiesta."""
    domain = referent.state.domain
    head = domain.attributes.get(domain.by_role.get("head", ""))
    return head is not None and head.proper and any(is_maker(domain.attributes[name]) for name in says)


def _one_will_do(referent: Referent, phrase: Phrase, says: set[str], frame: Frame) -> bool:
    """Whether something sets this one apart, and the phrase leaves the same doubts without its noun."""
    domain = referent.state.domain
    if phrase.determiner == "one of" or words.is_uncountable(nouns.noun_of(domain, referent.values)):
        return False
    if not (_stands_out(referent, phrase, says) or _is_owner_alone(referent, phrase, says, frame)):
        return False
    kept = says - {phrase.pick.attribute} if isinstance(phrase.pick, Extreme) else says  # it compares the same pair
    without = kept - {domain.by_role.get("head")}
    # In "Your sofa is cheaper than mine", the sentence itself says of what.
    if without == kept or (frame.contrasts_owners and referent.state.salience.current):
        return True
    same_doubts = identify.doubts(referent, without) == identify.doubts(referent, kept)
    if not same_doubts or referent.rivals(without) != referent.rivals(kept):
        return False
    return sound_alikes(referent, without) <= sound_alikes(referent, kept)


def _picking_out(
    referent: Referent, form: Form, frame: Frame, says: set[str], added: list[str], mended: Remedy
) -> tuple[Phrase, EntitySet]:
    """A phrase with its determiner and its pick, and the rivals that it leaves."""
    rivals = referent.rivals(says | frame.stated if "confirm" in referent.moves else says) | mended.left
    if rivals and _is_the_other(referent, rivals, frame):
        return Phrase(pick=Other(), spelled_out=mended.spelled_out), NO_ENTITIES
    phrase = Phrase(determiner=_determiner(referent, form, rivals, frame), spelled_out=mended.spelled_out)
    if added and not rivals and mended is NONE_NEEDED and referent.is_introduced:
        phrase.pick = _comparison(referent, says, added[-1])
    return phrase, rivals


def _single(referent: Referent, choice: Choice, frame: Frame, part: int | None = None) -> Plan:
    roles = referent.state.domain.by_role
    head, name = roles.get("head", ""), roles.get("name")
    says = content(referent, choice, frame).intersection(referent.values)
    if not says and choice.form == "demonstrative" and not frame.in_list and pronoun_is_safe(referent):
        pointing = Phrase(determiner=_determiner(referent, choice.form, NO_ENTITIES, frame), head="one")
        return finished(referent, pointing, says, choice, frame, (), NO_ENTITIES)
    may_use_one = part is None and _may_use_one(referent, frame, says)
    noun = {head} if head in referent.values and head not in frame.stated else set()
    if name not in says and not may_use_one:
        says |= noun
    added = identify.additions(referent, says, frame.stated)
    says.update(added)
    mended = remedy(referent, says, frame.stated)
    says.update(mended.added)
    added += mended.added
    phrase, rivals = _picking_out(referent, choice.form, frame, says, added, mended)
    phrase.part = part
    if name not in says:
        if may_use_one and _one_will_do(referent, phrase, says, frame):
            phrase.head = "one"
            says.discard(head)
        else:
            says |= noun
    return finished(referent, phrase, says, choice, frame, added, rivals)


def _subset(referent: Referent, choice: Choice, frame: Frame) -> Plan | None:
    """The first mention of part of a lot: "two of the four chairs"."""
    state, entity = referent.state, referent.first
    parent, count = state.entities.parent_of(entity), state.domain.by_role.get("count")
    if parent is None or count is None or not parent.is_in(state.entities.introduced):
        return None
    lot = Referent(state, [parent.id], role=referent.role, acts=referent.acts)
    of_lot = Choice(choice.says | {count}, "definite", choice.rules)
    plan = _single(lot, of_lot, frame, part=lot_size(state.domain, entity.values))
    plan.items = (entity.id,)
    return plan


def for_one(referent: Referent, choice: Choice, frame: Frame) -> Plan:
    is_new_subset = referent.relation == "subset" and not referent.first.history.count
    return (_subset(referent, choice, frame) if is_new_subset else None) or _single(referent, choice, frame)
