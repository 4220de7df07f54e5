"""What a clause holds outside its noun phrases: limits, and unknown words that narrow as they do."""

from dataclasses import replace

from nlg_refexp.english.reading.clauses import SENTENCE_FRAMES, Clause
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.nominal import is_strange
from nlg_refexp.english.reading.rules.scene import Scene
from nlg_refexp.english.reading.stances import AFTER, BEFORE, denial_of, is_negated
from nlg_refexp.english.reading.terms import EDGE, Degree, Limit, Number, Term, Terms, Topic, Unread
from nlg_refexp.meaning.constraints import HasWords
from nlg_refexp.meaning.phrase import Extreme, Place, RelativeTo

_LONGEST_FRAGMENT = 7  # terms
_WHAT_KIND = ("what kind", "what type", "what sort", "which kind", "which type")
_BEFORE_PREDICATE = (" is", " are", " be", "is #", "are #", " in", " not")
_BEFORE_REQUIRED = frozenset({"be", "have", "include", "is", "has", "with"})
_GOING = frozenset({"go", "going", "fly", "flying", "travel", "trip", "get"})


def is_fragment(clause: Clause) -> bool:
    """Whether it is values and little else: "blue, please"."""
    if len(clause.terms) > _LONGEST_FRAGMENT:
        return False
    little_words = " ".join(term.text for term in clause.terms if type(term) is Term and not term.is_unknown)
    return not BEFORE["fragment"].sub("", little_words).strip()


def dissolve_question_of_kind(clause: Clause, head: str | None) -> None:
    """The question "what type of college is it?" asks for no college."""
    for place, found in enumerate(clause.terms[:5] if clause.line.startswith(_WHAT_KIND) else ()):
        if isinstance(found, Expression) and found.is_indefinite:
            if clause.after(found).startswith(("is it", "is that", "is this", "are they")):
                clause.put(place, Topic(found.start, found.end, found.text, attributes=(head,) if head else ()))


def _is_said_of_subject(terms: list[Term], place: int) -> bool:
    if not any(isinstance(term, Expression) and not term.is_indefinite for term in terms[:place]):
        return False
    is_inverted = terms[0].text in ("is", "are") and isinstance(terms[place - 1], Expression)
    before = terms[place - 2] if terms[place - 1].text in ("not", "also") else terms[place - 1]
    return is_inverted or before.text in ("is", "are", "be", "was", "have", "has")


def dissolve_predicate(clause: Clause) -> list[Limit]:
    """In "is it a guesthouse?" and "it must be a red one", the second phrase only says something of the first."""
    for place, found in enumerate(clause.terms):
        if isinstance(found, Expression) and found.is_indefinite and _is_said_of_subject(clause.terms, place):
            if found.phrase.unread:
                clause.put(place, Unread(found.start, found.end, " ".join(found.phrase.unread)))
            else:
                clause.put(place, Term(found.start, found.end, found.text, frozenset({"read"})))
            return [replace(limit, head=None) for limit in found.limits]
    return []


def _is_predicate(limit: Limit, clause: Clause) -> bool:
    """Whether a word of a name or a withheld column says what a thing is or has: "which one is leather?"."""
    before = clause.before(limit)
    if before.endswith(("# with", "# with a", "# with an", "# and", "# and a")):
        return True
    is_last = limit is clause.terms[-1] or clause.after(limit) == "please"
    return is_last and isinstance(limit.restriction, HasWords) and before.endswith(_BEFORE_PREDICATE)


def _place_on_display(limit: Limit, clause: Clause, phrases: list[Expression]) -> None:
    """Words that we don't know may cut "on the left" off from its noun."""
    earlier = [found for found in phrases if found.start < limit.start and found.phrase.head != "none"]
    if earlier and not earlier[-1].phrase.pick and clause.before(limit).endswith(("on the", "in the", "to the")):
        earlier[-1].add(limit)


def _decides(degree: Degree, clause: Clause) -> bool:
    is_graded = degree.grade != "plain" and not degree.is_a("praise", "courtesy")
    return is_graded and bool(SENTENCE_FRAMES["deciding"].search(clause.before(degree)))


def decider_in(clause: Clause) -> Extreme | None:
    """Read "whichever is cheaper"."""
    for term in clause.terms:
        if isinstance(term, Degree) and term.attribute and _decides(term, clause):
            return Extreme(term.attribute, term.direction)
    return None


def _is_asked_for(degree: Degree, clause: Clause) -> bool:
    before = clause.before(degree)
    if degree.is_a("praise", "courtesy") or before.endswith(("too", "how")) or _decides(degree, clause):
        return False
    if is_fragment(clause):
        return True
    if degree.is_a("period") and not before.endswith(("leave", "arrive", "be")):  # "I need it later"
        return False
    return bool(AFTER["requiring"].search(before) or BEFORE["wishing"].search(before))


