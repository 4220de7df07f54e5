"""Limits that stand in no noun phrase: "it should be in the north", "does it have parking?", "Rome, please"."""

from dataclasses import replace
from itertools import pairwise

from nlg_refexp.english.reading.clauses import SENTENCE_FRAMES, Clause
from nlg_refexp.english.reading.data import FRAMES, pattern
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.nominal import is_strange
from nlg_refexp.english.reading.rules.scene import Scene
from nlg_refexp.english.reading.stances import (
    AFTER,
    BEFORE,
    denial_of,
    is_correction,
    is_negated,
    stance_to_item,
    take_stances,
)
from nlg_refexp.english.reading.terms import EDGE, Degree, Limit, Term, Terms, Topic, Unread
from nlg_refexp.meaning.constraints import AnyOf, Constraint, HasWords, Is, attributes_of
from nlg_refexp.meaning.phrase import Extreme, Phrase, Place, RelativeTo, Variant

_REASON = pattern(FRAMES["reason"])
_LONGEST_FRAGMENT = 7  # terms
_WHAT_KIND = ("what kind", "what type", "what sort", "which kind", "which type")
_BEFORE_PREDICATE = (" is", " are", " be", "is #", "are #", " in", " not")
_BEFORE_REQUIRED = frozenset({"be", "have", "include", "is", "has", "with"})


