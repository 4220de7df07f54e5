"""Hard filters: which items an expression can mean at all."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product

from nlg_refexp.discourse.entities import Entity, EntitySet
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.expression import Expression
from nlg_refexp.english.reading.lexicon import MOST_CANDIDATES, Claim
from nlg_refexp.english.reading.reader import Reader
from nlg_refexp.english.reading.tokens import READING
from nlg_refexp.english.wording.phrase import is_person, lot_size, noun_of
from nlg_refexp.english.words import is_plural_only
from nlg_refexp.resolution.ranking import NONPERSONAL, PERSONAL, Gender, Traits, agrees
from nlg_refexp.schema.base import Value
from nlg_refexp.schema.domain import SHARED_OWNER

Options = tuple[Claim, ...]  # one of them must be true
_MOST_READINGS = 64


def _owner_claims(state: DiscourseState, owner: str, attribute: str) -> Options | None:
    """None where "your" can't be checked, since the listener hasn't been heard from."""
    if owner == "both":
        return None  # "our sofa" is whichever was agreed on, whoever owns it
    name = state.speaker if owner == "speaker" else state.partner or state.listener
    return (
        None
        if name is None or (owner == "listener" and name == state.speaker)
        else ((attribute, name.casefold()), (attribute, SHARED_OWNER))
    )


def claims_of(expression: Expression, state: DiscourseState, reader: Reader) -> list[Options]:
    """All that the words state of the item, but for its place and number."""
    domain, claims = state.domain, list(expression.claims)
    if expression.place is not None:
        claims = [options for options in claims if domain.attributes[options[0][0]].role != "position"]
    if expression.amount is not None and (prices := [a for a in domain.with_role("money") if a in domain.sayable]):
        claims.append(tuple((name, domain.attributes[name].key(expression.amount)) for name in prices))
    if expression.lot_size is not None and "count" in domain.by_role:
        claims.append(((domain.by_role["count"], expression.lot_size),))
    owner = domain.by_role.get("owner")
    if expression.owner and owner and (options := _owner_claims(state, expression.owner, owner)):
        claims.append(options)
    for word in expression.name_words:
        keys = [key for v in (reader.lexicon, reader.own) if v for key in v.name_words.get(word, ())[:_MOST_READINGS]]
        claims.append(tuple((domain.by_role["name"], key) for key in keys))
    return claims


def holders(options: Options, state: DiscourseState) -> EntitySet:
    found = 0
    for attribute, key in options:
        found |= state.entities.answering_to(attribute, (key,))
    return found


def fitting(claims: Sequence[Options], state: DiscourseState, among: EntitySet) -> EntitySet:
    for options in claims:
        among &= holders(options, state)
    return among


def exactly(claims: Sequence[Options], entities: Sequence[Entity]) -> EntitySet:
    """Asked "blue or light blue?", someone who says "blue" means the one that is just that."""
    return sum(e.bit for e in entities if all(any(e.keys.get(name) == (key,) for name, key in o) for o in claims))


def in_catalog(claims: Sequence[Options], state: DiscourseState, reader: Reader) -> EntitySet:
    """Items that have not come up yet; one more than MOST_CANDIDATES at most."""
    entities = state.entities
    for reading in islice(product(*claims), _MOST_READINGS) if claims else ():
        taken = fitting([(claim,) for claim in reading], state, entities.introduced).bit_count()
        for item in reader.lexicon.items_with(frozenset(reading), min(taken, 1000) + MOST_CANDIDATES + 1):
            entities[item]
    return fitting(claims, state, ~entities.introduced) if claims else 0


def is_plural(entity: Entity, state: DiscourseState) -> bool | None:
    """None for a pair of shoes, which may be "it" or "they"."""
    if lot_size(state.domain, entity.values) != 1:
        return True
    name = str(entity.values.get(state.domain.by_role.get("name", ""), "x"))
    return None if is_plural_only(noun_of(state.domain, entity.values)) or is_plural_only(name) else False


def _genders(entity: Entity, state: DiscourseState) -> frozenset[Gender]:
    if not is_person(state.domain, entity.values):
        return NONPERSONAL
    words = (str(value).lower().replace(".", " ").partition(" ")[0] for value in entity.values.values())
    return frozenset(READING["genders"][word] for word in words if word in READING["genders"]) or PERSONAL


def agreeing(expression: Expression, entities: Sequence[Entity], state: DiscourseState) -> Iterator[Entity]:
    """Those that agree in number and, for a pronoun, in gender. All items are third person."""
    numbers = {True: "plural", False: "singular", None: None}
    wanted = Traits(numbers[expression.plural])  # type: ignore[arg-type]
    gendered = expression.form == "pronoun" and not expression.plural
    if gendered:
        gender = READING["personal"].get(expression.word)
        wanted = wanted._replace(genders=frozenset([gender]) if gender else NONPERSONAL)
    for entity in entities:
        traits = Traits(numbers[is_plural(entity, state)])  # type: ignore[arg-type]
        if gendered:
            traits = traits._replace(genders=_genders(entity, state))
        if agrees(wanted, traits):
            yield entity


def at_place(expression: Expression, series: Sequence[Entity], state: DiscourseState) -> list[Entity]:
    """ "the second", "the one on the left". A position that the display states comes before the order of the series."""
    if expression.place is not None:
        stated = [o for o in expression.claims if state.domain.attributes[o[0][0]].role == "position"]
        placed = fitting(stated, state, -1) if stated else 0
        if found := [entity for entity in series if entity.bit & placed]:
            return found
    index = expression.place if expression.ordinal is None else expression.ordinal
    if expression.ordinal is not None and expression.place == -1 and expression.ordinal >= 0:
        index = -1 - expression.ordinal  # "the second from the right"
    if not isinstance(index, int):
        return list(series[(len(series) - 1) // 2 : len(series) // 2 + 1])
    return [series[index]] if -len(series) <= index < len(series) else []


def _magnitude(value: Value | None) -> float | None:
    if isinstance(value, int | float):
        return value
    time = re.fullmatch(r"(\d+):(\d\d) ([ap])m", str(value))
    return (int(time[1]) % 12 + 12 * (time[3] == "p")) * 60 + int(time[2]) if time else None


def extremes(expression: Expression, entities: Sequence[Entity], state: DiscourseState) -> list[Entity]:
    """The cheapest, the second cheapest, the later. Where values can't be compared, it may be any of them."""
    attribute, direction = expression.comparative or ("", "")
    domain = state.domain
    magnitudes = [_magnitude(entity.values.get(attribute)) for entity in entities]
    # Times of day on different days, and prices in different currencies.
    frames = domain.with_role("time" if domain.attributes[attribute].role == "time" else "currency")
    differ = len({tuple(entity.values.get(name) for name in frames if name != attribute) for entity in entities}) > 1
    if None in magnitudes or differ:
        return list(entities)
    ranked = sorted({m for m in magnitudes if m is not None}, reverse=direction == "more")
    wanted = ranked[expression.ordinal or 0 :][:1]
    return [entity for entity, magnitude in zip(entities, magnitudes, strict=True) if magnitude in wanted]
