"""Learning how much each preference counts when a reference could mean several items, and when to trust the best."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from nlg_refexp.corpus.scenario import Scenario
from nlg_refexp.learning.preferences import Choice, fit_preferences
from nlg_refexp.resolution.confidence import prior_weights
from nlg_refexp.resolution.evidence import Evidence
from nlg_refexp.resolution.listening import resolve_dialogue
from nlg_refexp.resolution.live import hear_live, meant_by
from nlg_refexp.resolution.outcomes import Group, ids_of
from nlg_refexp.resolution.ranking import Weights, without_groups
from nlg_refexp.resolution.resolver import Resolver

# Reading is slow, and more dialogues than these hardly improve the few weights.
MOST_DIALOGUES = 200
MOST_FOR_CONFIDENCE = 60


def _answers(
    scenario: Scenario, resolver: Resolver, focus: str, seen: list[Any], *, live: bool
) -> Iterator[list[set[str]]]:
    """After each labelled utterance is resolved, the sets of items that are right. `seen` is then emptied."""
    state = scenario.new_state(focus)
    if live and scenario.is_with_a_user:
        resolved = hear_live(scenario, resolver, state)
    else:
        resolved = enumerate(resolve_dialogue(scenario, resolver, state))
    last = max(index for index, utterance in enumerate(scenario.utterances) if utterance.mentions and utterance.text)
    for index, _ in resolved:
        utterance = scenario.utterances[index]
        if utterance.mentions and utterance.text:
            yield [*({*mention.items} for mention in utterance.mentions), meant_by(utterance)]
        seen.clear()
        if index >= last:  # what follows teaches nothing, and reading it is slow
            return


def _has_labelled_text(scenario: Scenario) -> bool:
    return any(utterance.mentions and utterance.text for utterance in scenario.utterances)


def sample_to_read(scenarios: Sequence[Scenario], most: int = MOST_DIALOGUES) -> list[Scenario]:
    """The dialogues that can teach the resolver: all of them, or `most` spread evenly through the corpus."""
    labelled = list(filter(_has_labelled_text, scenarios))
    count = min(most, len(labelled))
    return [labelled[place * len(labelled) // count] for place in range(count)]


def choices_in(scenario: Scenario, focus: str, *, live: bool = False) -> list[Choice]:
    """Each ranking that the resolver makes in a labelled utterance, with the candidates that were meant."""
    if not _has_labelled_text(scenario):
        return []
    resolver, ranked = Resolver(scenario.catalog), list[dict[Group, Evidence]]()
    resolver.ranking_observer = ranked.append
    return [
        [(evidence, set(ids_of(group)) in meant) for group, evidence in candidates.items()]
        for meant in _answers(scenario, resolver, focus, ranked, live=live)
        for candidates in ranked
    ]


def learn_weights(choices: Iterable[Choice], without: Collection[str] = ()) -> dict[str, float]:
    if without:
        choices = ([(without_groups(evidence, without), right) for evidence, right in choice] for choice in choices)
    return fit_preferences(choices, prior=without_groups(prior_weights("resolution"), without))


def guesses_in(scenario: Scenario, focus: str, weights: Weights) -> list[Choice]:
    """Each best guess that a live bot makes with these `weights`, as a choice between trusting it and not."""
    if not _has_labelled_text(scenario):
        return []
    resolver, guessed = Resolver(scenario.catalog, weights=weights), list[tuple[Group, Evidence]]()
    resolver.confidence_observer = lambda group, signs: guessed.append((group, signs))
    return [
        [(signs, set(ids_of(group)) in meant), ({}, set(ids_of(group)) not in meant)]
        for meant in _answers(scenario, resolver, focus, guessed, live=True)
        for group, signs in guessed
    ]


def learn_confidence(guesses: Iterable[Choice]) -> dict[str, float]:
    """A logistic regression, and so calibrated on the corpus."""
    return fit_preferences(guesses, prior=prior_weights("confidence"))
