"""Checking a text that someone else wrote: does it identify the intended items, and is it true of them?"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import isclose
from typing import Any

from nlg_refexp.discourse.entities import lot_size
from nlg_refexp.discourse.entity import Entity
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english import words
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.footing import Footing
from nlg_refexp.english.reading.rules import apply_rules
from nlg_refexp.english.reading.rules.scene import Prompt, Scene
from nlg_refexp.english.reading.scanning import Scanner
from nlg_refexp.english.reading.stances import AFTER, is_negated
from nlg_refexp.english.reading.terms import Degree, Limit, Number, Picker, Term, Unread
from nlg_refexp.english.reading.text import TypedText
from nlg_refexp.meaning.constraints import Constraint, attributes_of
from nlg_refexp.meaning.values import Measure, Money, parts_of
from nlg_refexp.resolution.attention import Attention
from nlg_refexp.resolution.choosing import Chooser
from nlg_refexp.resolution.intake import Standpoint
from nlg_refexp.resolution.referents import Finder
from nlg_refexp.resolution.resolver import Resolver
from nlg_refexp.resolution.vouching import NEGATION_REACH, is_public, is_vouched_for
from nlg_refexp.schema.dialogue import Utterance
from nlg_refexp.schema.domain import Domain

_Claim = tuple[Limit, list[Constraint]]

_MOST_LISTED = 5  # ids in one problem
_LACKING = ("out of stock", "sold out", "unavailable")
_OF_STOCK = frozenset({"available", "unavailable", "stock", "sold", "out"})


@dataclass(frozen=True)
class Check:
    """What is wrong with a text, in words that a person or a language model can act on."""

    problems: list[str]

    @property
    def ok(self) -> bool:
        return not self.problems

    def __bool__(self) -> bool:
        return self.ok

    def to_dict(self) -> dict[str, Any]:
        return {"ok": self.ok, "problems": list(self.problems)}


def _listed(items: Sequence[str], conjunction: str = "and") -> str:
    return words.join([*items[:_MOST_LISTED], *(["others"] if len(items) > _MOST_LISTED else [])], conjunction)


def _amounts(domain: Domain, entity: Entity, *, are_prices: bool) -> Iterator[float]:
    for value in (value for name, value in entity.values.items() if is_public(domain, name)):
        for part in parts_of(value):
            if isinstance(part, Money) or (isinstance(part, Measure) and not are_prices):
                yield part.amount


class _Checker:
    def __init__(self, resolver: Resolver, state: DiscourseState, utterance: Utterance, items: Sequence[str]) -> None:
        self._resolver, self._state = resolver, state
        self._intended = [state.entities[item] for item in items]
        self._reading = reading = resolver.read(utterance.text, state, utterance.speaker)
        reading.settle(Footing("seller"))
        state.begin(utterance)
        self._resolution = resolver.resolve(reading, state, Standpoint(may_introduce=True, is_offering=True))
        attention = Attention(state)
        chooser = Chooser(state, reading, attention, resolver.weights, None)
        self._finder = Finder(state, resolver.catalog, resolver.lexicon, attention, chooser)
        self._named: dict[Expression, list[Entity]] = {}
        self._judged: set[int] = set()  # the places of the words that have been found true or false

    def problems(self) -> Iterator[str]:
        yield from self._identify()
        yield from self._misidentified()
        # The reader passes over values that ask for nothing, so the text is gone through again for all of them.
        text, lexicon = TypedText(self._reading.text.typed), self._resolver.lexicon
        scene = Scene(text, Scanner(text, lexicon).terms(), lexicon, Prompt, {})
        apply_rules(scene)
        yield from self._false_values([term for term in scene.terms if isinstance(term, Limit)])
        for term in scene.terms:
            if isinstance(term, Unread) or (isinstance(term, Number) and not self._is_accounted_for(term)):
                yield f"{self._quote(term)} is no value of {self._ids(self._subject(term))}"
        yield from self._false_availability(text)
        yield from self._unsupported(text, scene.terms.all)

    def _quote(self, term: Term) -> str:
        return f'"{self._reading.text.quote(term.start, term.end)}"'

    def _ids(self, entities: Sequence[Entity]) -> str:
        return _listed([entity.id for entity in entities])

    def _identify(self) -> Iterator[str]:
        references = list(self._resolution.references)
        for found in self._reading.expressions:
            quoted = self._reading.text.quote(found.start, found.end)
            reference = next((each for each in references if each.text == quoted), None)
            if reference:
                references.remove(reference)
            if reference and reference.items:
                self._named[found] = [self._state.entities[item] for item in reference.items]
            elif reference and reference.candidates:
                yield f'"{quoted}" could be {_listed(reference.candidates, "or")}'
            elif found.phrase.unread and found.limits and not found.has_unknown_noun:
                yield f'"{", ".join(found.phrase.unread)}" in "{quoted}" is not in the catalogue'

    def _misidentified(self) -> Iterator[str]:
        named = dict.fromkeys(entity for group in self._named.values() for entity in group)
        if missing := [entity for entity in self._intended if entity not in named]:
            yield f"the text does not identify {self._ids(missing)}"
        for found, group in self._named.items():
            if others := [entity for entity in group if entity not in self._intended]:
                yield f"{self._quote(found)} is taken for {self._ids(others)}"

    def _subject(self, term: Term) -> list[Entity]:
        """What a value is said of: the items of its own phrase or of the one before, or else of the first."""
        for found, group in self._named.items():
            if any(limit.start == term.start for limit in (*found.limits, *found.stated, *found.queried)):
                return group
        earlier = [group for found, group in self._named.items() if found.start <= term.start]
        return earlier[-1] if earlier else next(iter(self._named.values()), self._intended)

    def _claim(self, limit: Limit) -> list[Constraint] | None:
        """As the reader has it, with any negation. None if it is relative to something that can't be found."""
        read = (each for found in self._reading.expressions for each in (*found.stated, *found.limits))
        restriction = next((each for each in read if each.start == limit.start and each.text), limit).restriction
        return [] if restriction is None else self._finder.ground(restriction)

    def _is_part_of_another(self, limit: Limit) -> bool:
        """As the "blue" of "cheaper than the blue one" is, which is said of another item."""
        read = (each for found in self._named for each in (*found.stated, *found.limits))
        return any(each.start < limit.start < each.end for each in read)

    def _false_values(self, limits: Sequence[Limit]) -> Iterator[str]:
        stated = [limit for found in self._named for limit in found.stated if limit.restriction]
        by_start = {limit.start: limit for limit in (*limits, *stated)}
        claims: defaultdict[tuple[tuple[Entity, ...], str], list[_Claim]] = defaultdict(list)
        for _, limit in sorted(by_start.items()):
            if (limit.is_soft or limit.is_broad or self._is_part_of_another(limit)) and limit not in stated:
                continue
            if not all(is_public(self._state.domain, name) for name in limit.attributes):
                continue
            self._judged.update(range(limit.start, limit.end))
            if (constraints := self._claim(limit)) is None:
                yield f"{self._quote(limit)} can't be checked"
            elif constraints:
                attribute = next(iter(attributes_of(constraints[0])), "")
                claims[tuple(self._subject(limit)), attribute].append((limit, constraints))
        for (subject, _), said in claims.items():
            yield from self._false_among(said, subject)

    def _false_among(self, said: Sequence[_Claim], subject: Sequence[Entity]) -> Iterator[str]:
        """The claims are of one attribute. "They cost $5 and $8" gives each item its own."""
        for place, (limit, constraints) in enumerate(said):
            concerned = subject[place : place + 1] if len(said) == len(subject) else subject
            if false := [each for each in concerned if not self._state.entities.meets_now(each, constraints)]:
                yield f"{self._quote(limit)} is not true of {self._ids(false)}"

    def _is_accounted_for(self, number: Number) -> bool:
        """A number that no rule has read must count the items, or be one of their values or their total."""
        subject, domain = self._subject(number), self._state.domain
        is_price = number.mark is not None
        fitting = [amount for entity in subject for amount in _amounts(domain, entity, are_prices=is_price)]
        if not is_price:
            fitting += [*range(1, len(self._intended) + 1), *(lot_size(domain, entity.values) for entity in subject)]
        return any(isclose(number.value, amount) for amount in fitting)

    def _false_availability(self, text: TypedText) -> Iterator[str]:
        for place in range(len(text.words)):
            following = text.line(place, place + NEGATION_REACH)
            if (is_lacking := following.startswith(_LACKING)) or AFTER["in_stock"].match(following):
                self._judged.update(
                    each for each in range(place, place + NEGATION_REACH) if text.word(each) in _OF_STOCK
                )
                subject = self._subject(Term(place, place, ""))
                is_affirmed = is_lacking == is_negated(text.line(place - NEGATION_REACH, place))
                if false := [
                    each for each in subject if self._resolver.catalog.is_available(each.values) != is_affirmed
                ]:
                    yield f"{self._ids(false)} {'cannot' if is_affirmed else 'can'} be had"

    def _is_read_in_a_phrase(self, term: Term, text: TypedText) -> bool:
        """As "cheapest" is in "the cheapest sofa is red", and "cheaper" before a "than" that has been judged."""
        if isinstance(term, Degree) and text.word(term.end) == "than":
            return term.end in self._judged
        phrases = (found for found in self._named if text.word(found.start - 1) not in ("is", "are"))
        return isinstance(term, Degree | Picker) and any(found.start <= term.start < found.end for found in phrases)

    def _unsupported(self, text: TypedText, terms: Sequence[Term]) -> Iterator[str]:
        """A claim that we can't read may be false, so every word must be accounted for."""
        left = [
            place
            for term in terms
            if not isinstance(term, Number | Unread) and not self._is_read_in_a_phrase(term, text)
            for place in range(term.start, term.end)
            if place not in self._judged
            and not is_vouched_for(self._state.domain, self._subject(term), text, term, place)
        ]
        for is_left, run in groupby(range(len(text.words)), set(left).__contains__):
            if is_left:
                places = list(run)
                yield f'the catalogue does not bear out "{text.quote(places[0], places[-1] + 1)}"'


def check(resolver: Resolver, scratch: DiscourseState, utterance: Utterance, items: Sequence[str]) -> Check:
    """`scratch` is a copy of the state, which this uses up."""
    return Check(list(dict.fromkeys(_Checker(resolver, scratch, utterance, items).problems())))
