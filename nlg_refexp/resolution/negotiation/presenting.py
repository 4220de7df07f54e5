"""In a negotiation, the phrases by which a speaker tells of their own items."""

from dataclasses import replace

from nlg_refexp.discourse.entities import lot_size
from nlg_refexp.discourse.entity import Entity
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.bargaining.words import wording
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.reader import Reading
from nlg_refexp.meaning.constraints import Is
from nlg_refexp.meaning.values import Item, Money
from nlg_refexp.resolution.negotiation.inventory import Inventory
from nlg_refexp.resolution.negotiation.standing import is_speakers, kind_of
from nlg_refexp.resolution.outcomes import Finding, Outcome, one_of, unmatched
from nlg_refexp.resolution.referents import Finder

_STATING = ("is", "are", "its", "costs", "cost", "actually")
_REACH = 12  # words


def _as_known(entity: Entity) -> Outcome:
    return Outcome("resolved", (entity,))


def _describes(found: Expression) -> bool:
    """Whether "my ..." says enough by itself to bring up an item. With a number, it may be part of a lot."""
    return not found.phrase.quantity and (found.phrase.head != "none" or len(found.limits) > 1)


class Presenting:
    def __init__(self, state: DiscourseState, reading: Reading, finder: Finder, inventory: Inventory) -> None:
        self._state, self._reading, self._finder, self._inventory = state, reading, finder, inventory
        self._roles = state.domain.by_role

    def _listed(self, found: Expression, values: Item) -> Outcome:
        """One of the speaker's items in the catalogue. The kind that we took to be understood may be wrong."""
        said = self._inventory.values_in(found.limits) or {}
        counted = said | {name: values[name] for name in self._state.domain.with_role("count") if name in values}
        heard_of = self._finder.attention.heard_of
        for wanted in (values, counted, said) if said else (values,):
            listed = self._inventory.listed(wanted)
            if listed:
                return one_of([entity for entity in listed if not entity.is_in(heard_of)] or listed)
        return unmatched()

    def _own(self, found: Expression, values: Item) -> Outcome:
        """The one item of theirs that it could be, or else a new one."""
        inventory, is_another = self._inventory, found.phrase.determiner == "another"
        if (listed := self._listed(found, values)).best:
            return listed
        is_one = found.phrase.plural is False and "count" in self._roles
        alike = inventory.compatible(({self._roles["count"]: 1} if is_one else {}) | values)
        if len(alike) == 1 and not is_another:
            inventory.revise(alike[0], values)
            return _as_known(alike[0])
        if alike and not is_another and all(values.keys() <= entity.values.keys() for entity in alike):
            return one_of(alike)
        entity = inventory.add(values, is_singular=not found.phrase.plural)
        return _as_known(entity) if entity else unmatched()

    def presented(self, found: Expression) -> Outcome:
        """Read "I have a blue sofa" and "a blue one for 250". We may have such a thing too, but this one is theirs."""
        values = self._inventory.described(found)
        if values is None:
            return self._finder.find(replace(found, stance="presented"))
        if self._reading.corrects and (entity := self._corrected(values)):
            self._inventory.revise(entity, values)
            return _as_known(entity)
        return self._own(found, values)

    def _corrected(self, values: Item) -> Entity | None:
        """In "sorry, I have 3 red chairs", their item that was just named, if just one value differs."""
        attention = self._finder.attention
        for entity in attention.group(attention.salient - attention.named):
            changed = [name for name, value in values.items() if entity.values.get(name, value) != value]
            if self._inventory.is_theirs(entity) and len(changed) == 1 and changed != [self._roles.get("head")]:
                return entity
        return None

    def recounted(self, found: Expression) -> Outcome | None:
        """Read "I have three of them"."""
        lots = {each.parent or each for each in self._finder.attention.group(self._finder.attention.in_hand)}
        if not (found.phrase.part and found.phrase.is_bare and "count" in self._roles and len(lots) == 1):
            return None
        lot = lots.pop()
        if not self._inventory.is_theirs(lot):
            return None
        self._inventory.revise(lot, {self._roles["count"]: found.phrase.part})
        return _as_known(lot)

    def told_of(self, found: Expression, known: list[Entity]) -> Outcome | None:
        """Read "my sofa is green" and "mine's red", unless it is one of the `known` items, or corrects one."""
        inventory = self._inventory
        values, stated = inventory.described(found), inventory.values_in(found.stated) or {}
        if values is None or (found.phrase.unread and not stated):
            return None
        if found.phrase.head != "noun":
            known = self._of_kind(known, values) or ([] if stated else known)
        is_fresh = bool(stated) and not self._denies_another(found)
        if not (self._is_another(known, values | stated, is_fresh) if known else stated or _describes(found)):
            return None
        outcome = self._own(found, values | stated)
        return outcome if outcome.best else None

    def asked_about(self, found: Expression) -> Outcome | None:
        """Read "It's $325", after we have asked about "your sofa" without having heard of one."""
        is_open = not (self._state.salience.previous or self._finder.attention.latest)
        stated = self._inventory.values_in(found.stated)
        if not (is_open and stated and "your" in self._reading.prompt_text.words and self._inventory.asked()):
            return None
        outcome = self._own(found, self._inventory.kind_in_hand() | stated)
        return outcome if outcome.best else None

    def _denies_another(self, found: Expression) -> bool:
        """As "mine is red, not green" does."""
        end = found.stated[-1].end
        return "not" in self._reading.text.words[end : end + 2]

    def _of_kind(self, entities: list[Entity], values: Item) -> list[Entity]:
        return [each for each in entities if kind_of(each, self._state) == values.get(self._roles.get("head", ""))]

    def _is_another(self, known: list[Entity], values: Item, is_stated: bool) -> bool:
        """A second color is another item, whereas a second price corrects the first."""
        if not is_stated or self._reading.corrects:
            return False
        lasting = {name: value for name, value in values.items() if name != self._roles.get("money")}
        return all(any(each.values.get(name, value) != value for name, value in lasting.items()) for each in known)

    def completed(self, found: Expression) -> Outcome | None:
        """Read "the lamp for $50", of a lamp of theirs whose price we had not heard."""
        values = None if found.is_indefinite or found.phrase.is_bare else self._inventory.described(found)
        alike = self._inventory.compatible(values) if values and not found.phrase.unread else []
        if values is None or len(alike) != 1 or values.keys() <= alike[0].values.keys():
            return None
        if self._finder.find(found).best:
            return None
        self._inventory.revise(alike[0], values)
        return _as_known(alike[0])

    def _may_be_a_sum(self, place: int) -> bool:
        """As the amount is in "that's 275" and "with my table it's 500"."""
        before = self._reading.text.line(place - _REACH, place)
        return bool(wording("adding_up").search(before)) and not self._reading.corrects

    def take_predicate(self, entity: Entity, found: Expression) -> None:
        """What its clause states of an item of theirs. The total for a lot is no new price, nor is another kind."""
        pieces, entity = lot_size(self._state.domain, entity.values), entity.parent or entity
        if found.stated and (found.phrase.is_bare or not found.is_listed) and self._inventory.is_theirs(entity):
            stated = self._inventory.values_in(found.stated, of=entity) or {}
            price = entity.values.get(self._roles.get("money", ""))
            total = replace(price, amount=price.amount * pieces) if isinstance(price, Money) else None
            is_each = any(limit.text.endswith(("each", "apiece")) for limit in found.stated)
            news = {name: value for name, value in stated.items() if value != total or is_each}
            if price is not None and self._may_be_a_sum(found.stated[0].start):
                news.pop(self._roles["money"], None)
            head = self._roles.get("head", "")
            if news.get(head) in (None, entity.values.get(head)):
                self._inventory.revise(entity, news)

    def _may_say_so(self, entity: Entity, values: Item, place: int) -> bool:
        """Values that go against what we knew need a verb, or a word such as "sorry"."""
        is_news = all(entity.values.get(name, value) == value for name, value in values.items())
        is_stated = self._reading.text.word(place - 1) in _STATING and not self._may_be_a_sum(place)
        before = self._reading.text.line(place - _REACH, place)
        is_amended = self._reading.corrects and (
            wording("meaning").search(before) or not self._fits_another(entity, values)
        )
        return is_news or is_stated or bool(is_amended)

    def _fits_another(self, entity: Entity, values: Item) -> bool:
        """As "red" does in "sorry, red", where a red sofa is on the table too."""
        wanted = values | {
            name: entity.values[name] for name in self._state.domain.with_role("head") if name in entity.values
        }
        others = self._finder.attention.heard_of - entity.alone
        return bool(self._state.entities.matching([Is(name, value) for name, value in wanted.items()], others))

    def continued(self, found: Expression, latest: Finding | None) -> Finding | None:
        """Read values that go on with the item just named: "my sofa is green, 300", or "250" after "How much?"."""
        attention = self._finder.attention
        in_hand = attention.group(attention.in_hand)
        if found.text or len(in_hand) != 1 or self._reading.text.word(found.end) == "?":
            return None
        entity, values = in_hand[0], self._inventory.values_in(found.limits, of=in_hand[0])
        if values is None or not (values or (latest and latest.expression.stated)):
            return None
        if not (is_speakers(entity, self._state) and self._may_say_so(entity, values, found.start)):
            return None
        if self._inventory.is_theirs(entity):
            self._inventory.revise(entity, values)
        if latest and latest.outcome.best == (entity,):
            latest.expression.stated += found.limits
            return latest
        implicit = Expression(found.start, found.start, "", stated=found.limits)
        implicit.phrase.head, implicit.phrase.determiner = "none", "pronoun"
        return Finding(implicit, _as_known(entity))
