"""From an utterance's reading to the items that it is about, and to what it asks for."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from nlg_refexp.catalog import Catalog
from nlg_refexp.catalog.published import published_of
from nlg_refexp.catalog.vocabulary import shared_lexicon
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.reader import Reader, Reading
from nlg_refexp.meaning.constraints import attributes_of
from nlg_refexp.model_files import shipped_model
from nlg_refexp.resolution import wishes
from nlg_refexp.resolution.attention import Attention
from nlg_refexp.resolution.choosing import Chooser, Observer
from nlg_refexp.resolution.confidence import SURE, confidence, prior_weights, signs_of
from nlg_refexp.resolution.evidence import Evidence
from nlg_refexp.resolution.glossing import read_with_glosses
from nlg_refexp.resolution.intake import Intake, Standpoint
from nlg_refexp.resolution.negotiation.intake import NegotiatorsIntake
from nlg_refexp.resolution.outcomes import Finding, Group, Outcome, ids_of
from nlg_refexp.resolution.ranking import Weights, group_of, without_groups
from nlg_refexp.resolution.referents import Finder
from nlg_refexp.resolution.results import Request, Resolution
from nlg_refexp.resolution.verdicts import reference_of, verdict
from nlg_refexp.resolution.weighing import rejected_in, with_alternatives_settled, with_stock_checked, without_asides
from nlg_refexp.schema.model import Model

_MOST_EXPRESSIONS = 200  # in one utterance; with more, we ask


def default_weights(part: str) -> dict[str, float]:
    """The shipped model's `resolution` or `confidence`."""
    shipped = shipped_model("listening")
    return (getattr(shipped, part) if shipped else None) or prior_weights(part)


def ranking_weights(model: Model | None) -> Weights:
    """A model's own. For a kind of preference that it was trained without, the default's."""
    own = model.resolution if model else {}
    if not own:
        return default_weights("resolution")
    return _defaults_beside(tuple(own)) | own


@lru_cache(maxsize=16)
def _defaults_beside(names: tuple[str, ...]) -> dict[str, float]:
    return without_groups(default_weights("resolution"), set(map(group_of, names)))


class Resolver:
    """Reads and resolves one conversation's utterances."""

    def __init__(self, catalog: Catalog, model: Model | None = None, weights: Weights | None = None) -> None:
        self.catalog = catalog
        self.lexicon = shared_lexicon(catalog)
        self.weights = ranking_weights(model) if weights is None else weights
        self.confidence_weights: Weights = (model.confidence if model else None) or default_weights("confidence")
        self.ranking_observer: Observer | None = None  # these two see each choice, for training
        self.confidence_observer: Callable[[Group, Evidence], None] | None = None

    def read(self, text: str, state: DiscourseState, speaker: str | None) -> Reading:
        self.lexicon = self.lexicon.with_values(state.entities.take_new_values())
        prompt, choices = state.questions.prompt_for(speaker), len(state.questions.put_to(speaker))
        return read_with_glosses(Reader(self.lexicon), published_of(self.catalog), text, prompt, choices)

    def resolve(self, reading: Reading, state: DiscourseState, standpoint: Standpoint) -> Resolution:
        """`state` has begun the utterance."""
        return _Resolving(self, reading, state, standpoint).run()


