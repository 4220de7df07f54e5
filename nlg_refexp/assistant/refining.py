"""How a message changes the running request."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from nlg_refexp.assistant.memory import Search
from nlg_refexp.english import words
from nlg_refexp.meaning.constraints import AnyOf, Compare, Constraint, HasWords, Is, Not, attributes_of
from nlg_refexp.meaning.values import Item
from nlg_refexp.resolution.results import Request
from nlg_refexp.schema.domain import Domain

Constraints = tuple[Constraint, ...]


def kind_of(domain: Domain, item: Item) -> Constraints:
    """What "a cheaper one" keeps of an item: its kind, or else the noun of its name."""
    head, name = domain.by_role.get("head", ""), domain.by_role.get("name", "")
    if head in item:
        return (Is(head, item[head]),)
    noun = words.head_word(str(item.get(name, "")))
    return (HasWords(name, words.singular_word(noun.lower())),) if noun.isalpha() else ()


def _is_about(constraint: Constraint, attribute: str | None) -> bool:
    if isinstance(constraint, AnyOf):
        return any(_is_about(option, attribute) for option in constraint.options[:1])
    return isinstance(constraint, Is | HasWords) and constraint.attribute == attribute


def _split(domain: Domain, request: Request, *, is_refining: bool) -> tuple[Constraints, Constraints]:
    """The kind of thing that is asked for, and the rest. Of "leather jackets" in a name, the kind is the last word."""
    head, name = domain.by_role.get("head"), domain.by_role.get("name")
    kind = [each for each in request.constraints if _is_about(each, head)]
    details = [each for each in request.constraints if each not in kind]
    named = [each for each in details if _is_about(each, name)]
    if named and not kind and not is_refining:
        details.remove(last := named[-1])
        if isinstance(last, HasWords):
            modifiers, _, noun = last.words.rpartition(" ")
            details += [HasWords(last.attribute, modifiers)] if modifiers else []
            last = HasWords(last.attribute, words.singular_word(noun))
        kind = [last]
    if request.broad_kind and not (kind or is_refining):
        return (request.broad_kind,), tuple(details)
    return tuple(kind), tuple(details)


def names_kind(domain: Domain, request: Request) -> bool:
    return bool(_split(domain, request, is_refining=False)[0])


def _replaces(new: Constraint, old: Constraint) -> bool:
    """As "blue" does "red", and "under 50" does "under 80". "Not red" and "not blue" add up."""
    if set(attributes_of(new)).isdisjoint(attributes_of(old)):
        return False
    if isinstance(new, Compare) and isinstance(old, Compare):
        return new.order[0] == old.order[0]
    if isinstance(new, Not):
        return new.denied == old
    return old.denied == new if isinstance(old, Not) else True


def _added(old: Constraints, new: Constraints, replaces: Callable[[Constraint, Constraint], bool]) -> Constraints:
    kept = [each for each in old if not any(replaces(other, each) for other in new)]
    return tuple(dict.fromkeys([*kept, *new]))


def _bounds_the_same(new: Constraint, old: Constraint) -> bool:
    return _replaces(new, old) or (isinstance(new, Compare) and attributes_of(new) == attributes_of(old))


def _merged(running: Search, fresh: Search, request: Request) -> Search:
    keeps_kind = fresh.kind in ((), running.kind)
    return Search(
        fresh.kind or running.kind,
        _added(running.details, fresh.details, _replaces),
        request.order or (running.order if keeps_kind else None),
        running.pieces,
        (*running.refused, *request.without),
        running.shown if request.wants_others else (),
    )


def _names_another_maker(domain: Domain, running: Search, details: Constraints) -> bool:
    """As "an HP" does after "a MacBook", which is a product's name and no kind."""
    is_product = any(_is_about(each, domain.by_role.get("name")) for each in running.kind)
    return is_product and any(isinstance(each, Is) and domain.attributes[each.attribute].proper for each in details)


def readings(domain: Domain, running: Search, request: Request, *, is_refining: bool) -> list[Search]:
    """What the running request may become. The first that any item fits is taken, or else the last."""
    kind, details = _split(domain, request, is_refining=is_refining and bool(running.kind))
    fresh = Search(kind, details, request.order, refused=request.without)
    merged = _merged(running, fresh, request)
    if is_refining or not (kind or _names_another_maker(domain, running, details)):
        return [merged, replace(merged, details=_added(running.details, details, _bounds_the_same))]
    is_restated = fresh == Search(kind) and not request.wants_others
    if kind and running.kind and (kind != running.kind or is_restated):
        return [fresh]
    return [merged, replace(fresh, shown=merged.shown)]


def without(running: Search, attributes: Sequence[str]) -> Search:
    """The request, with nothing asked of these attributes."""
    details = tuple(each for each in running.details if set(attributes_of(each)).isdisjoint(attributes))
    return replace(running, details=details, shown=())
