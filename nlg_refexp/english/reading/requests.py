"""Limits that stand in no noun phrase: "it should be in the north", "does it have parking?", "Rome, please"."""

from dataclasses import replace

from nlg_refexp.english.reading import loose, waivers
from nlg_refexp.english.reading.clauses import Clause
from nlg_refexp.english.reading.data import FRAMES, pattern
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.rules.scene import Scene
from nlg_refexp.english.reading.stances import AFTER, BEFORE, is_correction, take_stances
from nlg_refexp.english.reading.stand_ins import stand_ins
from nlg_refexp.english.reading.terms import Degree, Limit, Term, Topic, Unread
from nlg_refexp.meaning.constraints import AnyOf, Compare, Is
from nlg_refexp.meaning.phrase import Extreme, Phrase, Variant
from nlg_refexp.meaning.values import parts_of

_REASON, _ELSEWHERE = pattern(FRAMES["reason"]), pattern(FRAMES["elsewhere"])


class Gatherer:
    """Goes through the clauses, and gives each loose limit to the phrase that it belongs with, or to a new one."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.expressions: list[Expression] = []
        self.stand_ins: list[Expression] = []
        self.waived: list[str] = []  # attributes that the speaker doesn't care about
        self.topics: list[str] = []  # and those that they name without a value
        self.decider: Extreme | None = None  # "whichever is cheaper"
        self._sentences: list[int] = []  # of each expression

    def take(self, clause: Clause) -> None:
        if clause.kinds == {Term} and all(term.classes for term in clause.terms):  # "can you help me?"
            return
        if (waived := waivers.waived_by_whole(clause)) is not None:
            self.waived += waived
            return
        if not any(map(_points, clause.terms)) and _ELSEWHERE.search(clause.line):
            return
        loose.dissolve_question_of_kind(clause, self._scene.lexicon.domain.by_role.get("head"))
        phrases, limits = self._divide(clause)
        self.expressions += phrases
        self._sentences += [clause.sentence.number] * len(phrases)
        if Topic in clause.kinds or Degree in clause.kinds:
            self.waived += waivers.waived_in_passing(clause)
            self.topics += waivers.topics_in(clause)
        unread = loose.unread_words(self._scene, clause, has_limits=bool(limits))
        if limits or unread:
            self._take_loose(clause, limits, unread, _first_definite(phrases))

    def _take_loose(self, clause: Clause, limits: list[Limit], unread: list[str], subject: Expression | None) -> None:
        if subject or self._is_cued(limits) or not _REASON.match(clause.line):
            owner = self._place(clause, loose.with_negation(clause, limits), unread, subject)
            if owner and owner.is_indefinite and not owner.text:
                self.stand_ins += stand_ins(clause, limits, owner, self._scene.lexicon)

    def _divide(self, clause: Clause) -> tuple[list[Expression], list[Limit]]:
        """The phrases that refer to or ask for something, and the limits that are in none of them."""
        limits = loose.dissolve_predicate(clause)
        phrases = take_stances(clause)
        dropped = _dropped(clause, phrases)
        limits += _worded_limits(dropped)
        if Limit in clause.kinds or Degree in clause.kinds:
            limits += loose.loose_limits(clause, phrases)
        if Degree in clause.kinds and (decider := loose.decider_in(clause)):
            self.decider = decider
            phrases = [found for found in phrases if found.limits or not found.is_indefinite]
        subject = _first_definite(phrases)
        if subject and _is_requirement(subject, clause, limits):
            phrases.remove(subject)
            limits = _worded_limits([subject]) + limits
        if dropped and _describes_something_else(dropped, clause):
            limits = [limit for limit in limits if self._is_cued([limit])]
        return phrases, limits

    def _is_cued(self, limits: list[Limit]) -> bool:
        """Whether a limit could only be of our items, as "my budget is 500" is, so that it is no mere reason."""
        attributes = [self._scene.lexicon.domain.attributes[name] for limit in limits for name in limit.attributes]
        return any(attribute.role != "modifier" or attribute.proper for attribute in attributes)

    def _latest(self, clause: Clause) -> Expression | None:
        """The phrase that loose limits in this clause would go on with."""
        for found, sentence in zip(reversed(self.expressions), reversed(self._sentences), strict=True):
            is_in_sentence = sentence == clause.sentence.number
            if found.stance in ("wanted", "presented") or found.is_fragment:
                return found
            if found.stance == "chosen" and (found.is_indefinite or is_in_sentence):
                return found
            if found.stance == "mentioned" and is_in_sentence:
                return None
        return None

    def _place(
        self, clause: Clause, limits: list[Limit], unread: list[str], subject: Expression | None
    ) -> Expression | None:
        """Returns the phrase that the limits now narrow, unless they only say something of the subject."""
        owner = self._latest(clause)
        if subject and _is_spoken_of(subject, owner, clause):
            _say_of(subject, limits, unread, clause)
            return None
        if owner is None and subject and _runs_on(subject, limits, clause):
            owner = subject
        elif owner is None or _is_beside_an_offer(owner, limits) or self._starts_afresh(owner, limits):
            owner = self._new_request(clause, limits)
        elif owner.phrase.is_bare and not owner.is_indefinite and limits:  # "I'll take it, but in blue"
            variant = Variant(replace(owner.phrase, part=None))
            owner.phrase = replace(owner.phrase, pick=variant, determiner="the", head="one")
        for limit in limits:
            owner.add(limit)
        owner.phrase.unread += tuple(unread)
        return owner

    def _starts_afresh(self, owner: Expression, limits: list[Limit]) -> bool:
        """A second value for an attribute corrects the first, or else belongs to another request."""
        for limit in limits:
            clashing = [old for old in owner.limits if _clash(old, limit)]
            if clashing and not is_correction(self._scene.text, clashing[-1].end, limit.start):
                return True
            if clashing and isinstance(bound := clashing[-1].loosely, Compare) and isinstance(limit.restriction, Is):
                limit.loosely = replace(
                    bound, bound=parts_of(limit.restriction.value)[0]
                )  # "my budget is 200, I mean 250"
            owner.set_limits([old for old in owner.limits if old not in clashing])
        return False

    def _new_request(self, clause: Clause, limits: list[Limit]) -> Expression:
        start, end = (limits[0].start, limits[-1].end) if limits else (clause.terms[0].start, clause.terms[-1].end)
        found = Expression(start, max(start, end), "", phrase=Phrase(determiner="a", head="none"), stance="wanted")
        found.is_fragment = loose.is_fragment(clause) and not any(limit.is_a("budget") for limit in limits)
        if found.is_fragment and BEFORE["buying"].search(clause.before(found)) and not clause.sentence.has_condition:
            found.move = None if BEFORE["requesting"].search(clause.before(found)) else "commit"
        self.expressions.append(found)
        self._sentences.append(clause.sentence.number)
        return found


def _points(term: Term) -> bool:
    """Whether a phrase picks out an item, and is not just the speaker's own thing."""
    return isinstance(term, Expression) and not term.is_indefinite and not term.text.startswith(("my ", "our "))


