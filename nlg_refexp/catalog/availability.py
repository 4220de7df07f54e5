"""Whether an item can be had, and how many of it."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from nlg_refexp.catalog.table import Note, Table
from nlg_refexp.english import cells
from nlg_refexp.meaning.values import Item, Value
from nlg_refexp.schema.domain import Availability, Domain, words_of
from nlg_refexp.storage import documents
from nlg_refexp.storage.resources import LANGUAGE

_States = dict[str, frozenset[str]]  # values, by attribute


@cache
def _conventions() -> dict[str, Any]:
    data: dict[str, Any] = documents.read_document(LANGUAGE / "availability.yaml")
    return data


def unavailable_values(column: str) -> list[str]:
    """The values that take an item off sale, in a column of this name."""
    words = words_of(column)
    entries = [entry for entry in _conventions()["unavailable"] if re.fullmatch(entry["names"], words)]
    return [value for entry in entries for value in entry["values"]]


def is_stock(column: str, *, is_withheld: bool) -> bool:
    kinds = ["stock", "stock_by_place", *(["withheld_stock"] if is_withheld else [])]
    return any(re.fullmatch(_conventions()[kind], words_of(column)) for kind in kinds)


def may_be_counted(column: str) -> bool:
    return re.fullmatch(_conventions()["stock_if_counted"], words_of(column)) is not None


def _unlimited(names: Mapping[str, str], entry: Mapping[str, list[str]]) -> dict[str, tuple[str, ...]]:
    """An entry's conditions, by attribute. Its first pattern is the one that has to be there."""
    found = [{name: tuple(entry[p]) for name, words in names.items() if re.fullmatch(p, words)} for p in entry]
    return {name: values for part in found for name, values in part.items()} if found[0] else {}


@lru_cache(maxsize=64)
def availability_of(domain: Domain) -> Availability:
    """The domain's own rules, or else those that its attributes' names suggest."""
    if domain.availability is not None:
        return domain.availability
    attributes = domain.attributes
    names = {name: words_of(name) for name in attributes}
    stock = [name for name in names if is_stock(name, is_withheld=attributes[name].say == "never")]
    stock += [name for name in names if may_be_counted(name) and attributes[name].role == "measure"]
    unlimited = (_unlimited(names, entry) for entry in _conventions()["unlimited"])
    return Availability(
        stock=tuple(sorted(stock, key=lambda name: not is_stock(name, is_withheld=False))),
        unavailable={name: tuple(values) for name in names if (values := unavailable_values(name))},
        unlimited=tuple(filter(None, unlimited)),
    )


@lru_cache(maxsize=4096, typed=True)
def state_of(value: Value | None) -> str:
    """One spelling for "Out of stock", "out_of_stock" and "https://schema.org/OutOfStock"."""
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        value = cells.tidy_number(value)
    return re.sub(r"^.*schema\.org/|[\s_!.]|(?<=[a-z])-", "", str(value).lower())


def _states(values: Mapping[str, tuple[str, ...]]) -> _States:
    return {name: frozenset(map(state_of, listed)) for name, listed in values.items()}


def _sounds(how: str, cell: str) -> bool:
    return bool(re.search(_conventions()[how], words_of(cell[:200])))


def _is_unknown_state(cell: Any, known: frozenset[str]) -> bool:
    if not isinstance(cell, str) or cell.strip().lower() in cells.UNKNOWN:
        return False
    return state_of(cell) not in known and (not re.search(r"\d", cell) or _sounds("sounds_bad", cell))


def _to_hold_back(unknown: set[str], *, is_about_availability: bool) -> set[str]:
    """To offer what can't be had is worse than to miss what can."""
    return {
        cell
        for cell in unknown
        if _sounds("sounds_bad", cell) or (is_about_availability and not _sounds("sounds_good", cell))
    }


def note_unknown_states(table: Table, domain: Domain) -> None:
    """Report each word in a column of availability that we know neither way, and settle what it is taken for."""
    states = _states(availability_of(domain).unavailable)
    available = frozenset(map(state_of, _conventions()["available"]))
    for column, values in table.columns.items():
        name = domain.attribute_name(column)
        if name not in states or re.fullmatch(_conventions()["seldom_availability"], words_of(name)):
            continue
        distinct = set(values)
        unknown = {cell for cell in distinct if _is_unknown_state(cell, states[name] | available)}
        has_known = not (available - {"new"}).isdisjoint(map(state_of, distinct))
        held = _to_hold_back(unknown, is_about_availability=has_known) if domain.availability is None else set()
        table.held_back[name] = frozenset(map(state_of, held))
        for row, cell in enumerate(values if unknown else ()):
            if cell in unknown:
                taken = "unavailable" if cell in held else "available"
                reason = f"{cell!r:.60} is taken as {taken}; to change that, give the domain an `availability`"
                table.notes.append(Note("doubtful", f"{table.place(row)}: {column}", reason))


class Stock:
    """A domain's rules of availability, ready to apply to items."""

    def __init__(self, domain: Domain, held_back: _States) -> None:
        rules = availability_of(domain)
        self._counted_in = rules.stock
        self._places = [name for name in rules.stock if re.fullmatch(_conventions()["stock_by_place"], words_of(name))]
        self._lot = domain.by_role.get("count", "")
        self._unavailable = {
            name: states | held_back.get(name, frozenset()) for name, states in _states(rules.unavailable).items()
        }
        self._unlimited = [_states(conditions) for conditions in rules.unlimited]
        self.attributes = [*rules.attributes, self._lot]  # all that `pieces` looks at

    def _is_unlimited(self, item: Item) -> bool:
        return any(
            all(state_of(item.get(name)) in states for name, states in conditions.items())
            for conditions in self._unlimited
        )

    def pieces(self, item: Item) -> int | None:
        """How many can be sold; None if that is unknown or has no limit."""
        if item.get(self._lot) == 0:
            return 0
        for name, states in self._unavailable.items():
            if name in item and name not in self._counted_in and state_of(item[name]) in states:
                return 0
        for name in self._counted_in:
            if (level := self._level(name, item.get(name))) is not None:
                if name in self._places:
                    level = sum(self._level(place, item.get(place)) or 0 for place in self._places)
                return None if self._is_unlimited(item) else level
        return None

    def _level(self, name: str, value: Value | None) -> int | None:
        number = cells.number(value.lstrip("'")) if isinstance(value, str) else value
        if isinstance(number, int | float) and not isinstance(number, bool):
            return max(int(number), 0)
        return 0 if state_of(value) in self._unavailable.get(name, ()) else None
