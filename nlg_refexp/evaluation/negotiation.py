"""A negotiation followed from its words and one party's inventory, against the same dialogue as it is labelled."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from nlg_refexp.catalog import Catalog
from nlg_refexp.conversation import Conversation
from nlg_refexp.corpus.replaying import frame_for
from nlg_refexp.corpus.scenario import Scenario
from nlg_refexp.generation.description import describe
from nlg_refexp.generation.features.referent import Referent
from nlg_refexp.generation.selection.choice import Selector
from nlg_refexp.meaning.values import Item, written_item
from nlg_refexp.resolution.live import meant_by
from nlg_refexp.schema.dialogue import Mention, Utterance


class ItemStatus(NamedTuple):
    """How things stand for an item at a mention of it."""

    chosen: frozenset[str]  # the attributes that the rules would say of it
    status: str  # of its goal, once the utterance is over


def _standings(
    scenario: Scenario, selector: Selector, wanted: Mapping[int, Collection[str]]
) -> Iterator[tuple[tuple[int, str], ItemStatus]]:
    """For the `wanted` items of each utterance, whether or not it mentions them here."""
    state, frame = scenario.new_state(), frame_for(scenario, pronouns=False)
    for index, utterance in enumerate(scenario.utterances):
        state.begin(utterance)
        items, chosen = wanted.get(index, ()), dict[str, frozenset[str]]()
        unnamed = [Mention(items=(item,)) for item in items if item not in meant_by(utterance)]
        for mention in (*unnamed, *utterance.mentions):
            referent = Referent(state, mention.items, role=mention.role, relation=mention.relation, acts=mention.acts)
            says = describe(referent, selector, frame).chosen.says - scenario.domain.unscored
            chosen = dict.fromkeys(mention.items, says) | chosen
            if mention not in unnamed:
                state.mention(mention)
        state.end(utterance.text)
        for item in items:
            yield (index, item), ItemStatus(chosen[item], state.agreement[state.goal_of(state.entities[item])].status)


def _told(scenario: Scenario) -> dict[str, Item]:
    """The final values of each item that is mentioned, as far as they were ever said. A part of a lot is left out."""
    state = scenario.new_state()
    for _ in scenario.steps(state):
        pass
    entities = state.entities.members(state.entities.mentioned)
    return {each.id: {name: each.values[name] for name in each.known} for each in entities if each.parent is None}


def _parts(scenario: Scenario) -> set[str]:
    mentions = (mention for utterance in scenario.utterances for mention in utterance.mentions)
    return {item for mention in mentions if mention.relation == "subset" for item in mention.items}


def heard_live(scenario: Scenario, party: str) -> tuple[Conversation, Scenario]:
    """The conversation of `party`, who has only their own items and the words; and all that it recorded."""
    owner, parts = scenario.domain.by_role["owner"], _parts(scenario)
    own = {
        item: values for item, values in scenario.catalog.items() if values.get(owner) == party and item not in parts
    }
    partner = next(each.speaker for each in scenario.utterances if each.speaker != party) or "partner"
    catalog = Catalog({item: written_item(values) for item, values in own.items()}, scenario.domain)
    chat, recorded, first_values = Conversation(catalog, speaker=party, listener=partner), [], dict(own)
    for utterance in scenario.utterances:
        updates = {item: values for item, values in (utterance.updates or {}).items() if item in own}
        heard = chat.observe(
            Utterance(speaker=utterance.speaker, text=utterance.text).model_copy(update={"updates": updates or None})
        )
        recorded.append(heard)
        for item in heard.item_ids():
            first_values.setdefault(item, chat.state.entities[item].own)
    everything = Catalog({item: written_item(values) for item, values in first_values.items()}, scenario.domain)
    return chat, replace(scenario, catalog=everything, utterances=tuple(recorded))


def _counterparts(scenario: Scenario, chat: Conversation) -> dict[str, str]:
    """For each labelled item, the live one that has every value that was said of it."""
    owner, count = (scenario.domain.by_role.get(role, "") for role in ("owner", "count"))
    live, found = list(chat.state.entities.members(chat.state.entities.mentioned)), {}
    told, parts = _told(scenario), _parts(scenario)
    for item, values in scenario.catalog.items():
        wanted = told.get(item) or {
            name: values[name] for name in scenario.domain.with_role("head", "modifier") if name in values
        }
        wanted = wanted | {
            name: values[name] for name in (owner, *([count] if item in parts else ())) if name in values
        }
        fitting = [each.id for each in live if wanted.items() <= each.values.items()]
        if fitting:
            found[item] = item if item in fitting else fitting[-1]
    return found


def _of_the_outcome(scenario: Scenario, chat: Conversation, counterparts: Mapping[str, str]) -> Counter[str]:
    """What is agreed in the end: by the labels, live too, and live alone or in more pieces."""
    state = scenario.new_state()
    for _ in scenario.steps(state):
        pass
    labelled = {counterparts.get(item, item): pieces for item, pieces in state.agreed.items()}
    return Counter(
        agreed=len(labelled),
        agreed_live=len(labelled.items() & chat.agreed.items()),
        agreed_only_live=len([item for item, pieces in chat.agreed.items() if pieces > labelled.get(item, 0)]),
    )


def _with_sizes_derived(scenario: Scenario, selector: Selector, meant: Mapping[int, Collection[str]]) -> Counter[str]:
    """The states that are the same with every label but `solution` given, which is the most that reading can reach."""
    utterances = tuple(each.model_copy(update={"solution": None}) for each in scenario.utterances)
    derived = dict(_standings(replace(scenario, utterances=utterances), selector, meant))
    labelled = _standings(scenario, selector, meant)
    return Counter(ceiling=len([key for key, each in labelled if derived[key].status == each.status]))


def compare(scenario: Scenario, party: str) -> Counter[str]:
    chat, live = heard_live(scenario, party)
    owner, counterparts = scenario.domain.by_role["owner"], _counterparts(scenario, chat)
    theirs = [item for item in _told(scenario) if scenario.catalog[item].get(owner) != party]
    counts = Counter(items=len(theirs), found=len([item for item in theirs if item in counterparts]))
    meant = {index: meant_by(utterance) for index, utterance in enumerate(scenario.utterances)}
    meant_live = {
        index: {counterparts[item] for item in items if item in counterparts} for index, items in meant.items()
    }
    heard = dict(_standings(live, chat.selector, meant_live))
    for (index, item), labelled in _standings(scenario, chat.selector, meant):
        counts["mentions"] += 1
        if same := heard.get((index, counterparts.get(item, ""))):
            matches = {
                "resolved": counterparts[item] in meant_by(live.utterances[index]),
                "status": same.status == labelled.status,
                "chosen": same.chosen == labelled.chosen,
            }
            counts.update(name for name, is_same in matches.items() if is_same)
    return counts + _of_the_outcome(scenario, chat, counterparts) + _with_sizes_derived(scenario, chat.selector, meant)


def evaluate_negotiations(corpus: Iterable[Scenario]) -> dict[str, float]:
    """Each dialogue is followed once as each party. An item that is not found counts as different throughout."""
    total = Counter[str]()
    for scenario in corpus:
        for party in dict.fromkeys(each.speaker for each in scenario.utterances if each.speaker):
            total += compare(scenario, party)
    shares = {name: total[name] / max(total["mentions"], 1) for name in ("resolved", "status", "chosen", "ceiling")}
    return {
        "items": total["items"],
        "found": total["found"] / max(total["items"], 1),
        "mentions": total["mentions"],
        **shares,
        "agreed": total["agreed"],
        "agreed_live": total["agreed_live"] / max(total["agreed"], 1),
        "agreed_only_live": total["agreed_only_live"],
    }
