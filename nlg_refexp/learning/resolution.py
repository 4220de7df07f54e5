"""Learning how much each preference counts when a reference could mean several items."""

from collections.abc import Collection, Iterable

from nlg_refexp.corpus.scenario import Scenario
from nlg_refexp.learning.preferences import Choice, fit_preferences
from nlg_refexp.resolution.evidence import Evidence, untrained_weights
from nlg_refexp.resolution.listening import resolve_dialogue
from nlg_refexp.resolution.ranking import without_groups
from nlg_refexp.resolution.referents import Group
from nlg_refexp.resolution.resolver import Resolver


def choices_in(scenario: Scenario, focus: str) -> list[Choice]:
    """Each ranking that the resolver makes in a labelled utterance, with the candidates that were meant."""
    if not any(utterance.mentions and utterance.text for utterance in scenario.utterances):
        return []
    resolver, ranked = Resolver(scenario.catalog), list[dict[Group, Evidence]]()
    resolver.observer = ranked.append
    choices: list[Choice] = []
    resolutions = resolve_dialogue(scenario, resolver, scenario.new_state(focus))
    for utterance, _ in zip(scenario.utterances, resolutions, strict=True):
        meant = [{*mention.items} for mention in utterance.mentions]
        meant.append({item for items in meant for item in items})
        for candidates in ranked if utterance.mentions and utterance.text else ():
            choices.append([(evidence, {e.id for e in group} in meant) for group, evidence in candidates.items()])
        ranked.clear()
    return choices


def learn_weights(choices: Iterable[Choice], without: Collection[str] = ()) -> dict[str, float]:
    if without:
        choices = ([(without_groups(evidence, without), right) for evidence, right in choice] for choice in choices)
    return fit_preferences(choices, prior=without_groups(untrained_weights(), without))
