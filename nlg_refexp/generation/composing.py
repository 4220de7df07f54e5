"""Filling a sentence's gaps with descriptions, and recording them in the discourse state."""

from collections.abc import Mapping

from nlg_refexp.catalog import Catalog
from nlg_refexp.discourse.entities import Entity
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english import words
from nlg_refexp.english.wording import values as value_words
from nlg_refexp.english.wording.phrase import lot_size
from nlg_refexp.english.wording.sentence import Gap, Template, possessive_of
from nlg_refexp.errors import RefexpError
from nlg_refexp.generation.description import Description, Sentence
from nlg_refexp.generation.features import Referent
from nlg_refexp.generation.planning import Frame, describe
from nlg_refexp.generation.planning.frame import NOTHING
from nlg_refexp.generation.selection.choice import Selector
from nlg_refexp.schema.base import Item
from nlg_refexp.schema.dialogue import GrammaticalRole, Mention, Utterance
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
    named = [state.listener] if gap.owner == "you" else [state.speaker, *[SHARED_OWNER] * (gap.owner == "we")]
    owners = [(name.casefold(),) for name in named if name]
    return frozenset([attribute]) if all(e.keys.get(attribute) in owners for e in entities) else NOTHING


def _echoed(domain: Domain, template: Template, item: Item) -> frozenset[str]:
    """Attributes whose values stand in the sentence's own words, as in "For $150 I have {item}"."""
    echoed = []
    for name, value in item.items():
        role = domain.attributes[name].role
        if role == "money" and template.has_digits:
            value = value_words.bare(domain, name, item)
        elif role not in ("modifier", "time"):
            continue
        if isinstance(value, str) and f" {value.lower()} " in template.own_words:
            echoed.append(name)
    return frozenset(echoed)


def _value_text(domain: Domain, attribute: str, entities: list[Entity]) -> str:
    texts = [value_words.bare(domain, attribute, entity.values) for entity in entities]
    if len(set(texts)) > 1:
        return words.join(texts)
    several = len(entities) > 1 or lot_size(domain, entities[0].values) > 1
    return texts[0] + " each" * (several and domain.attributes[attribute].role == "money")


def compose(
    state: DiscourseState,
    selector: Selector,
    catalog: Catalog,
    template: Template,
    header: Utterance,
    cast: Cast,
    texts: Mapping[str, object],
    *,
    pronouns: bool = True,
    role: GrammaticalRole | None = None,
    conjunction: str = "and",
) -> Sentence:
    """Say `template` as the utterance that `header` opens."""
    domain = state.domain
    state.begin(header)
    everything = 0
    for entities in cast.values():
        for entity in entities:
            everything |= entity.bit
    by_gap: dict[int, Description] = {}
    plural: dict[str, bool] = {}
    mentions: list[Mention] = []
    for number, gap in enumerate(template.gaps):
        if gap.name not in cast:
            continue
        entities = cast[gap.name]
        # Bringing up an item puts it on offer, unless the caller says what the act is.
        acts = () if header.acts or entities[0].mention_count else (domain.act_for["option"],)
        gap_role = role or ("subject" if gap.is_subject else "object")
        referent = Referent(state, [e.id for e in entities], role=gap_role, acts=acts, alongside=everything)
        frame = Frame(
            allows_pronoun=pronouns and gap.allows_pronoun,
            presupposed=_presupposed(state, gap, entities),
            stated=_stated(domain, template, gap.name),
            echoed=_echoed(domain, template, entities[0].values) if len(entities) == 1 else NOTHING,
            conjunction=conjunction,
            variants=catalog.variant_attributes,
        )
        description = by_gap[number] = describe(referent, selector, frame)
        plural[gap.name] = description.is_plural
        for part in description.parts or (description,):
            mention = Mention(
                items=part.items, says=part.says, form=part.form, text=part.text, role=gap_role, acts=acts
            )
            state.mention(mention)
            mentions.append(mention)
    for name, entities in cast.items():
        if name not in plural:  # only its values are stated
            plural[name] = len(entities) > 1 or lot_size(domain, entities[0].values) > 1
            says = domain.in_order(_stated(domain, template, name))
            mentions.append(Mention(items=tuple(e.id for e in entities), says=says, form="implicit"))
            state.mention(mentions[-1])

    pieces = []
    for kind, text, name, number, starts_sentence in template.pieces:
        if name and name not in cast:
            pieces.append(text if kind == "verb" else str(texts[name]) + "'s" * template.gaps[number].is_possessor)
            continue
        if kind == "phrase":
            text = by_gap[number].text
            text = possessive_of(text) if template.gaps[number].is_possessor else text
        elif kind == "verb":
            text = words.agree(text, by_gap[number].is_plural if number >= 0 else plural[name])
        elif kind == "value":
            text = _value_text(domain, domain.attribute_name(text), cast[name])
        pieces.append(words.capitalize(text) if starts_sentence and name and template.is_sentence else text)
    text = "".join(pieces)
    state.end(text)
    return Sentence(text, tuple(by_gap.values()), header, tuple(mentions))
