"""Filling a sentence's gaps with descriptions, and recording them in the discourse state."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from nlg_refexp.catalog import Catalog
from nlg_refexp.discourse.entities import lot_size
from nlg_refexp.discourse.entity import Entity, set_of
from nlg_refexp.discourse.sets import NO_ENTITIES, EntitySet
from nlg_refexp.discourse.state import DiscourseState, OwnMention
from nlg_refexp.english import words
from nlg_refexp.english.tokens import tokenize
from nlg_refexp.english.wording import values as value_words
from nlg_refexp.english.wording.sentence import Gap, Piece, Template, possessive_of
from nlg_refexp.errors import RefexpError
from nlg_refexp.generation.description import Description, Sentence, describe
from nlg_refexp.generation.features import Referent
from nlg_refexp.generation.planning import Frame
from nlg_refexp.generation.planning.frame import NOTHING
from nlg_refexp.generation.selection.choice import Selector
from nlg_refexp.meaning.values import Item
from nlg_refexp.schema.dialogue import GrammaticalRole, Utterance
from nlg_refexp.schema.domain import SHARED_OWNER, Domain

Cast = Mapping[str, list[Entity]]  # the items that each placeholder stands for


def _stated(domain: Domain, template: Template, name: str) -> frozenset[str]:
    stated = template.stated[name]
    return frozenset(map(domain.attribute_name, stated)) if stated else NOTHING


def check_stated_values(domain: Domain, template: Template, cast: Cast, header: Utterance) -> None:
    """Refuse `{item.price}` for an item with no price, before anything is recorded."""
    for name, entities in cast.items():
        for attribute in _stated(domain, template, name):
            for entity in entities:
                display = entity.display if header.shows is None else header.shows.get(entity.id, {})
                now = entity.own | (header.updates or {}).get(entity.id, {}) | display
                if now.get(attribute) is None:
                    raise RefexpError(f"the sentence states the {attribute} of {entity.id!r}, which is unknown")


def _presupposed(state: DiscourseState, gap: Gap, entities: list[Entity]) -> frozenset[str]:
    """The owner, where "I have" or "you have" names them."""
    attribute = state.domain.by_role.get("owner")
    if gap.owner is None or attribute is None:
        return NOTHING
    speaker, listener = state.turns.speaker, state.turns.listener
    named = {"i": [speaker], "we": [speaker, SHARED_OWNER], "you": [listener]}[gap.owner]
    owners = [name.casefold() for name in named if name]
    are_theirs = all(str(entity.values.get(attribute, "")).casefold() in owners for entity in entities)
    return frozenset([attribute]) if are_theirs else NOTHING


@lru_cache(maxsize=4096)
def _spaced(text: str) -> str:
    return f" {' '.join(tokenize(text))} "


def _echoed(domain: Domain, template: Template, item: Item) -> frozenset[str]:
    """Attributes whose values stand in the sentence's own words, as in "For $150 I have {item}"."""
    echoed = []
    for name in domain.sayable:
        attribute = domain.attributes[name]
        if name in item and attribute.role in ("modifier", "time", "money") and not isinstance(item[name], int | float):
            if _spaced(value_words.bare(attribute, item[name])) in template.own_words:
                echoed.append(name)
    return frozenset(echoed)


def _is_several(domain: Domain, entities: list[Entity]) -> bool:
    return len(entities) > 1 or lot_size(domain, entities[0].values) > 1


def _value_text(domain: Domain, piece: Piece, entities: list[Entity]) -> str:
    """The value that they share, or else each one's in turn."""
    name = domain.attribute_name(piece.text)
    attribute = domain.attributes[name]
    texts = [value_words.bare(attribute, entity.values[name]) for entity in entities]
    groups = [entities] if len(set(texts)) == 1 else [[entity] for entity in entities]
    stated = []
    for group, text in zip(groups, texts, strict=False):
        if text == value_words.FREE and attribute.role == "money" and piece.follows_cost:
            stated.append("nothing")
        elif _is_several(domain, group) and not piece.precedes_each:
            stated.append(value_words.for_each(attribute, group[0].values[name]))
        else:
            stated.append(text)
    return words.join_phrases(stated, "and")


def _would_be_out_of_order(state: DiscourseState, stated: frozenset[str], entities: list[Entity]) -> bool:
    """Whether "They cost $5 and $8" would be matched up wrongly with the order in which the items were listed."""
    differ = any(entity.values[name] != entities[0].values[name] for name in stated for entity in entities[1:])
    return differ and state.series.items != tuple(entity.id for entity in entities)


