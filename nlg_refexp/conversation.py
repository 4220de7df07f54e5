"""The way in: one object per dialogue.

Listening and snapshots are imported by the methods that use them, so a program that only describes starts sooner.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, get_args

from nlg_refexp.catalog import Catalog, load_domain
from nlg_refexp.catalog.catalog import CatalogSource, currency_code
from nlg_refexp.catalog.queries import from_plain
from nlg_refexp.cues.tracking import new_state
from nlg_refexp.discourse.entities import lot_size
from nlg_refexp.discourse.entity import Entity
from nlg_refexp.english.wording import sentence
from nlg_refexp.errors import RefexpError, located, unknown
from nlg_refexp.generation.composing import Composer, check_stated_values, refer
from nlg_refexp.generation.description import Description, Sentence
from nlg_refexp.generation.planning import Frame
from nlg_refexp.generation.selection.choice import Selector
from nlg_refexp.generation.selection.selectors import named_selector
from nlg_refexp.meaning.constraints import Constraint, Is
from nlg_refexp.meaning.values import Item, Money, plain_item
from nlg_refexp.model_files import load_model, model_for, selector_for
from nlg_refexp.schema.dialogue import GrammaticalRole, Mention, Presence, Solution, Utterance
from nlg_refexp.schema.domain import Domain
from nlg_refexp.schema.model import Model
from nlg_refexp.storage import documents
from nlg_refexp.storage.files import PathLike

if TYPE_CHECKING:
    from nlg_refexp.resolution.checking import Check
    from nlg_refexp.resolution.resolver import Resolver
    from nlg_refexp.resolution.results import Request, Resolution
    from nlg_refexp.resolution.searching import Found

Items = str | int | Sequence[str | int]
Acts = str | Sequence[str]
_ROLES = get_args(GrammaticalRole)


@lru_cache(maxsize=256)
def _usual_header(speaker: str, acts: str | tuple[()], goal: str | None) -> Utterance:
    """Most of our utterances have one act at most, and so open in one of a few ways."""
    return documents.validate(Utterance, {"speaker": speaker, "acts": acts or (), "goal": goal or None})


class Conversation:
    """Refers to a catalogue's items in the light of what has been said so far.

    >>> chat = Conversation({"rug": {"type": "rug", "color": "yellow", "price": "$150"}})
    >>> print(chat.say("I have {item}.", item="rug"))
    I have a yellow rug for $150.
    >>> print(chat.say("{item} is in stock.", item="rug"))
    It is in stock.

    `catalog` is a file, a mapping from id to attributes, a list of mappings with an `id`, or a `Catalog`.
    Without `domain`, the model's is used or one is inferred. `speaker` and `listener` are the names that an
    `owner` attribute uses for the system and its user. `currency` is that of prices that name none.
    A call that raises has changed nothing.
    """

    def __init__(
        self,
        catalog: Catalog | CatalogSource = (),
        *,
        domain: Domain | PathLike | None = None,
        model: Model | PathLike | None = None,
        selector: Selector | str | None = None,
        speaker: str = "bot",
        listener: str = "user",
        focus: str | None = None,
        currency: str | None = None,
    ) -> None:
        given = None if model is None else load_model(model)
        if not isinstance(catalog, Catalog):
            catalog = Catalog(catalog, domain or (given.domain if given else None), currency=currency)
        elif currency is not None and currency_code(currency) != catalog.currency:
            raise RefexpError("this Catalog is already loaded; give the `currency` to Catalog itself")
        elif domain is not None and load_domain(domain) != catalog.domain:
            raise RefexpError(f"this Catalog is already in the domain {catalog.domain.name!r}")
        self.catalog = catalog
        self.domain = catalog.domain
        self.model = model_for(self.domain, given, catalog.typed.values())
        if isinstance(selector, str):
            selector = named_selector(selector, self.domain)
        self.selector: Selector = selector or selector_for(self.domain, self.model)
        self.speaker = speaker
        self.listener = listener
        self._focus = focus
        self._bare_frame = Frame(namesakes=catalog.namesakes)  # for a phrase with no sentence round it
        self.state = new_state(catalog, focus, self.model)
        self._pending: dict[str, Any] = {}  # `shows` and `updates` for the next utterance

    def say(
        self,
        template: str,
        /,
        *,
        acts: Acts = (),
        goal: str | None = None,
        solution: Solution | None = None,
        constraints: Mapping[str, Presence] | None = None,
        values: Mapping[str, object] | None = None,
        pronouns: bool = True,
        **items: Items,
    ) -> Sentence:
        """Fill a sentence with items, and record it as said.

        Each other keyword names a placeholder and gives an id or a list of ids. `{item}` is a referring
        expression, `{item.price}` a value, and `{item:cost}` a verb that agrees. `values` fills
        placeholders with plain text.
        """
        fields: dict[str, Any] = {"acts": acts, "goal": goal}
        if solution or constraints:
            fields |= {"solution": solution, "constraints": constraints}
        return self._say(sentence.parse(template), items, values or {}, fields, pronouns=pronouns)

    def confirm(self, template: str, /, *, acts: Acts = (), **options: Any) -> Sentence:
        """Like `say`, but each item gets its full description and its current price."""
        return self.say(template, acts=[*([acts] if isinstance(acts, str) else acts), "confirm"], **options)

    def describe(
        self,
        items: Items,
        *,
        role: GrammaticalRole = "object",
        acts: Acts = (),
        goal: str | None = None,
        pronouns: bool = True,
    ) -> Description:
        """A phrase for an item or a list of them, recorded as said, for a sentence that you build yourself."""
        if role not in _ROLES:
            raise unknown("role", role, _ROLES)
        state, entities = self.state, self._entities(items)
        header = self._own_header(acts, state.goal_served(entities) if goal is None else goal)
        self._pending = {}
        state.turns.address(self.listener)
        state.begin(header)
        frame = self._bare_frame if pronouns else replace(self._bare_frame, allows_pronoun=False)
        description, _ = refer(state, self.selector, entities, frame, role)
        state.end(description.text)
        return description

    def hear(
        self,
        text: str,
        *,
        acts: Acts = (),
        goal: str | None = None,
        items: Items | None = None,
        attributes: Mapping[str, Any] | None = None,
        constraints: Iterable[Mapping[str, Any]] = (),
        introduces: bool | None = None,
    ) -> Resolution:
        """Resolve the user's words, and record them. If the result is `ambiguous`, `ask`.

        `items` are ids that you already know to be meant, as from a button. `attributes` and `constraints` are
        what your own language understanding found; they override what we read. `introduces` says whether the
        user's "I have a sofa" can be an item of the catalogue; by default it can if items have owners.
        """
        from nlg_refexp.corpus.asking import observe_labelled
        from nlg_refexp.resolution.listening import listen, standpoint_of
        from nlg_refexp.resolution.results import Resolution

        header = self._header(self.listener, {"text": text, "acts": acts, "goal": goal})
        given = self._given(attributes or {}, constraints) if attributes or constraints != () else []
        known = None if items is None else tuple(entity.id for entity in self._entities(items))
        self._pending = {}
        if known:
            utterance = header.model_copy(update={"mentions": (Mention(items=known),)})
            observe_labelled(self.state, self.catalog, utterance)
            return Resolution("resolved", known, items=known, utterance=utterance)
        standpoint = standpoint_of(self.domain, introduces=introduces)
        return listen(self._resolver, self.state, header, given=given, standpoint=standpoint)

    def ask(self, resolution: Resolution) -> Sentence:
        """The question that settles an ambiguous or unmatched reference. The next `hear` understands its answer."""
        from nlg_refexp.resolution.asking import word_question

        template, asks, items, texts, _ = word_question(resolution, self.state, self.catalog)
        fields = {"acts": self.domain.act_for["question"], "goal": self.state.goal, "asks": asks}
        return self._say(
            sentence.parse(template),
            {"item": items} if items else {},
            texts or {},
            fields,
            selector=selector_for(self.domain, None),  # the fewest words that tell them apart
            pronouns=False,
            conjunction="or",
        )

    def search(self, request: Request, limit: int = 10) -> Found:
        """The first `items` that fit one of a resolution's `requests` and can be had, and their `total`."""
        from nlg_refexp.resolution.searching import search

        return search(request, self.state, self.catalog, self._resolver.lexicon, limit)

    def check(self, text: str, *, item: Items) -> Check:
        """Whether a text, said now, would identify these items and state only what is true. Nothing is recorded."""
        from nlg_refexp.resolution.checking import check

        scratch = copy(self)
        scratch.restore(self.snapshot())
        scratch.state.turns.address(self.listener)
        ids = [entity.id for entity in scratch._entities(item)]
        return check(self._resolver, scratch.state, scratch._header(self.speaker, {"text": text}), ids)

    def _given(self, attributes: Mapping[str, Any], constraints: Iterable[Mapping[str, Any]]) -> list[Constraint]:
        values = self.catalog.cleaner.item(attributes) if attributes else {}
        bare = {name: Money(value.amount) if isinstance(value, Money) else value for name, value in values.items()}
        return [*(Is(name, value) for name, value in bare.items()), *from_plain(self.domain, constraints)]

    @property
    def agreed(self) -> dict[str, int]:
        """The number of pieces of each item that is agreed now: in a shop, the basket."""
        return self.state.agreed

    @property
    def proposed(self) -> dict[str, int]:
        """Like `agreed`, for what still waits for a plain yes."""
        return self.state.pieces_by_lot(self.state.agreement.awaited)

    @property
    def added(self) -> list[str]:
        """The ids of the items that the catalogue lacks: the partner's own, and any from `add`."""
        return [each.id for each in self.state.entities.changed if each.id not in self.catalog and not each.parent]

    def agree(self, pieces: Mapping[str, int]) -> None:
        """Make exactly these items the agreed ones, as when the basket is changed on a web page."""
        for item, count in pieces.items():
            if not isinstance(count, int) or count < 1:
                raise RefexpError(f"item {item!r}: the number of pieces is a whole number from 1, not {count!r}")
        self.state.agree({self._entity(item): count for item, count in pieces.items()})

    @property
    def failed_questions(self) -> int:
        """How many questions in a row got an answer that settled nothing."""
        return self.state.questions.failed

    def snapshot(self) -> str:
        """The state as a short text for `restore`. It remembers the last 40 items, and any shown or agreed."""
        from nlg_refexp.discourse import snapshots

        return snapshots.take(self.state, self._pending)

    def restore(self, snapshot: str, *, departed: set[str] | None = None) -> None:
        """Items that have left the catalogue are dropped or, given `departed`, kept as last heard and added to it."""
        from nlg_refexp.discourse import snapshots

        fresh = new_state(self.catalog, self._focus, self.model)
        self._pending = snapshots.restore(snapshot, fresh, self.catalog.cleaner.revived, departed)
        self.state = fresh

    def observe(self, utterance: Utterance | Mapping[str, Any]) -> Utterance:
        """Record an utterance, as a dialogue file has them. With no `mentions` key, its text is read for them.

        Its speaker is the user unless it names one. Returns it as it was recorded.
        """
        from nlg_refexp.corpus.asking import observe_labelled
        from nlg_refexp.corpus.scenario import cleaned
        from nlg_refexp.resolution.listening import needs_reading, take_in

        if not isinstance(utterance, Utterance):
            utterance = documents.validate(Utterance, utterance)
        utterance = cleaned(utterance, self.catalog, self._own_values)
        for item in utterance.item_ids():
            self.state.entities[item]
        if self._pending:
            self.state.prepare(**self._pending)
            self._pending = {}
        if utterance.speaker is None:
            utterance = utterance.model_copy(update={"speaker": self.listener})
        if utterance.speaker == self.speaker:
            self.state.turns.address(self.listener)
        if needs_reading(utterance):  # the resolver is built only then
            return take_in(self._resolver, self.state, utterance, is_offering=utterance.speaker == self.speaker)
        if utterance.speaker == self.speaker:
            self.state.observe(utterance)
        else:
            observe_labelled(self.state, self.catalog, utterance)
        return utterance

    def show(self, items: Items | Mapping[str, Mapping[str, Any]]) -> None:
        """From the next utterance on, both parties see exactly these items, in this order.

        A mapping gives attributes that hold while an item is shown: `{"i1": {"position": "left"}}`.
        """
        if isinstance(items, Mapping):
            shows = {self._entity(item).id: self.catalog.cleaner.item(values) for item, values in items.items()}
        else:
            shows = {entity.id: {} for entity in self._entities(items, may_be_empty=True)}
        self._pending["shows"] = shows

    def update(self, item: str | int, changes: Mapping[str, Any] | None = None, /, **attributes: Any) -> None:
        """Change an item's attributes, in this conversation only. None makes one unknown."""
        entity = self._entity(item)
        with located(f"item {entity.id!r}"):
            clean = self.catalog.cleaner.changes({**(changes or {}), **attributes}, self._own_values(entity.id))
        self._pending.setdefault("updates", {}).setdefault(entity.id, {}).update(clean)

    def add(self, item: str | int, values: Mapping[str, Any] | None = None, /, **attributes: Any) -> None:
        """Bring an item that the catalogue lacks into this conversation."""
        item = str(item)
        if item in self.catalog or item in self.state.entities.by_id:
            raise RefexpError(f"duplicate id {item!r}; use `update` to change an item")
        with located(f"item {item!r}"):
            self.state.entities.add(item, self.catalog.cleaner.item({**(values or {}), **attributes}))

    def subset(self, item: str | int, count: int) -> str:
        """The id of `count` pieces of a lot, which is first described as "two of the four chairs"."""
        lot = self._entity(item)
        values = self._own_values(lot.id)
        if not (isinstance(count, int) and 0 < count < lot_size(self.domain, values)):
            raise RefexpError(f"{lot.id!r} is a lot of {lot_size(self.domain, values)}; {count!r} is not part of it")
        return self.state.entities.part_of(lot, count).id

    def item(self, item: str | int) -> dict[str, Any]:
        """An item's current values as plain data: a price is a bare number, a time "19:30", a date "2027-03-04"."""
        entity = self._entity(item)
        display = self._pending["shows"].get(entity.id, {}) if "shows" in self._pending else entity.display
        return plain_item(self._own_values(entity.id) | display)

    @cached_property
    def _resolver(self) -> Resolver:
        from nlg_refexp.resolution.resolver import Resolver

        return Resolver(self.catalog, self.model)

    def _header(self, speaker: str, fields: Mapping[str, Any]) -> Utterance:
        given = {key: value for key, value in fields.items() if value or (key == "asks" and value is not None)}
        header = documents.validate(Utterance, {"speaker": speaker, **given})
        if header.constraints:
            from nlg_refexp.corpus.scenario import cleaned

            cleaned(header, self.catalog, self._own_values)
        return header.model_copy(update=self._pending) if self._pending else header

    def _own_values(self, item: str) -> Item:
        """With the updates that wait for the next utterance."""
        values = self._entity(item).own | self._pending.get("updates", {}).get(item, {})
        return {name: value for name, value in values.items() if value is not None}

    def _entity(self, item: str | int) -> Entity:
        return self.state.entities[str(item)]

    def _entities(self, items: Items, *, may_be_empty: bool = False) -> list[Entity]:
        if isinstance(items, str) or not isinstance(items, Iterable):
            return [self._entity(items)]
        entities = [self._entity(item) for item in dict.fromkeys(map(str, items))]
        if not entities and not may_be_empty:
            raise RefexpError("there are no items to describe")
        return entities

    def _own_header(self, acts: Acts, goal: str | None, **others: Any) -> Utterance:
        has_one_act_at_most = acts == () or isinstance(acts, str)
        if others or self._pending or not (has_one_act_at_most and isinstance(goal, str | None)):
            return self._header(self.speaker, {"acts": acts, "goal": goal, **others})
        return _usual_header(self.speaker, acts, goal)

    def _say(
        self,
        template: sentence.Template,
        items: Mapping[str, Items],
        texts: Mapping[str, object],
        fields: dict[str, Any],
        selector: Selector | None = None,
        **options: Any,
    ) -> Sentence:
        for name in template.names:
            if name not in items and (name not in texts or template.stated[name]):
                raise RefexpError(f"the sentence has {{{name}}}, but no item was given for it")
        for name in items:
            if name not in template.names:
                raise RefexpError(f"the sentence has no {{{name}}}")
        cast = {name: self._entities(ids) for name, ids in items.items()}
        if fields["goal"] is None and self.domain.goals:
            fields["goal"] = self.state.goal_served(entity for group in cast.values() for entity in group)
        header = self._own_header(**fields)
        if template.states_values:
            check_stated_values(self.domain, template, cast, header)
        self._pending = {}
        self.state.turns.address(self.listener)
        return Composer(self.state, selector or self.selector, self.catalog, template, cast, texts, **options).say(
            header
        )