def attributes_in(limit: Limit) -> tuple[str, ...]:
    restriction = limit.restriction
    if isinstance(restriction, RelativeTo):
        return (restriction.attribute,)
    return attributes_of(restriction) if isinstance(restriction, Constraint) else ()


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
        if self._waives(clause):
            return
        self._dissolve_question_of_kind(clause)
        predicates = self._dissolve_predicate(clause)
        phrases = take_stances(clause)
        # A phrase that proves to be no item, as "a meeting in the north" does, may hold limits all the same.
        dropped = [
            term
            for term in clause.terms
            if isinstance(term, Expression) and term.has_unknown_noun and term not in phrases
        ]
        loose = [
            *predicates,
            *(limit for found in dropped for limit in found.limits if limit.text),
            *self._loose(clause, phrases),
        ]
        subject = next((found for found in phrases if not found.is_indefinite), None)
        if subject and self._is_requirement(subject, clause, loose):
            phrases.remove(subject)
            loose = [*(limit for limit in subject.limits if limit.text), *loose]
            subject = None
        if any(
            found.role == "subject" and not found.is_indefinite and clause.after(found).startswith(("is ", "are "))
            for found in dropped
        ):
            loose = [limit for limit in loose if self._is_cued([limit])]  # "the whole house is brown" asks for nothing
        self.expressions += phrases
        self._sentences += [clause.sentence.number] * len(phrases)
        self.waived += self._any_value(clause)
        self.topics += self._asked_by_degree(clause)
        self.topics += [name for term in clause.terms if isinstance(term, Topic) for name in term.attributes[:1]]
        unread = self._unread(clause, bool(loose))
        if (loose or unread) and not (_REASON.match(clause.line) and not subject and not self._is_cued(loose)):
            owner = self._place(clause, self._with_negation(clause, loose), unread, subject)
            if owner and owner.is_indefinite and not owner.text:
                self.stand_ins += self._stand_ins(clause, loose, owner)

    def _identifies(self, limit: Limit) -> bool:
        """Whether people would call an item by this value: its destination, its maker or its exact price."""
        lexicon, names = self._scene.lexicon, attributes_in(limit)
        if not isinstance(limit.restriction, Is | AnyOf) or not names or limit.is_a("budget"):
            return False
        is_a_place_in_town = names[0] in (*lexicon.topics.by_concept["area"], *lexicon.topics.by_concept["food"])
        is_proper = lexicon.domain.attributes[names[0]].proper and not is_a_place_in_town
        return names[0] == lexicon.topics.first("destination") or (
            is_proper and names[0] != lexicon.topics.first("origin")
        )

    def _stand_ins(self, clause: Clause, limits: list[Limit], request: Expression) -> list[Expression]:
        """In "why is Madrid so much more?", a value may stand for the item that has it."""
        found = []
        for limit in filter(self._identifies, limits):
            for value in limit.conjuncts or (limit,):
                stand_in = Expression(limit.start, limit.end, limit.text, phrase=Phrase(head="none"), part_of=request)
                stand_in.add(value)
                stand_in.stance, stand_in.move = stance_to_item(stand_in, clause)
                if BEFORE["requesting"].search(clause.before(limit)) and stand_in.stance == "chosen":
                    stand_in.move = None
                found.append(stand_in)
        return [each for each in found if not request.is_fragment or each.stance in ("refused", "excluded")]

    def _any_value(self, clause: Clause) -> list[str]:
        """Read "any colour"."""
        pairs = pairwise(clause.terms if not clause.is_question else ())
        return [term.attributes[0] for word, term in pairs if word.text == "any" and isinstance(term, Topic)]

    def _asked_by_degree(self, clause: Clause) -> list[str]:
        """Read "how heavy is it?"."""
        pairs = pairwise(clause.terms)
        return [
            term.attribute for word, term in pairs if word.text == "how" and isinstance(term, Degree) and term.attribute
        ]

    def _waives(self, clause: Clause) -> bool:
        """Read "I don't need parking" and "the area doesn't matter", which ask for nothing."""
        named = [
            term
            for term in clause.terms
            if isinstance(term, Limit | Topic) or (isinstance(term, Expression) and term.is_indefinite)
        ]
        if not named or not (
            BEFORE["waiving"].search(clause.before(named[0])) or AFTER["waiving"].match(clause.after(named[0]))
        ):
            return False
        is_dropped_item = any(
            isinstance(term, Expression) and term.phrase.head != "none" and not term.is_indefinite
            for term in clause.terms
        )
        if is_dropped_item and not AFTER["requiring"].search(clause.line):
            return False
        for term in named:
            limits = term.limits if isinstance(term, Expression) else [term] if isinstance(term, Limit) else []
            self.waived += (
                term.attributes
                if isinstance(term, Topic)
                else [name for limit in limits for name in attributes_in(limit)]
            )
        return True

    def _dissolve_question_of_kind(self, clause: Clause) -> None:
        """ "What type of college is it?" asks for no college."""
        terms, head = clause.terms, self._scene.lexicon.domain.by_role.get("head")
        for place, found in enumerate(terms[:5]):
            if isinstance(found, Expression) and found.is_indefinite and clause.line.startswith(_WHAT_KIND):
                if clause.after(found).startswith(("is it", "is that", "is this", "are they")):
                    terms[place] = Topic(found.start, found.end, found.text, attributes=(head,) if head else ())

    def _dissolve_predicate(self, clause: Clause) -> list[Limit]:
        """In "is it a guesthouse?" and "it must be a red one", the second phrase only says something of the first."""
        terms = clause.terms
        for place, found in enumerate(terms):
            if isinstance(found, Expression) and found.is_indefinite and place:
                has_subject = any(isinstance(term, Expression) and not term.is_indefinite for term in terms[:place])
                is_inverted = terms[0].text in ("is", "are") and isinstance(terms[place - 1], Expression)
                before = terms[place - 2] if terms[place - 1].text in ("not", "also") else terms[place - 1]
                if has_subject and (is_inverted or before.text in ("is", "are", "be", "was", "have", "has")):
                    words = Unread(found.start, found.end, " ".join(found.phrase.unread))
                    terms[place] = (
                        words if found.phrase.unread else Term(found.start, found.end, found.text, frozenset({"read"}))
                    )
                    return [replace(limit, head=None) for limit in found.limits]
        return []

    def _is_fragment(self, clause: Clause) -> bool:
        return (
            len(clause.terms) <= _LONGEST_FRAGMENT
            and not BEFORE["fragment"]
            .sub("", " ".join(t.text for t in clause.terms if type(t) is Term and not t.is_unknown))
            .strip()
        )

    def _loose(self, clause: Clause, phrases: list[Expression]) -> list[Limit]:
        limits = []
        for term in clause.terms:
            if isinstance(term, Limit) and isinstance(term.pick, Place):
                self._place_on_display(term, clause, phrases)
            elif (
                isinstance(term, Limit)
                and term.restriction is not None
                and (not term.is_soft or self._is_fragment(clause) or _is_predicate(term, clause))
            ):
                limits.append(term)
            elif isinstance(term, Degree) and term.attribute:
                limits += self._of_degree(term, term.attribute, clause, phrases)
        return limits

    def _place_on_display(self, limit: Limit, clause: Clause, phrases: list[Expression]) -> None:
        """ "On the left" may be cut off from its noun by words that we don't know."""
        earlier = [found for found in phrases if found.start < limit.start and found.phrase.head != "none"]
        if earlier and not earlier[-1].phrase.pick and clause.before(limit).endswith(("on the", "in the", "to the")):
            earlier[-1].add(limit)

    def _of_degree(self, degree: Degree, attribute: str, clause: Clause, phrases: list[Expression]) -> list[Limit]:
        before, pick = clause.before(degree), Extreme(attribute, degree.direction)
        if (
            SENTENCE_FRAMES["deciding"].search(before)
            and degree.grade != "plain"
            and not degree.is_a("praise", "courtesy")
        ):
            self.decider = pick
            phrases[:] = [found for found in phrases if not (found.is_indefinite and not found.limits)]
            return []
        is_asked_for = (
            self._is_fragment(clause) or AFTER["requiring"].search(before) or BEFORE["wishing"].search(before)
        )
        if before.endswith("too") and degree.grade == "plain" and not phrases and not clause.is_question:
            opposite = RelativeTo(attribute, ">" if degree.direction == "less" else "<")  # "too expensive"
            return [Limit(degree.start, degree.end, degree.text, frozenset({"denied"}), restriction=opposite)]
        if not is_asked_for or degree.is_a("praise", "courtesy") or before.endswith(("too", "how")):
            return []
        if degree.is_a("period") and not self._is_fragment(clause) and not before.endswith(("leave", "arrive", "be")):
            return []
        if degree.grade == "comparative":
            return [
                Limit(
                    degree.start,
                    degree.end,
                    degree.text,
                    restriction=RelativeTo(attribute, "<" if degree.direction == "less" else ">"),
                )
            ]
        return [Limit(degree.start, degree.end, degree.text, pick=pick)]

    def _is_requirement(self, subject: Expression, clause: Clause, loose: list[Limit]) -> bool:
        """Whether a phrase is no item, but the thing sought: "it should have wifi", "I need the train to leave at 9"."""
        if subject.phrase.head == "name" or subject.phrase.pick:
            return False
        after, before = clause.after(subject), clause.before(subject)
        is_demand = not clause.is_question or BEFORE["wishing"].search(before)
        is_modal = (AFTER["requiring"].match(after) and is_demand) or before.endswith(
            ("as long as", "make sure", "be sure")
        )
        has_content = loose or any(isinstance(term, Unread) or term.is_unknown for term in clause.terms)
        return bool(is_modal and has_content)

    def _unread(self, clause: Clause, has_limits: bool) -> list[str]:
        """Loose words that narrow: those that a rule marked, and unknown ones that stand with a limit or as one."""
        terms, found = Terms(clause.terms), list[Term]()
        is_required = not clause.terms[0].is_a("subject") and AFTER["requiring"].search(clause.line) is not None
        is_required = is_required or (
            any(isinstance(term, Expression) and term.text == "it" for term in clause.terms)
            and " to be " in clause.line
        )
        for place, term in enumerate(terms):
            before = terms[place - 1]
            if term.is_unknown and not term.text.endswith("ly"):
                is_a_limit = (is_required and before.text in _BEFORE_REQUIRED) or self._is_unknown_place(before, term)
                if is_a_limit or (has_limits and _stands_with_a_limit(terms, place)):
                    found.append(term)
            elif isinstance(term, Unread):
                found.append(term)
        return [clause.text.quote(term.start, term.end) for term in found]

    def _is_unknown_place(self, cue: Term, term: Term) -> bool:
        topics = self._scene.lexicon.topics
        is_cue = cue.text in ("from", "to") and topics.first("origin" if cue.text == "from" else "destination")
        return bool(is_cue) and (
            cue.text == "from"
            or self._scene.text.has_capital(term.start)
            or self._scene.text.word(cue.start - 1) in ("go", "going", "fly", "flying", "travel", "trip", "get")
        )

    def _is_cued(self, limits: list[Limit]) -> bool:
        """Whether words beside a limit name its attribute, as in "my budget is 500", so that it is no mere reason."""
        domain = self._scene.lexicon.domain
        return any(
            domain.attributes[name].role != "modifier" or domain.attributes[name].proper
            for limit in limits
            for name in attributes_in(limit)
        )

    def _with_negation(self, clause: Clause, limits: list[Limit]) -> list[Limit]:
        """Read "I don't want red", "I can't spend more than 300" and "red is not for me"."""
        found = []
        for limit in limits:
            before, after = clause.before(limit), clause.after(limit)
            scope = (
                before.replace("# or", "").rpartition("#")[2]
                if any(isinstance(t, Limit) for t in clause.terms if t.start < limit.start)
                else before
            )
            is_denied = (is_negated(scope) and not scope.endswith(("until", "until sometime"))) or BEFORE[
                "refusing"
            ].search(scope)
            if limit.restriction is None or limit.is_a("denied") or not (is_denied or AFTER["refusing"].match(after)):
                found.append(limit)
            elif not (BEFORE["lacking"].search(before) or BEFORE["unsure"].search(before) or "sure" in before):
                found += denial_of([limit])
        return found

    def _latest(self, clause: Clause) -> Expression | None:
        """The phrase that loose limits in this clause would go on with."""
        for found, sentence in zip(reversed(self.expressions), reversed(self._sentences), strict=True):
            is_open = (
                found.stance in ("wanted", "presented")
                or found.is_fragment
                or (found.is_indefinite and found.stance == "chosen")
            )
            if is_open or (found.stance == "chosen" and sentence == clause.sentence.number):
                return found
            if sentence == clause.sentence.number and found.stance == "mentioned":
                return None
        return None

    def _place(
        self, clause: Clause, limits: list[Limit], unread: list[str], subject: Expression | None
    ) -> Expression | None:
        """Returns the phrase that the limits now narrow."""
        owner = self._latest(clause)
        in_clause = owner is not None and owner.start >= clause.terms[0].start
        if subject and subject.stance != "chosen" and not (in_clause and owner and owner.start > subject.start):
            is_about_it = subject.role == "subject" or clause.is_question
            if is_about_it or subject.stance in ("refused", "excluded"):
                is_asked = clause.is_question or clause.sentence.has_condition
                (subject.queried if is_asked else subject.stated).extend(limits)
                subject.unread_predicates += unread if is_asked else ()
                return None
        if owner is None and subject and _runs_on(subject, limits, clause):
            owner = subject
        elif owner is None or self._starts_afresh(owner, limits):
            owner = self._new_request(clause, limits)
        elif owner.phrase.is_bare and not owner.is_indefinite and limits:  # "I'll take it, but in blue"
            owner.phrase = replace(
                owner.phrase, pick=Variant(replace(owner.phrase, part=None)), determiner="the", head="one"
            )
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
            owner.set_limits([old for old in owner.limits if old not in clashing])
        return False

    def _new_request(self, clause: Clause, limits: list[Limit]) -> Expression:
        start, end = (limits[0].start, limits[-1].end) if limits else (clause.terms[0].start, clause.terms[-1].end)
        found = Expression(start, max(start, end), "", phrase=Phrase(determiner="a", head="none"), stance="wanted")
        found.is_fragment = self._is_fragment(clause) and not any(limit.is_a("budget") for limit in limits)
        if found.is_fragment and BEFORE["buying"].search(clause.before(found)) and not clause.sentence.has_condition:
            found.move = None if BEFORE["requesting"].search(clause.before(found)) else "commit"
        self.expressions.append(found)
        self._sentences.append(clause.sentence.number)
        return found


