"""A labelled dialogue as a live bot would have it: its own turns are given, and the user's are only text."""

from collections.abc import Iterator

from nlg_refexp.corpus.scenario import USER, Scenario
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.resolution.listening import listen, standpoint_of, take_in
from nlg_refexp.resolution.resolver import Resolver
from nlg_refexp.resolution.results import Resolution
from nlg_refexp.schema.dialogue import Utterance


def meant_by(utterance: Utterance) -> set[str]:
    return {item for mention in utterance.mentions for item in mention.items}


def hear_live(scenario: Scenario, resolver: Resolver, state: DiscourseState) -> Iterator[tuple[int, Resolution]]:
    """Each of the user's turns, by its index. Its labels never reach the state, so our mistakes stay in it."""
    for index, utterance in enumerate(scenario.utterances):
        if utterance.speaker == USER:
            heard = Utterance(speaker=USER, text=utterance.text)
            heard = heard.model_copy(update={"shows": utterance.shows, "updates": utterance.updates})
            yield index, listen(resolver, state, heard, standpoint=standpoint_of(state.domain))
        else:
            take_in(resolver, state, utterance, is_offering=True)