class _Resolving:
    """The resolving of one utterance."""

    def __init__(self, resolver: Resolver, reading: Reading, state: DiscourseState, standpoint: Standpoint) -> None:
        self._resolver, self._reading, self._state = resolver, reading, state
        self._attention = attention = Attention(state)
        chooser = Chooser(state, reading, attention, resolver.weights, resolver.ranking_observer)
        self._finder = Finder(state, resolver.catalog, resolver.lexicon, attention, chooser)
        self._negotiators = None
        # Preferences are learned from every choice, and not just from the odd ones that a bargain leaves open.
        if "owner" in state.domain.by_role and reading.may_decide and not resolver.ranking_observer:
            self._negotiators = NegotiatorsIntake(reading, state, self._finder, standpoint, resolver.catalog)
        self._intake = self._negotiators or Intake(reading, state, self._finder, standpoint)
        self._confidence = 1.0
        self._sure = self._intake.settled

    def run(self) -> Resolution:
        reading, state, intake = self._reading, self._state, self._intake
        answer = reading.answer
        if answer and self._attention.choices:
            return replace(self._of_answer(answer == "yes"), answer=answer, reading=reading)
        for found in reading.expressions[:_MOST_EXPRESSIONS]:
            intake.take(found)
        intake.unread += [
            reading.text.quote(each.start, each.end) for each in reading.expressions[_MOST_EXPRESSIONS:][:1]
        ]
        findings = without_asides(self._negotiators.without_doubtful_asides() if self._negotiators else intake.findings)
        findings = with_alternatives_settled(findings, reading, state, self._attention, self._resolver.lexicon)
        findings = without_asides([self._gated(finding) for finding in findings])
        findings, unavailable = with_stock_checked(findings, self._resolver.catalog)
        rejected = rejected_in(findings, self._finder.excluded)
        resolution = verdict(findings, rejected, state, self._attention) if findings else self._with_no_reference()
        resolution.rejected, resolution.answer, resolution.unavailable = ids_of(rejected), answer, unavailable
        resolution.references = tuple([reference_of(finding, reading, state) for finding in findings])
        if self._negotiators:
            self._negotiators.complete(resolution, findings)
        self._add_requests(resolution)
        if resolution.status == "unmatched" and not resolution.about and findings:
            resolution.about = ids_of(self._finder.chooser.guess(findings[0].expression).best)
        resolution.confidence = round(self._confidence, 3) if resolution.about else 0.0
        return resolution

    def _of_answer(self, is_yes: bool) -> Resolution:
        choices = self._attention.choices
        if not is_yes:
            return Resolution("unmatched", ambiguous=True)
        if len(choices) == 1:
            return Resolution("resolved", choices, items=choices)
        return Resolution("ambiguous", choices[:1], True, choices)

    def _is_sure(self, found: Expression | None, outcome: Outcome) -> bool:
        if outcome.status != "resolved":
            self._confidence = min(self._confidence, outcome.probability, 1 / max(len(outcome.candidates), 2))
            return False
        has_request = bool(self._intake.requests or self._intake.other_matters)
        signs = signs_of(self._state, self._reading, found, outcome, has_request)
        if self._resolver.confidence_observer:
            self._resolver.confidence_observer(outcome.best, signs)
        sureness = confidence(signs, self._resolver.confidence_weights)
        self._confidence = min(self._confidence, sureness)
        return sureness >= SURE

    def _gated(self, finding: Finding) -> Finding:
        found, outcome = finding
        is_resolved = outcome.status == "resolved"
        if (is_resolved and outcome.best in self._sure) or self._is_sure(found, outcome):
            self._sure.append(outcome.best)
        elif is_resolved:
            return Finding(found, replace(outcome, status="ambiguous", candidates=outcome.candidates or outcome.best))
        return finding

    def _only_asks_for_things(self) -> bool:
        reading, intake = self._reading, self._intake
        if (
            reading.sentences > 1
            or reading.opens_with_yes
            or not self._state.turns.moves.isdisjoint(("reject", "option"))
        ):
            return False
        return any(map(self._is_a_search, intake.requests))

    def _is_a_search(self, request: Request) -> bool:
        """The question "is there a spa?" may be about the item in hand."""
        roles = self._state.domain.attributes
        names = [name for each in request.constraints for name in attributes_of(each)]
        if names and self._reading.is_question and all(roles[name].role == "flag" for name in names):
            return False
        return request != Request() and not self._reading.compares

    def _with_no_reference(self) -> Resolution:
        if self._only_asks_for_things() and not self._reading.is_closing:
            return Resolution("none")
        if (choices := self._attention.choices) and not self._reading.is_closing:
            return Resolution("ambiguous", choices[:1], True, choices)
        guess = self._finder.chooser.guess()
        is_unsure = bool(guess.best) and not self._is_sure(None, guess) and not self._reading.is_closing
        return Resolution("none", ids_of(guess.best), is_unsure, ids_of(guess.candidates) if is_unsure else ())

    def _add_requests(self, resolution: Resolution) -> None:
        reading, intake = self._reading, self._intake
        queried, _ = wishes.grounded([limit for found in reading.expressions for limit in found.queried], self._finder)
        resolution.requests, resolution.queried = tuple(intake.requests), tuple(queried)
        if intake.requests or queried:
            resolution.constraints, resolution.wish = wishes.as_plain(self._state.domain, intake.requests, queried)
        resolution.unread_queries = tuple(word for found in reading.expressions for word in found.unread_predicates)
        resolution.reading = reading
        resolution.topics, resolution.waived = reading.topics, reading.waived
        resolution.other_matters, resolution.unread = tuple(intake.other_matters), tuple(dict.fromkeys(intake.unread))
        if resolution.unread:
            resolution.status, resolution.ambiguous, resolution.items, resolution.candidates = "unmatched", True, (), ()
