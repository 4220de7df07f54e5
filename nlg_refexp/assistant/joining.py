"""One request from the several that a message's clauses give: "an HP then, with an i7"."""

import re
from collections.abc import Sequence

from nlg_refexp.assistant.products import attributes_in
from nlg_refexp.assistant.refining import is_a_kind_of_thing
from nlg_refexp.meaning.constraints import AnyOf, Compare, HasWords, Is
from nlg_refexp.resolution.results import Request

_PURPOSE = re.compile(r"(?!.*\b(and|or)\b)(?!.*looking for)[\w ]+ for (an?|my|our) \w+( \W)?")  # "cushions for a sofa"


def _names_a_thing(request: Request) -> bool:
    return bool(request.nouns or request.broad_kind)


def _are_apart(first: Request, second: Request) -> bool:
    if Request() in (first, second):
        return _names_a_thing(first) or _names_a_thing(second)  # it may be for a thing that we don't know
    if _names_a_thing(first) and _names_a_thing(second):
        return (first.nouns, first.broad_kind) != (second.nouns, second.broad_kind) or _clash(first, second)
    return bool(first.quantity and second.quantity) or _clash(first, second)


def _clash(first: Request, second: Request) -> bool:
    """As "a red one" and "a blue one" do."""
    values = [[each for each in request.constraints if isinstance(each, Is)] for request in (first, second)]
    return any(one.attribute == other.attribute and one != other for one in values[0] for other in values[1])


def _joined(first: Request, second: Request) -> Request:
    constraints = tuple(dict.fromkeys([*first.constraints, *second.constraints]))
    bounded = attributes_in([each for each in second.constraints if isinstance(each, Compare)])
    is_complaint = first.order is not None and first.order.attribute in bounded  # "expensive! Anything cheaper?"
    return Request(
        constraints,
        second.broad_kind or first.broad_kind,
        second.order or (None if is_complaint else first.order),
        second.quantity or first.quantity,
        (*first.without, *second.without),
        first.wants_others or second.wants_others,
        first.is_order or second.is_order,
        first.nouns or second.nouns,
    )


def _by_noun(request: Request, words: Sequence[str]) -> list[Request]:
    """Where only their names say what things are, the reader takes "chairs and tables" for one thing."""
    nouns = [each for each in request.nouns if isinstance(each, HasWords | AnyOf) and is_a_kind_of_thing(each)]
    if len(nouns) != 2 or "and" not in words or request.quantity:
        return [request]
    rest = tuple(each for each in request.constraints if each not in nouns)
    return [request._replace(constraints=(*rest, noun), nouns=(noun,)) for noun in nouns]


def joined(requests: Sequence[Request], words: Sequence[str]) -> tuple[Request, ...]:
    """With nothing that lists two things, there is one: "a laptop with an i7"."""
    found: list[Request] = []
    if len(requests) == 2 and all(map(_names_a_thing, requests)) and _PURPOSE.fullmatch(" ".join(words)):
        requests = requests[:1]
    may_list = not {"and", "or", ",", ".", "?", "plus", "also"}.isdisjoint(words[:-1])
    for request in (part for each in requests for part in _by_noun(each, words)):
        if found and not (
            _are_apart(found[-1], request)
            and (may_list or {"with", "has", "for"}.isdisjoint(words) or request == Request())
        ):
            found[-1] = _joined(found[-1], request)
        else:
            found.append(request)
    return tuple(found)
