"""Taking in an utterance from its text: infer its acts, resolve it, and update the state."""

from collections.abc import Iterator, Sequence
from typing import Any

from nlg_refexp.corpus.scenario import Scenario
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.asked import asked_in
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.reader import Reading
from nlg_refexp.english.reading.requests import attributes_in
from nlg_refexp.english.reading.terms import Limit
from nlg_refexp.meaning.constraints import AnyOf, Constraint, Is, attributes_of
from nlg_refexp.meaning.phrase import Phrase
from nlg_refexp.resolution.resolver import Resolver
from nlg_refexp.resolution.results import Reference, Resolution
from nlg_refexp.schema.dialogue import Mention, Utterance
from nlg_refexp.schema.domain import Domain


def _override(reading: Reading, given: Sequence[Constraint], domain: Domain) -> None:
    """Constraints that the caller has extracted stand over what we read of the same attributes."""
    if len(reading.expressions) > 1:  # there is no telling which phrase they came from
        return
    if not reading.expressions:
        reading.expressions.append(Expression(0, 0, "", phrase=Phrase(head="none"), is_fragment=True))
    found, names = reading.expressions[0], {name for each in given for name in attributes_of(each)}
    kept = [limit for limit in found.limits if names.isdisjoint(attributes_in(limit))]
    overridden = len(found.limits) - len(kept)
    found.set_limits([*kept, *(Limit(found.start, found.end, "given", restriction=each) for each in given)])
    if len(found.phrase.unread) <= len(given) - overridden:
        found.phrase.unread, found.has_unknown_noun = (), False  # the caller has read them
    if found.phrase.determiner == "pronoun":
        found.phrase.determiner = "the"


def _goal(reading: Reading, domain: Domain) -> str | None:
    """The goal that the first kind of thing named serves."""
    head = domain.by_role.get("head")
    for found in reading.expressions:
        for constraint in found.phrase.constraints:
            kind = constraint.options[0] if isinstance(constraint, AnyOf) and constraint.options else constraint
            if isinstance(kind, Is) and kind.attribute == head and (goal := domain.goal_of(kind.value)):
                return goal
    return None


def _inferred(reading: Reading, utterance: Utterance, state: DiscourseState) -> dict[str, Any]:
    """The acts and the goal, where they are not given and the words make them plain."""
    domain, inferred = state.domain, dict[str, Any]()
    if not utterance.acts and (moves := reading.moves):
        inferred["acts"] = tuple(domain.act_for[move] for move in moves)
    if domain.goals and not (utterance.goal or state.agreement.goal_is_given) and (goal := _goal(reading, domain)):
        inferred["goal"] = goal
    return inferred


def _own_acts(reference: Reference, resolution: Resolution, state: DiscourseState, has_order: bool) -> tuple[str, ...]:
    """A mention's acts, where they are not its utterance's. Nothing is agreed that was not chosen, or while we must ask."""
    act_for, moves = state.domain.act_for, state.turns.moves
    if reference.stance == "refused":
        return (act_for["reject"],)
    is_beside_an_order = reference.move is None and has_order
    is_unsure = resolution.ambiguous or not set(reference.best_guess) <= set(resolution.about)
    is_withheld = reference.move == "question" or is_beside_an_order or is_unsure
    if is_withheld and not moves.isdisjoint(("commit", "reject")):
        return (act_for["question"],)
    if reference.move == "option" and "option" not in moves:
        return (act_for["option"],)
    return (act_for["question"],) if "reject" in moves and reference.stance == "chosen" else ()


def _mentions(resolution: Resolution, reading: Reading, state: DiscourseState, *, guess: bool) -> tuple[Mention, ...]:
    """What goes into the state. A live bot records no `guess`: it asks."""
    has_order = any(found.move == "commit" for found in reading.expressions)
    mentions = [
        Mention(
            items=reference.best_guess,
            says=reference.says,
            form=reference.form,
            text=reference.text or None,
            role=reference.role,
            relation="subset" if reference.is_subset else None,
            acts=_own_acts(reference, resolution, state, has_order),
            pieces=None if reference.is_subset else reference.pieces or None,
        )
        for reference in resolution.references
        if reference.items or (guess and reference.best_guess)
    ]
    named = {item for mention in mentions for item in mention.items}
    if unnamed := tuple(item for item in resolution.rejected if item not in named):  # "except the red one"
        mentions.insert(0, Mention(items=unnamed, form="implicit", acts=(state.domain.act_for["reject"],)))
    if unnamed := tuple(item for item in resolution.items if item not in named):  # "yes", or "not the red one"
        acts = (state.domain.act_for["question"],) if "reject" in state.turns.moves else ()
        mentions.append(Mention(items=unnamed, says=(), form="implicit", acts=acts))
    return tuple(mentions)


