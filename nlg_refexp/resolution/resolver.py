"""From an utterance's text to the items that it is about."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from nlg_refexp.catalog import Catalog
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.lexicon import lexicon_of
from nlg_refexp.english.reading.reader import Reader, Reading
from nlg_refexp.english.reading.tokens import PATTERNS
from nlg_refexp.resolution.evidence import untrained_weights
from nlg_refexp.resolution.ranking import Weights
from nlg_refexp.resolution.referents import Finder, Group, Observer, Outcome, Status, bits_of
from nlg_refexp.schema.base import Item
from nlg_refexp.schema.dialogue import Form, GrammaticalRole, Mention, Utterance
from nlg_refexp.schema.domain import Domain
from nlg_refexp.schema.model import Model

_MOST_EXPRESSIONS = 200  # in one utterance


class Reference(NamedTuple):
    """One referring expression. `items` is empty unless it was resolved; `candidates`, unless it is ambiguous."""

    text: str
    status: Status
    items: tuple[str, ...]
    candidates: tuple[str, ...]
    best_guess: tuple[str, ...]
    says: tuple[str, ...]
    form: Form
    role: GrammaticalRole
    negated: bool = False
    is_subset: bool = False


@dataclass(slots=True)
class Resolution:
    """`status` is "none" where no words refer to an item, as in "How much?" or a wish."""

    status: Status
    about: tuple[str, ...] = ()  # always the best guess
    ambiguous: bool = False  # ask, and don't act on `about`
    candidates: tuple[str, ...] = ()
    references: tuple[Reference, ...] = ()
    wish: dict[str, Any] = field(default_factory=dict)  # "do you have a green one?"
    utterance: Utterance = field(default_factory=Utterance, repr=False)  # as it was recorded

    @property
    def items(self) -> tuple[str, ...]:
        """The ids that are safe to act on."""
        return self.about if self.status == "resolved" else ()


def _ids(group: Group) -> tuple[str, ...]:
    return tuple([entity.id for entity in group])


def _says(expression: Expression, group: Group, domain: Domain) -> tuple[str, ...]:
    """The attributes expressed. Where a word has several senses, the one that is true of the item."""
    if expression.form == "pronoun":
        return ()
    keys, roles = group[0].keys if group else {}, domain.by_role
    said = {
        next((name for name, key in options if key in keys.get(name, ())), options[0][0])
        for options in expression.claims
    }
    price = roles.get("money", "")
    is_lot_size = expression.number is not None and keys.get(roles.get("count", "")) == (expression.number,)
    by_role = {
        "money": expression.amount is not None or keys.get(price) == (expression.stray_amount,),
        "owner": expression.owner in ("speaker", "listener"),
        "count": is_lot_size
        or expression.lot_size is not None
        or expression.part is not None
        or (expression.number is not None and len(group) > 1),
        "name": bool(expression.name_words),
        "position": expression.ordinal is not None or expression.place is not None,
    }
    said.update(roles[role] for role, is_said in by_role.items() if is_said and role in roles)
    said.update(expression.comparative[:1] if expression.comparative else ())
    said.difference_update(group[0].outdated if group else ())  # quoting the old price doesn't teach the new one
    return domain.in_order(said)


def _wish(wishes: Sequence[Expression], domain: Domain) -> dict[str, Any]:
    wanted: dict[str, Any] = {}
    for wish in wishes:
        wanted.update(options[0] for options in wish.claims)
        for role, value in (("money", wish.amount), ("count", wish.number)):
            if value is not None and role in domain.by_role:
                wanted[domain.by_role[role]] = value
    return wanted


def _with_attributes(expressions: list[Expression], attributes: Item, domain: Domain) -> list[Expression]:
    """Values that the caller has extracted override what we read of the same attributes."""
    if len(expressions) > 1:  # there is no telling which phrase they came from
        return expressions
    expression = expressions[0] if expressions else Expression()
    expression.claims = [options for options in expression.claims if options[0][0] not in attributes]
    for name, value in attributes.items():
        if domain.attributes[name].role == "money":
            expression.amount = None
        if name in domain.sayable:
            expression.claims += [((name, key),) for key in domain.attributes[name].keys(value)]
    if expression.form == "pronoun":
        expression.form = "definite"
    return [expression]


class Resolver:
    """Reads and resolves one conversation's utterances. It changes nothing that the speakers know."""

    def __init__(self, catalog: Catalog, model: Model | None = None, weights: Weights | None = None) -> None:
        self.reader = Reader(lexicon_of(catalog))
        self.weights = weights if weights is not None else (model.resolution if model else {}) or untrained_weights()
        self.observer: Observer | None = None  # sees each ranked choice, for training

    def read(self, text: str, state: DiscourseState) -> Reading:
        if state.entities.new_values:
            self.reader.learn(state.entities.new_values)
            state.entities.new_values = []
        return self.reader.read(text, answering=bool(state.question and state.question.is_open))

    def resolve(
        self, reading: Reading, state: DiscourseState, *, attributes: Item | None = None, may_introduce: bool = True
    ) -> Resolution:
        """`state` has begun the utterance. Without `may_introduce`, "I have a sofa" is no item of the catalogue."""
        domain = state.domain
        finder = Finder(
            state, self.reader, self.weights, bool(PATTERNS["about_several"].search(reading.line)), self.observer
        )
        if finder.asked and (answer := _yes_or_no(reading, finder.asked)):
            return answer
        expressions = reading.expressions[:_MOST_EXPRESSIONS]
        if attributes:
            expressions = _with_attributes(expressions, attributes, domain)
        found: list[tuple[Expression, Outcome]] = []
        wishes = []
        for expression in expressions:
            is_indefinite = expression.form == "indefinite" and expression.part is None
            if finder.asked and reading.sentences == 1 and not expression.other:  # "a blue one", in answer
                expression.introduces = False
            elif expression.introduces and not (
                may_introduce or expression.word or expression.owner or expression.number
            ):
                expression.introduces, expression.is_fragment = False, True  # "red jacket, please"
            elif expression.is_wish or (expression.introduces and not may_introduce):
                wishes += [expression] * (expression.is_wish or not expression.owner)
                continue
            outcome = finder.find(expression)
            if (is_indefinite or (expression.is_fragment and not finder.asked)) and (
                outcome.status == "unmatched" or expression.is_bare
            ):
                wishes.append(expression)
                continue
            if outcome.status == "unmatched" and expression.is_bare and expression.form == "demonstrative":
                continue  # with nothing to point at, "this" is just talk
            found.append((expression, outcome))
            finder.note(expression, outcome.best)
        only_wishes = bool(wishes) and reading.sentences == 1 and state.moves.isdisjoint(("commit", "reject", "option"))
        resolution = _overall(found, finder, only_wishes=only_wishes)
        resolution.wish = _wish(wishes, domain)
        texts = reading.quotes(expression for expression, _ in found) if found else ()
        resolution.references = tuple(
            Reference(
                text,
                outcome.status,
                _ids(outcome.best) if outcome.status == "resolved" else (),
                _ids(outcome.candidates),
                _ids(outcome.best),
                _says(expression, outcome.best, domain),
                expression.form,
                expression.role,
                expression.negated,
                expression.part is not None and len(outcome.best) == 1 and outcome.status == "resolved",
            )
            for text, (expression, outcome) in zip(texts, found, strict=True)
        )
        return resolution


