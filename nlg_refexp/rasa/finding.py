"""A search that keeps no running request, for `action_find_items`."""

from nlg_refexp.assistant import refining
from nlg_refexp.assistant.intents import intents_in
from nlg_refexp.conversation import Conversation
from nlg_refexp.meaning.constraints import all_of, any_of
from nlg_refexp.rasa.replay import Replay
from nlg_refexp.resolution.results import Request, Resolution


def _sought(chat: Conversation, request: Request, limit: int, *, is_refining: bool) -> list[str]:
    """Where it can be, "a blue one" is of a kind that was last spoken of."""
    state = chat.state
    kinds = [refining.kind_of(chat.domain, each.values) for each in state.entities.members(state.salience.salient)]
    if is_refining and any(kinds):
        of_a_kind = any_of([all_of(list(kind)) for kind in kinds if kind])
        if found := chat.search(request._replace(constraints=(*request.constraints, of_a_kind)), limit).items:
            return found
    return chat.search(request, limit).items


def fitting(heard: Resolution, replay: Replay, limit: int) -> list[str]:
    if heard.status != "none":
        named = heard.items or heard.candidates
        found = [item for item in named if replay.is_available(item) and item not in heard.unavailable]
    else:
        depth = limit + len(replay.chat.state.entities.introduced)
        is_refining = "refining" in intents_in(heard.words)
        sought = (_sought(replay.chat, each, depth, is_refining=is_refining) for each in heard.requests or [Request()])
        found = [item for items in sought for item in items if replay.is_available(item)]
    found = list(dict.fromkeys(found))
    return ([item for item in found if not replay.is_introduced(item)] or found)[:limit]
