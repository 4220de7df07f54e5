"""From an utterance's reading to the items that it is about, and to what it asks for."""

from collections.abc import Callable
from dataclasses import replace

from nlg_refexp.catalog import Catalog
from nlg_refexp.discourse.entity import Entity
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.lexicon import Lexicon, vocabulary_of
from nlg_refexp.english.reading.reader import Reader, Reading
from nlg_refexp.english.reading.vocabulary import Vocabulary
from nlg_refexp.meaning.phrase import Extreme, Other, OwnedBy, Variant
from nlg_refexp.model_files import shipped_model
from nlg_refexp.resolution import picking, wishes
from nlg_refexp.resolution.attention import Attention
from nlg_refexp.resolution.choosing import Chooser, Observer
from nlg_refexp.resolution.confidence import SURE, confidence, prior_weights, signs_of
from nlg_refexp.resolution.evidence import Evidence
from nlg_refexp.resolution.outcomes import Group, Outcome, ids_of
from nlg_refexp.resolution.ranking import Weights, group_of
from nlg_refexp.resolution.referents import Finder
from nlg_refexp.resolution.results import Request, Resolution
from nlg_refexp.resolution.verdicts import Finding, reference_of, verdict
from nlg_refexp.schema.model import Model

_MOST_EXPRESSIONS = 200  # in one utterance; with more, we ask


def shared_vocabulary(catalog: Catalog) -> Vocabulary:
    return catalog.derived(_build_vocabulary)


def _build_vocabulary(catalog: Catalog) -> Vocabulary:
    return vocabulary_of(catalog.domain, catalog.values_of)


def default_weights(part: str) -> dict[str, float]:
    """The shipped model's `resolution` or `confidence`."""
    shipped = shipped_model("listening")
    return (getattr(shipped, part) if shipped else None) or prior_weights(part)


def ranking_weights(model: Model | None) -> Weights:
    """A model's own. For a kind of preference that it was trained without, the default's."""
    own = model.resolution if model else {}
    known = set(map(group_of, own))
    return {name: weight for name, weight in default_weights("resolution").items() if group_of(name) not in known} | own


class Resolver:
    """Reads and resolves one conversation's utterances. It changes nothing that the speakers know."""

    def __init__(self, catalog: Catalog, model: Model | None = None, weights: Weights | None = None) -> None:
        self.catalog = catalog
        self.lexicon = Lexicon(catalog.domain, shared_vocabulary(catalog))
        self.weights = ranking_weights(model) if weights is None else weights
        self.confidence_weights: Weights = (model.confidence if model else None) or default_weights("confidence")
        self.ranking_observer: Observer | None = None  # these two see each choice, for training
        self.confidence_observer: Callable[[Group, Evidence], None] | None = None

    def read(self, text: str, state: DiscourseState, speaker: str | None) -> Reading:
        self.lexicon.learn(state.entities.take_new_values())
        questions = state.questions
        return Reader(self.lexicon).read(text, questions.prompt_for(speaker), choices=len(questions.put_to(speaker)))

    def resolve(self, reading: Reading, state: DiscourseState, *, may_introduce: bool = True) -> Resolution:
        """`state` has begun the utterance. Without `may_introduce`, "I have a sofa" is no item of the catalogue."""
        return _Resolving(self, reading, state, may_introduce).run()