def _yes_or_no(reading: Reading, asked: Sequence[Any]) -> Resolution | None:
    candidates = _ids(tuple(asked))
    if PATTERNS["no"].match(reading.line):
        return Resolution("unmatched", ambiguous=True)
    if not PATTERNS["yes"].match(reading.line):
        return None
    return (
        Resolution("resolved", candidates)
        if len(asked) == 1
        else Resolution("ambiguous", candidates[:1], True, candidates)
    )


def _narrowest(groups: Sequence[Group]) -> tuple[str, ...]:
    """ "Those are nice; I like the last one" is about the last one."""
    singles = {group[0] for group in groups if len(group) == 1}
    kept = [group for group in groups if len(group) == 1 or singles.isdisjoint(group)]
    return tuple(dict.fromkeys(entity.id for group in kept for entity in group))


def _overall(found: Sequence[tuple[Expression, Outcome]], finder: Finder, *, only_wishes: bool) -> Resolution:
    """One verdict for the utterance. A phrase that matches nothing counts only if no other was found."""
    wanted = [(expression, outcome) for expression, outcome in found if not expression.negated]
    matched = [outcome for _, outcome in wanted if outcome.best]
    refused = [outcome for expression, outcome in found if expression.negated and outcome.best]
    if not wanted and refused:
        rest = finder.alternatives(bits_of([entity for outcome in refused for entity in outcome.best]))
        is_choice = finder.asked or any(expression.excludes for expression, _ in found)
        if not is_choice or rest.status == "none":  # "I don't like the red one" chooses nothing else
            return Resolution("none", _ids(refused[0].best), refused[0].status != "resolved")
        matched = [rest]
    if matched:
        gone = {entity for outcome in refused for entity in outcome.best}  # "both except the red one"
        matched = [replace(o, best=tuple(e for e in o.best if e not in gone) or o.best) for o in matched]
        unsure = next((outcome for outcome in matched if outcome.status == "ambiguous"), None)
        about = _narrowest([outcome.best for outcome in matched if outcome.status == "resolved"] or [matched[0].best])
        if unsure:
            return Resolution("ambiguous", about, True, _ids(unsure.candidates))
        missed = any(
            not outcome.best and expression.has_noun and not expression.other for expression, outcome in wanted
        )
        return Resolution("unmatched" if missed else "resolved", about, missed)
    if wanted:
        return Resolution("unmatched", _ids(finder.guess(wanted[0][0]).best), True)
    if only_wishes:
        return Resolution("none")
    if finder.asked:
        return Resolution("ambiguous", _ids(tuple(finder.asked[:1])), True, _ids(tuple(finder.asked)))
    guess = finder.guess()
    return Resolution("none", _ids(guess.best), guess.status == "ambiguous", _ids(guess.candidates))