def _dropped(clause: Clause, phrases: list[Expression]) -> list[Expression]:
    """A phrase that proves to be no item, as "a meeting in the north" does, may hold limits all the same."""
    unknown = [term for term in clause.terms if isinstance(term, Expression) and term.has_unknown_noun]
    return [found for found in unknown if found not in phrases]


def _first_definite(phrases: list[Expression]) -> Expression | None:
    return next((found for found in phrases if not found.is_indefinite), None)


def _worded_limits(phrases: list[Expression]) -> list[Limit]:
    return [limit for found in phrases for limit in found.limits if limit.text]


def _describes_something_else(dropped: list[Expression], clause: Clause) -> bool:
    """As "the whole house is brown" does, which asks for nothing."""
    subjects = [found for found in dropped if found.role == "subject" and not found.is_indefinite]
    return any(clause.after(found).startswith(("is ", "are ")) for found in subjects)


def _is_requirement(subject: Expression, clause: Clause, limits: list[Limit]) -> bool:
    """Whether a phrase is no item, but the thing sought: "it should have wifi", "I need the train to leave at 9"."""
    if subject.phrase.head == "name" or subject.phrase.pick:
        return False
    if not (limits or any(isinstance(term, Unread) or term.is_unknown for term in clause.terms)):
        return False
    after, before = clause.after(subject), clause.before(subject)
    is_demand = AFTER["requiring"].match(after) and (not clause.is_question or BEFORE["wishing"].search(before))
    return bool(is_demand) or before.endswith(("as long as", "make sure", "be sure"))


def _is_spoken_of(subject: Expression, owner: Expression | None, clause: Clause) -> bool:
    """Whether the clause's loose limits say something of its subject, and don't narrow it."""
    if subject.stance == "chosen" or (owner and owner.start > subject.start):
        return False
    return subject.role == "subject" or clause.is_question or subject.is_refusal


def _say_of(subject: Expression, limits: list[Limit], unread: list[str], clause: Clause) -> None:
    if subject.is_refusal and limits and BEFORE["exchanging"].search(clause.before(subject)):
        # To drop the item and not its replacement would be half of "change it to blue".
        subject.leave_unread(clause.text.quote(limits[0].start, limits[-1].end))
        subject.changed_to += [] if unread else limits
    elif clause.is_question or clause.sentence.has_condition:
        subject.queried += limits
        subject.unread_predicates += unread
    elif AFTER["describing"].match(clause.after(subject)) or subject.is_refusal:
        subject.stated += limits
    else:
        subject.remarked += limits


def _is_beside_an_offer(owner: Expression, limits: list[Limit]) -> bool:
    """As in "I have a blue sofa and $500", and "I have a table, but no chairs"."""
    return owner.stance == "presented" and any(limit.is_a("budget", "denied") for limit in limits)


def _runs_on(found: Expression, limits: list[Limit], clause: Clause) -> bool:
    """Whether limits follow a phrase with only unknown words between, and so narrow it all the same."""
    if not limits or found.phrase.is_bare or limits[0].start < found.end:
        return False
    between = [term for term in clause.terms if found.end <= term.start < limits[0].start]
    return all(term.is_unknown or isinstance(term, Topic) or term.is_a("having") for term in between)


def _clash(old: Limit, new: Limit) -> bool:
    """Whether both give one attribute a value, so that no item could meet both."""
    are_values = all(isinstance(limit.restriction, Is | AnyOf) for limit in (old, new))
    return are_values and old.restriction != new.restriction and old.attributes[:1] == new.attributes[:1]