def _contrasts_owners(state: DiscourseState, cast: Cast) -> bool:
    """Whether the sentence is about one of ours and one of the listener's, of the same kind."""
    head, owner = state.domain.by_role.get("head", ""), state.domain.by_role.get("owner", "")
    if len(cast) != 2 or any(len(entities) != 1 for entities in cast.values()):
        return False
    one, other = (entities[0].values for entities in cast.values())
    owners = {str(item.get(owner)).casefold() for item in (one, other)}
    parties = {str(name).casefold() for name in (state.turns.speaker, state.turns.listener)}
    return owners == parties and one.get(head) == other.get(head)


def refer(
    state: DiscourseState,
    selector: Selector,
    entities: list[Entity],
    frame: Frame,
    role: GrammaticalRole,
    alongside: EntitySet = NO_ENTITIES,
) -> tuple[Description, list[OwnMention]]:
    """Describe the items in the utterance under way, and record that."""
    # Bringing up an item puts it on offer, unless the caller says what the act is.
    acts = () if state.turns.acts or entities[0].history.count else (state.domain.act_for["option"],)
    description = describe(Referent(state, entities, role=role, acts=acts, alongside=alongside), selector, frame)
    mentions = []
    for part in description.parts or (description,):
        mentions.append(OwnMention(part.items, part.says, part.form, part.text, role, acts))
        state.mention(mentions[-1])
    return description, mentions


@dataclass(slots=True)
class Composer:
    """Says one template. `texts` fill the placeholders that `cast` has no items for."""

    state: DiscourseState
    selector: Selector
    catalog: Catalog
    template: Template
    cast: Cast
    texts: Mapping[str, object]
    pronouns: bool = True
    conjunction: str = "and"
    _by_gap: dict[int, Description] = field(default_factory=dict)
    _is_plural: dict[str, bool] = field(default_factory=dict)  # by placeholder
    _mentions: list[OwnMention] = field(default_factory=list)

    def say(self, header: Utterance) -> Sentence:
        """Say it as the utterance that `header` opens."""
        self.state.begin(header)
        for number, gap in enumerate(self.template.gaps):
            if gap.name in self.cast:
                self._by_gap[number] = self._describe(gap)
        for name, entities in self.cast.items():
            if name not in self._is_plural:  # only its values are stated
                self._is_plural[name] = _is_several(self.state.domain, entities)
                says = self.state.domain.in_order(_stated(self.state.domain, self.template, name))
                self._mentions.append(OwnMention(tuple(entity.id for entity in entities), says, "implicit"))
                self.state.mention(self._mentions[-1])
        text = "".join([self._filled(piece) if piece.name else piece.text for piece in self.template.pieces])
        self.state.end(text)
        return Sentence(text, tuple(self._by_gap.values()), header, tuple(self._mentions))

    def _frame(self, gap: Gap, entities: list[Entity]) -> Frame:
        domain, template = self.state.domain, self.template
        may_echo = template.own_words and len(entities) == 1
        stated = _stated(domain, template, gap.name)
        is_misleading = bool(stated) and _would_be_out_of_order(self.state, stated, entities)
        contrasts_owners = _contrasts_owners(self.state, self.cast)
        return Frame(
            allows_pronoun=self.pronouns and gap.allows_pronoun and not (is_misleading or contrasts_owners),
            allows_mine=not (gap.is_possessor or template.says_whose),
            contrasts_owners=contrasts_owners,
            presupposed=_presupposed(self.state, gap, entities),
            stated=stated,
            echoed=_echoed(domain, template, entities[0].values) if may_echo else NOTHING,
            conjunction=self.conjunction,
            namesakes=self.catalog.namesakes,
        )

    def _describe(self, gap: Gap) -> Description:
        entities, frame = self.cast[gap.name], self._frame(gap, self.cast[gap.name])
        others = set_of([entity for name, group in self.cast.items() if name != gap.name for entity in group])
        role: GrammaticalRole = "subject" if gap.is_subject else "object"
        description, mentions = refer(self.state, self.selector, entities, frame, role, others)
        self._is_plural[gap.name] = description.is_plural
        self._mentions += mentions
        return description

    def _takes_plural(self, verb: Piece) -> bool:
        if verb.gap < 0:
            return self._is_plural[verb.name]
        subject = self._by_gap[verb.gap]
        return subject.parts[0].is_plural if verb.is_existential and subject.parts else subject.is_plural

    def _filled(self, piece: Piece) -> str:
        is_possessor = piece.kind == "phrase" and self.template.gaps[piece.gap].is_possessor
        if piece.name not in self.cast:
            text = piece.text if piece.kind == "verb" else str(self.texts[piece.name])
            return f"{text}'s" if is_possessor else text
        if piece.kind == "phrase":
            text = self._by_gap[piece.gap].text
            text = possessive_of(text) if is_possessor else text
        elif piece.kind == "verb":
            text = words.agree(piece.text, self._takes_plural(piece))
        else:
            text = _value_text(self.state.domain, piece, self.cast[piece.name])
        return words.capitalize(text) if piece.starts_sentence else text
