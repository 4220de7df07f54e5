"""How likely the best guess is to be right. Its signs are the same for any catalogue, and their weights are learned."""

from functools import cache
from math import exp, log

from nlg_refexp.discourse.entity import set_of
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.reader import Reading
from nlg_refexp.resolution.evidence import Evidence, shared_words, since
from nlg_refexp.resolution.outcomes import Outcome
from nlg_refexp.resolution.ranking import Weights, score
from nlg_refexp.storage.documents import read_document
from nlg_refexp.storage.resources import LANGUAGE

SURE = 0.75  # below this we ask


@cache
def prior_weights(part: str) -> dict[str, float]:
    """What training starts from: `resolution` for ranking items, and `confidence` for acting on the best."""
    weights: dict[str, float] = read_document(LANGUAGE / "preferences.yaml")[part]
    return weights


def _wording(found: Expression | None) -> str:
    if found is None:
        return "none"
    if found.phrase.determiner == "all" or found.phrase.quantity:
        return "described"
    if found.phrase.is_bare:
        return "bare"
    says_only_kind = found.phrase.head == "noun" and len(found.limits) == 1 and not found.phrase.pick
    return "kind" if says_only_kind else "name" if found.phrase.head == "name" else "described"


def signs_of(
    state: DiscourseState, reading: Reading, found: Expression | None, outcome: Outcome, has_request: bool
) -> Evidence:
    """`found` is the phrase, if any words name the item."""
    lots = [entity if entity.history.count else entity.parent or entity for entity in outcome.best]
    wording, best = _wording(found), set_of(lots)
    if wording == "bare" and len(best) > 1 and state.is_sole_center(best):
        wording = "described"  # "them", of the very set that was just named
    elif wording == "kind" and not best.overlaps(state.entities.introduced):
        wording = "described"  # the only one of its kind in the catalogue
    signs: Evidence = {"always": 1, f"wording:{wording}": 1, "doubt": -log(max(outcome.probability, 1e-3))}
    if wording in ("name", "described"):
        return signs
    salience, last = state.salience, lots[0].history.last
    shared = shared_words(state, reading, outcome.best[0])
    holds = {
        "last-mentioned": best == salience.last_mentioned,
        "on-display": best <= state.display.members,
        "only-one-so-far": best == state.entities.introduced,
        "several": len(outcome.best) > 1 and best not in (salience.last_mentioned, salience.salient),
        "talk-has-moved-on": salience.has_rival,
        "with-a-request": has_request,
        "words-shared": bool(shared),
    }
    signs.update((name, 1) for name, is_so in holds.items() if is_so)
    if last is not None and not holds["on-display"]:
        signs[f"age+{wording}"] = since(state, last.utterance + 1)
    return signs


def confidence(signs: Evidence, weights: Weights) -> float:
    return 1 / (1 + exp(-min(max(score(signs, weights), -30), 30)))
