"""The phrase for one item."""

from itertools import islice

from nlg_refexp.discourse.entities import EntitySet
from nlg_refexp.english import words
from nlg_refexp.english.wording import phrase as english
from nlg_refexp.english.wording import values
from nlg_refexp.english.wording.phrase import Determiner, NounPhrase
from nlg_refexp.generation.description import Description
from nlg_refexp.generation.features import Referent
from nlg_refexp.generation.planning.frame import Frame
from nlg_refexp.generation.planning.phrases import content, finished, pronoun_is_safe
from nlg_refexp.generation.selection import identify
from nlg_refexp.generation.selection.choice import Choice
from nlg_refexp.schema.dialogue import Form


def _antecedents(referent: Referent, frame: Frame) -> EntitySet:
    """The items just mentioned, if all are of the referent's kind, so that "one" can stand for its noun."""
    state = referent.state
    head = state.domain.by_role.get("head")
    if frame.earlier_conjuncts:
        latest = frame.earlier_conjuncts[-1].bit
    else:
        latest = state.current or (
            state.salient if state.salience_is_fresh and (state.rival_keeps_kind or not state.has_rival) else 0
        )
    if head not in referent.keys or latest & ~(referent.sharing(head) | referent.bits):
        return 0
    keys = referent.keys[head]  # a "dining table" is a "table", but not the other way round
    return latest if all(e.keys.get(head) == keys for e in islice(state.entities.members(latest), 8)) else 0


def _comparative(referent: Referent, says: set[str], attribute: str, frame: Frame) -> tuple[str, str] | None:
    """ "cheaper", where the listener knows both prices and has the one other item in mind."""
    state, domain = referent.state, referent.state.domain
    spec = domain.attributes[attribute]
    defaults = words.ENGLISH["comparatives"] if spec.role == "money" and not spec.after else {}
    less, more = spec.less or defaults.get("less"), spec.more or defaults.get("more")
    if not (less and more) or not referent.is_known(attribute):
        return None
    rival = identify.doubts(referent, says - {attribute})
    in_mind = state.current | state.salient | state.entities.displayed
    if rival.bit_count() != 1 or not rival & in_mind & state.entities.known[attribute]:
        return None
    mine, theirs = referent.first.values, next(state.entities.members(rival)).values
    own, other = mine[attribute], theirs[attribute]
    if not (isinstance(own, int | float) and isinstance(other, int | float)):
        return None
    if values.currency_of(domain, attribute, mine) != values.currency_of(domain, attribute, theirs):
        return None
    if english.lot_size(domain, mine) != english.lot_size(domain, theirs):  # cheaper each, or in all?
        return None
    return attribute, less if own < other else more


def _has_word_before(referent: Referent, contrasts: set[str]) -> bool:
    """A price goes before the noun only where it is the sole modifier, of one thing, and not a rate."""
    domain = referent.state.domain
    specs = [domain.attributes[name] for name in contrasts]
    if len(specs) == 1 and specs[0].role == "money":
        return not (specs[0].after or specs[0].per) and english.lot_size(domain, referent.first.values) == 1
    return any(spec.role != "money" and spec.after is None for spec in specs)


def _determiner(referent: Referent, form: Form, rivals: EntitySet, frame: Frame) -> Determiner:
    state = referent.state
    earlier = sum(entity.bit for entity in frame.earlier_conjuncts)
    if not referent.is_in(state.entities.introduced):
        return "another" if rivals & (state.entities.introduced | earlier) else "a"
    if rivals:
        just_named = (state.current | earlier) & ~referent.bits
        is_second = rivals.bit_count() == 1 and rivals & just_named and not state.current & referent.bits
        return "the other" if is_second else "one of"
    if form != "demonstrative" or "confirm" in referent.moves:
        return "the"
    references = referent.first.references
    near = referent.is_in(state.entities.displayed) or (references and references[-1].speaker == state.speaker)
    return "this" if near else "that"


def single(referent: Referent, choice: Choice, frame: Frame, part: int | None = None) -> Description:
    state, domain = referent.state, referent.state.domain
    head, name = domain.by_role.get("head", ""), domain.by_role.get("name")
    says = content(referent, choice, frame).intersection(referent.keys)
    introduced = referent.is_in(state.entities.introduced)
    if not says and choice.form == "demonstrative" and not frame.in_list and pronoun_is_safe(referent):
        bare = NounPhrase(referent.first.values, says, _determiner(referent, choice.form, 0, frame), anaphoric=True)
        return finished(referent, bare, choice, frame, [], 0)

    # "One" needs a noun to stand for, or something to look at, and a word that sets this one apart.
    antecedents = _antecedents(referent, frame)
    may_use_one = bool(
        antecedents & ~referent.bits or (head not in says and (antecedents or referent.is_in(state.entities.displayed)))
    ) and not (part or "confirm" in referent.moves or head in domain.always)
    has_noun = head in referent.keys and head not in frame.stated
    if has_noun and not may_use_one and name not in says:
        says.add(head)
    added = identify.additions(referent, says, frame.stated)
    says.update(added)
    rivals = referent.rivals(says | frame.stated if "confirm" in referent.moves else says)
    determiner = _determiner(referent, choice.form, rivals, frame)
    comparative = None
    if introduced and added and not rivals:
        comparative = _comparative(referent, says, added[-1], frame)
    if determiner == "the other":
        rivals = 0
    contrasts = {a for a in says if domain.attributes[a].role not in ("head", "name", "owner", "count")}
    if not introduced and not _has_word_before(referent, contrasts):  # never "a one to Rome"
        contrasts = set()
    anaphoric = False
    if may_use_one and name not in says and determiner != "one of" and (contrasts or determiner == "the other"):
        # Without its noun the phrase must leave the same doubts, and a comparative the same pair.
        kept = says - {comparative[0]} if comparative else says
        anaphoric = identify.doubts(referent, kept - {head}) == identify.doubts(referent, kept)
        anaphoric = anaphoric and referent.rivals(kept - {head}) == referent.rivals(kept)
    if anaphoric:
        says.discard(head)
    elif has_noun and name not in says:
        says.add(head)
    phrase = NounPhrase(
        referent.first.values, says, determiner, comparative=comparative, anaphoric=anaphoric, part=part
    )
    return finished(referent, phrase, choice, frame, added, rivals)


def subset(referent: Referent, choice: Choice, frame: Frame) -> Description | None:
    """The first mention of part of a lot: "two of the four chairs"."""
    state, entity = referent.state, referent.first
    if entity.mention_count or referent.relation != "subset":
        return None
    parent, count = state.entities.parent_of(entity), state.domain.by_role.get("count")
    if parent is None or count is None or not parent.bit & state.entities.introduced:
        return None
    lot = Referent(state, [parent.id], role=referent.role, acts=referent.acts)
    size = english.lot_size(state.domain, entity.values)
    description = single(lot, Choice(choice.says | {count}, "definite", choice.rules), frame, part=size)
    description.items = (entity.id,)
    return description
