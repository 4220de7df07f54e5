"""Going through an utterance's phrases: each refers to items, asks for some, or turns out to be just talk."""

from dataclasses import replace
from typing import NamedTuple

from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.reader import Reading
from nlg_refexp.meaning.phrase import Other, OwnedBy, Variant
from nlg_refexp.resolution import wishes
from nlg_refexp.resolution.outcomes import Finding, Group, Outcome
from nlg_refexp.resolution.referents import Finder
from nlg_refexp.resolution.results import Request


class Standpoint(NamedTuple):
    """Who is speaking, as far as that changes what their words can bring up."""

    may_introduce: bool = True  # without it, "I have a sofa" is no item of the catalogue
    is_offering: bool = False  # they are the one with the catalogue, and so bring up an item by "How about a sofa?"
    has_inventory: bool = False  # they may have items that the catalogue lacks


class Intake:
    def __init__(self, reading: Reading, state: DiscourseState, finder: Finder, standpoint: Standpoint) -> None:
        self._reading, self._state, self._finder = reading, state, finder
        self._may_introduce, self._is_offering, _ = standpoint
        self._attention = finder.attention
        self.findings: list[Finding] = []
        self.settled: list[
            Group
        ] = []  # what is meant beyond doubt, so that "it" is no less sure than the name before it
        self.requests: list[Request] = []
        self.unread: list[str] = []
        self.other_matters: list[str] = []  # things that are asked for beside our items, and that we know nothing of
        self._follows_request = False  # so that "it" is the thing asked for

    def take(self, found: Expression) -> None:
        found.covers_all_stock = found.covers_all_stock and not self._attention.choices
        if found.part_of:
            self._take_stand_in(found, found.part_of)
        elif found.covers_all_stock:
            self._request(found)
        elif self._is_presented(found):
            self._take_presented(replace(found, stance="presented", move=found.move or "option"))
        elif found.is_indefinite or found.stance == "wanted":
            self._take_indefinite(found)
        elif not (self._follows_request and found.phrase.is_bare and not found.phrase.quantity):
            self._take_definite(found)

    def _note(self, found: Expression, outcome: Outcome) -> None:
        is_counted = found.stance == "chosen" and found.move is None and outcome.pieces
        if is_counted and "owner" not in self._state.domain.by_role:  # "two of those, please"
            found = replace(found, move="commit")
        finding = Finding(found, outcome)
        self.findings.append(finding)
        if outcome.best:
            self._attention.note(outcome.best, is_refused=finding.is_refusal)

    def _is_heard_of(self, outcome: Outcome) -> bool:
        return any((each.parent or each).is_in(self._attention.heard_of) for each in outcome.best[:1])

    def _is_another_matter(self, found: Expression) -> bool:
        """As the taxi is in "Book the hotel. I also need a taxi", which leaves no doubt about the hotel."""
        if not found.has_unknown_noun or found.limits or found.is_listed:
            return False
        return any(not other.is_indefinite for other in self._reading.expressions)

    def _request(self, found: Expression) -> None:
        request, unread = wishes.request_of(found, self._finder)
        if self._is_another_matter(found):
            self.other_matters += unread
        else:
            self.requests.append(request)
            self.unread += unread

    def _take_stand_in(self, found: Expression, request: Expression) -> None:
        """It refers only to an item that has come up, and that the rest of the request doesn't rule out."""
        roles = self._state.domain.attributes
        others = [
            limit
            for limit in request.limits
            if limit.text != "not"
            and not found.start <= limit.start < found.end
            and all(roles[name].role != "flag" for name in limit.attributes)
        ]
        constraints, failed = wishes.grounded([*found.limits, *others], self._finder)
        fit = self._state.entities.matching(constraints, self._attention.heard_of)
        if not fit or failed or request.phrase.unread or self._is_offering:
            return
        in_hand = fit & self._attention.in_hand
        if found.is_refusal:
            self._note(found, Outcome("resolved", self._attention.group(fit)))
        else:
            self._note(found, self._finder.chooser.choose(found, in_hand or fit))

    def _is_presented(self, found: Expression) -> bool:
        """With no verb, a price makes an offer of it: "And a blue one for $400."."""
        if found.stance == "presented" or self._is_offering:
            return found.is_indefinite and not any(limit.text == "not" for limit in found.limits)
        if not (self._may_introduce and found.is_verbless) or self._attention.choices:
            return False
        price = self._finder.lexicon.price
        return any(price in limit.attributes and not limit.follows_noun for limit in found.limits)

    def _take_presented(self, found: Expression) -> None:
        if not self._may_introduce and found.lacks_subject:  # in a shop, "got a blue one" asks for one
            self._take_indefinite(replace(found, stance="wanted", move=None))
        elif self._may_introduce and not found.phrase.is_bare:
            if self._is_offering and found.limits and not found.has_unknown_noun:
                found.phrase.unread = ()  # our own side may praise its goods in any words
            outcome = self._finder.find(found)
            if outcome.status != "unmatched":
                self._note(found, outcome)

    def _may_refer(self, found: Expression) -> bool:
        """Whether a phrase that asks for a thing may also pick one out: "blue, please", "I'll take a blue one"."""
        attention, phrase = self._attention, found.phrase
        if phrase.determiner == "another" or found.has_unknown_noun:
            return False
        if not attention.heard_of and found.move not in ("commit", "offer"):
            return False
        if attention.choices and self._reading.sentences == 1:
            return not phrase.is_bare
        if found.stance != "wanted" or self._is_an_echo(found):
            return not phrase.is_bare or phrase.quantity is not None
        return (
            found.is_fragment or bool(phrase.excluded) or isinstance(phrase.pick, Variant) or self._is_bare_noun(found)
        )

    def _is_an_echo(self, found: Expression) -> bool:
        """Between two owners, "a blue rug for $150?" and "2 green chairs" recall an item, if there is such a one."""
        is_priced = any(
            self._finder.lexicon.price in each.attributes and not each.follows_noun for each in found.limits
        )
        is_exact = found.phrase.head == "noun" and len(found.limits) > 1 and (is_priced or bool(found.phrase.quantity))
        return is_exact and "owner" in self._state.domain.by_role

    def _changes_an_order(self, found: Expression) -> bool:
        """As "I only need one hat" does, once hats are agreed."""
        constraints, _ = wishes.grounded(found.limits, self._finder)
        agreed = self._state.entities.matching(constraints, self._state.agreement.committed)
        return bool(constraints) and len(agreed) == 1 and not self._reading.is_question

    def _is_bare_noun(self, found: Expression) -> bool:
        """As in "sofa, please" and "two margheritas"."""
        phrase = found.phrase
        if phrase.quantity and (found.is_verbless or self._changes_an_order(found)):
            return True
        return found.lacks_determiner and phrase.plural is not True and self._reading.is_short

    def _is_telling(self, found: Expression, outcome: Outcome) -> bool:
        """The question "wifi?" is about the item in hand, and doesn't pick out another that has it."""
        attention, roles = self._attention, self._state.domain.attributes
        only_flags = all(roles[name].role == "flag" for limit in found.limits for name in limit.attributes)
        if only_flags and self._reading.is_question:
            return False
        return not only_flags or outcome.best[0].is_in(attention.in_hand | attention.asked | attention.listed)

    def _may_order_unheard(self, found: Expression) -> bool:
        """In a shop, "I'd like to buy a bag" orders none that the customer hasn't heard of."""
        return "owner" in self._state.domain.by_role or any(limit.is_whole_name for limit in found.limits)

    def _does_refer(self, found: Expression, outcome: Outcome) -> bool:
        is_order = found.move == "commit" or (found.stance == "chosen" and found.move == "offer")
        if found.is_fragment and outcome.best and not self._is_telling(found, outcome):
            return False
        if outcome.status == "resolved":
            is_variant = isinstance(found.phrase.pick, Variant)
            return self._is_heard_of(outcome) or is_variant or (is_order and self._may_order_unheard(found))
        narrows = bool(self._attention.choices or found.phrase.excluded or is_order)
        return outcome.is_too_many or (outcome.status == "ambiguous" and narrows and self._is_heard_of(outcome))

    def _take_indefinite(self, found: Expression) -> None:
        if found.stance != "refused":
            self._request(found)
        outcome = self._finder.find(found) if self._may_refer(found) else None
        self._follows_request = found.phrase.head != "none"
        if outcome and self._does_refer(found, outcome):
            if found.stance == "wanted":
                found = replace(found, stance="mentioned" if self._reading.is_question else "chosen")
            self._follows_request = False
            self._note(found, outcome)

    def _is_their_own(self, found: Expression) -> bool:
        return OwnedBy("speaker") in found.phrase.constraints and "owner" not in self._state.domain.by_role

    def _is_theirs_already(self, found: Expression, outcome: Outcome) -> bool:
        """As the jacket is in "a bag to go with my red jacket"."""
        is_aside = (found.role == "other" or found.phrase.head == "none") and not found.is_fragment
        return (
            is_aside and self._is_their_own(found) and (found.stance == "mentioned" or not self._is_heard_of(outcome))
        )

    def _is_just_talk(self, found: Expression, outcome: Outcome) -> bool:
        """As "this" is with nothing to point at, and "my old sofa" in a shop."""
        phrase = found.phrase
        is_their_own = self._is_their_own(found)
        if isinstance(phrase.pick, Variant) and not self._attention.heard_of:  # "I need it in the east"
            return True
        if outcome.status != "unmatched" or outcome.is_too_many or (found.stance == "chosen" and found.move):
            return False
        if phrase.gender:  # somebody that we know nothing of
            return True
        if isinstance(phrase.pick, Other):
            return len(self._reading.expressions) > 1
        return is_their_own or (phrase.is_bare and phrase.determiner in ("this", "that"))

    def _describes_a_wish(self, found: Expression, outcome: Outcome) -> bool:
        """Whether a definite phrase that fits nothing offered says what is sought: "the train will leave on Monday"."""
        if found.stance not in ("chosen", "mentioned"):
            return False
        is_description = bool(found.limits) and (found.phrase.head != "name" or outcome.status == "ambiguous")
        return found.is_fragment or (is_description and not self._is_heard_of(outcome) and outcome.status != "resolved")

    def _is_bound(self, found: Expression, outcome: Outcome) -> bool:
        """Whether a pronoun has been taken for its own verb's subject, as "it" is not in "does the rug match it?"."""
        if found.phrase.determiner != "pronoun" or found.role != "object" or found.is_possessive:
            return False
        subjects = [each for each in self.findings[-1:] if each.expression.role == "subject"]
        return any(found.start - subject.end in (1, 2) and its.best == outcome.best for subject, its in subjects)

    def _take_definite(self, found: Expression) -> None:
        attention, outcome = self._attention, self._finder.find(found)
        if self._is_theirs_already(found, outcome):
            return
        if self._is_bound(found, outcome):
            outcome = self._finder.chooser.choose(found, attention.heard_of - attention.latest)
        if self._describes_a_wish(found, outcome):
            self._request(replace(found, limits=[*found.limits, *found.stated, *found.remarked]))
            is_only_a_search = found.lacks_determiner and len(found.limits) > 1 and found.move != "commit"
            if (found.is_fragment or is_only_a_search) and not self._is_heard_of(outcome):
                return
        if not self._is_just_talk(found, outcome):
            self.unread += outcome.unread
            self._note(found, outcome)
            self._follows_request = self._follows_request and bool(self.other_matters)