def mentions_of(resolution: Resolution, domain: Domain, *, guess: bool) -> tuple[Mention, ...]:
    """What goes into the state. A live bot records no `guess`: it asks."""
    refusal = (domain.act_for["reject"],)
    mentions = [
        Mention(
            items=reference.best_guess,
            says=reference.says,
            form=reference.form,
            text=reference.text or None,
            role=reference.role,
            relation="subset" if reference.is_subset else None,
            acts=refusal if reference.negated else (),
        )
        for reference in resolution.references
        if reference.items or (guess and reference.best_guess)
    ]
    if resolution.status == "resolved" and all(reference.negated for reference in resolution.references):
        mentions.append(Mention(items=resolution.about, says=(), form="implicit"))  # "yes", or "not the red one"
    return tuple(mentions)


def infer_header(reading: Reading, domain: Domain, given: Mapping[str, Any]) -> dict[str, Any]:
    """The acts and the goal, where they are not given and the words make them plain."""
    inferred: dict[str, Any] = {}
    if not given.get("acts") and (moves := reading.moves):
        inferred["acts"] = tuple(domain.act_for[move] for move in moves)
    if not given.get("goal") and domain.goals:
        head = domain.by_role.get("head")
        kinds = (key for e in reading.expressions for options in e.claims for name, key in options if name == head)
        if goal := next(filter(None, map(domain.goal_of_head.get, kinds)), None):
            inferred["goal"] = goal
    return inferred
