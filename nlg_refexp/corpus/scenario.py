"""A corpus dialogue bound to its domain, and the walk through it that replay, training and evaluation share."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from nlg_refexp.catalog import Catalog, load_domain
from nlg_refexp.catalog.inference import infer_domain
from nlg_refexp.corpus.asking import finish_labelled
from nlg_refexp.corpus.labels import SaidNames
from nlg_refexp.corpus.sources import CorpusRecord
from nlg_refexp.cues.tracking import new_state
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.errors import RefexpError, located, unknown
from nlg_refexp.generation.features import Referent
from nlg_refexp.meaning.values import Item
from nlg_refexp.model_files import model_for
from nlg_refexp.schema.dialogue import Dialogue, Mention, Utterance
from nlg_refexp.schema.domain import Domain
from nlg_refexp.schema.model import Model

USER = "user"


class Step(NamedTuple):
    """A mention about to be made. Only `referent` is for a decision; `mention` holds the answer."""

    utterance: int
    number: int
    referent: Referent
    mention: Mention


@dataclass(frozen=True)
class Scenario:
    id: str
    catalog: Catalog
    utterances: tuple[Utterance, ...]
    source: Dialogue

    @property
    def domain(self) -> Domain:
        return self.catalog.domain

    @cached_property
    def is_with_a_user(self) -> bool:
        return any(utterance.speaker == USER for utterance in self.utterances)

    def new_state(self, focus: str | None = None, model: Model | None = None) -> DiscourseState:
        return new_state(self.catalog, focus, model, problem=self.source.problem, independent=self.source.independent)

    def steps(self, state: DiscourseState) -> Iterator[Step]:
        """After each step the state follows what the human really said."""
        for index in range(len(self.utterances)):
            yield from self.steps_in(index, state)

    def steps_in(self, index: int, state: DiscourseState) -> Iterator[Step]:
        utterance = self.utterances[index]
        state.begin(utterance)
        for number, mention in enumerate(utterance.mentions):
            referent = Referent(state, mention.items, role=mention.role, relation=mention.relation, acts=mention.acts)
            yield Step(index, number, referent, mention)
            state.mention(mention)
        if utterance.speaker == USER or not self.is_with_a_user:
            finish_labelled(state, self.catalog, utterance)
        else:  # as with a live bot, whose own turns ask for nothing
            state.end(utterance.text)


def _respelled(mention: Mention, domain: Domain) -> Mention:
    labels = {"says": mention.says, "stated": mention.stated}
    return mention.model_copy(update={key: tuple(map(domain.spelled, names)) for key, names in labels.items() if names})


def _check_constraints(utterance: Utterance, domain: Domain) -> None:
    for constraint in utterance.constraints or ():
        if domain.constraints and constraint not in domain.constraints:
            raise unknown("constraint", constraint, domain.constraints)


def cleaned(utterance: Utterance, catalog: Catalog, current: Callable[[str], Item]) -> Utterance:
    """The utterance with attribute names and values as the domain has them. `current` gives an item's values."""
    domain, cleaner = catalog.domain, catalog.cleaner
    changes: dict[str, Any] = {}
    if utterance.shows and any(utterance.shows.values()):
        changes["shows"] = {item: cleaner.item(values) for item, values in utterance.shows.items()}
    if utterance.updates:
        changes["updates"] = {
            item: cleaner.changes(values, current(item)) for item, values in utterance.updates.items()
        }
    _check_constraints(utterance, domain)
    if any(name not in domain.attributes for m in utterance.mentions for name in (*(m.says or ()), *m.stated)):
        changes["mentions"] = tuple(_respelled(mention, domain) for mention in utterance.mentions)
    return utterance.model_copy(update=changes) if changes else utterance


def _raw_items(dialogue: Dialogue) -> Iterator[dict[str, Any]]:
    yield from dialogue.items.values()
    for utterance in dialogue.utterances:
        yield from (utterance.shows or {}).values()
        yield from (utterance.updates or {}).values()


def _said(records: Iterable[CorpusRecord]) -> set[str]:
    mentions = (m for record in records for utterance in record.dialogue.utterances for m in utterance.mentions)
    return {name for mention in mentions for name in mention.says or ()}


def _named_domain(record: CorpusRecord, default: Domain | None, load: Any) -> Domain | None:
    if record.dialogue.domain is None:
        return default
    with located(record.place):
        named: Domain = load(record.dialogue.domain, record.path.parent)
        return named


def _bind(record: CorpusRecord, domain: Domain | None) -> Scenario:
    dialogue = record.dialogue
    with located(record.place):
        if domain is None or domain.inferred:
            domain = infer_domain(_raw_items(dialogue), domain, currency=record.currency)
        catalog = Catalog(dialogue.items, domain, currency=record.currency)
        utterances = []
        for index, utterance in enumerate(dialogue.utterances):
            try:
                utterances.append(cleaned(utterance, catalog, catalog.typed.__getitem__))
            except RefexpError as error:
                raise RefexpError(f"utterances[{index}]: {error}") from None
    return Scenario(record.id, catalog, tuple(utterances), dialogue)


def _domain_loader() -> Any:
    @lru_cache(maxsize=32)
    def load(name: str, beside: Path) -> Domain:
        return load_domain(name, beside)

    return load


def scenarios(
    records: Iterable[CorpusRecord], domain: Domain | None = None, model: Model | None = None
) -> Iterator[Scenario]:
    """Stream dialogues, each in the domain that it names, or else `domain`, the model's, or one inferred for it."""
    load = _domain_loader()
    default = domain or (load_domain(model.domain) if model and model.domain else None)
    for record in records:
        scenario = _bind(record, _named_domain(record, default, load))
        with located(record.place):
            model_for(scenario.domain, model, scenario.catalog.typed.values())
        yield scenario


def in_one_domain(records: Iterable[CorpusRecord], domain: Domain | None = None) -> list[Scenario]:
    """Dialogues to learn from together. If none names a domain, one is inferred from all their items.

    What people say in them may be said, though it would be withheld by its name.
    """
    records, load = list(records), _domain_loader()
    shared = domain
    for record in records:
        named = _named_domain(record, domain, load)
        if named and shared and named != shared:
            raise RefexpError(f"{record.place}: its domain is {named.name!r}, but the rest are in {shared.name!r}")
        shared = shared or named
    if shared is None or shared.inferred:
        items = (item for record in records for item in _raw_items(record.dialogue))
        currency = records[0].currency if records else None
        shared = infer_domain(items, shared, currency=currency, allowed=_said(records))
    bound, said = [_bind(record, shared) for record in records], SaidNames()
    for record, scenario in zip(records, bound, strict=True):
        said.note(record.place, scenario.domain, scenario.utterances)
    said.check()
    return bound