def _of_degree(degree: Degree, attribute: str, clause: Clause, *, is_alone: bool) -> list[Limit]:
    limit = Limit(degree.start, degree.end, degree.text)
    if is_alone and degree.grade == "plain" and clause.before(degree).endswith("too") and not clause.is_question:
        opposite = RelativeTo(attribute, ">" if degree.order == "<" else "<")  # "too expensive"
        return [replace(limit, classes=frozenset({"denied"}), restriction=opposite)]
    if not _is_asked_for(degree, clause):
        return []
    if degree.grade == "comparative":
        return [replace(limit, restriction=RelativeTo(attribute, degree.order))]
    return [replace(limit, pick=Extreme(attribute, degree.direction))]


def _has_subject(clause: Clause) -> bool:
    return any(isinstance(term, Number | Limit) for term in clause.terms)


def loose_limits(clause: Clause, phrases: list[Expression]) -> list[Limit]:
    limits = []
    for term in clause.terms:
        if isinstance(term, Degree) and term.attribute:
            limits += _of_degree(term, term.attribute, clause, is_alone=not phrases and not _has_subject(clause))
        elif isinstance(term, Limit) and isinstance(term.pick, Place):
            _place_on_display(term, clause, phrases)
        elif isinstance(term, Limit) and term.restriction is not None:
            if not term.is_soft or is_fragment(clause) or _is_predicate(term, clause):
                limits.append(term)
    return limits


def _is_denied(limit: Limit, clause: Clause) -> bool:
    scope = clause.before(limit)
    if any(isinstance(term, Limit) for term in clause.terms if term.start < limit.start):
        scope = scope.replace("# or", "").rpartition("#")[2]  # a negation is spent on the first limit after it
    is_under_negation = is_negated(scope) and not scope.endswith(("until", "until sometime"))
    return bool(is_under_negation or BEFORE["refusing"].search(scope) or AFTER["refusing"].match(clause.after(limit)))


def with_negation(clause: Clause, limits: list[Limit]) -> list[Limit]:
    """Read "I don't want red", "I can't spend more than 300" and "red is not for me"."""
    found = []
    for limit in limits:
        before = clause.before(limit)
        if limit.restriction is None or limit.is_a("denied") or not _is_denied(limit, clause):
            found.append(limit)
        elif not (BEFORE["lacking"].search(before) or BEFORE["unsure"].search(before) or "sure" in before):
            found += denial_of([limit])
    return found


def _stands_with_a_limit(terms: Terms, place: int) -> bool:
    """Whether a word is listed with a limit, or modifies one: "waterproof and red", "in light blue"."""
    before, after = terms[place - 1], terms[place + 1]
    if after.is_a("and", "or") and isinstance(terms[place + 2], Limit):
        return True
    if before.is_a("having") or (before.is_a("a") and terms[place - 2].is_a("having")):  # "with a touchscreen"
        return True
    if before.is_a("and", "or") and isinstance(terms[place - 2], Limit):
        return not is_strange(after) and not after.is_a("preposition", "the", "a")
    may_open = before is EDGE or (before.is_a("preposition", "the", "verb") and before.text != "to")
    return may_open and isinstance(after, Limit) and not after.follows_noun


def _is_unknown_place(scene: Scene, cue: Term, term: Term) -> bool:
    if cue.text == "from":
        return scene.lexicon.topics.first("origin") is not None
    if cue.text != "to" or scene.lexicon.topics.first("destination") is None:
        return False
    return scene.text.has_capital(term.start) or scene.text.word(cue.start - 1) in _GOING


def _states_a_requirement(clause: Clause) -> bool:
    if not clause.terms[0].is_a("subject") and AFTER["requiring"].search(clause.line):
        return True
    return " to be " in clause.line and any(isinstance(term, Expression) and term.text == "it" for term in clause.terms)


def _is_unknown_feature(before: Term, term: Term) -> bool:
    return before.text == "with" and isinstance(term, Expression) and term.has_unknown_noun and term.is_indefinite


def unread_words(scene: Scene, clause: Clause, *, has_limits: bool) -> list[str]:
    """Those that a rule marked, and unknown ones that stand with a limit or as one."""
    terms, found = Terms(clause.terms), list[Term]()
    for place, term in enumerate(terms):
        if type(term) is Term and term.classes:
            continue
        before = terms[place - 1]
        if term.is_unknown and not term.text.endswith("ly"):
            is_required = before.text in _BEFORE_REQUIRED and _states_a_requirement(clause)
            if (
                is_required
                or _is_unknown_place(scene, before, term)
                or (has_limits and _stands_with_a_limit(terms, place))
            ):
                found.append(term)
        elif isinstance(term, Unread) or (has_limits and _is_unknown_feature(before, term)):
            found.append(term)
    return [clause.text.quote(term.start, term.end) for term in found]