def _is_predicate(limit: Limit, clause: Clause) -> bool:
    """Whether a word of some name ends a clause that says what a thing is or should be: "which one is leather?"."""
    is_last = limit is clause.terms[-1] or clause.after(limit) == "please"
    return is_last and isinstance(limit.restriction, HasWords) and clause.before(limit).endswith(_BEFORE_PREDICATE)


def _runs_on(found: Expression, limits: list[Limit], clause: Clause) -> bool:
    """Whether limits follow a phrase with only unknown words between, and so narrow it all the same."""
    if not limits or found.phrase.is_bare or limits[0].start < found.end:
        return False
    between = [term for term in clause.terms if found.end <= term.start < limits[0].start]
    return all(term.is_unknown or isinstance(term, Topic) or term.is_a("having") for term in between)


def _stands_with_a_limit(terms: Terms, place: int) -> bool:
    """Whether a word is listed with a limit, or modifies one: "waterproof and red", "in light blue"."""
    before, after = terms[place - 1], terms[place + 1]
    if after.is_a("and", "or") and isinstance(terms[place + 2], Limit):
        return True
    if before.is_a("and", "or") and isinstance(terms[place - 2], Limit):
        return not is_strange(after) and not after.is_a("preposition", "the", "a")
    may_open = before is EDGE or (before.is_a("preposition", "the", "verb") and before.text != "to")
    return may_open and isinstance(after, Limit) and not after.follows_noun


def _clash(old: Limit, new: Limit) -> bool:
    """Whether both give one attribute a value, so that no item could meet both."""
    are_values = all(isinstance(limit.restriction, Is | AnyOf) for limit in (old, new))
    return are_values and old.restriction != new.restriction and attributes_in(old)[:1] == attributes_in(new)[:1]
