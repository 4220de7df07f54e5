"""Picks, which apply once the constraints have narrowed the items: "the second", "the cheapest", "on the left"."""

from collections.abc import Sequence

from nlg_refexp.discourse.entity import Entity
from nlg_refexp.discourse.sets import EntitySet
from nlg_refexp.discourse.state import DiscourseState
from nlg_refexp.english.reading.data import WORDS
from nlg_refexp.english.reading.lexicon import Lexicon
from nlg_refexp.meaning.phrase import Extreme, Ordinal, Phrase, Place, Side
from nlg_refexp.meaning.values import Value
from nlg_refexp.resolution.attention import Attention
from nlg_refexp.resolution.outcomes import MOST_CANDIDATES, Outcome, one_of, unmatched

_WEEKDAYS = {day: number for number, day in enumerate(WORDS["classes"]["weekday"])}
_LONGEST_COUNTED = 5_000


def _at(series: Sequence[Entity], pick: Ordinal | Place, count: int) -> list[Entity]:
    if isinstance(pick, Place) and pick.side == "middle":
        return list(series[(len(series) - 1) // 2 : len(series) // 2 + 1])
    index = pick.index if isinstance(pick, Ordinal) else pick.steps if pick.side == "first" else -1 - pick.steps
    if count > 1:  # "the first two"
        return (
            list(series[:count] if index == 0 else series[-count:]) if index in (0, -1) and count <= len(series) else []
        )
    return [series[index]] if -len(series) <= index < len(series) else []


def by_place(
    phrase: Phrase,
    pick: Ordinal | Place,
    fit: EntitySet,
    placed: EntitySet,
    state: DiscourseState,
    attention: Attention,
) -> Outcome:
    """`placed` are the items that the display says stand there, which comes before the order of any series."""
    count = phrase.quantity or 1
    for items, is_whole in attention.series(by_sight=isinstance(pick, Place)):
        series = [state.entities[item] for item in items[:_LONGEST_COUNTED]]
        members = [entity for entity in series if entity.is_in(fit)]
        if not is_whole or len(items) > _LONGEST_COUNTED:
            return Outcome("ambiguous", tuple(members[:1]))
        if stated := [entity for entity in members if entity.is_in(placed)]:
            return one_of(stated)
        if members:
            return _in_series(series, members, pick, count)
    return _in_turn(pick, fit, attention) if isinstance(pick, Ordinal) and count == 1 else unmatched()


def _in_series(series: list[Entity], members: list[Entity], pick: Ordinal | Place, count: int) -> Outcome:
    """The sofa on the left is on the left of everything, but the second sofa is second among sofas."""
    overall = [entity for entity in _at(series, pick, count) if entity in members] if isinstance(pick, Place) else []
    found = overall or _at(members, pick, count)
    return Outcome("resolved", tuple(found)) if count > 1 and len(found) == count else one_of(found)


def _in_turn(pick: Ordinal, fit: EntitySet, attention: Attention) -> Outcome:
    """With no series, items count in the order in which they came up."""
    if pick.index == -1 and fit.overlaps(attention.in_hand):
        return one_of(attention.few(fit & attention.in_hand))
    mentioned = [entity for entity in attention.few(fit, MOST_CANDIDATES) if entity.history.count]
    return one_of(_at(mentioned, pick, 1)) if len(fit) <= MOST_CANDIDATES else unmatched()


def beside(landmark: Entity, side: Side | None, fit: EntitySet, state: DiscourseState) -> Outcome:
    """With no side given and no row that says otherwise, the only item that fits is the one meant."""
    series = state.display.order or state.series.items
    others = fit - landmark.alone
    if side is None and len(others) == 1 and not state.display.order:
        return one_of(list(state.entities.members(others)))
    if landmark.id not in series:
        return unmatched()
    place = series.index(landmark.id)
    places = {"first": [place - 1], "last": [place + 1]}.get(side or "", [place - 1, place + 1])
    neighbours = [state.entities[series[each]] for each in places if 0 <= each < len(series)]
    return one_of([entity for entity in neighbours if entity.is_in(fit)])


def _magnitudes(
    attribute: str, entities: Sequence[Entity], state: DiscourseState, lexicon: Lexicon
) -> list[float] | None:
    """None where some can't be compared, as prices in different currencies can't."""
    values = [entity.values[attribute] for entity in entities if attribute in entity.values]
    if len(values) < len(entities):
        return None
    if all(str(value).casefold() in _WEEKDAYS for value in values):
        return [_WEEKDAYS[str(value).casefold()] for value in values]
    sizes = [size for size in sizes_of(attribute, values, state, lexicon) if size is not None]
    return sizes if len(sizes) == len(values) else None


def sizes_of(attribute: str, values: list[Value], state: DiscourseState, lexicon: Lexicon) -> list[float | None]:
    """On one scale. None for a value that can't be put on it."""
    keys, ladder = state.entities.index.keys[attribute], lexicon.ladder(attribute)
    scales = {keys.scale_of(value) for value in values}
    scale = next(iter(scales), None)
    if ladder or scale is None or (scale.kind == "money" and len(scales) > 1):
        return [ladder.get(str(value)) for value in values]
    return [keys.magnitude(value, scale) for value in values]


def _sort_keys(
    pick: Extreme, entities: Sequence[Entity], state: DiscourseState, lexicon: Lexicon
) -> list[tuple[float, ...]] | None:
    """An earlier day comes before an earlier hour."""
    attributes = [pick.attribute]
    if state.domain.attributes[pick.attribute].role == "time":
        clocks, ends = lexicon.measured_in("clock"), lexicon.topics.by_concept["end"]
        days = [name for name in state.domain.with_role("time") if name not in (*clocks, *ends, pick.attribute)]
        attributes[:0] = [name for name in days if len({entity.values.get(name) for entity in entities}) > 1]
    columns = [_magnitudes(name, entities, state, lexicon) for name in attributes]
    return None if None in columns else list(zip(*filter(None, columns), strict=True))


def extremes(pick: Extreme, count: int, entities: Sequence[Entity], state: DiscourseState, lexicon: Lexicon) -> Outcome:
    """The cheapest, the second cheapest, the two latest. Where values can't be compared, it may be any of them."""
    keys = _sort_keys(pick, entities, state, lexicon) if len(entities) <= MOST_CANDIDATES else None
    if keys is None:
        return one_of(entities)
    ranked = sorted(keys, reverse=pick.direction == "more")
    wanted = ranked[pick.rank : pick.rank + count]
    found = sorted(zip(keys, entities, strict=True), key=lambda pair: ranked.index(pair[0]))
    chosen = tuple(entity for key, entity in found if key in wanted)
    if len(wanted) < count:
        return unmatched()
    return Outcome("resolved", chosen) if len(chosen) == count else Outcome("ambiguous", chosen[:count], chosen)