def _answers_an_offer(resolution: Resolution, state: DiscourseState, *, is_inferred: bool) -> bool:
    """Whether the moves of an utterance that names no item fall on what was last put forward."""
    last, turns = state.agreement.last_state, state.turns
    if resolution.references or resolution.requests:
        return False
    if not is_inferred or turns.moves.isdisjoint(("commit", "reject")):
        return not resolution.ambiguous
    if last is None or last.speaker == turns.speaker or turns.turn - last.turn > 1:
        return False
    if "commit" not in turns.moves:
        return True
    # To a list of offers, or to mere news, "ok" is no order.
    is_one_offer = len(last.mentioned) == 1 or "confirm" in last.moves or "owner" in state.domain.by_role
    return is_one_offer and not last.moves <= {"option", "question", "reject"}


def listen(
    resolver: Resolver,
    state: DiscourseState,
    utterance: Utterance,
    *,
    given: Sequence[Constraint] = (),
    may_introduce: bool = True,
    is_offering: bool = False,
    guess: bool = False,
) -> Resolution:
    """Any `mentions` that the utterance has are not looked at until it is resolved; then the state follows them.

    `is_offering` says that it is the bot's own turn, worded by someone else.
    """
    if utterance.updates:
        state.prepare(updates=utterance.updates)  # so that the reader knows the new values
    resolver.lexicon.learn(pair for values in (utterance.shows or {}).values() for pair in values.items())
    reading = resolver.read(utterance.text, state, utterance.speaker)
    if given:
        _override(reading, given, state.domain)
    if is_offering and "owner" not in state.domain.by_role:
        reading.withhold_decisions()  # in a shop, only the customer agrees to things
    elif "owner" not in state.domain.by_role:
        reading.take_proposals_as_orders()
    changes, asked = _inferred(reading, utterance, state), asked_in(reading, state.domain)
    if utterance.goal:
        state.agreement.note_goal_given()
    state.begin(utterance.model_copy(update=changes) if changes else utterance)
    resolution = resolver.resolve(reading, state, may_introduce=may_introduce, is_offering=is_offering)
    if "mentions" not in utterance.model_fields_set:
        changes["mentions"] = _mentions(resolution, reading, state, guess=guess)
        if not changes["mentions"] and not _answers_an_offer(resolution, state, is_inferred=not utterance.acts):
            state.withhold_moves()
    resolution.utterance = utterance.model_copy(update=changes)
    for mention in resolution.utterance.mentions:
        state.mention(mention)
    state.end(utterance.text, is_read=not is_offering)
    if is_offering:
        return resolution
    state.requests.note(utterance.speaker, state.turns.turn, asked)
    if resolution.other_matters or (resolution.requests and not resolution.items) or resolution.status == "unmatched":
        named = {
            name for request in resolution.requests for each in request.constraints for name in attributes_of(each)
        }
        keeps_kind = resolution.status == "none" and state.domain.by_role.get("head") not in named
        state.salience.note_rival(state.turns.index, keeps_kind=keeps_kind and bool(resolution.constraints))
    return resolution


def resolve_dialogue(scenario: Scenario, resolver: Resolver, state: DiscourseState) -> Iterator[Resolution]:
    for utterance in scenario.utterances:
        yield listen(resolver, state, utterance, guess=True)


def needs_reading(utterance: Utterance) -> bool:
    return bool(utterance.text) and "mentions" not in utterance.model_fields_set


def take_in(resolver: Resolver, state: DiscourseState, utterance: Utterance, *, is_offering: bool) -> None:
    """Record an utterance as it is labelled or, if it has no `mentions`, as its text reads."""
    if needs_reading(utterance):
        may_introduce = is_offering or "owner" in state.domain.by_role
        listen(resolver, state, utterance, may_introduce=may_introduce, is_offering=is_offering)
    else:
        state.observe(utterance)