class _Resolving:
    """The resolving of one utterance."""

    def __init__(self, resolver: Resolver, reading: Reading, state: DiscourseState, may_introduce: bool) -> None:
        self._resolver, self._reading, self._state, self._may_introduce = resolver, reading, state, may_introduce
        self._attention = attention = Attention(state)
        chooser = Chooser(state, reading, attention, resolver.weights, resolver.ranking_observer)
        self._finder = Finder(state, resolver.catalog, resolver.lexicon, attention, chooser)
        self._findings: list[Finding] = []
        self._wanted: list[Expression] = []
        self._requests: list[Request] = []
        self._unread: list[str] = []
        self._confidence = 1.0

    def run(self) -> Resolution:
        reading = self._reading
        answer = reading.answer
        if answer and self._attention.choices:
            return replace(self._of_answer(answer == "yes"), answer=answer)
        for found in reading.expressions[:_MOST_EXPRESSIONS]:
            self._take(found)
        if len(reading.expressions) > _MOST_EXPRESSIONS:
            self._unread.append(
                reading.text.quote(
                    reading.expressions[_MOST_EXPRESSIONS].start, reading.expressions[_MOST_EXPRESSIONS].end
                )
            )
        self._drop_loose_pronouns()
        self._settle_alternatives()
        self._findings = [self._gated(finding) for finding in self._findings]
        rejected = self._rejected()
        resolution = (
            verdict(self._findings, rejected, self._state, self._attention)
            if self._findings
            else self._with_no_reference()
        )
        resolution.rejected, resolution.answer = ids_of(rejected), answer
        self._complete(resolution)
        return resolution

    def _of_answer(self, is_yes: bool) -> Resolution:
        choices = self._attention.choices
        if not is_yes:
            return Resolution("unmatched", ambiguous=True)
        if len(choices) == 1:
            return Resolution("resolved", choices, items=choices)
        return Resolution("ambiguous", choices[:1], True, choices)

    def _request(self, found: Expression) -> None:
        request, unread = wishes.request_of(found, self._finder)
        self._wanted.append(found)
        if (
            found.has_unknown_noun
            and found.move != "commit"
            and len(self._reading.expressions) > 1
            and not found.limits
        ):
            if any(not other.is_indefinite for other in self._reading.expressions):
                return  # "Book it. I also need a taxi" brings up another matter, and narrows nothing
        self._requests.append(request)
        self._unread += unread

    def _may_refer(self, found: Expression) -> bool:
        """Whether a phrase that asks for a thing may also pick one out: "blue, please", "I'll take a blue one"."""
        attention, phrase = self._attention, found.phrase
        if phrase.determiner == "another" or found.covers_all_stock or found.has_unknown_noun:
            return False
        if attention.choices and self._reading.sentences == 1:
            return not phrase.is_bare
        if found.stance == "wanted":
            is_bare_noun = found.is_a("undetermined") and phrase.plural is not True and self._reading.is_short
            return found.is_fragment or is_bare_noun or bool(phrase.excluded) or isinstance(phrase.pick, Variant)
        return not phrase.is_bare or phrase.quantity is not None

    def _take_indefinite(self, found: Expression) -> None:
        if found.stance == "presented":
            outcome = self._finder.find(found) if self._may_introduce and not found.phrase.is_bare else None
            if outcome and outcome.status != "unmatched":
                self._note(found, outcome)
            return
        if found.stance != "refused":
            self._request(found)
        if not self._may_refer(found) or (not self._attention.heard_of and found.move != "commit"):
            return
        outcome = self._finder.find(found)
        is_heard_of = bool(outcome.best) and outcome.best[0].is_in(self._attention.heard_of)
        is_clear = outcome.status == "resolved" and (
            is_heard_of or found.move == "commit" or isinstance(found.phrase.pick, Variant)
        )
        is_narrowing = (
            outcome.status == "ambiguous"
            and is_heard_of
            and (self._attention.choices or found.phrase.excluded or found.move == "commit")
        )
        if is_clear or is_narrowing or outcome.is_too_many:
            is_pick = found.stance == "wanted" and not self._reading.is_question
            self._note(
                replace(
                    found, stance="chosen" if is_pick else "mentioned" if found.stance == "wanted" else found.stance
                ),
                outcome,
            )

    def _is_no_item(self, found: Expression, outcome: Outcome) -> bool:
        """Whether a phrase that matches nothing is just talk: "this" with nothing to point at, or "my old sofa"."""
        phrase = found.phrase
        if outcome.status != "unmatched" or outcome.is_too_many or found.stance == "chosen":
            return False
        is_their_own = OwnedBy("speaker") in phrase.constraints and "owner" not in self._state.domain.by_role
        return (
            (phrase.is_bare and phrase.determiner in ("this", "that"))
            or is_their_own
            or (isinstance(phrase.pick, Other) and len(self._reading.expressions) > 1)
        )

    def _describes_a_wish(self, found: Expression, outcome: Outcome) -> bool:
        """Whether a definite phrase that fits nothing offered says what is sought: "the train will leave on Monday"."""
        if found.stance not in ("chosen", "mentioned"):
            return False
        is_heard_of = bool(outcome.best) and outcome.best[0].is_in(self._attention.heard_of)
        is_description = found.phrase.head != "name" and bool(found.limits)
        return found.is_fragment or (is_description and not is_heard_of and outcome.status != "resolved")

    def _take(self, found: Expression) -> None:
        if found.covers_all_stock:
            self._request(found)
        elif found.is_indefinite or found.stance == "wanted":
            self._take_indefinite(found)
        else:
            self._take_definite(found)

    def _take_definite(self, found: Expression) -> None:
        outcome = self._bound(found, self._finder.find(found))
        if self._describes_a_wish(found, outcome):
            self._request(replace(found, limits=[*found.limits, *found.stated]))
            if found.is_fragment and not (outcome.best and outcome.best[0].is_in(self._attention.heard_of)):
                return
        if not self._is_no_item(found, outcome):
            self._unread += outcome.unread
            self._note(found, outcome)

    def _bound(self, found: Expression, outcome: Outcome) -> Outcome:
        """In "does the rug match it?", "it" is not the rug."""
        if (
            found.phrase.determiner != "pronoun"
            or found.role != "object"
            or not self._findings
            or found.is_a("possessive")
        ):
            return outcome
        subject, its = self._findings[-1]
        if subject.role != "subject" or found.start - subject.end not in (1, 2) or outcome.best != its.best:
            return outcome
        return self._finder.chooser.choose(found, self._attention.heard_of - self._attention.latest)

    def _note(self, found: Expression, outcome: Outcome) -> None:
        finding = Finding(found, outcome)
        self._findings.append(finding)
        if outcome.best:
            self._attention.note(outcome.best, is_refused=finding.is_refusal)

    def _drop_loose_pronouns(self) -> None:
        """In "if you delivered it, I would buy the green one", an unclear "it" needs no question of its own."""
        if any(outcome.status == "resolved" and not found.phrase.is_bare for found, outcome in self._findings):
            self._findings = [
                Finding(found, outcome)
                for found, outcome in self._findings
                if outcome.status == "resolved" or not found.phrase.is_bare or found.stance != "mentioned"
            ]

    def _settle_alternatives(self) -> None:
        """Of "the red or the green", one is chosen: the one that is "cheaper", or else we ask."""
        decider, findings = self._reading.decider, self._findings
        options = [each for each in findings if not each.is_refusal and each.outcome.status == "resolved"]
        entities = self._attention.in_order(list(dict.fromkeys(e for each in options for e in each.outcome.best)))
        if decider:
            self._decide(decider, options, entities)
        elif any(found.is_alternative and found.stance == "chosen" for found, _ in options):
            self._findings = [each for each in findings if each not in options]
            self._findings.append(Finding(options[-1].expression, Outcome("ambiguous", entities[:1], entities)))

    def _decide(self, decider: Extreme, options: list[Finding], entities: Group) -> None:
        attention, text = self._attention, self._reading.text
        if len(entities) < 2:
            entities = attention.group(attention.nearest(attention.heard_of, 2))
        outcome = picking.extremes(decider, 1, entities, self._state, self._resolver.lexicon)
        first = options[0].expression if options else Expression(0, len(text.words), "", move="question")
        whole = replace(first, end=len(text.words), phrase=replace(first.phrase, constraints=(), pick=decider))
        self._findings = [*(each for each in self._findings if each not in options), Finding(whole, outcome)]

    def _confidence_in(self, found: Expression | None, outcome: Outcome) -> float:
        signs = signs_of(self._state, self._reading, found, outcome, self._wanted)
        if self._resolver.confidence_observer:
            self._resolver.confidence_observer(outcome.best, signs)
        sureness = confidence(signs, self._resolver.confidence_weights)
        self._confidence = min(self._confidence, sureness)
        return sureness

    def _gated(self, finding: Finding) -> Finding:
        found, outcome = finding
        if outcome.status != "resolved":
            self._confidence = min(self._confidence, outcome.probability / max(len(outcome.candidates), 2))
        elif self._confidence_in(found, outcome) < SURE:
            return Finding(found, replace(outcome, status="ambiguous", candidates=outcome.candidates or outcome.best))
        return finding

    def _rejected(self) -> list[Entity]:
        """A later choice of an item stands over an earlier refusal of it."""
        rejected = dict.fromkeys(self._finder.excluded)
        for finding in self._findings:
            for entity in finding.outcome.best if finding.outcome.status == "resolved" else ():
                if finding.is_refusal:
                    rejected[entity] = None
                elif finding.expression.stance == "chosen" and len(finding.outcome.best) == 1:
                    rejected.pop(entity, None)
        return list(rejected)

    def _with_no_reference(self) -> Resolution:
        moves, choices = self._state.turns.moves, self._attention.choices
        if (
            self._wanted
            and self._reading.sentences == 1
            and moves.isdisjoint(("reject", "option"))
            and not self._reading.opens_with_yes
        ):
            if any(request != Request() for request in self._requests) or self._unread:
                return Resolution("none")
        if choices:
            return Resolution("ambiguous", choices[:1], True, choices)
        guess = self._finder.chooser.guess()
        is_unsure = guess.status == "ambiguous" or (
            guess.status == "resolved" and self._confidence_in(None, guess) < SURE
        )
        if guess.status == "ambiguous":
            self._confidence = guess.probability
        return Resolution("none", ids_of(guess.best), is_unsure, ids_of(guess.candidates) if is_unsure else ())

    def _check_stock(self, resolution: Resolution) -> None:
        """What can't be had is never agreed."""
        catalog, lacking = self._resolver.catalog, []
        for place, (found, outcome) in enumerate(self._findings):
            for entity in outcome.best if outcome.status == "resolved" or outcome.is_too_many else ():
                stock = catalog.stock(entity.values)
                is_short = (outcome.is_too_many and len(outcome.best) == 1) or (
                    stock is not None and stock < (outcome.pieces or 1)
                )
                if is_short and found.stance != "refused":
                    lacking.append(entity.id)
                    if found.stance == "chosen":
                        self._findings[place] = Finding(found, replace(outcome, status="unmatched"))
                        resolution.status, resolution.ambiguous, resolution.items = "unmatched", True, ()
        resolution.unavailable = tuple(dict.fromkeys(lacking))

    def _complete(self, resolution: Resolution) -> None:
        reading, state = self._reading, self._state
        queried, _ = wishes.grounded([limit for found in reading.expressions for limit in found.queried], self._finder)
        self._check_stock(resolution)
        resolution.unread = tuple(dict.fromkeys(self._unread))
        if resolution.unread:
            resolution.status, resolution.ambiguous, resolution.items, resolution.candidates = "unmatched", True, (), ()
        if resolution.status == "unmatched" and not resolution.about and self._findings:
            resolution.about = ids_of(self._finder.chooser.guess(self._findings[0].expression).best)
        resolution.references = tuple([reference_of(finding, reading, state) for finding in self._findings])
        resolution.requests, resolution.queried = tuple(self._requests), tuple(queried)
        if self._requests or queried:
            resolution.constraints, resolution.wish = wishes.as_plain(state.domain, self._requests, queried)
        resolution.topics, resolution.waived = reading.topics, reading.waived
        resolution.confidence = round(self._confidence, 3) if resolution.about else 0.0
