"""Values of one attribute in a row: "red or blue", "black and white", "in the north, east or west"."""

from nlg_refexp.english.reading.rules.scene import Scene
from nlg_refexp.english.reading.terms import Limit, Term
from nlg_refexp.meaning.constraints import AllOf, AnyOf, Constraint, Is, any_of, attributes_of

_PADDING = frozenset({"the", "in", "on", "a", "an", "maybe", "at"})
_MOST_CONJUNCTS = 12


def _is_value(term: Term, like: Limit) -> bool:
    if not isinstance(term, Limit) or not isinstance(term.restriction, Is | AnyOf) or term.head != like.head:
        return False
    assert isinstance(like.restriction, Constraint)
    return attributes_of(term.restriction)[:1] == attributes_of(like.restriction)[:1]


def _series(scene: Scene, place: int, first: Limit) -> tuple[list[Limit], set[str], int]:
    """The values, the words that join them, and the place of the last."""
    terms, members, joiners, last = scene.terms, [first], set[str](), place
    while len(members) < _MOST_CONJUNCTS and terms[last + 1].is_a("and", "or"):
        after = terms.skip(last + 1, 1, lambda term: term.is_a("and", "or"), most=2)
        joiner = "or" if terms[after - 1].is_a("or") else terms[after - 1].text
        if (joiner == "or" and not terms[place - 1].is_a("the")) or (
            joiner == "or" and terms[place - 2].text in _PADDING
        ):
            after = terms.skip(after, 1, lambda term: term.text in _PADDING, most=2)
        member = terms[after]
        if not isinstance(member, Limit) or not _is_value(member, first):
            break
        members.append(member)
        joiners.add(joiner)
        last = after
    return members, joiners, last


def _joined(scene: Scene, members: list[Limit], *, is_choice: bool) -> Limit:
    """With "and", values that some item has together describe one item, and others describe one each."""
    constraints = [member.restriction for member in members if isinstance(member.restriction, Constraint)]
    loosely = [each for member in members if isinstance(each := member.loosely or member.restriction, Constraint)]
    limit = Limit(0, 0, "", restriction=any_of(constraints), loosely=any_of(loosely), plural=members[-1].plural)
    limit.head, limit.follows_noun = members[0].head, members[0].follows_noun
    if is_choice:
        return limit
    values = [each.value for each in constraints if isinstance(each, Is) and not isinstance(each.value, tuple)]
    if len(values) == len(members) and scene.lexicon.go_together(values):
        limit.restriction = limit.loosely = AllOf(tuple(constraints))
    else:
        limit.conjuncts = tuple(members)
    return limit


def _other_attributes_value(scene: Scene, place: int, first: Limit) -> Limit | None:
    """The scent in "orange or lemon", where orange is a color."""
    other, attributes = scene.terms[place + 2], scene.lexicon.domain.attributes
    if scene.terms[place + 1].text != "or" or not isinstance(other, Limit) or first.head or other.head:
        return None
    are_plain = all(attributes[name].role == "modifier" for name in (*first.attributes, *other.attributes))
    return other if are_plain and isinstance(other.restriction, Is) else None


def alternatives(scene: Scene, place: int) -> int | None:
    first = scene.terms[place]
    assert isinstance(first, Limit)
    if not scene.terms[place + 1].is_a("and", "or"):
        return None
    if not isinstance(first.restriction, Is | AnyOf) or first.head == "name" or first.pick:
        return None
    members, joiners, last = _series(scene, place, first)
    is_flag = isinstance(first.restriction, Is) and first.restriction.value is True
    if len(members) == 1 and (other := _other_attributes_value(scene, place, first)):
        return scene.terms.replace(place, place + 2, _joined(scene, [first, other], is_choice=True))
    if len(members) == 1 or joiners == {","} or (first.head and "or" not in joiners) or is_flag:
        return None
    return scene.terms.replace(place, last, _joined(scene, members, is_choice="or" in joiners))
