"""The one matcher. Resolving, searching and the identifiability check all ask it, so they can't disagree."""

from collections.abc import Iterable, Mapping
from functools import reduce
from operator import or_
from typing import Protocol, TypeVar

from typing_extensions import Self

from nlg_refexp.meaning.constraints import AllOf, AnyOf, Compare, Constraint, HasWords, Is, Not, attributes_of
from nlg_refexp.meaning.keys import Key, ValueKeys
from nlg_refexp.meaning.values import Value


class ItemSet(Protocol):
    def __and__(self, other: Self, /) -> Self: ...
    def __or__(self, other: Self, /) -> Self: ...
    def __sub__(self, other: Self, /) -> Self: ...


Items = TypeVar("Items", bound=ItemSet)
Found = TypeVar("Found", bound=ItemSet, covariant=True)


class Index(Protocol[Found]):
    """Some items, looked up by their values: a catalogue's, or those that have come up in a conversation."""

    @property
    def keys(self) -> Mapping[str, ValueKeys]: ...
    def answering_to(self, attribute: str, *keys: Key) -> Found:
        """Those of which any of the keys is true."""

    def within(self, bound: Compare) -> Found: ...
    def with_words(self, attribute: str, words: str) -> Found: ...
    def with_any(self, attribute: str) -> Found:
        """Those whose value is known."""


def matching(constraints: Iterable[Constraint], index: Index[Items], among: Items) -> Items:
    """The items, `among` some of the index's, that meet all the constraints."""
    for constraint in constraints:
        among = meeting(constraint, index, among)
    return among


def having(attribute: str, value: Value, index: Index[Items], among: Items, *, strictly: bool = False) -> Items:
    """Those that meet `Is(attribute, value, strictly)`."""
    for keys in index.keys[attribute].ways_to_have(value, strictly):
        among = among & index.answering_to(attribute, *keys)
    return among


def _meeting_any(options: Iterable[Constraint], index: Index[Items], among: Items) -> Items:
    """A noun may stand for thousands of values, so those of one attribute are looked up at once."""
    found = among - among
    keys: dict[str, list[Key]] = {}
    for option in options:
        if isinstance(option, Is) and not isinstance(option.value, tuple):
            (ways,) = index.keys[option.attribute].ways_to_have(option.value, option.strictly)
            keys.setdefault(option.attribute, []).extend(ways)
        else:
            found = found | meeting(option, index, among)
    for attribute, wanted in keys.items():
        found = found | (among & index.answering_to(attribute, *wanted))
    return found


def meeting(constraint: Constraint, index: Index[Items], among: Items) -> Items:
    match constraint:
        case Is():
            return having(constraint.attribute, constraint.value, index, among, strictly=constraint.strictly)
        case Compare():
            return among & index.within(constraint)
        case HasWords(attribute, words):
            return among & index.with_words(attribute, words)
        case Not(denied):
            known = reduce(or_, map(index.with_any, attributes_of(denied)))
            return (among & known) - meeting(denied, index, among)
        case AnyOf(options):
            return _meeting_any(options, index, among)
        case AllOf(parts):
            return matching(parts, index, among)
