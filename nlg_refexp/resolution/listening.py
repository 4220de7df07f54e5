"""Taking in an utterance from its text: infer its acts, resolve it, and update the state."""

from collections.abc import Iterator, Sequence
from typing import Any

from nlg_refexp.corpus.scenario import Scenario
from nlg_refexp.discourse.questions import Postponed
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.asked import asked_in
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.footing import Footing, Party
from nlg_refexp.english.reading.reader import Reading
from nlg_refexp.english.reading.terms import Limit
from nlg_refexp.meaning.constraints import Constraint, attributes_of
from nlg_refexp.meaning.phrase import Phrase
from nlg_refexp.resolution import acts
from nlg_refexp.resolution.intake import Standpoint
from nlg_refexp.resolution.negotiation.minutes import Minutes
from nlg_refexp.resolution.recording import mentions_in
from nlg_refexp.resolution.resolver import Resolver
from nlg_refexp.resolution.results import Resolution
from nlg_refexp.schema.dialogue import Mention, Utterance
from nlg_refexp.schema.domain import Domain

_ANYONE = Standpoint()


def _override(reading: Reading, given: Sequence[Constraint], domain: Domain) -> None:
    """Constraints that the caller has extracted stand over what we read of the same attributes."""
    if len(reading.expressions) > 1:  # there is no telling which phrase they came from
        return
    if not reading.expressions:
        reading.expressions.append(Expression(0, 0, "", phrase=Phrase(head="none"), is_fragment=True))
    found, names = reading.expressions[0], {name for each in given for name in attributes_of(each)}
    kept = [limit for limit in found.limits if names.isdisjoint(limit.attributes)]
    overridden = len(found.limits) - len(kept)
    found.set_limits([*kept, *(Limit(found.start, found.end, "given", restriction=each) for each in given)])
    if len(found.phrase.unread) <= len(given) - overridden:
        found.phrase.unread, found.has_unknown_noun = (), False  # the caller has read them
    if found.phrase.determiner == "pronoun":
        found.phrase.determiner = "the"


def _read(resolver: Resolver, state: DiscourseState, utterance: Utterance) -> Reading:
    if utterance.updates:
        state.prepare(updates=utterance.updates)  # so that the reader knows the new values
    if utterance.shows:
        shown = [pair for values in utterance.shows.values() for pair in values.items()]
        resolver.lexicon = resolver.lexicon.with_values(shown)
    return resolver.read(utterance.text, state, utterance.speaker)


def _party(domain: Domain, *, is_offering: bool) -> Party:
    if "owner" in domain.by_role:
        return "partner"
    return "seller" if is_offering else "customer"


def _note_turn_of_talk(resolution: Resolution, state: DiscourseState) -> None:
    """After a request for something else, "it" may no longer be the item in hand."""
    if resolution.other_matters or (resolution.requests and not resolution.items) or resolution.status == "unmatched":
        constraints = [each for request in resolution.requests for each in request.constraints]
        names_kind = any(state.domain.by_role.get("head") in attributes_of(each) for each in constraints)
        keeps_kind = resolution.status == "none" and bool(resolution.constraints) and not names_kind
        state.salience.note_rival(state.turns.index, keeps_kind=keeps_kind)


def _is_minuted(utterance: Utterance, domain: Domain) -> bool:
    """Whether it is a negotiator's, and all that it does has to be read from its words."""
    return "owner" in domain.by_role and not utterance.acts and "mentions" not in utterance.model_fields_set


def _begin(state: DiscourseState, utterance: Utterance, inferred: dict[str, Any]) -> None:
    if utterance.goal:
        state.agreement.note_goal_given()
    state.begin(utterance.model_copy(update=inferred) if inferred else utterance)


def _mentions(
    resolution: Resolution, state: DiscourseState, utterance: Utterance, answered: Postponed | None, *, guess: bool
) -> tuple[Mention, ...]:
    mentions = mentions_in(resolution, state, answered, guess=guess, has_given_acts=bool(utterance.acts))
    if not mentions and not acts.answers_an_offer(resolution, state, is_inferred=not utterance.acts):
        state.withhold_moves()
    return mentions


def listen(
    resolver: Resolver,
    state: DiscourseState,
    utterance: Utterance,
    *,
    given: Sequence[Constraint] = (),
    standpoint: Standpoint = _ANYONE,
    guess: bool = False,
) -> Resolution:
    """Any `mentions` that the utterance has are not looked at until it is resolved; then the state follows them."""
    is_offering = standpoint.is_offering
    reading = _read(resolver, state, utterance)
    if given:
        _override(reading, given, state.domain)
    answered = state.questions.postponed_for(utterance.speaker)
    reading.settle(Footing(_party(state.domain, is_offering=is_offering), answered.move if answered else None))
    changes, asked = acts.inferred(reading, utterance, state), asked_in(reading, state.domain)
    is_minuted = _is_minuted(utterance, state.domain)
    _begin(state, utterance, {"acts": changes.get("acts", ())} if is_minuted else changes)  # its items show the rest
    resolution = resolver.resolve(reading, state, standpoint)
    if resolution.corrections:
        changes["updates"] = (utterance.updates or {}) | resolution.corrections
    if is_minuted:
        changes = Minutes(state, reading, resolution).fields(utterance, changes, answered, guess=guess)
    elif "mentions" not in utterance.model_fields_set:
        changes["mentions"] = _mentions(resolution, state, utterance, answered, guess=guess)
    resolution.utterance = utterance.model_copy(update=changes)
    if is_minuted:
        state.restate(resolution.utterance)
    for mention in resolution.utterance.mentions:
        state.mention(mention)
    rejected = state.agreement.rejected
    state.end(utterance.text, is_read=not is_offering)
    if not resolution.references:  # a bare "no"
        resolution.rejected = resolution.rejected or tuple(state.entities.ids(state.agreement.rejected - rejected))
    if not is_offering:
        state.requests.note(utterance.speaker, state.turns.turn, asked)
        state.questions.postpone(acts.postponed(resolution, answered))
    if is_minuted or not is_offering:
        _note_turn_of_talk(resolution, state)
    return resolution


def resolve_dialogue(scenario: Scenario, resolver: Resolver, state: DiscourseState) -> Iterator[Resolution]:
    for utterance in scenario.utterances:
        yield listen(resolver, state, utterance, guess=True)


def needs_reading(utterance: Utterance) -> bool:
    return bool(utterance.text) and "mentions" not in utterance.model_fields_set


def standpoint_of(domain: Domain, *, is_offering: bool = False, introduces: bool | None = None) -> Standpoint:
    """In a live conversation. Where items have owners, the partner has some of their own."""
    has_owners = "owner" in domain.by_role
    may_introduce = (is_offering or has_owners) if introduces is None else introduces
    return Standpoint(may_introduce, is_offering, has_inventory=has_owners and may_introduce and not is_offering)


def take_in(resolver: Resolver, state: DiscourseState, utterance: Utterance, *, is_offering: bool) -> Utterance:
    """Record an utterance as it is labelled or, if it has no `mentions`, as its text reads."""
    if needs_reading(utterance):
        return listen(
            resolver, state, utterance, standpoint=standpoint_of(state.domain, is_offering=is_offering)
        ).utterance
    state.observe(utterance)
    return utterance
