"""Taking in an utterance from its text: infer its acts, resolve it, and update the state."""

from collections.abc import Iterator

from nlg_refexp.corpus.scenario import Scenario
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.resolution.resolver import Resolution, Resolver, infer_header, mentions_of
from nlg_refexp.schema.base import Item
from nlg_refexp.schema.dialogue import Utterance


def listen(
    resolver: Resolver,
    state: DiscourseState,
    utterance: Utterance,
    *,
    attributes: Item | None = None,
    may_introduce: bool = True,
    guess: bool = False,
) -> Resolution:
    """Any `mentions` that the utterance has are not looked at until it is resolved; then the state follows them."""
    state.prepare(updates=utterance.updates)  # so that the reader knows the new values
    reading = resolver.read(utterance.text, state)
    changes = infer_header(
        reading, state.domain, {"acts": utterance.acts, "goal": utterance.goal or state.goal_is_given}
    )
    state.goal_is_given = state.goal_is_given or bool(utterance.goal)
    state.begin(utterance.model_copy(update=changes) if changes else utterance)
    if state.entities.new_values:  # from what it shows
        reading = resolver.read(utterance.text, state)
    resolution = resolver.resolve(reading, state, attributes=attributes, may_introduce=may_introduce)
    if "mentions" not in utterance.model_fields_set:
        changes["mentions"] = mentions_of(resolution, state.domain, guess=guess)
    resolution.utterance = utterance.model_copy(update=changes)
    for mention in resolution.utterance.mentions:
        state.mention(mention)
    state.end(utterance.text)
    if resolution.wish or resolution.status == "unmatched" or reading.brings_up_something:
        state.note_rival(keeps_kind=bool(resolution.wish) and state.domain.by_role.get("head") not in resolution.wish)
    return resolution


def resolve_dialogue(scenario: Scenario, resolver: Resolver, state: DiscourseState) -> Iterator[Resolution]:
    for utterance in scenario.utterances:
        yield listen(resolver, state, utterance, guess=True)
